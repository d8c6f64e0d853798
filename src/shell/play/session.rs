//! A run being played: its clock, its recording, its rival and its saving.

use crate::engine::clock::Clock;
use crate::engine::ron::Fault;
use crate::games::{Cabinet, Run, Setup};
use crate::profile::{Keeper, Profile, Unfinished};
use crate::replay::{Playback, Recording};
use crate::shell::room::Context;
use std::collections::VecDeque;

const SAVE_SECONDS: f64 = 3.0;
/// Recording grows in steps of this many commands, so that a steady frame allocates nothing.
const COMMAND_ROOM: usize = 1 << 14;

/// Why a run is being played.
#[derive(Clone, Default)]
pub struct Occasion {
    /// Days since 1970.
    pub daily: Option<u32>,
    /// A run to race, with the score it really earned.
    pub rival: Option<Recording>,
    /// A try-out from an editor, which leaves the unfinished run alone.
    pub trial: bool,
}

pub struct Session {
    pub run: Box<dyn Run>,
    pub recording: Recording,
    pub occasion: Occasion,
    pub rival: Option<Playback>,
    /// Worked out once, since every save holds it.
    rival_code: Option<String>,
    clock: Clock,
    /// Commands waiting for their tick, each after its game time.
    waiting: VecDeque<(f64, u16)>,
    saved_at: f64,
    /// The run as the last frame left it, when an automatic save is under way.
    snapshot: Option<String>,
}

impl Session {
    /// Starts a run in place of the game's unfinished one, whose score still counts.
    pub fn new(game: &'static Cabinet, setup: Setup, occasion: Occasion, context: &mut Context) -> Result<Self, Fault> {
        let session = Self::of(Recording::new(game, setup), occasion)?;
        if let Some(old) =
            Self::unfinished(game, &context.profile).filter(|old| !session.occasion.trial && old.run.status().score > 0)
        {
            old.enter_records(&mut context.profile);
        }
        Ok(session)
    }

    fn of(mut recording: Recording, occasion: Occasion) -> Result<Self, Fault> {
        let run = recording.game.run(&recording.setup)?;
        let rival = occasion.rival.as_ref().and_then(|rival| Playback::new(rival).ok());
        recording.commands.iter_mut().for_each(|commands| commands.reserve(COMMAND_ROOM));
        Ok(Self {
            run,
            recording,
            rival_code: occasion.rival.as_ref().map(Recording::code),
            occasion,
            rival,
            clock: Clock::default(),
            waiting: VecDeque::with_capacity(32),
            saved_at: 0.0,
            snapshot: None,
        })
    }

    pub fn unfinished(game: &'static Cabinet, profile: &Profile) -> Option<Self> {
        let saved = &profile.game(game).unfinished;
        let rival = saved.rival.as_ref().and_then(|code| Recording::find(code).ok());
        let recording = Recording::find(&saved.code).ok().filter(|recording| recording.game == game)?;
        let mut session = Self::of(recording, Occasion { daily: saved.daily, rival, trial: false }).ok()?;
        session.run.restore(&saved.snapshot).then_some(session)
    }

    pub fn start_clock(&mut self, now: f64) {
        (self.clock, self.saved_at) = (Clock::started(now), now);
        self.waiting.clear();
    }

    pub fn queue(&mut self, at: f64, command: u16) {
        self.waiting.push_back((self.clock.game_time(at), command));
    }

    /// Runs the ticks that are due, with at most one command each.
    pub fn advance(&mut self, context: &mut Context) {
        if let Some(snapshot) = self.snapshot.take() {
            self.save_with(snapshot, &mut context.profile);
            context.profile.take_time();
        }
        let percent = context.profile.settings.speed;
        self.recording.assisted |= percent < 100;
        self.clock.set_speed(f64::from(percent) / 100.0 * self.run.pace(), context.last_frame);
        // A press late in the frame belongs to a tick that is not over yet. Running it early gives the same run,
        // and the answer shows in this frame rather than the next.
        while self.clock.is_behind(context.now, if self.waiting.is_empty() { 0.0 } else { 2.0 }) && !self.run.is_over()
        {
            self.clock.ticks_run += 1;
            let is_due = self.waiting.front().is_some_and(|(time, _)| *time < self.clock.ticks_run as f64);
            let command = if is_due { self.waiting.pop_front().map(|(_, command)| command) } else { self.run.steer() };
            self.recording.tick(&mut *self.run, command, Some(&mut context.stage));
        }
        if context.now - self.saved_at >= SAVE_SECONDS {
            (self.saved_at, self.snapshot) = (context.now, Some(self.run.snapshot()));
        }
    }

    /// A rival may be far behind after a resume, so it gets only a share of each frame.
    pub fn catch_rival_up(&mut self) {
        if let Some(rival) = &mut self.rival {
            rival.hurry(self.recording.ticks, 0.004);
        }
    }

    pub fn blend(&self, now: f64) -> f32 {
        self.clock.blend(now)
    }

    /// A browser compiles each function on its first use, which for these would be a hitch in play.
    pub fn rehearse_saving(&self) {
        std::hint::black_box((self.run.snapshot(), self.recording.code()));
    }

    pub fn save(&self, keeper: &mut Keeper) {
        self.save_with(self.run.snapshot(), keeper);
    }

    fn save_with(&self, snapshot: String, keeper: &mut Keeper) {
        if self.recording.ticks > 0 && !self.run.is_over() {
            let (daily, rival) = (self.occasion.daily, self.rival_code.clone());
            self.set_unfinished(keeper, Unfinished { stamp: 0, code: self.recording.code(), snapshot, daily, rival });
        }
    }

    fn set_unfinished(&self, keeper: &mut Keeper, run: Unfinished) {
        if !self.occasion.trial {
            let profile = keeper.edit();
            profile.game_mut(self.recording.game).unfinished = Unfinished { stamp: profile.stamp(), ..run };
        }
    }

    pub fn enter_records(&self, keeper: &mut Keeper) {
        self.set_unfinished(keeper, Unfinished::default());
        let profile = keeper.edit();
        let stamp = profile.stamp();
        profile.game_mut(self.recording.game).enter(&self.recording, &*self.run, self.occasion.daily, stamp);
    }
}
