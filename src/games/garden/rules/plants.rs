//! What plants do each tick.

use super::{CELLS, Doing, Event, Garden, LANES, LAWN_END, Plant, Shot, Zombie, place_of};
use crate::engine::clock::ticks;
use crate::games::garden::units::{Behaviour, PlantKind};
use std::ops::Range;

/// Seconds from the start of an attack to its effect, and between the shots of a volley.
pub const WIND_UP: f32 = 0.2;
const VOLLEY_SECONDS: f32 = 0.1;
pub const FUSE: f32 = 0.9;
/// A sun-maker's first sun comes sooner than the rest.
const FIRST_SUN_SECONDS: f32 = 10.0;
/// A zombie that is biting a plant stands this far past its middle, and still counts as ahead of it.
const BEHIND: f32 = 0.3;

fn lanes_of(kind: &PlantKind, lane: usize) -> Range<usize> {
    let spread = usize::from(kind.spread);
    lane.saturating_sub(spread)..(lane + spread + 1).min(LANES)
}

/// Whether a plant's attack can touch a zombie at all.
pub(super) fn can_touch(kind: &PlantKind, zombie: &Zombie) -> bool {
    zombie.life > 0.0
        && match zombie.doing {
            Doing::Flying => kind.reaches_air(),
            Doing::Tunnelling => kind.underfoot || kind.is_mine(),
            Doing::Leaping => kind.spread && kind.does != Behaviour::Shoot,
            _ => true,
        }
}

impl Garden {
    pub(super) fn sow(&mut self, kind: usize, cell: usize) {
        let (figures, now) = (self.plant_kind(kind), self.state.ticks);
        let wait = match figures.does {
            Behaviour::Sun => figures.every.min(FIRST_SUN_SECONDS) - WIND_UP,
            Behaviour::Blast => figures.every,
            _ => 0.0,
        };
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

    /// The places in the list of the zombies that a plant could hit now, nearest the house first.
    fn targets(&self, kind: &PlantKind, cell: usize) -> impl Iterator<Item = usize> {
        let (lane, x) = place_of(cell);
        let (near, far) = match kind.does {
            Behaviour::Shoot => (x - BEHIND, LAWN_END),
            Behaviour::Swallow => (x - BEHIND, x + 0.5 + kind.reach),
            _ => (x - kind.reach, x + kind.reach),
        };
        lanes_of(kind, lane)
            .flat_map(move |lane| self.zombies_between(lane, near, far))
            .filter(move |&index| can_touch(kind, &self.state.zombies[index]))
    }

    pub(super) fn work_plants(&mut self, events: &mut Vec<Event>) {
        let now = self.state.ticks;
        for cell in 0..CELLS {
            let Some(plant) = self.state.plants[cell].filter(|plant| now >= plant.frozen_until) else { continue };
            let kind = self.plant_kind(plant.kind);
            let is_bomb = kind.does == Behaviour::Blast && !kind.is_mine();
            let wants_to_act = || match kind.does {
                Behaviour::Block | Behaviour::Boost | Behaviour::Prize => false,
                Behaviour::Sun => true,
                _ => is_bomb || self.targets(kind, cell).next().is_some(),
            };
            let since =
                plant.acted_at.and_then(|began| now.checked_sub(began + ticks(if is_bomb { FUSE } else { WIND_UP })));
            if since
                .is_some_and(|since| since % ticks(VOLLEY_SECONDS) == 0 && since / ticks(VOLLEY_SECONDS) < kind.volley)
            {
                self.act(plant.kind, cell, events);
            } else if now >= plant.ready_at && wants_to_act() {
                let ready_at = now + ticks(if is_bomb { 2.0 * FUSE } else { kind.every });
                self.state.plants[cell] = Some(Plant { ready_at, acted_at: Some(now), ..plant });
            }
        }
    }

    fn act(&mut self, kind_index: usize, cell: usize, events: &mut Vec<Event>) {
        let (kind, (lane, x)) = (self.plant_kind(kind_index), place_of(cell));
        events.push(Event::Acted { cell, kind: kind_index });
        match kind.does {
            Behaviour::Sun => self.make_sun(kind.power as u32, cell, false),
            Behaviour::Shoot => {
                let aim = self.targets(kind, cell).next().map_or(LAWN_END, |index| self.state.zombies[index].x);
                let shot =
                    |to| Shot { kind: kind_index, from_lane: lane, from: x, lane: to, x: x + 0.2, aim, boost: 1.0 };
                self.state.shots.extend(lanes_of(&self.plan.units.plants[kind_index], lane).map(shot));
            }
            Behaviour::Swallow => {
                let prey = self.targets(kind, cell).next();
                let swallowed = prey.filter(|&index| !self.zombie_kind(&self.state.zombies[index]).heavy);
                if let Some(index) = swallowed {
                    self.fell(index, true, events);
                } else {
                    prey.into_iter().for_each(|index| self.strike(index, kind_index, 1.0, events));
                    // With nothing to digest it can snap again soon.
                    self.state.plants[cell].iter_mut().for_each(|plant| plant.ready_at = self.state.ticks + ticks(6.0));
                }
            }
            _ => {
                let is_blast = kind.does == Behaviour::Blast;
                let mut hit = std::mem::take(&mut self.scratch);
                hit.extend(self.targets(self.plant_kind(kind_index), cell));
                hit.iter().for_each(|&index| self.strike(index, kind_index, 1.0, events));
                if is_blast {
                    let felled = hit.iter().filter(|&&index| self.state.zombies[index].life <= 0.0).count();
                    self.state.best_blast = self.state.best_blast.max(felled as u32);
                    self.state.plants[cell] = None;
                }
                hit.clear();
                self.scratch = hit;
            }
        }
    }
}
