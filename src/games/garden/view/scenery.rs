//! The three places.

use super::layout::{LAWN_WIDTH, Layout};
use super::weather;
use crate::engine::canvas::Canvas;
use crate::engine::colour::{Colour, Paint};
use crate::engine::kept::Kept;
use crate::engine::layout::Layout as _;
use crate::engine::random::Dice;
use crate::engine::sprite::{Sprite, at, still};
use crate::engine::stage::Stage;
use crate::engine::widgets::FRAME;
use crate::engine::{Rect, Vec2, palette, vec2};
use crate::games::garden::art;
use crate::games::garden::level::{Ground, Place, Plan};
use crate::games::garden::rules::{CELLS, COLUMNS};

struct Look {
    sky: [Colour; 2],
    earth: Colour,
    cells: [Colour; 2],
    sprigs: &'static [Sprite; 3],
    path: &'static Sprite,
    house: &'static Sprite,
    /// Far to near.
    layers: [&'static Sprite; 3],
    props: &'static [Sprite; 3],
}

impl Look {
    /// A tuft or the like, and a spot for it well inside `area`.
    fn sprig_in(&self, area: Rect, dice: &Dice) -> (&'static Sprite, Vec2) {
        let room = area.inset(19.0, 12.0);
        (&self.sprigs[dice.below(3) as usize], room.point() + room.size() * vec2(dice.unit(), dice.unit()))
    }
}

/// By `Place`.
static LOOKS: [Look; 3] = [
    Look {
        sky: [palette::SKY, palette::ICE],
        earth: palette::GREEN,
        cells: [Colour::hex(0x89CE4E), Colour::hex(0x73C448)],
        sprigs: &art::ALLOTMENT_SPRIG,
        path: &art::ALLOTMENT_PATH,
        house: &art::ALLOTMENT_HOUSE,
        layers: [&art::ALLOTMENT_FAR, &art::ALLOTMENT_MID, &art::ALLOTMENT_FENCE],
        props: &art::ALLOTMENT_PROP,
    },
    Look {
        sky: [palette::MIDNIGHT, palette::DUSK],
        earth: palette::PINE,
        cells: [Colour::hex(0x378E71), Colour::hex(0x308068)],
        sprigs: &art::MARSH_SPRIG,
        path: &art::MARSH_PATH,
        house: &art::MARSH_HOUSE,
        layers: [&art::MARSH_FAR, &art::MARSH_MID, &art::MARSH_FENCE],
        props: &art::MARSH_PROP,
    },
    Look {
        sky: [palette::BLUE, palette::ICE],
        earth: palette::ICE,
        cells: [Colour::hex(0xC2E6F8), Colour::hex(0xB3DCF5)],
        sprigs: &art::YARD_SPRIG,
        path: &art::YARD_PATH,
        house: &art::YARD_HOUSE,
        layers: [&art::YARD_FAR, &art::YARD_MID, &art::YARD_FENCE],
        props: &art::YARD_PROP,
    },
];

const PATH: f32 = 60.0;
/// Each plot of this size around the lawn may hold one prop.
const PROP_PLOT: Vec2 = vec2(120.0, 105.0);
/// The far hills hide this much of the sky, and the fence this much of what is behind it.
const SOLID_HILLS: f32 = 70.0;
const SOLID_FENCE: f32 = 18.0;

/// One run's place, behind and before the clouds. The key is the rest of `Scenery`.
pub type KeptScenery = [Kept<(bool, f32, Rect)>; 2];

/// Behind a menu, even lanes that the level leaves bare are grassed.
pub fn draw(plan: &Plan, in_play: bool, layout: &Layout, kept: &mut KeptScenery, stage: &mut Stage) {
    let covered = stage.canvas.camera.rect_to_units(stage.menu_camera.rect_to_pixels(layout.tray_floor()));
    let scenery = Scenery { look: &LOOKS[plan.place as usize], plan, in_play, layout, covered };
    let ([colours, sprites], key) = (kept, (in_play, layout.lane_height, covered));
    colours.draw(key, &mut stage.canvas, |canvas| scenery.draw_colours(canvas));
    weather::draw_heavens(plan.place, stage);
    sprites.draw(key, &mut stage.canvas, |canvas| {
        scenery.draw_distance(canvas);
        scenery.draw_ground(canvas);
        scenery.draw_props(canvas);
    });
    stage.dim_scenery();
    // These bear on play, so high contrast leaves them bright.
    for (cell, ground) in plan.lawn.iter().enumerate().filter(|_| in_play) {
        let feature = match ground {
            Ground::Pool => &art::PUDDLE,
            Ground::Drift => &art::SNOWDRIFT,
            Ground::Ice => &art::ICE,
            Ground::Grass | Ground::Marrow => continue,
        };
        stage.canvas.draw(feature, still(layout.above(layout.foot_of(cell), 20.0)));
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

    /// The sky, the earth and the lawn's squares.
    fn draw_colours(&self, canvas: &mut Canvas) {
        let (look, view) = (self.look, canvas.visible());
        canvas.gradient(Rect { h: -SOLID_HILLS - view.y, ..view }, look.sky[0], look.sky[1]);
        for (left, right, top) in
            [(view.x, -PATH, 0.0), (LAWN_WIDTH + PATH, view.right(), 0.0), (0.0, LAWN_WIDTH, self.layout.lawn().h)]
        {
            for part in Rect::new(left, top, right - left, view.bottom() - top).without(self.covered) {
                canvas.fill(part, look.earth);
            }
        }
        for cell in (0..CELLS).filter(|cell| self.is_grassed(*cell)) {
            canvas.fill(self.layout.cell(cell), look.cells[(cell / COLUMNS + cell % COLUMNS) % 2]);
        }
    }

    fn draw_distance(&self, canvas: &mut Canvas) {
        let view = canvas.visible();
        for (layer, hidden) in self.look.layers.into_iter().zip([SOLID_FENCE, SOLID_FENCE, 0.0]) {
            let top = layer.rect().y + 1.0;
            canvas.tile(layer, Rect { y: top, h: layer.size().y - hidden, ..view }, vec2(0.0, top), Paint::PLAIN);
        }
    }

    fn draw_ground(&self, canvas: &mut Canvas) {
        for x in [-PATH, LAWN_WIDTH] {
            for part in Rect::new(x, 0.0, PATH, canvas.visible().bottom()).without(self.covered) {
                canvas.tile(self.look.path, part, vec2(x, 0.0), Paint::PLAIN);
            }
        }
        let dice = Dice::default();
        for cell in 0..CELLS {
            let area = self.layout.cell(cell);
            if !self.is_grassed(cell) {
                canvas.tile(&art::SOIL, area, Vec2::ZERO, Paint::PLAIN);
                continue;
            }
            for half in 0..2 {
                let (sprig, spot) = self.look.sprig_in(area.row(2, 0.0, half), &dice);
                canvas.draw(sprig, still(spot));
            }
        }
        let shade = Rect::new(-PATH, 0.0, LAWN_WIDTH + 2.0 * PATH, 16.0);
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
            let on_path = [-PATH, LAWN_WIDTH].iter().any(|x| (x - 34.0..x + PATH + 34.0).contains(&foot.x));
            if on_path || around_house.contains(foot) || lawn.contains(foot) || !dice.chance(0.6) {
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
    let (look, inside) = (&LOOKS[place as usize], area.inset(FRAME, FRAME));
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
