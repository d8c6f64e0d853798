//! How the bird flies and what it hits. Its position is its depth below the ceiling.

use crate::engine::clock::TICK;
use crate::engine::shapes::{Block, point};
use crate::games::Cabinet;
use crate::games::tap_flight::{Body, Contact, Gate, Layout, Physics, TAP_SPACING};
use nanoserde::DeRon;

/// How far inside the art the hit shapes lie.
const FORGIVENESS: f32 = 2.0;
const PIPE_FORGIVENESS: f32 = 3.0;

#[derive(DeRon, Clone)]
pub struct Bird {
    pub field_width: f32,
    /// Width and height.
    pub bird: (f32, f32),
    pub pipe_width: f32,
    pub gravity: f32,
    pub flap: f32,
    pub fastest_fall: f32,
}

impl Bird {
    /// The hit shape is a capsule: this radius around a level line.
    fn radius(&self) -> f32 {
        self.bird.1 / 2.0 - FORGIVENESS
    }

    fn half_line(&self) -> f32 {
        (self.bird.0 - self.bird.1) / 2.0 - FORGIVENESS
    }

    /// A capsule against a pipe is a circle against a pipe this much wider each way.
    fn half_pipe(&self) -> f32 {
        self.pipe_width / 2.0 - PIPE_FORGIVENESS + self.half_line()
    }
}

impl Physics for Bird {
    fn cabinet() -> &'static Cabinet {
        &super::CABINET
    }

    fn tap(&self, body: &mut Body) {
        body.velocity = -self.flap;
    }

    fn fly(&self, body: &mut Body, wind: f32, _tick: u32, _layout: &Layout) {
        body.velocity = (body.velocity + (self.gravity + wind) * TICK).min(self.fastest_fall);
        body.position += body.velocity * TICK;
        if body.position < self.bird.1 / 2.0 {
            (body.position, body.velocity) = (self.bird.1 / 2.0, 0.0);
        }
    }

    fn near_gate(&self, body: &Body, gate: &Gate, eta: f32, layout: &Layout) -> Contact {
        let (x, centre) = (eta * layout.speed, gate.centre_at(eta) - body.position);
        // Pipes run on without end, so none can be flown over.
        let (top, bottom) =
            if centre > 0.0 { (f32::MIN, centre - gate.gap / 2.0) } else { (centre + gate.gap / 2.0, f32::MAX) };
        let offset = Block { min: point(x - self.half_pipe(), top), max: point(x + self.half_pipe(), bottom) }
            .nearest(point(0.0, 0.0));
        let along = if offset.x == 0.0 { 0.0 } else { offset.x.signum() * self.half_line() };
        Contact { offset: offset + point(along, 0.0), ..Contact::of_circle(offset, self.radius()) }
    }

    fn near_edge(&self, body: &Body, layout: &Layout) -> Option<Contact> {
        Some(Contact::of_circle(point(0.0, (layout.breadth - body.position).max(0.0)), self.radius()))
    }

    fn seconds_in_gate(&self, layout: &Layout) -> f32 {
        2.0 * (self.half_pipe() + self.radius()) / layout.speed
    }

    fn reach(&self, seconds: f32) -> [f32; 2] {
        let climb = self.flap - self.gravity * TAP_SPACING as f32 * TICK / 2.0;
        let speeding_up = seconds.min(self.fastest_fall / self.gravity);
        [climb * seconds, self.gravity * speeding_up * speeding_up / 2.0 + self.fastest_fall * (seconds - speeding_up)]
    }

    fn would_tap(&self, body: &Body, target: f32) -> bool {
        body.position > target + self.flap * self.flap / (4.0 * self.gravity) - 2.0
    }
}
