//! The twelve opponents' names, and what they say.

use engine::Level;
use locales::Language as L;

type Message = fn(L) -> &'static str;

const NAMES: [Message; 12] = [
    L::level_easy,
    L::opponent_2,
    L::opponent_3,
    L::level_medium,
    L::opponent_5,
    L::opponent_6,
    L::opponent_7,
    L::opponent_8,
    L::level_hard,
    L::opponent_10,
    L::opponent_11,
    L::level_master,
];

/// A row for each step of the ladder. [`says`] knows the columns.
#[rustfmt::skip]
const WORDS: [[Message; 6]; 12] = [
    [L::opponent_1_character, L::opponent_1_wins_a, L::opponent_1_wins_b, L::opponent_1_loses_a, L::opponent_1_loses_b, L::opponent_1_surprised],
    [L::opponent_2_character, L::opponent_2_wins_a, L::opponent_2_wins_b, L::opponent_2_loses_a, L::opponent_2_loses_b, L::opponent_2_surprised],
    [L::opponent_3_character, L::opponent_3_wins_a, L::opponent_3_wins_b, L::opponent_3_loses_a, L::opponent_3_loses_b, L::opponent_3_surprised],
    [L::opponent_4_character, L::opponent_4_wins_a, L::opponent_4_wins_b, L::opponent_4_loses_a, L::opponent_4_loses_b, L::opponent_4_surprised],
    [L::opponent_5_character, L::opponent_5_wins_a, L::opponent_5_wins_b, L::opponent_5_loses_a, L::opponent_5_loses_b, L::opponent_5_surprised],
    [L::opponent_6_character, L::opponent_6_wins_a, L::opponent_6_wins_b, L::opponent_6_loses_a, L::opponent_6_loses_b, L::opponent_6_surprised],
    [L::opponent_7_character, L::opponent_7_wins_a, L::opponent_7_wins_b, L::opponent_7_loses_a, L::opponent_7_loses_b, L::opponent_7_surprised],
    [L::opponent_8_character, L::opponent_8_wins_a, L::opponent_8_wins_b, L::opponent_8_loses_a, L::opponent_8_loses_b, L::opponent_8_surprised],
    [L::opponent_9_character, L::opponent_9_wins_a, L::opponent_9_wins_b, L::opponent_9_loses_a, L::opponent_9_loses_b, L::opponent_9_surprised],
    [L::opponent_10_character, L::opponent_10_wins_a, L::opponent_10_wins_b, L::opponent_10_loses_a, L::opponent_10_loses_b, L::opponent_10_surprised],
    [L::opponent_11_character, L::opponent_11_wins_a, L::opponent_11_wins_b, L::opponent_11_loses_a, L::opponent_11_loses_b, L::opponent_11_surprised],
    [L::opponent_12_character, L::opponent_12_wins_a, L::opponent_12_wins_b, L::opponent_12_loses_a, L::opponent_12_loses_b, L::opponent_12_surprised],
];

/// What an opponent may have a word about. Each result has two lines, and the flag picks one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Wins(bool),
    Loses(bool),
    Ties,
    Surprised,
}

pub fn level(lang: L, level: Level) -> String {
    NAMES[level.step() - 1](lang).to_owned()
}

/// What the opponent knows, and what it misses.
pub fn level_character(lang: L, level: Level) -> &'static str {
    WORDS[level.step() - 1][0](lang)
}

pub fn says(lang: L, level: Level, occasion: Occasion) -> &'static str {
    let column = match occasion {
        Occasion::Wins(is_second) => 1 + usize::from(is_second),
        Occasion::Loses(is_second) => 3 + usize::from(is_second),
        Occasion::Surprised => 5,
        Occasion::Ties => return lang.opponent_ties(),
    };
    WORDS[level.step() - 1][column](lang)
}
