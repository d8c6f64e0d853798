//! The lawn's grid. Distances are in cells from its house end.

use nanoserde::{DeRon, SerRon};
use std::ops::Range;

pub const LANES: usize = 5;
pub const COLUMNS: usize = 9;
pub const CELLS: usize = LANES * COLUMNS;
/// A spot is one tier of one cell. The first `CELLS` spots are the cells' own plants.
pub const SPOTS: usize = CELLS * Tier::FROM_OUTSIDE.len();

#[derive(Clone, Copy, Debug, Default, PartialEq, SerRon, DeRon)]
pub enum Ground {
    #[default]
    Grass,
    Pool,
    Drift,
    Ice,
    Marrow,
    Paving,
    Rail,
    Trolley,
    Pot,
    Plot,
}

/// A cell holds one plant of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, DeRon)]
pub enum Tier {
    #[default]
    Plant,
    Base,
    Cover,
}

impl Ground {
    /// The letter of each in a level file.
    pub const LEGEND: [(char, Self); 10] = [
        ('.', Self::Grass),
        ('~', Self::Pool),
        ('#', Self::Drift),
        ('=', Self::Ice),
        ('m', Self::Marrow),
        ('_', Self::Paving),
        ('|', Self::Rail),
        ('t', Self::Trolley),
        ('?', Self::Pot),
        ('*', Self::Plot),
    ];

    pub fn is_soil(self) -> bool {
        matches!(self, Self::Grass | Self::Marrow | Self::Trolley | Self::Plot)
    }
}

impl Tier {
    /// The order in which they are eaten.
    pub const FROM_OUTSIDE: [Self; 3] = [Self::Cover, Self::Plant, Self::Base];

    pub fn spot(self, cell: usize) -> usize {
        self as usize * CELLS + cell
    }
}

/// The lane of a cell or a spot, and the distance of its middle.
pub fn place_of(spot: usize) -> (usize, f32) {
    (spot % CELLS / COLUMNS, (spot % COLUMNS) as f32 + 0.5)
}

pub fn cell_at(lane: usize, x: f32) -> Option<usize> {
    (0.0..COLUMNS as f32).contains(&x).then(|| lane * COLUMNS + x as usize)
}

pub fn cells_of(lane: usize) -> Range<usize> {
    lane * COLUMNS..(lane + 1) * COLUMNS
}

/// A lane, and `spread` more on each side of it.
pub fn lanes_around(lane: usize, spread: usize) -> Range<usize> {
    lane.saturating_sub(spread)..(lane + spread + 1).min(LANES)
}
