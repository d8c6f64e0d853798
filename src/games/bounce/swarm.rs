//! One ball bouncing round the window, or a million: a toy, and a test of the player's device.

use super::art::{self, sounds};
use crate::engine::canvas::Camera;
use crate::engine::input::{Input, Pointer};
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::random::Dice;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{self, Rect, Vec2, palette, vec2};
use crate::games::{Exit, Screen, Shelf};
use crate::text;
use wide::{CmpGt, CmpLt, f32x4};

const MOST_BALLS: usize = 1_000_000;
/// In CSS pixels, and those a second.
const RADIUS: f32 = 10.0;
const SPEEDS: [f32; 2] = [80.0, 300.0];
const GRAPHED_FRAMES: usize = 60;

struct Swarm {
    /// The balls' places are the canvas's crowd. Two balls share each vector, so an odd one has a spare beside it.
    velocities: Vec<f32x4>,
    wanted: usize,
    room: Vec2,
    /// Where new balls come from; with none, they are scattered.
    spout: Option<(Pointer, Vec2)>,
    tap: Option<Vec2>,
    frame_seconds: [f32; GRAPHED_FRAMES],
    notice: Option<String>,
    dice: Dice,
}

pub fn open(argument: &str) -> Box<dyn Screen> {
    let asked = argument
        .replace([',', '_'], "")
        .parse::<f64>()
        .ok()
        .filter(|count| !count.is_nan())
        .or(argument.is_empty().then_some(1.0));
    let wanted = (asked.unwrap_or(1.0) as usize).clamp(1, MOST_BALLS);
    let notice = (asked != Some(wanted as f64)).then(|| Phrase("The swarm holds 1 to 1,000,000 balls.").to_string());
    Box::new(Swarm {
        velocities: Vec::new(),
        wanted,
        room: Vec2::ZERO,
        spout: None,
        tap: None,
        frame_seconds: [0.0; GRAPHED_FRAMES],
        notice,
        dice: Dice::default(),
    })
}

/// Moves two balls, and turns back any that has crossed an edge.
#[inline(always)]
fn fly(places: f32x4, velocity: &mut f32x4, seconds: f32x4, [low, high]: [f32x4; 2]) -> f32x4 {
    let moved = places + *velocity * seconds;
    let inside = moved.fast_max(low).fast_min(high);
    *velocity ^= (moved.cmp_lt(low) | moved.cmp_gt(high)) & f32x4::splat(-0.0);
    (inside + inside - moved).fast_max(low).fast_min(high)
}

impl Swarm {
    fn advance(&mut self, crowd: &mut Vec<[f32; 2]>, room: Vec2, seconds: f32) {
        let span = |room: Vec2| (room - 2.0 * RADIUS).max(Vec2::ONE);
        let old = std::mem::replace(&mut self.room, room);
        if old != room {
            crowd
                .iter_mut()
                .for_each(|place| *place = ((Vec2::from(*place) - RADIUS) / span(old) * span(room) + RADIUS).into());
        }
        let source = self.tap.take().or(self.spout.map(|(_, place)| place));
        crowd.truncate(self.wanted);
        self.velocities.resize(self.wanted.div_ceil(2), f32x4::ZERO);
        let velocities: &mut [[f32; 2]] = bytemuck::cast_slice_mut(&mut self.velocities);
        crowd.reserve(self.wanted + 1 - crowd.len());
        for velocity in &mut velocities[crowd.len()..self.wanted] {
            *velocity = (Vec2::from_angle(self.dice.between(0.0, std::f32::consts::TAU))
                * self.dice.between(SPEEDS[0], SPEEDS[1]))
            .into();
            crowd.push(source.unwrap_or_else(|| vec2(self.dice.unit(), self.dice.unit()) * span(room) + RADIUS).into());
        }

        crowd.resize(2 * self.velocities.len(), [RADIUS; 2]);
        let far = span(room) + RADIUS;
        let (edges, seconds) =
            ([f32x4::splat(RADIUS), f32x4::from([far.x, far.y, far.x, far.y])], f32x4::splat(seconds));
        for (pair, velocity) in crowd.as_flattened_mut().as_chunks_mut::<4>().0.iter_mut().zip(&mut self.velocities) {
            *pair = fly(f32x4::from(*pair), velocity, seconds, edges).to_array();
        }
        crowd.truncate(self.wanted);
    }

