//! A run from its countdown to its results.

mod briefing;
mod gains;
mod occasion;
mod outcome;
mod pause;
mod results;
mod session;
mod tags;

pub use occasion::Occasion;

use super::context::{Context, Room};
use super::question::Question;
use super::room::{Open, Phase, Sign};
use crate::engine::art::{self, sounds};
use crate::engine::clock::STALL_SECONDS;
use crate::engine::effects::Burst;
use crate::engine::input::{Input, Key, KeyCode};
use crate::engine::language::{Phrase, translate};
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::widgets::Button;
use crate::engine::{palette, tween, vec2};
use crate::games::{Cabinet, Moment, Scene, Setup};
use crate::profile::{Profile, Save, SavedRun};
use crate::replay::Recording;
use crate::text;
use briefing::Briefing;
use outcome::Outcome;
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
    Ended(Box<Results>),
}

pub struct Play {
    session: Session,
    step: Step,
    teaching: bool,
    /// As it stood when the run was opened.
    best: u32,
    advanced_at: f64,
}

impl Play {
    /// The unfinished run that a player who asks for this mode and level may want instead.
    pub fn unfinished<'a>(profile: &'a Profile, game: &Cabinet, setup: &Setup) -> Option<&'a SavedRun> {
        profile.latest_run(game, |run| run.is_on(game.modes[setup.mode].name, &setup.level) && run.daily.is_none())
    }

    /// Starts a run, by way of its briefing if it has one. A level that is unfinished offers Continue first.
    pub fn brief(game: &'static Cabinet, setup: Setup, open: Open, context: &mut Context) {
        if let Some(screen) = (game.briefing)(&setup) {
            return context.go(open, Briefing::new(game, screen, setup));
        }
        let is_level = game.campaign_in(setup.mode).is_some();
        let unfinished = Self::unfinished(&context.profile, game, &setup).filter(|_| is_level).cloned();
        let name = game.name_of(&setup);
        let start = move |context: &mut Context| Self::start(game, setup, Occasion::default(), open, context);
        let Some(run) = unfinished else { return start(context) };
        let words = Phrase("You left this level unfinished, with a score of {}.").with(run.score);
        let question = Question::new(translate(&name), words)
            .answer(Button::new(Phrase("Continue"), &art::ICON_PLAY).main(), move |context| {
                Self::resume(&run, open, context)
            })
            .answer(Button::new(Phrase("New run"), &art::ICON_PLUS).coloured(palette::ORANGE), start);
        context.ask(question);
    }

    pub fn start(game: &'static Cabinet, setup: Setup, occasion: Occasion, open: Open, context: &mut Context) {
        match Session::new(game, setup, occasion, &context.profile) {
            Ok(session) => Self::open(session, BEAT, open, context),
            Err(fault) => context.notify(fault),
        }
    }

    /// Plays on from the end of `opening`, where the run has this snapshot.
    pub fn practise(opening: Recording, snapshot: String, context: &mut Context) {
        let (game, setup) = (opening.game, opening.setup.clone());
        let occasion = Occasion { practice: Some((opening, snapshot)), ..Occasion::default() };
        Self::start(game, setup, occasion, Open::OnTop, context);
    }

    pub fn resume(saved: &SavedRun, open: Open, context: &mut Context) {
        match Session::resume(saved, &context.profile) {
            Some(session) => Self::open(session, BEAT, open, context),
            None => context.notify(Phrase("That run cannot be continued.")),
        }
    }

    fn open(session: Session, beat: f32, open: Open, context: &mut Context) {
        let records = context.profile.game(session.recording.game);
        let (teaching, best) = (records.is_new(), records.mode(session.recording.mode().name).highest());
        let step = Step::Countdown { beats_left: 3.0, beat };
        context.go(open, Self { session, step, teaching, best, advanced_at: context.now });
    }

    fn retry(&mut self, context: &mut Context) {
        let recording = &self.session.recording;
        let (setup, occasion) = self.session.occasion.again(recording, context);
        if let Ok(session) = Session::new(recording.game, setup, occasion, &context.profile) {
            Self::open(session, RETRY_BEAT, Open::Instead, context);
        }
    }

    fn end(&mut self, context: &mut Context) {
        let results = Results::new(Outcome::count(&self.session, context), self.session.run.ceremony());
        self.step = Step::Ended(Box::new(results));
        context.stage.controls.reset();
    }

    /// Gives the run up. If it has earned something, that is shown before the next one starts.
    fn restart(&mut self, context: &mut Context) {
        if self.session.recording.ticks > 0 {
            self.end(context);
        }
        match &mut self.step {
            Step::Ended(results) if results.outcome.is_news() || self.session.occasion.has_passed(context.today()) => {
                results.skip_ending()
            }
            _ => self.retry(context),
        }
    }

    fn pause(&mut self, context: &mut Context) -> bool {
        let running = self.is_lively();
        if running {
            self.step = Step::Paused(Pause::of(&self.session));
            self.session.run.release();
            self.session.save(Save::WithSpare, context);
            self.session.make_room(context);
            context.stage.controls.reset();
        }
        running
    }

    /// The player did not ask for this pause, and may still be tapping.
    fn interrupt(&mut self, context: &mut Context) {
        self.pause(context);
        if let Step::Paused(pause) = &mut self.step {
            pause.ignore_input_from(context.now);
        }
    }

    fn unpause(&mut self) {
        self.step = Step::Countdown { beats_left: 3.0, beat: BEAT };
    }

    fn go(&mut self, context: &mut Context) {
        context.stage.effects.play(sounds::GO);
        self.session.start_clock(context.now);
        self.advanced_at = context.now;
        self.step = Step::Playing;
    }

    fn advance(&mut self, context: &mut Context) {
        let elapsed = context.stage.elapsed;
        // The machine may have stalled, or the loading screen cut in.
        let has_stalled = context.now - std::mem::replace(&mut self.advanced_at, context.now) > STALL_SECONDS;
        match &mut self.step {
            Step::Countdown { beats_left, beat } => {
                let before = std::mem::replace(beats_left, *beats_left - elapsed / *beat);
                if *beats_left <= 0.0 || !self.session.run.needs_countdown() {
                    self.go(context);
                } else if before.floor() != beats_left.floor() {
                    context.stage.effects.play(sounds::COUNT);
                }
            }
            Step::Playing if has_stalled && self.session.run.needs_countdown() => self.interrupt(context),
            Step::Playing if has_stalled => self.session.start_clock(context.now),
            Step::Playing => {
                self.session.advance(context);
                if self.session.run.is_over() {
                    self.end(context);
                }
            }
            Step::Paused(pause) => pause.seconds += elapsed,
            Step::Ended(results) => results.advance(self.session.recording.game, context),
        }
        self.session.catch_rivals_up();
    }
}

