//! A level, as the rules play it: its file, and what the player chose beforehand.

mod choice;
mod file;
mod met;
mod parts;
mod review;

pub use choice::Choice;
pub use met::Met;
pub use parts::*;
pub use review::review;

use super::boons::{Boon, Change};
use super::lawn::{CELLS, COLUMNS, Ground};
use super::units::{PRIZE, Units, is_same_name};
use super::{CABINET, CAMPAIGN, ENDLESS, art};
use crate::engine::ron::{self, Fault, Fields, Lined};
use crate::games::{LONGEST_NAME, Leg, Level, Setup};
use file::add_once;

/// In the tray without the shed's help, and with it.
pub const USUAL_CARDS: usize = 7;
pub const MOST_CARDS: usize = 8;

/// By `Place`.
const ENDLESS_FILES: [&str; CLIMATES.len()] = {
    use art::endless::*;
    [ALLOTMENT, MARSH, YARD, SHORE, GLASSHOUSE, HILL]
};

pub struct Plan {
    pub name: String,
    pub tip: String,
    /// The neighbour's lines.
    pub says: Vec<String>,
    pub place: Place,
    pub nature: Vec<Nature>,
    pub goal: Goal,
    pub score: Score,
    pub sun: u32,
    pub supply: Supply,
    pub mowers: bool,
    pub lanes: Vec<usize>,
    pub lawn: [Ground; CELLS],
    /// What may be chosen, or what the conveyor deals; the suggested cards come first.
    pub plants: Vec<usize>,
    pub suggested: usize,
    pub hand: Vec<usize>,
    pub pots: Vec<Unit>,
    /// The plants that are there at the start, each with its cell.
    pub planted: Vec<(usize, usize)>,
    pub zombies: Vec<usize>,
    pub boss: Option<usize>,
    pub waves: Waves,
    pub solution: Vec<Move>,
    /// From the shed.
    pub boons: Vec<&'static Boon>,
    pub units: Units,
}

impl Plan {
    pub fn of(setup: &Setup) -> Result<Self, Fault> {
        if let Some(leg) = Leg::of(&CABINET, setup)? {
            let plan = Self::read(art::legs::ALL[leg.place])?;
            return Ok(Self { sun: plan.sun + leg.gift, ..plan });
        }
        let choice = Choice::read(&setup.choice)?;
        let text = match choice.place {
            Some(place) if setup.mode == ENDLESS => ENDLESS_FILES[place as usize],
            Some(_) => return Err(Fault::new("a place can be chosen only in Endless")),
            None => CABINET.file_of(setup)?,
        };
        let mut plan = Self::read(text)?;
        match (setup.mode, &setup.level) {
            (CAMPAIGN, Level::Campaign(number)) if plan.supply.is_sun() => {
                plan.offer(Met::by(*number).plants);
                plan.boons = choice.boons;
            }
            (ENDLESS, _) => plan.offer(Met::by(usize::MAX).plants),
            _ => {}
        }
        plan.boons.iter().for_each(|boon| boon.change(&mut plan.units));
        Ok(plan)
    }

    /// Lets these plants be chosen too.
    fn offer(&mut self, more: Vec<usize>) {
        // A level that suggests no sun-maker is about doing without one.
        let makes_sun = |plant: &usize| self.units.plants[*plant].makes_sun();
        let has_sun = self.plants.iter().any(makes_sun);
        for plant in more.into_iter().filter(|plant| has_sun || !makes_sun(plant)) {
            add_once(&mut self.plants, plant);
        }
    }

    /// How many of the last columns the tide or the mist covers, if the level has it.
    pub fn columns_under(&self, kind: fn(u32) -> Nature) -> Option<usize> {
        self.nature.iter().find_map(|nature| match *nature {
            Nature::Tide(columns) | Nature::Mist(columns) if kind(columns) == *nature => Some(columns as usize),
            _ => None,
        })
    }

    /// How many cards may be chosen.
    pub fn slots(&self) -> usize {
        if self.boons.iter().any(|boon| boon.changes.contains(&Change::Slot)) { MOST_CARDS } else { USUAL_CARDS }
    }

    /// Whether the player has cards to leave out.
    pub fn offers_choice(&self) -> bool {
        self.supply.is_sun() && self.plants.len() > self.slots()
    }

    /// The cards for a setup's choice; if it names none, the suggested ones.
    pub fn cards(&self, choice: &str) -> Result<Vec<usize>, Fault> {
        let chosen = Choice::read(choice)?.cards;
        let is_chosen = |plant: &usize| chosen.contains(&self.units.plants[*plant].id);
        let mut cards: Vec<_> = self.plants.iter().copied().filter(is_chosen).collect();
        if chosen.is_empty() || !self.supply.is_sun() {
            cards = self.plants[..self.suggested].to_vec();
        } else if cards.len() != chosen.len() || cards.len() > self.slots() {
            return Err(Fault::new("those cards cannot be chosen for this level"));
        }
        cards.sort_unstable();
        Ok(cards)
    }

    /// Every plant that can be on the lawn.
    pub fn all_plants(&self) -> Vec<usize> {
        let potted = self.pots.iter().filter_map(|unit| if let Unit::Plant(plant) = unit { Some(plant) } else { None });
        let planted = self.planted.iter().map(|(plant, _)| plant);
        let mut all = Vec::new();
        self.plants.iter().chain(&self.hand).chain(potted).chain(planted).for_each(|&plant| add_once(&mut all, plant));
        all
    }

    /// Every zombie that the level itself brings on.
    pub fn all_zombies(&self) -> Vec<usize> {
        let mut all = self.zombies.clone();
        for unit in &self.pots {
            if let Unit::Zombie(zombie) = *unit {
                add_once(&mut all, zombie);
            }
        }
        if let Spawner::Script(script) = &self.waves.spawner {
            script.iter().for_each(|entrance| add_once(&mut all, entrance.zombie));
        }
        self.boss.inspect(|&boss| add_once(&mut all, boss));
        all
    }

    /// The first column in which a horde may be put down: past every plant.
    pub fn horde_line(&self) -> usize {
        self.planted.iter().map(|(_, cell)| cell % COLUMNS + 1).max().unwrap_or(0).min(COLUMNS - 1)
    }

    /// Whether the unit with this id can ever be on the lawn.
    fn can_have(&self, id: &str) -> bool {
        let plants = self.all_plants().into_iter().map(|plant| &self.units.plants[plant]);
        let mut ids: Vec<&str> =
            plants.flat_map(|kind| kind.becomes.as_deref().into_iter().chain([kind.id.as_str()])).collect();
        ids.extend(self.lawn.contains(&Ground::Marrow).then_some(PRIZE));
        ids.extend(self.all_zombies().into_iter().map(|zombie| self.units.zombies[zombie].id.as_str()));
        let mut next = 0;
        while let Some(&known) = ids.get(next) {
            let summoned =
                self.units.zombies.iter().filter(|zombie| zombie.id == known).flat_map(|zombie| zombie.summons());
            for id in summoned {
                ids.extend((!ids.contains(&id.as_str())).then_some(id.as_str()));
            }
            next += 1;
        }
        ids.iter().any(|own| is_same_name(own, id))
    }
}

/// Even of a level that is still being made, and cannot be played.
pub fn name(text: &str) -> Option<String> {
    let name: Lined<String> = ron::read(ron::read_written::<Fields>(text).ok()?.0.get("name")?).ok()?;
    name.short("name", 1, LONGEST_NAME).ok()
}
