//! Lasting changes in the player's favour: what stars buy in the shed, and the perks of Endless.

use super::units::{Effect, Job, PlantKind, Units};
use crate::engine::ron;
use crate::games::garden::art::tables;
use crate::games::{ContentId, Row};
use nanoserde::DeRon;
use std::sync::LazyLock;

pub type BoonId = ContentId<Boon>;

/// Prices stay round.
const PRICE_STEP: f32 = 5.0;

#[derive(DeRon)]
pub struct Boons {
    pub shed: Vec<Boon>,
    pub perks: Vec<Boon>,
}

#[derive(DeRon)]
pub struct Boon {
    pub id: String,
    pub name: String,
    pub about: String,
    pub icon: String,
    /// Its price in the shed.
    #[nserde(default)]
    pub stars: u32,
    /// It changes only the plants with this job.
    pub of: Option<Job>,
    pub changes: Vec<Change>,
}

#[derive(DeRon, Clone, Copy, PartialEq)]
pub enum Change {
    /// These multiply a figure of the plants.
    Power(f32),
    Every(f32),
    Life(f32),
    Cost(f32),
    Cooldown(f32),
    /// Multiplies the seconds that zombies take over a cell.
    Drag(f32),
    /// These are given once.
    Sun(u32),
    Compost(u32),
    Mowers,
    /// Room for one more card.
    Slot,
}

impl Row for Boon {
    fn id(&self) -> &str {
        &self.id
    }
}

impl Boons {
    pub fn all() -> &'static Self {
        static TABLE: LazyLock<Boons> = LazyLock::new(|| ron::read(tables::BOONS).expect("the tests read this file"));
        &TABLE
    }
}

fn change_plant(plant: &mut PlantKind, change: Change) {
    let abilities = plant.abilities.iter_mut();
    match change {
        Change::Power(times) => {
            let effects = abilities.flat_map(|ability| &mut ability.effects);
            effects.filter_map(Effect::power).for_each(|power| *power *= times);
        }
        Change::Every(times) => {
            for ability in abilities.filter(|ability| ability.every > 0.0) {
                ability.every = (ability.every * times).max(ability.shortest_beat());
            }
        }
        Change::Life(times) => plant.life *= times,
        Change::Cost(times) => plant.cost = ((plant.cost as f32 * times / PRICE_STEP).round() * PRICE_STEP) as u32,
        Change::Cooldown(times) => plant.cooldown *= times,
        _ => {}
    }
}

impl Boon {
    /// Makes those of its changes that are to the units' figures.
    pub fn change(&self, units: &mut Units) {
        for &change in &self.changes {
            let suited = units.plants.iter_mut().filter(|plant| self.of.is_none_or(|job| plant.job() == job));
            suited.for_each(|plant| change_plant(plant, change));
            if let Change::Drag(times) = change {
                units.zombies.iter_mut().for_each(|zombie| zombie.pace *= times);
            }
        }
    }
}
