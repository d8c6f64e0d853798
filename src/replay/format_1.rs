//! Reads the codes of release 0.2.2, which name modes and cards by their places in its lists.

use super::bytes::{self, take, take_text};
use super::{CodeError, Recording};
use crate::games::{self, Level, Setup};
use data_encoding::BASE64URL_NOPAD;

pub(super) const PREFIX: &str = "Q1";
const CUSTOM_LEVEL: u64 = 4;

const MODES: [(&str, &str); 4] = [
    ("flap", "classic breeze storm"),
    ("copter", "classic cruise storm"),
    ("garden", "campaign classic endless"),
    ("bounce", "campaign endless"),
];
/// A choice has a bit for each.
const CARDS: &str =
    "producer wall shooter double rapid biter bomb frost mine lobber fan piercer spikes gust booster onion marrow";

pub fn mode_name(game: &str, place: usize) -> Option<&'static str> {
    let (_, modes) = MODES.iter().find(|(name, _)| *name == game)?;
    modes.split(' ').nth(place)
}

fn choice(bits: u32) -> String {
    let chosen: Vec<_> =
        CARDS.split(' ').enumerate().filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, id)| id).collect();
    chosen.join(" ")
}

/// The run in the base64 that follows the prefix.
pub(super) fn decode(base64: &str) -> Result<Recording, CodeError> {
    // Words that follow may have been joined on. zlib knows its own end, so fill the last group and let it stop.
    let whole_groups = base64.to_owned() + &"AAA"[..base64.len().wrapping_neg() % 4];
    let stream = BASE64URL_NOPAD.decode(whole_groups.as_bytes()).map_err(|_| CodeError::Damaged)?;
    let unpacked = bytes::inflate(&stream)?;
    let bytes = &mut unpacked.as_slice();

    let game = games::named(take_text(bytes)?).ok_or(CodeError::Damaged)?;
    let rules_version = take(bytes)?;
    let flags: u64 = take(bytes)?;
    let mode = mode_name(game.name, take(bytes)?).and_then(|name| game.mode_named(name)).ok_or(CodeError::Damaged)?;
    let seed = take(bytes)?;
    let choice = choice(take(bytes)?);
    let claimed_score = take(bytes)?;
    let ticks = take(bytes)?;
    let level = match flags & CUSTOM_LEVEL {
        0 => Level::numbered(take(bytes)?),
        _ => Level::Custom(take_text(bytes)?.to_owned()),
    };
    let setup = Setup { mode, seed, level, choice };
    let mut run = Recording { rules_version, claimed_score, ticks, ..Recording::new(game, setup) };
    run.take_commands(bytes, flags)?;
    Ok(run)
}
