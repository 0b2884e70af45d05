use leptos::prelude::*;

use super::Switch;

/// One or more of a few options. `ticked` has a bit for each of `labels`, the first the lowest.
/// The only tick that is left cannot be taken off.
#[component]
pub fn Ticks(
    legend: &'static str,
    #[prop(into)] labels: Vec<&'static str>,
    ticked: Signal<usize>,
    #[prop(into)] on_change: Callback<usize>,
    #[prop(optional)] locked: Signal<bool>,
) -> impl IntoView {
    let switch = |(place, &label): (usize, &&'static str)| {
        let bit = 1 << place;
        let on = Signal::derive(move || ticked.get() & bit != 0);
        let locked = Signal::derive(move || locked.get() || ticked.get() == bit);
        let toggle = move |_| on_change.run(ticked.get_untracked() ^ bit);
        view! { <Switch label on locked on_change=toggle /> }.into_any()
    };
    let switches: Vec<AnyView> = labels.iter().enumerate().map(switch).collect();
    view! { <fieldset class="ticks"><legend>{legend}</legend>{switches}</fieldset> }
}
