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
use crate::games::bounce::rules::{Bounce, Power, PowerId};
use crate::text;

pub fn sprite_of(power: &Power) -> &'static Sprite {
    art::SPRITES.get(&text!("power_{}", power.id)).unwrap_or(&art::BALL)
}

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
    let all = (0..bounce.powers.len()).map(|place| PowerId::at(&bounce.powers, place));
    let is_running = |power: PowerId| bounce.ticks_left(power).next().is_some();
    let shown = all.filter(|power| if beside { bounce.power(*power).seconds > 0.0 } else { is_running(*power) });
    // A square of places, whose middle one is left for a ball while that leaves enough.
    let side = shown.clone().count().isqrt() + 1;
    let middle = if side % 2 == 1 { side * side / 2 } else { usize::MAX };
    for (index, power) in shown.clone().enumerate() {
        let centre = match beside {
            true => right.inset(12.0, 14.0).cell([side, side], 0.0, index + usize::from(index >= middle)).center(),
            false => vec2(
                field.center().x + (index as f32 - (shown.clone().count() - 1) as f32 / 2.0) * 36.0,
                (field.bottom() + 26.0).min(stage.safe.bottom() - 22.0),
            ),
        };
        draw_power(bounce, power, centre, stage);
    }
    if beside && side % 2 == 1 {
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

/// With a bar for each of it that is running.
fn draw_power(bounce: &Bounce, id: PowerId, centre: Vec2, stage: &mut Stage) {
    let power = bounce.power(id);
    let paint =
        if bounce.ticks_left(id).next().is_some() { Paint::PLAIN } else { Paint::PLAIN.towards(palette::INDIGO, 0.72) };
    stage.canvas.paint(sprite_of(power), at(centre).scaled(0.95), paint);
    for (row, left) in bounce.ticks_left(id).enumerate() {
        let share = left as f32 / ticks(power.seconds).max(1) as f32;
        let bar = centred(centre + vec2(0.0, 18.0 - 6.0 * row as f32), 28.0, 5.0);
        stage.canvas.fill(bar, palette::PLUM);
        stage.canvas.fill(Rect { w: bar.w * share.min(1.0), ..bar }, palette::BUTTER);
    }
}
