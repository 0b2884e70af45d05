//! The game's page, with the usual set-up.

use drawing::{Frame, Picture, side_name};
use engine::{Level, Player, Position};
use locales::Language;
use maud::{Markup, html};
use pages::Page;
use play::{Setup, Sides, words};
use sheets::GridCount;

use super::controls::{button, choice, panel, switch};
use crate::svg;

pub fn page(lang: Language, base: &str) -> Markup {
    let counts = GridCount::ALL.map(GridCount::get);
    let record = html! { p.aside { (lang.record_empty()) } (button(lang.record_clear(), false)) };
    html! {
        .game {
            h1 { (lang.game_name()) }
            .table.usual { (table(lang)) }
            .below.stack.usual data-asset={ (lang.code()) "/below" } {
                .typed inert {
                    label.field { span { (lang.typed_label()) } input type="text"; }
                    button.button type="button" { (lang.typed_draw()) }
                    p.aside { (lang.typed_example()) }
                }
                div inert { (panel(lang.moves_title(), false, &html! {})) }
            }
            .beside.stack.usual data-asset={ (lang.code()) "/beside" } {
                (panel(lang.settings_title(), true, &settings(lang)))
                (panel(lang.rules_title(), true, &rules(lang)))
                .card {
                    .stack.print-blank {
                        (choice(lang.print_grids(), &counts, 0))
                        (button(lang.print_blank(), true))
                        a href={ (base) (Page::Print.path(lang)) } { (lang.print_more()) }
                    }
                }
                (panel(lang.record_title(), true, &record))
            }
        }
    }
}

/// The app sizes its board by inline styles, which the policy denies to a static page.
pub fn style() -> String {
    let Frame { width, height, .. } = board().frame();
    format!(".usual .board{{--width:{width};--height:{height}}}")
}

fn board() -> Picture {
    Picture { coordinates: true, ..Picture::of_position(Position::empty(Setup::default().size)) }
}

fn table(lang: Language) -> Markup {
    let (board, sides) = (board(), Sides::YouAndComputer);
    html! {
        .scoreboard {
            @for player in Player::BOTH {
                p.side data-side=(side_name(player)) {
                    span.token aria-hidden="true" { (sides.initials(lang)[player.index()]) }
                    bdi { (sides.label(lang, player)) }
                    b { "0" }
                }
            }
            p.status.placeholder.loading { (lang.part_loading()) }
        }
        .board-place {
            .board {
                svg.drawing viewBox=(board.frame().view_box()) aria-hidden="true" { (svg::shapes(&board)) }
            }
        }
        .buttons.actions {
            @for label in [lang.new_game(), lang.undo(), lang.hint()] { (button(label, true)) }
        }
        .notes { p.note { (first_note(lang)) } }
    }
}

fn first_note(lang: Language) -> String {
    play::Controller::new(Setup::default(), &mut || 0).note(lang)
}

fn settings(lang: Language) -> Markup {
    let Setup { level, size, .. } = Setup::default();
    let levels: Vec<_> = Level::ALL.iter().map(|&level| words::level(lang, level)).collect();
    let chosen = Level::ALL.iter().position(|&other| other == level).unwrap_or_default();
    html! {
        (choice(lang.mode_legend(), &[lang.mode_computer(), lang.mode_two()], 0))
        div {
            (choice(lang.level_legend(), &levels, chosen))
            p.aside.level-note { (words::level_character(lang, level)) }
        }
        fieldset.size inert {
            legend { (lang.size_legend()) }
            .fields {
                @for (label, boxes) in [(lang.size_width(), size.width()), (lang.size_height(), size.height())] {
                    label.field { span { (label) } select { option { (boxes) } } }
                }
            }
            p.aside { (words::size_facts(lang, size)) " " (lang.draw_impossible()) }
        }
        (choice(lang.first_legend(), &[lang.you(), lang.computer(), lang.first_alternate()], 0))
        (switch(lang.kiosk_switch(), false))
    }
}

fn rules(lang: Language) -> Markup {
    html! {
        (switch(lang.option_extra_turn(), true))
        (switch(lang.option_border(), false))
        (choice(lang.option_dice(), &[lang.dice_off(), lang.dice_sum(), lang.dice_product()], 0))
        (switch(lang.option_marks(), false))
        (switch(lang.chains_show(), false))
        ul.rules {
            @for rule in [lang.rule_draw(), lang.rule_box_again(), lang.rule_win()] { li { (rule) } }
        }
        details.keys inert { summary { (lang.keys_title()) } }
    }
}
