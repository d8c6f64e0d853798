//! Joining two copies of something that only grows. The order never matters, and nor does doing it twice.

use crate::engine::ron::Fields;
use std::collections::{BTreeMap, BTreeSet};

pub trait Join {
    fn join(&mut self, other: &Self);
}

impl Join for u32 {
    fn join(&mut self, other: &Self) {
        *self = (*self).max(*other);
    }
}

/// Texts that differ have no better one, but both copies must choose the same.
impl Join for String {
    fn join(&mut self, other: &Self) {
        if *other > *self {
            self.clone_from(other);
        }
    }
}

impl Join for BTreeSet<String> {
    fn join(&mut self, other: &Self) {
        self.extend(other.iter().cloned());
    }
}

impl<K: Ord + Clone, V: Join + Default> Join for BTreeMap<K, V> {
    fn join(&mut self, other: &Self) {
        for (key, value) in other {
            self.entry(key.clone()).or_default().join(value);
        }
    }
}

impl Join for Fields {
    fn join(&mut self, other: &Self) {
        self.0.join(&other.0);
    }
}

/// Unlike `collect`, this brings no sorting routine with it, which would cost the page a kilobyte for each type.
pub(super) fn set_of<T: Ord>(items: impl Iterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

/// Unlike `retain`, this brings no code for removal with it, which would cost the page as much again.
pub(super) fn keep_if<K: Ord, V>(map: &mut BTreeMap<K, V>, mut is_kept: impl FnMut(&K, &mut V) -> bool) {
    for (key, mut value) in std::mem::take(map) {
        if is_kept(&key, &mut value) {
            map.insert(key, value);
        }
    }
}
