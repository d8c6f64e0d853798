//! Where each kind of plant is best put, and what that is worth. A point of worth is about a point of danger.

use super::rating::Rating;
use super::survey::{LEAST_LIFE, Survey};
use crate::games::garden::lawn::{Ground, Tier, cells_of, lanes_around};
use crate::games::garden::level::{Goal, Nature};
use crate::games::garden::rules::{CELLS, COLUMNS, Doing, GATE, Garden, Plant, Zombie, place_of};
use crate::games::garden::units::{Ability, Blow, Effect, Gait, Habitat, Job, Path, PlantKind, Status, Trick};

/// What a planting is worth, and its cell.
pub type Site = (f32, usize);

const SUN_MAKERS: usize = 9;
const SUN_MAKERS_TO_GATHER: usize = 16;
/// Nothing but sun and first aid is bought until there are this many sun-makers, or waves.
const SETTLED: usize = 4;
/// A lane is in trouble past this danger, and no place for a sun-maker past this.
pub const TROUBLE: f32 = 8.0;
const PERIL: f32 = 25.0;
/// An instant is held back until it is worth this, and this much more for each sun that it costs.
const LEAST_BLAST: (f32, f32) = (18.0, 0.25);
/// While the garden is young, this much sun is kept for sun-makers and first aid.
const RESERVE: u32 = 350;
const PLOT_WORTH: f32 = 4.0;

/// The columns that suit a plant, best first.
fn columns(rating: &Rating) -> &'static [usize] {
    match rating.job {
        Job::Sun => &[0, 2, 1, 3],
        _ if rating.underfoot => &[7, 6, 8, 5, 4, 3, 2],
        Job::Shoot if !rating.is_short => &[1, 2, 0, 3, 4, 5, 6],
        Job::Boost => &[5, 4, 6, 3],
        Job::Shoot | Job::Aura | Job::Snap | Job::Trap => &[5, 4, 3, 2, 1, 0],
        _ => &[6, 5, 7, 4, 3, 2, 1],
    }
}

impl<'a> Survey<'a> {
    fn planted(&self, cell: usize) -> Option<(&'a Plant, &'a Rating)> {
        self.garden.state.plants[cell].as_ref().map(|plant| (plant, &self.ratings[plant.kind.place()]))
    }

    fn count(&self, is_wanted: impl Fn(&Plant) -> bool) -> usize {
        self.garden.state.plants.iter().flatten().filter(|plant| is_wanted(plant)).count()
    }

    fn sun_makers(&self) -> usize {
        self.count(|plant| self.ratings[plant.kind.place()].job == Job::Sun)
    }

    fn is_settled(&self) -> bool {
        self.sun_makers().max(self.garden.state.wave as usize) >= SETTLED || self.garden.awaits_call()
    }

    /// From 0 to 1: how far there is sun to spare for a lane that is in no danger yet.
    fn prosperity(&self) -> f32 {
        let can_grow = self.garden.state.cards.iter().any(|card| self.ratings[card.kind.place()].job == Job::Sun);
        let spare = self.garden.state.sun.saturating_sub(RESERVE) as f32 / RESERVE as f32;
        let grown = self.sun_makers().saturating_sub(SETTLED) as f32 / SETTLED as f32;
        if can_grow && self.is_early() { spare.max(grown).min(1.0) } else { 1.0 }
    }

    /// Whether there is enough of the level left for an investment to pay.
    fn is_early(&self) -> bool {
        self.garden.plan.waves.count.is_none_or(|count| self.garden.state.wave * 4 < count * 3)
    }

    /// How far along a lane the zombies will have come in this many seconds.
    fn reached(&self, lane: usize, seconds: f32) -> f32 {
        let walkers = self.zombies(lane).iter().filter(|zombie| zombie.doing != Doing::Tunnelling);
        walkers.map(|zombie| zombie.x - seconds / self.garden.zombie_kind(zombie).pace).fold(GATE, f32::min)
    }

