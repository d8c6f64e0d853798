//! What is being held to the left or the right, on any key, d-pad or stick. A pause or a second key changes none of it.

use super::{Key, KeyCode};
use crate::engine::Vec2;
use crate::platform::{PadButton, PadId};
use arrayvec::ArrayVec;

/// A stick that is left alone wanders this far.
pub(super) const DEAD_ZONE: f32 = 0.18;
/// In menus a stick presses a direction past the first of these, and lets go short of the second.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.4;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Keyboard(KeyCode),
    Pad(PadId, PadButton),
}

/// From -1 for left to 1 for right.
#[derive(Clone, Copy, Default)]
pub struct Lean {
    pub keys: f32,
    pub stick: f32,
}

#[derive(Default)]
pub struct Held {
    sideways: ArrayVec<(Source, Key), 8>,
    stick: Vec2,
    /// The direction that the stick is pressing.
    stick_key: Option<Key>,
}

impl Held {
    pub fn note(&mut self, source: Source, meaning: Option<Key>, down: bool) {
        self.sideways.retain(|(held, _)| *held != source);
        if let Some(key @ (Key::Left | Key::Right)) = meaning.filter(|_| down) {
            let _ = self.sideways.try_push((source, key));
        }
    }

    /// Returns the direction that the stick has just pressed, if any.
    pub fn move_stick(&mut self, stick: Vec2) -> Option<Key> {
        self.stick = stick;
        let pushes = [(Key::Left, -stick.x), (Key::Right, stick.x), (Key::Up, -stick.y), (Key::Down, stick.y)];
        if pushes.iter().any(|(key, push)| self.stick_key == Some(*key) && *push > STICK_RELEASE) {
            return None;
        }
        let strongest = pushes.into_iter().max_by(|one, other| one.1.total_cmp(&other.1));
        self.stick_key = strongest.filter(|(_, push)| *push > STICK_PRESS).map(|(key, _)| key);
        self.stick_key
    }

    pub fn lean(&self) -> Lean {
        let is_held = |side| f32::from(self.sideways.iter().any(|(_, key)| *key == side));
        let push = ((self.stick.x.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        Lean { keys: is_held(Key::Right) - is_held(Key::Left), stick: push.copysign(self.stick.x) }
    }
}
