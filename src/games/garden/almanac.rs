//! Every plant and zombie met so far, with its figures.

use super::level::{Met, Place};
use super::units::{Behaviour, Units};
use super::view::{draw_vignette, rig};
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::language::{Line, Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, art, palette, vec2};
use crate::games::{Emblem, Exit, Screen, Shelf};
use crate::text;

struct Almanac {
    units: Units,
    met: Option<Met>,
    zombies: bool,
    chosen: usize,
}

struct Entry<'a> {
    id: &'a str,
    name: &'a str,
    about: &'a str,
    figures: Line,
    known: bool,
}

pub fn open(_: &str) -> Box<dyn Screen> {
    Box::new(Almanac { units: Units::standard(), met: None, zombies: false, chosen: 2 })
}

/// A unit as large as fits in `area`, standing on its bottom edge.
pub fn draw_portrait(id: &str, clip: &str, area: Rect, paint: Paint, stage: &mut Stage) {
    let rig = rig(id);
    let bounds = rig.pose("idle", 0.0).bounds();
    let scale = (area.h / bounds.h.max(72.0)).min(area.w * 1.15 / bounds.w);
    let foot = vec2(
        area.center().x - bounds.center().x * scale,
        area.center().y + bounds.h.max(60.0) * scale / 2.0 - bounds.bottom() * scale,
    );
    let seconds = if clip == "attack" { stage.time % 1.6 } else { stage.time + id.len() as f32 };
    rig.pose(clip, seconds).blinking(seconds + 1.0).draw(&mut stage.canvas, at(foot).scaled(scale), paint);
}

/// A level is known by its boss, or else by the newest face in it.
pub fn emblem(number: usize) -> Emblem {
    let (before, after, units) = (Met::by(number - 1), Met::by(number), Units::standard());
    let zombie = after.zombies.iter().rfind(|zombie| !before.zombies.contains(zombie)).filter(|_| number > 1);
    let plant = after.plants.iter().rfind(|plant| !before.plants.contains(plant));
    let newest = zombie.map(|&zombie| &units.zombies[zombie].id).or(plant.map(|&plant| &units.plants[plant].id));
    let id = newest.unwrap_or(&units.plants[after.plants[number * 3 % after.plants.len()]].id).clone();
    Box::new(move |area, paint, stage| draw_portrait(&id, "idle", area, paint, stage))
}

impl Almanac {
    fn entry(&self, index: usize) -> Option<Entry<'_>> {
        let met = self.met.as_ref()?;
        Some(if self.zombies {
            let kind = self.units.zombies.get(index)?;
            let figures = text!(
                "{}   {}",
                Phrase("Life {}").with((kind.life + kind.armour) as u32),
                Phrase("{} s a cell").with(kind.pace.round() as u32)
            );
            Entry { id: &kind.id, name: &kind.name, about: &kind.about, figures, known: met.zombies.contains(&index) }
        } else {
            let kind = self.units.plants.get(index).filter(|kind| kind.does != Behaviour::Prize)?;
            let figures = text!(
                "{}   {}   {}",
                Phrase("Sun {}").with(kind.cost),
                Phrase("Life {}").with(kind.life as u32),
                Phrase("Wait {} s").with(kind.cooldown as u32)
            );
            // Classic hands out its seven from the start.
            Entry {
                id: &kind.id,
                name: &kind.name,
                about: &kind.about,
                figures,
                known: met.plants.contains(&index) || index < super::level::MOST_CARDS,
            }
        })
    }

    fn draw_entry(&self, entry: &Entry, area: Rect, stage: &mut Stage) {
        stage.well(area);
        let mut inside = area;
        let mut words = inside.cut_bottom(100.0).inset(10.0, 4.0);
        draw_vignette(if self.zombies { Place::Marsh } else { Place::Allotment }, inside, stage);
        let clip = if !entry.known {
            "idle"
        } else if self.zombies {
            "walk"
        } else if entry.id == "bomb" {
            "idle"
        } else {
            "attack"
        };
        draw_portrait(
            entry.id,
            clip,
            inside.inset(0.0, 8.0).limited(170.0, 150.0).offset(vec2(0.0, (inside.h - 170.0).max(0.0) * 0.3)),
            paint_for(entry),
            stage,
        );
        stage.canvas.text_in(
            if entry.known { translate(entry.name) } else { "?" },
            words.cut_top(30.0),
            inked(20.0).coloured(palette::ROSE),
        );
        if entry.known {
            stage.canvas.text_in(&entry.figures, words.cut_bottom(20.0), inked(13.0).coloured(palette::BROWN));
        }
        stage.canvas.text_in(
            if entry.known { translate(entry.about) } else { Phrase("Play the campaign to meet this one.").text() },
            words,
            inked(14.0),
        );
    }
}

fn paint_for(entry: &Entry) -> Paint {
    if entry.known { Paint::PLAIN } else { Paint::silhouette(palette::TAN) }
}

impl Screen for Almanac {
    fn draw(&mut self, stage: &mut Stage, shelf: &Shelf) -> Vec<Exit> {
        self.met.get_or_insert_with(|| Met::by(shelf.levels_won + 1));
        let wide = stage.is_wide();
        let mut inside = stage.panel(
            stage.sheet_area().limited(if wide { 640.0 } else { 400.0 }, if wide { 400.0 } else { 620.0 }),
            Phrase("Almanac").text(),
        );
        let mut index = if wide { inside.cut_left(inside.w * 0.48) } else { inside.cut_bottom(BUTTON + 178.0) };
        let (tabs, columns) = (index.cut_top(BUTTON), if wide { 4 } else { 6 });
        for (tab, name) in [Phrase("Plants"), Phrase("Zombies")].into_iter().enumerate() {
            if stage.button(
                Button::blank(name).labelled(name.text()).numbered(100).selected(usize::from(self.zombies) == tab),
                tabs.column(2, GAP, tab),
            ) {
                (self.zombies, self.chosen) = (tab == 1, 0);
            }
        }
        index.cut_top(GAP);
        let mut chosen = self.chosen;
        for (number, entry) in (0..).map_while(|number| Some((number, self.entry(number)?))) {
            let cell = index.cell([columns, 16_usize.div_ceil(columns)], 4.0, number);
            if stage.control(Id(if self.zombies { "Zombies" } else { "Plants" }, number), cell).chosen {
                chosen = number;
            }
            stage.canvas.nine_slice(
                &art::SLAB,
                cell,
                0.6,
                if number == self.chosen { palette::GOLD } else { palette::SAND },
            );
            draw_portrait(entry.id, "idle", cell.inset(4.0, 3.0), paint_for(&entry), stage);
        }
        let _ = if wide { inside.cut_left(GAP) } else { inside.cut_bottom(GAP) };
        self.entry(self.chosen).inspect(|entry| self.draw_entry(entry, inside, stage));
        self.chosen = chosen;
        Vec::new()
    }
}
