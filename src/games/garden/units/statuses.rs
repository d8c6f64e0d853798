//! What can be the matter with a plant or a zombie for a while.

use nanoserde::{DeRon, DeRonErr, DeRonState, SerRon, SerRonState};

#[derive(Clone, Copy, Debug, PartialEq, SerRon, DeRon)]
pub enum Status {
    Chilled,
    Frozen,
    Stunned,
    Soaked,
    Burning,
    Dazed,
    Hushed,
    Lit,
    Shrunk,
    Hasty,
    Shielded,
    Warm,
    Sheltered,
    Frenzied,
    /// A boss, after its attack.
    Spent,
}

/// The tick at which each ends. It is saved as a list of those that have been had.
#[derive(Clone, Copy, Default)]
pub struct Statuses([u32; Status::ALL.len()]);

impl Status {
    pub const ALL: [Self; 15] = [
        Self::Chilled,
        Self::Frozen,
        Self::Stunned,
        Self::Soaked,
        Self::Burning,
        Self::Dazed,
        Self::Hushed,
        Self::Lit,
        Self::Shrunk,
        Self::Hasty,
        Self::Shielded,
        Self::Warm,
        Self::Sheltered,
        Self::Frenzied,
        Self::Spent,
    ];

    /// Whether it takes a zombie out of the fight, which no boss stands for.
    pub fn disables(self) -> bool {
        matches!(self, Self::Frozen | Self::Stunned | Self::Dazed | Self::Hushed | Self::Shrunk)
    }

    pub fn suits_plants(self) -> bool {
        matches!(self, Self::Frozen | Self::Hasty | Self::Shielded | Self::Warm | Self::Sheltered | Self::Frenzied)
    }

    pub fn suits_zombies(self) -> bool {
        !matches!(self, Self::Warm | Self::Sheltered | Self::Frenzied | Self::Spent)
    }
}

impl Statuses {
    pub fn has(&self, status: Status, now: u32) -> bool {
        now < self.0[status as usize]
    }

    /// It never shortens one that is there.
    pub fn add(&mut self, status: Status, until: u32) {
        self.0[status as usize] = self.0[status as usize].max(until);
    }

    pub fn end(&mut self, status: Status) {
        self.0[status as usize] = 0;
    }
}

impl SerRon for Statuses {
    fn ser_ron(&self, indent: usize, state: &mut SerRonState) {
        let had: Vec<_> = Status::ALL.into_iter().zip(self.0).filter(|(_, until)| *until > 0).collect();
        had.ser_ron(indent, state);
    }
}

impl DeRon for Statuses {
    fn de_ron(state: &mut DeRonState, input: &mut std::str::Chars) -> Result<Self, DeRonErr> {
        let mut statuses = Self::default();
        for (status, until) in Vec::de_ron(state, input)? {
            statuses.add(status, until);
        }
        Ok(statuses)
    }
}
