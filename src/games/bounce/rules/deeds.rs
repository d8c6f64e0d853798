//! What a power can do, at the place of its moment.

use super::balls::{steepened, turned};
use super::{BRICK, Ball, Bounce, Dart, DartKind, Drop, Event, HEIGHT, Moment, Power, Stat, UP};
use crate::engine::clock::ticks;
use crate::engine::random::Dice;
use crate::engine::shapes::{Point, point};
use crate::games::bounce::level::Kind;
use arrayvec::ArrayVec;
use nanoserde::DeRon;

pub(super) const MOST_BALLS: usize = 18;
const MOST_GUARDS: u32 = 3;
const MOST_JUMPS: usize = 20;
/// In turns: between a split ball and its twins, and between the bolts of a fan.
const SPLIT_TURN: f32 = 0.07;
const FAN_TURN: f32 = 0.025;
const FREEZE_SECONDS: f32 = 2.5;
/// A blast reaches the eight cells round its own.
const BLAST_CELLS: f32 = 1.5;

#[derive(Debug, PartialEq, DeRon)]
pub enum Deed {
    /// Each ball becomes three.
    Split,
    Ball,
    Sparks(u32),
    /// The nearest ball is smashed, or passes through bricks up to the ceiling.
    Smash,
    Haunt,
    Blast,
    /// Through this many bricks.
    Lightning(u32),
    Row,
    Column,
    /// Hits the lowest brick of each column.
    Quake,
    Bolts(u32),
    Shards(u32),
    Missiles(u32),
    Meteors(u32),
    Saw,
    /// The nearest brick burns; any one turns into a bomb.
    Ignite,
    Mine,
    Freeze,
    Sweep,
    /// A warned rock falls on the player.
    Rock,
    Life,
    Guard,
    Gems(u32),
    Vacuum,
    Multiplier,
    /// Any power-up drops; this one starts at once.
    Gift,
    Grant(String),
}

impl Bounce {
    /// Chance for whatever happens next. It depends on the play so far.
    pub(super) fn roll(&mut self) -> Dice {
        self.state.rolls += 1;
        Dice::new(self.seed, "roll", self.state.rolls)
    }

    pub(super) fn act(&mut self, deed: &Deed, at: Point) {
        let dice = self.roll();
        let damage = self.effect_damage();
        match *deed {
            Deed::Split => self.split_balls(),
            Deed::Ball => self.add_ball(at, &dice),
            Deed::Sparks(count) => self.fire(DartKind::Spark, count, |_| (at, steepened(turned(UP, dice.unit())))),
            Deed::Smash => {
                self.change_nearest_ball(at, |ball| ball.is_smashed = true);
                self.events.push(Event::Charged(at));
            }
            Deed::Haunt => self.change_nearest_ball(at, |ball| ball.is_ghost = true),
            Deed::Blast => self.blast(at, damage),
            Deed::Lightning(bricks) => self.send_lightning(at, bricks + self.stats.count(Stat::Jumps)),
            Deed::Row => self.slice_row(at, damage),
            Deed::Column => {
                self.events.push(Event::Sliced(point(at.x, at.y.max(HEIGHT / 2.0)), point(at.x, 0.0)));
                self.harm_around(at, point(BRICK.x * 0.6, HEIGHT), damage);
            }
            Deed::Quake => self.quake(damage),
            Deed::Bolts(count) => {
                let from = self.paddle_top();
                self.fire(DartKind::Bolt, count, |index| (from, turned(UP, FAN_TURN * from_middle(index, count))));
            }
            Deed::Shards(count) => {
                let first = dice.unit();
                self.fire(DartKind::Shard, count, |index| (at, turned(UP, first + index as f32 / count as f32)));
            }
            Deed::Missiles(count) => self.launch_missiles(count),
            Deed::Meteors(count) => {
                for _ in 0..count {
                    let x = self.any_target(&dice).map_or(at.x, |target| target.x);
                    self.fire(DartKind::Meteor, 1, |_| (point(x, dice.between(0.0, 20.0)), UP * -1.0));
                }
            }
            Deed::Saw => self.fire(DartKind::Saw, 1, |_| (at, UP)),
            Deed::Ignite => self.ignite_near(at, f32::MAX),
            Deed::Mine => self.lay_mine(&dice),
            Deed::Freeze if self.state.frozen == 0 => self.state.frozen = ticks(FREEZE_SECONDS),
            Deed::Freeze => {}
            Deed::Sweep => self.sweep_shots(),
            Deed::Rock => self.drop_rock(dice.between(0.0, self.width)),
            Deed::Life => self.state.lives += 1,
            Deed::Guard => self.state.guards = (self.state.guards + 1).min(MOST_GUARDS),
            Deed::Gems(count) => self.spill(point(at.x, at.y.min(HEIGHT / 2.0)), count, &dice),
            Deed::Vacuum => self.gather_gems(),
            Deed::Multiplier => self.raise_multiplier(),
            Deed::Gift => {
                let at = point(dice.between(0.2, 0.8) * self.width, HEIGHT / 3.0);
                self.state.drops.extend(self.draw_power(&dice).map(|power| Drop { power, at }));
            }
            Deed::Grant(ref id) => Power::named(id).into_iter().for_each(|power| self.grant(power)),
        }
    }

