//! The perks and fusions that the player has found.

use super::rules::{Family, Power, PowerId};
use super::view::signs::draw_sign;
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::language::{Line, Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::scroll::{Grid, Scroll};
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::widgets::GAP;
use crate::engine::{Rect, palette};
use crate::games::{Exit, Screen, Shelf};
use crate::text;

const TILE: f32 = 46.0;
const UNKNOWN: &str = "???";

struct Book {
    entries: Vec<PowerId>,
    open_at: usize,
    scroll: Scroll,
}

pub fn open(_: &str) -> Box<dyn Screen> {
    let entries = Family::Perk.members().chain(Family::Fusion.members()).collect();
    Box::new(Book { entries, open_at: 0, scroll: Scroll::default() })
}

fn is_found(power: PowerId, shelf: &Shelf) -> bool {
    (shelf.measure)(&power.row().found) > 0
}

fn name_of(power: PowerId, shelf: &Shelf) -> &'static str {
    if is_found(power, shelf) { translate(&power.row().name) } else { UNKNOWN }
}

/// The fusion that it is, or is half of, as far as the player knows it.
fn recipe(power: PowerId, shelf: &Shelf) -> Option<Line> {
    let fusion = if power.row().of.is_empty() { power.fusion()? } else { power };
    let [first, second] =
        [0, 1].map(|half| Power::named(&fusion.row().of[half]).map_or(UNKNOWN, |perk| name_of(perk, shelf)));
    Some(text!("{first} + {second} = {}", name_of(fusion, shelf)))
}

fn paint_of(power: PowerId, shelf: &Shelf) -> Paint {
    if is_found(power, shelf) { Paint::PLAIN } else { Paint::silhouette(palette::TAN) }
}

fn draw_entry(power: PowerId, mut area: Rect, shelf: &Shelf, stage: &mut Stage) {
    stage.well(area);
    area = area.inset(8.0, 6.0);
    let picture = if area.h > area.w { area.cut_top(76.0) } else { area.cut_left(68.0) };
    draw_sign(power, picture.center(), 54.0, paint_of(power, shelf), &mut stage.canvas);
    stage.canvas.text_in(name_of(power, shelf), area.cut_top(24.0), inked(19.0).coloured(palette::ROSE));
    if let Some(recipe) = recipe(power, shelf) {
        stage.canvas.text_in(&recipe, area.cut_bottom(area.h * 0.38), inked(13.0).coloured(palette::VIOLET));
    }
    let about =
        if is_found(power, shelf) { translate(&power.row().about) } else { Phrase("Find it on an expedition.").text() };
    stage.canvas.text_in(about, area, inked(14.0));
}

impl Screen for Book {
    fn draw(&mut self, stage: &mut Stage, shelf: &Shelf) -> Vec<Exit> {
        let found = self.entries.iter().filter(|power| is_found(**power, shelf)).count();
        let heading = text!("{} {found}/{}", Phrase("Book"), self.entries.len());
        let mut inside = stage.panel(stage.sheet_area().limited(720.0, 640.0), &heading);
        let page = if stage.is_wide() { inside.cut_right(190.0) } else { inside.cut_bottom(128.0) };
        inside =
            if stage.is_wide() { Rect { w: inside.w - GAP, ..inside } } else { Rect { h: inside.h - GAP, ..inside } };
        let cells = self.scroll.cells(Grid::fitting(self.entries.len(), inside.w, TILE, 1.0, 2.0), inside, stage);
        for &(index, cell) in &cells {
            let state = stage.control(Id(Phrase("Perk").0, index), cell);
            if state.chosen || state.focused {
                self.open_at = index;
            }
            let shade = if self.entries[index].row().family == Family::Fusion { palette::LILAC } else { palette::SAND };
            stage.cell(cell, shade, index == self.open_at);
        }
        for (index, cell) in cells {
            let power = self.entries[index];
            draw_sign(power, cell.center(), 0.68 * cell.w, paint_of(power, shelf), &mut stage.canvas);
        }
        stage.end_scroll();
        draw_entry(self.entries[self.open_at], page, shelf, stage);
        Vec::new()
    }
}
