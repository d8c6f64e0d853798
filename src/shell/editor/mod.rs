//! The frame around a game's easel: undo, redo, name, keep, bin, test and share. Every stroke is saved as it ends.

mod bin;
mod sheet;

use super::backdrop::Scenery;
use super::context::{Context, Room};
use super::play::{Occasion, Play};
use super::room::{Open, Sign};
use super::sharing;
use crate::engine::controls::Id;
use crate::engine::input::{Input, Key, KeyCode};
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::sprite::still;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::text_entry::TextEntry;
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, art, palette, vec2};
use crate::games::{Cabinet, Easel, LONGEST_NAME, Setup};
use crate::profile::{Keeper, MOST_LEVELS, OwnLevel};
use crate::replay::Recording;
use crate::text;
pub use bin::{BIN, Bin};
use sheet::Sheet;

const BRUSHES_HEIGHT: f32 = 3.0 * BUTTON;
const ACTIONS_HEIGHT: f32 = 52.0;
/// Of the tools beside the board, in a wide window.
const TOOLS_WIDTH: f32 = 270.0;

#[derive(Clone, Copy)]
enum Action {
    Undo,
    Redo,
    New,
    Delete,
    Bin,
    Share,
    Play,
}

struct Places {
    header: Rect,
    board: Rect,
    brushes: Rect,
    actions: Rect,
}

pub struct Editor {
    game: &'static Cabinet,
    name: &'static str,
    easel: Box<dyn Easel>,
    sheet: Sheet,
    /// What Undo brings back, while the blank sheet that took its place is untouched.
    deleted: Option<Sheet>,
    naming: Option<TextEntry>,
    /// The first stamp that a change made in a room above this one can have.
    left_at: u64,
    scenery: Scenery,
}

/// Whether another level may be kept; if not, the player is told.
fn has_room(game: &Cabinet, context: &mut Context) -> bool {
    let has_room = context.profile.has_room_for_a_level(game);
    if !has_room {
        context.notify(Phrase("You can keep {} levels. Delete one first.").with(MOST_LEVELS));
    }
    has_room
}

/// Adds a friend's level to the player's own.
pub fn keep_shared(game: &Cabinet, text: &str, context: &mut Context) {
    let is_kept = context.profile.own_levels(game, false).iter().any(|level| level.text == text);
    if !is_kept {
        if !has_room(game, context) {
            return;
        }
        let mut level = OwnLevel::new(game.name, context.profile.fresh_id());
        level.text = text.to_owned();
        Sheet::of(level, &context.profile).save(context);
    }
    context.notify(Phrase("Kept. You will find it in the editor."));
}

fn places(stage: &Stage) -> Places {
    if stage.is_wide() {
        let far_edge = Rect { x: stage.safe.right() - 2.0 * GAP, w: GAP, ..stage.sheet_area() };
        let mut page = stage.sheet_area().combine_with(stage.handed(far_edge)).limited(860.0, 470.0);
        let height = BUTTON + BRUSHES_HEIGHT + 2.0 * (ACTIONS_HEIGHT + GAP);
        let mut tools = page.cut_right(TOOLS_WIDTH + 2.0 * GAP).limited(TOOLS_WIDTH, height).offset(vec2(0.0, -4.0));
        page.cut_right(GAP);
        let header = tools.cut_top(BUTTON);
        let actions = tools.cut_bottom(2.0 * ACTIONS_HEIGHT);
        Places { header, board: page, brushes: tools.inset(0.0, GAP), actions }
    } else {
        let mut page = stage.safe.inset(GAP, GAP);
        let top = page.cut_top(BUTTON);
        let header = stage.handed(Rect { x: top.x + BUTTON + GAP, w: top.w - BUTTON - GAP, ..top });
        let mut page = page.limited(460.0, page.w.min(460.0) + 240.0);
        let actions = page.cut_bottom(ACTIONS_HEIGHT);
        let brushes = page.cut_bottom(BRUSHES_HEIGHT + 2.0 * GAP).inset(0.0, GAP);
        Places { header, board: page, brushes, actions }
    }
}

impl Editor {
    /// Opens on the level that was edited last.
    pub fn new(game: &'static Cabinet, name: &'static str, mut easel: Box<dyn Easel>, profile: &Keeper) -> Self {
        let sheet = Sheet::latest(game, &mut *easel, profile);
        let scenery = Scenery::of(game, &game.setup(0, 0));
        Self { game, name, easel, sheet, deleted: None, naming: None, left_at: profile.next_stamp(0.0), scenery }
    }

    fn show(&mut self, sheet: Sheet) -> Sheet {
        self.easel.show(Some(&sheet.level.text));
        self.deleted = None;
        std::mem::replace(&mut self.sheet, sheet)
    }

