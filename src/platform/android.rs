//! Android. The other half is android/smali/MainActivity.smali.

use super::native::hat::Hat;
use super::native::{has_message, post, read_text};
use super::{BakedFile, Fetch, Message, PadButton, PadId, Request, TextFile};
use macroquad::miniquad::KeyCode;
use macroquad::miniquad::native::android::{AAssetManager_fromJava, attach_jni_env, console_info, ndk_sys};
use ndk_sys::{JNIEnv, jboolean, jfloat, jint, jobject, jvalue};
use std::cell::Cell;
use std::ffi::{CStr, CString};
use std::fs::File;
use std::io::Write;
use std::os::fd::FromRawFd;
use std::path::PathBuf;
use std::sync::atomic::{AtomicPtr, AtomicU8, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::thread::{self, Thread};

pub const POINT_SPRITE_SWITCHES: &[u32] = &[];
pub const WHEEL_NOTCH: f32 = 1.0;
pub const CAN_BUZZ: bool = true;
/// The first swap after a surface has changed shows the old picture, so news is worth this many frames.
const FRAMES_FOR_NEWS: u8 = 3;

/// What the activity has told us.
struct Activity {
    folder: String,
    language: String,
    density: f32,
    animated: bool,
    insets: [f32; 4],
    in_foreground: bool,
    hat: Hat,
    /// A file whose place the player is choosing.
    saving: Option<TextFile>,
}

fn activity() -> MutexGuard<'static, Activity> {
    static STATE: Mutex<Activity> = Mutex::new(Activity {
        folder: String::new(),
        language: String::new(),
        density: 1.0,
        animated: true,
        insets: [0.0; 4],
        in_foreground: true,
        hat: Hat::CENTRED,
        saving: None,
    });
    STATE.lock().expect("no holder panics")
}

static ASSETS: AtomicPtr<ndk_sys::AAssetManager> = AtomicPtr::new(std::ptr::null_mut());
/// The system may replace the activity, and miniquad would go on with the first.
static ACTIVITY: AtomicPtr<std::ffi::c_void> = AtomicPtr::new(std::ptr::null_mut());
static FRAMES_DUE: AtomicU8 = AtomicU8::new(0);
static RENDER_THREAD: OnceLock<Thread> = OnceLock::new();

thread_local! {
    /// On the render thread between frames, how many more yields may pass before it sleeps.
    static FREE_YIELDS: Cell<Option<u8>> = const { Cell::new(None) };
}

/// The loop yields twice a turn, and spins when it has no surface. The linker sends those yields
/// here, where the thread sleeps if no frame wants another, until the activity has news.
#[unsafe(no_mangle)]
extern "C" fn __wrap_sched_yield() -> i32 {
    match FREE_YIELDS.get() {
        Some(0) => {
            thread::park();
            FREE_YIELDS.set(Some(3));
        }
        left => FREE_YIELDS.set(left.map(|left| left - 1)),
    }
    0
}

pub fn open_window(mut conf: macroquad::conf::Conf, game: impl Future<Output = ()> + 'static) {
    // miniquad's own resting handles one message a frame, so touches would fall ever further behind.
    conf.miniquad_conf.platform.blocking_event_loop = false;
    conf.update_on = None;
    // The activity hides the system bars itself.
    conf.miniquad_conf.fullscreen = false;
    macroquad::Window::from_config(conf, game);
}

pub fn begin_frame() {
    RENDER_THREAD.get_or_init(thread::current);
    FREE_YIELDS.set(None);
}

pub fn end_frame(_began: f64, awake: bool) {
    let is_due = FRAMES_DUE.fetch_update(Ordering::AcqRel, Ordering::Acquire, |due| due.checked_sub(1)).is_ok();
    FREE_YIELDS.set(Some(if awake || is_due || has_message() { 4 } else { 0 }));
}

