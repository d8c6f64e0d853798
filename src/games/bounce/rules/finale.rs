//! The last tenth of a board: the balls home in on what is left, and slow down for the final blow.

use super::balls::{steepened, towards};
use super::{Bounce, Event, FACE_RADIUS, Finale, HEIGHT};
use crate::engine::clock::{TICK, ticks};
use crate::engine::shapes::Point;

/// The share of a board that is left when it begins.
pub(super) const LAST_SHARE: f32 = 0.1;
/// It takes at most this long, and at most this share of the play before it.
const LONGEST_SECONDS: f32 = 5.0;
const SHARE_OF_PLAY: f32 = 0.22;
const USUAL_SPEED: f32 = 280.0;
/// This near the last brick, the ball slows to this speed.
pub const SLOW_REACH: f32 = 60.0;
const SLOW_SPEED: f32 = 70.0;
const BRICK_REACH: f32 = 15.0;

impl Bounce {
    /// The bricks still to break, with a boss counting as the only one.
    pub fn blows_left(&self) -> u32 {
        if self.state.boss.is_some() { 1 } else { self.bricks_left() }
    }

    /// How much of the boss or of the wall is left, from 1 to 0.
    pub fn share_left(&self) -> f32 {
        match &self.state.boss {
            Some(boss) => (boss.life - 1) as f32 / boss.full_life as f32,
            None => self.bricks_left() as f32 / self.state.board.bricks.max(1) as f32,
        }
    }

    pub(super) fn is_nearly_cleared(&self, share: f32) -> bool {
        let is_last_of_several = self.state.boss.is_none() && self.state.board.bricks > 1 && self.bricks_left() == 1;
        self.share_left() <= share || is_last_of_several
    }

    pub(super) fn begin_finale(&mut self) {
        let ticks_left = ticks(LONGEST_SECONDS).min((self.state.board.clock as f32 * SHARE_OF_PLAY) as u32);
        // The last brick has a double share, for the slow motion.
        let ticks_each = (ticks_left / (self.blows_left() + 1)).max(1);
        self.state.board.finale = Some(Finale { ticks_left, ticks_each });
        self.sweep_shots();
        self.events.push(Event::Finale);
        if self.state.balls.is_empty() {
            self.state.balls.push(self.new_ball());
        }
    }

    pub(super) fn play_finale(&mut self, mut finale: Finale) {
        finale.ticks_left = finale.ticks_left.saturating_sub(1);
        self.state.board.finale = Some(finale);
        for index in 0..self.state.balls.len() {
            self.home_in(index, finale);
        }
        // Lightning takes whatever the balls are too late for.
        while self.blows_left() > 0 && self.ticks_for_next(finale) == 0 {
            match self.state.bricks.iter().position(|brick| brick.hits > 0).filter(|_| self.state.boss.is_none()) {
                Some(index) => self.strike_down(index),
                None => self.beat_boss(),
            }
        }
    }

    fn ticks_for_next(&self, finale: Finale) -> u32 {
        let left = self.blows_left();
        finale.ticks_left.saturating_sub(if left > 1 { left * finale.ticks_each } else { 0 })
    }

    fn home_in(&mut self, index: usize, finale: Finale) {
        let mut ball = self.state.balls[index];
        ball.was = ball.at;
        let Some(target) = self.nearest_target(ball.at) else { return };
        let reach = if self.state.boss.is_some() { FACE_RADIUS } else { BRICK_REACH };
        let way: Point = target - ball.at;
        let distance = way.length() - reach;
        let leisurely = if self.blows_left() == 1 && distance < SLOW_REACH { SLOW_SPEED } else { USUAL_SPEED };
        // A curve is longer than the straight line, so it leaves itself some time.
        let needed = 1.3 * distance / (self.ticks_for_next(finale).max(1) as f32 * TICK);
        let stride = leisurely.max(needed) * TICK;
        ball.heading = towards(ball.heading, way, (4.0 * stride / distance.max(1.0)).max(0.08));
        ball.at = ball.at + ball.heading * stride.min(distance.max(1.0));
        ball.at.x = ball.at.x.clamp(ball.radius, self.width - ball.radius);
        ball.at.y = ball.at.y.clamp(ball.radius, HEIGHT);
        ball.held = None;
        self.state.balls[index] = ball;
        if distance > stride {
            return;
        }
        self.state.balls[index].heading = steepened(ball.heading);
        match self.nearest_brick(ball.at, |_| self.state.boss.is_none()) {
            Some(brick) => self.break_brick(brick),
            None => self.beat_boss(),
        }
    }
}
