//! The rules of a voyage, around each game's own physics.

mod course;
mod flying;
mod party;
mod world;

pub use course::{Beat, GATES_A_ZONE, LEVELS_A_ZONE};
pub use party::{GATHERING_SECONDS, ROUNDS};
pub use world::{Obstacle, Prize, Role, World, name_of};

use super::{JOURNEY, Knack, PARTY, TALENTS};
use crate::engine::clock::ticks;
use crate::engine::input::MOST_SEATS;
use crate::engine::ron::Fault;
use crate::engine::shapes::Point;
use crate::games::tap_flight::{Body, Physics};
use crate::games::{Leg, Outcome, Packed, Rules, Setup};
use nanoserde::{DeRon, SerRon};
use world::Cue;

/// From a level's last gate to its finish.
const RUN_OUT_SECONDS: f32 = 0.9;
/// A chase is this much faster.
const CHASE_SPEED: f32 = 1.08;
const MOST_BEATS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// By the flier in this seat.
    Tap(usize),
    Join,
    AddBot,
}

impl Packed for Command {
    fn pack(self) -> u16 {
        match self {
            Self::Tap(seat) => seat as u16,
            Self::Join => MOST_SEATS as u16,
            Self::AddBot => MOST_SEATS as u16 + 1,
        }
    }

    fn unpack(code: u16) -> Option<Self> {
        match usize::from(code).checked_sub(MOST_SEATS) {
            None => Some(Self::Tap(code.into())),
            Some(other) => [Self::Join, Self::AddBot].get(other).copied(),
        }
    }
}

/// Most have the seat that they happened to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Tapped(usize),
    Gathered(usize),
    Helmeted(usize),
    Shaved(usize),
    Dashed(usize),
    Dented(usize),
    Bounced(usize),
    Crashed(usize),
    RoundWon(usize),
    /// With the gate's index.
    Smashed(u32),
    Passed,
    WindComing,
    Finished,
    Joined,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Flier {
    pub body: Body,
    /// The position a tick ago.
    pub was: f32,
    pub is_bot: bool,
    pub has_helmet: bool,
    /// A tick of the run, and one of the course.
    pub safe_until: u32,
    pub dash_until: u32,
    /// Towards the next dash, and the least clearance at the gate being passed.
    pub shaves: u32,
    closest: f32,
    pub pickups: u32,
    pub gates: u32,
    pub wins: u32,
    pub crashed_at: Option<u32>,
    /// Where it was hit, from its centre.
    pub hit: Point,
}

/// Of all but the bots.
#[derive(Default, SerRon, DeRon)]
pub struct Tally {
    pub pickups: u32,
    pub dents: u32,
    pub shaves: u32,
    pub dashes: u32,
}

#[derive(Default, SerRon, DeRon)]
pub struct State {
    pub ticks: u32,
    pub course: u32,
    pub outcome: Outcome,
    pub fliers: Vec<Flier>,
    pub beats: Vec<Beat>,
    /// The gates behind the fliers, in this round.
    pub passed: u32,
    pub tally: Tally,
    pub round: u32,
    pub is_gathering: bool,
    /// Ticks left of the gathering, or of the break after a round.
    pub pause: u32,
}

pub enum Plan {
    Journey { level: usize, cues: Vec<Cue> },
    Adventure,
    Party,
}

pub struct Voyage<P> {
    pub world: World,
    pub plan: Plan,
    /// A place in the game's list. At a party each seat has its own look, and all handle alike.
    pub character: usize,
    pub knack: Knack,
    /// What the course is laid out for, and how this character flies.
    physics: P,
    pub handling: P,
    pub state: State,
    pub leg: Option<Leg>,
    seed: u64,
}

impl<P: Physics> Voyage<P> {
    fn new_flier(&self) -> Flier {
        let position = self.world.layout.breadth / 2.0;
        Flier {
            body: Body { position, velocity: 0.0, heading: 1.0, last_tap: None },
            was: position,
            is_bot: false,
            has_helmet: self.knack.starts_with_helmet,
            safe_until: 0,
            dash_until: 0,
            shaves: 0,
            closest: flying::SHAVE,
            pickups: 0,
            gates: 0,
            wins: 0,
            crashed_at: None,
            hit: Point::default(),
        }
    }

    pub fn is_party(&self) -> bool {
        matches!(self.plan, Plan::Party)
    }

    /// Those of a level; any other voyage has none.
    fn cues(&self) -> &[Cue] {
        if let Plan::Journey { cues, .. } = &self.plan { cues } else { &[] }
    }

    pub fn gates_in_all(&self) -> u32 {
        self.cues().len() as u32
    }

    pub fn pickups_in_all(&self) -> u32 {
        self.cues().iter().filter(|cue| matches!(cue.prize, Some(Prize::Pickup(_)))).count() as u32
    }

    pub fn is_chase(&self) -> bool {
        self.cues().iter().any(|cue| cue.role == Role::Chase)
    }

    /// The tick of the course at which a level ends, once that is in sight.
    pub fn finish(&self) -> Option<u32> {
        let last = self.state.beats.last().filter(|last| last.gate.index + 1 == self.gates_in_all())?;
        Some(last.clears + ticks(RUN_OUT_SECONDS))
    }

