//! The leagues that have been opened: for each course, the best run of everyone who has played it.

use super::entry::Entry;
use super::join::{Join, keep_if, set_of};
use super::record::record;
use super::versions::id_of;
use super::{Id, Keeper, Profile, Save};
use crate::engine::order::highest_first;
use crate::games::{Cabinet, MOST_GHOSTS};
use crate::replay::Recording;
use std::collections::BTreeMap;

const MOST_LEAGUES: usize = 40;
/// More than a link holds, so that a player who is ninth is still remembered.
const MOST_ENTRANTS: usize = 2 * MOST_GHOSTS;
/// A mark is from 1 to this.
const MOST_MARK: u64 = (1 << 21) - 1;

record! {
    pub struct Entrant {
        pub name: String,
        pub score: u32,
        pub(super) replay: Id,
    }
}

record! {
    pub struct League {
        pub game: String,
        pub mode: String,
        pub level: usize,
        /// When a run was last added, in milliseconds since 1970.
        pub stamp: u64,
        /// By their marks, or with none by their runs' ids.
        pub(super) entrants: BTreeMap<Id, Entrant>,
    }
}

impl Join for Entrant {
    fn join(&mut self, other: &Self) {
        if (other.score, other.replay) > (self.score, self.replay) {
            self.clone_from(other);
        }
    }
}

impl Join for League {
    fn join(&mut self, other: &Self) {
        self.game.join(&other.game);
        self.mode.join(&other.mode);
        self.level = self.level.max(other.level);
        self.stamp = self.stamp.max(other.stamp);
        self.entrants.join(&other.entrants);
        self.unknown.join(&other.unknown);
    }
}

impl League {
    pub fn count(&self) -> usize {
        self.entrants.len()
    }

    pub fn leader(&self) -> Option<&Entrant> {
        self.entrants.values().max_by_key(|entrant| entrant.score)
    }

    pub(super) fn replays(&self) -> impl Iterator<Item = Id> {
        self.entrants.values().map(|entrant| entrant.replay)
    }
}

/// Drops the least of a map's values until it has no more than `most`.
fn keep_most<V>(map: &mut BTreeMap<Id, V>, most: usize, worth: fn(&V) -> u64) {
    let mut ranked: Vec<_> = map.iter().rev().map(|(id, value)| (*id, worth(value))).collect();
    highest_first(&mut ranked, |(_, worth)| *worth);
    let kept = set_of(ranked.into_iter().take(most).map(|(id, _)| id));
    keep_if(map, |id, _| kept.contains(id));
}

impl Profile {
    pub(super) fn tidy_leagues(&mut self) {
        keep_most(&mut self.leagues, MOST_LEAGUES, |league| league.stamp);
        for league in self.leagues.values_mut() {
            keep_most(&mut league.entrants, MOST_ENTRANTS, |entrant| entrant.score.into());
        }
    }

    /// Newest first.
    pub fn leagues(&self, game: &Cabinet) -> Vec<&League> {
        let mut leagues: Vec<_> = self.leagues.values().filter(|league| league.game == game.name).collect();
        highest_first(&mut leagues, |league| league.stamp);
        leagues
    }

    /// It differs from course to course, so that links do not show which leagues one player is in.
    fn mark_on(&self, run: &Recording) -> u32 {
        (1 + id_of(&format!("{:?} {}", self.settings.device, run.course())) % MOST_MARK) as u32
    }

    pub fn is_own(&self, run: &Recording) -> bool {
        run.mark == self.mark_on(run)
    }

    /// A league's best runs, best first, as many as a link holds. The player's own is always among them.
    pub fn lineup(&self, league: &League) -> Vec<Recording> {
        let mut entrants: Vec<_> = league.entrants.values().collect();
        highest_first(&mut entrants, |entrant| entrant.score.into());
        let found = entrants.iter().filter_map(|entrant| Recording::find(self.replay(entrant.replay)?).ok());
        let mut runs: Vec<_> = found.collect();
        if let Some(own) = runs.iter().position(|run| self.is_own(run)) {
            runs[own].player.clone_from(&self.settings.name);
            runs.swap(own, own.min(MOST_GHOSTS - 1));
        }
        runs.truncate(MOST_GHOSTS);
        runs
    }

    /// That of the league on this run's course; none if there is no such league.
    pub fn lineup_with(&self, run: &Recording) -> Vec<Recording> {
        self.leagues.get(&id_of(&run.course())).map_or(Vec::new(), |league| self.lineup(league))
    }
}

impl Keeper {
    /// One of the player's own runs, as others are to see it.
    pub fn signed(&mut self, run: &Recording) -> Recording {
        self.device();
        Recording { player: self.settings.name.clone(), mark: self.mark_on(run), ..run.clone() }
    }

    /// Adds runs whose scores have been checked to the league of their course, each if it is its player's best.
    pub fn enter_league(&mut self, runs: &[Recording], date: f64) {
        for run in runs {
            let (code, course) = (run.code(), id_of(&run.course()));
            let entrant = Entrant {
                name: run.player.clone(),
                score: run.claimed_score,
                replay: id_of(&code),
                ..Entrant::default()
            };
            let who = if run.mark == 0 { entrant.replay } else { run.mark.into() };
            let held = self.leagues.get(&course).and_then(|league| league.entrants.get(&who));
            if held.is_some_and(|held| held.score >= entrant.score && self.replay(held.replay).is_some()) {
                continue;
            }
            self.keep_replay(code);
            let league = self.edit(Entry::Progress, Save::WithSpare).leagues.entry(course).or_default();
            league.game = run.game.name.to_owned();
            league.mode = run.mode().name.to_owned();
            league.level = run.setup.level.number();
            league.stamp = (date * 1000.0) as u64;
            league.entrants.insert(who, entrant);
        }
        self.tidy();
    }
}
