//! The steps by which an organiser sets a stand up.

use engine::Size;
use gloo_timers::callback::Interval;
use leptos::{prelude::*, task::spawn_local};
use links::{Link, Page, Query};
use locales::{message, user_text};
use play::{Mode, Setup};
use saves::{FirstScreen, Stand};

use super::{organiser_panel::DelayChoice, poster, starts_lost};
use crate::{
    browser::{print, site},
    stores::use_address,
    ui::{
        Button, Choice, Icon, LONGEST_INPUT, Note, Sharing, SharingOutcome, qr_code, use_language,
    },
};

const OFFLINE_CHECK_MS: u32 = 500;

/// The set-up that the organiser is choosing. It begins as the page's address has it.
pub fn planned_setup() -> RwSignal<Setup> {
    let query = use_address().query();
    // A game on 4×4 takes about two minutes.
    let suggested = Setup { size: Size::new(4, 4).unwrap_or_default(), ..Setup::default() };
    let chosen =
        Some(Setup::read(&query).0).filter(|it| !query.is_empty() && it.mode != Mode::Away);
    RwSignal::new(Setup { stand: true, ..chosen.unwrap_or(suggested) })
}

/// `children` are the choices of who plays, on what board, and by which rules.
#[component]
pub fn OrganiserSteps(setup: RwSignal<Setup>, children: Children) -> impl IntoView {
    let (lang, address, sharing) = (use_language(), use_address(), Sharing::new());
    let query = address.query();
    let linked = Stand::from_query(lang, setup.get_untracked(), &mut Query::new(&query));
    let start = RwSignal::new(if query.is_empty() { FirstScreen::Choice } else { linked.start });
    let name = RwSignal::new(linked.organiser_shown());
    let stand = Memo::new(move |_| {
        let organiser = user_text::tidy(&name.read(), Stand::LONGEST_NAME).0;
        Stand { start: start.get(), organiser, ..Stand::new(lang, setup.get()) }
    });
    address.keep(move || Some(Link::new(Page::Organiser, stand.read().query())));
    let link = move || stand.read().link();
    // The code holds the address by which this browser reaches the site, so a static page has none.
    let code = RwSignal::new(None);
    Effect::new(move || code.set(qr_code(lang, &address.absolute(&link()))));
    print::supply(move || poster::sheets(&stand.get_untracked()));
    view! {
        <ol class="stack">
            <Step title=lang.organiser_welcome()><FirstScreenChoice start /><NameField name /></Step>
            <Step title=lang.organiser_choose()>
                <p class="aside">{lang.organiser_two_minutes()}</p>
                {children()}
                <Show when=move || starts_lost(setup.get())><p class="notice">{lang.stand_starts_lost()}</p></Show>
                <DelayChoice seconds=Signal::derive(move || setup.read().idle_seconds) on_change=move |it| setup.write().idle_seconds = it />
            </Step>
            <Step title=lang.organiser_opening()>
                // The stand is loaded as a page of its own, since an iPad reads a manifest only then.
                <a class="button primary" rel="external" href=move || address.href(link())>{lang.organiser_open()}</a>
                <p>{lang.organiser_other_tablets()}</p>
                <div class="large-qr placeholder" inner_html=move || code.get()></div>
                <Button label=lang.learn_copy() icon=Icon::COPY action="copy" on_press=move || sharing.copy(address.absolute(&link())) />
                <SharingOutcome sharing />
                <p class="aside">{lang.organiser_leaving()}</p>
            </Step>
            <Step title=lang.organiser_offline()><OfflineState /></Step>
            <Step title=lang.organiser_pinning()>
                <h3>"iPad"</h3>
                <p>{lang.organiser_ipad()}</p>
                <p>{lang.organiser_ipad_limits()}</p>
                <h3>"Android"</h3>
                <p>{lang.organiser_android()}</p>
                <p class="aside">{lang.organiser_installing()}</p>
            </Step>
            <Step title=lang.organiser_printing()>
                <p>{lang.organiser_print_about()}</p>
                <Button label=lang.organiser_print() icon=Icon::PRINT action="print" on_press=print::begin />
            </Step>
        </ol>
    }
}

#[component]
fn FirstScreenChoice(start: RwSignal<FirstScreen>) -> impl IntoView {
    const SCREENS: [FirstScreen; 3] =
        [FirstScreen::Choice, FirstScreen::Challenge, FirstScreen::Game];
    let lang = use_language();
    let labels = [
        lang.organiser_start_choice(),
        lang.organiser_start_challenge(),
        lang.organiser_start_game(),
    ];
    let chosen =
        Signal::derive(move || SCREENS.iter().position(|&it| it == start.get()).unwrap_or(0));
    view! {
        <Choice name="start" legend=lang.organiser_start() labels=labels.map(str::to_owned) chosen on_choose=move |index: usize| start.set(SCREENS[index]) />
        <p class="aside">{lang.organiser_start_about()}</p>
    }
}

#[component]
fn NameField(name: RwSignal<String>) -> impl IntoView {
    let lang = use_language();
    let warning = move || {
        let is_cut = user_text::tidy(&name.read(), Stand::LONGEST_NAME).1;
        if is_cut { lang.organiser_name_cut(Stand::LONGEST_NAME) } else { String::new() }
    };
    view! {
        <label class="field">
            <span>{lang.organiser_name()}</span>
            <input type="text" autocomplete="organization" maxlength=LONGEST_INPUT bind:value=name />
        </label>
        <Note class="notice" text=warning is_spoken=true />
    }
}

#[component]
fn Step(title: &'static str, children: Children) -> impl IntoView {
    view! { <li class="card stack"><h2>{title}</h2>{children()}</li> }
}

/// Counts the files that are really kept, for as long as the page is open.
#[component]
fn OfflineState() -> impl IntoView {
    let (lang, progress) = (use_language(), RwSignal::new(Some((0, 0))));
    let check =
        move || spawn_local(async move { _ = progress.try_set(site::offline_progress().await) });
    Effect::new(move |_: Option<Interval>| {
        check();
        Interval::new(OFFLINE_CHECK_MS, check)
    });
    let state = Memo::new(move |_| match progress.get() {
        None => lang.organiser_offline_never(),
        Some((kept, total)) if kept == total && total > 0 => lang.organiser_offline_ready(),
        Some(_) => lang.organiser_offline_waiting(),
    });
    // The count is outside the status, so that a screen reader does not read out every file.
    let count = move || {
        let (kept, total) = progress.get().filter(|it| it.1 > 0)?;
        let text = message!(lang.organiser_offline_count(kept, total));
        Some(
            view! { <label class="field"><span>{text}</span><progress value=kept.to_string() max=total.to_string()></progress></label> },
        )
    };
    view! { <p class="placeholder" role="status">{state}</p>{count} }
}
