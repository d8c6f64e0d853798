//! Draws the hero, the girders and the hammers.

use super::art::{self, sounds};
use super::rules::{Copter, SPIN_UP_SECONDS};
use super::scenery::Heights;
use super::zones::{self, Ascent, FIELD, FLYING};
use crate::engine::colour::Paint;
use crate::engine::effects::Burst;
use crate::engine::input::{Input, Key};
use crate::engine::sound::Music;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::{Vec2, palette, tween, vec2};
use crate::games::tap_flight::voyage::view::{Look, Outlook};
use crate::games::tap_flight::weather::{self, Tour};
use crate::games::tap_flight::{Event, Feedback, Flight, Flying, Gate, Ghosts, Tap};
use crate::games::{Ghost, Moment, Scene, View};

type Climb = Flight<Copter>;

/// The roof's depth at the foot of the window, and the hero's centre above it on the pad.
const ROOF_DEPTH: f32 = 56.0;
const STANDING: f32 = 29.0;
/// A hammer's trail is where it was so many seconds ago.
const TRAIL: [f32; 3] = [0.18, 0.12, 0.06];
/// The zones that a long flight passes, in turn.
const SIGHTS: [usize; 5] = [4, 5, 2, 1, 3];

#[derive(Default)]
pub struct CopterView {
    feedback: Feedback,
    tour: Tour,
    hero: Ascent,
    ghosts: Ghosts<Ascent>,
    /// The hero's height as last drawn.
    hero_y: f32,
    was_moving: bool,
    has_spun_up: bool,
}

