//! A look-ahead bot, held to a person's rate of tapping.

use super::{Body, Flight, Physics, Tap};
use crate::engine::clock::TICK;
use crate::engine::clock::TICKS_A_SECOND;
use crate::engine::random::Dice;
use crate::games::{Bot, Skill};

/// Ticks between taps: six a second at most.
pub const TAP_SPACING: u32 = TICKS_A_SECOND / 6;
/// It never plans to come closer than this to anything.
pub const SAFETY_MARGIN: f32 = 2.0;
/// Wider margins are tried first, but not for long.
const MARGINS: [(f32, u32); 6] =
    [(20.0, 600), (15.0, 600), (12.0, 900), (9.0, 1200), (6.0, 2000), (SAFETY_MARGIN, 400_000)];
/// Ticks between choices, in a plan, and until it is made afresh.
const STRIDE: u32 = 2;
const HORIZON: u32 = 260;
const REVIEW: u32 = 40;

/// What a pilot has to know of a course.
pub trait Airspace {
    /// The tick, and the flier then.
    fn now(&self) -> (u32, Body);
    /// The flier after the tick that follows `tick`.
    fn step(&self, body: Body, tap: bool, tick: u32) -> Body;
    fn clearance(&self, body: &Body, tick: u32) -> f32;
    /// The first guess at what to do.
    fn would_tap(&self, body: &Body, tick: u32) -> bool;
}

impl<P: Physics> Airspace for Flight<P> {
    fn now(&self) -> (u32, Body) {
        (self.state.ticks, self.state.body)
    }

    fn step(&self, body: Body, tap: bool, tick: u32) -> Body {
        Flight::step(self, body, tap, tick)
    }

    fn clearance(&self, body: &Body, tick: u32) -> f32 {
        self.contacts(body, tick)[1].clearance
    }

    fn would_tap(&self, body: &Body, tick: u32) -> bool {
        let gate = self.gate_at(tick);
        self.physics.would_tap(body, gate.centre_at(gate.eta(tick).min(0.25) - 0.15))
    }
}

#[derive(Default)]
pub struct Pilot {
    /// The ticks to tap at, last first, and the plan that is being made.
    plan: Vec<u32>,
    draft: Vec<u32>,
    planned_at: Option<u32>,
    /// Rounded states that the search has tried.
    tried: fnv::FnvHashSet<[i16; 4]>,
    budget: u32,
    /// With this, all its searches together take at most so many steps.
    patience: Option<u32>,
}

impl Pilot {
    pub fn is_due(&self, now: u32) -> bool {
        self.planned_at.is_none_or(|then| now >= then + REVIEW)
    }

    /// Plans afresh from where the flier is. If it finds no way, it keeps the old plan and says so.
    pub fn replan(&mut self, air: &dyn Airspace) -> bool {
        let (now, body) = air.now();
        let most = self.patience.map_or(u32::MAX, |patience| patience / MARGINS.len() as u32);
        self.draft.clear();
        let found = MARGINS.iter().any(|&(margin, budget)| {
            self.tried.clear();
            self.budget = budget.min(most);
            self.search(air, body, [now, now], margin)
        });
        if found {
            std::mem::swap(&mut self.plan, &mut self.draft);
        }
        self.plan.retain(|tick| *tick >= now);
        self.planned_at = Some(now);
        found
    }

    pub fn taps_at(&mut self, now: u32) -> bool {
        self.plan.pop_if(|tick| *tick == now).is_some()
    }

    fn search(&mut self, air: &dyn Airspace, body: Body, [now, tick]: [u32; 2], margin: f32) -> bool {
        let ahead = tick - now;
        if ahead >= HORIZON {
            return true;
        }
        let wait = body.last_tap.map_or(0, |last| (last + TAP_SPACING).saturating_sub(tick));
        let rounded = [ahead as f32, body.position / 1.5, body.velocity / 10.0, body.heading * (1 + wait / 4) as f32]
            .map(|value| value as i16);
        if self.budget == 0 || !self.tried.insert(rounded) {
            return false;
        }
        self.budget -= 1;
        let guess = air.would_tap(&body, tick);
        // Where it stands now may be tighter than it would like, so the margin opens up over half a second.
        let needed = margin.min(SAFETY_MARGIN + ahead as f32 * 0.3);
        for tap in [guess, !guess].into_iter().filter(|tap| !tap || wait == 0) {
            let flown = (0..STRIDE).try_fold(body, |body, offset| {
                let next = air.step(body, tap && offset == 0, tick + offset);
                (air.clearance(&next, tick + offset + 1) >= needed).then_some(next)
            });
            if flown.is_some_and(|next| self.search(air, next, [now, tick + STRIDE], margin)) {
                self.draft.extend(tap.then_some(tick));
                return true;
            }
        }
        false
    }
}

impl<P: Physics> Bot<Flight<P>> for Pilot {
    fn command(&mut self, flight: &Flight<P>) -> Option<Tap> {
        if self.is_due(flight.state.ticks) {
            self.replan(flight);
        }
        self.taps_at(flight.state.ticks).then_some(Tap)
    }
}

/// The standard deviation of a person's timing, in seconds.
const TIMING_ERROR: f32 = 0.035;
/// Once a tap is this many ticks away, the finger is on its way and the plan cannot change.
const COMMITMENT: u32 = 14;
/// The ticks between two looks at the course.
const GLANCE_SPACING: u32 = 12;

/// A pilot whose taps land early or late.
pub struct SloppyPilot {
    pilot: Pilot,
    dice: Dice,
    /// The tick of the next tap, and how many ticks off it will be.
    meant: Option<u32>,
    error: i32,
}

fn timing_error(dice: &Dice) -> i32 {
    (dice.bell() * TIMING_ERROR / TICK).round() as i32
}

impl SloppyPilot {
    pub fn new(seed: u64) -> Self {
        let dice = Dice::new(seed, "slop", 0);
        Self { pilot: Pilot::default(), error: timing_error(&dice), dice, meant: None }
    }

    /// One that takes at most so many steps to plan, with room set aside so that it allocates nothing.
    pub fn impatient(mut self, patience: u32) -> Self {
        let taps = (HORIZON / TAP_SPACING + 1) as usize;
        self.pilot.patience = Some(patience);
        self.pilot.tried.reserve(patience as usize);
        self.pilot.plan.reserve(taps);
        self.pilot.draft.reserve(taps);
        self
    }

    pub fn taps(&mut self, air: &dyn Airspace) -> bool {
        let (now, body) = air.now();
        let is_committed = self.meant.is_some_and(|tick| tick < now + COMMITMENT);
        let has_just_tapped = body.last_tap.is_some_and(|last| last + 1 == now);
        if !is_committed && (now.is_multiple_of(GLANCE_SPACING) || has_just_tapped) {
            self.pilot.replan(air);
            self.meant = self.pilot.plan.last().copied();
        }
        let taps = self.meant.take_if(|tick| tick.saturating_add_signed(self.error) <= now).is_some();
        if taps {
            self.error = timing_error(&self.dice);
        }
        taps
    }
}

impl<P: Physics> Bot<Flight<P>> for SloppyPilot {
    fn command(&mut self, flight: &Flight<P>) -> Option<Tap> {
        self.taps(flight).then_some(Tap)
    }
}

pub fn of_skill<P: Physics>(skill: Skill, seed: u64) -> Option<Box<dyn Bot<Flight<P>>>> {
    match skill {
        Skill::Best => Some(Box::new(Pilot::default())),
        Skill::Sloppy => Some(Box::new(SloppyPilot::new(seed))),
        Skill::Blind => None,
    }
}
