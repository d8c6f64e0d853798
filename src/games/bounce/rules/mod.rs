//! The rules of the brick breaker: the paddle, lives, drops, winning and losing.

mod balls;
mod bricks;
mod format_1;
mod powers;
mod state;

pub use balls::{LEAST_STEEPNESS, RECALL_SECONDS, STEEPEST_TURN};
pub use bricks::{BRICK, DANGER_LINE, HELP_SECONDS};
pub use powers::{Effect, Moment, Power, PowerId, Stats};
pub use state::*;

use super::CABINET;
use super::level::Design;
use crate::engine::clock::{TICK, ticks};
use crate::engine::ron::{self, Fault};
use crate::engine::shapes::{Point, point};
use crate::games::{Level, Outcome, Packed, Rules, Setup};
use nanoserde::DeRon;

pub const FIELD: Point = point(364.0, 600.0);
/// The paddle's top, and its thickness.
pub const PADDLE_Y: f32 = 548.0;
pub const PADDLE_DEPTH: f32 = 16.0;
pub const NET_Y: f32 = 584.0;
pub const BALL_RADIUS: f32 = 6.0;
pub const BOLT_SPEED: f32 = 620.0;
const LASER_SECONDS: f32 = 0.45;
const MOST_BALLS: usize = 18;
const MOST_LIVES: u32 = 5;
const DROP_RADIUS: f32 = 14.0;
const LIFE_BONUS: u32 = 250;

#[derive(DeRon)]
pub struct Tuning {
    lives: u32,
    first_speed: f32,
    speed_a_level: f32,
    speed_a_second: f32,
    top_speed: f32,
    drop_chance: f32,
    pub drop_speed: f32,
}

/// How the rows come down in a mode that has no levels.
#[derive(Clone, Copy, DeRon)]
pub struct Descent {
    speed: f32,
    speed_a_minute: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Launch,
    /// Where the paddle's middle should be.
    Move(u16),
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Served,
    Paddled(Point),
    Walled(Point),
    Clanged(Point),
    Cracked(Point),
    Broke {
        brick: Brick,
        at: Point,
        points: u32,
    },
    /// It went with a lost life, and earned nothing.
    Crumbled {
        brick: Brick,
        at: Point,
    },
    Exploded(Point),
    Warped(Point, Point),
    Collected(PowerId),
    Fired,
    Helped(Point),
    LostLife,
}

pub struct Bounce {
    pub tuning: Tuning,
    pub powers: Vec<Power>,
    pub state: State,
    pub stats: Stats,
    pub descent: Option<Descent>,
    first_speed: f32,
    seed: u64,
}

impl Packed for Command {
    fn pack(self) -> u16 {
        match self {
            Self::Launch => 0,
            Self::Move(x) => x + 1,
        }
    }

    fn unpack(code: u16) -> Option<Self> {
        (f32::from(code) <= FIELD.x + 1.0).then(|| code.checked_sub(1).map_or(Self::Launch, Self::Move))
    }
}

impl Bounce {
    pub fn is_endless(&self) -> bool {
        self.descent.is_some()
    }

    pub fn half_paddle(&self) -> f32 {
        self.stats.half_paddle
    }

    /// The nearest place to `x` where the paddle fits.
    pub fn paddle_at(&self, x: f32) -> f32 {
        x.clamp(self.half_paddle(), FIELD.x - self.half_paddle())
    }

    pub fn ball_speed(&self) -> f32 {
        self.state.speed * self.stats.speed_factor
    }

    fn in_play(&self) -> bool {
        self.state.balls.iter().any(|ball| ball.held.is_none_or(|hold| !hold.is_serve))
    }

    fn new_ball(&self) -> Ball {
        let (at, held) = (
            point(self.state.paddle, PADDLE_Y - BALL_RADIUS),
            Some(Hold { offset: 0.0, since: self.state.ticks, is_serve: true }),
        );
        Ball {
            at,
            was: at,
            heading: point(0.0, -1.0),
            radius: BALL_RADIUS,
            held,
            idle_bounces: 0,
            idle_ticks: 0,
            in_portal: false,
        }
    }

    /// `span` is all that the paddle has covered in this tick.
    fn drop_powers(&mut self, span: (f32, f32), events: &mut Vec<Event>) {
        for index in (0..self.state.drops.len()).rev() {
            self.state.drops[index].at.y += self.tuning.drop_speed * TICK;
            let Drop { power, at } = self.state.drops[index];
            let caught = (PADDLE_Y - DROP_RADIUS..PADDLE_Y + PADDLE_DEPTH + DROP_RADIUS).contains(&at.y)
                && (span.0 - DROP_RADIUS..span.1 + DROP_RADIUS).contains(&at.x);
            if caught || at.y > FIELD.y + DROP_RADIUS {
                self.state.drops.remove(index);
            }
            if caught {
                self.grant(power);
                events.push(Event::Collected(power));
            }
        }
    }

