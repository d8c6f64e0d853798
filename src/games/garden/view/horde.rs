//! Draws the zombies, what is the matter with them, and what they throw.

use super::actors::Actors;
use crate::engine::canvas::Canvas;
use crate::engine::clock::TICK;
use crate::engine::colour::Paint;
use crate::engine::rig::{Pose, Role};
use crate::engine::sprite::Sprite;
use crate::engine::{Vec2, palette, tween, vec2};
use crate::games::garden::art;
use crate::games::garden::level::Spawner;
use crate::games::garden::portraits::{rig, sprite};
use crate::games::garden::rules::{self, Doing, GATE, LANES, Missile, Zombie};
use crate::games::garden::units::{Gait, Status};

/// A corpse staggers, topples, and fades until this many seconds have passed.
pub const CORPSE_SECONDS: f32 = 2.0;
const STAGGER_SECONDS: f32 = 0.5;
const CROSSING_SECONDS: f32 = 0.4;
const SHRUNK_SCALE: f32 = 0.6;
const UNSEEN_OPACITY: f32 = 0.45;
/// The heights of an ordinary head and of a giant's.
const HEAD: f32 = 104.0;
const GIANT_HEAD: f32 = 150.0;
const THROW_HEIGHT: f32 = 210.0;
const QUEUE_END: f32 = 9.0;
const QUEUE_SPACING: f32 = 0.45;
const QUEUE_SCALE: f32 = 0.8;
const BADGES: [(Status, &Sprite); 8] = [
    (Status::Spent, &art::MARK_STUNNED),
    (Status::Stunned, &art::MARK_STUNNED),
    (Status::Dazed, &art::MARK_DAZED),
    (Status::Soaked, &art::MARK_SOAKED),
    (Status::Burning, &art::MARK_BURNING),
    (Status::Hushed, &art::MARK_HUSHED),
    (Status::Hasty, &art::MARK_HASTY),
    (Status::Lit, &art::MARK_LIT),
];

