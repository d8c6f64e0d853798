//! Reads, checks and writes a level file; the format is in docs/levels.md.

use super::rules::Cavern;
use crate::engine::language::Phrase;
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
    Geode,
    Spitter,
    Rocket,
    Shield,
    Key,
    Lock,
    Ghost,
    Spore,
    /// What a spore grows.
    Sprout,
    Icicle,
    Bumper,
    /// These two mark where a creature starts.
    Bat,
    Face,
}

pub const LEGEND: [(char, Kind); 29] = [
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
    ('0', Kind::Geode),
    ('!', Kind::Spitter),
    ('-', Kind::Rocket),
    ('^', Kind::Shield),
    ('k', Kind::Key),
    ('l', Kind::Lock),
    ('%', Kind::Ghost),
    ('s', Kind::Spore),
    ('i', Kind::Icicle),
    ('+', Kind::Bumper),
    ('v', Kind::Bat),
    ('x', Kind::Face),
    ('.', Kind::Empty),
];

impl Kind {
    /// How many hits break it; none for what cannot be broken.
    pub fn hits(self) -> u32 {
        match self {
            Self::Empty | Self::Steel | Self::Portal(_) | Self::Bumper | Self::Bat | Self::Face => 0,
            Self::Tough | Self::Spitter => 2,
            Self::Tougher => 3,
            _ => 1,
        }
    }

    pub fn is_brick(self) -> bool {
        match self {
            Self::Gem(colour) => colour < GEM_COLOURS,
            Self::Portal(pair) => pair < 2,
            Self::Empty | Self::Bat | Self::Face => false,
            _ => true,
        }
    }

    /// Whether it does nothing but stand there and break.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Gem(_) | Self::Tough | Self::Tougher | Self::Sprout)
    }

    /// Whether it takes one hit however tough the board is.
    pub fn is_frail(self) -> bool {
        matches!(self, Self::Blast | Self::Gift | Self::Rocket | Self::Geode | Self::Key | Self::Sprout)
    }

    pub fn explanation(self) -> Phrase {
        match self {
            Self::Empty => Phrase("Eraser"),
            Self::Gem(_) | Self::Sprout => Phrase("Breaks in one hit"),
            Self::Tough => Phrase("Takes two hits"),
            Self::Tougher => Phrase("Takes three hits"),
            Self::Gift => Phrase("Drops a power-up"),
            Self::Steel => Phrase("Cannot be broken"),
            Self::Blast => Phrase("Explodes"),
            Self::Mover => Phrase("Slides from side to side"),
            Self::Portal(_) => Phrase("Leads to its twin"),
            Self::Geode => Phrase("Holds another ball"),
            Self::Spitter => Phrase("Spits at the paddle’s heart"),
            Self::Rocket => Phrase("Clears its row"),
            Self::Shield => Phrase("From below, only a smash breaks it"),
            Self::Key => Phrase("The keys open the locks"),
            Self::Lock => Phrase("Holds until every key is broken"),
            Self::Ghost => Phrase("Fades in and out"),
            Self::Spore => Phrase("Grows new bricks"),
            Self::Icicle => Phrase("Falls when it is broken"),
            Self::Bumper => Phrase("Turns the ball into a smash"),
            Self::Bat => Phrase("Steals gems"),
            Self::Face => Phrase("Brings the picture to life"),
        }
    }

    pub fn letter(self) -> char {
        LEGEND.iter().find(|(_, kind)| *kind == self).map_or('.', |(letter, _)| *letter)
    }
}

#[derive(DeRon)]
struct File {
    name: Lined<String>,
    boss: Option<Lined<String>>,
    bricks: Lined<Vec<Lined<String>>>,
}

/// Why a level cannot be played; with the cell at fault, where there is one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    NothingToBreak,
    LonePortal(usize),
    SealedIn(usize),
    LockedIn(usize),
    SecondFace(usize),
}

#[derive(Clone, PartialEq)]
pub struct Design {
    pub name: String,
    /// The place of the cavern whose boss a face is.
    pub cavern: usize,
    /// Row after row from the top.
    pub cells: [Kind; ROWS * COLUMNS],
}

impl Design {
    pub fn blank(name: String) -> Self {
        Self { name, cavern: 0, cells: [Kind::Empty; ROWS * COLUMNS] }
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
        if let Some(boss) = &file.boss {
            let ids: Vec<_> = Cavern::all().iter().map(|cavern| cavern.boss.id.as_str()).collect();
            let unknown = || boss.fault(format!("there is no boss {:?}; choose from {}", boss.value, ids.join(", ")));
            design.cavern = ids.iter().position(|id| id.eq_ignore_ascii_case(boss.value.trim())).ok_or_else(unknown)?;
        }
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
            Some(Flaw::LockedIn(cell)) => Err(at(cell, "is behind locks, so this level cannot be cleared")),
            Some(Flaw::SecondFace(cell)) => Err(at(cell, "is a second boss; a level has at most one")),
        }
    }

    pub fn text(&self) -> String {
        let used = self.cells.iter().rposition(|kind| *kind != Kind::Empty).map_or(0, |last| last / COLUMNS + 1);
        let row = |cells: &[Kind]| format!("    \"{}\",\n", cells.iter().map(|kind| kind.letter()).collect::<String>());
        let boss = format!("  boss: {:?},\n", Cavern::all()[self.cavern].boss.id);
        format!(
            "(\n  name: {},\n{}  bricks: [\n{}  ],\n)\n",
            self.name.serialize_ron(),
            if self.cells.contains(&Kind::Face) { &boss } else { "" },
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
        if let Some(cell) = cells.clone().filter(|&cell| self.cells[cell] == Kind::Face).nth(1) {
            return Some(Flaw::SecondFace(cell));
        }
        let is_target = |cell: usize| self.cells[cell].hits() > 0 || self.cells[cell] == Kind::Face;
        if !cells.clone().any(is_target) {
            return Some(Flaw::NothingToBreak);
        }
        let [_, broken] = self.reach(&[Kind::Steel, Kind::Bumper]);
        let [_, before_locks] = self.reach(&[Kind::Steel, Kind::Bumper, Kind::Lock]);
        let sealed = cells.clone().find(|&cell| is_target(cell) && !broken[cell]).map(Flaw::SealedIn);
        sealed.or(cells.find(|&cell| self.cells[cell] == Kind::Key && !before_locks[cell]).map(Flaw::LockedIn))
    }

    /// The cells that the ball can get to from below, and those that it or a blast can break.
    fn reach(&self, walls: &[Kind]) -> [Vec<bool>; 2] {
        let mut seen = [vec![false; self.cells.len()], vec![false; self.cells.len()]];
        let mut front: Vec<(usize, bool)> = ((ROWS - 1) * COLUMNS..ROWS * COLUMNS).map(|cell| (cell, true)).collect();
        while let Some((cell, by_ball)) = front.pop() {
            let kind = self.cells[cell];
            if walls.contains(&kind) || std::mem::replace(&mut seen[usize::from(!by_ball)][cell], true) {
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
