//! Reads RON that people wrote, and says where it is wrong.

mod untyped;
mod written;

pub use untyped::{Fields, read_fields};
pub use written::{check_encoding, fields, missing_quote, read_written, texts, without_comments};

use nanoserde::{DeRon, DeRonErr, DeRonErrReason, DeRonState, DeRonTok};
use std::fmt;

/// What is wrong with a file, and on which line.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.cause),
            None => formatter.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Fault {}

/// Enough of what a file says to find it by. A stranger's file can say anything, at any length.
fn excerpt(text: &str) -> String {
    const MOST_LETTERS: usize = 32;
    match text.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A value and the line it was read from.
#[derive(Clone, Debug, Default)]
pub struct Lined<T> {
    pub line: usize,
    pub value: T,
}

/// The reader is one character ahead, and may already have counted the next line.
fn line_of(state: &DeRonState) -> usize {
    state.line + usize::from(state.cur != '\n')
}

impl<T: DeRon> DeRon for Lined<T> {
    fn de_ron(state: &mut DeRonState, input: &mut std::str::Chars) -> Result<Self, DeRonErr> {
        Ok(Self { line: line_of(state), value: T::de_ron(state, input)? })
    }
}

impl<T> Lined<T> {
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::at(self.line, cause)
    }
}

impl<T: Copy + PartialOrd + fmt::Display> Lined<T> {
    pub fn within(&self, what: &str, low: T, high: T) -> Result<T, Fault> {
        let value = self.value;
        if (low..=high).contains(&value) {
            Ok(value)
        } else {
            Err(self.fault(format!("{what} is {}; it must be from {low} to {high}", excerpt(&value.to_string()))))
        }
    }
}

impl Lined<String> {
    /// The text without stray spaces, if its length is in range.
    pub fn short(&self, what: &str, least: usize, most: usize) -> Result<String, Fault> {
        let text = self.value.trim();
        // A Mac may save a letter and each of its accents apart.
        let letters = text.chars().filter(|letter| !('\u{300}'..='\u{36f}').contains(letter)).count();
        Lined { line: self.line, value: letters.max(text.chars().count() / 3) }.within(
            &format!("the length of the {what}"),
            least,
            most,
        )?;
        Ok(text.replace(|letter: char| letter.is_control() || letter.is_whitespace(), " "))
    }

    /// One row of a text grid, whatever its case and spacing.
    pub fn cells<T: Copy, const N: usize>(&self, legend: &[(char, T)]) -> Result<[T; N], Fault> {
        let meaning = |(column, letter): (usize, char)| {
            let known = legend.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter));
            known.map(|(_, cell)| *cell).ok_or_else(|| {
                let choices: String = legend.iter().map(|(known, _)| known).collect();
                // A Cyrillic letter may look just like a Latin one.
                let kind = if letter.is_ascii() { "" } else { ", which is not plain ASCII," };
                self.fault(format!("{letter:?} in column {column}{kind} means nothing in a row; use {choices}"))
            })
        };
        let letters = self.value.chars().filter(|letter| !letter.is_whitespace());
        let cells = (1..).zip(letters).map(meaning).collect::<Result<Vec<_>, _>>()?;
        cells
            .try_into()
            .map_err(|cells: Vec<T>| self.fault(format!("this row has {} cells; it needs {N}", cells.len())))
    }

    /// The place of this name among `names`, whatever its case and spacing.
    pub fn among<'a>(&self, what: &str, names: impl Iterator<Item = &'a str> + Clone) -> Result<usize, Fault> {
        names.clone().position(|name| name.eq_ignore_ascii_case(self.value.trim())).ok_or_else(|| {
            self.fault(format!(
                "there is no {what} {:?}; choose from {}",
                excerpt(&self.value),
                names.collect::<Vec<_>>().join(", ")
            ))
        })
    }
}

fn describe(token: &DeRonTok, state: &DeRonState) -> String {
    match token {
        DeRonTok::Ident => format!("the word {}", excerpt(&state.identbuf)),
        DeRonTok::Str => format!("the text {:?}", excerpt(&state.strbuf)),
        DeRonTok::U64(_) | DeRonTok::I64(_) | DeRonTok::F64(_) => format!("the number {}", excerpt(&state.numbuf)),
        DeRonTok::Eof => "the end of the file".into(),
        DeRonTok::Comma => "a comma".into(),
        DeRonTok::Colon => "a colon".into(),
        DeRonTok::Bool(_) => "true or false".into(),
        DeRonTok::ParenOpen => "(".into(),
        DeRonTok::ParenClose => ")".into(),
        DeRonTok::BlockOpen => "[".into(),
        DeRonTok::BlockClose => "]".into(),
        _ => "a sign".into(),
    }
}

/// For what nanoserde says it wanted.
fn in_plain_words(wanted: &str) -> &str {
    match wanted {
        "unsigned integer" => "a whole number of 0 or more",
        "floating point" => "a number",
        "string" => "a text in double quotes",
        "boolean" => "true or false",
        "Identifier" => "the name of a field",
        _ => wanted,
    }
}

pub fn read<T: DeRon>(text: &str) -> Result<T, Fault> {
    let mut state = DeRonState::default();
    let mut input = text.trim_start_matches('\u{feff}').chars();
    state.next(&mut input);
    let cause = match state.next_tok(&mut input).and_then(|()| T::de_ron(&mut state, &mut input)) {
        // nanoserde takes a NUL for the end.
        Ok(value) if state.tok == DeRonTok::Eof && input.next().is_none() => return Ok(value),
        Ok(_) => "there is more after the closing bracket".into(),
        Err(error) => match error.msg {
            DeRonErrReason::UnexpectedToken(_, wanted) if wanted == "tokenizer" => {
                format!("{:?} cannot stand outside straight double quotes", state.cur)
            }
            DeRonErrReason::UnexpectedToken(DeRonTok::U64(digits), wanted) if wanted == ")" => {
                format!("{digits} stands alone after a comma; a fraction is written with a point, as in 0.5")
            }
            DeRonErrReason::UnexpectedToken(token, wanted) => {
                format!("found {} where {} should be", describe(&token, &state), in_plain_words(&wanted))
            }
            DeRonErrReason::UnexpectedKey(name) => {
                let advice = if name.contains(char::is_uppercase) { " (field names are lower case)" } else { "" };
                format!("there is no field {}{advice}", excerpt(&name))
            }
            DeRonErrReason::MissingKey(name) => format!("the field {name} is missing"),
            DeRonErrReason::NoSuchEnum(name) => format!("{} is not one of the choices", excerpt(&name)),
            DeRonErrReason::OutOfRange(value) => {
                format!("{} is out of range", value.split(['<', '>']).next().unwrap_or_default())
            }
            DeRonErrReason::CannotParse(what) => format!("a {what} is malformed or not closed"),
            other => format!("{other:?}"),
        },
    };
    Err(Fault::at(line_of(&state), cause))
}
