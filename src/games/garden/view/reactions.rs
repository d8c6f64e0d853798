//! The sounds and particles that answer each event.

use super::actors::{Actors, look_of};
use super::layout::CELL_WIDTH;
use crate::engine::effects::{Burst, Effects};
use crate::engine::rig::Role;
use crate::engine::sound::Sound;
use crate::engine::sprite::Sprite;
use crate::engine::{Vec2, palette, vec2};
use crate::games::garden::art::{self, sounds};
use crate::games::garden::rules::{Doing, Event, Garden, Missile, Source, Zombie};
use crate::games::garden::units::{Ability, Area, Blow, Effect, Job, Path, Status};
use crate::text;

const SOIL: Burst = Burst::debris(&art::CLOD, 7);
const LEAVES: Burst = Burst::debris(&art::LEAF_BIT, 3);
const HEART: Burst = Burst { drift: vec2(0.0, -60.0), seconds: 0.8, scale: [1.2, 0.9], ..Burst::of(&art::MARK_HEALED) };
/// The heights of a plant's middle, and of where it is bitten.
const MIDDLE: f32 = 34.0;
const BIG_SHAKE: f32 = 7.0;

pub struct Reactions<'a> {
    pub actors: &'a Actors<'a>,
    pub effects: &'a mut Effects,
}

fn sound_of(ability: &Ability) -> Option<Sound> {
    let brings = |status| ability.seconds_of(status) > 0.0;
    Some(match ability.shot {
        Some(Path::Lob | Path::Seek) => sounds::LOB,
        Some(Path::Puff) => sounds::PUFF,
        Some(Path::Roll) => sounds::ROLL,
        Some(Path::Spear) if ability.amount(Effect::Damage) > 5.0 => sounds::CORK,
        Some(Path::Pip | Path::Spear) => sounds::SHOOT,
        None if ability.has(Effect::Swallow) => sounds::GULP,
        None if brings(Status::Burning) => sounds::FIRE,
        None if brings(Status::Frozen) => sounds::CHILL,
        None if brings(Status::Soaked) => sounds::SPLASH,
        None if brings(Status::Shrunk) => sounds::SHRINK,
        None if brings(Status::Dazed) || ability.amount(Effect::Push) > 0.0 => sounds::BOING,
        None if ability.most.is_some() => sounds::ZAP,
        None => return None,
    })
}

