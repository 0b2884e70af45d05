use saves::Storage;

use crate::browser::Browser;

const KEY: &str = "pipopipette.tricks-seen";

#[test]
fn only_a_newcomer_who_has_not_met_the_trick_is_offered_the_challenge() {
    let browser = Browser::new(1);
    let offers = |address| browser.open(address).tab.offers_challenge();
    assert!(offers("en/") && offers("en/?level=easy"));
    assert!(!offers("en/?step=5") && !offers("en/?mode=two"));
    browser.open("en/").tab.note_challenge_won();
    assert_eq!(browser.local.get(KEY).unwrap(), "v=1&seen=1");
    assert!(!offers("en/") && offers("en/?kiosk=1"));

    let browser = Browser::new(2);
    browser.open("en/?level=hard&size=2x2").play_out();
    assert!(!browser.open("en/").tab.offers_challenge());
}

#[test]
fn the_stored_count_is_read_and_a_later_version_is_left_alone() {
    let cases = [
        (include_str!("fixtures/tricks-seen-v1.txt"), 2, "v=1&seen=2"),
        ("v=1&seen=200", 3, "v=1&seen=200"),
        ("rubbish", 1, "v=1&seen=1"),
        ("v=2&seen=0", 1, "v=2&seen=0"),
    ];
    for (before, seen, after) in cases {
        let browser = Browser::new(1);
        assert!(browser.local.set(KEY, before).is_ok());
        let mut page = browser.open("en/");
        page.tab.note_challenge_won();
        assert_eq!(
            (page.tab.game().tricks_seen(), browser.local.get(KEY).unwrap().as_str()),
            (seen, after)
        );
    }
}

#[test]
fn a_stand_stores_nothing_and_forgets_with_each_visitor() {
    let browser = Browser::new(1);
    let mut page = browser.open("en/?kiosk=1");
    page.tab.note_challenge_won();
    assert_eq!((page.tab.game().tricks_seen(), browser.local.get(KEY)), (1, None));
    page.run(saves::Tab::next_visitor);
    assert_eq!(page.tab.game().tricks_seen(), 0);
}
