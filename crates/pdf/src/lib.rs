//! Writes a [`Job`] as a PDF, from the same shapes as its preview: at true size, with vector lines
//! and text that can be searched.
//!
//! ```
//! use locales::Language;
//! use sheets::{Job, Seed};
//!
//! let fonts = pdf::FONTS.map(|name| std::fs::read(format!("../../public/{name}")).unwrap());
//! let (job, _) = Job::from_query("size=4x4&title=Łódź+☃", Seed::new(7));
//! let file = pdf::write(&job, Language::Polish, &fonts).unwrap();
//! assert_eq!((file.name.as_str(), file.lacking), ("łódź-4x4.pdf", vec!['☃']));
//! ```

mod font;
mod name;
mod page;
mod path;

use font::Font;
use locales::Language;
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};
use sheets::{Job, Kind};

/// The regular and the bold font, among the site's assets. They have Arial's widths.
pub const FONTS: [&str; 2] = ["fonts/Arimo-Regular.ttf", "fonts/Arimo-Bold.ttf"];

/// The names by which the PDF's pages refer to the two fonts.
const FONT_NAMES: [Name; 2] = [Name(b"R"), Name(b"B")];

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// The characters that the fonts lack, each once. The file has question marks for them.
    pub lacking: Vec<char>,
}

/// The job's file, for a visitor whose page is in `lang`. It is `None` if the files of [`FONTS`]
/// are no fonts.
pub fn write(job: &Job, lang: Language, fonts: &[Vec<u8>; 2]) -> Option<File> {
    let mut fonts = [Font::new(&fonts[0], false)?, Font::new(&fonts[1], true)?];
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let [catalogue, tree, info, regular, bold] = std::array::from_fn(|_| ids.bump());
    let mut pages = Vec::new();
    for sheet in job.sheets(lang) {
        let (id, content) = (ids.bump(), ids.bump());
        let paper = job.paper.size(sheet.orientation());
        let [width, height] = paper.map(|side| side as f32 * page::POINTS);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
        page.resources().fonts().pairs(FONT_NAMES.into_iter().zip([regular, bold]));
        page.finish();
        let drawing = deflate(&page::content(&sheet, paper, &mut fonts));
        pdf.stream(content, &drawing).filter(Filter::FlateDecode);
        pages.push(id);
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    for (font, id) in fonts.iter().zip([regular, bold]) {
        font.embed(&mut pdf, id, &mut ids);
    }
    let title = name::title(job, lang);
    pdf.document_info(info).title(TextStr(&title)).creator(TextStr("Pipopipette"));
    let mut catalogue = pdf.catalog(catalogue);
    catalogue.pages(tree).lang(TextStr(job.language.unwrap_or(lang).code()));
    // Viewers would otherwise shrink the page to the printer's margins, which a sheet has already.
    let mut preferences = catalogue.viewer_preferences();
    preferences.display_doc_title(true).pair(Name(b"PrintScaling"), Name(b"None"));
    if job.kind == Kind::Lesson {
        preferences.pair(Name(b"Duplex"), Name(b"DuplexFlipLongEdge"));
    }
    preferences.finish();
    catalogue.finish();
    let lacking = font::lacking(&fonts);
    Some(File { name: name::file_name(&title, job), bytes: pdf.finish(), lacking })
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}
