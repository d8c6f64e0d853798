//! The units that the first levels of the campaign bring in.

use super::file::{File, add_once};
use crate::engine::ron;
use crate::games::garden::art;
use crate::games::garden::units::Units;
use std::sync::OnceLock;

/// Each in the order of meeting.
#[derive(Default)]
pub struct Met {
    pub plants: Vec<usize>,
    pub zombies: Vec<usize>,
}

impl Met {
    pub fn by(levels: usize) -> Self {
        static EACH_LEVEL: [OnceLock<Met>; art::levels::ALL.len()] = [const { OnceLock::new() }; _];
        let mut met = Self::default();
        for (level, text) in EACH_LEVEL.iter().zip(art::levels::ALL).take(levels) {
            let level = level.get_or_init(|| Self::listed_in(text));
            level.plants.iter().for_each(|&plant| add_once(&mut met.plants, plant));
            level.zombies.iter().for_each(|&zombie| add_once(&mut met.zombies, zombie));
        }
        met
    }

    /// Those that a level is the first to have.
    pub fn new_in(level: usize) -> Self {
        let (before, mut met) = (Self::by(level - 1), Self::by(level));
        met.plants.drain(..before.plants.len());
        met.zombies.drain(..before.zombies.len());
        met
    }

    fn listed_in(text: &str) -> Self {
        let (Ok(file), units) = (ron::read::<File>(text), Units::standard()) else { return Self::default() };
        Self {
            plants: file.plants.iter().flat_map(|names| &names.value).flat_map(|name| units.plant(name)).collect(),
            zombies: file.zombies.value.iter().chain(&file.boss).flat_map(|name| units.zombie(name)).collect(),
        }
    }
}
