//! Windows and macOS sound output.

use super::speaker::{BLOCK_FRAMES, BUFFER_FRAMES, RATE};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::time::{Duration, Instant};

type Block = [[f32; 2]; BLOCK_FRAMES];

const POLL: Duration = Duration::from_millis(2);
/// A device that takes nothing for this long is gone.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Device {
    blocks: SyncSender<Block>,
    rate: u32,
    has_failed: Arc<AtomicBool>,
    _stream: cpal::Stream,
}

impl Device {
    /// At the device's own rate, which the system then need not convert.
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let buffer_frames = u64::from(BUFFER_FRAMES) * u64::from(rate) / u64::from(RATE);
        let (blocks, received) = sync_channel::<Block>((buffer_frames as usize).div_ceil(BLOCK_FRAMES));
        let mut block = [[0.0; 2]; BLOCK_FRAMES];
        let mut played = BLOCK_FRAMES;
        // It never waits: the system's thread must not miss its turn.
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            samples.fill(0.0);
            for frame in samples.chunks_exact_mut(channels) {
                if played == BLOCK_FRAMES {
                    let Ok(next) = received.try_recv() else { return };
                    block = next;
                    played = 0;
                }
                frame.iter_mut().zip(block[played]).for_each(|(channel, sample)| *channel = sample);
                played += 1;
            }
        };
        let has_failed = Arc::new(AtomicBool::new(false));
        let on_error = Arc::clone(&has_failed);
        let fail = move |error: cpal::Error| _ = on_error.fetch_or(error.kind() != cpal::ErrorKind::Xrun, Relaxed);
        let stream = device.build_output_stream(config, fill, fail, None).ok()?;
        stream.play().ok()?;
        Some(Self { blocks, rate, has_failed, _stream: stream })
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Waits for room; false once the device is gone.
    pub fn write(&mut self, block: &Block) -> bool {
        let start = Instant::now();
        while !self.has_failed.load(Relaxed) && start.elapsed() < PATIENCE {
            match self.blocks.try_send(*block) {
                Err(TrySendError::Full(_)) => std::thread::sleep(POLL),
                sent => return sent.is_ok(),
            }
        }
        false
    }
}
