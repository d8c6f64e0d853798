//! The look of every list of runs or levels: a sheet of rows, each with two buttons.

use super::context::Context;
use super::{backdrop, marks};
use crate::engine::colour::Colour;
use crate::engine::language::{Line, Phrase};
use crate::engine::layout::Layout;
use crate::engine::scroll::{Grid, Scroll};
use crate::engine::sprite::{Sprite, still};
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{BUTTON, Button};
use crate::engine::{Rect, art, palette};
use crate::profile::Daily;
use crate::text;

const WIDTH: f32 = 500.0;
const MOST_HEIGHT: f32 = 580.0;
/// The panel's rim and ribbon.
const MARGINS: f32 = 48.0;
const ROW_HEIGHT: f32 = 54.0;
const ROW_GAP: f32 = 4.0;
const LEAST_ROWS: usize = 2;

/// Draws the sheet, and returns the index and the room of each row on show. `Stage::end_scroll` follows them.
pub fn sheet(
    context: &mut Context,
    heading: &str,
    empty: Phrase,
    count: usize,
    scroll: &mut Scroll,
) -> Vec<(usize, Rect)> {
    let grid = Grid { count, columns: 1, row_height: ROW_HEIGHT, gap: ROW_GAP };
    let height = Grid { count: count.max(LEAST_ROWS), ..grid }.height() + MARGINS;
    let inside = backdrop::sheet(context, heading, WIDTH, height.min(MOST_HEIGHT));
    if count == 0 {
        context.stage.well(inside);
        context.stage.canvas.text_in(empty.text(), inside.inset(12.0, 8.0), inked(17.0).coloured(palette::BROWN));
    }
    scroll.cells(grid, inside, &mut context.stage)
}

/// What a run is called. `course` is the name of its mode or of its level.
pub fn name(daily: Option<&Daily>, level: usize, course: &str) -> Line {
    match daily {
        Some(daily) if daily.late => text!("{}", Phrase("Late daily")),
        Some(_) => text!("{}", Phrase("Daily")),
        None if level > 0 => text!("{level}. {course}"),
        None => text!("{course}"),
    }
}

pub struct Row<'a> {
    pub icon: &'static Sprite,
    pub colour: Colour,
    pub name: &'a str,
    pub detail: &'a str,
    /// With whether it was assisted.
    pub score: Option<(u32, bool)>,
}

impl Row<'_> {
    /// Whether each button was chosen. A run with no replay has no buttons.
    pub fn draw(&self, buttons: Option<[Button; 2]>, index: usize, mut area: Rect, stage: &mut Stage) -> [bool; 2] {
        stage.well(area);
        let mut room = area.cut_right(2.0 * BUTTON).inset(2.0, 3.0);
        let badge = area.cut_left(38.0).limited(30.0, 30.0);
        stage.canvas.nine_slice(&art::BUTTON, badge, 0.7, self.colour);
        stage.canvas.draw(self.icon, still(badge.center()).scaled(0.72));
        let mut words = area.inset(2.0, 4.0);
        if let Some((score, assisted)) = self.score {
            marks::figure(stage, score, &mut words, outlined(20.0).coloured(palette::GOLD));
            if assisted {
                marks::assisted(stage, &mut words);
            }
            words.cut_right(4.0);
        }
        if !self.detail.is_empty() {
            stage.canvas.text_in(self.detail, words.cut_bottom(20.0), inked(12.0).left().coloured(palette::BROWN));
        }
        stage.canvas.text_in(self.name, words, inked(16.0).left());
        if buttons.is_none() {
            stage.canvas.text_in(
                Phrase("No replay").text(),
                room.inset(6.0, 4.0),
                inked(13.0).coloured(palette::BROWN),
            );
        }
        let draw = |button: Button| {
            let area = room.cut_left(BUTTON - 2.0).inset(0.5, 0.0);
            stage.describe(&text!("{} {}", self.name, self.detail), area);
            stage.button(button.numbered(index), area)
        };
        buttons.map_or([false; 2], |buttons| buttons.map(draw))
    }
}
