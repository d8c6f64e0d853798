//! Things that are changed in more than one place: unfinished runs and own levels.
//!
//! Each version knows all that it follows from, so no clock decides which one survives. A version is dropped only
//! for one that follows from it. Two that were changed apart are both kept.

use super::join::{Join, keep_if};
use super::record::record;
use nanoserde::{DeRon, DeRonErr, DeRonState, SerRon, SerRonState};
use std::collections::BTreeMap;
use std::hash::Hasher;

/// A random number, so that no two devices give out the same.
pub type Id = u64;
/// Enough that ten thousand ids have one chance in five million of a repeat.
const ID_BITS: u32 = 48;
/// Only a damaged file has more versions of one thing, and comparing them all would take long.
const MOST_VERSIONS: usize = 500;

pub fn shortened(number: u64) -> Id {
    number >> (u64::BITS - ID_BITS)
}

/// The id of something that is the same wherever this text is.
pub fn id_of(text: &str) -> Id {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    let hash = hasher.finish();
    // FNV's last letters hardly reach its high bits.
    shortened(hash ^ hash << (u64::BITS - ID_BITS))
}

/// How many changes each author has made. An author is one sitting at one run or level.
pub type History = BTreeMap<Id, u32>;

pub fn includes(history: &History, other: &History) -> bool {
    other.iter().all(|(author, changes)| history.get(author).is_some_and(|known| known >= changes))
}

record! {
    pub struct Version {
        pub id: Id,
        pub history: History,
        /// Puts things in order for the player, and decides nothing else.
        pub stamp: u64,
    }
}

impl Version {
    /// Of something that has not been saved yet.
    pub fn new(id: Id) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn advance(&mut self, author: Id, stamp: u64) {
        let changes = self.history.entry(author).or_default();
        *changes = changes.saturating_add(1);
        self.stamp = stamp;
    }

    /// Whether this is `other`, or was made from it.
    pub fn follows(&self, other: &Self) -> bool {
        self.id == other.id && includes(&self.history, &other.history)
    }
}

pub trait Versioned: Clone {
    fn version(&self) -> &Version;
}

/// The latest versions of each thing, by its id. They are stored as one list.
#[derive(Clone, Debug, PartialEq)]
pub struct Versions<T>(BTreeMap<Id, Vec<T>>);

impl<T> Default for Versions<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Versioned> Versions<T> {
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.values().flatten()
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.0.keys().copied()
    }

    /// What has become of a version: itself, or one that was made from it.
    pub fn successor(&self, version: &Version) -> Option<&T> {
        self.0.get(&version.id)?.iter().find(|item| item.version().follows(version))
    }

    pub fn add(&mut self, new: T) {
        if self.successor(new.version()).is_none() {
            let versions = self.0.entry(new.version().id).or_default();
            versions.retain(|old| !new.version().follows(old.version()));
            let place = versions.partition_point(|old| old.version().history < new.version().history);
            versions.insert(place, new);
        }
    }

    pub(super) fn only(&self, id: Id) -> Self {
        let mut only = Self::default();
        only.0.extend(self.0.get(&id).map(|versions| (id, versions.clone())));
        only
    }

    /// Drops the versions that have ended, and returns their ids.
    pub(super) fn drop_ended(&mut self, ended: &History) -> Vec<Id> {
        let has_ended = |item: &T| includes(ended, &item.version().history);
        let dropped = self.iter().filter(|item| has_ended(item)).map(|item| item.version().id).collect();
        keep_if(&mut self.0, |_, versions| {
            versions.retain(|item| !has_ended(item));
            !versions.is_empty()
        });
        dropped
    }
}

impl<T: Versioned> Join for Versions<T> {
    fn join(&mut self, other: &Self) {
        other.iter().for_each(|item| self.add(item.clone()));
    }
}

impl<T: Versioned + DeRon> DeRon for Versions<T> {
    fn de_ron(state: &mut DeRonState, input: &mut std::str::Chars) -> Result<Self, DeRonErr> {
        let mut all = Self::default();
        for item in Vec::<T>::de_ron(state, input)? {
            let Version { id, history, .. } = item.version();
            if history.is_empty() || all.0.get(id).is_some_and(|versions| versions.len() >= MOST_VERSIONS) {
                return Err(state.err_parse("version"));
            }
            all.add(item);
        }
        Ok(all)
    }
}

impl<T: Versioned + SerRon> SerRon for Versions<T> {
    fn ser_ron(&self, depth: usize, state: &mut SerRonState) {
        state.out.push_str("[\n");
        for item in self.iter() {
            item.ser_ron(depth, state);
            state.out.push_str(",\n");
        }
        state.out.push(']');
    }
}
