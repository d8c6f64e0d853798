//! Best scores, and the runs that are remembered one by one.

use super::join::Join;
use super::record::record;
use super::runs::Daily;
use super::versions::Id;
use nanoserde::SerRon;
use std::collections::BTreeMap;

/// The best scores at full speed and below it, where there are any.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Best {
    pub full_speed: Option<u32>,
    pub assisted: Option<u32>,
}

impl Best {
    pub fn highest(self) -> Option<u32> {
        self.full_speed.max(self.assisted)
    }

    /// Whether the highest score has to be marked as assisted.
    pub fn is_assisted(self) -> bool {
        self.assisted > self.full_speed
    }

    /// An assisted run has to beat every other; one at full speed, only its like.
    pub fn is_beaten_by(self, score: u32, assisted: bool) -> bool {
        let to_beat = if assisted { self.highest() } else { self.full_speed };
        score > to_beat.unwrap_or(0)
    }

    pub fn or_better(self, other: Self) -> Self {
        Self { full_speed: self.full_speed.max(other.full_speed), assisted: self.assisted.max(other.assisted) }
    }
}

record! {
    /// Best scores by level or by day.
    pub struct Bests {
        pub(super) full_speed: BTreeMap<u32, u32>,
        pub(super) assisted: BTreeMap<u32, u32>,
    }
}

impl Bests {
    pub fn at(&self, key: u32) -> Best {
        Best { full_speed: self.full_speed.get(&key).copied(), assisted: self.assisted.get(&key).copied() }
    }

    pub fn raise(&mut self, key: u32, score: u32, assisted: bool) {
        let scores = if assisted { &mut self.assisted } else { &mut self.full_speed };
        scores.entry(key).or_default().join(&score);
    }

    /// Each key that has a score. One that has both kinds comes twice.
    pub fn keys(&self) -> impl Iterator<Item = u32> {
        self.full_speed.keys().chain(self.assisted.keys()).copied()
    }
}

impl Join for Bests {
    fn join(&mut self, other: &Self) {
        self.full_speed.join(&other.full_speed);
        self.assisted.join(&other.assisted);
        self.unknown.join(&other.unknown);
    }
}

record! {
    /// A run that has been counted.
    pub struct CountedRun {
        /// 0 for a best that is older than the recent runs that came with it.
        pub stamp: u64,
        /// Days since 1970, UTC, or 0 if that is not known.
        pub day: u32,
        pub score: u32,
        pub assisted: bool,
        /// Its number in the campaign, or 0.
        pub level: u32,
        pub stars: u32,
        pub daily: Option<Daily>,
        pub replay: Option<Id>,
    }
}

impl CountedRun {
    /// Any win of a level is better than any loss.
    pub fn merit(&self) -> (bool, u32) {
        (self.stars > 0, self.score)
    }
}

/// A run that was continued in two places is counted once, by its better ending.
impl Join for CountedRun {
    fn join(&mut self, other: &Self) {
        let rank = |run: &Self| (run.merit(), run.stamp, run.serialize_ron());
        if *self == Self::default() || self != other && rank(other) > rank(self) {
            self.clone_from(other);
        }
    }
}
