//! The pieces that every code is made of: numbers, texts, commands and a zlib stream around them.

use super::{CodeError, MOST_TICKS};
use crate::games::LARGEST_LEVEL;
use miniz_oxide::inflate::{self, TINFLStatus};

/// A command for every tick, and a level.
const MOST_BYTES: usize = 3 * MOST_TICKS as usize + 2 * LARGEST_LEVEL;
/// How hard zlib tries.
const EFFORT: u8 = 4;
/// Eight bytes are written as a number of eleven letters and digits.
const GROUP_BYTES: usize = 8;
const GROUP_LETTERS: usize = 11;

/// A command after the number of its tick.
pub type Command = (u32, u16);

pub fn put(bytes: &mut Vec<u8>, number: u64) {
    leb128::write::unsigned(bytes, number).expect("a vector takes every write");
}

pub fn take<T: TryFrom<u64>>(bytes: &mut &[u8]) -> Result<T, CodeError> {
    leb128::read::unsigned(bytes).ok().and_then(|number| number.try_into().ok()).ok_or(CodeError::Damaged)
}

pub fn put_text(bytes: &mut Vec<u8>, text: &str) {
    put(bytes, text.len() as u64);
    bytes.extend(text.bytes());
}

pub fn take_text<'a>(bytes: &mut &'a [u8]) -> Result<&'a str, CodeError> {
    let length = take(bytes)?;
    bytes.split_off(..length).and_then(|text| str::from_utf8(text).ok()).ok_or(CodeError::Damaged)
}

/// Every command is 0, as in a one-button game, so only their times need storing.
pub fn are_times_only(commands: &[Command]) -> bool {
    commands.iter().all(|(_, command)| *command == 0)
}

/// Gaps and changes are small and repeat, and each kind compresses best in a column of its own.
pub fn put_commands(bytes: &mut Vec<u8>, commands: &[Command], times_only: bool) {
    put(bytes, commands.len() as u64);
    let mut next_tick = 0;
    for (tick, _) in commands {
        put(bytes, (tick - next_tick).into());
        next_tick = tick + 1;
    }
    let mut previous = 0;
    for command in commands.iter().filter(|_| !times_only).map(|(_, command)| i64::from(*command)) {
        leb128::write::signed(bytes, command - previous).expect("a vector takes every write");
        previous = command;
    }
}

/// The commands of a run that is `ticks` long.
pub fn take_commands(bytes: &mut &[u8], ticks: u32, times_only: bool) -> Result<Vec<Command>, CodeError> {
    let mut commands = Vec::new();
    let mut next_tick = 0_u32;
    for _ in 0..take::<u32>(bytes)? {
        let tick = next_tick.checked_add(take(bytes)?).filter(|tick| *tick < ticks).ok_or(CodeError::Damaged)?;
        commands.push((tick, 0));
        next_tick = tick + 1;
    }
    let mut previous = 0_i64;
    for (_, command) in commands.iter_mut().filter(|_| !times_only) {
        let change = leb128::read::signed(bytes).map_err(|_| CodeError::Damaged)?;
        previous = previous.saturating_add(change);
        *command = previous.try_into().map_err(|_| CodeError::Damaged)?;
    }
    Ok(commands)
}

/// Whatever follows the stream's own end is ignored.
pub fn inflate(stream: &[u8]) -> Result<Vec<u8>, CodeError> {
    inflate::decompress_to_vec_zlib_with_limit(stream, MOST_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => CodeError::TooLarge,
        _ => CodeError::Damaged,
    })
}

/// Compresses bytes into letters and digits, which are all that every chat app leaves alone.
pub fn spell(bytes: &[u8]) -> String {
    let mut stream = miniz_oxide::deflate::compress_to_vec_zlib(bytes, EFFORT);
    stream.resize(stream.len().next_multiple_of(GROUP_BYTES), 0);
    let groups = stream.as_chunks::<GROUP_BYTES>().0.iter();
    groups.map(|group| format!("{:0>GROUP_LETTERS$}", base62::encode(u64::from_be_bytes(*group)))).collect()
}

/// The bytes that `spell` was given. Other words may follow its letters.
pub fn unspell(letters: &str) -> Result<Vec<u8>, CodeError> {
    let number = |group| u64::try_from(base62::decode(group).ok()?).ok();
    let groups = letters.as_bytes().chunks_exact(GROUP_LETTERS).map_while(number);
    inflate(&groups.flat_map(u64::to_be_bytes).collect::<Vec<_>>())
}
