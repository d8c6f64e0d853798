//! A few words at the moment when they are needed: the serve, the smash, the heart, and each new brick.

use super::pieces::draw_brick;
use crate::engine::colour::Paint;
use crate::engine::language::Phrase;
use crate::engine::layout::centred;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{palette, tween, vec2};
use crate::games::Scene;
use crate::games::bounce::art;
use crate::games::bounce::level::{Kind, LEGEND};
use crate::games::bounce::rules::Bounce;

const WORDS_Y: f32 = 440.0;
/// The smash is taught in these ticks of a first board, and the heart up to this level.
const SMASH_TICKS: std::ops::Range<u32> = 120..2400;
const LAST_HEART_LEVEL: usize = 10;

/// The last brick of the legend that this level of the campaign is the first to have.
pub fn newcomer(level: usize) -> Option<Kind> {
    let has = |level: &&str, letter: char| level.split_once("bricks:").is_some_and(|(_, rows)| rows.contains(letter));
    let (own, earlier) = art::levels::ALL[..level].split_last()?;
    let is_new = |letter| level > 1 && has(own, letter) && !earlier.iter().any(|level| has(level, letter));
    let is_notable = |kind: Kind| !matches!(kind, Kind::Gem(_) | Kind::Face | Kind::Portal(1));
    LEGEND.iter().rev().find(|(letter, kind)| is_notable(*kind) && is_new(*letter)).map(|(_, kind)| *kind)
}

pub fn draw(bounce: &Bounce, newcomer: Option<Kind>, scene: Scene, stage: &mut Stage) {
    let (state, middle) = (&bounce.state, bounce.width / 2.0);
    let board = state.trip.as_ref().map(|trip| trip.board);
    let has_begun =
        bounce.is_in_play() || state.board.clock > 0 || state.score > 0 && board.is_none_or(|board| board == 0);
    let is_first_board = scene.teaching && board.is_none_or(|board| board == 0) || bounce.level == 2;
    let is_early = scene.teaching || (1..=LAST_HEART_LEVEL).contains(&bounce.level);
    let area = centred(vec2(middle, WORDS_Y), 320.0, 50.0);
    let style = outlined(18.0).coloured(palette::MINT);
    if let Some(kind) = newcomer.filter(|_| !has_begun) {
        draw_brick(kind, at(vec2(middle, WORDS_Y - 44.0)).scaled(1.7), stage.time, Paint::PLAIN, &mut stage.canvas);
        stage.canvas.text_in(kind.explanation().text(), area, style);
    } else if scene.teaching && is_first_board && !has_begun {
        let words = stage.words_for_device([
            Phrase("Drag to move, tap to serve"),
            Phrase("Click to serve"),
            Phrase("Arrows move, {} serves"),
            Phrase("Stick moves, {} serves"),
        ]);
        stage.hint(vec2(middle + 90.0 * tween::sway(stage.time, 3.2), 470.0), &words, vec2(middle, 400.0));
    } else if is_early && !state.shots.is_empty() && state.tally.blocks < 2 {
        stage.canvas.text_in(Phrase("Keep shots off your heart!").text(), area, style);
    } else if is_first_board && state.tally.smashes == 0 && SMASH_TICKS.contains(&state.board.clock) {
        let words = stage.words_for_device([
            Phrase("Tap as it lands to smash"),
            Phrase("Click as it lands to smash"),
            Phrase("{} as it lands smashes"),
            Phrase("{} as it lands smashes"),
        ]);
        stage.canvas.text_in(&words, area, style);
    }
}
