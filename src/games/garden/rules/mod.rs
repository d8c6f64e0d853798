//! The rules of the garden: a run's start, and the order of a tick.

mod commands;
mod events;
mod format_1;
mod goals;
mod hits;
mod mowers;
mod nature;
mod perks;
mod planting;
mod plants;
mod shots;
mod state;
mod supply;
mod tricks;
mod waves;
mod zombies;

pub use commands::{Command, Refusal};
pub use events::{Event, Source};
pub use goals::{LOSSES_A_STAR, Measure};
pub use mowers::{MOWER_PARK, MOWER_SPEED};
pub use nature::{WIND_REACH, Wind};
pub use perks::PERKS_OFFERED;
pub use shots::shot_speed;
pub use state::*;
pub use supply::MOST_COMPOST;
pub use tricks::{CAST_SECONDS, FLIGHT_SECONDS};
pub use zombies::{DROP_SECONDS, LEAP_SECONDS};

pub use super::lawn::{CELLS, COLUMNS, LANES, cell_at, place_of};

use super::CABINET;
use super::CAMPAIGN;
use super::lawn::SPOTS;
use super::level::{MOST_CARDS, Plan};
use super::units::{Ability, PlantId, PlantKind, Status, Statuses, ZombieKind};
use crate::engine::clock::ticks;
use crate::engine::random::Dice;
use crate::engine::ron::Fault;
use crate::games::{Leg, Level, Outcome, Rules, Setup};

/// Where zombies walk on, and where they are on the lawn.
pub const GATE: f32 = 9.7;
pub const LAWN_END: f32 = 9.15;

pub struct Garden {
    pub plan: Plan,
    leg: Option<Leg>,
    pub state: State,
    setup: Setup,
    /// The plants that the cards, or the conveyor, are drawn from.
    deck: Vec<usize>,
    /// Room for a list of targets, kept so that a tick allocates nothing.
    scratch: Vec<usize>,
    bites: Vec<zombies::Bite>,
    /// Those that have fallen in this tick, each with whether it was swallowed.
    fallen: Vec<(Zombie, bool)>,
    /// Whether a zombie has been added or has changed lanes since they were last put in order.
    is_unsorted: bool,
}

/// Notes a hurt, unless the last one is still flashing: nothing may flash more than three times a second.
fn note_hurt(hurt_at: &mut Option<u32>, now: u32) {
    if hurt_at.is_none_or(|last| now > last + ticks(1.0 / 3.0)) {
        *hurt_at = Some(now);
    }
}

impl Garden {
    pub fn plant_kind(&self, kind: PlantId) -> &PlantKind {
        &self.plan.units.plants[kind.place()]
    }

    pub fn zombie_kind(&self, zombie: &Zombie) -> &ZombieKind {
        &self.plan.units.zombies[zombie.kind.place()]
    }

    pub fn ability(&self, source: Source) -> &Ability {
        &self.plant_kind(source.plant).abilities[source.ability]
    }

    /// The ability that a plant uses by itself, which is also the one that its shots come from.
    pub fn timed(&self, plant: PlantId) -> Option<Source> {
        let ability = self.plant_kind(plant).abilities.iter().position(|ability| ability.when.is_timed())?;
        Some(Source { plant, ability })
    }

    pub fn has(&self, statuses: &Statuses, status: Status) -> bool {
        statuses.has(status, self.state.ticks)
    }

    /// 0 for a run that is not on a level of the main campaign.
    pub fn campaign_level(&self) -> usize {
        if self.setup.mode == CAMPAIGN { self.setup.level.number() } else { 0 }
    }

    pub fn earns_stars(&self) -> bool {
        self.setup.level != Level::None
    }

    /// The tick that is this many seconds off.
    fn after(&self, seconds: f32) -> u32 {
        self.state.ticks + ticks(seconds)
    }

    fn dice(&self, purpose: &str, index: u32) -> Dice {
        Dice::new(self.setup.seed, purpose, index)
    }

