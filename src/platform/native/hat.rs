//! A d-pad that reports as two axes.

use crate::platform::{Message, PadButton, PadId};

const BUTTONS: [[PadButton; 2]; 2] = [[PadButton::Left, PadButton::Right], [PadButton::Up, PadButton::Down]];

pub struct Hat([Option<PadButton>; 2]);

impl Hat {
    pub const CENTRED: Self = Self([None; 2]);

    /// The release and the press that this tilt of axis 0 or 1 amounts to.
    pub fn tilt(&mut self, pad: PadId, axis: usize, tilt: i32) -> impl Iterator<Item = Message> + use<> {
        let pressed = (tilt != 0).then(|| BUTTONS[axis][usize::from(tilt > 0)]);
        let released = std::mem::replace(&mut self.0[axis], pressed);
        let changes = [(released, false), (pressed, true)].into_iter().filter(move |_| released != pressed);
        changes.filter_map(move |(button, down)| Some(Message::Pad(pad, button?, down)))
    }
}
