//! How zombies come on, move, bite and fall.

use super::{CAST_SECONDS, CELLS, COLUMNS, Doing, Event, GATE, Garden, LAWN_END, Zombie, cell_at, place_of};
use crate::engine::clock::TICK;
use crate::games::garden::lawn::{Ground, Tier};
use crate::games::garden::units::{Gait, HASTE, PlantId, Status, Statuses, Trigger, ZombieId};
use std::ops::Range;

/// No more walk on while this many are about.
pub(super) const MOST_ZOMBIES: usize = 1000;
/// How far ahead of its middle a zombie reaches a cell, and how far past a plant's middle it still meets it.
const MOUTH: f32 = 0.1;
const OVERSHOOT: f32 = 0.25;
pub const LEAP_SECONDS: f32 = 0.8;
const LEAP_CELLS: f32 = 1.3;
pub const DROP_SECONDS: f32 = 3.0;
/// One that drops comes down in one of these columns.
const DROP_ZONE: Range<u32> = 3..6;
/// A tunnel ends here.
const TUNNEL_END: f32 = 4.4;
/// In cells a second.
const PUSH_SPEED: f32 = 3.0;
/// What a zombie's time is multiplied by.
const TEMPOS: [(Status, f32); 5] =
    [(Status::Chilled, 0.5), (Status::Hasty, 1.7), (Status::Frozen, 0.0), (Status::Stunned, 0.0), (Status::Spent, 0.0)];
const BURN_A_SECOND: f32 = 1.5;
const SHRUNK_BITE: f32 = 0.5;
const CRASH_DAMAGE: f32 = 12.0;
/// The cells between one of a pack and the next.
const PACK_SPACING: f32 = 0.12;

/// What a plant has to answer.
pub(super) struct Bite {
    pub trigger: Trigger,
    pub plant: PlantId,
    pub spot: usize,
}

impl Garden {
    pub(super) fn lane_range(&self, lane: usize) -> Range<usize> {
        self.zombies_between(lane, f32::MIN, f32::MAX)
    }

    pub fn zombies_between(&self, lane: usize, near: f32, far: f32) -> Range<usize> {
        let zombies = &self.state.zombies;
        let start = zombies.partition_point(|zombie| (zombie.lane, zombie.x) < (lane, near));
        start..zombies.partition_point(|zombie| (zombie.lane, zombie.x) <= (lane, far)).max(start)
    }

    pub(super) fn sort_zombies(&mut self) {
        self.state.zombies.sort_unstable_by(|a, b| a.lane.cmp(&b.lane).then(a.x.total_cmp(&b.x)).then(a.id.cmp(&b.id)));
        self.is_unsorted = false;
    }

    /// A zombie of the present wave, not yet on the lawn.
    pub(super) fn hatch(&self, kind: ZombieId, (lane, x): (usize, f32), toughness: f32) -> Zombie {
        let figures = &self.plan.units.zombies[kind.place()];
        let id = self.state.zombies_made;
        let (doing, x) = match figures.gait {
            Gait::Drop => {
                let column = DROP_ZONE.start + self.dice("drop", id).below(DROP_ZONE.len() as u32);
                (Doing::Dropping, column as f32 + 0.7)
            }
            Gait::Pogo => (Doing::Pogoing, x),
            Gait::Fly => (Doing::Flying, x),
            Gait::Tunnel if x > TUNNEL_END => (Doing::Tunnelling, x),
            Gait::Ride => (Doing::Riding, x),
            _ if x < GATE => (Doing::Surfacing, x),
            _ => (Doing::Walking, x),
        };
        Zombie {
            id,
            kind,
            wave: self.state.wave,
            lane,
            x,
            was: x,
            toughness,
            life: figures.life * toughness,
            armour: figures.armour * toughness,
            doing,
            effort: 0.0,
            patience: 0.0,
            tricks: 0,
            statuses: Statuses::default(),
            pushed: 0.0,
            glows: false,
            loot: 0,
            crossed: None,
            hurt_at: None,
        }
    }

    pub(super) fn raise(&mut self, zombie: Zombie, events: &mut Vec<Event>) {
        if self.state.zombies.len() < MOST_ZOMBIES {
            self.state.zombies_made += 1;
            self.state.zombies.push(zombie);
            self.is_unsorted = true;
            events.push(Event::Appeared(zombie));
        }
    }

    /// As many as come for one price, out of a cell.
    pub(super) fn raise_pack(&mut self, kind: ZombieId, cell: usize, events: &mut Vec<Event>) {
        let (lane, x) = place_of(cell);
        for member in 0..self.plan.units.zombies[kind.place()].pack {
            let x = (x + OVERSHOOT + PACK_SPACING * member as f32).min(LAWN_END);
            self.raise(self.hatch(kind, (lane, x), 1.0), events);
        }
    }

    pub(super) fn move_zombies(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.state.zombies.len() {
            let mut zombie = self.state.zombies[index];
            self.step(&mut zombie, events);
            self.state.zombies[index] = zombie;
        }
        self.sort_zombies();
    }

