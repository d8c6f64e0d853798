//! Sweeps each ball through a tick, spending the rest of the tick after every hit.

use super::paddle::Span;
use super::{BAT_RADIUS, Ball, Bounce, Event, FACE_RADIUS, HEIGHT, Moment, NET_Y, PADDLE_DEPTH, PADDLE_Y, Stat};
use crate::engine::clock::{TICK, ticks};
use crate::engine::random::Dice;
use crate::engine::shapes::{Block, Point, point, wave};
use crate::games::bounce::level::Kind;

/// No ball flies flatter than this share of its speed, which is about 17 degrees.
pub const LEAST_STEEPNESS: f32 = 0.3;
const PORTAL_RADIUS: f32 = 11.0;
/// After this many idle bounces each is knocked a little off true; after this long the ball comes home.
const PATIENT_BOUNCES: u32 = 8;
pub const RECALL_SECONDS: f32 = 12.0;
/// A held ball leaves by itself after these seconds: on a catch, and on a serve.
const HOLD_SECONDS: [f32; 2] = [2.5, 9.0];
const MOST_HITS_A_TICK: usize = 64;
/// A smashed ball rises this much faster, and goes through this many broken bricks.
const SMASH_SPEED: f32 = 1.45;
const SMASH_PIERCE: u32 = 1;
const CRITICAL_FACTOR: u32 = 3;
/// How far each of `Homing` and `Lure` turns a ball in a tick, and `Puppet` for a px of the paddle.
const HOMING_TURN: f32 = 0.005;
const LURE_TURN: f32 = 0.003;
const PUPPET_TURN: f32 = 0.005;

pub(super) fn turned(heading: Point, turns: f32) -> Point {
    let (sine, cosine) = (wave(turns), wave(turns + 0.25));
    point(heading.x * cosine - heading.y * sine, heading.x * sine + heading.y * cosine)
}

/// Of length 1, and not too flat.
pub(super) fn steepened(heading: Point) -> Point {
    let steepness = (heading.y.abs() / heading.length()).clamp(LEAST_STEEPNESS, 1.0);
    point((1.0 - steepness * steepness).sqrt().copysign(heading.x), steepness.copysign(heading.y))
}

/// A heading that has been pulled towards `way`, by `pull` of its own length.
pub(super) fn towards(heading: Point, way: Point, pull: f32) -> Point {
    let sum = heading + way * (pull / way.length());
    if sum.length() > 0.001 { sum * (1.0 / sum.length()) } else { heading }
}

enum Surface {
    Wall,
    Ceiling,
    Net,
    Paddle,
    /// With the share of the way to its end.
    Racket(f32),
    Brick(usize),
    Portal(usize),
    Bat(usize),
    Face,
}

impl Bounce {
    pub fn speed_of(&self, ball: &Ball) -> f32 {
        let factor = match ball.heading.y > 0.0 {
            true => self.stats[Stat::Fall],
            false if ball.is_smashed => SMASH_SPEED,
            false => 1.0,
        };
        self.state.speed * self.stats[Stat::Speed] * factor
    }

    /// `shift` is how far the paddle has moved in this tick.
    pub(super) fn move_balls(&mut self, launch: bool, span: Span, shift: f32) {
        // Balls that are added meanwhile start in the next tick.
        for index in 0..self.state.balls.len() {
            let mut ball = self.state.balls[index];
            ball.was = ball.at;
            if ball.held.is_some() {
                self.carry(&mut ball, launch);
            } else if ball.idle_ticks >= ticks(RECALL_SECONDS) {
                ball = self.new_ball();
                self.events.push(Event::Warped(self.state.balls[index].at, ball.at));
            } else {
                self.curve(&mut ball, shift);
                self.fly(&mut ball, span);
            }
            self.state.balls[index] = ball;
        }
        for _ in 0..self.state.balls.extract_if(.., |ball| ball.at.y >= HEIGHT + 2.0 * ball.radius).count() {
            self.announce(Moment::Miss, self.paddle_top());
        }
    }

    fn carry(&mut self, ball: &mut Ball, launch: bool) {
        let Some(hold) = &mut ball.held else { return };
        // The paddle may have shrunk under it.
        hold.offset = hold.offset.clamp(-self.half_paddle(), self.half_paddle());
        let hold = *hold;
        let x = (self.state.paddle + hold.offset).clamp(ball.radius, self.width - ball.radius);
        ball.at = point(x, PADDLE_Y - ball.radius);
        if !launch && self.state.ticks < hold.since + ticks(HOLD_SECONDS[usize::from(hold.is_serve)]) {
            return;
        }
        ball.heading = self.aim(hold);
        ball.held = None;
        self.events.push(Event::Served);
        if hold.is_serve && self.state.balls.len() == 1 {
            let dice = self.roll();
            (1..self.stats.count(Stat::Balls)).for_each(|_| self.add_ball(ball.at, &dice));
        }
    }

