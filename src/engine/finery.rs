//! What the fair has given the player to show off. It is for the eye alone.

use super::colour::Colour;
use super::effects::Burst;
use super::random::Dice;
use super::stage::Stage;
use super::{Vec2, palette, vec2};

const TRAIL_SECONDS: f32 = 1.0 / 40.0;
const FIREWORK_SECONDS: f32 = 0.4;
const RAINBOW: [Colour; 6] =
    [palette::RED, palette::ORANGE, palette::GOLD, palette::LIME, palette::SKY, palette::LILAC];

/// One thing of each kind is worn at a time.
#[derive(Clone, Copy, PartialEq)]
pub enum Wear {
    Trail,
    Hat,
    Paddle,
    Ornament,
}

#[derive(Clone, Copy, Default)]
pub struct Finery {
    pub stalls_open: usize,
    /// By `Wear`: the name of a sprite, or of a trail.
    pub worn: [Option<&'static str>; 4],
}

impl Stage {
    pub fn worn(&self, kind: Wear) -> Option<&'static str> {
        self.finery.worn[kind as usize]
    }

    /// The number of the beat that has begun in this frame, if one has.
    fn new_beat(&self, seconds: f32) -> Option<u32> {
        let beat = |time: f32| (time / seconds) as u32;
        Some(beat(self.time)).filter(|now| *now != beat(self.time - self.elapsed) && !self.comfort.reduced_motion)
    }

    /// Lets the trail that is worn drift away from a place in the world.
    pub fn leave_trail(&mut self, position: Vec2, drift: Vec2) {
        let (Some(trail), Some(beat)) = (self.worn(Wear::Trail), self.new_beat(TRAIL_SECONDS)) else { return };
        let puff = Burst { drift, speed: 8.0, seconds: 0.45, scale: [0.5, 0.15], ..Burst::puffs(1) };
        let burst = match trail {
            "rainbow" => Burst { colour: RAINBOW[beat as usize / 2 % RAINBOW.len()], ..puff },
            _ => Burst { colour: palette::PINK, speed: 30.0, ..puff },
        };
        self.effects.world.burst(position, burst);
    }

    /// Sets off a firework over the menus now and then, for as long as it is called.
    pub fn fireworks(&mut self) {
        let Some(volley) = self.new_beat(FIREWORK_SECONDS) else { return };
        let (dice, colour) = (Dice::new(0, "fireworks", volley), RAINBOW[volley as usize % RAINBOW.len()]);
        let position = self.safe.point() + self.safe.size() * vec2(dice.between(0.1, 0.9), dice.between(0.05, 0.3));
        self.effects.overlay.burst(position, Burst { gravity: 90.0, seconds: 1.1, ..Burst::sparks(colour, 26) });
    }
}
