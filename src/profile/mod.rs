//! What is saved. The format is in docs/formats.md.
//!
//! Records only grow, and runs and levels know what they follow from, so any two profiles merge with nothing lost.

mod awards;
mod edits;
mod entry;
mod format_1;
mod join;
mod keeper;
mod leagues;
mod levels;
mod missions;
mod record;
mod records;
mod runs;
mod scores;
mod settings;
mod tickets;
mod versions;

pub use awards::Award;
pub use edits::{Ending, Save};
pub use keeper::{Keeper, Trouble};
pub use leagues::League;
pub use levels::{MOST_LEVELS, OwnLevel};
pub use missions::MISSIONS_OFFERED;
pub use records::{GameRecords, ModeRecords};
pub use runs::{Daily, MOST_RUNS, SavedRun};
pub use scores::{Best, CountedRun};
pub use settings::Settings;
pub use versions::{Id, Version};

use crate::engine::language::Phrase;
use crate::engine::order::highest_first;
use crate::engine::ron;
use crate::games::Cabinet;
use crate::platform::LARGEST_TEXT;
use entry::Entry;
use join::{Join, keep_if};
use nanoserde::SerRon;
use record::record;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;
use versions::{History, Versions};

const FORMAT: u64 = 2;
const FORMAT_FIELD: &str = "quadcade_profile";
/// The letters that all replays may take together. A browser stores five million for a whole site.
const REPLAY_ROOM: usize = 2_000_000;

record! {
    pub struct Profile {
        /// It is one entry of a store, and not all that the store holds.
        pub is_entry: bool,
        pub settings: Settings,
        games: BTreeMap<String, GameRecords>,
        /// What has ended for good: runs that were counted, and levels that were emptied from the bin.
        ended: History,
        pub runs: Versions<SavedRun>,
        pub levels: Versions<OwnLevel>,
        /// By the ids of their courses.
        leagues: BTreeMap<Id, League>,
        /// The codes of the best and recent runs, and of those in leagues.
        replays: BTreeMap<Id, String>,
    }
}

/// For the import of a file that was copied out of a data folder.
pub const ONLY_A_PART: Phrase =
    Phrase("Imported, but that file is only part of a profile. Export it to bring its levels and runs too.");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProfileError {
    NotAProfile,
    Damaged,
    TooLarge,
    Newer,
}

impl ProfileError {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::NotAProfile => Phrase("That is not a Quadcade profile."),
            Self::Damaged => Phrase("That profile is damaged. Nothing was changed."),
            Self::TooLarge => Phrase("That would make your profile larger than 8 MiB. Nothing was changed."),
            Self::Newer => Phrase("That comes from a newer Quadcade. Update to open it."),
        }
    }
}

