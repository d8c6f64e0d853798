//! The ground, the house and the distance of a place.

use super::layout::{LAWN_WIDTH, Layout};
use super::looks::Look;
use super::weather;
use crate::engine::canvas::Canvas;
use crate::engine::colour::Paint;
use crate::engine::finery::Wear;
use crate::engine::kept::Kept;
use crate::engine::layout::Layout as _;
use crate::engine::random::Dice;
use crate::engine::sprite::{at, still};
use crate::engine::stage::Stage;
use crate::engine::widgets::FRAME;
use crate::engine::{Rect, Vec2, palette, vec2};
use crate::games::garden::art;
use crate::games::garden::level::{Nature, Place, Plan};
use crate::games::garden::rules::{CELLS, COLUMNS};

const PATH: f32 = 60.0;
/// How far the sea's edge sways.
pub const LAPPING: f32 = 5.0;
/// Beyond this a level with a tide has only sea.
pub const SHORELINE: f32 = LAWN_WIDTH + BEACH + LAPPING;
const BEACH: f32 = 14.0;
const ORNAMENT_SCALE: f32 = 1.2;
const SHAKE: f32 = 8.0;
const ROAD: f32 = 110.0;
/// How much lighter a cell is at its far edge, and darker at its near one.
const CELL_RELIEF: f32 = 0.07;
/// Each plot of this size around the lawn may hold one prop.
const PROP_PLOT: Vec2 = vec2(120.0, 105.0);
/// The far hills hide this much of the sky, and the fence this much of what is behind it.
const SOLID_HILLS: f32 = 70.0;
const SOLID_FENCE: f32 = 18.0;

/// One run's place. The key is the rest of `Scenery`.
pub type KeptScenery = Kept<(bool, f32, Rect)>;

/// Behind a menu, even lanes that the level leaves bare are grassed.
pub fn draw(plan: &Plan, in_play: bool, layout: &Layout, kept: &mut KeptScenery, stage: &mut Stage) {
    // The world shakes, and the tray does not.
    let covered = if in_play { layout.covered.inset(SHAKE, SHAKE) } else { Rect::default() };
    let scenery = Scenery { look: Look::of(plan.place), plan, in_play, layout, covered };
    kept.draw((in_play, layout.lane_height, covered), &mut stage.canvas, |canvas| {
        scenery.draw_colours(canvas);
        scenery.draw_distance(canvas);
        scenery.draw_ground(canvas);
        scenery.draw_props(canvas);
        scenery.draw_road_and_soil(canvas);
    });
    weather::draw_heavens(plan.place, stage);
    stage.dim_scenery();
}

/// The fair's: one by the house, and one by the fence for a window that does not show the house.
pub fn draw_ornament(layout: &Layout, stage: &mut Stage) {
    let Some(sprite) = stage.worn(Wear::Ornament).and_then(|name| art::SPRITES.get(name)) else { return };
    for foot in [vec2(-PATH - 40.0, layout.lawn().h / 2.0 + 110.0), vec2(layout.cell(COLUMNS - 1).x, 0.0)] {
        stage.canvas.draw(sprite, still(foot).scaled(ORNAMENT_SCALE));
    }
}

/// The lawn's squares, each a little like a cushion.
pub fn draw_cells(place: Place, cells: impl Iterator<Item = usize>, layout: &Layout, canvas: &mut Canvas) {
    for cell in cells {
        let colour = Look::of(place).cells[(cell / COLUMNS + cell % COLUMNS) % 2];
        canvas.gradient(
            layout.cell(cell),
            colour.mixed(palette::WHITE, CELL_RELIEF),
            colour.mixed(palette::PLUM, CELL_RELIEF),
        );
    }
}

struct Scenery<'a> {
    look: &'static Look,
    plan: &'a Plan,
    in_play: bool,
    layout: &'a Layout,
    /// What the tray hides.
    covered: Rect,
}

