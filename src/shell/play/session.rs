//! A run being played: its clock, its recording, its rivals and its saving.

use super::Occasion;
use crate::engine::clock::Clock;
use crate::engine::language::{Line, Phrase};
use crate::engine::ron::Fault;
use crate::engine::stage::Stage;
use crate::games::{Cabinet, Ghost, MOST_GHOSTS, Run, Scene, Setup};
use crate::profile::{Ending, Id, Keeper, MOST_RUNS, Save, SavedRun};
use crate::replay::{Playback, Recording};
use crate::shell::context::Context;
use crate::shell::picks;
use arrayvec::ArrayVec;
use std::collections::VecDeque;

const SAVE_SECONDS: f64 = 3.0;
const CATCHING_UP_SECONDS: f64 = 0.004;
/// Recording grows in steps of this many commands, so that a steady frame allocates nothing.
const COMMAND_ROOM: usize = 1 << 14;

pub struct Rival {
    pub playback: Playback,
    pub name: Line,
    pub character: usize,
}

pub struct Session {
    pub run: Box<dyn Run>,
    pub recording: Recording,
    pub occasion: Occasion,
    pub rivals: Vec<Rival>,
    /// The run as it was last saved.
    saved: SavedRun,
    saved_at: f64,
    /// Stands for this sitting in the run's history.
    author: Id,
    /// A new run has yet to take its place among the unfinished ones.
    needs_room: bool,
    clock: Clock,
    /// Commands waiting for their tick, each after its game time.
    waiting: VecDeque<(f64, u16)>,
}

impl Session {
    pub fn new(game: &'static Cabinet, mut setup: Setup, occasion: Occasion, profile: &Keeper) -> Result<Self, Fault> {
        if let Some((opening, snapshot)) = &occasion.practice {
            let mut run = game.run(&opening.setup)?;
            if !run.restore(snapshot) {
                return Err(Fault::new(Phrase("That run cannot be continued.").text()));
            }
            let (recording, saved) = (opening.clone(), SavedRun::new(profile.fresh_id(), opening));
            return Ok(Self::of(run, recording, occasion, saved, profile));
        }
        let mut character = picks::character(profile, game);
        if game.modes[setup.mode].has_knacks {
            // A rival's course comes with its character, so that the race is fair.
            character = if setup.choice.is_empty() && occasion.rivals.is_empty() {
                character
            } else {
                game.character_named(&setup.choice)
            };
            setup.choice = game.character_id(character).to_owned();
        }
        let run = game.run(&setup)?;
        let recording = Recording { character, ..Recording::new(game, setup) };
        let mut saved = SavedRun::new(profile.fresh_id(), &recording);
        occasion.note_in(&mut saved);
        Ok(Self::of(run, recording, occasion, saved, profile))
    }

    pub fn resume(saved: &SavedRun, profile: &Keeper) -> Option<Self> {
        let mut run = saved.restore()?;
        run.set_pace(saved.pace.into());
        Some(Self::of(run, saved.recording()?, Occasion::of(saved), saved.clone(), profile))
    }

    fn of(run: Box<dyn Run>, mut recording: Recording, occasion: Occasion, saved: SavedRun, profile: &Keeper) -> Self {
        recording.commands.iter_mut().for_each(|commands| commands.reserve(COMMAND_ROOM));
        let rival = |run: &Recording| {
            let name = if occasion.races_own_best { Line::new() } else { run.name() };
            Some(Rival { playback: Playback::new(run).ok()?, name, character: run.character })
        };
        Self {
            run,
            recording,
            rivals: occasion.rivals.iter().filter_map(rival).collect(),
            occasion,
            needs_room: saved.ticks == 0,
            saved,
            saved_at: 0.0,
            author: profile.fresh_id(),
            clock: Clock::default(),
            waiting: VecDeque::with_capacity(32),
        }
    }

    pub fn start_clock(&mut self, now: f64) {
        self.clock = Clock::started(now);
        self.saved_at = now;
        self.waiting.clear();
    }

    pub fn queue(&mut self, at: f64, command: u16) {
        self.waiting.push_back((self.clock.game_time(at), command));
    }

