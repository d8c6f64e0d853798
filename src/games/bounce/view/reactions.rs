//! The sound, the particles and the shake for each event.

use super::caverns::SIGHTS;
use super::{BounceView, pieces};
use crate::engine::colour::Colour;
use crate::engine::effects::{Burst, Effects};
use crate::engine::language::{Phrase, translate};
use crate::engine::sound::Sound;
use crate::engine::{Vec2, art as shell, palette, vec2};
use crate::games::bounce::art::{self, sounds};
use crate::games::bounce::rules::{Bounce, Brick, Deed, Event, Offer, PADDLE_Y, Stat};
use crate::games::bounce::{LEVELS, rules};
use crate::text;

/// With more darts than this in the air, small hits make no debris, which would only hide the ball.
const CROWD: usize = 40;
const FLARE_TICKS: u32 = 16;
/// Captions keep this far from the walls.
const CAPTION_MARGIN: f32 = 80.0;

fn shards(colour: Colour, count: u32) -> Burst {
    Burst { colour, drift: vec2(0.0, -40.0), ..Burst::debris(&art::SHARD, count) }
}

fn shards_of(brick: Brick, count: u32) -> Burst {
    shards(pieces::look_of(brick.kind).map_or(palette::WHITE, |look| look.1), count)
}

fn flare(colour: Colour, size: f32) -> Burst {
    Burst { colour: colour.as_light(), seconds: 0.3, scale: [0.4 * size, size], ..Burst::of(&shell::GLOW) }
}

/// A sound, a burst at a place, and how hard the world shakes.
fn plain_answer(event: Event, bounce: &Bounce) -> Option<(Sound, Vec2, Burst, f32)> {
    let paddle = vec2(bounce.state.paddle, PADDLE_Y);
    let face = bounce.face().map_or(paddle, Vec2::from);
    let few = if bounce.state.darts.len() > CROWD { 0 } else { 3 };
    let nothing = Burst::sparks(palette::WHITE, 0);
    Some(match event {
        Event::Served => (sounds::SERVE, paddle, Burst::ring(palette::LILAC, 1.2), 0.0),
        Event::Swung => (sounds::SWING, paddle, Burst::ring(palette::WHITE.faded(0.4), 1.4), 0.0),
        Event::Paddled(at) => (sounds::PADDLE, at.into(), Burst::sparks(palette::LILAC, 4), 1.0),
        Event::Smashed(at) => (sounds::SMASH, at.into(), Burst::sparks(palette::ORANGE, 12), 4.0),
        Event::Charged(at) => (sounds::SMASH, at.into(), Burst::ring(palette::ORANGE, 1.4), 2.0),
        Event::Walled(at) => (sounds::WALL, at.into(), Burst::ring(palette::LILAC.faded(0.6), 0.55), 0.0),
        Event::Clanged(at) => (sounds::STEEL, at.into(), Burst::sparks(palette::BUTTER, 2), 0.8),
        Event::Cracked(at) => (sounds::CRACK, at.into(), shards(palette::SILVER, few), 0.4 * few as f32),
        Event::Critical(at) => (sounds::THUMP, at.into(), Burst::ring(palette::RED, 1.5), 3.0),
        Event::Grew(at) => (sounds::PAINT, at.into(), Burst::ring(palette::MINT, 0.9), 0.0),
        Event::Unlocked => (sounds::POWER, paddle, nothing, 2.0),
        Event::Exploded(at) => (sounds::BLAST, at.into(), flare(palette::ORANGE, 1.9 * bounce.stats[Stat::Reach]), 3.5),
        Event::Popped(at) => (sounds::THUMP, at.into(), flare(palette::ORANGE, 0.9), 0.0),
        Event::Zapped(_, to) => (sounds::LASER, to.into(), nothing, 0.0),
        Event::Sliced(..) => (sounds::PORTAL, paddle, nothing, 2.5),
        Event::Quaked => (sounds::BLAST, paddle, nothing, 3.9),
        Event::Warped(_, exit) => (sounds::PORTAL, exit.into(), Burst::ring(palette::MINT, 1.3), 0.0),
        Event::Multiplied => (sounds::RAISE, paddle, Burst::sparks(palette::GOLD, 5), 0.0),
        Event::Collected(power) => {
            let sound = if power.row().gives.contains(&Deed::Life) { sounds::LIFE } else { sounds::POWER };
            (sound, paddle, Burst::sparks(palette::GOLD, 10), 0.0)
        }
        Event::Fired => (sounds::LASER, paddle, nothing, 0.0),
        Event::Helped(at) => (sounds::HELP, at.into(), Burst::ring(palette::BUTTER, 1.8), 1.0),
        Event::Spat(at) => (sounds::SPIT, at.into(), Burst::ring(palette::RED, 1.0), 0.0),
        Event::Blocked(at) => (sounds::STEEL, at.into(), Burst::sparks(palette::RED, 6), 1.0),
        Event::Guarded => (sounds::STEEL, paddle, Burst::ring(palette::SKY, 3.0), 3.0),
        Event::LostLife => (sounds::LOST, paddle, Burst::debris(&art::HEART, 3), 7.0),
        Event::BossHit => (sounds::THUMP, face, Burst::sparks(palette::BUTTER, 4), 2.5),
        Event::BossRoared => (sounds::ROAR, face, Burst::ring(palette::RED, 7.0), 8.0),
        Event::BossDazed => (sounds::PORTAL, face, Burst::sparks(palette::GOLD, 12), 0.0),
        Event::BossBeaten(at) => (sounds::ROAR, at.into(), Burst { speed: 320.0, ..shards(palette::GOLD, 60) }, 12.0),
        Event::Overtime => (sounds::ROAR, paddle, nothing, 5.0),
        Event::Finale | Event::Encore => (sounds::HELP, paddle, nothing, 0.0),
        Event::Cleared => {
            (sounds::CLEARED, bounce.state.balls.first()?.at.into(), Burst::ring(palette::GOLD, 8.0), 6.0)
        }
        Event::Chose(Offer::Rest | Offer::Life(_)) | Event::Fused(_) => (sounds::LIFE, paddle, nothing, 0.0),
        Event::Chose(Offer::Perk(..)) => (sounds::POWER, paddle, nothing, 0.0),
        _ => return None,
    })
}