    fn show_blank(&mut self, profile: &Keeper) -> Sheet {
        let blank = Sheet::blank(self.game, &mut *self.easel, profile);
        self.show(blank)
    }

    fn save_edit(&mut self, context: &mut Context) {
        self.deleted = None;
        self.sheet.change(self.easel.text(), context);
    }

    /// Saves a stroke that has ended, and then shows what another window has done to the level.
    fn keep_in_step(&mut self, context: &mut Context) {
        if self.easel.pen().is_mid_stroke() || self.naming.is_some() {
            return;
        }
        if std::mem::take(&mut self.easel.pen().has_edited) {
            self.save_edit(context);
        }
        let profile = &context.profile;
        match profile.levels.successor(&self.sheet.level.version) {
            _ if !self.sheet.is_saved() => {}
            Some(stored) if stored.version == self.sheet.level.version => {}
            Some(stored) if !stored.binned => _ = self.show(Sheet::of(stored.clone(), profile)),
            _ => _ = self.show_blank(profile),
        }
    }

    fn undo(&mut self, context: &mut Context) {
        if self.deleted.is_none() {
            self.sheet.undo(context);
        } else if has_room(self.game, context)
            && let Some(mut sheet) = self.deleted.take()
        {
            sheet.set_binned(false, context);
            self.sheet = sheet;
        }
        self.easel.show(Some(&self.sheet.level.text));
    }

    /// A blank sheet takes its place, so that a second tap finds nothing to delete.
    fn delete(&mut self, context: &mut Context) {
        if self.sheet.is_saved() {
            self.sheet.set_binned(true, context);
            self.deleted = Some(self.show_blank(&context.profile));
            context.notify(Phrase("Moved to the bin. Undo brings it back."));
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let setup = self.game.setup_of_file(self.easel.text(), 0);
        match (action, self.easel.complaint()) {
            (Action::Undo, _) => self.undo(context),
            (Action::Redo, _) => {
                self.sheet.redo(context);
                self.easel.show(Some(&self.sheet.level.text));
            }
            (Action::New, _) if self.sheet.is_saved() && has_room(self.game, context) => {
                _ = self.show_blank(&context.profile)
            }
            (Action::New, _) => {}
            (Action::Delete, _) => self.delete(context),
            (Action::Bin, _) => context.go(Open::OnTop, Bin::new(self.game, self.name)),
            (Action::Share | Action::Play, Some(complaint)) => context.notify(complaint),
            (Action::Share, None) => sharing::share(sharing::RACE, &[Recording::new(self.game, setup)], context),
            (Action::Play, None) => {
                let trial = Occasion { trial: true, ..Occasion::default() };
                Play::start(self.game, Setup { seed: context.seed(), ..setup }, trial, Open::OnTop, context);
            }
        }
    }

    /// The level's name, which is tapped to change it, and the buttons that leaf through the levels.
    fn draw_header(&mut self, mut area: Rect, context: &mut Context) {
        let (stage, profile) = (&mut context.stage, &context.profile);
        let levels = profile.own_levels(self.game, false);
        let place = levels.iter().position(|level| level.version == self.sheet.level.version);
        let forth = Button::icon(Phrase("Next"), &art::ICON_NEXT).coloured(palette::SLATE);
        let back = Button::icon(Phrase("Previous"), &art::ICON_BACK).coloured(palette::SLATE);
        let mut arrows = area.cut_right(2.0 * BUTTON - 4.0);
        let goes_back = stage.button(back, arrows.cut_left(BUTTON - 4.0));
        let goes_forth = stage.button(forth, arrows.cut_right(BUTTON - 4.0));

        area.cut_right(4.0);
        let renames = stage.control(Id(Phrase("Name").0, 0), area).chosen;
        stage.canvas.nine_slice(&art::SLAB, area, 0.7, palette::DUSK);
        stage.canvas.draw(&art::ICON_PENCIL, still(area.cut_left(28.0).center() + vec2(3.0, 0.0)).scaled(0.7));
        let count = levels.len() + usize::from(place.is_none());
        let counter = text!("{}/{count}", place.unwrap_or(levels.len()) + 1);
        stage.canvas.text_in(&counter, area.cut_bottom(17.0), outlined(12.0).coloured(palette::LILAC));
        stage.canvas.text_in(self.easel.name(), area.inset(3.0, 2.0), outlined(17.0));

        let next = if goes_back {
            place.unwrap_or(0) + levels.len().saturating_sub(1)
        } else {
            place.map_or(0, |place| place + 1)
        };
        let next = next % levels.len().max(1);
        if let Some(level) = levels.get(next).filter(|_| (goes_back || goes_forth) && Some(next) != place) {
            self.show(Sheet::of((*level).clone(), profile));
        }
        if renames {
            stage.controls.reset();
            self.naming = Some(TextEntry::new(self.easel.name(), LONGEST_NAME));
        }
    }

    fn draw_actions(&mut self, mut area: Rect, context: &mut Context) {
        let usable = |is_usable| if is_usable { palette::VIOLET } else { palette::SLATE };
        let can_undo = self.sheet.can_undo() || self.deleted.is_some();
        let buttons = [
            (Action::Undo, Button::icon(Phrase("Undo"), &art::ICON_UNDO).coloured(usable(can_undo))),
            (Action::Redo, Button::icon(Phrase("Redo"), &art::ICON_REDO).coloured(usable(self.sheet.can_redo()))),
            (Action::New, Button::icon(Phrase("New level"), &art::ICON_PLUS).coloured(palette::TEAL)),
            (Action::Delete, Button::icon(Phrase("Delete"), &art::ICON_TRASH).coloured(palette::ROSE)),
            (Action::Bin, Button::icon(Phrase("Bin"), &art::ICON_BIN).coloured(palette::ORANGE)),
            (Action::Share, Button::icon(Phrase("Share"), &art::ICON_SHARE).coloured(palette::BLUE)),
            (Action::Play, Button::icon(Phrase("Play"), &art::ICON_PLAY).main()),
        ];
        let in_first_row = if context.stage.is_wide() { 4 } else { buttons.len() };
        let first_row = area.cut_top(ACTIONS_HEIGHT).inset(0.0, 1.0);
        for (index, (action, button)) in buttons.into_iter().enumerate() {
            let cell = match index.checked_sub(in_first_row) {
                None => first_row.column(in_first_row, 3.0, index),
                Some(index) => area.inset(0.0, 1.0).column(buttons.len() - in_first_row, 3.0, index),
            };
            if context.stage.button(button, cell) {
                self.act(action, context);
            }
        }
    }

    fn draw_naming(&mut self, context: &mut Context) {
        let Some(entry) = &mut self.naming else { return };
        let stage = &mut context.stage;
        stage.veil(1.0);
        let cancelled = stage.corner_button(Button::back(), 0);
        let name = entry.draw(Phrase("Name"), stage);
        if cancelled || name.is_some() {
            stage.controls.reset();
            self.naming = None;
        }
        if let Some(name) = name.filter(|name| !name.is_empty() && name != self.easel.name()) {
            *self.easel.name() = name;
            self.save_edit(context);
        }
    }
}

impl Room for Editor {
    fn sign(&self) -> Sign {
        let screen = if self.naming.is_some() { "naming" } else { self.name };
        Sign { mode: self.name, ..Sign::menu(screen, Some(self.game)) }
    }

