//! Shows the brick breaker.

pub mod caverns;
mod ending;
mod hud;
mod kit;
mod lessons;
mod offers;
pub mod pieces;
mod player;
mod reactions;
pub mod signs;
mod steering;
mod traces;
mod wall;

use super::art;
use super::level::Kind;
use super::rules::{Bounce, Cavern, Command, Event, Family, HEIGHT, Rows, SLOW_REACH};
use crate::engine::canvas::Camera;
use crate::engine::clock::TICK;
use crate::engine::colour::Paint;
use crate::engine::input::{Input, Lean};
use crate::engine::language::{Line, Phrase};
use crate::engine::layout::Layout;
use crate::engine::sound::Music;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, tween, vec2};
use crate::games::{Ghost, Moment, Outcome, Scene, View};
use crate::text;
use caverns::SIGHTS;
use steering::Steering;
use traces::Traces;

const WALL: f32 = 13.0;
/// Above the field, where there is no room for plaques beside it.
const HEADER: f32 = 58.0;
const SEND_OFF_SECONDS: f32 = 2.0;
/// How much nearer the last brick is seen.
const ZOOM: f32 = 0.09;

#[derive(Default)]
pub struct BounceView {
    steering: Steering,
    player: player::Player,
    hud: hud::Hud,
    offers: offers::Offers,
    traces: Traces,
    camera: Camera,
    /// How far the view has closed in on the last brick, and where that is.
    zoom: (f32, Vec2),
    /// The tick of the last explosion that was shown in full.
    flared_at: u32,
    /// The level's new brick, once it has been looked up.
    newcomer: Option<Option<Kind>>,
}

/// The title's ball, hopping along a row of gems.
pub fn draw_mascot(stage: &mut Stage, centre: Vec2) {
    let beat = 2.4 + stage.time * stage.motion() / 0.6;
    let (along, hop) = ((beat.rem_euclid(8.0) - 4.0).abs(), beat.fract());
    for index in 0..5 {
        let pressed = tween::ramp((along - index as f32).abs(), 0.25, 0.0);
        let place = at(centre + vec2((index - 2) as f32 * 52.0, 40.0 + 5.0 * pressed)).scaled(1.75);
        pieces::draw_brick(
            Kind::Gem([0, 2, 3, 5, 6][index as usize]),
            place,
            0.0,
            Paint::PLAIN.flashed(0.35 * pressed),
            &mut stage.canvas,
        );
    }
    let height = 4.0 * hop * (1.0 - hop);
    stage.canvas.draw(
        &art::BALL,
        at(centre + vec2((along - 2.0) * 52.0, 10.0 - 52.0 * height))
            .scaled(1.7)
            .squashed(0.25 * tween::ramp(height, 0.2, 0.0)),
    );
}

fn has_ending(bounce: &Bounce) -> bool {
    bounce.state.outcome == Outcome::Won && (bounce.state.trip.is_some() || bounce.level == art::levels::ALL.len())
}

/// The camera for the field, and whether it leaves room for plaques.
fn framing(field: Rect, stage: &Stage) -> (Camera, bool) {
    let fitted = |header: f32| {
        let mut room = stage.safe;
        room.cut_top(header);
        let walled = field.inset(-WALL, -WALL / 2.0).offset(vec2(0.0, -WALL / 2.0));
        Camera::fitting(walled, stage.menu_camera.rect_to_pixels(room), vec2(0.5, 0.1))
    };
    let largest = fitted(4.0);
    let has_plaques = stage.menu_camera.to_units(largest.origin).x - stage.safe.x >= hud::PLAQUE_ROOM;
    (if has_plaques { largest } else { fitted(HEADER) }, has_plaques)
}

fn choose_music(bounce: &Bounce, stage: &mut Stage) {
    let state = &bounce.state;
    let (name, danger) = match &state.boss {
        Some(boss) => ("boss", boss.phase as f32 / 2.0),
        None => {
            (Cavern::all()[bounce.cavern()].id.as_str(), if state.lives == 1 { 1.0 } else { 1.0 - bounce.share_left() })
        }
    };
    // The first cavern's tune is the game's own.
    stage.effects.music = Music::named(&art::PACK, name, danger);
}

/// Has the pages of what comes next on an expedition fetched while the player chooses.
fn foresee(bounce: &Bounce, stage: &mut Stage) {
    if let Some((route, trip)) = bounce.expedition() {
        let next = &SIGHTS[bounce.cavern_of_board(trip.board)];
        next.foresee(stage);
        if route.has_boss(trip.board) {
            stage.canvas.foresee(&next.boss[0]);
        }
    }
}

impl BounceView {
    /// The camera, closed in while a ball creeps up on the last brick.
    fn zoomed(&mut self, bounce: &Bounce, elapsed: f32, stage: &Stage) -> Camera {
        let is_last = bounce.state.board.finale.is_some() && bounce.blows_left() == 1;
        let near_target = |ball: &super::rules::Ball| {
            bounce.nearest_target(ball.at).filter(|target| (*target - ball.at).length() < 1.6 * SLOW_REACH)
        };
        let target = bounce.state.balls.iter().filter(|_| is_last).find_map(near_target);
        self.zoom.1 = target.map_or(self.zoom.1, Vec2::from);
        tween::chase(&mut self.zoom.0, if target.is_some() { stage.motion() } else { 0.0 }, 0.3, elapsed);
        let scale = self.camera.scale * (1.0 + if self.zoom.0 > 0.002 { ZOOM * self.zoom.0 } else { 0.0 });
        Camera { scale, origin: self.camera.origin + self.zoom.1 * (self.camera.scale - scale) }
    }

