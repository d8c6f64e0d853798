//! What hurts at a gate: shapes that move, on both sides of its gap.
//!
//! Points are across the course (`x`) and along it from the gate towards the flier (`y`).

use super::{Contact, Gate, Layout};
use crate::engine::shapes::{Block, Point, point, wave};
use nanoserde::DeRon;

/// How far inside its art a pipe's hit shape lies.
const PIPE_FORGIVENESS: f32 = 3.0;
/// From this far beyond its depth or its chain no shape matters, and its sines are the costly part.
const OUT_OF_REACH: f32 = 80.0;

/// A pouncing shape comes out over these seconds before its gate.
pub const POUNCE_SECONDS: [f32; 2] = [0.75, 0.45];
/// How far a circling shape is taken to reach along the course.
const CIRCLE_EXTENT: f32 = 70.0;

#[derive(DeRon, Clone)]
pub struct Hazard {
    pub shape: Shape,
    pub swing: Option<Swing>,
    pub motion: Option<Motion>,
    #[nserde(default)]
    pub side: Side,
    /// How far behind the gap's edge it is; less than 0 in the gap.
    #[nserde(default)]
    pub inset: f32,
    /// What its sprites are named after. With none, it looks like its zone's gate.
    #[nserde(default)]
    pub look: String,
}

#[derive(DeRon, Clone, Copy, Default)]
pub enum Side {
    #[default]
    Both,
    Near,
    Far,
    /// One of the two, by chance, and then the opposite one.
    Either,
    Other,
    Upwind,
}

#[derive(DeRon, Clone, Copy)]
pub enum Motion {
    /// Comes at this many times the course's speed; from behind if less than 0.
    Rush(f32),
    /// Crosses the course at this speed.
    Cross(f32),
    /// Waits this far back, and comes out at the last moment.
    Pounce(f32),
    /// Draws back this far and closes again, in so many seconds.
    Chomp(f32, f32),
    /// Goes round the gap in so many seconds.
    Circle(f32),
    /// On a rope of this length from its side, swinging along the course: degrees each way, and seconds between them.
    Hang(f32, f32, f32),
}

#[derive(DeRon, Clone, Copy)]
pub enum Shape {
    /// This wide as drawn, and without end, so that it cannot be flown round.
    Pipe(f32),
    /// This thick, from the gap to the wall.
    Girder(f32),
    /// Of this radius.
    Ball(f32),
}

/// On a chain, from a pivot `inset` behind the gap's edge: `degrees` each way, and `seconds` from side to side.
#[derive(DeRon, Clone, Copy)]
pub struct Swing {
    inset: f32,
    chain: f32,
    degrees: f32,
    seconds: f32,
}

/// A flier's hit shape: this radius around a line that lies along the course.
#[derive(Clone, Copy)]
pub struct Hull {
    pub radius: f32,
    pub half_line: f32,
}

/// Where a hazard hangs from or belongs, and where it is.
pub struct Hanging {
    pub pivot: Point,
    pub head: Point,
}

impl Shape {
    pub fn thickness(self) -> f32 {
        match self {
            Self::Pipe(thickness) | Self::Girder(thickness) => thickness,
            Self::Ball(radius) => 2.0 * radius,
        }
    }

    fn half_depth(self) -> f32 {
        let forgiveness = if matches!(self, Self::Pipe(_)) { PIPE_FORGIVENESS } else { 0.0 };
        self.thickness() / 2.0 - forgiveness
    }
}

impl Swing {
    /// From the pivot to the head.
    fn arm(self, gate: &Gate, eta: f32) -> Point {
        let wildness = 1.0 + gate.frenzy;
        let turns = self.degrees / 360.0 * wildness * wave(gate.phase - eta * wildness / (2.0 * self.seconds));
        point(wave(turns), wave(turns + 0.25)) * self.chain
    }
}

impl Motion {
    /// How far it is from its place at the gap's edge.
    fn shift(self, gate: &Gate, eta: f32, side: f32, speed: f32) -> Point {
        let cycle = |seconds: f32| gate.phase - eta / seconds;
        match self {
            Self::Rush(factor) => point(0.0, eta * speed * (1.0 - factor)),
            Self::Cross(speed) => point(gate.chance_side() * speed * eta, 0.0),
            Self::Pounce(depth) => {
                let [starts, ends] = POUNCE_SECONDS;
                point(side * depth * ((eta - ends) / (starts - ends)).clamp(0.0, 1.0), 0.0)
            }
            Self::Chomp(depth, seconds) => point(side * depth * (1.0 + wave(cycle(seconds))) / 2.0, 0.0),
            Self::Circle(seconds) => {
                // The pair stands across the gap as the flier goes between them.
                let turns = -gate.chance_side() * eta / seconds;
                point(wave(turns + 0.25) - 1.0, wave(turns)) * (side * gate.gap / 2.0)
            }
            Self::Hang(rope, degrees, seconds) => {
                let turns = degrees / 360.0 * wave(cycle(2.0 * seconds));
                point(side * (1.0 - wave(turns + 0.25)), wave(turns)) * rope
            }
        }
    }

