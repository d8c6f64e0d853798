//! One course a game for each UTC date, with a streak and a calendar.

use super::backdrop;
use super::play::{Occasion, Play};
use super::room::{Context, Keep, Room, Sign};
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::random::Dice;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, art, palette, vec2};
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

/// A row of buttons, one for each game.
pub fn game_tabs(stage: &mut Stage, current: &mut usize, area: Rect, columns: usize) {
    for (index, game) in GAMES.iter().enumerate() {
        let button = Button::blank(Phrase(game.title)).labelled(game.title).selected(index == *current);
        if stage.button(button, area.cell([columns, GAMES.len().div_ceil(columns)], 5.0, index)) {
            *current = index;
        }
    }
}

impl Daily {
    fn draw_calendar(&mut self, stage: &mut Stage, game: &Cabinet, records: &GameRecords, mut area: Rect) {
        let mut header = area.cut_top(44.0);
        self.month -= i32::from(stage.button(Button::icon(Phrase("Previous"), &art::ICON_BACK), header.cut_left(44.0)));
        self.month += i32::from(stage.button(Button::icon(Phrase("Next"), &art::ICON_NEXT), header.cut_right(44.0)));
        let today = today() as i32;
        let (year, month, _) = datealgo::rd_to_date(today);
        let months = year * 12 + i32::from(month) - 1 + self.month;
        let (year, month) = (months.div_euclid(12), months.rem_euclid(12) as u8 + 1);
        let name = MONTHS.text().split(' ').nth(usize::from(month) - 1).unwrap_or_default();
        stage.canvas.text_in(&text!("{name} {year}"), header.inset(4.0, 8.0), inked(18.0));

        let weekdays = area.cut_top(22.0);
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
            let unplayed = palette::CREAM.mixed(palette::SAND, if day > today { 0.25 } else { 0.7 });
            stage.canvas.nine_slice(&art::SLAB, cell, 0.45, score.map_or(unplayed, |_| game.colour));
            stage.canvas.text(&text!("{}", index + 1), cell.point() + vec2(4.0, 8.0), inked(10.0).left());
            if let Some(score) = score {
                stage.canvas.text_in(&text!("{score}"), cell.inset(1.0, 6.0).offset(vec2(0.0, 5.0)), outlined(15.0));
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
            if wide { 380.0 } else { 560.0 },
        );
        let (stage, today) = (&mut context.stage, today());
        let (tabs, mut footer);
        if wide {
            footer = inside.cut_left(inside.w * 0.4);
            inside.cut_left(2.0 * GAP);
            tabs = footer.cut_top(2.0 * BUTTON + 5.0);
        } else {
            (tabs, footer) = (inside.cut_top(BUTTON), inside.cut_bottom(136.0));
            inside.cut_top(GAP);
        }
        game_tabs(stage, &mut self.game, tabs, if wide { 2 } else { GAMES.len() });
        let game = GAMES[self.game];
        self.draw_calendar(stage, game, context.profile.game(game), inside);
        let play = stage.button(Button::new(Phrase("Play today’s"), &art::ICON_PLAY).main(), footer.cut_bottom(60.0));
        let mut words = footer.limited(footer.w, 64.0);
        stage.canvas.text_in(
            &Phrase("Streak: {}").with(context.profile.streak(today)),
            words.cut_top(28.0),
            outlined(23.0).coloured(palette::ORANGE),
        );
        stage.canvas.text_in(
            Phrase("One course for everyone, new each day.").text(),
            words.inset(0.0, 2.0),
            inked(13.0),
        );
        if play {
            let setup = game.setup(game.daily_mode, Dice::new(today.into(), game.name, 0).seed() >> 36);
            Play::start(game, setup, Occasion { daily: Some(today), ..Occasion::default() }, Keep::All, context);
        }
    }
}
