//! Gamepads, read from the kernel's event devices, so that building needs no libudev.

use super::tell;
use crate::platform::native::hat::Hat;
use crate::platform::{Message, PadButton, PadId};
use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, KeyCode as Code};
use std::collections::BTreeSet;
use std::os::unix::fs::DirEntryExt;
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// Sony's and Nintendo's drivers name the upper buttons by their places. The others have the two swapped, as Xbox's has.
const VENDORS_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

fn pad_button(code: Code, by_place: bool) -> Option<PadButton> {
    Some(match code {
        Code::BTN_SOUTH => PadButton::A,
        Code::BTN_EAST => PadButton::B,
        Code::BTN_NORTH | Code::BTN_WEST if by_place == (code == Code::BTN_WEST) => PadButton::X,
        Code::BTN_NORTH | Code::BTN_WEST => PadButton::Y,
        Code::BTN_TL => PadButton::LeftShoulder,
        Code::BTN_TR => PadButton::RightShoulder,
        Code::BTN_START => PadButton::Start,
        Code::BTN_DPAD_UP => PadButton::Up,
        Code::BTN_DPAD_DOWN => PadButton::Down,
        Code::BTN_DPAD_LEFT => PadButton::Left,
        Code::BTN_DPAD_RIGHT => PadButton::Right,
        _ => return None,
    })
}

/// Returns once the pad is unplugged.
fn read(mut pad: Device, id: PadId) -> std::io::Result<()> {
    let by_place = VENDORS_BY_PLACE.contains(&pad.input_id().vendor());
    let ranges = pad.get_abs_state()?.map(|axis| (axis.minimum as f32, axis.maximum as f32));
    let mut stick = [0.0; 2];
    let mut hat = Hat::CENTRED;
    loop {
        for event in pad.fetch_events()? {
            match event.destructure() {
                EventSummary::Key(_, code, state @ (0 | 1)) => {
                    pad_button(code, by_place)
                        .into_iter()
                        .for_each(|button| tell(Message::Pad(id, button, state == 1)));
                }
                EventSummary::AbsoluteAxis(_, axis @ (Axis::ABS_X | Axis::ABS_Y), value) => {
                    let (low, high) = ranges[usize::from(axis.0)];
                    stick[usize::from(axis.0)] = 2.0 * (value as f32 - low) / (high - low).max(1.0) - 1.0;
                    tell(Message::Stick(stick[0], stick[1]));
                }
                EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0X, tilt) => hat.tilt(id, 0, tilt).for_each(tell),
                EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0Y, tilt) => hat.tilt(id, 1, tilt).for_each(tell),
                _ => {}
            }
        }
    }
}

pub fn watch() {
    // By name and inode, since a new device may take an old one's name.
    let mut opened = BTreeSet::new();
    loop {
        let files = std::fs::read_dir("/dev/input").into_iter().flatten().flatten();
        for file in files.filter(|file| file.file_name().as_encoded_bytes().starts_with(b"event")) {
            let identity = (file.file_name(), file.ino());
            // One that cannot be opened is tried again: its permissions come a moment after it does.
            if !opened.contains(&identity)
                && let Ok(device) = Device::open(file.path())
            {
                opened.insert(identity);
                if device.supported_keys().is_some_and(|keys| keys.contains(Code::BTN_SOUTH)) {
                    let id = PadId(opened.len());
                    std::thread::spawn(move || read(device, id).unwrap_or_else(|_| tell(Message::PadUnplugged)));
                }
            }
        }
        std::thread::sleep(LOOK_EVERY);
    }
}
