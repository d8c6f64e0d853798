//! Buys each wave from a growing budget and sends it on.

use super::zombies::MOST_ZOMBIES;
use super::{Arrival, Event, GATE, Garden, drawn_from_bag};
use crate::engine::clock::ticks;
use crate::engine::random::Dice;
use crate::games::garden::units::ZombieId;

const BIG_WAVE_EVERY: u32 = 5;
const BIG_WAVE_BUDGET: f32 = 1.9;
/// A big wave is announced this long before it walks on.
const WARNING_SECONDS: f32 = 3.5;
/// The next wave comes early once the last is down to this share of its life, but not sooner than this.
const BEATEN_SHARE: f32 = 0.3;
const LEAST_GAP_SECONDS: f32 = 14.0;
/// A lane that has lost its mower is left alone this long.
const RESPITE_SECONDS: f32 = 30.0;
/// A budget beyond this makes zombies tougher instead of more.
const MOST_POINTS: f32 = 500.0;

impl Garden {
    /// Waves are counted from 1.
    pub fn is_big(&self, wave: u32) -> bool {
        let waves = &self.plan.waves;
        // Two big waves never come close together.
        !waves.steady
            && (waves.count == Some(wave)
                || wave.is_multiple_of(BIG_WAVE_EVERY) && waves.count.is_none_or(|count| wave + 2 < count))
    }

    pub(super) fn waves_held(&self) -> u32 {
        let state = &self.state;
        let first_standing =
            state.zombies.iter().map(|zombie| zombie.wave).chain(state.arrivals.first().map(|_| state.wave)).min();
        first_standing.map_or(state.wave, |wave| wave.saturating_sub(1))
    }

    fn is_wave_beaten(&self) -> bool {
        let state = &self.state;
        let left = || {
            state
                .zombies
                .iter()
                .filter(|zombie| zombie.wave == state.wave)
                .map(|zombie| zombie.life + zombie.armour)
                .sum::<f32>()
        };
        !self.plan.waves.steady
            && state.wave > 0
            && state.ticks >= state.wave_began + ticks(LEAST_GAP_SECONDS)
            && left() <= BEATEN_SHARE * state.wave_life
    }

    pub(super) fn send_waves(&mut self, events: &mut Vec<Event>) {
        let more_to_come = self.plan.waves.count.is_none_or(|count| self.state.wave < count);
        if more_to_come
            && self.state.arrivals.is_empty()
            && (self.state.ticks >= self.state.wave_due || self.is_wave_beaten())
        {
            self.buy_wave(events);
        }
        while let Some(arrival) = self
            .state
            .arrivals
            .pop_if(|arrival| arrival.at <= self.state.ticks && self.state.zombies.len() < MOST_ZOMBIES)
        {
            self.raise(arrival.kind, (self.next_lane(), GATE), self.state.wave, arrival.toughness, events);
        }
    }

    fn next_lane(&self) -> usize {
        let (lanes, made) = (&self.plan.lanes, self.state.zombies_made);
        let drawn = match self.plan.waves.steady {
            true => Dice::new(self.seed, "lane", made).below(lanes.len() as u32) as usize,
            false => drawn_from_bag(self.seed, "lane", made, lanes.len() as u32),
        };
        let is_resting = |lane: usize| {
            !self.plan.waves.steady
                && self.state.mowers[lane].started_at.is_some_and(|at| self.state.ticks < at + ticks(RESPITE_SECONDS))
        };
        lanes
            .iter()
            .copied()
            .cycle()
            .skip(drawn)
            .take(lanes.len())
            .find(|lane| !is_resting(*lane))
            .unwrap_or(lanes[drawn])
    }

    fn buy_wave(&mut self, events: &mut Vec<Event>) {
        let (wave, now, plan) = (self.state.wave + 1, self.state.ticks, &self.plan);
        let (big, dice, earlier) = (self.is_big(wave), Dice::new(self.seed, "wave", wave), (wave - 1) as f32);
        // Growth starts slowly, while the garden is bare, and in an endless game never stops gathering pace.
        let span = plan.waves.count.map_or(16.0, |count| count as f32);
        let budget = (plan.waves.first + plan.waves.growth * earlier * (0.25 + earlier / span))
            * if big { BIG_WAVE_BUDGET } else { 1.0 };
        let toughness =
            (budget / MOST_POINTS).max(1.0) * if plan.waves.count.is_none() { (earlier / 20.0).max(1.0) } else { 1.0 };
        let (start, price) =
            (now + ticks(if big { WARNING_SECONDS } else { 0.0 }), |kind: &usize| plan.units.zombies[*kind].points);
        let (mut left, arrivals) = (budget.min(MOST_POINTS) as u32, &mut self.state.arrivals);
        // The level's newest zombie, listed last, leads each big wave.
        let mut leader = plan.zombies.last().filter(|_| big && plan.waves.count.is_some());
        loop {
            let affordable = || plan.zombies.iter().filter(|kind| price(kind) <= left);
            let cheapest = plan.zombies.iter().min_by_key(|kind| price(kind)).filter(|_| arrivals.is_empty());
            let drawn = affordable().nth(dice.below(affordable().count() as u32) as usize);
            let Some(kind) = leader.take().filter(|kind| price(kind) <= left + 2).or(drawn).or(cheapest) else { break };
            left = left.saturating_sub(price(kind));
            let lag = if arrivals.is_empty() { 0.0 } else { dice.between(0.5, if big { 12.0 } else { 7.0 }) };
            arrivals.push(Arrival {
                at: start + ticks(lag),
                kind: ZombieId::at(&plan.units.zombies, *kind),
                toughness,
            });
        }
        arrivals.extend(plan.boss.filter(|_| plan.waves.count == Some(wave)).map(|kind| Arrival {
            at: start,
            kind: ZombieId::at(&plan.units.zombies, kind),
            toughness,
        }));
        arrivals.sort_unstable_by_key(|arrival| std::cmp::Reverse((arrival.at, arrival.kind.place())));
        self.state.wave_life = arrivals
            .iter()
            .map(|arrival| &plan.units.zombies[arrival.kind.place()])
            .map(|kind| (kind.life + kind.armour) * toughness)
            .sum();
        (self.state.wave, self.state.wave_began) = (wave, start);
        self.state.wave_due = start + ticks(plan.waves.gap * if big { 1.5 } else { 1.0 });
        events.extend(big.then_some(Event::BigWave));
    }
}
