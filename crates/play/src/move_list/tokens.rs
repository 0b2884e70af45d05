//! Cuts a list into moves, numbers and words, and leaves out its comments and punctuation.

use engine::{Line, NotationError};

use super::{sentences::Sentences, word};

/// The most characters of a sentence of the site's list, and of a move or a word. Looking no
/// further ahead keeps a very long row quick to read.
const LONGEST_SENTENCE: usize = 400;
pub const LONGEST_WORD: usize = 60;
const BRACKETS: [char; 6] = ['(', '[', '{', ')', ']', '}'];

pub enum Token {
    /// A move, with the text that it was read from.
    Move(Move, String),
    /// `is_marked` tells that a full stop or a bracket follows, as in `3.` or `3)`.
    Number {
        value: usize,
        is_marked: bool,
    },
    Word(String),
    Size([u8; 2]),
    RowEnd,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Line(Line),
    /// A letter and a number on their own, with the line that they name on Little Golem, if any.
    Middle(Option<Line>),
    Resign,
    /// A mistyped move. Skipping it like a word would give another game.
    Garbled(NotationError),
    /// Moves that may or may not have been played, such as those alone in brackets.
    Doubtful,
    /// A bracket that is never closed, so that the end of its comment is unknown.
    Unclosed,
}

pub fn read(list: &str) -> Vec<Token> {
    // The cells of tables and spreadsheets are set apart like words.
    let list = list.replace("| #", "|").replace(['|', ';', '"'], "\t");
    let list = list.replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let sentences = Sentences::new();
    let tokens = scan(&list, &sentences);
    let moves = || tokens.iter().filter_map(Token::as_move);
    // Where all the moves are in brackets, as in `[A1-B1, B1-C1]`, the brackets are no comments.
    if moves().next().is_some() && moves().all(|it| it == Move::Doubtful) {
        return scan(&list.replace(BRACKETS, " "), &sentences);
    }
    tokens
}

impl Token {
    pub fn as_move(&self) -> Option<Move> {
        if let Self::Move(what, _) = *self { Some(what) } else { None }
    }
}

fn scan(text: &str, sentences: &Sentences) -> Vec<Token> {
    let (mut tokens, mut at, mut may_be_sentence) = (Vec::new(), 0, true);
    while let Some(sign) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        at += if sign.is_whitespace() {
            tokens.extend((sign == '\n').then_some(Token::RowEnd));
            may_be_sentence |= sign == '\n';
            sign.len_utf8()
        } else if let Some((value, length)) = marked_number(rest) {
            tokens.push(Token::Number { value, is_marked: true });
            may_be_sentence = true;
            length
        } else if may_be_sentence
            && let Some((name, line, length)) = sentences.read(row(rest, LONGEST_SENTENCE))
        {
            tokens.push(Token::Word(name.into()));
            tokens.push(Token::Move(Move::Line(line), crate::words::line(line)));
            length
        } else {
            may_be_sentence = false;
            if sign.is_alphanumeric() {
                word::read(before, rest, &mut tokens)
            } else {
                comment(before, rest, sentences, &mut tokens).unwrap_or(sign.len_utf8())
            }
        };
    }
    tokens
}

/// The start of the text, up to the end of its row or `most` characters.
pub fn row(text: &str, most: usize) -> &str {
    let mut signs = text.char_indices().enumerate();
    let end = signs.find(|&(count, (_, sign))| sign == '\n' || count == most);
    end.map_or(text, |(_, (end, _))| &text[..end])
}

pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Zero and years number no move.
pub fn move_number(digits: &str) -> Option<usize> {
    digits.parse().ok().filter(|number| (1..1000).contains(number))
}

/// The value and the length of `3.`, `3)` or `(3)`, but not of the start of a date like `3.12.`.
fn marked_number(text: &str) -> Option<(usize, usize)> {
    let (digits, rest) = split_digits(text.strip_prefix(['(', '[']).unwrap_or(text));
    let is_bracketed = !text.starts_with(digits);
    let rest = rest.strip_prefix(if is_bracketed { [')', ']'] } else { [')', '.'] })?;
    split_digits(rest).0.is_empty().then_some((move_number(digits)?, text.len() - rest.len()))
}

/// Reads the comment that starts the text, if one does, and returns its length.
fn comment(before: &str, text: &str, forms: &Sentences, tokens: &mut Vec<Token>) -> Option<usize> {
    let is_frown = before.ends_with(':') || before.ends_with(":-");
    let is_bracketed = text.starts_with(&BRACKETS[..3]) && !is_frown;
    // Neither the number `#3` nor the name `C#` starts a comment.
    let is_hash = text.strip_prefix('#').is_some_and(|it| split_digits(it).0.is_empty())
        && !before.ends_with(char::is_alphabetic);
    let length = if is_bracketed {
        let mut depth = 0;
        let end = text.match_indices(BRACKETS).find(|&(_, bracket)| {
            depth += if bracket.starts_with(&BRACKETS[..3]) { 1 } else { -1 };
            depth == 0
        });
        let Some((end, _)) = end else {
            tokens.push(Token::Move(Move::Unclosed, row(text, LONGEST_SENTENCE).into()));
            return Some(text.len());
        };
        end + 1
    } else if is_hash || text.starts_with("//") {
        text.find('\n').unwrap_or(text.len())
    } else {
        // Markdown strikes text out between two pairs of tildes.
        row(text, LONGEST_SENTENCE).strip_prefix("~~")?.find("~~")? + 4
    };
    let inner = scan(&text[..length].replace(BRACKETS, " ").replace(['#', '/', '~'], " "), forms);
    let is_line = |it: &Token| matches!(it.as_move(), Some(Move::Line(_) | Move::Middle(Some(_))));
    let is_numbered = |pair: &[Token]| matches!(pair[0], Token::Number { .. }) && is_line(&pair[1]);
    // A comment that runs to the end of its row may have swallowed the next column's move.
    let hides_move = !is_bracketed && inner.windows(2).any(is_numbered);
    let has_words = inner.iter().any(|token| matches!(token, Token::Word(_)));
    if hides_move || !has_words && inner.iter().any(is_line) {
        tokens.push(Token::Move(Move::Doubtful, row(&text[..length], LONGEST_WORD).into()));
    }
    tokens.extend(inner.into_iter().filter(|token| matches!(token, Token::Size(_))));
    Some(length)
}
