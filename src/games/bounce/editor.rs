//! Paints levels. Every stroke is kept in the profile as it ends.

use super::art::sounds;
use super::level::{COLUMNS, Design, Flaw, Kind, LEGEND, ROWS};
use super::rules::BRICK;
use super::view::pieces::{draw_brick, draw_plaque};
use crate::engine::colour::Paint;
use crate::engine::controls::{Device, Id};
use crate::engine::input::{Input, Key, Pointer};
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::sprite::{at, still};
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, Vec2, art, palette, vec2};
use crate::games::{Exit, Level, Screen, Setup, Shelf};
use crate::text;

/// The frame around the grid.
const RIM: f32 = 9.0;
const MOST_UNDOS: usize = 200;
const MOST_LEVELS: usize = 200;
const GRID: Id = Id(Phrase("Grid").0, 0);

#[derive(Clone)]
struct Sheet {
    /// Its number in the profile.
    number: u64,
    design: Design,
}

#[derive(Default)]
struct Editor {
    /// `None` until the profile has been seen.
    sheet: Option<Sheet>,
    undos: Vec<Sheet>,
    /// A place in the legend.
    brush: usize,
    /// The painting pointer and its last place, in device pixels.
    stroke: Option<(Pointer, Vec2)>,
    /// Whether the stroke has yet to change anything, and whether anything is unsaved.
    stroke_is_new: bool,
    unsaved: bool,
    /// The keyboard's cell, while the keys paint.
    cursor: Option<usize>,
    grid: Rect,
    /// What is wrong with the sheet, worked out once for each change.
    flaw: Option<Option<Flaw>>,
}

pub fn open(_: &str) -> Box<dyn Screen> {
    Box::<Editor>::default()
}

fn complaint(flaw: Flaw) -> Phrase {
    match flaw {
        Flaw::NothingToBreak => Phrase("Paint a brick that can be broken."),
        Flaw::LonePortal(_) => Phrase("Each portal needs exactly one twin."),
        Flaw::SealedIn(_) => Phrase("Steel seals in the marked brick."),
    }
}

fn explain(kind: Kind) -> Phrase {
    match kind {
        Kind::Empty => Phrase("Eraser"),
        Kind::Gem(_) => Phrase("Breaks in one hit"),
        Kind::Tough => Phrase("Takes two hits"),
        Kind::Tougher => Phrase("Takes three hits"),
        Kind::Gift => Phrase("Drops a power-up"),
        Kind::Steel => Phrase("Cannot be broken"),
        Kind::Blast => Phrase("Explodes"),
        Kind::Mover => Phrase("Slides from side to side"),
        Kind::Portal(_) => Phrase("Portal: paint two"),
    }
}

fn new_sheet(shelf: &Shelf) -> Sheet {
    let is_taken = |name: &String| shelf.own_levels.iter().any(|(_, text)| text.contains(&format!("\"{name}\"")));
    let name = (1..).map(|count| Phrase("My level {}").with(count).to_string()).find(|name| !is_taken(name));
    Sheet { number: shelf.fresh_number, design: Design::blank(name.unwrap_or_default()) }
}

fn stored_sheet(shelf: &Shelf, index: usize) -> Option<Sheet> {
    let (number, text) = shelf.own_levels.get(index)?;
    Some(Sheet { number: *number, design: Design::sketch(text).ok()? })
}

impl Editor {
    fn remember(&mut self) {
        self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
        self.undos.extend(self.sheet.clone());
    }

    fn show(&mut self, sheet: Sheet) {
        (self.sheet, self.flaw) = (Some(sheet), None);
    }

    fn paint(&mut self, cell: usize, stage: &mut Stage) {
        let kind = LEGEND[self.brush].1;
        if self.sheet.as_ref().is_some_and(|sheet| sheet.design.cells[cell] != kind) {
            if std::mem::take(&mut self.stroke_is_new) {
                self.remember();
            }
            self.sheet.iter_mut().for_each(|sheet| sheet.design.cells[cell] = kind);
            (self.unsaved, self.flaw) = (true, None);
            stage.effects.play(sounds::PAINT);
        }
    }

