//! Takes what is dropped on the window, by the XDND protocol. File managers send addresses, which miniquad refuses.

use super::{Outcome, Server, tell};
use crate::platform::Message;
use crate::platform::desktop::open_dropped;
use percent_encoding::percent_decode;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, Window, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

const VERSION: u32 = 5;
const HAS_TYPE_LIST: u32 = 1;

pub struct Target {
    /// Stands in for the game's window, whose own messages would go to miniquad.
    proxy: Window,
    source: Window,
    /// The best form on offer.
    form: Option<Atom>,
}

fn open(address: &[u8]) {
    // The host's name, if there is one, stands before the path.
    let path =
        address.strip_prefix(b"file://").and_then(|rest| Some(&rest[rest.iter().position(|byte| *byte == b'/')?..]));
    match path {
        Some(path) => open_dropped(OsStr::from_bytes(&percent_decode(path).collect::<Vec<_>>()).as_ref()),
        None => tell(Message::Text(String::from_utf8_lossy(address).into_owned())),
    }
}

impl Target {
    pub fn new(server @ Server { connection, atoms, .. }: &Server) -> Outcome<Self> {
        let proxy = connection.generate_id()?;
        connection.create_window(
            0,
            proxy,
            server.root,
            0,
            0,
            1,
            1,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &Default::default(),
        )?;
        connection.change_property32(PropMode::REPLACE, proxy, atoms.XdndAware, AtomEnum::ATOM, &[VERSION])?;
        for window in [proxy, server.window] {
            connection.change_property32(PropMode::REPLACE, window, atoms.XdndProxy, AtomEnum::WINDOW, &[proxy])?;
        }
        connection.flush()?;
        Ok(Self { proxy, source: x11rb::NONE, form: None })
    }

    fn answer(&self, kind: Atom, words: [u32; 5], server: &Server) -> Outcome {
        server.send(self.source, EventMask::NO_EVENT, ClientMessageEvent::new(32, self.source, kind, words))
    }

    pub fn hear(&mut self, event: &Event, server @ Server { connection, atoms, window, .. }: &Server) -> Outcome {
        match event {
            Event::ClientMessage(message) if message.type_ == atoms.XdndEnter => {
                let [source, flags, few_forms @ ..] = message.data.as_data32();
                let has_list = flags & HAS_TYPE_LIST != 0;
                let forms = if has_list { server.atom_list(source, atoms.XdndTypeList)? } else { few_forms.to_vec() };
                self.source = source;
                self.form = [atoms.UriList, atoms.UTF8_STRING].into_iter().find(|form| forms.contains(form));
            }
            Event::ClientMessage(message) if message.type_ == atoms.XdndPosition => {
                self.answer(
                    atoms.XdndStatus,
                    [*window, self.form.is_some().into(), 0, 0, atoms.XdndActionCopy],
                    server,
                )?;
            }
            Event::ClientMessage(message) if message.type_ == atoms.XdndDrop => {
                let [_, _, time, ..] = message.data.as_data32();
                let form = self.form.ok_or("nothing on offer can be read")?;
                connection.convert_selection(self.proxy, atoms.XdndSelection, form, atoms.XdndSelection, time)?;
                connection.flush()?;
            }
            Event::SelectionNotify(delivery) => {
                let dropped = server.bytes(self.proxy, delivery.property).unwrap_or_default();
                self.answer(atoms.XdndFinished, [*window, 1, atoms.XdndActionCopy, 0, 0], server)?;
                if self.form == Some(atoms.UriList) {
                    let lines = dropped.split(|byte| b"\r\n\0".contains(byte));
                    lines.filter(|line| !line.is_empty() && !line.starts_with(b"#")).for_each(open);
                } else {
                    open(dropped.trim_ascii());
                }
            }
            _ => {}
        }
        Ok(())
    }
}
