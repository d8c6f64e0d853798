//! Draws the bird and the pipes.

use super::art::{self, sounds};
use super::rules::Bird;
use super::scenery::Seaside;
use crate::engine::canvas::Camera;
use crate::engine::clock::TICK;
use crate::engine::colour::{Colour, Paint};
use crate::engine::effects::Burst;
use crate::engine::input::Input;
use crate::engine::language::Phrase;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::tap_flight::{Event, Feedback, Flight, Tap};
use crate::games::{Moment, Scene, View};

type Flap = Flight<Bird>;

/// What always shows above the ceiling and below the ground line.
const HEADROOM: f32 = 16.0;
const FOOTROOM: f32 = 52.0;
/// The art's own sizes.
const BIRD_WIDTH: f32 = 34.0;
const PIPE_WIDTH: f32 = 62.0;
/// Every layer repeats within this distance, so scrolling can wrap here unseen.
const SCROLL_WRAP: f64 = 76_800.0;
/// By character.
const FEATHERS: [Colour; 5] = [palette::VIOLET, palette::WHITE, palette::LEAF, palette::TAN, palette::PINK];

#[derive(Default)]
pub struct FlapView {
    feedback: Feedback,
    hour: Option<f32>,
    tilt: f32,
    character: usize,
    has_landed: bool,
}

fn bird_x(flap: &Flap) -> f32 {
    flap.physics.field_width * 0.27
}

fn bird_at(flap: &Flap, scene: Scene) -> Vec2 {
    vec2(bird_x(flap), tween::lerp(flap.state.was, flap.state.body.position, scene.blend))
}

/// The clip for a bird in flight, and the time in it.
fn wings(flap: &Flap, idle_time: f32) -> (&'static str, f32) {
    match flap.state.body.last_tap.map(|tick| flap.state.ticks.saturating_sub(tick) as f32 * TICK) {
        Some(since) if since < 0.3 => ("rise", since),
        _ if flap.state.body.velocity == 0.0 => ("idle", idle_time),
        _ => ("fall", flap.state.ticks as f32 * TICK),
    }
}

fn tilt_for(velocity: f32) -> f32 {
    tween::lerp(-0.38, 1.0, tween::ramp(velocity, -60.0, 520.0))
}

fn draw_pipes(flap: &Flap, scene: Scene, light: Colour, stage: &mut Stage) {
    let pipe_width = flap.layout.hazards[0].shape.thickness();
    let (view, ground, scale) = (stage.canvas.visible(), flap.layout.breadth, pipe_width / PIPE_WIDTH);
    let field_edge = flap.physics.field_width + pipe_width / 2.0;
    for (gate, eta) in Feedback::gates(flap, scene) {
        let x = bird_x(flap) + eta * flap.layout.speed;
        // Outside the field the pipes are drawn in, so a wide window shows no more of the course.
        let out = tween::ease_out(tween::ramp(x, field_edge + 60.0, field_edge).min(tween::ramp(x, -620.0, -520.0)));
        let (shaft, cap) =
            if gate.slide == 0.0 { (&art::PIPE, &art::PIPE_CAP) } else { (&art::PIPE_MOVING, &art::PIPE_CAP_MOVING) };
        for (side, end) in [(-1.0, view.y), (1.0, ground + 8.0)].into_iter().filter(|_| out > 0.0) {
            let mouth = tween::lerp(end, gate.centre_at(eta) + side * gate.gap / 2.0, out);
            let place = at(vec2(x, mouth)).stretched(scale, scale * side);
            let area = Rect { y: 20.0, h: (end - mouth) * side / scale - 20.0, ..shaft.rect() };
            stage.canvas.tile_turned(shaft, area, area.point(), place, light);
            stage.canvas.paint(cap, place, light);
        }
    }
}

impl FlapView {
    fn draw_bird(&mut self, flap: &Flap, scene: Scene, stage: &mut Stage) {
        let (mut position, velocity) = (bird_at(flap, scene), flap.state.body.velocity);
        let (mut clip, mut seconds) = wings(flap, stage.time);
        let (mut tilt, mut flash, mut squash) = (if clip == "idle" { 0.0 } else { tilt_for(velocity) }, 0.0, 0.0);
        if let Some(falling) = Feedback::falling_for(scene) {
            let floor = flap.layout.breadth - flap.physics.bird.1 * 0.42;
            let drop = 1100.0 * falling * falling - 170.0 * falling;
            position = vec2(position.x - 30.0 * tween::ease_out(falling * 2.0), (position.y + drop).min(floor));
            if falling > 0.0 && position.y >= floor && !std::mem::replace(&mut self.has_landed, true) {
                stage.effects.play(sounds::LAND);
                stage.effects.world.burst(position, Burst::puffs(6));
            }
            (clip, seconds, flash) = ("hurt", falling, if falling == 0.0 { 0.7 } else { 0.0 });
            (tilt, squash) =
                if self.has_landed { (std::f32::consts::PI, 0.08) } else { (self.tilt + 0.6 * falling.ceil(), 0.0) };
        }
        tween::chase(&mut self.tilt, tilt, 0.1, scene.elapsed(stage));
        let pose = super::CABINET.characters[scene.character].rig.pose(clip, seconds).blinking(stage.time);
        let place = at(position).squashed(squash).turned(self.tilt).scaled(flap.physics.bird.0 / BIRD_WIDTH);
        stage.draw_hero(pose, place, Paint::PLAIN.flashed(flash));
    }
}

