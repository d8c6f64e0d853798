//! Every plant and zombie met so far, with its figures.

pub mod entries;

use super::level::{Met, Place};
use super::units::Units;
use super::view::{draw_vignette, rig};
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, art, palette, vec2};
use crate::games::{Emblem, Exit, Screen, Shelf};
use entries::Entry;

/// The height of an entry's name, own line, figures and facts.
const WORDS_HEIGHT: f32 = 138.0;
/// The room for the portraits under an entry, on a tall screen.
const INDEX_HEIGHT: f32 = 178.0;

struct Almanac {
    /// The plants and the zombies, each with whether the player has met it. Empty until the first frame.
    tabs: [Vec<(Entry, bool)>; 2],
    tab: usize,
    chosen: usize,
}

const TABS: [(Phrase, Place); 2] = [(Phrase("Plants"), Place::Allotment), (Phrase("Zombies"), Place::Marsh)];

pub fn open(_: &str) -> Box<dyn Screen> {
    Box::new(Almanac { tabs: Default::default(), tab: 0, chosen: 2 })
}

/// A unit as large as fits in `area`, standing on its bottom edge.
pub fn draw_portrait(look: &str, clip: &str, area: Rect, paint: Paint, stage: &mut Stage) {
    let rig = rig(look);
    let bounds = rig.pose("idle", 0.0).bounds();
    let scale = (area.h / bounds.h.max(72.0)).min(area.w * 1.15 / bounds.w);
    let foot = vec2(
        area.center().x - bounds.center().x * scale,
        area.center().y + bounds.h.max(60.0) * scale / 2.0 - bounds.bottom() * scale,
    );
    let seconds = if clip == "attack" { stage.time % 1.6 } else { stage.time + look.len() as f32 };
    rig.pose(clip, seconds).blinking(seconds + 1.0).draw(&mut stage.canvas, at(foot).scaled(scale), paint);
}

/// A level is known by its boss, or else by the newest face in it.
pub fn emblem(number: usize) -> Emblem {
    let (before, after, units) = (Met::by(number - 1), Met::by(number), Units::standard());
    let zombie = after.zombies.iter().rfind(|zombie| !before.zombies.contains(zombie)).filter(|_| number > 1);
    let plant = after.plants.iter().rfind(|plant| !before.plants.contains(plant));
    let newest = zombie.map(|&zombie| units.zombies[zombie].look()).or(plant.map(|&plant| units.plants[plant].look()));
    let look = newest.unwrap_or(units.plants[after.plants[number * 3 % after.plants.len()]].look()).to_owned();
    Box::new(move |area, paint, stage| draw_portrait(&look, "idle", area, paint, stage))
}

fn paint_for(is_met: bool) -> Paint {
    if is_met { Paint::PLAIN } else { Paint::silhouette(palette::TAN) }
}

/// The columns and rows that give this many cells their greatest size.
fn grid_for(count: usize, area: Rect) -> [usize; 2] {
    let side = |columns: &usize| (area.w / *columns as f32).min(area.h / count.div_ceil(*columns) as f32) as u32;
    let columns = (1..=count).rev().max_by_key(side).unwrap_or(1);
    [columns, count.div_ceil(columns)]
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
        self.tabs =
            [entries::plants(&units), entries::zombies(&units)].map(|all| all.into_iter().map(marked).collect());
    }

    fn draw_entry(&self, mut area: Rect, stage: &mut Stage) {
        let Some((entry, is_met)) = self.tabs[self.tab].get(self.chosen) else { return };
        stage.well(area);
        let mut words = area.cut_bottom(WORDS_HEIGHT).inset(10.0, 4.0);
        draw_vignette(TABS[self.tab].1, area, stage);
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
        for (tab, (name, _)) in TABS.into_iter().enumerate() {
            // Numbered apart from the portraits, which go by the same names.
            let button = Button::blank(name).labelled(name.text()).numbered(100).selected(self.tab == tab);
            if stage.button(button, row.column(TABS.len(), GAP, tab)) {
                self.tab = tab;
                self.chosen = 0;
            }
        }
        let grid = grid_for(self.tabs[self.tab].len(), area);
        for (number, (entry, is_met)) in self.tabs[self.tab].iter().enumerate() {
            let cell = area.cell(grid, 4.0, number);
            if stage.control(Id(TABS[self.tab].0.0, number), cell).chosen {
                self.chosen = number;
            }
            let colour = if number == self.chosen { palette::GOLD } else { palette::SAND };
            stage.canvas.nine_slice(&art::SLAB, cell, 0.6, colour);
            draw_portrait(&entry.look, "idle", cell.inset(4.0, 3.0), paint_for(*is_met), stage);
        }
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
