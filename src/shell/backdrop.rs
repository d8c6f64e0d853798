//! What stands behind the shell's menus, and the wipe between them.

use super::context::Context;
use crate::engine::colour::Paint;
use crate::engine::layout::Layout;
use crate::engine::random::Dice;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::{Rect, art, palette, tween, vec2};
use crate::games::{Cabinet, Moment, Run, Scene, Setup};

/// The dusk arcade.
pub fn arcade(stage: &mut Stage) {
    dusk(stage);
    stage.dim_scenery();
}

/// For the hub, where no panel cuts across the moon.
pub fn moonlit_arcade(stage: &mut Stage) {
    dusk(stage);
    let view = stage.canvas.visible();
    stage.canvas.draw(&art::MOON, at(vec2(view.w * 0.13, 64.0 + view.h * 0.06)));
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
    let far = Rect { y: view.bottom() - 20.0 - art::HUB_FAR.size().y, h: art::HUB_FAR.size().y - 12.0, ..view };
    canvas.tile(&art::HUB_FAR, far, vec2(-drift * 2.0, far.y), Paint::PLAIN);
    canvas.layer(&art::HUB_NEAR, view.bottom(), drift * 6.0, Paint::PLAIN);
    canvas.layer(&art::HUB_LIGHTS, 0.0, 0.0, Paint::PLAIN);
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
            run.draw(None, Scene::of(Moment::Backdrop), stage);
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