impl View<Flap> for FlapView {
    fn input(&mut self, input: Input, _: &Flap, _: &mut Stage) -> Option<Tap> {
        input.is_tap().then_some(Tap)
    }

    fn react(&mut self, event: &Event, flap: &Flap, stage: &mut Stage) {
        let bird = vec2(bird_x(flap), flap.state.body.position);
        let feathers = Burst {
            colour: FEATHERS[self.character],
            gravity: 160.0,
            drift: Vec2::ZERO,
            seconds: 0.9,
            ..Burst::debris(&art::FEATHER, 9)
        };
        match event {
            Event::Tapped => {
                stage.effects.play(sounds::FLAP);
                stage.effects.world.burst(
                    bird + vec2(-10.0, 8.0),
                    Burst {
                        speed: 25.0,
                        drift: vec2(-flap.layout.speed, 40.0),
                        seconds: 0.3,
                        scale: [0.25, 0.55],
                        ..Burst::puffs(2)
                    },
                );
            }
            Event::Crashed => stage.effects.world.burst(bird, feathers),
            _ => {}
        }
        self.feedback.react(*event, flap, bird, [sounds::SCORE, sounds::NEAR_MISS, sounds::GUST, sounds::HIT], stage);
    }

    fn draw(&mut self, flap: &Flap, ghost: Option<&Flap>, scene: Scene, stage: &mut Stage) {
        self.character = scene.character;
        let (width, ground) = (flap.physics.field_width, flap.layout.breadth);
        let field = Rect::new(0.0, -HEADROOM, width, HEADROOM + ground + FOOTROOM);
        stage.use_world_camera(Camera::fitting(field, stage.safe_pixels(), vec2(0.58, 0.5)));
        let seconds = if scene.moment == Moment::Backdrop {
            f64::from(stage.time * stage.motion()) * 0.6
        } else {
            Feedback::seconds(flap, scene)
        };
        let hour = self.hour.get_or_insert(Seaside::hour_at(flap.state.score));
        tween::chase(hour, Seaside::hour_at(flap.state.score), 2.0, scene.elapsed(stage));
        let seaside =
            Seaside { ground, scroll: (seconds * f64::from(flap.layout.speed) % SCROLL_WRAP) as f32, hour: *hour };
        seaside.draw_distance(stage);
        if scene.moment == Moment::Backdrop {
            return seaside.draw_foreground(stage);
        }
        draw_pipes(flap, scene, seaside.light(0.65), stage);
        seaside.draw_foreground(stage);
        let wind = [(&art::WIND, 0.0), (&art::GUST_ARROW, std::f32::consts::FRAC_PI_2)];
        Feedback::draw_wind(flap, scene, Vec2::Y, wind, vec2(bird_x(flap) - 52.0, ground / 2.0), stage);
        if let Some(ghost) = ghost {
            let (clip, seconds) = wings(ghost, stage.time);
            let place = at(bird_at(ghost, scene))
                .turned(tilt_for(ghost.state.body.velocity))
                .scaled(flap.physics.bird.0 / BIRD_WIDTH);
            art::rigs::PUFFIN.pose(clip, seconds).draw(&mut stage.canvas, place, Paint::GHOST);
        }
        self.draw_bird(flap, scene, stage);
        if scene.teaching && flap.state.crash.is_none() && seconds < f64::from(flap.layout.run_up) - 1.0 {
            let words = stage.words_for_device([
                Phrase("Tap to flap"),
                Phrase("Click to flap"),
                Phrase("{} flaps"),
                Phrase("{} flaps"),
            ]);
            stage.hint(vec2(width * 0.55, ground * 0.6), &words, vec2(width / 2.0, ground * 0.82));
        }
        self.feedback.draw(flap, bird_at(flap, scene), scene, stage);
    }
}
