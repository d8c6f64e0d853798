//! Translations. Text is written in English in place, and looked up in the chosen language's table.

use super::phrase_key::key_of;
use crate::baked_file;
use crate::platform::BakedFile;
use arrayvec::ArrayString;
use std::cell::{Cell, RefCell};
use std::fmt::{Display, Write};

pub struct Language {
    pub code: &'static str,
    pub name: &'static str,
    pub table: Option<BakedFile>,
    /// Which of a word's forms goes with a number.
    pub plural: fn(u32) -> usize,
}

fn one_is_singular(number: u32) -> usize {
    usize::from(number != 1)
}

fn under_two_is_singular(number: u32) -> usize {
    usize::from(number > 1)
}

/// The forms for 1, for 2 and for 5.
fn by_last_digits(number: u32) -> usize {
    match (number % 100, number % 10) {
        (11..=14, _) => 2,
        (_, 1) => 0,
        (_, 2..=4) => 1,
        _ => 2,
    }
}

pub static LANGUAGES: &[Language] = &[
    Language { code: "en", name: "English", table: None, plural: one_is_singular },
    Language { code: "es", name: "Español", table: Some(baked_file!("es.text")), plural: one_is_singular },
    Language { code: "pt", name: "Português", table: Some(baked_file!("pt.text")), plural: under_two_is_singular },
    Language { code: "fr", name: "Français", table: Some(baked_file!("fr.text")), plural: under_two_is_singular },
    Language { code: "de", name: "Deutsch", table: Some(baked_file!("de.text")), plural: one_is_singular },
    Language { code: "ru", name: "Русский", table: Some(baked_file!("ru.text")), plural: by_last_digits },
];

/// The key of each English text and its translation, sorted by key.
type Table = &'static [(u32, &'static str)];

thread_local! {
    static CURRENT: Cell<Table> = const { Cell::new(&[]) };
    static PLURAL: Cell<fn(u32) -> usize> = const { Cell::new(one_is_singular) };
    /// Each table is read once and kept, so that translated text can be borrowed for good.
    static READ: RefCell<Vec<(&'static str, Table)>> = const { RefCell::new(Vec::new()) };
}

impl Language {
    /// The language of a tag such as `pt-BR` or `de_DE.UTF-8`; English if it is none of ours.
    pub fn of(tag: &str) -> &'static Self {
        let code = tag.split(['-', '_', '.']).next().unwrap_or_default();
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code)).unwrap_or(&LANGUAGES[0])
    }

    /// Switches to this language, given its table's file; false if that is damaged.
    pub fn adopt(&'static self, file: &[u8]) -> bool {
        let read = || {
            // build/languages.rs writes it.
            let (text, keys) = file.split_at(file.iter().position(|byte| *byte == 0)?);
            let keys = keys[1..].as_chunks().0.iter().map(|key| u32::from_le_bytes(*key));
            let text = str::from_utf8(text).ok()?.to_owned().leak();
            let table: Table = keys.zip(text.lines()).collect::<Vec<_>>().leak();
            READ.with_borrow_mut(|tables| tables.push((self.code, table)));
            Some(table)
        };
        let known =
            READ.with_borrow(|tables| tables.iter().find(|(code, _)| *code == self.code).map(|(_, table)| *table));
        let table = if self.table.is_none() { Some(&[][..]) } else { known.or_else(read) };
        let Some(table) = table else { return false };
        CURRENT.set(table);
        PLURAL.set(self.plural);
        true
    }
}

/// Text that has no translation, such as a player's own, comes back as it is.
pub fn translate(english: &str) -> &str {
    let table = CURRENT.get();
    if table.is_empty() {
        return english;
    }
    table.binary_search_by_key(&key_of(english), |(key, _)| *key).map_or(english, |row| table[row].1)
}

/// English text that the player reads. A test finds each one in the source and in every table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase(pub &'static str);

/// Short text that lives on the stack; what does not fit is dropped.
pub type Line = ArrayString<256>;

/// `format!` with no allocation.
#[macro_export]
macro_rules! text {
    ($($argument:tt)*) => { $crate::engine::language::line_of(format_args!($($argument)*)) };
}

pub fn line_of(arguments: std::fmt::Arguments) -> Line {
    let mut line = Line::new();
    let _ = line.write_fmt(arguments);
    line
}

impl Phrase {
    pub fn text(self) -> &'static str {
        translate(self.0)
    }

    /// The text with `value` in place of its `{}`.
    pub fn with(self, value: impl Display) -> Line {
        self.with_all(&[&value])
    }

    /// `{}` takes the first value, `{2}` the second and so on. `{star|stars}` lists a word's forms, in the order of
    /// the language's `plural`, and takes the one that goes with the number before it.
    pub fn with_all(self, values: &[&dyn Display]) -> Line {
        let mut line = Line::new();
        let mut last_value = line_of(format_args!("{}", values[0]));
        for (index, piece) in self.text().split(['{', '}']).enumerate() {
            let words = if index % 2 == 0 {
                piece
            } else if piece.contains('|') {
                let form = last_value.parse().map_or(usize::MAX, PLURAL.get());
                piece.split('|').nth(form).or(piece.split('|').next_back()).unwrap_or_default()
            } else {
                let place = piece.parse().map_or(0, |number: usize| number.wrapping_sub(1));
                last_value = values.get(place).map_or(Line::new(), |value| line_of(format_args!("{value}")));
                &last_value
            };
            let _ = line.try_push_str(words);
        }
        line
    }
}

impl Display for Phrase {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.text())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_go_where_they_are_numbered_and_words_agree_with_them() {
        let filled = |words, first: u32| Phrase(words).with_all(&[&first, &"{1}"]).to_string();
        assert_eq!(filled("{2}: {} {star|stars}", 1), "{1}: 1 star");
        assert_eq!(filled("{star|stars}: {}", 0), "stars: 0");
        PLURAL.set(by_last_digits);
        let words = [1, 3, 5, 11, 21, 24, 112].map(|number| filled("{one|few|many}", number));
        assert_eq!(words, ["one", "few", "many", "many", "one", "few", "many"]);
    }
}
