//! Which key does what, and what is written on it. Keys go by their place on the keyboard, whatever its layout.

use super::{Key, KeyCode};
use crate::engine::language::{Line, Phrase};
use crate::text;
use arrayvec::ArrayString;
use std::collections::BTreeMap;

/// miniquad's name for the key in that place on a US keyboard.
pub type KeyName = ArrayString<16>;

/// What can be rebound, and the usual key for it. Each always has exactly one.
pub const ACTIONS: [(Key, Phrase, KeyCode); 11] = [
    (Key::Action, Phrase("Action"), KeyCode::Space),
    (Key::Pause, Phrase("Pause"), KeyCode::P),
    (Key::Left, Phrase("Left"), KeyCode::A),
    (Key::Right, Phrase("Right"), KeyCode::D),
    (Key::Up, Phrase("Up"), KeyCode::W),
    (Key::Down, Phrase("Down"), KeyCode::S),
    (Key::Previous, Phrase("Previous"), KeyCode::Q),
    (Key::Next, Phrase("Next"), KeyCode::E),
    (Key::Tool, Phrase("Tool"), KeyCode::X),
    (Key::Fast, Phrase("Faster"), KeyCode::F),
    (Key::Mute, Phrase("Mute"), KeyCode::M),
];

/// What a US keyboard has on the keys that are not named after it.
const SIGNS: [(&str, char); 17] = [
    ("Apostrophe", '\''),
    ("Backslash", '\\'),
    ("Comma", ','),
    ("Equal", '='),
    ("GraveAccent", '`'),
    ("LeftBracket", '['),
    ("Minus", '-'),
    ("Period", '.'),
    ("RightBracket", ']'),
    ("Semicolon", ';'),
    ("Slash", '/'),
    ("World1", '<'),
    ("World2", '<'),
    ("Add", '+'),
    ("Decimal", '.'),
    ("Divide", '/'),
    ("Multiply", '*'),
];
const WORDS: [(&str, Phrase); 5] = [
    ("Space", Phrase("Space")),
    ("Left", Phrase("Left arrow")),
    ("Right", Phrase("Right arrow")),
    ("Up", Phrase("Up arrow")),
    ("Down", Phrase("Down arrow")),
];

pub fn name_of(code: KeyCode) -> KeyName {
    KeyName::from(&text!("{code:?}")).unwrap_or_default()
}

/// The letter or sign that a US keyboard has on this key. Digits are left out, since every layout has them.
pub fn usual_letter(name: &str) -> Option<char> {
    let sign = SIGNS.iter().find(|(known, _)| *known == name).map(|(_, sign)| *sign);
    sign.or(name.chars().next().filter(|_| name.len() == 1))
}

/// Enter, Escape and Tab keep their meaning, so that no binding can lock the player out of the menus.
/// A key that starts a shortcut would swallow every other while it is held.
pub fn can_be_bound(code: KeyCode) -> bool {
    use KeyCode as K;
    let is_reserved = matches!(code, K::Enter | K::KpEnter | K::Escape | K::Back | K::Tab | K::Unknown);
    let is_modifier =
        matches!(code, K::LeftControl | K::RightControl | K::LeftAlt | K::RightAlt | K::LeftSuper | K::RightSuper);
    !is_reserved && !is_modifier
}

/// What a key means unless an action is bound to it.
fn fixed_meaning(code: KeyCode, name: &str) -> Option<Key> {
    use KeyCode as K;
    Some(match code {
        K::Enter | K::KpEnter => Key::Action,
        K::Escape | K::Back => Key::Back,
        K::Left => Key::Left,
        K::Right => Key::Right,
        K::Up => Key::Up,
        K::Down => Key::Down,
        K::Tab => Key::Tab,
        _ => Key::Digit(name.strip_prefix("Key").or(name.strip_prefix("Kp"))?.parse().ok()?),
    })
}

/// A key for each of `ACTIONS`, with the letter on it where the player's layout has another than the US one.
#[derive(Clone, Copy)]
pub struct Bindings([(KeyName, Option<char>); ACTIONS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(ACTIONS.map(|(.., code)| (name_of(code), None)))
    }
}

impl Bindings {
    /// The usual keys after the player's `changes`, on a layout that has these `letters` by key name.
    pub fn new(changes: &[(String, Key)], letters: &BTreeMap<String, String>) -> Self {
        let mut bindings = Self::default();
        for (name, action) in changes {
            bindings.bind(KeyName::from(name).unwrap_or_default(), *action);
        }
        for (name, letter) in &mut bindings.0 {
            *letter = letters.get(name.as_str()).and_then(|letter| letter.chars().next());
        }
        bindings
    }

    fn place_of(action: Key) -> Option<usize> {
        ACTIONS.iter().position(|(known, ..)| *known == action)
    }

    /// An action that had this key gets the other's old one in exchange.
    pub fn bind(&mut self, name: KeyName, action: Key) {
        let Some(place) = Self::place_of(action) else { return };
        match self.0.iter().position(|(bound, _)| *bound == name) {
            Some(other) => self.0.swap(place, other),
            None => self.0[place] = (name, None),
        }
    }

    /// What `new` needs to make these again.
    pub fn changes(&self) -> Vec<(String, Key)> {
        let changed = self.0.iter().zip(ACTIONS).filter(|((name, _), (.., usual))| *name != name_of(*usual));
        changed.map(|((name, _), (action, ..))| (name.to_string(), action)).collect()
    }

    pub fn meaning(&self, code: KeyCode) -> Option<Key> {
        let name = name_of(code);
        let place = self.0.iter().position(|(bound, _)| *bound == name);
        place.map(|place| ACTIONS[place].0).or_else(|| fixed_meaning(code, &name))
    }

    /// An action's key, as the player would call it.
    pub fn label(&self, action: Key) -> Line {
        let Some((name, letter)) = Self::place_of(action).map(|place| self.0[place]) else { return Line::new() };
        if let Some(letter) = letter.or(usual_letter(&name)) {
            text!("{letter}")
        } else if let Some((_, word)) = WORDS.iter().find(|(known, _)| *known == name.as_str()) {
            text!("{word}")
        } else if let Some(key) = name.strip_prefix("Kp") {
            let sign = if key == "Subtract" { Some('-') } else { usual_letter(key) };
            Phrase("Num {}").with(sign.unwrap_or('='))
        } else {
            spaced(name.strip_prefix("Key").unwrap_or(&name))
        }
    }
}

/// "Page Up" for "PageUp".
fn spaced(name: &str) -> Line {
    let mut words = Line::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && !words.is_empty() {
            words.push(' ');
        }
        words.push(letter);
    }
    words
}
