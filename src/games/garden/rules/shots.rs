//! Shots in flight, and what being hit does to a zombie.

use super::plants::{MUZZLE, can_touch};
use super::{Doing, Event, GATE, Garden, Shot, Source, cell_at, note_hurt};
use crate::engine::clock::{TICK, ticks};
use crate::games::garden::units::{Effect, Path};

/// Half a zombie's width.
const BODY: f32 = 0.2;
/// A shot leaves from its plant's mouth, yet must hit a zombie that has come this much closer than that.
const POINT_BLANK: f32 = 0.6;
/// A lob whose own zombie has gone comes down on another this far short of its mark.
const LOB_SHORTFALL: f32 = 1.2;
/// No zombie gets this far in one tick.
const LONGEST_STEP: f32 = 0.25;

/// In cells a second.
pub fn shot_speed(path: Path) -> f32 {
    if path == Path::Spear { 7.0 } else { 4.4 }
}

impl Garden {
    pub(super) fn fly_shots(&mut self, events: &mut Vec<Event>) {
        let mut shots = std::mem::take(&mut self.state.shots);
        shots.retain_mut(|shot| self.fly(shot, events) && shot.x < GATE + 0.5);
        self.state.shots = shots;
    }

    /// The ability that fired a shot, and how it flies.
    pub fn origin(&self, shot: &Shot) -> Option<(Source, Path)> {
        let source = self.timed(shot.kind)?;
        Some((source, self.ability(source).shot?))
    }

    /// Whether the shot flies on.
    fn fly(&mut self, shot: &mut Shot, events: &mut Vec<Event>) -> bool {
        let Some((source, path)) = self.origin(shot) else { return false };
        let was = shot.x;
        shot.x += shot_speed(path) * TICK;
        if path == Path::Pip && was.fract() < 0.5 && shot.x.fract() >= 0.5 {
            shot.boost = self.boost_at(shot).unwrap_or(shot.boost);
        }
        let is_just_fired = was <= shot.from + MUZZLE;
        let behind = match path {
            Path::Spear => {
                self.pierce(shot, source, was, events);
                return true;
            }
            Path::Lob if !self.steer_lob(shot) => return true,
            Path::Lob => LOB_SHORTFALL,
            Path::Pip | Path::Puff if is_just_fired => POINT_BLANK,
            Path::Pip | Path::Puff => BODY,
        };
        let mut near = self.zombies_between(shot.lane, shot.x - behind, shot.x + BODY);
        let hit = near.find(|&index| can_touch(self.ability(source), &self.state.zombies[index]));
        if let Some(index) = hit {
            self.strike(index, source, shot.boost, events);
        }
        hit.is_none() && path != Path::Lob
    }

    /// What the plant that a pip is passing multiplies it by.
    fn boost_at(&self, shot: &Shot) -> Option<f32> {
        let plant = self.awake(cell_at(shot.lane, shot.x)?)?;
        let mut boosts = self.plant_kind(plant.kind).abilities.iter().map(|ability| ability.amount(Effect::Boost));
        boosts.find(|boost| *boost > 0.0)
    }

    /// Keeps a lob's aim on its zombie, however fast that goes, and says whether it comes down now.
    fn steer_lob(&self, shot: &mut Shot) -> bool {
        let near =
            &self.state.zombies[self.zombies_between(shot.lane, shot.aim - LONGEST_STEP, shot.aim + LONGEST_STEP)];
        if let Some(target) = near.iter().find(|zombie| Some(zombie.id) == shot.target) {
            shot.aim = target.x;
        }
        shot.x >= shot.aim
    }

    /// Strikes each zombie that a spear has passed since it was at `was`.
    fn pierce(&mut self, shot: &Shot, source: Source, was: f32, events: &mut Vec<Event>) {
        let is_just_fired = was <= shot.from + MUZZLE;
        for index in self.zombies_between(shot.lane, was - POINT_BLANK, shot.x) {
            let zombie = &self.state.zombies[index];
            if (is_just_fired || zombie.was > was) && can_touch(self.ability(source), zombie) {
                self.strike(index, source, 1.0, events);
            }
        }
    }

    /// Lands one attack on a zombie.
    pub(super) fn strike(&mut self, index: usize, by: Source, boost: f32, events: &mut Vec<Event>) {
        let before = self.state.zombies[index];
        let (ability, kind) = (self.ability(by), self.zombie_kind(&before));
        let on_armour = before.armour > 0.0 && (!kind.lid || ability.shot == Some(Path::Pip));
        let is_stopped = on_armour && kind.lid;
        let mut zombie = before;
        for effect in &ability.effects {
            match *effect {
                Effect::Damage(power) => {
                    let absorbed = if on_armour { zombie.armour.min(power * boost) } else { 0.0 };
                    zombie.armour -= absorbed;
                    zombie.life -= power * boost - absorbed;
                }
                _ if is_stopped => {}
                Effect::Chill(seconds) => {
                    zombie.chilled_until = zombie.chilled_until.max(self.state.ticks + ticks(seconds))
                }
                Effect::Push(cells) if !kind.heavy => zombie.pushed += cells,
                Effect::Down if zombie.doing == Doing::Flying => zombie.armour = 0.0,
                Effect::Trip if zombie.doing == Doing::Pogoing => zombie.doing = Doing::Walking,
                _ => {}
            }
        }
        match zombie.doing {
            Doing::Flying if zombie.armour <= 0.0 => zombie.doing = Doing::Walking,
            Doing::Tunnelling => {
                zombie.doing = Doing::Surfacing;
                zombie.effort = 0.0;
            }
            _ => {}
        }
        note_hurt(&mut zombie.hurt_at, self.state.ticks);
        events.push(Event::Struck { zombie, by, on_armour });
        let has_lost_stick = before.doing == Doing::Pogoing && zombie.doing == Doing::Walking;
        if before.armour > 0.0 && zombie.armour <= 0.0 || has_lost_stick {
            events.push(Event::LostArmour(before));
        }
        let half = kind.life * zombie.toughness / 2.0;
        if before.life > half && zombie.life <= half {
            events.push(Event::LostLimb(before));
        }
        self.state.zombies[index] = zombie;
    }
}
