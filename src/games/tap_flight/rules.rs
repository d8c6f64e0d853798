//! The rules of a flight, around each game's own physics.

use super::{Gate, Hazard, Hull, Layout};
use crate::engine::clock::{TICK, ticks};
use crate::engine::ron::{self, Fault};
use crate::engine::shapes::{Point, point};
use crate::games::{Cabinet, Outcome, Packed, Rules, Setup};
use nanoserde::{DeRon, SerRon};

/// Passed gates stay, as a wide window still shows them.
const GATES_BEHIND: u32 = 5;
const GATES_AHEAD: u32 = 5;
/// Closer than this is a near miss; it is called once the gate is safely behind.
const NEAR_MISS: f32 = 4.0;
const CLEAR_SECONDS: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Tap;

impl Packed for Tap {
    fn pack(self) -> u16 {
        0
    }

    fn unpack(code: u16) -> Option<Self> {
        (code == 0).then_some(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Tapped,
    Scored,
    NearMiss,
    WindComing,
    Crashed,
}

#[derive(Clone, Copy, Debug, SerRon, DeRon)]
pub struct Body {
    pub position: f32,
    pub velocity: f32,
    /// -1 or 1, where a tap reverses it.
    pub heading: f32,
    pub last_tap: Option<u32>,
}

/// The nearest thing that can hurt.
#[derive(Clone, Copy)]
pub struct Contact {
    /// Negative on a hit.
    pub clearance: f32,
    /// From the flier's centre, in the view's axes.
    pub offset: Point,
}

impl Contact {
    pub const NONE: Self = Self { clearance: f32::MAX, offset: point(0.0, 0.0) };

    pub fn of_circle(offset: Point, radius: f32) -> Self {
        Self { clearance: offset.length() - radius, offset }
    }

    pub fn nearer(self, other: Self) -> Self {
        if other.clearance < self.clearance { other } else { self }
    }
}

pub trait Physics: DeRon + Sized + 'static {
    /// The file of each of its modes holds the physics and a `Layout`.
    fn cabinet() -> &'static Cabinet;
    fn tap(&self, body: &mut Body);
    /// Moves the flier by one tick.
    fn fly(&self, body: &mut Body, wind: f32, tick: u32, layout: &Layout);
    /// Sends the flier back from an edge, towards this side.
    fn bounce(&self, body: &mut Body, inwards: f32);
    /// With these factors on what pulls the flier, on what pushes or limits it, and on its size.
    fn handled(&self, pull: f32, push: f32, size: f32) -> Self;
    fn hull(&self) -> Hull;
    /// Turns a hazard's axes into the view's.
    fn in_view(offset: Point) -> Point;
    fn near_edge(&self, body: &Body, layout: &Layout) -> Option<Contact>;
    /// How far the flier can move back and forth across the course in this time, at six taps a second.
    fn reach(&self, seconds: f32) -> [f32; 2];
    /// The bot's first guess at how to hold the line at `target`.
    fn would_tap(&self, body: &Body, target: f32) -> bool;
}

#[derive(SerRon, DeRon)]
pub struct State {
    pub ticks: u32,
    pub body: Body,
    /// The position a tick ago.
    pub was: f32,
    pub gates: Vec<Gate>,
    pub score: u32,
    /// The least clearance at the gate being passed.
    closest: f32,
    near_misses: u32,
    /// Where it was hit, from its centre.
    pub crash: Option<Point>,
}

pub struct Flight<P> {
    pub physics: P,
    pub layout: Layout,
    pub state: State,
    seed: u64,
}

impl<P: Physics> Flight<P> {
    /// The tick and the score.
    pub fn tally(&self) -> (u32, u32) {
        (self.state.ticks, self.state.score)
    }

    pub fn is_storm(&self) -> bool {
        self.layout.wind.is_some()
    }

    /// The gate being passed at this tick, or else the next.
    pub fn gate_at(&self, tick: u32) -> &Gate {
        let gates = &self.state.gates;
        gates.iter().find(|gate| gate.arrives + ticks(CLEAR_SECONDS) >= tick).unwrap_or(&gates[gates.len() - 1])
    }

