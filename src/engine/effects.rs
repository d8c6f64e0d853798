//! Particles, rising captions, shake and sound cues: everything that answers an event and changes no rule.

use super::canvas::Canvas;
use super::colour::Colour;
use super::random::Dice;
use super::sound::{Cue, Music, Sound};
use super::sprite::{MOST_PAGES, Page, Sprite, at};
use super::{Vec2, palette, text, tween, vec2};
use arrayvec::{ArrayString, ArrayVec};
use std::f32::consts::TAU;

const MOST_PARTICLES: usize = 500;
const CAPTION_SECONDS: f32 = 0.9;
const CAPTION_SIZE: f32 = 17.0;
const CAPTION_RISE: f32 = 28.0;

/// How a handful of particles behaves.
#[derive(Clone, Copy)]
pub struct Burst {
    pub sprite: &'static Sprite,
    pub colour: Colour,
    pub count: u32,
    /// Each flies off in a random direction at up to this speed, on top of `drift`.
    pub speed: f32,
    pub drift: Vec2,
    pub gravity: f32,
    pub seconds: f32,
    /// At birth and at the end.
    pub scale: [f32; 2],
    /// The fastest spin, in radians a second.
    pub spin: f32,
}

impl Burst {
    pub const fn of(sprite: &'static Sprite) -> Self {
        Self {
            sprite,
            colour: palette::WHITE,
            count: 1,
            speed: 0.0,
            drift: Vec2::ZERO,
            gravity: 0.0,
            seconds: 0.45,
            scale: [1.0, 0.3],
            spin: 0.0,
        }
    }

    pub const fn sparks(colour: Colour, count: u32) -> Self {
        Self { colour, count, speed: 150.0, spin: 5.0, ..Self::of(&super::art::SPARK) }
    }

    pub const fn puffs(count: u32) -> Self {
        Self { count, speed: 60.0, scale: [0.45, 0.95], spin: 1.5, ..Self::of(&super::art::PUFF) }
    }

    pub const fn ring(colour: Colour, scale: f32) -> Self {
        Self { colour, seconds: 0.3, scale: [0.2 * scale, scale], ..Self::of(&super::art::RING) }
    }

    /// Pieces that are thrown up and tumble down.
    pub const fn debris(sprite: &'static Sprite, count: u32) -> Self {
        Self {
            count,
            speed: 130.0,
            drift: vec2(0.0, -110.0),
            gravity: 620.0,
            seconds: 0.7,
            scale: [1.0, 0.9],
            spin: 8.0,
            ..Self::of(sprite)
        }
    }
}

struct Particle {
    burst: Burst,
    position: Vec2,
    velocity: Vec2,
    spin: f32,
    age: f32,
}

struct Caption {
    text: ArrayString<48>,
    colour: Colour,
    position: Vec2,
    age: f32,
}

/// A pool of particles and captions in one camera's units. It never grows: when full, it takes no more.
pub struct Particles {
    particles: Vec<Particle>,
    captions: ArrayVec<Caption, 12>,
    dice: Dice,
}

impl Default for Particles {
    fn default() -> Self {
        Self { particles: Vec::with_capacity(MOST_PARTICLES), captions: ArrayVec::new(), dice: Dice::default() }
    }
}

impl Particles {
    pub fn burst(&mut self, position: Vec2, burst: Burst) {
        for _ in 0..(burst.count as usize).min(MOST_PARTICLES - self.particles.len()) {
            let velocity =
                Vec2::from_angle(self.dice.unit() * TAU) * burst.speed * self.dice.between(0.35, 1.0) + burst.drift;
            let seconds = burst.seconds * self.dice.between(0.8, 1.1);
            let spin = burst.spin * self.dice.between(-1.0, 1.0);
            self.particles.push(Particle { burst: Burst { seconds, ..burst }, position, velocity, spin, age: 0.0 });
        }
    }

