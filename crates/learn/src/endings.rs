//! Where a safe line that was a mistake leads, beside where the better line would have led.

use analysis::{Assessment, Fault, Inquiry, Playout};
use drawing::Picture;
use engine::Line;
use locales::Language;
use play::{Seats, words};

use crate::{Ending, Tone, replay::Replay, verdict};

#[derive(Clone, Debug)]
pub struct Endings {
    pub moment: usize,
    /// The line that was drawn, and then the better one.
    playouts: [(Line, Playout); 2],
}

impl Endings {
    /// There are endings only where the board itself shows nothing wrong with the line.
    pub fn of(replay: &Replay) -> Option<Self> {
        let (review, moment) = (&replay.review, replay.moment);
        let mistake = review.mistake(moment)?;
        if !matches!(mistake.fault, Fault::WrongSafeLine | Fault::NoSacrifice) {
            return None;
        }
        let playout = |line| Some((line, Playout::new(review.game(moment - 1), &[line])?));
        let playouts = [playout(review.step(moment)?.line()?)?, playout(mistake.better)?];
        Some(Self { moment, playouts })
    }

    pub fn inquiry(&self) -> Option<Inquiry> {
        self.playouts.iter().filter(|it| !is_known(&it.1)).find_map(|it| it.1.inquiry())
    }

    pub fn learn(&mut self, inquiry: &Inquiry, found: Assessment) {
        self.playouts.iter_mut().for_each(|it| it.1.learn(inquiry, found));
    }

    /// Both endings, or none until both are proved.
    pub fn shown(&self, lang: Language, seats: &Seats) -> Vec<Ending> {
        let ending = |((line, playout), tone): (&(Line, Playout), Tone)| {
            let score = playout.score().filter(|_| is_known(playout))?;
            let game = playout.game(playout.opening().map_or(usize::MAX, |it| it.after));
            let mut picture = Picture::of_game(&game, seats.initials(lang));
            picture.cues = vec![(*line, drawing::Cue::Last)];
            picture.number_long_chains();
            let long_chains = picture.chains.iter().filter(|it| it.is_long()).count();
            let chains = match playout.opening() {
                Some(opening) => Some(format!(
                    "{} {}",
                    lang.ending_long_chains(long_chains),
                    words::opening(lang, seats, opening)
                )),
                None => game.rules().extra_turn.then(|| lang.ending_no_opening().to_owned()),
            };
            let text = explain::sentences([chains, Some(verdict::best_play(lang, seats, score))]);
            Some(Ending { title: lang.ending_after(words::line(*line)), picture, text, tone })
        };
        let both = self.playouts.iter().zip([Tone::Bad, Tone::Good]).map(ending);
        both.collect::<Option<_>>().unwrap_or_default()
    }

    pub fn spoken(&self, lang: Language, seats: &Seats) -> String {
        let endings = self.shown(lang, seats).into_iter();
        explain::sentences(endings.map(|it| Some(format!("{}: {}", it.title, it.text))))
    }
}

/// The picture stops at the first opening, so the lines after that need no proof.
fn is_known(playout: &Playout) -> bool {
    playout.is_over() || playout.opening().is_some() && playout.score().is_some()
}
