//! Gardeners who plant to a fixed plan, and never look at the zombies.

use super::ACTION_SPACING;
use super::rating::Rating;
use crate::games::Bot;
use crate::games::garden::rules::{COLUMNS, Command, Garden};
use crate::games::garden::units::Job;

/// The columns of a build, in the order in which they are filled, each with the job of its plants.
type Layout = &'static [(usize, Job)];

const LAYOUTS: [Layout; 8] = {
    use Job::*;
    [
        &[(0, Sun), (1, Shoot), (2, Shoot), (3, Shoot), (4, Shoot), (5, Shoot)],
        &[(0, Sun), (1, Shoot), (2, Shoot), (6, Block), (3, Shoot), (4, Shoot), (5, Shoot)],
        &[(0, Sun), (2, Shoot), (1, Sun), (3, Shoot), (4, Shoot), (5, Shoot), (6, Shoot)],
        &[(0, Sun), (2, Shoot), (1, Sun), (3, Shoot), (6, Block), (4, Shoot), (5, Shoot)],
        &[(0, Sun), (2, Shoot), (1, Sun), (6, Block), (3, Shoot), (5, Aura), (4, Shoot), (7, Block)],
        &[(0, Sun), (1, Sun), (2, Shoot), (3, Shoot), (6, Block), (4, Shoot), (5, Shoot)],
        &[(1, Shoot), (0, Sun), (2, Shoot), (3, Shoot), (6, Block), (4, Boost), (5, Snap)],
        &[(0, Sun), (1, Shoot), (5, Block), (2, Shoot), (4, Aura), (3, Shoot), (6, Block)],
    ]
};

/// Which of the cards that suit a column it takes.
#[derive(Clone, Copy)]
enum Taste {
    Cheapest,
    Strongest,
    /// Whichever it has planted fewest of.
    Varied,
}

const TASTES: [Taste; 3] = [Taste::Cheapest, Taste::Strongest, Taste::Varied];
pub const BUILDS: usize = LAYOUTS.len() * TASTES.len();
/// A test holds this to be the one that wins most.
pub const STRONGEST_BUILD: usize = 2;

pub struct Build {
    layout: Layout,
    taste: Taste,
}

impl Build {
    pub fn numbered(number: usize) -> Self {
        Self { layout: LAYOUTS[number / TASTES.len()], taste: TASTES[number % TASTES.len()] }
    }

    /// The card for a cell, among those that are charged. Dealt cards go wherever there is room.
    fn card_for(&self, garden: &Garden, job: Job, cell: usize) -> Option<usize> {
        let kind = |slot: usize| garden.plant_kind(garden.state.cards[slot].kind);
        let suits = |slot: &usize| {
            let is_charged = garden.state.cards[*slot].ready_at <= garden.state.ticks;
            is_charged
                && (kind(*slot).job() == job || garden.plan.supply.deals())
                && garden.check_cell(*slot, cell).is_ok()
        };
        let planted = |slot: usize| {
            garden.state.plants.iter().flatten().filter(move |plant| plant.kind == garden.state.cards[slot].kind)
        };
        let distaste = |slot: &usize| match self.taste {
            Taste::Cheapest => kind(*slot).cost as f32,
            Taste::Strongest => -Rating::of(kind(*slot)).damage_rate,
            Taste::Varied => planted(*slot).count() as f32,
        };
        (0..garden.state.cards.len()).filter(suits).min_by(|a, b| distaste(a).total_cmp(&distaste(b)))
    }
}

impl Bot<Garden> for Build {
    fn command(&mut self, garden: &Garden) -> Option<Command> {
        if !garden.state.offer.is_empty() {
            return Some(Command::Choose { perk: 0 });
        }
        if !garden.state.ticks.is_multiple_of(ACTION_SPACING) {
            return None;
        }
        let in_column =
            |&(column, job): &(usize, Job)| garden.plan.lanes.iter().map(move |lane| (job, lane * COLUMNS + column));
        let mut cells = self.layout.iter().flat_map(in_column);
        let next = cells.find_map(|(job, cell)| Some((self.card_for(garden, job, cell)?, cell)));
        let affordable = next.filter(|(card, _)| garden.check_card(*card).is_ok());
        let gathering = || garden.state.suns.first().map(|sun| Command::Collect { sun: sun.id });
        let planting = affordable.map(|(card, cell)| Command::Plant { card, cell });
        planting.or_else(gathering).or(garden.awaits_call().then_some(Command::Call))
    }
}
