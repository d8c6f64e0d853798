//! How zombies walk, bite and play their tricks.

use super::{COLUMNS, Doing, Event, GATE, Garden, LAWN_END, Zombie, cell_at, note_hurt, place_of};
use crate::engine::clock::{TICK, ticks};
use crate::engine::random::Dice;
use crate::games::garden::level::Ground;
use crate::games::garden::units::{Gait, HASTE, PlantId, Trick, Trigger, ZombieId};
use std::ops::Range;

/// No more walk on while this many are about.
pub(super) const MOST_ZOMBIES: usize = 1000;
/// How far ahead of its middle a zombie reaches a cell.
const MOUTH: f32 = 0.1;
pub const LEAP_SECONDS: f32 = 0.8;
const LEAP_CELLS: f32 = 1.3;
const CAST_SECONDS: f32 = 1.1;
const TRICK_EVERY: f32 = 11.0;
/// Nothing is summoned so near the house that the player could not answer.
const NEAREST_SUMMONING: f32 = 4.5;
/// A tunnel ends here.
const TUNNEL_END: f32 = 4.4;
/// In cells a second.
const PUSH_SPEED: f32 = 3.0;

/// What a plant has to answer.
pub(super) struct Bite {
    trigger: Trigger,
    plant: PlantId,
    cell: usize,
}

impl Garden {
    pub(super) fn lane_range(&self, lane: usize) -> Range<usize> {
        self.zombies_between(lane, f32::MIN, f32::MAX)
    }

    pub fn zombies_between(&self, lane: usize, near: f32, far: f32) -> Range<usize> {
        let zombies = &self.state.zombies;
        zombies.partition_point(|zombie| (zombie.lane, zombie.x) < (lane, near))
            ..zombies.partition_point(|zombie| (zombie.lane, zombie.x) <= (lane, far))
    }

    pub(super) fn raise(
        &mut self,
        kind: ZombieId,
        (lane, x): (usize, f32),
        wave: u32,
        toughness: f32,
        events: &mut Vec<Event>,
    ) {
        let figures = &self.plan.units.zombies[kind.place()];
        let doing = match figures.gait {
            _ if x < GATE => Doing::Surfacing,
            Gait::Walk => Doing::Walking,
            Gait::Pogo => Doing::Pogoing,
            Gait::Fly => Doing::Flying,
            Gait::Tunnel => Doing::Tunnelling,
        };
        let (id, life, armour) = (self.state.zombies_made, figures.life * toughness, figures.armour * toughness);
        let zombie = Zombie {
            id,
            kind,
            wave,
            lane,
            x,
            was: x,
            toughness,
            life,
            armour,
            doing,
            effort: 0.0,
            patience: 0.0,
            tricks: 0,
            chilled_until: 0,
            pushed: 0.0,
            hurt_at: None,
        };
        self.state.zombies_made += 1;
        self.state.zombies.push(zombie);
        events.push(Event::Appeared(zombie));
    }

    pub(super) fn move_zombies(&mut self, events: &mut Vec<Event>) {
        // Plants answer only once the zombies are in order again.
        let mut bites = std::mem::take(&mut self.bites);
        for index in 0..self.state.zombies.len() {
            let mut zombie = self.state.zombies[index];
            bites.extend(self.step(&mut zombie, events));
            self.state.zombies[index] = zombie;
        }
        self.state.zombies.sort_unstable_by(|a, b| a.lane.cmp(&b.lane).then(a.x.total_cmp(&b.x)).then(a.id.cmp(&b.id)));
        for Bite { trigger, plant, cell } in bites.drain(..) {
            self.answer(trigger, plant, cell, events);
        }
        self.bites = bites;
    }

    /// The cell of the plant in a zombie's way.
    fn obstacle(&self, zombie: &Zombie) -> Option<usize> {
        let cell = cell_at(zombie.lane, zombie.x - MOUTH).filter(|&cell| zombie.x > place_of(cell).1 - 0.25)?;
        let plant = self.state.plants[cell]?;
        let kind = self.plant_kind(plant.kind);
        // An armed mine or a lit fuse is left to go off.
        let goes_off = kind.timed().is_some_and(|ability| matches!(ability.when, Trigger::Trap | Trigger::Fuse));
        let is_live = goes_off && (self.state.ticks >= plant.ready_at || plant.acted_at.is_some());
        (!is_live && (!kind.underfoot || self.zombie_kind(zombie).heavy)).then_some(cell)
    }

