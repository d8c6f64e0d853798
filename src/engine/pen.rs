//! Paints on a grid of cells, with a stroke of any pointer or with a cursor that the keys move.

use super::Vec2;
use super::controls::{Device, Id};
use super::input::{Input, Key, Pointer};
use super::language::Phrase;
use super::stage::Stage;

/// A fast stroke is looked at in this many places between two of its points.
const STROKE_STEPS: usize = 40;
const GRID: Id = Id(Phrase("Grid").0, 0);

#[derive(Default)]
pub struct Pen {
    /// The painting pointer and its last place, in device pixels.
    stroke: Option<(Pointer, Vec2)>,
    /// The keyboard's cell, while the keys paint.
    pub cursor: Option<usize>,
    /// Set by whoever changes the picture, and cleared by whoever saves it.
    pub has_edited: bool,
}

impl Pen {
    pub fn is_mid_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    /// For another picture.
    pub fn lift(&mut self) {
        self.stroke = None;
        self.has_edited = false;
    }

    /// Whether Back ended a stroke or left the grid.
    pub fn back(&mut self) -> bool {
        self.cursor.take().is_some() | self.stroke.take().is_some()
    }

    /// Lets the focus reach the grid, where choosing it puts the cursor on this cell.
    pub fn offer_grid(&mut self, area: super::Rect, cell: usize, stage: &mut Stage) {
        if stage.control(GRID, area).chosen && stage.controls.device.moves_focus() {
            self.cursor = Some(cell);
        }
    }

    /// The cells to paint. Input that is not for the grid goes to the controls.
    pub fn input(
        &mut self,
        input: Input,
        [columns, rows]: [usize; 2],
        cell_at: impl Fn(Vec2) -> Option<usize>,
        stage: &mut Stage,
    ) -> Vec<usize> {
        let mut cells = Vec::new();
        match (input, self.stroke, self.cursor) {
            // Whatever else touches the screen during a stroke is the hand that holds it.
            (_, Some((painter, _)), _) if input.pointer().is_some_and(|pointer| pointer != painter) => {}
            (Input::Press(pointer, pixel), None, _) if cell_at(pixel).is_some() => {
                self.stroke = Some((pointer, pixel));
                self.cursor = None;
                stage.controls.device = if pointer == Pointer::Mouse { Device::Mouse } else { Device::Finger };
                cells.extend(cell_at(pixel));
            }
            (Input::Move(pointer, pixel), Some((_, from)), _) => {
                self.stroke = Some((pointer, pixel));
                let points = (0..=STROKE_STEPS).map(|step| from.lerp(pixel, step as f32 / STROKE_STEPS as f32));
                cells.extend(points.filter_map(cell_at));
                cells.dedup();
            }
            (Input::Release(..) | Input::Cancel(_) | Input::Focus(false), Some(_), _) => self.stroke = None,
            (Input::Key(Key::Tab, true), _, Some(_)) => self.cursor = None,
            (Input::Key(Key::Action, true), _, Some(cell)) => cells.push(cell),
            (Input::Key(key, true), _, Some(cell)) => self.cursor = Some(key.moved(cell, columns, rows)),
            _ => _ = stage.controls.take(input),
        }
        cells
    }
}