    /// Back from the bin, it shows the level that was restored.
    fn enter(&mut self, context: &mut Context) {
        if let Some(level) = context.profile.latest_level(self.game).filter(|level| level.version.stamp >= self.left_at)
        {
            self.show(Sheet::of(level.clone(), &context.profile));
        }
    }

    fn suspend(&mut self, context: &mut Context) {
        self.easel.pen().back();
        self.keep_in_step(context);
        self.left_at = context.profile.next_stamp(0.0);
    }

    fn takes_key(&mut self, code: KeyCode, _: &mut Context) -> bool {
        self.naming.as_mut().is_some_and(|entry| entry.takes_key(code))
    }

    fn input(&mut self, _at: f64, input: Input, context: &mut Context) {
        match (&mut self.naming, input) {
            (Some(entry), _) => entry.input(input, &mut context.stage),
            (None, Input::Key(Key::Undo | Key::Redo, true)) if self.easel.pen().is_mid_stroke() => {}
            (None, Input::Key(Key::Undo, true)) => self.act(Action::Undo, context),
            (None, Input::Key(Key::Redo, true)) => self.act(Action::Redo, context),
            (None, _) => self.easel.input(input, &mut context.stage),
        }
        self.keep_in_step(context);
    }

    fn back(&mut self, _: &mut Context) -> bool {
        self.naming.take().is_some() || self.easel.pen().back()
    }

    fn frame(&mut self, context: &mut Context) {
        self.keep_in_step(context);
        self.scenery.draw(&mut context.stage);
        let places = places(&context.stage);
        let was_behind_dialog = context.stage.controls.behind_dialog;
        context.stage.controls.behind_dialog |= self.naming.is_some();
        if context.stage.is_wide() {
            context.stage.plate(places.header.combine_with(places.actions).inset(-GAP, -GAP));
        }
        self.easel.draw(places.board, places.brushes, &mut context.stage);
        self.draw_header(places.header, context);
        self.draw_actions(places.actions, context);
        if context.stage.corner_button(Button::back(), 0) && !self.easel.pen().back() {
            context.go_back();
        }
        context.stage.controls.behind_dialog = was_behind_dialog;
        self.draw_naming(context);
    }
}
