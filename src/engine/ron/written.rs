//! RON as people write and save it. nanoserde would misread some of it without a word, so it is looked over first.

use super::{Fault, excerpt};
use nanoserde::DeRon;
use std::collections::BTreeSet;

const MOST_NESTING: usize = 32;
const ESCAPES: &str = "\"\\nrt'/";

/// What people bring from other formats.
const WRONG_MARKS: [(&str, &str); 5] = [
    ("'", "a text needs straight double quotes, not single ones"),
    ("=", "write a colon in place of ="),
    (";", "write a comma in place of ;"),
    ("#", "a comment starts with //, not #, and a row needs its quotes"),
    ("{", "write ( and ) in place of { and }"),
];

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

/// The name of each field. Words in texts and comments are no fields.
pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    with_fields(text).filter(|(_, is_field)| *is_field).map(|(token, _)| token.source)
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
    let mut before: Option<Piece> = None;
    for (token, is_field) in with_fields(text) {
        if let Some((_, advice)) = WRONG_MARKS.iter().find(|(mark, _)| *mark == token.source) {
            return Err(Fault::at(token.line, *advice));
        }
        if token.kind == Kind::Text {
            check_escapes(token)?;
        }
        let ends_value = |piece: &Piece| piece.kind != Kind::Mark || [")", "]"].contains(&piece.source);
        let starts_item = is_field || token.kind == Kind::Text || token.source == "(";
        if let Some(value) =
            before.replace(token).filter(|value| ends_value(value) && value.line < token.line && starts_item)
        {
            return Err(Fault::at(value.line, "a comma is missing at the end of this line"));
        }
    }
    Ok(())
}

fn never_closed(bracket: Piece) -> Fault {
    let closing = if bracket.source == "(" { ")" } else { "]" };
    Fault::at(bracket.line, format!("the {} on this line is never closed with {closing}", bracket.source))
}

/// Brackets must pair up, and the fields within each must differ.
fn check_brackets(text: &str) -> Result<(), Fault> {
    let mut open: Vec<(Piece, BTreeSet<&str>)> = Vec::new();
    // The bracket of an earlier line that the very last token closes. If one is left open, this has taken its end.
    let mut closed_last = None;
    for (token, is_field) in with_fields(text) {
        let fault = |cause: String| Err(Fault::at(token.line, cause));
        let depth = open.len();
        closed_last = None;
        match (token.source, open.last_mut()) {
            ("(" | "[", _) if depth == MOST_NESTING => {
                return fault(format!("brackets nest more than {MOST_NESTING} deep"));
            }
            ("(" | "[", _) => open.push((token, BTreeSet::new())),
            (")" | "]", Some((bracket, _))) if (bracket.source == "(") != (token.source == ")") => {
                return Err(never_closed(*bracket));
            }
            (")" | "]", _) => {
                closed_last = open.pop().map(|(bracket, _)| bracket).filter(|bracket| bracket.line < token.line)
            }
            (name, Some((bracket, _))) if is_field && bracket.source == "[" => {
                let cause = format!("the field {} stands in a list", excerpt(name));
                let is_earlier = bracket.line < token.line;
                return if is_earlier {
                    Err(never_closed(*bracket))
                } else {
                    fault(cause + "; fields go between ( and )")
                };
            }
            (name, Some((_, fields))) if is_field => {
                let is_new = fields.insert(name);
                if !is_new {
                    return fault(format!("the field {} is given twice; keep one", excerpt(name)));
                }
            }
            _ => {}
        }
    }
    let unclosed = open.pop().map(|(bracket, _)| closed_last.filter(|last| last.source == "(").unwrap_or(bracket));
    unclosed.map_or(Ok(()), |bracket| Err(never_closed(bracket)))
}

/// A missing quote turns the rest of the file inside out, so that is the cause of any fault after it.
pub fn missing_quote(text: &str) -> Option<Fault> {
    let (line, _) = texts(text).find(|(_, source)| line_breaks(source) > 0)?;
    Some(Fault::at(line, "a text on this line lacks one of its two quotes"))
}

pub fn read_written<T: DeRon>(text: &str) -> Result<T, Fault> {
    check_encoding(text)?;
    let read = check_tokens(text)
        .and_then(|()| check_brackets(text).map_err(|fault| missing_quote(text).unwrap_or(fault)))
        .and_then(|()| super::read(&without_comments(text)));
    read.map_err(|fault| missing_quote(text).filter(|quote| quote.line <= fault.line).unwrap_or(fault))
}
