//! Synthesised effects and music.

pub mod recipe;
pub mod synth;

use super::sprite::{Pack, Page};
use crate::platform::{self, Speaker};
use nanoserde::DeRon;
use recipe::Recipes;
use std::cell::LazyCell;
use synth::Performance;

/// How much of a frame synthesis may take.
const BUDGET_SECONDS: f64 = 0.002;

/// An effect of the shell or of the open game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound(pub Page, pub u8);

#[derive(Clone, Copy)]
pub struct Cue {
    pub sound: Sound,
    pub speed: f32,
}

impl Sound {
    fn slot(self) -> usize {
        usize::from(self.1) * 2 + self.0 as usize
    }
}

struct Bank {
    pack: &'static Pack,
    recipes: Recipes,
    effects_ready: usize,
}

pub fn recipes(pack: &Pack) -> Recipes {
    Recipes::deserialize_ron((pack.sounds)()).expect("the build read these recipes")
}

/// Renders sounds a little each frame and hands them to the platform's speaker.
#[derive(Default)]
pub struct Player {
    speaker: Speaker,
    banks: [Option<Bank>; 2],
    /// The pack whose tune is playing or being rendered.
    tune_of: Option<&'static Pack>,
    performance: Option<Performance>,
    volumes: [f32; 2],
}

impl Player {
    /// Makes progress towards having this pack's effects ready and its tune playing.
    pub fn prepare(&mut self, pack: &'static Pack) {
        // With nothing left to render, the clock is never read.
        let deadline = LazyCell::new(|| platform::stopwatch() + BUDGET_SECONDS);
        for pack in [&super::art::PACK, pack] {
            let slot = &mut self.banks[pack.page as usize];
            slot.take_if(|bank| !std::ptr::eq(bank.pack, pack));
            let bank = slot.get_or_insert_with(|| Bank { pack, recipes: recipes(pack), effects_ready: 0 });
            while let Some(effect) = bank.recipes.effects.get(bank.effects_ready) {
                if platform::stopwatch() > *deadline {
                    return;
                }
                self.speaker.load(
                    Sound(pack.page, bank.effects_ready as u8).slot(),
                    &synth::effect(&bank.recipes, effect),
                    synth::RATE,
                );
                bank.effects_ready += 1;
            }
        }
        let Some(Bank { recipes, .. }) = &self.banks[pack.page as usize] else { return };
        if self.tune_of.replace(pack).is_none_or(|playing| !std::ptr::eq(playing, pack)) {
            self.speaker.loop_music(&[], synth::RATE);
            // Freed first, so that two tunes are never in memory together.
            self.performance = None;
            self.performance = Some(Performance::new(recipes));
        }
        while let Some(performance) = self.performance.as_mut().filter(|_| platform::stopwatch() < *deadline) {
            if !performance.advance(recipes) {
                self.speaker.loop_music(&performance.samples, synth::RATE);
                self.performance = None;
            }
        }
    }

    pub fn play(&mut self, cue: Cue) {
        let Sound(page, index) = cue.sound;
        if self.volumes[1] > 0.0
            && self.banks[page as usize].as_ref().is_some_and(|bank| usize::from(index) < bank.effects_ready)
        {
            self.speaker.play(cue.sound.slot(), self.volumes[1], cue.speed);
        }
    }

    /// With both at zero the speaker stops altogether.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        if std::mem::replace(&mut self.volumes, [music, effects]) != [music, effects] {
            self.speaker.set_output(music, music + effects > 0.0);
        }
    }
}
