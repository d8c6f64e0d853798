//! The perks that an expedition holds: as a row of signs, and as a list to read.

use super::signs::draw_sign;
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::scroll::{Grid, Scroll};
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, art, palette};
use crate::games::bounce::rules::{Bounce, Family, Held};
use crate::text;

const ROW_ICON: f32 = 20.0;
const ENTRY_HEIGHT: f32 = 60.0;

/// The perks and fusions, each once.
pub fn perks_of(bounce: &Bounce) -> impl Iterator<Item = &Held> + Clone {
    let kit = &bounce.state.kit;
    let is_first = |(place, held): &(usize, &Held)| kit[..*place].iter().all(|other| other.power != held.power);
    let firsts = kit.iter().enumerate().filter(is_first).map(|(_, held)| held);
    firsts.filter(|held| matches!(held.power.row().family, Family::Perk | Family::Fusion))
}

pub fn draw_row(bounce: &Bounce, area: Rect, stage: &mut Stage) {
    let count = perks_of(bounce).count().max(1);
    let row = area.limited((ROW_ICON + 2.0) * count as f32, area.h);
    for (index, held) in perks_of(bounce).enumerate() {
        draw_sign(held.power, row.column(count, 0.0, index).center(), ROW_ICON, Paint::PLAIN, &mut stage.canvas);
    }
}

/// Whether the player has read enough.
pub fn draw_list(bounce: &Bounce, scroll: &mut Scroll, stage: &mut Stage) -> bool {
    let mut inside = stage.panel(stage.sheet_area().limited(460.0, 560.0), Phrase("Your perks").text());
    let done = inside.cut_bottom(BUTTON).limited(200.0, BUTTON);
    inside.cut_bottom(GAP);
    let perks: Vec<_> = perks_of(bounce).map(|held| held.power).collect();
    let grid = Grid { count: perks.len(), columns: 1, row_height: ENTRY_HEIGHT, gap: 3.0 };
    for (index, mut row) in scroll.cells(grid, inside, stage) {
        let perk = perks[index];
        // As a control, the keys can scroll to it.
        stage.control(Id(Phrase("Perk").0, index), row);
        stage.well(row);
        draw_sign(perk, row.cut_left(52.0).center(), 36.0, Paint::PLAIN, &mut stage.canvas);
        let name = text!("{} ×{}", translate(&perk.row().name), bounce.copies_of(perk));
        stage.canvas.text_in(&name, row.cut_top(24.0), inked(16.0).left().coloured(palette::ROSE));
        stage.canvas.text_in(translate(&perk.row().about), row.inset(2.0, 2.0), inked(13.0).left());
    }
    stage.end_scroll();
    stage.button(Button::new(Phrase("Done"), &art::ICON_CHECK).main(), done)
}
