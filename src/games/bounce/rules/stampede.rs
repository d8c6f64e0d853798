//! The stream of sparks that the paddle pours out in Stampede, and the sliding gates that multiply it.

use super::balls::turned;
use super::{Bounce, Dart, DartKind, Power, Rows, Stat, UP};
use crate::engine::clock::TICK;
use crate::engine::shapes::{Point, point, wave};

pub const HALF_GATE: f32 = 34.0;
/// More than a spark flies in a tick.
const GATE_DEPTH: f32 = 4.0;
const STREAM_TICKS: u32 = 12;
/// In turns: how far the stream wavers, and how far apart a spark's copies fly.
const WAVER: f32 = 0.004;
const SPREAD: f32 = 0.012;
/// The height of each gate, the seconds of its slide there and back, and how many sparks it makes of one.
const GATES: [(f32, f32, u32); 3] = [(470.0, 13.0, 2), (420.0, -8.0, 0), (370.0, 19.0, 3)];

#[derive(Clone, Copy)]
pub struct Gate {
    pub at: Point,
    pub factor: u32,
}

impl Bounce {
    pub fn gates(&self) -> impl Iterator<Item = Gate> + use<> {
        let (seconds, middle) = (self.state.ticks as f32 * TICK, self.width / 2.0);
        let count = if self.rows() == Some(Rows::Rampart) { GATES.len() } else { 0 };
        GATES.into_iter().take(count).map(move |(y, round, factor)| Gate {
            at: point(middle + (middle - HALF_GATE) * wave(seconds / round + y), y),
            factor,
        })
    }

    pub(super) fn stampede(&mut self) {
        // The paddle is for aiming, so the ball is never lost.
        if let Some(net) = Power::named("net").filter(|_| !self.stats.has(Stat::Net)) {
            self.grant(net);
        }
        if self.state.ticks.is_multiple_of(STREAM_TICKS) {
            let (from, waver) = (self.paddle_top(), WAVER * self.roll().between(-1.0, 1.0));
            self.fire(DartKind::Spark, 1, |_| (from + UP * 8.0, turned(UP, waver)));
        }
        for gate in self.gates() {
            for index in (0..self.state.darts.len()).rev() {
                self.pass_gate(index, gate);
            }
        }
    }

    fn pass_gate(&mut self, index: usize, gate: Gate) {
        let dart = self.state.darts[index];
        if !(gate.at.y - GATE_DEPTH..gate.at.y).contains(&dart.at.y) {
            return;
        }
        let rise = -dart.heading.y * dart.kind.speed() * TICK;
        let has_crossed = dart.at.y + rise >= gate.at.y;
        if dart.kind != DartKind::Spark || !has_crossed || (dart.at.x - gate.at.x).abs() > HALF_GATE {
            return;
        }
        if gate.factor == 0 {
            self.state.darts.swap_remove(index);
        }
        let room = DartKind::Spark.room_among().saturating_sub(self.state.darts.len());
        // Copies start a step on, so that this gate does not count them again.
        let copy = |side: f32| Dart { at: dart.at + UP * rise, heading: turned(dart.heading, side * SPREAD), ..dart };
        let copies = [1.0, -1.0].into_iter().take(gate.factor.saturating_sub(1) as usize).map(copy);
        self.state.darts.extend(copies.take(room));
    }
}
