//! The page on which an organiser sets a stand up.

use engine::Size;
use leptos::prelude::*;
use links::{Link, Page};
use locales::Language;
use play::{Mode, Setup};

use super::{organiser_panel::delay_choice, poster, starts_lost};
use crate::{
    browser::{
        IS_STATIC,
        address::{self, Address, href},
        print, site,
    },
    game::SetupChoices,
    ui::{Button, Icon, Sharing, Switch, qr_code, text},
};

#[component]
pub fn OrganiserPage(lang: Language) -> impl IntoView {
    let address = Address::current();
    let query = address.link().map(|link| link.query).unwrap_or_default();
    // A game on 4×4 takes about two minutes.
    let suggested = Setup { size: Size::new(4, 4).unwrap_or_default(), ..Setup::default() };
    let chosen =
        Some(Setup::read(&query).0).filter(|it| !query.is_empty() && it.mode != Mode::Away);
    let setup = RwSignal::new(Setup { stand: true, ..chosen.unwrap_or(suggested) });
    address.keep(move || Some(Link::new(Page::Organiser, setup.read().query())));
    let link = move || Link::new(Page::Play, setup.read().query());
    let whole_link =
        move || if IS_STATIC { String::new() } else { address::absolute(lang, link()) };
    let sharing = Sharing::new(lang);
    print::supply(move || poster::sheets(lang, setup.get_untracked()));
    let step = |title: &'static str, content: AnyView| view! { <li class="card stack"><h2>{title}</h2>{content}</li> };
    let choices = view! {
        <p class="aside">{lang.organiser_two_minutes()}</p>
        <SetupChoices lang setup=setup.into() on_change=move |it: Setup| setup.set(it.settled()) is_stand=true has_names=false />
        <p class="notice" hidden=move || !starts_lost(setup.get())>{lang.stand_starts_lost()}</p>
        <Switch label=lang.option_marks() on=Signal::derive(move || setup.read().marks) on_change=move |on| setup.write().marks = on />
        <Switch label=lang.option_sound() on=Signal::derive(move || setup.read().sound) on_change=move |on| setup.write().sound = on />
        {delay_choice(lang, Signal::derive(move || setup.read().idle_seconds), Callback::new(move |it| setup.write().idle_seconds = it))}
    };
    let opening = view! {
        <a class="button primary" href=move || href(lang, link())>{lang.organiser_open()}</a>
        <p>{lang.organiser_other_tablets()}</p>
        <div class="large-qr placeholder" inner_html=move || qr_code(lang, &whole_link()).filter(|_| !IS_STATIC)></div>
        <Button label=lang.learn_copy() icon=Icon::COPY action="copy" on_press=move || sharing.copy(untrack(whole_link)) />
        {sharing.view()}
        <p class="aside">{lang.organiser_leaving()}</p>
    };
    let pinning = view! {
        <h3>"iPad"</h3>
        <p>{lang.organiser_ipad()}</p>
        <h3>"Android"</h3>
        <p>{lang.organiser_android()}</p>
        <p class="aside">{lang.organiser_installing()}</p>
    };
    let printing = view! {
        <p>{lang.organiser_print_about()}</p>
        <Button label=lang.organiser_print() icon=Icon::PRINT action="print" on_press=print::begin />
    };
    view! {
        <div class="prose organiser">
            <h1>{lang.organiser_title()}</h1>
            <p>{lang.organiser_description()}</p>
            <ol class="stack">
                {step(lang.organiser_choose(), choices.into_any())}
                {step(lang.organiser_opening(), opening.into_any())}
                {step(lang.organiser_offline(), offline_state(lang))}
                {step(lang.organiser_pinning(), pinning.into_any())}
                {step(lang.organiser_printing(), printing.into_any())}
            </ol>
        </div>
    }
}

/// The service worker takes charge only once it has kept every file.
fn offline_state(lang: Language) -> AnyView {
    let state = RwSignal::new(lang.organiser_offline_waiting());
    Effect::new(move || {
        site::on_offline_ready(move |is_ready| {
            state.set(if is_ready {
                lang.organiser_offline_ready()
            } else {
                lang.organiser_offline_never()
            });
        })
    });
    view! { <p class="placeholder" role="status" {..text(move || state.get().to_owned())}></p> }
        .into_any()
}
