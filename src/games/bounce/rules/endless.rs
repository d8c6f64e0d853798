//! The rows that keep coming down.

use super::{BRICK, Bounce, Brick};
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
/// A rack of zombies is this many rows deep, and this many from the next.
const RACK_DEPTH: usize = 4;
const RACK_ROWS: u32 = 5;
/// The hits of the first row's bricks, and what each row adds.
const RAMPART_TOUGHNESS: (f32, f32) = (3.0, 0.45);

#[derive(Clone, Copy, DeRon)]
pub struct Descent {
    speed: f32,
    speed_a_minute: f32,
    pub rows: Rows,
}

#[derive(Clone, Copy, PartialEq, DeRon)]
pub enum Rows {
    Patterns,
    Zombies,
    /// Solid, and tougher with every row.
    Rampart,
}

/// Mirrored, in bands of colour, and tougher as they go on.
fn pattern(number: u32, dice: &Dice) -> [Kind; COLUMNS] {
    let (mut kinds, toughness) = ([Kind::Empty; COLUMNS], (number as f32 / 150.0).min(0.45));
    for column in 0..=COLUMNS / 2 {
        kinds[column] = match dice.unit() {
            ..0.3 => Kind::Empty,
            ..0.345 => Kind::Blast,
            ..0.365 => Kind::Gift,
            _ if dice.chance(toughness / 3.0) => Kind::Tougher,
            _ if dice.chance(toughness) => Kind::Tough,
            _ => band(number),
        };
        kinds[COLUMNS - 1 - column] = kinds[column];
    }
    kinds
}

fn band(number: u32) -> Kind {
    Kind::Gem((number / 2 % u32::from(GEM_COLOURS)) as u8)
}

/// A row of a triangle of ten with its point down, which has a bomb at its heart and a gift at its back.
fn rack(number: u32, seed: u64) -> [Kind; COLUMNS] {
    let (rack, row) = (number / RACK_ROWS, (number % RACK_ROWS) as usize);
    let (mut kinds, dice) = ([Kind::Empty; COLUMNS], Dice::new(seed, "rack", rack));
    let point = RACK_DEPTH - 1 + dice.below((COLUMNS + 2 - 2 * RACK_DEPTH) as u32) as usize;
    let (dice, toughness) = (Dice::new(seed, "row", number), (rack as f32 / 20.0).min(0.9));
    for pin in (0..=row).filter(|_| row < RACK_DEPTH) {
        kinds[point - row + 2 * pin] = match (row, pin) {
            (2, 1) => Kind::Blast,
            (3, 0) => Kind::Gift,
            _ if dice.chance(toughness / 2.0) => Kind::Tougher,
            _ if dice.chance(toughness) => Kind::Tough,
            _ => Kind::Gem(6),
        };
    }
    kinds
}

fn rampart_toughness(number: u32) -> f32 {
    RAMPART_TOUGHNESS.0 + RAMPART_TOUGHNESS.1 * number as f32
}

impl Bounce {
    pub(super) fn lay_first_rows(&mut self) {
        self.state.top = HURRY_LINE - BRICK.y;
        self.add_rows();
        self.state.board.bricks = self.bricks_left();
    }

    pub fn rows(&self) -> Option<Rows> {
        self.descent.map(|descent| descent.rows)
    }

    /// The hits that a brick took when it was laid.
    pub fn hits_when_whole(&self, brick: &Brick) -> u32 {
        match self.rows() {
            Some(Rows::Rampart) => rampart_toughness(brick.row.unsigned_abs()).round() as u32,
            _ => self.state.board.hits_of(brick.kind),
        }
    }

    fn add_rows(&mut self) {
        while self.state.top - (self.state.rows_made as f32 - 1.0) * BRICK.y > 0.0 {
            let number = self.state.rows_made;
            let kinds = match self.rows() {
                Some(Rows::Zombies) => rack(number, self.seed),
                Some(Rows::Rampart) => {
                    self.state.board.toughness = rampart_toughness(number);
                    [band(number); COLUMNS]
                }
                _ => pattern(number, &Dice::new(self.seed, "row", number)),
            };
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
        if descent.rows == Rows::Rampart {
            self.stampede();
        }
        let is_overrun = self.depth() > DANGER_LINE;
        if is_overrun {
            self.crumble_from(self.state.bricks.partition_point(|brick| self.centre(brick).y <= MERCY_LINE));
        }
        is_overrun
    }
}
