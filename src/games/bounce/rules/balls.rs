//! Sweeps each ball through a tick, spending the rest of the tick after every hit.

use super::{BALL_RADIUS, Ball, Bounce, Event, FIELD, Hold, NET_Y, PADDLE_DEPTH, PADDLE_Y};
use crate::engine::clock::{TICK, ticks};
use crate::engine::random::Dice;
use crate::engine::shapes::{Point, point, wave};
use crate::games::bounce::level::Kind;

/// From straight up, at the paddle's very end, in turns: 60 degrees.
pub const STEEPEST_TURN: f32 = 1.0 / 6.0;
/// No ball flies flatter than this share of its speed, which is about 17 degrees.
pub const LEAST_STEEPNESS: f32 = 0.3;
/// Still narrow enough for a gap one row high.
const BIG_RADIUS: f32 = 8.5;
const PORTAL_RADIUS: f32 = 11.0;
/// After this many idle bounces each is knocked a little off true; after this long the ball comes home.
const PATIENT_BOUNCES: u32 = 8;
pub const RECALL_SECONDS: f32 = 12.0;
/// A held ball leaves by itself after these seconds: on a catch, and on a serve.
const HOLD_SECONDS: [f32; 2] = [2.5, 9.0];
const AIM_SWEEP_SECONDS: f32 = 3.0;
const MOST_HITS_A_TICK: usize = 64;

pub(super) fn turned(heading: Point, turns: f32) -> Point {
    let (sine, cosine) = (wave(turns), wave(turns + 0.25));
    point(heading.x * cosine - heading.y * sine, heading.x * sine + heading.y * cosine)
}

/// Of length 1, and not too flat.
pub(super) fn steepened(heading: Point) -> Point {
    let steepness = (heading.y.abs() / heading.length()).clamp(LEAST_STEEPNESS, 1.0);
    point((1.0 - steepness * steepness).sqrt().copysign(heading.x), steepness.copysign(heading.y))
}

enum Surface {
    Wall,
    Net,
    Paddle,
    Brick(usize),
    Portal(usize),
}

impl Bounce {
    /// Where a ball at this distance from the paddle's middle is sent.
    fn rebound(&self, offset: f32) -> Point {
        turned(point(0.0, -1.0), STEEPEST_TURN * (offset / self.half_paddle()).clamp(-1.0, 1.0))
    }

    /// Where a held ball would go now. A serve's aim swings from side to side.
    pub fn aim(&self, hold: Hold) -> Point {
        let swing = wave(self.state.ticks.saturating_sub(hold.since) as f32 * TICK / AIM_SWEEP_SECONDS + 0.05);
        self.rebound(if hold.is_serve { 0.8 * swing * self.half_paddle() } else { hold.offset })
    }

    /// `span` is all that the paddle has covered in this tick, so a fast one cannot skip a ball.
    pub(super) fn move_balls(&mut self, launch: bool, span: (f32, f32), events: &mut Vec<Event>) {
        for index in 0..self.state.balls.len() {
            let mut ball = self.state.balls[index];
            ball.was = ball.at;
            match ball.held {
                Some(hold) => {
                    ball.at = point(
                        (self.state.paddle + hold.offset).clamp(ball.radius, FIELD.x - ball.radius),
                        PADDLE_Y - ball.radius,
                    );
                    if launch || self.state.ticks >= hold.since + ticks(HOLD_SECONDS[usize::from(hold.is_serve)]) {
                        (ball.heading, ball.held) = (self.aim(hold), None);
                        events.push(Event::Served);
                    }
                }
                None if ball.idle_ticks >= ticks(RECALL_SECONDS) => {
                    ball = self.new_ball();
                    events.push(Event::Warped(self.state.balls[index].at, ball.at));
                }
                None => self.fly(&mut ball, span, events),
            }
            self.state.balls[index] = ball;
        }
        self.state.balls.retain(|ball| ball.at.y < FIELD.y + 2.0 * ball.radius);
    }

    fn fly(&mut self, ball: &mut Ball, span: (f32, f32), events: &mut Vec<Event>) {
        ball.idle_ticks += 1;
        if !self.stats.is_big {
            ball.radius = BALL_RADIUS;
        } else if ball.radius < BIG_RADIUS && self.has_room(ball.at, BIG_RADIUS) {
            ball.radius = BIG_RADIUS;
        }
        let mut distance = self.ball_speed() * TICK;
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
            self.meet(ball, normal, surface, events);
            if ball.held.is_some() || distance <= 0.0 {
                return;
            }
        }
    }

    fn first_contact(&self, ball: &Ball, step: Point, span: (f32, f32)) -> Option<(f32, Point, Surface)> {
        let (from, radius) = (ball.at, ball.radius);
        let mut first =
            self.first_brick(from, step, radius).map(|(share, normal, brick)| (share, normal, Surface::Brick(brick)));
        let mut consider = |share: f32, normal, surface| {
            if share <= 1.0 && first.as_ref().is_none_or(|(best, ..)| share < *best) {
                first = Some((share.max(0.0), normal, surface));
            }
        };
        if step.x != 0.0 {
            let wall = if step.x < 0.0 { radius } else { FIELD.x - radius };
            consider((wall - from.x) / step.x, point(-step.x.signum(), 0.0), Surface::Wall);
        }
        if step.y < 0.0 {
            consider((radius - from.y) / step.y, point(0.0, 1.0), Surface::Wall);
        } else {
            // The paddle takes a falling ball anywhere in its thickness, so its ends save too.
            let [enters, leaves] = [PADDLE_Y - radius, PADDLE_Y + PADDLE_DEPTH].map(|y| (y - from.y) / step.y);
            let [left, right] = [span.0 - radius, span.1 + radius].map(|x| (x - from.x) / step.x);
            let share = enters.max(left.min(right)).max(0.0);
            if share <= leaves.min(left.max(right)) {
                consider(share, point(0.0, -1.0), Surface::Paddle);
            }
            if self.stats.has_net && from.y <= NET_Y {
                consider((NET_Y - radius - from.y) / step.y, point(0.0, -1.0), Surface::Net);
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

    fn meet(&mut self, ball: &mut Ball, normal: Point, surface: Surface, events: &mut Vec<Event>) {
        ball.idle_bounces += 1;
        let mut heading = ball.heading - normal * (2.0 * ball.heading.dot(normal));
        match surface {
            Surface::Paddle => {
                let offset = (ball.at.x - self.state.paddle).clamp(-self.half_paddle(), self.half_paddle());
                (ball.heading, ball.idle_bounces, ball.idle_ticks, self.state.combo) = (self.rebound(offset), 0, 0, 0);
                ball.held = self.stats.catches.then_some(Hold { offset, since: self.state.ticks, is_serve: false });
                return events.push(Event::Paddled(ball.at));
            }
            Surface::Wall => events.push(Event::Walled(ball.at)),
            Surface::Net => {
                self.spend_net();
                events.push(Event::Paddled(ball.at));
            }
            Surface::Portal(index) => {
                let exit = self.twin_of(index);
                events.push(Event::Warped(ball.at, exit));
                (ball.at, ball.was, ball.in_portal, heading) = (exit, exit, true, ball.heading);
            }
            Surface::Brick(index) if self.state.bricks[index].kind == Kind::Steel => {
                events.push(Event::Clanged(ball.at))
            }
            Surface::Brick(index) => {
                (ball.idle_bounces, ball.idle_ticks) = (0, 0);
                if self.stats.burns {
                    return self.hit(index, u8::MAX, events);
                }
                self.hit(index, if ball.radius > BALL_RADIUS { 2 } else { 1 }, events);
            }
        }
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
