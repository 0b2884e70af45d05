//! How much room text takes. SVG does not wrap it, and the grids need to know what is left.

/// At least the width of the text in Arial, or a font with its metrics, at this size.
pub fn width(text: &str, size: i32) -> i32 {
    text.chars().map(thousandths).sum::<i32>() * size / 1000 + 1
}

/// The same for bold text.
pub fn bold_width(text: &str, size: i32) -> i32 {
    width(text, size) * 6 / 5
}

/// The size of plain text that is as wide as bold text of this size.
pub fn bold_size(size: i32) -> i32 {
    size * 6 / 5 + 1
}

fn thousandths(letter: char) -> i32 {
    match letter {
        'i' | 'j' | 'l' | 'ł' | '\'' => 235,
        ' ' | 'f' | 't' | 'I' | 'ì' | '.' | ',' | ':' | ';' | '!' | '/' => 280,
        'r' | '(' | ')' | '-' => 335,
        'c' | 'k' | 's' | 'v' | 'x' | 'y' | 'z' | 'ć' | 'ś' | 'ź' | 'ż' => 500,
        'w' => 725,
        'm' | 'M' => 835,
        'W' | '%' | '@' => 1020,
        '0'..='9' | 'a'..='z' | '?' | 'à' | 'è' | 'é' | 'ò' | 'ó' | 'ù' | 'ą' | 'ę' | 'ń' => {
            560
        }
        '!'..='~' => 780,
        '\u{a0}'..='\u{17f}' => 1000,
        // Other scripts and emoji come from whichever font has them.
        _ => 1300,
    }
}

/// The text broken at spaces into lines that fit `room`.
pub fn wrap(text: &str, size: i32, room: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), size) <= room => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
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
    fn lines_are_filled_and_no_word_is_lost() {
        let room = width("one two", 40);
        assert_eq!(wrap("one two one two one", 40, room), ["one two", "one two", "one"]);
        assert_eq!(wrap("one two", 40, room - 1), ["one", "two"]);
        assert_eq!(wrap("unbreakable", 40, 1), ["unbreakable"]);
    }
}
