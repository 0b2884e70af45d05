//! How much room text takes. SVG does not wrap it, and the grids need to know what is left.

/// Runs of consecutive characters: the code of the first, and each one's width in thousandths of
/// the text's size. `build.rs` reads `REGULAR` and `BOLD` from the fonts.
type Font = &'static [(usize, &'static [u16])];
include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

/// Emoji and other scripts are drawn in whichever font has them, so they are given ample room.
const UNKNOWN_WIDTH: u16 = 1500;

/// The width of the text at this size in Arimo, which has Arial's widths, rounded up.
pub fn width(text: &str, size: i32) -> i32 {
    width_in(REGULAR, text, size)
}

/// The same for bold text.
pub fn bold_width(text: &str, size: i32) -> i32 {
    width_in(BOLD, text, size)
}

fn width_in(font: Font, text: &str, size: i32) -> i32 {
    let thousandths = |sign: char| {
        let mut runs = font.iter();
        let width =
            runs.find_map(|(first, widths)| widths.get((sign as usize).checked_sub(*first)?));
        i32::from(*width.unwrap_or(&UNKNOWN_WIDTH))
    };
    text.chars().map(thousandths).sum::<i32>() * size / 1000 + 1
}

/// The text broken at spaces into lines that fit `room`.
pub fn wrap(text: &str, size: i32, room: i32) -> Vec<String> {
    wrap_in(REGULAR, text, size, room)
}

/// The same for bold text.
pub fn bold_wrap(text: &str, size: i32, room: i32) -> Vec<String> {
    wrap_in(BOLD, text, size, room)
}

fn wrap_in(font: Font, text: &str, size: i32, room: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut words = text.split(' ').filter(|word| !word.is_empty());
    while let Some(mut word) = words.next().map(str::to_owned) {
        // A word of one letter stays with the next one, as Polish print requires.
        if word.len() == 1 && word.starts_with(char::is_alphabetic) {
            word.extend(words.next().map(|next| format!(" {next}")));
        }
        match lines.last_mut() {
            Some(line) if width_in(font, &format!("{line} {word}"), size) <= room => {
                line.push(' ');
                line.push_str(&word);
            }
            _ => lines.push(word),
        }
    }
    lines
}

/// The height of a line of text of this size.
pub fn leading(size: i32) -> i32 {
    size * 13 / 10
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widths_are_arials() {
        // In Arial's 2,048 units, W has 1,933 in both weights, and i has 455, or 569 in bold.
        assert_eq!([width("Wi", 1000), bold_width("Wi", 1000)], [944 + 223 + 1, 944 + 278 + 1]);
        assert_eq!(width("Ł", 1000), width("L", 1000));
        assert_eq!(width("☃", 1000), 1501);
    }

    #[test]
    fn lines_are_filled_and_no_word_is_lost() {
        let room = width("one two", 40);
        assert_eq!(wrap("one two one two one", 40, room), ["one two", "one two", "one"]);
        assert_eq!(wrap("one two", 40, room - 1), ["one", "two"]);
        assert_eq!(wrap("unbreakable", 40, 1), ["unbreakable"]);
        assert_eq!(wrap("one w two", 40, room), ["one", "w two"]);
    }
}
