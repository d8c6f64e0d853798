//! One course a game for each UTC date, with a streak and a calendar.

use super::backdrop;
use super::play::{Occasion, Play};
use super::room::{Context, Keep, Room, Sign};
use super::tabs::game_tabs;
use crate::engine::colour::Paint;
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::random::Dice;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{Button, GAP};
use crate::engine::{Rect, art, palette, tween, vec2};
use crate::games::{Cabinet, GAMES};
use crate::profile::GameRecords;
use crate::text;

const MONTHS: Phrase = Phrase("January February March April May June July August September October November December");
const WEEKDAYS: Phrase = Phrase("Mo Tu We Th Fr Sa Su");

/// Days since 1970, UTC.
pub fn today() -> u32 {
    ((crate::platform::unix_time() / 86_400.0) as u32).min(2_000_000)
}

#[derive(Default)]
pub struct Daily {
    game: usize,
    /// Months from this one.
    month: i32,
}

impl Daily {
    fn draw_calendar(&mut self, stage: &mut Stage, game: &Cabinet, records: &GameRecords, mut area: Rect) {
        stage.canvas.nine_slice(&art::SLAB, area, 0.8, palette::SAND);
        stage.canvas.nine_slice(&art::SLAB, Rect { h: 52.0, ..area }, 0.8, game.colour);
        area = area.inset(5.0, 4.0);
        let mut header = area.cut_top(44.0);
        area.cut_top(4.0);
        self.month -= i32::from(stage.button(Button::icon(Phrase("Previous"), &art::ICON_BACK), header.cut_left(44.0)));
        self.month += i32::from(stage.button(Button::icon(Phrase("Next"), &art::ICON_NEXT), header.cut_right(44.0)));
        let today = today() as i32;
        let (year, month, _) = datealgo::rd_to_date(today);
        let months = year * 12 + i32::from(month) - 1 + self.month;
        let (year, month) = (months.div_euclid(12), months.rem_euclid(12) as u8 + 1);
        let name = MONTHS.text().split(' ').nth(usize::from(month) - 1).unwrap_or_default();
        stage.canvas.text_in(&text!("{name} {year}"), header.inset(4.0, 8.0), outlined(19.0));

        let weekdays = area.cut_top(20.0);
        for (index, name) in WEEKDAYS.text().split(' ').enumerate() {
            stage.canvas.text(name, weekdays.column(7, 3.0, index).center(), inked(11.0).coloured(palette::BROWN));
        }
        let first = datealgo::date_to_rd((year, month, 1));
        let (offset, length) =
            (usize::from(datealgo::rd_to_weekday(first)) - 1, usize::from(datealgo::days_in_month(year, month)));
        for index in 0..length {
            let (day, cell) =
                (first + index as i32, area.cell([7, (offset + length).div_ceil(7)], 3.0, offset + index));
            let score = u32::try_from(day).ok().and_then(|day| records.dailies.get(&day));
            if day == today {
                stage.canvas.nine_slice(&art::SLAB, cell.inset(-2.5, -2.5), 0.6, palette::PLUM);
            }
            let unplayed =
                if day == today { palette::GOLD } else { palette::CREAM.faded(if day > today { 1.0 } else { 0.5 }) };
            stage.canvas.nine_slice(&art::SLAB, cell, 0.45, score.map_or(unplayed, |_| game.colour));
            let date = text!("{}", index + 1);
            if let Some(score) = score {
                stage.canvas.text(&date, cell.point() + vec2(4.0, 7.0), inked(10.0).left());
                stage.canvas.text_in(&text!("{score}"), cell.inset(1.0, 6.0).offset(vec2(0.0, 5.0)), outlined(15.0));
            } else {
                stage.canvas.text(
                    &date,
                    cell.center(),
                    inked(15.0).coloured(if day == today { palette::PLUM } else { palette::BROWN }),
                );
            }
        }
    }
}

impl Room for Daily {
    fn sign(&self) -> Sign {
        Sign::menu("daily", None)
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        let wide = context.stage.is_wide();
        let mut inside = backdrop::sheet(
            context,
            Phrase("Daily").text(),
            if wide { 620.0 } else { 400.0 },
            if wide { 380.0 } else { 580.0 },
        );
        let (stage, today) = (&mut context.stage, today());
        let (tabs, mut footer);
        if wide {
            footer = inside.cut_left(inside.w * 0.4);
            inside.cut_left(2.0 * GAP);
            tabs = footer.cut_top(footer.h - 140.0);
        } else {
            (tabs, footer) = (inside.cut_top(66.0), inside.cut_bottom(136.0));
            inside.cut_top(GAP);
        }
        game_tabs(stage, &mut self.game, tabs, if wide { 2 } else { GAMES.len() });
        let game = GAMES[self.game];
        self.draw_calendar(stage, game, context.profile.game(game), inside);
        let play = stage.button(Button::new(Phrase("Play today’s"), &art::ICON_PLAY).main(), footer.cut_bottom(60.0));
        let (streak, mut words) = (context.profile.streak(today), footer.limited(290.0, 64.0));
        let flicker = if streak > 0 { 0.05 * tween::sway(stage.time, 0.9) * stage.motion() } else { 0.0 };
        let paint = Paint::PLAIN.towards(palette::SAND, if streak > 0 { 0.0 } else { 0.35 });
        stage.canvas.paint(&art::FLAME, art::FLAME.fitted(words.cut_left(62.0).inset(5.0, 2.0)).turned(flicker), paint);
        stage.canvas.text_in(
            &Phrase("Streak: {}").with(streak),
            words.cut_top(28.0),
            outlined(23.0).coloured(palette::ORANGE).left(),
        );
        stage.canvas.text_in(Phrase("One course for everyone, new each day.").text(), words, inked(13.0).left());
        if play {
            let setup = game.setup(game.daily_mode, Dice::new(today.into(), game.name, 0).seed() >> 36);
            Play::start(game, setup, Occasion { daily: Some(today), ..Occasion::default() }, Keep::All, context);
        }
    }
}
