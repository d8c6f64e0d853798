//! Mixes sounds on a thread of their own. The device is open only while there is something to hear.

use super::device::Device;
use oddio::{Cycle, FixedGain, Frames, FramesSignal, Gain, GainControl, Mixed, Mixer, MixerControl, Speed, Tanh};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, Thread};
use std::time::Duration;

pub const RATE: u32 = 48_000;
/// A sound waits for at most one block and the device's buffer: 35 ms.
pub const BLOCK_FRAMES: usize = 240;
pub const BUFFER_FRAMES: u32 = 1440;
const _: () = assert!((BLOCK_FRAMES as u32 + BUFFER_FRAMES) * 1000 / RATE < 50);

/// A device that has taken more than fills its buffer was working.
const WORKING_BLOCKS: u64 = 20;

#[derive(Default)]
struct Shared {
    wanted: AtomicBool,
    connected: AtomicBool,
}

pub struct Speaker {
    mixer: MixerControl<f32>,
    effects: Vec<Option<Arc<Frames<f32>>>>,
    /// The layers of the next tune, and those of the one that is playing.
    layers: Vec<Arc<Frames<f32>>>,
    playing: Vec<(Mixed, GainControl)>,
    volumes: [f32; 2],
    shared: Arc<Shared>,
    thread: Thread,
}

fn pump(mixer: Mixer<f32>, shared: &Shared) {
    // Rounds off the peaks when many sounds meet.
    let mut signal = Tanh::new(mixer);
    let mut block = [0.0; BLOCK_FRAMES];
    let wanted = || shared.wanted.load(Relaxed) && crate::platform::in_foreground();
    loop {
        if let Some(mut device) = wanted().then(Device::open).flatten() {
            shared.connected.store(true, Relaxed);
            let mut blocks_played = 0_u64;
            while wanted() {
                oddio::run(&mut signal, device.rate(), &mut block);
                if !device.write(&block.map(|sample| [sample; 2])) {
                    break;
                }
                blocks_played += 1;
            }
            shared.connected.store(false, Relaxed);
            // Headphones were plugged in or pulled out. A device that fails as soon as it is opened has to wait.
            if wanted() && blocks_played > WORKING_BLOCKS {
                continue;
            }
        }
        // With no device to play to, this lets the mixer drop what has been stopped.
        oddio::run(&mut signal, RATE, &mut block);
        // A device may be plugged in later.
        thread::park_timeout(Duration::from_secs(2));
    }
}

impl Default for Speaker {
    fn default() -> Self {
        let (control, mixer) = Mixer::new();
        let shared = Arc::new(Shared::default());
        let for_thread = Arc::clone(&shared);
        let thread = thread::spawn(move || pump(mixer, &for_thread)).thread().clone();
        Self {
            mixer: control,
            effects: Vec::new(),
            layers: Vec::new(),
            playing: Vec::new(),
            volumes: [0.0; 2],
            shared,
            thread,
        }
    }
}

impl Speaker {
    pub fn load(&mut self, slot: usize, samples: &[f32], rate: u32) {
        self.effects.resize(self.effects.len().max(slot + 1), None);
        self.effects[slot] = Some(Frames::from_slice(rate, samples));
    }

    pub fn play(&mut self, slot: usize, volume: f32, speed: f32) {
        if let Some(Some(frames)) = self.effects.get(slot).filter(|_| self.shared.connected.load(Relaxed)) {
            let (mut control, signal) = Speed::new(FramesSignal::from(Arc::clone(frames)));
            control.set_speed(speed);
            self.mixer.play(FixedGain::new(signal, 20.0 * libm::log10f(volume)));
        }
    }

    /// Adds a layer to the next tune; with no samples, drops those that it has.
    pub fn add_layer(&mut self, samples: &[f32], rate: u32) {
        if samples.is_empty() {
            self.layers.clear();
        } else {
            self.layers.push(Frames::from_slice(rate, samples));
        }
    }

    /// Replaces the music with the next tune.
    pub fn loop_layers(&mut self) {
        self.playing.drain(..).for_each(|(mut old, _)| old.stop());
        for (frames, volume) in self.layers.drain(..).zip(self.volumes) {
            let (control, mut signal) = Gain::new(Cycle::new(frames));
            signal.set_amplitude_ratio(volume);
            self.playing.push((self.mixer.play(signal), control));
        }
        self.set_output(self.volumes, self.shared.wanted.load(Relaxed));
    }

    pub fn set_output(&mut self, volumes: [f32; 2], on: bool) {
        self.volumes = volumes;
        for ((_, gain), volume) in self.playing.iter_mut().zip(volumes) {
            gain.set_amplitude_ratio(volume);
        }
        self.shared.wanted.store(on, Relaxed);
        if on && !self.shared.connected.load(Relaxed) {
            self.thread.unpark();
        }
    }
}
