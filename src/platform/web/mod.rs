//! The browser. The other half is web/host.js.

mod store;

pub use store::DataFolder;

use super::{BakedFile, Fetch, Install, Message, PadButton, PadId, Picture, Request};
use macroquad::miniquad::{KeyCode, RawId, RenderingBackend, TextureId};

pub const POINT_SPRITE_SWITCHES: &[u32] = &[];
pub const WHEEL_NOTCH: f32 = 100.0;
pub const CAN_BUZZ: bool = true;
pub const HAS_OUTLINE: bool = true;
pub const HAS_COMMAND_LINE: bool = false;
/// The buttons of the browser's standard layout, by their numbers.
const PAD_BUTTONS: [(&str, PadButton); 11] = [
    ("0", PadButton::A),
    ("1", PadButton::B),
    ("2", PadButton::X),
    ("3", PadButton::Y),
    ("4", PadButton::LeftShoulder),
    ("5", PadButton::RightShoulder),
    ("9", PadButton::Start),
    ("12", PadButton::Up),
    ("13", PadButton::Down),
    ("14", PadButton::Left),
    ("15", PadButton::Right),
];

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Runs the named service on two texts. The answer is a number, or the length of bytes to take.
    fn host_call(
        name: *const u8,
        name_length: usize,
        first: *const u8,
        first_length: usize,
        second: *const u8,
        second_length: usize,
    ) -> f64;
    fn host_take(destination: *mut u8);
    fn host_load_sound(slot: i32, samples: *const f32, count: usize, rate: u32);
    safe fn host_fill_texture(slot: usize, texture: u32);
    safe fn host_alpha(slot: usize, x: usize, y: usize) -> u8;
    safe fn host_play(slot: usize, volume: f32, speed: f32);
    safe fn host_set_output(calm: f32, danger: f32, on: bool);
    safe fn host_frame_time() -> f64;
    safe fn host_stopwatch() -> f64;
    safe fn host_press_time() -> f64;
    safe fn host_metric(index: usize) -> f32;
    safe fn host_has_message() -> bool;
}

fn call(name: &str, first: &str, second: &str) -> f64 {
    // SAFETY: the host only reads these ranges, during the call.
    unsafe { host_call(name.as_ptr(), name.len(), first.as_ptr(), first.len(), second.as_ptr(), second.len()) }
}

/// The bytes that a service answered with; a negative answer comes back as the error.
fn ask(name: &str, argument: &str) -> Result<Vec<u8>, f64> {
    let length = call(name, argument, "");
    if length < 0.0 {
        return Err(length);
    }
    let mut bytes = vec![0; length as usize];
    // SAFETY: the host writes as many bytes as it announced.
    unsafe { host_take(bytes.as_mut_ptr()) };
    Ok(bytes)
}

fn ask_text(name: &str, argument: &str) -> Result<String, f64> {
    ask(name, argument).map(|bytes| String::from_utf8(bytes).unwrap_or_default())
}

/// A service's answer when there is nothing yet, and when it threw.
const NOTHING: f64 = -1.0;
const FAILED: f64 = -2.0;

pub fn open_window(conf: macroquad::conf::Conf, game: impl Future<Output = ()> + 'static) {
    macroquad::Window::from_config(conf, game);
}

pub fn begin_frame() {}

pub fn end_frame(_began: f64, awake: bool) {
    if awake {
        macroquad::miniquad::window::schedule_update();
    }
}

pub fn fetch(file: &BakedFile) -> Fetch {
    match ask("fetch", file.name) {
        Ok(bytes) => Fetch::Ready(bytes.into()),
        Err(NOTHING) => Fetch::Loading(progress(file.name)),
        Err(_) => Fetch::Failed,
    }
}

/// The code of every screen but the hub.
pub fn fetch_screens() -> Fetch<()> {
    const PART: &str = "screens.wasm";
    match call("code", PART, "") {
        NOTHING => Fetch::Loading(progress(PART)),
        FAILED => Fetch::Failed,
        _ => Fetch::Ready(()),
    }
}

fn progress(file: &str) -> f32 {
    call("progress", file, "") as f32
}

/// An atlas that the browser has painted from its drawing. It lasts until another is fetched into its slot.
pub struct Image {
    slot: usize,
}

impl Image {
    pub fn fetch(file: &BakedFile, _size: [u32; 2], slot: usize) -> Fetch<Self> {
        match call("paint", file.name, &slot.to_string()) {
            NOTHING => Fetch::Loading(progress(file.name)),
            FAILED => Fetch::Failed,
            _ => Fetch::Ready(Self { slot }),
        }
    }

    pub fn alpha(&self, x: usize, y: usize) -> u8 {
        host_alpha(self.slot, x, y)
    }

    pub fn fill(&self, gl: &mut dyn RenderingBackend, texture: TextureId) {
        // SAFETY: the host only uploads to the texture, and puts GL's state back.
        let RawId::OpenGl(name) = unsafe { gl.texture_raw_id(texture) };
        host_fill_texture(self.slot, name);
    }
}

