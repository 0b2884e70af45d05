//! What the sheets say.

use locales::Language;
use sheets::{Job, Seed};

/// The texts of a page, joined by spaces.
fn words(query: &str, index: usize) -> String {
    let svg = Job::from_query(query, Seed::new(1)).0.sheet(index, Language::English).svg();
    let texts = svg.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
    texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_part_can_be_switched_off() {
    let parts =
        [("heading", "Dots and Boxes"), ("names", "Date"), ("score", "Score"), ("rules", "turns")];
    for (off, _) in parts {
        let words = words(&format!("{off}=0"), 0);
        for (key, text) in parts {
            assert_eq!(words.contains(text), key != off, "{words}");
        }
    }
}

#[test]
fn the_rules_follow_the_options() {
    let sentences = [
        "across or down",
        "draw another line",
        "not get another turn",
        "border is already drawn",
        "add the numbers",
        "multiply the numbers",
        "roll again",
        "finish the game without the dice",
    ];
    let cases: [(&str, &[usize]); 5] = [
        ("", &[0, 1]),
        ("extra=0", &[0, 2]),
        ("border=1", &[0, 1, 3]),
        ("dice=sum", &[4, 6, 7]),
        ("dice=product&extra=0", &[2, 5, 7]),
    ];
    for (query, expected) in cases {
        let words = words(query, 0);
        let found: Vec<usize> = (0..8).filter(|&i| words.contains(sentences[i])).collect();
        assert_eq!(found, expected, "{words}");
    }
}

#[test]
fn the_investigation_keeps_its_answers_for_the_last_page() {
    let sums = [
        "2 3 4 5 6 7 3 4 5 6 7 8 4 5",
        "7: it fills 6 of the 36 squares of the table (16.7%)",
        "2 and 12: each fills 1 of the 36 squares (2.8%)",
        "equally likely. Even: 18 squares. Odd: 18.",
    ];
    let products = [
        "5 10 15 20 25 30 6 12 18 24 30 36",
        "6 and 12: each fills 4 of the 36 squares (11.1%)",
        "1, 9, 16, 25 and 36: each fills 1 of",
        "Yes. Even: 27 squares. Odd: 9.",
    ];
    for (dice, answers) in [("sum", sums), ("product", products)] {
        let query = format!("sheet=dice&dice={dice}&pages=2");
        for answer in answers {
            assert_eq!([0, 1, 2].map(|i| words(&query, i).contains(answer)), [false, false, true]);
        }
    }
    assert!(words("sheet=dice&lang=pl", 1).contains("(16,7%)"));
}

#[test]
fn a_title_is_never_markup() {
    let words = words("title=%3Cscript%3E%22%26amp;&seed=1", 0);
    assert!(words.contains("&lt;script&gt;&quot;&amp;amp;"), "{words}");
}