    /// Plants answer only once the zombies are in order again.
    pub(super) fn answer_bites(&mut self, events: &mut Vec<Event>) {
        let mut bites = std::mem::take(&mut self.bites);
        for Bite { trigger, plant, spot } in bites.drain(..) {
            self.answer(trigger, plant, spot, events);
        }
        self.bites = bites;
    }

    /// The spot of the plant in a zombie's way.
    fn obstacle(&self, zombie: &Zombie) -> Option<usize> {
        let cell = cell_at(zombie.lane, zombie.x - MOUTH).filter(|&cell| zombie.x > place_of(cell).1 - OVERSHOOT)?;
        let (spot, plant) = self.occupied(cell, Tier::FROM_OUTSIDE).next()?;
        let kind = self.plant_kind(plant.kind);
        // An armed mine or a lit fuse is left to go off.
        let goes_off = kind.timed().is_some_and(|ability| matches!(ability.when, Trigger::Trap | Trigger::Fuse));
        let is_live = goes_off && (self.state.ticks >= plant.ready_at || plant.acted_at.is_some());
        (!is_live && (!kind.underfoot || self.is_heavy(zombie))).then_some(spot)
    }

    fn is_tall(&self, spot: usize) -> bool {
        let mut plants = self.occupied(spot % CELLS, Tier::FROM_OUTSIDE);
        plants.any(|(_, plant)| self.plant_kind(plant.kind).tall)
    }

    /// The seconds that pass for a zombie in a tick.
    fn tempo(&self, zombie: &Zombie) -> f32 {
        let had = TEMPOS.iter().filter(|(status, _)| self.has(&zombie.statuses, *status));
        had.fold(TICK, |seconds, (_, times)| seconds * times)
    }

    fn step(&mut self, zombie: &mut Zombie, events: &mut Vec<Event>) {
        let push = zombie.pushed.min(PUSH_SPEED * TICK);
        zombie.was = zombie.x;
        zombie.x = (zombie.x + push).min(GATE);
        zombie.pushed -= push;
        self.burn(zombie, events);
        let seconds = self.tempo(zombie);
        if seconds == 0.0 {
            return;
        }
        let stride = seconds / self.zombie_kind(zombie).pace;
        if self.has(&zombie.statuses, Status::Dazed) && matches!(zombie.doing, Doing::Walking | Doing::Biting) {
            zombie.doing = Doing::Walking;
            zombie.x = (zombie.x + stride).min(LAWN_END.max(zombie.x));
            return;
        }
        zombie.effort += seconds;
        zombie.patience += if zombie.x < LAWN_END { seconds } else { 0.0 };
        let obstacle = self.obstacle(zombie);
        let next = self.next_doing(zombie, obstacle, events);
        if std::mem::replace(&mut zombie.doing, next) != next {
            zombie.effort = 0.0;
            if matches!(next, Doing::Casting | Doing::Leaping | Doing::Surfacing) {
                events.push(Event::Trick(*zombie));
            }
        }
        match (next, obstacle) {
            (Doing::Walking | Doing::Swimming, _) => zombie.x -= self.wade(zombie) * stride,
            (Doing::Flying, _) => zombie.x -= stride,
            (Doing::Pogoing | Doing::Tunnelling | Doing::Riding, _) => zombie.x -= HASTE * stride,
            (Doing::Leaping, _) => zombie.x -= LEAP_CELLS / LEAP_SECONDS * seconds,
            (Doing::Biting, Some(spot)) if zombie.effort >= self.zombie_kind(zombie).every => {
                self.bite(zombie, spot, events)
            }
            _ => {}
        }
        if self.zombie_kind(zombie).gait == Gait::Skate {
            self.pave(zombie);
        }
    }

    fn burn(&self, zombie: &mut Zombie, events: &mut Vec<Event>) {
        if self.has(&zombie.statuses, Status::Burning) {
            let before = *zombie;
            zombie.life -= BURN_A_SECOND * TICK * self.softness(zombie);
            self.report_losses(&before, zombie, events);
        }
    }

