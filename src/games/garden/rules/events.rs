//! What the rules tell the view.

use super::{Missile, Refusal, Sun, Zombie};
use crate::games::garden::units::PlantId;

/// One ability of one kind of plant.
#[derive(Clone, Copy)]
pub struct Source {
    pub plant: PlantId,
    pub(super) ability: usize,
}

#[derive(Clone, Copy)]
pub enum Event {
    Planted {
        cell: usize,
    },
    Dug {
        cell: usize,
    },
    Fed {
        cell: usize,
    },
    Rolled {
        cell: usize,
    },
    Shattered {
        cell: usize,
    },
    Grew {
        cell: usize,
    },
    Wilted {
        cell: usize,
    },
    Healed {
        cell: usize,
    },
    Refused {
        cell: usize,
        why: Refusal,
    },
    Collected(Sun),
    BlownAway(Sun),
    Composted {
        lane: usize,
        x: f32,
    },
    Called {
        sun: u32,
    },
    Acted {
        cell: usize,
        source: Source,
    },
    Bitten {
        cell: usize,
        smashed: bool,
    },
    Eaten {
        cell: usize,
    },
    /// `from` is the plant's cell, unless a shot came between.
    Struck {
        zombie: Zombie,
        by: Source,
        on_armour: bool,
        from: Option<usize>,
    },
    Splashed {
        lane: usize,
        x: f32,
    },
    LostArmour(Zombie),
    LostLimb(Zombie),
    Felled {
        zombie: Zombie,
        swallowed: bool,
    },
    Appeared(Zombie),
    /// It has begun to cast, leap or surface.
    Trick(Zombie),
    Stole {
        thief: Zombie,
        sun: u32,
    },
    Mended(Zombie),
    Burst(Zombie),
    Enraged(Zombie),
    Jammed {
        slot: usize,
    },
    Thrown,
    Landed {
        missile: Missile,
        is_warded: bool,
    },
    Breached {
        lane: usize,
    },
    Mowing,
    BigWave,
    MassedWave,
    Blizzard,
    TideRising,
    WindTurning,
    Chosen,
}
