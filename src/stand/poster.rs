//! The stand's poster, and a page of cards to take home. Their look is in `style/stand.css`.

use drawing::svg::{element, escape};
use links::{Link, Page};
use locales::Language;
use play::Setup;

use super::{challenge, public_link};
use crate::{
    browser::site,
    ui::{qr_code, rule_pictures},
};

const CARDS: usize = 8;

/// Both pages, as markup.
pub fn sheets(lang: Language, setup: Setup) -> String {
    let here = || site::root() + &Link::new(Page::Play, setup.shared().query()).path(lang);
    let link = public_link(lang, setup).unwrap_or_else(here);
    let part =
        |tag: &str, class: &str, markup: &str| element(tag, &[("class", class.to_owned())], markup);
    let words = |tag: &str, class: &str, text: &str| part(tag, class, &escape(text));
    let code = qr_code(lang, &link).unwrap_or_default();
    let address = words("p", "address", link.split('?').next().unwrap_or_default());
    let step = |(picture, caption): (drawing::Picture, &str)| {
        part("li", "", &(picture.diagram(caption) + &escape(caption)))
    };
    let steps: String = rule_pictures(lang, setup.rules.extra_turn).map(step).collect();
    let poster = [
        words("h1", "", lang.game_name()),
        words("p", "challenge", challenge(lang, setup)),
        part("ol", "explanation", &steps),
        code.clone(),
        words("p", "challenge", lang.poster_scan()),
        address.clone(),
    ];
    let box_rule = if setup.rules.extra_turn { lang.rule_box_again() } else { lang.rule_box() };
    let rules: String =
        [lang.rule_draw(), box_rule, lang.rule_win()].map(|it| words("li", "", it)).concat();
    let card = part(
        "div",
        "",
        &[words("h2", "", lang.game_name()), code, part("ol", "", &rules), address].concat(),
    );
    part("div", "poster", &poster.concat()) + &part("div", "take-home-cards", &card.repeat(CARDS))
}