    fn curve(&self, ball: &mut Ball, shift: f32) {
        let (stats, is_rising) = (&self.stats, ball.heading.y < 0.0);
        let mut heading = ball.heading;
        if is_rising && stats.has(Stat::Homing) {
            let target = self.nearest_target(ball.at).filter(|target| target.y < ball.at.y);
            heading = target.map_or(heading, |at| towards(heading, at - ball.at, HOMING_TURN * stats[Stat::Homing]));
        }
        if is_rising {
            heading.x += shift * PUPPET_TURN * stats[Stat::Puppet];
        } else if stats.has(Stat::Lure) && ball.at.y < self.paddle_top().y {
            heading = towards(heading, self.paddle_top() - ball.at, LURE_TURN * stats[Stat::Lure]);
        }
        if heading != ball.heading {
            ball.heading = steepened(heading);
        }
    }

    fn fly(&mut self, ball: &mut Ball, span: Span) {
        ball.idle_ticks += 1;
        let size = self.stats[Stat::Size];
        if size < ball.radius || size > ball.radius && self.has_room(ball.at, size) {
            ball.radius = size;
        }
        let mut distance = self.speed_of(ball) * TICK;
        for _ in 0..MOST_HITS_A_TICK {
            let step = ball.heading * distance;
            ball.in_portal = ball.in_portal
                && self
                    .portals_near(ball.at, ball.at, PORTAL_RADIUS + 1.0)
                    .any(|(_, centre)| (centre - ball.at).length() <= PORTAL_RADIUS + 1.0);
            let Some((share, normal, surface)) = self.first_contact(ball, step, span) else {
                ball.at = ball.at + step;
                return;
            };
            ball.at = ball.at + step * share;
            distance *= 1.0 - share;
            if self.meet(ball, normal, surface) {
                self.reflect(ball, normal);
            }
            if ball.held.is_some() || distance <= 0.0 {
                return;
            }
        }
        // A wall that has come down on the ball lets it slip out.
        ball.is_ghost |= !self.has_room(ball.at, ball.radius - 0.5);
    }

    fn first_contact(&self, ball: &Ball, step: Point, span: Span) -> Option<(f32, Point, Surface)> {
        let (from, radius) = (ball.at, ball.radius);
        let mut first: Option<(f32, Point, Surface)> = None;
        let mut consider = |share: f32, normal, surface| {
            if share <= 1.0 && first.as_ref().is_none_or(|(best, ..)| share < *best) {
                first = Some((share.max(0.0), normal, surface));
            }
        };
        if !ball.is_ghost {
            if let Some((share, normal, brick)) = self.first_brick(from, step, radius) {
                consider(share, normal, Surface::Brick(brick));
            }
            let bats = self.state.bats.iter().enumerate().map(|(index, bat)| (bat.at, BAT_RADIUS, Surface::Bat(index)));
            for (centre, size, surface) in bats.chain(self.face().map(|face| (face, FACE_RADIUS, Surface::Face))) {
                if let Some((share, normal)) = (Block { min: centre, max: centre }).sweep(from, step, radius + size) {
                    consider(share, normal, surface);
                }
            }
        }
        if step.x != 0.0 {
            let wall = if step.x < 0.0 { radius } else { self.width - radius };
            consider((wall - from.x) / step.x, point(-step.x.signum(), 0.0), Surface::Wall);
        }
        let up = point(0.0, -1.0);
        if step.y < 0.0 {
            consider((radius - from.y) / step.y, point(0.0, 1.0), Surface::Ceiling);
        } else if from.y + step.y + radius >= PADDLE_Y {
            // The paddle takes a falling ball anywhere in its thickness, so its ends save too.
            let crossing = |top: f32, (left, right): Span| {
                let [enters, leaves] = [top - radius, top + PADDLE_DEPTH].map(|y| (y - from.y) / step.y);
                let [left, right] = [left - radius, right + radius].map(|x| (x - from.x) / step.x);
                Some(enters.max(left.min(right)).max(0.0)).filter(|share| *share <= leaves.min(left.max(right)))
            };
            crossing(PADDLE_Y, span).inspect(|share| consider(*share, up, Surface::Paddle));
            for racket in self.rackets() {
                let along = (from.x - racket.top.x) / racket.half;
                let share = crossing(racket.top.y, (racket.top.x - racket.half, racket.top.x + racket.half));
                share.inspect(|share| consider(*share, up, Surface::Racket(along)));
            }
            if self.stats.has(Stat::Net) && from.y <= NET_Y {
                consider((NET_Y - radius - from.y) / step.y, up, Surface::Net);
            }
        }
        for (index, centre) in self.portals_near(from, from + step, PORTAL_RADIUS).filter(|_| !ball.in_portal) {
            let share = ((centre - from).dot(step) / step.dot(step)).clamp(0.0, 1.0);
            if (from + step * share - centre).length() < PORTAL_RADIUS {
                consider(share, ball.heading, Surface::Portal(index));
            }
        }
        first
    }