    /// It takes the place of any that it could print over.
    pub fn caption(&mut self, position: Vec2, text: &str, colour: Colour) {
        self.captions.retain(|other| {
            let reach =
                vec2((text::width(text) + text::width(&other.text)) / 2.0 * CAPTION_SIZE, CAPTION_SIZE + CAPTION_RISE);
            (other.position - position).abs().cmpge(reach).any()
        });
        let _ = self.captions.try_push(Caption {
            text: ArrayString::from(text).unwrap_or_default(),
            colour,
            position,
            age: 0.0,
        });
    }

    pub fn clear_captions(&mut self) {
        self.captions.clear();
    }

    pub fn clear(&mut self) {
        self.particles.clear();
        self.captions.clear();
    }

    pub fn advance(&mut self, elapsed: f32) {
        self.particles.retain_mut(|particle| {
            particle.velocity.y += particle.burst.gravity * elapsed;
            particle.position += particle.velocity * elapsed;
            particle.age += elapsed;
            particle.age < particle.burst.seconds
        });
        self.captions.retain(|caption| {
            caption.age += elapsed;
            caption.age < CAPTION_SECONDS
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // One page after the other keeps it to a draw call for each. The shell's is last, for the captions.
        let pages = self.particles.iter().fold(0, |pages, particle| pages | particle.burst.sprite.page.bit());
        for page in (1..MOST_PAGES as u8).chain([0]).map(Page).filter(|page| pages & page.bit() != 0) {
            for particle in self.particles.iter().filter(|particle| particle.burst.sprite.page == page) {
                let Burst { sprite, colour, seconds, scale, .. } = particle.burst;
                let life = particle.age / seconds;
                let place = at(particle.position).turned(particle.spin * particle.age).scaled(tween::lerp(
                    scale[0],
                    scale[1],
                    tween::ease_out(life),
                ));
                canvas.paint(sprite, place, colour.faded(tween::ramp(life, 1.0, 0.55)));
            }
        }
        for caption in &self.captions {
            let life = caption.age / CAPTION_SECONDS;
            let style = text::outlined(CAPTION_SIZE * tween::overshoot(life * 5.0))
                .coloured(caption.colour)
                .faded(tween::ramp(life, 1.0, 0.75));
            canvas.text(&caption.text, caption.position - vec2(0.0, CAPTION_RISE * tween::ease_out(life)), style);
        }
    }
}

#[derive(Default)]
pub struct Effects {
    /// In the game's world.
    pub world: Particles,
    /// Over the menus.
    pub overlay: Particles,
    pub cues: ArrayVec<Cue, 8>,
    /// It stays until a game asks for other music.
    pub music: Option<Music>,
    pub wants_buzz: bool,
    shake: f32,
    pub dice: Dice,
}

impl Effects {
    pub fn play(&mut self, sound: Sound) {
        let detune = self.dice.between(-0.4, 0.4);
        self.cue(sound, detune);
    }

    /// Plays a sound one step further up a major scale for each of `streak`.
    pub fn play_rising(&mut self, sound: Sound, streak: u32) {
        const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
        self.cue(sound, SCALE[streak.min(7) as usize]);
    }

    fn cue(&mut self, sound: Sound, semitones: f32) {
        // The same sound twice in a frame would only be louder.
        if self.cues.iter().all(|cue| cue.sound != sound) {
            let _ = self.cues.try_push(Cue { sound, speed: libm::exp2f(semitones / 12.0) });
        }
    }

    /// Shakes the world by `units`, and the phone too for a big hit.
    pub fn shake(&mut self, units: f32) {
        self.shake = self.shake.max(units);
        self.wants_buzz |= units >= 4.0;
    }

    pub fn shake_offset(&self, time: f32) -> Vec2 {
        vec2(tween::sway(time, 0.071), tween::sway(time, 0.093)) * self.shake
    }

    pub fn settle(&mut self, elapsed: f32) {
        self.shake = (self.shake - elapsed * 22.0).max(0.0);
        self.overlay.advance(elapsed);
    }
}
