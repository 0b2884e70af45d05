use drawing::Picture;
use engine::{Action, Game, Player, Rules, Size};
use leptos::prelude::*;
use locales::Language;
use play::Seats;

use super::{Diagram, use_language};

/// A game on 2×2 that blue wins 3–1, and how many of its lines each picture shows.
const LINES: &str = "A1B1 A1A2 B3C3 A2B2 B1B2 A3B3 B1C1 A2A3 B2B3 B2C2 C1C2 C2C3";
const STAGES: [usize; 3] = [1, 5, 12];

/// The game in three pictures.
#[component]
pub fn RulePictures(#[prop(into)] has_extra_turn: Signal<bool>) -> impl IntoView {
    let lang = use_language();
    let step = |(picture, caption): (Picture, &'static str)| {
        view! { <li><Diagram picture label=caption /><span aria-hidden="true">{caption}</span></li> }
    };
    let steps = move || rule_pictures(lang, has_extra_turn.get()).map(step).collect_view();
    view! { <ol class="card explanation" aria-label=lang.stand_how()>{steps}</ol> }
}

/// Each picture with its caption.
pub fn rule_pictures(
    lang: Language,
    has_extra_turn: bool,
) -> impl Iterator<Item = (Picture, &'static str)> {
    let closing = if has_extra_turn { lang.stand_step_box_again() } else { lang.stand_step_box() };
    let picture = |lines| {
        Picture::of_game(&example(lines).seated(), Seats::against_computer().initials(lang))
    };
    STAGES.map(picture).into_iter().zip([lang.stand_step_draw(), closing, lang.stand_step_win()])
}

fn example(lines: usize) -> Game {
    let mut game = Game::new(Size::new(2, 2).unwrap_or_default(), Rules::default(), Player::One);
    for line in LINES.split(' ').take(lines).flat_map(str::parse) {
        let _ = game.play(Action::Draw(line));
    }
    game
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use super::*;

    #[wasm_bindgen_test::wasm_bindgen_test]
    fn the_pictures_show_a_line_a_box_and_a_win_for_blue() {
        let scores = STAGES.map(|lines| Player::BOTH.map(|player| example(lines).score(player)));
        assert_eq!(scores, [[0, 0], [1, 0], [3, 1]]);
    }
}
