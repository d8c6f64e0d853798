//! Power-ups. Each does something once, changes the `Stats` that the rest of the rules read, or hooks an event.

use super::{Ball, Bounce, Event, MOST_BALLS, MOST_LIVES, Running, balls};
use crate::engine::clock::ticks;
use crate::engine::random::Dice;
use crate::engine::ron;
use crate::games::{ContentId, Row};
use nanoserde::DeRon;

const HALF_PADDLE: f32 = 37.0;
/// How far a split ball's twins turn from it, in turns.
const SPLIT_TURN: f32 = 0.07;

pub type PowerId = ContentId<Power>;

#[derive(DeRon)]
pub struct Power {
    pub id: String,
    pub name: String,
    weight: u32,
    #[nserde(default)]
    pub seconds: f32,
    #[nserde(default = "1")]
    most: usize,
    #[nserde(default)]
    pub effects: Vec<Effect>,
    /// While it runs, each of these does its effect once whenever its moment comes.
    #[nserde(default)]
    pub hooks: Vec<(Moment, Effect)>,
}

#[derive(Clone, Copy, PartialEq, DeRon)]
pub enum Moment {
    Serve,
    Paddle,
    Wall,
    /// A brick is hit, and stands.
    Hit,
    Break,
    /// A life is about to be taken.
    Loss,
}

#[derive(Clone, Copy, PartialEq, DeRon)]
pub enum Effect {
    /// Once: each ball becomes three.
    Split,
    /// Once: one more life.
    Life,
    /// By this many px at each end of the paddle.
    Widen(f32),
    /// Multiply the balls' speed, and the points for a brick.
    Speed(f32),
    Score(u32),
    Catch,
    Lasers,
    /// Balls go through what they break.
    Burn,
    Grow,
    /// Saves one ball, which ends the power.
    Net,
}

/// What the running powers add up to.
#[derive(Clone, Copy)]
pub struct Stats {
    pub half_paddle: f32,
    pub speed_factor: f32,
    pub score_factor: u32,
    pub catches: bool,
    pub has_lasers: bool,
    pub burns: bool,
    pub is_big: bool,
    pub has_net: bool,
}

impl Moment {
    pub(super) fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Served => Some(Self::Serve),
            Event::Paddled(_) => Some(Self::Paddle),
            Event::Walled(_) => Some(Self::Wall),
            Event::Cracked(_) => Some(Self::Hit),
            Event::Broke { .. } => Some(Self::Break),
            _ => None,
        }
    }
}

impl Row for Power {
    fn id(&self) -> &str {
        &self.id
    }
}

impl Power {
    pub fn all() -> Vec<Self> {
        ron::read(include_str!("../../../../assets/bounce/powers.ron")).expect("the tests read this file")
    }
}

impl Stats {
    pub(super) const PLAIN: Self = Self {
        half_paddle: HALF_PADDLE,
        speed_factor: 1.0,
        score_factor: 1,
        catches: false,
        has_lasers: false,
        burns: false,
        is_big: false,
        has_net: false,
    };

    fn with(mut self, effect: &Effect) -> Self {
        match *effect {
            Effect::Split | Effect::Life => {}
            Effect::Widen(px) => self.half_paddle += px,
            Effect::Speed(factor) => self.speed_factor *= factor,
            Effect::Score(factor) => self.score_factor *= factor,
            Effect::Catch => self.catches = true,
            Effect::Lasers => self.has_lasers = true,
            Effect::Burn => self.burns = true,
            Effect::Grow => self.is_big = true,
            Effect::Net => self.has_net = true,
        }
        self
    }
}

impl Bounce {
    pub fn power(&self, id: PowerId) -> &Power {
        &self.powers[id.place()]
    }

    /// The ticks left of each of this power that is running, oldest first.
    pub fn ticks_left(&self, power: PowerId) -> impl Iterator<Item = u32> {
        self.state.running.iter().filter(move |running| running.power == power).map(|running| running.ticks_left)
    }

    /// Whether a state that has been read has no more of each power than can run.
    pub(super) fn are_possible(&self, running: &[Running]) -> bool {
        let count = |power| running.iter().filter(|other| other.power == power).count();
        running.iter().all(|one| count(one.power) <= self.power(one.power).most)
    }

    pub(super) fn update_stats(&mut self) {
        let effects = self.state.running.iter().flat_map(|running| &self.power(running.power).effects);
        self.stats = effects.fold(Stats::PLAIN, Stats::with);
    }

    pub(super) fn draw_power(&self, dice: &Dice) -> Option<PowerId> {
        let tickets =
            self.powers.iter().enumerate().flat_map(|(place, power)| std::iter::repeat_n(place, power.weight as usize));
        let place = tickets.clone().nth(dice.below(tickets.count() as u32) as usize)?;
        Some(PowerId::at(&self.powers, place))
    }

    pub fn grant(&mut self, power: PowerId) {
        let Power { seconds, most, .. } = *self.power(power);
        if self.ticks_left(power).count() >= most {
            self.end_oldest(|_, running| running == power);
        }
        if seconds > 0.0 {
            self.state.running.push(Running { power, ticks_left: ticks(seconds) });
        }
        for index in 0..self.power(power).effects.len() {
            self.do_once(self.power(power).effects[index]);
        }
        self.update_stats();
    }

    pub(super) fn run_hooks(&mut self, moment: Moment) {
        for running in 0..self.state.running.len() {
            let power = self.state.running[running].power;
            for index in 0..self.power(power).hooks.len() {
                let (awaited, effect) = self.power(power).hooks[index];
                if awaited == moment {
                    self.do_once(effect);
                }
            }
        }
    }

    fn do_once(&mut self, effect: Effect) {
        match effect {
            Effect::Life => self.state.lives = (self.state.lives + 1).min(MOST_LIVES),
            Effect::Split => self.split_balls(),
            _ => {}
        }
    }

    fn split_balls(&mut self) {
        for index in 0..self.state.balls.len() {
            for turn in [-SPLIT_TURN, SPLIT_TURN] {
                let ball = self.state.balls[index];
                let twin = Ball { heading: balls::steepened(balls::turned(ball.heading, turn)), held: None, ..ball };
                self.state.balls.extend((self.state.balls.len() < MOST_BALLS).then_some(twin));
            }
        }
        self.state.most_balls = self.state.most_balls.max(self.state.balls.len() as u32);
    }

    fn end_oldest(&mut self, is_meant: impl Fn(&Power, PowerId) -> bool) {
        let oldest = self.state.running.iter().position(|running| is_meant(self.power(running.power), running.power));
        if let Some(oldest) = oldest {
            self.state.running.remove(oldest);
        }
        self.update_stats();
    }

    pub(super) fn spend_net(&mut self) {
        self.end_oldest(|power, _| power.effects.contains(&Effect::Net));
    }

    pub(super) fn run_powers_down(&mut self) {
        self.state.running.iter_mut().for_each(|running| running.ticks_left = running.ticks_left.saturating_sub(1));
        if self.state.running.extract_if(.., |running| running.ticks_left == 0).count() > 0 {
            self.update_stats();
        }
    }
}
