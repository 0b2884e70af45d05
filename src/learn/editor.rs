//! All about a position but its lines.

use analysis::Snapshot;
use engine::{Player, Position};
use learn::Intent;
use leptos::prelude::*;
use locales::message;

use super::store::use_study;
use crate::ui::{Choice, Confirm, SizeControl, Switch, use_language};

#[component]
pub fn Editor() -> impl IntoView {
    let (lang, store) = (use_language(), use_study());
    let start = move || store.study.read().start();
    let edit = move |change: &dyn Fn(&mut Snapshot)| {
        let mut start = untrack(start);
        change(&mut start);
        store.press(&Intent::Edit(start));
    };
    let score = Memo::new(move |_| start().score);
    // The closed boxes are shared out, so no score can be wrong.
    let scores = move || {
        let [yours, computers] = score.get();
        let option = move |boxes: usize| {
            let text =
                message!(lang.practice_score(computer = yours + computers - boxes, you = boxes));
            view! { <option value=boxes.to_string() selected=boxes == yours prop:selected=boxes == yours>{text}</option> }
        };
        (0..=yours + computers).map(option).collect_view()
    };
    let set_score = move |event| {
        let yours = event_target_value(&event).parse().unwrap_or(0);
        edit(&|start| start.score[0] = yours);
    };
    view! {
        <div class="card stack">
            <SizeControl
                size=Signal::derive(move || start().position.size())
                on_change=move |size| edit(&|start| start.position = Position::empty(size))
            />
            <label class="field">
                <span>{lang.position_score()}</span>
                <select on:change=set_score>{scores}</select>
            </label>
            <Choice
                name="mover"
                legend=lang.position_mover()
                labels=vec![lang.you().to_owned(), lang.computer().to_owned()]
                chosen=Signal::derive(move || start().mover.index())
                on_choose=move |index: usize| edit(&|start| start.mover = Player::BOTH[index])
            />
            <Switch
                label=lang.option_extra_turn()
                on=Signal::derive(move || start().extra_turn)
                on_change=move |on| edit(&|start| start.extra_turn = on)
            />
            <Confirm
                label=lang.position_clear()
                question=lang.position_clear_question()
                agree=lang.position_clear()
                on_agree=move || edit(&|start| start.position = Position::empty(start.position.size()))
            />
        </div>
    }
}
