//! Draws plants, zombies, shots, mowers and suns.

use super::layout::{CELL_WIDTH, Layout};
use crate::engine::canvas::Canvas;
use crate::engine::clock::TICK;
use crate::engine::colour::{Colour, Paint};
use crate::engine::rig::{Pose, Rig, Role};
use crate::engine::sprite::{Place, Sprite, at};
use crate::engine::{Vec2, palette, tween, vec2};
use crate::games::garden::art;
use crate::games::garden::rules::{self, COLUMNS, Doing, GATE, Garden, LANES, Plant, Shot, Sun, Zombie};
use crate::games::garden::units::{Ability, Effect, Gait, Path};

const BOOSTED_SCALE: f32 = 1.45;
const FLASH_SECONDS: f32 = 0.12;
const CHILLED: Colour = Colour::hex(0x8CC8FF);
/// A corpse staggers, topples, and fades until this many seconds have passed.
pub const CORPSE_SECONDS: f32 = 2.0;
const STAGGER_SECONDS: f32 = 0.5;

pub fn rig(id: &str) -> &'static Rig {
    art::rigs::ALL.iter().find(|rig| rig.name == id).unwrap_or(&art::rigs::ALL[0])
}

pub fn look_of(ability: &Ability) -> Option<&'static Sprite> {
    art::SPRITES.get(ability.look.as_ref()?)
}

/// The garden at one moment between two ticks.
pub struct Actors<'a> {
    pub garden: &'a Garden,
    pub layout: &'a Layout,
    pub blend: f32,
    /// Seconds since the run ended, while only idle animation goes on.
    pub overtime: f32,
}

