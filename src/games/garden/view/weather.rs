//! What drifts through the air of each place, for the eye alone.

use super::looks::Look;
use crate::engine::random::Dice;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::{palette, tween, vec2};
use crate::games::garden::art;
use crate::games::garden::level::Place;

/// The moon and the clouds keep above this, which clears the far hills.
const SKYLINE: f32 = -215.0;
const CLOUDS: usize = 7;

pub fn draw_heavens(place: Place, stage: &mut Stage) {
    let (view, time, dice) = (stage.canvas.visible(), stage.time * stage.motion(), Dice::default());
    if view.y > SKYLINE {
        return;
    }
    if place == Place::Marsh {
        stage.canvas.draw(&art::GARDEN_MOON, at(vec2(560.0, (view.y * 0.62).min(SKYLINE))).scaled(1.5));
    }
    for _ in 0..CLOUDS {
        let x = view.x - 100.0 + tween::wrap(dice.unit() * 2000.0 + time * dice.between(3.0, 8.0), view.w + 200.0);
        let cloud = at(vec2(x, tween::lerp(SKYLINE, view.y, dice.unit()))).scaled(dice.between(0.8, 1.5));
        stage.canvas.paint(&art::GARDEN_CLOUD, cloud, palette::WHITE.faded(Look::of(place).clouds));
    }
}

pub fn draw_specks(place: Place, stage: &mut Stage) {
    let Some(specks) = Look::of(place).specks.as_ref().filter(|_| !stage.comfort.reduced_motion) else { return };
    let colour = if specks.glows { palette::BUTTER.as_light() } else { palette::WHITE };
    let (view, dice) = (stage.canvas.visible(), Dice::default());
    for _ in 0..specks.count {
        let (size, phase) = (dice.between(0.5, 1.1), stage.time + dice.unit() * 20.0);
        let drift = vec2(22.0 * tween::sway(phase, 5.0), 0.0) + specks.drift * stage.time * size;
        let spot = vec2(dice.unit(), dice.unit()) * view.size() + drift;
        let position = view.point() + vec2(tween::wrap(spot.x, view.w), tween::wrap(spot.y, view.h));
        stage.canvas.paint(specks.sprite, at(position).scaled(size), colour.faded(0.6 + 0.3 * tween::sway(phase, 3.0)));
    }
}
