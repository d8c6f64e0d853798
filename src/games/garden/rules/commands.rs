//! What a player can ask for, and why it may be refused.

use super::{CELLS, Event, Garden, PERKS_OFFERED};
use crate::games::Packed;
use crate::games::garden::level::{MOST_CARDS, Supply};

/// A command names a sun by its number within this many.
const SUN_IDS: u32 = 1024;
/// A packed command is a verb times `CELLS`, plus a cell. The first verbs are the cards.
const DIG: usize = MOST_CARDS;
const FEED: usize = DIG + 1;
const TOUCH: usize = FEED + 1;
/// Its cell is a perk, or after those, a call.
const DECIDE: usize = TOUCH + 1;
const FIRST_SUN: usize = (DECIDE + 1) * CELLS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// A horde's cards are zombies.
    Plant {
        card: usize,
        cell: usize,
    },
    Dig {
        cell: usize,
    },
    Feed {
        cell: usize,
    },
    /// Fires a plant, breaks a pot, or brings a trolley.
    Touch {
        cell: usize,
    },
    Choose {
        perk: usize,
    },
    /// For the next wave.
    Call,
    Collect {
        sun: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NoCard,
    TooDear,
    NotReady,
    NotBegun,
    Taken,
    Barren,
    NeedsRaft,
    NeedsWater,
    NothingToDig,
    NothingToFeed,
    NoCompost,
    HandFull,
    TooNear,
    NoWayIn,
}

impl Packed for Command {
    fn pack(self) -> u16 {
        (match self {
            Self::Plant { card, cell } => card * CELLS + cell,
            Self::Dig { cell } => DIG * CELLS + cell,
            Self::Feed { cell } => FEED * CELLS + cell,
            Self::Touch { cell } => TOUCH * CELLS + cell,
            Self::Choose { perk } => DECIDE * CELLS + perk,
            Self::Call => DECIDE * CELLS + PERKS_OFFERED,
            Self::Collect { sun } => FIRST_SUN + (sun % SUN_IDS) as usize,
        }) as u16
    }

    fn unpack(code: u16) -> Option<Self> {
        let cell = usize::from(code) % CELLS;
        Some(match usize::from(code) / CELLS {
            card @ ..DIG => Self::Plant { card, cell },
            DIG => Self::Dig { cell },
            FEED => Self::Feed { cell },
            TOUCH => Self::Touch { cell },
            DECIDE if cell < PERKS_OFFERED => Self::Choose { perk: cell },
            DECIDE => Self::Call,
            _ => Self::Collect { sun: u32::from(code) - FIRST_SUN as u32 },
        })
    }
}

impl Garden {
    pub(super) fn obey(&mut self, command: Command, events: &mut Vec<Event>) {
        let is_horde = self.plan.supply == Supply::Horde;
        let (cell, done) = match command {
            Command::Plant { card, cell } if is_horde => (cell, self.send_zombie(card, cell, events)),
            // The lawn is not the horde's to tend.
            _ if is_horde => return,
            Command::Plant { card, cell } => (cell, self.plant(card, cell, events)),
            Command::Dig { cell } => (cell, self.dig(cell, events)),
            Command::Feed { cell } => (cell, self.feed(cell, events)),
            Command::Touch { cell } => (cell, self.touch(cell, events)),
            Command::Call => return self.call(events),
            Command::Collect { sun: id } => return self.collect(|sun| sun.id % SUN_IDS == id % SUN_IDS, events),
            Command::Choose { .. } => return,
        };
        events.extend(done.err().map(|why| Event::Refused { cell, why }));
    }
}