    fn draw_meters(&self, stage: &mut Stage) {
        let plate = stage.handed(Rect::new(stage.safe.right() - 208.0, stage.safe.y + GAP, 200.0, 84.0));
        stage.plate(plate);
        let mut inside = plate.inset(10.0, 7.0);
        let graph = inside.cut_bottom(28.0);
        let recent = self
            .frame_seconds
            .iter()
            .rev()
            .scan(0.0, |sum, seconds| (*sum < 0.5 && *seconds > 0.0).then(|| *sum += seconds).map(|()| *sum));
        let rate = recent.enumerate().last().map_or(0.0, |(index, seconds)| (index + 1) as f32 / seconds);
        stage.canvas.text_in(&Phrase("Balls: {}").with(self.wanted), inside.cut_top(21.0), outlined(18.0).left());
        stage.canvas.text_in(
            &Phrase("{} frames a second").with(rate.round() as u32),
            inside,
            outlined(13.0).left().coloured(palette::LILAC),
        );
        // The line is a 60th of a second, and the top three times that.
        for (index, seconds) in self.frame_seconds.iter().enumerate() {
            let colour = if *seconds < 0.019 {
                palette::LIME
            } else if *seconds < 0.036 {
                palette::GOLD
            } else {
                palette::RED
            };
            stage
                .canvas
                .fill(graph.column(GRAPHED_FRAMES, 0.5, index).cut_bottom(graph.h * (seconds * 20.0).min(1.0)), colour);
        }
        stage.canvas.fill(Rect { y: graph.bottom() - graph.h / 3.0, h: 1.0, ..graph }, palette::WHITE.faded(0.6));
    }

    fn add(&mut self, more: usize, stage: &mut Stage) {
        if self.wanted == MOST_BALLS {
            self.notice = Some(Phrase("The swarm holds 1 to 1,000,000 balls.").to_string());
        }
        self.wanted = (self.wanted + more.max(1)).min(MOST_BALLS);
        stage.effects.play(sounds::POUR);
    }
}

impl Screen for Swarm {
    fn input(&mut self, input: Input, stage: &mut Stage) {
        let pourer = self.spout.map(|(pointer, _)| pointer);
        match input {
            _ if stage.controls.take(input) => {}
            Input::Press(pointer, pixel) => {
                (self.spout, self.tap) = (Some((pointer, pixel / stage.density)), Some(pixel / stage.density));
                self.add(self.wanted / 10, stage);
            }
            Input::Move(pointer, pixel) if pourer == Some(pointer) => {
                (self.spout, self.tap) = (Some((pointer, pixel / stage.density)), Some(pixel / stage.density));
                self.wanted = (self.wanted + 1 + self.wanted / 100).min(MOST_BALLS);
            }
            Input::Release(..) | Input::Cancel(_) | Input::Focus(false) => self.spout = None,
            _ => {}
        }
    }

    fn toy_count(&self) -> Option<u32> {
        Some(self.wanted as u32)
    }

    fn draw(&mut self, stage: &mut Stage, shelf: &Shelf) -> Vec<Exit> {
        self.frame_seconds.rotate_left(1);
        self.frame_seconds[GRAPHED_FRAMES - 1] = shelf.frame_seconds;
        let canvas = &mut stage.canvas;
        canvas.camera = Camera { scale: stage.density, origin: Vec2::ZERO };
        let room = canvas.visible().size();
        self.advance(&mut canvas.crowd, room, stage.elapsed);
        canvas.clear_colour = Some(palette::MIDNIGHT);
        canvas.draw_crowd(&art::BALL);

        stage.use_menu_camera();
        self.draw_meters(stage);
        if self.wanted == 1 {
            stage.hint(stage.safe.center(), Phrase("Tap or drag to pour"), stage.safe.center() + vec2(0.0, 84.0));
        }
        let row = centred(vec2(stage.safe.center().x, stage.safe.bottom() - BUTTON / 2.0 - GAP), 290.0, BUTTON);
        if stage.button(
            Button::new(Phrase("Reset"), &engine::art::ICON_UNDO).coloured(palette::ORANGE),
            row.column(2, GAP, 0),
        ) {
            self.wanted = 1;
        }
        if stage.button(
            Button::new(Phrase("Ten times more"), &engine::art::ICON_SWARM).labelled(&text!("×10")).main(),
            row.column(2, GAP, 1),
        ) {
            self.add(9 * self.wanted, stage);
        }
        self.notice.take().map(Exit::Notice).into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn balls_keep_their_speed_and_stay_in_the_window_through_resizes() {
        let mut swarm = Swarm {
            velocities: Vec::new(),
            wanted: 101,
            room: Vec2::ZERO,
            spout: None,
            tap: None,
            frame_seconds: [0.0; GRAPHED_FRAMES],
            notice: None,
            dice: Dice::default(),
        };
        let mut crowd = Vec::new();
        for room in [vec2(800.0, 600.0), vec2(30.0, 900.0), vec2(1.0, 1.0), vec2(400.0, 300.0)] {
            for _ in 0..300 {
                swarm.advance(&mut crowd, room, 1.0 / 60.0);
                let inside = |[x, y]: &[f32; 2]| {
                    (RADIUS..=(room.x - RADIUS).max(11.0)).contains(x)
                        && (RADIUS..=(room.y - RADIUS).max(11.0)).contains(y)
                };
                assert!(crowd.len() == 101 && crowd.iter().all(inside));
            }
        }
        let before = crowd.clone();
        swarm.advance(&mut crowd, swarm.room, 0.001);
        let speeds = before.iter().zip(&crowd).map(|(from, to)| Vec2::from(*from).distance(Vec2::from(*to)) * 1000.0);
        assert!(speeds.filter(|speed| (SPEEDS[0] - 1.0..SPEEDS[1] + 1.0).contains(speed)).count() >= 99);
    }
}
