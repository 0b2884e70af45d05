//! The steps by which an organiser sets a stand up.

use engine::Size;
use gloo_timers::callback::Interval;
use leptos::{prelude::*, task::spawn_local};
use links::{Link, Page};
use locales::message;
use play::{Mode, Setup};

use super::{organiser_panel::DelayChoice, poster, starts_lost};
use crate::{
    browser::{print, site},
    stores::use_address,
    ui::{Button, Icon, Sharing, SharingOutcome, qr_code, use_language},
};

const OFFLINE_CHECK_MS: u32 = 500;

/// The set-up that the organiser is choosing, which the page's address holds.
pub fn planned_setup() -> RwSignal<Setup> {
    let address = use_address();
    let query = address.query();
    // A game on 4×4 takes about two minutes.
    let suggested = Setup { size: Size::new(4, 4).unwrap_or_default(), ..Setup::default() };
    let chosen =
        Some(Setup::read(&query).0).filter(|it| !query.is_empty() && it.mode != Mode::Away);
    let setup = RwSignal::new(Setup { stand: true, ..chosen.unwrap_or(suggested) });
    address.keep(move || Some(Link::new(Page::Organiser, setup.read().query())));
    setup
}

/// `children` are the choices of who plays, on what board, and by which rules.
#[component]
pub fn OrganiserSteps(setup: RwSignal<Setup>, children: Children) -> impl IntoView {
    let (lang, address, sharing) = (use_language(), use_address(), Sharing::new());
    let link = move || Link::new(Page::Play, setup.read().query());
    // The code holds the address by which this browser reaches the site, so a static page has none.
    let code = RwSignal::new(None);
    Effect::new(move || code.set(qr_code(lang, &address.absolute(&link()))));
    print::supply(move || poster::sheets(lang, setup.get_untracked()));
    view! {
        <ol class="stack">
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
