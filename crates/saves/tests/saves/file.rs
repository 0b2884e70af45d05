use play::Event;
use saves::{MOST_FILE_BYTES, Storage};

use crate::browser::{Browser, EN};

const V1: &str = include_str!("fixtures/backup-v1.txt");
const V2: &str = include_str!("fixtures/backup-v2.txt");

#[test]
fn both_versions_load_whole_with_any_line_ends_and_version_2_is_written() {
    for end in ["\n", "\r\n", "\r"] {
        let mut page = Browser::new(1).open("en/");
        for (file, added) in [(V1, 2), (V2, 2), (V2, 0)] {
            let file = format!("\u{feff}{}", file.replace('\n', end));
            assert_eq!(page.tab.load_file(EN, &file), EN.backup_loaded(added));
        }
        assert_eq!((page.results(), page.tab.games().len()), (1, 2));
        assert_eq!(page.tab.progress(), [("puzzle.3".to_owned(), "1".to_owned())]);
        assert_eq!(page.tab.file(), V2);
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_reason_and_changes_nothing() {
    for (file, refusal) in [
        (String::new(), EN.backup_not_ours().into()),
        ("%PDF-1.7".to_owned(), EN.backup_not_ours().into()),
        (V1.replace("version 1", "version 3"), EN.backup_newer().into()),
        (V1.replace("[9,16]", "[9,17]"), EN.backup_damaged(2)),
        (V1.replace("pipopipette.learn", "another.site"), EN.backup_damaged(3)),
        (V1.to_owned() + &" ".repeat(MOST_FILE_BYTES), EN.backup_too_large().into()),
    ] {
        let mut page = Browser::new(1).open("en/");
        assert_eq!((page.tab.load_file(EN, &file), page.results()), (refusal, 0));
    }
}

#[test]
fn a_load_that_does_not_fit_says_how_much_did() {
    let browser = Browser::new(1);
    let mut page = browser.open("en/");
    browser.local.fill(30);
    assert!(page.tab.load_file(EN, V1).ends_with("added: 1 of 2."));
}

#[test]
fn an_old_file_neither_takes_lines_back_nor_revives_a_game_that_has_counted() {
    let browser = Browser::new(1);
    let mut page = browser.open("en/?size=2x2");
    page.draw("A1B1");
    let file = page.tab.file();
    (0..2).for_each(|_| page.reply());
    assert_eq!(page.tab.load_file(EN, &file), EN.backup_loaded(0));
    page.play_out();
    let keys = browser.local.keys();
    keys.iter().filter(|key| key.contains(".games.")).for_each(|key| browser.local.remove(key));
    assert_eq!(page.tab.load_file(EN, &file), EN.backup_loaded(0));
}

#[test]
fn the_file_is_offered_once_after_the_first_result() {
    let mut page = Browser::new(1).open("en/?size=2x2");
    for prompt in [Some(EN.file_offer()), None] {
        page.draw("A1B1");
        assert_eq!(page.tab.file_prompt(EN), None);
        page.play_out();
        assert_eq!(page.tab.file_prompt(EN), prompt);
        page.send(Event::NewGame);
    }
}