impl Reactions<'_> {
    fn middle_of(&self, cell: usize) -> Vec2 {
        self.actors.layout.above(self.actors.layout.foot_of(cell), MIDDLE)
    }

    fn at(&mut self, position: Vec2, sound: Sound, burst: Burst) {
        self.effects.play(sound);
        self.effects.world.burst(position, burst);
    }

    fn jolt(&mut self, sound: Sound, shake: f32) {
        self.effects.play(sound);
        self.effects.shake(shake);
    }

    fn throw_off(&mut self, role: Role, zombie: &Zombie) {
        if let Some((sprite, offset)) = self.actors.pose_of(zombie).part(role) {
            let scale = self.actors.layout.figure_scale;
            let piece = Burst {
                speed: 40.0,
                drift: vec2(75.0, -150.0),
                seconds: 0.85,
                scale: [scale; 2],
                spin: 6.0,
                ..Burst::debris(sprite, 1)
            };
            self.effects.world.burst(self.actors.foot_of(zombie) + offset * scale, piece);
        }
    }

    fn blast(&mut self, position: Vec2, size: f32) {
        self.jolt(sounds::BOOM, 4.0 * size);
        self.effects.world.burst(
            position,
            Burst { seconds: 0.5, scale: [0.5, 0.2 + 1.1 * size], spin: 0.6, ..Burst::of(&art::BLAST) },
        );
        self.effects.world.burst(position, Burst { count: 14, speed: 260.0, ..SOIL });
    }

    /// Strews a sprite over every cell of an ability's area.
    fn strew(&mut self, sprite: &'static Sprite, ability: &Ability, cell: usize) {
        let is_fire = ability.seconds_of(Status::Burning) > 0.0;
        let flames = Burst { count: 2, speed: 40.0, seconds: 0.9, scale: [1.7, 0.6], ..Burst::of(sprite) };
        let shower = Burst {
            count: 3,
            speed: 90.0,
            drift: vec2(0.0, 130.0),
            seconds: 0.8,
            scale: [2.0, 1.4],
            ..Burst::of(sprite)
        };
        for under in Garden::cells_under(ability, cell) {
            let foot = self.actors.layout.foot_of(under);
            self.effects
                .world
                .burst(if is_fire { foot } else { foot - vec2(0.0, 90.0) }, if is_fire { flames } else { shower });
        }
        self.effects.shake(if ability.area == Area::Row { BIG_SHAKE } else { 2.0 });
    }

    fn act(&mut self, cell: usize, source: Source) {
        let (garden, middle) = (self.actors.garden, self.middle_of(cell));
        let ability = garden.ability(source);
        sound_of(ability).inspect(|sound| self.effects.play(*sound));
        match look_of(ability) {
            _ if ability.shot.is_some() || ability.most.is_some() => {}
            Some(sprite) if ability.has(Effect::Vanish) => self.strew(sprite, ability, cell),
            Some(cloud) => {
                let colour = palette::WHITE.faded(0.6);
                let puffs = Burst {
                    colour,
                    count: 6,
                    speed: 170.0,
                    seconds: 0.6,
                    scale: [0.4, 1.1],
                    spin: 1.0,
                    ..Burst::of(cloud)
                };
                self.effects.world.burst(middle, puffs);
            }
            None if ability.has(Effect::Vanish) && sound_of(ability).is_none() => {
                self.blast(middle, ability.area.reach().clamp(0.6, 2.0))
            }
            None if ability.has(Effect::Vanish) => self.effects.world.burst(middle, Burst::puffs(5)),
            None => {}
        }
    }

    fn strike(&mut self, zombie: &Zombie, by: Source, on_armour: bool, from: Option<usize>) {
        let (garden, chest) = (self.actors.garden, self.actors.chest_of(zombie));
        let ability = garden.ability(by);
        let is_heavy_blow = ability.shot == Some(Path::Roll)
            || garden.plant_kind(by.plant).job() == Job::Aura
                && ability.area.reach() < 1.4
                && ability.amount(Effect::Damage) > 2.0;
        let sound = match on_armour {
            _ if is_heavy_blow => sounds::BONK,
            true => sounds::CLANK,
            false if ability.amount(Effect::Chill) > 0.0 => sounds::CHILL,
            false => sounds::SPLAT,
        };
        let shatters = ability.shot.is_some_and(|path| !matches!(path, Path::Spear | Path::Roll));
        let sprite = look_of(ability).filter(|_| shatters).unwrap_or(&art::LEAF_BIT);
        let crumbs = Burst { seconds: 0.3, scale: [0.55, 0.25], drift: vec2(-30.0, -70.0), ..Burst::debris(sprite, 3) };
        self.at(chest - vec2(14.0, 0.0), sound, crumbs);
        if let (Some(cell), Some(_), Some(sprite)) = (from, ability.most, look_of(ability)) {
            self.draw_reach(sprite, self.middle_of(cell), chest);
        }
    }

    /// A trail from a plant to the zombie that it has picked out.
    fn draw_reach(&mut self, sprite: &'static Sprite, from: Vec2, to: Vec2) {
        let steps = (from.distance(to) / (0.35 * CELL_WIDTH)) as usize;
        let link = Burst { seconds: 0.25, scale: [0.55, 0.4], spin: 9.0, ..Burst::of(sprite) };
        (0..steps).for_each(|step| self.effects.world.burst(from.lerp(to, (step as f32 + 0.5) / steps as f32), link));
    }

    fn land(&mut self, missile: &Missile, is_warded: bool) {
        let middle = self.middle_of(missile.cell);
        match missile.blow {
            _ if is_warded => self.at(middle, sounds::BOING, Burst::ring(palette::LIME, 2.0)),
            Blow::Ice(_) => {
                self.at(middle, sounds::CHILL, Burst { scale: [2.0, 1.0], ..Burst::debris(&art::SNOWFLAKE, 5) })
            }
            Blow::Hit(_) => self.at(middle, sounds::SMASH, SOIL),
            Blow::Snatch => self.at(middle, sounds::STEAL, Burst { drift: vec2(120.0, -380.0), count: 8, ..LEAVES }),
        }
    }

    fn fell(&mut self, zombie: &Zombie) {
        let chest = self.actors.chest_of(zombie);
        self.at(chest, sounds::FALL, Burst { colour: palette::CREAM, ..Burst::puffs(3) });
        self.throw_off(Role::Head, zombie);
        if self.actors.garden.zombie_kind(zombie).boss {
            self.blast(chest, 2.0);
            for colour in [palette::GOLD, palette::PINK, palette::SKY] {
                self.effects
                    .world
                    .burst(chest, Burst { speed: 420.0, seconds: 1.4, scale: [2.0, 0.6], ..Burst::sparks(colour, 22) });
            }
        }
    }

    pub fn react(&mut self, event: &Event) {
        let (actors, layout, garden) = (self.actors, self.actors.layout, self.actors.garden);
        match *event {
            Event::Planted { cell } => self.at(layout.foot_of(cell), sounds::PLANT, SOIL),
            Event::Dug { cell } => self.at(layout.foot_of(cell), sounds::DIG, Burst { count: 12, ..SOIL }),
            Event::Fed { cell } => self.at(self.middle_of(cell), sounds::FEED, Burst::sparks(palette::LIME, 16)),
            Event::Grew { cell } => self.at(self.middle_of(cell), sounds::FEED, Burst { count: 12, ..LEAVES }),
            Event::Rolled { cell } => self.at(layout.foot_of(cell), sounds::ROLL, Burst::puffs(3)),
            Event::Shattered { cell } => {
                self.at(self.middle_of(cell), sounds::SHATTER, Burst::debris(&art::POT_SHARD, 12))
            }
            Event::Wilted { cell } => self.at(layout.foot_of(cell), sounds::PUFF, Burst::puffs(4)),
            Event::Healed { cell } => self.at(self.middle_of(cell), sounds::HEAL, HEART),
            Event::Mended(zombie) => self.at(actors.chest_of(&zombie), sounds::HEAL, HEART),
            Event::Eaten { cell } => self.at(self.middle_of(cell), sounds::GULP, Burst { count: 10, ..LEAVES }),
            Event::Bitten { cell, smashed } => {
                self.at(self.middle_of(cell), if smashed { sounds::SMASH } else { sounds::BITE }, LEAVES);
                self.effects.shake(if smashed { 5.0 } else { 0.0 });
            }
            Event::Acted { cell, source } => self.act(cell, source),
            Event::Struck { zombie, by, on_armour, from } => self.strike(&zombie, by, on_armour, from),
            Event::Splashed { lane, x } => {
                let splat = Burst { seconds: 0.4, scale: [0.8, 2.2], ..Burst::of(&art::SPLAT) };
                self.at(layout.above(layout.ground(lane as f32, x), MIDDLE), sounds::SPLASH, splat);
            }
            Event::Landed { missile, is_warded } => self.land(&missile, is_warded),
            Event::Trick(zombie) if zombie.doing == Doing::Leaping => {
                self.at(actors.foot_of(&zombie), sounds::BOING, SOIL)
            }
            Event::Trick(zombie) | Event::Appeared(zombie) if zombie.doing == Doing::Surfacing => {
                self.at(actors.foot_of(&zombie), sounds::DIG, SOIL)
            }
            Event::Trick(zombie) => {
                let sound = if garden.zombie_kind(&zombie).boss { sounds::ROAR } else { sounds::BELL };
                self.at(actors.chest_of(&zombie), sound, Burst::ring(palette::LILAC, 4.5));
            }
            Event::Appeared(zombie) | Event::Enraged(zombie) if garden.zombie_kind(&zombie).boss => {
                self.jolt(sounds::ROAR, BIG_SHAKE)
            }
            Event::Appeared(zombie) if zombie.doing == Doing::Dropping => self.effects.play(sounds::WARN),
            Event::Appeared(zombie) if zombie.id % 3 == 0 => self.effects.play(sounds::GROAN),
            Event::Stole { thief, sun } => {
                self.at(
                    actors.chest_of(&thief),
                    sounds::STEAL,
                    Burst { scale: [0.5, 0.3], ..Burst::debris(&art::SUN, 4) },
                );
                self.effects.world.caption(layout.above(actors.foot_of(&thief), 110.0), &text!("-{sun}"), palette::RED);
            }
            Event::Burst(zombie) => self.blast(actors.chest_of(&zombie), 1.5),
            Event::LostArmour(zombie) if garden.zombie_kind(&zombie).phases.is_empty() => {
                self.throw_off(Role::Armour, &zombie)
            }
            Event::LostLimb(zombie) if !garden.zombie_kind(&zombie).heavy => self.throw_off(Role::Limb, &zombie),
            Event::Felled { zombie, swallowed: true } => {
                self.effects.world.burst(actors.chest_of(&zombie), Burst::puffs(5))
            }
            Event::Felled { zombie, .. } => self.fell(&zombie),
            Event::Breached { lane } => {
                self.at(layout.ground(lane as f32, -0.4), sounds::FANFARE, Burst::sparks(palette::LILAC, 18))
            }
            Event::Mowing => self.jolt(sounds::MOWER, 4.0),
            Event::Composted { .. } => self.effects.play(sounds::COMPOST),
            Event::Called { .. } => self.effects.play(sounds::BELL),
            Event::Thrown => self.effects.play(sounds::WHOOSH),
            Event::Jammed { .. } => self.effects.play(sounds::STEAL),
            Event::BigWave => self.effects.play(sounds::WAVE),
            Event::MassedWave => self.effects.play(sounds::WARN),
            Event::Blizzard | Event::WindTurning => self.effects.play(sounds::WIND),
            Event::TideRising => self.effects.play(sounds::TIDE),
            Event::Chosen => self.effects.play(sounds::FANFARE),
            _ => {}
        }
    }
}
