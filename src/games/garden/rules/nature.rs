//! What the places themselves do: mire, blizzards, the tide, mist and wind. All but blizzards follow from the clock.

use super::{CELLS, COLUMNS, Doing, Event, Garden, Missile, Zombie, cell_at, place_of};
use crate::engine::clock::{TICK, ticks};
use crate::games::garden::lawn::{Ground, Tier, cells_of};
use crate::games::garden::level::Nature;
use crate::games::garden::units::{Blow, Gait, HASTE, Habitat, Status};

/// The seconds into its cycle at which the tide turns to rise, is in, turns to ebb, and is out again.
const TIDE: [f32; 4] = [30.0, 36.0, 52.0, 58.0];
/// Where the sea is while it is out.
const LOW_WATER: f32 = 10.5;
/// How many times as fast zombies go with the tide, and through a mire.
const SURF: f32 = 1.35;
const MIRE: f32 = 0.55;
const WET_SECONDS: f32 = 6.0;
const BLIZZARD_WARNING: f32 = 5.0;
const BLIZZARD_FROST: f32 = 10.0;
/// Each spell of wind or calm, and how long before it the next is known.
const WIND_SECONDS: f32 = 14.0;
const WIND_WARNING: f32 = 3.0;
/// A light shot is blown into the next lane once it has flown this many cells.
pub const WIND_REACH: f32 = 3.0;

/// -1 blows up the lanes and 1 down them.
#[derive(Clone, Copy, Default)]
pub struct Wind {
    pub now: isize,
    /// The same, until a change is near.
    pub next: isize,
}

impl Garden {
    pub fn has_nature(&self, nature: Nature) -> bool {
        self.plan.nature.contains(&nature)
    }

    /// The distance up to which something reaches that covers these last columns.
    fn reach_of(&self, kind: fn(u32) -> Nature) -> Option<f32> {
        self.plan.columns_under(kind).map(|columns| (COLUMNS - columns) as f32)
    }

    pub fn high_water(&self) -> Option<f32> {
        self.reach_of(Nature::Tide)
    }

    pub fn mist_edge(&self) -> Option<f32> {
        self.reach_of(Nature::Mist)
    }

    /// Ticks of weather so far. There is none until the first wave has been called.
    fn weather_clock(&self) -> u32 {
        if self.awaits_call() { 0 } else { self.state.ticks - self.state.began_at.min(self.state.ticks) }
    }

    /// The edge of the sea.
    pub fn waterline(&self) -> f32 {
        let Some(high) = self.high_water() else { return LOW_WATER };
        let [rises, is_in, ebbs, is_out] = TIDE;
        let seconds = (self.weather_clock() % ticks(is_out)) as f32 * TICK;
        let height = ((seconds - rises) / (is_in - rises)).min((is_out - seconds) / (is_out - ebbs)).clamp(0.0, 1.0);
        LOW_WATER + (high - LOW_WATER) * height
    }

    pub fn is_tidal(&self, x: f32) -> bool {
        self.high_water().is_some_and(|high| x > high)
    }

    fn is_pool(&self, lane: usize, x: f32) -> bool {
        cell_at(lane, x).is_some_and(|cell| self.state.lawn[cell] == Ground::Pool)
    }

    pub fn is_water(&self, lane: usize, x: f32) -> bool {
        self.is_pool(lane, x) || x > self.waterline()
    }

    pub fn floats(&self, spot: usize) -> bool {
        let mut plants = self.occupied(spot % CELLS, Tier::FROM_OUTSIDE);
        plants.any(|(_, plant)| matches!(self.plant_kind(plant.kind).habitat, Habitat::Afloat | Habitat::Water))
    }

    pub fn is_drowned(&self, spot: usize) -> bool {
        !self.plan.nature.is_empty() && place_of(spot).1 > self.waterline() && !self.floats(spot)
    }

    /// Whether a shooter can aim at it.
    pub fn is_seen(&self, zombie: &Zombie) -> bool {
        let is_misted = self.mist_edge().is_some_and(|edge| zombie.x > edge);
        let is_hidden = is_misted || self.zombie_kind(zombie).gait == Gait::Sneak;
        !is_hidden || zombie.doing == Doing::Biting || self.has(&zombie.statuses, Status::Lit)
    }

    /// What the ground does to a zombie on foot; gives how many times its usual speed it goes.
    pub(super) fn wade(&self, zombie: &mut Zombie) -> f32 {
        let is_mired = self.has_nature(Nature::Mire) && self.is_pool(zombie.lane, zombie.x);
        let is_surfing = zombie.x > self.waterline();
        if is_mired || is_surfing {
            self.inflict(zombie, Status::Soaked, WET_SECONDS);
        }
        match cell_at(zombie.lane, zombie.x).map(|cell| self.state.lawn[cell]) {
            Some(Ground::Ice) => HASTE,
            _ if is_surfing => SURF,
            _ if is_mired && zombie.doing != Doing::Swimming => MIRE,
            _ => 1.0,
        }
    }

    pub fn wind(&self) -> Wind {
        if !self.has_nature(Nature::Wind) {
            return Wind::default();
        }
        // Calm and wind take turns. A puzzle's wind is the same every time.
        let blows_at = |tick: u32| match tick / ticks(WIND_SECONDS) {
            spell if spell.is_multiple_of(2) => 0,
            spell if self.plan.waves.steady => [1, -1][spell as usize / 2 % 2],
            spell => self.dice("wind", spell).sign() as isize,
        };
        let now = self.weather_clock();
        Wind { now: blows_at(now), next: blows_at(now + ticks(WIND_WARNING)) }
    }

    pub(super) fn stir_nature(&mut self, events: &mut Vec<Event>) {
        let clock = self.weather_clock();
        for index in 0..self.plan.nature.len() {
            match self.plan.nature[index] {
                Nature::Blizzard(seconds) if clock > 0 && clock.is_multiple_of(ticks(seconds as f32)) => {
                    self.blow_blizzard();
                    events.push(Event::Blizzard);
                }
                Nature::Tide(_) if clock % ticks(TIDE[3]) == ticks(TIDE[0]) => events.push(Event::TideRising),
                Nature::Wind if (clock + ticks(WIND_WARNING)) % ticks(2.0 * WIND_SECONDS) == ticks(WIND_SECONDS) => {
                    events.push(Event::WindTurning);
                }
                _ => {}
            }
        }
    }

    /// It takes the lane with the most zombies.
    fn blow_blizzard(&mut self) {
        let lanes = self.plan.lanes.iter().copied();
        let lane = lanes.max_by_key(|lane| self.lane_range(*lane).len()).unwrap_or(0);
        let lands_at = self.after(BLIZZARD_WARNING);
        let frost = |cell| Missile { cell, lands_at, blow: Blow::Ice(BLIZZARD_FROST), by: None, from: (lane, 0.0) };
        self.state.missiles.extend(cells_of(lane).map(frost));
    }
}
