//! What drifts through the air of each place.

use crate::engine::random::Dice;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::{palette, tween, vec2};
use crate::games::garden::art;
use crate::games::garden::level::Place;

/// The moon and the clouds, which go behind the hills.
pub fn draw_heavens(place: Place, stage: &mut Stage) {
    let (view, time, dice) = (stage.canvas.visible(), stage.time * stage.motion(), Dice::default());
    if place == Place::Marsh {
        stage.canvas.draw(&art::GARDEN_MOON, at(vec2(560.0, (view.y * 0.62).min(-150.0))).scaled(1.5));
    }
    for _ in 0..if view.y < -150.0 { 7 } else { 0 } {
        let x = view.x - 100.0 + tween::wrap(dice.unit() * 2000.0 + time * dice.between(3.0, 8.0), view.w + 200.0);
        let opacity = if place == Place::Marsh { 0.18 } else { 0.9 };
        stage.canvas.paint(
            &art::GARDEN_CLOUD,
            at(vec2(x, tween::lerp(-170.0, view.y.min(-200.0), dice.unit()))).scaled(dice.between(0.8, 1.5)),
            palette::WHITE.faded(opacity),
        );
    }
}

/// Snow over the yard, and fireflies over the marsh.
pub fn draw_specks(place: Place, stage: &mut Stage) {
    let (sprite, colour, fall, count) = match place {
        _ if stage.comfort.reduced_motion => return,
        Place::Allotment => return,
        Place::Marsh => (&art::FIREFLY, palette::BUTTER.as_light(), -4.0, 18),
        Place::Yard => (&art::SNOWFLAKE, palette::WHITE, 34.0, 46),
    };
    let (view, dice) = (stage.canvas.visible(), Dice::default());
    for _ in 0..count {
        let (size, phase) = (dice.between(0.5, 1.1), stage.time + dice.unit() * 20.0);
        let drift = vec2(22.0 * tween::sway(phase, 5.0), stage.time * fall * size);
        let spot = vec2(dice.unit(), dice.unit()) * view.size() + drift;
        let position = view.point() + vec2(tween::wrap(spot.x, view.w), tween::wrap(spot.y, view.h));
        stage.canvas.paint(sprite, at(position).scaled(size), colour.faded(0.6 + 0.3 * tween::sway(phase, 3.0)));
    }
}
