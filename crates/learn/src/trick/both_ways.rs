//! One moment played both ways, each as a strip of pictures: the choice, who opens, and the score.

use analysis::{Assessment, Inquiry, Playout, boxes_on_offer};
use drawing::{Cue, Picture};
use engine::{Game, Mover, Seat};
use locales::{Language, message};
use play::{Seats, words};

use super::subject::Subject;

#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub title: String,
    /// Whether this way ends with more boxes than the other.
    pub is_better: bool,
    pub panels: Vec<Panel>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// A frame for each line. The last one stays, and is what the caption is about.
    pub frames: Vec<Frame>,
    pub caption: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub picture: Picture,
    pub score: [usize; 2],
}

/// The way that comes to mind first, and then the trick.
#[derive(Clone, Debug)]
pub struct BothWays([Playout; 2]);

impl BothWays {
    pub fn of(subject: &Subject) -> Option<Self> {
        let start = &subject.start;
        let plain = match subject.decline() {
            Some(_) => Playout::taking_all(start),
            None => Playout::new(start, &[start.position().safe_lines().next()?]),
        };
        Some(Self([plain?, Playout::new(start, &subject.turn)?]))
    }

    pub fn inquiry(&self) -> Option<Inquiry> {
        self.0.iter().find_map(Playout::inquiry)
    }

    pub fn learn(&mut self, inquiry: &Inquiry, found: Assessment) {
        self.0.iter_mut().for_each(|playout| playout.learn(inquiry, found));
    }

    /// The chooser's boxes at the end of each way, once both are played out.
    pub fn scores(&self, subject: &Subject) -> Option<[usize; 2]> {
        let score =
            |it: &Playout| Some(it.score().filter(|_| it.is_over())?[subject.chooser.side()]);
        Some([score(&self.0[0])?, score(&self.0[1])?])
    }

    /// Both ways, or none until both are played out.
    pub fn shown(&self, lang: Language, subject: &Subject) -> Vec<Way> {
        let Some([plain_score, trick_score]) = self.scores(subject) else { return Vec::new() };
        let ([plain, trick], seats) = (&self.0, &subject.seats);
        let gift = boxes_on_offer(trick.game(subject.turn.len()).position());
        let captures = plain.steps().iter().take_while(|step| step.boxes > 0).count();
        let [(plain_title, plain_caption), (trick_title, trick_caption)] = match subject.decline() {
            Some(_) => [
                (lang.way_take_title().to_owned(), lang.way_take()),
                (lang.way_leave_title(gift.len()), lang.way_leave()),
            ],
            None => [
                (lang.way_safe_title().to_owned(), lang.way_safe()),
                (lang.way_give_title(gift.len()), lang.way_give()),
            ],
        };
        let plain = panels(lang, seats, plain, captures.max(1), plain_caption);
        let mut trick = panels(lang, seats, trick, subject.turn.len(), trick_caption);
        if let Some(frame) = trick[0].frames.last_mut() {
            frame.picture.offered = gift;
        }
        vec![
            Way { title: plain_title, is_better: plain_score > trick_score, panels: plain },
            Way { title: trick_title, is_better: trick_score > plain_score, panels: trick },
        ]
    }
}

/// The first panel has the `chosen` lines, and `caption`.
fn panels(
    lang: Language,
    seats: &Seats,
    playout: &Playout,
    chosen: usize,
    caption: &str,
) -> Vec<Panel> {
    let panel = |from: usize, to: usize, caption| {
        let frames = (from..=to).map(|lines| frame(lang, seats, &playout.game(lines)));
        Panel { frames: frames.collect(), caption }
    };
    let (mut panels, mut shown) = (vec![panel(0, chosen, caption.to_owned())], chosen);
    if let Some(opening) = playout.opening().filter(|it| it.after >= chosen) {
        shown = opening.after + 1;
        let caption = format!("{} {}", words::opening(lang, seats, opening), lang.way_opened());
        let mut second = panel(chosen, shown, caption);
        if let Some(Frame { picture, .. }) = second.frames.last_mut() {
            picture.lit = boxes_on_offer(picture.position);
        }
        panels.push(second);
    }
    let last = playout.steps().len();
    panels.push(panel(shown, last, result(lang, seats, &playout.game(last))));
    panels
}

fn frame(lang: Language, seats: &Seats, game: &Game<Seat>) -> Frame {
    let line = game.steps().last().and_then(|step| step.line()).filter(|_| game.turn().is_some());
    let cues = Vec::from_iter(line.map(|line| (line, Cue::Last)));
    Frame {
        picture: Picture { cues, ..Picture::of_game(game, seats.initials(lang)) },
        score: score(game),
    }
}

fn score(game: &Game<Seat>) -> [usize; 2] {
    let first = game.seating().first();
    [first, first.next()].map(|seat| game.score(seat))
}

/// Who has won a finished game, and by what score.
pub fn result(lang: Language, seats: &Seats, game: &Game<Seat>) -> String {
    let [one, other] = score(game);
    let score = message!(lang.score_pair(first = one.max(other), second = one.min(other)));
    format!("{} {score}.", words::status(lang, seats, game))
}
