use gloo_timers::callback::Interval;
use leptos::prelude::*;
use saves::Tab;

use crate::{browser::calendar, stores::use_game, ui::use_language};

/// A timer set for midnight would be late after the device has slept, so the date is watched instead.
const DATE_CHECK_MS: u32 = 20_000;

/// Today's results against the computer.
#[component]
pub fn Visitors() -> impl IntoView {
    let lang = use_language();
    let store = use_game();
    let drop_earlier_days =
        move || store.edit(|tab| tab.drop_visitors_before(calendar::midnight()));
    drop_earlier_days();
    StoredValue::new_local(Interval::new(DATE_CHECK_MS, drop_earlier_days));
    let tally = Memo::new(move |_| store.saved(Tab::visitors).total());
    let counts = move || {
        let tally = tally.get();
        [
            (lang.stand_visitors(), tally.wins),
            (lang.stand_draws(), tally.draws),
            (lang.computer(), tally.losses),
        ]
        .map(|(who, count)| view! { <div><dt>{who}</dt><dd>{count.to_string()}</dd></div> })
        .collect_view()
    };
    view! {
        <section class="card visitors">
            <h2>{lang.stand_today()}</h2>
            <dl>{counts}</dl>
        </section>
    }
}
