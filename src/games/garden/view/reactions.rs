//! The sounds and particles that answer each event.

use super::actors::{Actors, look_of};
use crate::engine::effects::{Burst, Effects};
use crate::engine::language::Phrase;
use crate::engine::rig::Role;
use crate::engine::{Vec2, palette, vec2};
use crate::games::garden::art::{self, sounds};
use crate::games::garden::rules::{Doing, Event, Refusal, Zombie};
use crate::games::garden::units::{Ability, Effect, Path};

pub fn reason(why: Refusal) -> Phrase {
    match why {
        Refusal::NoCard => Phrase("Pick a card first"),
        Refusal::TooDear => Phrase("Not enough sun"),
        Refusal::NotReady => Phrase("Not ready yet"),
        Refusal::Taken => Phrase("Already planted"),
        Refusal::Barren => Phrase("Nothing grows here"),
        Refusal::NothingToDig => Phrase("Nothing to dig up"),
    }
}

const SOIL: Burst = Burst::debris(&art::CLOD, 7);
const LEAVES: Burst = Burst::debris(&art::LEAF_BIT, 3);

fn throw(role: Role, zombie: &Zombie, actors: &Actors, effects: &mut Effects) {
    if let Some((sprite, offset)) = actors.pose_of(zombie).part(role) {
        let scale = actors.layout.figure_scale;
        let piece = Burst {
            speed: 40.0,
            drift: vec2(75.0, -150.0),
            seconds: 0.85,
            scale: [scale; 2],
            spin: 6.0,
            ..Burst::debris(sprite, 1)
        };
        effects.world.burst(actors.foot_of(zombie) + offset * scale, piece);
    }
}

fn act(cell: usize, ability: &Ability, actors: &Actors, effects: &mut Effects) {
    let middle = actors.layout.above(actors.layout.foot_of(cell), 34.0);
    match (ability.shot, look_of(ability)) {
        (Some(Path::Lob), _) => effects.play(sounds::LOB),
        (Some(Path::Puff), _) => effects.play(sounds::PUFF),
        (Some(Path::Pip | Path::Spear), _) => effects.play(sounds::SHOOT),
        (None, _) if ability.has(Effect::Swallow) => effects.play(sounds::GULP),
        (None, Some(cloud)) => {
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
            effects.world.burst(middle, puffs);
        }
        (None, None) if ability.has(Effect::Vanish) && ability.is_attack() => {
            let size = ability.area.reach().clamp(0.6, 2.0);
            effects.play(sounds::BOOM);
            effects.shake(4.0 * size);
            effects.world.burst(
                middle,
                Burst { seconds: 0.5, scale: [0.5, 0.2 + 1.1 * size], spin: 0.6, ..Burst::of(&art::BLAST) },
            );
            effects.world.burst(middle, Burst { count: 14, speed: 260.0, ..SOIL });
        }
        (None, None) => {}
    }
}

pub fn react(event: &Event, actors: &Actors, effects: &mut Effects) {
    let (layout, garden) = (actors.layout, actors.garden);
    let chest =
        |zombie: &Zombie| layout.above(actors.foot_of(zombie), if zombie.doing == Doing::Flying { 80.0 } else { 42.0 });
    let mut sound_and_burst = |sound, position: Vec2, burst| {
        effects.play(sound);
        effects.world.burst(position, burst);
    };
    match *event {
        Event::Planted { cell } => sound_and_burst(sounds::PLANT, layout.foot_of(cell), SOIL),
        Event::Dug { cell } => sound_and_burst(sounds::DIG, layout.foot_of(cell), Burst { count: 12, ..SOIL }),
        Event::Eaten { cell } => {
            sound_and_burst(sounds::GULP, layout.above(layout.foot_of(cell), 25.0), Burst { count: 10, ..LEAVES })
        }
        Event::Bitten { cell, smashed } => {
            sound_and_burst(
                if smashed { sounds::SMASH } else { sounds::BITE },
                layout.above(layout.foot_of(cell), 35.0),
                LEAVES,
            );
            effects.shake(if smashed { 5.0 } else { 0.0 });
        }
        Event::Struck { zombie, by, on_armour } => {
            let ability = garden.ability(by);
            let sound = if on_armour {
                sounds::CLANK
            } else if ability.amount(Effect::Chill) > 0.0 {
                sounds::CHILL
            } else {
                sounds::SPLAT
            };
            let shatters = ability.shot.is_some_and(|path| path != Path::Spear);
            let sprite = look_of(ability).filter(|_| shatters).unwrap_or(&art::LEAF_BIT);
            sound_and_burst(
                sound,
                chest(&zombie) - vec2(14.0, 0.0),
                Burst { seconds: 0.3, scale: [0.55, 0.25], drift: vec2(-30.0, -70.0), ..Burst::debris(sprite, 3) },
            );
        }
        Event::Trick(zombie) if zombie.doing == Doing::Leaping => {
            sound_and_burst(sounds::BOING, actors.foot_of(&zombie), SOIL)
        }
        Event::Trick(zombie) | Event::Appeared(zombie) if zombie.doing == Doing::Surfacing => {
            sound_and_burst(sounds::DIG, actors.foot_of(&zombie), SOIL)
        }
        Event::Trick(zombie) => sound_and_burst(
            if garden.zombie_kind(&zombie).boss { sounds::ROAR } else { sounds::BELL },
            chest(&zombie),
            Burst::ring(palette::LILAC, 4.5),
        ),
        Event::Appeared(zombie) if garden.zombie_kind(&zombie).boss => {
            effects.play(sounds::ROAR);
            effects.shake(7.0);
        }
        Event::Appeared(zombie) if zombie.id % 3 == 0 => effects.play(sounds::GROAN),
        Event::Acted { cell, source } => act(cell, garden.ability(source), actors, effects),
        Event::LostArmour(zombie) => throw(Role::Armour, &zombie, actors, effects),
        Event::LostLimb(zombie) if !garden.zombie_kind(&zombie).heavy => throw(Role::Limb, &zombie, actors, effects),
        Event::Felled { zombie, swallowed: true } => effects.world.burst(chest(&zombie), Burst::puffs(5)),
        Event::Felled { zombie, .. } => {
            sound_and_burst(sounds::FALL, chest(&zombie), Burst { colour: palette::CREAM, ..Burst::puffs(3) });
            throw(Role::Head, &zombie, actors, effects);
        }
        Event::Mowing => {
            effects.play(sounds::MOWER);
            effects.shake(4.0);
        }
        Event::BigWave => effects.play(sounds::WAVE),
        _ => {}
    }
}
