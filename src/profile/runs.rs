//! Unfinished runs.

use super::record::record;
use super::versions::{Id, Version, Versioned};
use crate::games::{self, Level, Run, Setup};
use crate::replay::{self, MOST_TICKS, Recording};

/// How many unfinished runs a game keeps. Starting one more counts the oldest.
pub const MOST_RUNS: usize = 12;

record! {
    /// The day whose course a run is on.
    pub struct Daily {
        /// Days since 1970, UTC.
        pub day: u32,
        /// Started after that day.
        pub late: bool,
    }
}

impl Daily {
    pub fn new(day: u32, today: u32) -> Self {
        Self { day, late: day < today, ..Self::default() }
    }
}

record! {
    pub struct SavedRun {
        pub version: Version,
        pub game: String,
        pub mode: String,
        pub(super) rules_version: u32,
        pub seed: u64,
        /// Its number in the campaign, or 0.
        pub level: usize,
        pub level_file: Option<String>,
        pub(super) choice: String,
        pub(super) character: String,
        pub daily: Option<Daily>,
        /// The code of the run being raced, and whether that is the player's own best.
        pub rival: Option<String>,
        pub races_own_best: bool,
        pub assisted: bool,
        /// How many times faster than usual the player had it.
        pub pace: u32,
        pub score: u32,
        pub ticks: u32,
        /// The rules' state, so that the run outlives retuning.
        pub snapshot: String,
        /// See `replay::append_commands`. A run that cannot be replayed has none.
        pub(super) commands: Option<String>,
    }
}

impl Versioned for SavedRun {
    fn version(&self) -> &Version {
        &self.version
    }
}

impl SavedRun {
    /// The run as it was before its first tick.
    pub fn new(id: Id, recording: &Recording) -> Self {
        let Recording { game, setup, .. } = recording;
        Self {
            version: Version::new(id),
            game: game.name.to_owned(),
            mode: recording.mode().name.to_owned(),
            rules_version: recording.rules_version,
            seed: setup.seed,
            level: setup.level.number(),
            level_file: setup.level.file().map(String::from),
            choice: setup.choice.clone(),
            character: game.character_id(recording.character).to_owned(),
            commands: Some(String::new()),
            ..Self::default()
        }
    }

    /// Adds what has happened since it last caught up.
    pub fn catch_up(&mut self, recording: &Recording, snapshot: String) {
        match (&mut self.commands, &recording.commands) {
            (Some(saved), Some(commands)) => {
                let already_saved = commands.partition_point(|(tick, _)| *tick < self.ticks);
                replay::append_commands(saved, &commands[already_saved..]);
            }
            _ => self.commands = None,
        }
        self.assisted = recording.assisted;
        self.score = recording.claimed_score;
        self.ticks = recording.ticks;
        self.snapshot = snapshot;
    }

    /// Whether it is in this mode and on this level, whatever the seed.
    pub fn is_on(&self, mode: &str, level: &Level) -> bool {
        self.mode == mode && self.level == level.number() && self.level_file.as_deref() == level.file()
    }

    /// `None` for a game or a mode that this release lacks.
    pub fn setup(&self) -> Option<Setup> {
        let mode = games::named(&self.game)?.mode_named(&self.mode)?;
        let level = self.level_file.clone().map_or(Level::numbered(self.level), Level::Custom);
        Some(Setup { mode, seed: self.seed, level, choice: self.choice.clone() })
    }

    pub fn recording(&self) -> Option<Recording> {
        let game = games::named(&self.game)?;
        let saved = self.commands.as_ref().filter(|_| self.ticks <= MOST_TICKS);
        Some(Recording {
            rules_version: self.rules_version,
            character: game.character_named(&self.character),
            assisted: self.assisted,
            claimed_score: self.score,
            ticks: self.ticks,
            commands: saved.and_then(|saved| replay::saved_commands(saved, self.ticks).ok()),
            ..Recording::new(game, self.setup()?)
        })
    }

    /// The run where it stopped, if it can go on.
    pub fn restore(&self) -> Option<Box<dyn Run>> {
        let mut run = games::named(&self.game)?.run(&self.setup()?).ok()?;
        run.restore(&self.snapshot).then_some(run)
    }
}