    fn fire_lasers(&mut self, events: &mut Vec<Event>) {
        if self.stats.has_lasers && self.state.ticks.is_multiple_of(ticks(LASER_SECONDS)) {
            let (paddle, reach) = (self.state.paddle, self.half_paddle() - 13.0);
            self.state.bolts.extend([-reach, reach].map(|offset| point(paddle + offset, PADDLE_Y - 12.0)));
            events.push(Event::Fired);
        }
        for index in (0..self.state.bolts.len()).rev() {
            let (from, step) = (self.state.bolts[index], point(0.0, -BOLT_SPEED * TICK));
            self.state.bolts[index] = from + step;
            let hit = self.first_brick(from, step, 2.0);
            if hit.is_some() || from.y < 0.0 {
                self.state.bolts.remove(index);
            }
            if let Some((_, _, brick)) = hit {
                self.hit(brick, 1, events);
            }
        }
    }

    fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.run_hooks(Moment::Loss);
        let state = &mut self.state;
        state.lives = state.lives.saturating_sub(1);
        state.lives_lost += 1;
        state.combo = 0;
        state.running.clear();
        self.stats = Stats::PLAIN;
        state.speed = (state.speed + self.first_speed) / 2.0;
        state.balls.clear();
        state.drops.clear();
        events.push(Event::LostLife);
        match state.lives {
            0 => state.outcome = Outcome::Lost,
            _ => self.state.balls.push(self.new_ball()),
        }
    }
}

impl Rules for Bounce {
    type Command = Command;
    type Event = Event;
    type State = State;

    fn new(setup: &Setup) -> Result<Self, Fault> {
        let tuning: Tuning = ron::read(include_str!("../../../../assets/bounce/tuning.ron"))?;
        let file = CABINET.file_of(setup)?;
        let (design, descent) = match setup.level {
            Level::None => (None, Some(ron::read(file)?)),
            _ => (Some(Design::read(file)?), None),
        };
        let first_speed = tuning.first_speed
            + if let Level::Campaign(number) = setup.level { number as f32 * tuning.speed_a_level } else { 0.0 };
        let state = State { lives: tuning.lives, paddle: FIELD.x / 2.0, speed: first_speed, ..State::default() };
        let mut bounce = Self {
            tuning,
            powers: Power::all(),
            stats: Stats::PLAIN,
            state: state.with_room(),
            descent,
            first_speed,
            seed: setup.seed,
        };
        bounce.lay_bricks(design.as_ref());
        bounce.state.balls.push(bounce.new_ball());
        Ok(bounce)
    }

    fn tick(&mut self, command: Option<Command>, events: &mut Vec<Event>) {
        self.state.ticks += 1;
        let earlier_events = events.len();
        let was = self.state.paddle;
        self.state.paddle = self.paddle_at(if let Some(Command::Move(x)) = command { x.into() } else { was });
        let span = (was.min(self.state.paddle) - self.half_paddle(), was.max(self.state.paddle) + self.half_paddle());
        self.move_balls(command == Some(Command::Launch), span, events);
        self.set_off_blasts(events);
        self.drop_powers(span, events);
        self.fire_lasers(events);
        events[earlier_events..].iter().filter_map(Moment::of).for_each(|moment| self.run_hooks(moment));
        self.run_powers_down();
        let mut overrun = false;
        if self.in_play() {
            self.state.speed =
                self.state.speed.max((self.state.speed + self.tuning.speed_a_second * TICK).min(self.tuning.top_speed));
            self.help(events);
            overrun = self.descent.is_some_and(|descent| self.descend(descent, events));
        }
        if !self.is_endless() && self.state.bricks.iter().all(|brick| brick.hits == 0) {
            self.state.outcome = Outcome::Won;
            self.state.score += LIFE_BONUS * self.state.lives.min(MOST_LIVES);
        } else if overrun || self.state.balls.is_empty() {
            self.lose_life(events);
        }
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, mut state: State) -> bool {
        let dropping = state.drops.iter_mut().map(|drop| &mut drop.power);
        let mut powers = state.running.iter_mut().map(|running| &mut running.power).chain(dropping);
        let is_sound = powers.all(|power| power.find_in(&self.powers))
            && self.are_possible(&state.running)
            && state.bricks.is_sorted_by_key(|brick| brick.row)
            && state.bricks.iter().all(|brick| brick.hits <= brick.kind.hits() && brick.kind.letter() != '.')
            && state
                .balls
                .iter()
                .all(|ball| (ball.heading.length() - 1.0).abs() < 0.01 && (1.0..10.0).contains(&ball.radius))
            && state.speed > 0.0
            && state.top.abs() < 1e7;
        if is_sound {
            self.state = state.with_room();
            self.update_stats();
        }
        is_sound
    }

    fn upgraded(snapshot: &str) -> Option<String> {
        format_1::upgraded(snapshot)
    }

    fn score(&self) -> u32 {
        self.state.score
    }

    fn outcome(&self) -> Outcome {
        self.state.outcome
    }

    fn stars(&self) -> u32 {
        if self.state.outcome == Outcome::Won { 3 - self.state.lives_lost.min(2) } else { 0 }
    }

    fn measure(&self, report: &mut dyn FnMut(&'static str, u32)) {
        report("combo", self.state.best_combo);
        report("balls", self.state.most_balls);
    }
}
