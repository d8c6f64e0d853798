//! Draws the hero, the girders and the hammers.

use super::art::{self, sounds};
use super::rules::{Copter, SPIN_UP_SECONDS};
use super::scenery::Heights;
use crate::engine::canvas::Camera;
use crate::engine::colour::Paint;
use crate::engine::effects::Burst;
use crate::engine::input::{Input, Key};
use crate::engine::language::Phrase;
use crate::engine::rig::Role;
use crate::engine::sprite::{Place, at};
use crate::engine::stage::Stage;
use crate::engine::{self, Rect, Vec2, palette, tween, vec2};
use crate::games::tap_flight::{Event, Feedback, Flight, Tap};
use crate::games::{Moment, Scene, View};

type Climb = Flight<Copter>;

const FIELD: Rect = Rect { x: 0.0, y: 0.0, w: 360.0, h: 640.0 };
/// How much of each tower always shows.
const WALL: f32 = 10.0;
/// The roof's depth at the foot of the window, and the hero's centre above it on the pad.
const ROOF_DEPTH: f32 = 56.0;
const STANDING: f32 = 29.0;
/// The hero's centre in flight, at 44% of the field's height.
const FLYING: f32 = FIELD.h * (1.0 - 0.44);

#[derive(Default)]
pub struct CopterView {
    feedback: Feedback,
    lean: f32,
    /// Follows the heading, so that the hero is seen to turn.
    facing: Option<f32>,
    /// The hero's height as last drawn.
    hero_y: f32,
    was_moving: bool,
    has_spun_up: bool,
    is_falling: bool,
}

fn hero_x(climb: &Climb, scene: Scene) -> f32 {
    tween::lerp(climb.state.was, climb.state.body.position, scene.blend)
}

/// The hero's height in the field, and how far the world has scrolled, with no jolt between the two.
fn ascent(climb: &Climb, roof: f32, seconds: f64) -> (f32, f32) {
    const HANDOVER: f32 = 80.0;
    let climbed = ((seconds - f64::from(SPIN_UP_SECONDS)).max(0.0) * f64::from(climb.layout.speed)) as f32;
    let into_handover = (climbed - (roof - STANDING - FLYING - HANDOVER / 2.0)).max(0.0);
    let scroll = if into_handover < HANDOVER {
        into_handover * into_handover / (2.0 * HANDOVER)
    } else {
        into_handover - HANDOVER / 2.0
    };
    (if into_handover < HANDOVER { roof - STANDING - climbed + scroll } else { FLYING }, scroll)
}

/// Mirrors the left side's art for the right.
fn on_side(position: Vec2, side: f32) -> Place {
    at(position).stretched(-side, 1.0)
}

fn draw_gates(climb: &Climb, hero_y: f32, scene: Scene, stage: &mut Stage) {
    let canvas = &mut stage.canvas;
    for ((gate, eta), side) in Feedback::gates(climb, scene).flat_map(|gate| [(gate, -1.0), (gate, 1.0)]) {
        let tip = vec2(gate.centre_at(eta) + side * gate.gap / 2.0, hero_y - eta * climb.layout.speed);
        let (beam, end) = if gate.slide == 0.0 {
            (&art::GIRDER, &art::GIRDER_END)
        } else {
            (&art::GIRDER_SLIDING, &art::GIRDER_END_SLIDING)
        };
        let length = (FIELD.center().x + side * (FIELD.w / 2.0 + 18.0) - tip.x).abs();
        let hammers = climb.layout.hazards.iter().filter(|hazard| hazard.swing.is_some()).map(|hazard| {
            let hanging = hazard.hanging(gate, eta, side);
            let [pivot, head] = [hanging.pivot, hanging.head].map(|point| vec2(point.x, point.y + tip.y));
            let angle = Vec2::Y.angle_between(head - pivot);
            (at(pivot).turned(angle), at(head).turned(angle))
        });
        hammers.clone().for_each(|(pivot, _)| canvas.draw(&art::CHAIN, pivot));
        canvas.tile_turned(
            beam,
            Rect { x: -length, w: length - 29.0, ..beam.rect() },
            vec2(-30.0, beam.rect().y),
            on_side(tip, side),
            Paint::PLAIN,
        );
        canvas.draw(end, on_side(tip, side));
        hammers.for_each(|(_, head)| canvas.draw(&art::HAMMER, head));
    }
}

