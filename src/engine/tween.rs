//! Easing curves. Each takes progress, clamps it to 0..1, and runs from 0 to 1 unless it says otherwise.

use std::f32::consts::{PI, TAU};

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// How far `value` is from `start` to `end`.
pub fn ramp(value: f32, start: f32, end: f32) -> f32 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
}

pub fn ease_out(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left * left
}

pub fn ease_in_out(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Goes a little too far and comes back.
pub fn overshoot(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + t * t * (2.7 * t + 1.7)
}

/// Rises from 0 to 1 and falls back to 0.
pub fn pulse(progress: f32) -> f32 {
    (progress.clamp(0.0, 1.0) * PI).sin().max(0.0)
}

/// Swings between -1 and 1, once every `period`.
pub fn sway(time: f32, period: f32) -> f32 {
    (time / period * TAU).sin()
}

/// `value` brought into `0..period`. On the web, `rem_euclid` is a slow loop.
pub fn wrap(value: f32, period: f32) -> f32 {
    value - (value / period).floor() * period
}

/// Moves `value` towards `target`, closing most of the gap in `seconds` at any frame rate.
pub fn chase(value: &mut f32, target: f32, seconds: f32, elapsed: f32) {
    *value = lerp(*value, target, elapsed / (elapsed + seconds / 2.0));
}