fn caption(words: &str, colour: Colour, bounce: &Bounce, effects: &mut Effects) {
    let x = bounce.state.paddle.clamp(CAPTION_MARGIN, bounce.width - CAPTION_MARGIN);
    effects.world.caption(vec2(x, PADDLE_Y - 24.0), words, colour);
}

impl BounceView {
    pub(super) fn answer(&mut self, event: Event, bounce: &Bounce, effects: &mut Effects) {
        if let Some((sound, position, burst, shake)) = plain_answer(event, bounce) {
            effects.play(sound);
            // Light adds up, so explosions that come thick and fast would white out the wall.
            let is_flare = matches!(event, Event::Exploded(_) | Event::Popped(_));
            let is_crowded = is_flare && bounce.state.ticks.abs_diff(self.flared_at) < FLARE_TICKS;
            if is_flare && !is_crowded {
                self.flared_at = bounce.state.ticks;
            }
            effects.world.burst(position, if is_crowded { Burst::ring(palette::ORANGE, 1.6) } else { burst });
            effects.shake(shake);
        }
        let traces = &mut self.traces;
        match event {
            Event::Paddled(_) => self.player.dip(),
            Event::Smashed(_) => caption(Phrase("Smash!").text(), palette::ORANGE, bounce, effects),
            Event::Collected(power) => caption(translate(&power.row().name), palette::MINT, bounce, effects),
            Event::Cracked(at) | Event::Clanged(at) | Event::Charged(at) => traces.jolt(at.into()),
            Event::Broke { brick, at } => {
                effects.play_rising(sounds::BRICK, bounce.state.combo.saturating_sub(1));
                effects.shake(2.2);
                effects.world.burst(at.into(), shards_of(brick, if bounce.state.darts.len() > CROWD { 3 } else { 7 }));
                let flash = Burst {
                    colour: palette::WHITE.as_light(),
                    seconds: 0.14,
                    scale: [1.0, 1.5],
                    ..Burst::of(&art::GEM[7])
                };
                effects.world.burst(at.into(), flash);
                traces.jolt(at.into());
            }
            Event::Crumbled { brick, at } => effects.world.burst(at.into(), shards_of(brick, 4)),
            Event::Caught(at) => {
                effects.play_rising(sounds::GEM, 8 * bounce.state.streak / bounce.streak_needed());
                let glint =
                    Burst { colour: palette::GOLD, seconds: 0.25, scale: [2.0, 0.5], ..Burst::of(&art::TWINKLE) };
                effects.world.burst(at.into(), glint);
            }
            Event::Multiplied => self.hud.raise(),
            Event::Zapped(from, to) => traces.lightning(from.into(), to.into()),
            Event::Helped(at) => traces.lightning(vec2(at.x, 0.0), at.into()),
            Event::Sliced(from, to) => traces.beam(from.into(), to.into()),
            Event::Acted(power) => traces.light(power),
            Event::Unlocked => traces.announce(text!("{}", Phrase("Unlocked!"))),
            Event::Overtime => traces.announce(text!("{}", Phrase("Rockfall!"))),
            Event::BossDazed => traces.announce(text!("{}", Phrase("Dazed: hit it now!"))),
            Event::BossRoared => traces.announce(match bounce.state.boss.as_ref().map_or(0, |boss| boss.phase) {
                0 => text!("{}", SIGHTS[bounce.cavern()].boss_name),
                _ => text!("{}", Phrase("It grows angry!")),
            }),
            Event::BossBeaten(at) => traces.beaten = Some((at.into(), 0.0)),
            Event::Encore => {
                traces.wall_age = 0.0;
                traces.announce(text!("{}", Phrase("So quick! Encore!")));
            }
            Event::NewBoard => self.greet_board(bounce),
            Event::Cleared => self.offers.wait_for(if traces.beaten.is_some() { super::SEND_OFF_SECONDS } else { 0.8 }),
            Event::Chose(offer) => {
                self.offers.wait_for(0.0);
                match offer {
                    Offer::Rest => traces.announce(text!("{}", Phrase("Rested: one more life"))),
                    Offer::Harder => traces.announce(text!("{}", Phrase("Hard way"))),
                    _ => {}
                }
            }
            Event::Fused(fusion) => self.offers.reveal(fusion),
            _ => {}
        }
    }

    fn greet_board(&mut self, bounce: &Bounce) {
        let Some((route, trip)) = bounce.expedition().filter(|(_, trip)| trip.board > 0) else { return };
        self.traces.wall_age = 0.0;
        self.traces.beaten = None;
        if trip.board.is_multiple_of(route.boards_an_act) {
            let chapter = LEVELS.chapter_of(bounce.cavern() * rules::LEVELS_A_CAVERN + 1);
            self.traces.announce(text!("{}", LEVELS.chapters[chapter].name));
        }
    }
}
