//! Winning, losing, scores and stars.

use super::{CELLS, Garden, LANES};
use crate::games::garden::lawn::Ground;
use crate::games::garden::level::{Goal, Score, Supply};
use crate::games::{MOST_STARS, Outcome};

const SCORE_A_POINT: u32 = 10;
const SCORE_A_MOWER: u32 = 100;
/// With no mowers, a star goes with each so many plants that are lost.
pub const LOSSES_A_STAR: u32 = 5;

/// What a level's stars are given for.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Mowers,
    Losses,
    Solving,
}

impl Garden {
    pub(super) fn lose(&mut self, lane: usize, x: f32) {
        // For a horde, the marrow is the prize.
        self.state.outcome = if self.plan.supply == Supply::Horde { Outcome::Won } else { Outcome::Lost };
        self.state.breach = Some((lane, x));
    }

    /// How far the level's own goal has been met, and how far it must be. There is none but to hold.
    pub fn goal_progress(&self) -> Option<(u32, u32)> {
        let plots = || (0..CELLS).filter(|cell| self.plan.lawn[*cell] == Ground::Plot);
        match self.plan.goal {
            Goal::Hold => None,
            Goal::Spare(most) => Some((self.state.lost, most)),
            Goal::Gather(sun) => Some((self.state.sun, sun)),
            Goal::Breach(lanes) => Some((self.state.breached.count_ones(), lanes)),
            Goal::Fill => {
                let is_filled = |cell: &usize| {
                    self.state.plants[*cell].is_some_and(|plant| !self.plant_kind(plant.kind).goes_off_at_once())
                };
                Some((plots().filter(is_filled).count() as u32, plots().count() as u32))
            }
        }
    }

    fn is_lawn_clear(&self) -> bool {
        let state = &self.state;
        state.zombies.is_empty()
            && state.arrivals.is_empty()
            && self.plan.waves.count.is_some_and(|count| state.wave >= count)
            && !state.lawn.contains(&Ground::Pot)
    }

    pub(super) fn judge(&mut self) {
        if self.state.outcome != Outcome::Running {
            return;
        }
        let (done, wanted) = self.goal_progress().unwrap_or_default();
        let can_afford_more = || (0..self.card_count()).any(|slot| self.check_card(slot).is_ok());
        self.state.outcome = match self.plan.goal {
            Goal::Spare(_) if done > wanted => Outcome::Lost,
            Goal::Hold | Goal::Spare(_) if self.is_lawn_clear() => Outcome::Won,
            Goal::Hold | Goal::Spare(_) => Outcome::Running,
            _ if done >= wanted => Outcome::Won,
            Goal::Breach(_) if can_afford_more() => Outcome::Running,
            _ if self.is_lawn_clear() => Outcome::Lost,
            _ => Outcome::Running,
        };
    }

    pub(super) fn tally(&self) -> u32 {
        let has_won = self.state.outcome == Outcome::Won;
        let spared = if has_won { LANES as u32 - self.mowers_used() } else { 0 };
        match self.plan.score {
            Score::Zombies => self.state.felled,
            Score::Waves => self.waves_held(),
            Score::Points => self.state.points.saturating_mul(SCORE_A_POINT).saturating_add(SCORE_A_MOWER * spared),
            Score::Purse => SCORE_A_MOWER * self.state.breached.count_ones() + if has_won { self.state.sun } else { 0 },
        }
    }

    pub fn star_measure(&self) -> Measure {
        match self.plan.supply {
            _ if self.plan.mowers && self.plan.supply != Supply::Horde => Measure::Mowers,
            Supply::Hand | Supply::Horde => Measure::Solving,
            Supply::Sun { .. } | Supply::Conveyor { .. } => Measure::Losses,
        }
    }

    pub(super) fn stars_earned(&self) -> u32 {
        let slips = match self.star_measure() {
            Measure::Mowers => self.mowers_used(),
            Measure::Losses => self.state.lost / LOSSES_A_STAR,
            Measure::Solving => 0,
        };
        if self.state.outcome == Outcome::Won { MOST_STARS.saturating_sub(slips).max(1) } else { 0 }
    }
}