    fn step(&mut self, zombie: &mut Zombie, events: &mut Vec<Event>) -> Option<Bite> {
        let kind = self.zombie_kind(zombie);
        let seconds = if self.state.ticks < zombie.chilled_until { TICK / 2.0 } else { TICK };
        let push = zombie.pushed.min(PUSH_SPEED * TICK);
        zombie.was = zombie.x;
        zombie.x = (zombie.x + push).min(GATE);
        zombie.pushed -= push;
        zombie.effort += seconds;
        zombie.patience += if zombie.x < LAWN_END { seconds } else { 0.0 };
        let has_trick = !kind.tricks.is_empty() && kind.times.is_none_or(|times| zombie.tricks < times);
        let (obstacle, stride) = (self.obstacle(zombie), seconds / kind.pace);
        let next = match zombie.doing {
            Doing::Walking | Doing::Biting if has_trick && zombie.patience >= TRICK_EVERY => Doing::Casting,
            Doing::Walking | Doing::Biting => obstacle.map_or(Doing::Walking, |_| Doing::Biting),
            Doing::Pogoing if obstacle.is_some() => Doing::Leaping,
            Doing::Tunnelling if zombie.x <= TUNNEL_END => Doing::Surfacing,
            Doing::Leaping | Doing::Surfacing if zombie.effort >= LEAP_SECONDS => Doing::Walking,
            Doing::Casting if zombie.effort >= CAST_SECONDS => {
                self.play_trick(zombie, events);
                Doing::Walking
            }
            doing => doing,
        };
        if std::mem::replace(&mut zombie.doing, next) != next {
            zombie.effort = 0.0;
            if matches!(next, Doing::Casting | Doing::Leaping | Doing::Surfacing) {
                events.push(Event::Trick(*zombie));
            }
        }
        match (next, obstacle) {
            (Doing::Walking, _)
                if cell_at(zombie.lane, zombie.x).is_some_and(|cell| self.plan.lawn[cell] == Ground::Ice) =>
            {
                zombie.x -= HASTE * stride
            }
            (Doing::Walking | Doing::Flying, _) => zombie.x -= stride,
            (Doing::Pogoing | Doing::Tunnelling, _) => zombie.x -= HASTE * stride,
            (Doing::Leaping, _) => zombie.x -= LEAP_CELLS / LEAP_SECONDS * seconds,
            (Doing::Biting, Some(cell)) => return self.bite(zombie, cell, events),
            _ => {}
        }
        None
    }

    fn bite(&mut self, zombie: &mut Zombie, cell: usize, events: &mut Vec<Event>) -> Option<Bite> {
        let is_awake = self.awake(cell).is_some();
        let kind = &self.plan.units.zombies[zombie.kind.place()];
        let plant = self.state.plants[cell].as_mut().filter(|_| zombie.effort >= kind.every)?;
        zombie.effort = 0.0;
        plant.life -= kind.power;
        note_hurt(&mut plant.hurt_at, self.state.ticks);
        events.push(Event::Bitten { cell, smashed: kind.heavy });
        let bite = Bite { trigger: Trigger::Bitten, plant: plant.kind, cell };
        if plant.life > 0.0 {
            return is_awake.then_some(bite);
        }
        self.state.plants[cell] = None;
        events.push(Event::Eaten { cell });
        Some(Bite { trigger: Trigger::Eaten, ..bite })
    }

    fn play_trick(&mut self, zombie: &mut Zombie, events: &mut Vec<Event>) {
        zombie.patience = 0.0;
        zombie.tricks += 1;
        for index in 0..self.zombie_kind(zombie).tricks.len() {
            match &self.zombie_kind(zombie).tricks[index] {
                Trick::Wander => zombie.lane = self.lane_to_wander_to(zombie),
                &Trick::Freeze(seconds) => {
                    let lane = &mut self.state.plants[zombie.lane * COLUMNS..][..COLUMNS];
                    lane.iter_mut().flatten().for_each(|plant| plant.frozen_until = self.state.ticks + ticks(seconds));
                }
                Trick::Summon(id) => {
                    if let Some(called) = ZombieId::named(&self.plan.units.zombies, id) {
                        self.summon(called, zombie, events);
                    }
                }
            }
        }
    }

    /// The next lane in play on either side; its own only if there is no other.
    fn lane_to_wander_to(&self, zombie: &Zombie) -> usize {
        let lanes = self.plan.lanes.iter().copied();
        let above = lanes.clone().filter(|lane| *lane < zombie.lane).max();
        let below = lanes.filter(|lane| *lane > zombie.lane).min();
        let goes_up = Dice::new(self.seed, "wander", zombie.tricks).below(2) == 0;
        if goes_up { above.or(below) } else { below.or(above) }.unwrap_or(zombie.lane)
    }

    fn summon(&mut self, called: ZombieId, by: &Zombie, events: &mut Vec<Event>) {
        let room = MOST_ZOMBIES.saturating_sub(self.state.zombies.len());
        for beside in [by.lane.wrapping_sub(1), by.lane + 1].into_iter().take(room) {
            let lane = if self.plan.lanes.contains(&beside) { beside } else { by.lane };
            self.raise(called, (lane, by.x.clamp(NEAREST_SUMMONING, LAWN_END)), by.wave, by.toughness, events);
        }
    }

    pub(super) fn fell(&mut self, index: usize, swallowed: bool, events: &mut Vec<Event>) {
        let zombie = self.state.zombies.remove(index);
        self.state.felled += 1;
        self.state.points = self.state.points.saturating_add(self.zombie_kind(&zombie).points);
        events.push(Event::Felled { zombie, swallowed });
    }

    pub(super) fn bury_zombies(&mut self, events: &mut Vec<Event>) {
        for index in (0..self.state.zombies.len()).rev() {
            if self.state.zombies[index].life <= 0.0 {
                self.fell(index, false, events);
            }
        }
    }
}
