//! A run being played: its clock, its recording, its rival and its saving.

use crate::engine::clock::Clock;
use crate::engine::ron::Fault;
use crate::games::{Cabinet, Run, Setup};
use crate::profile::{Keeper, LongText, Profile, Unfinished};
use crate::replay::{Coder, Playback, Recording};
use crate::shell::room::Context;
use std::collections::VecDeque;

const SAVE_SECONDS: f64 = 3.0;
/// The most frames that an automatic save spends on the run's code.
const CODING_FRAMES: usize = 20;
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
    rival_code: Option<LongText>,
    clock: Clock,
    /// Commands waiting for their tick, each after its game time.
    waiting: VecDeque<(f64, u16)>,
    saved_at: f64,
    /// The run as it was when the automatic save that is under way began.
    saving: Option<(String, Coder)>,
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
            rival_code: occasion.rival.as_ref().map(|rival| rival.code().into()),
            occasion,
            rival,
            clock: Clock::default(),
            waiting: VecDeque::with_capacity(32),
            saved_at: 0.0,
            saving: None,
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
        // A save from before a pause would replace the pause's own.
        (self.clock, self.saved_at, self.saving) = (Clock::started(now), now, None);
        self.waiting.clear();
    }

    pub fn queue(&mut self, at: f64, command: u16) {
        self.waiting.push_back((self.clock.game_time(at), command));
    }

    /// Runs the ticks that are due, with at most one command each.
    pub fn advance(&mut self, context: &mut Context) {
        self.go_on_saving(&mut context.profile);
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
        if context.now - self.saved_at >= SAVE_SECONDS && self.saving.is_none() {
            self.saved_at = context.now;
            self.saving = Some((self.run.snapshot(), Coder::new(&self.recording, CODING_FRAMES)));
        }
    }

    fn go_on_saving(&mut self, keeper: &mut Keeper) {
        if let Some(code) = self.saving.as_mut().and_then(|(_, coder)| coder.step())
            && let Some((snapshot, _)) = self.saving.take()
        {
            self.save_with(snapshot, code, keeper);
            keeper.take_time();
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
        self.save_with(self.run.snapshot(), self.recording.code(), keeper);
    }

    fn save_with(&self, snapshot: String, code: String, keeper: &mut Keeper) {
        if self.recording.ticks > 0 && !self.run.is_over() {
            let (daily, rival) = (self.occasion.daily, self.rival_code.clone());
            self.set_unfinished(
                keeper,
                Unfinished { stamp: 0, code: code.into(), snapshot: snapshot.into(), daily, rival },
            );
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