fn draw_towers(roof: f32, stage: &mut Stage) {
    let view = stage.canvas.visible();
    let area = Rect { y: view.y, h: (roof + 2.0).min(view.bottom()) - view.y, ..art::TOWER.rect() };
    for (x, side) in [(0.0, -1.0), (FIELD.w, 1.0)] {
        stage.canvas.tile_turned(
            &art::TOWER,
            area,
            vec2(area.x, roof % art::TOWER.size().y),
            on_side(vec2(x, 0.0), side),
            Paint::PLAIN,
        );
    }
}

/// A ghost that turns round each time the hand taps. In a race, the rival's ghost shows the way instead.
fn draw_lesson(with_ghost: bool, stage: &mut Stage) {
    let turns = stage.time * 1.25 / 2.0 - 0.1;
    let heading = if turns.rem_euclid(1.0) < 0.5 { 1.0 } else { -1.0 };
    let position = vec2(FIELD.center().x - 60.0 * tween::sway(turns + 0.25, 1.0), 275.0);
    if with_ghost {
        art::rigs::FOX.pose("fly", stage.time).draw(
            &mut stage.canvas,
            at(position).turned(0.25 * heading).stretched(heading, 1.0),
            Paint::GHOST,
        );
    }
    let words = stage.words_for_device([
        Phrase("Tap to turn around"),
        Phrase("Click to turn around"),
        Phrase("{} turns around"),
        Phrase("{} turns around"),
    ]);
    stage.hint(vec2(FIELD.w * 0.8, 385.0), &words, vec2(FIELD.center().x, 475.0));
}

impl CopterView {
    fn draw_hero(&mut self, climb: &Climb, seconds: f32, roof: f32, scene: Scene, stage: &mut Stage) {
        let (body, elapsed, mut position) =
            (climb.state.body, scene.elapsed(stage), vec2(hero_x(climb, scene), self.hero_y));
        let facing = self.facing.get_or_insert(body.heading);
        tween::chase(facing, body.heading, 0.05, elapsed);
        let lean = if body.velocity == 0.0 {
            0.0
        } else {
            0.22 * body.heading + 0.16 * body.velocity / climb.physics.top_speed
        };
        tween::chase(&mut self.lean, lean, 0.12, elapsed);
        let (mut clip, mut time) = match seconds {
            0.0 => ("idle", stage.time),
            ..SPIN_UP_SECONDS => ("spin_up", seconds),
            _ => ("fly", seconds),
        };
        let (mut turn, mut flash) = (self.lean, 0.0);
        if let Some(falling) = Feedback::falling_for(scene) {
            if falling > 0.0 && !std::mem::replace(&mut self.is_falling, true) {
                stage.effects.play(sounds::FALL);
            }
            let away = -climb.state.crash.map_or(0.0, |offset| offset.x.signum());
            position += vec2(away * 55.0 * tween::ease_out(falling), 800.0 * falling * falling - 130.0 * falling);
            position.y = position.y.min(roof - 14.0);
            (clip, time, turn, flash) = (
                "hurt",
                falling,
                turn + away * 7.5 * tween::ease_out(falling / 1.4),
                if falling == 0.0 { 0.7 } else { 0.0 },
            );
        }
        let pose = super::CABINET.characters[scene.character]
            .rig
            .pose(clip, time)
            .blinking(stage.time)
            .without(Role::Armour, climb.state.crash.is_some());
        let width = facing.signum() * facing.abs().max(0.45);
        stage.draw_hero(pose, at(position).turned(turn).stretched(width, 1.0), Paint::PLAIN.flashed(flash));
    }
}

impl View<Climb> for CopterView {
    fn input(&mut self, input: Input, climb: &Climb, _: &mut Stage) -> Option<Tap> {
        let against = if climb.state.body.heading > 0.0 { Key::Left } else { Key::Right };
        (input.is_tap() || input == Input::Key(against, true)).then_some(Tap)
    }

