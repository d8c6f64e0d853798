//! What stands behind the shell's menus, and the wipe between them.

use super::context::Context;
use crate::engine::colour::{Colour, Paint};
use crate::engine::layout::{Layout, centred};
use crate::engine::random::Dice;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, art, palette, tween, vec2};
use crate::games::{Cabinet, Moment, Run, STALLS, Scene, Setup};

const FIELD: Colour = Colour::hex(0x251D55);
/// How far above the bottom of the window the skyline ends.
const SKYLINE_FOOT: f32 = 32.0;
const TALLEST_STALL: Vec2 = vec2(80.0, 100.0);
/// From left to right: the fair grows outwards from the middle.
const STALL_ORDER: [usize; 12] = [10, 8, 6, 4, 2, 0, 3, 1, 9, 5, 11, 7];

/// The dusk arcade.
pub fn arcade(stage: &mut Stage) {
    dusk(stage);
    stage.dim_scenery();
}

/// For the hub, where no panel cuts across the moon.
pub fn moonlit_arcade(stage: &mut Stage) {
    dusk(stage);
    let view = stage.canvas.visible();
    if stage.is_wide() {
        stage.canvas.draw(&art::MOON, at(vec2(view.w * 0.08, 74.0 + view.h * 0.06)));
    }
    stage.dim_scenery();
}

fn dusk(stage: &mut Stage) {
    let (view, drift) = (stage.canvas.visible(), stage.time * stage.motion());
    let canvas = &mut stage.canvas;
    let horizon = view.bottom() - 90.0;
    canvas.bands(
        Rect { h: horizon, ..view },
        &[palette::MIDNIGHT, palette::INDIGO, palette::DUSK, palette::VIOLET.mixed(palette::ROSE, 0.4), palette::ROSE],
    );
    // The skyline hides the rest.
    canvas.fill(Rect { y: horizon, h: 30.0, ..view }, palette::ROSE);
    let dice = Dice::default();
    for _ in 0..40 {
        let position = vec2(dice.unit() * view.w, dice.unit() * horizon * 0.7);
        let twinkle = 0.55 + 0.35 * tween::sway(drift + dice.unit() * 9.0, dice.between(2.0, 5.0));
        canvas.paint(&art::SPARK, at(position).scaled(dice.between(0.2, 0.5)), palette::CREAM.faded(twinkle));
    }
    let height = art::HUB_FAR.size().y - 12.0;
    let far = Rect { y: view.bottom() - SKYLINE_FOOT - height, h: height, ..view };
    canvas.tile(&art::HUB_FAR, far, far.point(), Paint::PLAIN);
    let lit = stage.finery.stalls_open as f32 / STALLS.len() as f32;
    canvas.layer(&art::HUB_LIGHTS, 0.0, 0.0, Paint::PLAIN.towards(palette::INDIGO, 0.8 * (1.0 - lit)));
    draw_fairground(stage);
}

/// The strip along the bottom of the window that the stalls stand in.
pub fn fairground(stage: &Stage) -> Rect {
    let mut area = stage.safe;
    area.cut_bottom((area.h * 0.14 - if stage.is_wide() { 0.0 } else { 28.0 }).clamp(48.0, 100.0))
}

/// A stall that has yet to open is a dark shape.
pub fn draw_stall(index: usize, area: Rect, stage: &mut Stage) {
    let is_open = index < stage.finery.stalls_open;
    let sprite = &art::STALL[index];
    let scale = (area.size() / TALLEST_STALL).min_element();
    let foot = vec2(area.center().x, area.bottom() - sprite.rect().bottom() * scale);
    let paint = if is_open { Paint::PLAIN } else { Paint::PLAIN.towards(palette::INDIGO, 0.88) };
    stage.canvas.paint(sprite, at(foot).scaled(scale), paint);
}

fn draw_fairground(stage: &mut Stage) {
    let (view, ground) = (stage.canvas.visible(), fairground(stage));
    let top = (ground.y + ground.h * 0.55).min(view.bottom() - SKYLINE_FOOT);
    stage.canvas.gradient(Rect { y: top, h: view.bottom() - top, ..view }, FIELD, palette::MIDNIGHT);
    let row = ground.inset(ground.h * 0.2, 2.0).limited(ground.h * STALLS.len() as f32, ground.h);
    // Every other one stands further back, where there is no room for them side by side.
    for (place, index) in
        [0, 1].into_iter().flat_map(|depth| STALL_ORDER.into_iter().enumerate().skip(depth).step_by(2))
    {
        let is_behind = place % 2 == 0;
        let middle = row.column(STALLS.len(), 0.0, place).center();
        let area = centred(middle - vec2(0.0, if is_behind { row.h * 0.14 } else { 0.0 }), row.h, row.h);
        draw_stall(index, area, stage);
    }
}

/// A panel of at most this size that clears the corner buttons, with Back beside it. Returns its inside.
pub fn sheet(context: &mut Context, heading: &str, width: f32, height: f32) -> Rect {
    context.back_button();
    let area = context.stage.sheet_area().limited(width, height);
    context.stage.panel(area, heading)
}

/// A game's own scenery, for its menus.
pub struct Scenery(Option<Box<dyn Run>>);

impl Scenery {
    pub fn of(game: &Cabinet, setup: &Setup) -> Self {
        Self(game.run(setup).or_else(|_| game.run(&game.setup(0, 0))).ok())
    }

    pub fn draw(&mut self, stage: &mut Stage) {
        if let Some(run) = &mut self.0 {
            run.draw(&[], Scene::of(Moment::Backdrop), stage);
        }
    }
}

/// A slanted curtain that slides off the new room. The room is live underneath from its first frame.
pub fn wipe(stage: &mut Stage, progress: f32) {
    if progress >= 1.0 || stage.comfort.reduced_motion {
        return;
    }
    stage.use_menu_camera();
    let view = stage.canvas.visible();
    let slant = view.h * 0.25;
    let edge = tween::lerp(-slant, view.w + 24.0, tween::ease_out(progress));
    for (from, to, colour) in [(edge - 24.0, edge, palette::GOLD), (edge, view.w, palette::INDIGO)] {
        let points =
            [vec2(from + slant, 0.0), vec2(to.max(from) + slant, 0.0), vec2(to.max(from), view.h), vec2(from, view.h)];
        stage.canvas.shape(points, [colour; 4]);
    }
}
