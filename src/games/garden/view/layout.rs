//! Where the lawn and the cards go in a window of any shape.

use crate::engine::canvas::Camera;
use crate::engine::layout::{Layout as _, centred};
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, vec2};
use crate::games::garden::level::MOST_CARDS;
use crate::games::garden::rules::{COLUMNS, LANES, cell_at, place_of};

pub const CELL_WIDTH: f32 = 80.0;
pub const LAWN_WIDTH: f32 = CELL_WIDTH * COLUMNS as f32;
/// The shovel's slot follows the cards.
pub const SHOVEL: usize = MOST_CARDS;
const CARD_SHAPE: f32 = 1.25;
const CARD_GAP: f32 = 5.0;

#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub camera: Camera,
    /// Upright windows have height to spare, so lanes are deeper and characters larger there.
    pub lane_height: f32,
    pub figure_scale: f32,
    /// In menu units.
    pub tray: Rect,
    pub purse: Rect,
    pub progress: Rect,
    slots: Rect,
    columns: usize,
}

impl Layout {
    pub fn of(stage: &Stage, with_tray: bool) -> Self {
        let (mut room, wide) = (stage.safe, stage.is_wide());
        let columns = if wide { 2 } else { 4 };
        let rows = ((SHOVEL + 1) / columns) as f32;
        let card = if wide { ((room.h - 76.0) / rows / CARD_SHAPE - 3.0).min(66.0) } else { (room.h / 10.5).min(78.0) };
        let size = vec2((card + CARD_GAP) * columns as f32, (card * CARD_SHAPE + CARD_GAP) * rows + 42.0) + 7.0;
        let strip = if wide { room.cut_left(size.x + 8.0) } else { room.cut_bottom(size.y + 24.0) };
        let tray = stage.handed(centred(strip.center(), size.x, size.y));
        let room = if with_tray { stage.handed(room) } else { stage.safe };

        let spare = (room.h - 100.0) / (room.w / 830.0) - 150.0;
        let (lane_height, figure_scale) =
            if wide { (88.0, 1.0) } else { ((spare / LANES as f32).clamp(88.0, 136.0), 1.2) };
        let (left, top) = if wide { (-104.0, -84.0) } else { (-66.0, -230.0) };
        let field = Rect::new(left, top, LAWN_WIDTH + 44.0 - left, lane_height * LANES as f32 + 14.0 - top);
        let camera = Camera::fitting(field, stage.menu_camera.rect_to_pixels(room), vec2(0.5, 0.72));

        let mut slots = tray.inset(6.0, 6.0);
        let purse = slots.cut_top(42.0).inset(0.0, 2.0).limited(130.0, 36.0).offset(vec2(0.0, -2.0));
        let bar = if wide {
            room.inset(118.0, 0.0)
        } else {
            stage.handed(Rect { w: room.w - 112.0, ..room }).inset(20.0, 0.0)
        };
        let progress = Rect { y: room.y + 24.0, h: 16.0, ..bar }.limited(280.0, 16.0);
        Self { camera, lane_height, figure_scale, tray, purse, progress, slots, columns }
    }

    pub fn slot(&self, index: usize) -> Rect {
        self.slots.cell([self.columns, (SHOVEL + 1) / self.columns], CARD_GAP, index)
    }

    pub fn slot_at(&self, point: Vec2) -> Option<usize> {
        (0..=SHOVEL).find(|&index| self.slot(index).inset(-CARD_GAP / 2.0, -CARD_GAP / 2.0).contains(point))
    }

    /// Where feet stand, at a distance along a lane.
    pub fn ground(&self, lane: f32, x: f32) -> Vec2 {
        vec2(x * CELL_WIDTH, (lane + 0.5) * self.lane_height + 30.0 * self.figure_scale)
    }

    pub fn foot_of(&self, cell: usize) -> Vec2 {
        let (lane, x) = place_of(cell);
        self.ground(lane as f32, x)
    }

    /// A point this high on a character that stands at `foot`.
    pub fn above(&self, foot: Vec2, height: f32) -> Vec2 {
        foot - vec2(0.0, height * self.figure_scale)
    }

    pub fn cell(&self, cell: usize) -> Rect {
        Rect::new(
            (cell % COLUMNS) as f32 * CELL_WIDTH,
            (cell / COLUMNS) as f32 * self.lane_height,
            CELL_WIDTH,
            self.lane_height,
        )
    }

    pub fn cell_at(&self, pixel: Vec2) -> Option<usize> {
        let point = self.camera.to_units(pixel) / vec2(CELL_WIDTH, self.lane_height);
        (0.0..LANES as f32).contains(&point.y).then(|| cell_at(point.y as usize, point.x))?
    }
}
