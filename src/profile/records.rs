//! What the player has achieved in one game.

use super::{LongText, keep_later, merge_maps};
use crate::games::{Cabinet, Level, Run};
use crate::replay::Recording;
use nanoserde::{DeRon, SerRon};
use std::collections::BTreeMap;

const RECENT_RUNS: usize = 20;
/// A longer best run keeps its score but no ghost, so that the profile fits a browser's storage.
const LONGEST_GHOST: usize = 48 << 10;

#[derive(Clone, Debug, Default, PartialEq, SerRon, DeRon)]
pub struct GameRecords {
    modes: BTreeMap<String, ModeRecords>,
    /// Stars and best score by campaign level.
    levels: BTreeMap<usize, (u32, u32)>,
    /// The highest value of each figure that achievements are measured by.
    measures: BTreeMap<String, u32>,
    /// The best daily score by days since 1970, UTC.
    pub dailies: BTreeMap<u32, u32>,
    /// A stamp and a level file by number; a deleted level keeps its stamp, with no text.
    own_levels: BTreeMap<u64, (u64, String)>,
    pub unfinished: Unfinished,
}

#[derive(Clone, Debug, Default, PartialEq, SerRon, DeRon)]
pub struct ModeRecords {
    pub best: u32,
    /// The best at less than full speed.
    pub best_assisted: u32,
    /// The score and code of the run to race against.
    pub ghost: (u32, LongText),
    /// Each run's stamp, score, and whether it was assisted; oldest first.
    pub recent: Vec<(u64, u32, bool)>,
}

/// A run to come back to; with no code, there is none.
#[derive(Clone, Debug, Default, PartialEq, SerRon, DeRon)]
pub struct Unfinished {
    pub stamp: u64,
    pub code: LongText,
    pub snapshot: LongText,
    pub daily: Option<u32>,
    /// The code of the run being raced.
    pub rival: Option<LongText>,
}

fn raise(ours: &mut u32, theirs: &u32) {
    *ours = (*ours).max(*theirs);
}

impl ModeRecords {
    pub fn highest(&self) -> u32 {
        self.best.max(self.best_assisted)
    }

    fn merge(&mut self, other: &Self) {
        raise(&mut self.best, &other.best);
        raise(&mut self.best_assisted, &other.best_assisted);
        if other.ghost > self.ghost {
            self.ghost = other.ghost.clone();
        }
        self.recent.extend(&other.recent);
        self.recent.sort_unstable();
        self.recent.dedup();
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_RUNS));
    }
}

impl GameRecords {
    pub(super) const NONE: Self = Self {
        modes: BTreeMap::new(),
        levels: BTreeMap::new(),
        measures: BTreeMap::new(),
        dailies: BTreeMap::new(),
        own_levels: BTreeMap::new(),
        unfinished: Unfinished { stamp: 0, code: LongText::EMPTY, snapshot: LongText::EMPTY, daily: None, rival: None },
    };

    pub(super) fn merge(&mut self, other: &Self) {
        merge_maps(&mut self.modes, &other.modes, ModeRecords::merge);
        merge_maps(&mut self.levels, &other.levels, |ours, theirs| {
            *ours = (ours.0.max(theirs.0), ours.1.max(theirs.1))
        });
        merge_maps(&mut self.measures, &other.measures, raise);
        merge_maps(&mut self.dailies, &other.dailies, raise);
        merge_maps(&mut self.own_levels, &other.own_levels, |ours, theirs| keep_later(ours, theirs, |level| level.0));
        keep_later(&mut self.unfinished, &other.unfinished, |run| run.stamp);
    }

    /// Enters a run that has ended or been given up. A player's own level earns nothing.
    pub fn enter(&mut self, recording: &Recording, run: &dyn Run, daily: Option<u32>, stamp: u64) {
        let (status, assisted) = (run.status(), recording.assisted);
        match recording.setup.level {
            Level::Custom(_) => return,
            Level::Campaign(number) if status.stars > 0 => {
                let (stars, best) = self.levels.entry(number).or_default();
                (*stars, *best) = (status.stars.max(*stars), status.score.max(*best));
            }
            _ => {}
        }
        let records = self.modes.entry(recording.game.modes[recording.setup.mode].name.to_owned()).or_default();
        let mut entry = ModeRecords { recent: vec![(stamp, status.score, assisted)], ..ModeRecords::default() };
        *(if assisted { &mut entry.best_assisted } else { &mut entry.best }) = status.score;
        if status.score > records.ghost.0 {
            entry.ghost = Some((status.score, LongText::from(recording.code())))
                .filter(|(_, code)| code.len() <= LONGEST_GHOST)
                .unwrap_or_default();
        }
        records.merge(&entry);
        run.measure(&mut |name, value| raise(self.measures.entry(name.to_owned()).or_default(), &value));
        if let Some(day) = daily {
            raise(self.dailies.entry(day).or_default(), &status.score);
        }
    }

    pub fn mode(&self, name: &str) -> &ModeRecords {
        static UNPLAYED: ModeRecords =
            ModeRecords { best: 0, best_assisted: 0, ghost: (0, LongText::EMPTY), recent: Vec::new() };
        self.modes.get(name).unwrap_or(&UNPLAYED)
    }

    /// Stars and best score.
    pub fn level(&self, number: usize) -> (u32, u32) {
        self.levels.get(&number).copied().unwrap_or_default()
    }

    /// Levels won in a row from the first; the one after them is open.
    pub fn levels_won(&self) -> usize {
        (1..).take_while(|number| self.levels.contains_key(number)).count()
    }

    pub fn measure(&self, name: &str) -> u32 {
        match name {
            "stars" => self.levels.values().map(|(stars, _)| stars.min(&3)).sum(),
            "levels" => self.levels.len() as u32,
            _ => self.measures.get(name).copied().unwrap_or_else(|| self.mode(name).highest()),
        }
    }

    /// The most medals won in any one mode.
    pub fn medals(&self, game: &Cabinet) -> usize {
        game.modes.iter().map(|mode| mode.medals_for(self.mode(mode.name).highest())).max().unwrap_or(0)
    }

    /// The first character is free, and each medal unlocks the next.
    pub fn has_unlocked(&self, game: &Cabinet, character: usize) -> bool {
        character < game.characters.len() && character <= self.medals(game)
    }

    /// Whether the player has yet to get anywhere in this game.
    pub fn is_new(&self) -> bool {
        self.levels.is_empty() && self.modes.values().all(|mode| mode.highest() == 0)
    }

    pub fn own_levels(&self) -> Vec<(u64, String)> {
        self.own_levels
            .iter()
            .filter(|(_, (_, text))| !text.is_empty())
            .map(|(number, (_, text))| (*number, text.clone()))
            .collect()
    }

    pub fn keep_level(&mut self, number: u64, text: Option<String>, stamp: u64) {
        self.own_levels.insert(number, (stamp, text.unwrap_or_default()));
    }
}
