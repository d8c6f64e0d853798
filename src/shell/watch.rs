//! Plays a recording for the eye alone: it earns nothing. It can be wound to any moment, and taken over from there.

use super::context::{Context, Room};
use super::play::Play;
use super::room::{Open, Phase, Sign};
use super::sharing;
use crate::engine::clock::{self, Clock, ticks};
use crate::engine::controls::Id;
use crate::engine::input::{Input, Key, Pointer};
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{BUTTON, Button};
use crate::engine::{Rect, Vec2, art, palette, tween, vec2};
use crate::games::{Moment, Scene};
use crate::replay::{Playback, Recording, Timeline, Unplayable};
use crate::text;

/// The game has this long to show how the run ended.
const SCORE_DELAY: f32 = 0.5;
/// How much of a frame goes to looking ahead, and to winding.
const EXPLORING_SECONDS: f64 = 0.006;
const WINDING_SECONDS: f64 = 0.025;
/// The buttons wind by these seconds, or in a long run by this share of it.
const STEP_SECONDS: f32 = 3.0;
const STEPS_AT_MOST: u32 = 60;
const PLATE: Vec2 = vec2(348.0, 2.0 * BUTTON + 14.0);

pub struct Watch {
    recording: Recording,
    address: String,
    /// It was sent to be taken over.
    is_plea: bool,
    playback: Playback,
    timeline: Timeline,
    /// The tick that it is being wound to.
    target: Option<u32>,
    /// In pixels, and the pointer that is dragging along it.
    track: Rect,
    dragger: Option<Pointer>,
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

/// In a wide window the controls stand aside, since the play is in the middle.
fn plate_of(stage: &Stage) -> Rect {
    let mut row = stage.safe.inset(6.0, 6.0).cut_bottom(PLATE.y);
    if stage.is_wide() { row.cut_right(PLATE.x) } else { row.limited(PLATE.x, PLATE.y) }
}

impl Watch {
    fn new(purpose: &str, recording: &Recording) -> Result<Self, Unplayable> {
        Ok(Self {
            playback: Playback::new(recording)?,
            timeline: Timeline::new(recording)?,
            recording: recording.clone(),
            address: sharing::address(purpose, std::slice::from_ref(recording)),
            target: (purpose == sharing::TAKE_OVER).then_some(recording.ticks),
            is_plea: purpose == sharing::TAKE_OVER,
            track: Rect::default(),
            dragger: None,
            seconds: 0.0,
            clock: Clock::started(0.0),
            paused: false,
            fast: false,
            since_end: 0.0,
            untouched: 0.0,
        })
    }

    pub fn open(recording: &Recording, context: &mut Context) {
        Self::open_for(sharing::WATCH, recording, context);
    }

    /// One that is to be taken over opens at its end.
    pub fn open_for(purpose: &str, recording: &Recording, context: &mut Context) {
        match Self::new(purpose, recording) {
            Ok(watch) => context.go(Open::OnTop, watch),
            Err(why) => context.notify(explain(&why)),
        }
    }

    /// The tick that is on show, or about to be.
    fn place(&self) -> u32 {
        self.target.unwrap_or(self.playback.ticks)
    }

    fn wind_to(&mut self, tick: u32) {
        self.target = Some(tick.min(self.recording.ticks));
        self.since_end = 0.0;
    }

    fn drag_to(&mut self, pixel: Vec2) {
        self.wind_to((tween::ramp(pixel.x, self.track.x, self.track.right()) * self.recording.ticks as f32) as u32);
    }

