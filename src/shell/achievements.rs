//! A game's achievements, each a rosette with its progress.

use crate::engine::colour::{Colour, Paint};
use crate::engine::layout::Layout;
use crate::engine::sprite::still;
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::{Rect, art, palette, vec2};
use crate::games::{Achievement, Cabinet};
use crate::profile::GameRecords;
use crate::text;

const ROSETTES: [Colour; 6] =
    [palette::LEAF, palette::SKY, palette::PINK, palette::ORANGE, palette::TEAL, palette::PURPLE];

pub fn draw(stage: &mut Stage, game: &Cabinet, records: &GameRecords, area: Rect) {
    let columns = 1 + usize::from(stage.is_wide());
    for (index, achievement) in game.achievements.iter().enumerate() {
        let cell = area.cell([columns, game.achievements.len().div_ceil(columns)], 5.0, index);
        draw_one(stage, achievement, records.measure(achievement.measure), ROSETTES[index % ROSETTES.len()], cell);
    }
}

fn draw_one(stage: &mut Stage, achievement: &Achievement, reached: u32, colour: Colour, area: Rect) {
    let done = reached >= achievement.goal;
    if done {
        stage.canvas.nine_slice(&art::SLAB, area, 0.7, palette::GOLD);
    } else {
        stage.well(area);
    }
    let mut inside = area.inset(5.0, 3.0).limited(area.w, 68.0);
    let rosette = art::ROSETTE.fitted(inside.cut_left(inside.h));
    let fade = |paint: Paint| paint.towards(palette::SAND, if done { 0.0 } else { 0.45 });
    stage.canvas.paint(&art::ROSETTE, rosette, fade(colour.into()));
    stage.canvas.paint(achievement.icon, rosette.scaled(24.0 / achievement.icon.size().x), fade(Paint::PLAIN));

    let mut words = inside.inset(4.0, 0.0).limited(inside.w, 52.0);
    let mut heading = words.cut_top(if done { 26.0 } else { 20.0 });
    if done {
        let tick = words.cut_right(34.0).center() - vec2(0.0, 13.0);
        stage.canvas.paint(&art::ICON_CHECK, still(tick).scaled(1.15), palette::LIME);
    } else {
        stage.bar(words.cut_bottom(9.0), reached as f32 / achievement.goal as f32, colour);
        let figure = text!("{reached}/{}", achievement.goal);
        let room = heading.cut_right(crate::engine::text::width(&figure) * 13.0 + 8.0);
        stage.canvas.text_in(&figure, room, inked(13.0).right().coloured(palette::BROWN));
    }
    stage.canvas.text_in(achievement.title.text(), heading, inked(16.0).left());
    let task = inked(13.0).left().coloured(if done { palette::PLUM } else { palette::BROWN });
    stage.canvas.text_in(&achievement.task.with(achievement.goal), words, task);
}
