//! How the hero flies and what it hits. Its position is its distance from the left wall.

use crate::engine::clock::TICK;
use crate::engine::shapes::{Point, point};
use crate::games::Cabinet;
use crate::games::tap_flight::{Body, Contact, Hull, Layout, Physics};
use nanoserde::DeRon;

/// The hero stays on the ground this long.
pub const SPIN_UP_SECONDS: f32 = 0.8;
/// Just inside its art.
const HERO_RADIUS: f32 = 13.0;

#[derive(DeRon, Clone)]
pub struct Copter {
    pub acceleration: Option<f32>,
    pub top_speed: f32,
    #[nserde(default = "1.0")]
    pub size: f32,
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

    fn bounce(&self, body: &mut Body, inwards: f32) {
        body.heading = inwards;
        body.velocity = 0.0;
    }

    fn handled(&self, pull: f32, push: f32, size: f32) -> Self {
        let acceleration = self.acceleration.map(|acceleration| acceleration * pull);
        Self { acceleration, top_speed: self.top_speed * push, size: self.size * size }
    }

    fn hull(&self) -> Hull {
        Hull { radius: HERO_RADIUS * self.size, half_line: 0.0 }
    }

    fn in_view(offset: Point) -> Point {
        offset
    }

    fn near_edge(&self, body: &Body, layout: &Layout) -> Option<Contact> {
        let to_wall =
            if body.position < layout.breadth / 2.0 { -body.position } else { layout.breadth - body.position };
        self.acceleration.map(|_| Contact::of_circle(point(to_wall, 0.0), self.hull().radius))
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
