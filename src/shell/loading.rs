//! Fetches the code, the atlases and the language that a room needs, behind a progress bar.

use super::backdrop;
use super::context::Context;
use super::room::Phase;
use crate::engine::atlas::Atlas;
use crate::engine::language::{Language, Phrase};
use crate::engine::layout::{Layout, centred};
use crate::engine::pack::Pack;
use crate::engine::sprite::{Page, Sheet};
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::Button;
use crate::engine::{art, palette, vec2};
use crate::platform::{self, Fetch};

/// Less than a countdown, so that no run begins with part of its art missing.
const GRACE_SECONDS: f64 = 0.6;

pub struct Loader {
    /// The share of the missing atlas that has arrived.
    progress: Option<f32>,
    failed: bool,
    /// A bit for each page that the room needs, and since when one of them has been missing.
    wanted: u32,
    missing_since: Option<f64>,
    system_language: &'static Language,
    language: Option<&'static Language>,
}

impl Default for Loader {
    fn default() -> Self {
        Self {
            progress: Some(0.0),
            failed: false,
            wanted: 0,
            missing_since: None,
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

    /// For a new room, which may try again.
    pub fn forgive(&mut self) {
        self.failed = false;
        self.missing_since = None;
    }

    /// Whether everything is there.
    pub fn load(&mut self, pack: &'static Pack, is_past_hub: bool, context: &mut Context) -> bool {
        let language_ready = self.load_language(context);
        let screens_ready = !is_past_hub || self.load_screens();
        let has_firsts = self.load_sheet(&art::PACK.first, context) && self.load_sheet(&pack.first, context);
        if !has_firsts || !screens_ready || self.is_overdue(context) && !self.load_pages(pack, context) {
            self.progress.get_or_insert(0.0);
            return false;
        }
        // Only the first screen waits for its words; later ones change language when it arrives.
        self.progress = (!language_ready && self.language.is_none()).then_some(1.0);
        self.progress.is_none()
    }

    /// Whether it is there.
    fn load_sheet(&mut self, sheet: &'static Sheet, context: &mut Context) -> bool {
        let slot = &mut context.stage.atlases[sheet.page.slot()];
        slot.take_if(|atlas| !std::ptr::eq(atlas.sheet, sheet));
        // A failure is shown with the shell's art, so that is still taken when something else has failed.
        let is_the_shells = std::ptr::eq(sheet, &art::PACK.first);
        if slot.is_none() && (!self.failed || is_the_shells) {
            match Atlas::fetch(sheet) {
                Fetch::Loading(share) => self.progress = Some(share),
                Fetch::Ready(atlas) => *slot = Some(atlas),
                Fetch::Failed => self.failed = true,
            }
        }
        slot.is_some()
    }

    pub fn lacks_a_page(&self) -> bool {
        self.missing_since.is_some()
    }

    fn is_overdue(&self, context: &Context) -> bool {
        self.missing_since.is_some_and(|since| self.failed || context.now - since > GRACE_SECONDS)
    }

    /// Fetches the pages that the room has just drawn from. It goes on without them for a moment.
    pub fn follow_room(&mut self, pack: &'static Pack, context: &mut Context) {
        self.wanted = context.stage.canvas.pages();
        self.load_pages(pack, context);
        self.progress = None;
    }

    /// A page that is not wanted goes when room is needed for one that is.
    fn load_pages(&mut self, pack: &'static Pack, context: &mut Context) -> bool {
        let wanted = self.wanted;
        let is_wanted = |sheet: &Sheet| wanted & sheet.page.bit() != 0;
        let mut has_all = true;
        for sheet in (pack.other_sheets)().iter().filter(|sheet| is_wanted(sheet)) {
            if !context.holds(sheet) {
                for slot in &mut context.stage.atlases[Page::GAME.slot() + 1..] {
                    slot.take_if(|atlas| !is_wanted(atlas.sheet));
                }
                has_all &= self.load_sheet(sheet, context);
            }
        }
        self.missing_since = self.missing_since.or(Some(context.now)).filter(|_| !has_all);
        has_all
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
