//! Reads, checks and writes a level file; the format is in docs/levels.md.

use crate::engine::ron::{self, Fault, Lined};
use crate::games::LONGEST_NAME;
use nanoserde::{DeRon, SerRon};

pub const COLUMNS: usize = 13;
pub const ROWS: usize = 18;
pub const GEM_COLOURS: u8 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, SerRon, DeRon)]
pub enum Kind {
    #[default]
    Empty,
    Gem(u8),
    Tough,
    Tougher,
    Gift,
    Steel,
    Blast,
    Mover,
    Portal(u8),
}

pub const LEGEND: [(char, Kind); 17] = [
    ('r', Kind::Gem(0)),
    ('o', Kind::Gem(1)),
    ('y', Kind::Gem(2)),
    ('g', Kind::Gem(3)),
    ('t', Kind::Gem(4)),
    ('b', Kind::Gem(5)),
    ('p', Kind::Gem(6)),
    ('w', Kind::Gem(7)),
    ('2', Kind::Tough),
    ('3', Kind::Tougher),
    ('?', Kind::Gift),
    ('#', Kind::Steel),
    ('*', Kind::Blast),
    ('=', Kind::Mover),
    ('@', Kind::Portal(0)),
    ('&', Kind::Portal(1)),
    ('.', Kind::Empty),
];

impl Kind {
    /// How many hits break it; none for what cannot be broken.
    pub fn hits(self) -> u8 {
        match self {
            Self::Empty | Self::Steel | Self::Portal(_) => 0,
            Self::Tough => 2,
            Self::Tougher => 3,
            _ => 1,
        }
    }

    pub fn letter(self) -> char {
        LEGEND.iter().find(|(_, kind)| *kind == self).map_or('.', |(letter, _)| *letter)
    }
}

#[derive(DeRon)]
struct File {
    name: Lined<String>,
    bricks: Lined<Vec<Lined<String>>>,
}

/// Why a level cannot be played; with the cell at fault, where there is one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    NothingToBreak,
    LonePortal(usize),
    SealedIn(usize),
}

#[derive(Clone, PartialEq)]
pub struct Design {
    pub name: String,
    /// Row after row from the top.
    pub cells: [Kind; ROWS * COLUMNS],
}

impl Design {
    pub fn blank(name: String) -> Self {
        Self { name, cells: [Kind::Empty; ROWS * COLUMNS] }
    }

    /// Reads a level that may be unfinished.
    pub fn sketch(text: &str) -> Result<Self, Fault> {
        Self::of(&ron::read_written(text)?)
    }

    fn of(file: &File) -> Result<Self, Fault> {
        if let Some(extra) = file.bricks.value.get(ROWS) {
            return Err(extra.fault(format!("there are {} rows; at most {ROWS} fit", file.bricks.value.len())));
        }
        let mut design = Self::blank(file.name.short("name", 1, LONGEST_NAME)?);
        for (row, cells) in file.bricks.value.iter().zip(design.cells.chunks_mut(COLUMNS)) {
            cells.copy_from_slice(&row.cells::<_, COLUMNS>(&LEGEND)?);
        }
        Ok(design)
    }

    /// Reads a level that can be cleared.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let file = ron::read_written(text)?;
        let design = Self::of(&file)?;
        let at = |cell: usize, cause| {
            file.bricks.value[cell / COLUMNS].fault(format!(
                "the {:?} in column {} {cause}",
                design.cells[cell].letter(),
                cell % COLUMNS + 1
            ))
        };
        match design.flaw() {
            None => Ok(design),
            Some(Flaw::NothingToBreak) => {
                Err(file.bricks.fault("this level cannot be cleared: it has no brick to break"))
            }
            Some(Flaw::LonePortal(cell)) => Err(at(cell, "needs exactly one twin")),
            Some(Flaw::SealedIn(cell)) => Err(at(cell, "is sealed in by steel, so this level cannot be cleared")),
        }
    }

    pub fn text(&self) -> String {
        let used = self.cells.iter().rposition(|kind| *kind != Kind::Empty).map_or(0, |last| last / COLUMNS + 1);
        let row = |cells: &[Kind]| format!("    \"{}\",\n", cells.iter().map(|kind| kind.letter()).collect::<String>());
        format!(
            "(\n  name: {},\n  bricks: [\n{}  ],\n)\n",
            self.name.serialize_ron(),
            self.cells.chunks(COLUMNS).take(used).map(row).collect::<String>()
        )
    }

    fn twins(&self, cell: usize) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&other| other != cell && self.cells[other] == self.cells[cell])
    }

    pub fn flaw(&self) -> Option<Flaw> {
        let mut cells = 0..self.cells.len();
        if let Some(cell) =
            cells.clone().find(|&cell| matches!(self.cells[cell], Kind::Portal(_)) && self.twins(cell).count() != 1)
        {
            return Some(Flaw::LonePortal(cell));
        }
        if self.cells.iter().all(|kind| kind.hits() == 0) {
            return Some(Flaw::NothingToBreak);
        }
        let [_, broken] = self.reach();
        cells.find(|&cell| self.cells[cell].hits() > 0 && !broken[cell]).map(Flaw::SealedIn)
    }

    /// The cells that the ball can get to from below, and those that it or a blast can break.
    fn reach(&self) -> [Vec<bool>; 2] {
        let mut seen = [vec![false; self.cells.len()], vec![false; self.cells.len()]];
        let mut front: Vec<(usize, bool)> = ((ROWS - 1) * COLUMNS..ROWS * COLUMNS).map(|cell| (cell, true)).collect();
        while let Some((cell, by_ball)) = front.pop() {
            let kind = self.cells[cell];
            if kind == Kind::Steel || std::mem::replace(&mut seen[usize::from(!by_ball)][cell], true) {
                continue;
            }
            let (row, column) = (cell / COLUMNS, cell % COLUMNS);
            let apart = |other: &usize| ((other / COLUMNS).abs_diff(row), (other % COLUMNS).abs_diff(column));
            let nearby = cell.saturating_sub(COLUMNS + 1)..(cell + COLUMNS + 2).min(self.cells.len());
            if by_ball {
                front.push((cell, false));
                front.extend(nearby.filter(|other| matches!(apart(other), (0, 1) | (1, 0))).map(|other| (other, true)));
                // There is open space above the top row.
                front.extend((0..COLUMNS).filter(|_| row == 0).map(|other| (other, true)));
                if let Kind::Portal(_) = kind {
                    front.extend(self.twins(cell).map(|twin| (twin, true)));
                }
            } else if kind == Kind::Blast {
                front.extend(nearby.filter(|other| matches!(apart(other), (0..=1, 0..=1))).map(|other| (other, false)));
            }
        }
        seen
    }
}

pub fn name(text: &str) -> Option<String> {
    Design::sketch(text).ok().map(|design| design.name)
}