    /// The best free cell for a plant in a lane, with time to work before a zombie reaches it.
    fn place_in(&self, kind: &PlantKind, rating: &Rating, lane: usize) -> Option<usize> {
        let lead = match rating.job {
            Job::Trap => rating.every + 1.0,
            Job::Block => kind.lasts.unwrap_or(0.0),
            _ => 4.0,
        };
        let reached = self.reached(lane, lead);
        let mut cells = columns(rating).iter().map(|column| lane * COLUMNS + column);
        cells.find(|&cell| self.garden.check_site(kind, cell).is_ok() && place_of(cell).1 + 0.2 < reached)
    }

    /// The best use of a card, if it has any.
    pub fn best_site(&self, kind: &PlantKind, rating: &'a Rating) -> Option<Site> {
        let garden = self.garden;
        let anywhere = |worth: &dyn Fn(usize) -> f32| {
            let free = (0..CELLS).filter(|&cell| garden.check_site(kind, cell).is_ok());
            free.map(|cell| (worth(cell), cell)).max_by(|a, b| a.0.total_cmp(&b.0))
        };
        let site = match (rating.job, kind.timed()) {
            (Job::Instant, Some(ability)) => {
                let least = LEAST_BLAST.0 + LEAST_BLAST.1 * garden.plan.supply.price(kind) as f32;
                return anywhere(&|cell| self.blast_worth(ability, cell)).filter(|(worth, _)| *worth >= least);
            }
            (Job::Support, _) if !rating.underfoot => anywhere(&|cell| self.support_worth(kind, cell)),
            (Job::Base, _) => anywhere(&|cell| self.base_worth(kind, cell)),
            (Job::Cover, _) => anywhere(&|cell| self.cover_worth(cell)),
            _ => {
                let cells = garden.plan.lanes.iter().filter_map(|&lane| self.place_in(kind, rating, lane));
                cells.map(|cell| (self.worth(rating, cell), cell)).max_by(|a, b| a.0.total_cmp(&b.0))
            }
        };
        let is_plot = |cell: usize| {
            garden.plan.lawn[cell] == Ground::Plot && place_of(cell).1 < self.reached(cell / COLUMNS, 8.0)
        };
        let fills = garden.plan.goal == Goal::Fill && kind.tier == Tier::Plant && self.is_settled();
        let plot = fills
            .then(|| anywhere(&|cell| PLOT_WORTH * f32::from(is_plot(cell)) * (1.0 + rating.damage_rate)))
            .flatten();
        site.into_iter().chain(plot).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The danger that a fighter or a wall removes now, and the strength that it adds for later.
    fn worth(&self, rating: &'a Rating, cell: usize) -> f32 {
        let lane = cell / COLUMNS;
        if rating.job == Job::Sun {
            let is_gathering = matches!(self.garden.plan.goal, Goal::Gather(_));
            let room = self.sun_makers() as f32 / if is_gathering { SUN_MAKERS_TO_GATHER } else { SUN_MAKERS } as f32;
            let is_wanted = self.is_early() && room < 1.0 && self.danger[lane] < PERIL;
            return f32::from(is_wanted) * (9.0 - 5.0 * room - 0.1 * place_of(cell).1);
        }
        let covered =
            lanes_around(lane, usize::from(rating.spread)).filter(|lane| self.garden.plan.lanes.contains(lane));
        covered.map(|lane| self.gain(rating, cell, lane)).sum()
    }

    fn gain(&self, rating: &'a Rating, cell: usize, lane: usize) -> f32 {
        let mut cover = self.covers[lane].clone();
        cover.push(self.standing(rating, cell));
        let before = self.firepower(lane, &self.covers[lane], None);
        let after = self.firepower(lane, &cover, None);
        let lacks = |wanted: &dyn Fn(&Rating) -> bool| !self.covers[lane].iter().any(|plant| wanted(plant.rating));
        let expects_air = self.expected().any(|zombie| zombie.gait == Gait::Fly || zombie.lid);
        let balance = match rating.job {
            Job::Shoot if before < 0.45 && after >= 0.45 && self.is_settled() && !rating.is_short => 5.0,
            Job::Block | Job::Snap if before > 1.2 && lacks(&|other| other.job == rating.job) => 1.4,
            Job::Trap if before > 1.2 && lacks(&|other| other.job == Job::Trap) => 0.6,
            Job::Shoot if rating.reaches_air && expects_air && lacks(&|other| other.reaches_air) => 3.0,
            Job::Shoot if rating.chills && !lacks(&|other| other.chills) => -1.0,
            Job::Shoot if rating.soaks && !lacks(&|other| other.soaks) => -0.5,
            _ => 0.0,
        };
        let relief = (self.danger[lane] - self.danger_in(lane, &cover)).max(0.0);
        1.5 * relief + self.prosperity() * (6.0 * (after - before) / (1.0 + before) + balance)
    }

    /// What one use of an ability is worth against a zombie.
    fn harm(&self, ability: &Ability, zombie: &Zombie) -> f32 {
        let (garden, life) = (self.garden, zombie.life + zombie.armour);
        let kind = garden.zombie_kind(zombie);
        let seconds =
            |status: Status| ability.seconds_of(status) * f32::from(!(kind.immune || kind.boss && status.disables()));
        let damage = (ability.amount(Effect::Damage) + seconds(Status::Burning)) * garden.softness(zombie);
        let shrinking = if seconds(Status::Shrunk) > 0.0 && !garden.has(&zombie.statuses, Status::Shrunk) {
            0.6 * life
        } else {
            0.0
        };
        let hindrance = seconds(Status::Frozen) + 0.25 * seconds(Status::Chilled) + 0.25 * seconds(Status::Soaked);
        let nearness = (4.0 - zombie.x).max(0.0);
        let urgency = match self.danger[zombie.lane] > TROUBLE {
            _ if kind.boss => f32::from(garden.has(&zombie.statuses, Status::Spent)),
            true => 1.0 + 0.5 * nearness * nearness,
            false => 0.25,
        };
        let harm = damage + shrinking + hindrance;
        urgency * if harm >= life { life.max(LEAST_LIFE) } else { harm }
    }

    pub fn blast_worth(&self, ability: &Ability, cell: usize) -> f32 {
        let (garden, x) = (self.garden, place_of(cell).1);
        let caught = garden.targets(ability, cell).map(|index| &garden.state.zombies[index]);
        let reach = ability.area.reach();
        // Those at the near edge will have walked out of it.
        let mut harms =
            caught.filter(|zombie| reach == 0.0 || zombie.x > x - reach + 0.3).map(|zombie| self.harm(ability, zombie));
        let wounds = Garden::cells_under(ability, cell).filter_map(|cell| self.planted(cell));
        let healing = |(plant, _): (&Plant, _)| {
            (garden.plant_kind(plant.kind).life - plant.life).min(ability.amount(Effect::Heal))
        };
        match ability.shot {
            Some(Path::Roll) => {
                harms.next().map_or(0.0, |first| 2.0 * first + 2.0 * garden.state.zombies.len() as f32 + x)
            }
            _ => harms.sum::<f32>() + wounds.map(healing).sum::<f32>(),
        }
    }

    /// How much a plant would gain by a status, given what the level brings.
    fn need_of(&self, status: Status) -> f32 {
        let has_trick = |is_it: fn(&Trick) -> bool| self.expected().flat_map(|kind| kind.all_tricks()).any(is_it);
        let has_gait = |gait| self.expected().any(|kind| kind.gait == gait);
        let has_blizzard = self.garden.plan.nature.iter().any(|nature| matches!(nature, Nature::Blizzard(_)));
        let is_needed = match status {
            Status::Warm => {
                has_blizzard || has_trick(|trick| matches!(trick, Trick::Freeze(_) | Trick::Throw(_, Blow::Ice(_))))
            }
            Status::Sheltered => {
                self.garden.has_nature(Nature::Wind)
                    || has_gait(Gait::Drop)
                    || has_trick(|trick| matches!(trick, Trick::Throw(..)))
            }
            Status::Lit => self.garden.mist_edge().is_some() || has_gait(Gait::Sneak),
            Status::Hushed => self.expected().any(|kind| !kind.boss && kind.all_tricks().next().is_some()),
            _ => false,
        };
        if is_needed { 1.0 } else { 0.15 }
    }

    fn support_worth(&self, kind: &PlantKind, cell: usize) -> f32 {
        let (garden, (lane, x)) = (self.garden, place_of(cell));
        let is_safe = x + 1.0 < self.reached(lane, 4.0) && x < 6.0 && !garden.is_tidal(x - 1.0);
        let Some(ability) = kind.abilities.first().filter(|_| is_safe && self.is_settled()) else { return 0.0 };
        let is_own = |plant: &Plant| plant.kind.name() == kind.id;
        let its_like = (0..CELLS).filter(|&other| garden.state.plants[other].as_ref().is_some_and(is_own));
        let is_served =
            |under: &usize| its_like.clone().any(|other| Garden::cells_under(ability, other).any(|had| had == *under));
        let served = || Garden::cells_under(ability, cell).filter(|under| !is_served(under));
        let rated = || served().filter_map(|under| self.planted(under));
        let lanes =
            lanes_around(lane, 1).filter(|&lane| !is_served(&(lane * COLUMNS + 7)) && !self.covers[lane].is_empty());
        let is_first = self.is_early() && self.count(is_own) == 0;
        let worth = |effect: &Effect| match *effect {
            Effect::Give(status, _) => {
                self.need_of(status) * rated().map(|(_, rating)| 0.15 + rating.damage_rate).sum::<f32>()
            }
            Effect::Inflict(status, _) => {
                self.need_of(status) * lanes.clone().count() as f32 * (0.8 + 0.25 * x.min(3.5))
            }
            Effect::Heal(_) => {
                rated().filter(|(plant, _)| plant.life < garden.plant_kind(plant.kind).life).count() as f32 * 1.5
            }
            Effect::Lure => {
                0.5 * self.firepower(lane, &self.covers[lane], None) * f32::from(x > 4.0 && self.count(is_own) < 2)
            }
            Effect::Sun(_) => (0.3 * x + 0.2) * lanes.clone().count() as f32 * f32::from(self.is_early()),
            Effect::Recharge(_) | Effect::Compost => 2.5 * f32::from(is_first),
            _ => 0.0,
        };
        self.prosperity() * ability.effects.iter().map(worth).sum::<f32>() - 0.01 * x
    }

    fn base_worth(&self, kind: &PlantKind, cell: usize) -> f32 {
        let (garden, (lane, x)) = (self.garden, place_of(cell));
        let is_raft = kind.habitat == Habitat::Afloat;
        if let Some((_, rating)) = self.planted(cell) {
            return if is_raft { 0.5 + 2.5 * rating.damage_rate } else { 1.6 * rating.damage_rate };
        }
        let is_room = |&other: &usize| {
            let has_base = garden.state.plants[Tier::Base.spot(other)].is_some();
            garden.state.plants[other].is_none()
                && (has_base || garden.state.lawn[other].is_soil() && !garden.is_tidal(place_of(other).1))
        };
        let is_cramped = !cells_of(lane).take(cell % COLUMNS + 2).any(|other| is_room(&other));
        let makes_room = is_raft || garden.state.lawn[cell] == Ground::Ice;
        f32::from(is_cramped && makes_room && x < 7.0 && x < self.reached(lane, 6.0))
            * (2.0 - 0.2 * x + 0.3 * self.danger[lane])
    }

    /// A cover is for the plant that is about to be bitten or hit.
    fn cover_worth(&self, cell: usize) -> f32 {
        let (lane, x) = place_of(cell);
        let Some((_, rating)) = self.planted(cell).filter(|(_, rating)| !rating.underfoot && rating.job != Job::Trap)
        else {
            return 0.0;
        };
        let is_near = |zombie: &Zombie| (x..x + 1.6).contains(&zombie.x) && !self.garden.is_heavy(zombie);
        let biters = self.zombies(lane).iter().filter(|zombie| is_near(zombie)).count().min(3);
        let is_marked = self
            .garden
            .state
            .missiles
            .iter()
            .any(|missile| missile.cell == cell && !matches!(missile.blow, Blow::Ice(_)));
        (biters as f32 + 3.0 * f32::from(is_marked)) * (1.0 + rating.damage_rate + 0.1 * self.danger[lane])
    }
}
