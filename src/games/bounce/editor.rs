//! The easel that Bounce's levels are painted on.

use super::art::sounds;
use super::level::{COLUMNS, Design, Flaw, Kind, LEGEND, ROWS};
use super::rules::BRICK;
use super::view::pieces::draw_brick;
use crate::engine::colour::Paint;
use crate::engine::controls::{Device, Id};
use crate::engine::input::{Input, Key, Pointer};
use crate::engine::language::{Line, Phrase};
use crate::engine::layout::Layout;
use crate::engine::sprite::{at, still};
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{Rect, Vec2, art, palette, vec2};
use crate::games::Easel;
use crate::text;

/// The frame around the grid.
const RIM: f32 = 9.0;
/// The height of the line of help under it.
const HELP: f32 = 28.0;
const BRUSH_COLUMNS: usize = 6;
const GRID: Id = Id(Phrase("Grid").0, 0);

struct BrickEasel {
    design: Design,
    /// What is wrong with the design, worked out once for each change.
    flaw: Option<Flaw>,
    /// A place in the legend.
    brush: usize,
    /// The painting pointer and its last place, in device pixels.
    stroke: Option<(Pointer, Vec2)>,
    edited: bool,
    /// The keyboard's cell, while the keys paint.
    cursor: Option<usize>,
    grid: Rect,
}

pub fn open() -> Box<dyn Easel> {
    Box::new(BrickEasel {
        design: Design::blank(String::new()),
        flaw: Some(Flaw::NothingToBreak),
        brush: 0,
        stroke: None,
        edited: false,
        cursor: None,
        grid: Rect::default(),
    })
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

impl BrickEasel {
    fn paint(&mut self, cell: usize, stage: &mut Stage) {
        let kind = LEGEND[self.brush].1;
        if self.design.cells[cell] != kind {
            self.design.cells[cell] = kind;
            self.flaw = self.design.flaw();
            self.edited = true;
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
            Key::Action => self.paint(cell, stage),
            _ => self.cursor = Some(key.moved(cell, COLUMNS, ROWS)),
        }
    }

    fn draw_grid(&mut self, stage: &mut Stage) {
        let design = &self.design;
        // The control takes in the frame, which would otherwise hide its focus ring.
        if stage.control(GRID, self.grid.inset(2.0 - RIM, 2.0 - RIM)).chosen && stage.controls.device.moves_focus() {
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
        if let Some(Flaw::LonePortal(index) | Flaw::SealedIn(index)) = self.flaw {
            stage.canvas.paint(
                &art::ICON_WARNING,
                at(cell(index).center() + vec2(9.0, -7.0)).scaled(0.7),
                palette::GOLD,
            );
        }
        if self.flaw == Some(Flaw::NothingToBreak) && self.cursor.is_none() {
            let middle = self.grid.center();
            let caption = self.grid.limited(self.grid.w - 8.0, 50.0).offset(vec2(0.0, 40.0));
            stage.hint_in(middle - vec2(0.0, 50.0), complaint(Flaw::NothingToBreak).text(), caption);
        }
        if let Some(index) = self.cursor {
            stage.canvas.border(&art::FOCUS_RING, cell(index).inset(-3.0, -3.0), 0.6, palette::WHITE);
        }
        for index in [0, design.cells.len() - 1] {
            stage.landmark(Id("Cell", index), cell(index));
        }
    }

    fn draw_brushes(&mut self, area: Rect, stage: &mut Stage) {
        let cell = |index| area.cell([BRUSH_COLUMNS, LEGEND.len().div_ceil(BRUSH_COLUMNS)], 0.0, index);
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

    fn draw_help(&self, area: Rect, stage: &mut Stage) {
        // A blank sheet needs no warning yet.
        let warning = self.flaw.filter(|flaw| *flaw != Flaw::NothingToBreak);
        let words = match warning {
            Some(flaw) => text!("{}", complaint(flaw)),
            None if self.cursor.is_some() => {
                let [paint, back, forth] = [Key::Action, Key::Previous, Key::Next].map(|key| stage.controls.label(key));
                text!(
                    "{} {}",
                    Phrase("{} paints.").with(paint),
                    Phrase("{} changes the brush.").with(text!("{back}/{forth}"))
                )
            }
            None => text!("{}", explain(LEGEND[self.brush].1)),
        };
        stage.canvas.text_in(&words, area, outlined(14.0).coloured(warning.map_or(palette::MINT, |_| palette::BUTTER)));
    }
}

impl Easel for BrickEasel {
    fn show(&mut self, text: Option<&str>) {
        let design = text.and_then(|text| Design::sketch(text).ok());
        self.design = design.unwrap_or_else(|| Design::blank(String::new()));
        self.flaw = self.design.flaw();
        self.stroke = None;
        self.edited = false;
    }

    fn name(&mut self) -> &mut String {
        &mut self.design.name
    }

    fn text(&self) -> String {
        self.design.text()
    }

    fn complaint(&self) -> Option<Line> {
        self.flaw.map(|flaw| text!("{}", complaint(flaw)))
    }

    fn is_mid_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    fn take_edit(&mut self) -> bool {
        std::mem::take(&mut self.edited)
    }

    fn input(&mut self, input: Input, stage: &mut Stage) {
        match (input, self.stroke, self.cursor) {
            // Whatever else touches the screen during a stroke is the hand that holds it.
            (_, Some((painter, _)), _) if input.pointer().is_some_and(|pointer| pointer != painter) => {}
            (Input::Press(pointer, pixel), None, _) if self.grid.contains(stage.menu_camera.to_units(pixel)) => {
                self.stroke = Some((pointer, pixel));
                self.cursor = None;
                stage.controls.device = if pointer == Pointer::Mouse { Device::Mouse } else { Device::Finger };
                self.paint_line(pixel, pixel, stage);
            }
            (Input::Move(pointer, pixel), Some((_, from)), _) => {
                self.stroke = Some((pointer, pixel));
                self.paint_line(from, pixel, stage);
            }
            (Input::Release(..) | Input::Cancel(_) | Input::Focus(false), Some(_), _) => self.stroke = None,
            (Input::Key(Key::Digit(digit @ 1..), true), ..) => self.brush = usize::from(digit) - 1,
            (Input::Key(key, true), _, Some(cell)) => self.key(key, cell, stage),
            _ => _ = stage.controls.take(input),
        }
    }

    fn back(&mut self) -> bool {
        self.cursor.take().is_some() | self.stroke.take().is_some()
    }

    fn draw(&mut self, mut board: Rect, brushes: Rect, stage: &mut Stage) {
        let shape = vec2(BRICK.x * COLUMNS as f32, BRICK.y * ROWS as f32);
        board.cut_bottom(HELP);
        let margin = if stage.is_wide() { RIM } else { 3.0 };
        let scale = (board.inset(margin, RIM).size() / shape).min_element();
        self.grid = board.limited(shape.x * scale, shape.y * scale);
        self.draw_help(Rect { y: self.grid.bottom() + RIM + 3.0, h: HELP - 6.0, ..board }, stage);
        self.draw_grid(stage);
        self.draw_brushes(brushes, stage);
    }
}
