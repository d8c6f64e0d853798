//! Lives, score, combo and the timed powers.

use super::pieces;
use crate::engine::clock::ticks;
use crate::engine::colour::Paint;
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::{Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{Rect, Vec2, palette, vec2};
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

/// `field` is in menu units. On plaques beside it if there is room, else above and below it.
pub fn draw(bounce: &Bounce, field: Rect, shown_score: f32, stage: &mut Stage) {
    let (state, beside) = (&bounce.state, stage.is_wide());
    let width = (field.x - stage.safe.x - 34.0).min(field.h * 0.38).clamp(110.0, 170.0);
    let [left, right] = [field.x - 22.0 - width, field.right() + 22.0]
        .map(|x| Rect::new(x, (field.y + field.h * 0.2).max(stage.safe.y + 102.0), width, width.max(146.0)));
    if beside {
        [left, right].into_iter().for_each(|plaque| pieces::draw_plaque(plaque, &mut stage.canvas));
    }
    let (lives_at, score_at, size) = match beside {
        true => (left.center() + vec2(0.0, 22.0), left.center() - vec2(0.0, 14.0), 32.0),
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
    // The plaque has a dark place for each power that is not running.
    let is_timed = |power: &Power| bounce.tuning.powers[*power as usize].seconds > 0.0;
    let shown = Power::ALL.into_iter().filter(|power| if beside { is_timed(power) } else { bounce.has(*power) });
    for (index, power) in shown.clone().enumerate() {
        let centre = match beside {
            true => right.inset(12.0, 14.0).cell([3, 3], 0.0, index + index / 4).center(),
            false => vec2(
                field.center().x + (index as f32 - (shown.clone().count() - 1) as f32 / 2.0) * 36.0,
                (field.bottom() + 26.0).min(stage.safe.bottom() - 22.0),
            ),
        };
        draw_power(bounce, power, centre, stage);
    }
    if beside {
        stage.canvas.draw(&art::BALL, at(right.center()).scaled(1.2));
    }

    let catching_up = ((state.score as f32 - shown_score) / 60.0).clamp(0.0, 0.2) * stage.motion();
    let style = outlined(size * (1.0 + catching_up)).coloured(if beside { palette::GOLD } else { palette::WHITE });
    stage.canvas.text_in(
        &text!("{}", shown_score.round() as u32),
        centred(score_at, width.max(130.0) - 20.0, 44.0),
        style,
    );
    if beside {
        stage.canvas.text(Phrase("Score").text(), score_at - vec2(0.0, 32.0), outlined(15.0).coloured(palette::LILAC));
    }
    if state.combo >= 4 {
        let position = if beside { lives_at + vec2(0.0, 27.0) } else { vec2(field.center().x, field.y + 18.0) };
        stage.canvas.text(&Phrase("Combo {}").with(state.combo), position, outlined(17.0).coloured(palette::GOLD));
    }
}

fn draw_power(bounce: &Bounce, power: Power, centre: Vec2, stage: &mut Stage) {
    let (sprite, place) = (POWERS[power as usize].0, at(centre).scaled(0.95));
    if !bounce.has(power) {
        return stage.canvas.paint(sprite, place, Paint::PLAIN.towards(palette::INDIGO, 0.72));
    }
    let whole = ticks(bounce.tuning.powers[power as usize].seconds).max(1);
    let left = bounce.state.powers[power as usize] as f32 / whole as f32;
    let bar = centred(centre + vec2(0.0, 18.0), 28.0, 5.0);
    stage.canvas.draw(sprite, place);
    stage.canvas.fill(bar, palette::PLUM);
    stage.canvas.fill(Rect { w: bar.w * left.min(1.0), ..bar }, palette::BUTTER);
}
