//! A recording as text. The format is in docs/formats.md.

use super::{MOST_TICKS, Recording};
use crate::engine::language::Phrase;
use crate::games::{self, LARGEST_LEVEL, Level, Setup};
use crate::platform::LARGEST_TEXT;
use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::DataFormat;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate::{self, TINFLStatus};
use std::ops::Range;

/// Every code starts with `Q` and the digit of its format.
const PREFIX: &str = "Q1";
/// Chat apps and address bars cut longer links.
pub const LONGEST_LINK: usize = 2000;
/// A command for every tick, and a level.
const MOST_BYTES: usize = 3 * MOST_TICKS as usize + 2 * LARGEST_LEVEL;
/// How hard zlib tries.
const LEVEL: i32 = 4;
/// So few numbers are not worth a second frame.
const SMALLEST_STEP: usize = 512;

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

/// Makes a code in steps, so that saving a long run holds up no frame.
pub struct Coder {
    commands: Vec<(u32, u16)>,
    /// Of the numbers that stand for the commands.
    left: Range<usize>,
    per_step: usize,
    bytes: Vec<u8>,
    compressor: Option<Box<CompressorOxide>>,
    packed: Vec<u8>,
}

impl Coder {
    pub fn new(recording: &Recording, most_steps: usize) -> Self {
        let commands = recording.commands.clone().unwrap_or_default();
        let times_only = commands.iter().all(|(_, command)| *command == 0);
        let (level, custom) = match &recording.setup.level {
            Level::None => (0, None),
            Level::Campaign(number) => (*number, None),
            Level::Custom(text) => (text.len(), Some(text)),
        };
        let flags = [
            (recording.assisted, ASSISTED),
            (recording.commands.is_none(), NO_COMMANDS),
            (custom.is_some(), CUSTOM_LEVEL),
            (times_only, TIMES_ONLY),
        ];
        let flags = flags.iter().filter(|(set, _)| *set).map(|(_, flag)| flag).sum();

        let mut bytes = vec![recording.game.name.len() as u8];
        bytes.extend(recording.game.name.bytes());
        let Setup { mode, seed, choice, .. } = recording.setup;
        for number in [
            recording.rules_version.into(),
            flags,
            mode as u64,
            seed,
            choice.into(),
            recording.claimed_score.into(),
            recording.ticks.into(),
            level as u64,
        ] {
            put(&mut bytes, number);
        }
        bytes.extend(custom.iter().flat_map(|text| text.bytes()));
        put(&mut bytes, commands.len() as u64);
        let numbers = commands.len() * if times_only { 1 } else { 2 };
        let per_step = numbers.div_ceil(most_steps).max(SMALLEST_STEP);
        Self { commands, left: 0..numbers, per_step, bytes, compressor: None, packed: Vec::new() }
    }

    /// The last step gives the code.
    pub fn step(&mut self) -> Option<String> {
        let (commands, bytes) = (&self.commands, &mut self.bytes);
        // Gaps and changes are small and repeat, and each kind compresses best in a column of its own.
        for number in self.left.by_ref().take(self.per_step) {
            let index = number % commands.len();
            let ((tick, command), before) = (commands[index], commands[..index].last());
            if number < commands.len() {
                put(bytes, (tick - before.map_or(0, |(tick, _)| tick + 1)).into());
            } else {
                let change = i64::from(command) - before.map_or(0, |(_, command)| i64::from(*command));
                leb128::write::signed(bytes, change).expect("a vector takes every write");
            }
        }
        let flags = create_comp_flags_from_zip_params(LEVEL, DataFormat::Zlib.to_window_bits(), 0);
        let compressor = self.compressor.get_or_insert_with(|| Box::new(CompressorOxide::new(flags)));
        // Unless each step is flushed, most of the work is left to the last.
        let flush = if self.left.is_empty() { TDEFLFlush::Finish } else { TDEFLFlush::Sync };
        compress_to_output(compressor, &std::mem::take(bytes), flush, |packed| {
            self.packed.extend_from_slice(packed);
            true
        });
        self.left.is_empty().then(|| PREFIX.to_owned() + &BASE64URL_NOPAD.encode(&self.packed))
    }
}

impl Recording {
    pub fn code(&self) -> String {
        Coder::new(self, 1).step().expect("there is only one step")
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
