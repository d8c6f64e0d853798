//! A gardener who sees only the lawn, pays for what it plants, and acts twice a second at most.

use super::rating::{Job, Rating};
use crate::engine::clock::TICKS_A_SECOND;
use crate::games::Bot;
use crate::games::garden::rules::{CELLS, COLUMNS, Command, Doing, GATE, Garden, LANES, Zombie, place_of};
use crate::games::garden::units::{Gait, ZombieKind};

pub const ACTION_SPACING: u32 = TICKS_A_SECOND / 2;
const SUN_MAKERS: usize = 9;

#[derive(Default)]
pub struct Gardener;

/// The garden as the bot weighs it.
struct Survey<'a> {
    garden: &'a Garden,
    /// By the plants' places.
    ratings: &'a [Rating],
    /// The life in each lane that its plants will not have removed before they are reached.
    danger: [f32; LANES],
    sun_makers: usize,
}

/// The damage a second that a plant does to a zombie in a lane that it covers.
fn damage_rate(plant: &Rating, against: Option<(&Zombie, &ZombieKind)>) -> f32 {
    let rate = plant.damage_rate;
    match against {
        Some((zombie, _)) if zombie.doing == Doing::Flying => rate * if plant.reaches_air { 1.5 } else { 0.0 },
        Some((zombie, kind)) if kind.lid && zombie.armour > 0.0 && !plant.shoots_pips => rate * 4.0,
        _ => rate,
    }
}

impl<'a> Survey<'a> {
    fn of(garden: &'a Garden, ratings: &'a [Rating]) -> Self {
        let sun_makers =
            garden.state.plants.iter().flatten().filter(|plant| ratings[plant.kind.place()].job == Job::Sun).count();
        let mut survey = Self { garden, ratings, danger: [0.0; LANES], sun_makers };
        survey.danger = std::array::from_fn(|lane| survey.danger_in(lane, None));
        survey
    }