    /// Paints every cell along the way, however fast the pointer moved.
    fn paint_line(&mut self, from: Vec2, to: Vec2, stage: &mut Stage) {
        for step in 0..=40 {
            let share =
                (stage.menu_camera.to_units(from.lerp(to, step as f32 / 40.0)) - self.grid.point()) / self.grid.size();
            if share.to_array().iter().all(|along| (0.0..1.0).contains(along)) {
                self.paint((share.y * ROWS as f32) as usize * COLUMNS + (share.x * COLUMNS as f32) as usize, stage);
            }
        }
    }

    fn key(&mut self, key: Key, cell: usize, stage: &mut Stage) {
        match key {
            Key::Next => self.brush = (self.brush + 1) % LEGEND.len(),
            Key::Previous => self.brush = (self.brush + LEGEND.len() - 1) % LEGEND.len(),
            Key::Tab => self.cursor = None,
            Key::Action => {
                self.stroke_is_new = true;
                self.paint(cell, stage);
            }
            _ => self.cursor = Some(key.moved(cell, COLUMNS, ROWS)),
        }
    }

    fn draw_grid(&mut self, design: &Design, flaw: Option<Flaw>, stage: &mut Stage) {
        // The control takes in the frame, which would otherwise hide its focus ring.
        if stage.control(GRID, self.grid.inset(2.0 - RIM, 2.0 - RIM)).chosen && stage.controls.device == Device::Keys {
            self.cursor = Some(ROWS / 2 * COLUMNS + COLUMNS / 2);
        }
        stage.canvas.nine_slice(&super::art::PLAQUE, self.grid.inset(-RIM, -RIM), 0.8, Paint::PLAIN);
        let cell = |index| self.grid.cell([COLUMNS, ROWS], 0.0, index);
        // Empty sockets; those in the middle column are lighter, for painting things that mirror.
        for index in (0..design.cells.len()).filter(|&index| design.cells[index] == Kind::Empty) {
            let on_middle = index % COLUMNS == COLUMNS / 2;
            let colour =
                palette::INDIGO.mixed(palette::VIOLET, if on_middle { 0.35 } else { 0.1 * (index % 2) as f32 });
            stage.canvas.paint(
                &super::art::GEM[7],
                super::art::GEM[7].fitted(cell(index).inset(0.5, 0.5)),
                Paint::PLAIN.towards(colour, 0.94),
            );
        }
        for (index, kind) in design.cells.iter().enumerate() {
            draw_brick(
                *kind,
                still(cell(index).center()).scaled(cell(index).w / BRICK.x),
                stage.time,
                Paint::PLAIN,
                &mut stage.canvas,
            );
        }
        if let Some(Flaw::LonePortal(index) | Flaw::SealedIn(index)) = flaw {
            stage.canvas.paint(
                &art::ICON_WARNING,
                at(cell(index).center() + vec2(9.0, -7.0)).scaled(0.7),
                palette::GOLD,
            );
        }
        if flaw == Some(Flaw::NothingToBreak) && self.cursor.is_none() {
            let middle = self.grid.center();
            stage.hint(middle - vec2(0.0, 50.0), complaint(Flaw::NothingToBreak), middle + vec2(0.0, 40.0));
        }
        if let Some(index) = self.cursor {
            stage.canvas.border(&art::FOCUS_RING, cell(index).inset(-3.0, -3.0), 0.6, palette::WHITE);
        }
        for index in [0, design.cells.len() - 1] {
            stage.landmark(Id("Cell", index), cell(index));
        }
    }

