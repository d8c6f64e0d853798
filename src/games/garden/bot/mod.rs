//! Gardeners of each skill.

mod rating;
mod survey;

pub use survey::{ACTION_SPACING, Gardener};

use super::rules::{COLUMNS, Command, Garden};
use crate::engine::random::Dice;
use crate::games::{Bot, Skill};
use rating::{Job, Rating};

/// A person takes this many times as long over each action, and plants one cell off this often.
const SLOWNESS: u32 = 8;
const MISPLACING: f32 = 0.12;
/// The blind gardener's build: this many columns of sun-makers, and shooters in the rest.
const SUN_COLUMNS: usize = 1;

/// Decides as the best gardener does, but acts later, and sometimes misses.
struct SloppyGardener {
    dice: Dice,
    decided: Option<Command>,
}

impl Bot<Garden> for SloppyGardener {
    fn command(&mut self, garden: &Garden) -> Option<Command> {
        let beat = SLOWNESS * ACTION_SPACING;
        if garden.state.ticks % beat == beat / 2 {
            self.decided = Gardener.command(garden);
        }
        match self.decided.take_if(|_| garden.state.ticks.is_multiple_of(beat))? {
            Command::Plant { card, cell } if cell % COLUMNS + 1 < COLUMNS && self.dice.chance(MISPLACING) => {
                Some(Command::Plant { card, cell: cell + 1 })
            }
            command => Some(command),
        }
    }
}

/// Fills the lawn column by column from the house, and never looks at the zombies.
struct BlindGardener;

impl Bot<Garden> for BlindGardener {
    fn command(&mut self, garden: &Garden) -> Option<Command> {
        if !garden.state.ticks.is_multiple_of(ACTION_SPACING) {
            return None;
        }
        let cells = (0..COLUMNS).flat_map(|column| garden.plan.lanes.iter().map(move |lane| lane * COLUMNS + column));
        let cell = cells.into_iter().find(|cell| garden.check_cell(*cell).is_ok())?;
        let card_that =
            |job: Job| garden.state.cards.iter().position(|card| Rating::of(garden.plant_kind(card.kind)).job == job);
        let sun_maker = card_that(Job::Sun).filter(|_| cell % COLUMNS < SUN_COLUMNS);
        let card = sun_maker.or(card_that(Job::Shoot)).unwrap_or(0);
        garden.check_card(card).ok().map(|_| Command::Plant { card, cell })
    }
}

pub fn of_skill(skill: Skill, seed: u64) -> Option<Box<dyn Bot<Garden>>> {
    Some(match skill {
        Skill::Best => Box::new(Gardener),
        Skill::Sloppy => Box::new(SloppyGardener { dice: Dice::new(seed, "slop", 0), decided: None }),
        Skill::Blind => Box::new(BlindGardener),
    })
}
