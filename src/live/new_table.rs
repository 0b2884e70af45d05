//! Choosing the seats, the board and the rules of another table.

use engine::Seating;
use leptos::prelude::*;
use links::{Link, Page};
use live::Terms;
use play::{First, Seats, Setup};

use super::session::Session;
use crate::{
    stores::use_address,
    ui::{Button, Choice, Dialog, SizeControl, Switch, close_dialog, use_language},
};

#[component]
pub fn NewTable(session: Session, label: &'static str) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label action="settings" on_press=move || is_open.set(true) />
        <Dialog title=use_language().live_new_table() is_open><Choices session /></Dialog>
    }
}

#[component]
fn Choices(session: Session) -> impl IntoView {
    let (lang, address) = (use_language(), use_address());
    let terms = RwSignal::new(session.invitation().terms);
    // Passing through a set-up drops a starter for whom there is no longer a seat.
    let edit = move |edit: &dyn Fn(&mut Terms)| {
        let mut chosen = terms.get_untracked();
        edit(&mut chosen);
        terms.set(Terms::of(chosen.with_aids_of(Setup::default())));
    };
    let counts = vec!["2".into(), "3".into(), "4".into(), lang.two_teams().into()];
    let seating =
        move || Terms::SEATINGS.iter().position(|&it| it == terms.get().seating).unwrap_or(0);
    let starter = move |seating: Seating| {
        let count = seating.seats().count();
        let others = seating.seats().skip(1).map(|seat| Seats::unnamed(lang, seating, seat));
        let labels = [lang.you().to_owned()].into_iter().chain(others);
        let labels: Vec<_> = labels.chain([lang.first_alternate().to_owned()]).collect();
        let first = move |index: usize| {
            if index < count { Setup::FIRSTS[index].1 } else { First::Alternate }
        };
        let chosen = move || (terms.get().first as usize).min(count);
        view! { <Choice name="first" legend=lang.first_legend() labels chosen on_choose=move |index| edit(&|it| it.first = first(index)) /> }
    };
    let open = move || {
        close_dialog();
        address.go(Link::new(Page::Live, terms.get().query(session.aids.get())));
    };
    view! {
        <Choice name="players" legend=lang.players_legend() labels=counts chosen=seating on_choose=move |index: usize| edit(&|it| it.seating = Terms::SEATINGS[index]) />
        <SizeControl size=move || terms.get().size on_change=move |size| edit(&|it| it.size = size) />
        <For each=move || [terms.get().seating] key=|seating| *seating children=starter />
        <Switch label=lang.option_extra_turn() on=move || terms.get().rules.extra_turn on_change=move |on| edit(&|it| it.rules = it.rules.with_extra_turn(on)) />
        <Switch label=lang.option_border() on=move || terms.get().rules.border on_change=move |on| edit(&|it| it.rules = it.rules.with_border(on)) />
        <p class="aside">{lang.live_change_help()}</p>
        <div class="dialog-foot"><Button label=lang.live_open() action="new" primary=true on_press=open /></div>
    }
}
