//! The coast's six zones, the pipes and the bird, for every mode to draw.

use super::art::{self, sounds};
use super::rules::Bird;
use crate::engine::canvas::Camera;
use crate::engine::clock::TICK;
use crate::engine::colour::Paint;
use crate::engine::effects::Burst;
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::sound::Sound;
use crate::engine::sprite::{ByName, Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, tween, vec2};
use crate::games::tap_flight::Flying;
use crate::games::tap_flight::voyage::view::{Look, Outlook, Scenery};

/// What always shows above the ceiling and below the ground line.
const HEADROOM: f32 = 16.0;
const FOOTROOM: f32 = 52.0;
/// The share of the field's width that is behind the bird.
pub const BIRD_PLACE: f32 = 0.27;
const FIELD_WIDTH: f32 = 320.0;
/// The art's own sizes.
pub const BIRD_WIDTH: f32 = 34.0;
const PIPE_WIDTH: f32 = 62.0;
const CAP_DEPTH: f32 = 20.0;
/// A fallen bird lies this far above the ground line.
const LYING: f32 = 10.0;

pub struct Coast {
    tilt: f32,
    has_landed: bool,
    pub ground: f32,
}

impl Default for Coast {
    fn default() -> Self {
        Self { tilt: 0.0, has_landed: false, ground: 420.0 }
    }
}

pub fn use_camera(width: f32, ground: f32, stage: &mut Stage) {
    let field = Rect::new(0.0, -HEADROOM, width, HEADROOM + ground + FOOTROOM);
    stage.use_world_camera(Camera::fitting(field, stage.safe_pixels(), vec2(0.58, 0.5)));
}

/// From its mouth to `end`, a height on this side of it.
pub fn draw_pipe(
    [shaft, cap]: [&Sprite; 2],
    width: f32,
    mouth: Vec2,
    (side, end): (f32, f32),
    paint: Paint,
    stage: &mut Stage,
) {
    let scale = width / PIPE_WIDTH;
    let place = at(mouth).stretched(scale, scale * side);
    let area = Rect { y: CAP_DEPTH, h: (end - mouth.y) * side / scale - CAP_DEPTH, ..shaft.rect() };
    if area.h > -CAP_DEPTH {
        stage.canvas.tile_turned(shaft, area, area.point(), place, paint);
        stage.canvas.paint(cap, place, paint);
    }
}

/// The clip for a bird in flight, and the time in it.
fn wings(flying: &Flying, idle_time: f32) -> (&'static str, f32) {
    match flying.body.last_tap.map(|tick| flying.ticks.saturating_sub(tick) as f32 * TICK) {
        Some(since) if since < 0.3 => ("rise", since),
        _ if flying.body.velocity == 0.0 => ("idle", idle_time),
        _ => ("fall", flying.ticks as f32 * TICK),
    }
}