/// It is read alone, because a newer format may be one that this release cannot parse.
fn format_of(text: &str) -> Option<u64> {
    let (_, after_name) = text.split_once(FORMAT_FIELD)?;
    let value = after_name.trim_start().strip_prefix(':')?.trim_start();
    value.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

impl Profile {
    pub fn read(text: &str) -> Result<Self, ProfileError> {
        let read = match format_of(text).ok_or(ProfileError::NotAProfile)? {
            format if format > FORMAT => return Err(ProfileError::Newer),
            _ if text.len() > LARGEST_TEXT => return Err(ProfileError::TooLarge),
            FORMAT => ron::read(text).ok(),
            1 => format_1::read(text),
            _ => None,
        };
        let mut profile: Self = read.ok_or(ProfileError::Damaged)?;
        keep_if(&mut profile.unknown.0, |name, _| name != FORMAT_FIELD);
        profile.settings.tidy();
        Ok(profile)
    }

    pub fn text(&self) -> String {
        let fields = self.serialize_ron();
        format!("({FORMAT_FIELD}:{FORMAT},{}\n", &fields['('.len_utf8()..])
    }

    /// Takes in all but the other's settings. `tidy` must follow.
    fn join(&mut self, other: &Self) {
        self.games.join(&other.games);
        self.ended.join(&other.ended);
        self.runs.join(&other.runs);
        self.levels.join(&other.levels);
        self.leagues.join(&other.leagues);
        self.replays.join(&other.replays);
        self.unknown.join(&other.unknown);
    }

    /// Drops what has ended or is no longer remembered, and returns the entries that lose something by it.
    fn tidy(&mut self) -> Vec<Entry> {
        let modes = self.games.values_mut().flat_map(|game| game.modes.values_mut());
        modes.for_each(ModeRecords::forget_old_runs);
        self.tidy_leagues();
        let kept = self.replays_worth_keeping();
        let mut changed: Vec<_> =
            self.replays.keys().filter(|id| !kept.contains(id)).copied().map(Entry::Replay).collect();
        keep_if(&mut self.replays, |id, _| kept.contains(id));
        changed.extend(self.runs.drop_ended(&self.ended).into_iter().map(Entry::Run));
        changed.extend(self.levels.drop_ended(&self.ended).into_iter().map(Entry::Level));
        changed
    }

    /// As many as there is room for: those of the best runs first, and the newer before the older.
    fn replays_worth_keeping(&self) -> BTreeSet<Id> {
        let mut by_worth = Vec::new();
        for mode in self.games.values().flat_map(|game| game.modes.values()) {
            for (is_best, runs) in [(true, mode.best_runs()), (false, mode.recent())] {
                by_worth.extend(runs.iter().filter_map(|(_, run)| Some((is_best, run.stamp, run.replay?))));
            }
        }
        // Other people's runs can be had again from their links, so they never push out a best of the player's own.
        by_worth.extend(self.leagues.values().flat_map(|league| league.replays().map(|id| (false, league.stamp, id))));
        highest_first(&mut by_worth, |(_, stamp, _)| *stamp);
        highest_first(&mut by_worth, |(is_best, ..)| u64::from(*is_best));
        let mut kept = BTreeSet::new();
        let mut room = REPLAY_ROOM;
        for (_, _, id) in by_worth {
            let length = self.replay(id).map_or(0, str::len);
            if length <= room && kept.insert(id) {
                room -= length;
            }
        }
        kept
    }

    /// Milliseconds since 1970, but always past every earlier stamp, whatever is done to the clock.
    pub fn next_stamp(&self, date: f64) -> u64 {
        let modes = self.games.values().flat_map(|game| game.modes.values());
        let counted = modes.flat_map(|mode| mode.runs.values()).map(|run| run.stamp);
        let runs = self.runs.iter().map(|run| run.version.stamp);
        let levels = self.levels.iter().map(|level| level.version.stamp);
        let latest = counted.chain(runs).chain(levels).max().unwrap_or(0);
        latest.saturating_add(1).max((date * 1000.0) as u64)
    }

    pub fn game(&self, game: &Cabinet) -> &GameRecords {
        static UNPLAYED: LazyLock<GameRecords> = LazyLock::new(GameRecords::default);
        self.games.get(game.name).unwrap_or(&UNPLAYED)
    }

    pub fn replay(&self, id: Id) -> Option<&str> {
        self.replays.get(&id).map(String::as_str)
    }

    /// A game's unfinished runs, in no order. Those of a newer release's modes are kept, but not offered.
    pub fn unfinished(&self, game: &Cabinet) -> impl Iterator<Item = &SavedRun> {
        self.runs.iter().filter(move |run| run.game == game.name && game.mode_named(&run.mode).is_some())
    }

    /// The one that was played last, among those that are `wanted`.
    pub fn latest_run(&self, game: &Cabinet, wanted: impl Fn(&SavedRun) -> bool) -> Option<&SavedRun> {
        self.unfinished(game).filter(|run| wanted(run)).max_by_key(|run| run.version.stamp)
    }

    /// A game's own levels, or those in its bin, oldest first.
    pub fn own_levels(&self, game: &Cabinet, binned: bool) -> Vec<&OwnLevel> {
        let levels = self.levels.iter().filter(|level| level.game == game.name && level.binned == binned);
        let by_age: BTreeMap<_, _> = levels.enumerate().map(|(place, level)| ((level.made, place), level)).collect();
        by_age.into_values().collect()
    }

    /// The own level that was edited last.
    pub fn latest_level(&self, game: &Cabinet) -> Option<&OwnLevel> {
        self.own_levels(game, false).into_iter().max_by_key(|level| level.version.stamp)
    }

    fn played_daily(&self, day: u32) -> bool {
        self.games.values().any(|records| records.dailies.at(day).highest().is_some())
    }

    /// Days in a row with a daily played, ending today, or yesterday while today's is still open.
    pub fn streak(&self, today: u32) -> usize {
        (0..=today).rev().skip(usize::from(!self.played_daily(today))).take_while(|day| self.played_daily(*day)).count()
    }

    /// Whether there is something that a player would be sorry to lose.
    pub fn has_real_progress(&self) -> bool {
        const ENOUGH: usize = 3;
        const ENOUGH_STROKES: u32 = 10;
        let strokes = self.levels.iter().flat_map(|level| level.version.history.values());
        let earned: usize = self.games.values().map(|game| game.seen.len() + game.measure("levels") as usize).sum();
        earned >= ENOUGH || strokes.fold(0, |sum: u32, changes| sum.saturating_add(*changes)) >= ENOUGH_STROKES
    }
}