impl Scenery<'_> {
    fn is_grassed(&self, cell: usize) -> bool {
        !self.in_play || self.plan.lanes.contains(&(cell / COLUMNS))
    }

    fn tidal_columns(&self) -> usize {
        self.plan.columns_under(Nature::Tide).filter(|_| self.in_play).unwrap_or(0)
    }

    /// Where the ground ends.
    fn shoreline(&self, view: Rect) -> f32 {
        if self.tidal_columns() > 0 { view.right().min(SHORELINE) } else { view.right() }
    }

    /// The sky, the earth and the lawn's squares.
    fn draw_colours(&self, canvas: &mut Canvas) {
        let (look, view) = (self.look, canvas.visible());
        let sky = Rect { h: -SOLID_HILLS - view.y, ..view };
        let sky_at = |y: f32| look.sky[0].mixed(look.sky[1], (y - sky.y) / sky.h);
        for part in sky.without(self.covered) {
            canvas.gradient(part, sky_at(part.y), sky_at(part.bottom()));
        }
        for (left, right, top) in [
            (view.x, -PATH, 0.0),
            (LAWN_WIDTH + PATH + ROAD, self.shoreline(view), 0.0),
            (0.0, LAWN_WIDTH, self.layout.lawn().h),
        ] {
            for part in Rect::new(left, top, (right - left).max(0.0), view.bottom() - top).without(self.covered) {
                canvas.fill(part, look.earth);
            }
        }
        draw_cells(self.plan.place, (0..CELLS).filter(|cell| self.is_grassed(*cell)), self.layout, canvas);
    }

    fn draw_distance(&self, canvas: &mut Canvas) {
        let view = canvas.visible();
        for (layer, hidden) in self.look.layers.into_iter().zip([SOLID_FENCE, SOLID_FENCE, 0.0]) {
            let top = layer.rect().y + 1.0;
            for part in (Rect { y: top, h: layer.size().y - hidden, ..view }).without(self.covered) {
                canvas.tile(layer, part, vec2(0.0, top), Paint::PLAIN);
            }
        }
    }

    fn draw_ground(&self, canvas: &mut Canvas) {
        for x in [-PATH, LAWN_WIDTH] {
            let view = canvas.visible();
            for part in Rect::new(x, 0.0, PATH.min(self.shoreline(view) - x), view.bottom()).without(self.covered) {
                canvas.tile(self.look.path, part, vec2(x, 0.0), Paint::PLAIN);
            }
        }
        let dice = Dice::default();
        // The tide washes its columns bare.
        let is_dry = |cell: usize| cell % COLUMNS + self.tidal_columns() < COLUMNS;
        for cell in (0..CELLS).filter(|&cell| self.is_grassed(cell) && is_dry(cell)) {
            let area = self.layout.cell(cell);
            for half in 0..2 {
                let (sprig, spot) = self.look.sprig_in(area.row(2, 0.0, half), &dice);
                canvas.draw(sprig, still(spot));
            }
        }
    }

    /// These are the same in every place, and so come from another page.
    fn draw_road_and_soil(&self, canvas: &mut Canvas) {
        let (view, kerb) = (canvas.visible(), LAWN_WIDTH + PATH);
        let road = Rect::new(kerb, 0.0, (self.shoreline(view) - kerb).clamp(0.0, ROAD), view.bottom());
        road.without(self.covered)
            .into_iter()
            .for_each(|part| canvas.tile(&art::ROAD, part, road.point(), self.look.road));
        for cell in (0..CELLS).filter(|cell| !self.is_grassed(*cell)) {
            canvas.tile(&art::SOIL, self.layout.cell(cell), Vec2::ZERO, Paint::PLAIN);
        }
        let shade = Rect::new(-PATH, 0.0, PATH + (kerb + ROAD).min(self.shoreline(view)), 16.0);
        canvas.gradient(shade, palette::PLUM.faded(0.25), palette::PLUM.faded(0.0));
    }

    /// The house, and things scattered around the lawn.
    fn draw_props(&self, canvas: &mut Canvas) {
        let house = vec2(-PATH - 2.0, self.layout.lawn().h / 2.0 + 40.0);
        let around_house = Rect::new(-240.0, house.y - 200.0, 240.0, 260.0);
        let lawn = Rect::new(0.0, 0.0, LAWN_WIDTH, self.layout.lawn().h + 60.0);
        let view = canvas.visible();
        // A prop may reach a plot's length beyond its own.
        let near = (view.point() / PROP_PLOT - 2.0).as_ivec2().max([-5, 0].into());
        let far = ((view.point() + view.size()) / PROP_PLOT + 2.0).as_ivec2().min([13, 14].into());
        for (column, row) in (near.x..far.x).flat_map(|column| (near.y..far.y).map(move |row| (column, row as u32))) {
            let dice = Dice::new(column as u64, "props", row);
            let foot =
                (vec2(column as f32, row as f32) + vec2(dice.between(0.2, 0.8), dice.between(0.5, 0.9))) * PROP_PLOT;
            let on_path = [(-PATH, PATH), (LAWN_WIDTH, PATH + ROAD)]
                .iter()
                .any(|(x, width)| (x - 34.0..x + width + 34.0).contains(&foot.x));
            let is_at_sea = self.tidal_columns() > 0 && foot.x > SHORELINE;
            if on_path || is_at_sea || around_house.contains(foot) || lawn.contains(foot) || !dice.chance(0.6) {
                continue;
            }
            let prop = &self.look.props[dice.below(3) as usize];
            let area = prop.rect().offset(foot);
            if !self.covered.contains(area.point()) || !self.covered.contains(area.point() + area.size()) {
                canvas.draw(prop, still(foot));
            }
        }
        canvas.draw(self.look.house, still(house));
    }
}

/// A framed glimpse of a place, for portraits to stand in. `area` is in menu units.
pub fn draw_vignette(place: Place, area: Rect, stage: &mut Stage) {
    let (look, inside) = (Look::of(place), area.inset(FRAME, FRAME));
    let (scale, horizon) = ((inside.h / 300.0).max(0.36), inside.h * 0.6);
    let view = Rect::new(0.0, -horizon / scale, inside.w / scale, inside.h / scale);
    let place = at(inside.point() + vec2(0.0, horizon)).scaled(scale);
    stage.canvas.gradient(Rect { h: horizon, ..inside }, look.sky[0], look.sky[1]);
    for layer in look.layers {
        let top = layer.rect().y.max(view.y);
        let band = Rect { y: top, h: -top, ..view };
        stage.canvas.tile_turned(layer, band, vec2(0.0, layer.rect().y), place, Paint::PLAIN);
    }
    stage.canvas.fill(Rect { y: inside.y + horizon, h: inside.h - horizon, ..inside }, look.cells[0]);
    let (ground, dice) = (Rect { y: 0.0, h: view.bottom(), ..view }, Dice::default());
    let grid = (ground.size() / vec2(70.0, 40.0)).to_array().map(|count| count as usize);
    for plot in 0..grid[0] * grid[1] {
        let (sprig, spot) = look.sprig_in(ground.cell(grid, 0.0, plot), &dice);
        stage.canvas.draw(sprig, place.then(at(spot).transform));
    }
    stage.frame(area);
}
