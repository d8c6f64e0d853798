//! What is fired at the player. The paddle's wings stop it, and only its heart can be hurt.

use super::{Bounce, Event, HEIGHT, Moment, PADDLE_DEPTH, PADDLE_Y, Shot, ShotKind, Stat};
use crate::engine::clock::{TICK, ticks};
use crate::engine::shapes::{Point, point};

pub(super) const MOST_SHOTS: usize = 64;
const SHOT_RADIUS: f32 = 5.0;
const HALF_HEART: f32 = 7.0;
pub const HALF_BEAM: f32 = 15.0;
/// How long a rock or a beam is shown before it comes.
pub const WARNING_SECONDS: f32 = 0.9;
/// In px a second.
const EMBER_SPEED: f32 = 190.0;
const SPIKE_SPEED: f32 = 300.0;
const BEAM_SPEED: f32 = 1100.0;
/// Between the embers of a fan where they reach the paddle, and of a curtain; and the curtain's gap.
const FAN_SPACING: f32 = 62.0;
const CURTAIN_SPACING: f32 = 26.0;
const CURTAIN_GAP: f32 = 110.0;

impl ShotKind {
    /// How near the paddle's middle it has to come to hurt.
    pub fn reach(self) -> f32 {
        HALF_HEART + if self == Self::Beam { HALF_BEAM } else { SHOT_RADIUS }
    }
}

impl Shot {
    /// The seconds until it is level with the paddle, and where it is then.
    pub fn landing(&self) -> (f32, f32) {
        let seconds = if self.kind == ShotKind::Beam { 0.0 } else { (PADDLE_Y - self.at.y) / self.velocity.y };
        (seconds + self.warning as f32 * TICK, self.at.x + self.velocity.x * seconds)
    }
}

impl Bounce {
    fn shoot(&mut self, kind: ShotKind, at: Point, velocity: Point, warning: f32) {
        let shot = Shot { kind, at, velocity: velocity * self.stats[Stat::ShotSpeed], warning: ticks(warning) };
        let is_allowed = self.state.shots.len() < MOST_SHOTS && self.state.board.finale.is_none();
        self.state.shots.extend(is_allowed.then_some(shot));
    }

    /// A fan of embers, whose middle one is aimed at the paddle's heart.
    pub(super) fn spit(&mut self, from: Point, count: u32) {
        self.events.push(Event::Spat(from));
        for index in 0..count {
            let aside = (index as f32 - (count / 2) as f32) * FAN_SPACING;
            let way = point(self.state.paddle + aside, PADDLE_Y) - from;
            self.shoot(ShotKind::Ember, from, way * (EMBER_SPEED / way.length()), 0.0);
        }
    }

    pub(super) fn drop_curtain(&mut self, y: f32, gap_at: f32) {
        let places = (0..).map(|index| (index as f32 + 0.5) * CURTAIN_SPACING);
        let width = self.width;
        for x in places.take_while(|x| *x < width).filter(|x| (x - gap_at).abs() > CURTAIN_GAP / 2.0) {
            self.shoot(ShotKind::Ember, point(x, y), point(0.0, 0.8 * EMBER_SPEED), 0.3);
        }
    }

    pub(super) fn drop_rock(&mut self, x: f32) {
        let x = x.clamp(SHOT_RADIUS, self.width - SHOT_RADIUS);
        self.shoot(ShotKind::Spike, point(x, 12.0), point(0.0, SPIKE_SPEED), WARNING_SECONDS);
    }

    pub(super) fn drop_icicle(&mut self, at: Point) {
        self.shoot(ShotKind::Spike, at, point(0.0, SPIKE_SPEED), 0.3);
    }

    pub(super) fn aim_beam(&mut self) {
        self.shoot(ShotKind::Beam, point(self.state.paddle, 0.0), point(0.0, BEAM_SPEED), WARNING_SECONDS);
    }

    pub(super) fn sweep_shots(&mut self) {
        self.events.extend(self.state.shots.drain(..).map(|shot| Event::Popped(shot.at)));
    }

    pub(super) fn move_shots(&mut self) {
        if self.state.frozen > 0 {
            return;
        }
        for index in (0..self.state.shots.len()).rev() {
            let mut shot = self.state.shots[index];
            if self.fly_shot(&mut shot) {
                self.state.shots[index] = shot;
            } else {
                self.state.shots.remove(index);
            }
        }
    }

    /// Whether it flies on.
    fn fly_shot(&mut self, shot: &mut Shot) -> bool {
        if shot.warning > 0 {
            shot.warning -= 1;
            return true;
        }
        let step = shot.velocity * TICK;
        let cuts_bricks = shot.kind == ShotKind::Spike && self.state.boss.is_none();
        if let Some((.., brick)) = cuts_bricks.then(|| self.first_brick(shot.at, step, SHOT_RADIUS)).flatten() {
            self.hit(brick, u32::MAX);
        }
        shot.at = shot.at + step;
        let aside = (shot.at.x - self.state.paddle).abs();
        let is_at_heart = aside < shot.kind.reach();
        if shot.kind == ShotKind::Beam {
            if is_at_heart {
                self.wound();
            }
            return shot.at.y < HEIGHT;
        }
        let is_level = (PADDLE_Y - SHOT_RADIUS..PADDLE_Y + PADDLE_DEPTH / 2.0).contains(&shot.at.y);
        if !is_level || aside > self.half_paddle() + SHOT_RADIUS {
            return shot.at.y < HEIGHT + SHOT_RADIUS;
        }
        if is_at_heart && self.state.swing == 0 {
            self.wound()
        } else {
            self.block(shot.at)
        }
        false
    }

    fn block(&mut self, at: Point) {
        self.state.tally.blocks += 1;
        self.events.push(Event::Blocked(at));
        self.announce(Moment::Block, at);
        self.launch_missiles(self.stats.count(Stat::Parry) + u32::from(self.state.swing > 0));
    }
}
