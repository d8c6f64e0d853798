//! A run from its countdown to its results.

mod pause;
mod results;
mod session;

pub use session::Occasion;

use super::room::{Context, Keep, Phase, Room, Sign};
use super::sideshow::SideshowRoom;
use crate::engine::art::{self, sounds};
use crate::engine::clock::STALL_SECONDS;
use crate::engine::effects::Burst;
use crate::engine::input::{Input, Key};
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::still;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::widgets::Button;
use crate::engine::{palette, tween, vec2};
use crate::games::{Cabinet, Moment, Scene, Setup};
use crate::text;
use pause::{Choice, Pause};
use results::Results;
use session::Session;

/// Seconds for each of a countdown's three beats; a retry's add up to under a second.
const BEAT: f32 = 0.45;
const RETRY_BEAT: f32 = 0.25;

enum Step {
    Countdown { beats_left: f32, beat: f32 },
    Playing,
    Paused(Pause),
    Ended(Results),
}

pub struct Play {
    session: Session,
    step: Step,
    character: usize,
    teaching: bool,
}

impl Play {
    /// Starts a run, by way of its briefing if it has one.
    pub fn brief(game: &'static Cabinet, setup: Setup, keep: Keep, context: &mut Context) {
        match (game.briefing)(&setup) {
            Some(screen) => context.go(keep, SideshowRoom::briefing(game, screen, &setup)),
            None => Self::start(game, setup, Occasion::default(), keep, context),
        }
    }

    pub fn start(game: &'static Cabinet, setup: Setup, occasion: Occasion, keep: Keep, context: &mut Context) {
        match Session::new(game, setup, occasion, context) {
            Ok(session) => {
                let play = Self::new(session, BEAT, context);
                context.go(keep, play);
            }
            Err(fault) => context.notify(fault),
        }
    }

    pub fn resume(game: &'static Cabinet, context: &mut Context) {
        match Session::unfinished(game, &context.profile) {
            Some(session) => {
                let play = Self::new(session, BEAT, context);
                context.go(Keep::All, play);
            }
            None => context.notify(Phrase("That run cannot be continued.")),
        }
    }

    fn new(session: Session, beat: f32, context: &Context) -> Self {
        session.rehearse_saving();
        let game = session.recording.game;
        let (character, teaching) =
            (super::title::chosen_character(context, game), context.profile.game(game).is_new());
        Self { session, step: Step::Countdown { beats_left: 3.0, beat }, character, teaching }
    }

    fn retry(&mut self, context: &mut Context) {
        let (recording, occasion) = (&self.session.recording, self.session.occasion.clone());
        let seed =
            if occasion.daily.is_some() || occasion.rival.is_some() { recording.setup.seed } else { context.seed() };
        if let Ok(session) = Session::new(recording.game, Setup { seed, ..recording.setup.clone() }, occasion, context)
        {
            let play = Self::new(session, RETRY_BEAT, context);
            context.go(Keep::AllButTop, play);
        }
    }

    fn pause(&mut self, context: &mut Context) -> bool {
        let running = matches!(self.step, Step::Playing | Step::Countdown { .. });
        if running {
            self.step = Step::Paused(Pause::of(&self.session));
            self.session.run.release();
            self.session.save(&mut context.profile);
            context.stage.controls.reset();
        }
        running
    }

    fn unpause(&mut self) {
        self.step = Step::Countdown { beats_left: 3.0, beat: BEAT };
    }

    fn advance(&mut self, context: &mut Context) {
        let elapsed = context.stage.elapsed;
        match &mut self.step {
            Step::Countdown { beats_left, beat } => {
                let before = std::mem::replace(beats_left, *beats_left - elapsed / *beat);
                if *beats_left <= 0.0 {
                    context.stage.effects.play(sounds::GO);
                    self.session.start_clock(context.now);
                    self.step = Step::Playing;
                } else if before.floor() != beats_left.floor() {
                    context.stage.effects.play(sounds::COUNT);
                }
            }
            Step::Playing if context.now - context.last_frame > STALL_SECONDS => _ = self.pause(context),
            Step::Playing => {
                self.session.advance(context);
                if self.session.run.is_over() {
                    self.step = Step::Ended(Results::enter(&self.session, context));
                    context.stage.controls.reset();
                }
            }
            Step::Paused(pause) => pause.seconds += elapsed,
            Step::Ended(results) => results.advance(&mut context.stage),
        }
        self.session.catch_rival_up();
    }
}

