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
    let parts = [
        ("heading", "Dots and Boxes"),
        ("names", "Date"),
        ("score", "Score"),
        ("rules", "Take turns"),
    ];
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
        "No extra turn",
        "border is already drawn",
        "Add the numbers",
        "Multiply the numbers",
        "roll again",
        "Finish without the dice",
        "Roll two dice",
        "ten-sided dice",
        "smaller from the larger",
        "Try once more. Still none? Draw any line",
        "has 6, 7 and 8, and the other 1 to 10",
        "Multiply it by 9",
    ];
    let cases: [(&str, &[usize]); 9] = [
        ("", &[0, 1]),
        ("extra=0", &[0, 2]),
        ("border=1", &[0, 1, 3]),
        ("dice=sum", &[4, 6, 7, 8]),
        ("dice=product&extra=0", &[2, 5, 7, 8]),
        ("dice=difference", &[6, 8, 10, 11]),
        ("dice=sum&faces=10", &[4, 6, 9, 11]),
        ("dice=tables&tables=6,7,8", &[5, 6, 11, 12]),
        ("dice=tables&tables=9", &[6, 9, 11, 13]),
    ];
    for (query, expected) in cases {
        let words = words(query, 0);
        let found: Vec<usize> =
            (0..sentences.len()).filter(|&i| words.contains(sentences[i])).collect();
        assert_eq!(found, expected, "{words}");
    }
}

#[test]
fn the_investigation_keeps_its_answers_for_the_last_page() {
    let sums = [
        "2 3 4 5 6 7 3 4 5 6 7 8 4 5",
        "7: it fills 6 of the 36 squares of the table (16.7%)",
        "2 and 12: each fills 1 of the 36 squares (2.8%)",
        "as many. Even: 18 squares. Odd: 18.",
    ];
    let products = [
        "5 10 15 20 25 30 6 12 18 24 30 36",
        "6 and 12: each fills 4 of the 36 squares (11.1%)",
        "1, 9, 16, 25 and 36: each fills 1 of",
        "Yes. Even: 27 squares. Odd: 9.",
    ];
    let differences = [
        "0 1 2 3 4 5 1 0 1 2 3 4",
        "1: it fills 10 of the 36 squares",
        "5: it fills 2 of the 36 squares",
        "as many. Even: 18 squares. Odd: 18.",
    ];
    let tens = [
        "10 11 12 13 14 15 16 17 18 19 11 12",
        "11: it fills 10 of the 100 squares of the table (10.0%)",
        "2 and 20: each fills 1 of the 100 squares",
        "Even: 50 squares. Odd: 50.",
    ];
    let tables = "tables&tables=7";
    for (dice, answers) in [
        ("sum", sums),
        ("product", products),
        ("difference", differences),
        ("sum&faces=10&spinners=0", tens),
        (tables, products),
    ] {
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

#[test]
fn each_side_has_a_name_line_and_a_score_box_of_its_own() {
    for (query, names, boxes) in [
        ("", "Name Name Date", "Score Circles Triangles Pipopipette"),
        ("players=3", "Name Name Name Date", "Score Circles Triangles Crosses Pipopipette"),
        ("players=4", "Name Name Name Name Date", "Score Circles Triangles Crosses Diamonds"),
        ("teams=1", "Team 1 Team 2 Team 1 Team 2 Date", "Score Team 1 Team 2 Pipopipette"),
    ] {
        let words = words(query, 0);
        assert!(words.contains(&format!("Boxes {names}")) && words.contains(boxes), "{words}");
        assert_eq!(words.contains("The team with more boxes wins"), query == "teams=1");
    }
}
