//! Players with a person's paddle speed: a steady one, and one who is late and unsure.

use super::rules::{Ball, Bounce, Command, Deed, Offer, PADDLE_Y, PowerId, STEEPEST_TURN, SWING_SECONDS, Stat, Trip};
use crate::engine::clock::{TICK, ticks};
use crate::engine::random::Dice;
use crate::games::{Bot, Skill};
use std::collections::VecDeque;

/// In px a second, in the usual court.
pub const PADDLE_SPEED: f32 = 600.0;
/// It moves the paddle at 60 Hz, as a screen would report a finger.
pub const MOVE_SPACING: u32 = 2;
/// How far off its mark the best may be, in px.
const UNSTEADINESS: f32 = 7.0;
/// It aims no nearer the paddle's end than this share of the way.
const BOLDEST_AIM: f32 = 0.75;
/// It keeps this many px clear of shots that are due within these seconds.
const CAUTION: f32 = 7.0;
const SHOT_HORIZON: f32 = 0.7;
const SERVE_SECONDS: f32 = 0.6;
const READING_SECONDS: f32 = 2.5;
/// With fewer lives than this, the best puts them before all else.
const COMFORTABLE_LIVES: u32 = 5;

/// A time to come, and the place where something is level with the paddle then.
type Arrival = (f32, f32);

/// Allows for the walls only.
fn landing(bounce: &Bounce, ball: &Ball) -> Option<Arrival> {
    let distance = (PADDLE_Y - ball.radius - ball.at.y) / ball.heading.y;
    let width = bounce.width - 2.0 * ball.radius;
    let straight = ball.at.x - ball.radius + ball.heading.x * distance;
    let x = match bounce.stats.has(Stat::Wrap) {
        true => straight.rem_euclid(width),
        false => width - (straight.abs() % (2.0 * width) - width).abs(),
    };
    (ball.heading.y > 0.0 && ball.held.is_none() && ball.at.y < PADDLE_Y)
        .then(|| (distance / bounce.speed_of(ball), ball.radius + x))
}

fn soonest(bounce: &Bounce, arrivals: impl Iterator<Item = Arrival>) -> Option<Arrival> {
    let speed = PADDLE_SPEED * bounce.pace();
    let can_reach = |&(seconds, x): &Arrival| (x - bounce.state.paddle).abs() - bounce.half_paddle() < seconds * speed;
    arrivals.filter(can_reach).filter(|(seconds, _)| *seconds > 0.0).min_by(|a, b| a.0.total_cmp(&b.0))
}

fn next_ball(bounce: &Bounce) -> Option<Arrival> {
    let is_homing = bounce.state.board.finale.is_some();
    soonest(bounce, bounce.state.balls.iter().filter(|_| !is_homing).filter_map(|ball| landing(bounce, ball)))
}

/// Where the paddle would send a ball that lands at `x` to a brick. It changes its mind every couple of seconds.
fn stance(bounce: &Bounce, x: f32) -> f32 {
    let dice = Dice::new(0, "bot", bounce.state.ticks / ticks(2.0));
    let target = bounce.face().or_else(|| bounce.any_target(&dice));
    let aim = target.map_or(0.0, |at| libm::atan2f(at.x - x, PADDLE_Y - at.y) / std::f32::consts::TAU / STEEPEST_TURN);
    let room = (bounce.half_paddle() - UNSTEADINESS).max(0.0);
    x - (aim.clamp(-BOLDEST_AIM, BOLDEST_AIM) * bounce.half_paddle()).clamp(-room, room)
        + dice.between(-UNSTEADINESS, UNSTEADINESS)
}

