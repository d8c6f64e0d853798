//! What zombies do besides walking and biting, and how bosses fight.

use super::{CELLS, COLUMNS, Event, Garden, LAWN_END, Missile, Zombie, place_of};
use crate::games::garden::lawn::{Tier, cells_of, lanes_around};
use crate::games::garden::units::{Aim, Blow, Effect, Status, Trick, ZombieId, ZombieKind};
use arrayvec::ArrayVec;

pub const CAST_SECONDS: f32 = 1.1;
/// From a throw to its landing.
pub const FLIGHT_SECONDS: f32 = 2.5;
/// Nothing is summoned so near the house that the player could not answer.
const NEAREST_SUMMONING: f32 = 4.5;
/// How far along the lanes a zombie's neighbours are, and a burst reaches.
const NEIGHBOURHOOD: f32 = 1.6;
const SPENT_SECONDS: f32 = 4.0;
/// A boss's first post, and how much nearer each phase and each attack brings it.
const FIRST_POST: f32 = 8.4;
const PHASE_STEP: f32 = 0.6;
const ATTACK_STEP: f32 = 0.12;
/// More than can be marked at once on any lawn that a person would play.
const MOST_MISSILES: usize = 4 * CELLS;

type Cells = ArrayVec<usize, CELLS>;

impl Garden {
    /// How many of its phases a zombie has left behind.
    pub fn phase(&self, zombie: &Zombie) -> usize {
        let phases = self.zombie_kind(zombie).phases.len();
        (((1.0 - self.health(zombie)) * phases as f32) as usize).min(phases.saturating_sub(1))
    }

    /// The share of its life and armour that is left.
    pub fn health(&self, zombie: &Zombie) -> f32 {
        let kind = self.zombie_kind(zombie);
        (zombie.life + zombie.armour) / ((kind.life + kind.armour) * zombie.toughness)
    }

    /// Where a zombie with phases stands to fight.
    pub(super) fn post(&self, zombie: &Zombie) -> Option<f32> {
        let advance = || PHASE_STEP * self.phase(zombie) as f32 + ATTACK_STEP * zombie.tricks as f32;
        (!self.zombie_kind(zombie).phases.is_empty()).then(|| FIRST_POST - advance())
    }