pub fn frame_time() -> f64 {
    host_frame_time()
}

pub fn stopwatch() -> f64 {
    host_stopwatch()
}

pub fn entropy() -> u64 {
    call("entropy", "", "") as u64
}

pub fn take_press_time() -> Option<f64> {
    Some(host_press_time()).filter(|time| *time >= 0.0)
}

pub fn density() -> f32 {
    host_metric(4)
}

pub fn insets() -> [f32; 4] {
    std::array::from_fn(|side| host_metric(side))
}

pub fn prefers_reduced_motion() -> bool {
    host_metric(5) > 0.0
}

pub fn can_fill_screen() -> bool {
    host_metric(6) > 0.0
}

pub fn size_to_remember() -> Option<(u32, u32)> {
    None
}

pub fn has_really_lost_focus() -> bool {
    true
}

pub fn reads_key_itself(_: KeyCode) -> bool {
    false
}

pub fn system_language() -> String {
    ask_text("language", "").unwrap_or_default()
}

pub fn page_address() -> Option<String> {
    ask_text("pageAddress", "").ok()
}

pub fn publish(key: &str, value: &str) {
    call("publish", key, value);
}

pub fn perform(request: Request) {
    let flag = |on| if on { "on" } else { "" };
    let (service, first, second) = match &request {
        Request::Share(text) => ("share", text.as_str(), ""),
        Request::SharePicture(Picture { name, area }) => {
            call("sharePicture", name, &format!("{area:?}"));
            return;
        }
        Request::Paste => ("paste", "", ""),
        Request::ShareFile(file, link) => {
            call("attach", &file.name, &file.text);
            ("shareAttached", link.as_deref().unwrap_or_default(), "")
        }
        Request::SaveFile(file) => ("saveFile", file.name.as_str(), file.text.as_str()),
        Request::KeepStorage => ("keepStorage", "", ""),
        Request::OpenFile => ("openFile", "", ""),
        Request::Buzz => ("buzz", "", ""),
        Request::FullScreen(on) => ("fullScreen", flag(*on), ""),
        Request::Address(address) => ("address", address.as_str(), ""),
        Request::KeepScreenOn(on) => ("keepScreenOn", flag(*on), ""),
        Request::Install => ("install", "", ""),
        Request::Leave => ("leave", "", ""),
        Request::Landscape(_) => return,
    };
    call(service, first, second);
}

pub fn next_message() -> Option<Message> {
    std::iter::from_fn(|| host_has_message().then(|| ask_text("nextMessage", ""))?.ok()).find_map(|text| message(&text))
}

/// `None` for a button or a key that the game does not use.
fn message(message: &str) -> Option<Message> {
    let (kind, text) = message.split_once(' ')?;
    Some(match kind {
        "address" => Message::Address(text.into()),
        "text" => Message::Text(text.into()),
        "back" => Message::Back,
        "pressed" | "released" => {
            let (pad, button) = text.split_once(' ')?;
            let (_, button) = PAD_BUTTONS.iter().find(|(number, _)| *number == button)?;
            Message::Pad(PadId(pad.parse().ok()?), *button, kind == "pressed")
        }
        "stick" => {
            let (x, y) = text.split_once(' ')?;
            Message::Stick(x.parse().ok()?, y.parse().ok()?)
        }
        "unplugged" => Message::PadUnplugged,
        "legend" => {
            let (code, letter) = text.split_once(' ')?;
            Message::Legend(super::key_block::key_at(code.parse().ok()?)?, letter.chars().next()?)
        }
        "fullScreen" => Message::FullScreen(text == "true"),
        "focus" => Message::Focus(text.parse().ok()?),
        "offline" => Message::ReadyOffline,
        "install" => Message::CanInstall(match text {
            "prompt" => Some(Install::ByPrompt),
            "share" => Some(Install::FromShareMenu),
            _ => None,
        }),
        "copied" => Message::Copied,
        "saved" => Message::FileSaved(text.into()),
        "savedToSend" => Message::FileSavedToSend(text.into()),
        "mayGo" => Message::StorageMayGo,
        "stored" => Message::StoreChanged,
        _ => Message::Refused,
    })
}

#[derive(Default)]
pub struct Speaker {}

impl Speaker {
    fn send(slot: i32, samples: &[f32], rate: u32) {
        // SAFETY: the host copies the samples during the call.
        unsafe { host_load_sound(slot, samples.as_ptr(), samples.len(), rate) };
    }

    pub fn load(&mut self, slot: usize, samples: &[f32], rate: u32) {
        Self::send(slot as i32, samples, rate);
    }

    pub fn add_layer(&mut self, samples: &[f32], rate: u32) {
        Self::send(-1, samples, rate);
    }

    pub fn loop_layers(&mut self) {
        call("loopLayers", "", "");
    }

    pub fn play(&mut self, slot: usize, volume: f32, speed: f32) {
        host_play(slot, volume, speed);
    }

    pub fn set_output(&mut self, [calm, danger]: [f32; 2], on: bool) {
        host_set_output(calm, danger, on);
    }
}
