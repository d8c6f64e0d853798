//! The six zones on the way to Mars, the girders and the pilot, for every mode to draw.

use super::art::{self, sounds};
use super::rules::{Copter, SPIN_UP_SECONDS};
use super::scenery::Heights;
use crate::engine::canvas::Camera;
use crate::engine::clock::TICK;
use crate::engine::colour::Paint;
use crate::engine::language::{Line, Phrase};
use crate::engine::rig::Role;
use crate::engine::sound::Sound;
use crate::engine::sprite::{ByName, Place, Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::{self, Rect, Vec2, palette, tween, vec2};
use crate::games::tap_flight::Flying;
use crate::games::tap_flight::voyage::view::{Look, Outlook, Scenery};

pub const FIELD: Rect = Rect { x: 0.0, y: 0.0, w: 360.0, h: 640.0 };
/// The hero's centre in flight, at 44% of the field's height.
pub const FLYING: f32 = FIELD.h * (1.0 - 0.44);
/// The part of the field that a wide window shows, so that the pilot is not a speck.
const CLOSE_UP: (f32, f32) = (80.0, 390.0);
/// How much of each tower always shows, and how far into it a girder goes.
const WALL: f32 = 10.0;
const MORTISE: f32 = 18.0;
const END_LENGTH: f32 = 30.0;
const USUAL_TOP_SPEED: f32 = 260.0;
/// In metres, at the start of each zone and at the end of the last.
const ALTITUDES: [f32; 7] = [10.0, 120.0, 600.0, 3000.0, 12_000.0, 384e6, 56e9];

#[derive(Default)]
pub struct Ascent {
    lean: f32,
    /// Follows the heading, so that the hero is seen to turn.
    facing: Option<f32>,
    is_falling: bool,
    /// Where there is a roof to start from and to fall on.
    pub roof: Option<f32>,
}

/// The field hangs from the top of the window, so a taller one shows only more of what is behind.
pub fn use_camera(is_close: bool, stage: &mut Stage) {
    let (y, h) = if is_close { CLOSE_UP } else { (FIELD.y, FIELD.h) };
    let field = Rect { x: -WALL, y, w: FIELD.w + 2.0 * WALL, h };
    stage.use_world_camera(Camera::fitting(field, stage.safe_pixels(), vec2(0.5, 0.0)));
}

/// Mirrors the left side's art for the right.
fn on_side(position: Vec2, side: f32) -> Place {
    at(position).stretched(-side, 1.0)
}

pub fn draw_girder([beam, end]: [&Sprite; 2], tip: Vec2, side: f32, paint: Paint, stage: &mut Stage) {
    let length = side * (FIELD.center().x - tip.x) + FIELD.w / 2.0 + MORTISE;
    let area = Rect { x: -length, w: length - END_LENGTH + 1.0, ..beam.rect() };
    if length > END_LENGTH - 6.0 {
        stage.canvas.tile_turned(beam, area, vec2(-END_LENGTH, beam.rect().y), on_side(tip, side), paint);
        stage.canvas.paint(end, on_side(tip, side), paint);
    }
}

/// Down to `foot`, and moved down by `scroll`.
pub fn draw_towers(tower: &Sprite, foot: f32, scroll: f32, paint: Paint, stage: &mut Stage) {
    let view = stage.canvas.visible();
    let area = Rect { y: view.y, h: foot.min(view.bottom()) - view.y, ..tower.rect() };
    for (x, side) in [(0.0, -1.0), (FIELD.w, 1.0)] {
        stage.canvas.tile_turned(
            tower,
            area,
            vec2(area.x, scroll % tower.size().y),
            on_side(vec2(x, 0.0), side),
            paint,
        );
    }
}

impl Look for Ascent {
    type Physics = Copter;
    const ACROSS: Vec2 = Vec2::X;
    const AHEAD: Vec2 = Vec2::NEG_Y;
    const ZONES: &'static [Scenery] = &[
        Scenery { id: "roofs", colours: [0x5FB4F0, 0xFFE9C8, 0x9A9FDB], is_stormy: false },
        Scenery { id: "cranes", colours: [0xF08A5A, 0xFFE0A0, 0xB9727F], is_stormy: false },
        Scenery { id: "balloons", colours: [0x4A9BEA, 0xD6F3FF, 0xE9F1FF], is_stormy: false },
        Scenery { id: "thunder", colours: [0x2D2466, 0x7F7FA6, 0x514A8C], is_stormy: true },
        Scenery { id: "moon", colours: [0x0D0B2B, 0x2D2466, 0x6F6D98], is_stormy: false },
        Scenery { id: "mars", colours: [0x3A1530, 0xD1662B, 0x8C3E3B], is_stormy: false },
    ];
    const SOUNDS: (Sound, [Sound; 4]) = (sounds::TURN, [sounds::SCORE, sounds::NEAR_MISS, sounds::WIND, sounds::HIT]);
    const LESSON: [Phrase; 4] = [
        Phrase("Tap to turn around"),
        Phrase("Click to turn around"),
        Phrase("{} turns around"),
        Phrase("{} turns around"),
    ];
    const CROWN: Vec2 = vec2(0.0, -11.0);
    const HAT: Vec2 = vec2(0.0, -3.0);
    const ARRIVAL: (&'static str, Vec2, Vec2, Phrase) =
        ("base", vec2(0.0, -190.0), vec2(0.0, -26.0), Phrase("Welcome to Mars!"));

    fn sprites() -> &'static ByName {
        &art::SPRITES
    }

    fn wind() -> [(&'static Sprite, f32); 2] {
        [(&art::WIND, 0.0), (&art::WIND_ARROW, 0.0)]
    }

    fn frame(_: f32, stage: &mut Stage) -> Vec2 {
        use_camera(stage.is_wide(), stage);
        vec2(0.0, FLYING)
    }

    fn draw_distance(outlook: Outlook, _: f32, stage: &mut Stage) {
        let (view, [top, bottom, _], id) = (stage.canvas.visible(), outlook.colours(), outlook.scenery.id);
        let heights = Heights { roof: 0.0, scroll: outlook.scroll * stage.motion() };
        stage.canvas.gradient(view, top, bottom);
        for (parts, cell, pace) in
            [(["_far_0", "_far_1"], vec2(420.0, 400.0), 0.15), (["_mid_0", "_mid_1"], vec2(330.0, 380.0), 0.4)]
        {
            heights.scatter(view, parts[0], cell, pace, |position, dice, _| {
                let sprite = Self::sprite(id, parts[dice.below(2) as usize]);
                sprite.inspect(|sprite| stage.canvas.paint(sprite, at(position), outlook.light().faded(0.8)));
            });
        }
        // The horizon sinks, but never out of sight.
        let sunk = 60.0 + 70.0 * heights.scroll / (heights.scroll + 2000.0);
        Self::sprite(id, "_land").inspect(|land| stage.canvas.layer(land, view.bottom() + sunk, 76.0, outlook.light()));
        stage.dim_scenery();
    }

    fn draw_edges(outlook: Outlook, _: f32, stage: &mut Stage) {
        // The walls can hurt, so they never go quite dark.
        let light = Outlook { gloom: outlook.gloom / 2.0, ..outlook }.light();
        Self::sprite(outlook.scenery.id, "_wall")
            .inspect(|wall| draw_towers(wall, f32::MAX, outlook.scroll, light.into(), stage));
    }

    fn draw_bar(look: &str, thickness: f32, tip: Vec2, side: f32, paint: Paint, stage: &mut Stage) {
        let (Some(beam), Some(end)) = (Self::sprite(look, "_beam"), Self::sprite(look, "_end")) else { return };
        let count = (thickness / beam.size().y).ceil();
        for row in 0..count as usize {
            draw_girder(
                [beam, end],
                tip + vec2(0.0, (row as f32 - (count - 1.0) / 2.0) * beam.size().y),
                side,
                paint,
                stage,
            );
        }
    }

    fn draw_flier(&mut self, flying: Flying, elapsed: f32, stage: &mut Stage) {
        let (body, mut position, seconds) = (flying.body, flying.position, flying.ticks as f32 * TICK);
        let facing = self.facing.get_or_insert(body.heading);
        tween::chase(facing, body.heading, 0.05, elapsed);
        let lean =
            if body.velocity == 0.0 { 0.0 } else { 0.22 * body.heading + 0.16 * body.velocity / USUAL_TOP_SPEED };
        tween::chase(&mut self.lean, lean, 0.12, elapsed);
        let (mut clip, mut time) = match (self.roof, seconds) {
            (Some(_), 0.0) => ("idle", stage.time),
            (Some(_), ..SPIN_UP_SECONDS) => ("spin_up", seconds),
            _ => ("fly", stage.time),
        };
        let (mut turn, mut flash) = (self.lean, 0.0);
        self.is_falling &= flying.crash.is_some();
        if let Some((falling, hit)) = flying.crash {
            if falling > 0.0 && !std::mem::replace(&mut self.is_falling, true) {
                stage.effects.play(sounds::FALL);
            }
            let away = -hit.x.signum();
            position += vec2(away * 55.0 * tween::ease_out(falling), 800.0 * falling * falling - 130.0 * falling);
            position.y = position.y.min(self.roof.map_or(f32::MAX, |roof| roof - 14.0));
            (clip, time) = ("hurt", falling);
            turn += away * 7.5 * tween::ease_out(falling / 1.4);
            flash = if falling == 0.0 { 0.7 } else { 0.0 };
        }
        let pose = super::CABINET.characters[flying.character].rig.pose(clip, time).blinking(stage.time);
        let place =
            at(position).turned(turn).stretched(facing.signum() * facing.abs().max(0.45), 1.0).scaled(flying.size);
        stage.draw_hero(pose.without(Role::Armour, flying.crash.is_some()), place, flying.paint.flashed(flash));
        Self::dress(flying, place, elapsed, stage);
    }

    fn draw_heading(flying: Flying, stage: &mut Stage) {
        // The chevron shows which way the propeller pulls, before the drift does.
        let place =
            at(flying.position + vec2(flying.body.heading * 31.0, 0.0)).stretched(flying.body.heading * 0.5, 0.5);
        stage.canvas.paint(&engine::art::ICON_NEXT, place, palette::WHITE.faded(0.85));
    }

    fn reading(zones: f32) -> Line {
        let zone = (zones as usize).min(ALTITUDES.len() - 2);
        let metres = ALTITUDES[zone] * libm::powf(ALTITUDES[zone + 1] / ALTITUDES[zone], zones - zone as f32);
        match metres {
            ..2e4 => Phrase("{} m").with(metres as u32),
            ..1e9 => Phrase("{} km").with((metres / 1e3) as u32),
            _ => Phrase("{} million km").with((metres / 1e9) as u32),
        }
    }
}
