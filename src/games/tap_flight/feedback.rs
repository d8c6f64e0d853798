//! What both flights show the same way: the counter, near misses, the crash and the wind.

use super::voyage::view::Look;
use super::{Body, Event, Flight, Gate};
use crate::engine::clock::TICK;
use crate::engine::colour::Paint;
use crate::engine::effects::Burst;
use crate::engine::language::Phrase;
use crate::engine::random::Dice;
use crate::engine::sound::Sound;
use crate::engine::sprite::{Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{Vec2, art, palette, tween, vec2};
use crate::games::{Moment, Scene};
use crate::text;

/// Everything stands still this long on a crash, so that the eye catches what was hit.
const FREEZE_SECONDS: f32 = 0.16;

/// What it takes to draw a flier, in any mode.
#[derive(Clone, Copy)]
pub struct Flying {
    pub position: Vec2,
    pub body: Body,
    pub ticks: u32,
    pub character: usize,
    pub size: f32,
    pub has_helmet: bool,
    pub is_ghost: bool,
    pub paint: Paint,
    /// The seconds that it has been falling since a crash, and where it was hit.
    pub crash: Option<(f32, Vec2)>,
}

#[derive(Default)]
pub struct Feedback {
    /// The tick of the last point.
    scored_at: Option<u32>,
}

impl Feedback {
    /// Answers an event at the flier's place; `sounds` are for a point, a near miss, wind and a hit.
    /// `tally` is the tick and the score, and `hit` where the flier was hit.
    pub fn react(
        &mut self,
        event: Event,
        (tick, score): (u32, u32),
        [flier, hit]: [Vec2; 2],
        sounds: [Sound; 4],
        stage: &mut Stage,
    ) {
        let effects = &mut stage.effects;
        match event {
            Event::Tapped => {}
            Event::Scored => {
                self.scored_at = Some(tick);
                effects.play_rising(sounds[0], score.saturating_sub(1) % 10);
                effects
                    .world
                    .burst(flier, Burst::sparks(palette::BUTTER, if score.is_multiple_of(10) { 22 } else { 4 }));
            }
            Event::NearMiss => {
                effects.play(sounds[1]);
                effects.world.burst(flier, Burst::ring(palette::GOLD, 1.8));
                effects.world.burst(flier, Burst::sparks(palette::GOLD, 10));
                effects.world.caption(flier - vec2(0.0, 30.0), Phrase("Close!").text(), palette::GOLD);
            }
            Event::WindComing => effects.play(sounds[2]),
            Event::Crashed => {
                effects.play(sounds[3]);
                effects.shake(6.0);
                effects.world.burst(flier + hit, Burst::sparks(palette::BUTTER, 12));
            }
        }
    }

    /// Seconds that the flier has been falling since its crash.
    pub fn falling_for(scene: Scene) -> Option<f32> {
        if let Moment::Over(seconds) = scene.moment { Some(Self::fall_after(seconds)) } else { None }
    }

    pub fn fall_after(seconds: f32) -> f32 {
        (seconds - FREEZE_SECONDS).max(0.0)
    }

    /// Seconds of flight, as drawn.
    pub fn seconds<P>(flight: &Flight<P>, scene: Scene) -> f64 {
        (f64::from(flight.state.ticks) - f64::from(1.0 - scene.blend)).max(0.0) * f64::from(TICK)
    }

    /// Each gate, and its seconds to go as drawn.
    pub fn gates<P>(flight: &Flight<P>, scene: Scene) -> impl Iterator<Item = (&Gate, f32)> {
        flight.state.gates.iter().map(move |gate| (gate, gate.eta(flight.state.ticks) + (1.0 - scene.blend) * TICK))
    }

    /// Streaks across the window and a sign at `sign_at`. Both sprites point right when `axis` is right.
    pub fn draw_wind<'a>(
        mut gates: impl Iterator<Item = (&'a Gate, f32)>,
        axis: Vec2,
        [streak, sign]: [(&Sprite, f32); 2],
        sign_at: Vec2,
        stage: &mut Stage,
    ) {
        let Some((gate, eta, warned)) = gates.find_map(|(gate, eta)| Some((gate, eta, gate.warned_for(eta)?))) else {
            return;
        };
        let (direction, view, blowing) = (axis * gate.wind.signum(), stage.canvas.visible(), gate.wind_at(eta) != 0.0);
        let facing = |position: Vec2, turn: f32| {
            at(position).turned(axis.to_angle()).stretched(gate.wind.signum(), 1.0).turned(turn)
        };
        let dice = Dice::default();
        for _ in 0..if blowing { 22 } else { 6 } {
            let start = vec2(dice.unit(), dice.unit()) * view.size();
            let position =
                view.point() + (start + direction * warned * dice.between(350.0, 600.0)).rem_euclid(view.size());
            stage.canvas.paint(
                streak.0,
                facing(position, streak.1),
                palette::WHITE.faded(if blowing { 0.85 } else { 0.45 }),
            );
        }
        let nudge = direction * 6.0 * tween::sway(warned, 0.5);
        stage.canvas.draw(
            sign.0,
            facing(sign_at + nudge, sign.1).scaled(tween::overshoot(warned * 4.0) * if blowing { 1.3 } else { 1.0 }),
        );
    }

    /// The flag on the gate that would equal the player's best, at the foot that `foot_of` gives for a gate.
    pub fn draw_best<P>(
        flight: &Flight<P>,
        scene: Scene,
        flag: &Sprite,
        foot_of: impl Fn(&Gate, f32) -> Vec2,
        stage: &mut Stage,
    ) {
        if let Some((gate, eta)) = Self::gates(flight, scene).find(|(gate, _)| gate.index + 1 == scene.best) {
            stage
                .canvas
                .draw(flag, at(foot_of(gate, eta)).turned(0.06 * tween::sway(stage.time, 1.1) * stage.motion()));
        }
    }

    /// The star on what was hit, the particles, and the counter. `tally` is the tick and the score.
    pub fn draw<L: Look>(&self, tally: Option<(u32, u32)>, hit: Option<Vec2>, scene: Scene, stage: &mut Stage) {
        if let (Moment::Over(seconds), Some(hit)) = (scene.moment, hit) {
            let place = at(hit).turned(seconds).scaled(0.3 + 0.35 * tween::overshoot(seconds * 6.0));
            stage.canvas.paint(&art::STAR, place, palette::WHITE.faded(tween::ramp(seconds, 1.0, 0.7)));
        }
        stage.draw_world_effects(scene.elapsed(stage));
        stage.use_menu_camera();
        // In a low window the countdown needs the counter's place.
        let is_displaced = scene.moment == Moment::Held && stage.is_wide() && scene.interactive;
        let Some((tick, score)) = tally.filter(|_| !is_displaced) else { return };
        // A climb's gates come from where it would stand, so it moves aside if there is room.
        let is_aside = L::ACROSS == Vec2::X && stage.is_wide();
        let across = stage.safe.x + stage.safe.w * if is_aside { 0.2 } else { 0.5 };
        let since = self.scored_at.map_or(1.0, |then| tick.saturating_sub(then) as f32 * TICK);
        let size = 58.0 * (1.0 + 0.28 * tween::pulse(since / 0.22) * stage.motion());
        let style =
            outlined(size).faded(Self::falling_for(scene).map_or(1.0, |seconds| tween::ramp(seconds, 0.8, 0.6)));
        stage.canvas.text(&text!("{score}"), vec2(across, stage.safe.y + 26.0 + stage.safe.h * 0.05), style);
    }
}
