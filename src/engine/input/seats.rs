//! Tells apart several people who play on one device.

use super::KeyCode;
use crate::engine::Vec2;
use crate::platform::PadId;
use arrayvec::ArrayVec;

pub const MOST_SEATS: usize = 4;

/// Counted from 0, in the order of joining.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat(pub usize);

/// What one person can have to themselves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Key(KeyCode),
    Pad(PadId),
    /// A quarter of the screen.
    Corner {
        is_right: bool,
        is_low: bool,
    },
}

#[derive(Default)]
pub struct Seats {
    taken: ArrayVec<Grip, MOST_SEATS>,
    /// Of the input that is being handled.
    grip: Option<Grip>,
}

impl Grip {
    /// `spot` is in the pixels of a screen of this size.
    pub fn corner_of(spot: Vec2, screen: Vec2) -> Self {
        Self::Corner { is_right: spot.x >= screen.x / 2.0, is_low: spot.y >= screen.y / 2.0 }
    }
}

impl Seats {
    pub fn note(&mut self, grip: Option<Grip>) {
        self.grip = grip;
    }

    pub fn count(&self) -> usize {
        self.taken.len()
    }

    pub fn grip_of(&self, seat: Seat) -> Option<Grip> {
        self.taken.get(seat.0).copied()
    }

    /// Whose input is being handled, if they have a seat.
    pub fn acting(&self) -> Option<Seat> {
        self.taken.iter().position(|taken| Some(*taken) == self.grip).map(Seat)
    }

    /// The same, but a newcomer is given the next seat while there is one.
    pub fn join(&mut self) -> Option<Seat> {
        if self.acting().is_none() {
            self.taken.try_push(self.grip?).ok()?;
        }
        self.acting()
    }
}
