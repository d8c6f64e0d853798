//! The seaside, from morning to night.

use super::art;
use crate::engine::colour::Colour;
use crate::engine::random::Dice;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::{Rect, palette, tween, vec2};

/// The sea's height above the ground line.
const SEA: f32 = 90.0;
/// Morning, sunset and night.
const SKIES: [[Colour; 3]; 3] = [
    [Colour::hex(0x5CB8F2), Colour::hex(0x5A4AA0), palette::MIDNIGHT],
    [Colour::hex(0xA5E0F8), Colour::hex(0xF0809A), palette::INDIGO],
    [palette::CREAM, Colour::hex(0xFFC77A), Colour::hex(0x5548A0)],
];
const STORM_SKY: [Colour; 3] = [Colour::hex(0x2E3058), Colour::hex(0x55608C), Colour::hex(0x8C9AB0)];
const STORM_LIGHT: Colour = Colour::hex(0x8C96BE);
const LIGHTS: [Colour; 3] = [palette::WHITE, Colour::hex(0xFFC2B0), Colour::hex(0x5A62D0)];

pub struct Seaside {
    /// The ground line, and how far the ground has moved.
    pub ground: f32,
    pub scroll: f32,
    /// 0 is morning, 1 sunset and 2 night.
    pub hour: f32,
    pub is_stormy: bool,
}

impl Seaside {
    /// Night falls by 28 points, and a new day has dawned by 56.
    pub fn hour_at(score: u32) -> f32 {
        let points = (score % 56) as f32;
        tween::ramp(points, 5.0, 14.0) + tween::ramp(points, 19.0, 28.0) - 2.0 * tween::ramp(points, 44.0, 55.0)
    }

    /// Nearer things keep more of their own colour.
    pub fn light(&self, nearness: f32) -> Colour {
        if self.is_stormy { STORM_LIGHT } else { Colour::along(&LIGHTS, self.hour) }.mixed(palette::WHITE, nearness)
    }

    fn draw_heavy_seas(&self, stage: &mut Stage) {
        let (view, horizon) = (stage.canvas.visible(), self.ground - SEA);
        let (time, scroll, canvas) = (stage.time * stage.motion(), self.scroll * stage.motion(), &mut stage.canvas);
        canvas.bands(Rect { h: horizon - view.y, ..view }, &STORM_SKY);
        canvas.layer(&art::STORM_CLOUD, view.y, scroll / 6.0 + time * 20.0, palette::WHITE);
        canvas.layer(&art::SEA, self.ground, scroll / 4.0, self.light(0.0));
        canvas.layer(&art::HEADLAND, horizon + 1.0, scroll / 8.0, self.light(0.0));
        for (rise, pace) in [(38.0, 0.35), (-4.0, 0.6)] {
            let swell = 4.0 * tween::sway(time + pace * 3.0, 2.2);
            canvas.layer(&art::SURF, self.ground - rise + swell + 4.0, scroll * pace + time * 30.0, self.light(pace));
        }
        stage.dim_scenery();
    }

    pub fn draw_distance(&self, stage: &mut Stage) {
        if self.is_stormy {
            return self.draw_heavy_seas(stage);
        }
        let (view, horizon, night) = (stage.canvas.visible(), self.ground - SEA, tween::ramp(self.hour, 1.2, 2.0));
        let (time, scroll, canvas) = (stage.time * stage.motion(), self.scroll * stage.motion(), &mut stage.canvas);
        canvas.bands(Rect { h: horizon - view.y, ..view }, &SKIES.map(|sky| Colour::along(&sky, self.hour)));
        canvas.layer(&art::SEA, self.ground, scroll / 4.0, self.light(0.0));
        let dice = Dice::default();
        for _ in 0..if night > 0.0 { 46 } else { 0 } {
            let position = vec2(view.x + dice.unit() * view.w, tween::lerp(view.y, horizon - 50.0, dice.unit()));
            let twinkle = 0.7 + 0.3 * tween::sway(time + dice.unit() * 5.0, 2.5);
            canvas.paint(
                &art::TWINKLE,
                at(position).scaled(dice.between(0.4, 1.1)),
                palette::CREAM.faded(night * twinkle),
            );
        }
        let x = view.center().x + view.w.min(600.0) * 0.27;
        let sinking = tween::lerp(110.0, horizon - 55.0, self.hour.min(1.0));
        canvas.paint(&art::SUN, at(vec2(x, sinking)), self.light(0.3).faded(tween::ramp(self.hour, 1.5, 1.1)));
        canvas.paint(&art::MOON, at(vec2(x, 130.0 - 40.0 * night)), palette::WHITE.faded(night));

        let dice = Dice::new(0, "clouds", 0);
        for index in 0..8 {
            let (depth, span) = (dice.between(0.55, 1.0), view.w.max(1200.0) + 200.0);
            let x =
                view.x - 100.0 + (index as f32 * span / 8.0 - (scroll / 16.0 + time * 3.0) * depth).rem_euclid(span);
            let y = tween::lerp(view.y.max(-120.0) + 40.0, horizon - 110.0, (index * 3 % 8) as f32 / 7.0);
            canvas.paint(
                &art::CLOUD[index % art::CLOUD.len()],
                at(vec2(x, y)).scaled(depth),
                self.light(0.0).faded(depth * 0.9),
            );
        }
        canvas.layer(&art::HEADLAND, horizon + 1.0, scroll / 8.0, self.light(0.0));
        let boat = view.x - 40.0 + (200.0 - scroll / 5.0 + time * 4.0).rem_euclid(view.w.max(640.0) + 80.0);
        canvas.paint(&art::BOAT, at(vec2(boat, horizon + 2.0)).turned(0.06 * tween::sway(time, 3.0)), self.light(0.0));
        canvas.layer(&art::TOWN, self.ground + 1.0, scroll / 2.0, self.light(0.05));
        canvas.layer(
            &art::TOWN_LIGHTS,
            self.ground + 1.0,
            scroll / 2.0,
            palette::WHITE.faded(tween::ramp(self.hour, 0.9, 1.6)),
        );
        stage.dim_scenery();
    }

    /// The boardwalk and the beach, which hide the feet of the pipes, and the bunting that marks the ceiling.
    pub fn draw_foreground(&self, stage: &mut Stage) {
        const PLOT: f32 = 96.0;
        let light = if stage.comfort.high_contrast { palette::SLATE } else { self.light(0.18) };
        let (view, canvas) = (stage.canvas.visible(), &mut stage.canvas);
        let sand = self.ground + art::GROUND.size().y - 1.0;
        canvas.fill(Rect { y: sand, h: view.bottom() - sand, ..view }, palette::SAND.lit(light));
        canvas.layer(&art::GROUND, self.ground, self.scroll, light);
        let first = ((view.x + self.scroll) / PLOT).floor() as i32 - 1;
        for plot in (first..).take((view.w / PLOT).min(60.0) as usize + 3) {
            let dice = Dice::new(0, "beach", plot.rem_euclid(800) as u32);
            let position = vec2(
                (plot as f32 + dice.unit() * 0.7) * PLOT - self.scroll,
                sand + 4.0 + dice.unit() * (view.bottom() - sand).max(60.0),
            );
            canvas.paint(&art::BEACH[dice.below(art::BEACH.len() as u32) as usize], at(position), light);
        }
        canvas.layer(&art::BUNTING, -12.0, self.scroll, light);
    }
}
