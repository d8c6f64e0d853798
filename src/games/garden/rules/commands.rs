//! What a player can ask for, and why it may be refused.

use super::{CELLS, COLUMNS, Card, Event, Garden};
use crate::games::Packed;
use crate::games::garden::level::{Ground, MOST_CARDS};

/// A command names a sun by its number within this many.
const SUN_IDS: u32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Plant { card: usize, cell: usize },
    Dig { cell: usize },
    Collect { sun: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NoCard,
    TooDear,
    NotReady,
    Taken,
    Barren,
    NothingToDig,
}

impl Packed for Command {
    fn pack(self) -> u16 {
        (match self {
            Self::Plant { card, cell } => card * CELLS + cell,
            Self::Dig { cell } => MOST_CARDS * CELLS + cell,
            Self::Collect { sun } => (MOST_CARDS + 1) * CELLS + (sun % SUN_IDS) as usize,
        }) as u16
    }

    fn unpack(code: u16) -> Option<Self> {
        let (card, cell) = (usize::from(code) / CELLS, usize::from(code) % CELLS);
        Some(match card {
            ..MOST_CARDS => Self::Plant { card, cell },
            MOST_CARDS => Self::Dig { cell },
            _ => Self::Collect { sun: u32::from(code) - ((MOST_CARDS + 1) * CELLS) as u32 },
        })
    }
}

impl Garden {
    pub fn cost(&self, card: &Card) -> u32 {
        self.plan.supply.price(self.plant_kind(card.kind))
    }

    pub fn check_card(&self, card: usize) -> Result<Card, Refusal> {
        match *self.state.cards.get(card).ok_or(Refusal::NoCard)? {
            card if card.ready_at > self.state.ticks => Err(Refusal::NotReady),
            card if self.cost(&card) > self.state.sun => Err(Refusal::TooDear),
            card => Ok(card),
        }
    }

    pub fn check_cell(&self, cell: usize) -> Result<(), Refusal> {
        match self.plan.lawn[cell] {
            _ if self.state.plants[cell].is_some() => Err(Refusal::Taken),
            Ground::Grass | Ground::Marrow if self.plan.lanes.contains(&(cell / COLUMNS)) => Ok(()),
            _ => Err(Refusal::Barren),
        }
    }

    pub(super) fn obey(&mut self, command: Command, events: &mut Vec<Event>) {
        match command {
            Command::Plant { card: slot, cell } => {
                match self.check_card(slot).and_then(|card| self.check_cell(cell).map(|()| card)) {
                    Ok(card) => {
                        self.spend(slot);
                        self.sow(card.kind, cell);
                        events.push(Event::Planted { cell });
                    }
                    Err(why) => events.push(Event::Refused { cell, why }),
                }
            }
            Command::Dig { cell } => {
                let dug = self.state.plants[cell].take_if(|plant| self.plan.units.plants[plant.kind.place()].is_card());
                events.push(dug.map_or(Event::Refused { cell, why: Refusal::NothingToDig }, |_| Event::Dug { cell }));
            }
            Command::Collect { sun: id } => self.collect(|sun| sun.id % SUN_IDS == id % SUN_IDS, events),
        }
    }
}
