//! Where the lawn and the tray go in a window of any shape.

use crate::engine::canvas::Camera;
use crate::engine::layout::{Layout as _, centred};
use crate::engine::stage::Stage;
use crate::engine::widgets::{BUTTON, GAP};
use crate::engine::{Rect, Vec2, tween, vec2};
use crate::games::garden::level::{MOST_CARDS, Supply, USUAL_CARDS};
use crate::games::garden::rules::{COLUMNS, Garden, LANES, cell_at, place_of};
use crate::games::garden::units::Effect;
use arrayvec::ArrayVec;

/// These are in world units.
pub const CELL_WIDTH: f32 = 80.0;
pub const LAWN_WIDTH: f32 = CELL_WIDTH * COLUMNS as f32;
pub const USUAL_LANE: f32 = 88.0;
/// How far below a lane's middle its feet are.
const FOOTING: f32 = 30.0;
/// What is in view beside the lawn: the house and the road in a wide window, and in an upright one only the paths.
const WIDE_MARGINS: (f32, f32) = (186.0, 130.0);
const UPRIGHT_MARGINS: (f32, f32) = (62.0, 50.0);
const ROAD_CELLS: f32 = 0.55;
/// Over the top lane, for its heads.
const HEADROOM: f32 = 34.0;
/// Upright, the lawn takes this share of the height, and its characters grow this much.
const UPRIGHT_SHARE: f32 = 0.6;
const UPRIGHT_GROWTH: f32 = 0.3;
const DEEP_LANE: f32 = 170.0;
/// What is in view behind a menu, and how deep its lanes are.
const WIDE_BACKDROP: (Rect, f32) = (Rect { x: -170.0, y: -470.0, w: 740.0, h: 740.0 }, USUAL_LANE);
const UPRIGHT_BACKDROP: (Rect, f32) = (Rect { x: -66.0, y: -230.0, w: 830.0, h: 924.0 }, 136.0);

/// These are in menu units.
const CARD_SHAPE: f32 = 1.25;
const WIDEST_CARD: f32 = 62.0;
const CARD_GAP: f32 = 3.0;
const TRAY_RIM: f32 = 8.0;
const MARGIN: f32 = 3.0;
/// Pause and Faster.
const CORNER_BUTTONS: Vec2 = vec2(2.0 * (BUTTON + GAP), BUTTON + GAP + MARGIN);
const BAR: Vec2 = vec2(280.0, 14.0);
const BAR_STRIP: f32 = 20.0;
const CALL: Vec2 = vec2(52.0, 62.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Purse,
    Card(usize),
    Compost,
    Shovel,
    Call,
}

type Slots<T> = ArrayVec<T, { MOST_CARDS + 4 }>;

#[derive(Clone, Default)]
pub struct Layout {
    pub camera: Camera,
    /// Upright windows have height to spare, so lanes are deeper and characters larger there.
    pub lane_height: f32,
    pub figure_scale: f32,
    /// How many cells past the gate a new zombie is first seen.
    pub road: f32,
    /// What the tray hides of the world.
    pub covered: Rect,
    /// In menu units.
    pub tray: Rect,
    pub progress: Rect,
    pub slots: Slots<(Slot, Rect)>,
}

fn slots_of(garden: &Garden) -> Slots<Slot> {
    let (plan, is_horde) = (&garden.plan, garden.plan.supply == Supply::Horde);
    let cards = match plan.supply {
        Supply::Conveyor { .. } => USUAL_CARDS.max(garden.card_count()),
        Supply::Hand if plan.pots.is_empty() => plan.hand.len(),
        Supply::Hand => MOST_CARDS,
        Supply::Sun { .. } | Supply::Horde => garden.card_count(),
    };
    let makes_compost = garden.state.cards.iter().any(|card| garden.plant_kind(card.kind).has(Effect::Compost));
    let has_compost = plan.waves.glowing > 0.0 || makes_compost || garden.state.compost + garden.state.fed > 0;
    let has_call = plan.waves.count != Some(0) && (plan.waves.wait || !plan.waves.steady);
    let mut slots: Slots<_> =
        (!plan.supply.deals() && !garden.is_one_tap()).then_some(Slot::Purse).into_iter().collect();
    slots.extend((0..cards).map(Slot::Card));
    slots.extend(has_compost.then_some(Slot::Compost));
    // What is dug up must be replaceable.
    slots.extend((!is_horde && cards > 0 && !garden.is_one_tap()).then_some(Slot::Shovel));
    slots.extend(has_call.then_some(Slot::Call));
    slots
}

