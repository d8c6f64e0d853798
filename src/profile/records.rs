//! What the player has achieved in one game.

use super::join::{Join, keep_if, set_of};
use super::record::record;
use super::scores::{Best, Bests, CountedRun};
use super::versions::Id;
use crate::engine::order::highest_first;
use crate::games::{Cabinet, Feat, MOST_STARS};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// A figure whose name starts like this is added up over all runs.
const SUMMED: &str = "all_";
const RECENT_RUNS: usize = 20;
/// Where a mode's bests have the best of all its runs, among those of its levels.
pub(super) const WHOLE_MODE: u32 = 0;

record! {
    pub struct ModeRecords {
        /// A level's best is that of its wins.
        pub(super) bests: Bests,
        /// By level.
        pub(super) stars: BTreeMap<u32, u32>,
        /// The recent runs and the best ones, by their ids.
        pub(super) runs: BTreeMap<Id, CountedRun>,
    }
}

impl ModeRecords {
    pub fn best(&self) -> Best {
        self.bests.at(WHOLE_MODE)
    }

    pub fn highest(&self) -> u32 {
        self.best().highest().unwrap_or(0)
    }

    /// With level 0, that of the whole mode.
    pub fn best_on(&self, level: usize) -> Best {
        self.bests.at(level as u32)
    }

    pub fn stars_on(&self, level: usize) -> u32 {
        self.stars.get(&(level as u32)).map_or(0, |stars| MOST_STARS.min(*stars))
    }

    pub fn stars(&self) -> u32 {
        self.stars.values().map(|stars| MOST_STARS.min(*stars)).sum()
    }

    /// Levels won in a row from the first; the one after them is open.
    pub fn levels_won(&self) -> usize {
        (1..).take_while(|level| self.stars.contains_key(level)).count()
    }

    /// Newest first.
    pub fn recent(&self) -> Vec<(Id, &CountedRun)> {
        let dated = self.runs.iter().rev().filter(|(_, run)| run.stamp > 0);
        let mut runs: Vec<_> = dated.map(|(id, run)| (*id, run)).collect();
        highest_first(&mut runs, |(_, run)| run.stamp);
        runs.truncate(RECENT_RUNS);
        runs
    }

    /// The best run of each level, and after it the best assisted one if that is better. A tie goes to the older.
    pub fn best_runs(&self) -> Vec<(Id, &CountedRun)> {
        let rank = |run: &CountedRun| (run.merit(), run.replay.is_some(), Reverse(run.stamp));
        let mut bests = BTreeMap::new();
        for (id, run) in self.runs.iter().filter(|(_, run)| run.score > 0) {
            let best = bests.entry((run.level, run.assisted)).or_insert((*id, run));
            if rank(run) > rank(best.1) {
                *best = (*id, run);
            }
        }
        let is_outdone = |run: &CountedRun| {
            run.assisted && bests.get(&(run.level, false)).is_some_and(|(_, best)| best.merit() >= run.merit())
        };
        bests.values().copied().filter(|(_, run)| !is_outdone(run)).collect()
    }

    /// The replay of the highest score, to race against.
    pub fn ghost(&self) -> Option<Id> {
        let replayable = self.runs.values().filter(|run| run.score > 0 && run.replay.is_some());
        replayable.max_by_key(|run| (run.score, Reverse(run.stamp)))?.replay
    }

    pub(super) fn forget_old_runs(&mut self) {
        let kept = set_of(self.recent().into_iter().chain(self.best_runs()).map(|(id, _)| id));
        keep_if(&mut self.runs, |id, _| kept.contains(id));
    }
}

impl Join for ModeRecords {
    fn join(&mut self, other: &Self) {
        self.bests.join(&other.bests);
        self.stars.join(&other.stars);
        self.runs.join(&other.runs);
        self.unknown.join(&other.unknown);
    }
}

