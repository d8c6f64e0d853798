//! What bears on play in a place: pools, ice, rails, the tide, mist, wind, and warnings on the ground.

use super::actors::Actors;
use super::layout::{CELL_WIDTH, LAWN_WIDTH, Layout, USUAL_LANE};
use super::scenery::{LAPPING, SHORELINE};
use crate::engine::canvas::Canvas;
use crate::engine::colour::{Colour, Paint};
use crate::engine::layout::Layout as _;
use crate::engine::random::Dice;
use crate::engine::sprite::{Sprite, at, still};
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::garden::art;
use crate::games::garden::lawn::Ground;
use crate::games::garden::level::{Nature, Supply};
use crate::games::garden::rules::{CELLS, COLUMNS, LANES, place_of};
use crate::games::garden::units::Status;

/// Thick enough to blur who is coming, and thin enough to see that somebody is.
const MIST_OPACITY: f32 = 0.72;
const MIST: Colour = Colour::hex(0xE9E6EE);
const BANK: f32 = 16.0;
const DRIFT_HEIGHT: f32 = 20.0;
const GUSTS: usize = 9;

/// What fills a cell of this ground, and what stands in it.
pub fn sprites_of(ground: Ground) -> [Option<&'static Sprite>; 2] {
    match ground {
        Ground::Ice => [Some(&art::ICE_SHEET), None],
        Ground::Paving => [Some(&art::PAVING), None],
        Ground::Rail => [Some(&art::RAIL), None],
        Ground::Trolley => [Some(&art::RAIL), Some(&art::TROLLEY)],
        Ground::Pool => [Some(&art::WATER), None],
        Ground::Drift => [None, Some(&art::SNOWDRIFT)],
        Ground::Plot => [None, Some(&art::PLOT_MARK)],
        Ground::Grass | Ground::Marrow | Ground::Pot => [None, None],
    }
}

pub fn draw_features(lawn: &[Ground], layout: &Layout, canvas: &mut Canvas) {
    for (cell, ground) in lawn.iter().enumerate() {
        let ([floor, thing], area) = (sprites_of(*ground), layout.cell(cell));
        if let Some(floor) = floor {
            let stretch = vec2(1.0, area.h / USUAL_LANE);
            canvas.draw(floor, still(area.center() - floor.rect().center() * stretch).stretched(1.0, stretch.y));
        }
        let is_bank =
            *ground == Ground::Pool && cell.checked_sub(COLUMNS).is_none_or(|above| lawn[above] != Ground::Pool);
        if is_bank {
            canvas.gradient(Rect { h: BANK, ..area }, palette::MIDNIGHT.faded(0.6), palette::MIDNIGHT.faded(0.0));
        }
        let height = if *ground == Ground::Drift { DRIFT_HEIGHT } else { 0.0 };
        thing.inspect(|thing| {
            canvas.draw(thing, still(layout.above(layout.foot_of(cell), height)).stretched(1.0, layout.figure_scale))
        });
    }
}

/// A dashed line down the lawn.
fn draw_line(x: f32, colour: Colour, layout: &Layout, canvas: &mut Canvas) {
    const DASHES: usize = 20;
    const LINE: f32 = 8.0;
    let line = Rect { x: x * CELL_WIDTH - LINE / 2.0, w: LINE, ..layout.lawn() };
    (0..DASHES).for_each(|dash| canvas.fill(line.row(DASHES, 9.0, dash), colour));
}

