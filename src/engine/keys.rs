//! Samples evenly spaced animation keys.

/// The value at `phase` (0 to 1), on a smooth curve that never overshoots a key.
pub fn smooth(keys: &[f32], phase: f32, looped: bool) -> Option<f32> {
    let count = keys.len() as i32;
    if count < 2 {
        return keys.first().copied();
    }
    let position = phase * (if looped { count } else { count - 1 }) as f32;
    let key = |offset: i32| {
        let index = position as i32 + offset;
        keys[if looped { index.rem_euclid(count) } else { index.clamp(0, count - 1) } as usize]
    };
    // The harmonic mean of the neighbouring slopes is zero at a turning point or a hold.
    let slope = |before: f32, after: f32| {
        if before * after > 0.0 { 2.0 * before * after / (before + after) } else { 0.0 }
    };
    let (from, rise) = (key(0), key(1) - key(0));
    let (start, end) = (slope(from - key(-1), rise), slope(rise, key(2) - key(1)));
    let t = position.fract();
    Some(from + t * (start + t * (3.0 * rise - 2.0 * start - end + t * (start + end - 2.0 * rise))))
}

/// The item whose equal share of the clip holds `phase`.
pub fn stepped<T>(items: &[T], phase: f32) -> Option<&T> {
    items.get((phase * items.len() as f32) as usize).or(items.last())
}
