//! How the hero flies and what it hits. Its position is its distance from the left wall.

use crate::engine::clock::TICK;
use crate::engine::shapes::{Block, Point, point, wave};
use crate::games::Cabinet;
use crate::games::tap_flight::{Body, Contact, Gate, Layout, Physics};
use nanoserde::DeRon;

/// The hero stays on the ground this long.
pub const SPIN_UP_SECONDS: f32 = 0.8;
/// Hit shapes, each just inside its art.
pub const HERO_RADIUS: f32 = 13.0;
pub const HAMMER_RADIUS: f32 = 14.0;
const HALF_GIRDER: f32 = 8.0;
/// From a girder's tip to the pivot, and from there to the hammer's centre.
const PIVOT_INSET: f32 = 12.0;
const CHAIN: f32 = 72.0;

#[derive(DeRon, Clone)]
pub struct Copter {
    pub acceleration: Option<f32>,
    pub top_speed: f32,
    /// Degrees each way, and the time from one side to the other.
    swing: f32,
    sweep_seconds: f32,
}

/// Positions are across the field, and down from the girder.
pub struct Hammer {
    pub pivot: Point,
    pub head: Point,
}

impl Copter {
    /// The hammer on the left (-1) or right (1) of a gate. The view draws it exactly here.
    pub fn hammer(&self, gate: &Gate, eta: f32, side: f32) -> Hammer {
        let turns = self.swing / 360.0
            * (1.0 + gate.frenzy)
            * wave(gate.phase - eta * (1.0 + gate.frenzy) / (2.0 * self.sweep_seconds));
        let pivot = point(gate.centre_at(eta) + side * (gate.gap / 2.0 + PIVOT_INSET), 0.0);
        Hammer { pivot, head: pivot + point(wave(turns), wave(turns + 0.25)) * CHAIN }
    }
}

impl Physics for Copter {
    fn cabinet() -> &'static Cabinet {
        &super::CABINET
    }

    fn tap(&self, body: &mut Body) {
        body.heading = -body.heading;
    }

    fn fly(&self, body: &mut Body, wind: f32, tick: u32, layout: &Layout) {
        if tick as f32 * TICK < SPIN_UP_SECONDS {
            return;
        }
        body.velocity = match self.acceleration {
            Some(acceleration) => {
                (body.velocity + (body.heading * acceleration + wind) * TICK).clamp(-self.top_speed, self.top_speed)
            }
            None => body.heading * self.top_speed,
        };
        body.position += body.velocity * TICK;
        if self.acceleration.is_none() && !(HERO_RADIUS..=layout.breadth - HERO_RADIUS).contains(&body.position) {
            (body.position, body.velocity) = (body.position.clamp(HERO_RADIUS, layout.breadth - HERO_RADIUS), 0.0);
        }
    }

    fn near_gate(&self, body: &Body, gate: &Gate, eta: f32, layout: &Layout) -> Contact {
        let (hero, centre) = (point(body.position, eta * layout.speed), gate.centre_at(eta));
        let side = if hero.x < centre { -1.0 } else { 1.0 };
        let girder = Block::around(
            point(centre + side * (gate.gap / 2.0 + layout.breadth), 0.0),
            point(layout.breadth, HALF_GIRDER),
        );
        let at_girder = Contact::of_circle(girder.nearest(hero) - hero, HERO_RADIUS);
        // From farther off no hammer matters, and its sines are the costly part.
        if hero.y > CHAIN + 80.0 {
            return at_girder;
        }
        let to_head = self.hammer(gate, eta, side).head - hero;
        let offset = to_head * (HERO_RADIUS / (HERO_RADIUS + HAMMER_RADIUS));
        at_girder.nearer(Contact { offset, ..Contact::of_circle(to_head, HERO_RADIUS + HAMMER_RADIUS) })
    }

    fn near_edge(&self, body: &Body, layout: &Layout) -> Option<Contact> {
        let to_wall =
            if body.position < layout.breadth / 2.0 { -body.position } else { layout.breadth - body.position };
        self.acceleration.map(|_| Contact::of_circle(point(to_wall, 0.0), HERO_RADIUS))
    }

    fn seconds_in_gate(&self, layout: &Layout) -> f32 {
        (CHAIN + HAMMER_RADIUS + HALF_GIRDER + 2.0 * HERO_RADIUS) / layout.speed
    }

    fn reach(&self, seconds: f32) -> [f32; 2] {
        // With acceleration, half the time goes to speeding up and half to stopping.
        let mean_speed = self
            .acceleration
            .map_or(self.top_speed, |acceleration| (acceleration * seconds / 2.0).min(self.top_speed) / 2.0);
        [mean_speed * seconds; 2]
    }

    fn would_tap(&self, body: &Body, target: f32) -> bool {
        let (braking, slack) = self
            .acceleration
            .map_or((0.0, 30.0), |acceleration| (body.velocity * body.velocity.abs() / (2.0 * acceleration), 12.0));
        body.heading * (body.position + braking - target) > slack && body.heading * body.velocity >= 0.0
    }
}
