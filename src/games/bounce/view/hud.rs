//! Lives, score, multiplier, power-ups and perks, around the field and in the strip above its bricks.

use super::kit::perks_of;
use super::signs::draw_sign;
use super::{Traces, WALL, pieces};
use crate::engine::clock::ticks;
use crate::engine::colour::{Colour, Paint};
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::bounce::art;
use crate::games::bounce::rules::{Bounce, Stat};
use crate::text;

/// The room that a plaque needs beside the field, and its largest width.
pub const PLAQUE_ROOM: f32 = 126.0;
const WIDEST_PLAQUE: f32 = 170.0;
const PLAQUE_HEIGHT: f32 = 130.0;
/// More lives than this are shown as a number.
const MOST_HEARTS: u32 = 4;
const HEART_PITCH: f32 = 21.0;
/// The middle of the strip above the bricks.
const STRIP: f32 = 17.0;
const PERK_SIZE: f32 = 17.0;
const PERKS_A_WALL: usize = 24;
const RAISE_SECONDS: f32 = 0.3;
const ROCKFALL_NOTICE: f32 = 6.0;

#[derive(Default)]
pub struct Hud {
    shown_score: Option<f32>,
    /// Seconds left of the multiplier's pop.
    raised: f32,
}

fn draw_gauge(area: Rect, share: f32, colour: Colour, stage: &mut Stage) {
    stage.canvas.fill(area.inset(-1.0, -1.0), palette::SLATE.faded(0.6));
    stage.canvas.fill(Rect { w: area.w * share.clamp(0.0, 1.0), ..area }, colour);
}

/// The pictures that are in the world's units.
pub fn draw_on_field(bounce: &Bounce, traces: &Traces, stage: &mut Stage) {
    // The perks hang on the walls, and swell as they act.
    for (index, held) in perks_of(bounce).take(2 * PERKS_A_WALL).enumerate() {
        let (glow, inwards) = (traces.glow_of(held.power), [1.0, -1.0][index % 2]);
        let wall = if index % 2 == 0 { 0.0 } else { bounce.width };
        let centre = vec2(wall + inwards * (6.0 * glow - WALL / 5.0), 520.0 - (index / 2) as f32 * (PERK_SIZE + 3.0));
        draw_sign(
            held.power,
            centre,
            PERK_SIZE * (1.0 + 0.4 * glow),
            Paint::PLAIN.flashed(0.3 * glow),
            &mut stage.canvas,
        );
    }
    for (index, held) in bounce.state.running.iter().enumerate() {
        let centre = vec2(bounce.width - 18.0 - 23.0 * index as f32, STRIP - 2.0);
        let whole = ticks(held.power.row().seconds * bounce.stats[Stat::Duration]).max(1);
        draw_sign(held.power, centre, 22.0, Paint::PLAIN, &mut stage.canvas);
        draw_gauge(
            centred(centre + vec2(0.0, 14.0), 18.0, 2.5),
            held.ticks_left as f32 / whole as f32,
            palette::BUTTER,
            stage,
        );
    }
    let streak = bounce.state.streak as f32 / bounce.streak_needed() as f32;
    draw_gauge(Rect::new(10.0, STRIP + 11.0, 52.0, 3.5), streak, palette::GOLD, stage);
    if let Some(boss) = &bounce.state.boss {
        let bar = centred(vec2(bounce.width / 2.0, -WALL / 2.0), bounce.width * 0.7, 7.0);
        draw_gauge(bar, boss.life as f32 / boss.full_life as f32, palette::RED, stage);
        (1..3).for_each(|third| stage.canvas.fill(Rect { w: 2.0, ..bar.column(3, 0.0, third) }, palette::PLUM));
    }
}

/// A row of hearts, or one with a number. The number is left to the caller, at the place returned.
pub fn draw_hearts(lives: u32, centre: Vec2, stage: &mut Stage) -> Option<Vec2> {
    let slots = if lives > MOST_HEARTS { 2 } else { lives };
    let slot = |index: u32| centre + vec2((index as f32 - (slots as f32 - 1.0) / 2.0) * HEART_PITCH, 0.0);
    (0..if lives > MOST_HEARTS { 1 } else { lives }).for_each(|index| stage.canvas.draw(&art::HEART, at(slot(index))));
    (lives > MOST_HEARTS).then(|| slot(1) + vec2(3.0, 0.0))
}

