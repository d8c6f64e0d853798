//! Names a row of one of a game's tables. It is saved as the row's id, so rows may be added or moved.

use arrayvec::ArrayString;
use nanoserde::{DeRon, DeRonErr, DeRonState, SerRon, SerRonState};
use std::marker::PhantomData;

pub const LONGEST_ID: usize = 15;

pub trait Row {
    /// Permanent, and at most `LONGEST_ID` letters, digits and underscores.
    fn id(&self) -> &str;
}

pub struct ContentId<T> {
    name: ArrayString<LONGEST_ID>,
    /// Once it has been read, it has none until `find_in`.
    place: usize,
    table: PhantomData<T>,
}

impl<T: Row> ContentId<T> {
    pub fn at(table: &[T], place: usize) -> Self {
        Self { name: ArrayString::from(table[place].id()).unwrap_or_default(), place, table: PhantomData }
    }

    pub fn named(table: &[T], id: &str) -> Option<Self> {
        table.iter().position(|row| row.id() == id).map(|place| Self::at(table, place))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn place(self) -> usize {
        self.place
    }

    /// Looks up one that has been read; false if the table has no such row.
    pub fn find_in(&mut self, table: &[T]) -> bool {
        Self::named(table, &self.name).map(|found| *self = found).is_some()
    }
}

impl<T> Copy for ContentId<T> {}

impl<T> Clone for ContentId<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> PartialEq for ContentId<T> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl<T> std::fmt::Debug for ContentId<T> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.name)
    }
}

impl<T> SerRon for ContentId<T> {
    fn ser_ron(&self, _: usize, state: &mut SerRonState) {
        state.out.extend(["\"", &self.name, "\""]);
    }
}

impl<T> DeRon for ContentId<T> {
    fn de_ron(state: &mut DeRonState, input: &mut std::str::Chars) -> Result<Self, DeRonErr> {
        let name = ArrayString::from(&String::de_ron(state, input)?).unwrap_or_default();
        Ok(Self { name, place: usize::MAX, table: PhantomData })
    }
}