/// The nearest place to `wish` that keeps the heart clear of shots, and the paddle under a ball that is due.
fn safest(bounce: &Bounce, wish: f32, ball: Option<Arrival>) -> f32 {
    let shots = bounce.state.shots.iter().map(|shot| (shot.landing(), shot.kind.reach() + CAUTION));
    let due = shots.filter(|((seconds, _), _)| (-0.05..SHOT_HORIZON).contains(seconds));
    if due.clone().next().is_none() {
        return wish;
    }
    let paddle = bounce.state.paddle;
    let cost = |x: f32| {
        // A shot that is about to land cannot be passed under.
        let is_in_way = |&((seconds, at), reach): &(Arrival, f32)| {
            (at - x).abs() < reach
                || seconds < 0.12 && (at - paddle).abs() > reach - CAUTION && (at - x) * (at - paddle) < 0.0
        };
        let misses = ball.is_some_and(|(seconds, at)| seconds < 0.45 && (at - x).abs() > bounce.half_paddle());
        1000.0 * due.clone().filter(is_in_way).count() as f32 + 1100.0 * f32::from(u8::from(misses)) + (x - wish).abs()
    };
    let places = (-30..=30).map(|step| bounce.paddle_at(wish + 8.0 * step as f32));
    places.min_by(|a, b| cost(*a).total_cmp(&cost(*b))).unwrap_or(wish)
}

fn target(bounce: &Bounce) -> f32 {
    let state = &bounce.state;
    if let Some(gate) = bounce.gates().max_by_key(|gate| gate.factor) {
        return gate.at.x;
    }
    let ball = next_ball(bounce);
    let has_time_for = |&(seconds, x): &Arrival| {
        ball.is_none_or(|(due, at)| seconds + (x - at).abs() / (PADDLE_SPEED * bounce.pace()) + 0.25 < due)
    };
    let drops = state.drops.iter().map(|drop| ((PADDLE_Y - drop.at.y) / bounce.tuning.drop_speed, drop.at.x));
    let gems = state.gems.iter().map(|gem| ((PADDLE_Y - gem.at.y) / gem.velocity.y.max(150.0), gem.at.x));
    let drop = soonest(bounce, drops.filter(has_time_for)).filter(|(seconds, _)| *seconds < 0.9);
    let prize = drop.or_else(|| soonest(bounce, gems.filter(has_time_for)));
    let wish = match (prize, ball) {
        (Some((_, x)), _) => x,
        (None, Some((_, x))) => stance(bounce, x),
        (None, None) => state.balls.first().map_or(state.paddle, |ball| (ball.at.x + bounce.width / 2.0) / 2.0),
    };
    safest(bounce, bounce.paddle_at(wish), ball)
}

fn move_towards(bounce: &Bounce, target: f32) -> Option<Command> {
    let (paddle, stride) = (bounce.state.paddle, PADDLE_SPEED * bounce.pace() * TICK * MOVE_SPACING as f32);
    let change = (bounce.paddle_at(target) - paddle).clamp(-stride, stride);
    (change.abs() >= 3.0).then_some(Command::Move((paddle + change.trunc()) as u16))
}

/// How much the best wants a perk. Its taste differs from run to run.
fn liking(bounce: &Bounce, perk: PowerId, seed: u64) -> f32 {
    let row = perk.row();
    let gives_life = row.gives.contains(&Deed::Life) && bounce.state.lives < COMFORTABLE_LIVES;
    let is_risky = row.adds.iter().any(|(stat, _)| *stat == Stat::Wound);
    let reasons = [(bounce.fusion_with(perk).is_some(), 1.0), (gives_life, 0.3), (is_risky, -0.3)];
    Dice::new(seed, perk.name(), 0).unit()
        + reasons.iter().filter(|(holds, _)| *holds).map(|(_, worth)| worth).sum::<f32>()
}

fn worth(bounce: &Bounce, trip: &Trip, offer: Offer, seed: u64) -> f32 {
    let is_hurt = bounce.state.lives < COMFORTABLE_LIVES;
    match offer {
        Offer::Perk(perk, _) => 1.0 + liking(bounce, perk, seed),
        Offer::Life(_) | Offer::Rest => {
            if is_hurt {
                5.0
            } else {
                0.6
            }
        }
        Offer::Shop => {
            if trip.purse > 60 + 9 * trip.board {
                2.0
            } else {
                0.1
            }
        }
        Offer::Harder => {
            if is_hurt {
                0.0
            } else {
                1.0
            }
        }
        Offer::Gamble | Offer::StakeGems(_) => 0.5,
        Offer::StakeLife => 0.0,
        Offer::Leave => 0.2,
    }
}

