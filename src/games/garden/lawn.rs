//! The lawn's grid. Distances are in cells from its house end.

pub const LANES: usize = 5;
pub const COLUMNS: usize = 9;
pub const CELLS: usize = LANES * COLUMNS;

/// A cell's lane, and the distance of its middle.
pub fn place_of(cell: usize) -> (usize, f32) {
    (cell / COLUMNS, (cell % COLUMNS) as f32 + 0.5)
}

pub fn cell_at(lane: usize, x: f32) -> Option<usize> {
    (0.0..COLUMNS as f32).contains(&x).then(|| lane * COLUMNS + x as usize)
}