impl Hud {
    pub fn raise(&mut self) {
        self.raised = RAISE_SECONDS;
    }

    /// The words that are in the world's units.
    pub fn write_on_field(&mut self, bounce: &Bounce, stage: &mut Stage) {
        self.raised -= stage.elapsed;
        let size = 19.0 * (1.0 + 0.5 * tween::pulse(self.raised / RAISE_SECONDS) * stage.motion());
        stage.canvas.text(
            &text!("×{}", bounce.multiplier()),
            vec2(36.0, STRIP - 2.0),
            outlined(size).coloured(palette::GOLD),
        );
        if let Some((route, trip)) = bounce.expedition().filter(|(_, trip)| trip.stop.is_none()) {
            let place = text!("{}-{}", trip.board / route.boards_an_act + 1, trip.board % route.boards_an_act + 1);
            let colour = if trip.is_harder { palette::RED } else { palette::LILAC };
            stage.canvas.text(
                &text!("{place}{}", if trip.is_harder { "!" } else { "" }),
                vec2(92.0, STRIP),
                outlined(15.0).coloured(colour),
            );
        }
        let rockfall = bounce
            .seconds_to_overtime()
            .filter(|seconds| (0.0..ROCKFALL_NOTICE).contains(seconds) && bounce.stop().is_none());
        if let Some(seconds) = rockfall {
            let words = Phrase("Rocks in {}").with(seconds.ceil());
            stage.canvas.text(&words, vec2(bounce.width / 2.0, STRIP), outlined(15.0).coloured(palette::ORANGE));
        } else if bounce.state.combo >= 4 && bounce.state.running.len() < 5 {
            let style = outlined(15.0).coloured(palette::BUTTER);
            stage.canvas.text(&Phrase("Combo {}").with(bounce.state.combo), vec2(bounce.width / 2.0, STRIP), style);
        }
    }

    /// `field` is in menu units. On plaques beside it if there is room, and else above it.
    pub fn draw(&mut self, bounce: &Bounce, field: Rect, has_plaques: bool, stage: &mut Stage) {
        let score = self.shown_score.get_or_insert(bounce.state.score as f32);
        tween::chase(score, bounce.state.score as f32, 0.16, stage.elapsed);
        let width = (field.x - stage.safe.x - 30.0).min(WIDEST_PLAQUE);
        let top = (field.y + field.h * 0.2).max(stage.safe.y + 102.0);
        let [left, right] =
            [field.x - 22.0 - width, field.right() + 22.0].map(|x| Rect::new(x, top, width, PLAQUE_HEIGHT));
        let (lives_at, score_area) = match has_plaques {
            true => (left.center() + vec2(0.0, 32.0), left.limited(width - 20.0, 40.0).offset(vec2(0.0, -6.0))),
            false => (
                stage.handed(centred(vec2(stage.safe.x + 56.0, stage.safe.y + 30.0), 0.0, 0.0)).point(),
                centred(vec2(field.center().x, stage.safe.y + 30.0), 150.0, 44.0),
            ),
        };
        if has_plaques {
            [left, right].into_iter().for_each(|plaque| pieces::draw_plaque(plaque, &mut stage.canvas));
            stage.canvas.draw(&art::SIGN_GEMS, at(right.center() - vec2(0.0, 22.0)).scaled(1.3));
        }
        if let Some(place) = draw_hearts(bounce.state.lives, lives_at, stage) {
            stage.canvas.text(&text!("{}", bounce.state.lives), place, outlined(20.0));
        }
        let catching_up = ((bounce.state.score as f32 - *score) / 60.0).clamp(0.0, 0.2) * stage.motion();
        let style =
            outlined(30.0 * (1.0 + catching_up)).coloured(if has_plaques { palette::GOLD } else { palette::WHITE });
        stage.canvas.text_in(&text!("{}", score.round() as u32), score_area, style);
        if has_plaques {
            let gems = bounce.state.trip.as_ref().map_or(bounce.state.tally.gems, |trip| trip.purse);
            stage.canvas.text(
                Phrase("Score").text(),
                score_area.center() - vec2(0.0, 30.0),
                outlined(15.0).coloured(palette::LILAC),
            );
            stage.canvas.text_in(
                &text!("{gems}"),
                right.limited(width - 20.0, 36.0).offset(vec2(0.0, 26.0)),
                outlined(26.0),
            );
        }
    }
}