/// Between two boards, picks the offer that `rate` puts first. Otherwise it serves, or does as `play` says.
fn act(bounce: &Bounce, rate: impl Fn(&Trip, Offer) -> f32, play: impl FnOnce() -> Option<Command>) -> Option<Command> {
    let state = &bounce.state;
    if let Some(trip) = state.trip.as_ref().filter(|trip| trip.stop.is_some()) {
        let offers = trip.offers.iter().zip(0..).filter(|(offer, _)| bounce.can_take(**offer));
        let has_read = state.ticks >= trip.since + ticks(READING_SECONDS);
        let rated = offers.filter(|_| has_read).map(|(offer, place)| (rate(trip, *offer), place));
        return rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| Command::Choose(place));
    }
    let has_waited =
        state.balls.iter().filter_map(|ball| ball.held).any(|hold| state.ticks > hold.since + ticks(SERVE_SECONDS));
    if has_waited { Some(Command::Launch) } else { play() }
}

/// Whether a ball is this many seconds from the paddle, to the tick that has no move.
fn is_time_to_swing(bounce: &Bounce, lead: f32) -> bool {
    let is_due = |(seconds, _): Arrival| (lead..lead + MOVE_SPACING as f32 * TICK).contains(&seconds);
    bounce.state.recovery == 0 && next_ball(bounce).is_some_and(is_due)
}

#[derive(Default)]
pub struct Paddler {
    seed: u64,
}

impl Bot<Bounce> for Paddler {
    fn command(&mut self, bounce: &Bounce) -> Option<Command> {
        let play = || match bounce.state.ticks.is_multiple_of(MOVE_SPACING) {
            true => move_towards(bounce, target(bounce)),
            false => is_time_to_swing(bounce, SWING_SECONDS / 3.0).then_some(Command::Launch),
        };
        act(bounce, |trip, offer| worth(bounce, trip, offer, self.seed), play)
    }
}

/// A person acts on what they saw this long ago. They misjudge it by a normal error of this many px, which lasts a while.
const REACTION_SECONDS: f32 = 0.15;
const MISJUDGEMENT: f32 = 12.0;
const MISJUDGEMENT_SECONDS: f32 = 0.5;
/// The deviation of the timing of their swings, in seconds.
const MISTIMING: f32 = 0.12;

struct SloppyPaddler {
    dice: Dice,
    /// Where each glance said to go, oldest first.
    seen: VecDeque<f32>,
    error: f32,
    lead: f32,
}

impl Bot<Bounce> for SloppyPaddler {
    fn command(&mut self, bounce: &Bounce) -> Option<Command> {
        let Self { dice, seen, error, lead } = self;
        if bounce.state.ticks.is_multiple_of(ticks(MISJUDGEMENT_SECONDS)) {
            *error = MISJUDGEMENT * dice.bell();
            *lead = SWING_SECONDS / 2.0 + MISTIMING * dice.bell();
        }
        let play = || {
            if !bounce.state.ticks.is_multiple_of(MOVE_SPACING) {
                return is_time_to_swing(bounce, *lead).then_some(Command::Launch);
            }
            seen.push_back(target(bounce));
            let is_late_enough = seen.len() as u32 > ticks(REACTION_SECONDS) / MOVE_SPACING;
            move_towards(bounce, is_late_enough.then(|| seen.pop_front()).flatten()? + *error)
        };
        act(bounce, |_, _| dice.unit(), play)
    }
}

pub fn of_skill(skill: Skill, seed: u64) -> Option<Box<dyn Bot<Bounce>>> {
    let dice = Dice::new(seed, "slop", 0);
    match skill {
        Skill::Best => Some(Box::new(Paddler { seed })),
        Skill::Sloppy => Some(Box::new(SloppyPaddler { dice, seen: VecDeque::new(), error: 0.0, lead: 0.0 })),
        Skill::Blind => None,
    }
}
