//! Every plant and zombie met so far, with its figures.

pub mod entries;

use super::level::{Met, Place};
use super::portraits::draw_portrait;
use super::units::Units;
use super::view::draw_vignette;
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::order::highest_first;
use crate::engine::scroll::{Grid, Scroll};
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, palette, vec2};
use crate::games::{Exit, Screen, Shelf};
use entries::Entry;

/// The height of an entry's name, own line, figures and facts.
const WORDS_HEIGHT: f32 = 138.0;
/// The room for the portraits under an entry, on a tall screen.
const INDEX_HEIGHT: f32 = 178.0;
const PORTRAIT: f32 = 48.0;

struct Almanac {
    /// The plants and the zombies, each with whether the player has met it. Empty until the first frame.
    tabs: [Vec<(Entry, bool)>; 2],
    tab: usize,
    chosen: usize,
    scroll: Scroll,
}

const TABS: [Phrase; 2] = [Phrase("Plants"), Phrase("Zombies")];

pub fn open(_: &str) -> Box<dyn Screen> {
    Box::new(Almanac { tabs: Default::default(), tab: 0, chosen: 2, scroll: Scroll::default() })
}

fn paint_for(is_met: bool) -> Paint {
    if is_met { Paint::PLAIN } else { Paint::silhouette(palette::TAN) }
}

impl Almanac {
    fn fill(&mut self, shelf: &Shelf) {
        let units = Units::standard();
        let met = Met::by(shelf.levels_won + 1);
        let plants = met.plants.iter().map(|&plant| &units.plants[plant].id);
        let ids: Vec<_> = plants.chain(met.zombies.iter().map(|&zombie| &units.zombies[zombie].id)).collect();
        let marked = |entry: Entry| {
            let is_met = entry.is_given || ids.contains(&&entry.id);
            (entry, is_met)
        };
        self.tabs = entries::all(units).map(|all| all.into_iter().map(marked).collect());
        // Those that the player knows come first.
        self.tabs.iter_mut().for_each(|tab| highest_first(tab, |(_, is_met)| (*is_met).into()));
    }

    fn draw_entry(&self, mut area: Rect, stage: &mut Stage) {
        let Some((entry, is_met)) = self.tabs[self.tab].get(self.chosen) else { return };
        stage.well(area);
        let mut words = area.cut_bottom(WORDS_HEIGHT).inset(10.0, 4.0);
        draw_vignette(Place::Allotment, area, stage);
        let portrait = area.inset(0.0, 8.0).limited(170.0, 150.0).offset(vec2(0.0, (area.h - 170.0).max(0.0) * 0.3));
        draw_portrait(&entry.look, if *is_met { entry.clip } else { "idle" }, portrait, paint_for(*is_met), stage);
        let name = if *is_met { translate(&entry.name) } else { "?" };
        stage.canvas.text_in(name, words.cut_top(28.0), inked(20.0).coloured(palette::ROSE));
        if !is_met {
            return stage.canvas.text_in(Phrase("Play the campaign to meet this one.").text(), words, inked(14.0));
        }
        stage.canvas.text_in(translate(&entry.about), words.cut_top(38.0), inked(14.0));
        stage.canvas.text_in(&entry.figures, words.cut_top(22.0), inked(13.0).coloured(palette::BROWN));
        stage.canvas.text_in(&entry.facts, words, inked(12.5).coloured(palette::VIOLET));
    }

    fn draw_index(&mut self, mut area: Rect, stage: &mut Stage) {
        let row = area.cut_top(BUTTON);
        area.cut_top(GAP);
        for (tab, name) in TABS.into_iter().enumerate() {
            // Numbered apart from the portraits, which go by the same names.
            let button = Button::blank(name).labelled(name.text()).numbered(100).selected(self.tab == tab);
            if stage.button(button, row.column(TABS.len(), GAP, tab)) {
                self.tab = tab;
                self.chosen = 0;
                self.scroll = Scroll::default();
            }
        }
        let grid = Grid::fitting(self.tabs[self.tab].len(), area.w, PORTRAIT, 1.0, 4.0);
        for (number, cell) in self.scroll.cells(grid, area, stage) {
            let (entry, is_met) = &self.tabs[self.tab][number];
            if stage.control(Id(TABS[self.tab].0, number), cell).chosen {
                self.chosen = number;
            }
            stage.cell(cell, palette::SAND, number == self.chosen);
            draw_portrait(&entry.look, "idle", cell.inset(4.0, 3.0), paint_for(*is_met), stage);
        }
        stage.end_scroll();
    }
}

impl Screen for Almanac {
    fn draw(&mut self, stage: &mut Stage, shelf: &Shelf) -> Vec<Exit> {
        if self.tabs[0].is_empty() {
            self.fill(shelf);
        }
        let is_wide = stage.is_wide();
        let sheet =
            if is_wide { stage.sheet_area().limited(640.0, 400.0) } else { stage.sheet_area().limited(400.0, 620.0) };
        let mut inside = stage.panel(sheet, Phrase("Almanac").text());
        let index = if is_wide { inside.cut_left(inside.w * 0.48) } else { inside.cut_bottom(BUTTON + INDEX_HEIGHT) };
        let _gap = if is_wide { inside.cut_left(GAP) } else { inside.cut_bottom(GAP) };
        self.draw_index(index, stage);
        self.draw_entry(inside, stage);
        Vec::new()
    }
}