    /// The `draw`th of `count` things taken from a bag that is refilled whenever it is empty.
    fn drawn_from_bag(&self, purpose: &str, draw: u32, count: usize) -> usize {
        let dice = self.dice(purpose, draw / count as u32);
        let mut bag: arrayvec::ArrayVec<u8, 256> = (0..=u8::MAX).take(count).collect();
        let drawn = (0..=draw as usize % count).map(|_| bag.swap_remove(dice.below(bag.len() as u32) as usize));
        drawn.last().map_or(0, usize::from)
    }
}

impl Rules for Garden {
    type Command = Command;
    type Event = Event;
    type State = State;

    fn new(setup: &Setup) -> Result<Self, Fault> {
        let (plan, leg) = (Plan::of(setup)?, Leg::of(&CABINET, setup)?);
        let state = State {
            sun: plan.sun,
            lawn: plan.lawn.to_vec(),
            mowers: (0..LANES).map(|lane| Mower::of(&plan, lane)).collect(),
            wave_due: ticks(plan.waves.delay),
            ..State::default()
        };
        let mut garden = Self {
            deck: plan.cards(if leg.is_some() { "" } else { &setup.choice })?,
            leg,
            plan,
            state: state.with_room(),
            setup: setup.clone(),
            scratch: Vec::with_capacity(USUAL_CROWD),
            bites: Vec::with_capacity(USUAL_CROWD),
            fallen: Vec::with_capacity(USUAL_CROWD),
            is_unsorted: false,
        };
        garden.hand_out_cards();
        garden.lay_out_plants();
        garden.plan.boons.clone().into_iter().for_each(|boon| garden.receive(boon));
        Ok(garden)
    }

    fn tick(&mut self, command: Option<Command>, events: &mut Vec<Event>) {
        // Time stands still while a perk is being chosen.
        if !self.state.offer.is_empty() {
            if let Some(Command::Choose { perk }) = command {
                self.choose(perk, events);
            }
            return;
        }
        self.state.ticks += 1;
        if let Some(command) = command {
            self.obey(command, events);
        }
        self.supply(events);
        self.send_waves(events);
        self.stir_nature(events);
        self.move_zombies(events);
        self.land_missiles(events);
        self.answer_bites(events);
        self.work_plants(events);
        self.fly_shots(events);
        self.mow(events);
        self.bury_zombies(events);
        self.answer_bites(events);
        self.judge();
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, mut state: State) -> bool {
        if state.lawn.is_empty() {
            state.lawn = self.plan.lawn.to_vec();
        }
        let lanes = state.zombies.iter().map(|zombie| zombie.lane).chain(state.shots.iter().map(|shot| shot.lane));
        let mut lanes = lanes.chain(state.arrivals.iter().flat_map(|arrival| arrival.lane));
        let mut cells = state.suns.iter().map(|sun| sun.cell).chain(state.missiles.iter().map(|missile| missile.cell));
        let is_sound = lanes.all(|lane| lane < LANES)
            && cells.all(|cell| cell < CELLS)
            && [CELLS, SPOTS].contains(&state.plants.len())
            && state.lawn.len() == CELLS
            && state.mowers.len() == LANES
            && state.cards.len() <= MOST_CARDS
            && state.offer.len() <= PERKS_OFFERED
            && state.find_content(&self.plan.units);
        if is_sound {
            let had_perks = !self.state.perks.is_empty();
            self.state = state.with_room();
            self.apply_perks(had_perks);
        }
        is_sound
    }

    fn upgraded(snapshot: &str) -> Option<String> {
        format_1::upgraded(snapshot)
    }

    fn score(&self) -> u32 {
        self.tally()
    }

    fn outcome(&self) -> Outcome {
        Leg::judge(self.leg, self.state.outcome, self.state.ticks)
    }

    fn stars(&self) -> u32 {
        self.stars_earned()
    }

    fn measure(&self, report: &mut dyn FnMut(&'static str, u32)) {
        report("blast", self.state.best_blast);
        report("felled", self.state.felled);
        report("fed", self.state.fed);
        report("called", self.state.called);
        report("standing", self.state.plants.iter().flatten().count() as u32);
        report("sun", self.state.sun);
    }
}
