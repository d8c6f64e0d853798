//! A bit for each cell of the wall that may hold a brick. Hundreds of sparks fly at once, and this tells most of
//! them that nothing is near without a search of the bricks.

use super::Bounce;
use super::bricks::BRICK;
use crate::engine::shapes::Point;

/// Cells past the last row or column count as that one.
const LAST_ROW: usize = 31;
const LAST_COLUMN: usize = u64::BITS as usize - 1;

/// It lasts while one tick's darts fly. A brick that breaks meanwhile keeps its bit.
pub struct Occupancy {
    corner: Point,
    rows: [u64; LAST_ROW + 1],
    boss_phase: Option<u32>,
}

fn boss_phase(bounce: &Bounce) -> Option<u32> {
    bounce.state.boss.as_ref().map(|boss| boss.phase)
}

impl Occupancy {
    pub fn of(bounce: &Bounce) -> Self {
        let first_row = bounce.state.bricks.first().map_or(0, |brick| brick.row);
        let mut rows = [0; LAST_ROW + 1];
        for brick in &bounce.state.bricks {
            let row = LAST_ROW.min(brick.row.abs_diff(first_row) as usize);
            let slides = brick.room != (0, 0);
            rows[row] |= if slides { u64::MAX } else { 1 << LAST_COLUMN.min(brick.column.into()) };
        }
        Self { corner: bounce.cell_centre(first_row, 0) - BRICK * 0.5, rows, boss_phase: boss_phase(bounce) }
    }

    /// A dart can anger a boss, which then grows bricks back at once.
    pub fn follow(&mut self, bounce: &Bounce) {
        if self.boss_phase != boss_phase(bounce) {
            *self = Self::of(bounce);
        }
    }

    /// `reach` is at most half a brick's height, so its square lies in two rows and two columns at most.
    pub fn may_touch(&self, at: Point, reach: f32) -> bool {
        let offset = at - self.corner;
        let row = |y: f32| self.rows[LAST_ROW.min((y / BRICK.y) as u8 as usize)];
        let column = |x: f32| 1 << LAST_COLUMN.min((x / BRICK.x) as u8 as usize);
        let in_rows = row(offset.y - reach) | row(offset.y + reach);
        in_rows & (column(offset.x - reach) | column(offset.x + reach)) != 0
    }
}
