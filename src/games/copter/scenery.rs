//! Rooftops, then clouds, then stars.

use super::art;
use crate::engine::colour::{Colour, Paint};
use crate::engine::random::Dice;
use crate::engine::sprite::{Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, palette, tween, vec2};

/// The top and the bottom of the sky, one stop for each `STOP` climbed.
const SKY_TOPS: [Colour; 5] =
    [Colour::hex(0x5FB4F0), Colour::hex(0x4A9BEA), Colour::hex(0x5B5BC0), palette::INDIGO, palette::MIDNIGHT];
const SKY_BOTTOMS: [Colour; 5] =
    [Colour::hex(0xFFE9C8), Colour::hex(0xBFE8FB), Colour::hex(0xFFB3C0), palette::VIOLET, palette::DUSK];
const STOP: f32 = 1700.0;

pub struct Heights {
    /// Where the roof is before any scrolling, and how far the world has scrolled.
    pub roof: f32,
    pub scroll: f32,
}

impl Heights {
    /// Scatters one thing in each cell of a grid that scrolls at `pace`. `draw` gets its place, its dice and its stop.
    pub fn scatter(&self, view: Rect, purpose: &str, cell: Vec2, pace: f32, mut draw: impl FnMut(Vec2, &Dice, f32)) {
        let shift = self.scroll * pace;
        let cells = |from: f32, to: f32, side: f32| {
            ((from / side).floor() as i32 - 1..=(to / side).floor() as i32 + 1).take(40)
        };
        for row in cells(view.y - shift, view.bottom() - shift, cell.y) {
            for column in cells(view.x, view.right(), cell.x) {
                let dice = Dice::new(column as u64, purpose, row as u32);
                let position = (vec2(column as f32, row as f32) + vec2(dice.unit(), dice.unit())) * cell;
                draw(position + vec2(0.0, shift), &dice, (320.0 - position.y) / pace / STOP);
            }
        }
    }

    /// The sky is `dimness` of the way to dusk, which lets the hammers stand out.
    pub fn draw(&self, dimness: f32, stage: &mut Stage) {
        let (view, stop, time) = (stage.canvas.visible(), self.scroll / STOP, stage.time * stage.motion());
        let (night, canvas) = (tween::ramp(stop, 2.0, 3.4), &mut stage.canvas);
        let skyline = |pace: f32, lift: f32| self.roof - lift + self.scroll * pace;
        let sky_ends = skyline(0.16, 70.0).min(view.bottom());
        canvas.gradient(
            Rect { h: sky_ends - view.y, ..view },
            Colour::along(&SKY_TOPS, stop).mixed(palette::DUSK, dimness),
            Colour::along(&SKY_BOTTOMS, stop).mixed(palette::DUSK, dimness),
        );
        let pick = |dice: &Dice, sprites: &'static [Sprite]| &sprites[dice.below(sprites.len() as u32) as usize];
        if night > 0.0 {
            self.scatter(view, "stars", vec2(75.0, 75.0), 0.05, |position, dice, _| {
                let twinkle = 0.7 + 0.3 * tween::sway(time + dice.unit() * 5.0, 2.5);
                canvas.paint(
                    &art::TWINKLE,
                    at(position).scaled(dice.between(0.35, 1.1)),
                    palette::CREAM.faded(night * twinkle),
                );
            });
        }
        self.scatter(view, "drifters", vec2(330.0, 330.0), 0.2, |position, dice, stop| {
            let sprite = pick(dice, if stop > 3.2 { &art::SPACE } else { &art::DRIFTER });
            if stop > 0.15 && !(2.0..3.2).contains(&stop) {
                canvas.paint(
                    sprite,
                    at(position + vec2(10.0 * tween::sway(time + stop, 7.0), 0.0)),
                    palette::WHITE.faded(0.55),
                );
            }
        });
        for (purpose, pace, scale) in [("far clouds", 0.3, 0.6), ("clouds", 0.55, 1.0)] {
            self.scatter(view, purpose, vec2(300.0, 240.0), pace, |position, dice, stop| {
                if stop > -0.05 && dice.chance(tween::ramp(stop, 3.0, 2.2) * (0.5 + 0.5 * tween::ramp(stop, 0.2, 0.8)))
                {
                    let tint =
                        Colour::along(&[palette::WHITE, palette::WHITE, Colour::hex(0xFFD9E4), palette::LILAC], stop);
                    canvas.paint(
                        pick(dice, &art::CLOUD),
                        at(position + vec2(14.0 * tween::sway(time + stop * 9.0, 11.0), 0.0)).scaled(scale),
                        tint.faded(0.25 + 0.25 * scale),
                    );
                }
            });
        }
        let city = [
            (&art::CITY_FAR, skyline(0.16, 70.0), 0xA9BDEB),
            (&art::CITY_MID, skyline(0.3, 35.0), 0x8585C6),
            (&art::CITY_NEAR, skyline(0.55, 0.0), 0x7C68A8),
            (&art::ROOF, skyline(1.0, 0.0), 0x8A5638),
        ];
        for (index, (sprite, y, fill)) in city.into_iter().enumerate() {
            // Each fill stops where the next layer turns solid.
            let (top, bottom) = (
                y + sprite.rect().bottom() - 1.0,
                city.get(index + 1).map_or(view.bottom(), |next| next.1.min(view.bottom())),
            );
            // Haze keeps the city from competing with the hero.
            let haze = if index + 1 < city.len() { 0.22 } else { 0.0 };
            canvas.fill(Rect { y: top, h: bottom - top + 1.0, ..view }, Colour::hex(fill).mixed(palette::WHITE, haze));
            canvas.layer(sprite, y, 76.0, Paint::PLAIN.flashed(haze));
        }
        stage.dim_scenery();
    }
}
