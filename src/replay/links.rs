//! Codes on their way between people: making links, and finding a code in whatever was done to it.

use super::{CodeError, Recording, code, format_1};
use crate::platform::LARGEST_TEXT;
use percent_encoding::percent_decode_str;

/// Chat apps and address bars cut longer links.
pub const LONGEST_LINK: usize = 2000;
/// The words or the address before a code may look like the start of one, but not this often.
const MOST_FALSE_STARTS: usize = 8;

/// Undoes percent escapes, twice, since a mail filter may wrap a link in one of its own.
pub fn unescaped(text: &str) -> String {
    let once = percent_decode_str(text).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().into_owned()
}

/// Drops all that wrapping, quoting and markup can add, and puts back the hyphens that autocorrect takes.
fn code_letters(text: &str) -> String {
    let plain = unescaped(text).replace(['—', '–'], "--").replace(['\u{2010}', '\u{2011}', '\u{2212}'], "-");
    plain.chars().filter(|letter| letter.is_ascii_alphanumeric() || "-_".contains(*letter)).collect()
}

/// The places where a code may start. A zlib stream is spelled with an `e` first in format 1, and an `A` since.
fn starts(letters: &str, is_start: fn(&[u8]) -> bool) -> impl Iterator<Item = &str> {
    let places = letters.as_bytes().windows(3).enumerate().filter(move |(_, start)| is_start(start));
    places.map(|(place, _)| &letters[place..]).take(MOST_FALSE_STARTS)
}

impl Recording {
    /// Its course and its claimed score.
    pub fn without_commands(&self) -> Self {
        Self { commands: None, ..self.clone() }
    }

    /// The first run of `find_all`.
    pub fn find(text: &str) -> Result<Self, CodeError> {
        Self::find_all(text).map(|mut runs| runs.swap_remove(0))
    }

    /// Finds a code in what a person pasted: a link or a bare code, wrapped over lines, with words around it.
    pub fn find_all(text: &str) -> Result<Vec<Self>, CodeError> {
        if text.len() > LARGEST_TEXT {
            return Err(CodeError::TooLarge);
        }
        let base64 = code_letters(text);
        let base62 = base64.replace(['-', '_'], "");
        let current = starts(&base62, |start| start == b"Q2A").map(|text| code::decode(&text[code::PREFIX.len()..]));
        let old = starts(&base64, |start| start == b"Q1e")
            .map(|text| format_1::decode(&text[format_1::PREFIX.len()..]).map(|run| vec![run]));
        let newer = starts(&base62, |start| matches!(start, [b'Q', b'3'..=b'9', b'A'])).map(|_| Err(CodeError::Newer));
        let mut attempts = current.chain(old).chain(newer);
        let first = attempts.next().ok_or(CodeError::Missing)?;
        first.or_else(|error| attempts.flatten().next().ok_or(error))
    }
}
