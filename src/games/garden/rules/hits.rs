//! What being hit does to a zombie, and to a plant.

use super::{CELLS, Doing, Event, Garden, Source, Zombie, note_hurt, place_of};
use crate::games::garden::lawn::Tier;
use crate::games::garden::units::{Ability, Effect, Path, PlantId, Status};

/// What damage is multiplied by.
const WEAKNESSES: [(Status, f32); 4] =
    [(Status::Lit, 1.25), (Status::Shrunk, 2.5), (Status::Spent, 2.5), (Status::Shielded, 0.0)];
/// A boss that is not spent takes this share.
const GUARDED: f32 = 0.6;
/// Chill on a wet zombie freezes it for this long.
const FLASH_FREEZE_SECONDS: f32 = 2.5;

impl Garden {
    pub fn is_heavy(&self, zombie: &Zombie) -> bool {
        self.zombie_kind(zombie).heavy && !self.has(&zombie.statuses, Status::Shrunk)
    }

    /// The share of any damage that a zombie takes now.
    pub fn softness(&self, zombie: &Zombie) -> f32 {
        let had = WEAKNESSES.iter().filter(|(status, _)| self.has(&zombie.statuses, *status));
        let is_guarded = !self.zombie_kind(zombie).phases.is_empty() && !self.has(&zombie.statuses, Status::Spent);
        had.map(|(_, times)| times).product::<f32>() * if is_guarded { GUARDED } else { 1.0 }
    }

    pub(super) fn inflict(&self, zombie: &mut Zombie, status: Status, seconds: f32) {
        let kind = self.zombie_kind(zombie);
        if kind.immune || kind.boss && status.disables() {
            return;
        }
        match status {
            Status::Chilled if self.has(&zombie.statuses, Status::Soaked) && !kind.boss => {
                zombie.statuses.end(Status::Soaked);
                zombie.statuses.add(Status::Frozen, self.after(FLASH_FREEZE_SECONDS));
            }
            Status::Chilled | Status::Soaked | Status::Frozen => zombie.statuses.end(Status::Burning),
            Status::Burning => {
                [Status::Chilled, Status::Soaked, Status::Frozen]
                    .into_iter()
                    .for_each(|cold| zombie.statuses.end(cold));
            }
            _ => {}
        }
        zombie.statuses.add(status, self.after(seconds));
    }

    /// All that an ability's own bonuses multiply its damage by.
    fn bonus(&self, ability: &Ability, zombie: &Zombie) -> f32 {
        let times = |effect: &Effect| match *effect {
            Effect::Bonus(status, times) if self.has(&zombie.statuses, status) => times,
            _ => 1.0,
        };
        ability.effects.iter().map(times).product()
    }

    /// Lands one attack on a zombie. `from` is the plant's cell, unless a shot came between.
    pub(super) fn strike(
        &mut self,
        index: usize,
        by: Source,
        boost: f32,
        from: Option<usize>,
        events: &mut Vec<Event>,
    ) {
        let before = self.state.zombies[index];
        let (ability, kind) = (self.ability(by), self.zombie_kind(&before));
        let is_parried = kind.racket && ability.shot == Some(Path::Lob);
        let is_lidded = kind.lid && ability.shot == Some(Path::Pip);
        let on_armour = before.armour > 0.0 && (is_parried || is_lidded || !kind.lid && !kind.racket);
        let is_stopped = on_armour && (is_parried || is_lidded);
        let times = boost * self.bonus(ability, &before) * self.softness(&before);
        let mut zombie = before;
        for effect in &ability.effects {
            match *effect {
                _ if is_stopped && is_parried => {}
                Effect::Damage(power) => {
                    let absorbed = if on_armour { zombie.armour.min(power * times) } else { 0.0 };
                    zombie.armour -= absorbed;
                    zombie.life -= power * times - absorbed;
                }
                _ if is_stopped => {}
                Effect::Chill(seconds) => self.inflict(&mut zombie, Status::Chilled, seconds),
                Effect::Inflict(status, seconds) => self.inflict(&mut zombie, status, seconds),
                Effect::Push(cells) if !self.is_heavy(&zombie) => zombie.pushed += cells,
                Effect::Down if zombie.doing == Doing::Flying => zombie.armour = 0.0,
                Effect::Strip if !kind.boss => zombie.armour = 0.0,
                Effect::Trip if matches!(zombie.doing, Doing::Pogoing | Doing::Riding) => zombie.doing = Doing::Walking,
                Effect::Divert if !self.is_heavy(&zombie) => self.cross(self.lane_beside(&zombie), &mut zombie),
                Effect::Lure if !kind.boss => {
                    self.cross(from.map_or(zombie.lane, |cell| place_of(cell).0), &mut zombie)
                }
                _ => {}
            }
        }
        let is_blow = ability.effects.iter().any(|effect| effect.is_blow());
        match zombie.doing {
            Doing::Flying if zombie.armour <= 0.0 => zombie.doing = Doing::Walking,
            Doing::Tunnelling => {
                zombie.doing = Doing::Surfacing;
                zombie.effort = 0.0;
            }
            _ => {}
        }
        if is_blow {
            note_hurt(&mut zombie.hurt_at, self.state.ticks);
            events.push(Event::Struck { zombie, by, on_armour, from });
        }
        self.report_losses(&before, &zombie, events);
        self.is_unsorted |= zombie.lane != before.lane;
        self.state.zombies[index] = zombie;
    }

    pub(super) fn report_losses(&self, before: &Zombie, after: &Zombie, events: &mut Vec<Event>) {
        let has_lost_mount = matches!(before.doing, Doing::Pogoing | Doing::Riding) && after.doing == Doing::Walking;
        if before.armour > 0.0 && after.armour <= 0.0 || has_lost_mount {
            events.push(Event::LostArmour(*before));
        }
        let half = self.zombie_kind(after).life * after.toughness / 2.0;
        if before.life > half && after.life <= half {
            events.push(Event::LostLimb(*before));
        }
        if after.life > 0.0 && self.phase(after) > self.phase(before) {
            events.push(Event::Enraged(*after));
        }
    }

    /// Hurts the plant in a spot, and gives its kind if that was the end of it.
    pub(super) fn harm(&mut self, spot: usize, damage: f32, events: &mut Vec<Event>) -> Option<PlantId> {
        let now = self.state.ticks;
        let plant = self.state.plants[spot].as_mut().filter(|plant| !plant.statuses.has(Status::Shielded, now))?;
        plant.life -= damage;
        note_hurt(&mut plant.hurt_at, now);
        let lost = self.state.plants[spot].take_if(|plant| plant.life <= 0.0)?;
        self.state.lost += 1;
        events.push(Event::Eaten { cell: spot % CELLS });
        Some(lost.kind)
    }

    /// The spot in a cell that anything from outside comes to first.
    pub fn outermost(&self, cell: usize) -> Option<usize> {
        self.occupied(cell, Tier::FROM_OUTSIDE).next().map(|(spot, _)| spot)
    }
}
