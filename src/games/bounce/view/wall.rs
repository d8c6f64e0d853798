//! The bricks, the boss and all that they send at the player.

use super::caverns::SIGHTS;
use super::{Traces, pieces};
use crate::engine::clock::{TICK, ticks};
use crate::engine::colour::{Colour, Paint};
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::{at, still};
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::bounce::art;
use crate::games::bounce::level::Kind;
use crate::games::bounce::rules::{
    BRICK, Bounce, Brick, DANGER_LINE, HALF_BEAM, HALF_GATE, HEIGHT, Mood, Rows, Shot, ShotKind, WARNING_SECONDS,
};
use crate::text;

/// Bricks are a little dimmer than their art, so that the ball outshines them.
const BRICK_LIGHT: Colour = Colour::hex(0xE4DEEE);
/// A new wall drops in over this long, each row a little after the one below.
const ARRIVAL_SECONDS: f32 = 0.3;
const ROW_DELAY: f32 = 0.02;
const LAWN_LANES: usize = 7;

fn draw_brick(bounce: &Bounce, brick: &Brick, traces: &Traces, stage: &mut Stage) {
    let centre = Vec2::from(bounce.centre(brick));
    let (push, flash) = traces.jolt_at(centre);
    // A new row of the endless game unfolds from under the top wall.
    let shown = tween::ramp(centre.y, -BRICK.y / 2.0, BRICK.y / 2.0);
    let arrived = tween::overshoot((traces.wall_age - ROW_DELAY * brick.row as f32) / ARRIVAL_SECONDS);
    let is_still = brick.room == (0, 0) && !bounce.is_endless() && bounce.state.boss.is_none() && push == Vec2::ZERO;
    let position = centre + push * stage.motion() + vec2(0.0, (1.0 - shown) * BRICK.y / 2.0);
    let place = if is_still { still(position) } else { at(position) }.stretched(arrived, shown * arrived);
    // A glint crosses the wall now and then.
    let glint = tween::ramp(((stage.time * 260.0) % 1500.0 - centre.x - centre.y * 0.6).abs(), 45.0, 0.0);
    let presence = bounce.absence(brick).map_or(1.0, |share| 0.2 + 0.3 * tween::ramp(share, 0.7, 1.0));
    let paint = Paint::from(BRICK_LIGHT).flashed((0.15 * glint * stage.motion()).max(0.7 * flash)).faded(presence);
    let canvas = &mut stage.canvas;
    match brick.kind {
        Kind::Spitter if bounce.is_about_to_act(brick) => canvas.paint(&art::SPITTER[1], place.scaled(1.15), paint),
        Kind::Spore if bounce.is_about_to_act(brick) => canvas.paint(&art::SPORE[1], place, paint),
        Kind::Bumper if flash > 0.0 => canvas.paint(&art::BUMPER[1], place, paint),
        Kind::Gem(_) | Kind::Tough | Kind::Tougher if bounce.rows() == Some(Rows::Zombies) => {
            // A hit knocks a hat off, and they shuffle as they come.
            let shuffle = 0.1 * tween::sway(stage.time + centre.x, 1.1);
            return canvas.paint(
                &art::ZOMBIE[brick.hits.clamp(1, 3) as usize - 1],
                place.turned(shuffle).scaled(1.15),
                Paint::PLAIN.flashed(0.7 * flash),
            );
        }
        Kind::Lock if !bounce.has_keys() => canvas.paint(&art::GEM[5], place, paint),
        kind => pieces::draw_brick(kind, place, stage.time, paint, canvas),
    }
    let whole = bounce.hits_when_whole(brick);
    if brick.hits < whole {
        canvas.draw(&art::CRACK[usize::from(2 * brick.hits <= whole)], place);
    }
    if brick.burns {
        let frame = (stage.time * 6.0 + centre.x) as usize % art::FLAME.len();
        canvas.draw(&art::FLAME[frame], at(position - vec2(0.0, 3.0)));
    }
}

pub fn draw_bricks(bounce: &Bounce, traces: &Traces, stage: &mut Stage) {
    // Zombies come from a page of their own, so they are drawn together.
    for is_plain in [true, false] {
        let bricks = bounce.state.bricks.iter().filter(|brick| brick.kind.is_plain() == is_plain);
        bricks.for_each(|brick| draw_brick(bounce, brick, traces, stage));
    }
    if bounce.is_endless() {
        let near = tween::ramp(bounce.depth(), DANGER_LINE - 160.0, DANGER_LINE - 30.0);
        for dash in 0..bounce.columns() {
            let area = Rect::new(dash as f32 * BRICK.x + 6.0, DANGER_LINE, 16.0, 3.0 + near);
            stage.canvas.fill(area.inset(-1.0, -1.0), palette::PLUM.faded(0.5 + 0.5 * near));
            stage.canvas.fill(area, palette::CREAM.mixed(palette::PINK, near).faded(0.5 + 0.5 * near));
        }
    }
}

