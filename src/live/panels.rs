//! What folds away under a table: the rules with the aids, and the game in writing.

use leptos::prelude::*;
use live::Move;
use play::Setup;

use super::session::Session;
use crate::ui::{KeysHelp, Panel, Switch, WrittenGame, use_language};

#[component]
pub fn Panels(session: Session) -> impl IntoView {
    let (lang, aids) = (use_language(), session.aids);
    let has_extra_turn = session.invitation().terms.rules.extra_turn;
    let box_rule = if has_extra_turn { lang.rule_box_again() } else { lang.rule_box() };
    let aid = move |label, field: fn(&mut Setup) -> &mut bool| {
        view! { <Switch label on=move || *field(&mut aids.get()) on_change=move |on| *field(&mut aids.write()) = on /> }
    };
    let written = Signal::derive(move || session.with(|table| table.shown(lang).written()));
    view! {
        <Panel title=lang.rules_title()>
            <ul class="rules"><li>{lang.rule_draw()}</li><li>{box_rule}</li><li>{lang.rule_win()}</li></ul>
            {aid(lang.option_marks(), |aids| &mut aids.marks)}
            {aid(lang.option_coordinates(), |aids| &mut aids.coordinates)}
            {aid(lang.option_sound(), |aids| &mut aids.sound)}
        </Panel>
        <Panel title=lang.moves_title() class="panel moves">
            <WrittenGame view=written on_line=move |line| session.play(Move::Draw(line)) />
            <KeysHelp dice=false />
        </Panel>
    }
}