pub fn can_fill_screen() -> bool {
    false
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

pub fn join_terminal() {}

/// Baked files are the APK's assets, so that its two libraries share one copy. miniquad's own loader leaks.
pub fn fetch(file: &BakedFile) -> Fetch {
    let name = CString::new(file.name).unwrap_or_default();
    // SAFETY: the manager lives as long as the process, and the bytes are copied before the asset is closed.
    unsafe {
        let asset = ndk_sys::AAssetManager_open(
            ASSETS.load(Ordering::Acquire),
            name.as_ptr(),
            ndk_sys::AASSET_MODE_BUFFER as _,
        );
        if asset.is_null() {
            return Fetch::Failed;
        }
        let (start, length) = (ndk_sys::AAsset_getBuffer(asset).cast::<u8>(), ndk_sys::AAsset_getLength64(asset));
        let bytes = (!start.is_null()).then(|| std::slice::from_raw_parts(start, length as usize).to_vec());
        ndk_sys::AAsset_close(asset);
        bytes.map_or(Fetch::Failed, |bytes| Fetch::Ready(bytes.into()))
    }
}

pub fn density() -> f32 {
    activity().density
}

pub fn insets() -> [f32; 4] {
    activity().insets
}

pub(super) fn in_foreground() -> bool {
    activity().in_foreground
}

pub(super) fn data_folder() -> PathBuf {
    PathBuf::from(&activity().folder)
}

pub fn system_language() -> String {
    activity().language.clone()
}

pub fn prefers_reduced_motion() -> bool {
    !activity().animated
}

/// Logs what the page would put on its body.
pub fn publish(key: &str, value: &str) {
    if let Ok(line) = CString::new(format!("{key}={value}")) {
        // SAFETY: the line is a C string that outlives the call.
        unsafe { console_info(line.as_ptr()) };
    }
}

pub fn perform(request: Request) {
    match request {
        Request::Share(text) => call(c"share", &text),
        Request::Paste => call(c"paste", ""),
        Request::ShareFile(file, link) => share_file(&file.name, file.text.as_bytes(), &link.unwrap_or_default()),
        Request::SharePicture(picture) => match super::native::picture::png_of(&picture) {
            Some(file) => share_file(&picture.name, &file, ""),
            None => post(Message::Refused),
        },
        Request::SaveFile(file) => {
            let name = file.name.clone();
            activity().saving = Some(file);
            call(c"chooseDocument", &name);
        }
        Request::OpenFile => call(c"chooseDocument", ""),
        Request::Buzz => call(c"buzz", ""),
        Request::Landscape(on) => call(c"turn", if on { "landscape" } else { "" }),
        Request::KeepScreenOn(on) => call(c"keepScreenOn", if on { "on" } else { "" }),
        Request::Leave => call(c"leave", ""),
        Request::KeepStorage | Request::Install | Request::FullScreen(_) | Request::Address(_) => {}
    }
}

/// Puts a file where android/smali/SharedFiles.smali serves it from. Only the last one is kept.
fn share_file(name: &str, bytes: &[u8], link: &str) {
    match std::fs::write(data_folder().join("shared.txt"), bytes) {
        Ok(()) => call(c"shareFile", &format!("content://org.quadcade.files/{name} {link}")),
        Err(_) => post(Message::Refused),
    }
}

macro_rules! jni {
    ($env:expr, $function:ident $(, $argument:expr)*) => {
        (**$env).$function.expect("the JNI table is whole")($env $(, $argument)*)
    };
}

/// Calls a `void method(String)` of the activity.
fn call(method: &CStr, argument: &str) {
    let argument = CString::new(argument).unwrap_or_default();
    let activity = ACTIVITY.load(Ordering::Acquire);
    // SAFETY: the thread is attached, the activity is a global reference, and local ones go with the frame.
    unsafe {
        let env = attach_jni_env();
        jni!(env, PushLocalFrame, 4);
        let method = jni!(
            env,
            GetMethodID,
            jni!(env, GetObjectClass, activity),
            method.as_ptr(),
            c"(Ljava/lang/String;)V".as_ptr()
        );
        jni!(env, CallVoidMethodA, activity, method, &jvalue { l: jni!(env, NewStringUTF, argument.as_ptr()) });
        // A phone with no app to share or pick files with throws.
        if jni!(env, ExceptionCheck) != 0 {
            jni!(env, ExceptionClear);
            post(Message::Refused);
        }
        jni!(env, PopLocalFrame, std::ptr::null_mut());
    }
}

/// # Safety
/// `string` is a live Java string of the thread that `env` belongs to.
unsafe fn text_of(env: *mut JNIEnv, string: jobject) -> String {
    // SAFETY: the characters are copied before they are released.
    unsafe {
        let characters = jni!(env, GetStringUTFChars, string, std::ptr::null_mut());
        let text = CStr::from_ptr(characters).to_string_lossy().into_owned();
        jni!(env, ReleaseStringUTFChars, string, characters);
        text
    }
}

fn wake() {
    FRAMES_DUE.store(FRAMES_FOR_NEWS, Ordering::Release);
    RENDER_THREAD.get().inspect(|thread| thread.unpark());
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_org_quadcade_Host_configure(
    env: *mut JNIEnv,
    _: jobject,
    folder: jobject,
    language: jobject,
    density: jfloat,
    animated: jboolean,
    assets: jobject,
    current: jobject,
) {
    // SAFETY: the activity passes itself. An earlier one's reference stays, since a call may be using it.
    ACTIVITY.store(unsafe { jni!(env, NewGlobalRef, current) }, Ordering::Release);
    // SAFETY: the activity passes its asset manager, which the global reference keeps alive.
    ASSETS.store(unsafe { AAssetManager_fromJava(env, jni!(env, NewGlobalRef, assets)) }, Ordering::Release);
    let mut state = activity();
    // SAFETY: the activity passes two strings.
    (state.folder, state.language) = unsafe { (text_of(env, folder), text_of(env, language)) };
    (state.density, state.animated) = (density, animated != 0);
    wake();
}

#[unsafe(no_mangle)]
extern "C" fn Java_org_quadcade_Host_setInsets(
    _: *mut JNIEnv,
    _: jobject,
    left: jint,
    top: jint,
    right: jint,
    bottom: jint,
) {
    activity().insets = [left, top, right, bottom].map(|pixels| pixels as f32);
    wake();
}

#[unsafe(no_mangle)]
extern "C" fn Java_org_quadcade_Host_setForeground(_: *mut JNIEnv, _: jobject, in_foreground: jboolean) {
    activity().in_foreground = in_foreground != 0;
    wake();
}

#[unsafe(no_mangle)]
extern "C" fn Java_org_quadcade_Host_wake(_: *mut JNIEnv, _: jobject) {
    wake();
}

#[unsafe(no_mangle)]
extern "C" fn Java_org_quadcade_Host_back(_: *mut JNIEnv, _: jobject) {
    post(Message::Back);
    wake();
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_org_quadcade_Host_pasted(env: *mut JNIEnv, _: jobject, text: jobject) {
    // SAFETY: the activity passes a string.
    post(Message::Text(unsafe { text_of(env, text) }));
    wake();
}

/// Whether the key with this code is a gamepad's.
#[unsafe(no_mangle)]
extern "C" fn Java_org_quadcade_Host_padKey(
    _: *mut JNIEnv,
    _: jobject,
    pad: jint,
    code: jint,
    down: jboolean,
) -> jboolean {
    let button = match code {
        19 => PadButton::Up,
        20 => PadButton::Down,
        21 => PadButton::Left,
        22 => PadButton::Right,
        96 => PadButton::A,
        97 => PadButton::B,
        99 => PadButton::X,
        100 => PadButton::Y,
        102 => PadButton::LeftShoulder,
        103 => PadButton::RightShoulder,
        108 => PadButton::Start,
        _ => return 0,
    };
    post(Message::Pad(PadId(pad as usize), button, down != 0));
    wake();
    1
}

#[unsafe(no_mangle)]
extern "C" fn Java_org_quadcade_Host_padAxes(
    _: *mut JNIEnv,
    _: jobject,
    pad: jint,
    x: jfloat,
    y: jfloat,
    hat_x: jfloat,
    hat_y: jfloat,
) {
    post(Message::Stick(x, y));
    for (axis, tilt) in [hat_x, hat_y].into_iter().enumerate() {
        activity().hat.tilt(PadId(pad as usize), axis, tilt as i32).for_each(post);
    }
    wake();
}

/// Takes the document that the player chose; a negative descriptor means it could not be opened.
#[unsafe(no_mangle)]
extern "C" fn Java_org_quadcade_Host_useDocument(_: *mut JNIEnv, _: jobject, descriptor: jint, for_writing: jint) {
    // SAFETY: the activity has detached the descriptor, so it is ours to close.
    let file = (descriptor >= 0).then(|| unsafe { File::from_raw_fd(descriptor) });
    let saving = activity().saving.take();
    // A document may be on a slow network drive.
    thread::spawn(move || {
        let message = file.and_then(|mut file| match saving.filter(|_| for_writing != 0) {
            Some(TextFile { name, text }) => file.write_all(text.as_bytes()).ok().map(|()| Message::FileSaved(name)),
            None => read_text(file).ok().map(Message::Text),
        });
        post(message.unwrap_or(Message::Refused));
        wake();
    });
}
