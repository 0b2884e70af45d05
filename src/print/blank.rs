use leptos::prelude::*;
use links::{Link, Page};
use play::Setup;
use saves::Storage;
use sheets::{GridCount, Job, Seed};

use super::fields::grid_count;
use crate::{
    browser::{print, random, storage::WebStorage::Local},
    stores::{use_address, use_game},
    ui::{Button, Icon, Note, Panel, use_language},
};

const GRIDS_KEY: &str = "pipopipette.grids";

/// Prints blank boards for the game's size and rules, by its button or the browser's own command.
#[component]
pub fn PrintBlank() -> impl IntoView {
    let (lang, store, address) = (use_language(), use_game(), use_address());
    let setup = Memo::new(move |_| store.setup());
    let remembered = Local.get(GRIDS_KEY).and_then(|text| GridCount::read(&text));
    let grids = remembered.unwrap_or(GridCount::ONE);
    let chosen = RwSignal::new(Job { grids, ..Job::new(Seed::new(0)) });
    // Where storage is blocked, the count lasts as long as the page.
    let remember =
        move |_| _ = Local.set(GRIDS_KEY, &chosen.read_untracked().grids.get().to_string());
    let job = move || {
        let Setup { size, rules, dice, .. } = setup.get();
        Job { size, rules, dice, seating: setup.get().seats().seating, ..chosen.get() }
    };
    print::supply(move || {
        let job = Job { seed: Seed::new(random::seed()), ..untrack(job) };
        let spinners = job.has_spinners().then(|| job.spinner_sheet(lang).svg());
        job.board_sheet(1 + usize::from(spinners.is_some()), lang).svg()
            + &spinners.unwrap_or_default()
    });
    let warning = move || {
        let cramped = job().board_sheet(1, lang).spacing().filter(|it| it.is_cramped());
        cramped.map(|it| lang.print_blank_cramped(lang.tenths(it.tenths))).unwrap_or_default()
    };
    // The game's link has the same keys for the board and rules, and its writer is here already.
    let more = move || {
        let Job { size, rules, dice, seating, grids, .. } = job();
        let query = Setup { size, rules, dice, seating, ..Setup::default() }.query();
        let query = format!("grids={}&{query}", grids.get());
        address.href(Link::new(Page::Print, query.trim_end_matches('&')))
    };
    view! {
        <Panel title=lang.print_on_paper()>
            <div class="stack print-blank">
                <div on:change=remember>{grid_count(lang, chosen)}</div>
                <div aria-live="polite"><Note class="notice" text=warning /></div>
                <Button label=lang.print_blank() icon=Icon::PRINT action="print" on_press=print::begin />
                <a href=more>{lang.print_more()}</a>
            </div>
        </Panel>
    }
}
