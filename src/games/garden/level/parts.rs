//! The choices that make one level a different game from another.

use crate::games::garden::units::PlantKind;
use nanoserde::DeRon;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Place {
    #[default]
    Allotment,
    Marsh,
    Yard,
    Shore,
    Glasshouse,
    Hill,
}

/// What a level has in a place, unless it says otherwise.
pub struct Climate {
    pub id: &'static str,
    pub place: Place,
    pub sun: u32,
    /// Seconds between falling suns; 0 for none.
    pub sky: f32,
}

/// By `Place`.
pub const CLIMATES: [Climate; 6] = [
    Climate { id: "allotment", place: Place::Allotment, sun: 150, sky: 9.0 },
    Climate { id: "marsh", place: Place::Marsh, sun: 300, sky: 0.0 },
    Climate { id: "yard", place: Place::Yard, sun: 300, sky: 10.0 },
    Climate { id: "shore", place: Place::Shore, sun: 300, sky: 7.0 },
    Climate { id: "glasshouse", place: Place::Glasshouse, sun: 300, sky: 8.0 },
    Climate { id: "hill", place: Place::Hill, sun: 300, sky: 8.0 },
];

/// What the place itself does.
#[derive(DeRon, Clone, Copy, Debug, PartialEq)]
pub enum Nature {
    /// Zombies wade slowly through pools, and come out wet.
    Mire,
    /// Every so many seconds, a marked lane freezes.
    Blizzard(u32),
    /// It floods this many columns, and goes out again.
    Tide(u32),
    /// It hides this many columns.
    Mist(u32),
    Wind,
    /// Zombies come up through the lawn.
    Molehills,
}

/// How the player comes by what they place.
#[derive(Clone, Copy, PartialEq)]
pub enum Supply {
    /// Chosen cards are paid for in sun, of which some falls from the sky every so many seconds.
    Sun { sky: Option<f32> },
    /// A free card is dealt every so many seconds, and is used once.
    Conveyor { every: f32 },
    /// These cards, once each, and whatever the pots hold.
    Hand,
    /// The player buys zombies from a purse that is never refilled.
    Horde,
}

/// Where the waves come from.
pub enum Spawner {
    /// Each is bought from a growing budget.
    Bought { first: f32, growth: f32 },
    /// There is one, written out.
    Script(Vec<Entrance>),
    /// Zombies come only from the player, or from pots.
    Player,
}

pub struct Entrance {
    pub seconds: f32,
    pub zombie: usize,
    pub lane: usize,
}

pub struct Waves {
    pub spawner: Spawner,
    /// `None` never ends.
    pub count: Option<u32>,
    pub delay: f32,
    pub gap: f32,
    /// No big waves, and none comes early.
    pub steady: bool,
    /// The first waits until it is called.
    pub wait: bool,
    /// The shares of the waves that come all in one lane, and that have a zombie that glows.
    pub massed: f32,
    pub glowing: f32,
    /// A perk is offered after each so many.
    pub perks: Option<u32>,
}

/// What wins the level.
#[derive(DeRon, Clone, Copy, Debug, Default, PartialEq)]
pub enum Goal {
    /// Fell every zombie.
    #[default]
    Hold,
    /// Do so without losing more than this many plants.
    Spare(u32),
    /// Have this much sun at once.
    Gather(u32),
    /// Have a plant on every plot.
    Fill,
    /// As the horde, reach the house in this many lanes.
    Breach(u32),
}

/// What the score counts.
#[derive(Clone, Copy)]
pub enum Score {
    Points,
    Zombies,
    Waves,
    Purse,
}

/// What is in a pot, or on a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Plant(usize),
    Zombie(usize),
}

/// One step of a stored solution.
pub struct Move {
    pub seconds: f32,
    pub unit: Unit,
    pub cell: usize,
}

impl Place {
    pub fn id(self) -> &'static str {
        CLIMATES[self as usize].id
    }
}

impl Supply {
    /// Whether cards are dealt and used once, rather than paid for.
    pub fn deals(self) -> bool {
        matches!(self, Self::Conveyor { .. } | Self::Hand)
    }

    pub fn is_sun(self) -> bool {
        matches!(self, Self::Sun { .. })
    }

    pub fn price(self, kind: &PlantKind) -> u32 {
        if self.deals() { 0 } else { kind.cost }
    }
}
