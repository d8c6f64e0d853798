//! A gardener who sees only the lawn, pays for what it plants, and acts twice a second at most.

use crate::engine::clock::TICKS_A_SECOND;
use crate::games::Bot;
use crate::games::garden::rules::{CELLS, COLUMNS, Command, Doing, GATE, Garden, LANES, Zombie, place_of};
use crate::games::garden::units::{Behaviour, PlantKind, Trick};

pub const ACTION_SPACING: u32 = TICKS_A_SECOND / 2;
const SUN_MAKERS: usize = 9;

#[derive(Default)]
pub struct Gardener;

/// The garden as the bot weighs it.
struct Survey<'a> {
    garden: &'a Garden,
    /// The life in each lane that its plants will not have removed before they are reached.
    danger: [f32; LANES],
    sun_makers: usize,
}

/// The damage a second that a plant does to a zombie in a lane that it covers.
fn damage_rate(plant: &PlantKind, against: Option<(&Zombie, Option<Trick>)>) -> f32 {
    let rate = match plant.does {
        Behaviour::Shoot => plant.power * plant.volley as f32 / plant.every + 0.12 * plant.chill + 1.2 * plant.push,
        Behaviour::Aura => 0.5 * plant.power / plant.every,
        _ => 0.0,
    };
    match against {
        Some((zombie, _)) if zombie.doing == Doing::Flying => rate * if plant.reaches_air() { 1.5 } else { 0.0 },
        Some((zombie, Some(Trick::Shield))) if zombie.armour > 0.0 && !plant.shoots_pips() => rate * 4.0,
        _ => rate,
    }
}

