//! Runs of one course by several people.

use super::Recording;
use crate::engine::language::{Line, Phrase};
use crate::text;

pub const LONGEST_PLAYER_NAME: usize = 12;

/// The code of one or more runs of a course.
pub fn code_of(runs: &[Recording]) -> String {
    runs.split_first().map(|(first, others)| first.code_with(others)).unwrap_or_default()
}

impl Recording {
    /// The same for every run that can race this one.
    pub fn course(&self) -> String {
        Self { rules_version: self.rules_version, ..Self::new(self.game, self.setup.clone()) }.code()
    }

    /// Its player's name, or else something to tell them by.
    pub fn name(&self) -> Line {
        match (self.player.as_str(), self.mark) {
            ("", 0) => text!("{}", Phrase("Rival")),
            ("", mark) => Phrase("Player {}").with(mark % 1000),
            (name, _) => text!("{name}"),
        }
    }
}
