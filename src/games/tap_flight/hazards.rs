//! What hurts at a gate: shapes that move, on both sides of its gap.
//!
//! Points are across the course (`x`) and along it from the gate towards the flier (`y`).

use super::{Contact, Gate, Layout};
use crate::engine::shapes::{Block, Point, point, wave};
use nanoserde::DeRon;

/// How far inside its art a pipe's hit shape lies.
const PIPE_FORGIVENESS: f32 = 3.0;
/// From this far beyond its chain no swinging shape matters, and its sines are the costly part.
const OUT_OF_SWING: f32 = 80.0;

#[derive(DeRon, Clone, Copy)]
pub struct Hazard {
    pub shape: Shape,
    pub swing: Option<Swing>,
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

/// Where a hazard hangs from, and where it is. The two are the same unless it swings.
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

impl Hazard {
    /// On the near (-1) or far (1) side of the gap. The views draw it exactly here.
    pub fn hanging(&self, gate: &Gate, eta: f32, side: f32) -> Hanging {
        let inset = self.swing.map_or(0.0, |swing| swing.inset);
        let pivot = point(gate.centre_at(eta) + side * (gate.gap / 2.0 + inset), 0.0);
        Hanging { pivot, head: self.swing.map_or(pivot, |swing| pivot + swing.arm(gate, eta)) }
    }

    /// How far it can reach before its gate, and after it.
    pub fn extent(&self) -> [f32; 2] {
        let half = self.shape.half_depth();
        self.swing.map_or([half; 2], |swing| [swing.chain + half, 0.0])
    }

    /// How near it is to a flier at `position` across the course, unless it is too far off to matter.
    pub fn contact(&self, hull: Hull, position: f32, gate: &Gate, eta: f32, layout: &Layout) -> Option<Contact> {
        let flier = point(position, eta * layout.speed);
        if self.swing.is_some_and(|swing| flier.y > swing.chain + OUT_OF_SWING) {
            return None;
        }
        let centre = gate.centre_at(eta);
        let side = if position < centre { -1.0 } else { 1.0 };
        let moved = self.swing.map_or(point(0.0, 0.0), |swing| swing.arm(gate, eta) + point(side * swing.inset, 0.0));
        // A capsule against a shape is a circle against one that is this much deeper each way.
        let half = self.shape.half_depth() + hull.half_line;
        let offset = match self.shape {
            Shape::Pipe(_) => {
                let mouth = centre - position + side * gate.gap / 2.0 + moved.x;
                let (from, to) = if side < 0.0 { (f32::MIN, mouth) } else { (mouth, f32::MAX) };
                let middle = moved.y - flier.y;
                Block { min: point(from, middle - half), max: point(to, middle + half) }.nearest(point(0.0, 0.0))
            }
            Shape::Girder(_) => {
                let middle = point(centre + side * (gate.gap / 2.0 + layout.breadth), 0.0) + moved;
                Block::around(middle, point(layout.breadth, half)).nearest(flier) - flier
            }
            Shape::Ball(radius) => {
                let to_head = self.hanging(gate, eta, side).head - flier;
                let to_ball = to_head - point(0.0, to_head.y.clamp(-hull.half_line, hull.half_line));
                let offset = to_head * (hull.radius / (hull.radius + radius));
                return Some(Contact { offset, ..Contact::of_circle(to_ball, hull.radius + radius) });
            }
        };
        let to_end = if offset.y == 0.0 { 0.0 } else { offset.y.signum() * hull.half_line };
        Some(Contact { offset: offset + point(0.0, to_end), ..Contact::of_circle(offset, hull.radius) })
    }
}