    /// The flier after the tick that follows `tick`. The bot looks ahead with this too.
    pub fn step(&self, mut body: Body, tap: bool, tick: u32) -> Body {
        if tap {
            self.physics.tap(&mut body);
            body.last_tap = Some(tick);
        }
        if body.last_tap.is_some() || tick as f32 * TICK >= self.layout.grace {
            let gate = self.gate_at(tick);
            self.physics.fly(&mut body, gate.wind_at(gate.eta(tick)), tick, &self.layout);
        }
        body
    }

    pub fn near_gate(&self, body: &Body, gate: &Gate, eta: f32) -> Contact {
        let contact = |hazard: &Hazard| hazard.contact(self.physics.hull(), body.position, gate, eta, &self.layout);
        let nearest = self.layout.hazards.iter().filter_map(contact).fold(Contact::NONE, Contact::nearer);
        Contact { offset: P::in_view(nearest.offset), ..nearest }
    }

    /// How near the flier is to its gate, and to anything at all.
    pub fn contacts(&self, body: &Body, tick: u32) -> [Contact; 2] {
        let gate = self.gate_at(tick);
        let at_gate = self.near_gate(body, gate, gate.eta(tick));
        [at_gate, self.physics.near_edge(body, &self.layout).map_or(at_gate, |edge| edge.nearer(at_gate))]
    }

    fn extend_course(&mut self) {
        let State { gates, score, .. } = &mut self.state;
        gates.retain(|gate| gate.index + GATES_BEHIND >= *score);
        while gates.last().is_none_or(|last| last.index < *score + GATES_AHEAD) {
            gates.push(self.layout.gate(&self.physics, self.seed, gates.last()));
        }
    }
}

impl<P: Physics> Rules for Flight<P> {
    type Command = Tap;
    type Event = Event;
    type State = State;

    fn new(setup: &Setup) -> Result<Self, Fault> {
        let (physics, layout): (P, Layout) = ron::read(P::cabinet().file_of(setup)?)?;
        let body = Body { position: layout.breadth / 2.0, velocity: 0.0, heading: 1.0, last_tap: None };
        let gates = Vec::with_capacity((GATES_BEHIND + GATES_AHEAD + 1) as usize);
        let state = State {
            ticks: 0,
            body,
            was: body.position,
            gates,
            score: 0,
            closest: NEAR_MISS,
            near_misses: 0,
            crash: None,
        };
        let mut flight = Self { physics, layout, state, seed: setup.seed };
        flight.extend_course();
        Ok(flight)
    }

    fn tick(&mut self, command: Option<Tap>, events: &mut Vec<Event>) {
        let before = self.state.ticks;
        let (body, now) = (self.step(self.state.body, command.is_some(), before), before + 1);
        let ([at_gate, nearest], gate) = (self.contacts(&body, now), *self.gate_at(now));
        let state = &mut self.state;
        (state.ticks, state.was, state.body) = (now, state.body.position, body);
        state.closest = state.closest.min(at_gate.clearance);
        events.extend(command.map(|_| Event::Tapped));
        if state
            .gates
            .iter()
            .any(|gate| gate.warned_for(gate.eta(now)).is_some() && gate.warned_for(gate.eta(before)).is_none())
        {
            events.push(Event::WindComing);
        }
        if nearest.clearance < 0.0 {
            state.crash = Some(nearest.offset);
            events.push(Event::Crashed);
        } else if now == gate.arrives {
            state.score += 1;
            events.push(Event::Scored);
            self.extend_course();
        } else if now == gate.arrives + ticks(CLEAR_SECONDS)
            && std::mem::replace(&mut state.closest, NEAR_MISS) < NEAR_MISS
        {
            state.near_misses += 1;
            events.push(Event::NearMiss);
        }
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, state: State) -> bool {
        let is_sound = state.gates.len() <= 32
            && state.gates.last().is_some_and(|last| last.index >= state.score)
            && state.gates.iter().all(|gate| gate.slide == 0.0 || gate.slide_seconds > 0.1);
        if is_sound {
            self.state = state;
        }
        is_sound
    }

    fn score(&self) -> u32 {
        self.state.score
    }

    fn outcome(&self) -> Outcome {
        if self.state.crash.is_some() { Outcome::Lost } else { Outcome::Running }
    }

    fn measure(&self, report: &mut dyn FnMut(&'static str, u32)) {
        report("gates", self.state.score);
        report("near_misses", self.state.near_misses);
    }
}
