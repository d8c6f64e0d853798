//! Makes an expedition's walls: a picture from the campaign, or a mirrored pattern.

use crate::engine::random::Dice;
use crate::games::bounce::level::{COLUMNS, Design, GEM_COLOURS, Kind, LEGEND, ROWS};

/// Of a pattern's bricks, these shares are of the cavern's own kinds.
const SPECIAL_SHARE: f32 = 0.12;
/// No pattern has more bats or spores than this on each side.
const MOST_PESTS: usize = 2;
const MOST_PATTERN_ROWS: usize = 15;

/// Whether a cell is filled, by its columns from the middle, its row, and a number that varies the pattern.
type Pattern = fn(usize, usize, usize) -> bool;

const PATTERNS: [Pattern; 9] = [
    |_, row, size| row % (size + 1) != size,
    |across, _, size| across % (size + 1) != size,
    |across, row, size| (across + row) % (size + 2) < size,
    |across, row, size| (across + 30 - row) % (size + 2) < size,
    |across, row, size| (across / size + row / 2) % 2 == 0,
    |across, row, size| (across % (2 * size + 2)).abs_diff(size) + (row % 6).abs_diff(2) <= size,
    |across, row, size| across.max(row.abs_diff(size + 1)) % 3 != 1,
    |across, row, size| across <= row * (size - 1) + 1,
    |across, row, size| row % 4 < 2 || (across + size) % 4 == 0,
];

/// Row after row.
pub(super) struct Wall {
    pub cells: Vec<Kind>,
    columns: usize,
}

impl Wall {
    /// About `bricks` bricks, of which `tough` is the share that take more than one hit.
    pub fn pattern(columns: usize, bricks: usize, tough: f32, specials: &str, dice: &Dice) -> Self {
        let mut wall = Self { cells: vec![Kind::Empty; columns * ROWS], columns };
        let (pattern, size) = (PATTERNS[dice.below(PATTERNS.len() as u32) as usize], 2 + dice.below(2) as usize);
        let (first_colour, band) = (dice.below(GEM_COLOURS.into()) as usize, 1 + dice.below(2) as usize);
        // A small wall is narrow, so that it still has a few rows.
        let reach = (columns / 2 - dice.below(2) as usize).min(bricks / 7).max(3);
        let first_row = 1 + dice.below(3) as usize;
        for row in 0..MOST_PATTERN_ROWS {
            if wall.bricks() >= bricks {
                break;
            }
            for across in (0..=reach).filter(|across| pattern(*across, row, size)) {
                let gem =
                    Kind::Gem(((first_colour + (row + across * (band - 1)) / band) % usize::from(GEM_COLOURS)) as u8);
                let kind = match dice.unit() {
                    ..SPECIAL_SHARE => wall.special(specials, dice).unwrap_or(gem),
                    _ if dice.chance(tough / 3.0) => Kind::Tougher,
                    _ if dice.chance(tough) => Kind::Tough,
                    _ => gem,
                };
                let middle = (first_row + row) * columns + columns / 2;
                wall.cells[middle - across] = kind;
                wall.cells[middle + across] = kind;
            }
        }
        wall.strew(Kind::Gift, 1, dice);
        wall
    }

    /// In the middle of the court, and perhaps turned over.
    pub fn picture(columns: usize, design: &Design, is_flipped: bool) -> Self {
        let mut cells = vec![Kind::Empty; columns * ROWS];
        for (row, kinds) in cells.chunks_mut(columns).zip(design.cells.chunks(COLUMNS)) {
            row[(columns - COLUMNS) / 2..][..COLUMNS].copy_from_slice(kinds);
            if is_flipped {
                row.reverse();
            }
        }
        Self { cells, columns }
    }

    fn bricks(&self) -> usize {
        self.cells.iter().filter(|kind| kind.hits() > 0).count()
    }

    fn special(&self, letters: &str, dice: &Dice) -> Option<Kind> {
        let letter = char::from(*dice.pick(letters.as_bytes())?);
        let (_, kind) = *LEGEND.iter().find(|(known, _)| *known == letter)?;
        let is_pest = matches!(kind, Kind::Bat | Kind::Spore);
        (!is_pest || self.cells.iter().filter(|other| **other == kind).count() < 2 * MOST_PESTS).then_some(kind)
    }

    /// Turns some plain bricks into this kind, but never those of the lowest row.
    pub fn strew(&mut self, kind: Kind, count: u32, dice: &Dice) {
        let lowest = self.cells.iter().rposition(|kind| kind.hits() > 0).unwrap_or(0) / self.columns;
        for _ in 0..count {
            let plain: Vec<_> = (0..lowest * self.columns).filter(|cell| self.cells[*cell].is_plain()).collect();
            dice.pick(&plain).into_iter().for_each(|cell| self.cells[*cell] = kind);
        }
    }
}