    fn draw_brushes(&mut self, area: Rect, columns: usize, stage: &mut Stage) {
        let cell = |index| area.cell([columns, LEGEND.len().div_ceil(columns)], 0.0, index);
        for (index, (_, kind)) in LEGEND.iter().enumerate() {
            if stage.control(Id(Phrase("Brush").0, index), cell(index)).chosen {
                self.brush = index;
            }
            stage.canvas.nine_slice(
                &art::SLAB,
                cell(index).inset(2.0, 2.0),
                0.6,
                if index == self.brush { palette::GOLD } else { palette::DUSK },
            );
            if *kind == Kind::Empty {
                stage.canvas.draw(&art::ICON_CROSS, still(cell(index).center()));
            }
        }
        for (index, (_, kind)) in LEGEND.iter().enumerate() {
            draw_brick(*kind, still(cell(index).center()).scaled(1.2), stage.time, Paint::PLAIN, &mut stage.canvas);
        }
    }

    /// The level's name between the buttons that leaf through the kept ones.
    fn draw_header(&mut self, sheet: &Sheet, mut area: Rect, shelf: &Shelf, stage: &mut Stage) {
        let (count, index) =
            (shelf.own_levels.len(), shelf.own_levels.iter().position(|(number, _)| *number == sheet.number));
        let mut arrows = area.cut_right(92.0);
        let back = stage
            .button(Button::icon(Phrase("Previous"), &art::ICON_BACK).coloured(palette::SLATE), arrows.cut_left(44.0));
        let forth = stage
            .button(Button::icon(Phrase("Next"), &art::ICON_NEXT).coloured(palette::SLATE), arrows.cut_right(44.0));
        stage.canvas.text_in(
            &text!("{}/{}", index.unwrap_or(count) + 1, count + usize::from(index.is_none())),
            area.cut_bottom(16.0),
            outlined(12.0).coloured(palette::LILAC),
        );
        stage.canvas.text_in(&sheet.design.name, area.inset(4.0, 2.0), outlined(17.0));
        let next = if back { index.unwrap_or(0) + count.saturating_sub(1) } else { index.map_or(0, |index| index + 1) };
        if let Some(sheet) = (back || forth).then(|| stored_sheet(shelf, next % count.max(1))).flatten() {
            self.show(sheet);
        }
    }

    fn draw_actions(
        &mut self,
        sheet: &Sheet,
        flaw: Option<Flaw>,
        area: Rect,
        shelf: &Shelf,
        stage: &mut Stage,
    ) -> Option<Exit> {
        let buttons = [
            Button::icon(Phrase("Undo"), &art::ICON_UNDO),
            Button::icon(Phrase("New level"), &art::ICON_PLUS).coloured(palette::TEAL),
            Button::icon(Phrase("Delete"), &art::ICON_TRASH).coloured(palette::ROSE),
            Button::icon(Phrase("Share"), &art::ICON_SHARE).coloured(palette::BLUE),
            Button::icon(Phrase("Play"), &art::ICON_PLAY).main(),
        ];
        let chosen = (0..buttons.len())
            .filter(|&index| stage.button(buttons[index], area.column(buttons.len(), 3.0, index)))
            .last()?;
        match (chosen, flaw) {
            (0, _) => {
                let earlier = self.undos.pop()?;
                self.show(earlier);
                self.unsaved = true;
                None
            }
            (1, _) if shelf.own_levels.len() >= MOST_LEVELS => {
                Some(Exit::Notice(Phrase("You can keep {} levels. Delete one first.").with(MOST_LEVELS).to_string()))
            }
            (1, _) => {
                self.show(new_sheet(shelf));
                None
            }
            (2, _) => {
                self.remember();
                self.sheet = None;
                Some(Exit::Keep(sheet.number, None))
            }
            (_, Some(flaw)) => Some(Exit::Notice(complaint(flaw).to_string())),
            (3, None) => Some(Exit::Share(sheet.design.text())),
            _ => Some(Exit::Play(Setup {
                mode: super::CAMPAIGN,
                level: Level::Custom(sheet.design.text()),
                ..Setup::default()
            })),
        }
    }
}

