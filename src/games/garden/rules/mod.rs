//! The rules of the garden: the order of a tick, mowers, winning and losing.

mod commands;
mod format_1;
mod plants;
mod shots;
mod state;
mod supply;
mod waves;
mod zombies;

pub use commands::{Command, Refusal};
pub use shots::shot_speed;
pub use state::*;
pub use zombies::LEAP_SECONDS;

pub use super::lawn::{CELLS, COLUMNS, LANES, cell_at, place_of};

use super::level::{Ground, MOST_CARDS, Plan, Score};
use super::units::{Ability, PRIZE, PlantId, PlantKind, ZombieKind};
use crate::engine::clock::{TICK, ticks};
use crate::engine::random::Dice;
use crate::engine::ron::Fault;
use crate::games::{Outcome, Rules, Setup};

/// Where zombies walk on, where they are on the lawn, where the mowers wait, and the house.
pub const GATE: f32 = 9.7;
pub const LAWN_END: f32 = 9.15;
pub const MOWER_PARK: f32 = -0.4;
const HOUSE: f32 = -0.75;
/// In cells a second.
pub const MOWER_SPEED: f32 = 4.5;
/// A boss outlives a mower, but loses this much life and ground.
const MOWER_BLOW: (f32, f32) = (80.0, 4.0);

#[derive(Clone, Copy)]
pub enum Event {
    Planted { cell: usize },
    Dug { cell: usize },
    Refused { cell: usize, why: Refusal },
    Collected(Sun),
    Acted { cell: usize, source: Source },
    Bitten { cell: usize, smashed: bool },
    Eaten { cell: usize },
    Struck { zombie: Zombie, by: Source, on_armour: bool },
    LostArmour(Zombie),
    LostLimb(Zombie),
    Felled { zombie: Zombie, swallowed: bool },
    Appeared(Zombie),
    Trick(Zombie),
    Mowing,
    BigWave,
}

pub struct Garden {
    pub plan: Plan,
    pub state: State,
    /// The plants that the cards, or the conveyor, are drawn from.
    deck: Vec<usize>,
    /// Room for a list of targets, kept so that a tick allocates nothing.
    scratch: Vec<usize>,
    bites: Vec<zombies::Bite>,
    seed: u64,
}

/// One ability of one kind of plant.
#[derive(Clone, Copy)]
pub struct Source {
    pub plant: PlantId,
    ability: usize,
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

    pub fn ability(&self, source: Source) -> &Ability {
        &self.plant_kind(source.plant).abilities[source.ability]
    }

    /// The ability that a plant uses by itself, which is also the one that its shots come from.
    pub fn timed(&self, plant: PlantId) -> Option<Source> {
        let ability = self.plant_kind(plant).abilities.iter().position(|ability| ability.when.is_timed())?;
        Some(Source { plant, ability })
    }

    fn card(&self, plant: usize) -> Card {
        Card { kind: PlantId::at(&self.plan.units.plants, plant), ready_at: self.state.ticks }
    }

    pub fn zombie_kind(&self, zombie: &Zombie) -> &ZombieKind {
        &self.plan.units.zombies[zombie.kind.place()]
    }

    fn mow(&mut self, events: &mut Vec<Event>) {
        for lane in 0..LANES {
            let (mut mower, range) = (self.state.mowers[lane], self.lane_range(lane));
            let nearest = self.state.zombies[range.clone()].first().map_or(GATE, |zombie| zombie.x);
            if mower.x == MOWER_PARK && nearest < MOWER_PARK + 0.35 {
                mower.started_at = Some(self.state.ticks);
                events.push(Event::Mowing);
            }
            if mower.started_at.is_some() && mower.x < GATE + 1.0 {
                mower.x += MOWER_SPEED * TICK;
                for index in range {
                    let zombie = &mut self.state.zombies[index];
                    if zombie.x > mower.x + 0.35 {
                        break;
                    } else if self.plan.units.zombies[zombie.kind.place()].boss {
                        (zombie.life, zombie.pushed, mower.x) = (zombie.life - MOWER_BLOW.0, MOWER_BLOW.1, 2.0 * GATE);
                        break;
                    }
                    zombie.life = 0.0;
                }
            } else if nearest < HOUSE {
                self.lose(lane, nearest);
            }
            self.state.mowers[lane] = mower;
        }
    }

