//! Recordings as text. The format is in docs/formats.md.

use super::bytes::{self, Command, put, put_text, take, take_text};
use super::{LONGEST_PLAYER_NAME, MOST_TICKS, Recording};
use crate::engine::language::Phrase;
use crate::engine::ron;
use crate::games::{self, Level, MOST_GHOSTS, Setup};
use data_encoding::BASE64URL_NOPAD;

/// Every code starts with `Q` and the digit of its format.
pub(super) const PREFIX: &str = "Q2";

pub(super) const ASSISTED: u64 = 1;
pub(super) const NO_COMMANDS: u64 = 2;
pub(super) const TIMES_ONLY: u64 = 8;
const MARKED: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CodeError {
    Missing,
    Damaged,
    TooLarge,
    Newer,
}

impl CodeError {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Missing => Phrase("That is not a Quadcade code or link."),
            Self::Damaged => Phrase("That code is damaged or cut short. Ask for it again."),
            Self::TooLarge => Phrase("That is too large to open."),
            Self::Newer => Phrase("That comes from a newer Quadcade. Update to open it."),
        }
    }
}

impl Recording {
    pub fn code(&self) -> String {
        self.code_with(&[])
    }

    /// The code of this run, and of others on the same course.
    pub fn code_with(&self, others: &[Self]) -> String {
        let mut bytes = Vec::new();
        put_text(&mut bytes, self.game.name);
        put_text(&mut bytes, self.mode().name);
        put(&mut bytes, self.rules_version.into());
        put(&mut bytes, self.setup.seed);
        put(&mut bytes, self.setup.level.number() as u64);
        // A level's comments are its author's own, and would only make the link longer.
        put_text(&mut bytes, &ron::without_comments(self.setup.level.file().unwrap_or_default()));
        put_text(&mut bytes, &self.setup.choice);
        put(&mut bytes, 1 + others.len() as u64);
        for run in std::iter::once(self).chain(others) {
            run.put_run(&mut bytes);
        }
        PREFIX.to_owned() + &bytes::spell(&bytes)
    }

    fn put_run(&self, bytes: &mut Vec<u8>) {
        let commands = self.commands.as_deref().unwrap_or_default();
        let times_only = bytes::are_times_only(commands);
        let flags = [
            (self.assisted, ASSISTED),
            (self.commands.is_none(), NO_COMMANDS),
            (times_only, TIMES_ONLY),
            (self.mark > 0, MARKED),
        ];
        put_text(bytes, &self.player);
        put_text(bytes, self.game.character_id(self.character));
        put(bytes, flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag).sum());
        if self.mark > 0 {
            put(bytes, self.mark.into());
        }
        put(bytes, self.claimed_score.into());
        put(bytes, self.ticks.into());
        bytes::put_commands(bytes, commands, times_only);
    }

    /// Reads the commands that end a run in either format, once its length is known.
    pub(super) fn take_commands(&mut self, bytes: &mut &[u8], flags: u64) -> Result<(), CodeError> {
        let has_commands = flags & NO_COMMANDS == 0;
        if has_commands && self.ticks > MOST_TICKS {
            return Err(CodeError::TooLarge);
        }
        let commands = bytes::take_commands(bytes, self.ticks, flags & TIMES_ONLY != 0)?;
        self.commands = has_commands.then_some(commands);
        self.assisted = flags & ASSISTED != 0;
        Ok(())
    }
}

/// The runs in the letters that follow the prefix. There is at least one.
pub(super) fn decode(letters: &str) -> Result<Vec<Recording>, CodeError> {
    let unpacked = bytes::unspell(letters)?;
    let bytes = &mut unpacked.as_slice();
    let course = take_course(bytes)?;
    let count = take(bytes)?;
    if !(1..=MOST_GHOSTS).contains(&count) {
        return Err(CodeError::Damaged);
    }
    (0..count).map(|_| take_run(bytes, course.clone())).collect()
}

fn take_course(bytes: &mut &[u8]) -> Result<Recording, CodeError> {
    let game = games::named(take_text(bytes)?).ok_or(CodeError::Newer)?;
    let mode = game.mode_named(take_text(bytes)?).ok_or(CodeError::Newer)?;
    let rules_version = take(bytes)?;
    let seed = take(bytes)?;
    let number = take(bytes)?;
    let level = match take_text(bytes)? {
        "" => Level::numbered(number),
        file => Level::Custom(file.to_owned()),
    };
    let choice = take_text(bytes)?.to_owned();
    Ok(Recording { rules_version, ..Recording::new(game, Setup { mode, seed, level, choice }) })
}

fn take_run(bytes: &mut &[u8], mut run: Recording) -> Result<Recording, CodeError> {
    let name = take_text(bytes)?.trim().chars().filter(|letter| !letter.is_control());
    run.player = name.take(LONGEST_PLAYER_NAME).collect();
    run.character = run.game.character_named(take_text(bytes)?);
    let flags = take(bytes)?;
    run.mark = if flags & MARKED == 0 { 0 } else { take(bytes)? };
    run.claimed_score = take(bytes)?;
    run.ticks = take(bytes)?;
    run.take_commands(bytes, flags)?;
    Ok(run)
}

/// Adds a stretch of a run's commands to those that are already saved, which are not coded again.
/// They are not compressed: the migration runs this too, and would put the compressor in the hub's download.
pub fn append_commands(saved: &mut String, stretch: &[Command]) {
    if !stretch.is_empty() {
        let mut bytes = Vec::new();
        bytes::put_commands(&mut bytes, stretch, false);
        saved.extend([&BASE64URL_NOPAD.encode(&bytes), " "]);
    }
}

/// All that `append_commands` has saved of a run that is `ticks` long.
pub fn saved_commands(saved: &str, ticks: u32) -> Result<Vec<Command>, CodeError> {
    let mut commands: Vec<Command> = Vec::new();
    for letters in saved.split_whitespace() {
        let bytes = BASE64URL_NOPAD.decode(letters.as_bytes()).map_err(|_| CodeError::Damaged)?;
        let stretch = bytes::take_commands(&mut bytes.as_slice(), ticks.min(MOST_TICKS), false)?;
        if commands.last().zip(stretch.first()).is_some_and(|(last, first)| last.0 >= first.0) {
            return Err(CodeError::Damaged);
        }
        commands.extend(stretch);
    }
    Ok(commands)
}