impl Look for Coast {
    type Physics = Bird;
    const ACROSS: Vec2 = Vec2::Y;
    const AHEAD: Vec2 = Vec2::X;
    const ZONES: &'static [Scenery] = &[
        Scenery { id: "pier", colours: [0x5CB8F2, 0xFFF6E0, 0x3E8FE0], is_stormy: false },
        Scenery { id: "cave", colours: [0x1B1440, 0x1F5E52, 0x2D2466], is_stormy: false },
        Scenery { id: "harbour", colours: [0xF0809A, 0xFFC77A, 0x5E5A8A], is_stormy: false },
        Scenery { id: "wreck", colours: [0x2D2466, 0x4FA08F, 0x24384E], is_stormy: false },
        Scenery { id: "ice", colours: [0x7FD0F7, 0xFFFFFF, 0x3E8FE0], is_stormy: false },
        Scenery { id: "light", colours: [0x141040, 0x5548A0, 0x2D2466], is_stormy: true },
    ];
    const SOUNDS: (Sound, [Sound; 4]) = (sounds::FLAP, [sounds::SCORE, sounds::NEAR_MISS, sounds::GUST, sounds::HIT]);
    const LESSON: [Phrase; 4] =
        [Phrase("Tap to flap"), Phrase("Click to flap"), Phrase("{} flaps"), Phrase("{} flaps")];
    const CROWN: Vec2 = vec2(1.0, -8.0);
    const HAT: Vec2 = vec2(1.0, -2.0);
    const ARRIVAL: (&'static str, Vec2, Vec2, Phrase) =
        ("lighthouse", vec2(260.0, 210.0), vec2(-62.0, -240.0), Phrase("Home at last!"));

    fn sprites() -> &'static ByName {
        &art::SPRITES
    }

    fn wind() -> [(&'static Sprite, f32); 2] {
        [(&art::WIND, 0.0), (&art::GUST_ARROW, std::f32::consts::FRAC_PI_2)]
    }

    fn frame(ground: f32, stage: &mut Stage) -> Vec2 {
        use_camera(FIELD_WIDTH, ground, stage);
        vec2(FIELD_WIDTH * BIRD_PLACE, 0.0)
    }

    fn draw_distance(outlook: Outlook, ground: f32, stage: &mut Stage) {
        let (view, [top, bottom, _], scroll) =
            (stage.canvas.visible(), outlook.colours(), outlook.scroll * stage.motion());
        stage.canvas.gradient(Rect { h: ground - view.y, ..view }, top, bottom);
        for (part, pace) in [("_far", 0.125), ("_mid", 0.5)] {
            Self::sprite(outlook.scenery.id, part)
                .inspect(|layer| stage.canvas.layer(layer, ground, scroll * pace, outlook.light()));
        }
        stage.dim_scenery();
    }

    fn draw_edges(outlook: Outlook, ground: f32, stage: &mut Stage) {
        let Some(strip) = Self::sprite(outlook.scenery.id, "_ground") else { return };
        // The ground can hurt, so it never goes quite dark.
        let outlook = Outlook { gloom: outlook.gloom / 2.0, ..outlook };
        let mut below = stage.canvas.visible();
        below.cut_top(ground + strip.rect().bottom() - 1.0 - below.y);
        stage.canvas.layer(strip, ground, outlook.scroll, outlook.light());
        stage.canvas.fill(below, outlook.colours()[2]);
    }

    fn draw_bar(look: &str, thickness: f32, tip: Vec2, side: f32, paint: Paint, stage: &mut Stage) {
        let (Some(shaft), Some(cap)) = (Self::sprite(look, "_shaft"), Self::sprite(look, "_cap")) else { return };
        let (view, count) = (stage.canvas.visible(), (thickness / PIPE_WIDTH).ceil());
        let end = if side < 0.0 { view.y } else { Self::default().ground + 8.0 };
        for column in 0..count as usize {
            let mouth = tip + vec2((column as f32 - (count - 1.0) / 2.0) * PIPE_WIDTH, 0.0);
            draw_pipe([shaft, cap], thickness / count, mouth, (side, end), paint, stage);
        }
    }

    fn draw_flier(&mut self, flying: Flying, elapsed: f32, stage: &mut Stage) {
        let (mut position, (mut clip, mut seconds)) = (flying.position, wings(&flying, stage.time));
        let diving = tween::lerp(-0.38, 1.0, tween::ramp(flying.body.velocity, -60.0, 520.0));
        let (mut tilt, mut flash, mut squash) = (if clip == "idle" { 0.0 } else { diving }, 0.0, 0.0);
        self.has_landed &= flying.crash.is_some();
        if let Some((falling, _)) = flying.crash {
            let floor = self.ground - LYING * flying.size;
            let drop = 1100.0 * falling * falling - 170.0 * falling;
            position = vec2(position.x - 30.0 * tween::ease_out(falling * 2.0), (position.y + drop).min(floor));
            if falling > 0.0 && position.y >= floor && !std::mem::replace(&mut self.has_landed, true) {
                stage.effects.play(sounds::LAND);
                stage.effects.world.burst(position, Burst::puffs(6));
            }
            (clip, seconds, flash) = ("hurt", falling, if falling == 0.0 { 0.7 } else { 0.0 });
            (tilt, squash) = if self.has_landed {
                (std::f32::consts::PI, 0.08)
            } else {
                (self.tilt + 0.6 * falling.min(1.0).ceil(), 0.0)
            };
        }
        tween::chase(&mut self.tilt, tilt, 0.1, elapsed);
        let pose = super::CABINET.characters[flying.character].rig.pose(clip, seconds).blinking(stage.time);
        let place = at(position).squashed(squash).turned(self.tilt).scaled(flying.size);
        stage.draw_hero(pose, place, flying.paint.flashed(flash));
        Self::dress(flying, place, elapsed, stage);
    }
}