record! {
    pub struct GameRecords {
        pub(super) modes: BTreeMap<String, ModeRecords>,
        /// The highest value of each figure that achievements are measured by.
        pub(super) measures: BTreeMap<String, u32>,
        /// The figures that are added up, each with a counter for every device.
        pub(super) totals: BTreeMap<String, BTreeMap<Id, u32>>,
        /// By days since 1970, UTC. Only those that were played on their day make a streak.
        pub dailies: Bests,
        pub late_dailies: Bests,
        /// Of the Quadathlon, by day.
        pub legs: Bests,
        /// The ids of the awards that the player has seen.
        pub(super) seen: BTreeSet<String>,
        /// The ids of what has been bought with stars, and of the characters that came with profile format 1.
        pub owned: BTreeSet<String>,
        /// The ids of the missions that have been done.
        pub(super) missions: BTreeSet<String>,
    }
}

impl GameRecords {
    pub(super) fn count(&mut self, mode: &str, id: Id, run: &CountedRun) {
        if let Some(daily) = &run.daily {
            let dailies = if daily.late { &mut self.late_dailies } else { &mut self.dailies };
            dailies.raise(daily.day, run.score, run.assisted);
        }
        let records = self.modes.entry(mode.to_owned()).or_default();
        records.bests.raise(WHOLE_MODE, run.score, run.assisted);
        if run.level > 0 && run.stars > 0 {
            records.bests.raise(run.level, run.score, run.assisted);
            records.stars.entry(run.level).or_default().join(&run.stars);
        }
        records.runs.entry(id).or_default().join(run);
    }

    pub fn mode(&self, name: &str) -> &ModeRecords {
        static UNPLAYED: LazyLock<ModeRecords> = LazyLock::new(ModeRecords::default);
        self.modes.get(name).unwrap_or(&UNPLAYED)
    }

    /// Whether it was played on its day or late.
    pub fn best_of_day(&self, day: u32) -> Best {
        self.dailies.at(day).or_better(self.late_dailies.at(day))
    }

    pub fn measure(&self, name: &str) -> u32 {
        match name {
            "stars" => self.modes.values().map(ModeRecords::stars).sum(),
            "levels" => self.modes.values().map(|mode| mode.stars.len() as u32).sum(),
            _ if name.starts_with(SUMMED) => self
                .totals
                .get(name)
                .into_iter()
                .flat_map(BTreeMap::values)
                .fold(0, |sum, count| sum.saturating_add(*count)),
            _ => self.measures.get(name).copied().unwrap_or_else(|| self.mode(name).highest()),
        }
    }

    pub fn has_unlocked(&self, game: &Cabinet, character: usize) -> bool {
        let is_earned = |feat: Feat| self.measure(feat.measure) >= feat.goal;
        game.characters
            .get(character)
            .is_some_and(|character| character.needs.is_none_or(is_earned) || self.owned.contains(character.id))
    }

    /// Takes in a figure of a run that has ended on this device.
    pub(super) fn note(&mut self, name: &str, value: u32, device: Id) {
        if !name.starts_with(SUMMED) {
            self.measures.entry(name.to_owned()).or_default().join(&value);
        } else if value > 0 {
            let total = self.totals.entry(name.to_owned()).or_default().entry(device).or_default();
            *total = total.saturating_add(value);
        }
    }

    /// Whether the player has yet to get anywhere in this game.
    pub fn is_new(&self) -> bool {
        self.modes.values().all(|mode| mode.highest() == 0 && mode.stars.is_empty())
    }
}

impl Join for GameRecords {
    fn join(&mut self, other: &Self) {
        self.modes.join(&other.modes);
        self.measures.join(&other.measures);
        self.totals.join(&other.totals);
        self.dailies.join(&other.dailies);
        self.late_dailies.join(&other.late_dailies);
        self.legs.join(&other.legs);
        self.seen.join(&other.seen);
        self.owned.join(&other.owned);
        self.missions.join(&other.missions);
        self.unknown.join(&other.unknown);
    }
}