/// Stampede's, which come from the shell's atlas.
pub fn draw_gates(bounce: &Bounce, stage: &mut Stage) {
    for gate in bounce.gates() {
        let area = centred(gate.at.into(), 2.0 * HALF_GATE, 22.0);
        let colour = if gate.factor == 0 { palette::RED } else { palette::TEAL };
        stage.canvas.nine_slice(&crate::engine::art::BUTTON, area, 0.5, colour.faded(0.85));
        stage.canvas.text(&text!("×{}", gate.factor), area.center(), outlined(17.0));
    }
}

/// Skittles is played on a mown lawn.
pub fn draw_lawn(shaft: Rect, stage: &mut Stage) {
    for lane in 0..LAWN_LANES {
        let colour = palette::PINE.mixed(palette::GREEN, [0.25, 0.45][lane % 2]);
        stage.canvas.fill(shaft.column(LAWN_LANES, 0.0, lane), colour);
    }
}

pub fn draw_boss(bounce: &Bounce, traces: &Traces, stage: &mut Stage) {
    let faces = SIGHTS[bounce.cavern()].boss;
    if let Some((face, age)) = traces.beaten {
        // It reels, and is then flung away.
        let flight = (age - 0.7).max(0.0);
        let reeling = vec2(4.0 * tween::sway(age, 0.1) * stage.motion(), 900.0 * flight * flight - 260.0 * flight);
        return stage
            .canvas
            .draw(&faces[2], at(face + reeling).turned(7.0 * flight).scaled(1.0 + 0.4 * tween::pulse(age)));
    }
    let (Some(boss), Some(face)) = (&bounce.state.boss, bounce.face()) else { return };
    let is_asleep = bounce.state.board.clock == 0;
    let (frame, size, wobble) = match boss.mood {
        _ if is_asleep => (0, 0.9, 0.0),
        Mood::Calm => (0, 1.0, 0.03 * tween::sway(stage.time, 2.0)),
        Mood::Roaring => {
            (1, 1.0 + 0.35 * tween::pulse(boss.ticks_left as f32 * TICK / 1.6), 0.06 * tween::sway(stage.time, 0.15))
        }
        Mood::Winding => (1, 1.25 - 0.25 * boss.ticks_left as f32 * TICK, 0.0),
        Mood::Dazed => (2, 1.0, 0.2 * tween::sway(stage.time, 0.9)),
    };
    let flinch = boss.flinch as f32 * TICK;
    let paint = if is_asleep { Paint::from(palette::SLATE) } else { Paint::PLAIN.flashed(flinch * 1.6) };
    let place = at(face.into()).turned(wobble * stage.motion()).scaled(size).squashed(flinch * 0.7);
    stage.canvas.paint(&faces[frame], place, paint);
}

fn draw_shot(shot: &Shot, lag: f32, paint: Paint, stage: &mut Stage) {
    let (canvas, is_warning) = (&mut stage.canvas, shot.warning > 0);
    let position = Vec2::from(shot.at) - if is_warning { Vec2::ZERO } else { Vec2::from(shot.velocity) * lag };
    let column = |half: f32, top: f32| Rect::new(position.x - half, top, 2.0 * half, HEIGHT - top);
    let urgency = 0.12 + 0.25 * (1.0 - shot.warning as f32 / ticks(WARNING_SECONDS) as f32);
    match shot.kind {
        ShotKind::Ember => {
            canvas.paint(&art::HALO, at(position).scaled(0.7), palette::RED);
            canvas.paint(&art::SHOT, at(position).turned(0.3 * tween::sway(stage.time, 0.3)), paint);
        }
        ShotKind::Spike => {
            canvas.gradient(column(3.0, position.y), palette::RED.faded(0.05), palette::RED.faded(urgency));
            canvas.paint(&art::HALO, at(position).scaled(0.9), palette::RED);
            canvas.paint(&art::SPIKE, at(position - vec2(0.0, 6.0)).scaled(1.6), paint);
        }
        ShotKind::Beam if is_warning => canvas.fill(column(HALF_BEAM, 0.0), palette::RED.faded(urgency)),
        ShotKind::Beam => {
            for (share, colour) in [(1.0, palette::RED), (0.65, palette::ORANGE), (0.3, palette::CREAM)] {
                canvas.fill(column(HALF_BEAM * share, 0.0), colour.faded(0.85));
            }
        }
    }
    if is_warning && shot.kind != ShotKind::Ember {
        canvas.draw(&art::ALERT, at(vec2(position.x, 505.0)));
    }
}

/// `lag` is the seconds by which the picture is behind the last tick.
pub fn draw_foes(bounce: &Bounce, lag: f32, stage: &mut Stage) {
    let is_frozen = bounce.state.frozen > 0;
    let (paint, lag) = if is_frozen { (Paint::PLAIN.towards(palette::SKY, 0.7), 0.0) } else { (Paint::PLAIN, lag) };
    for bat in &bounce.state.bats {
        let frame = if is_frozen { 0 } else { (stage.time * 6.0) as usize % art::BAT.len() };
        stage.canvas.paint(&art::BAT[frame], at(bat.at.into()).turned(0.3 * bat.heading.x), paint);
    }
    bounce.state.shots.iter().for_each(|shot| draw_shot(shot, lag, paint, stage));
}