fn flying(climb: &Climb, hero_y: f32, scene: Scene) -> Flying {
    Flying {
        position: vec2(tween::lerp(climb.state.was, climb.state.body.position, scene.blend), hero_y),
        body: climb.state.body,
        ticks: climb.state.ticks,
        character: scene.character,
        size: 1.0,
        has_helmet: false,
        is_ghost: false,
        paint: Paint::PLAIN,
        crash: Feedback::falling_for(scene).zip(climb.state.crash.map(Vec2::from)),
    }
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

fn draw_gates(climb: &Climb, hero_y: f32, scene: Scene, stage: &mut Stage) {
    let tip_of = |gate: &Gate, eta: f32, side: f32| {
        vec2(gate.centre_at(eta) + side * gate.gap / 2.0, hero_y - eta * climb.layout.speed)
    };
    Feedback::draw_best(climb, scene, &art::BEST_FLAG, |gate, eta| tip_of(gate, eta, 1.0) + vec2(10.0, -6.0), stage);
    for ((gate, eta), side) in Feedback::gates(climb, scene).flat_map(|gate| [(gate, -1.0), (gate, 1.0)]) {
        let tip = tip_of(gate, eta, side);
        let Some(hammer) = climb.layout.hazards.iter().find(|hazard| hazard.swing.is_some()) else { continue };
        let places = |ago: f32| {
            let hanging = hammer.hanging(gate, eta + ago, side, &climb.layout);
            let [pivot, head] = [hanging.pivot, hanging.head].map(|point| vec2(point.x, point.y + tip.y));
            let angle = Vec2::Y.angle_between(head - pivot);
            [pivot, head].map(|spot| at(spot).turned(angle))
        };
        for ago in TRAIL {
            stage.canvas.paint(&art::HAMMER, places(ago)[1], Paint::silhouette(palette::WHITE.faded(0.42 - 1.7 * ago)));
        }
        let [pivot, head] = places(0.0);
        let sprites = if gate.slide == 0.0 {
            [&art::GIRDER, &art::GIRDER_END]
        } else {
            [&art::GIRDER_SLIDING, &art::GIRDER_END_SLIDING]
        };
        stage.canvas.draw(&art::CHAIN, pivot);
        zones::draw_girder(sprites, tip, side, Paint::PLAIN, stage);
        stage.canvas.draw(&art::HAMMER, head);
    }
}

/// A ghost that turns round each time the hand taps. In a race, the rival's ghost shows the way instead.
fn draw_lesson(with_ghost: bool, stage: &mut Stage) {
    let turns = stage.time * 1.25 / 2.0 - 0.1;
    let heading = if turns.rem_euclid(1.0) < 0.5 { 1.0 } else { -1.0 };
    let position = vec2(FIELD.center().x - 60.0 * tween::sway(turns + 0.25, 1.0), 285.0);
    if with_ghost {
        art::rigs::FOX.pose("fly", stage.time).draw(
            &mut stage.canvas,
            at(position).turned(0.25 * heading).stretched(heading, 1.0),
            Paint::GHOST,
        );
    }
    // The words stay clear of the pilot and of the countdown.
    let height = if stage.is_wide() { 250.0 } else { 122.0 };
    stage.hint(vec2(FIELD.w * 0.82, 330.0), &stage.words_for_device(Ascent::LESSON), vec2(FIELD.center().x, height));
}

impl CopterView {
    /// The city and the sky above it, or on a long flight a zone on the way to Mars.
    fn draw_distance(&mut self, climb: &Climb, heights: Heights, scene: Scene, stage: &mut Stage) {
        let wanted = weather::sight_at(climb.state.score, SIGHTS.len());
        match self.tour.follow(wanted, scene.elapsed(stage)).map(|sight| &Ascent::ZONES[SIGHTS[sight]]) {
            Some(scenery) => {
                Ascent::draw_distance(Outlook { scenery, scroll: heights.scroll, gloom: 0.2 }, FIELD.w, stage)
            }
            None => heights.draw(if climb.is_storm() { 0.55 } else { 0.2 }, stage),
        }
        let coming = weather::sight_at(climb.state.score + weather::FORESIGHT, SIGHTS.len());
        coming.inspect(|sight| Ascent::ZONES[SIGHTS[*sight]].foresee::<Ascent>(stage));
        self.tour.draw_mist(stage);
        if climb.is_storm() {
            weather::draw_storm(vec2(-120.0, 620.0), stage);
        }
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
        let hit = climb.state.crash.map_or(Vec2::ZERO, Vec2::from);
        self.feedback.react(*event, climb.tally(), [hero, hit], Ascent::SOUNDS.1, stage);
    }

    fn draw(&mut self, climb: &Climb, ghosts: &[Ghost<Climb>], scene: Scene, stage: &mut Stage) {
        zones::use_camera(stage.is_wide() && scene.moment != Moment::Backdrop, stage);
        stage.effects.music = Music::named(&art::PACK, "thunder", (climb.state.score as f32 / 15.0).min(1.0))
            .filter(|_| climb.is_storm());
        let seconds = Feedback::seconds(climb, scene);
        let scroll;
        let roof = stage.canvas.visible().bottom().min(FIELD.h + 260.0) - ROOF_DEPTH;
        (self.hero_y, scroll) = ascent(climb, roof, seconds);
        self.draw_distance(climb, Heights { roof, scroll }, scene, stage);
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
        zones::draw_towers(&art::TOWER, roof + scroll + 2.0, roof + scroll, Paint::PLAIN, stage);
        let sign = vec2(FIELD.center().x, FLYING + 70.0);
        Feedback::draw_wind(Feedback::gates(climb, scene), Ascent::ACROSS, Ascent::wind(), sign, stage);
        self.ghosts.draw(ghosts, |ghost| flying(ghost, self.hero_y, scene), scene.elapsed(stage), stage);
        let hero = flying(climb, self.hero_y, scene);
        self.hero.roof = Some(roof + scroll);
        self.hero.draw_flier(hero, scene.elapsed(stage), stage);
        if climb.state.crash.is_none() {
            if scene.teaching && seconds < f64::from(climb.layout.run_up) - 2.4 {
                draw_lesson(ghosts.is_empty(), stage);
            }
            Ascent::draw_heading(hero, stage);
        }
        self.ghosts.draw_names(ghosts, hero.position, stage);
        self.feedback.draw::<Ascent>(Some(climb.tally()), hero.crash.map(|(_, hit)| hero.position + hit), scene, stage);
    }
}
