//! The letter and number keys, by their places. miniquad names them by their letters, and knows only English ones.

use super::{Outcome, Server, tell};
use crate::platform::{Message, key_block};
use macroquad::miniquad::{KeyCode, KeyMods};
use std::collections::BTreeSet;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, BoolCtrl, ConnectionExt as _, PerClientFlag};
use x11rb::protocol::xproto::{ConnectionExt, KeyButMask};

/// X's key codes are scan codes and this.
const CODE_OFFSET: u8 = 8;

pub fn depends_on_layout(code: KeyCode) -> bool {
    code == KeyCode::Unknown || key_block::keys().any(|(_, key)| key == code)
}

pub struct Keyboard {
    down: BTreeSet<u8>,
    legends: Vec<Message>,
}

impl Keyboard {
    pub fn new(server: &Server) -> Outcome<Self> {
        // Without this, a held key is released before each repeat.
        let (repeats, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, BoolCtrl::default());
        server.connection.xkb_use_extension(1, 0)?.reply()?;
        server
            .connection
            .xkb_per_client_flags(xkb::ID::USE_CORE_KBD.into(), repeats, repeats, none, none, none)?
            .reply()?;
        let mut keyboard = Self { down: BTreeSet::new(), legends: Vec::new() };
        keyboard.read_layout(server)?;
        Ok(keyboard)
    }

    fn read_layout(&mut self, server: &Server) -> Outcome {
        let setup = server.connection.setup();
        let count = setup.max_keycode - setup.min_keycode + 1;
        let mapping = server.connection.get_keyboard_mapping(setup.min_keycode, count)?.reply()?;
        let legend = |(scan_code, key): (u8, KeyCode)| {
            let code = (scan_code + CODE_OFFSET).into();
            let symbol =
                xkeysym::keysym(code, 0, setup.min_keycode.into(), mapping.keysyms_per_keycode, &mapping.keysyms)?;
            Some(Message::Legend(key, symbol.key_char()?))
        };
        let legends: Vec<_> = key_block::keys().filter_map(legend).collect();
        if legends != self.legends {
            legends.iter().cloned().for_each(tell);
            self.legends = legends;
        }
        Ok(())
    }

    pub fn hear(&mut self, event: &Event, server: &Server) -> Outcome {
        let key_of = |code: u8| key_block::key_at(code.wrapping_sub(CODE_OFFSET));
        match event {
            Event::KeyPress(press) => {
                let Some(key) = key_of(press.detail) else { return Ok(()) };
                let held = KeyMods {
                    shift: press.state.contains(KeyButMask::SHIFT),
                    ctrl: press.state.contains(KeyButMask::CONTROL),
                    alt: press.state.contains(KeyButMask::MOD1),
                    logo: press.state.contains(KeyButMask::MOD4),
                };
                let is_repeat = !self.down.insert(press.detail);
                tell(Message::Key(key, held, is_repeat));
                if !is_repeat {
                    self.read_layout(server)?;
                }
            }
            Event::KeyRelease(release) => {
                self.down.remove(&release.detail);
                key_of(release.detail).map(Message::KeyUp).into_iter().for_each(tell);
            }
            Event::FocusOut(_) => self.down.clear(),
            Event::FocusIn(_) => self.read_layout(server)?,
            _ => {}
        }
        Ok(())
    }
}
