//! Whole runs with no window: played by the bot, or replayed from a recording.

use super::{Playback, Recording, Unplayable};
use crate::engine::ron::Fault;
use crate::games::{Cabinet, Outcome, Run, Setup, Skill, Status};
use nanoserde::SerJson;
use std::fmt;

pub struct Report {
    pub recording: Recording,
    pub status: Status,
    pub hash: u64,
}

impl Report {
    fn new(recording: Recording, run: &dyn Run) -> Self {
        Self { recording, status: run.status(), hash: run.hash() }
    }
}

pub fn autoplay(game: &'static Cabinet, setup: Setup, most_ticks: u32) -> Result<Report, Fault> {
    autoplay_as(Skill::Best, game, setup, most_ticks)
}

pub fn autoplay_as(skill: Skill, game: &'static Cabinet, setup: Setup, most_ticks: u32) -> Result<Report, Fault> {
    let mut run = game.run(&setup)?;
    if !run.choose_bot(skill, setup.seed) {
        return Err(Fault::new(format!("{} has no such bot", game.name)));
    }
    let mut recording = Recording::new(game, setup);
    while recording.ticks < most_ticks.min(super::MOST_TICKS) && !run.is_over() {
        let command = run.bot_command();
        recording.tick(&mut *run, command, None);
    }
    Ok(Report::new(recording, &*run))
}

pub fn verify(recording: Recording) -> Result<Report, Unplayable> {
    let mut playback = Playback::new(&recording)?;
    while !playback.is_finished() {
        playback.tick(None);
    }
    // The report's code says what happened, whatever the given one claimed.
    Ok(Report::new(recording.up_to(&playback), &*playback.run))
}

/// One line of JSON. Every other text in it is a name of ours or a code, and needs no escaping.
impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Recording { game, setup, ticks, player, .. } = &self.recording;
        let outcome = match self.status.outcome {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Running => "running",
        };
        write!(
            formatter,
            r#"{{"game":"{}","mode":"{}","seed":{},"ticks":{ticks},"score":{},"outcome":"{outcome}","hash":"{:016x}","code":"{}","player":{}}}"#,
            game.name,
            game.modes[setup.mode].name,
            setup.seed,
            self.status.score,
            self.hash,
            self.recording.code(),
            player.serialize_json()
        )
    }
}
