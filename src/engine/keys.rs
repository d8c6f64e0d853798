//! Samples evenly spaced animation keys.

/// The value at `phase` (0 to 1), on a smooth curve that never overshoots a key.
pub fn smooth(keys: &[f32], phase: f32, looped: bool) -> Option<f32> {
    let last = keys.len().checked_sub(1)?;
    let position = phase * (last + usize::from(looped)) as f32;
    let index = (position as usize).min(last);
    let (before_first, after_last) = if looped { (last, 0) } else { (0, last) };
    let next = |index: usize| if index < last { index + 1 } else { after_last };
    let before = keys[index.checked_sub(1).unwrap_or(before_first)];
    let (from, to, after) = (keys[index], keys[next(index)], keys[next(next(index))]);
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
