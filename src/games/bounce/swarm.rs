//! One ball bouncing round the window, or a million: a toy, and a test of the player's device.

use super::art::{self, sounds};
use super::view::caverns::SIGHTS;
use crate::engine::canvas::{CROSSING, Camera};
use crate::engine::colour::Paint;
use crate::engine::input::{Input, Pointer};
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::random::Dice;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{self, Rect, Vec2, palette, tween, vec2};
use crate::games::{Exit, Screen, Shelf};
use crate::text;
use bytemuck::must_cast as cast;
use wide::i16x8;

const MOST_BALLS: usize = 1_000_000;
/// In CSS pixels, and those a second.
const RADIUS: f32 = 10.0;
const SPEEDS: [f32; 2] = [80.0, 300.0];
/// Between these counts the toy becomes a test, and the cavern fades so that only the balls are timed.
const SCENERY_FADES: [f32; 2] = [100.0, 1000.0];
const GRAPHED_FRAMES: usize = 60;

/// Velocities are whole numbers of these to a pixel a second.
const SPEED_STEPS: f32 = 64.0;

type Four = [[i16; 2]; 4];

struct Swarm {
    /// The balls' places are the canvas's crowd.
    velocities: Vec<[i16; 2]>,
    wanted: usize,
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
    Box::new(Swarm { notice, ..Swarm::of(wanted) })
}

impl Swarm {
    fn of(wanted: usize) -> Self {
        let (velocities, spout, tap, notice, dice) = Default::default();
        Self { velocities, wanted, spout, tap, frame_seconds: [0.0; GRAPHED_FRAMES], notice, dice }
    }

    /// Adds or removes balls until there are as many as are wanted.
    fn pour(&mut self, crowd: &mut Vec<[i16; 2]>, court: Rect) {
        let source = self.tap.take().or(self.spout.map(|(_, place)| place));
        let source = source.map(|place| ((place - court.point()) / court.size()).clamp(Vec2::ZERO, Vec2::ONE));
        let source = source.or((self.wanted == 1).then_some(vec2(0.5, 0.25)));
        let whole = |vector: Vec2| [vector.x as i16, vector.y as i16];
        let dice = &self.dice;
        crowd.resize_with(self.wanted, || whole(source.unwrap_or_else(|| vec2(dice.unit(), dice.unit())) * CROSSING));
        self.velocities.resize_with(self.wanted, || {
            whole(
                Vec2::from_angle(dice.between(0.0, std::f32::consts::TAU))
                    * dice.between(SPEEDS[0], SPEEDS[1])
                    * SPEED_STEPS,
            )
        });
    }

    /// Moves four balls with each instruction. A place that overflows has bounced: see `Canvas::crowd`.
    fn fly(&self, crowd: &mut [[i16; 2]], court: Rect, seconds: f32) {
        // A step is the difference of two rounded products, taken at a random offset so that rounding has no drift.
        let offset = Vec2::splat(self.dice.between(0.0, 8192.0));
        let later = offset + seconds * CROSSING * 32768.0 / SPEED_STEPS / court.size();
        let [from, to] = [offset, later].map(|clock| cast::<_, i16x8>([[clock.x as i16, clock.y as i16]; 4]));
        let ((fours, rest), (velocities, last_velocities)) = (crowd.as_chunks_mut(), self.velocities.as_chunks());
        let move_fours = |fours: &mut [Four], velocities: &[Four]| {
            for (four, velocity) in fours.iter_mut().zip(velocities) {
                let velocity: i16x8 = cast(*velocity);
                *four = cast(cast::<_, i16x8>(*four) + velocity.mul_scale_round(to) - velocity.mul_scale_round(from));
            }
        };
        move_fours(fours, velocities);
        let padded = |few: &[[i16; 2]]| [std::array::from_fn(|index| few.get(index).copied().unwrap_or_default())];
        let mut last = padded(rest);
        move_fours(&mut last, &padded(last_velocities));
        rest.copy_from_slice(&last[0][..rest.len()]);
    }

    fn draw_meters(&self, stage: &mut Stage) {
        let plate = stage.handed(Rect::new(stage.safe.right() - 208.0, stage.safe.y + GAP, 200.0, 84.0));
        stage.canvas.nine_slice(&art::PLAQUE, plate, 0.6, Paint::PLAIN);
        let mut inside = plate.inset(11.0, 8.0);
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
            _ if pourer.is_some() && input.pointer().is_some_and(|pointer| pourer != Some(pointer)) => {}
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
        let darkness = tween::ramp(self.wanted as f32, SCENERY_FADES[0], SCENERY_FADES[1]);
        if darkness < 1.0 {
            SIGHTS[0].draw(stage.time * 60.0, stage);
        }
        if darkness > 0.0 && darkness < 1.0 {
            stage.canvas.fill(stage.canvas.visible(), palette::MIDNIGHT.faded(darkness));
        }
        let canvas = &mut stage.canvas;
        canvas.camera = Camera { scale: stage.density, origin: Vec2::ZERO };
        let court = centred(canvas.visible().center(), 1.0, 1.0).combine_with(canvas.visible().inset(RADIUS, RADIUS));
        self.pour(&mut canvas.crowd, court);
        self.fly(&mut canvas.crowd, court, stage.elapsed);
        canvas.clear_colour = Some(palette::MIDNIGHT);
        canvas.draw_crowd(&art::BALL, court);

        stage.use_menu_camera();
        self.draw_meters(stage);
        if self.wanted == 1 {
            let more = Phrase("{} pours more");
            let words =
                stage.words_for_device([Phrase("Tap or drag to pour"), Phrase("Click or drag to pour"), more, more]);
            stage.hint(stage.safe.center(), &words, stage.safe.center() + vec2(0.0, 84.0));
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
    fn balls_keep_their_speed_in_any_window_and_at_any_frame_rate() {
        for (width, height, rate) in [(780.0, 580.0, 60), (340.0, 900.0, 10), (3820.0, 2140.0, 240)] {
            let (mut swarm, mut crowd, court) = (Swarm::of(101), Vec::new(), Rect::new(10.0, 10.0, width, height));
            swarm.pour(&mut crowd, court);
            let mut travelled = vec![Vec2::ZERO; 101];
            for _ in 0..4 * rate {
                let before = crowd.clone();
                swarm.fly(&mut crowd, court, 1.0 / rate as f32);
                for ((sum, from), to) in travelled.iter_mut().zip(before).zip(&crowd) {
                    let [x, y] = [0, 1].map(|axis| f32::from(to[axis].wrapping_sub(from[axis])));
                    *sum += vec2(x, y) / CROSSING * court.size();
                }
            }
            for (sum, [x, y]) in travelled.into_iter().zip(swarm.velocities) {
                let velocity = vec2(x.into(), y.into()) / SPEED_STEPS;
                assert!((SPEEDS[0] - 1.0..SPEEDS[1]).contains(&velocity.length()));
                assert!(velocity.distance(sum / 4.0) < 2.0, "{velocity} moved {sum} at {rate}");
            }
        }
    }
}
