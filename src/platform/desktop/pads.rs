//! Gamepads on Windows and macOS.

use super::tell;
use crate::platform::{Message, PadButton, PadId};
use gilrs::{Axis, Button, EventType, Gilrs};

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::A,
        Button::East => PadButton::B,
        Button::West => PadButton::X,
        Button::North => PadButton::Y,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}

pub fn listen() {
    let Ok(mut pads) = Gilrs::new() else { return };
    loop {
        let Some(event) = pads.next_event_blocking(None) else { continue };
        let id = PadId(event.id.into());
        let message = match event.event {
            EventType::ButtonPressed(button, _) => pad_button(button).map(|button| Message::Pad(id, button, true)),
            EventType::ButtonReleased(button, _) => pad_button(button).map(|button| Message::Pad(id, button, false)),
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                let pad = pads.gamepad(event.id);
                Some(Message::Stick(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)))
            }
            EventType::Disconnected => Some(Message::PadUnplugged),
            _ => None,
        };
        message.into_iter().for_each(tell);
    }
}
