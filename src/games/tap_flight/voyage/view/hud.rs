//! Pickups, the dash's charge and the way to go; and the words that a journey starts and ends with.

use super::Look;
use crate::engine::language::{Line, Phrase};
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{Rect, art, palette, tween, vec2};
use crate::games::tap_flight::Physics;
use crate::games::tap_flight::voyage::rules::{GATES_A_ZONE, LEVELS_A_ZONE, Plan, Voyage};
use crate::text;

/// How far through its level or its zone it is, and how many zones along.
fn progress<P: Physics>(voyage: &Voyage<P>) -> (f32, f32) {
    let passed = voyage.state.passed as f32;
    match voyage.plan {
        Plan::Journey { level, .. } => {
            let share = passed / voyage.gates_in_all() as f32;
            (share, ((level - 1) as f32 + share) / LEVELS_A_ZONE as f32)
        }
        _ => {
            let share = (passed / GATES_A_ZONE as f32).fract();
            (share, voyage.beat_at(voyage.state.course).map_or(0.0, |beat| beat.zone.place() as f32) + share)
        }
    }
}

pub fn draw<L: Look>(voyage: &Voyage<L::Physics>, stage: &mut Stage) {
    let (flier, (share, zones)) = (&voyage.state.fliers[0], progress(voyage));
    let mut corner = stage.handed(Rect::new(stage.safe.x + 10.0, stage.safe.y + 10.0, 88.0, 84.0));
    let (mut pickups, charge) = (corner.cut_top(26.0), corner.cut_top(24.0));
    let shell = pickups.cut_left(26.0).center();
    let count = match voyage.pickups_in_all() {
        0 => text!("{}", flier.pickups),
        all => text!("{}/{all}", flier.pickups),
    };
    stage.canvas.text_in(&count, pickups, outlined(19.0).left());
    for pip in 0..voyage.knack.shaves {
        let is_lit = pip < flier.shaves || voyage.state.course < flier.dash_until;
        let place = at(vec2(charge.x + 12.0 + 19.0 * pip as f32, charge.center().y)).scaled(0.75);
        stage.canvas.paint(&art::ICON_BOLT, place, if is_lit { palette::GOLD } else { palette::SLATE.faded(0.7) });
    }
    stage.bar(corner.cut_top(16.0).inset(3.0, 3.0), share, palette::LIME);
    stage.canvas.text_in(&L::reading(zones), corner.inset(3.0, 0.0), outlined(14.0).left());
    L::sprite("pickup", "").inspect(|sprite| stage.canvas.draw(sprite, at(shell)));
}

/// What is left to do for the three stars.
pub fn verdict<P: Physics>(voyage: &Voyage<P>) -> Option<Line> {
    let words = match voyage.deeds() {
        _ if voyage.leg.is_some() => return None,
        [false, ..] => return Some(Phrase("Pickups kept: {}").with(voyage.state.tally.pickups)),
        [_, true, true] => Phrase("Everything gathered, and not a scratch!"),
        [_, false, true] => Phrase("Gather everything for another star."),
        [_, true, false] => Phrase("Stay unhurt for another star."),
        [_, false, false] => Phrase("Gather everything and stay unhurt for more stars."),
    };
    Some(text!("{words}"))
}

/// Large words for a moment; `age` is the seconds since they came.
pub fn draw_banner(words: &str, age: f32, seconds: f32, stage: &mut Stage) {
    let area = centred(
        vec2(stage.safe.center().x, stage.safe.y + stage.safe.h * 0.24 + 20.0),
        stage.safe.w.min(520.0) - 24.0,
        70.0,
    );
    let style = outlined(30.0 * tween::overshoot(age * 4.0).max(0.5)).coloured(palette::GOLD);
    if (0.0..seconds).contains(&age) {
        stage.canvas.text_in(words, area, style.faded(tween::ramp(age, seconds, seconds - 0.3)));
    }
}
