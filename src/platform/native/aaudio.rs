//! Android sound output.

use super::speaker::{BLOCK_FRAMES, BUFFER_FRAMES, RATE};
use std::ffi::c_void;

type Handle = *mut c_void;

#[link(name = "aaudio")]
unsafe extern "C" {
    fn AAudio_createStreamBuilder(builder: *mut Handle) -> i32;
    fn AAudioStreamBuilder_setFormat(builder: Handle, format: i32);
    fn AAudioStreamBuilder_setChannelCount(builder: Handle, count: i32);
    fn AAudioStreamBuilder_setSampleRate(builder: Handle, rate: i32);
    fn AAudioStreamBuilder_setPerformanceMode(builder: Handle, mode: i32);
    fn AAudioStreamBuilder_openStream(builder: Handle, stream: *mut Handle) -> i32;
    fn AAudioStreamBuilder_delete(builder: Handle) -> i32;
    fn AAudioStream_getFramesPerBurst(stream: Handle) -> i32;
    fn AAudioStream_setBufferSizeInFrames(stream: Handle, frames: i32) -> i32;
    fn AAudioStream_requestStart(stream: Handle) -> i32;
    fn AAudioStream_write(stream: Handle, samples: *const c_void, frames: i32, timeout_nanoseconds: i64) -> i32;
    fn AAudioStream_close(stream: Handle) -> i32;
}

pub struct Device(Handle);

impl Device {
    pub fn open() -> Option<Self> {
        const FLOAT: i32 = 2;
        const LOW_LATENCY: i32 = 12;
        let (mut builder, mut stream) = (std::ptr::null_mut(), std::ptr::null_mut());
        // SAFETY: each handle is used only between a successful creation and its release.
        unsafe {
            (AAudio_createStreamBuilder(&mut builder) == 0).then_some(())?;
            AAudioStreamBuilder_setFormat(builder, FLOAT);
            AAudioStreamBuilder_setChannelCount(builder, 2);
            AAudioStreamBuilder_setSampleRate(builder, RATE as i32);
            AAudioStreamBuilder_setPerformanceMode(builder, LOW_LATENCY);
            let opened = AAudioStreamBuilder_openStream(builder, &mut stream) == 0;
            AAudioStreamBuilder_delete(builder);
            let device = opened.then(|| Self(stream))?;
            // The device takes a burst at a time, and over Bluetooth one burst is more than the usual buffer.
            let two_bursts = 2 * AAudioStream_getFramesPerBurst(stream);
            AAudioStream_setBufferSizeInFrames(stream, two_bursts.max(BUFFER_FRAMES as i32));
            (AAudioStream_requestStart(stream) == 0).then_some(device)
        }
    }

    pub fn rate(&self) -> u32 {
        RATE
    }

    /// Waits for room; false once the device is gone.
    pub fn write(&mut self, block: &[[f32; 2]; BLOCK_FRAMES]) -> bool {
        // SAFETY: the stream is open, and the block holds this many frames.
        unsafe { AAudioStream_write(self.0, block.as_ptr().cast(), BLOCK_FRAMES as i32, 1_000_000_000) >= 0 }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the stream is open, and is not used again.
        unsafe { AAudioStream_close(self.0) };
    }
}
