//! Makes each wave, and sends it on.

use super::zombies::MOST_ZOMBIES;
use super::{Arrival, Event, GATE, Garden, Zombie};
use crate::engine::clock::{TICKS_A_SECOND, ticks};
use crate::engine::random::Dice;
use crate::games::garden::level::{Nature, Spawner};
use crate::games::garden::units::ZombieId;

const BIG_WAVE_EVERY: u32 = 5;
const BIG_WAVE_BUDGET: f32 = 1.9;
/// A big wave and a massed one are announced this long before they walk on.
const BIG_WARNING_SECONDS: f32 = 3.5;
const MASSED_WARNING_SECONDS: f32 = 6.0;
const FIRST_MASSED_WAVE: u32 = 3;
/// A wave walks on over this many seconds.
const USUAL_STRAGGLE: f32 = 7.0;
const BIG_STRAGGLE: f32 = 12.0;
const MASSED_STRAGGLE: f32 = 4.0;
const PACK_STRAGGLE: f32 = 0.6;
/// The next wave comes early once the last is down to this share of its life, but not sooner than this.
const BEATEN_SHARE: f32 = 0.3;
const LEAST_GAP_SECONDS: f32 = 14.0;
/// A lane that has lost its mower is left alone this long.
const RESPITE_SECONDS: f32 = 30.0;
/// A budget beyond this makes zombies tougher instead of more.
const MOST_POINTS: f32 = 500.0;
/// An endless game's budget grows as if it had this many waves, and its zombies toughen after this many.
const ENDLESS_SPAN: f32 = 16.0;
const ENDLESS_TOUGHENING: f32 = 20.0;
/// A leader may cost this many points more than the wave has.
const LEADER_CREDIT: u32 = 2;
/// What calling a wave pays: this much for each whole so many seconds that it comes early.
const CALL_SUN: u32 = 10;
const CALL_SECONDS: u32 = 4;
/// Zombies come up from molehills between these distances.
const MOLEHILLS: (f32, f32) = (4.7, 8.7);

impl Garden {
    /// Waves are counted from 1.
    pub fn is_big(&self, wave: u32) -> bool {
        let waves = &self.plan.waves;
        // Two big waves never come close together.
        let is_clear_of_last = waves.count.is_none_or(|count| wave + 2 < count);
        !waves.steady && (waves.count == Some(wave) || wave.is_multiple_of(BIG_WAVE_EVERY) && is_clear_of_last)
    }

    pub(super) fn waves_held(&self) -> u32 {
        let state = &self.state;
        let first_standing =
            state.zombies.iter().map(|zombie| zombie.wave).chain(state.arrivals.first().map(|_| state.wave)).min();
        first_standing.map_or(state.wave, |wave| wave.saturating_sub(1))
    }

    fn is_wave_beaten(&self) -> bool {
        let state = &self.state;
        let standing = state.zombies.iter().filter(|zombie| zombie.wave == state.wave);
        !self.plan.waves.steady
            && state.wave > 0
            && state.ticks >= state.wave_began + ticks(LEAST_GAP_SECONDS)
            && standing.map(|zombie| zombie.life + zombie.armour).sum::<f32>() <= BEATEN_SHARE * state.wave_life
    }

    fn is_next_wave_free(&self) -> bool {
        self.plan.waves.count.is_none_or(|count| self.state.wave < count) && self.state.arrivals.is_empty()
    }

    /// Whether nothing will come until the player says so.
    pub fn awaits_call(&self) -> bool {
        self.plan.waves.wait && self.state.wave == 0 && self.plan.waves.count != Some(0)
    }

    /// The sun for calling the next wave now, if it can be called.
    pub fn call_reward(&self) -> Option<u32> {
        if self.awaits_call() {
            return Some(0);
        }
        let seconds = self.state.wave_due.saturating_sub(self.state.ticks) / TICKS_A_SECOND;
        let sun = if self.plan.supply.is_sun() && !self.is_one_tap() { seconds / CALL_SECONDS * CALL_SUN } else { 0 };
        (self.is_next_wave_free() && !self.plan.waves.steady && seconds >= CALL_SECONDS).then_some(sun)
    }