impl Actors<'_> {
    /// What is under everyone's feet.
    pub fn draw_grounds(&self, canvas: &mut Canvas) {
        let (garden, layout) = (self.garden, self.layout);
        draw_features(&garden.state.lawn, layout, canvas);
        garden.high_water().inspect(|x| draw_line(*x, palette::TEAL.faded(0.7), layout, canvas));
        if garden.plan.supply == Supply::Horde {
            draw_line(garden.plan.horde_line() as f32, palette::RED, layout, canvas);
        }
        for lane in (0..LANES).filter(|lane| garden.is_breached(*lane)) {
            canvas.fill(layout.lawn().row(LANES, 0.0, lane), palette::DUSK.faded(0.4));
            canvas.draw(&art::WAVE_FLAG, self.stand(layout.ground(lane as f32, -0.4)).scaled(2.4));
        }
        self.draw_sea(canvas);
        for missile in &garden.state.missiles {
            match missile.by {
                Some(_) => self.draw_target(layout.foot_of(missile.cell), canvas),
                None => self.draw_frost(missile.cell, canvas),
            }
        }
    }

    fn draw_frost(&self, cell: usize, canvas: &mut Canvas) {
        let (area, time) = (self.layout.cell(cell), self.since(0));
        canvas.fill(area, palette::NAVY.faded(0.45 + 0.1 * tween::sway(time, 1.0)));
        canvas.draw(&art::SNOWFLAKE, at(area.center()).scaled(4.0).turned(time + cell as f32));
    }

    fn draw_sea(&self, canvas: &mut Canvas) {
        if self.garden.high_water().is_none() {
            return;
        }
        let (view, time) = (canvas.visible(), self.since(0));
        let waterline = (self.garden.waterline() * CELL_WIDTH).min(SHORELINE - LAPPING);
        let edge = waterline + LAPPING * tween::sway(time, 3.0);
        let sea = Rect::new(edge, 0.0, view.right() - edge, view.bottom());
        // The ground shows through the shallows; there is none under the deep.
        let shoreline = SHORELINE.min(view.right());
        let shallows = Rect { w: (shoreline - edge).max(0.0), ..sea };
        let deep = Rect { x: shoreline, w: view.right() - shoreline, ..sea };
        let origin = vec2(edge, 6.0 * tween::sway(time, 5.0));
        for (water, area) in [(&art::WATER, shallows), (&art::DEEP_WATER, deep)] {
            for part in area.without(self.layout.covered) {
                canvas.tile(water, part, origin, Paint::PLAIN);
            }
        }
        let foam = Rect { x: edge + art::FOAM.rect().x, w: art::FOAM.size().x, ..sea };
        canvas.tile(&art::FOAM, foam, foam.point(), Paint::PLAIN);
    }

    /// Sleepers are marked, since the water alone would not say that they have stopped.
    pub fn draw_drowned(&self, canvas: &mut Canvas) {
        for cell in (0..CELLS).filter(|&cell| !self.garden.is_bare(cell) && self.garden.is_drowned(cell)) {
            let (foot, rise) = (self.layout.foot_of(cell), tween::wrap(self.since(0) + cell as f32 * 0.3, 1.5));
            let water = Rect::new(foot.x - CELL_WIDTH / 2.0, foot.y - 34.0, CELL_WIDTH, 44.0);
            canvas.tile(&art::WATER, water, Vec2::ZERO, Paint::PLAIN.faded(0.8));
            canvas.draw(&art::MARK_HUSHED, self.stand(self.layout.above(foot + vec2(18.0, 0.0), 66.0 + 12.0 * rise)));
        }
    }

    /// Whether the mist lies on each cell.
    fn misted(&self) -> [bool; CELLS] {
        let edge = self.garden.mist_edge().unwrap_or(f32::MAX);
        let mut misted = std::array::from_fn(|cell| place_of(cell).1 > edge);
        self.garden.cells_given(Status::Lit).for_each(|cell| misted[cell] = false);
        misted
    }

    /// What is in the air over everyone. `motion` is 0 for a player who wants little.
    pub fn draw_air(&self, motion: f32, canvas: &mut Canvas) {
        let (garden, layout, time) = (self.garden, self.layout, self.since(0) * motion);
        let misted = self.misted();
        for cell in (0..CELLS).filter(|&cell| misted[cell]) {
            let area = layout.cell(cell);
            canvas.fill(area, MIST.faded(MIST_OPACITY));
            // Its edges billow, wherever it has one.
            let sides =
                [(cell % COLUMNS > 0 && !misted[cell - 1], area.x), (cell % COLUMNS == COLUMNS - 1, area.right())];
            for (_, x) in sides.into_iter().filter(|(is_edge, _)| *is_edge) {
                let place = at(vec2(x + 5.0 * tween::sway(time + cell as f32, 6.0), area.center().y));
                canvas.paint(
                    &art::MIST,
                    place.stretched(0.55, area.h / USUAL_LANE),
                    palette::WHITE.faded(MIST_OPACITY),
                );
            }
        }
        if garden.has_nature(Nature::Wind) {
            self.draw_wind(time, canvas);
        }
        if let Some(lane) = garden.massed_lane() {
            for arrow in 0..3 {
                let along = tween::wrap(time * 1.2 + arrow as f32, 3.0);
                let place = self.stand(layout.above(layout.ground(lane as f32, COLUMNS as f32 - along), 30.0));
                canvas.paint(&art::ARROW_WARNING, place, palette::WHITE.faded(tween::ramp(along, 3.0, 2.2)));
            }
        }
    }

    fn draw_wind(&self, time: f32, canvas: &mut Canvas) {
        let (wind, lawn, dice) = (self.garden.wind(), self.layout.lawn(), Dice::default());
        let (blows, strength) = if wind.now != 0 { (wind.now as f32, 0.85) } else { (wind.next as f32, 0.35) };
        let heading = vec2(0.45, blows).normalize();
        let flutter = 0.12 * tween::sway(time, if blows == 0.0 { 2.0 } else { 0.4 });
        canvas.draw(&art::WINDSOCK, self.stand(vec2(LAWN_WIDTH + 4.0, lawn.h / 2.0)).turned(blows * 1.15 + flutter));
        for _ in 0..GUSTS * usize::from(blows != 0.0) {
            let age = tween::wrap(time * 0.8 + dice.unit(), 1.0);
            let position = vec2(dice.between(0.25, 0.95), dice.unit()) * lawn.size() + heading * (age - 0.5) * 220.0;
            let place = at(position).turned(heading.y.atan2(heading.x));
            canvas.paint(&art::GUST_LINE, place, palette::WHITE.faded(strength * tween::pulse(age)));
        }
    }
}