    fn extent(self) -> f32 {
        match self {
            Self::Circle(_) => CIRCLE_EXTENT,
            Self::Hang(rope, degrees, _) => rope * wave(degrees / 360.0),
            _ => 0.0,
        }
    }
}

impl Hazard {
    /// The sides of this gate's gap that it is on.
    pub fn sides(&self, gate: &Gate) -> impl Iterator<Item = f32> + use<> {
        let only = match self.side {
            Side::Both => None,
            Side::Near => Some(-1.0),
            Side::Far => Some(1.0),
            Side::Either => Some(gate.chance_side()),
            Side::Other => Some(-gate.chance_side()),
            Side::Upwind => Some(-gate.wind.signum()),
        };
        [-1.0, 1.0].into_iter().filter(move |side| only.is_none_or(|only| only == *side))
    }

    /// How far into the gap it can come.
    pub fn intrusion(&self) -> f32 {
        let swung = self.swing.map_or(0.0, |swing| swing.chain * wave(swing.degrees / 360.0) - swing.inset);
        let radius = if let Shape::Ball(radius) = self.shape { radius } else { 0.0 };
        swung + radius - self.inset
    }

    /// How far its own place and motion take it from the gap's edge.
    pub fn shift(&self, gate: &Gate, eta: f32, side: f32, layout: &Layout) -> Point {
        let moved = self.motion.map_or(point(0.0, 0.0), |motion| motion.shift(gate, eta, side, layout.speed));
        moved + point(side * self.inset, 0.0)
    }

    /// On the near (-1) or far (1) side of the gap. The views draw it exactly here.
    pub fn hanging(&self, gate: &Gate, eta: f32, side: f32, layout: &Layout) -> Hanging {
        let inset = self.swing.map_or(0.0, |swing| swing.inset);
        let pivot = point(gate.centre_at(eta) + side * (gate.gap / 2.0 + inset), 0.0);
        let arm = self.swing.map_or_else(|| self.shift(gate, eta, side, layout), |swing| swing.arm(gate, eta));
        Hanging { pivot, head: pivot + arm }
    }

    /// How far it can reach before its gate, and after it.
    pub fn extent(&self) -> [f32; 2] {
        let half = self.shape.half_depth() + self.motion.map_or(0.0, Motion::extent);
        self.swing.map_or([half; 2], |swing| [swing.chain + half, 0.0])
    }

    /// Whether it is close enough along the course to matter.
    pub fn is_near(&self, eta: f32, layout: &Layout) -> bool {
        let length = self.swing.map_or(self.shape.half_depth(), |swing| swing.chain);
        eta * layout.speed <= length + OUT_OF_REACH
    }

    /// How near the side that a flier at `position` is on is to it, for a hazard that keeps to its own side.
    pub fn contact(&self, hull: Hull, position: f32, gate: &Gate, eta: f32, layout: &Layout) -> Option<Contact> {
        let side = if position < gate.centre_at(eta) { -1.0 } else { 1.0 };
        (self.swing.is_none() || self.is_near(eta, layout))
            .then(|| self.contact_on(side, hull, position, gate, eta, layout))
    }

    pub fn contact_on(&self, side: f32, hull: Hull, position: f32, gate: &Gate, eta: f32, layout: &Layout) -> Contact {
        let (flier, centre) = (point(position, eta * layout.speed), gate.centre_at(eta));
        let swung = |swing: Swing| swing.arm(gate, eta) + point(side * swing.inset, 0.0);
        let moved = || self.swing.map_or_else(|| self.shift(gate, eta, side, layout), swung);
        // A capsule against a shape is a circle against one that is this much deeper each way.
        let half = self.shape.half_depth() + hull.half_line;
        let offset = match self.shape {
            Shape::Pipe(_) => {
                let moved = moved();
                let mouth = centre - position + side * gate.gap / 2.0 + moved.x;
                let (from, to) = if side < 0.0 { (f32::MIN, mouth) } else { (mouth, f32::MAX) };
                let middle = moved.y - flier.y;
                Block { min: point(from, middle - half), max: point(to, middle + half) }.nearest(point(0.0, 0.0))
            }
            Shape::Girder(_) => {
                let middle = point(centre + side * (gate.gap / 2.0 + layout.breadth), 0.0) + moved();
                Block::around(middle, point(layout.breadth, half)).nearest(flier) - flier
            }
            Shape::Ball(radius) => {
                let to_head = self.hanging(gate, eta, side, layout).head - flier;
                let to_ball = to_head - point(0.0, to_head.y.clamp(-hull.half_line, hull.half_line));
                let offset = to_head * (hull.radius / (hull.radius + radius));
                return Contact { offset, ..Contact::of_circle(to_ball, hull.radius + radius) };
            }
        };
        let to_end = if offset.y == 0.0 { 0.0 } else { offset.y.signum() * hull.half_line };
        Contact { offset: offset + point(0.0, to_end), ..Contact::of_circle(offset, hull.radius) }
    }
}
