//! What the player sends at the bricks besides balls: sparks, bolts, rockets, saws, meteors and moons.

use super::balls::{steepened, towards, turned};
use super::occupancy::Occupancy;
use super::{Bounce, Dart, DartKind, Event, FACE_RADIUS, HEIGHT, Moment, PADDLE_Y, Stat, UP};
use crate::engine::clock::{TICK, ticks};
use crate::engine::shapes::{Point, point};

/// Sparks stop short of the most, so that they leave room for the rest.
pub const MOST_SPARKS: usize = 500;
pub(super) const MOST_DARTS: usize = MOST_SPARKS + 60;
const DART_RADIUS: f32 = 3.0;
/// More than the radius and a tick's flight of the fastest dart.
const DART_REACH: f32 = 9.0;
/// Between two shots of one pair of lasers.
const LASER_SECONDS: f32 = 1.35;
/// From the paddle's end to a cannon.
pub const CANNON_INSET: f32 = 13.0;
const MISSILE_TURN: f32 = 0.06;
/// Saws and moons harm what they overlap once in this many ticks.
const GRIND_TICKS: u32 = 14;
const SAW_REACH: Point = point(24.0, 18.0);
const MOON_REACH: Point = point(19.0, 14.0);
const MOON_ORBIT: f32 = 20.0;
const MOON_SECONDS: f32 = 1.1;

impl DartKind {
    /// In px a second.
    pub fn speed(self) -> f32 {
        match self {
            Self::Spark | Self::Missile => 330.0,
            Self::Bolt => 620.0,
            Self::Shard | Self::Meteor => 420.0,
            Self::Saw => 240.0,
        }
    }

    pub(super) fn seconds(self) -> f32 {
        match self {
            Self::Spark => 5.0,
            Self::Shard => 0.35,
            _ => 3.0,
        }
    }

    pub(super) fn room_among(self) -> usize {
        if self == Self::Spark { MOST_SPARKS } else { MOST_DARTS }
    }
}

impl Bounce {
    /// Where the moons are, if the first ball is at `centre`.
    pub fn moons(&self, centre: Point) -> impl Iterator<Item = Point> + use<> {
        let count = self.stats.count(Stat::Moons);
        let arm = UP * (MOON_ORBIT + self.stats[Stat::Size]);
        let turns = self.state.ticks as f32 * TICK / MOON_SECONDS;
        (0..count).map(move |index| centre + turned(arm, turns + index as f32 / count as f32))
    }

    pub(super) fn move_darts(&mut self) {
        self.fire_lasers();
        let grinds = self.state.ticks.is_multiple_of(GRIND_TICKS);
        if let Some(ball) = self.state.balls.first().copied().filter(|_| grinds) {
            self.moons(ball.at).for_each(|moon| self.harm_around(moon, MOON_REACH, self.dart_damage()));
        }
        if self.state.darts.is_empty() {
            return;
        }
        let mut wall = Occupancy::of(self);
        for index in (0..self.state.darts.len()).rev() {
            wall.follow(self);
            let mut dart = self.state.darts[index];
            dart.ticks_left = dart.ticks_left.saturating_sub(1);
            if self.fly_dart(&mut dart, &wall, grinds) && dart.ticks_left > 0 {
                self.state.darts[index] = dart;
            } else {
                self.state.darts.swap_remove(index);
            }
        }
    }

    fn fire_lasers(&mut self) {
        let pairs = self.stats[Stat::Lasers];
        if pairs > 0.0 && self.is_in_play() && self.state.ticks.is_multiple_of(ticks(LASER_SECONDS / pairs)) {
            let (top, reach) = (self.paddle_top(), self.half_paddle() - CANNON_INSET);
            self.fire(DartKind::Bolt, 2, |side| (top + point([-reach, reach][side as usize], 0.0), UP));
            self.events.push(Event::Fired);
        }
    }

    /// Whether it flies on.
    fn fly_dart(&mut self, dart: &mut Dart, wall: &Occupancy, grinds: bool) -> bool {
        if dart.kind == DartKind::Missile {
            let target = self.nearest_target(dart.at);
            dart.heading = target.map_or(dart.heading, |target| towards(dart.heading, target - dart.at, MISSILE_TURN));
        }
        let step = dart.heading * (dart.kind.speed() * TICK);
        if dart.kind == DartKind::Saw {
            if grinds {
                self.harm_around(dart.at, SAW_REACH, self.dart_damage());
            }
        } else if let Some(normal) = self.strike(dart, step, wall) {
            dart.heading = steepened(dart.heading - normal * (2.0 * dart.heading.dot(normal)));
            return dart.kind == DartKind::Spark;
        }
        dart.at = dart.at + step;
        if dart.kind != DartKind::Spark {
            return (0.0..self.width).contains(&dart.at.x) && (0.0..HEIGHT).contains(&dart.at.y);
        }
        // Sparks turn back above the paddle, which keeps the player's own ground clear.
        for (place, way, far) in
            [(dart.at.x, &mut dart.heading.x, self.width), (dart.at.y, &mut dart.heading.y, PADDLE_Y)]
        {
            if !(DART_RADIUS..far - DART_RADIUS).contains(&place) {
                *way = way.copysign(far / 2.0 - place);
            }
        }
        true
    }

    /// Harms whatever is in a dart's way, and gives the normal there.
    fn strike(&mut self, dart: &Dart, step: Point, wall: &Occupancy) -> Option<Point> {
        let is_near_wall = wall.may_touch(dart.at, DART_REACH);
        let brick = if is_near_wall { self.first_brick(dart.at, step, DART_RADIUS) } else { None };
        let from_face = self.face().map(|face| dart.at - face);
        let from_face = from_face.filter(|away| away.length() < FACE_RADIUS && away.dot(step) < 0.0);
        let normal = brick.map(|(_, normal, _)| normal).or(from_face.map(|away| away * (1.0 / away.length())))?;
        match (dart.kind, brick) {
            (DartKind::Missile, _) => {
                self.events.push(Event::Popped(dart.at));
                self.harm_around(dart.at, SAW_REACH, self.effect_damage());
            }
            (DartKind::Meteor, _) => self.blast(dart.at, self.effect_damage()),
            (_, Some((.., index))) => _ = self.hit(index, self.dart_damage()),
            (_, None) => self.harm_boss(self.dart_damage(), false),
        }
        if dart.kind == DartKind::Spark && brick.is_some() {
            self.announce(Moment::SparkHit, dart.at);
        }
        Some(normal)
    }
}
