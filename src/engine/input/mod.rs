//! One ordered queue for touch, mouse, keys and gamepads.

mod bindings;
mod held;
mod seats;

pub use bindings::{ACTIONS, Bindings, can_be_bound, name_of, usual_letter};
pub use held::{Held, Lean, Source};
pub use seats::{Grip, MOST_SEATS, Seat, Seats};

use super::{Vec2, vec2};
use crate::platform::{self, PadButton, PadId};
use macroquad::miniquad::{EventHandler, KeyMods, MouseButton, TouchPhase};
use nanoserde::{DeRon, SerRon};
use std::collections::VecDeque;

pub use macroquad::miniquad::KeyCode;

/// What a key or a gamepad button means.
#[derive(Clone, Copy, Debug, PartialEq, SerRon, DeRon)]
pub enum Key {
    Action,
    Back,
    Pause,
    Left,
    Right,
    Up,
    Down,
    Previous,
    Next,
    Tool,
    Fast,
    Mute,
    Tab,
    Paste,
    Undo,
    Redo,
    Digit(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Mouse,
    Finger(u64),
}

/// Positions are in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Pointer, Vec2),
    Move(Pointer, Vec2),
    Release(Pointer, Vec2),
    /// The system took the pointer away, or another mouse button was pressed: nothing is chosen.
    Cancel(Pointer),
    /// Notches, downwards.
    Wheel(f32),
    Key(Key, bool),
    /// What a key writes, on the player's layout.
    Letter(char),
    /// A key that is still down.
    Repeat(KeyCode),
    /// These are as the platform gives them; the shell turns them into `Key`.
    Keyboard(KeyCode, bool),
    Pad(PadId, PadButton, bool),
    /// From -1 to 1, to the right and down.
    Stick(Vec2),
    /// What is written on a key.
    Legend(KeyCode, char),
    Focus(bool),
}

impl Key {
    /// Where this key moves a cursor in a grid whose cells are counted along the rows.
    pub fn moved(self, cell: usize, columns: usize, rows: usize) -> usize {
        let (column, row) = (cell % columns, cell / columns);
        match self {
            Self::Left if column > 0 => cell - 1,
            Self::Right if column + 1 < columns => cell + 1,
            Self::Up if row > 0 => cell - columns,
            Self::Down if row + 1 < rows => cell + columns,
            _ => cell,
        }
    }
}

impl Input {
    pub fn pointer(self) -> Option<Pointer> {
        match self {
            Self::Press(pointer, _) | Self::Move(pointer, _) | Self::Release(pointer, _) | Self::Cancel(pointer) => {
                Some(pointer)
            }
            _ => None,
        }
    }

    /// The one control of a one-button game.
    pub fn is_tap(self) -> bool {
        matches!(self, Self::Press(..) | Self::Key(Key::Action | Key::Up, true))
    }
}

/// Each button's meaning, and its name in hints.
const PAD: [(PadButton, Key, &str); 11] = [
    (PadButton::A, Key::Action, "A"),
    (PadButton::B, Key::Back, "B"),
    (PadButton::X, Key::Tool, "X"),
    (PadButton::Y, Key::Fast, "Y"),
    (PadButton::LeftShoulder, Key::Previous, "LB"),
    (PadButton::RightShoulder, Key::Next, "RB"),
    (PadButton::Start, Key::Pause, "Start"),
    (PadButton::Up, Key::Up, ""),
    (PadButton::Down, Key::Down, ""),
    (PadButton::Left, Key::Left, ""),
    (PadButton::Right, Key::Right, ""),
];

pub fn pad_meaning(button: PadButton) -> Key {
    PAD.iter().find(|(known, ..)| *known == button).map_or(Key::Action, |(_, key, _)| *key)
}

pub fn pad_label(action: Key) -> &'static str {
    PAD.iter().find(|(_, key, _)| *key == action).map_or("", |(.., label)| label)
}

/// Shortcuts go by the letter, not by its place. With Ctrl, some systems give its control character instead.
fn shortcut(letter: char, held: KeyMods) -> Option<Key> {
    let is_shortcut = held.logo || held.ctrl && !held.alt;
    let letter = match letter {
        '\u{1}'..='\u{1a}' => char::from(letter as u8 - 1 + b'a'),
        _ if is_shortcut => letter,
        _ => return None,
    };
    // A Cyrillic or Greek layout has its own letters on those keys.
    match letter.to_lowercase().next()? {
        'v' | 'м' | 'ω' => Some(Key::Paste),
        'z' | 'я' | 'ζ' if !held.shift => Some(Key::Undo),
        'z' | 'я' | 'ζ' | 'y' | 'н' | 'υ' => Some(Key::Redo),
        _ => None,
    }
}

