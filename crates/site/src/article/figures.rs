//! Computes again every figure that the articles mark with `[text](=name)`.

use std::{collections::BTreeSet, path::Path};

use engine::{
    Computer, Game, Level, Limit, Operation, Player, Position, Roll, Rules, Size, Solver,
};
use links::Article;
use locales::Language;
use pulldown_cmark::{Event, Tag};

use super::{diagrams, inner_text, parse, source, tables::results_by_ways};

/// The numbers that the text of a figure must hold, in order.
fn compute(name: &str) -> Vec<usize> {
    let size = |text: &str| text.parse::<Size>().unwrap();
    let odds =
        |name| results_by_ways(if name == "sum" { Operation::Sum } else { Operation::Product });
    let widen = |results: &[u8]| results.iter().copied().map(usize::from).collect();
    let lead = |value: i32| vec![usize::try_from(value).expect("the other side wins")];
    match name.split('/').collect::<Vec<_>>()[..] {
        ["boards"] => vec![Size::all().count()],
        ["boxes", board] => vec![size(board).box_count()],
        ["dots", board] => vec![size(board).dots().count()],
        ["lines", board] => vec![size(board).line_count()],
        ["positions", board] => vec![1 << size(board).line_count()],
        ["majority", board] => vec![size(board).box_count() / 2 + 1],
        ["first-wins", board] => lead(value(Position::empty(size(board)))),
        ["second-wins", board] => lead(-value(Position::empty(size(board)))),
        ["rolls"] => vec![Roll::all().count()],
        ["results", by] => vec![odds(by).iter().map(|(_, results)| results.len()).sum()],
        ["commonest", by] => widen(&odds(by).first().unwrap().1),
        ["rarest", by] => widen(&odds(by).last().unwrap().1),
        ["easy-takes"] => vec![easy_takes()],
        ["score", diagram] => final_score(diagrams::game(diagram).unwrap()),
        ["score", diagram, moves] => final_score(
            diagrams::after(diagrams::game(diagram).unwrap(), moves.split(',')).unwrap(),
        ),
        _ => panic!("there is no figure `{name}`"),
    }
}

fn value(position: Position) -> i32 {
    Solver::new().solve(&position, Rules::default(), Limit::nodes(u64::MAX)).value.unwrap()
}

/// The score after best play by both sides.
fn final_score(game: Game) -> Vec<usize> {
    let open = game.position().open_boxes();
    let movers = open.checked_add_signed(value(game.position()) as isize).unwrap() / 2;
    let share = |player| if game.turn() == Some(player) { movers } else { open - movers };
    Player::BOTH.map(|player| game.score(player) + share(player)).into()
}

/// In per cent, to the nearest five.
fn easy_takes() -> usize {
    let (game, mut computer) = (diagrams::game("third-side").unwrap(), Computer::new());
    let lines =
        (0..4000).map(|seed| computer.choose(Level::Easy, &game, seed, Limit::nodes(1)).line);
    let taken = lines.filter(|line| game.position().closes(line.unwrap()) > 0).count();
    (taken + 100) / 200 * 5
}

/// A sign between digits groups thousands if exactly three digits follow it.
fn numbers(text: &str) -> Vec<usize> {
    let mut numbers: Vec<usize> = Vec::new();
    for digits in text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()) {
        let thousands = if digits.len() == 3 { numbers.pop().unwrap_or(0) } else { 0 };
        numbers.push(thousands * 1000 + digits.parse::<usize>().unwrap());
    }
    numbers
}

fn slugs() -> impl Iterator<Item = &'static str> {
    Article::ALL.into_iter().map(Article::slug).chain([Article::HOME])
}

fn markdown(lang: Language, article: &str) -> String {
    source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), lang, article).unwrap()
}

/// The target and text of each link and image.
fn references(lang: Language, article: &str) -> Vec<(String, String)> {
    let markdown = markdown(lang, article);
    let (mut events, mut found) = (parse(&markdown), Vec::new());
    while let Some(event) = events.next() {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event {
            found.push((dest_url.into_string(), inner_text(&mut events)));
        }
    }
    found
}

#[test]
fn every_figure_is_what_the_engine_computes() {
    let mut checked = 0;
    for lang in Language::ALL {
        for (target, text) in slugs().flat_map(|a| references(lang, a)) {
            if let Some(name) = target.strip_prefix('=') {
                assert_eq!(numbers(&text), compute(name), "{name} in {lang:?}");
                checked += 1;
            }
        }
    }
    assert_ne!(checked, 0);
}

#[test]
fn every_language_has_the_same_figures_diagrams_and_links() {
    for article in slugs() {
        let targets = |lang| -> BTreeSet<String> {
            references(lang, article).into_iter().map(|(target, _)| target).collect()
        };
        for lang in Language::ALL {
            assert_eq!(targets(lang), targets(Language::English), "{article:?} in {lang:?}");
        }
    }
}

#[test]
fn every_link_to_a_section_finds_its_heading() {
    for lang in Language::ALL {
        let mut sections = BTreeSet::new();
        for article in slugs() {
            for event in parse(&markdown(lang, article)) {
                if let Event::Start(Tag::Heading { id: Some(id), .. }) = event {
                    let section = format!("/{article}/#{id}");
                    assert!(sections.insert(section), "#{id} twice in {article:?} in {lang:?}");
                }
            }
        }
        for (target, _) in slugs().flat_map(|a| references(lang, a)) {
            assert!(!target.contains('#') || sections.contains(&target), "{target} in {lang:?}");
        }
    }
}

#[test]
fn the_recommended_lines_are_best_and_the_diagrams_show_what_is_said() {
    for (ending, line) in [("single-box", "A2-A3"), ("loop-and-chain", "B1-B2")] {
        assert_eq!(compute(&format!("score/{ending}/{line}")), compute(&format!("score/{ending}")));
    }
    assert_eq!(compute("score/double-cross"), compute("score/two-chains"));
    let shown = [
        ("chains", &[(2, false), (4, false)][..]),
        ("loop", &[(6, true)]),
        ("two-chains", &[(3, false), (3, false)]),
        ("single-box", &[(1, false), (3, false)]),
        ("loop-and-chain", &[(3, false), (4, true)]),
    ];
    for (name, expected) in shown {
        let chains = diagrams::picture(name).unwrap().chains;
        let mut found: Vec<_> = chains.iter().map(|c| (c.boxes().len(), c.is_loop())).collect();
        found.sort_unstable();
        assert_eq!(found, expected, "{name}");
    }
}
