//! Recordings of runs, their codes, and playing them back.

mod bytes;
mod code;
pub mod format_1;
mod league;
mod links;
mod report;
mod timeline;

pub use bytes::{spell, unspell};
pub use code::{CodeError, append_commands, saved_commands};
pub use league::{LONGEST_PLAYER_NAME, code_of};
pub use links::{LONGEST_LINK, unescaped};
pub use report::{Report, autoplay, autoplay_as, verify};
pub use timeline::Timeline;

use crate::engine::clock::TICKS_A_SECOND;
use crate::engine::ron::Fault;
use crate::engine::stage::Stage;
use crate::games::{Cabinet, Mode, Run, Setup};

/// Four hours. A longer run can be played, but not replayed.
pub const MOST_TICKS: u32 = 4 * 3600 * TICKS_A_SECOND;

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub game: &'static Cabinet,
    pub rules_version: u32,
    pub setup: Setup,
    /// The name that its player gave, if any.
    pub player: String,
    /// Tells its player from others on this course, whatever they are called. 0 is nobody's.
    pub mark: u32,
    /// A place in the game's list of characters.
    pub character: usize,
    /// Played at less than full speed.
    pub assisted: bool,
    /// What the sender says it scored; shown only where the commands cannot be replayed.
    pub claimed_score: u32,
    pub ticks: u32,
    /// Each command after the number of its tick; `None` if they were left out.
    pub commands: Option<Vec<(u32, u16)>>,
}

impl Recording {
    pub fn new(game: &'static Cabinet, setup: Setup) -> Self {
        Self {
            game,
            rules_version: game.modes[setup.mode].rules_version,
            setup,
            player: String::new(),
            mark: 0,
            character: 0,
            assisted: false,
            claimed_score: 0,
            ticks: 0,
            commands: Some(Vec::new()),
        }
    }

    /// Runs one tick and notes its command.
    pub fn tick(&mut self, run: &mut dyn Run, command: Option<u16>, stage: Option<&mut Stage>) {
        run.tick(command, stage);
        self.commands.take_if(|_| self.ticks >= MOST_TICKS);
        if let Some(commands) = &mut self.commands {
            commands.extend(command.map(|command| (self.ticks, command)));
        }
        self.ticks = self.ticks.saturating_add(1);
        self.claimed_score = run.status().score;
    }

    /// The run up to where a playback of it has got.
    pub fn up_to(&self, playback: &Playback) -> Self {
        let commands = Some(playback.commands[..playback.next].to_vec());
        Self { ticks: playback.ticks, claimed_score: playback.run.status().score, commands, ..self.clone() }
    }

    pub fn mode(&self) -> &'static Mode {
        &self.game.modes[self.setup.mode]
    }

    pub fn has_current_rules(&self) -> bool {
        self.rules_version == self.mode().rules_version
    }
}

#[derive(Debug)]
pub enum Unplayable {
    OtherRules,
    /// They were sent apart, in a file.
    NoCommands,
    TooLong,
    Setup(Fault),
}

/// A recording being played again.
pub struct Playback {
    pub run: Box<dyn Run>,
    pub ticks: u32,
    length: u32,
    commands: Vec<(u32, u16)>,
    /// The place of the first that has yet to be given.
    next: usize,
}

impl Playback {
    pub fn new(recording: &Recording) -> Result<Self, Unplayable> {
        if !recording.has_current_rules() {
            return Err(Unplayable::OtherRules);
        }
        if recording.ticks > MOST_TICKS {
            return Err(Unplayable::TooLong);
        }
        let commands = recording.commands.clone().ok_or(Unplayable::NoCommands)?;
        let run = recording.game.run(&recording.setup).map_err(Unplayable::Setup)?;
        Ok(Self { run, ticks: 0, length: recording.ticks, commands, next: 0 })
    }

    pub fn is_finished(&self) -> bool {
        self.ticks >= self.length || self.run.is_over()
    }

    pub fn progress(&self) -> f32 {
        self.ticks as f32 / self.length.max(1) as f32
    }

    pub fn tick(&mut self, stage: Option<&mut Stage>) {
        if !self.is_finished() {
            let command = self.commands.get(self.next).filter(|(tick, _)| *tick == self.ticks);
            self.next += usize::from(command.is_some());
            self.run.tick(command.map(|(_, command)| *command), stage);
            self.ticks += 1;
        }
    }

    /// Plays on towards tick `target` for about `seconds` of real time; true once it is there or finished.
    pub fn hurry(&mut self, target: u32, seconds: f64) -> bool {
        let deadline = crate::platform::stopwatch() + seconds;
        while self.ticks < target && !self.is_finished() {
            self.tick(None);
            if self.ticks.is_multiple_of(64) && crate::platform::stopwatch() > deadline {
                return false;
            }
        }
        true
    }
}
