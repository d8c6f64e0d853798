//! What the last level and a won expedition end with: the hoard, and the bosses who guarded it.

use super::caverns::SIGHTS;
use super::pieces::GEMS;
use crate::engine::effects::Burst;
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{palette, tween, vec2};
use crate::games::bounce::art;
use crate::games::bounce::rules::Bounce;

pub const SECONDS: f32 = 8.0;
const FOUNTAIN_SECONDS: f32 = 0.08;

/// `age` is the seconds since it began.
pub fn draw(bounce: &Bounce, age: f32, stage: &mut Stage) {
    stage.veil(1.6 * tween::ease_out(age * 2.0));
    let mut room = stage.safe.limited(420.0, 380.0).inset(8.0, 6.0);
    let style = outlined(30.0).coloured(palette::GOLD).faded(tween::ramp(age, 0.4, 0.9));
    stage.canvas.text_in(Phrase("The hoard is yours!").text(), room.cut_top(46.0), style);
    let thanks = outlined(16.0).faded(tween::ramp(age, 3.0, 3.6));
    stage.canvas.text_in(Phrase("No hard feelings, say its keepers.").text(), room.cut_bottom(40.0), thanks);
    super::kit::draw_row(bounce, room.cut_bottom(22.0), stage);
    let parade = room.cut_bottom(64.0);
    let foot = vec2(room.center().x, room.bottom() - 8.0);
    stage.canvas.draw(&art::HOARD, at(foot).scaled(room.h / 170.0 * tween::overshoot(age * 1.5)));
    for (index, sight) in SIGHTS.iter().enumerate() {
        let own_age = age - 1.2 - 0.3 * index as f32;
        let hop = 8.0 * tween::sway(own_age, 1.2).abs() * stage.motion();
        let place = at(parade.column(SIGHTS.len(), 0.0, index).center() - vec2(0.0, hop));
        stage.canvas.draw(&sight.boss[0], place.scaled(0.6 * tween::overshoot(own_age * 3.0)));
    }
    let beat = |age: f32| (age / FOUNTAIN_SECONDS) as usize;
    if age > 0.6 && beat(age) != beat(age - stage.elapsed) && !stage.comfort.reduced_motion {
        let colour = GEMS[beat(age) % GEMS.len()];
        let gems =
            Burst { colour, drift: vec2(0.0, -260.0), seconds: 1.2, scale: [1.6; 2], ..Burst::debris(&art::NUGGET, 2) };
        stage.effects.overlay.burst(foot - vec2(0.0, room.h * 0.5), gems);
    }
}