    fn advance(&mut self, context: &mut Context) -> Scene {
        let mut scene = Scene { character: self.recording.character, ..Scene::of(Moment::Held) };
        self.timeline.explore(EXPLORING_SECONDS);
        if let Some(target) = self.target {
            self.timeline.approach(target, &mut self.playback, &self.recording);
            context.stage.effects.world.clear();
            if self.playback.hurry(target, WINDING_SECONDS) {
                self.target = None;
                crate::platform::publish("wound", &text!("{}", self.playback.ticks));
            }
        } else if self.playback.is_finished() {
            if self.since_end == 0.0 {
                crate::platform::publish("hash", &text!("{:016x}", self.playback.run.hash()));
            }
            self.since_end += context.stage.elapsed.max(0.001);
            if self.playback.run.is_over() {
                scene.moment = Moment::Over(self.since_end);
            }
        } else if !self.paused && self.dragger.is_none() {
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
        if self.is_plea && !self.playback.run.is_over() {
            let area = Rect { h: 32.0, ..plate_of(stage).offset(vec2(0.0, -36.0)) };
            stage.plate(area);
            return stage.canvas.text_in(Phrase("Can you save this run?").text(), area.inset(8.0, 3.0), outlined(19.0));
        }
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

    fn draw_track(&mut self, mut row: Rect, stage: &mut Stage) {
        let step = ticks(STEP_SECONDS).max(self.recording.ticks / STEPS_AT_MOST);
        if stage.button(Button::icon(Phrase("Earlier"), &art::ICON_UNDO), row.cut_left(BUTTON)) {
            self.wind_to(self.place().saturating_sub(step));
        }
        if stage.button(Button::icon(Phrase("Later"), &art::ICON_REDO), row.cut_right(BUTTON)) {
            self.wind_to(self.place() + step);
        }
        let mut track = row.inset(12.0, 0.0);
        self.track = stage.canvas.camera.rect_to_pixels(track);
        stage.landmark_grid(Id("Moment", 0), track, [10, 1]);
        let times = text!("{} / {}", clock::length(self.place()), clock::length(self.recording.ticks));
        stage.canvas.text_in(&times, track.cut_top(16.0), outlined(13.0));
        let (bar, share) = (track.limited(track.w, 12.0), self.place() as f32 / self.recording.ticks.max(1) as f32);
        stage.bar(bar, share, palette::GOLD);
        let knob = centred(vec2(bar.x + bar.w * share, bar.center().y), 18.0, 26.0);
        stage.canvas.nine_slice(&art::BUTTON, knob, 0.6, palette::CREAM);
    }

    fn draw_buttons(&mut self, mut row: Rect, context: &mut Context) {
        let stage = &mut context.stage;
        let (is_finished, is_over) = (self.since_end > 0.0, self.playback.run.is_over());
        let mut slot = || row.cut_left(BUTTON + 3.0).cut_left(BUTTON);
        let leaves = stage.button(Button::back(), slot());
        let (name, icon) = match is_finished {
            true => (Phrase("Restart"), &art::ICON_RETRY),
            false if self.paused => (Phrase("Resume"), &art::ICON_PLAY),
            false => (Phrase("Pause"), &art::ICON_PAUSE),
        };
        if stage.button(Button::icon(name, icon).main(), slot()) {
            self.paused = !self.paused && !is_finished;
            if is_finished {
                self.wind_to(0);
            }
        }
        self.fast ^= stage.button(Button::blank(Phrase("Faster")).labelled("4×").selected(self.fast), slot());
        let shares = stage.button(sharing::share_button().labelled(""), slot());
        let take_over = Button::blank(Phrase("Take over")).labelled(Phrase("Take over").text());
        let take_over =
            if is_finished && self.is_plea { take_over.main() } else { take_over.coloured(palette::ORANGE) };
        if stage.button(take_over, row) {
            match is_over {
                true => context.notify(Phrase("Wind back a little first.")),
                false => Play::practise(self.recording.up_to(&self.playback), self.playback.run.snapshot(), context),
            }
        } else if shares {
            let purpose = if is_over { sharing::WATCH } else { sharing::TAKE_OVER };
            sharing::share(purpose, &[self.recording.up_to(&self.playback)], context);
        } else if leaves {
            context.go_back();
        }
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
            Input::Focus(false) => (self.paused, self.dragger) = (true, None),
            Input::Key(Key::Pause, true) => self.paused ^= true,
            Input::Key(Key::Fast, true) => self.fast ^= true,
            Input::Press(pointer, pixel) if self.track.inset(-8.0, 0.0).contains(pixel) => {
                self.dragger = Some(pointer);
                self.drag_to(pixel);
            }
            Input::Move(pointer, pixel) if self.dragger == Some(pointer) => self.drag_to(pixel),
            Input::Release(pointer, _) | Input::Cancel(pointer) if self.dragger == Some(pointer) => self.dragger = None,
            _ => _ = context.stage.controls.take(input),
        }
    }

    fn address(&self) -> String {
        self.address.clone()
    }

    fn suspend(&mut self, _: &mut Context) {
        (self.paused, self.dragger) = (true, None);
    }

    fn is_lively(&self) -> bool {
        self.target.is_some() || !self.paused && !self.playback.is_finished()
    }

    fn frame(&mut self, context: &mut Context) {
        let scene = self.advance(context);
        let stage = &mut context.stage;
        self.playback.run.draw(&[], scene, stage);
        if self.since_end > SCORE_DELAY {
            self.draw_score(stage);
        }
        self.untouched = if scene.moment == Moment::Playing { self.untouched + stage.elapsed } else { 0.0 };
        let away = (PLATE.y + 80.0) * tween::ease_in_out((self.untouched - 2.5) / 0.3);
        let plate = plate_of(stage).offset(vec2(0.0, away));
        stage.plate(plate);
        let mut rows = plate.inset(6.0, 6.0);
        self.draw_track(rows.cut_top(BUTTON), stage);
        self.draw_buttons(rows.cut_bottom(BUTTON), context);
    }
}
