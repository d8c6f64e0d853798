//! Linux, Windows and macOS. What miniquad lacks on each is made up for by its `system`.

#[cfg(not(target_os = "linux"))]
mod pads;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(target_os = "windows", path = "windows.rs")]
mod system;

pub use system::{has_really_lost_focus, join_terminal, reads_key_itself};

use super::native::{has_message, post, read_text, stopwatch};
use super::{BakedFile, Fetch, Message, Request};
use macroquad::miniquad::window;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

/// `GL_PROGRAM_POINT_SIZE` and `GL_POINT_SPRITE`, which WebGL and GLES always have on.
pub const POINT_SPRITE_SWITCHES: &[u32] = &[0x8642, 0x8861];
/// What miniquad reports for one notch.
pub const WHEEL_NOTCH: f32 = if cfg!(target_os = "linux") { 1.0 } else { 120.0 };
pub const CAN_BUZZ: bool = false;
/// Without vsync the loop would spin; this is quicker than nearly any display.
const SHORTEST_FRAME: f64 = 1.0 / 250.0;

/// Whether the loop is waiting for an event of the window.
static RESTING: AtomicBool = AtomicBool::new(false);

#[macro_export]
macro_rules! embedded {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

pub fn open_window(mut conf: macroquad::conf::Conf, game: impl Future<Output = ()> + 'static) {
    conf.miniquad_conf.icon = Some(macroquad::miniquad::conf::Icon {
        small: *crate::embedded!("icon-16.rgba"),
        medium: *crate::embedded!("icon-32.rgba"),
        big: *crate::embedded!("icon-64.rgba"),
    });
    // miniquad panics when it finds no display or no OpenGL.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {
        eprintln!(
            "quadcade: cannot open a window; it needs a display with OpenGL (on Linux, X11 or XWayland and DISPLAY)"
        );
        std::process::exit(1);
    }));
    system::prepare(&mut conf.miniquad_conf);
    macroquad::Window::from_config(conf, async {
        std::panic::set_hook(usual_hook);
        system::attach();
        game.await;
    });
}

/// Posts a message from outside a frame.
fn tell(message: Message) {
    post(message);
    if RESTING.swap(false, SeqCst) {
        system::wake();
    }
}

fn open_dropped(path: &Path) {
    tell(File::open(path).and_then(read_text).map_or(Message::Refused, Message::Text));
}

pub fn begin_frame() {
    RESTING.store(false, SeqCst);
    macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).for_each(|path| open_dropped(&path));
}

pub fn end_frame(began: f64, awake: bool) {
    std::thread::sleep(Duration::from_secs_f64((began + SHORTEST_FRAME - stopwatch()).max(0.0)));
    RESTING.store(!awake, SeqCst);
    if awake || has_message() {
        window::schedule_update();
    }
}

pub fn can_fill_screen() -> bool {
    true
}

/// In the units that the window is opened with: points on macOS, and pixels elsewhere.
pub fn size_to_remember() -> Option<(u32, u32)> {
    let (width, height) = window::screen_size();
    let scale = if cfg!(target_os = "macos") { window::dpi_scale() } else { 1.0 };
    // Windows gives a minimised window a size of one pixel.
    Some(((width / scale) as u32, (height / scale) as u32)).filter(|(width, height)| *width.min(height) > 1)
}

pub fn fetch(file: &BakedFile) -> Fetch {
    Fetch::Ready(file.bytes.into())
}

pub fn density() -> f32 {
    window::dpi_scale()
}

pub fn insets() -> [f32; 4] {
    [0.0; 4]
}

pub(super) fn in_foreground() -> bool {
    true
}

pub(super) fn data_folder() -> PathBuf {
    dirs::data_dir().unwrap_or_default().join("quadcade")
}

pub fn system_language() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

/// Desktops have no common setting for it.
pub fn prefers_reduced_motion() -> bool {
    false
}

/// With `QUADCADE_TRACE` set, prints what the page would put on its body.
pub fn publish(key: &str, value: &str) {
    static TRACING: LazyLock<bool> = LazyLock::new(|| std::env::var_os("QUADCADE_TRACE").is_some());
    if *TRACING {
        let _ = writeln!(std::io::stderr(), "{key}={value}");
    }
}

pub fn perform(request: Request) {
    match request {
        Request::Share(text) => {
            system::clipboard_set(&text);
            post(Message::Copied);
        }
        Request::Paste => post(Message::Text(system::clipboard_get().unwrap_or_default())),
        Request::ShareFile(file, link) => {
            link.inspect(|link| system::clipboard_set(link));
            post(save_download(&file.name, file.text.as_bytes()).map_or(Message::Refused, Message::FileSavedToSend));
        }
        Request::SaveFile(file) => {
            post(save_download(&file.name, file.text.as_bytes()).map_or(Message::Refused, Message::FileSaved))
        }
        Request::SharePicture(picture) => {
            let saved = super::native::picture::png_of(&picture).and_then(|file| save_download(&picture.name, &file));
            post(saved.map_or(Message::Refused, Message::FileSaved));
        }
        Request::OpenFile => post(Message::DropFileInstead),
        Request::FullScreen(on) => {
            system::set_fullscreen(on);
            post(Message::FullScreen(on));
        }
        Request::KeepStorage
        | Request::KeepScreenOn(_)
        | Request::Install
        | Request::Buzz
        | Request::Landscape(_)
        | Request::Address(_)
        | Request::Leave => {}
    }
}

/// Never over another file.
fn save_download(name: &str, bytes: &[u8]) -> Option<String> {
    let folder = dirs::download_dir().or_else(dirs::home_dir)?;
    let numbered = (2..).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let path =
        [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name)).find(|path| !path.exists())?;
    File::create_new(&path).and_then(|mut file| file.write_all(bytes)).ok()?;
    Some(path.display().to_string())
}
