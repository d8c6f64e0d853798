//! Everything in a game of Bounce that changes. Positions are in px from the field's top left.

use super::PowerId;
use crate::engine::shapes::Point;
use crate::games::Outcome;
use crate::games::bounce::level::Kind;
use nanoserde::{DeRon, SerRon};

#[derive(Default, SerRon, DeRon)]
pub struct State {
    pub ticks: u32,
    pub outcome: Outcome,
    pub score: u32,
    pub lives: u32,
    pub lives_lost: u32,
    pub paddle: f32,
    pub speed: f32,
    pub balls: Vec<Ball>,
    /// In order of row.
    pub bricks: Vec<Brick>,
    /// Where row 0 begins. Endless adds rows above it and moves it down.
    pub top: f32,
    pub rows_made: u32,
    /// Explosions to come: a tick and a place.
    pub blasts: Vec<(u32, Point)>,
    pub drops: Vec<Drop>,
    pub bolts: Vec<Point>,
    /// Oldest first.
    pub running: Vec<Running>,
    /// Bricks broken since the paddle was last touched.
    pub combo: u32,
    /// Ticks of play since a brick was last hit.
    pub drought: u32,
    pub best_combo: u32,
    pub most_balls: u32,
}

#[derive(Clone, Copy, Debug, SerRon, DeRon)]
pub struct Ball {
    pub at: Point,
    pub was: Point,
    /// Of length 1.
    pub heading: Point,
    pub radius: f32,
    pub held: Option<Hold>,
    /// Bounces and ticks since it last touched the paddle or a breakable brick.
    pub idle_bounces: u32,
    pub idle_ticks: u32,
    /// Until it has left the portal that it came out of.
    pub in_portal: bool,
}

#[derive(Clone, Copy, Debug, SerRon, DeRon)]
pub struct Hold {
    /// From the paddle's middle.
    pub offset: f32,
    pub since: u32,
    pub is_serve: bool,
}

#[derive(Clone, Copy, Debug, SerRon, DeRon)]
pub struct Brick {
    pub kind: Kind,
    pub row: i32,
    pub column: u8,
    pub hits: u8,
    /// The cells that a mover can slide to the left and to the right.
    pub room: (u8, u8),
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Running {
    pub power: PowerId,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Drop {
    pub power: PowerId,
    pub at: Point,
}

impl State {
    /// With space set aside, so that play allocates nothing.
    pub(super) fn with_room(mut self) -> Self {
        self.balls.reserve(super::MOST_BALLS);
        self.bricks.reserve(400);
        self.blasts.reserve(32);
        self.drops.reserve(32);
        self.bolts.reserve(16);
        self.running.reserve(16);
        self
    }
}
