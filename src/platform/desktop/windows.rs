//! Windows: the terminal, dropped files, the keyboard's letters and the mouse leaving the window.

pub use macroquad::miniquad::window::{clipboard_get, clipboard_set, set_fullscreen};

use super::{open_dropped, pads, tell};
use crate::platform::{Message, key_block};
use macroquad::miniquad::{KeyCode, conf::Conf, window};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::sync::atomic::{AtomicPtr, Ordering::SeqCst};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{ScreenToClient, WindowFromDC};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent,
};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetCursorPos, PostMessageW, WM_ACTIVATE, WM_DROPFILES, WM_INPUTLANGCHANGE, WM_MOUSEMOVE, WM_NULL,
};

const WM_MOUSELEAVE: u32 = 0x02A3;
/// Set in what a dead key maps to.
const DEAD_KEY: u32 = 1 << 31;

static WINDOW: AtomicPtr<std::ffi::c_void> = AtomicPtr::new(std::ptr::null_mut());

/// Prints to the terminal that started the program, if one did. Output that was redirected stays so.
pub fn join_terminal() {
    // SAFETY: it takes no pointers, and fails harmlessly where there is no terminal.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

pub fn prepare(_: &mut Conf) {}

pub fn attach() {
    // SAFETY: this is the window's own thread, its context is current, and `filter` has the right signature.
    unsafe {
        let window = WindowFromDC(wglGetCurrentDC());
        WINDOW.store(window, SeqCst);
        SetWindowSubclass(window, Some(filter), 0, 0);
    }
    tell_legends();
    std::thread::spawn(pads::listen);
}

pub fn wake() {
    window::schedule_update();
    // SAFETY: any thread may post to a window, and a stale handle only makes it fail.
    unsafe { PostMessageW(WINDOW.load(SeqCst), WM_NULL, 0, 0) };
}

pub fn has_really_lost_focus() -> bool {
    true
}

pub fn reads_key_itself(_: KeyCode) -> bool {
    false
}

fn tell_legends() {
    for (scan_code, key) in key_block::keys() {
        // SAFETY: it takes and returns plain numbers.
        let mapped = unsafe { MapVirtualKeyW(MapVirtualKeyW(scan_code.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
        if let Some(letter) = char::from_u32(mapped & !DEAD_KEY).filter(|letter| !letter.is_control()) {
            tell(Message::Legend(key, letter));
        }
    }
}

/// # Safety
/// `drop` comes from a `WM_DROPFILES`, and is not used again.
unsafe fn take_drop(drop: HDROP) {
    // SAFETY: each name is read into a buffer of the length that was asked for, and its terminator.
    unsafe {
        for index in 0..DragQueryFileW(drop, u32::MAX, std::ptr::null_mut(), 0) {
            let length = DragQueryFileW(drop, index, std::ptr::null_mut(), 0);
            let mut name = vec![0; length as usize + 1];
            DragQueryFileW(drop, index, name.as_mut_ptr(), length + 1);
            open_dropped(OsString::from_wide(&name[..length as usize]).as_ref());
        }
        DragFinish(drop);
    }
}

/// Sees each of the window's messages before miniquad does.
unsafe extern "system" fn filter(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: the system passes a live window and the arguments of `message`. The pointers are to locals.
    unsafe {
        match message {
            // miniquad would never report the files, and panics on a folder.
            WM_DROPFILES => {
                take_drop(first as HDROP);
                return 0;
            }
            WM_MOUSEMOVE => {
                let size = size_of::<TRACKMOUSEEVENT>() as u32;
                TrackMouseEvent(&mut TRACKMOUSEEVENT {
                    cbSize: size,
                    dwFlags: TME_LEAVE,
                    hwndTrack: window,
                    dwHoverTime: 0,
                });
            }
            WM_MOUSELEAVE => {
                let mut cursor = POINT { x: 0, y: 0 };
                if GetCursorPos(&mut cursor) != 0 && ScreenToClient(window, &mut cursor) != 0 {
                    tell(Message::MouseLeft(cursor.x as f32, cursor.y as f32));
                }
            }
            WM_INPUTLANGCHANGE | WM_ACTIVATE => tell_legends(),
            _ => {}
        }
        DefSubclassProc(window, message, first, second)
    }
}