impl Actors<'_> {
    fn since(&self, tick: u32) -> f32 {
        (self.garden.state.ticks as f32 - tick as f32 - 1.0 + self.blend).max(0.0) * TICK + self.overtime
    }

    fn paint(&self, hurt_at: Option<u32>, cold_until: u32) -> Paint {
        let tint = if self.garden.state.ticks < cold_until { CHILLED } else { palette::WHITE };
        Paint::from(tint).flashed(hurt_at.map_or(0.0, |tick| 0.6 * tween::ramp(self.since(tick), FLASH_SECONDS, 0.0)))
    }

    pub fn stand(&self, foot: Vec2) -> Place {
        at(foot).scaled(self.layout.figure_scale)
    }

    /// Back to front, so that nearer lanes overlap farther ones.
    pub fn draw(&self, corpses: &[(Zombie, f32)], canvas: &mut Canvas) {
        let state = &self.garden.state;
        for lane in 0..LANES {
            for (cell, plant) in state.plants.iter().enumerate().skip(lane * COLUMNS).take(COLUMNS) {
                plant.inspect(|plant| self.draw_plant(plant, cell, canvas));
            }
            corpses
                .iter()
                .filter(|(zombie, _)| zombie.lane == lane)
                .for_each(|(zombie, age)| self.draw_corpse(zombie, *age, canvas));
            state.zombies[self.garden.zombies_between(lane, f32::MIN, GATE)]
                .iter()
                .rev()
                .for_each(|zombie| self.draw_zombie(zombie, canvas));
            let mower = state.mowers[lane];
            if mower.x < GATE + 1.0 {
                let running = mower.started_at.map_or(0.0, |_| 1.0);
                let foot =
                    self.layout.ground(lane as f32, mower.x - running * (1.0 - self.blend) * rules::MOWER_SPEED * TICK);
                canvas.draw(&art::GROUND_SHADOW, at(foot));
                canvas.paint(
                    &art::MOWER,
                    at(foot).turned(0.07 * running * tween::sway(self.since(0), 0.1)),
                    palette::WHITE.faded(tween::ramp(mower.x, GATE + 1.0, GATE)),
                );
            }
        }
        state.shots.iter().filter(|_| self.overtime == 0.0).for_each(|shot| self.draw_shot(shot, canvas));
    }

    fn draw_plant(&self, plant: &Plant, cell: usize, canvas: &mut Canvas) {
        let (kind, now) = (self.garden.plant_kind(plant.kind), self.garden.state.ticks);
        let (rig, age) = (rig(kind.look()), self.since(plant.planted_at));
        let idle = if now < plant.frozen_until { 0.0 } else { age + cell as f32 * 0.37 };
        let acted = if kind.timed().is_some() { plant.acted_at } else { plant.hurt_at };
        let pose = match acted.map(|tick| self.since(tick)) {
            Some(seconds) if rig.clip("attack").is_some_and(|clip| seconds < clip.seconds) => {
                rig.pose("attack", seconds)
            }
            _ if now < plant.ready_at && rig.clip("rest").is_some() => rig.pose("rest", idle),
            _ => rig.pose("idle", idle).blinking(idle + 1.0),
        };
        let landing = if plant.planted_at == 0 { 1.0 } else { age / 0.3 };
        let place = self
            .stand(self.layout.foot_of(cell))
            .scaled(0.6 + 0.4 * tween::overshoot(landing))
            .squashed(0.18 * tween::pulse(landing));
        if !kind.underfoot {
            canvas.draw(&art::GROUND_SHADOW, place.scaled(0.9));
        }
        pose.worn(Role::Wear, 1.0 - plant.life / kind.life).draw(
            canvas,
            place,
            self.paint(plant.hurt_at, plant.frozen_until),
        );
    }

    /// Zombies stand a little apart across their lane, so that a crowd can be counted.
    pub fn foot_of(&self, zombie: &Zombie) -> Vec2 {
        let offset = (zombie.id % 4) as f32 * 3.5 - 3.0;
        self.layout.ground(zombie.lane as f32, tween::lerp(zombie.was, zombie.x, self.blend)) + vec2(0.0, offset)
    }

    pub fn pose_of(&self, zombie: &Zombie) -> Pose {
        let kind = self.garden.zombie_kind(zombie);
        // Steps follow the distance walked, so feet keep pace with any chill, ice or gust.
        let walked = (GATE - tween::lerp(zombie.was, zombie.x, self.blend)) * kind.pace + zombie.id as f32 * 0.31;
        let (clip, seconds) = match zombie.doing {
            _ if self.overtime > 0.0 && zombie.doing == Doing::Walking => ("idle", self.overtime + walked),
            Doing::Walking | Doing::Tunnelling => ("walk", walked),
            Doing::Biting => ("bite", zombie.effort + self.overtime),
            Doing::Pogoing => ("charge", zombie.effort),
            Doing::Flying => ("charge", walked),
            Doing::Leaping | Doing::Surfacing | Doing::Casting => ("special", zombie.effort),
        };
        let rig = if zombie.doing == Doing::Tunnelling { &art::rigs::MOLEHILL } else { rig(kind.look()) };
        let on_pogo = kind.gait == Gait::Pogo && matches!(zombie.doing, Doing::Pogoing | Doing::Leaping);
        rig.pose(clip, seconds)
            .blinking(self.since(0) + zombie.id as f32)
            .worn(Role::Armour, 1.0 - zombie.armour / (kind.armour * zombie.toughness).max(0.01))
            .without(Role::Armour, zombie.armour <= 0.0 && !on_pogo)
            .without(Role::Limb, zombie.life <= kind.life * zombie.toughness / 2.0 && !kind.heavy)
    }

    fn draw_zombie(&self, zombie: &Zombie, canvas: &mut Canvas) {
        let (foot, progress) = (self.foot_of(zombie), zombie.effort / rules::LEAP_SECONDS);
        let (lift, growth) = match zombie.doing {
            Doing::Flying => (30.0, 1.0),
            Doing::Leaping => (62.0 * tween::pulse(progress), 1.0),
            Doing::Surfacing => (0.0, tween::ease_out(progress * 2.0)),
            _ => (0.0, 1.0),
        };
        let arriving = tween::ramp(zombie.x, GATE, GATE - 0.12);
        let width = if self.garden.zombie_kind(zombie).heavy { 1.7 } else { 0.95 };
        canvas.paint(&art::GROUND_SHADOW, self.stand(foot).scaled(width), palette::WHITE.faded(arriving));
        let place = self.stand(self.layout.above(foot, lift)).stretched(1.0, growth);
        self.pose_of(zombie).draw(canvas, place, self.paint(zombie.hurt_at, zombie.chilled_until).faded(arriving));
    }

    fn draw_corpse(&self, zombie: &Zombie, age: f32, canvas: &mut Canvas) {
        let rig = rig(self.garden.zombie_kind(zombie).look());
        let pose =
            if age < STAGGER_SECONDS { rig.pose("dying", age) } else { rig.pose("death", age - STAGGER_SECONDS) };
        let pose = [Role::Head, Role::Armour, Role::Limb].into_iter().fold(pose, |pose, role| pose.without(role, true));
        pose.draw(
            canvas,
            self.stand(self.foot_of(&Zombie { was: zombie.x, ..*zombie })),
            palette::WHITE.faded(tween::ramp(age, CORPSE_SECONDS, 1.5)).into(),
        );
    }

    fn draw_shot(&self, shot: &Shot, canvas: &mut Canvas) {
        let Some((source, path)) = self.garden.origin(shot) else { return };
        let ability = self.garden.ability(source);
        let x = shot.x - (1.0 - self.blend) * rules::shot_speed(path) * TICK;
        let foot = self
            .layout
            .ground(tween::lerp(shot.from_lane as f32, shot.lane as f32, tween::ease_out(x - shot.from - 0.2)), x);
        let arc = if path == Path::Lob {
            24.0 + 0.22
                * CELL_WIDTH
                * (shot.aim - shot.from)
                * tween::pulse(tween::ramp(x, shot.from, shot.aim.max(shot.from + 0.3)))
        } else {
            0.0
        };
        let spin = if matches!(path, Path::Lob | Path::Puff) { x * 3.0 } else { 0.0 };
        canvas.draw(&art::GROUND_SHADOW, at(foot).scaled(0.3));
        let usual = look_of(ability).unwrap_or(&art::SHOT_PIP);
        let (sprite, scale) = match shot.boost > 1.0 {
            // It still chills, so it grows rather than burns.
            true if ability.amount(Effect::Chill) > 0.0 => (usual, BOOSTED_SCALE),
            true => (&art::SHOT_FIRE, 1.0),
            false => (usual, 1.0),
        };
        canvas.draw(sprite, self.stand(self.layout.above(foot, 39.0 + arc)).turned(spin).scaled(scale));
    }

    pub fn sun_position(&self, sun: &Sun) -> Vec2 {
        let (rest, age) = (self.layout.above(self.layout.foot_of(sun.cell), 26.0), self.since(sun.born_at));
        if sun.from_sky {
            vec2(rest.x + 10.0 * tween::sway(age, 2.5), tween::lerp(-70.0, rest.y, tween::ease_in_out(age / 3.2)))
        } else {
            rest + vec2(24.0 * tween::ease_out(age / 0.6), 10.0 - 52.0 * tween::pulse(age / 0.6))
        }
    }

    pub fn draw_suns(&self, canvas: &mut Canvas) {
        for sun in &self.garden.state.suns {
            let age = self.since(sun.born_at);
            let place = self
                .stand(self.sun_position(sun))
                .scaled(tween::overshoot(age / 0.3) * (1.05 + 0.04 * tween::sway(age, 1.0)));
            canvas.draw(&art::SUN_RAYS, place.turned(age));
            canvas.draw(&art::SUN, place);
        }
    }
}
