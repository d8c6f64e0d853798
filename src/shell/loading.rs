//! Fetches the code, the atlases and the language that a room needs, behind a progress bar.

use super::backdrop;
use super::context::Context;
use super::room::Phase;
use crate::engine::atlas::Atlas;
use crate::engine::language::{Language, Phrase};
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::Pack;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::Button;
use crate::engine::{art, palette, vec2};
use crate::platform::{self, Fetch};

pub struct Loader {
    /// The share of the missing atlas that has arrived.
    progress: Option<f32>,
    failed: bool,
    system_language: &'static Language,
    language: Option<&'static Language>,
}

impl Default for Loader {
    fn default() -> Self {
        Self {
            progress: Some(0.0),
            failed: false,
            system_language: Language::of(&platform::system_language()),
            language: None,
        }
    }
}

impl Loader {
    pub fn phase(&self) -> Option<Phase> {
        self.progress.map(|_| if self.failed { Phase::Error } else { Phase::Loading })
    }

    pub fn is_busy(&self) -> bool {
        self.phase() == Some(Phase::Loading)
    }

    /// Lets the next `load` try again.
    pub fn forgive(&mut self) {
        self.failed = false;
    }

    /// Whether everything is there.
    pub fn load(&mut self, pack: &'static Pack, is_past_hub: bool, context: &mut Context) -> bool {
        let language_ready = self.load_language(context);
        let screens_ready = !is_past_hub || self.load_screens();
        for pack in [&art::PACK, pack] {
            let slot = &mut context.stage.atlases[pack.page as usize];
            slot.take_if(|atlas| !std::ptr::eq(atlas.pack, pack));
            if slot.is_none() && !self.failed {
                match Atlas::fetch(pack) {
                    Fetch::Loading(share) => self.progress = Some(share),
                    Fetch::Ready(atlas) => *slot = Some(atlas),
                    Fetch::Failed => self.failed = true,
                }
            }
            if slot.is_none() {
                self.progress.get_or_insert(0.0);
                return false;
            }
        }
        if !screens_ready {
            self.progress.get_or_insert(0.0);
            return false;
        }
        // Only the first screen waits for its words; later ones change language when it arrives.
        self.progress = (!language_ready && self.language.is_none()).then_some(1.0);
        self.progress.is_none()
    }

    fn load_screens(&mut self) -> bool {
        match if self.failed { Fetch::Failed } else { platform::fetch_screens() } {
            Fetch::Loading(share) => self.progress = Some(share),
            Fetch::Ready(()) => return true,
            Fetch::Failed => self.failed = true,
        }
        false
    }

    fn load_language(&mut self, context: &mut Context) -> bool {
        let wanted = context.profile.settings.language.as_deref().map_or(self.system_language, Language::of);
        if self.language.is_none_or(|language| language.code != wanted.code) {
            let adopted = match wanted.table.as_ref().map_or(Fetch::Ready(Default::default()), platform::fetch) {
                Fetch::Loading(_) => return false,
                Fetch::Ready(file) => wanted.adopt(&file),
                Fetch::Failed => false,
            };
            if !adopted {
                context.notify(Phrase("That did not load. Check your connection."));
            }
            self.language = Some(wanted);
            platform::publish("language", wanted.code);
        }
        true
    }

    pub fn draw(&mut self, context: &mut Context) {
        // Until the shell's own atlas is here, the page shows the progress.
        if context.stage.atlases[0].is_none() || self.language.is_none() {
            return;
        }
        backdrop::arcade(&mut context.stage);
        context.back_button();
        let stage = &mut context.stage;
        let centre = stage.safe.center();
        if self.failed {
            let mut inside = stage.panel(centred(centre, 300.0, 170.0), "");
            self.failed = !stage.button(Button::new(Phrase("Retry"), &art::ICON_RETRY).main(), inside.cut_bottom(56.0));
            stage.canvas.text_in(
                Phrase("That did not load. Check your connection.").text(),
                inside.inset(0.0, 8.0),
                inked(17.0),
            );
        } else {
            stage.canvas.text(Phrase("Loading").text(), centre - vec2(0.0, 30.0), outlined(22.0));
            stage.bar(centred(centre, 240.0, 20.0), self.progress.unwrap_or(1.0), palette::GOLD);
        }
    }
}
