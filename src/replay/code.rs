//! A recording as text. The format is in docs/formats.md.

use super::{MOST_TICKS, Recording};
use crate::engine::language::Phrase;
use crate::games::{self, LARGEST_LEVEL, Level, Setup};
use crate::platform::LARGEST_TEXT;
use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::inflate::{self, TINFLStatus};

/// Every code starts with `Q` and the digit of its format.
const PREFIX: &str = "Q1";
/// Chat apps and address bars cut longer links.
pub const LONGEST_LINK: usize = 2000;
/// A command for every tick, and a level.
const MOST_BYTES: usize = 3 * MOST_TICKS as usize + 2 * LARGEST_LEVEL;

const ASSISTED: u64 = 1;
const NO_COMMANDS: u64 = 2;
const CUSTOM_LEVEL: u64 = 4;
/// Every command is 0, as in a one-button game, so only their times are stored.
const TIMES_ONLY: u64 = 8;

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

fn put(bytes: &mut Vec<u8>, number: u64) {
    leb128::write::unsigned(bytes, number).expect("a vector takes every write");
}

fn take<T: TryFrom<u64>>(bytes: &mut &[u8]) -> Result<T, CodeError> {
    leb128::read::unsigned(bytes).ok().and_then(|number| number.try_into().ok()).ok_or(CodeError::Damaged)
}

fn take_text<'a>(bytes: &mut &'a [u8]) -> Result<&'a str, CodeError> {
    let length = take(bytes)?;
    bytes.split_off(..length).and_then(|text| str::from_utf8(text).ok()).ok_or(CodeError::Damaged)
}

impl Recording {
    pub fn code(&self) -> String {
        let commands = self.commands.as_deref().unwrap_or_default();
        let times_only = commands.iter().all(|(_, command)| *command == 0);
        let (level, custom) = match &self.setup.level {
            Level::None => (0, None),
            Level::Campaign(number) => (*number, None),
            Level::Custom(text) => (text.len(), Some(text)),
        };
        let flags = [
            (self.assisted, ASSISTED),
            (self.commands.is_none(), NO_COMMANDS),
            (custom.is_some(), CUSTOM_LEVEL),
            (times_only, TIMES_ONLY),
        ];
        let flags = flags.iter().filter(|(set, _)| *set).map(|(_, flag)| flag).sum();

        let mut bytes = vec![self.game.name.len() as u8];
        bytes.extend(self.game.name.bytes());
        let Setup { mode, seed, choice, .. } = self.setup;
        for number in [
            self.rules_version.into(),
            flags,
            mode as u64,
            seed,
            choice.into(),
            self.claimed_score.into(),
            self.ticks.into(),
            level as u64,
        ] {
            put(&mut bytes, number);
        }
        bytes.extend(custom.iter().flat_map(|text| text.bytes()));
        put(&mut bytes, commands.len() as u64);
        // Gaps and changes are small and repeat, and each kind compresses best in a column of its own.
        let mut previous = (0, 0);
        for &(tick, _) in commands {
            put(&mut bytes, (tick - std::mem::replace(&mut previous.0, tick + 1)).into());
        }
        for &(_, command) in commands.iter().filter(|_| !times_only) {
            let change = i64::from(command) - std::mem::replace(&mut previous.1, command.into());
            leb128::write::signed(&mut bytes, change).expect("a vector takes every write");
        }
        PREFIX.to_owned() + &BASE64URL_NOPAD.encode(&miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 4))
    }

    /// The link to share, and whether the commands had to be left out of it.
    pub fn link(&self, page: Option<&str>) -> (String, bool) {
        let link = |recording: &Self| page.map(|page| format!("{page}#r=")).unwrap_or_default() + &recording.code();
        match link(self) {
            whole if whole.len() <= LONGEST_LINK => (whole, self.commands.is_none()),
            _ => (link(&Self { commands: None, ..self.clone() }), true),
        }
    }

    /// Finds a code in what a person pasted: a link or a bare code, wrapped over lines, with words around it.
    pub fn find(text: &str) -> Result<Self, CodeError> {
        if text.len() > LARGEST_TEXT {
            return Err(CodeError::TooLarge);
        }
        // Wrapping adds white space, and quoting adds `>`. A zlib stream always starts with an `e` here.
        let joined: String =
            text.chars().filter(|letter| !letter.is_whitespace() && !">\u{200b}\u{ad}".contains(*letter)).collect();
        let starts =
            joined.as_bytes().windows(3).enumerate().filter(|(_, start)| matches!(start, [b'Q', b'1'..=b'9', b'e']));
        // The words or the address before a code may look like the start of one.
        let mut attempts = starts.take(8).map(|(start, _)| Self::decode(&joined[start..]));
        let first = attempts.next().ok_or(CodeError::Missing)?;
        first.or_else(|error| attempts.flatten().next().ok_or(error))
    }

    fn decode(text: &str) -> Result<Self, CodeError> {
        let code = text
            .split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter))
            .next()
            .unwrap_or_default();
        let body = code.strip_prefix(PREFIX).ok_or(CodeError::Newer)?;
        // Words that follow may have been joined on. zlib knows its own end, so fill the last group and let it stop.
        let whole_groups = body.to_owned() + &"AAA"[..body.len().wrapping_neg() % 4];
        let packed = BASE64URL_NOPAD.decode(whole_groups.as_bytes()).map_err(|_| CodeError::Damaged)?;
        match inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES) {
            Ok(bytes) => Self::unpack(&bytes),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(CodeError::TooLarge),
            Err(_) => Err(CodeError::Damaged),
        }
    }

    fn unpack(mut bytes: &[u8]) -> Result<Self, CodeError> {
        let bytes = &mut bytes;
        let game = games::named(take_text(bytes)?).ok_or(CodeError::Newer)?;
        let (rules_version, flags): (u32, u64) = (take(bytes)?, take(bytes)?);
        let (mode, seed, choice, claimed_score, ticks) =
            (take(bytes)?, take(bytes)?, take(bytes)?, take(bytes)?, take(bytes)?);
        let level = match flags & CUSTOM_LEVEL {
            0 => Some(take(bytes)?).filter(|number| *number > 0).map_or(Level::None, Level::Campaign),
            _ => Level::Custom(take_text(bytes)?.to_owned()),
        };
        if ticks > MOST_TICKS {
            return Err(CodeError::TooLarge);
        }
        if mode >= game.modes.len() {
            return Err(CodeError::Newer);
        }
        let mut commands = Vec::new();
        let mut previous = (0_u32, 0_i64);
        for _ in 0..take::<u32>(bytes)? {
            let tick = previous.0.checked_add(take(bytes)?).filter(|tick| *tick < ticks).ok_or(CodeError::Damaged)?;
            commands.push((tick, 0));
            previous.0 = tick + 1;
        }
        for (_, command) in commands.iter_mut().filter(|_| flags & TIMES_ONLY == 0) {
            previous.1 = previous.1.saturating_add(leb128::read::signed(bytes).map_err(|_| CodeError::Damaged)?);
            *command = previous.1.try_into().map_err(|_| CodeError::Damaged)?;
        }
        let (setup, commands) = (Setup { mode, seed, level, choice }, (flags & NO_COMMANDS == 0).then_some(commands));
        Ok(Self { game, rules_version, setup, assisted: flags & ASSISTED != 0, claimed_score, ticks, commands })
    }
}
