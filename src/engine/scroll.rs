//! The one scrolling grid. A finger, the mouse, its wheel and the focus all move it.

use super::layout::Layout;
use super::stage::Stage;
use super::{Rect, art, palette};

const BAR_WIDTH: f32 = 6.0;
const BAR_GAP: f32 = 3.0;
const SHORTEST_THUMB: f32 = 24.0;
/// A flick loses most of its speed in this many seconds.
const COAST_SECONDS: f32 = 0.3;
/// The share of a row that one notch of the wheel moves.
const NOTCH: f32 = 0.5;

#[derive(Clone, Copy)]
pub struct Grid {
    pub count: usize,
    pub columns: usize,
    pub row_height: f32,
    pub gap: f32,
}

#[derive(Default)]
pub struct Scroll {
    /// How much is hidden above, and how fast that changes by itself.
    offset: f32,
    speed: f32,
    /// The row that had the focus in the last frame.
    focused_row: Option<usize>,
}

impl Grid {
    /// As many columns of cells at least this wide as fit. `shape` is a cell's height over its width.
    pub fn fitting(count: usize, width: f32, least: f32, shape: f32, gap: f32) -> Self {
        let room = width - BAR_WIDTH - BAR_GAP + gap;
        let columns = ((room / (least + gap)) as usize).max(1);
        Self { count, columns, row_height: (room / columns as f32 - gap) * shape, gap }
    }

    fn pitch(self) -> f32 {
        self.row_height + self.gap
    }

    pub fn height(self) -> f32 {
        self.count.div_ceil(self.columns) as f32 * self.pitch() - self.gap
    }
}

impl Scroll {
    /// Gives the index and the room of each cell on show. What is drawn is cut to `area` until `Stage::end_scroll`.
    pub fn cells(&mut self, grid: Grid, mut area: Rect, stage: &mut Stage) -> Vec<(usize, Rect)> {
        let hidden = grid.height() - area.h;
        if hidden > 0.5 {
            let pixels = stage.canvas.camera.rect_to_pixels(area);
            self.follow_pointer(grid, stage);
            self.follow_focus(grid, area, stage);
            self.offset = self.offset.clamp(0.0, hidden);
            self.draw_bar(area.cut_right(BAR_WIDTH), hidden, stage);
            area.cut_right(BAR_GAP);
            stage.controls.begin_scroll(pixels, stage.canvas.camera.scale);
            stage.canvas.clip(Some(pixels.inset(-2.0 * grid.gap * stage.canvas.camera.scale, 0.0)));
        } else {
            self.offset = 0.0;
        }
        let cell = |index: usize| {
            let top = area.y + (index / grid.columns) as f32 * grid.pitch() - self.offset;
            (index, Rect { y: top, h: grid.row_height, ..area }.column(grid.columns, grid.gap, index % grid.columns))
        };
        let first = (self.offset / grid.pitch()) as usize * grid.columns;
        (first..grid.count).map(cell).take_while(|(_, cell)| cell.y < area.bottom()).collect()
    }

    fn follow_pointer(&mut self, grid: Grid, stage: &mut Stage) {
        let swipe = stage.controls.take_swipe();
        let dragged = -swipe.pixels / stage.canvas.camera.scale;
        if swipe.is_held {
            // Averaged, since a finger's moves do not come in every frame.
            self.speed = (self.speed + dragged / stage.elapsed.max(0.001)) / 2.0;
        } else {
            self.offset += self.speed * stage.elapsed * stage.motion();
            self.speed *= 1.0 - (stage.elapsed / COAST_SECONDS).min(1.0);
        }
        self.offset += dragged + swipe.notches * NOTCH * grid.pitch();
    }

    /// Keeps the row past the focused one in view, so that the focus always has somewhere to go.
    fn follow_focus(&mut self, grid: Grid, area: Rect, stage: &Stage) {
        let focus = stage.controls.focused().filter(|_| stage.controls.shows_focus());
        let middle = focus.map(|control| stage.canvas.camera.to_units(control.pixels.center()));
        let row = middle
            .filter(|middle| area.contains(*middle))
            .map(|middle| ((middle.y - area.y + self.offset) / grid.pitch()) as usize);
        let before = std::mem::replace(&mut self.focused_row, row);
        let Some(row) = row.filter(|row| before != Some(*row)) else { return };
        let showing_above = (row as f32 - 1.0) * grid.pitch();
        let showing_below = (row + 2) as f32 * grid.pitch() - area.h;
        self.speed = 0.0;
        self.offset = match before {
            Some(before) if before < row => self.offset.min(showing_above).max(showing_below),
            Some(_) => self.offset.max(showing_below).min(showing_above),
            None if self.offset > 0.0 => self.offset.max(showing_below).min(showing_above),
            None => self.offset.max(showing_below),
        };
    }

    fn draw_bar(&self, track: Rect, hidden: f32, stage: &mut Stage) {
        let length = (track.h * track.h / (track.h + hidden)).max(SHORTEST_THUMB);
        let thumb = Rect { y: track.y + (track.h - length) * self.offset / hidden, h: length, ..track };
        stage.canvas.nine_slice(&art::SLAB, track, 0.4, palette::SAND.faded(0.6));
        stage.canvas.nine_slice(&art::SLAB, thumb, 0.4, palette::VIOLET);
    }
}

impl Stage {
    pub fn end_scroll(&mut self) {
        self.controls.end_scroll();
        self.canvas.clip(None);
    }
}
