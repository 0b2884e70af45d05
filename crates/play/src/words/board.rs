//! What is on the board.

use drawing::{Cue, Picture};
use engine::{BoxId, Chain, Game, Line, Position, Seat};
use locales::{Language, message};

use super::Arithmetic;
use crate::{Seats, Who};

/// A line's accessible name: its dots, its state, and what it would do.
pub fn line_name(
    lang: Language,
    seats: &Seats,
    game: &Game<Seat>,
    picture: &Picture,
    arithmetic: Arithmetic,
    line: Line,
) -> String {
    let mut parts = vec![super::line(line)];
    let position = game.position();
    if picture.coins && position.is_free(line) {
        parts.extend(string_name(lang, position, line));
    }
    if position.is_drawn(line) {
        let is_border = game.rules().border && game.size().boxes_beside(line).count() == 1;
        parts.push(match game.line_owner(line).map(|player| (player, seats.who(lang, player))) {
            Some((_, Who::You)) => lang.line_yours().to_owned(),
            Some((player, _)) if seats.is_the_computer(player) => lang.line_computers().to_owned(),
            Some((_, Who::Named(name))) => lang.line_players(name),
            None if is_border => lang.line_border().to_owned(),
            None => lang.line_drawn().to_owned(),
        });
    } else {
        parts.push(lang.line_free().to_owned());
        if position.closes(line) > 0 {
            parts.push(lang.line_closes(position.closes(line)));
        }
        match numbers_beside(game, line)[..] {
            [number] => parts.push(lang.line_number(number)),
            [first, second] => parts.push(message!(lang.line_numbers(first, second))),
            _ => {}
        }
        if game.roll().is_some() && arithmetic == Arithmetic::Shown {
            let is_allowed = game.check(engine::Action::Draw(line)).is_ok();
            parts.push(
                if is_allowed { lang.line_allowed() } else { lang.line_not_allowed() }.into(),
            );
        }
    }
    let cues = [
        (Cue::Gift, lang.line_gift()),
        (Cue::Hint, lang.line_hint()),
        (Cue::Last, lang.line_last()),
    ];
    parts.extend(cues.iter().filter(|(cue, _)| picture.shows(line, *cue)).map(|cue| cue.1.into()));
    let labels = picture.labels.iter().filter(|label| label.0 == line);
    // Screen readers skip a bare question mark.
    parts.extend(labels.map(|(_, label)| match label.as_str() {
        "?" if position.is_drawn(line) => lang.line_mistake().to_owned(),
        "?" => lang.line_unknown().to_owned(),
        value => lang.line_value(value),
    }));
    parts.join(", ")
}

/// What the line is in strings and coins. A coin has the name of its box.
fn string_name(lang: Language, position: Position, line: Line) -> Option<String> {
    let mut coins = position.size().boxes_beside(line);
    Some(match (coins.next()?, coins.next()) {
        (first, Some(second)) => message!(lang.coins_string_between(first, second)),
        (coin, None) => lang.coins_string_to_edge(coin),
    })
}

/// The numbers in the boxes on either side of a line.
pub(super) fn numbers_beside(game: &Game<Seat>, line: Line) -> Vec<u8> {
    game.size().boxes_beside(line).filter_map(|id| game.numbers()?.get(id)).collect()
}

/// A box in the text view of the board: its owner or its drawn sides, and its number.
pub fn box_text(lang: Language, seats: &Seats, game: &Game<Seat>, id: BoxId) -> String {
    let names = [lang.side_top(), lang.side_right(), lang.side_bottom(), lang.side_left()];
    let drawn =
        id.sides().into_iter().zip(names).filter(|&(side, _)| game.position().is_drawn(side));
    let drawn: Vec<String> = drawn.map(|(_, name)| name.to_owned()).collect();
    let state = match game.box_owner(id) {
        Some(player) => box_owner(lang, seats, player),
        None if drawn.is_empty() => lang.box_empty().to_owned(),
        None => message!(lang.box_sides(count = drawn.len(), sides = lang.list(&drawn))),
    };
    match game.numbers().and_then(|numbers| numbers.get(id)) {
        Some(number) => format!("{id}: {state}; {}", lang.line_number(number)),
        None => format!("{id}: {state}"),
    }
}

fn box_owner(lang: Language, seats: &Seats, player: Seat) -> String {
    match seats.side(lang, player) {
        Who::You => lang.box_yours().to_owned(),
        _ if seats.you().is_some() && seats.is_the_computer(player) => {
            lang.box_computers().to_owned()
        }
        Who::Named(name) => lang.box_players(name),
    }
}

/// How many chains there are, how long and where, the longest first; then the safe lines left.
pub fn chains(lang: Language, game: &Game<Seat>) -> String {
    let position = game.position();
    let mut chains = position.chains();
    let loops = chains.iter().filter(|chain| chain.is_loop()).count();
    let long = chains.iter().filter(|chain| chain.is_long()).count();
    let mut sentences = vec![if chains.is_empty() {
        lang.chains_none().to_owned()
    } else {
        message!(lang.chains_count(long, loops, short = chains.len() - long - loops))
    }];
    while let Some(longest) = (0..chains.len()).rev().max_by_key(|&i| chains[i].boxes().len()) {
        sentences.extend(chain(lang, &chains.remove(longest)));
    }
    let on_offer = game.size().boxes().filter(|&id| position.sides_drawn(id) == 3);
    let on_offer: Vec<String> = on_offer.map(|id| id.to_string()).collect();
    if !on_offer.is_empty() {
        sentences.push(lang.chains_on_offer(lang.list(&on_offer)));
    }
    sentences.push(lang.safe_lines_left(position.safe_lines().count()));
    sentences.join(" ")
}

fn chain(lang: Language, chain: &Chain) -> Option<String> {
    let (first, last, length) =
        (chain.boxes().first()?, chain.boxes().last()?, chain.boxes().len());
    Some(match length {
        1 => lang.chain_single(first),
        _ if chain.is_loop() => message!(lang.chain_loop(first, length)),
        _ => message!(lang.chain_run(first, last, length)),
    })
}
