//! macOS: the clipboard, vsync, and whether the focus has really gone.

pub use macroquad::miniquad::window::set_fullscreen;

use super::pads;
use macroquad::miniquad::{KeyCode, conf::Conf, window};
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSEvent, NSEventModifierFlags, NSEventType, NSPasteboard, NSPasteboardTypeString};
use objc2_foundation::{NSPoint, NSString};
use std::ffi::c_void;

const SWAP_INTERVAL: i32 = 222;

#[link(name = "OpenGL", kind = "framework")]
unsafe extern "C" {
    fn CGLGetCurrentContext() -> *mut c_void;
    fn CGLSetParameter(context: *mut c_void, parameter: i32, value: *const i32) -> i32;
}

pub fn join_terminal() {}

pub fn prepare(_: &mut Conf) {}

pub fn attach() {
    // miniquad turns vsync off in favour of a display link, which a loop that can rest does not use.
    // SAFETY: the window's context is current on this thread, and the value outlives the call.
    unsafe { CGLSetParameter(CGLGetCurrentContext(), SWAP_INTERVAL, &1) };
    std::thread::spawn(pads::listen);
}

pub fn wake() {
    window::schedule_update();
    objc2::rc::autoreleasepool(|_| {
        let nothing =
            NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
                NSEventType::ApplicationDefined,
                NSPoint::ZERO,
                NSEventModifierFlags::empty(),
                0.0,
                0,
                None,
                0,
                0,
                0,
            );
        // SAFETY: the application exists by now, and posting an event is the one thing that any thread may ask of it.
        let application = NSApplication::sharedApplication(unsafe { MainThreadMarker::new_unchecked() });
        nothing.inspect(|nothing| application.postEvent_atStart(nothing, false));
    });
}

/// miniquad also says that the focus has gone when the window is moved, and never that it is back.
pub fn has_really_lost_focus() -> bool {
    let Some(main_thread) = MainThreadMarker::new() else { return true };
    let application = NSApplication::sharedApplication(main_thread);
    !application.isActive() || application.keyWindow().is_none()
}

pub fn reads_key_itself(_: KeyCode) -> bool {
    false
}

pub fn clipboard_get() -> Option<String> {
    // SAFETY: AppKit's constant is never changed.
    NSPasteboard::generalPasteboard().stringForType(unsafe { NSPasteboardTypeString }).map(|text| text.to_string())
}

pub fn clipboard_set(text: &str) {
    let pasteboard = NSPasteboard::generalPasteboard();
    pasteboard.clearContents();
    // SAFETY: AppKit's constant is never changed.
    pasteboard.setString_forType(&NSString::from_str(text), unsafe { NSPasteboardTypeString });
}
