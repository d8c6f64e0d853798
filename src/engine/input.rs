//! One ordered queue for touch, mouse and keys.

use super::{Vec2, vec2};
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
    /// A key as the platform names it; the shell turns it into `Key`.
    Keyboard(KeyCode, bool),
    Key(Key, bool),
    /// What a key writes, on the player's layout.
    Letter(char),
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
    /// The one control of a one-button game.
    pub fn is_tap(self) -> bool {
        matches!(self, Self::Press(..) | Self::Key(Key::Action | Key::Up, true))
    }
}

pub fn default_meaning(code: KeyCode) -> Option<Key> {
    use KeyCode as K;
    let digits = [K::Key0, K::Key1, K::Key2, K::Key3, K::Key4, K::Key5, K::Key6, K::Key7, K::Key8, K::Key9];
    Some(match code {
        K::Space | K::Enter | K::KpEnter => Key::Action,
        K::Escape | K::Back => Key::Back,
        K::P => Key::Pause,
        K::Left | K::A => Key::Left,
        K::Right | K::D => Key::Right,
        K::Up | K::W => Key::Up,
        K::Down | K::S => Key::Down,
        K::Q => Key::Previous,
        K::E => Key::Next,
        K::X => Key::Tool,
        K::F => Key::Fast,
        K::M => Key::Mute,
        K::Tab => Key::Tab,
        _ => Key::Digit(digits.iter().position(|digit| *digit == code)? as u8),
    })
}

/// The meaning of a button in the browser's standard gamepad layout.
pub fn gamepad_meaning(button: u32) -> Option<Key> {
    Some(match button {
        0 => Key::Action,
        1 => Key::Back,
        2 => Key::Tool,
        3 => Key::Fast,
        4 => Key::Previous,
        5 => Key::Next,
        9 => Key::Pause,
        12 => Key::Up,
        13 => Key::Down,
        14 => Key::Left,
        15 => Key::Right,
        _ => return None,
    })
}

/// Inputs in the order they came, each with its time on the wall clock.
#[derive(Default)]
pub struct Queue {
    pub inputs: VecDeque<(f64, Input)>,
    /// The time given to an input that the platform did not stamp.
    pub last_frame: f64,
    mouse_is_down: bool,
}

impl Queue {
    pub fn push(&mut self, input: Input) {
        self.inputs.push_back((self.last_frame, input));
    }

    fn push_press(&mut self, input: Option<Input>) {
        // Taken even for a press that is dropped, so that stamps and presses stay in step.
        let at = crate::platform::take_press_time().unwrap_or(self.last_frame);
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
        let input = match code {
            _ if repeat => None,
            KeyCode::V if held.ctrl || held.logo => Some(Input::Key(Key::Paste, true)),
            KeyCode::Z if (held.ctrl || held.logo) && !held.shift => Some(Input::Key(Key::Undo, true)),
            KeyCode::Y | KeyCode::Z if held.ctrl || held.logo => Some(Input::Key(Key::Redo, true)),
            KeyCode::Tab if held.shift => Some(Input::Key(Key::Previous, true)),
            // Other shortcuts belong to the system.
            _ if held.ctrl || held.logo || held.alt => None,
            _ => Some(Input::Keyboard(code, true)),
        };
        self.push_press(input);
    }

    fn char_event(&mut self, letter: char, held: KeyMods, _repeat: bool) {
        // AltGr counts as Ctrl and Alt together.
        let is_shortcut = held.logo || held.ctrl && !held.alt;
        if !letter.is_control() && !is_shortcut {
            self.push(Input::Letter(letter));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.push(Input::Keyboard(code, false));
    }

    fn window_minimized_event(&mut self) {
        self.mouse_is_down = false;
        self.push(Input::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.push(Input::Focus(true));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_taps_in_a_frame_both_arrive_and_repeats_and_false_releases_do_not() {
        let mut queue = Queue::default();
        queue.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
        for _ in 0..2 {
            queue.touch_event(TouchPhase::Started, 1, 5.0, 5.0);
            queue.touch_event(TouchPhase::Ended, 1, 5.0, 5.0);
        }
        queue.key_down_event(KeyCode::Space, KeyMods::default(), true);
        let tap =
            [Input::Press(Pointer::Finger(1), vec2(5.0, 5.0)), Input::Release(Pointer::Finger(1), vec2(5.0, 5.0))];
        assert_eq!(queue.inputs.iter().map(|(_, input)| *input).collect::<Vec<_>>(), tap.repeat(2));
    }
}
