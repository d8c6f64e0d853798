//! Geometry for rules: plain arithmetic that gives the same bits on every platform.

use nanoserde::{DeRon, SerRon};
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, SerRon, DeRon)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl From<Point> for super::Vec2 {
    fn from(point: Point) -> Self {
        Self::new(point.x, point.y)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub min: Point,
    pub max: Point,
}

impl Block {
    pub fn around(centre: Point, half: Point) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    pub fn nearest(self, to: Point) -> Point {
        point(to.x.max(self.min.x).min(self.max.x), to.y.max(self.min.y).min(self.max.y))
    }

    pub fn distance(self, to: Point) -> f32 {
        (to - self.nearest(to)).length()
    }

    /// Where a circle moving by `step` first touches the block: the share of the step, and the
    /// outward normal. One that overlaps it already touches at once, unless it is leaving.
    pub fn sweep(self, from: Point, step: Point, radius: f32) -> Option<(f32, Point)> {
        let away = from - self.nearest(from);
        if away.length() <= radius {
            return (away.dot(step) < 0.0).then(|| (0.0, away * (1.0 / away.length())));
        }
        let mut first: Option<(f32, Point)> = None;
        let mut consider = |share: f32, normal: Point| {
            if (0.0..=1.0).contains(&share) && normal.dot(step) < 0.0 && first.is_none_or(|(best, _)| share < best) {
                first = Some((share, normal));
            }
        };
        for (side, sign) in [(self.min, -1.0), (self.max, 1.0)] {
            let share = (side.x + sign * radius - from.x) / step.x;
            if (self.min.y..=self.max.y).contains(&(from.y + step.y * share)) {
                consider(share, point(sign, 0.0));
            }
            let share = (side.y + sign * radius - from.y) / step.y;
            if (self.min.x..=self.max.x).contains(&(from.x + step.x * share)) {
                consider(share, point(0.0, sign));
            }
        }
        for corner in [self.min, self.max, point(self.min.x, self.max.y), point(self.max.x, self.min.y)] {
            let offset = from - corner;
            let (a, b) = (step.dot(step), offset.dot(step));
            // With no contact the root is not a number, which `consider` turns down.
            let share = (-b - (b * b - a * (offset.dot(offset) - radius * radius)).sqrt()) / a;
            consider(share, (offset + step * share) * (1.0 / radius));
        }
        first
    }
}

/// The sine of a share of a full turn.
pub fn wave(turns: f32) -> f32 {
    libm::sinf((turns - libm::floorf(turns)) * std::f32::consts::TAU)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::Dice;

    #[test]
    fn a_sweep_stops_where_tiny_steps_first_touch() {
        let block = Block::around(point(0.0, 0.0), point(14.0, 9.0));
        let mut contacts = 0;
        for case in 0..3000 {
            let dice = Dice::new(1, "sweep", case);
            let [from, step] =
                [60.0, 200.0].map(|reach| point(dice.between(-reach, reach), dice.between(-reach, reach)));
            if block.distance(from) <= 6.0 {
                continue;
            }
            let touch = (0..=2000).map(|n| n as f32 / 2000.0).find(|&share| block.distance(from + step * share) < 5.99);
            let swept = block.sweep(from, step, 6.0);
            if let Some(touch) = touch {
                assert!(swept.is_some_and(|(share, _)| share <= touch), "case {case}");
            }
            if let Some((share, _)) = swept {
                assert!((block.distance(from + step * share) - 6.0).abs() < 0.01, "case {case}");
                contacts += 1;
            }
        }
        assert!(contacts > 200);
    }
}