    fn lose(&mut self, lane: usize, x: f32) {
        (self.state.outcome, self.state.breach) = (Outcome::Lost, Some((lane, x)));
    }

    fn mowers_used(&self) -> u32 {
        self.state.mowers.iter().filter(|mower| mower.started_at.is_some()).count() as u32
    }
}

/// The `draw`th of `count` things taken from a bag that is refilled whenever it is empty.
fn drawn_from_bag(seed: u64, purpose: &str, draw: u32, count: u32) -> usize {
    let dice = Dice::new(seed, purpose, draw / count);
    let mut bag: arrayvec::ArrayVec<u8, 256> = (0..=u8::MAX).take(count as usize).collect();
    (0..=draw % count).map(|_| bag.swap_remove(dice.below(bag.len() as u32) as usize)).last().map_or(0, usize::from)
}

impl Rules for Garden {
    type Command = Command;
    type Event = Event;
    type State = State;

    fn new(setup: &Setup) -> Result<Self, Fault> {
        let plan = Plan::of(setup)?;
        let deck = plan.cards(&setup.choice)?;
        let mower = |lane| Mower {
            x: if plan.mowers && plan.lanes.contains(&lane) { MOWER_PARK } else { 2.0 * GATE },
            started_at: None,
        };
        let state = State {
            sun: plan.sun,
            plants: vec![None; CELLS],
            mowers: (0..LANES).map(mower).collect(),
            wave_due: ticks(plan.waves.delay),
            ..State::default()
        };
        let mut garden = Self {
            plan,
            state: state.with_room(),
            deck,
            scratch: Vec::with_capacity(128),
            bites: Vec::with_capacity(128),
            seed: setup.seed,
        };
        garden.hand_out_cards();
        let prize = PlantId::named(&garden.plan.units.plants, PRIZE).expect("the tests read the table");
        for cell in 0..CELLS {
            if garden.plan.lawn[cell] == Ground::Marrow {
                garden.sow(prize, cell);
            }
        }
        Ok(garden)
    }

    fn tick(&mut self, command: Option<Command>, events: &mut Vec<Event>) {
        self.state.ticks += 1;
        if let Some(command) = command {
            self.obey(command, events);
        }
        self.supply(events);
        self.send_waves(events);
        self.move_zombies(events);
        self.work_plants(events);
        self.fly_shots(events);
        self.mow(events);
        self.bury_zombies(events);
        let state = &mut self.state;
        if state.outcome == Outcome::Running
            && self.plan.waves.count.is_some_and(|count| state.wave >= count)
            && state.zombies.is_empty()
            && state.arrivals.is_empty()
        {
            state.outcome = Outcome::Won;
        }
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, mut state: State) -> bool {
        let is_sound = state.find_units(&self.plan.units)
            && (state.plants.len(), state.mowers.len()) == (CELLS, LANES)
            && state.cards.len() <= MOST_CARDS
            && state.zombies.iter().all(|zombie| zombie.lane < LANES)
            && state.shots.iter().all(|shot| shot.lane < LANES)
            && state.suns.iter().all(|sun| sun.cell < CELLS);
        if is_sound {
            self.state = state.with_room();
        }
        is_sound
    }

    fn upgraded(snapshot: &str) -> Option<String> {
        format_1::upgraded(snapshot)
    }

    fn score(&self) -> u32 {
        let spared = if self.state.outcome == Outcome::Won { LANES as u32 - self.mowers_used() } else { 0 };
        match self.plan.score {
            Score::Zombies => self.state.felled,
            Score::Waves => self.waves_held(),
            Score::Points => self.state.points.saturating_mul(10).saturating_add(100 * spared),
        }
    }

    fn outcome(&self) -> Outcome {
        self.state.outcome
    }

    fn stars(&self) -> u32 {
        match (self.state.outcome, self.mowers_used()) {
            (Outcome::Won, 0) => 3,
            (Outcome::Won, 1) => 2,
            (Outcome::Won, _) => 1,
            _ => 0,
        }
    }

    fn measure(&self, report: &mut dyn FnMut(&'static str, u32)) {
        report("blast", self.state.best_blast);
    }
}
