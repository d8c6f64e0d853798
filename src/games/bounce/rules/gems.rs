//! What falls to be caught, and the multiplier that gems raise.

use super::{Bounce, Drop, Event, Gem, HEIGHT, Moment, PADDLE_DEPTH, PADDLE_Y, Span, Stat};
use crate::engine::clock::TICK;
use crate::engine::random::Dice;
use crate::engine::shapes::{Point, point};

/// Beyond this many, gems grow in worth instead.
pub(super) const MOST_GEMS: usize = 90;
/// A saved state holds no larger number.
pub const TOP_SCORE: u32 = 999_999_999;
const DROP_RADIUS: f32 = 14.0;
const GEM_RADIUS: f32 = 7.0;
/// In px a second: how a gem is thrown sideways and up, and how fast it can fall.
const THROW: Point = point(45.0, 70.0);
const FASTEST_FALL: f32 = 230.0;
const GRAVITY: f32 = 330.0;
const MAGNET_SPEED: f32 = 55.0;
/// The gems for the next multiplier are this many more than the multiplier.
const FIRST_STREAK: u32 = 2;

fn is_caught(at: Point, radius: f32, span: Span) -> bool {
    (PADDLE_Y - radius..PADDLE_Y + PADDLE_DEPTH + radius).contains(&at.y)
        && (span.0 - radius..span.1 + radius).contains(&at.x)
}

impl Bounce {
    pub fn multiplier(&self) -> u32 {
        self.state.bonus + 1
    }

    pub fn streak_needed(&self) -> u32 {
        FIRST_STREAK + self.multiplier()
    }

    pub(super) fn earn(&mut self, points: u32) {
        let points = points.saturating_mul(self.multiplier()).saturating_mul(self.stats.count(Stat::Score));
        self.state.score = self.state.score.saturating_add(points).min(TOP_SCORE);
    }

    pub(super) fn raise_multiplier(&mut self) {
        self.state.bonus += 1;
        self.state.tally.multiplier = self.state.tally.multiplier.max(self.multiplier());
        self.events.push(Event::Multiplied);
    }

    pub(super) fn spill(&mut self, at: Point, count: u32, dice: &Dice) {
        for _ in 0..count {
            let velocity = point(dice.between(-THROW.x, THROW.x), -dice.between(0.0, THROW.y));
            match self.state.gems.len() {
                MOST_GEMS.. => self.state.gems[dice.below(MOST_GEMS as u32) as usize].worth += 1,
                _ => self.state.gems.push(Gem { at, velocity, worth: 1 }),
            }
        }
    }

    fn catch(&mut self, gem: Gem) {
        self.earn(gem.worth);
        self.state.tally.gems += gem.worth;
        self.state.streak += gem.worth;
        self.state.trip.iter_mut().for_each(|trip| trip.purse += gem.worth);
        while self.state.streak >= self.streak_needed() {
            self.state.streak -= self.streak_needed();
            self.raise_multiplier();
        }
        self.events.push(Event::Caught(gem.at));
        self.announce(Moment::Gem, self.paddle_top());
    }

    pub(super) fn gather_gems(&mut self) {
        while let Some(gem) = self.state.gems.pop() {
            self.catch(gem);
        }
    }

    /// How far the magnet moves something sideways in a tick.
    fn pull(&self, at: Point) -> f32 {
        let most = self.stats[Stat::Magnet] * MAGNET_SPEED * TICK;
        (self.state.paddle - at.x).clamp(-most, most)
    }

    pub(super) fn drop_gems(&mut self, span: Span) {
        let fastest = FASTEST_FALL * self.stats[Stat::GemSpeed];
        for index in (0..self.state.gems.len()).rev() {
            let mut gem = self.state.gems[index];
            gem.velocity = point(gem.velocity.x * (1.0 - TICK), (gem.velocity.y + GRAVITY * TICK).min(fastest));
            gem.at = gem.at + gem.velocity * TICK;
            gem.at.x = (gem.at.x + self.pull(gem.at)).clamp(GEM_RADIUS, self.width - GEM_RADIUS);
            self.state.gems[index] = gem;
            if is_caught(gem.at, GEM_RADIUS, span) {
                self.state.gems.remove(index);
                self.catch(gem);
            } else if gem.at.y > HEIGHT + GEM_RADIUS {
                self.state.gems.remove(index);
            }
        }
    }

    pub(super) fn drop_powers(&mut self, span: Span) {
        for index in (0..self.state.drops.len()).rev() {
            let Drop { power, at } = self.state.drops[index];
            let at = at + point(self.pull(at), self.tuning.drop_speed * TICK);
            self.state.drops[index].at = at;
            if is_caught(at, DROP_RADIUS, span) {
                self.state.drops.remove(index);
                self.grant(power);
                self.events.push(Event::Collected(power));
                self.announce(Moment::Power, self.paddle_top());
            } else if at.y > HEIGHT + DROP_RADIUS {
                self.state.drops.remove(index);
            }
        }
    }
}
