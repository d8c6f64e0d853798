//! A tab for each game, with its picture.

use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::layout::Layout;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{Rect, art, palette};
use crate::games::GAMES;

pub fn game_tabs(stage: &mut Stage, current: &mut usize, area: Rect, columns: usize) {
    for (index, game) in GAMES.iter().enumerate() {
        let cell = area.cell([columns, GAMES.len().div_ceil(columns)], 6.0, index);
        let state = stage.control(Id(game.title, 0), cell);
        stage.controls.mark_on(Id(game.title, 0), index == *current);
        if state.chosen {
            *current = index;
        }
        // The chosen tab is larger as well as brighter.
        let (mut face, paint, colour) = if index == *current {
            stage.canvas.nine_slice(&art::SLAB, cell.inset(-3.5, -3.5), 0.85, palette::GOLD);
            (cell, Paint::PLAIN, palette::GOLD)
        } else {
            let sunk = if state.held { 4.0 } else { 2.0 };
            let paint = Paint::PLAIN.towards(palette::DUSK, if state.hovered { 0.15 } else { 0.38 });
            (cell.inset(sunk, sunk), paint, palette::WHITE)
        };
        stage.picture(game.card, Rect { h: face.h - 10.0, ..face }, paint);
        let band = face.cut_bottom(20.0);
        stage.canvas.nine_slice(&art::SLAB, band, 0.5, palette::PLUM);
        stage.canvas.text_in(game.title, band.inset(3.0, 2.0), outlined(14.0).coloured(colour));
    }
}
