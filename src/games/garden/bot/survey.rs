//! How much danger each lane is in.

use super::rating::Rating;
use crate::games::garden::lawn::{cells_of, lanes_around};
use crate::games::garden::level::Nature;
use crate::games::garden::rules::{Doing, GATE, Garden, LANES, MOWER_PARK, Zombie, place_of};
use crate::games::garden::units::{Gait, Job, Path, Status, ZombieKind};
use arrayvec::ArrayVec;

/// A plant that is there, or might be.
#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub lane: usize,
    pub x: f32,
    pub rating: &'a Rating,
    /// The share of its work that the weather lets it do.
    pub uptime: f32,
}

/// The plants that cover one lane, and one more that is being weighed.
pub type Cover<'a> = ArrayVec<Standing<'a>, 28>;

pub struct Survey<'a> {
    pub garden: &'a Garden,
    /// By the plants' places.
    pub ratings: &'a [Rating],
    pub covers: [Cover<'a>; LANES],
    /// The life in each lane that its plants will not have removed before they are reached.
    pub danger: [f32; LANES],
    /// The zombies that are announced for a lane, as they will be at the gate.
    massing: Vec<Zombie>,
}

const TIDAL_UPTIME: f32 = 0.55;
const WINDY_UPTIME: f32 = 0.8;
const UNSEEN_SHARE: f32 = 0.25;
/// Going round a lid is worth this many times the damage.
const LID_BYPASS: f32 = 4.0;
const WALL_SECONDS: f32 = 18.0;
/// No more of a lane's zombies are weighed, nor more of one's life.
const MOST_WEIGHED: usize = 12;
const MOST_LIFE: f32 = 30.0;
/// However little life one has left, it can still get in.
pub const LEAST_LIFE: f32 = 10.0;
/// What danger is multiplied by in a lane with no mower.
const LAST_LINE: f32 = 1.6;
/// What each cell that a zombie has come adds to its danger.
const NEARNESS: f32 = 0.15;

impl<'a> Survey<'a> {
    pub fn of(garden: &'a Garden, ratings: &'a [Rating]) -> Self {
        let mut survey =
            Self { garden, ratings, covers: Default::default(), danger: [0.0; LANES], massing: garden.announced() };
        survey.covers = std::array::from_fn(|lane| {
            let planted = |cell: usize| Some(survey.standing(&ratings[garden.state.plants[cell]?.kind.place()], cell));
            let near = lanes_around(lane, 1).flat_map(cells_of).filter_map(planted);
            near.filter(|plant| plant.lane == lane || plant.rating.spread).collect()
        });
        survey.danger = std::array::from_fn(|lane| survey.danger_in(lane, &survey.covers[lane]));
        survey
    }

    pub fn standing(&self, rating: &'a Rating, cell: usize) -> Standing<'a> {
        let (garden, (lane, x)) = (self.garden, place_of(cell));
        let is_sheltered =
            garden.state.plants[cell].is_some_and(|plant| garden.has(&plant.statuses, Status::Sheltered));
        let is_blown = garden.has_nature(Nature::Wind) && matches!(rating.path, Some(Path::Pip | Path::Puff));
        let tide = if garden.is_tidal(x) && !garden.floats(cell) { TIDAL_UPTIME } else { 1.0 };
        Standing { lane, x, rating, uptime: tide * if is_blown && !is_sheltered { WINDY_UPTIME } else { 1.0 } }
    }

    pub fn zombies(&self, lane: usize) -> &'a [Zombie] {
        &self.garden.state.zombies[self.garden.zombies_between(lane, f32::MIN, GATE)]
    }

    pub fn has_mower(&self, lane: usize) -> bool {
        self.garden.state.mowers[lane].x == MOWER_PARK
    }

