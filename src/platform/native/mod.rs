//! What the desktop and Android share.

#[cfg(target_os = "android")]
#[path = "aaudio.rs"]
mod device;
#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(any(target_os = "windows", target_os = "macos"))]
#[path = "cpal.rs"]
mod device;
#[cfg(any(target_os = "android", target_os = "linux"))]
pub(super) mod hat;
mod image;
pub(super) mod picture;
mod speaker;
mod store;

pub use image::Image;
pub use speaker::Speaker;
pub use store::DataFolder;

use super::{LARGEST_TEXT, Message};
use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::{LazyLock, Mutex};
use std::time::Instant;

/// Only the page tells screen readers what is on show.
pub const HAS_OUTLINE: bool = false;
/// The bots and the review of level files serve it alone, so the page does not download them.
pub const HAS_COMMAND_LINE: bool = true;

static INBOX: Mutex<VecDeque<Message>> = Mutex::new(VecDeque::new());

pub(super) fn post(message: Message) {
    INBOX.lock().expect("no holder panics").push_back(message);
}

pub(super) fn has_message() -> bool {
    !INBOX.lock().expect("no holder panics").is_empty()
}

pub fn next_message() -> Option<Message> {
    INBOX.lock().expect("no holder panics").pop_front()
}

pub fn stopwatch() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub fn frame_time() -> f64 {
    stopwatch()
}

/// From the system's source of chance.
pub fn entropy() -> u64 {
    use std::hash::{BuildHasher, Hasher, RandomState};
    RandomState::new().build_hasher().finish()
}

/// miniquad gives no times with its events.
pub fn take_press_time() -> Option<f64> {
    None
}

pub fn page_address() -> Option<String> {
    option_env!("QUADCADE_URL").filter(|address| !address.is_empty()).map(String::from)
}

/// Stops one byte past the limit, so that the reader of the text refuses it.
pub fn read_text(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(LARGEST_TEXT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Only the page loads its code in parts.
pub fn fetch_screens() -> super::Fetch<()> {
    super::Fetch::Ready(())
}
