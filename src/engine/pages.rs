//! The one figure about atlas pages that the build and the game share.

/// With the shell's.
pub const MOST_PAGES: usize = 16;