    pub(super) fn call(&mut self, events: &mut Vec<Event>) {
        let Some(sun) = self.call_reward() else { return };
        if self.awaits_call() {
            self.state.began_at = self.state.ticks;
        }
        self.earn(sun);
        self.state.called += 1;
        self.state.wave_due = self.state.ticks;
        events.push(Event::Called { sun });
        self.begin_wave(events);
    }

    pub(super) fn send_waves(&mut self, events: &mut Vec<Event>) {
        let now = self.state.ticks;
        if self.is_next_wave_free() && !self.awaits_call() && (now >= self.state.wave_due || self.is_wave_beaten()) {
            self.begin_wave(events);
        }
        while self.state.zombies.len() < MOST_ZOMBIES
            && let Some(arrival) = self.state.arrivals.pop_if(|arrival| arrival.at <= now)
        {
            let lane = arrival.lane.unwrap_or_else(|| self.next_lane());
            let burrows = self.has_nature(Nature::Molehills) && !self.plan.units.zombies[arrival.kind.place()].heavy;
            let burrow = || self.dice("molehill", self.state.zombies_made).between(MOLEHILLS.0, MOLEHILLS.1);
            let zombie = self.hatch(arrival.kind, (lane, if burrows { burrow() } else { GATE }), arrival.toughness);
            self.raise(Zombie { glows: arrival.glows, ..zombie }, events);
        }
    }

    fn next_lane(&self) -> usize {
        let (lanes, made) = (&self.plan.lanes, self.state.zombies_made);
        if self.plan.waves.steady {
            return lanes[self.dice("lane", made).below(lanes.len() as u32) as usize];
        }
        let drawn = self.drawn_from_bag("lane", made, lanes.len());
        let is_resting = |lane: usize| {
            self.state.mowers[lane].started_at.is_some_and(|at| self.state.ticks < at + ticks(RESPITE_SECONDS))
        };
        let mut in_turn = lanes.iter().copied().cycle().skip(drawn).take(lanes.len());
        in_turn.find(|lane| !is_resting(*lane)).unwrap_or(lanes[drawn])
    }

    /// The lane that a whole wave is about to come down, while that is being announced.
    pub fn massed_lane(&self) -> Option<usize> {
        let is_bought = matches!(self.plan.waves.spawner, Spawner::Bought { .. });
        self.state.arrivals.last().filter(|_| is_bought)?.lane
    }

    /// Those of a massed wave that have yet to walk on, as they will be at the gate.
    pub fn announced(&self) -> Vec<Zombie> {
        let Some(lane) = self.massed_lane() else { return Vec::new() };
        self.state.arrivals.iter().map(|arrival| self.hatch(arrival.kind, (lane, GATE), arrival.toughness)).collect()
    }

    fn begin_wave(&mut self, events: &mut Vec<Event>) {
        if self.owes_perk() {
            return self.offer_perks();
        }
        self.state.wave += 1;
        self.state.wave_began = self.state.ticks;
        match self.plan.waves.spawner {
            Spawner::Bought { first, growth } => self.buy_wave(first, growth, events),
            Spawner::Script(_) | Spawner::Player => self.read_script(),
        }
        let zombies = &self.plan.units.zombies;
        let arrivals = &mut self.state.arrivals;
        arrivals.sort_unstable_by_key(|arrival| {
            std::cmp::Reverse((arrival.at, arrival.kind.place(), arrival.lane, arrival.glows))
        });
        let life = |arrival: &Arrival| {
            let kind = &zombies[arrival.kind.place()];
            (kind.life + kind.armour) * arrival.toughness
        };
        self.state.wave_life = arrivals.iter().map(life).sum();
    }

    /// Books a zombie, or its whole pack.
    fn book(&mut self, zombie: usize, at: u32, lane: Option<usize>, toughness: f32) {
        let kind = ZombieId::at(&self.plan.units.zombies, zombie);
        let member =
            |place: u32| Arrival { at: at + place * ticks(PACK_STRAGGLE), kind, toughness, lane, glows: false };
        self.state.arrivals.extend((0..self.plan.units.zombies[zombie].pack).map(member));
    }