    /// Which of a level's stars have been earned: for finishing, for gathering everything, and for staying unhurt.
    pub fn deeds(&self) -> [bool; 3] {
        let tally = &self.state.tally;
        [true, tally.pickups == self.pickups_in_all(), tally.dents == 0]
            .map(|deed| deed && self.state.outcome == Outcome::Won)
    }

    fn fly_all(&mut self, command: Option<Command>, events: &mut Vec<Event>) {
        let before = self.state.course;
        self.state.course = self.course_after(1);
        for seat in 0..self.state.fliers.len() {
            if self.state.fliers[seat].crashed_at.is_none() {
                self.fly(seat, command == Some(Command::Tap(seat)), before, events);
            }
        }
        let now = self.state.course;
        let is_announced = |beat: &Beat, course| beat.gate.warned_for(beat.gate.eta(course)).is_some();
        if self.state.beats.iter().any(|beat| is_announced(beat, now) && !is_announced(beat, before)) {
            events.push(Event::WindComing);
        }
        let is_flying = self.state.fliers.iter().any(|flier| flier.crashed_at.is_none());
        if is_flying && self.beat_at(before).is_some_and(|beat| beat.clears <= now) {
            self.state.passed += 1;
            events.push(Event::Passed);
            self.extend_course();
        }
        if self.is_party() {
            self.judge_round(events);
        } else if !is_flying {
            self.state.outcome = Outcome::Lost;
        } else if self.finish().is_some_and(|finish| now >= finish) {
            self.state.outcome = Outcome::Won;
            events.push(Event::Finished);
        }
    }
}

impl<P: Physics> Rules for Voyage<P> {
    type Command = Command;
    type Event = Event;
    type State = State;

    fn new(setup: &Setup) -> Result<Self, Fault> {
        let game = P::cabinet();
        let plan = match (setup.mode, game.file_of(setup)?) {
            (JOURNEY, script) => Plan::Journey { level: setup.level.number(), cues: world::cues_of(script)? },
            (PARTY, _) => Plan::Party,
            _ => Plan::Adventure,
        };
        let (mut physics, mut world) = World::read::<P>(setup.mode)?;
        let character = if game.modes[setup.mode].has_knacks { game.character_named(&setup.choice) } else { 0 };
        let (mut knack, leg) = (TALENTS[character].knack, Leg::of(game, setup)?);
        if let Some(air) = leg.map(|leg| &leg.twist().air) {
            world.twist(air);
            // The course is laid out for the twisted flier.
            physics = physics.handled(air.pull, air.push, 1.0);
            knack = knack.twisted(air);
        }
        let handling = physics.handled(knack.pull, knack.push, knack.size);
        let state = State {
            is_gathering: setup.mode == PARTY,
            fliers: Vec::with_capacity(MOST_SEATS),
            beats: Vec::with_capacity(MOST_BEATS),
            ..State::default()
        };
        let mut voyage = Self { world, plan, character, knack, physics, handling, state, leg, seed: setup.seed };
        if voyage.is_chase() {
            voyage.world.layout.speed *= CHASE_SPEED;
        }
        if !voyage.is_party() {
            voyage.state.fliers.push(voyage.new_flier());
        }
        voyage.extend_course();
        Ok(voyage)
    }

    fn tick(&mut self, command: Option<Command>, events: &mut Vec<Event>) {
        self.state.ticks += 1;
        if self.state.is_gathering {
            self.gather(command, events);
        } else if self.state.pause > 0 {
            self.take_break();
        } else {
            self.fly_all(command, events);
        }
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, mut state: State) -> bool {
        let seats = if self.is_party() { usize::from(!state.is_gathering)..=MOST_SEATS } else { 1..=1 };
        let is_sound_beat = |beat: &mut Beat| {
            beat.zone.find_in(&self.world.zones)
                && beat.gate.slide_seconds > 0.1
                && (beat.gate.arrives..beat.gate.arrives + ticks(1.0)).contains(&beat.clears)
        };
        let is_sound = seats.contains(&state.fliers.len())
            && (self.is_party() || !state.is_gathering && state.pause == 0)
            && state.beats.len() <= MOST_BEATS
            && state.beats.iter_mut().all(is_sound_beat)
            && state.beats.last().is_some_and(|last| last.gate.index + 1 >= state.passed);
        if is_sound {
            state.beats.reserve(MOST_BEATS);
            self.state = state;
        }
        is_sound
    }

    fn score(&self) -> u32 {
        let people = self.state.fliers.iter().filter(|flier| !flier.is_bot);
        let pickups = if self.is_party() { 0 } else { self.state.tally.pickups * self.knack.worth };
        people.map(|flier| flier.gates).max().unwrap_or(0) + pickups
    }

    fn outcome(&self) -> Outcome {
        Leg::judge(self.leg, self.state.outcome, self.state.ticks)
    }

    fn stars(&self) -> u32 {
        if self.gates_in_all() == 0 { 0 } else { self.deeds().into_iter().map(u32::from).sum() }
    }

    fn measure(&self, report: &mut dyn FnMut(&'static str, u32)) {
        let tally = &self.state.tally;
        report("gates", self.state.passed);
        report("near_misses", tally.shaves);
        report("pickups", tally.pickups);
        report("dashes", tally.dashes);
        report("all_pickups", tally.pickups);
        report("all_dents", tally.dents);
        report("all_rounds", self.state.round);
    }
}
