//! The easel that Bounce's levels are painted on.

use super::art::sounds;
use super::level::{COLUMNS, Design, Flaw, Kind, LEGEND, ROWS};
use super::rules::{BRICK, Cavern};
use super::view::caverns::SIGHTS;
use super::view::pieces::draw_brick;
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::input::{Input, Key};
use crate::engine::language::{Line, Phrase};
use crate::engine::layout::Layout;
use crate::engine::pen::Pen;
use crate::engine::scroll::{Grid, Scroll};
use crate::engine::sprite::{at, still};
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::widgets::{BUTTON, Button};
use crate::engine::{Rect, Vec2, art, palette, vec2};
use crate::games::Easel;
use crate::text;

/// The frame around the grid.
const RIM: f32 = 9.0;
/// The height of the line of help under it.
const HELP: f32 = 28.0;
const TILE: f32 = 44.0;
const TILE_GAP: f32 = 2.0;
const TOOLS_WIDTH: f32 = 62.0;
/// Of the boss's face, in cells.
const FACE_WIDTH: f32 = 3.0;

struct BrickEasel {
    design: Design,
    /// What is wrong with the design, worked out once for each change.
    flaw: Option<Flaw>,
    brush: Kind,
    fills: bool,
    mirrors: bool,
    pen: Pen,
    scroll: Scroll,
    grid: Rect,
}

pub fn open() -> Box<dyn Easel> {
    Box::new(BrickEasel {
        design: Design::blank(String::new()),
        flaw: Some(Flaw::NothingToBreak),
        brush: LEGEND[0].1,
        fills: false,
        mirrors: false,
        pen: Pen::default(),
        scroll: Scroll::default(),
        grid: Rect::default(),
    })
}

fn complaint(flaw: Flaw) -> Phrase {
    match flaw {
        Flaw::NothingToBreak => Phrase("Paint a brick that can be broken."),
        Flaw::LonePortal(_) => Phrase("Each portal needs exactly one twin."),
        Flaw::SealedIn(_) => Phrase("Steel seals in the marked brick."),
        Flaw::LockedIn(_) => Phrase("The marked key is behind locks."),
        Flaw::SecondFace(_) => Phrase("A level has at most one boss."),
    }
}

/// The cells of one kind that are joined to this one, side by side.
fn patch_at(cells: &[Kind], first: usize) -> Vec<usize> {
    let mut patch = vec![first];
    let mut looked_at = 0;
    while let Some(&cell) = patch.get(looked_at) {
        let is_beside =
            |other: usize| (other / COLUMNS).abs_diff(cell / COLUMNS) + (other % COLUMNS).abs_diff(cell % COLUMNS) == 1;
        let joined: Vec<_> = (0..cells.len())
            .filter(|other| is_beside(*other) && cells[*other] == cells[first] && !patch.contains(other))
            .collect();
        patch.extend(joined);
        looked_at += 1;
    }
    patch
}

impl BrickEasel {
    fn edit(&mut self, design: Design, stage: &mut Stage) {
        if design != self.design {
            self.flaw = design.flaw();
            self.design = design;
            self.pen.has_edited = true;
            stage.effects.play(sounds::PAINT);
        }
    }

    fn paint(&mut self, cell: usize, stage: &mut Stage) {
        let mut design = self.design.clone();
        if self.brush == Kind::Face {
            // There is only one, so painting it moves it.
            design.cells.iter_mut().filter(|kind| **kind == Kind::Face).for_each(|kind| *kind = Kind::Empty);
            design.cells[cell] = Kind::Face;
            return self.edit(design, stage);
        }
        for cell in if self.fills { patch_at(&design.cells, cell) } else { vec![cell] } {
            design.cells[cell] = self.brush;
            if self.mirrors {
                design.cells[cell + COLUMNS - 1 - 2 * (cell % COLUMNS)] = self.brush;
            }
        }
        self.edit(design, stage);
    }

