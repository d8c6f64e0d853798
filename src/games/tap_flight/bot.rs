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

#[derive(Default)]
pub struct Pilot {
    /// The ticks to tap at, last first.
    plan: Vec<u32>,
    review_at: u32,
    /// Rounded states that the search has tried.
    tried: fnv::FnvHashSet<[i16; 4]>,
    budget: u32,
}

impl Pilot {
    /// The tick of the next tap, planned afresh from where the flier is.
    pub fn replan<P: Physics>(&mut self, flight: &Flight<P>) -> Option<u32> {
        let (body, now) = (flight.state.body, flight.state.ticks);
        let old = std::mem::take(&mut self.plan);
        let found = MARGINS.iter().any(|&(margin, budget)| {
            self.tried.clear();
            self.budget = budget;
            self.search(flight, body, now, margin)
        });
        if !found {
            self.plan = old;
            self.plan.retain(|tick| *tick >= now);
        }
        self.review_at = now + REVIEW;
        self.plan.last().copied()
    }

    fn search<P: Physics>(&mut self, flight: &Flight<P>, body: Body, tick: u32, margin: f32) -> bool {
        let ahead = tick - flight.state.ticks;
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
        let gate = flight.gate_at(tick);
        let guess = flight.physics.would_tap(&body, gate.centre_at(gate.eta(tick).min(0.25) - 0.15));
        // Where it stands now may be tighter than it would like, so the margin opens up over half a second.
        let needed = margin.min(SAFETY_MARGIN + ahead as f32 * 0.3);
        for tap in [guess, !guess].into_iter().filter(|tap| !tap || wait == 0) {
            let flown = (0..STRIDE).try_fold(body, |body, offset| {
                let next = flight.step(body, tap && offset == 0, tick + offset);
                (flight.contacts(&next, tick + offset + 1)[1].clearance >= needed).then_some(next)
            });
            if flown.is_some_and(|next| self.search(flight, next, tick + STRIDE, margin)) {
                self.plan.extend(tap.then_some(tick));
                return true;
            }
        }
        false
    }
}

impl<P: Physics> Bot<Flight<P>> for Pilot {
    fn command(&mut self, flight: &Flight<P>) -> Option<Tap> {
        if flight.state.ticks >= self.review_at {
            self.replan(flight);
        }
        self.plan.pop_if(|tick| *tick == flight.state.ticks).map(|_| Tap)
    }
}

/// The standard deviation of a person's timing, in seconds.
const TIMING_ERROR: f32 = 0.035;
/// Once a tap is this many ticks away, the finger is on its way and the plan cannot change.
const COMMITMENT: u32 = 14;
/// The ticks between two looks at the course.
const GLANCE_SPACING: u32 = 12;

/// A pilot whose taps land early or late.
struct SloppyPilot {
    pilot: Pilot,
    dice: Dice,
    /// The tick of the next tap, and how many ticks off it will be.
    meant: Option<u32>,
    error: i32,
}

fn timing_error(dice: &Dice) -> i32 {
    (dice.bell() * TIMING_ERROR / TICK).round() as i32
}

impl<P: Physics> Bot<Flight<P>> for SloppyPilot {
    fn command(&mut self, flight: &Flight<P>) -> Option<Tap> {
        let now = flight.state.ticks;
        let is_committed = self.meant.is_some_and(|tick| tick < now + COMMITMENT);
        let has_just_tapped = flight.state.body.last_tap.is_some_and(|last| last + 1 == now);
        if !is_committed && (now.is_multiple_of(GLANCE_SPACING) || has_just_tapped) {
            self.meant = self.pilot.replan(flight);
        }
        self.meant.take_if(|tick| tick.saturating_add_signed(self.error) <= now)?;
        self.error = timing_error(&self.dice);
        Some(Tap)
    }
}

pub fn of_skill<P: Physics>(skill: Skill, seed: u64) -> Option<Box<dyn Bot<Flight<P>>>> {
    let dice = Dice::new(seed, "slop", 0);
    match skill {
        Skill::Best => Some(Box::new(Pilot::default())),
        Skill::Sloppy => {
            Some(Box::new(SloppyPilot { pilot: Pilot::default(), error: timing_error(&dice), dice, meant: None }))
        }
        Skill::Blind => None,
    }
}
