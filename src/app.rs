//! Provides the stores, and lists the routes.

/// One file a route, and the two layouts. Only these put features together.
#[path = "pages"]
mod pages {
    pub mod article;
    pub mod challenge;
    mod frame;
    pub mod game;
    mod head;
    pub mod learn;
    pub mod lesson;
    pub mod live;
    pub mod not_found;
    pub mod organiser;
    pub mod position;
    pub mod print;
    pub mod puzzle;
    pub mod review;
    pub mod site_layout;
    pub mod stand_game;
    pub mod stand_layout;
    pub mod whiteboard;
    pub mod why;
}

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};
use links::Page;
use pages::{not_found::NotFound, site_layout::SiteLayout, stand_layout::StandLayout, *};

use crate::{
    browser::{double_tap, focus, site},
    learn::OpenGrades,
    stores::{Address, GameStore, PagePath, use_game},
    ui::lazy_page,
};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    double_tap::guard();
    focus::guard();
    view! { <Router base=site::router_base()><Pages /></Router> }
}

/// The stores are provided here, since the address needs the router.
#[component]
fn Pages() -> impl IntoView {
    Address::provide();
    GameStore::provide();
    OpenGrades::provide();
    let store = use_game();
    // Few visitors are at a stand, so all of it is a part.
    let stand = lazy_page!(stand, StandRoutes);
    view! { <Show when=move || store.is_stand() fallback=SiteRoutes>{stand()}</Show> }
}

/// No route has children, and `<FlatRoutes>` is a much smaller download than `<Routes>`.
#[component]
fn SiteRoutes() -> impl IntoView {
    view! {
        <SiteLayout>
            <FlatRoutes fallback=NotFound>
                <Route path=PagePath::of(Page::Play) view=pages::live::GameOrTable />
                <Route path=PagePath::of(Page::Learn) view=lazy_page!(learn, learn::LearnPage) />
                <Route path=PagePath::of(Page::Lesson) view=lazy_page!(learn, lesson::LessonPage) />
                <Route path=PagePath::of(Page::Puzzle) view=lazy_page!(learn, puzzle::PuzzlePage) />
                <Route path=PagePath::of(Page::Review) view=lazy_page!(learn, review::ReviewPage) />
                <Route path=PagePath::of(Page::Position) view=lazy_page!(learn, position::PositionPage) />
                <Route path=PagePath::of(Page::Challenge) view=lazy_page!(learn, challenge::ChallengePage) />
                <Route path=PagePath::of(Page::Why) view=lazy_page!(learn, why::WhyPage) />
                <Route path=PagePath::of(Page::Print) view=lazy_page!(print, print::PrintPage) />
                <Route path=PagePath::of(Page::Whiteboard) view=lazy_page!(print, whiteboard::WhiteboardPage) />
                <Route path=PagePath::of(Page::Organiser) view=lazy_page!(stand, organiser::OrganiserPage) />
                <Route path=PagePath::articles() view=article::ArticlePage />
                <Route path=path!("*any") view=NotFound />
            </FlatRoutes>
        </SiteLayout>
    }
}

/// The pages of which `Page::is_on_stand` is true. The store sends any other address to the game.
#[component]
fn StandRoutes() -> impl IntoView {
    view! {
        <StandLayout>
            <FlatRoutes fallback=NotFound>
                <Route path=PagePath::of(Page::Play) view=stand_game::StandGamePage />
                <Route path=PagePath::of(Page::Lesson) view=lazy_page!(learn, lesson::LessonPage) />
                <Route path=PagePath::of(Page::Puzzle) view=lazy_page!(learn, puzzle::PuzzlePage) />
                <Route path=PagePath::of(Page::Review) view=lazy_page!(learn, review::ReviewPage) />
                <Route path=PagePath::of(Page::Challenge) view=lazy_page!(learn, challenge::ChallengePage) />
                <Route path=PagePath::of(Page::Why) view=lazy_page!(learn, why::WhyPage) />
                <Route path=path!("*any") view=|| () />
            </FlatRoutes>
        </StandLayout>
    }
}
