//! Everything in a garden that changes. Distances are in cells from the house end of the lawn.

use crate::games::Outcome;
use crate::games::garden::units::{Layer, PlantId, Units, ZombieId};
use nanoserde::{DeRon, SerRon};

#[derive(Default, SerRon, DeRon)]
pub struct State {
    pub ticks: u32,
    pub outcome: Outcome,
    pub sun: u32,
    pub cards: Vec<Card>,
    /// By cell, lane after lane.
    pub plants: Vec<Option<Plant>>,
    /// Sorted by lane, then from the house outwards.
    pub zombies: Vec<Zombie>,
    pub shots: Vec<Shot>,
    pub suns: Vec<Sun>,
    pub mowers: Vec<Mower>,
    /// Waves begun, when the last began, when the next is due, and the last one's life at its start.
    pub wave: u32,
    pub wave_began: u32,
    pub wave_due: u32,
    pub wave_life: f32,
    /// Zombies yet to walk on, last first.
    pub arrivals: Vec<Arrival>,
    /// How many of each have appeared: it numbers them, and keys their chance.
    pub zombies_made: u32,
    pub suns_made: u32,
    pub cards_dealt: u32,
    pub felled: u32,
    pub points: u32,
    pub best_blast: u32,
    /// The place where the garden was lost: a lane and a distance.
    pub breach: Option<(usize, f32)>,
}

impl State {
    /// With space set aside, so that play allocates nothing.
    pub(super) fn with_room(mut self) -> Self {
        self.cards.reserve(8);
        self.zombies.reserve(128);
        self.shots.reserve(256);
        self.suns.reserve(64);
        self.arrivals.reserve(128);
        self
    }

    /// Looks up every unit of a state that has been read; false if one is unknown.
    pub(super) fn find_units(&mut self, units: &Units) -> bool {
        let cards = self.cards.iter_mut().map(|card| &mut card.kind);
        let planted = self.plants.iter_mut().flatten().map(|plant| &mut plant.kind);
        let mut plants = cards.chain(planted).chain(self.shots.iter_mut().map(|shot| &mut shot.kind));
        let arriving = self.arrivals.iter_mut().map(|arrival| &mut arrival.kind);
        let mut zombies = self.zombies.iter_mut().map(|zombie| &mut zombie.kind).chain(arriving);
        plants.all(|kind| kind.find_in(&units.plants)) && zombies.all(|kind| kind.find_in(&units.zombies))
    }
}

impl Zombie {
    pub fn layer(&self) -> Layer {
        match self.doing {
            Doing::Flying => Layer::Air,
            Doing::Leaping => Layer::Leap,
            Doing::Tunnelling => Layer::Under,
            Doing::Walking | Doing::Biting | Doing::Pogoing | Doing::Surfacing | Doing::Casting => Layer::Ground,
        }
    }
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Card {
    pub kind: PlantId,
    pub ready_at: u32,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Plant {
    pub kind: PlantId,
    pub life: f32,
    pub planted_at: u32,
    pub ready_at: u32,
    /// When it last began to act, and was last hurt.
    pub acted_at: Option<u32>,
    pub hurt_at: Option<u32>,
    pub frozen_until: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, SerRon, DeRon)]
pub enum Doing {
    Walking,
    Biting,
    Pogoing,
    Leaping,
    Flying,
    Tunnelling,
    Surfacing,
    Casting,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Zombie {
    pub id: u32,
    pub kind: ZombieId,
    pub wave: u32,
    pub lane: usize,
    pub x: f32,
    pub was: f32,
    /// Late endless waves multiply life and armour by this.
    pub toughness: f32,
    pub life: f32,
    pub armour: f32,
    pub doing: Doing,
    /// Seconds spent on it; chill halves their passing.
    pub effort: f32,
    /// Seconds on the lawn since its last trick, and how many it has done.
    pub patience: f32,
    pub tricks: u32,
    pub chilled_until: u32,
    /// The distance that a gust has yet to push it.
    pub pushed: f32,
    pub hurt_at: Option<u32>,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Shot {
    /// The plant that fired it, and where that stands.
    pub kind: PlantId,
    pub from_lane: usize,
    pub from: f32,
    pub lane: usize,
    pub x: f32,
    /// Where a lob will come down, and the zombie that it follows.
    pub aim: f32,
    pub target: Option<u32>,
    pub boost: f32,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Sun {
    pub id: u32,
    pub value: u32,
    pub cell: usize,
    pub from_sky: bool,
    pub born_at: u32,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Mower {
    pub x: f32,
    pub started_at: Option<u32>,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Arrival {
    pub at: u32,
    pub kind: ZombieId,
    pub toughness: f32,
}