    fn draw_world(&mut self, bounce: &Bounce, paddle: f32, field: Rect, scene: Scene, stage: &mut Stage) {
        let (elapsed, is_between_boards) = (scene.elapsed(stage), bounce.stop().is_some());
        let lag = if is_between_boards { 0.0 } else { (1.0 - scene.blend) * TICK };
        let shaft = Rect { h: stage.canvas.visible().bottom().max(HEIGHT), ..field };
        if bounce.rows() == Some(Rows::Zombies) {
            wall::draw_lawn(shaft, stage);
        }
        wall::draw_bricks(bounce, &self.traces, stage);
        wall::draw_boss(bounce, &self.traces, stage);
        pieces::draw_frame(shaft, &mut stage.canvas);
        hud::draw_on_field(bounce, &self.traces, stage);
        self.traces.draw_streaks(stage);
        self.player.draw_paddle(bounce, paddle, elapsed, stage);
        let is_live = !is_between_boards && bounce.state.outcome != Outcome::Won;
        if is_live {
            player::draw_flying(bounce, lag, stage);
        }
        stage.draw_world_effects(elapsed);
        // What has to be dodged or returned is never hidden by debris.
        if is_live {
            wall::draw_foes(bounce, lag, stage);
            self.player.draw_balls(bounce, paddle, scene, stage);
        }
    }

    fn write_on_field(&mut self, bounce: &Bounce, field: Rect, scene: Scene, stage: &mut Stage) {
        wall::draw_gates(bounce, stage);
        self.hud.write_on_field(bounce, stage);
        self.traces.draw_banner(field, stage);
        if bounce.stop().is_none() && bounce.state.outcome == Outcome::Running {
            lessons::draw(bounce, *self.newcomer.get_or_insert_with(|| lessons::newcomer(bounce.level)), scene, stage);
        }
    }
}

impl View<Bounce> for BounceView {
    fn input(&mut self, input: Input, bounce: &Bounce, stage: &mut Stage) -> Option<Command> {
        self.steering.input(input, bounce, self.camera, stage)
    }

    fn steer(&mut self, bounce: &Bounce, lean: Lean) -> Option<Command> {
        match bounce.stop() {
            Some(_) => self.offers.chosen.take(),
            None => self.steering.steer(bounce, lean),
        }
    }

    fn release(&mut self) {
        self.steering = Steering::default();
        self.offers.chosen = None;
    }

    fn ceremony(&self, bounce: &Bounce) -> f32 {
        let send_off = if self.traces.beaten.is_some() { SEND_OFF_SECONDS } else { 0.0 };
        send_off + if has_ending(bounce) { ending::SECONDS } else { 0.0 }
    }

    fn verdict(&self, bounce: &Bounce) -> Option<Line> {
        if let Some((route, trip)) = bounce.expedition() {
            let rank = bounce.state.kit.iter().filter(|held| held.power.row().family == Family::Rank).count();
            return Some(match bounce.state.outcome {
                Outcome::Won if rank < Family::Rank.members().count() => Phrase("Rank {} is open.").with(rank + 1),
                Outcome::Won => Phrase("Rank {}").with(rank),
                _ => Phrase("Boards cleared: {}").with(text!("{}/{}", trip.board, route.boards())),
            });
        }
        let words = if bounce.state.lives_lost == 0 {
            Phrase("Not a life lost!")
        } else {
            Phrase("Lose no lives for three stars.")
        };
        (bounce.state.outcome == Outcome::Won).then(|| text!("{words}"))
    }

    fn react(&mut self, event: &Event, bounce: &Bounce, stage: &mut Stage) {
        self.answer(*event, bounce, &mut stage.effects);
    }

    fn draw(&mut self, bounce: &Bounce, _: &[Ghost<Bounce>], scene: Scene, stage: &mut Stage) {
        if scene.moment == Moment::Backdrop {
            stage.effects.music = None;
            return SIGHTS[if bounce.level == 0 { 0 } else { bounce.cavern() }].draw(stage.time * 60.0, stage);
        }
        let (elapsed, field) = (scene.elapsed(stage), Rect::new(0.0, 0.0, bounce.width, HEIGHT));
        let paddle = self.steering.wanted.map_or(bounce.state.paddle, |x| bounce.paddle_at(x));
        self.traces.advance(elapsed);
        choose_music(bounce, stage);
        foresee(bounce, stage);
        let has_plaques;
        (self.camera, has_plaques) = framing(field, stage);
        match bounce.rows() {
            Some(Rows::Zombies) if !has_plaques => SIGHTS[bounce.cavern()].draw_sky(stage),
            _ => SIGHTS[bounce.cavern()].draw(paddle, stage),
        }
        let camera = self.zoomed(bounce, elapsed, stage);
        stage.use_world_camera(camera);
        self.draw_world(bounce, paddle, field, scene, stage);

        stage.use_menu_camera();
        self.hud.draw(bounce, stage.menu_camera.rect_to_units(self.camera.rect_to_pixels(field)), has_plaques, stage);
        stage.use_world_camera(self.camera);
        self.write_on_field(bounce, field, scene, stage);
        stage.use_menu_camera();
        // A replay's cards, and those behind a countdown, are only for show.
        let takes_input = scene.interactive && scene.moment == Moment::Playing;
        let was_behind = stage.controls.behind_dialog;
        stage.controls.behind_dialog |= !takes_input;
        if self.offers.draw(bounce, elapsed, stage) && takes_input {
            stage.controls.game_has_keys = false;
        }
        stage.controls.behind_dialog = was_behind;
        if let (Moment::Over(seconds), true) = (scene.moment, has_ending(bounce)) {
            let age = seconds - SEND_OFF_SECONDS;
            if (0.0..ending::SECONDS).contains(&age) {
                ending::draw(bounce, age, stage);
            }
        }
    }
}