impl Actors<'_> {
    /// Zombies stand a little apart across their lane, so that a crowd can be counted.
    pub fn foot_of(&self, zombie: &Zombie) -> Vec2 {
        let offset = (zombie.id % 4) as f32 * 3.5 - 3.0;
        let lane = zombie.crossed.map_or(zombie.lane as f32, |(from, tick)| {
            tween::lerp(from as f32, zombie.lane as f32, tween::ease_in_out(self.since(tick) / CROSSING_SECONDS))
        });
        self.layout.ground(lane, self.distance(zombie)) + vec2(0.0, offset)
    }

    fn distance(&self, zombie: &Zombie) -> f32 {
        let x = tween::lerp(zombie.was, zombie.x, self.blend);
        let on_road = tween::ramp(x, rules::LAWN_END, GATE);
        x + self.layout.road * on_road * on_road
    }

    pub fn chest_of(&self, zombie: &Zombie) -> Vec2 {
        self.layout.above(self.foot_of(zombie), if zombie.doing == Doing::Flying { 80.0 } else { 42.0 })
    }

    pub fn pose_of(&self, zombie: &Zombie) -> Pose {
        let (kind, clock) = (self.garden.zombie_kind(zombie), self.since(0));
        // Steps follow the distance walked, so feet keep pace with any chill, ice or gust.
        let walked = (GATE - self.distance(zombie)) * kind.pace + 10.0 + zombie.id as f32 * 0.31;
        let (clip, seconds) = match zombie.doing {
            _ if self.garden.has(&zombie.statuses, Status::Spent) => ("weak", clock),
            Doing::Standing => ("idle", clock),
            Doing::Walking if self.overtime > 0.0 => ("idle", self.overtime + walked),
            Doing::Walking | Doing::Tunnelling => ("walk", walked),
            Doing::Biting => ("bite", zombie.effort + self.overtime),
            Doing::Pogoing | Doing::Riding => ("charge", zombie.effort),
            Doing::Flying | Doing::Swimming => ("charge", walked),
            Doing::Surfacing if kind.gait != Gait::Tunnel => ("idle", 0.0),
            Doing::Leaping | Doing::Surfacing | Doing::Casting => ("special", zombie.effort),
            Doing::Dropping => ("special", zombie.effort - rules::DROP_SECONDS + rules::CAST_SECONDS),
        };
        let rig = if zombie.doing == Doing::Tunnelling { &art::rigs::MOLEHILL } else { rig(kind.look()) };
        let is_mounted = matches!(zombie.doing, Doing::Pogoing | Doing::Leaping | Doing::Riding);
        let armour = zombie.armour / (kind.armour * zombie.toughness).max(0.01);
        let dents = 1.0 - if kind.phases.is_empty() { armour } else { self.garden.health(zombie) };
        rig.pose(if rig.clip(clip).is_some() { clip } else { "idle" }, seconds)
            .blinking(clock + zombie.id as f32)
            .worn(Role::Armour, dents)
            .without(Role::Armour, zombie.armour <= 0.0 && !is_mounted && kind.phases.is_empty())
            .without(Role::Limb, zombie.life <= kind.life * zombie.toughness / 2.0 && !kind.heavy)
    }

    /// From the top lane down, and from the far end in.
    fn in_depth_order(&self) -> impl Iterator<Item = &Zombie> + Clone {
        (0..LANES)
            .flat_map(|lane| self.garden.state.zombies[self.garden.zombies_between(lane, f32::MIN, GATE)].iter().rev())
    }

    fn size_of(&self, zombie: &Zombie) -> f32 {
        if self.garden.has(&zombie.statuses, Status::Shrunk) { SHRUNK_SCALE } else { 1.0 }
    }

    /// What lies on the ground under them.
    pub fn draw_shadows(&self, canvas: &mut Canvas) {
        for zombie in self.in_depth_order().filter(|zombie| zombie.doing != Doing::Swimming) {
            let (foot, width) = (self.foot_of(zombie), if self.garden.is_heavy(zombie) { 1.7 } else { 0.95 });
            canvas.draw(&art::GROUND_SHADOW, self.stand(foot).scaled(width));
            if zombie.doing == Doing::Dropping {
                self.draw_target(foot, canvas);
            }
            if zombie.glows {
                canvas.draw(&art::COMPOST_GLOW, self.stand(self.chest_of(zombie)).scaled(1.4).turned(self.since(0)));
            }
        }
    }

    pub fn draw_target(&self, foot: Vec2, canvas: &mut Canvas) {
        canvas.draw(&art::TARGET, self.stand(foot).scaled(1.0 + 0.08 * tween::sway(self.since(0), 0.5)));
    }

    /// Bosses come last, as they have a page of their own.
    pub fn draw_horde(&self, corpses: &[(Zombie, f32)], canvas: &mut Canvas) {
        for bosses in [false, true] {
            let is_due = |zombie: &Zombie| self.garden.zombie_kind(zombie).boss == bosses;
            corpses
                .iter()
                .filter(|(zombie, _)| is_due(zombie))
                .for_each(|(zombie, age)| self.draw_corpse(zombie, *age, canvas));
            if !bosses {
                self.garden.state.missiles.iter().for_each(|missile| self.draw_missile(missile, canvas));
            }
            self.in_depth_order().filter(|zombie| is_due(zombie)).for_each(|zombie| self.draw_zombie(zombie, canvas));
        }
    }

    /// A puzzle's zombies queue along their lanes until they are called, the first nearest the house.
    pub fn draw_queue(&self, canvas: &mut Canvas) {
        let (plan, Spawner::Script(script)) = (&self.garden.plan, &self.garden.plan.waves.spawner) else { return };
        for (index, entrance) in script.iter().enumerate().filter(|_| self.garden.awaits_call()) {
            let in_lane = script.iter().enumerate().filter(|(_, other)| other.lane == entrance.lane);
            let behind = in_lane.filter(|(place, other)| (other.seconds, *place) > (entrance.seconds, index)).count();
            let foot = self.layout.ground(entrance.lane as f32, QUEUE_END - QUEUE_SPACING * behind as f32);
            let pose = rig(plan.units.zombies[entrance.zombie].look()).pose("idle", self.since(0) + index as f32);
            pose.draw(canvas, self.stand(foot).scaled(QUEUE_SCALE), Paint::PLAIN.faded(0.9));
        }
    }

    fn draw_zombie(&self, zombie: &Zombie, canvas: &mut Canvas) {
        let (garden, progress) = (self.garden, zombie.effort / rules::LEAP_SECONDS);
        let (lift, growth) = match zombie.doing {
            Doing::Flying => (30.0, 1.0),
            Doing::Leaping => (62.0 * tween::pulse(progress), 1.0),
            Doing::Surfacing => (0.0, tween::ease_out(progress * 2.0)),
            _ => (0.0, 1.0),
        };
        let until_landing = if zombie.doing == Doing::Dropping { rules::DROP_SECONDS - zombie.effort } else { 0.0 };
        let arriving = tween::ramp(zombie.x, GATE, GATE - 0.04)
            * tween::ramp(until_landing, rules::CAST_SECONDS + 0.4, rules::CAST_SECONDS);
        let is_unseen = garden.zombie_kind(zombie).gait == Gait::Sneak && !garden.is_seen(zombie);
        let facing = if garden.has(&zombie.statuses, Status::Dazed) { -1.0 } else { 1.0 };
        let place = self
            .stand(self.layout.above(self.foot_of(zombie), lift))
            .scaled(self.size_of(zombie))
            .stretched(facing, growth);
        let paint =
            self.paint(zombie.hurt_at, &zombie.statuses).faded(arriving * if is_unseen { UNSEEN_OPACITY } else { 1.0 });
        self.pose_of(zombie).draw(canvas, place, if zombie.glows { paint.towards(palette::LIME, 0.25) } else { paint });
    }

    fn draw_corpse(&self, zombie: &Zombie, age: f32, canvas: &mut Canvas) {
        let rig = rig(self.garden.zombie_kind(zombie).look());
        let pose =
            if age < STAGGER_SECONDS { rig.pose("dying", age) } else { rig.pose("death", age - STAGGER_SECONDS) };
        let pose = [Role::Head, Role::Armour, Role::Limb].into_iter().fold(pose, |pose, role| pose.without(role, true));
        let place = self.stand(self.foot_of(&Zombie { was: zombie.x, ..*zombie })).scaled(self.size_of(zombie));
        pose.draw(canvas, place, palette::WHITE.faded(tween::ramp(age, CORPSE_SECONDS, 1.5)).into());
    }

    fn draw_missile(&self, missile: &Missile, canvas: &mut Canvas) {
        let Some(thrower) = missile.by.map(|kind| &self.garden.plan.units.zombies[kind.place()]) else { return };
        let seconds_left = (missile.lands_at as f32 - self.garden.state.ticks as f32 + 1.0 - self.blend) * TICK;
        let flown = tween::ramp(seconds_left, rules::FLIGHT_SECONDS, 0.0);
        let foot =
            self.layout.ground(missile.from.0 as f32, missile.from.1).lerp(self.layout.foot_of(missile.cell), flown);
        let position = self.layout.above(foot, 50.0) - vec2(0.0, THROW_HEIGHT * tween::pulse(flown));
        canvas.draw(
            thrower.missile.as_deref().map_or(&art::THROWN_MUD, sprite),
            self.stand(position).scaled(1.2).turned(-9.0 * flown),
        );
    }

    /// Colour is never the only sign of a status.
    pub fn draw_zombie_marks(&self, canvas: &mut Canvas) {
        for zombie in self.in_depth_order() {
            let has = |status| self.garden.has(&zombie.statuses, status);
            let (foot, size) = (self.foot_of(zombie), self.size_of(zombie));
            let head = if self.garden.zombie_kind(zombie).heavy { GIANT_HEAD } else { HEAD } * size;
            if has(Status::Frozen) {
                canvas.draw(&art::ICE_BLOCK, self.stand(foot).stretched(1.0, head / 80.0));
            }
            if has(Status::Shielded) {
                canvas.draw(&art::BUBBLE, self.stand(self.layout.above(foot, head / 2.0)).scaled(head / 75.0));
            }
            for (index, (_, badge)) in BADGES.into_iter().filter(|(status, _)| has(*status)).enumerate() {
                canvas.draw(
                    badge,
                    self.stand(self.layout.above(foot + vec2(22.0, 0.0), head - 12.0 - 18.0 * index as f32)),
                );
            }
        }
    }
}
