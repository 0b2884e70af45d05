//! The stand's poster, a page of cards to take home, and a page for whoever minds the stand. Their
//! look is in `style/organiser.css`.

use drawing::{
    Picture,
    svg::{element, escape},
};
use learn::trick::{Endgame, Round};
use links::{Link, Page};
use locales::{Language, message};
use saves::Stand;

use super::{challenge, organiser_panel::CODE};
use crate::{
    browser::site,
    ui::{qr_code, rule_pictures},
};

/// The three pages, as markup.
pub fn sheets(stand: &Stand) -> String {
    let cards: String = Endgame::all_of(Round::Chain).map(|endgame| card(stand, endgame)).collect();
    part("div", "poster", &poster(stand))
        + &part("div", "take-home-cards", &cards)
        + &part("div", "volunteer", &volunteers_page(stand.lang))
}

fn poster(stand: &Stand) -> String {
    let Stand { lang, setup, .. } = *stand;
    let step = |(picture, caption): (Picture, &str)| {
        part("li", "", &(picture.diagram(caption) + &escape(caption)))
    };
    let steps: String = rule_pictures(lang, setup.rules.extra_turn).map(step).collect();
    [
        words("p", "host", &stand.organiser_shown()),
        words("h1", "", lang.game_name()),
        words("p", "challenge", challenge(lang, setup)),
        part("ol", "explanation", &steps),
        code(lang, &Link::new(Page::Play, setup.shared().query())),
        words("p", "challenge", lang.poster_scan()),
        words("p", "address", &address(lang, &Page::Play.into())),
    ]
    .concat()
}

/// Each card has a puzzle of its own, and a code that leads to the answer.
fn card(stand: &Stand, endgame: Endgame) -> String {
    let lang = stand.lang;
    let parts = [
        words("h2", "", lang.game_name()),
        Picture { cues: Vec::new(), ..endgame.picture(lang) }.diagram(lang.card_question()),
        part("p", "", &(words("b", "", lang.card_question()) + " " + &escape(lang.card_scan()))),
        code(lang, &endgame.answer_link()),
        words("p", "rules", lang.card_rules()),
        words("p", "address", &address(lang, &Page::Play.into())),
    ];
    part("div", "", &parts.concat())
}

fn volunteers_page(lang: Language) -> String {
    let list = |tag, items: &[&str]| {
        part(tag, "", &String::from_iter(items.iter().map(|it| words("li", "", it))))
    };
    let answers = |round: Round| {
        let name =
            message!(lang.challenge_round(number = round.number(), total = Round::ALL.len()));
        let pictures: String =
            Endgame::all_of(round).map(|it| it.answer_picture(lang).diagram(&name)).collect();
        part("p", "", &(words("b", "", &name) + ". " + &escape(round.answer(lang))))
            + &part("div", "answers", &pictures)
    };
    let reset = lang.volunteer_reset_now(lang.stand_next_visitor());
    let change =
        message!(lang.volunteer_reset_change(button = lang.stand_organiser(), code = CODE));
    [
        words("h1", "", lang.volunteer_title()),
        words("h2", "", lang.volunteer_say()),
        list(
            "ol",
            &[
                lang.volunteer_say_invite(),
                lang.volunteer_say_rules(),
                lang.volunteer_say_wait(),
                lang.volunteer_say_trick(),
                lang.volunteer_say_maths(),
            ],
        ),
        words("h2", "", lang.volunteer_answers()),
        words("p", "", lang.volunteer_answers_about()),
        Round::ALL.map(answers).concat(),
        words("h2", "", lang.volunteer_reset()),
        list("ul", &[&reset, &change]),
    ]
    .concat()
}

/// Without a public address, the one at which the pages are printed must do.
fn address(lang: Language, link: &Link) -> String {
    site::public_url().unwrap_or_else(site::root) + &link.path(lang)
}

fn code(lang: Language, link: &Link) -> String {
    qr_code(lang, &address(lang, link)).unwrap_or_default()
}

fn part(tag: &str, class: &str, markup: &str) -> String {
    element(tag, &[("class", class.to_owned())], markup)
}

fn words(tag: &str, class: &str, text: &str) -> String {
    part(tag, class, &escape(text))
}
