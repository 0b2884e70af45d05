//! What needs no reader of PDFs. `tests/print/pdf.spec.js` reads the files with Poppler.

use analysis::Puzzle;
use locales::Language;
use sheets::{Job, Seed};

fn write(query: &str, lang: Language) -> pdf::File {
    let fonts = pdf::FONTS.map(|name| std::fs::read(format!("../../public/{name}")).unwrap());
    let puzzle_bank = Puzzle::read_all(include_str!("../../../public/puzzles.tsv")).into();
    pdf::write(&Job { puzzle_bank, ..Job::from_query(query, Seed::new(1)).0 }, lang, &fonts)
        .unwrap()
}

#[test]
fn every_kind_of_sheet_can_be_drawn_in_every_language() {
    for query in [
        "players=4&border=1&coordinates=1&dice=tables&title=ĄĆĘŁŃÓŚŹŻąćęłńóśźż ÀÈÉÌÒÙàèéìòù «’„”»",
        "sheet=dice&dice=difference",
        "sheet=puzzles&grade=0,1,2,3,4&grids=6&pages=25",
        "sheet=tournament&pupils=5&rounds=5",
    ] {
        assert!(
            Language::ALL.into_iter().all(|lang| write(query, lang).lacking.is_empty()),
            "{query}"
        );
    }
}

#[test]
fn the_name_tells_what_is_inside_and_is_safe() {
    for (query, name) in [
        ("size=3x4&dice=product", "dots-and-boxes-multiplying-up-to-6x6-3x4.pdf"),
        ("sheet=lesson&lesson=2&title=Ours", "dots-and-boxes-lesson-2-dice-and-arithmetic.pdf"),
        ("sheet=tournament&title=../3B: <a>\\b", "3b-a-b.pdf"),
        ("sheet=dice&title=***", "pipopipette.pdf"),
    ] {
        assert_eq!(write(query, Language::English).name, name);
    }
    assert!(write(&format!("title={}", "𠀀".repeat(60)), Language::English).name.len() < 255);
}

#[test]
fn characters_without_a_glyph_are_named_once_and_damaged_fonts_are_refused() {
    assert_eq!(write("sheet=dice&title=3B 😀 של 😀", Language::English).lacking, ['ל', 'ש', '😀']);
    let job = Job::new(Seed::new(1));
    assert!(pdf::write(&job, Language::English, &[b"<html>".into(), Vec::new()]).is_none());
}
