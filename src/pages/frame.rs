//! What both layouts have: the header, and the page under it.

use leptos::{ev::MouseEvent, prelude::*};
use links::Page;
use locales::Language;

use super::head::Head;
use crate::{
    browser::{focus, site},
    stores::{use_address, use_game},
    ui::{Afresh, Later, use_language},
};

/// Each visit builds its page anew, so that it inherits no open panel or typed text, and so that a
/// component can take the language as a plain value.
#[component]
pub fn Frame(
    /// What stands in the header, beside the languages.
    #[prop(into)]
    menu: ViewFn,
    #[prop(optional, into)] footer: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let address = use_address();
    let visits = Signal::derive(move || *address.visits.read());
    let revisits = Signal::derive(move || *address.revisits.read());
    // Nothing else tells a screen reader that the page has changed.
    Effect::watch(
        move || visits.get(),
        |_, _, _| request_animation_frame(focus::destination),
        false,
    );
    let menu = StoredValue::new(menu);
    view! {
        <Later><Head /></Later>
        <Later><Afresh on=visits><Header menu=menu.get_value() /></Afresh></Later>
        <main id="main"><Later><Afresh on=revisits children=children.clone() /></Later></main>
        <Afresh on=visits>{footer.run()}</Afresh>
    }
}

#[component]
fn Header(menu: ViewFn) -> impl IntoView {
    let (lang, address, store) = (use_language(), use_address(), use_game());
    let skip = |event: MouseEvent| {
        event.prevent_default();
        focus::heading();
    };
    // No link leads away from a stand.
    let brand = match store.is_stand() {
        true => view! { <span class="brand">{lang.game_name()}</span> }.into_any(),
        false => view! { <a class="brand" href=move || address.href(store.link())>{lang.game_name()}</a> }.into_any(),
    };
    view! {
        <header class="header" class:beside-board=*address.page.peek() == Some(Page::Play)>
            <a class="skip" href="#main" on:click=skip>{lang.skip_to_content()}</a>
            {brand}
            {menu.run()}
            <nav class="languages" aria-label=lang.nav_language()>
                {Language::ALL.into_iter().map(|to| view! { <LanguageLink to /> }).collect_view()}
            </nav>
        </header>
    }
}

/// Leads to the same page in another language.
#[component]
fn LanguageLink(to: Language) -> impl IntoView {
    let (address, is_stand) = (use_address(), use_game().is_stand());
    let href = move || {
        let (organisers, link) = address.place();
        site::base()
            + &link.unwrap_or(Page::Play.into()).path(if is_stand { organisers } else { to })
    };
    let choose = move |event: MouseEvent| {
        if is_stand {
            event.prevent_default();
            address.choose_for_visitor(Some(to));
        }
    };
    view! {
        <a href=href lang=to.code() hreflang=to.code() aria-current=(to == use_language()).then_some("true") on:click=choose>
            <span class="code" aria-hidden="true">{to.code()}</span>
            <span class="name">{to.language_name()}</span>
        </a>
    }
}