    fn react(&mut self, event: &Event, climb: &Climb, stage: &mut Stage) {
        let hero = vec2(climb.state.body.position, self.hero_y);
        match event {
            Event::Tapped => {
                stage.effects.play(sounds::TURN);
                let drift = vec2(-70.0 * climb.state.body.heading, climb.layout.speed);
                stage
                    .effects
                    .world
                    .burst(hero, Burst { speed: 25.0, drift, seconds: 0.35, scale: [0.3, 0.6], ..Burst::puffs(2) });
            }
            Event::Crashed => art::PROPELLER_BIT.iter().for_each(|bit| {
                stage.effects.world.burst(hero - vec2(0.0, 24.0), Burst { seconds: 1.1, ..Burst::debris(bit, 2) })
            }),
            _ => {}
        }
        self.feedback.react(*event, climb, hero, [sounds::SCORE, sounds::NEAR_MISS, sounds::WIND, sounds::HIT], stage);
    }

    fn draw(&mut self, climb: &Climb, ghost: Option<&Climb>, scene: Scene, stage: &mut Stage) {
        // The field hangs from the top of the window, so a taller one shows only more of what is behind.
        stage.use_world_camera(Camera::fitting(
            Rect { x: -WALL, w: FIELD.w + 2.0 * WALL, ..FIELD },
            stage.safe_pixels(),
            vec2(0.5, 0.0),
        ));
        let seconds = Feedback::seconds(climb, scene);
        let scroll;
        let roof = stage.canvas.visible().bottom().min(FIELD.h + 260.0) - ROOF_DEPTH;
        (self.hero_y, scroll) = ascent(climb, roof, seconds);
        Heights { roof, scroll }.draw(stage);
        if scene.moment == Moment::Backdrop {
            return;
        }
        let (moving, pad) = (climb.state.body.velocity != 0.0, vec2(FIELD.center().x, roof + scroll));
        if std::mem::replace(&mut self.was_moving, moving) && !moving && climb.physics.acceleration.is_none() {
            stage.effects.play(sounds::BUMP);
        }
        if scene.moment == Moment::Playing
            && seconds < f64::from(SPIN_UP_SECONDS)
            && !std::mem::replace(&mut self.has_spun_up, true)
        {
            stage.effects.play(sounds::SPIN_UP);
            stage.effects.world.burst(pad - vec2(0.0, 10.0), Burst { seconds: 0.9, ..Burst::puffs(10) });
        }
        stage.canvas.draw(&art::LAUNCH_PAD, at(pad));
        draw_gates(climb, self.hero_y, scene, stage);
        draw_towers(roof + scroll, stage);
        Feedback::draw_wind(
            climb,
            scene,
            Vec2::X,
            [(&art::WIND, 0.0), (&art::WIND_ARROW, 0.0)],
            vec2(FIELD.center().x, FLYING + 70.0),
            stage,
        );
        if let Some(ghost) = ghost {
            let heading = ghost.state.body.heading;
            let place = at(vec2(hero_x(ghost, scene), self.hero_y)).turned(0.25 * heading).stretched(heading, 1.0);
            art::rigs::FOX.pose("fly", seconds as f32).draw(&mut stage.canvas, place, Paint::GHOST);
        }
        self.draw_hero(climb, seconds as f32, roof + scroll, scene, stage);
        let hero = vec2(hero_x(climb, scene), self.hero_y);
        if climb.state.crash.is_none() {
            if scene.teaching && seconds < f64::from(climb.layout.run_up) - 2.4 {
                draw_lesson(ghost.is_none(), stage);
            }
            // The chevron shows which way the propeller pulls, before the drift does.
            let heading = climb.state.body.heading;
            stage.canvas.paint(
                &engine::art::ICON_NEXT,
                at(hero + vec2(heading * 31.0, 0.0)).stretched(heading * 0.5, 0.5),
                palette::WHITE.faded(0.85),
            );
        }
        self.feedback.draw(climb, hero, scene, stage);
    }
}
