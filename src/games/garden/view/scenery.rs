//! The three places.

use super::layout::{LAWN_WIDTH, Layout};
use crate::engine::colour::{Colour, Paint};
use crate::engine::layout::Layout as _;
use crate::engine::random::Dice;
use crate::engine::sprite::{Sprite, at, still};
use crate::engine::stage::Stage;
use crate::engine::widgets::FRAME;
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::garden::art;
use crate::games::garden::level::{Ground, Place, Plan};
use crate::games::garden::rules::{CELLS, COLUMNS, LANES};

struct Look {
    sky: [Colour; 2],
    earth: Colour,
    cells: &'static [Sprite; 2],
    path: &'static Sprite,
    house: &'static Sprite,
    /// Far to near.
    layers: [&'static Sprite; 3],
    props: &'static [Sprite; 3],
}

/// By `Place`.
static LOOKS: [Look; 3] = [
    Look {
        sky: [palette::SKY, palette::ICE],
        earth: palette::GREEN,
        cells: &art::ALLOTMENT_CELL,
        path: &art::ALLOTMENT_PATH,
        house: &art::ALLOTMENT_HOUSE,
        layers: [&art::ALLOTMENT_FAR, &art::ALLOTMENT_MID, &art::ALLOTMENT_FENCE],
        props: &art::ALLOTMENT_PROP,
    },
    Look {
        sky: [palette::MIDNIGHT, palette::DUSK],
        earth: palette::PINE,
        cells: &art::MARSH_CELL,
        path: &art::MARSH_PATH,
        house: &art::MARSH_HOUSE,
        layers: [&art::MARSH_FAR, &art::MARSH_MID, &art::MARSH_FENCE],
        props: &art::MARSH_PROP,
    },
    Look {
        sky: [palette::BLUE, palette::ICE],
        earth: palette::ICE,
        cells: &art::YARD_CELL,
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

/// Behind a menu, even lanes that the level leaves bare are grassed.
pub fn draw(plan: &Plan, in_play: bool, layout: &Layout, stage: &mut Stage) {
    let (look, view, time) = (&LOOKS[plan.place as usize], stage.canvas.visible(), stage.time * stage.motion());
    let (canvas, dice, depth) = (&mut stage.canvas, Dice::default(), layout.lane_height * LANES as f32);
    canvas.gradient(Rect { h: -SOLID_HILLS - view.y, ..view }, look.sky[0], look.sky[1]);
    for (left, right, top) in [(view.x, -PATH, 0.0), (LAWN_WIDTH + PATH, view.right(), 0.0), (0.0, LAWN_WIDTH, depth)] {
        canvas.fill(Rect::new(left, top, right - left, view.bottom() - top), look.earth);
    }
    for x in [-PATH, LAWN_WIDTH] {
        canvas.tile(look.path, Rect::new(x, 0.0, PATH, view.bottom()), vec2(x, 0.0), Paint::PLAIN);
    }
    if plan.place == Place::Marsh {
        canvas.draw(&art::GARDEN_MOON, at(vec2(560.0, (view.y * 0.62).min(-150.0))).scaled(1.5));
    }
    for _ in 0..if view.y < -150.0 { 7 } else { 0 } {
        let x = view.x - 100.0 + (dice.unit() * 2000.0 + time * dice.between(3.0, 8.0)).rem_euclid(view.w + 200.0);
        let opacity = if plan.place == Place::Marsh { 0.18 } else { 0.9 };
        canvas.paint(
            &art::GARDEN_CLOUD,
            at(vec2(x, tween::lerp(-170.0, view.y.min(-200.0), dice.unit()))).scaled(dice.between(0.8, 1.5)),
            palette::WHITE.faded(opacity),
        );
    }
    for (layer, hidden) in look.layers.into_iter().zip([SOLID_FENCE, SOLID_FENCE, 0.0]) {
        let top = layer.rect().y + 1.0;
        canvas.tile(layer, Rect { y: top, h: layer.size().y - hidden, ..view }, vec2(0.0, top), Paint::PLAIN);
    }

    for cell in 0..CELLS {
        let (area, sprite) = (layout.cell(cell), &look.cells[(cell / COLUMNS + cell % COLUMNS) % 2]);
        if in_play && !plan.lanes.contains(&(cell / COLUMNS)) {
            canvas.tile(&art::SOIL, area, Vec2::ZERO, Paint::PLAIN);
        } else {
            canvas.tile(sprite, area, area.point(), Paint::PLAIN);
        }
    }
    canvas.gradient(
        Rect::new(-PATH, 0.0, LAWN_WIDTH + 2.0 * PATH, 16.0),
        palette::PLUM.faded(0.25),
        palette::PLUM.faded(0.0),
    );
    let house = vec2(-PATH - 2.0, depth / 2.0 + 40.0);
    let (first, last) = ((view.point() / PROP_PLOT).floor() - 1.0, (view.point() + view.size()) / PROP_PLOT + 1.0);
    let rows = 0..(last.y as u32).min(14);
    for (column, row) in ((first.x as i32).max(-5)..(last.x as i32 + 1).min(13))
        .flat_map(|column| rows.clone().map(move |row| (column, row)))
    {
        if (1..5).contains(&column) && (row + 1) as f32 * PROP_PLOT.y < depth {
            continue;
        }
        let dice = Dice::new(column as u64, "props", row);
        let foot = (vec2(column as f32, row as f32) + vec2(dice.between(0.2, 0.8), dice.between(0.5, 0.9))) * PROP_PLOT;
        let beside_house = foot.x < 0.0 && foot.x > -240.0 && (house.y - 200.0..house.y + 60.0).contains(&foot.y);
        let on_path =
            (-PATH - 34.0..34.0).contains(&foot.x) || (LAWN_WIDTH - 34.0..LAWN_WIDTH + PATH + 34.0).contains(&foot.x);
        if !beside_house
            && !on_path
            && !Rect::new(0.0, 0.0, LAWN_WIDTH, depth + 60.0).contains(foot)
            && dice.chance(0.6)
        {
            canvas.draw(&look.props[dice.below(3) as usize], still(foot));
        }
    }
    canvas.draw(look.house, still(house));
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
    stage.canvas.tile_turned(
        &look.cells[0],
        Rect { y: 0.0, h: view.bottom(), ..view },
        Vec2::ZERO,
        place,
        Paint::PLAIN,
    );
    stage.frame(area);
}

/// Snow over the yard, and fireflies over the marsh.
pub fn draw_weather(place: Place, stage: &mut Stage) {
    let (colour, fall, count) = match place {
        _ if stage.comfort.reduced_motion => return,
        Place::Allotment => return,
        Place::Marsh => (palette::BUTTER.as_light(), -4.0, 18),
        Place::Yard => (palette::WHITE, 34.0, 46),
    };
    let (view, dice) = (stage.canvas.visible(), Dice::default());
    for _ in 0..count {
        let (size, phase) = (dice.between(0.5, 1.1), stage.time + dice.unit() * 20.0);
        let drift = vec2(22.0 * tween::sway(phase, 5.0), stage.time * fall * size);
        let position = view.point() + (vec2(dice.unit(), dice.unit()) * view.size() + drift).rem_euclid(view.size());
        stage.canvas.paint(
            &art::SNOWFLAKE,
            at(position).scaled(size),
            colour.faded(0.6 + 0.3 * tween::sway(phase, 3.0)),
        );
    }
}
