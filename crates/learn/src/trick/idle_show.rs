//! What a stand plays while nobody is there: an endgame of the challenge, lost in the usual way.
//! It ends with a question, and never shows the answer.

use analysis::boxes_on_offer;
use drawing::Picture;
use engine::{Action, quick_line};
use locales::Language;
use play::Seats;

use super::{Endgame, Round, both_ways::result};

const LINE_MS: u32 = 700;
const CAPTION_MS: u32 = 3_000;
const QUESTION_MS: u32 = 8_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub picture: Picture,
    pub caption: String,
    /// How long it stays.
    pub ms: u32,
}

/// The last slide is the question, which makes sense without the others.
pub fn idle_show(lang: Language, variant: usize) -> Vec<Slide> {
    let (endgame, seats) = (Endgame::new(Round::Chain, variant), Seats::against_computer());
    let lit = |picture: Picture| Picture { lit: boxes_on_offer(picture.position), ..picture };
    let slide = |picture, caption: &str, ms| Slide { picture, caption: caption.to_owned(), ms };
    let mut slides = vec![slide(lit(endgame.picture(lang)), lang.show_take(), CAPTION_MS)];
    let mut game = endgame.game();
    // Medium takes every box, as a newcomer does.
    while let Some(line) = game.turn().and_then(|seat| quick_line(&game.seen_by(seat), 0))
        && let Ok(step) = game.play(Action::Draw(line))
    {
        let picture = lit(Picture::of_game(&game, seats.initials(lang)));
        slides.push(match (seats.is_you(step.player), step.boxes) {
            _ if game.turn().is_none() => {
                let picture = Picture { cues: Vec::new(), ..picture };
                slide(picture, &result(lang, &seats, &game), CAPTION_MS)
            }
            (true, 0) => slide(picture, lang.show_oops(), CAPTION_MS),
            (true, _) if picture.lit.is_empty() => slide(picture, lang.show_again(), CAPTION_MS),
            (true, _) => slide(picture, lang.show_take(), LINE_MS),
            (false, _) => slide(picture, lang.show_oops(), LINE_MS),
        });
    }
    slides.push(slide(endgame.picture(lang), lang.show_question(), QUESTION_MS));
    slides
}