/// Inputs in the order they came, each with its time on the wall clock.
#[derive(Default)]
pub struct Queue {
    pub inputs: VecDeque<(f64, Input)>,
    /// The time given to an input that the platform did not stamp.
    pub last_frame: f64,
    mouse_is_down: bool,
    /// The key that was pressed last, if by itself. The letter that follows is what is written on it.
    bare_key: Option<KeyCode>,
}

impl Queue {
    pub fn push(&mut self, input: Input) {
        self.inputs.push_back((self.last_frame, input));
    }

    /// Whether the player has done something. A stick at rest may tremble for ever.
    pub fn has_activity(&self) -> bool {
        self.inputs.iter().any(|(_, input)| !matches!(input, Input::Stick(stick) if stick.length() < held::DEAD_ZONE))
    }

    pub fn press_key(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        let input = match code {
            _ if repeat => Some(Input::Repeat(code)),
            KeyCode::Tab if held.shift => Some(Input::Key(Key::Previous, true)),
            // A shortcut arrives as its letter.
            _ if held.ctrl || held.logo || held.alt => None,
            _ => Some(Input::Keyboard(code, true)),
        };
        self.push_press(input);
    }

    fn push_press(&mut self, input: Option<Input>) {
        // Taken even for a press that is dropped, so that stamps and presses stay in step.
        let at = platform::take_press_time().unwrap_or(self.last_frame);
        self.inputs.extend(input.map(|input| (at, input)));
    }
}

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Input::Move(Pointer::Mouse, vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_is_down |= button == MouseButton::Left;
        self.push_press(Some(if button == MouseButton::Left {
            Input::Press(Pointer::Mouse, vec2(x, y))
        } else {
            Input::Cancel(Pointer::Mouse)
        }));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // X11 also sends a release when the pointer merely enters the window.
        if button == MouseButton::Left && std::mem::take(&mut self.mouse_is_down) {
            self.push(Input::Release(Pointer::Mouse, vec2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.push(Input::Wheel(-up / platform::WHEEL_NOTCH));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let (finger, at) = (Pointer::Finger(id), vec2(x, y));
        match phase {
            TouchPhase::Started => self.push_press(Some(Input::Press(finger, at))),
            TouchPhase::Moved => self.push(Input::Move(finger, at)),
            TouchPhase::Ended => self.push(Input::Release(finger, at)),
            TouchPhase::Cancelled => self.push(Input::Cancel(finger)),
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        if !platform::reads_key_itself(code) {
            self.bare_key = (held == KeyMods::default()).then_some(code);
            self.press_key(code, held, repeat);
        }
    }

    fn char_event(&mut self, letter: char, held: KeyMods, _repeat: bool) {
        // AltGr counts as Ctrl and Alt together.
        let writes = !letter.is_control() && !held.logo && held.ctrl == held.alt || held.alt && !letter.is_ascii();
        if let Some(key) = shortcut(letter, held) {
            self.push(Input::Key(key, true));
        } else if writes {
            self.bare_key.take().into_iter().for_each(|code| self.push(Input::Legend(code, letter)));
            self.push(Input::Letter(letter));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        if !platform::reads_key_itself(code) {
            self.push(Input::Keyboard(code, false));
        }
    }

    fn window_minimized_event(&mut self) {
        if platform::has_really_lost_focus() {
            self.mouse_is_down = false;
            self.push(Input::Focus(false));
        }
    }

    fn window_restored_event(&mut self) {
        self.push(Input::Focus(true));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_taps_in_a_frame_both_arrive_and_a_repeat_or_a_false_release_presses_nothing() {
        let mut queue = Queue::default();
        queue.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
        for _ in 0..2 {
            queue.touch_event(TouchPhase::Started, 1, 5.0, 5.0);
            queue.touch_event(TouchPhase::Ended, 1, 5.0, 5.0);
        }
        queue.key_down_event(KeyCode::Space, KeyMods::default(), true);
        let tap =
            [Input::Press(Pointer::Finger(1), vec2(5.0, 5.0)), Input::Release(Pointer::Finger(1), vec2(5.0, 5.0))];
        assert_eq!(
            queue.inputs.iter().map(|(_, input)| *input).collect::<Vec<_>>(),
            [tap.repeat(2), vec![Input::Repeat(KeyCode::Space)]].concat()
        );
    }
}
