//! Turns recipes into samples.

use super::recipe::{Effect, Recipes, Track, Voice, Wave, semitones};
use std::f32::consts::TAU;

pub const RATE: u32 = 32_000;
const STEP: f32 = 1.0 / RATE as f32;
const A4: i32 = 57;
const ECHO_BARS: f32 = 3.0 / 16.0;

fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// What a level is multiplied by each sample to fall by 1/e in `seconds`.
fn falloff(seconds: f32) -> f32 {
    libm::expf(-STEP / seconds)
}

/// A parabola, corrected once: within 0.1% of a sine and far cheaper.
fn sine(turns: f32) -> f32 {
    let x = 1.0 - 2.0 * (turns - turns.floor());
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// A saw whose jump is spread over two samples, which keeps it from aliasing.
fn saw(turns: f32, step: f32) -> f32 {
    let phase = turns - turns.floor();
    let (after, before) = ((1.0 - phase / step).max(0.0), (1.0 - (1.0 - phase) / step).max(0.0));
    2.0 * phase - 1.0 + after * after - before * before
}

fn note(voice: &Voice, pitch: i32, held: usize) -> Vec<f32> {
    let base_step = 440.0 * libm::exp2f((pitch - A4) as f32 / 12.0) * STEP;
    let [low, high] = [voice.low_pass, voice.high_pass].map(|hz| hz.map(|hz| 1.0 - falloff(1.0 / (TAU * hz))));
    let (decay, settle) = (falloff(voice.decay), falloff(voice.slide_time));
    let (attack, release) = (samples(voice.attack).max(32), samples(voice.release).max(64));
    let mut bend = libm::exp2f(voice.slide / 12.0) - 1.0;
    let (mut phase, mut modulator, mut bloom) = (0.0_f32, 0.0_f32, 1.0_f32);
    let mut filters = [0.0_f32; 3];
    let noise = quad_rand::RandGenerator::new();
    noise.srand(pitch as u64);
    let length = held + release;
    let sample = |index: usize| {
        let step = base_step * (1.0 + bend) * (1.0 + 0.06 * voice.vibrato * sine(5.5 * index as f32 * STEP));
        phase = (phase + step).fract();
        modulator = (modulator + step * voice.fm_ratio).fract();
        let turns = phase + voice.fm_depth / TAU * bloom * sine(modulator);
        let mut value = match voice.wave {
            Wave::Sine => sine(turns),
            Wave::Triangle => 4.0 * (turns - (turns + 0.5).floor()).abs() - 1.0,
            Wave::Square => saw(turns, step) - saw(turns + 0.5, step),
            Wave::Saw => saw(turns, step),
            Wave::Noise => noise.rand() as i32 as f32 / i32::MAX as f32,
        };
        if let Some(low) = low {
            filters[0] += low * (value - filters[0]);
            filters[1] += low * (filters[0] - filters[1]);
            value = filters[1];
        }
        if let Some(high) = high {
            filters[2] += high * (value - filters[2]);
            value -= filters[2];
        }
        // The floor keeps these out of the denormal range, where arithmetic crawls.
        bloom = bloom * decay + 1e-12;
        bend = bend * settle + 1e-12;
        let gate = (index as f32 / attack as f32).min(1.0) * ((length - index) as f32 / release as f32).min(1.0);
        value * voice.gain * gate * (voice.sustain + (1.0 - voice.sustain) * bloom)
    };
    (0..length).map(sample).collect()
}

/// Adds `sound` at `start`; what runs past the end wraps round, so a loop has no seam.
fn mix(into: &mut [f32], start: usize, sound: &[f32], gain: f32) {
    let start = start % into.len();
    let (fits, wraps) = sound.split_at(sound.len().min(into.len() - start));
    for (offset, part) in [(start, fits), (0, wraps)] {
        into[offset..].iter_mut().zip(part).for_each(|(sum, sample)| *sum += sample * gain);
    }
}

pub fn effect(recipes: &Recipes, effect: &Effect) -> Vec<f32> {
    let mut sum = Vec::new();
    for (voice, pitch, start, length) in &effect.notes {
        let sound = note(&recipes.voices[recipes.voice(voice)], semitones(pitch), samples(*length));
        sum.resize(sum.len().max(samples(*start) + sound.len()), 0.0);
        mix(&mut sum, samples(*start), &sound, 1.0);
    }
    sum
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Sound {
    voice: usize,
    pitch: i32,
    held: usize,
}

/// Renders a tune a piece at a time, so that no frame waits for it.
pub struct Performance {
    /// Sorted, so that each distinct sound is synthesised once.
    notes: Vec<(Sound, usize)>,
    current: Option<(Sound, Vec<f32>)>,
    pub samples: Vec<f32>,
}

impl Performance {
    /// Of the tracks that are wanted.
    pub fn new(recipes: &Recipes, is_wanted: impl Fn(&Track) -> bool) -> Self {
        let bar_length = samples(recipes.tune.bar_seconds);
        let bar_count = recipes.tune.tracks.iter().map(|track| track.bars().count()).max().unwrap_or(0);
        let mut notes: Vec<(Sound, usize)> = Vec::new();
        for track in recipes.tune.tracks.iter().filter(|track| is_wanted(track)) {
            let voice = recipes.voice(&track.voice);
            let mut sounding = notes.len();
            for (bar, text) in track.bars().collect::<Vec<_>>().iter().cycle().take(bar_count).enumerate() {
                let held = bar_length / text.split_whitespace().count().max(1);
                for (step, word) in text.split_whitespace().enumerate() {
                    if word == "-" {
                        notes[sounding..].iter_mut().for_each(|(sound, _)| sound.held += held);
                        continue;
                    }
                    sounding = notes.len();
                    let pitches = word.split('+').filter(|pitch| *pitch != ".").map(semitones);
                    notes.extend(pitches.map(|pitch| (Sound { voice, pitch, held }, bar * bar_length + step * held)));
                }
            }
        }
        notes.sort_unstable();
        Self { notes, current: None, samples: vec![0.0; bar_length * bar_count] }
    }

    /// Adds one note; false once the tune is whole.
    pub fn advance(&mut self, recipes: &Recipes) -> bool {
        let Some((sound, start)) = self.notes.pop() else { return false };
        let voice = &recipes.voices[sound.voice];
        self.current.take_if(|(rendered, _)| *rendered != sound);
        let (_, rendered) = self.current.get_or_insert_with(|| (sound, note(voice, sound.pitch, sound.held)));
        let delay = samples(recipes.tune.bar_seconds * ECHO_BARS);
        let gains = [1.0, voice.echo, voice.echo * voice.echo];
        for (repeat, gain) in gains.into_iter().enumerate().filter(|(_, gain)| *gain > 0.0) {
            mix(&mut self.samples, start + repeat * delay, rendered, gain);
        }
        true
    }
}
