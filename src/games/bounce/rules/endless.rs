//! The rows that keep coming down.

use super::{BRICK, Bounce};
use crate::engine::clock::TICK;
use crate::engine::random::Dice;
use crate::games::bounce::level::{COLUMNS, GEM_COLOURS, Kind};
use nanoserde::DeRon;

/// A brick that gets here costs a life, and takes with it those below the second line.
pub const DANGER_LINE: f32 = 500.0;
const MERCY_LINE: f32 = 300.0;
/// Rows come down at least this fast until they reach this far.
const HURRY_SPEED: f32 = 24.0;
const HURRY_LINE: f32 = 170.0;

#[derive(Clone, Copy, DeRon)]
pub struct Descent {
    speed: f32,
    speed_a_minute: f32,
}

impl Bounce {
    pub(super) fn lay_first_rows(&mut self) {
        self.state.top = HURRY_LINE - BRICK.y;
        self.add_rows();
        self.state.board.bricks = self.bricks_left();
    }

    /// Mirrored patterns in bands of colour, tougher as they go on.
    fn add_rows(&mut self) {
        while self.state.top - (self.state.rows_made as f32 - 1.0) * BRICK.y > 0.0 {
            let number = self.state.rows_made;
            let (dice, toughness) = (Dice::new(self.seed, "row", number), (number as f32 / 150.0).min(0.45));
            let mut kinds = [Kind::Empty; COLUMNS];
            for column in 0..=COLUMNS / 2 {
                kinds[column] = match dice.unit() {
                    ..0.3 => Kind::Empty,
                    ..0.345 => Kind::Blast,
                    ..0.365 => Kind::Gift,
                    _ if dice.chance(toughness / 3.0) => Kind::Tougher,
                    _ if dice.chance(toughness) => Kind::Tough,
                    _ => Kind::Gem((number / 2 % u32::from(GEM_COLOURS)) as u8),
                };
                kinds[COLUMNS - 1 - column] = kinds[column];
            }
            for (index, brick) in self.state.board.row_of(-(number as i32), &kinds).enumerate() {
                self.state.bricks.insert(index, brick);
            }
            self.state.rows_made += 1;
        }
    }

    /// How far down the lowest brick reaches.
    pub fn depth(&self) -> f32 {
        self.state.bricks.last().map_or(0.0, |brick| self.centre(brick).y + BRICK.y / 2.0)
    }

    /// Whether the rows have reached the danger line.
    pub(super) fn descend(&mut self, descent: Descent) -> bool {
        let pace = descent.speed + descent.speed_a_minute * self.state.ticks as f32 * TICK / 60.0;
        self.state.top += TICK * if self.depth() < HURRY_LINE { pace.max(HURRY_SPEED) } else { pace };
        self.add_rows();
        let is_overrun = self.depth() > DANGER_LINE;
        if is_overrun {
            self.crumble_from(self.state.bricks.partition_point(|brick| self.centre(brick).y <= MERCY_LINE));
        }
        is_overrun
    }
}
