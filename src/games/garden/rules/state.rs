//! Everything in a garden that changes. Distances are in cells from the house end of the lawn.

use crate::games::Outcome;
use crate::games::garden::boons::{BoonId, Boons};
use crate::games::garden::lawn::{Ground, SPOTS};
use crate::games::garden::level::MOST_CARDS;
use crate::games::garden::units::{Blow, Layer, PlantId, Statuses, Units, ZombieId};
use nanoserde::{DeRon, SerRon};

/// More zombies than a level usually has at once.
pub(super) const USUAL_CROWD: usize = 128;

#[derive(Default, SerRon, DeRon)]
pub struct State {
    pub ticks: u32,
    pub outcome: Outcome,
    pub sun: u32,
    pub cards: Vec<Card>,
    /// By spot.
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
    #[nserde(default)]
    pub lawn: Vec<Ground>,
    #[nserde(default)]
    pub missiles: Vec<Missile>,
    /// When a first wave that waited was called.
    #[nserde(default)]
    pub began_at: u32,
    /// Sacks in hand.
    #[nserde(default)]
    pub compost: u32,
    /// A bit for each lane in which the horde has reached the house.
    #[nserde(default)]
    pub breached: u32,
    /// The perks that are on offer now, and those that have been taken.
    #[nserde(default)]
    pub offer: Vec<BoonId>,
    #[nserde(default)]
    pub perks: Vec<BoonId>,
    /// How many plants have been lost and fed, and how many waves called.
    #[nserde(default)]
    pub lost: u32,
    #[nserde(default)]
    pub fed: u32,
    #[nserde(default)]
    pub called: u32,
}

impl State {
    /// With space set aside, so that play allocates nothing.
    pub(super) fn with_room(mut self) -> Self {
        self.plants.resize(SPOTS, None);
        self.cards.reserve(MOST_CARDS);
        self.zombies.reserve(USUAL_CROWD);
        self.arrivals.reserve(USUAL_CROWD);
        self.shots.reserve(2 * USUAL_CROWD);
        self.suns.reserve(USUAL_CROWD);
        self.missiles.reserve(USUAL_CROWD);
        self
    }

    /// Looks up every id in a state that has been read; false if one is unknown.
    pub(super) fn find_content(&mut self, units: &Units) -> bool {
        let cards = self.cards.iter_mut().map(|card| &mut card.kind);
        let planted = self.plants.iter_mut().flatten().map(|plant| &mut plant.kind);
        let mut plants = cards.chain(planted).chain(self.shots.iter_mut().map(|shot| &mut shot.kind));
        let arriving = self.arrivals.iter_mut().map(|arrival| &mut arrival.kind);
        let throwers = self.missiles.iter_mut().flat_map(|missile| &mut missile.by);
        let mut zombies = self.zombies.iter_mut().map(|zombie| &mut zombie.kind).chain(arriving).chain(throwers);
        let mut perks = self.offer.iter_mut().chain(&mut self.perks);
        plants.all(|kind| kind.find_in(&units.plants))
            && zombies.all(|kind| kind.find_in(&units.zombies))
            && perks.all(|perk| perk.find_in(&Boons::all().perks))
    }
}

impl Zombie {
    pub fn layer(&self) -> Layer {
        match self.doing {
            Doing::Flying => Layer::Air,
            Doing::Leaping | Doing::Dropping => Layer::Leap,
            Doing::Swimming => Layer::Water,
            Doing::Tunnelling => Layer::Under,
            _ => Layer::Ground,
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
    pub statuses: Statuses,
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
    Swimming,
    Riding,
    Dropping,
    /// A boss, at its post.
    Standing,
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
    pub statuses: Statuses,
    /// The distance that a gust has yet to push it.
    pub pushed: f32,
    /// It drops compost, and this much sun.
    #[nserde(default)]
    pub glows: bool,
    #[nserde(default)]
    pub loot: u32,
    /// The lane that it last came from, and when.
    pub crossed: Option<(usize, u32)>,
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
    /// The lane that a wind will carry it to.
    pub blown_to: Option<usize>,
    /// The lane that it has been knocked or blown out of, and where.
    pub turned: Option<(usize, f32)>,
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
    pub lane: Option<usize>,
    #[nserde(default)]
    pub glows: bool,
}

/// Something on its way to a marked cell.
#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Missile {
    pub cell: usize,
    pub lands_at: u32,
    pub blow: Blow,
    /// Who threw it, from which lane and distance. Nobody throws a blizzard.
    pub by: Option<ZombieId>,
    pub from: (usize, f32),
}
