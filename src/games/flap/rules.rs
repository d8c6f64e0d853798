//! How the bird flies and what it hits. Its position is its depth below the ceiling.

use crate::engine::clock::TICK;
use crate::engine::shapes::{Point, point};
use crate::games::Cabinet;
use crate::games::tap_flight::{Body, Contact, Hull, Layout, Physics, TAP_SPACING};
use nanoserde::DeRon;

/// How far inside the art the hit shape lies.
const FORGIVENESS: f32 = 2.0;
/// A bounce off the ground, against a flap.
const BOUNCINESS: f32 = 1.4;

#[derive(DeRon, Clone)]
pub struct Bird {
    pub field_width: f32,
    /// Width and height.
    pub bird: (f32, f32),
    pub gravity: f32,
    pub flap: f32,
    pub fastest_fall: f32,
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

    fn bounce(&self, body: &mut Body, inwards: f32) {
        body.velocity = inwards * self.flap * BOUNCINESS;
    }

    fn handled(&self, pull: f32, push: f32, size: f32) -> Self {
        Self {
            gravity: self.gravity * pull,
            flap: self.flap * push,
            bird: (self.bird.0 * size, self.bird.1 * size),
            ..*self
        }
    }

    fn hull(&self) -> Hull {
        let (width, height) = self.bird;
        Hull { radius: height / 2.0 - FORGIVENESS, half_line: (width - height) / 2.0 - FORGIVENESS }
    }

    fn in_view(offset: Point) -> Point {
        // Subtracting keeps a zero unsigned, as saved states have it.
        point(0.0 - offset.y, offset.x)
    }

    fn near_edge(&self, body: &Body, layout: &Layout) -> Option<Contact> {
        Some(Contact::of_circle(point(0.0, (layout.breadth - body.position).max(0.0)), self.hull().radius))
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
