//! Draws the bird and the pipes.

use super::art::{self, sounds};
use super::rules::Bird;
use super::scenery::Seaside;
use super::zones::{self, BIRD_PLACE, BIRD_WIDTH, Coast};
use crate::engine::colour::{Colour, Paint};
use crate::engine::effects::Burst;
use crate::engine::input::Input;
use crate::engine::sound::Music;
use crate::engine::stage::Stage;
use crate::engine::{Vec2, palette, tween, vec2};
use crate::games::tap_flight::voyage::view::{Look, Outlook};
use crate::games::tap_flight::weather::{self, Tour};
use crate::games::tap_flight::{Event, Feedback, Flight, Flying, Gate, Ghosts, Tap};
use crate::games::{Ghost, Moment, Scene, View};

type Flap = Flight<Bird>;

/// Every layer repeats within this distance, so scrolling can wrap here unseen.
const SCROLL_WRAP: f64 = 76_800.0;
/// By character.
const FEATHERS: [Colour; 12] = {
    use palette::*;
    [VIOLET, WHITE, LEAF, TAN, PINK, NAVY, TEAL, CREAM, INDIGO, GOLD, SLATE, LILAC]
};
/// The zones that a long flight passes, in turn.
const SIGHTS: [usize; 6] = [2, 4, 3, 0, 1, 5];

#[derive(Default)]
pub struct FlapView {
    feedback: Feedback,
    hour: Option<f32>,
    tour: Tour,
    bird: Coast,
    ghosts: Ghosts<Coast>,
    character: usize,
}

fn bird_x(flap: &Flap) -> f32 {
    flap.physics.field_width * BIRD_PLACE
}

fn flying(flap: &Flap, scene: Scene) -> Flying {
    Flying {
        position: vec2(bird_x(flap), tween::lerp(flap.state.was, flap.state.body.position, scene.blend)),
        body: flap.state.body,
        ticks: flap.state.ticks,
        character: scene.character,
        size: flap.physics.bird.0 / BIRD_WIDTH,
        has_helmet: false,
        is_ghost: false,
        paint: Paint::PLAIN,
        crash: Feedback::falling_for(scene).zip(flap.state.crash.map(Vec2::from)),
    }
}

/// Where a pipe ends on this side, and its mouth. Outside the field the pipes are drawn in, so that a wide window
/// shows no more of the course.
fn mouth_of(flap: &Flap, gate: &Gate, eta: f32, side: f32, top: f32) -> (f32, Vec2) {
    let (x, end) = (bird_x(flap) + eta * flap.layout.speed, if side < 0.0 { top } else { flap.layout.breadth + 8.0 });
    let field_edge = flap.physics.field_width + flap.layout.hazards[0].shape.thickness() / 2.0;
    let out = tween::ease_out(tween::ramp(x, field_edge + 60.0, field_edge).min(tween::ramp(x, -620.0, -520.0)));
    (end, vec2(x, tween::lerp(end, gate.centre_at(eta) + side * gate.gap / 2.0, out)))
}

fn draw_pipes(flap: &Flap, scene: Scene, light: Colour, stage: &mut Stage) {
    let (width, top) = (flap.layout.hazards[0].shape.thickness(), stage.canvas.visible().y);
    let foot = |gate: &Gate, eta| mouth_of(flap, gate, eta, 1.0, top).1 + vec2(width * 0.3, 2.0);
    Feedback::draw_best(flap, scene, &art::BEST_FLAG, foot, stage);
    for ((gate, eta), side) in Feedback::gates(flap, scene).flat_map(|gate| [(gate, -1.0), (gate, 1.0)]) {
        let sprites =
            if gate.slide == 0.0 { [&art::PIPE, &art::PIPE_CAP] } else { [&art::PIPE_MOVING, &art::PIPE_CAP_MOVING] };
        let (end, mouth) = mouth_of(flap, gate, eta, side, top);
        zones::draw_pipe(sprites, width, mouth, (side, end), light.into(), stage);
    }
}

impl FlapView {
    /// The seaside, or on a long flight a zone of the coast.
    fn draw_distance(&mut self, flap: &Flap, seaside: &Seaside, scene: Scene, stage: &mut Stage) {
        let wanted = weather::sight_at(flap.state.score, SIGHTS.len());
        match self.tour.follow(wanted, scene.elapsed(stage)).map(|sight| &Coast::ZONES[SIGHTS[sight]]) {
            Some(scenery) => {
                let outlook =
                    Outlook { scenery, scroll: seaside.scroll, gloom: if flap.is_storm() { 0.45 } else { 0.0 } };
                Coast::draw_distance(outlook, seaside.ground, stage);
            }
            None => seaside.draw_distance(stage),
        }
        let coming = weather::sight_at(flap.state.score + weather::FORESIGHT, SIGHTS.len());
        coming.inspect(|sight| Coast::ZONES[SIGHTS[*sight]].foresee::<Coast>(stage));
        self.tour.draw_mist(stage);
        if flap.is_storm() {
            weather::draw_storm(vec2(-220.0, 520.0), stage);
        }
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
        let hit = flap.state.crash.map_or(Vec2::ZERO, Vec2::from);
        self.feedback.react(*event, flap.tally(), [bird, hit], Coast::SOUNDS.1, stage);
    }

    fn draw(&mut self, flap: &Flap, ghosts: &[Ghost<Flap>], scene: Scene, stage: &mut Stage) {
        self.character = scene.character;
        let (width, ground) = (flap.physics.field_width, flap.layout.breadth);
        zones::use_camera(width, ground, stage);
        stage.effects.music =
            Music::named(&art::PACK, "storm", (flap.state.score as f32 / 15.0).min(1.0)).filter(|_| flap.is_storm());
        let seconds = if scene.moment == Moment::Backdrop {
            f64::from(stage.time * stage.motion()) * 0.6
        } else {
            Feedback::seconds(flap, scene)
        };
        let hour = self.hour.get_or_insert(Seaside::hour_at(flap.state.score));
        tween::chase(hour, Seaside::hour_at(flap.state.score), 2.0, scene.elapsed(stage));
        let seaside = Seaside {
            ground,
            scroll: (seconds * f64::from(flap.layout.speed) % SCROLL_WRAP) as f32,
            hour: *hour,
            is_stormy: flap.is_storm(),
        };
        self.draw_distance(flap, &seaside, scene, stage);
        if scene.moment == Moment::Backdrop {
            return seaside.draw_foreground(stage);
        }
        draw_pipes(flap, scene, seaside.light(0.65), stage);
        seaside.draw_foreground(stage);
        let sign = vec2(bird_x(flap) - 52.0, ground / 2.0);
        Feedback::draw_wind(Feedback::gates(flap, scene), Coast::ACROSS, Coast::wind(), sign, stage);
        self.ghosts.draw(ghosts, |ghost| flying(ghost, scene), scene.elapsed(stage), stage);
        let bird = flying(flap, scene);
        self.bird.ground = ground;
        self.bird.draw_flier(bird, scene.elapsed(stage), stage);
        if scene.teaching && flap.state.crash.is_none() && seconds < f64::from(flap.layout.run_up) - 1.0 {
            let words = stage.words_for_device(Coast::LESSON);
            stage.hint(vec2(width * 0.55, ground * 0.6), &words, vec2(width / 2.0, ground * 0.82));
        }
        self.ghosts.draw_names(ghosts, bird.position, stage);
        self.feedback.draw::<Coast>(Some(flap.tally()), bird.crash.map(|(_, hit)| bird.position + hit), scene, stage);
    }
}
