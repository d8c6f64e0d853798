//! Linux: a second connection to the X server hears what miniquad's does not pass on.

mod drops;
mod keys;
mod pads;

pub use macroquad::miniquad::window::{clipboard_get, clipboard_set};

use super::tell;
use crate::platform::{Message, entropy};
use macroquad::miniquad::{KeyCode, conf::Conf};
use std::sync::{LazyLock, OnceLock};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, ENTER_NOTIFY_EVENT, EnterNotifyEvent,
    EventMask, NotifyMode, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const TITLE: &str = "Quadcade";
/// A window manager puts a window in a frame or two of its own.
const MOST_FRAMES: u32 = 3;
/// In words of four bytes.
const LONGEST_PROPERTY: u32 = 1 << 20;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        UTF8_STRING,
        _NET_WM_NAME,
        _NET_WM_ICON_NAME,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        XdndActionCopy,
        XdndAware,
        XdndDrop,
        XdndEnter,
        XdndFinished,
        XdndPosition,
        XdndProxy,
        XdndSelection,
        XdndStatus,
        XdndTypeList,
        UriList: b"text/uri-list",
    }
}

/// miniquad does not say which window is its own, so that opens under a title that no other has.
static OPENING_TITLE: LazyLock<String> = LazyLock::new(|| format!("{TITLE} {:x}", entropy()));
static SERVER: OnceLock<Server> = OnceLock::new();

struct Server {
    connection: RustConnection,
    atoms: Atoms,
    root: Window,
    window: Window,
}

impl Server {
    fn connect() -> Outcome<Self> {
        let (connection, screen) = x11rb::connect(None)?;
        let atoms = Atoms::new(&connection)?.reply()?;
        let root = connection.setup().roots[screen].root;
        let mut server = Self { connection, atoms, root, window: root };
        server.window = server.find_window(root, MOST_FRAMES).ok_or("the window was not found")?;
        for name in
            [AtomEnum::WM_NAME.into(), AtomEnum::WM_ICON_NAME.into(), atoms._NET_WM_NAME, atoms._NET_WM_ICON_NAME]
        {
            server.connection.change_property8(
                PropMode::REPLACE,
                server.window,
                name,
                atoms.UTF8_STRING,
                TITLE.as_bytes(),
            )?;
        }
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
        let events = keys | EventMask::LEAVE_WINDOW | EventMask::EXPOSURE | EventMask::PROPERTY_CHANGE;
        server
            .connection
            .change_window_attributes(server.window, &ChangeWindowAttributesAux::new().event_mask(events))?
            .check()?;
        Ok(server)
    }

    fn find_window(&self, window: Window, depth: u32) -> Option<Window> {
        if self.bytes(window, self.atoms._NET_WM_NAME).is_ok_and(|title| title == OPENING_TITLE.as_bytes()) {
            return Some(window);
        }
        let depth = depth.checked_sub(1)?;
        let children = self.connection.query_tree(window).ok()?.reply().ok()?.children;
        children.into_iter().rev().find_map(|child| self.find_window(child, depth))
    }

    fn bytes(&self, window: Window, property: Atom) -> Outcome<Vec<u8>> {
        Ok(self.connection.get_property(false, window, property, AtomEnum::ANY, 0, LONGEST_PROPERTY)?.reply()?.value)
    }

    fn atom_list(&self, window: Window, property: Atom) -> Outcome<Vec<Atom>> {
        let bytes = self.bytes(window, property)?;
        Ok(bytes.as_chunks().0.iter().map(|word| Atom::from_ne_bytes(*word)).collect())
    }

    fn send(&self, to: Window, mask: EventMask, event: impl Into<[u8; 32]>) -> Outcome {
        self.connection.send_event(false, to, mask, event)?;
        Ok(self.connection.flush()?)
    }

    fn listen(&self) -> Outcome {
        let mut keyboard = keys::Keyboard::new(self)?;
        let mut drops = drops::Target::new(self)?;
        let mut is_full_screen = false;
        loop {
            let event = self.connection.wait_for_event()?;
            // A request fails if the window that it is about has just gone, which spoils only that event.
            let _ = keyboard.hear(&event, self).and_then(|()| drops.hear(&event, self));
            match event {
                Event::LeaveNotify(left) if left.mode == NotifyMode::NORMAL => {
                    tell(Message::MouseLeft(left.event_x.into(), left.event_y.into()));
                }
                // A resting game would otherwise leave a hole where another window was.
                Event::Expose(_) => wake(),
                Event::PropertyNotify(change) if change.atom == self.atoms._NET_WM_STATE => {
                    let states = self.atom_list(self.window, change.atom).unwrap_or_default();
                    let is_now = states.contains(&self.atoms._NET_WM_STATE_FULLSCREEN);
                    if std::mem::replace(&mut is_full_screen, is_now) != is_now {
                        tell(Message::FullScreen(is_now));
                    }
                }
                _ => {}
            }
        }
    }
}

pub fn join_terminal() {}

pub fn prepare(conf: &mut Conf) {
    conf.window_title.clone_from(&OPENING_TITLE);
}

pub fn attach() {
    // A window manager that is putting the window in its frame can hide it from one search.
    match Server::connect().or_else(|_| Server::connect()) {
        Ok(server) => {
            let server = SERVER.get_or_init(|| server);
            std::thread::spawn(|| drop(server.listen()));
        }
        Err(cause) => eprintln!("quadcade: keys will follow the layout, and drops may fail: {cause}"),
    }
    std::thread::spawn(pads::watch);
}

/// macroquad draws a frame when the pointer enters the window, and the game takes no notice of it.
pub fn wake() {
    if let Some(server) = SERVER.get() {
        let entered =
            EnterNotifyEvent { response_type: ENTER_NOTIFY_EVENT, event: server.window, ..Default::default() };
        let _ = server.send(server.window, EventMask::ENTER_WINDOW, entered);
    }
}

/// miniquad's own way unmaps the window, which loses the focus and its place.
pub fn set_fullscreen(on: bool) {
    if let Some(server @ Server { atoms, .. }) = SERVER.get() {
        let change = [on.into(), atoms._NET_WM_STATE_FULLSCREEN, 0, 1, 0];
        let request = ClientMessageEvent::new(32, server.window, atoms._NET_WM_STATE, change);
        let _ = server.send(server.root, EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY, request);
    }
}

pub fn has_really_lost_focus() -> bool {
    true
}

pub fn reads_key_itself(code: KeyCode) -> bool {
    SERVER.get().is_some() && keys::depends_on_layout(code)
}
