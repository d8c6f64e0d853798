//! Synthesised effects and music.

pub mod recipe;
pub mod synth;

use super::pack::Pack;
use super::sprite::Page;
use crate::platform::{self, Speaker};
use nanoserde::DeRon;
use recipe::Recipes;
use std::cell::LazyCell;
use synth::Performance;

/// How much of a frame synthesis may take: in a menu, where the player waits for the tune, and in play.
const MENU_BUDGET_SECONDS: f64 = 0.002;
const PLAY_BUDGET_SECONDS: f64 = 0.0003;
/// The danger's volume moves in this many steps, so that most frames do not set it.
const DANGER_STEPS: f32 = 8.0;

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
        usize::from(self.1) * 2 + self.0.slot()
    }
}

struct Bank {
    pack: &'static Pack,
    recipes: Recipes,
    effects_ready: usize,
}

pub fn recipes(text: &str) -> Recipes {
    Recipes::deserialize_ron(text).expect("the tests read these recipes")
}

/// One of a pack's other tunes.
#[derive(Clone, Copy)]
pub struct Music {
    pub pack: &'static Pack,
    /// Its place among them.
    pub tune: usize,
    /// From 0 to 1: how loud its danger tracks are.
    pub danger: f32,
}

impl Music {
    pub fn named(pack: &'static Pack, name: &str, danger: f32) -> Option<Self> {
        Some(Self { pack, tune: (pack.tunes)().iter().position(|(known, _)| *known == name)?, danger })
    }
}

/// A tune that is being rendered: first its calm tracks, then those of danger.
struct Rehearsal {
    recipes: Recipes,
    is_danger: bool,
    performance: Performance,
}

/// Renders sounds a little each frame and hands them to the platform's speaker.
#[derive(Default)]
pub struct Player {
    speaker: Speaker,
    banks: [Option<Bank>; 2],
    /// The tune that is playing or being rendered.
    tune: Option<(&'static Pack, Option<usize>)>,
    rehearsal: Option<Rehearsal>,
    volumes: [f32; 3],
}

impl Rehearsal {
    fn of(recipes: Recipes, is_danger: bool) -> Self {
        let performance = Performance::new(&recipes, |track| track.danger == is_danger);
        Self { recipes, is_danger, performance }
    }
}

impl Player {
    /// Makes progress towards having this pack's effects ready, and its own tune or another of its tunes playing.
    pub fn prepare(&mut self, pack: &'static Pack, tune: Option<usize>, is_in_play: bool) {
        let budget = if is_in_play { PLAY_BUDGET_SECONDS } else { MENU_BUDGET_SECONDS };
        // With nothing left to render, the clock is never read.
        let deadline = LazyCell::new(|| platform::stopwatch() + budget);
        for pack in [&super::art::PACK, pack] {
            let slot = &mut self.banks[pack.first.page.slot()];
            slot.take_if(|bank| !std::ptr::eq(bank.pack, pack));
            let bank = slot.get_or_insert_with(|| Bank { pack, recipes: recipes((pack.sounds)()), effects_ready: 0 });
            while let Some(effect) = bank.recipes.effects.get(bank.effects_ready) {
                if platform::stopwatch() > *deadline {
                    return;
                }
                let sound = Sound(pack.first.page, bank.effects_ready as u8);
                self.speaker.load(sound.slot(), &synth::effect(&bank.recipes, effect), synth::RATE);
                bank.effects_ready += 1;
            }
        }
        self.choose_tune(pack, tune);
        while let Some(rehearsal) = self.rehearsal.as_mut().filter(|_| platform::stopwatch() < *deadline) {
            if !rehearsal.performance.advance(&rehearsal.recipes) {
                self.finish_layer();
            }
        }
    }

    /// Within a pack, the last tune plays on until the next is ready.
    fn choose_tune(&mut self, pack: &'static Pack, tune: Option<usize>) {
        let last = self.tune.replace((pack, tune)).filter(|(last_pack, _)| std::ptr::eq(*last_pack, pack));
        if last.is_some_and(|(_, last_tune)| last_tune == tune) {
            return;
        }
        // Freed first, so that two tunes are never being rendered together.
        self.rehearsal = None;
        self.speaker.add_layer(&[], synth::RATE);
        if last.is_none() {
            self.speaker.loop_layers();
        }
        let text = tune.map_or((pack.sounds)(), |tune| (pack.tunes)()[tune].1);
        self.rehearsal = Some(Rehearsal::of(recipes(text), false));
    }

    fn finish_layer(&mut self) {
        let Some(Rehearsal { recipes, is_danger, performance }) = self.rehearsal.take() else { return };
        self.speaker.add_layer(&performance.samples, synth::RATE);
        drop(performance);
        if !is_danger && recipes.tune.tracks.iter().any(|track| track.danger) {
            self.rehearsal = Some(Rehearsal::of(recipes, true));
        } else {
            self.speaker.loop_layers();
        }
    }

    pub fn play(&mut self, cue: Cue) {
        let (Sound(page, index), [.., volume]) = (cue.sound, self.volumes);
        if volume > 0.0 && self.banks[page.slot()].as_ref().is_some_and(|bank| usize::from(index) < bank.effects_ready)
        {
            self.speaker.play(cue.sound.slot(), volume, cue.speed);
        }
    }

    /// With music and effects at zero the speaker stops altogether.
    pub fn set_volumes(&mut self, music: f32, danger: f32, effects: f32) {
        let danger = music * (danger * DANGER_STEPS).floor() / DANGER_STEPS;
        if std::mem::replace(&mut self.volumes, [music, danger, effects]) != [music, danger, effects] {
            self.speaker.set_output([music, danger], music + effects > 0.0);
        }
    }
}
