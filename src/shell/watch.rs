//! Plays a recording for the eye alone: it earns nothing.

use super::context::{Context, Room};
use super::room::{Open, Phase, Sign};
use super::sharing;
use crate::engine::art;
use crate::engine::clock::Clock;
use crate::engine::input::{Input, Key};
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{palette, tween, vec2};
use crate::games::{Moment, Scene};
use crate::replay::{Playback, Recording, Unplayable};
use crate::text;

/// The game has this long to show how the run ended.
const SCORE_DELAY: f32 = 0.5;

pub struct Watch {
    recording: Recording,
    address: String,
    playback: Playback,
    /// Replay time; it moves by each frame's capped length, so a stall skips nothing.
    seconds: f64,
    clock: Clock,
    paused: bool,
    fast: bool,
    since_end: f32,
    /// Seconds of play since the last input; the controls make way after a few.
    untouched: f32,
}

pub fn explain(why: &Unplayable) -> String {
    match why {
        Unplayable::OtherRules => Phrase("Played under other rules, so there is no ghost.").to_string(),
        Unplayable::NoCommands => {
            Phrase("Unverified. Open the file that came with this link to race the run.").to_string()
        }
        Unplayable::TooLong => Phrase("Unverified: a run of over four hours has no replay.").to_string(),
        Unplayable::Setup(fault) => fault.to_string(),
    }
}

impl Watch {
    fn new(recording: &Recording) -> Result<Self, Unplayable> {
        let playback = Playback::new(recording)?;
        Ok(Self {
            recording: recording.clone(),
            address: sharing::address("watch", recording),
            playback,
            seconds: 0.0,
            clock: Clock::started(0.0),
            paused: false,
            fast: false,
            since_end: 0.0,
            untouched: 0.0,
        })
    }

    pub fn open(recording: &Recording, context: &mut Context) {
        match Self::new(recording) {
            Ok(watch) => context.go(Open::OnTop, watch),
            Err(why) => context.notify(explain(&why)),
        }
    }

    fn advance(&mut self, context: &mut Context) -> Scene {
        let character = self.recording.character;
        let mut scene = Scene { character, ..Scene::of(Moment::Held) };
        if self.playback.is_finished() {
            if self.since_end == 0.0 {
                crate::platform::publish("hash", &text!("{:016x}", self.playback.run.hash()));
            }
            self.since_end += context.stage.elapsed.max(0.001);
            if self.playback.run.is_over() {
                scene.moment = Moment::Over(self.since_end);
            }
        } else if !self.paused {
            self.seconds += f64::from(context.stage.elapsed) * if self.fast { 4.0 } else { 1.0 };
            while self.clock.is_behind(self.seconds, 0.0) {
                self.clock.ticks_run += 1;
                self.playback.tick(Some(&mut context.stage));
            }
            (scene.moment, scene.blend) = (Moment::Playing, self.clock.blend(self.seconds));
        }
        scene
    }

    fn draw_score(&self, stage: &mut Stage) {
        let drop = 200.0 * (1.0 - tween::overshoot((self.since_end - SCORE_DELAY) / 0.35)) * stage.motion();
        let centre = vec2(stage.safe.center().x, stage.safe.y + stage.safe.h * 0.3 - drop);
        let mut inside = stage.panel(centred(centre, 240.0, 128.0), Phrase("Score").text());
        let remark = if self.recording.assisted {
            Some(text!("{}", Phrase("Assisted run")))
        } else {
            self.playback.run.verdict()
        };
        if let Some(remark) = remark {
            stage.canvas.text_in(&remark, inside.cut_bottom(28.0), inked(14.0));
        }
        let score = text!("{}", self.playback.run.status().score);
        stage.canvas.text_in(&score, inside, outlined(46.0).coloured(palette::GOLD));
    }
}

impl Room for Watch {
    fn sign(&self) -> Sign {
        let phase = if self.since_end > 0.0 {
            Phase::Over
        } else if self.paused {
            Phase::Paused
        } else {
            Phase::Playing
        };
        Sign { phase, score: self.playback.run.status().score, ..Sign::menu("watch", Some(self.recording.game)) }
    }

    fn input(&mut self, _at: f64, input: Input, context: &mut Context) {
        self.untouched = 0.0;
        match input {
            Input::Focus(false) => self.paused = true,
            Input::Key(Key::Pause, true) => self.paused ^= true,
            Input::Key(Key::Fast, true) => self.fast ^= true,
            _ => _ = context.stage.controls.take(input),
        }
    }

    fn address(&self) -> String {
        self.address.clone()
    }

    fn is_lively(&self) -> bool {
        !self.paused && !self.playback.is_finished()
    }

    fn frame(&mut self, context: &mut Context) {
        let scene = self.advance(context);
        let stage = &mut context.stage;
        self.playback.run.draw(None, scene, stage);
        if self.since_end > SCORE_DELAY {
            self.draw_score(stage);
        }
        self.untouched = if self.is_lively() { self.untouched + stage.elapsed } else { 0.0 };
        let away = 140.0 * tween::ease_in_out((self.untouched - 2.5) / 0.3);
        let plate = centred(vec2(stage.safe.center().x, stage.safe.bottom() - 36.0 + away), 344.0, BUTTON + 12.0);
        stage.plate(plate);
        let mut row = plate.inset(6.0, 6.0);
        let mut slot = || Layout::inset(row.cut_left(BUTTON + GAP), GAP / 2.0, 0.0);
        let leave = stage.button(Button::back(), slot());
        let (name, icon) = match self.playback.is_finished() {
            true => (Phrase("Restart"), &art::ICON_RETRY),
            false if self.paused => (Phrase("Resume"), &art::ICON_PLAY),
            false => (Phrase("Pause"), &art::ICON_PAUSE),
        };
        if stage.button(Button::icon(name, icon).main(), slot()) {
            match self.playback.is_finished().then(|| Self::new(&self.recording)) {
                Some(Ok(again)) => *self = again,
                _ => self.paused ^= true,
            }
        }
        self.fast ^= stage.button(Button::blank(Phrase("Faster")).labelled("4×").selected(self.fast), slot());
        stage.bar(row.inset(8.0, 17.0), self.playback.progress(), palette::GOLD);
        if leave {
            context.go_back();
        }
    }
}