/// The size of a tray with this many columns and rows, that is no wider than `room`.
fn tray_size(grid: [usize; 2], room: f32, tallest_card: f32) -> Vec2 {
    let [columns, rows] = grid.map(|count| count as f32);
    let fitting = (room - 2.0 * TRAY_RIM + CARD_GAP) / columns - CARD_GAP;
    let card = fitting.min(WIDEST_CARD).min(tallest_card / CARD_SHAPE);
    (vec2(card, card * CARD_SHAPE) + CARD_GAP) * vec2(columns, rows) + 2.0 * TRAY_RIM - CARD_GAP
}

/// The lawn with these margins.
fn field((left, right): (f32, f32), lane_height: f32, headroom: f32) -> Rect {
    Rect::new(-left, -headroom, left + LAWN_WIDTH + right, headroom + lane_height * LANES as f32 + MARGIN)
}

impl Layout {
    /// Behind a menu, with the house and the sky in view.
    pub fn backdrop(stage: &Stage) -> Self {
        let ((field, lane_height), across) =
            if stage.is_wide() { (WIDE_BACKDROP, 0.0) } else { (UPRIGHT_BACKDROP, 0.5) };
        let camera = Camera::fitting(field, stage.safe_pixels(), vec2(across, 0.72));
        Self { camera, lane_height, figure_scale: 1.0, ..Self::default() }
    }

    /// For a lawn alone, which fills `area` of the menus.
    pub fn within(area: Rect, stage: &Stage) -> Self {
        let lane_height = (area.h / area.w * LAWN_WIDTH / LANES as f32).clamp(USUAL_LANE, DEEP_LANE);
        let camera = Camera::fitting(
            field((0.0, 0.0), lane_height, 0.0),
            stage.menu_camera.rect_to_pixels(area),
            vec2(0.5, 0.5),
        );
        Self { camera, lane_height, figure_scale: 1.0, ..Self::default() }
    }

    pub fn of(garden: &Garden, stage: &Stage) -> Self {
        let layout =
            if stage.is_wide() { Self::wide(slots_of(garden), stage) } else { Self::upright(slots_of(garden), stage) };
        Self { covered: layout.camera.rect_to_units(stage.menu_camera.rect_to_pixels(layout.tray_floor())), ..layout }
    }

    /// The tray runs along the top, and the call stands by the house.
    fn wide(mut slots: Slots<Slot>, stage: &Stage) -> Self {
        let has_call = slots.last() == Some(&Slot::Call);
        slots.truncate(slots.len() - usize::from(has_call));
        let mut room = stage.safe.inset(MARGIN, MARGIN);
        let grid = [slots.len(), 1];
        let size = tray_size(grid, room.w - CORNER_BUTTONS.x - MARGIN, stage.safe.h / 6.6);
        let mut top = room.cut_top(size.y.max(CORNER_BUTTONS.y));
        top.cut_right(CORNER_BUTTONS.x);
        let bar = room.cut_bottom(BAR_STRIP - MARGIN);
        let pixels = stage.menu_camera.rect_to_pixels(room);
        let camera = Camera::fitting(field(WIDE_MARGINS, USUAL_LANE, HEADROOM), pixels, vec2(0.5, 0.7));
        let mut layout = Self { camera, lane_height: USUAL_LANE, figure_scale: 1.0, ..Self::default() };
        layout.road = ROAD_CELLS;
        layout.progress = bar.limited(BAR.x, BAR.y);
        layout.fill_tray(stage.handed(top.limited(size.x, size.y)), grid, &slots);
        let call = Rect::new(room.x + MARGIN, bar.bottom() - CALL.y, CALL.x, CALL.y);
        layout.slots.extend(has_call.then_some((Slot::Call, call)));
        layout
    }

