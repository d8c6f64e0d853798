//! When plants use their abilities, and on whom.

use super::{CELLS, Event, Garden, LANES, LAWN_END, Plant, Shot, Source, Zombie, place_of};
use crate::engine::clock::ticks;
use crate::games::garden::units::{Ability, Area, Effect, FUSE, PlantId, Trigger, VOLLEY_SECONDS, WIND_UP};
use std::ops::Range;

/// What goes by the clock comes at most this many seconds after the planting.
const FIRST_BEAT_SECONDS: f32 = 10.0;
/// With nothing to digest, a plant that swallows can snap again this soon.
const SNAP_SECONDS: f32 = 6.0;
/// A zombie that is biting a plant stands this far past its middle, and still counts as ahead of it.
const BEHIND: f32 = 0.3;
/// How far ahead of a plant's middle its shots start, and its cell ends.
pub(super) const MUZZLE: f32 = 0.2;
const HALF_CELL: f32 = 0.5;

fn lanes_of(ability: &Ability, lane: usize) -> Range<usize> {
    let spread = usize::from(ability.spread);
    lane.saturating_sub(spread)..(lane + spread + 1).min(LANES)
}

pub(super) fn can_touch(ability: &Ability, zombie: &Zombie) -> bool {
    zombie.life > 0.0 && ability.touches(zombie.layer())
}

impl Garden {
    pub(super) fn sow(&mut self, kind: PlantId, cell: usize) {
        let figures = self.plant_kind(kind);
        let wait = figures.timed().map_or(0.0, |ability| match ability.when {
            Trigger::Clock => ability.every.min(FIRST_BEAT_SECONDS) - WIND_UP,
            Trigger::Trap => ability.every,
            _ => 0.0,
        });
        let now = self.state.ticks;
        self.state.plants[cell] = Some(Plant {
            kind,
            life: figures.life,
            planted_at: now,
            ready_at: now + ticks(wait),
            acted_at: None,
            hurt_at: None,
            frozen_until: 0,
        });
    }

    /// The plant in a cell, unless it is frozen. Every ability is used through this.
    pub(super) fn awake(&self, cell: usize) -> Option<Plant> {
        self.state.plants[cell].filter(|plant| self.state.ticks >= plant.frozen_until)
    }

    /// The places in the list of the zombies that an ability could hit now, nearest the house first.
    fn targets(&self, ability: &Ability, cell: usize) -> impl Iterator<Item = usize> {
        let (lane, x) = place_of(cell);
        let (near, far) = match ability.area {
            Area::Lane => (x - BEHIND, LAWN_END),
            Area::Ahead(reach) => (x - BEHIND, x + HALF_CELL + reach),
            Area::Around(reach) => (x - reach, x + reach),
        };
        lanes_of(ability, lane)
            .flat_map(move |lane| self.zombies_between(lane, near, far))
            .filter(move |&index| can_touch(ability, &self.state.zombies[index]))
    }

    pub(super) fn work_plants(&mut self, events: &mut Vec<Event>) {
        let now = self.state.ticks;
        for cell in 0..CELLS {
            let Some(plant) = self.awake(cell) else { continue };
            let Some(source) = self.timed(plant.kind) else { continue };
            let ability = self.ability(source);
            let since_first = plant.acted_at.and_then(|began| now.checked_sub(began + ticks(ability.wind_up())));
            let spacing = ticks(VOLLEY_SECONDS);
            let wants_to_act = || match ability.when {
                Trigger::Target | Trigger::Trap => self.targets(ability, cell).next().is_some(),
                _ => true,
            };
            if since_first.is_some_and(|since| since % spacing == 0 && since / spacing < ability.volley) {
                self.act(source, cell, events);
            } else if now >= plant.ready_at && wants_to_act() {
                // A fuse that a frost has put out is lit again.
                let rest = if ability.when == Trigger::Fuse { 2.0 * FUSE } else { ability.every };
                self.state.plants[cell] = Some(Plant { ready_at: now + ticks(rest), acted_at: Some(now), ..plant });
            }
        }
    }

    /// Uses those of a plant's abilities that answer this trigger.
    pub(super) fn answer(&mut self, trigger: Trigger, plant: PlantId, cell: usize, events: &mut Vec<Event>) {
        for ability in 0..self.plant_kind(plant).abilities.len() {
            let source = Source { plant, ability };
            if self.ability(source).when == trigger {
                self.act(source, cell, events);
            }
        }
    }

    fn act(&mut self, source: Source, cell: usize, events: &mut Vec<Event>) {
        events.push(Event::Acted { cell, source });
        match self.ability(source) {
            ability if ability.shot.is_some() => self.shoot(source, cell),
            ability if ability.has(Effect::Swallow) => self.swallow(source, cell, events),
            ability if ability.is_attack() => self.strike_all(source, cell, events),
            _ => {}
        }
        for index in 0..self.ability(source).effects.len() {
            match self.ability(source).effects[index] {
                Effect::Sun(value) => self.make_sun((value as u32).max(1), cell, false),
                Effect::Vanish => self.state.plants[cell] = None,
                Effect::Lose => self.lose(place_of(cell).0, place_of(cell).1 + HALF_CELL),
                _ => {}
            }
        }
    }

    fn shoot(&mut self, source: Source, cell: usize) {
        let (from_lane, from) = place_of(cell);
        for lane in lanes_of(self.ability(source), from_lane) {
            let targets = self.targets(self.ability(source), cell).map(|index| self.state.zombies[index]);
            let target = targets.into_iter().find(|zombie| zombie.lane == lane);
            self.state.shots.push(Shot {
                kind: source.plant,
                from_lane,
                from,
                lane,
                x: from + MUZZLE,
                aim: target.map_or(LAWN_END, |zombie| zombie.x),
                target: target.map(|zombie| zombie.id),
                boost: 1.0,
            });
        }
    }

    fn swallow(&mut self, source: Source, cell: usize, events: &mut Vec<Event>) {
        let prey = self.targets(self.ability(source), cell).next();
        match prey {
            Some(index) if !self.zombie_kind(&self.state.zombies[index]).heavy => {
                return self.fell(index, true, events);
            }
            Some(index) => self.strike(index, source, 1.0, events),
            None => {}
        }
        if let Some(plant) = &mut self.state.plants[cell] {
            plant.ready_at = plant.ready_at.min(self.state.ticks + ticks(SNAP_SECONDS));
        }
    }

    fn strike_all(&mut self, source: Source, cell: usize, events: &mut Vec<Event>) {
        let mut hit = std::mem::take(&mut self.scratch);
        hit.extend(self.targets(self.ability(source), cell));
        hit.iter().for_each(|&index| self.strike(index, source, 1.0, events));
        if self.ability(source).has(Effect::Vanish) {
            let felled = hit.iter().filter(|&&index| self.state.zombies[index].life <= 0.0).count();
            self.state.best_blast = self.state.best_blast.max(felled as u32);
        }
        hit.clear();
        self.scratch = hit;
    }
}
