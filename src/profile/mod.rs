//! What is saved. The format is in docs/formats.md.
//!
//! Records only grow, and whatever can change carries a stamp, so any two profiles merge.

mod keeper;
mod long_text;
mod records;
mod settings;

pub use keeper::{Keeper, Trouble};
pub use long_text::LongText;
pub use records::{GameRecords, ModeRecords, Unfinished};
pub use settings::Settings;

use crate::engine::ron;
use crate::games::Cabinet;
use crate::platform::{self, LARGEST_TEXT};
use nanoserde::{DeRon, DeRonState, DeRonTok, SerRon};
use std::collections::BTreeMap;

const FORMAT: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, SerRon, DeRon)]
pub struct Profile {
    quadcade_profile: u64,
    /// The highest stamp given out so far.
    clock: u64,
    pub settings: Settings,
    games: BTreeMap<String, GameRecords>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProfileError {
    NotAProfile,
    Damaged,
    Newer,
}

/// Keeps whichever has the higher stamp.
fn keep_later<T: Clone + SerRon>(ours: &mut T, theirs: &T, stamp: fn(&T) -> u64) {
    // A tie must fall the same way in both windows.
    let tie_goes_to_theirs = || stamp(theirs) == stamp(ours) && theirs.serialize_ron() > ours.serialize_ron();
    if stamp(theirs) > stamp(ours) || tie_goes_to_theirs() {
        *ours = theirs.clone();
    }
}

fn merge_maps<K: Ord + Clone, V: Default>(ours: &mut BTreeMap<K, V>, theirs: &BTreeMap<K, V>, merge: fn(&mut V, &V)) {
    for (key, value) in theirs {
        merge(ours.entry(key.clone()).or_default(), value);
    }
}

/// The number after the first field's name. It is read alone, because a newer format has fields this one rejects.
fn format_of(text: &str) -> Option<u64> {
    let (mut state, mut input) = (DeRonState::default(), text.trim_start_matches('\u{feff}').chars());
    state.next(&mut input);
    (0..4).try_for_each(|_| state.next_tok(&mut input)).ok()?;
    match state.tok {
        DeRonTok::U64(format) if state.identbuf == "quadcade_profile" => Some(format),
        _ => None,
    }
}

impl Profile {
    pub fn read(text: &str) -> Result<Self, ProfileError> {
        match format_of(text).ok_or(ProfileError::NotAProfile)? {
            FORMAT if text.len() <= LARGEST_TEXT => {
                let mut profile: Self = ron::read(text).map_err(|_| ProfileError::Damaged)?;
                profile.settings.tidy();
                Ok(profile)
            }
            ..=FORMAT => Err(ProfileError::Damaged),
            _ => Err(ProfileError::Newer),
        }
    }

    pub fn text(&mut self) -> String {
        self.quadcade_profile = FORMAT;
        self.serialize_ron()
    }

    /// Milliseconds since 1970, but always past every earlier stamp, whatever is done to the clock.
    pub fn next_stamp(&self) -> u64 {
        self.clock.saturating_add(1).max((platform::unix_time() * 1000.0) as u64)
    }

    pub fn stamp(&mut self) -> u64 {
        self.clock = self.next_stamp();
        self.clock
    }

    pub fn game(&self, game: &Cabinet) -> &GameRecords {
        static UNPLAYED: GameRecords = GameRecords::NONE;
        self.games.get(game.name).unwrap_or(&UNPLAYED)
    }

    pub fn game_mut(&mut self, game: &Cabinet) -> &mut GameRecords {
        self.games.entry(game.name.to_owned()).or_default()
    }

    pub fn merge(&mut self, other: &Self) {
        self.clock = self.clock.max(other.clock);
        keep_later(&mut self.settings, &other.settings, |settings| settings.stamp);
        merge_maps(&mut self.games, &other.games, GameRecords::merge);
    }

    fn played_daily(&self, day: u32) -> bool {
        self.games.values().any(|records| records.dailies.contains_key(&day))
    }

    /// Days in a row with a daily played, ending today, or yesterday while today's is still open.
    pub fn streak(&self, today: u32) -> usize {
        (0..=today).rev().skip(usize::from(!self.played_daily(today))).take_while(|day| self.played_daily(*day)).count()
    }
}