fn draw_countdown(beats_left: f32, stage: &mut Stage) {
    let pop = tween::lerp(1.0, tween::overshoot((beats_left.ceil() - beats_left) * 2.5), 0.6 * stage.motion());
    let position = vec2(stage.safe.center().x, stage.safe.y + stage.safe.h * if stage.is_wide() { 0.2 } else { 0.3 });
    stage.canvas.text(&text!("{}", beats_left.ceil() as u32), position, outlined(84.0 * pop).coloured(palette::GOLD));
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

    fn address(&self) -> String {
        let Recording { game, .. } = self.session.recording;
        if let Some(home) = self.session.recording.mode().home {
            return home.to_owned();
        }
        let editor = game.editor().filter(|_| self.session.occasion.trial);
        format!("{}/{}", game.name, editor.map_or(self.session.recording.mode().name, |editor| editor.name))
    }

    fn input(&mut self, at: f64, input: Input, context: &mut Context) {
        match (&mut self.step, input) {
            (Step::Paused(_), Input::Key(Key::Pause, true)) => self.unpause(),
            (_, Input::Key(Key::Pause, true)) => _ = self.pause(context),
            // The click that brings the window back is not meant for the menu either.
            (_, Input::Focus(false)) | (Step::Paused(_), Input::Focus(true)) => self.interrupt(context),
            (Step::Paused(pause), _) if !pause.takes_input(context.now) => {}
            (Step::Ended(results), _) if input.is_tap() && results.can_be_hurried() => results.skip_ending(),
            (Step::Ended(results), _) if !results.takes_input() => {}
            (Step::Paused(_) | Step::Ended(_), _) => _ = context.stage.controls.take(input),
            _ if context.stage.controls.take(input) => {}
            _ => {
                let stage = &mut context.stage;
                if let Input::Press(_, pixel) = input {
                    stage
                        .effects
                        .overlay
                        .burst(stage.menu_camera.to_units(pixel), Burst::ring(palette::WHITE.faded(0.6), 1.0));
                }
                // During the countdown the view follows what is held, whatever becomes of its commands.
                let Some(command) = self.session.run.input(input, stage) else { return };
                if !matches!(self.step, Step::Playing) && self.session.run.starts_on_command() {
                    self.go(context);
                }
                if matches!(self.step, Step::Playing) {
                    self.session.queue(at, command);
                }
            }
        }
    }

    fn takes_key(&mut self, code: KeyCode, context: &mut Context) -> bool {
        let is_for_menu =
            matches!(context.stage.controls.bindings.meaning(code), Some(Key::Pause | Key::Back | Key::Tab));
        let takes = self.is_lively() && self.session.run.takes_keys() && !is_for_menu;
        if takes {
            self.input(context.last_frame, Input::Keyboard(code, true), context);
        }
        takes
    }

    fn back(&mut self, context: &mut Context) -> bool {
        match &mut self.step {
            Step::Ended(results) if !results.is_shown() => {
                results.skip_ending();
                true
            }
            _ => self.pause(context),
        }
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
            Step::Ended(results) if self.session.run.is_over() => (Moment::Over(results.seconds), 1.0),
            _ => (Moment::Held, 1.0),
        };
        let (session, stage) = (&mut self.session, &mut context.stage);
        let character = session.recording.character;
        let scene = Scene { moment, blend, character, best: self.best, teaching: self.teaching, interactive: true };
        session.draw(scene, stage);
        if !matches!(self.step, Step::Ended(_)) {
            tags::draw(session, stage);
        }
        if self.is_lively() && stage.corner_button(Button::icon(Phrase("Pause"), &art::ICON_PAUSE), -1) {
            self.pause(context);
        }
        match &mut self.step {
            Step::Countdown { beats_left, .. } => draw_countdown(*beats_left, &mut context.stage),
            Step::Paused(pause) => match pause.draw(&self.session, context) {
                Some(Choice::Resume) => self.unpause(),
                Some(Choice::Restart) => self.restart(context),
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