    fn tricks_of<'a>(&self, kind: &'a ZombieKind, zombie: &Zombie) -> &'a [Trick] {
        if kind.phases.is_empty() { &kind.tricks } else { &kind.phases[self.phase(zombie)] }
    }

    pub(super) fn has_trick_ready(&self, zombie: &Zombie) -> bool {
        let kind = self.zombie_kind(zombie);
        zombie.patience >= kind.rest
            && !self.tricks_of(kind, zombie).is_empty()
            && kind.times.is_none_or(|times| zombie.tricks < times)
            && !self.has(&zombie.statuses, Status::Hushed)
    }

    pub(super) fn play_tricks(&mut self, zombie: &mut Zombie, events: &mut Vec<Event>) {
        zombie.patience = 0.0;
        zombie.tricks += 1;
        let caster = *zombie;
        self.play(|garden| garden.tricks_of(garden.zombie_kind(&caster), &caster), zombie, events);
        if self.post(zombie).is_some() {
            zombie.statuses.add(Status::Spent, self.after(SPENT_SECONDS));
        }
    }

    pub(super) fn play_last_tricks(&mut self, zombie: &mut Zombie, events: &mut Vec<Event>) {
        let caster = *zombie;
        if !self.has(&zombie.statuses, Status::Hushed) {
            self.play(|garden| &garden.zombie_kind(&caster).dying, zombie, events);
        }
    }

    fn play(&mut self, list: impl Fn(&Self) -> &[Trick], zombie: &mut Zombie, events: &mut Vec<Event>) {
        for index in 0..list(self).len() {
            match list(self)[index] {
                Trick::Summon(ref id) => {
                    ZombieId::named(&self.plan.units.zombies, id)
                        .inspect(|&called| self.summon(called, zombie, events));
                }
                Trick::Wander => self.cross(self.lane_beside(zombie), zombie),
                Trick::Freeze(seconds) => cells_of(zombie.lane).for_each(|cell| _ = self.freeze(cell, seconds)),
                Trick::Throw(aim, blow) => self.throw(aim, blow, zombie, events),
                Trick::Steal(sun) => self.steal(sun as u32, zombie, events),
                Trick::Mend(life) => self.mend(life, zombie, events),
                Trick::Rally(status, seconds) => {
                    let until = self.after(seconds);
                    self.neighbours(zombie).for_each(|neighbour| neighbour.statuses.add(status, until));
                }
                Trick::Jam(seconds) => self.jam(seconds, zombie, events),
                Trick::Burst(damage) => self.burst(damage, zombie, events),
            }
        }
    }

    /// The next lane in play on either side; its own only if there is no other.
    pub(super) fn lane_beside(&self, zombie: &Zombie) -> usize {
        let lanes = self.plan.lanes.iter().copied();
        let above = lanes.clone().filter(|lane| *lane < zombie.lane).max();
        let below = lanes.filter(|lane| *lane > zombie.lane).min();
        // With no chance in it, a puzzle has the same answers every time.
        let turn = zombie.id + zombie.tricks / 2;
        let goes_up = if self.plan.waves.steady { turn.is_multiple_of(2) } else { self.toss(zombie) };
        if goes_up { above.or(below) } else { below.or(above) }.unwrap_or(zombie.lane)
    }

    fn toss(&self, zombie: &Zombie) -> bool {
        self.dice("wander", self.state.ticks.wrapping_add(zombie.id)).chance(0.5)
    }

    pub(super) fn cross(&self, lane: usize, zombie: &mut Zombie) {
        if lane != zombie.lane {
            zombie.crossed = Some((zombie.lane, self.state.ticks));
            zombie.lane = lane;
        }
    }

    fn summon(&mut self, called: ZombieId, by: &Zombie, events: &mut Vec<Event>) {
        for beside in [by.lane.wrapping_sub(1), by.lane + 1] {
            let lane = if self.plan.lanes.contains(&beside) { beside } else { by.lane };
            let zombie = self.hatch(called, (lane, by.x.clamp(NEAREST_SUMMONING, LAWN_END)), by.toughness);
            self.raise(Zombie { wave: by.wave, ..zombie }, events);
        }
    }

    /// The others around a zombie, bar those of its own kind, which could otherwise keep each other going for ever.
    fn neighbours(&mut self, of: &Zombie) -> impl Iterator<Item = &mut Zombie> {
        let Zombie { kind, lane, x, .. } = *of;
        let is_near = move |other: &&mut Zombie| other.lane.abs_diff(lane) <= 1 && (other.x - x).abs() <= NEIGHBOURHOOD;
        self.state.zombies.iter_mut().filter(move |other| other.kind != kind && other.life > 0.0).filter(is_near)
    }

    fn mend(&mut self, life: f32, by: &Zombie, events: &mut Vec<Event>) {
        let kinds = std::mem::take(&mut self.plan.units.zombies);
        for neighbour in self.neighbours(by) {
            let kind = &kinds[neighbour.kind.place()];
            let before = neighbour.life + neighbour.armour;
            neighbour.life = (neighbour.life + life).min(kind.life * neighbour.toughness);
            if neighbour.armour > 0.0 {
                neighbour.armour = (neighbour.armour + life).min(kind.armour * neighbour.toughness);
            }
            events.extend((neighbour.life + neighbour.armour > before).then_some(Event::Mended(*neighbour)));
        }
        self.plan.units.zombies = kinds;
    }

    fn steal(&mut self, most: u32, thief: &mut Zombie, events: &mut Vec<Event>) {
        let sun = if self.plan.supply.is_sun() { most.min(self.state.sun) } else { 0 };
        self.state.sun -= sun;
        thief.loot = thief.loot.saturating_add(sun);
        events.extend((sun > 0).then_some(Event::Stole { thief: *thief, sun }));
    }

    fn jam(&mut self, seconds: f32, by: &Zombie, events: &mut Vec<Event>) {
        let slot = self.dice("jam", by.id.wrapping_add(by.tricks << 16)).below(self.state.cards.len() as u32) as usize;
        let until = self.after(seconds);
        if let Some(card) = self.state.cards.get_mut(slot) {
            card.ready_at = card.ready_at.max(until);
            events.push(Event::Jammed { slot });
        }
    }

    fn burst(&mut self, damage: f32, zombie: &mut Zombie, events: &mut Vec<Event>) {
        zombie.life = 0.0;
        events.push(Event::Burst(*zombie));
        for cell in lanes_around(zombie.lane, 1).flat_map(cells_of) {
            if (place_of(cell).1 - zombie.x).abs() <= NEIGHBOURHOOD {
                self.outermost(cell).inspect(|&spot| _ = self.wound(spot, damage, events));
            }
        }
    }

    /// The planted cells that a throw goes to.
    fn aimed_at(&self, aim: Aim, by: &Zombie) -> Cells {
        let is_fair_game = |cell: &usize| {
            let is_prize = self.state.plants[*cell].is_some_and(|plant| self.plant_kind(plant.kind).has(Effect::Lose));
            !self.is_bare(*cell) && !is_prize
        };
        let mut planted: Cells = (0..CELLS).filter(is_fair_game).collect();
        let dice = self.dice("aim", by.id.wrapping_add(by.tricks << 16));
        let in_lane = planted.iter().copied().filter(|&cell| cell / COLUMNS == by.lane && place_of(cell).1 < by.x);
        let price = |cell: &usize| self.state.plants[*cell].map_or(0, |plant| self.plant_kind(plant.kind).cost);
        match aim {
            Aim::Back => in_lane.take(1).collect(),
            Aim::Front => in_lane.rev().take(1).collect(),
            Aim::Lane => in_lane.collect(),
            Aim::Dearest => planted.iter().copied().max_by_key(price).into_iter().collect(),
            Aim::Column => {
                let column = dice.pick(&planted).map(|cell| cell % COLUMNS);
                planted.into_iter().filter(|cell| Some(cell % COLUMNS) == column).collect()
            }
            Aim::Scatter(count) => {
                (0..count).flat_map(|_| planted.swap_pop(dice.below(planted.len() as u32) as usize)).collect()
            }
        }
    }

    fn throw(&mut self, aim: Aim, blow: Blow, by: &Zombie, events: &mut Vec<Event>) {
        let cells = self.aimed_at(aim, by);
        events.extend((!cells.is_empty()).then_some(Event::Thrown));
        let lands_at = self.after(FLIGHT_SECONDS);
        let missile = |cell| Missile { cell, lands_at, blow, by: Some(by.kind), from: (by.lane, by.x) };
        let room = MOST_MISSILES.saturating_sub(self.state.missiles.len());
        self.state.missiles.extend(cells.into_iter().take(room).map(missile));
    }

    pub(super) fn is_sheltered(&self, cell: usize) -> bool {
        self.cells_given(Status::Sheltered).any(|sheltered| sheltered == cell)
    }

    /// Whether any of the cell's plants was cold enough to freeze.
    fn freeze(&mut self, cell: usize, seconds: f32) -> bool {
        let (now, until) = (self.state.ticks, self.after(seconds));
        let mut has_frozen = false;
        for tier in Tier::FROM_OUTSIDE {
            let Some(plant) = &mut self.state.plants[tier.spot(cell)] else { continue };
            if ![Status::Warm, Status::Shielded].iter().any(|ward| plant.statuses.has(*ward, now)) {
                plant.statuses.add(Status::Frozen, until);
                has_frozen = true;
            }
        }
        has_frozen
    }

    pub(super) fn land_missiles(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self.state.missiles.iter().position(|missile| missile.lands_at <= self.state.ticks) {
            let missile = self.state.missiles.swap_remove(index);
            let spot = self.outermost(missile.cell);
            let has_struck = match (missile.blow, spot) {
                _ if missile.by.is_some() && self.is_sheltered(missile.cell) => false,
                (Blow::Ice(seconds), Some(_)) => self.freeze(missile.cell, seconds),
                (Blow::Hit(damage), Some(spot)) => {
                    self.wound(spot, damage, events);
                    true
                }
                (Blow::Snatch, Some(spot)) => self.wound(spot, f32::MAX, events),
                (_, None) => true,
            };
            events.push(Event::Landed { missile, is_warded: !has_struck });
        }
    }
}
