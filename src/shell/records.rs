//! Each game's best scores, recent runs, unlocks and achievements.

use super::room::{Context, Room, Sign};
use super::{backdrop, daily};
use crate::engine::colour::Paint;
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::sprite::still;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, art, palette};
use crate::games::{Achievement, Cabinet, GAMES, Mode};
use crate::profile::{GameRecords, ModeRecords};
use crate::text;

#[derive(Default)]
pub struct Records {
    game: usize,
    achievements: bool,
}

impl Room for Records {
    fn sign(&self) -> Sign {
        Sign::menu("records", None)
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        let wide = context.stage.is_wide();
        let heading = if self.achievements { Phrase("Achievements") } else { Phrase("Records") };
        let mut inside = backdrop::sheet(
            context,
            heading.text(),
            if wide { 660.0 } else { 400.0 },
            if wide { 400.0 } else { 580.0 },
        );
        let stage = &mut context.stage;
        let mut tabs = inside.cut_top(BUTTON);
        let pages = if wide {
            tabs.cut_right(130.0).inset(6.0, 0.0).offset((6.0, 0.0).into())
        } else {
            inside.cut_bottom(BUTTON)
        };
        daily::game_tabs(stage, &mut self.game, tabs, GAMES.len());
        for (index, (name, icon)) in
            [(Phrase("Records"), &art::ICON_TROPHY), (Phrase("Achievements"), &art::ICON_CHECK)].into_iter().enumerate()
        {
            let button = if wide { Button::icon(name, icon) } else { Button::new(name, icon) };
            if stage.button(
                button.coloured(if usize::from(self.achievements) == index { palette::TEAL } else { palette::SLATE }),
                pages.column(2, 5.0, index),
            ) {
                self.achievements = index == 1;
            }
        }
        inside.cut_top(GAP);
        inside.cut_bottom(if wide { 0.0 } else { GAP });
        let (game, records) = (GAMES[self.game], context.profile.game(GAMES[self.game]));
        if self.achievements {
            let columns = 1 + usize::from(wide);
            for (index, achievement) in game.achievements.iter().enumerate() {
                draw_achievement(
                    stage,
                    achievement,
                    records,
                    inside.cell([columns, game.achievements.len().div_ceil(columns)], 5.0, index),
                );
            }
            return;
        }
        if !game.characters.is_empty() {
            draw_unlocks(stage, game, records, inside.cut_bottom(42.0));
        }
        for (index, mode) in game.modes.iter().enumerate() {
            draw_mode(stage, game, mode, records, inside.row(game.modes.len(), 5.0, index));
        }
    }
}

fn draw_mode(stage: &mut Stage, game: &Cabinet, mode: &Mode, all: &GameRecords, area: Rect) {
    stage.well(area);
    let (records, mut inside) = (all.mode(mode.name), area.inset(8.0, 5.0));
    let mut summary =
        if area.h > 90.0 { inside.cut_top(48.0) } else { inside.cut_left(area.w * 0.46).limited(area.w, 48.0) };
    let prize = match mode.medals_for(records.highest()) {
        _ if mode.medals.is_none() => &art::STAR,
        0 => &art::MEDAL_EMPTY,
        medals => &art::MEDAL[medals - 1],
    };
    stage.canvas.draw(prize, prize.fitted(summary.cut_left(48.0).inset(3.0, 3.0)));
    summary.cut_left(4.0);
    stage.canvas.text_in(mode.title.text(), summary.cut_top(summary.h * 0.52), inked(17.0).left());
    let mut best = match &game.campaign {
        Some(campaign) if mode.medals.is_none() => {
            Phrase("Stars: {}").with(text!("{}/{}", all.measure("stars"), 3 * campaign.levels.len()))
        }
        _ => Phrase("Best: {}").with(records.best),
    };
    if records.best_assisted > records.best && mode.medals.is_some() {
        best = text!("{best}, {}", Phrase("assisted: {}").with(records.best_assisted));
    }
    stage.canvas.text_in(&best, summary, inked(14.0).left().coloured(palette::BROWN));
    draw_chart(stage, game, records, inside.inset(2.0, 2.0));
}

/// Recent runs, oldest first. An assisted run's bar is hollow.
fn draw_chart(stage: &mut Stage, game: &Cabinet, records: &ModeRecords, mut area: Rect) {
    let Some(highest) = records.recent.iter().map(|run| run.1).max() else {
        return stage.canvas.text_in(Phrase("No runs yet").text(), area, inked(14.0).coloured(palette::TAN));
    };
    let highest = highest.max(10);
    let label = area.cut_right(40.0);
    stage.canvas.text_in(&text!("{highest}"), Rect { h: 14.0, ..label }, inked(11.0).right());
    stage.canvas.fill(Rect { h: 1.0, y: area.y + 6.0, ..area }, palette::TAN.faded(0.5));
    area.cut_top(6.0);
    for (index, &(_, score, assisted)) in records.recent.iter().enumerate() {
        let bar = area
            .column(records.recent.len().max(12), 2.0, index)
            .cut_bottom(4.0 + (area.h - 4.0) * score as f32 / highest as f32);
        stage.canvas.nine_slice(&art::SLAB, bar, 0.2, palette::PLUM);
        stage.canvas.nine_slice(
            &art::SLAB,
            bar.inset(1.3, 1.3),
            0.14,
            if assisted { palette::CREAM } else { game.colour },
        );
    }
}

fn draw_unlocks(stage: &mut Stage, game: &Cabinet, records: &GameRecords, area: Rect) {
    for (index, (name, _)) in game.characters.iter().enumerate() {
        let mut cell = area.column(game.characters.len(), 2.0, index);
        let icon = if index <= records.medals(game) { &art::ICON_CHECK } else { &art::ICON_LOCK };
        stage.canvas.text_in(name.text(), cell.cut_bottom(15.0), inked(12.0));
        stage.canvas.paint(
            icon,
            still(cell.center()).scaled(0.7),
            if index <= records.medals(game) { palette::LIME } else { palette::SILVER },
        );
    }
}

fn draw_achievement(stage: &mut Stage, achievement: &Achievement, records: &GameRecords, area: Rect) {
    stage.well(area);
    let (reached, mut inside) =
        (records.measure(achievement.measure).min(achievement.goal), area.inset(6.0, 4.0).limited(area.w, 62.0));
    let done = reached == achievement.goal;
    let badge = inside.cut_left(42.0).inset(3.0, 3.0);
    let star = if done { &art::STAR } else { &art::STAR_EMPTY };
    stage.canvas.paint(star, star.fitted(badge), Paint::PLAIN);
    inside.cut_left(4.0);
    let mut heading = inside.cut_top(21.0);
    if !done && achievement.goal > 1 {
        let bar = heading.cut_right(64.0).inset(1.0, 3.0);
        stage.bar(bar, reached as f32 / achievement.goal as f32, palette::LEAF);
        stage.canvas.text_in(&text!("{}%", reached * 100 / achievement.goal), bar, outlined(10.0));
    }
    stage.canvas.text_in(
        achievement.title.text(),
        heading,
        if done { outlined(15.0).coloured(palette::GOLD) } else { inked(15.0) }.left(),
    );
    stage.canvas.text_in(&achievement.task.with(achievement.goal), inside, inked(12.0).left().coloured(palette::BROWN));
}