impl Screen for Editor {
    fn input(&mut self, input: Input, stage: &mut Stage) {
        match (input, self.stroke, self.cursor) {
            (Input::Press(pointer, pixel), None, _) if self.grid.contains(stage.menu_camera.to_units(pixel)) => {
                (self.stroke, self.stroke_is_new, self.cursor) = (Some((pointer, pixel)), true, None);
                stage.controls.device = Device::Finger;
                self.paint_line(pixel, pixel, stage);
            }
            (Input::Move(pointer, pixel), Some((painter, from)), _) if pointer == painter => {
                self.stroke = Some((pointer, pixel));
                self.paint_line(from, pixel, stage);
            }
            (Input::Release(..) | Input::Cancel(_) | Input::Focus(false), Some(_), _) => self.stroke = None,
            (Input::Key(key, true), _, Some(cell)) => self.key(key, cell, stage),
            _ => _ = stage.controls.take(input),
        }
    }

    fn back(&mut self) -> bool {
        self.cursor.take().is_some() | self.stroke.take().is_some()
    }

    fn draw(&mut self, stage: &mut Stage, shelf: &Shelf) -> Vec<Exit> {
        if self.sheet.is_none() {
            self.show(stored_sheet(shelf, shelf.own_levels.len().wrapping_sub(1)).unwrap_or_else(|| new_sheet(shelf)));
        }
        let Some(sheet) = self.sheet.clone() else { return Vec::new() };
        let flaw = *self.flaw.get_or_insert_with(|| sheet.design.flaw());
        let (wide, shape) = (stage.is_wide(), vec2(BRICK.x * COLUMNS as f32, BRICK.y * ROWS as f32));
        let (mut page, mut tools, header);
        if wide {
            page = stage
                .sheet_area()
                .combine_with(stage.handed(Rect { x: stage.safe.right() - 3.0 * GAP, w: GAP, ..stage.sheet_area() }))
                .limited(820.0, 470.0);
            tools = page.cut_right(236.0 + 2.0 * RIM).limited(236.0, 292.0).offset(vec2(0.0, 6.0));
            page.cut_right(GAP);
            header = tools.cut_top(BUTTON);
        } else {
            page = stage.safe.inset(GAP, GAP);
            let top = page.cut_top(BUTTON);
            header = stage.handed(Rect { x: top.x + BUTTON + 3.0 * GAP, w: top.w - BUTTON - 3.0 * GAP, ..top });
            page = page.limited(460.0, page.w.min(460.0) * shape.y / shape.x + 270.0);
            tools = page.cut_bottom(216.0);
        }
        let help = if self.cursor.is_some() {
            Phrase("Space paints. Q and E change the brush.")
        } else {
            explain(LEGEND[self.brush].1)
        };
        // A blank sheet needs no warning yet.
        let warning = flaw.filter(|flaw| *flaw != Flaw::NothingToBreak);
        let words = warning.map_or(help, complaint);
        page.cut_bottom(28.0);
        let scale = (page.inset(if wide { RIM } else { 3.0 }, RIM).size() / shape).min_element();
        self.grid = page.limited(shape.x * scale, shape.y * scale);
        stage.canvas.text_in(
            words.text(),
            Rect { y: self.grid.bottom() + RIM + 3.0, h: 22.0, ..page },
            outlined(14.0).coloured(warning.map_or(palette::MINT, |_| palette::BUTTER)),
        );
        self.draw_grid(&sheet.design, flaw, stage);
        if wide {
            draw_plaque(header.combine_with(tools).inset(-RIM, -RIM - 3.0), &mut stage.canvas);
        }
        self.draw_header(&sheet, header, shelf, stage);
        let actions = tools.cut_bottom(52.0);
        self.draw_brushes(tools.inset(0.0, GAP), if wide { 5 } else { 6 }, stage);
        let keep = (self.stroke.is_none() && std::mem::take(&mut self.unsaved))
            .then(|| Exit::Keep(sheet.number, Some(sheet.design.text())));
        let action = self.draw_actions(&sheet, flaw, actions, shelf, stage);
        let notice = matches!(action, Some(Exit::Keep(_, None)))
            .then(|| Exit::Notice(Phrase("Deleted. Undo brings it back.").to_string()));
        [keep, action, notice].into_iter().flatten().collect()
    }
}