    /// The tray lies under the lawn, by the thumbs.
    fn upright(slots: Slots<Slot>, stage: &Stage) -> Self {
        let mut room = stage.safe;
        let most_in_a_row = (room.w / (BUTTON + CARD_GAP)) as usize;
        let rows = slots.len().div_ceil(most_in_a_row.max(1));
        let grid = [slots.len().div_ceil(rows), rows];
        let size = tray_size(grid, room.w - 2.0 * GAP, stage.safe.h / 10.0);
        let tray = centred(room.cut_bottom(size.y + 2.0 * MARGIN).center(), size.x, size.y);
        let mut top = room.cut_top(CORNER_BUTTONS.y);
        top.cut_right(CORNER_BUTTONS.x);

        let world_per_unit = field(UPRIGHT_MARGINS, 0.0, 0.0).w / room.w;
        let depth = (UPRIGHT_SHARE * stage.safe.h * world_per_unit).min(room.h * world_per_unit - HEADROOM);
        let lane_height = (depth / LANES as f32).max(USUAL_LANE);
        let pixels = stage.menu_camera.rect_to_pixels(room);
        let camera = Camera::fitting(field(UPRIGHT_MARGINS, lane_height, HEADROOM), pixels, vec2(0.5, 0.9));
        let figure_scale = 1.0 + UPRIGHT_GROWTH * tween::ramp(lane_height, USUAL_LANE, DEEP_LANE);
        let mut layout = Self { camera, lane_height, figure_scale, ..Self::default() };
        layout.progress = stage.handed(top).inset(2.0 * GAP, 0.0).limited(BAR.x, BAR.y).offset(vec2(0.0, GAP));
        layout.fill_tray(tray, grid, &slots);
        layout
    }

    fn fill_tray(&mut self, tray: Rect, grid: [usize; 2], slots: &[Slot]) {
        let inside = tray.inset(TRAY_RIM, TRAY_RIM);
        self.tray = tray;
        self.slots =
            slots.iter().enumerate().map(|(index, slot)| (*slot, inside.cell(grid, CARD_GAP, index))).collect();
    }

    /// The part of the tray that nothing shows through, in menu units.
    pub fn tray_floor(&self) -> Rect {
        self.tray.inset(4.0, 4.0)
    }

    /// It is empty if the level has no such slot.
    pub fn slot(&self, wanted: Slot) -> Rect {
        self.slots.iter().find(|(slot, _)| *slot == wanted).map_or(Rect::default(), |(_, area)| *area)
    }

    pub fn slot_at(&self, point: Vec2) -> Option<Slot> {
        let is_hit = |(slot, area): &&(Slot, Rect)| {
            *slot != Slot::Purse && area.inset(-CARD_GAP / 2.0, -CARD_GAP / 2.0).contains(point)
        };
        self.slots.iter().find(is_hit).map(|(slot, _)| *slot)
    }

    /// Where feet stand, at a distance along a lane.
    pub fn ground(&self, lane: f32, x: f32) -> Vec2 {
        vec2(x * CELL_WIDTH, (lane + 0.5) * self.lane_height + FOOTING * self.figure_scale)
    }

    pub fn foot_of(&self, spot: usize) -> Vec2 {
        let (lane, x) = place_of(spot);
        self.ground(lane as f32, x)
    }

    /// A point this high on a character that stands at `foot`.
    pub fn above(&self, foot: Vec2, height: f32) -> Vec2 {
        foot - vec2(0.0, height * self.figure_scale)
    }

    pub fn lawn(&self) -> Rect {
        Rect::new(0.0, 0.0, LAWN_WIDTH, self.lane_height * LANES as f32)
    }

    pub fn cell(&self, cell: usize) -> Rect {
        self.lawn().cell([COLUMNS, LANES], 0.0, cell)
    }

    pub fn cell_at(&self, pixel: Vec2) -> Option<usize> {
        let point = self.camera.to_units(pixel) / vec2(CELL_WIDTH, self.lane_height);
        (0.0..LANES as f32).contains(&point.y).then(|| cell_at(point.y as usize, point.x))?
    }

    /// A point of the world, in menu units.
    pub fn in_menus(&self, point: Vec2, stage: &Stage) -> Vec2 {
        stage.menu_camera.to_units(self.camera.to_pixels(point))
    }
}