    fn read_script(&mut self) {
        let Spawner::Script(script) = &self.plan.waves.spawner else { return };
        let entrances: Vec<_> = script.iter().map(|each| (each.zombie, self.after(each.seconds), each.lane)).collect();
        for (zombie, at, lane) in entrances {
            self.book(zombie, at, Some(lane), 1.0);
        }
    }

    /// The points that the present wave has to spend, and how tough its zombies are.
    fn budget(&self, first: f32, growth: f32) -> (u32, f32) {
        let count = self.plan.waves.count;
        let earlier = (self.state.wave - 1) as f32;
        // Growth starts slowly, while the garden is bare, and in an endless game never stops gathering pace.
        let span = count.map_or(ENDLESS_SPAN, |count| count as f32);
        let usual = first + growth * earlier * (0.25 + earlier / span);
        let points = if self.is_big(self.state.wave) { usual * BIG_WAVE_BUDGET } else { usual };
        let wear = if count.is_none() { (earlier / ENDLESS_TOUGHENING).max(1.0) } else { 1.0 };
        (points.min(MOST_POINTS) as u32, (points / MOST_POINTS).max(1.0) * wear)
    }

    /// The next zombie for a wave that has `left` points.
    fn shop(&self, left: u32, dice: &Dice) -> Option<usize> {
        let (plan, is_first) = (&self.plan, self.state.arrivals.is_empty());
        let price = |kind: &usize| plan.units.zombies[*kind].points;
        let affordable = || plan.zombies.iter().filter(|kind| price(kind) <= left);
        let drawn = affordable().nth(dice.below(affordable().count() as u32) as usize);
        // The level's newest zombie, listed last, leads each big wave.
        let is_led = is_first && self.is_big(self.state.wave) && plan.waves.count.is_some();
        let leader = plan.zombies.last().filter(|kind| is_led && price(kind) <= left + LEADER_CREDIT);
        let cheapest = plan.zombies.iter().min_by_key(|kind| price(kind)).filter(|_| is_first);
        leader.or(drawn).or(cheapest).copied()
    }

    /// Whether the present wave is one of a share of them. They are evenly spread, so that no run is much the luckier.
    fn is_turn_of(&self, purpose: &str, share: f32) -> bool {
        let due_by = |wave: u32| (wave as f32 * share + self.dice(purpose, 0).unit()) as u32;
        due_by(self.state.wave) > due_by(self.state.wave - 1)
    }

    fn buy_wave(&mut self, first: f32, growth: f32, events: &mut Vec<Event>) {
        let (wave, is_big) = (self.state.wave, self.is_big(self.state.wave));
        let is_massed = self.is_turn_of("massed", self.plan.waves.massed) && !is_big && wave >= FIRST_MASSED_WAVE;
        let lane = is_massed.then(|| self.next_lane());
        let (warning, straggle) = match (is_big, is_massed) {
            (true, _) => (BIG_WARNING_SECONDS, BIG_STRAGGLE),
            (_, true) => (MASSED_WARNING_SECONDS, MASSED_STRAGGLE),
            _ => (0.0, USUAL_STRAGGLE),
        };
        let start = self.after(warning);
        let (mut left, toughness) = self.budget(first, growth);
        let dice = self.dice("wave", wave);
        while let Some(zombie) = self.shop(left, &dice) {
            left = left.saturating_sub(self.plan.units.zombies[zombie].points);
            let lag = if self.state.arrivals.is_empty() { 0.0 } else { dice.between(0.5, straggle) };
            self.book(zombie, start + ticks(lag), lane, toughness);
        }
        let glows = self.is_turn_of("glowing", self.plan.waves.glowing);
        if let Some(leader) = self.state.arrivals.first_mut() {
            leader.glows = glows;
        }
        if let Some(boss) = self.plan.boss.filter(|_| self.plan.waves.count == Some(wave)) {
            self.book(boss, start, None, toughness);
        }
        self.state.wave_began = start;
        self.state.wave_due = start + ticks(self.plan.waves.gap * if is_big { 1.5 } else { 1.0 });
        events.extend(is_big.then_some(Event::BigWave).or(is_massed.then_some(Event::MassedWave)));
    }
}
