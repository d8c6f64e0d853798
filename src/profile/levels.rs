//! The player's own levels.

use super::record::record;
use super::versions::{Version, Versioned};

/// How many levels of a game the player can make or keep. An import may bring more.
pub const MOST_LEVELS: usize = 200;

record! {
    pub struct OwnLevel {
        pub version: Version,
        pub game: String,
        /// The stamp of its first version.
        pub made: u64,
        /// Deleted, and waiting in the bin.
        pub binned: bool,
        /// Its level file.
        pub text: String,
    }
}

impl OwnLevel {
    /// A level that has not been saved yet.
    pub fn new(game: &str, id: super::Id) -> Self {
        Self { version: Version::new(id), game: game.to_owned(), ..Self::default() }
    }
}

impl Versioned for OwnLevel {
    fn version(&self) -> &Version {
        &self.version
    }
}
