//! Codes and snapshots are most of a profile, and nanoserde would write them a letter at a time.

use nanoserde::{DeRon, DeRonErr, DeRonState, SerRon, SerRonState};

#[derive(Clone, Debug, Default, PartialEq, PartialOrd)]
pub struct LongText {
    text: String,
    needs_escapes: bool,
}

impl LongText {
    pub(super) const EMPTY: Self = Self { text: String::new(), needs_escapes: false };
}

impl From<String> for LongText {
    fn from(text: String) -> Self {
        Self { needs_escapes: text.bytes().any(|byte| matches!(byte, ..b' ' | b'"' | b'\\')), text }
    }
}

impl std::ops::Deref for LongText {
    type Target = str;
    fn deref(&self) -> &str {
        &self.text
    }
}

impl SerRon for LongText {
    fn ser_ron(&self, depth: usize, state: &mut SerRonState) {
        match self.needs_escapes {
            true => self.text.ser_ron(depth, state),
            false => state.out.extend(["\"", &self.text, "\""]),
        }
    }
}

impl DeRon for LongText {
    fn de_ron(state: &mut DeRonState, input: &mut std::str::Chars) -> Result<Self, DeRonErr> {
        String::de_ron(state, input).map(Self::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_written_as_any_other_text_is() {
        for text in (0..=0x100).filter_map(char::from_u32).map(|letter| format!("Q1{letter}e")) {
            assert_eq!(LongText::from(text.clone()).serialize_ron(), text.serialize_ron());
        }
    }
}
