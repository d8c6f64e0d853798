//! RON as people write and save it. nanoserde would misread some of it without a word, so it is looked over first.

use super::{Fault, excerpt};
use nanoserde::DeRon;
use std::collections::BTreeSet;

const MOST_NESTING: usize = 32;
const ESCAPES: &str = "\"\\nrt'/";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Comment,
    /// With its quotes.
    Text,
    Word,
    Space,
    Mark,
}

#[derive(Clone, Copy)]
struct Piece<'a> {
    kind: Kind,
    source: &'a str,
    line: usize,
}

fn length_of_text(rest: &str) -> usize {
    let mut is_escaped = true;
    let closing = rest.char_indices().find(|(_, letter)| {
        let closes = *letter == '"' && !is_escaped;
        is_escaped = *letter == '\\' && !is_escaped;
        closes
    });
    closing.map_or(rest.len(), |(place, _)| place + 1)
}

fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let mut line = 1;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let (kind, length) = match first {
            '/' if rest.starts_with("//") => (Kind::Comment, rest.find(['\n', '\r'])),
            '/' if rest.starts_with("/*") => (Kind::Comment, rest[1..].find("*/").map(|place| place + 3)),
            '"' => (Kind::Text, Some(length_of_text(rest))),
            '\u{feff}' | '\u{200b}' => (Kind::Space, Some(first.len_utf8())),
            _ if first.is_whitespace() => (Kind::Space, rest.find(|letter: char| !letter.is_whitespace())),
            _ if is_in_word(first) => (Kind::Word, rest.find(|letter| !is_in_word(letter))),
            _ => (Kind::Mark, Some(first.len_utf8())),
        };
        let source;
        (source, rest) = rest.split_at(length.unwrap_or(rest.len()));
        let piece = Piece { kind, source, line };
        line += line_breaks(source);
        Some(piece)
    })
}

/// Whether lines end in LF, CRLF or CR.
fn line_breaks(source: &str) -> usize {
    source.matches(['\n', '\r']).count() - source.matches("\r\n").count()
}

/// The same file with no comments and only plain white space. Every line keeps its number.
pub fn without_comments(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for Piece { kind, source, .. } in pieces(text) {
        match kind {
            Kind::Space if source.chars().all(|letter| " \t\n".contains(letter)) => plain.push_str(source),
            Kind::Space | Kind::Comment if line_breaks(source) > 0 => plain.push_str(&"\n".repeat(line_breaks(source))),
            Kind::Space | Kind::Comment => plain.push(' '),
            _ => plain.push_str(source),
        }
    }
    plain
}

/// Each quoted text, after its line.
pub fn texts(text: &str) -> impl Iterator<Item = (usize, &str)> {
    pieces(text).filter(|piece| piece.kind == Kind::Text).map(|piece| (piece.line, piece.source))
}

/// The pieces that mean something, each with whether it names a field.
fn with_fields(text: &str) -> impl Iterator<Item = (Piece<'_>, bool)> {
    let mut tokens = pieces(text).filter(|piece| !matches!(piece.kind, Kind::Space | Kind::Comment)).peekable();
    std::iter::from_fn(move || {
        let token = tokens.next()?;
        Some((token, token.kind == Kind::Word && tokens.peek().is_some_and(|next| next.source == ":")))
    })
}

/// Whether a field has this name, in any case. Words in texts and comments are no fields.
pub fn has_field(text: &str, name: &str) -> bool {
    with_fields(text).any(|(token, is_field)| is_field && token.source.eq_ignore_ascii_case(name))
}

/// Why a file's bytes could not be taken for text, if they could not.
pub fn check_encoding(text: &str) -> Result<(), Fault> {
    // Every other byte of UTF-16 is zero.
    if text.contains('\0') {
        return Err(Fault::at(1, "this is not UTF-8 text, but perhaps UTF-16; save it as UTF-8"));
    }
    let garbled =
        pieces(text).find(|piece| piece.kind != Kind::Comment && piece.source.contains(char::REPLACEMENT_CHARACTER));
    garbled.map_or(Ok(()), |piece| {
        Err(Fault::at(piece.line, "a letter here is not UTF-8, but perhaps Windows-1252; save the file as UTF-8"))
    })
}

fn check_escapes(text: Piece) -> Result<(), Fault> {
    let mut letters = text.source.chars();
    while letters.any(|letter| letter == '\\') {
        if let Some(letter) = letters.next().filter(|letter| !ESCAPES.contains(*letter)) {
            return Err(Fault::at(
                text.line,
                format!("\\{letter} means nothing in a text; for a backslash, write \\\\"),
            ));
        }
    }
    Ok(())
}

fn check_tokens(text: &str) -> Result<(), Fault> {
    if let Some(comment) = pieces(text).find(|piece| piece.source.starts_with("/*") && !piece.source.ends_with("*/")) {
        return Err(Fault::at(comment.line, "this comment is never closed with */"));
    }
    let mut open_brackets: Vec<BTreeSet<&str>> = Vec::new();
    for (token, is_field) in with_fields(text) {
        let fault = |cause: String| Err(Fault::at(token.line, cause));
        match token.source {
            "(" | "[" if open_brackets.len() == MOST_NESTING => {
                return fault(format!("brackets nest more than {MOST_NESTING} deep"));
            }
            "(" | "[" => open_brackets.push(BTreeSet::new()),
            ")" | "]" => _ = open_brackets.pop(),
            "'" => return fault("a text needs straight double quotes, not single ones".into()),
            name if is_field && open_brackets.last_mut().is_some_and(|fields| !fields.insert(name)) => {
                return fault(format!("the field {} is given twice; keep one", excerpt(name)));
            }
            _ if token.kind == Kind::Text => check_escapes(token)?,
            _ => {}
        }
    }
    Ok(())
}

/// A missing quote turns the rest of the file inside out, so that is the cause of any fault after it.
pub fn missing_quote(text: &str) -> Option<Fault> {
    let (line, _) = texts(text).find(|(_, source)| line_breaks(source) > 0)?;
    Some(Fault::at(line, "a text on this line has no closing quote"))
}

pub fn read_written<T: DeRon>(text: &str) -> Result<T, Fault> {
    check_encoding(text)?;
    let read = check_tokens(text).and_then(|()| super::read(&without_comments(text)));
    read.map_err(|fault| missing_quote(text).filter(|quote| quote.line <= fault.line).unwrap_or(fault))
}