    fn zombies(&self, lane: usize, near: f32, far: f32) -> &'a [Zombie] {
        &self.garden.state.zombies[self.garden.zombies_between(lane, near, far)]
    }

    /// The plants that cover a lane, with one more if `extra` gives a cell and a kind.
    fn covering(
        &self,
        lane: usize,
        extra: Option<(usize, &'a Rating)>,
    ) -> impl Iterator<Item = (usize, f32, &'a Rating)> + Clone {
        let Self { garden, ratings, .. } = *self;
        let cells = lane.saturating_sub(1) * COLUMNS..((lane + 2) * COLUMNS).min(CELLS);
        let planted = cells.filter_map(move |cell| Some((cell, &ratings[garden.state.plants[cell]?.kind.place()])));
        planted
            .chain(extra)
            .map(|(cell, kind)| (place_of(cell).0, place_of(cell).1, kind))
            .filter(move |(own, _, kind)| own.abs_diff(lane) <= usize::from(kind.spread))
    }

    fn firepower(
        &self,
        lane: usize,
        x: f32,
        against: Option<(&Zombie, &ZombieKind)>,
        extra: Option<(usize, &'a Rating)>,
    ) -> f32 {
        let plants = self.covering(lane, extra).filter(|(_, at, _)| *at < x + 0.3);
        let hoop =
            plants.clone().filter(|(_, _, kind)| kind.job == Job::Boost).map(|(_, at, _)| at).fold(0.0, f32::max);
        let crowd = self.zombies(lane, 0.0, GATE).len().clamp(2, 5) as f32 * 0.8;
        let rate = |(_, at, kind): (usize, f32, &Rating)| {
            damage_rate(kind, against)
                * if kind.shoots_pips && at < hoop {
                    2.0
                } else if kind.pierces || kind.job == Job::Aura {
                    crowd
                } else {
                    1.0
                }
        };
        plants.map(rate).sum()
    }

    fn danger_in(&self, lane: usize, extra: Option<(usize, &'a Rating)>) -> f32 {
        let (mut busy_seconds, mut danger) = (0.0, 0.0);
        let in_lane = self.covering(lane, extra).filter(|(own, _, _)| *own == lane);
        let mut traps = in_lane
            .clone()
            .filter(|(_, _, kind)| kind.job == Job::Blast || kind.job == Job::Swallow)
            .map(|(_, at, _)| at);
        for zombie in self.zombies(lane, -1.0, GATE).iter().take(12) {
            let (kind, is_flying) = (self.garden.zombie_kind(zombie), zombie.doing == Doing::Flying);
            if !is_flying && !kind.heavy && traps.any(|at| at < zombie.x) {
                continue;
            }
            let ahead = in_lane.clone().filter(|(_, at, plant)| *at < zombie.x + 0.3 && !plant.underfoot && !is_flying);
            let front =
                ahead.clone().filter(|(_, _, plant)| plant.job != Job::Block).map(|(_, at, _)| at).fold(0.0, f32::max);
            let walls =
                ahead.filter(|(_, at, plant)| plant.job == Job::Block && *at > front && !kind.heavy).count().min(1);
            let haste = if matches!(zombie.doing, Doing::Pogoing | Doing::Tunnelling) { 0.6 } else { 1.0 };
            let seconds = (zombie.x - front - 0.5).max(0.0) * kind.pace * haste + 18.0 * walls as f32 + 2.0;
            let (rate, life) =
                (self.firepower(lane, zombie.x, Some((zombie, kind)), extra), zombie.life + zombie.armour);
            let dealt = (rate * (seconds - busy_seconds).max(0.0)).min(life);
            busy_seconds += if rate > 0.0 { dealt / rate } else { 0.0 };
            danger += (life - dealt) / life * life.min(30.0) * (1.0 + 0.15 * (GATE - zombie.x));
        }
        danger
    }

    /// The columns that suit a plant, best first.
    fn columns(kind: &Rating) -> &'static [usize] {
        match kind.job {
            Job::Sun => &[0, 2, 1, 3],
            Job::Shoot => &[1, 2, 0, 3, 4, 5],
            Job::Boost => &[5, 4, 6],
            Job::Aura if kind.underfoot => &[7, 6, 8, 5, 4, 3, 2],
            Job::Aura => &[5, 4, 3, 2],
            Job::Swallow => &[5, 4, 3, 2, 1, 0],
            Job::Blast if kind.is_mine => &[5, 4, 3, 2, 1, 0],
            _ => &[6, 5, 7, 4, 3, 2, 1],
        }
    }

    /// The best free cell for a plant in a lane, with time to work before a zombie reaches it.
    fn site(&self, kind: &Rating, lane: usize) -> Option<usize> {
        let lead = if kind.is_mine {
            kind.every + 1.0
        } else if kind.job == Job::Block {
            0.0
        } else {
            4.0
        };
        let reached = self
            .zombies(lane, -1.0, GATE)
            .iter()
            .filter(|zombie| zombie.doing != Doing::Tunnelling)
            .map(|zombie| zombie.x - lead / self.garden.zombie_kind(zombie).pace)
            .fold(GATE, f32::min);
        Self::columns(kind)
            .iter()
            .map(|column| lane * COLUMNS + column)
            .find(|&cell| self.garden.check_cell(cell).is_ok() && place_of(cell).1 + 0.2 < reached)
    }

    /// The cell where a bomb does most good, and how much.
    fn bomb_site(&self, kind: &Rating) -> Option<(f32, usize)> {
        let worth = |cell: usize| {
            let (lane, x) = place_of(cell);
            let caught = (lane.saturating_sub(1)..(lane + 2).min(LANES))
                .flat_map(|lane| self.zombies(lane, x - kind.reach + 0.3, x + kind.reach));
            let pressing = |zombie: &Zombie| {
                if self.danger[zombie.lane] > 8.0 {
                    1.0 + 0.5 * (4.0 - zombie.x).max(0.0) * (4.0 - zombie.x)
                } else {
                    0.25
                }
            };
            caught
                .filter(|zombie| zombie.doing != Doing::Tunnelling)
                .map(|zombie| (zombie.life + zombie.armour).min(kind.power) * pressing(zombie))
                .sum::<f32>()
        };
        (0..CELLS)
            .filter(|&cell| self.garden.check_cell(cell).is_ok())
            .map(|cell| (worth(cell), cell))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|(worth, _)| *worth >= 55.0)
    }

    /// What planting here is worth: the danger it removes now, and the strength it adds for later.
    fn worth(&self, kind: &'a Rating, cell: usize) -> f32 {
        let (lane, extra) = (cell / COLUMNS, Some((cell, kind)));
        if kind.job == Job::Sun {
            let waves = &self.garden.plan.waves;
            let is_early = waves.count.is_none_or(|count| self.garden.state.wave * 4 < count * 3);
            return if is_early && self.sun_makers < SUN_MAKERS && self.danger[lane] < 25.0 {
                7.5 - 0.45 * self.sun_makers as f32 - 0.1 * place_of(cell).1
            } else {
                0.0
            };
        }
        let covered =
            self.garden.plan.lanes.iter().copied().filter(|other| other.abs_diff(lane) <= usize::from(kind.spread));
        let gain = |lane: usize| {
            let (before, after) = (self.firepower(lane, GATE, None, None), self.firepower(lane, GATE, None, extra));
            let has = |wanted: &dyn Fn(&Rating) -> bool| self.covering(lane, None).any(|(_, _, kind)| wanted(kind));
            let plan = &self.garden.plan;
            let mut expected = plan.zombies.iter().map(|&zombie| &plan.units.zombies[zombie]);
            let expects_flyers_or_lids = expected.any(|zombie| zombie.gait == Gait::Fly || zombie.lid);
            let cover = match kind.job {
                Job::Shoot if before < 0.6 && after >= 0.6 && self.sun_makers >= 4 => 5.0,
                Job::Block if before > 1.2 && !has(&|other| other.job == Job::Block) => 1.2,
                Job::Swallow if before > 1.2 && !has(&|other| other.job == Job::Swallow) => 1.5,
                Job::Shoot if kind.reaches_air && expects_flyers_or_lids && !has(&|other| other.reaches_air) => 3.0,
                Job::Shoot if kind.chills && has(&|other| other.chills) => -1.0,
                _ => 0.0,
            };
            (self.danger[lane] - self.danger_in(lane, extra)).max(0.0) * 1.5
                + 6.0 * (after - before) / (1.0 + before)
                + cover
        };
        covered.map(gain).sum()
    }
}

