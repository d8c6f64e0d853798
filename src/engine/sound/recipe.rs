//! What a `sounds.ron` file holds; the format is in docs/sound.md.

use nanoserde::DeRon;

#[derive(DeRon)]
pub struct Recipes {
    pub voices: Vec<Voice>,
    #[nserde(default)]
    pub effects: Vec<Effect>,
    pub tune: Tune,
}

#[derive(DeRon, Clone, Copy, Default)]
pub enum Wave {
    #[default]
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

#[derive(DeRon)]
#[nserde(default)]
pub struct Voice {
    pub name: String,
    pub wave: Wave,
    pub gain: f32,
    #[nserde(default = "0.004")]
    pub attack: f32,
    #[nserde(default = "0.2")]
    pub decay: f32,
    pub sustain: f32,
    #[nserde(default = "0.04")]
    pub release: f32,
    pub low_pass: Option<f32>,
    pub high_pass: Option<f32>,
    pub fm_ratio: f32,
    pub fm_depth: f32,
    pub vibrato: f32,
    pub slide: f32,
    #[nserde(default = "0.05")]
    pub slide_time: f32,
    pub echo: f32,
}

#[derive(DeRon)]
pub struct Effect {
    pub name: String,
    /// Voice, pitch, start and length in seconds.
    pub notes: Vec<(String, String, f32, f32)>,
}

#[derive(DeRon)]
pub struct Tune {
    pub bar_seconds: f32,
    pub tracks: Vec<Track>,
}

#[derive(DeRon)]
pub struct Track {
    /// It is heard only as the game grows dangerous.
    #[nserde(default)]
    pub danger: bool,
    pub voice: String,
    pub phrases: Vec<(String, String)>,
    pub order: String,
}

impl Track {
    pub fn bars(&self) -> impl Iterator<Item = &str> {
        self.order.split_whitespace().flat_map(|name| {
            let phrase = self.phrases.iter().find(|(known, _)| known == name);
            phrase.unwrap_or_else(|| panic!("the tune has no phrase {name}")).1.split('|')
        })
    }
}

impl Recipes {
    pub fn voice(&self, name: &str) -> usize {
        self.voices.iter().position(|voice| voice.name == name).unwrap_or_else(|| panic!("there is no voice {name}"))
    }
}

/// Semitones above C0 of a pitch such as `a4`, `f#3` or `bb2`.
pub fn semitones(pitch: &str) -> i32 {
    let read = || {
        let (name, octave) = pitch.split_at_checked(pitch.len().checked_sub(1)?)?;
        let (letter, accidental) = name.split_at_checked(1)?;
        let shift = ["b", "", "#"].iter().position(|known| *known == accidental)? as i32 - 1;
        Some("c d ef g a b".find(letter)? as i32 + shift + 12 * octave.parse::<i32>().ok()?)
    };
    read().unwrap_or_else(|| panic!("{pitch} is not a pitch"))
}