    fn next_doing(&mut self, zombie: &mut Zombie, obstacle: Option<usize>, events: &mut Vec<Event>) -> Doing {
        let is_free = matches!(zombie.doing, Doing::Walking | Doing::Biting | Doing::Swimming | Doing::Standing);
        let swims = self.zombie_kind(zombie).gait == Gait::Swim;
        match (zombie.doing, obstacle) {
            _ if is_free && self.has_trick_ready(zombie) => Doing::Casting,
            (_, Some(_)) if is_free => Doing::Biting,
            _ if is_free && self.post(zombie).is_some_and(|post| zombie.x <= post) => Doing::Standing,
            _ if is_free && swims && self.is_water(zombie.lane, zombie.x) => Doing::Swimming,
            _ if is_free => Doing::Walking,
            (Doing::Pogoing | Doing::Flying, Some(spot)) if self.is_tall(spot) => {
                events.push(Event::LostArmour(*zombie));
                zombie.armour = 0.0;
                Doing::Walking
            }
            (Doing::Pogoing, Some(_)) => Doing::Leaping,
            (Doing::Riding, Some(spot)) => {
                events.push(Event::LostArmour(*zombie));
                self.maul(spot, CRASH_DAMAGE, true, events);
                Doing::Walking
            }
            (Doing::Tunnelling, _) if zombie.x <= TUNNEL_END => Doing::Surfacing,
            (Doing::Leaping | Doing::Surfacing, _) if zombie.effort >= LEAP_SECONDS => Doing::Walking,
            (Doing::Dropping, _) if zombie.effort >= DROP_SECONDS => {
                let is_warded = cell_at(zombie.lane, zombie.x).is_some_and(|cell| self.is_sheltered(cell));
                zombie.pushed += if is_warded { LAWN_END - zombie.x } else { 0.0 };
                Doing::Walking
            }
            (Doing::Casting, _) if zombie.effort >= CAST_SECONDS => {
                self.play_tricks(zombie, events);
                Doing::Walking
            }
            (doing, _) => doing,
        }
    }

    /// Turns the bare grass behind a skater to ice.
    fn pave(&mut self, zombie: &Zombie) {
        let behind = cell_at(zombie.lane, zombie.x + 0.5);
        if let Some(cell) = behind.filter(|&cell| self.state.lawn[cell] == Ground::Grass && self.is_bare(cell)) {
            self.state.lawn[cell] = Ground::Ice;
        }
    }

    fn bite(&mut self, zombie: &mut Zombie, spot: usize, events: &mut Vec<Event>) {
        zombie.effort = 0.0;
        let kind = self.zombie_kind(zombie);
        let power =
            if self.has(&zombie.statuses, Status::Shrunk) { kind.power.min(1.0) * SHRUNK_BITE } else { kind.power };
        let cell = spot % CELLS;
        let has_room = || {
            let is_soil = |cell: usize| self.state.lawn[cell] == Ground::Grass;
            !cell.is_multiple_of(COLUMNS) && is_soil(cell) && is_soil(cell - 1) && self.is_bare(cell - 1)
        };
        if kind.gait == Gait::Barge && zombie.armour > 0.0 && has_room() {
            self.move_plants(cell, cell - 1);
            events.push(Event::Rolled { cell: cell - 1 });
        } else {
            self.maul(spot, power, self.is_heavy(zombie), events);
        }
    }

    /// Hurts a plant at close quarters, so that it may answer.
    fn maul(&mut self, spot: usize, damage: f32, smashed: bool, events: &mut Vec<Event>) {
        let answering = self.awake(spot).map(|plant| plant.kind);
        events.push(Event::Bitten { cell: spot % CELLS, smashed });
        if !self.wound(spot, damage, events) {
            self.bites.extend(answering.map(|plant| Bite { trigger: Trigger::Bitten, plant, spot }));
        }
    }

    /// Whether that was the end of the plant.
    pub(super) fn wound(&mut self, spot: usize, damage: f32, events: &mut Vec<Event>) -> bool {
        let lost = self.harm(spot, damage, events);
        self.bites.extend(lost.map(|plant| Bite { trigger: Trigger::Eaten, plant, spot }));
        lost.is_some()
    }

    pub(super) fn fell(&mut self, index: usize, swallowed: bool, events: &mut Vec<Event>) {
        let zombie = self.state.zombies.remove(index);
        self.state.felled += 1;
        self.state.points = self.state.points.saturating_add(self.zombie_kind(&zombie).points);
        events.push(Event::Felled { zombie, swallowed });
        self.fallen.push((zombie, swallowed));
    }

    pub(super) fn bury_zombies(&mut self, events: &mut Vec<Event>) {
        for index in (0..self.state.zombies.len()).rev() {
            if self.state.zombies[index].life <= 0.0 {
                self.fell(index, false, events);
            }
        }
        while let Some((zombie, swallowed)) = self.fallen.pop() {
            self.answer_fall(&zombie, events);
            self.leave_behind(zombie, swallowed, events);
        }
        if self.is_unsorted {
            self.sort_zombies();
        }
    }

    fn leave_behind(&mut self, mut zombie: Zombie, swallowed: bool, events: &mut Vec<Event>) {
        if zombie.glows {
            self.make_compost((zombie.lane, zombie.x), events);
        }
        if zombie.loot > 0 {
            let column = (zombie.x as usize).min(COLUMNS - 1);
            self.make_sun(zombie.loot, zombie.lane * COLUMNS + column, false);
        }
        if !swallowed {
            self.play_last_tricks(&mut zombie, events);
        }
        // With their leader gone, the rest give up.
        if self.plan.boss == Some(zombie.kind.place()) && !self.zombie_kind(&zombie).phases.is_empty() {
            self.state.arrivals.clear();
            self.state.missiles.clear();
            self.state.zombies.iter_mut().for_each(|follower| follower.life = 0.0);
        }
    }
}