impl Bot<Garden> for Gardener {
    fn command(&mut self, garden: &Garden) -> Option<Command> {
        if !garden.state.ticks.is_multiple_of(ACTION_SPACING) {
            return None;
        }
        let ratings: Vec<_> = garden.plan.units.plants.iter().map(Rating::of).collect();
        let survey = Survey::of(garden, &ratings);
        let mut best: Option<(f32, usize, usize)> = None;
        for (slot, card) in
            garden.state.cards.iter().enumerate().filter(|(_, card)| card.ready_at <= garden.state.ticks)
        {
            let (kind, cost) = (&ratings[card.kind.place()], garden.cost(card));
            let bomb = (kind.job == Job::Blast && !kind.is_mine).then(|| survey.bomb_site(kind));
            let sites = garden
                .plan
                .lanes
                .iter()
                .filter(|_| bomb.is_none())
                .filter_map(|&lane| survey.site(kind, lane))
                .map(|cell| (survey.worth(kind, cell), cell));
            for (worth, cell) in sites.chain(bomb.flatten()) {
                // A card that must be saved up for is worth less, and price matters less to a full purse.
                let value = worth
                    / (cost as f32 + 60.0 + garden.state.sun as f32 / 4.0)
                    / (1.0 + cost.saturating_sub(garden.state.sun) as f32 / 150.0);
                if value > best.map_or(0.0, |best| best.0) {
                    best = Some((value, slot, cell));
                }
            }
        }
        let planting = best
            .filter(|&(_, card, _)| garden.check_card(card).is_ok())
            .map(|(_, card, cell)| Command::Plant { card, cell });
        // A full conveyor deals nothing, so an unwanted card is planted out of the way.
        let clear_belt = || {
            let cell = (0..CELLS).filter(|&cell| garden.check_cell(cell).is_ok()).max_by_key(|cell| cell % COLUMNS)?;
            (garden.plan.supply.deals() && garden.state.cards.len() == crate::games::garden::level::MOST_CARDS)
                .then_some(Command::Plant { card: 0, cell })
        };
        planting.or_else(clear_belt).or(garden.state.suns.first().map(|sun| Command::Collect { sun: sun.id }))
    }
}