    /// Runs the ticks that are due, with at most one command each.
    pub fn advance(&mut self, context: &mut Context) {
        let percent = context.profile.settings.speed;
        self.recording.assisted |= percent < 100;
        self.clock.set_speed(f64::from(percent) / 100.0 * self.run.pace(), context.last_frame);
        let lean = context.stage.controls.held_keys.lean();
        // A press late in the frame belongs to a tick that is not over yet. Running it early gives the same run,
        // and the answer shows in this frame rather than the next.
        while self.clock.is_behind(context.now, if self.waiting.is_empty() { 0.0 } else { 2.0 }) && !self.run.is_over()
        {
            self.clock.ticks_run += 1;
            let is_due = self.waiting.front().is_some_and(|(time, _)| *time < self.clock.ticks_run as f64);
            let command =
                if is_due { self.waiting.pop_front().map(|(_, command)| command) } else { self.run.steer(lean) };
            self.recording.tick(&mut *self.run, command, Some(&mut context.stage));
        }
        if context.now - self.saved_at >= SAVE_SECONDS {
            self.save(Save::Alone, context);
        }
    }

    /// Rivals may be far behind after a resume, so they get only a share of each frame.
    pub fn catch_rivals_up(&mut self) {
        let seconds = CATCHING_UP_SECONDS / self.rivals.len().max(1) as f64;
        self.rivals.iter_mut().for_each(|rival| _ = rival.playback.hurry(self.recording.ticks, seconds));
    }

    pub fn draw(&mut self, scene: Scene, stage: &mut Stage) {
        let flying = self.rivals.iter().filter(|rival| !rival.playback.is_finished());
        let ghosts =
            flying.map(|rival| Ghost { run: &*rival.playback.run, name: &rival.name, character: rival.character });
        self.run.draw(&ghosts.take(MOST_GHOSTS).collect::<ArrayVec<_, MOST_GHOSTS>>(), scene, stage);
    }

    /// The run as it is shared, and all the runs of its link.
    pub fn to_share(&self, profile: &mut Keeper) -> (Recording, Vec<Recording>) {
        let own = profile.signed(&self.recording);
        let lineup = if self.occasion.is_league() { profile.lineup_with(&own) } else { Vec::new() };
        let runs = if lineup.is_empty() { vec![own.clone()] } else { lineup };
        (own, runs)
    }

    pub fn blend(&self, now: f64) -> f32 {
        self.clock.blend(now)
    }

    pub fn save(&mut self, save: Save, context: &mut Context) {
        self.saved_at = context.now;
        if self.occasion.trial || self.occasion.practice.is_some() || self.recording.ticks == 0 || self.run.is_over() {
            return;
        }
        if self.recording.ticks > self.saved.ticks {
            self.saved.catch_up(&self.recording, self.run.snapshot());
            self.saved.version.advance(self.author, context.profile.next_stamp(context.date));
        }
        self.saved.pace = self.run.pace() as u32;
        context.profile.save_run(self.saved.clone(), save);
    }

    /// Counts an unfinished run, if saving this one has made one too many: the oldest with no score, or else the oldest.
    pub fn make_room(&mut self, context: &mut Context) {
        if self.saved.ticks == 0 || !std::mem::take(&mut self.needs_room) {
            return;
        }
        let runs = || context.profile.unfinished(self.recording.game);
        let others = runs().filter(|run| run.version.id != self.saved.version.id);
        let oldest = others.min_by_key(|run| (run.score > 0, run.version.stamp)).filter(|_| runs().count() > MOST_RUNS);
        if let Some(oldest) = oldest.cloned() {
            context.profile.count_unfinished(&oldest, context.date);
            if oldest.score > 0 {
                let words = Phrase("To make room, your oldest unfinished run was counted. Its score: {}");
                context.report(words.with(oldest.score));
            }
        }
    }

    pub fn count(&self, context: &mut Context) {
        let ending =
            Ending { saved: &self.saved, recording: &self.recording, run: Some(&*self.run), date: context.date };
        context.profile.count(ending);
    }
}