    /// `aim` gives each one's place and heading.
    pub(super) fn fire(&mut self, kind: DartKind, count: u32, aim: impl Fn(u32) -> (Point, Point)) {
        let factor = if kind == DartKind::Spark { self.stats[Stat::SparkLife] } else { 1.0 };
        let ticks_left = ticks(kind.seconds() * factor);
        let room = kind.room_among().saturating_sub(self.state.darts.len());
        let darts = (0..count).map(aim).map(|(at, heading)| Dart { kind, at, heading, ticks_left });
        self.state.darts.extend(darts.take(room));
    }

    pub(super) fn launch_missiles(&mut self, count: u32) {
        let from = self.paddle_top();
        self.fire(DartKind::Missile, count, |index| (from, turned(UP, SPLIT_TURN * from_middle(index, count))));
    }

    pub(super) fn blast(&mut self, at: Point, damage: u32) {
        self.events.push(Event::Exploded(at));
        self.announce(Moment::Blast, at);
        self.harm_around(at, BRICK * (BLAST_CELLS * self.stats[Stat::Reach]), damage);
    }

    pub(super) fn slice_row(&mut self, at: Point, damage: u32) {
        self.events.push(Event::Sliced(point(0.0, at.y), point(self.width, at.y)));
        self.harm_around(at, point(self.width, BRICK.y * 0.55), damage);
    }

    fn quake(&mut self, damage: u32) {
        self.events.push(Event::Quaked);
        let mut shaken_columns = 0_u64;
        for index in (0..self.state.bricks.len()).rev() {
            let brick = self.state.bricks[index];
            let column = 1 << (brick.column % 64);
            if brick.hits > 0 && shaken_columns & column == 0 {
                shaken_columns |= column;
                self.hit(index, damage);
            }
        }
    }

    fn send_lightning(&mut self, mut from: Point, bricks: u32) {
        let mut struck = ArrayVec::<(i32, u8), MOST_JUMPS>::new();
        for _ in 0..MOST_JUMPS.min(bricks as usize) {
            let Some(index) = self.nearest_brick(from, |brick| !struck.contains(&(brick.row, brick.column))) else {
                break;
            };
            let brick = self.state.bricks[index];
            let to = self.centre(&brick);
            struck.push((brick.row, brick.column));
            self.events.push(Event::Zapped(from, to));
            self.hit(index, self.dart_damage());
            from = to;
        }
        if let Some(face) = self.face().filter(|_| struck.len() < bricks as usize) {
            self.events.push(Event::Zapped(from, face));
            self.harm_boss(self.dart_damage(), false);
        }
    }

    pub(super) fn ignite_near(&mut self, at: Point, reach: f32) {
        let nearest = self.nearest_brick(at, |brick| !brick.burns);
        if let Some(index) = nearest.filter(|index| (self.centre(&self.state.bricks[*index]) - at).length() < reach) {
            self.state.bricks[index].burns = true;
        }
    }

    fn lay_mine(&mut self, dice: &Dice) {
        let Some(near) = self.any_target(dice) else { return };
        if let Some(index) = self.nearest_brick(near, |brick| brick.kind.is_plain()) {
            self.state.bricks[index].kind = Kind::Blast;
            self.state.bricks[index].hits = 1;
            self.events.push(Event::Grew(self.centre(&self.state.bricks[index])));
        }
    }

    fn change_nearest_ball(&mut self, at: Point, change: impl FnOnce(&mut Ball)) {
        let distance = |ball: &Ball| (ball.at - at).length();
        if let Some(ball) = self.state.balls.iter_mut().min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            change(ball);
        }
    }

    /// It rises from `at`, or from the paddle if there is no room there.
    pub(super) fn add_ball(&mut self, at: Point, dice: &Dice) {
        let served = self.new_ball();
        let at = if self.has_room(at, served.radius) && at.y < served.at.y { at } else { served.at };
        let ball = Ball { at, was: at, heading: turned(UP, dice.between(-0.12, 0.12)), held: None, ..served };
        self.state.balls.extend((self.state.balls.len() < MOST_BALLS).then_some(ball));
    }

    fn split_balls(&mut self) {
        for index in 0..self.state.balls.len() {
            for turn in [-SPLIT_TURN, SPLIT_TURN] {
                let ball = self.state.balls[index];
                let twin = Ball { heading: steepened(turned(ball.heading, turn)), held: None, ..ball };
                self.state.balls.extend((self.state.balls.len() < MOST_BALLS).then_some(twin));
            }
        }
    }
}

/// How far the `index`th of a row of `count` is from its middle.
fn from_middle(index: u32, count: u32) -> f32 {
    index as f32 - (count - 1) as f32 / 2.0
}
