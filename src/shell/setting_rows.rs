//! The rows of a page of settings: switches, steppers and notes.

use super::context::Context;
use crate::engine::controls::Id;
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::sprite::{Sprite, still};
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::widgets::{BUTTON, Button};
use crate::engine::{Rect, art, palette, vec2};
use crate::profile::Settings;
use crate::text;

pub type Label = (Phrase, &'static Sprite);

/// Hands out the rows of a page from the top.
pub struct Rows(pub Rect);

impl Rows {
    pub fn next(&mut self) -> Rect {
        let row = self.0.cut_top(BUTTON + 4.0);
        self.0.cut_top(5.0);
        row
    }

    /// Draws the next row's label, and returns the room of this width for its control.
    fn labelled(&mut self, stage: &mut Stage, (name, icon): Label, width: f32) -> Rect {
        let mut row = self.next();
        stage.well(row);
        let control = row.cut_right(width + 4.0).inset(2.0, 2.0);
        stage.canvas.paint(icon, icon.fitted(row.cut_left(36.0).inset(4.0, 4.0)), palette::GOLD);
        stage.canvas.text_in(name.text(), row.inset(2.0, 4.0), inked(16.0).left());
        control
    }

    /// Returns whether it was flipped.
    pub fn switch(&mut self, context: &mut Context, label: Label, on: bool, set: fn(&mut Settings, bool)) -> bool {
        let stage = &mut context.stage;
        let area = self.labelled(stage, label, 84.0);
        let (flipped, mut track) = (stage.control(Id(label.0.0, 0), area).chosen, area.inset(0.0, 6.0));
        stage.controls.mark_on(Id(label.0.0, 0), on);
        stage.canvas.nine_slice(&art::SLAB, track, 1.0, palette::PLUM);
        stage.canvas.nine_slice(
            &art::SLAB,
            track.inset(3.0, 3.0),
            0.85,
            if on { palette::LEAF } else { palette::SLATE },
        );
        let knob = if on { track.cut_right(42.0) } else { track.cut_left(42.0) };
        stage.canvas.nine_slice(&art::BUTTON, knob.inset(0.0, -3.0), 1.0, palette::CREAM);
        if on {
            stage.canvas.draw(&art::ICON_CHECK, still(track.center() + vec2(2.0, 0.0)).scaled(0.8));
        }
        if flipped {
            context.profile.edit_settings(|settings| set(settings, !on));
        }
        flipped
    }

    /// A value between two buttons, over a bar if it is a `share` of something. Returns -1, 0 or 1.
    pub fn stepper(&mut self, stage: &mut Stage, label: Label, value: &str, share: Option<f32>) -> i32 {
        let mut area = self.labelled(stage, label, 2.0 * 44.0 + 76.0);
        let (before, after) = (area.cut_left(44.0), area.cut_right(44.0));
        stage.describe(Phrase("Previous").text(), before);
        stage.describe(Phrase("Next").text(), after);
        let less = stage.button(Button::icon(label.0, &art::ICON_BACK), before);
        let more = stage.button(Button::icon(label.0, &art::ICON_NEXT).numbered(1), after);
        area = area.inset(4.0, 6.0);
        share.inspect(|share| stage.bar(area.cut_bottom(12.0), *share, palette::LIME));
        stage.canvas.text_in(value, area, inked(16.0));
        i32::from(more) - i32::from(less)
    }

    pub fn percent(&mut self, context: &mut Context, label: Label, value: u32, set: fn(&mut Settings, u32)) {
        let step = self.stepper(&mut context.stage, label, &text!("{value}%"), Some(value as f32 / 100.0));
        if step != 0 {
            context.profile.edit_settings(|settings| set(settings, value.saturating_add_signed(10 * step)));
        }
    }

    /// Fills the rest of the page.
    pub fn note(self, stage: &mut Stage, words: Phrase) {
        stage.canvas.text_in(words.text(), self.0.inset(4.0, 0.0), inked(14.0).coloured(palette::BROWN));
    }
}
