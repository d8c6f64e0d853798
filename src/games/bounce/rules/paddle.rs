//! The paddle, its helpers, its swing, and the lives that it stands for.

use super::balls::turned;
use super::{Ball, Bounce, Event, Hold, Moment, PADDLE_Y, Stat, UP};
use crate::engine::clock::{TICK, ticks};
use crate::engine::shapes::{Point, point, wave};
use crate::games::Outcome;

/// From straight up, at the paddle's very end, in turns: 60 degrees.
pub const STEEPEST_TURN: f32 = 1.0 / 6.0;
/// A tap makes a smash of a ball that comes within this long, or that has left this recently.
pub const SWING_SECONDS: f32 = 0.16;
const LATE_SECONDS: f32 = 0.06;
/// After a swing that meets nothing, so that tapping all the time does not pay.
const RECOVERY_SECONDS: f32 = 0.45;
const MERCY_SECONDS: f32 = 1.5;
/// Beyond this share of the way to its end, a ball has met the paddle's tip.
const TIP: f32 = 0.6;
const AIM_SWEEP_SECONDS: f32 = 3.0;
const DRONE_HALF: f32 = 17.0;
const DRONE_Y: f32 = 572.0;
const DRONE_SPEED: f32 = 60.0;

/// All that the paddle has covered in a tick, so that a fast one cannot skip anything.
pub(super) type Span = (f32, f32);

/// A helper that returns balls: the middle of its top, and half its width.
#[derive(Clone, Copy)]
pub struct Racket {
    pub top: Point,
    pub half: f32,
    pub is_drone: bool,
}

/// Where a ball is sent from this share of the way to the paddle's end.
pub(super) fn rebound(share: f32) -> Point {
    turned(UP, STEEPEST_TURN * share.clamp(-1.0, 1.0))
}

impl Bounce {
    pub fn half_paddle(&self) -> f32 {
        self.stats[Stat::Width] * self.paddle_scale
    }

    /// How much faster keys, sticks and bots move the paddle in this court.
    pub fn pace(&self) -> f32 {
        self.paddle_scale
    }

    /// The nearest place to `x` where the paddle fits.
    pub fn paddle_at(&self, x: f32) -> f32 {
        x.clamp(self.half_paddle(), self.width - self.half_paddle())
    }

    pub(super) fn paddle_top(&self) -> Point {
        point(self.state.paddle, PADDLE_Y - 12.0)
    }

    pub fn rackets(&self) -> impl Iterator<Item = Racket> {
        let twin =
            Racket { top: point(self.width - self.state.paddle, PADDLE_Y), half: self.half_paddle(), is_drone: false };
        let drone = move |index: u32| {
            let reach = self.width / 2.0 - DRONE_HALF;
            let turns = self.state.ticks as f32 * TICK * DRONE_SPEED / self.width * (1.0 + 0.3 * index as f32);
            Racket { top: point(self.width / 2.0 + reach * wave(turns), DRONE_Y), half: DRONE_HALF, is_drone: true }
        };
        self.stats.has(Stat::Mirror).then_some(twin).into_iter().chain((0..self.stats.count(Stat::Drones)).map(drone))
    }

    /// Where a held ball would go now. A serve's aim swings from side to side.
    pub fn aim(&self, hold: Hold) -> Point {
        let swing = wave(self.state.ticks.saturating_sub(hold.since) as f32 * TICK / AIM_SWEEP_SECONDS + 0.05);
        rebound(if hold.is_serve { 0.8 * swing } else { hold.offset / self.half_paddle() })
    }

    pub(super) fn new_ball(&self) -> Ball {
        let radius = self.stats[Stat::Size];
        let at = point(self.state.paddle, PADDLE_Y - radius);
        Ball {
            at,
            was: at,
            heading: UP,
            radius,
            held: Some(Hold { offset: 0.0, since: self.state.ticks, is_serve: true }),
            idle_bounces: 0,
            idle_ticks: 0,
            in_portal: false,
            is_smashed: false,
            is_ghost: false,
            pierced: 0,
        }
    }

    pub(super) fn swing(&mut self) {
        if self.state.recovery > 0 {
            return;
        }
        self.state.swing = ticks(SWING_SECONDS * self.stats[Stat::SmashTime]);
        self.state.recovery = self.state.swing + ticks(RECOVERY_SECONDS);
        self.events.push(Event::Swung);
        for index in 0..self.state.balls.len() {
            let mut ball = self.state.balls[index];
            let is_near = (ball.at - self.paddle_top()).length() < 2.0 * self.half_paddle();
            if is_near && ball.heading.y < 0.0 && ball.idle_ticks <= ticks(LATE_SECONDS) && !ball.is_smashed {
                self.smash(&mut ball);
                self.state.balls[index] = ball;
            }
        }
    }

    fn smash(&mut self, ball: &mut Ball) {
        ball.is_smashed = true;
        self.state.recovery = self.state.swing;
        self.state.tally.smashes += 1;
        self.events.push(Event::Smashed(ball.at));
        self.announce(Moment::Smash, ball.at);
    }

    pub(super) fn return_ball(&mut self, ball: &mut Ball) {
        let offset = (ball.at.x - self.state.paddle).clamp(-self.half_paddle(), self.half_paddle());
        self.send_up(ball, offset / self.half_paddle());
        self.state.combo = 0;
        self.announce(Moment::Paddle, ball.at);
        if offset.abs() > TIP * self.half_paddle() {
            self.announce(Moment::Edge, ball.at);
        }
        if self.state.swing > 0 {
            self.smash(ball);
        } else if self.stats.has(Stat::Catch) {
            ball.held = Some(Hold { offset, since: self.state.ticks, is_serve: false });
        }
    }

    pub(super) fn send_up(&mut self, ball: &mut Ball, share: f32) {
        *ball =
            Ball { heading: rebound(share), idle_bounces: 0, idle_ticks: 0, is_smashed: false, pierced: 0, ..*ball };
        self.events.push(Event::Paddled(ball.at));
    }

    /// A shot has reached the paddle's heart.
    pub(super) fn wound(&mut self) {
        if self.state.mercy > 0 {
            return;
        }
        if self.state.guards > 0 {
            self.state.guards -= 1;
            self.state.mercy = ticks(MERCY_SECONDS);
            return self.events.push(Event::Guarded);
        }
        self.take_lives(self.stats.count(Stat::Wound));
    }

    fn take_lives(&mut self, count: u32) {
        let state = &mut self.state;
        state.lives = state.lives.saturating_sub(count);
        state.lives_lost += 1;
        state.mercy = ticks(MERCY_SECONDS);
        state.bonus /= 2;
        state.streak = 0;
        if state.lives == 0 {
            state.outcome = Outcome::Lost;
        }
        self.events.push(Event::LostLife);
        self.announce(Moment::Hurt, self.paddle_top());
    }

    /// The last ball has gone, or the rows have come down.
    pub(super) fn lose_rally(&mut self) {
        self.take_lives(1);
        self.state.speed = (self.state.speed + self.first_speed()) / 2.0;
        self.clear_court();
        if self.state.lives > 0 {
            self.state.balls.push(self.new_ball());
        }
    }

    pub(super) fn clear_court(&mut self) {
        let state = &mut self.state;
        state.combo = 0;
        state.running.clear();
        state.balls.clear();
        state.drops.clear();
        state.shots.clear();
        self.update_stats();
    }
}
