//! How each cavern and its boss look.

use super::pieces::GEMS;
use crate::engine::colour::{Colour, Paint};
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::random::Dice;
use crate::engine::sprite::{Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::{tween, vec2};
use crate::games::bounce::art;

const HIDDEN_SKY: f32 = 14.0;
/// How far each layer moves with the paddle: the roof, and then from far to near.
const DEPTHS: [f32; 4] = [0.03, 0.02, 0.05, 0.09];
const TWINKLES: usize = 34;

pub struct Sight {
    sky: [u32; 3],
    layers: [&'static Sprite; 4],
    pub boss_name: Phrase,
    /// Watchful, winding up and dazed.
    pub boss: &'static [Sprite; 3],
}

/// In the order of assets/bounce/caverns.ron.
pub static SIGHTS: [Sight; 6] = [
    Sight {
        sky: [0x1B1440, 0x2D2466, 0x3F317D],
        layers: [&art::CAVE_TOP, &art::CAVE_FAR, &art::CAVE_MID, &art::CAVE_NEAR],
        boss_name: Phrase("King Crab"),
        boss: &art::BOSS_CRAB,
    },
    Sight {
        sky: [0x24122F, 0x45203F, 0x6B2F3A],
        layers: [&art::FORGE_TOP, &art::FORGE_FAR, &art::FORGE_MID, &art::FORGE_NEAR],
        boss_name: Phrase("Dragon"),
        boss: &art::BOSS_DRAGON,
    },
    Sight {
        sky: [0x10222F, 0x17404A, 0x24595A],
        layers: [&art::CLOCK_TOP, &art::CLOCK_FAR, &art::CLOCK_MID, &art::CLOCK_NEAR],
        boss_name: Phrase("Clockwork Owl"),
        boss: &art::BOSS_OWL,
    },
    Sight {
        sky: [0x0D0B2B, 0x1A1F5C, 0x33277A],
        layers: [&art::VOID_TOP, &art::VOID_FAR, &art::VOID_MID, &art::VOID_NEAR],
        boss_name: Phrase("Octopus"),
        boss: &art::BOSS_OCTOPUS,
    },
    Sight {
        sky: [0x0F1F26, 0x173A38, 0x2F5240],
        layers: [&art::GROTTO_TOP, &art::GROTTO_FAR, &art::GROTTO_MID, &art::GROTTO_NEAR],
        boss_name: Phrase("Great Toad"),
        boss: &art::BOSS_TOAD,
    },
    Sight {
        sky: [0x101C45, 0x1D3A73, 0x2F5A94],
        layers: [&art::FROST_TOP, &art::FROST_FAR, &art::FROST_MID, &art::FROST_NEAR],
        boss_name: Phrase("Yeti"),
        boss: &art::BOSS_YETI,
    },
];

impl Sight {
    pub fn foresee(&self, stage: &mut Stage) {
        stage.canvas.foresee(self.layers[0]);
    }

    /// All that is worth drawing behind a field that hides the cavern.
    pub fn draw_sky(&self, stage: &mut Stage) {
        stage.canvas.bands(stage.canvas.visible(), &self.sky.map(Colour::hex));
    }

    /// Fills the window, in menu units. `lean` shifts the layers against each other.
    pub fn draw(&self, lean: f32, stage: &mut Stage) {
        let (view, time, lean) = (stage.canvas.visible(), stage.time * stage.motion(), lean * stage.motion());
        let (canvas, dice) = (&mut stage.canvas, Dice::default());
        // The roof hides the top of the gradient, and the floor, unless it has sunk, the bottom.
        let mut sky = view;
        sky.cut_top(HIDDEN_SKY);
        sky.cut_bottom(if view.h >= 640.0 { HIDDEN_SKY } else { 0.0 });
        canvas.bands(sky, &self.sky.map(Colour::hex));
        canvas.layer(self.layers[0], 0.0, lean * DEPTHS[0], Paint::PLAIN);
        // In a low window the tall layers sink, so that they do not fill it.
        let sinking = 0.38 * tween::ramp(view.h, 640.0, 360.0);
        for (sprite, depth) in self.layers.into_iter().zip(DEPTHS).skip(1) {
            canvas.layer(sprite, view.bottom() + sprite.size().y * sinking, lean * depth, Paint::PLAIN);
        }
        for _ in 0..TWINKLES {
            let (x, height) = (dice.unit() * view.w, dice.unit() * view.h - time * dice.between(2.0, 9.0));
            let glimmer = 0.25 + 0.2 * tween::sway(time + dice.unit() * 9.0, 3.0);
            let place = at(vec2(x, tween::wrap(height, view.h))).scaled(dice.between(0.5, 1.0));
            canvas.paint(&art::TWINKLE, place, GEMS[dice.below(8) as usize].faded(glimmer));
        }
        stage.dim_scenery();
    }
}
