//! Shots in flight, and what being hit does to a zombie.

use super::plants::can_touch;
use super::{Doing, Event, GATE, Garden, Shot, cell_at, note_hurt};
use crate::engine::clock::{TICK, ticks};
use crate::games::garden::units::{Behaviour, PlantKind, Trick};

/// Half a zombie's width.
const BODY: f32 = 0.2;

/// In cells a second.
pub fn shot_speed(kind: &PlantKind) -> f32 {
    if kind.piercing { 7.0 } else { 4.4 }
}

impl Garden {
    pub(super) fn fly_shots(&mut self, events: &mut Vec<Event>) {
        let mut shots = std::mem::take(&mut self.state.shots);
        shots.retain_mut(|shot| self.fly(shot, events) && shot.x < GATE + 0.5);
        self.state.shots = shots;
    }

    /// Whether the shot flies on.
    fn fly(&mut self, shot: &mut Shot, events: &mut Vec<Event>) -> bool {
        let (kind, was) = (self.plant_kind(shot.kind), shot.x);
        shot.x += shot_speed(kind) * TICK;
        let passed = cell_at(shot.lane, shot.x)
            .filter(|_| was.fract() < 0.5 && shot.x.fract() >= 0.5)
            .and_then(|cell| self.state.plants[cell]);
        if let Some(hoop) = passed
            .map(|plant| self.plant_kind(plant.kind))
            .filter(|hoop| hoop.does == Behaviour::Boost && kind.shoots_pips())
        {
            shot.boost = hoop.power;
        }
        // A shot leaves from its plant's mouth, yet must hit a zombie that has come closer than that.
        let just_fired = was <= shot.from + 0.2;
        if kind.piercing {
            for index in self.zombies_between(shot.lane, was - 0.6, shot.x) {
                let zombie = &self.state.zombies[index];
                if (just_fired || zombie.was > was) && can_touch(self.plant_kind(shot.kind), zombie) {
                    self.strike(index, shot.kind, 1.0, events);
                }
            }
            return true;
        }
        // A lob comes down on whoever has walked on towards it, or near where it was aimed.
        let behind = if kind.lobbed {
            1.2
        } else if just_fired {
            0.55
        } else {
            BODY
        };
        let lands = !kind.lobbed || shot.x >= shot.aim;
        let mut near = self
            .zombies_between(shot.lane, shot.x - behind, shot.x + BODY)
            .filter(|&index| lands && can_touch(kind, &self.state.zombies[index]));
        let (hit, spent) = (near.next(), kind.lobbed && lands);
        if let Some(index) = hit {
            self.strike(index, shot.kind, shot.boost, events);
        }
        hit.is_none() && !spent
    }

    /// Lands one attack of the plant kind `by` on a zombie.
    pub(super) fn strike(&mut self, index: usize, by: usize, boost: f32, events: &mut Vec<Event>) {
        let (zombie, now) = (&mut self.state.zombies[index], self.state.ticks);
        let (plant, kind, before) = (&self.plan.units.plants[by], &self.plan.units.zombies[zombie.kind], *zombie);
        let has_lid = kind.trick == Some(Trick::Shield) && zombie.armour > 0.0;
        let on_armour = zombie.armour > 0.0 && (!has_lid || plant.shoots_pips());
        let absorbed = if on_armour { zombie.armour.min(plant.power * boost) } else { 0.0 };
        zombie.armour -= absorbed;
        zombie.life -= plant.power * boost - absorbed;
        // Fire melts the chill, and a lid keeps it off.
        if plant.chill > 0.0 && boost == 1.0 && !has_lid {
            zombie.chilled_until = now + ticks(plant.chill);
        }
        if !kind.heavy {
            zombie.pushed += plant.push;
        }
        match zombie.doing {
            Doing::Flying if zombie.armour <= 0.0 || plant.push > 0.0 => {
                (zombie.armour, zombie.doing) = (0.0, Doing::Walking)
            }
            Doing::Pogoing if plant.underfoot => zombie.doing = Doing::Walking,
            Doing::Tunnelling => (zombie.doing, zombie.effort) = (Doing::Surfacing, 0.0),
            _ => {}
        }
        note_hurt(&mut zombie.hurt_at, now);
        events.push(Event::Struck { zombie: *zombie, by, on_armour });
        if before.armour > 0.0 && zombie.armour <= 0.0
            || before.doing == Doing::Pogoing && zombie.doing == Doing::Walking
        {
            events.push(Event::LostArmour(before));
        }
        let half = kind.life * zombie.toughness / 2.0;
        if before.life > half && zombie.life <= half {
            events.push(Event::LostLimb(before));
        }
    }
}
