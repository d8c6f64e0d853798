//! The player's preferences.

use crate::engine::input::{self, Key, KeyCode};
use nanoserde::{DeRon, SerRon};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, SerRon, DeRon)]
pub struct Settings {
    pub stamp: u64,
    pub muted: bool,
    /// Volumes and game speed are in percent.
    pub music: u32,
    pub effects: u32,
    pub speed: u32,
    pub vibration: bool,
    /// `None` follows the system, here and for the language.
    pub reduced_motion: Option<bool>,
    pub language: Option<String>,
    pub high_contrast: bool,
    pub left_handed: bool,
    pub full_screen: bool,
    /// Keys by name, and what the player made them mean.
    pub keys: Vec<(String, Key)>,
    /// The last mode and character picked in each game.
    pub picks: BTreeMap<String, (usize, usize)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            stamp: 0,
            muted: false,
            music: 70,
            effects: 100,
            speed: 100,
            vibration: true,
            reduced_motion: None,
            language: None,
            high_contrast: false,
            left_handed: false,
            full_screen: false,
            keys: Vec::new(),
            picks: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// Brings every figure into its range.
    pub fn tidy(&mut self) {
        (self.music, self.effects, self.speed) =
            (self.music.min(100), self.effects.min(100), self.speed.clamp(50, 100));
    }

    pub fn meaning(&self, code: KeyCode) -> Option<Key> {
        let name = crate::text!("{code:?}");
        self.keys.iter().find(|(bound, _)| *bound == *name).map(|(_, key)| *key).or(input::default_meaning(code))
    }

    /// Enter and Escape keep their meaning, so that no binding can lock the player out of the menus.
    pub fn bind(&mut self, code: KeyCode, key: Key) -> bool {
        let allowed = !matches!(code, KeyCode::Enter | KeyCode::Escape | KeyCode::Tab | KeyCode::Unknown);
        if allowed {
            let name = format!("{code:?}");
            self.keys.retain(|(bound, meaning)| *bound != name && *meaning != key);
            self.keys.push((name, key));
        }
        allowed
    }
}
