//! The flights' pilots on a voyage, and the ones that fill a party's seats.

use super::rules::{Command, Voyage};
use crate::games::tap_flight::{Airspace, Body, Physics, Pilot, SAFETY_MARGIN, SloppyPilot};
use crate::games::{Bot, Skill};
use arrayvec::ArrayVec;

/// A seat's bot gives up a search after this many steps, so that it never holds up a frame.
const GUEST_PATIENCE: u32 = 1500;

/// A voyage as one flier has to plan for it.
struct Outlook<'a, P> {
    voyage: &'a Voyage<P>,
    seat: usize,
    /// Whether to miss a prize counts as a crash.
    is_greedy: bool,
}

impl<P: Physics> Outlook<'_, P> {
    fn course_at(&self, tick: u32) -> u32 {
        self.voyage.course_after(tick - self.voyage.state.ticks)
    }

    fn is_dashing(&self, course: u32) -> bool {
        course < self.voyage.state.fliers[self.seat].dash_until
    }
}

impl<P: Physics> Airspace for Outlook<'_, P> {
    fn now(&self) -> (u32, Body) {
        (self.voyage.state.ticks, self.voyage.state.fliers[self.seat].body)
    }

    fn step(&self, body: Body, tap: bool, tick: u32) -> Body {
        self.voyage.step(body, tap, tick, self.course_at(tick))
    }

    fn clearance(&self, body: &Body, tick: u32) -> f32 {
        let (voyage, course) = (self.voyage, self.course_at(tick));
        let to_edge = voyage.near_edge(body).clearance;
        let Some(beat) = voyage.beat_at(course).filter(|_| !self.is_dashing(course)) else { return to_edge };
        let is_last_chance = self.is_greedy && beat.prize.is_some() && course == beat.gate.arrives;
        let misses = is_last_chance && !voyage.is_in_reach(body, beat, course, SAFETY_MARGIN);
        if misses { f32::MIN } else { to_edge.min(voyage.near_beat(body, beat, course).clearance) }
    }

    fn would_tap(&self, body: &Body, tick: u32) -> bool {
        let (voyage, course) = (self.voyage, self.course_at(tick));
        let line = voyage.beat_at(course.max(voyage.state.fliers[self.seat].dash_until)).map(|beat| {
            let eta = beat.gate.eta(course).min(0.25) - 0.15;
            let middle = voyage.middle_of(beat, eta);
            voyage.prize_at(beat, eta).filter(|_| self.is_greedy).map_or(middle, |prize| (prize + middle) / 2.0)
        });
        voyage.handling.would_tap(body, line.unwrap_or(voyage.world.layout.breadth / 2.0))
    }
}

/// The sloppy pilots of a party's bots, by seat.
#[derive(Default)]
pub struct Guests {
    pilots: Vec<SloppyPilot>,
    /// Seats whose taps wait, since a tick has room for only one.
    waiting: ArrayVec<usize, 8>,
}

impl Guests {
    pub fn command<P: Physics>(&mut self, voyage: &Voyage<P>) -> Option<Command> {
        let state = &voyage.state;
        while self.pilots.len() < state.fliers.len() {
            self.pilots
                .push(SloppyPilot::new(self.pilots.len() as u64 + u64::from(state.ticks)).impatient(GUEST_PATIENCE));
        }
        for (seat, flier) in state.fliers.iter().enumerate().filter(|_| !state.is_gathering && state.pause == 0) {
            let is_flying = flier.is_bot && flier.crashed_at.is_none() && !self.waiting.contains(&seat);
            if is_flying && self.pilots[seat].taps(&Outlook { voyage, seat, is_greedy: false }) {
                self.waiting.push(seat);
            }
        }
        self.waiting.pop_at(0).map(Command::Tap)
    }
}

enum Hands {
    Steady(Pilot),
    Sloppy(SloppyPilot),
}

/// Flies the first seat. At a party it fills the others with bots.
struct Voyager {
    hands: Hands,
    guests: Guests,
    /// The end of the dash that its plan allows for.
    dash_until: u32,
}

impl Voyager {
    fn taps<P: Physics>(&mut self, voyage: &Voyage<P>) -> bool {
        let flier = &voyage.state.fliers[0];
        let [greedy, modest] = [true, false].map(|is_greedy| Outlook { voyage, seat: 0, is_greedy });
        let has_dash_begun = std::mem::replace(&mut self.dash_until, flier.dash_until) != flier.dash_until;
        match &mut self.hands {
            _ if flier.crashed_at.is_some() || voyage.state.pause > 0 => false,
            Hands::Sloppy(pilot) => pilot.taps(&modest),
            Hands::Steady(pilot) => {
                // Only a level has a star for every pickup.
                let is_due = has_dash_begun || pilot.is_due(voyage.state.ticks);
                if is_due && !(voyage.gates_in_all() > 0 && pilot.replan(&greedy)) {
                    pilot.replan(&modest);
                }
                pilot.taps_at(voyage.state.ticks)
            }
        }
    }
}

impl<P: Physics> Bot<Voyage<P>> for Voyager {
    fn command(&mut self, voyage: &Voyage<P>) -> Option<Command> {
        if voyage.state.is_gathering {
            let is_full = voyage.state.fliers.len() == crate::engine::input::MOST_SEATS;
            return (!is_full).then_some(if voyage.state.fliers.is_empty() { Command::Join } else { Command::AddBot });
        }
        if self.taps(voyage) {
            Some(Command::Tap(0))
        } else {
            voyage.is_party().then(|| self.guests.command(voyage))?
        }
    }
}

pub fn of_skill<P: Physics>(skill: Skill, seed: u64) -> Option<Box<dyn Bot<Voyage<P>>>> {
    let hands = match skill {
        Skill::Best => Hands::Steady(Pilot::default()),
        Skill::Sloppy => Hands::Sloppy(SloppyPilot::new(seed)),
        Skill::Blind => return None,
    };
    Some(Box::new(Voyager { hands, guests: Guests::default(), dash_until: 0 }))
}
