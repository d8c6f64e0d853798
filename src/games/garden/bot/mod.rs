//! Gardeners of each skill.

mod blind;
mod chores;
mod rating;
mod survey;
mod worth;

pub use blind::{BUILDS, Build, STRONGEST_BUILD};

use super::rules::{COLUMNS, Command, Garden, LANES};
use crate::engine::clock::TICKS_A_SECOND;
use crate::engine::input::Key;
use crate::engine::random::Dice;
use crate::games::{Bot, Skill};
use rating::Rating;
use survey::Survey;

pub const ACTION_SPACING: u32 = TICKS_A_SECOND / 2;
/// A person acts this often, this long after looking, and misses the cell this often.
const SLOPPY_SPACING: u32 = 2 * TICKS_A_SECOND;
const SLOPPY_DELAY: u32 = TICKS_A_SECOND;
const MISPLACING: f32 = 0.1;

/// Sees only the lawn, pays for what it plants, and acts twice a second at most.
#[derive(Default)]
pub struct Gardener {
    /// Of the level's stored solution.
    moves_made: usize,
}

impl Gardener {
    fn decide(&mut self, garden: &Garden) -> Option<Command> {
        if !garden.plan.solution.is_empty() {
            return chores::follow_solution(garden, &mut self.moves_made);
        }
        let ratings: Vec<_> = garden.plan.units.plants.iter().map(Rating::of).collect();
        Survey::of(garden, &ratings).best_command()
    }
}

impl Bot<Garden> for Gardener {
    fn command(&mut self, garden: &Garden) -> Option<Command> {
        let is_time = garden.state.ticks.is_multiple_of(ACTION_SPACING);
        chores::choose_perk(garden).or_else(|| is_time.then(|| self.decide(garden))?)
    }
}

/// Decides as the best gardener does, but acts later, and sometimes misses.
struct SloppyGardener {
    mind: Gardener,
    dice: Dice,
    decided: Option<Command>,
}

impl SloppyGardener {
    fn aim(&self, cell: usize) -> usize {
        let slip =
            self.dice.pick(&[Key::Left, Key::Right, Key::Up, Key::Down]).filter(|_| self.dice.chance(MISPLACING));
        slip.map_or(cell, |towards| towards.moved(cell, COLUMNS, LANES))
    }
}

impl Bot<Garden> for SloppyGardener {
    fn command(&mut self, garden: &Garden) -> Option<Command> {
        if let Some(choice) = chores::choose_perk(garden) {
            return Some(choice);
        }
        let beat = garden.state.ticks % SLOPPY_SPACING;
        if beat == SLOPPY_SPACING - SLOPPY_DELAY {
            self.decided = self.mind.decide(garden);
        }
        Some(match self.decided.take_if(|_| beat == 0)? {
            Command::Plant { card, cell } => Command::Plant { card, cell: self.aim(cell) },
            Command::Feed { cell } => Command::Feed { cell: self.aim(cell) },
            Command::Touch { cell } => Command::Touch { cell: self.aim(cell) },
            command => command,
        })
    }
}

pub fn of_skill(skill: Skill, seed: u64) -> Option<Box<dyn Bot<Garden>>> {
    Some(match skill {
        Skill::Best => Box::new(Gardener::default()),
        Skill::Sloppy => {
            Box::new(SloppyGardener { mind: Gardener::default(), dice: Dice::new(seed, "slop", 0), decided: None })
        }
        Skill::Blind => Box::new(Build::numbered(STRONGEST_BUILD)),
    })
}
