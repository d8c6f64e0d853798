//! How zombies walk, bite and play their tricks.

use super::{Doing, Event, GATE, Garden, LAWN_END, Zombie, cell_at, note_hurt, place_of};
use crate::engine::clock::{TICK, ticks};
use crate::engine::random::Dice;
use crate::games::garden::level::Ground;
use crate::games::garden::units::{Behaviour, Trick};
use std::ops::Range;

/// No more walk on while this many are about.
pub(super) const MOST_ZOMBIES: usize = 1000;
/// How far ahead of its middle a zombie reaches a cell.
const MOUTH: f32 = 0.1;
pub const LEAP_SECONDS: f32 = 0.8;
pub const SMASH_SECONDS: f32 = 1.4;
const LEAP_CELLS: f32 = 1.3;
const CAST_SECONDS: f32 = 1.1;
const TRICK_EVERY: f32 = 11.0;
const MOST_SUMMONINGS: u32 = 3;
const FREEZE_SECONDS: f32 = 5.0;
/// A tunnel ends here.
const TUNNEL_END: f32 = 4.4;
/// Times the walking pace on a pogo stick, under ground or on ice.
const HASTE: f32 = 2.2;
/// In cells a second.
const PUSH_SPEED: f32 = 3.0;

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
        kind: usize,
        (lane, x): (usize, f32),
        wave: u32,
        toughness: f32,
        events: &mut Vec<Event>,
    ) {
        let figures = &self.plan.units.zombies[kind];
        let doing = match figures.trick {
            _ if x < GATE => Doing::Surfacing,
            Some(Trick::Vault) => Doing::Pogoing,
            Some(Trick::Fly) => Doing::Flying,
            Some(Trick::Dig) => Doing::Tunnelling,
            _ => Doing::Walking,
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
        for index in 0..self.state.zombies.len() {
            let mut zombie = self.state.zombies[index];
            self.step(&mut zombie, events);
            self.state.zombies[index] = zombie;
        }
        self.state.zombies.sort_unstable_by(|a, b| a.lane.cmp(&b.lane).then(a.x.total_cmp(&b.x)).then(a.id.cmp(&b.id)));
    }

    /// The cell of the plant in a zombie's way.
    fn obstacle(&self, zombie: &Zombie) -> Option<usize> {
        let cell = cell_at(zombie.lane, zombie.x - MOUTH).filter(|&cell| zombie.x > place_of(cell).1 - 0.25)?;
        let plant = self.state.plants[cell]?;
        let kind = self.plant_kind(plant.kind);
        // An armed mine or a lit fuse is left to go off.
        let is_live = kind.does == Behaviour::Blast && (self.state.ticks >= plant.ready_at || plant.acted_at.is_some());
        (!is_live && (!kind.underfoot || self.zombie_kind(zombie).heavy)).then_some(cell)
    }

    fn step(&mut self, zombie: &mut Zombie, events: &mut Vec<Event>) {
        let kind = self.zombie_kind(zombie);
        let seconds = if self.state.ticks < zombie.chilled_until { TICK / 2.0 } else { TICK };
        let push = zombie.pushed.min(PUSH_SPEED * TICK);
        (zombie.was, zombie.x, zombie.pushed) = (zombie.x, (zombie.x + push).min(GATE), zombie.pushed - push);
        zombie.effort += seconds;
        zombie.patience += if zombie.x < LAWN_END { seconds } else { 0.0 };
        let has_trick = match kind.trick {
            Some(Trick::Summon) => zombie.tricks < MOST_SUMMONINGS * if kind.boss { 2 } else { 1 },
            trick => matches!(trick, Some(Trick::Wander | Trick::Freeze)),
        };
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
            (Doing::Biting, Some(cell)) => self.bite(zombie, cell, events),
            _ => {}
        }
    }

    fn bite(&mut self, zombie: &mut Zombie, cell: usize, events: &mut Vec<Event>) {
        let kind = &self.plan.units.zombies[zombie.kind];
        let Some(plant) = self.state.plants[cell]
            .as_mut()
            .filter(|_| zombie.effort >= if kind.heavy { SMASH_SECONDS } else { kind.every })
        else {
            return;
        };
        zombie.effort = 0.0;
        plant.life = if kind.heavy { 0.0 } else { plant.life - kind.power };
        note_hurt(&mut plant.hurt_at, self.state.ticks);
        events.push(Event::Bitten { cell, smashed: kind.heavy });
        if let Some(eaten) = self.state.plants[cell].take_if(|plant| plant.life <= 0.0) {
            events.push(Event::Eaten { cell });
            if self.plant_kind(eaten.kind).does == Behaviour::Prize {
                self.lose(zombie.lane, zombie.x);
            }
        }
    }

    fn play_trick(&mut self, zombie: &mut Zombie, events: &mut Vec<Event>) {
        (zombie.patience, zombie.tricks) = (0.0, zombie.tricks + 1);
        let kind = self.zombie_kind(zombie);
        let beside = [zombie.lane.wrapping_sub(1), zombie.lane + 1]
            .map(|lane| if self.plan.lanes.contains(&lane) { lane } else { zombie.lane });
        match kind.trick {
            Some(Trick::Wander) => {
                zombie.lane = beside[Dice::new(self.seed, "wander", zombie.tricks).below(2) as usize]
            }
            Some(Trick::Freeze) => {
                let plants =
                    self.state.plants.chunks_mut(super::COLUMNS).nth(zombie.lane).into_iter().flatten().flatten();
                plants.for_each(|plant| plant.frozen_until = self.state.ticks + ticks(FREEZE_SECONDS));
            }
            _ => {
                let called = self
                    .plan
                    .units
                    .zombies
                    .iter()
                    .position(|other| Some(&other.id) == kind.summons.as_ref())
                    .unwrap_or(0);
                for lane in beside.into_iter().take(MOST_ZOMBIES.saturating_sub(self.state.zombies.len())) {
                    // Never so near the house that the player could not answer.
                    self.raise(called, (lane, zombie.x.clamp(4.5, LAWN_END)), zombie.wave, zombie.toughness, events);
                }
            }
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