    fn turn_brush(&mut self, steps: usize) {
        let place = LEGEND.iter().position(|(_, kind)| *kind == self.brush).unwrap_or(0);
        self.brush = LEGEND[(place + steps) % LEGEND.len()].1;
    }

    /// Choosing the boss again gives the next one.
    fn choose_brush(&mut self, kind: Kind, stage: &mut Stage) {
        if std::mem::replace(&mut self.brush, kind) == Kind::Face && kind == Kind::Face {
            let cavern = (self.design.cavern + 1) % Cavern::all().len();
            self.edit(Design { cavern, ..self.design.clone() }, stage);
        }
    }

    fn draw_kind(&self, kind: Kind, centre: Vec2, scale: f32, stage: &mut Stage) {
        let face = &SIGHTS[self.design.cavern].boss[0];
        match kind {
            Kind::Face => stage.canvas.draw(face, at(centre).scaled(scale * BRICK.x / face.size().x)),
            _ => draw_brick(kind, still(centre).scaled(scale), stage.time, Paint::PLAIN, &mut stage.canvas),
        }
    }

    fn draw_grid(&mut self, stage: &mut Stage) {
        // The control takes in the frame, which would otherwise hide its focus ring.
        self.pen.offer_grid(self.grid.inset(2.0 - RIM, 2.0 - RIM), ROWS / 2 * COLUMNS + COLUMNS / 2, stage);
        let design = &self.design;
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
        for is_face in [false, true] {
            for (index, &kind) in design.cells.iter().enumerate().filter(|(_, kind)| (**kind == Kind::Face) == is_face)
            {
                let cells = if is_face { FACE_WIDTH } else { 1.0 };
                self.draw_kind(kind, cell(index).center(), cells * cell(index).w / BRICK.x, stage);
            }
        }
        if let Some(Flaw::LonePortal(index) | Flaw::SealedIn(index) | Flaw::LockedIn(index) | Flaw::SecondFace(index)) =
            self.flaw
        {
            stage.canvas.paint(
                &art::ICON_WARNING,
                at(cell(index).center() + vec2(9.0, -7.0)).scaled(0.7),
                palette::GOLD,
            );
        }
        if self.flaw == Some(Flaw::NothingToBreak) && self.pen.cursor.is_none() {
            let middle = self.grid.center();
            let caption = self.grid.limited(self.grid.w - 8.0, 50.0).offset(vec2(0.0, 40.0));
            stage.hint_in(middle - vec2(0.0, 50.0), complaint(Flaw::NothingToBreak).text(), caption);
        }
        if let Some(index) = self.pen.cursor {
            stage.canvas.border(&art::FOCUS_RING, cell(index).inset(-3.0, -3.0), 0.6, palette::WHITE);
        }
        for index in [0, design.cells.len() - 1] {
            stage.landmark(Id("Cell", index), cell(index));
        }
    }

    fn draw_tools(&mut self, area: Rect, stage: &mut Stage) {
        let tools = [(Phrase("Fill"), &mut self.fills), (Phrase("Mirror"), &mut self.mirrors)];
        for (index, (name, is_on)) in tools.into_iter().enumerate() {
            let button = Button::blank(name).labelled(name.text()).selected(*is_on);
            *is_on ^= stage.button(button, area.row(3, TILE_GAP, index));
        }
        let eraser = Button::icon(Phrase("Eraser"), &art::ICON_CROSS).selected(self.brush == Kind::Empty);
        if stage.button(eraser, area.row(3, TILE_GAP, 2)) {
            self.brush = Kind::Empty;
        }
    }