    /// The kinds of zombie that the level may bring.
    pub fn expected(&self) -> impl Iterator<Item = &'a ZombieKind> {
        let plan = &self.garden.plan;
        plan.zombies.iter().chain(&plan.boss).map(|&zombie| &plan.units.zombies[zombie])
    }

    /// How much of its usual damage a plant does to this zombie.
    fn effectiveness(&self, plant: &Rating, zombie: &Zombie, is_lit: bool) -> f32 {
        let kind = self.garden.zombie_kind(zombie);
        let is_armoured = zombie.armour > 0.0;
        match plant.path {
            _ if zombie.doing == Doing::Flying => 1.5 * f32::from(plant.reaches_air),
            Some(_) if kind.gait == Gait::Sneak && !is_lit => UNSEEN_SHARE,
            Some(Path::Lob) if kind.racket && is_armoured => 0.0,
            path if kind.lid && is_armoured && path != Some(Path::Pip) => LID_BYPASS,
            _ => 1.0,
        }
    }

    /// The damage a second that these plants do in a lane, to a zombie if one is given.
    pub fn firepower(&self, lane: usize, cover: &[Standing], against: Option<&Zombie>) -> f32 {
        let plants = cover.iter().filter(|plant| against.is_none_or(|zombie| plant.x < zombie.x + 0.3));
        let hoops = plants.clone().filter(|plant| plant.rating.job == Job::Boost);
        let hoop = hoops.map(|plant| plant.x).fold(0.0, f32::max);
        let is_lit = cover.iter().any(|plant| plant.rating.lights);
        let crowd = self.zombies(lane).len().clamp(2, 5) as f32 * 0.8;
        let rate = |plant: &Standing| {
            let rating = plant.rating;
            let reach = match rating.path {
                Some(Path::Pip) if plant.x < hoop => 2.0,
                _ if rating.sweeps => crowd,
                _ => 1.0,
            };
            rating.damage_rate
                * plant.uptime
                * reach
                * against.map_or(1.0, |zombie| self.effectiveness(rating, zombie, is_lit))
        };
        plants.map(rate).sum()
    }

    /// The seconds for which a zombie can be fought before it is eating something that matters.
    fn seconds_left(&self, zombie: &Zombie, cover: &[Standing]) -> f32 {
        let (garden, kind) = (self.garden, self.garden.zombie_kind(zombie));
        let is_in_way = |plant: &&Standing| {
            plant.lane == zombie.lane
                && plant.x < zombie.x + 0.3
                && !plant.rating.underfoot
                && zombie.doing != Doing::Flying
        };
        let ahead = cover.iter().filter(is_in_way);
        let front =
            ahead.clone().filter(|plant| plant.rating.job != Job::Block).map(|plant| plant.x).fold(0.0, f32::max);
        let is_walled = !garden.is_heavy(zombie)
            && ahead.into_iter().any(|plant| plant.rating.job == Job::Block && plant.x > front);
        let is_lit = cover.iter().any(|plant| plant.rating.lights);
        let seen_from = garden.mist_edge().filter(|_| !is_lit).map_or(zombie.x, |edge| zombie.x.min(edge));
        let haste = if matches!(zombie.doing, Doing::Pogoing | Doing::Tunnelling | Doing::Riding) { 0.6 } else { 1.0 };
        (seen_from - front - 0.5).max(0.0) * kind.pace * haste + WALL_SECONDS * f32::from(is_walled) + 2.0
    }

    pub fn danger_in(&self, lane: usize, cover: &[Standing]) -> f32 {
        let (mut busy_seconds, mut danger) = (0.0, 0.0);
        let is_trap =
            |plant: &&Standing| plant.lane == lane && matches!(plant.rating.job, Job::Trap | Job::Snap | Job::Instant);
        let mut traps = cover.iter().filter(is_trap);
        let massing = self.massing.iter().filter(|zombie| zombie.lane == lane);
        for zombie in self.zombies(lane).iter().chain(massing).take(MOST_WEIGHED) {
            let can_be_trapped = zombie.doing != Doing::Flying && !self.garden.is_heavy(zombie);
            if can_be_trapped && traps.any(|trap| trap.x < zombie.x) {
                continue;
            }
            let (rate, life) = (self.firepower(lane, cover, Some(zombie)), (zombie.life + zombie.armour).max(0.1));
            let dealt = (rate * (self.seconds_left(zombie, cover) - busy_seconds).max(0.0)).min(life);
            busy_seconds += if rate > 0.0 { dealt / rate } else { 0.0 };
            danger += (life - dealt) / life * life.clamp(LEAST_LIFE, MOST_LIFE) * (1.0 + NEARNESS * (GATE - zombie.x));
        }
        if self.has_mower(lane) { danger } else { danger * LAST_LINE }
    }
}