    /// Whether the ball bounces off.
    fn meet(&mut self, ball: &mut Ball, normal: Point, surface: Surface) -> bool {
        ball.idle_bounces += 1;
        match surface {
            Surface::Paddle => self.return_ball(ball),
            Surface::Racket(share) => self.send_up(ball, share),
            Surface::Wall => {
                self.announce(Moment::Wall, ball.at);
                let other_side = point(self.width - ball.at.x + normal.x * -0.01, ball.at.y);
                if !self.stats.has(Stat::Wrap) || !self.has_room(other_side, ball.radius) {
                    self.events.push(Event::Walled(ball.at));
                    return true;
                }
                self.warp(ball, other_side);
            }
            Surface::Ceiling => {
                ball.is_ghost = false;
                ball.is_smashed = false;
                self.events.push(Event::Walled(ball.at));
                self.announce(Moment::Ceiling, ball.at);
                return true;
            }
            Surface::Net => {
                self.spend_net();
                self.events.push(Event::Paddled(ball.at));
                return true;
            }
            Surface::Portal(index) => {
                self.warp(ball, self.twin_of(index));
                ball.in_portal = true;
                self.set_off(ball, ball.heading, normal);
            }
            Surface::Brick(index) => return self.strike_brick(ball, normal, index),
            Surface::Bat(index) => {
                self.swat(index);
                return true;
            }
            Surface::Face => {
                let damage = self.blow_of(ball);
                self.harm_boss(damage, true);
                ball.is_smashed = false;
                return true;
            }
        }
        false
    }

    fn warp(&mut self, ball: &mut Ball, exit: Point) {
        self.events.push(Event::Warped(ball.at, exit));
        // Moving `was` too leaves no streak across the field.
        ball.at = exit;
        ball.was = exit;
    }

    /// The damage of a ball that has reached something that it can harm.
    fn blow_of(&mut self, ball: &mut Ball) -> u32 {
        ball.idle_bounces = 0;
        ball.idle_ticks = 0;
        self.announce(Moment::Hit, ball.at);
        let damage = self.ball_damage() + if ball.is_smashed { self.stats.count(Stat::SmashDamage) } else { 0 };
        if self.stats.has(Stat::Crit) && self.roll().chance(self.stats[Stat::Crit]) {
            self.events.push(Event::Critical(ball.at));
            return damage * CRITICAL_FACTOR;
        }
        damage
    }

    /// Whether the ball bounces off.
    fn strike_brick(&mut self, ball: &mut Ball, normal: Point, index: usize) -> bool {
        let brick = self.state.bricks[index];
        let is_fierce = ball.is_smashed || self.stats.has(Stat::Burn);
        let meets_armour = brick.kind == Kind::Shield && normal.y > 0.5 && !is_fierce;
        if meets_armour || !self.can_be_harmed(&brick) {
            ball.is_smashed = brick.kind == Kind::Bumper;
            ball.pierced = if ball.is_smashed { 0 } else { ball.pierced };
            self.events.push(if ball.is_smashed { Event::Charged(ball.at) } else { Event::Clanged(ball.at) });
            return true;
        }
        let damage = self.blow_of(ball);
        let allowance = self.stats.count(Stat::Pierce) + if ball.is_smashed { SMASH_PIERCE } else { 0 };
        if self.hit(index, damage) && (self.stats.has(Stat::Burn) || ball.pierced < allowance) {
            ball.pierced += 1;
            return false;
        }
        ball.is_smashed = false;
        true
    }

    fn reflect(&self, ball: &mut Ball, normal: Point) {
        self.set_off(ball, ball.heading - normal * (2.0 * ball.heading.dot(normal)), normal);
    }

    /// Sends a ball on from a surface, a little off true if it seems to be in a loop.
    fn set_off(&self, ball: &mut Ball, mut heading: Point, normal: Point) {
        if ball.idle_bounces > PATIENT_BOUNCES {
            heading = turned(heading, Dice::new(self.seed, "nudge", self.state.ticks).between(-0.03, 0.03));
        }
        // Neither the nudge nor the steepening may send it back into what it has hit.
        let heading = steepened(heading);
        let mirrored = [heading, point(heading.x, -heading.y), point(-heading.x, heading.y), heading * -1.0];
        let grazing = || steepened(heading + normal * 0.05);
        ball.heading = mirrored.into_iter().find(|heading| heading.dot(normal) > 0.0).unwrap_or_else(grazing);
    }
}
