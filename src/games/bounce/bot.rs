//! A player with a person's paddle speed and an unsteady aim.

use super::rules::{Ball, Bounce, Command, FIELD, PADDLE_Y, STEEPEST_TURN};
use crate::engine::clock::{TICK, ticks};
use crate::engine::random::Dice;
use crate::games::{Bot, Skill};

/// In px a second.
pub const PADDLE_SPEED: f32 = 600.0;
/// It moves the paddle at 60 Hz, as a screen would report a finger.
pub const MOVE_SPACING: u32 = 2;
/// How far off its mark it may be, in px.
const UNSTEADINESS: f32 = 7.0;

#[derive(Default)]
pub struct Paddler;

/// Seconds until a falling ball reaches the paddle, and where, allowing for the walls only.
fn landing(bounce: &Bounce, ball: &Ball) -> Option<(f32, f32)> {
    let distance = (PADDLE_Y - ball.radius - ball.at.y) / ball.heading.y;
    let width = FIELD.x - 2.0 * ball.radius;
    let unfolded = (ball.at.x - ball.radius + ball.heading.x * distance).abs() % (2.0 * width);
    (ball.heading.y > 0.0 && ball.held.is_none() && ball.at.y < PADDLE_Y)
        .then(|| (distance / bounce.ball_speed(), ball.radius + width - (unfolded - width).abs()))
}

fn target(bounce: &Bounce) -> f32 {
    let state = &bounce.state;
    let can_reach =
        |&(seconds, x): &(f32, f32)| (x - state.paddle).abs() - bounce.half_paddle() < seconds * PADDLE_SPEED;
    let ball = state
        .balls
        .iter()
        .filter_map(|ball| landing(bounce, ball))
        .filter(can_reach)
        .min_by(|a, b| a.0.total_cmp(&b.0));
    let drop = state
        .drops
        .iter()
        .map(|drop| ((PADDLE_Y - drop.at.y) / bounce.tuning.drop_speed, drop.at.x))
        .filter(can_reach)
        .min_by(|a, b| a.0.total_cmp(&b.0));
    match (ball, drop) {
        (Some((seconds, x)), drop)
            if drop.is_none_or(|drop| drop.0 + (drop.1 - x).abs() / PADDLE_SPEED + 0.2 > seconds) =>
        {
            // It picks a brick to aim at, and changes its mind every couple of seconds.
            let dice = Dice::new(0, "bot", state.ticks / ticks(2.0));
            let breakable = state.bricks.iter().filter(|brick| brick.hits > 0);
            let aim = breakable.clone().nth(dice.below(breakable.count() as u32) as usize).map_or(0.0, |brick| {
                let centre = bounce.centre(brick);
                libm::atan2f(centre.x - x, PADDLE_Y - centre.y) / std::f32::consts::TAU / STEEPEST_TURN
            });
            x - aim.clamp(-0.75, 0.75) * bounce.half_paddle() + dice.between(-UNSTEADINESS, UNSTEADINESS)
        }
        (_, Some((_, x))) => x,
        _ => state.balls.first().map_or(state.paddle, |ball| (ball.at.x + FIELD.x / 2.0) / 2.0),
    }
}

/// Serves, or moves the paddle towards wherever `target` says.
fn steer(bounce: &Bounce, target: impl FnOnce() -> f32) -> Option<Command> {
    let state = &bounce.state;
    if !state.ticks.is_multiple_of(MOVE_SPACING) {
        return None;
    }
    if state.balls.iter().filter_map(|ball| ball.held).any(|hold| state.ticks > hold.since + ticks(0.6)) {
        return Some(Command::Launch);
    }
    let stride = PADDLE_SPEED * TICK * MOVE_SPACING as f32;
    let change = (bounce.paddle_at(target()) - state.paddle).clamp(-stride, stride);
    (change.abs() >= 3.0).then_some(Command::Move((state.paddle + change.trunc()) as u16))
}

impl Bot<Bounce> for Paddler {
    fn command(&mut self, bounce: &Bounce) -> Option<Command> {
        steer(bounce, || target(bounce))
    }
}

/// A person acts on what they saw this many seconds ago, and misjudges it by up to this many px.
const REACTION_SECONDS: f32 = 0.2;
const MISJUDGEMENT: f32 = 16.0;

struct SloppyPaddler {
    dice: Dice,
    /// Where the last glance said to go, and where the one before it did.
    seen: f32,
    heading_for: f32,
}

impl Bot<Bounce> for SloppyPaddler {
    fn command(&mut self, bounce: &Bounce) -> Option<Command> {
        if bounce.state.ticks.is_multiple_of(ticks(REACTION_SECONDS)) {
            self.heading_for = self.seen;
            self.seen = target(bounce) + self.dice.between(-MISJUDGEMENT, MISJUDGEMENT);
        }
        steer(bounce, || self.heading_for)
    }
}

pub fn of_skill(skill: Skill, seed: u64) -> Option<Box<dyn Bot<Bounce>>> {
    let middle = FIELD.x / 2.0;
    match skill {
        Skill::Best => Some(Box::new(Paddler)),
        Skill::Sloppy => {
            Some(Box::new(SloppyPaddler { dice: Dice::new(seed, "slop", 0), seen: middle, heading_for: middle }))
        }
        Skill::Blind => None,
    }
}
