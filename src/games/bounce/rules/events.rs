//! What goes into a tick of Bounce, and what comes out.

use super::{Brick, Offer, PowerId};
use crate::engine::shapes::Point;
use crate::games::Packed;

/// Above every place of the paddle in the widest court.
const FIRST_CHOICE: u16 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Serves a held ball, or else swings the paddle for a smash.
    Launch,
    /// Where the paddle's middle should be.
    Move(u16),
    /// A place among an expedition's offers.
    Choose(u8),
}

impl Packed for Command {
    fn pack(self) -> u16 {
        match self {
            Self::Launch => 0,
            Self::Move(x) => x + 1,
            Self::Choose(offer) => FIRST_CHOICE + u16::from(offer),
        }
    }

    fn unpack(code: u16) -> Option<Self> {
        match code {
            0 => Some(Self::Launch),
            1..FIRST_CHOICE => Some(Self::Move(code - 1)),
            _ => u8::try_from(code - FIRST_CHOICE).ok().map(Self::Choose),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Served,
    Swung,
    Paddled(Point),
    Smashed(Point),
    /// A bumper or a perk has made a smash of a ball.
    Charged(Point),
    Walled(Point),
    Clanged(Point),
    Cracked(Point),
    /// A hit with three times the damage.
    Critical(Point),
    Broke {
        brick: Brick,
        at: Point,
    },
    /// It went with a lost life or a beaten boss, and earned nothing.
    Crumbled {
        brick: Brick,
        at: Point,
    },
    Grew(Point),
    Unlocked,
    Exploded(Point),
    /// A rocket, a bat or a swept shot.
    Popped(Point),
    Zapped(Point, Point),
    Sliced(Point, Point),
    Quaked,
    Warped(Point, Point),
    Caught(Point),
    Multiplied,
    Collected(PowerId),
    /// One of its hooks has fired.
    Acted(PowerId),
    Fired,
    Helped(Point),
    Spat(Point),
    Blocked(Point),
    Guarded,
    LostLife,
    BossHit,
    /// It wakes, or begins its next phase.
    BossRoared,
    BossDazed,
    BossBeaten(Point),
    Overtime,
    Encore,
    Finale,
    Cleared,
    Chose(Offer),
    Fused(PowerId),
    NewBoard,
}
