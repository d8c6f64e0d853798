//! The parts that zombies are made of. docs/units.md explains each.

use super::Status;
use nanoserde::{DeRon, SerRon};

/// How a zombie comes on.
#[derive(DeRon, Clone, Copy, Debug, Default, PartialEq)]
pub enum Gait {
    #[default]
    Walk,
    Pogo,
    Fly,
    Tunnel,
    /// Under water, wherever there is some.
    Swim,
    /// Unseen, until it bites or is lit.
    Sneak,
    /// Fast, and through the first plant.
    Ride,
    /// From the sky, onto the back of the lawn.
    Drop,
    /// Leaves ice on the grass that it crosses.
    Skate,
    /// Shoves plants towards the house while its armour lasts.
    Barge,
}

#[derive(DeRon, Clone, Debug, PartialEq)]
pub enum Trick {
    /// One zombie of this id in each lane beside it.
    Summon(String),
    /// To another lane.
    Wander,
    /// The plants in its lane, for this many seconds.
    Freeze(f32),
    /// It lands a moment later, on cells that are marked meanwhile.
    Throw(Aim, Blow),
    /// This much sun, which it drops when it falls.
    Steal(f32),
    /// The other zombies around it.
    Mend(f32),
    Rally(Status, f32),
    /// A card, for this many seconds.
    Jam(f32),
    /// It goes off, and hurts the plants around it by this much.
    Burst(f32),
}

/// Which plants a throw is for.
#[derive(DeRon, Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// In its own lane.
    Back,
    Front,
    Lane,
    /// On the whole lawn.
    Dearest,
    Column,
    Scatter(u32),
}

#[derive(DeRon, SerRon, Clone, Copy, Debug, PartialEq)]
pub enum Blow {
    Hit(f32),
    /// For this many seconds.
    Ice(f32),
    Snatch,
}

impl Gait {
    /// Whether it comes on faster than it walks.
    pub fn is_hasty(self) -> bool {
        matches!(self, Self::Pogo | Self::Tunnel | Self::Ride)
    }
}
