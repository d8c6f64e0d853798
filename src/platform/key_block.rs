//! The keys whose letters depend on the layout, by the scan codes that PC keyboards give their places.

use macroquad::miniquad::KeyCode::{self, *};

/// The first scan code of each row, and its keys.
const ROWS: [(u8, &[KeyCode]); 5] = [
    (2, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
    (16, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
    (30, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
    (43, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
    (86, &[World1]),
];

pub fn keys() -> impl Iterator<Item = (u8, KeyCode)> {
    ROWS.into_iter().flat_map(|(first, keys)| (first..).zip(keys.iter().copied()))
}

#[cfg(not(target_os = "windows"))]
pub fn key_at(scan_code: u8) -> Option<KeyCode> {
    keys().find(|(known, _)| *known == scan_code).map(|(_, key)| key)
}