fn draw_countdown(beats_left: f32, stage: &mut Stage) {
    let pop = tween::lerp(1.0, tween::overshoot((beats_left.ceil() - beats_left) * 2.5), 0.6 * stage.motion());
    let position = vec2(stage.safe.center().x, stage.safe.y + stage.safe.h * if stage.is_wide() { 0.2 } else { 0.3 });
    stage.canvas.text(&text!("{}", beats_left.ceil() as u32), position, outlined(84.0 * pop).coloured(palette::GOLD));
}

/// The rival's score as it stood at this moment, under the pause button.
fn draw_rival(theirs: u32, ours: u32, stage: &mut Stage) {
    let mut plate = stage.handed(centred(vec2(stage.safe.right() - 49.0, stage.safe.y + 78.0), 82.0, 28.0));
    stage.plate(plate);
    stage.canvas.draw(&art::ICON_GHOST, still(plate.cut_left(30.0).center()).scaled(0.72));
    let colour = if ours > theirs { palette::LIME } else { palette::WHITE };
    stage.canvas.text_in(&text!("{theirs}"), plate.inset(3.0, 2.0), outlined(16.0).coloured(colour));
}

impl Room for Play {
    fn sign(&self) -> Sign {
        let phase = match &self.step {
            Step::Countdown { .. } => Phase::Countdown,
            Step::Paused(_) => Phase::Paused,
            Step::Ended(results) if results.is_shown() => Phase::Over,
            Step::Playing | Step::Ended(_) => Phase::Playing,
        };
        let (game, mode) = (self.session.recording.game, self.session.recording.setup.mode);
        Sign {
            screen: "play",
            game: Some(game),
            mode: game.modes[mode].name,
            phase,
            score: self.session.run.status().score,
        }
    }

    fn input(&mut self, at: f64, input: Input, context: &mut Context) {
        match (&self.step, input) {
            (Step::Paused(_), Input::Key(Key::Pause, true)) => self.unpause(),
            (_, Input::Focus(false) | Input::Key(Key::Pause, true)) => _ = self.pause(context),
            (Step::Ended(results), _) if !results.takes_input() => {}
            _ if context.stage.controls.take(input) || !self.is_lively() => {}
            (step, _) => {
                let stage = &mut context.stage;
                if let Input::Press(_, pixel) = input {
                    stage
                        .effects
                        .overlay
                        .burst(stage.menu_camera.to_units(pixel), Burst::ring(palette::WHITE.faded(0.6), 1.0));
                }
                // During the countdown the view still follows what is held, but its commands are dropped.
                if let (Some(command), Step::Playing) = (self.session.run.input(input, stage), step) {
                    self.session.queue(at, command);
                }
            }
        }
    }

    fn back(&mut self, context: &mut Context) -> bool {
        self.pause(context)
    }

    fn suspend(&mut self, context: &mut Context) {
        self.pause(context);
    }

    fn is_lively(&self) -> bool {
        matches!(self.step, Step::Playing | Step::Countdown { .. })
    }

    fn frame(&mut self, context: &mut Context) {
        self.advance(context);
        context.stage.controls.game_has_keys = self.is_lively();
        let (moment, blend) = match &self.step {
            Step::Playing => (Moment::Playing, self.session.blend(context.now)),
            Step::Ended(results) => (Moment::Over(results.seconds), 1.0),
            _ => (Moment::Held, 1.0),
        };
        let (session, stage) = (&mut self.session, &mut context.stage);
        let scene = Scene { moment, blend, character: self.character, teaching: self.teaching, interactive: true };
        session.run.draw(
            session.rival.as_ref().filter(|rival| !rival.is_finished()).map(|rival| &*rival.run),
            scene,
            stage,
        );
        if let (Some(rival), false) = (&session.rival, matches!(self.step, Step::Ended(_))) {
            draw_rival(rival.run.status().score, session.run.status().score, stage);
        }
        if self.is_lively() && stage.corner_button(Button::icon(Phrase("Pause"), &art::ICON_PAUSE), -1) {
            self.pause(context);
        }
        match &mut self.step {
            Step::Countdown { beats_left, .. } => draw_countdown(*beats_left, &mut context.stage),
            Step::Paused(pause) => match pause.draw(&self.session, context) {
                Some(Choice::Resume) => self.unpause(),
                Some(Choice::Restart) => self.retry(context),
                None => {}
            },
            Step::Ended(results) => {
                if results.draw(&self.session, context) {
                    self.retry(context);
                }
            }
            Step::Playing => {}
        }
    }
}
