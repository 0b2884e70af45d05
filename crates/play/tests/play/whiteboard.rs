//! The game on a whiteboard, `big=1`.

use engine::Size;
use locales::Language::English;
use play::{Controller, Effect, Event, Setup, words::Arithmetic};

fn shown(query: &str) -> Controller {
    let mut game = Controller::new(Setup::read(query).0, &mut || 7);
    game.handle(Event::Show(Some(English)), &mut || 7);
    game
}

#[test]
fn a_result_is_hidden_until_it_is_revealed_and_the_next_one_is_hidden_again() {
    let mut game = shown("mode=two&size=2x2&dice=sum&big=1");
    assert_eq!(game.handle(Event::Reveal, &mut || 7), []);
    for line in Size::new(2, 2).unwrap().lines().take(2) {
        // The same byte gave every box its number, so each line is allowed.
        game.handle(Event::Roll, &mut || 7);
        assert_eq!((game.arithmetic(), game.picture(English).lit.len()), (Arithmetic::Hidden, 0));
        let said = game.handle(Event::Reveal, &mut || 7);
        assert!(said.iter().any(|it| matches!(it, Effect::Say(text) if text.contains("2 plus 2") && text.contains('4'))), "{said:?}");
        assert_eq!((game.arithmetic(), game.picture(English).lit.len()), (Arithmetic::Shown, 4));
        game.handle(Event::Draw(line), &mut || 7);
    }
}

#[test]
fn the_chains_are_outlined_without_advice_on_their_number() {
    let [ordinary, big] =
        ["", "&big=1"].map(|key| shown(&format!("size=4x4&border=1&chains=1{key}")));
    assert_ne!(ordinary.note(English), English.begin_by_drawing());
    assert_eq!(big.note(English), English.begin_by_drawing());
    assert_eq!(big.picture(English).chains.len(), 4);
}

#[test]
fn the_view_stays_out_of_stands_games_by_link_and_links_that_are_taken_home() {
    let setup = |query| Setup::read(query).0;
    let links = ["big=1", "mode=two&big=1", "kiosk=1&big=1", "mode=away&big=1", ""];
    assert_eq!(links.map(|it| setup(it).is_big()), [true, true, false, false, false]);
    assert_eq!([setup("big=1").query(), setup("big=1").shared().query()], ["big=1", ""]);
}
