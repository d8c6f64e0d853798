//! What both flights do with their skies: a storm, and the mist in which one backdrop gives way to another.

use crate::engine::random::Dice;
use crate::engine::stage::Stage;
use crate::engine::{Vec2, palette, tween, vec2};

/// A sight is fetched this many gates before it is shown.
pub const FORESIGHT: u32 = 8;
const MIST_SECONDS: f32 = 0.9;
const RAINDROPS: usize = 46;
const LIGHTNING_EVERY: f32 = 4.7;
const LIGHTNING_SECONDS: f32 = 0.35;
/// A plain flight keeps its own scenery up to this score, and then passes through a zone for so many gates.
const HOME_GATES: u32 = 42;
const GATES_A_SIGHT: u32 = 14;

/// The backdrop on show, which follows the one that is wanted behind a mist.
#[derive(Default)]
pub struct Tour {
    shown: Option<Option<usize>>,
    /// From 0 to 1; it thickens while another is wanted.
    mist: f32,
}

/// Which of `count` sights a plain flight has come to, after its own. It goes round them all, and home again.
pub fn sight_at(score: u32, count: usize) -> Option<usize> {
    let visit = (score.checked_sub(HOME_GATES)? / GATES_A_SIGHT) as usize % (count + 1);
    (visit < count).then_some(visit)
}

impl Tour {
    pub fn follow(&mut self, wanted: Option<usize>, elapsed: f32) -> Option<usize> {
        let shown = self.shown.get_or_insert(wanted);
        let change = 2.0 * elapsed / MIST_SECONDS;
        self.mist = (self.mist + if *shown == wanted { -change } else { change }).clamp(0.0, 1.0);
        if self.mist >= 1.0 {
            *shown = wanted;
        }
        *shown
    }

    /// Over the backdrop, and under all that matters.
    pub fn draw_mist(&self, stage: &mut Stage) {
        if self.mist > 0.0 {
            stage.canvas.fill(stage.canvas.visible(), palette::SLATE.faded(tween::ease_in_out(self.mist)));
        }
    }
}

/// Rain that falls this way, and now and then a far-off fork of lightning.
pub fn draw_storm(fall: Vec2, stage: &mut Stage) {
    let (view, time, dice) = (stage.canvas.visible(), stage.time * stage.motion(), Dice::default());
    let (strike, age) = ((time / LIGHTNING_EVERY) as u32, tween::wrap(time, LIGHTNING_EVERY));
    if age < LIGHTNING_SECONDS && !stage.comfort.reduced_motion {
        let (fork, colour) =
            (Dice::new(0, "lightning", strike), palette::BUTTER.faded(0.8 * (1.0 - age / LIGHTNING_SECONDS)));
        let mut from = vec2(view.x + view.w * fork.between(0.15, 0.85), view.y);
        for width in [4.0, 3.5, 3.0, 2.5, 2.0, 1.5, 1.0] {
            let (to, half) = (from + vec2(fork.between(-26.0, 26.0), view.h * 0.09), vec2(width, 0.0));
            stage.canvas.shape([from - half, from + half, to + half, to - half], [colour; 4]);
            from = to;
        }
    }
    for _ in 0..RAINDROPS {
        let travelled = vec2(dice.unit(), dice.unit()) * view.size() + fall * time * dice.between(0.8, 1.2);
        let head = view.point() + vec2(tween::wrap(travelled.x, view.w), tween::wrap(travelled.y, view.h));
        let (tail, half) = (head - fall * 0.035, vec2(0.7, 0.0));
        let [clear, wet] = [0.0, 0.6].map(|opacity| palette::ICE.faded(opacity));
        stage.canvas.shape([tail - half, tail + half, head + half, head - half], [clear, clear, wet, wet]);
    }
}
