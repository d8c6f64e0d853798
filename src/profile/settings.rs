//! The player's preferences. They belong to the device, so an import only offers them.

use super::join::keep_if;
use super::record::record;
use crate::engine::input::Key;
use crate::engine::ron::{self, Fields};
use crate::replay::LONGEST_PLAYER_NAME;
use nanoserde::SerRon;
use std::collections::BTreeMap;

const SLOWEST_SPEED: u32 = 50;

record! {
    /// The ids of the mode and the character last picked in a game.
    pub struct Pick {
        pub mode: String,
        pub character: String,
        /// What was last chosen before each level, by its mode and number.
        pub choices: BTreeMap<String, String>,
    }
}

record! {
    pub struct Settings {
        pub muted: bool,
        /// Volumes and game speed are in percent.
        pub music: u32 = 70,
        pub effects: u32 = 100,
        pub speed: u32 = 100,
        pub vibration: bool = true,
        /// `None` follows the system, here and for the language.
        pub reduced_motion: Option<bool>,
        pub language: Option<String>,
        pub high_contrast: bool,
        pub left_handed: bool,
        pub large_text: bool,
        /// What shared runs are signed with.
        pub name: String,
        /// The ids of the stalls whose prizes are worn.
        pub(super) worn: Vec<String>,
        /// Keys by name, and what the player made them mean.
        pub keys: Vec<(String, Key)>,
        /// By key name, the letters of a keyboard that has others than the US one.
        pub key_letters: BTreeMap<String, String>,
        pub full_screen: bool,
        /// As the platform measures it.
        pub window_size: Option<(u32, u32)>,
        pub picks: BTreeMap<String, Pick>,
        /// Their ids, oldest first.
        pub(super) swapped_missions: Vec<String>,
        /// Whether the player has been told that the browser may delete their progress.
        pub knows_of_eviction: bool,
        /// Set for a player who comes from a release with no fair, until they have been shown their tickets.
        pub has_fair_to_see: bool,
        pub(super) device: Option<super::Id>,
    }
}

impl Settings {
    /// Brings every figure into its range.
    pub(super) fn tidy(&mut self) {
        self.music = self.music.min(100);
        self.effects = self.effects.min(100);
        self.name = self.name.chars().take(LONGEST_PLAYER_NAME).collect();
        self.speed = self.speed.clamp(SLOWEST_SPEED, 100);
    }

    /// These settings with another device's preferences. What is only about this device stays.
    pub fn adopting(&self, other: &Self) -> Self {
        Self {
            key_letters: self.key_letters.clone(),
            full_screen: self.full_screen,
            window_size: self.window_size,
            picks: self.picks.clone(),
            swapped_missions: self.swapped_missions.clone(),
            knows_of_eviction: self.knows_of_eviction,
            has_fair_to_see: self.has_fair_to_see,
            device: self.device,
            ..other.clone()
        }
    }

    /// Takes in another window's changes to `base`, field by field. Where both have changed one, ours stays.
    pub(super) fn rebase(&mut self, base: &Self, theirs: &Self) {
        let fields = |settings: &Self| ron::read::<Fields>(&settings.serialize_ron()).unwrap_or_default().0;
        let [ours, base, mut joined] = [&*self, base, theirs].map(fields);
        keep_if(&mut joined, |name, _| ours.get(name) == base.get(name));
        joined.extend(ours.into_iter().filter(|(name, value)| base.get(name) != Some(value)));
        if let Ok(settings) = ron::read(&Fields(joined).serialize_ron()) {
            *self = settings;
        }
    }
}
