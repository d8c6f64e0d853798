//! What events leave on show for a moment: jolts in the wall, streaks of light, a banner and lit perks.

use crate::engine::colour::Colour;
use crate::engine::language::Line;
use crate::engine::layout::centred;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::bounce::rules::PowerId;
use arrayvec::ArrayVec;

const JOLT_SECONDS: f32 = 0.2;
/// A jolt pushes the bricks within this reach by up to this much, and lights those that it touches.
const JOLT_REACH: f32 = 70.0;
const JOLT_PUSH: f32 = 3.5;
const FLASH_REACH: f32 = 20.0;
const STREAK_SECONDS: f32 = 0.28;
const BANNER_SECONDS: f32 = 1.9;
const GLOW_SECONDS: f32 = 0.35;

struct Streak {
    ends: [Vec2; 2],
    colour: Colour,
    is_jagged: bool,
    age: f32,
}

pub struct Traces {
    jolts: ArrayVec<(Vec2, f32), 8>,
    streaks: ArrayVec<Streak, 24>,
    lit: ArrayVec<(PowerId, f32), 24>,
    banner: (Line, f32),
    /// Seconds since the wall came.
    pub wall_age: f32,
    /// Where a boss was beaten, and how long ago.
    pub beaten: Option<(Vec2, f32)>,
}

impl Default for Traces {
    fn default() -> Self {
        Self {
            jolts: ArrayVec::new(),
            streaks: ArrayVec::new(),
            lit: ArrayVec::new(),
            banner: (Line::new(), BANNER_SECONDS),
            wall_age: f32::MAX,
            beaten: None,
        }
    }
}

impl Traces {
    pub fn jolt(&mut self, at: Vec2) {
        let _ = self.jolts.try_push((at, 0.0));
    }

    pub fn lightning(&mut self, from: Vec2, to: Vec2) {
        let _ = self.streaks.try_push(Streak { ends: [from, to], colour: palette::BUTTER, is_jagged: true, age: 0.0 });
    }

    pub fn beam(&mut self, from: Vec2, to: Vec2) {
        let _ = self.streaks.try_push(Streak { ends: [from, to], colour: palette::SKY, is_jagged: false, age: 0.0 });
    }

    /// A perk that acts all the time glows steadily, and does not flicker.
    pub fn light(&mut self, power: PowerId) {
        self.lit.retain(|(other, _)| *other != power);
        let _ = self.lit.try_push((power, 0.0));
    }

    pub fn announce(&mut self, words: Line) {
        self.banner = (words, 0.0);
    }

    /// How far a brick here is pushed, and how brightly it flashes.
    pub fn jolt_at(&self, centre: Vec2) -> (Vec2, f32) {
        let near = self.jolts.iter().filter(|(at, _)| at.distance_squared(centre) < JOLT_REACH * JOLT_REACH);
        near.fold((Vec2::ZERO, 0.0), |(push, flash), &(at, age)| {
            let (away, life) = (centre - at, age / JOLT_SECONDS);
            let strength = JOLT_PUSH * tween::pulse(life) * (1.0 - away.length() / JOLT_REACH);
            let own_flash = if away.length() < FLASH_REACH { 1.0 - life } else { 0.0 };
            (push + away.try_normalize().unwrap_or(Vec2::NEG_Y) * strength, own_flash.max(flash))
        })
    }

    pub fn glow_of(&self, power: PowerId) -> f32 {
        self.lit.iter().find(|(other, _)| *other == power).map_or(0.0, |(_, age)| 1.0 - age / GLOW_SECONDS)
    }

    pub fn advance(&mut self, elapsed: f32) {
        let outlives = |age: &mut f32, seconds: f32| {
            *age += elapsed;
            *age < seconds
        };
        self.jolts.retain(|(_, age)| outlives(age, JOLT_SECONDS));
        self.streaks.retain(|streak| outlives(&mut streak.age, STREAK_SECONDS));
        self.lit.retain(|(_, age)| outlives(age, GLOW_SECONDS));
        self.banner.1 += elapsed;
        self.wall_age += elapsed;
        self.beaten.iter_mut().for_each(|(_, age)| *age += elapsed);
    }

    pub fn draw_streaks(&self, stage: &mut Stage) {
        for &Streak { ends: [from, to], colour, is_jagged, age } in &self.streaks {
            let (across, left) = ((to - from).perp().normalize_or_zero(), 1.0 - age / STREAK_SECONDS);
            let joints = if is_jagged { 2 + (from.distance(to) / 22.0).min(8.0) as usize } else { 1 };
            let joint = |index: usize| {
                let kink = if index == 0 || index == joints { 0.0 } else { [6.0, -6.0][index % 2] };
                from.lerp(to, index as f32 / joints as f32) + across * kink
            };
            let half = across * left * if is_jagged { 2.5 } else { 8.0 };
            for (near, far) in (0..joints).map(|index| (joint(index), joint(index + 1))) {
                stage
                    .canvas
                    .shape([near - half, near + half, far + half, far - half], [colour.faded(0.4 + 0.5 * left); 4]);
            }
        }
    }

    pub fn draw_banner(&self, field: Rect, stage: &mut Stage) {
        let (words, age) = &self.banner;
        if *age < BANNER_SECONDS {
            let style = outlined(30.0 * tween::overshoot(age * 5.0).max(0.5)).coloured(palette::GOLD);
            let area = centred(vec2(field.center().x, 370.0), field.w - 24.0, 72.0);
            stage.canvas.text_in(words, area, style.faded(tween::ramp(*age, BANNER_SECONDS, BANNER_SECONDS - 0.4)));
        }
    }
}
