//! Turns a mouse, a drag anywhere, held keys or a stick into the paddle's place.

use crate::engine::canvas::Camera;
use crate::engine::clock::TICK;
use crate::engine::input::{Input, Key, Lean, Pointer};
use crate::engine::stage::Stage;
use crate::engine::{Vec2, tween};
use crate::games::bounce::rules::{Bounce, Command};
use arrayvec::ArrayVec;

/// The paddle goes a little farther than the finger, so that a thumb can cross the field.
const DRAG_GAIN: f32 = 1.2;
/// A finger that gets this far from where it landed is placing the paddle, and does not serve.
const TAP_TRAVEL: f32 = 12.0;
/// Beside another finger, one that was down for longer than this was resting rather than tapping.
const TAP_SECONDS: f32 = 0.4;
/// The share of the window's width, at each side, where the hand that holds a phone touches it.
const GRIP: f32 = 0.06;
/// Keys start slowly, for fine moves, and reach full speed in this time.
const KEY_SPEEDS: [f32; 2] = [220.0, 640.0];
const KEY_RAMP_SECONDS: f32 = 0.16;
const STICK_SPEED: f32 = 720.0;

struct Finger {
    pointer: Pointer,
    /// In world units.
    landed: Vec2,
    followed_x: f32,
    landed_at: f32,
    has_dragged: bool,
    is_at_edge: bool,
    had_company: bool,
}

#[derive(Default)]
pub struct Steering {
    /// Where the player wants the paddle, which is drawn there at once.
    pub wanted: Option<f32>,
    /// The first one has the paddle.
    fingers: ArrayVec<Finger, 10>,
    key_direction: f32,
    held_seconds: f32,
}

impl Steering {
    fn land(&mut self, pointer: Pointer, pixel: Vec2, camera: Camera, stage: &Stage) {
        let landed = camera.to_units(pixel);
        let is_at_edge = !(GRIP..1.0 - GRIP).contains(&(pixel.x / stage.canvas.size.x));
        let had_company = !self.fingers.is_empty();
        self.fingers.iter_mut().for_each(|finger| finger.had_company = true);
        let finger = Finger {
            pointer,
            landed,
            followed_x: landed.x,
            landed_at: stage.time,
            has_dragged: false,
            is_at_edge,
            had_company,
        };
        let _ = self.fingers.try_push(finger);
    }

    /// How far the finger at this place in the list moves the paddle.
    fn drag(&mut self, mut place: usize, to: Vec2) -> f32 {
        let finger = &mut self.fingers[place];
        finger.has_dragged |= finger.landed.distance(to) > TAP_TRAVEL;
        let (finger, steerer) = (&self.fingers[place], &self.fingers[0]);
        // Whatever has the paddle keeps it, unless it has only been resting, or may be the hand's edge.
        let steerer_yields = !steerer.has_dragged || steerer.is_at_edge && !finger.is_at_edge;
        if finger.has_dragged && steerer_yields {
            self.fingers[..=place].rotate_right(1);
            place = 0;
        }
        let finger = &mut self.fingers[place];
        if place > 0 && !finger.has_dragged {
            // It keeps its first few pixels for when it turns out to be a drag.
            return 0.0;
        }
        let moved = to.x - std::mem::replace(&mut finger.followed_x, to.x);
        if place == 0 { moved } else { 0.0 }
    }

    /// Whether that was a tap.
    fn lift(&mut self, place: usize, now: f32) -> bool {
        let finger = self.fingers.remove(place);
        !finger.has_dragged && (!finger.had_company || now - finger.landed_at < TAP_SECONDS)
    }

    pub fn input(&mut self, input: Input, bounce: &Bounce, camera: Camera, stage: &Stage) -> Option<Command> {
        let place = self.fingers.iter().position(|finger| Some(finger.pointer) == input.pointer());
        let holds_ball = bounce.state.balls.iter().any(|ball| ball.held.is_some());
        let mut launches = false;
        match (input, place) {
            (Input::Move(Pointer::Mouse, pixel), _) => self.wanted = Some(bounce.paddle_at(camera.to_units(pixel).x)),
            (Input::Press(Pointer::Mouse, _) | Input::Key(Key::Action | Key::Up, true), _) => launches = true,
            (Input::Press(finger, pixel), _) => {
                place.inspect(|place| _ = self.fingers.remove(*place));
                self.land(finger, pixel, camera, stage);
                // A smash cannot wait to see whether this is a drag.
                launches = !holds_ball;
            }
            // A finger that was down through a pause is picked up where it is.
            (Input::Move(finger, pixel), None) => self.land(finger, pixel, camera, stage),
            (Input::Move(_, pixel), Some(place)) => {
                let from = self.wanted.unwrap_or(bounce.state.paddle);
                self.wanted = Some(bounce.paddle_at(from + DRAG_GAIN * self.drag(place, camera.to_units(pixel))));
            }
            (Input::Release(..), Some(place)) => launches = self.lift(place, stage.time) && holds_ball,
            (Input::Cancel(_), Some(place)) => _ = self.fingers.remove(place),
            _ => {}
        }
        launches.then_some(Command::Launch)
    }

    pub fn steer(&mut self, bounce: &Bounce, lean: Lean) -> Option<Command> {
        let has_turned = std::mem::replace(&mut self.key_direction, lean.keys) != lean.keys;
        self.held_seconds = if has_turned { TICK } else { self.held_seconds + TICK };
        let key_speed = tween::lerp(KEY_SPEEDS[0], KEY_SPEEDS[1], (self.held_seconds / KEY_RAMP_SECONDS).min(1.0));
        // Squared, so that half of the stick's travel is for fine moves.
        let speed = if lean.keys == 0.0 { STICK_SPEED * lean.stick * lean.stick.abs() } else { lean.keys * key_speed };
        if speed != 0.0 {
            self.wanted = Some(self.wanted.unwrap_or(bounce.state.paddle) + speed * bounce.pace() * TICK);
        }
        self.wanted = self.wanted.map(|x| bounce.paddle_at(x));
        self.wanted.map(f32::round).filter(|x| *x != bounce.state.paddle).map(|x| Command::Move(x as u16))
    }
}
