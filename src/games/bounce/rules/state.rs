//! Everything in a game of Bounce that changes. Positions are in px from the field's top left.
//! A field with a default is missing from the saves of profile format 1.

use super::{Boss, Moment, PowerId, Trip};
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
    /// Bombs about to go off: a tick and a place.
    pub blasts: Vec<(u32, Point)>,
    pub drops: Vec<Drop>,
    /// The power-ups, oldest first.
    pub running: Vec<Held>,
    /// Bricks broken since the paddle was last touched.
    pub combo: u32,
    /// Ticks of play since a brick was last hit.
    pub drought: u32,
    pub best_combo: u32,
    pub most_balls: u32,
    #[nserde(default)]
    pub board: Board,
    #[nserde(default)]
    pub rockets: Vec<Point>,
    #[nserde(default)]
    pub gems: Vec<Gem>,
    #[nserde(default)]
    pub darts: Vec<Dart>,
    #[nserde(default)]
    pub shots: Vec<Shot>,
    #[nserde(default)]
    pub bats: Vec<Bat>,
    pub boss: Option<Boss>,
    /// The multiplier less one, and the gems caught towards the next.
    #[nserde(default)]
    pub bonus: u32,
    #[nserde(default)]
    pub streak: u32,
    /// Ticks left: of the paddle's swing, until it can swing again, of safety after a wound, and of frost.
    #[nserde(default)]
    pub swing: u32,
    #[nserde(default)]
    pub recovery: u32,
    #[nserde(default)]
    pub mercy: u32,
    #[nserde(default)]
    pub frozen: u32,
    #[nserde(default)]
    pub guards: u32,
    /// The powers that last the whole run, with one entry for each copy.
    #[nserde(default)]
    pub kit: Vec<Held>,
    /// Moments that the hooks have yet to answer.
    #[nserde(default)]
    pub waiting: Vec<(Moment, Point)>,
    #[nserde(default)]
    pub rolls: u32,
    #[nserde(default)]
    pub tally: Tally,
    pub trip: Option<Trip>,
}

/// What starts afresh with each board.
#[derive(Default, SerRon, DeRon)]
pub struct Board {
    /// Ticks with a ball in play, and the beats that the foes have had in them.
    pub clock: u32,
    pub beats: u32,
    /// Bricks to break at the start, and what their hits are multiplied by.
    pub bricks: u32,
    pub toughness: f32,
    /// How far a boss has moved the bricks sideways.
    pub left: f32,
    pub sprouts: u32,
    pub finale: Option<Finale>,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Finale {
    pub ticks_left: u32,
    /// The time that each brick may take.
    pub ticks_each: u32,
}

/// Counts for missions and unlocks.
#[derive(Default, SerRon, DeRon)]
pub struct Tally {
    pub gems: u32,
    pub smashes: u32,
    pub blocks: u32,
    pub bricks: u32,
    pub multiplier: u32,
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
    #[nserde(default)]
    pub is_smashed: bool,
    #[nserde(default)]
    pub is_ghost: bool,
    /// Bricks that it has gone through since the paddle.
    #[nserde(default)]
    pub pierced: u32,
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
    pub hits: u32,
    /// The cells that a mover can slide to the left and to the right.
    pub room: (u8, u8),
    #[nserde(default)]
    pub burns: bool,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Held {
    pub power: PowerId,
    pub ticks_left: u32,
    /// Of the moment that it counts.
    #[nserde(default)]
    pub tally: u32,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Drop {
    pub power: PowerId,
    pub at: Point,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Gem {
    pub at: Point,
    pub velocity: Point,
    pub worth: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, SerRon, DeRon)]
pub enum DartKind {
    /// A small ball, which is never lost but burns out.
    Spark,
    Bolt,
    Shard,
    Missile,
    Saw,
    Meteor,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Dart {
    pub kind: DartKind,
    pub at: Point,
    pub heading: Point,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, SerRon, DeRon)]
pub enum ShotKind {
    Ember,
    /// A rock or an icicle, which breaks the bricks in its way.
    Spike,
    /// A column of fire, for as long as its head takes to pass.
    Beam,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Shot {
    pub kind: ShotKind,
    pub at: Point,
    pub velocity: Point,
    /// Ticks of warning left before it moves.
    pub warning: u32,
}

#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Bat {
    pub at: Point,
    pub heading: Point,
    /// The gems that it has stolen.
    pub loot: u32,
}

impl State {
    /// With space set aside, so that play allocates nothing.
    pub(super) fn with_room(mut self) -> Self {
        self.balls.reserve(super::deeds::MOST_BALLS);
        self.bricks.reserve(400);
        self.blasts.reserve(64);
        self.rockets.reserve(32);
        self.drops.reserve(64);
        self.running.reserve(16);
        self.gems.reserve(super::gems::MOST_GEMS);
        self.darts.reserve(super::darts::MOST_DARTS);
        self.shots.reserve(super::shots::MOST_SHOTS);
        self.bats.reserve(super::creatures::MOST_BATS);
        self.waiting.reserve(super::powers::MOST_WAITING);
        self
    }
}
