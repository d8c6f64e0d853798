//! Lives, score, combo and the timed powers.

use crate::engine::clock::ticks;
use crate::engine::language::Phrase;
use crate::engine::layout::centred;
use crate::engine::sprite::{Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{Rect, palette, vec2};
use crate::games::bounce::art;
use crate::games::bounce::rules::{Bounce, Power};
use crate::text;

/// By `Power`.
pub static POWERS: [(&Sprite, Phrase); 10] = [
    (&art::POWER_MULTI, Phrase("Multiball")),
    (&art::POWER_WIDE, Phrase("Wide")),
    (&art::POWER_CATCH, Phrase("Catch")),
    (&art::POWER_LASER, Phrase("Laser")),
    (&art::POWER_FIRE, Phrase("Fireball")),
    (&art::POWER_SLOW, Phrase("Slow")),
    (&art::POWER_NET, Phrase("Safety net")),
    (&art::POWER_LIFE, Phrase("Extra life")),
    (&art::POWER_BIG, Phrase("Big ball")),
    (&art::POWER_DOUBLE, Phrase("Double score")),
];

/// `field` is in menu units. Beside it if there is room, else above and below it.
pub fn draw(bounce: &Bounce, field: Rect, shown_score: f32, stage: &mut Stage) {
    let (state, beside) = (&bounce.state, stage.is_wide());
    let (lives_at, score_at, size) = match beside {
        true => (vec2(field.x - 92.0, field.y + 132.0), vec2(field.x - 92.0, field.y + 92.0), 34.0),
        false => (
            stage.handed(centred(vec2(stage.safe.x + 62.0, stage.safe.y + 30.0), 0.0, 0.0)).point(),
            vec2(field.center().x, stage.safe.y + 30.0),
            30.0,
        ),
    };
    for index in 0..state.lives.min(5) {
        stage.canvas.draw(
            &art::HEART,
            at(lives_at + vec2((index as f32 - (state.lives - 1) as f32 / 2.0) * 22.0, 0.0)).scaled(1.05),
        );
    }
    let timed = Power::ALL.into_iter().filter(|power| bounce.has(*power));
    for (index, power) in timed.clone().enumerate() {
        let centre = match beside {
            true => vec2(field.right() + 50.0 + (index % 2) as f32 * 44.0, field.y + 112.0 + (index / 2) as f32 * 48.0),
            false => vec2(
                field.center().x + (index as f32 - (timed.clone().count() - 1) as f32 / 2.0) * 36.0,
                (field.bottom() + 26.0).min(stage.safe.bottom() - 22.0),
            ),
        };
        let left =
            state.powers[power as usize] as f32 / ticks(bounce.tuning.powers[power as usize].seconds).max(1) as f32;
        let bar = centred(centre + vec2(0.0, 17.0), 28.0, 5.0);
        stage.canvas.draw(POWERS[power as usize].0, at(centre).scaled(0.85));
        stage.canvas.fill(bar, palette::PLUM);
        stage.canvas.fill(Rect { w: bar.w * left.min(1.0), ..bar }, palette::BUTTER);
    }
    let catching_up = ((state.score as f32 - shown_score) / 60.0).clamp(0.0, 0.2) * stage.motion();
    stage.canvas.text(&text!("{}", shown_score.round() as u32), score_at, outlined(size * (1.0 + catching_up)));
    if state.combo >= 4 {
        let position = if beside { lives_at + vec2(0.0, 36.0) } else { vec2(field.center().x, field.y + 18.0) };
        stage.canvas.text(&Phrase("Combo {}").with(state.combo), position, outlined(17.0).coloured(palette::GOLD));
    }
}
