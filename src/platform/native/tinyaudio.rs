//! Windows and macOS sound output.

use super::speaker::{BLOCK_FRAMES, BUFFER_FRAMES, RATE};
use std::sync::mpsc::{SyncSender, sync_channel};
use tinyaudio::{OutputDevice, OutputDeviceParameters};

type Block = [[f32; 2]; BLOCK_FRAMES];

pub struct Device {
    // Dropped first, which frees a callback that is waiting for a block.
    blocks: SyncSender<Block>,
    _output: OutputDevice,
}

impl Device {
    pub fn open() -> Option<Self> {
        let (blocks, received) = sync_channel::<Block>(0);
        // tinyaudio keeps two buffers of this size.
        let parameters = OutputDeviceParameters {
            sample_rate: RATE as usize,
            channels_count: 2,
            channel_sample_count: BUFFER_FRAMES as usize / 2,
        };
        let fill = move |samples: &mut [f32]| {
            for part in samples.chunks_exact_mut(2 * BLOCK_FRAMES) {
                part.copy_from_slice(received.recv().unwrap_or([[0.0; 2]; BLOCK_FRAMES]).as_flattened());
            }
        };
        Some(Self { blocks, _output: tinyaudio::run_output_device(parameters, fill).ok()? })
    }

    /// Waits for room; false once the device is gone.
    pub fn write(&mut self, block: &Block) -> bool {
        self.blocks.send(*block).is_ok()
    }
}
