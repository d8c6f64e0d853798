//! The only place that knows the target. Each target's module has the same functions.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
mod desktop;
#[cfg(any(target_arch = "wasm32", target_os = "linux", target_os = "windows"))]
mod key_block;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod store;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_os = "android")]
pub use android::*;
#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub use desktop::*;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
pub use store::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

use macroquad::miniquad::{KeyCode, KeyMods};

/// No file or pasted text is read beyond this size.
pub const LARGEST_TEXT: usize = 8 << 20;

/// A file made by the build script: embedded on the desktop, and fetched by name elsewhere.
pub struct BakedFile {
    pub name: &'static str,
    pub bytes: &'static [u8],
}

#[cfg(any(target_os = "android", target_arch = "wasm32"))]
#[macro_export]
macro_rules! embedded {
    ($name:literal) => {
        &[]
    };
}

#[macro_export]
macro_rules! baked_file {
    ($name:literal) => {
        $crate::platform::BakedFile { name: $name, bytes: $crate::embedded!($name) }
    };
}

pub enum Fetch<T = std::borrow::Cow<'static, [u8]>> {
    /// The share that has arrived.
    Loading(f32),
    Ready(T),
    /// Asking again tries again.
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextFile {
    pub name: String,
    pub text: String,
}

/// A part of the frame that has just been drawn: its left, top, width and height in pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub name: String,
    pub area: [u32; 4],
}

/// What the game asks of the system.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Share(String),
    /// A run that is too long for a link, and a link to its course if that is short enough.
    ShareFile(TextFile, Option<String>),
    SharePicture(Picture),
    Paste,
    SaveFile(TextFile),
    /// Asks the browser not to delete the stored profile.
    KeepStorage,
    OpenFile,
    Buzz,
    FullScreen(bool),
    Landscape(bool),
    KeepScreenOn(bool),
    Install,
    /// The page's address for this screen; empty at the hub.
    Address(String),
    /// Back was pressed with no screen to go back to.
    Leave,
}

/// Tells a gamepad from the others that are plugged in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadId(pub usize);

/// Named as on an Xbox gamepad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// How this browser installs a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Install {
    ByPrompt,
    FromShareMenu,
}

/// What the system tells the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Address(String),
    /// Pasted text, or an opened file.
    Text(String),
    /// The system's own Back button.
    Back,
    /// Keys, where miniquad does not give their place on the keyboard. The last is whether it is a repeat.
    Key(KeyCode, KeyMods, bool),
    KeyUp(KeyCode),
    /// What is written on a key.
    Legend(KeyCode, char),
    /// Where the mouse went when it left the window.
    MouseLeft(f32, f32),
    Pad(PadId, PadButton, bool),
    /// The left one, from -1 to 1 to the right and down.
    Stick(f32, f32),
    PadUnplugged,
    FullScreen(bool),
    /// Assistive technology has moved to the control at this place among those shown.
    Focus(usize),
    ReadyOffline,
    CanInstall(Option<Install>),
    Copied,
    /// With the file's path or name.
    FileSaved(String),
    /// There is no share sheet, so the file was saved for the player to send.
    FileSavedToSend(String),
    DropFileInstead,
    /// The browser has not promised to keep the stored profile.
    StorageMayGo,
    Refused,
    StoreChanged,
}

/// Seconds since 1970, UTC.
pub fn unix_time() -> f64 {
    macroquad::miniquad::date::now()
}