impl<'a> Survey<'a> {
    fn of(garden: &'a Garden) -> Self {
        let sun_makers = garden
            .state
            .plants
            .iter()
            .flatten()
            .filter(|plant| garden.plant_kind(plant.kind).does == Behaviour::Sun)
            .count();
        let mut survey = Self { garden, danger: [0.0; LANES], sun_makers };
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
        extra: Option<(usize, &'a PlantKind)>,
    ) -> impl Iterator<Item = (usize, f32, &'a PlantKind)> + Clone {
        let garden = self.garden;
        let cells = lane.saturating_sub(1) * COLUMNS..((lane + 2) * COLUMNS).min(CELLS);
        let planted = cells.filter_map(move |cell| Some((cell, garden.plant_kind(garden.state.plants[cell]?.kind))));
        planted
            .chain(extra)
            .map(|(cell, kind)| (place_of(cell).0, place_of(cell).1, kind))
            .filter(move |(own, _, kind)| own.abs_diff(lane) <= usize::from(kind.spread))
    }

    fn firepower(
        &self,
        lane: usize,
        x: f32,
        against: Option<(&Zombie, Option<Trick>)>,
        extra: Option<(usize, &'a PlantKind)>,
    ) -> f32 {
        let plants = self.covering(lane, extra).filter(|(_, at, _)| *at < x + 0.3);
        let hoop = plants
            .clone()
            .filter(|(_, _, kind)| kind.does == Behaviour::Boost)
            .map(|(_, at, _)| at)
            .fold(0.0, f32::max);
        let crowd = self.zombies(lane, 0.0, GATE).len().clamp(2, 5) as f32 * 0.8;
        let rate = |(_, at, kind): (usize, f32, &PlantKind)| {
            damage_rate(kind, against)
                * if kind.shoots_pips() && at < hoop {
                    2.0
                } else if kind.piercing || kind.does == Behaviour::Aura {
                    crowd
                } else {
                    1.0
                }
        };
        plants.map(rate).sum()
    }

    fn danger_in(&self, lane: usize, extra: Option<(usize, &'a PlantKind)>) -> f32 {
        let (mut busy_seconds, mut danger) = (0.0, 0.0);
        let in_lane = self.covering(lane, extra).filter(|(own, _, _)| *own == lane);
        let mut traps = in_lane
            .clone()
            .filter(|(_, _, kind)| kind.does == Behaviour::Blast || kind.does == Behaviour::Swallow)
            .map(|(_, at, _)| at);
        for zombie in self.zombies(lane, -1.0, GATE).iter().take(12) {
            let (kind, is_flying) = (self.garden.zombie_kind(zombie), zombie.doing == Doing::Flying);
            if !is_flying && !kind.heavy && traps.any(|at| at < zombie.x) {
                continue;
            }
            let ahead = in_lane.clone().filter(|(_, at, plant)| *at < zombie.x + 0.3 && !plant.underfoot && !is_flying);
            let front = ahead
                .clone()
                .filter(|(_, _, plant)| plant.does != Behaviour::Block)
                .map(|(_, at, _)| at)
                .fold(0.0, f32::max);
            let walls = ahead
                .filter(|(_, at, plant)| plant.does == Behaviour::Block && *at > front && !kind.heavy)
                .count()
                .min(1);
            let haste = if matches!(zombie.doing, Doing::Pogoing | Doing::Tunnelling) { 0.6 } else { 1.0 };
            let seconds = (zombie.x - front - 0.5).max(0.0) * kind.pace * haste + 18.0 * walls as f32 + 2.0;
            let (rate, life) =
                (self.firepower(lane, zombie.x, Some((zombie, kind.trick)), extra), zombie.life + zombie.armour);
            let dealt = (rate * (seconds - busy_seconds).max(0.0)).min(life);
            busy_seconds += if rate > 0.0 { dealt / rate } else { 0.0 };
            danger += (life - dealt) / life * life.min(30.0) * (1.0 + 0.15 * (GATE - zombie.x));
        }
        danger
    }

    /// The columns that suit a plant, best first.
    fn columns(kind: &PlantKind) -> &'static [usize] {
        match kind.does {
            Behaviour::Sun => &[0, 2, 1, 3],
            Behaviour::Shoot => &[1, 2, 0, 3, 4, 5],
            Behaviour::Boost => &[5, 4, 6],
            Behaviour::Aura if kind.underfoot => &[7, 6, 8, 5, 4, 3, 2],
            Behaviour::Aura => &[5, 4, 3, 2],
            Behaviour::Swallow => &[5, 4, 3, 2, 1, 0],
            Behaviour::Blast if kind.is_mine() => &[5, 4, 3, 2, 1, 0],
            _ => &[6, 5, 7, 4, 3, 2, 1],
        }
    }

    /// The best free cell for a plant in a lane, with time to work before a zombie reaches it.
    fn site(&self, kind: &PlantKind, lane: usize) -> Option<usize> {
        let lead = if kind.is_mine() {
            kind.every + 1.0
        } else if kind.does == Behaviour::Block {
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
    fn bomb_site(&self, kind: &PlantKind) -> Option<(f32, usize)> {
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
    fn worth(&self, kind: &'a PlantKind, cell: usize) -> f32 {
        let (lane, extra) = (cell / COLUMNS, Some((cell, kind)));
        if kind.does == Behaviour::Sun {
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
            let has = |wanted: &dyn Fn(&PlantKind) -> bool| self.covering(lane, None).any(|(_, _, kind)| wanted(kind));
            let expects = |trick| {
                self.garden
                    .plan
                    .zombies
                    .iter()
                    .any(|&zombie| self.garden.plan.units.zombies[zombie].trick == Some(trick))
            };
            let cover = match kind.does {
                Behaviour::Shoot if before < 0.6 && after >= 0.6 && self.sun_makers >= 4 => 5.0,
                Behaviour::Block if before > 1.2 && !has(&|other| other.does == Behaviour::Block) => 1.2,
                Behaviour::Swallow if before > 1.2 && !has(&|other| other.does == Behaviour::Swallow) => 1.5,
                Behaviour::Shoot
                    if kind.reaches_air()
                        && (expects(Trick::Fly) || expects(Trick::Shield))
                        && !has(&PlantKind::reaches_air) =>
                {
                    3.0
                }
                Behaviour::Shoot if kind.chill > 0.0 && has(&|other| other.chill > 0.0) => -1.0,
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
        let survey = Survey::of(garden);
        let mut best: Option<(f32, usize, usize)> = None;
        for (slot, card) in
            garden.state.cards.iter().enumerate().filter(|(_, card)| card.ready_at <= garden.state.ticks)
        {
            let (kind, cost) = (garden.plant_kind(card.kind), garden.cost(card));
            let bomb = (kind.does == Behaviour::Blast && !kind.is_mine()).then(|| survey.bomb_site(kind));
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
            (garden.plan.conveyor.is_some() && garden.state.cards.len() == crate::games::garden::level::MOST_CARDS)
                .then_some(Command::Plant { card: 0, cell })
        };
        planting.or_else(clear_belt).or(garden.state.suns.first().map(|sun| Command::Collect { sun: sun.id }))
    }
}
