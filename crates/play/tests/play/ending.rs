use engine::Level;
use locales::Language;
use play::{
    Event, move_list,
    words::{self, Occasion},
};

use crate::table::{EN, Table, WHOLE_GAME, setup};

fn ended(query: &str) -> Table {
    let mut table = Table::new(query);
    table.send(Event::Import(move_list::read(setup(query), WHOLE_GAME).unwrap()));
    table
}

#[test]
fn a_win_leads_up_the_ladder_until_it_ends() {
    let next = |query| ended(query).controller.next_opponent();
    assert_eq!(next("size=2x2"), Level::from_step(5));
    for query in ["size=2x2&level=master", "size=2x2&mode=two", "size=2x2&first=2"] {
        assert_eq!(next(query), None, "{query}");
    }
}

#[test]
fn the_heading_gives_your_score_first_and_the_opponent_knows_who_won() {
    let [won, lost, friends] = ["size=2x2", "size=2x2&first=2", "size=2x2&mode=two&first=2"]
        .map(|it| ended(it).controller);
    assert_eq!(
        [&won, &lost, &friends].map(|it| it.headline(EN)),
        ["Well played! 3–1", "Final score: 1–3", "Final score: 1–3"]
    );
    assert!(matches!(won.occasion(), Some(Occasion::Loses(_))));
    assert!(matches!(lost.occasion(), Some(Occasion::Wins(_))));
    assert_eq!(friends.occasion(), None);
}

#[test]
fn only_a_run_of_three_surprises_the_opponent() {
    let occasion = |last: &str| {
        let list = format!("A1-B1 B1-C1 C1-D1 A2-B2 B2-C2 C2-D2 A3-B3 A1-A2 {last}");
        let mut table = Table::new("size=3x2");
        table.send(Event::Import(move_list::read(setup("size=3x2"), &list).unwrap()));
        table.controller.occasion()
    };
    assert_eq!(occasion("B1-B2 C1-C2"), None);
    assert_eq!(occasion("B1-B2 C1-C2 D1-D2"), Some(Occasion::Surprised));
}

#[test]
fn no_two_opponents_share_a_name_or_a_line() {
    use Occasion::{Loses, Surprised, Wins};
    for lang in Language::ALL {
        let mut seen = std::collections::HashSet::new();
        for &level in Level::LADDER {
            assert!(seen.insert(words::level(lang, level)), "{level} in {lang:?}");
            for occasion in [Wins(false), Wins(true), Loses(false), Loses(true), Surprised] {
                let line = words::says(lang, level, occasion);
                assert!(seen.insert(line.into()) && line.chars().count() <= 46, "{line}");
            }
        }
    }
}

#[test]
fn friends_without_names_go_by_their_colours() {
    let status = |query, lang| Table::new(query).controller.status(lang);
    assert_eq!(status("mode=two", Language::Italian), "Tocca al blu");
    assert_eq!(status("mode=two&first=2", Language::Italian), "Tocca all’arancione");
    assert_eq!(status("mode=two", EN), "Player 1 to move");
    assert_eq!(ended("size=2x2&mode=two").controller.status(Language::Polish), "Wygrywa niebieski");
}

#[test]
fn pasted_moves_stay_out_of_the_record() {
    assert_eq!(ended("size=2x2").controller.played(0), None);
}
