//! Scores as every screen writes them, so that an assisted one is never taken for another.

use crate::engine::language::{Line, Phrase};
use crate::engine::layout::Layout;
use crate::engine::sprite::still;
use crate::engine::stage::Stage;
use crate::engine::text::{Style, width};
use crate::engine::{Rect, art};
use crate::profile::Best;
use crate::text;

/// A longer figure shrinks to fit.
const MOST_EMS: f32 = 3.4;

/// Draws a figure in room that it takes from the right of `area`.
pub fn figure(stage: &mut Stage, figure: u32, area: &mut Rect, style: Style) {
    let digits = text!("{figure}");
    let room = area.cut_right(width(&digits).min(MOST_EMS) * style.size + 1.0);
    stage.canvas.text_in(&digits, room, style.right());
}

/// Draws the mark of an assisted run in room that it takes from the right of `area`.
pub fn assisted(stage: &mut Stage, area: &mut Rect) {
    stage.canvas.draw(&art::ICON_SNAIL, still(area.cut_right(24.0).center()).scaled(0.75));
}

pub fn best_in_words(best: Best) -> Line {
    let assisted = Phrase("assisted: {}").with(best.assisted.unwrap_or(0));
    match best.full_speed {
        _ if !best.is_assisted() => Phrase("Best: {}").with(best.full_speed.unwrap_or(0)),
        Some(score) => text!("{}, {assisted}", Phrase("Best: {}").with(score)),
        None => Phrase("Assisted best: {}").with(best.assisted.unwrap_or(0)),
    }
}
