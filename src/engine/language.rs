//! Translations. Text is written in English in place, and looked up in the chosen language's table.

use crate::baked_file;
use crate::platform::BakedFile;
use arrayvec::ArrayString;
use nanoserde::DeRon;
use std::cell::{Cell, RefCell};
use std::fmt::{Display, Write};

pub struct Language {
    pub code: &'static str,
    pub name: &'static str,
    pub table: Option<BakedFile>,
}

pub static LANGUAGES: [Language; 6] = [
    Language { code: "en", name: "English", table: None },
    Language { code: "es", name: "Español", table: Some(baked_file!("es.text")) },
    Language { code: "pt", name: "Português", table: Some(baked_file!("pt.text")) },
    Language { code: "fr", name: "Français", table: Some(baked_file!("fr.text")) },
    Language { code: "de", name: "Deutsch", table: Some(baked_file!("de.text")) },
    Language { code: "ru", name: "Русский", table: Some(baked_file!("ru.text")) },
];

/// English and its translation, sorted by the English.
type Table = &'static [(String, String)];

thread_local! {
    static CURRENT: Cell<Table> = const { Cell::new(&[]) };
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
            let text = String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib(file).ok()?).ok()?;
            let mut rows = Vec::<(String, String)>::deserialize_ron(&text).ok()?;
            rows.sort_unstable();
            let table: Table = rows.leak();
            READ.with_borrow_mut(|tables| tables.push((self.code, table)));
            Some(table)
        };
        let known =
            READ.with_borrow(|tables| tables.iter().find(|(code, _)| *code == self.code).map(|(_, table)| *table));
        let table = if self.table.is_none() { Some(&[][..]) } else { known.or_else(read) };
        table.map(|table| CURRENT.set(table)).is_some()
    }
}

/// Text that has no translation, such as a player's own, comes back as it is.
pub fn translate(english: &str) -> &str {
    let table = CURRENT.get();
    table.binary_search_by(|(key, _)| key.as_str().cmp(english)).map_or(english, |row| &table[row].1)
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
        let (before, after) = self.text().split_once("{}").unwrap_or((self.text(), ""));
        line_of(format_args!("{before}{value}{after}"))
    }
}

impl Display for Phrase {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.text())
    }
}
