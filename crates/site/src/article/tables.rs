//! The articles' tables.

use std::cmp::Ordering;

use anyhow::{Result, bail};
use engine::{Operation, Roll};
use locales::Language;
use maud::{Markup, html};

/// Each board's value for the first player: by the usual rules, and with the border drawn.
/// Solving them takes too long for a build, so a test does it.
pub const SOLVED: [(&str, i32, i32); 6] =
    [("2x2", 2, -4), ("2x3", -2, 6), ("2x4", 2, 0), ("2x5", -2, 2), ("3x3", -3, 7), ("3x4", 0, 4)];

pub fn table(lang: Language, name: &str, caption: &str) -> Result<Markup> {
    let dice = [lang.table_results(), lang.table_ways(), lang.table_chance()];
    let (headings, rows) = match name {
        "sum" => (dice, odds(lang, Operation::Sum)),
        "product" => (dice, odds(lang, Operation::Product)),
        "solved" => {
            ([lang.table_board(), lang.table_usual_rules(), lang.table_border()], solved(lang))
        }
        _ => bail!("there is no table `{name}`"),
    };
    Ok(html! {
        table {
            caption { (caption) }
            thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
            tbody {
                @for [first, second, third] in rows {
                    tr { th scope="row" { (first) } td { (second) } td { (third) } }
                }
            }
        }
    })
}

/// The results that come up equally often, with how often, the commonest first.
pub fn results_by_ways(operation: Operation) -> Vec<(usize, Vec<u8>)> {
    let with = |ways| (1..=36).filter(|&result| operation.ways(result) == ways).collect::<Vec<_>>();
    let groups = (1..=Roll::all().count()).rev().map(|ways| (ways, with(ways)));
    groups.filter(|(_, results)| !results.is_empty()).collect()
}

fn odds(lang: Language, operation: Operation) -> Vec<[String; 3]> {
    let rolls = Roll::all().count();
    let row = |(ways, results): (usize, Vec<u8>)| {
        let results: Vec<String> = results.iter().map(u8::to_string).collect();
        let tenths = (1000 * ways + rolls / 2) / rolls;
        [results.join(", "), ways.to_string(), format!("{}%", lang.tenths(tenths))]
    };
    results_by_ways(operation).into_iter().map(row).collect()
}

fn solved(lang: Language) -> Vec<[String; 3]> {
    let outcome = |value: i32| match value.cmp(&0) {
        Ordering::Greater => lang.table_first_wins(value),
        Ordering::Less => lang.table_second_wins(-value),
        Ordering::Equal => lang.table_draw().to_owned(),
    };
    let row = |(size, usual, border): (&str, _, _)| {
        [size.replace('x', "×"), outcome(usual), outcome(border)]
    };
    SOLVED.map(row).into()
}

#[cfg(test)]
mod tests {
    use engine::{Limit, Position, Rules, Solver};

    use super::*;

    #[test]
    fn the_solver_finds_every_value_in_the_table() {
        let mut solver = Solver::new();
        for (size, usual, border) in SOLVED {
            let size = size.parse().unwrap();
            for (start, value) in
                [(Position::empty(size), usual), (Position::bordered(size), border)]
            {
                let found = solver.solve(&start, Rules::default(), Limit::nodes(u64::MAX));
                assert_eq!(found.value, Some(value), "{start}");
            }
        }
    }

    #[test]
    fn odds_are_rounded_and_written_in_the_language() {
        assert_eq!(odds(Language::Polish, Operation::Sum)[0], ["7", "6", "16,7%"]);
        let rarest = odds(Language::English, Operation::Product).pop().unwrap();
        assert_eq!(rarest, ["1, 9, 16, 25, 36", "1", "2.8%"]);
    }
}
