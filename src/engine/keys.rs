//! Samples evenly spaced animation keys.

/// The value at `phase` (0 to 1), on a smooth curve that never overshoots a key.
pub fn smooth(keys: &[f32], phase: f32, looped: bool) -> Option<f32> {
    let count = keys.len() as i32;
    if count < 2 {
        return keys.first().copied();
    }
    let position = phase * (if looped { count } else { count - 1 }) as f32;
    let index = (position as i32).min(count - 1);
    let key = |index: i32| match index {
        ..0 if looped => keys[(index + count) as usize],
        _ if looped && index >= count => keys[(index - count) as usize],
        _ => keys[index.clamp(0, count - 1) as usize],
    };
    let (before, from, to, after) = (key(index - 1), key(index), key(index + 1), key(index + 2));
    // The harmonic mean of the neighbouring slopes is zero at a turning point or a hold.
    let slope = |before: f32, after: f32| {
        if before * after > 0.0 { 2.0 * before * after / (before + after) } else { 0.0 }
    };
    let (rise, t) = (to - from, position - index as f32);
    let (start, end) = (slope(from - before, rise), slope(rise, after - to));
    Some(from + t * (start + t * (3.0 * rise - 2.0 * start - end + t * (start + end - 2.0 * rise))))
}

/// The item whose equal share of the clip holds `phase`.
pub fn stepped<T>(items: &[T], phase: f32) -> Option<&T> {
    items.get((phase * items.len() as f32) as usize).or(items.last())
}
