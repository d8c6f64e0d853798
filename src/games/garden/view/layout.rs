//! Where the lawn and the cards go in a window of any shape.

use crate::engine::canvas::Camera;
use crate::engine::layout::{Layout as _, centred};
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, tween, vec2};
use crate::games::garden::level::MOST_CARDS;
use crate::games::garden::rules::{COLUMNS, LANES, cell_at, place_of};

pub const CELL_WIDTH: f32 = 80.0;
pub const LAWN_WIDTH: f32 = CELL_WIDTH * COLUMNS as f32;
/// The shovel's slot follows the cards.
pub const SHOVEL: usize = MOST_CARDS;
const CARD_SHAPE: f32 = 1.25;
const CARD_GAP: f32 = 4.0;
const TRAY_RIM: f32 = 11.0;
const PURSE: f32 = 40.0;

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
    cards: usize,
    /// Columns and rows.
    grid: [usize; 2],
}

fn lawn(lane_height: f32) -> Rect {
    Rect::new(0.0, 0.0, LAWN_WIDTH, lane_height * LANES as f32)
}

impl Layout {
    /// Behind a menu, with the house and the sky in view.
    pub fn backdrop(stage: &Stage) -> Self {
        let (field, lane_height) = match stage.is_wide() {
            true => (Rect::new(-170.0, -470.0, 740.0, 740.0), 88.0),
            false => (Rect::new(-66.0, -230.0, 830.0, 924.0), 136.0),
        };
        let camera = Camera::fitting(field, stage.safe_pixels(), vec2(if stage.is_wide() { 0.0 } else { 0.5 }, 0.72));
        Self { camera, lane_height, figure_scale: 1.0, ..Self::default() }
    }

    /// The tray holds `cards` and the shovel, and with a purse, that too.
    pub fn of(stage: &Stage, cards: usize, has_purse: bool) -> Self {
        // The lawn is wide, so in a squarish window the tray goes under it, in one row.
        let (mut room, wide) = (stage.safe, stage.safe.w > 1.35 * stage.safe.h);
        let columns = if wide { 2 } else { (cards + 1).clamp(2, if room.w > 0.85 * room.h { 8 } else { 4 }) };
        let (rows, header) = ((cards + 1).div_ceil(columns), if has_purse { PURSE } else { 0.0 });
        let card = if wide { ((room.h - 84.0) / 4.0 / CARD_SHAPE - 3.0).min(64.0) } else { (room.h / 10.5).min(77.0) };
        let pitch = vec2(card, card * CARD_SHAPE) + CARD_GAP;
        let size = pitch * vec2(columns as f32, rows as f32) + vec2(0.0, header) + 2.0 * TRAY_RIM - CARD_GAP;
        let tray = match wide {
            true => Rect { y: room.y + 4.0, h: size.y, ..room.cut_left(size.x + 8.0).inset(4.0, 0.0) },
            false => centred(room.cut_bottom(size.y + 24.0).center(), size.x, size.y),
        };
        let (tray, room) = (stage.handed(tray), stage.handed(room));

        let spare = (room.h - 100.0) / (room.w / 830.0) - 150.0;
        let lane_height = if wide { 88.0 } else { (spare / LANES as f32).clamp(88.0, 136.0) };
        let depth = tween::ramp(lane_height, 88.0, 112.0);
        let (left, top, figure_scale) =
            (if wide { -104.0 } else { -66.0 }, tween::lerp(-84.0, -230.0, depth), 1.0 + 0.2 * depth);
        let lawn = lawn(lane_height);
        let field = Rect::new(left, top, lawn.w + 44.0 - left, lawn.h + 14.0 - top);
        let camera = Camera::fitting(field, stage.menu_camera.rect_to_pixels(room), vec2(0.5, 0.72));

        let mut slots = tray.inset(TRAY_RIM, TRAY_RIM);
        let purse = slots.cut_top(header).limited(124.0, 36.0).offset(vec2(0.0, -2.0));
        let bar = if wide {
            room.inset(118.0, 0.0)
        } else {
            stage.handed(Rect { w: room.w - 112.0, ..room }).inset(20.0, 0.0)
        };
        let progress = Rect { y: room.y + 24.0, h: 16.0, ..bar }.limited(280.0, 16.0);
        Self { camera, lane_height, figure_scale, tray, purse, progress, slots, cards, grid: [columns, rows] }
    }

    /// The part of the tray that nothing shows through, in menu units.
    pub fn tray_floor(&self) -> Rect {
        if self.tray.w > 0.0 { self.tray.inset(6.0, 6.0) } else { Rect::default() }
    }

    /// Where the purse's sun sits, and collected suns fly to.
    pub fn purse_sun(&self) -> Vec2 {
        self.purse.point() + 18.0
    }

    pub fn slot(&self, index: usize) -> Rect {
        let last = (self.grid[0] * self.grid[1]).saturating_sub(1);
        self.slots.cell(self.grid.map(|count| count.max(1)), CARD_GAP, if index == SHOVEL { last } else { index })
    }

    pub fn slot_at(&self, point: Vec2) -> Option<usize> {
        let mut slots = (0..self.cards).chain([SHOVEL]);
        slots.find(|&index| self.slot(index).inset(-CARD_GAP / 2.0, -CARD_GAP / 2.0).contains(point))
    }

    /// Each row of slots, from one side of the tray to the other.
    pub fn rows(&self) -> impl Iterator<Item = Rect> {
        let around = self.slots.inset(-CARD_GAP / 2.0, -CARD_GAP / 2.0);
        (0..self.grid[1]).map(move |row| around.row(self.grid[1], 0.0, row))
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

    pub fn lawn(&self) -> Rect {
        lawn(self.lane_height)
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