    fn draw_brushes(&mut self, area: Rect, stage: &mut Stage) {
        let grid = Grid { row_height: TILE, ..Grid::fitting(LEGEND.len() - 1, area.w, TILE - TILE_GAP, 1.0, 0.0) };
        let cells = self.scroll.cells(grid, area, stage);
        for &(index, cell) in &cells {
            let kind = LEGEND[index].1;
            if stage.control(Id(Phrase("Brush").0, index), cell).chosen {
                self.choose_brush(kind, stage);
            }
            let colour = if kind == self.brush { palette::GOLD } else { palette::DUSK };
            stage.canvas.nine_slice(&art::SLAB, cell.inset(1.0, 1.0), 0.6, colour);
        }
        cells.iter().for_each(|&(index, cell)| self.draw_kind(LEGEND[index].1, cell.center(), 1.2, stage));
        stage.end_scroll();
    }

    fn draw_help(&self, area: Rect, stage: &mut Stage) {
        // A blank sheet needs no warning yet.
        let warning = self.flaw.filter(|flaw| *flaw != Flaw::NothingToBreak);
        let words = match warning {
            Some(flaw) => text!("{}", complaint(flaw)),
            None if self.pen.cursor.is_some() => {
                let [paint, back, forth] = [Key::Action, Key::Previous, Key::Next].map(|key| stage.controls.label(key));
                text!(
                    "{} {}",
                    Phrase("{} paints.").with(paint),
                    Phrase("{} changes the brush.").with(text!("{back}/{forth}"))
                )
            }
            None => text!("{}", self.brush.explanation()),
        };
        stage.canvas.text_in(&words, area, outlined(14.0).coloured(warning.map_or(palette::MINT, |_| palette::BUTTER)));
    }
}

impl Easel for BrickEasel {
    fn show(&mut self, text: Option<&str>) {
        let design = text.and_then(|text| Design::sketch(text).ok());
        self.design = design.unwrap_or_else(|| Design::blank(String::new()));
        self.flaw = self.design.flaw();
        self.pen.lift();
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

    fn pen(&mut self) -> &mut Pen {
        &mut self.pen
    }

    fn input(&mut self, input: Input, stage: &mut Stage) {
        let (grid, camera) = (self.grid, stage.menu_camera);
        let cell_at = |pixel| {
            let share = (camera.to_units(pixel) - grid.point()) / grid.size();
            let is_inside = share.to_array().iter().all(|along| (0.0..1.0).contains(along));
            is_inside.then(|| (share.y * ROWS as f32) as usize * COLUMNS + (share.x * COLUMNS as f32) as usize)
        };
        match (input, self.pen.cursor) {
            (Input::Key(Key::Digit(digit @ 1..), true), _) => self.brush = LEGEND[usize::from(digit) - 1].1,
            (Input::Key(Key::Next, true), Some(_)) => self.turn_brush(1),
            (Input::Key(Key::Previous, true), Some(_)) => self.turn_brush(LEGEND.len() - 1),
            // A fill is one tap, and does not follow the finger.
            (Input::Move(..), _) if self.fills && self.pen.is_mid_stroke() => {}
            _ => self
                .pen
                .input(input, [COLUMNS, ROWS], cell_at, stage)
                .into_iter()
                .for_each(|cell| self.paint(cell, stage)),
        }
    }

    fn draw(&mut self, mut board: Rect, mut brushes: Rect, stage: &mut Stage) {
        let shape = vec2(BRICK.x * COLUMNS as f32, BRICK.y * ROWS as f32);
        board.cut_bottom(HELP);
        let margin = if stage.is_wide() { RIM } else { 3.0 };
        let scale = (board.inset(margin, RIM).size() / shape).min_element();
        self.grid = board.limited(shape.x * scale, shape.y * scale);
        self.draw_help(Rect { y: self.grid.bottom() + RIM + 3.0, h: HELP - 6.0, ..board }, stage);
        self.draw_grid(stage);
        self.draw_tools(brushes.cut_left(TOOLS_WIDTH).limited(TOOLS_WIDTH - TILE_GAP, 3.0 * BUTTON), stage);
        self.draw_brushes(brushes, stage);
    }
}
