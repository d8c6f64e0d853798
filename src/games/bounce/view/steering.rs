//! Turns a mouse, a drag anywhere, or held keys into the paddle's place.

use crate::engine::canvas::Camera;
use crate::engine::clock::TICK;
use crate::engine::input::{Input, Key, Pointer};
use crate::games::bounce::rules::{Bounce, Command};

/// The paddle goes a little farther than the finger, so that a thumb can cross the field.
const DRAG_GAIN: f32 = 1.2;
/// A finger that moves farther than this is placing the paddle, and does not serve.
const TAP_TRAVEL: f32 = 12.0;
/// Keys start slowly, for fine moves, and reach full speed in this time.
const KEY_SPEEDS: [f32; 2] = [220.0, 640.0];
const KEY_RAMP_SECONDS: f32 = 0.16;

#[derive(Default)]
pub struct Steering {
    /// Where the player wants the paddle, which is drawn there at once.
    pub wanted: Option<f32>,
    /// The dragging finger and its last place, in device pixels.
    finger: Option<(Pointer, f32)>,
    /// How far it has moved since it came down, in world units.
    travelled: f32,
    /// Left and right, and how long one has been held.
    keys: [bool; 2],
    held_seconds: f32,
}

impl Steering {
    pub fn input(&mut self, input: Input, bounce: &Bounce, camera: Camera) -> Option<Command> {
        let from = self.wanted.unwrap_or(bounce.state.paddle);
        match input {
            Input::Move(Pointer::Mouse, pixel) => self.wanted = Some(bounce.paddle_at(camera.to_units(pixel).x)),
            Input::Press(finger @ Pointer::Finger(_), pixel) => {
                (self.finger, self.travelled) = (Some((finger, pixel.x)), 0.0)
            }
            Input::Move(finger, pixel) => {
                // A finger that was down through a pause is picked up where it is.
                let (_, last) = self.finger.get_or_insert((finger, pixel.x));
                let moved = pixel.x - *last;
                if self.finger.is_some_and(|(dragging, _)| dragging == finger) {
                    self.travelled += moved.abs() / camera.scale;
                    (self.finger, self.wanted) =
                        (Some((finger, pixel.x)), Some(bounce.paddle_at(from + DRAG_GAIN * moved / camera.scale)));
                }
            }
            Input::Release(finger, _) | Input::Cancel(finger) => {
                _ = self.finger.take_if(|(dragging, _)| *dragging == finger)
            }
            Input::Key(key @ (Key::Left | Key::Right), down) => {
                (self.keys[usize::from(key == Key::Right)], self.held_seconds) = (down, 0.0)
            }
            _ => {}
        }
        let tapped = matches!(input, Input::Release(Pointer::Finger(_), _)) && self.travelled < TAP_TRAVEL;
        let serves =
            tapped || matches!(input, Input::Press(Pointer::Mouse, _) | Input::Key(Key::Action | Key::Up, true));
        (serves && bounce.state.balls.iter().any(|ball| ball.held.is_some())).then_some(Command::Launch)
    }

    pub fn steer(&mut self, bounce: &Bounce) -> Option<Command> {
        let direction = f32::from(self.keys[1]) - f32::from(self.keys[0]);
        if direction != 0.0 {
            self.held_seconds += TICK;
            let speed = crate::engine::tween::lerp(
                KEY_SPEEDS[0],
                KEY_SPEEDS[1],
                (self.held_seconds / KEY_RAMP_SECONDS).min(1.0),
            );
            self.wanted = Some(self.wanted.unwrap_or(bounce.state.paddle) + direction * speed * TICK);
        }
        self.wanted = self.wanted.map(|x| bounce.paddle_at(x));
        self.wanted.map(f32::round).filter(|x| *x != bounce.state.paddle).map(|x| Command::Move(x as u16))
    }
}
