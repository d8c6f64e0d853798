//! Linux sound output. ALSA is opened at run time, so building needs no headers and playing needs no ALSA.

use super::speaker::{BLOCK_FRAMES, BUFFER_FRAMES, RATE};
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

type Pcm = *mut c_void;

struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    _library: Library,
}

static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| {
    extern "C" fn say_nothing() {}
    // SAFETY: the types are those of ALSA's headers, and the library stays loaded beside its functions.
    unsafe {
        let library = Library::new("libasound.so.2").ok()?;
        // With no sound card, ALSA would print a page of complaints.
        library.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>("snd_lib_error_set_handler").ok()?(say_nothing);
        Some(Alsa {
            open: *library.get("snd_pcm_open").ok()?,
            set_params: *library.get("snd_pcm_set_params").ok()?,
            write: *library.get("snd_pcm_writei").ok()?,
            recover: *library.get("snd_pcm_recover").ok()?,
            close: *library.get("snd_pcm_close").ok()?,
            _library: library,
        })
    }
});

pub struct Device(&'static Alsa, Pcm);

impl Device {
    pub fn open() -> Option<Self> {
        const FLOAT_LITTLE_ENDIAN: c_int = 14;
        const INTERLEAVED: c_int = 3;
        let (alsa, mut pcm) = (ALSA.as_ref()?, std::ptr::null_mut());
        // SAFETY: `pcm` is used only once it has been opened.
        unsafe {
            let device = ((alsa.open)(&mut pcm, c"default".as_ptr(), 0, 0) == 0).then(|| Self(alsa, pcm))?;
            ((alsa.set_params)(pcm, FLOAT_LITTLE_ENDIAN, INTERLEAVED, 2, RATE, 1, BUFFER_FRAMES * 1_000_000 / RATE)
                == 0)
                .then_some(device)
        }
    }

    pub fn rate(&self) -> u32 {
        RATE
    }

    /// Waits for room; false once the device is gone.
    pub fn write(&mut self, block: &[[f32; 2]; BLOCK_FRAMES]) -> bool {
        // SAFETY: the device is open, and the block holds this many frames.
        unsafe {
            let written = (self.0.write)(self.1, block.as_ptr().cast(), BLOCK_FRAMES as c_ulong);
            written >= 0 || (self.0.recover)(self.1, written as c_int, 1) == 0
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.0.close)(self.1) };
    }
}
