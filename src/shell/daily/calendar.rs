//! A month of dailies, on which a day up to today is picked by touch or with the arrow keys.

use crate::engine::art::{self, sounds};
use crate::engine::controls::Id;
use crate::engine::input::{Input, Key};
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::sprite::still;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::Button;
use crate::engine::{Rect, palette, vec2};
use crate::games::Cabinet;
use crate::profile::Profile;
use crate::text;

const MONTHS: Phrase = Phrase("January February March April May June July August September October November December");
const WEEKDAYS: Phrase = Phrase("Mo Tu We Th Fr Sa Su");
const WEEK: usize = 7;
const CELL_GAP: f32 = 3.0;

#[derive(Default)]
pub struct Calendar {
    /// `None` follows today.
    picked: Option<u32>,
    /// The month on show, in months from that of the picked day.
    leafed: i32,
    /// Whether the arrow keys move the pick rather than the focus.
    has_keys: bool,
}

/// Counted from the start of year 0.
fn month_of(day: u32) -> i32 {
    let (year, month, _) = datealgo::rd_to_date(day as i32);
    year * 12 + i32::from(month) - 1
}

impl Calendar {
    pub fn day(&self, today: u32) -> u32 {
        self.picked.map_or(today, |day| day.min(today))
    }

    fn pick(&mut self, day: u32, today: u32) {
        self.picked = Some(day).filter(|day| *day < today);
        self.leafed = 0;
    }

    /// Whether Back gave the keys back.
    pub fn back(&mut self) -> bool {
        std::mem::take(&mut self.has_keys)
    }

    pub fn input(&mut self, input: Input, today: u32, stage: &mut Stage) {
        if let (true, Input::Key(key, true)) = (self.has_keys, input) {
            let step = match key {
                Key::Left => -1,
                Key::Right => 1,
                Key::Up => -(WEEK as i32),
                Key::Down => WEEK as i32,
                _ => {
                    self.has_keys = false;
                    return stage.controls.focus_main();
                }
            };
            stage.effects.play(sounds::MOVE);
            return self.pick(self.day(today).saturating_add_signed(step), today);
        }
        self.has_keys &= !matches!(input, Input::Press(..));
        stage.controls.take(input);
    }

    pub fn draw(&mut self, game: &Cabinet, profile: &Profile, today: u32, mut area: Rect, stage: &mut Stage) {
        stage.canvas.nine_slice(&art::SLAB, area, 0.8, palette::SAND);
        stage.canvas.nine_slice(&art::SLAB, Rect { h: 52.0, ..area }, 0.8, game.colour);
        area = area.inset(5.0, 4.0);
        let mut header = area.cut_top(44.0);
        area.cut_top(4.0);
        self.leafed -=
            i32::from(stage.button(Button::icon(Phrase("Previous"), &art::ICON_BACK), header.cut_left(44.0)));
        self.leafed += i32::from(stage.button(Button::icon(Phrase("Next"), &art::ICON_NEXT), header.cut_right(44.0)));
        let months = month_of(self.day(today)) + self.leafed;
        let (year, month) = (months.div_euclid(12), months.rem_euclid(12) as u8 + 1);
        let name = MONTHS.text().split(' ').nth(usize::from(month) - 1).unwrap_or_default();
        stage.canvas.text_in(&text!("{name} {year}"), header.inset(4.0, 8.0), outlined(19.0));

        let weekdays = area.cut_top(20.0);
        for (index, name) in WEEKDAYS.text().split(' ').enumerate() {
            let cell = weekdays.column(WEEK, CELL_GAP, index);
            stage.canvas.text(name, cell.center(), inked(11.0).coloured(palette::BROWN));
        }
        let is_chosen = stage.control(Id(Phrase("Calendar").0, 0), area).chosen;
        let by_keys = stage.controls.device.moves_focus();
        let chosen_at = stage.menu_camera.to_units(stage.controls.chosen_at);
        self.has_keys |= is_chosen && by_keys;
        stage.canvas.nine_slice(&art::SLAB, area.inset(-1.5, -1.5), 0.6, palette::SAND);
        let first = datealgo::date_to_rd((year, month, 1));
        let offset = usize::from(datealgo::rd_to_weekday(first)) - 1;
        let length = usize::from(datealgo::days_in_month(year, month));
        let mut tapped = None;
        for index in 0..length {
            let Ok(day) = u32::try_from(first + index as i32) else { continue };
            let cell = area.cell([WEEK, (offset + length).div_ceil(WEEK)], CELL_GAP, offset + index);
            if day == self.day(today) {
                let rim = if self.has_keys { palette::ROSE } else { palette::PLUM };
                stage.canvas.nine_slice(&art::SLAB, cell.inset(-2.5, -2.5), 0.6, rim);
            }
            draw_day(game, profile, day, today, cell, stage);
            stage.landmark(Id("Day", index + 1), cell);
            if is_chosen && !by_keys && day <= today && cell.inset(-CELL_GAP / 2.0, -CELL_GAP / 2.0).contains(chosen_at)
            {
                tapped = Some(day);
            }
        }
        tapped.inspect(|day| self.pick(*day, today));
    }
}

fn draw_day(game: &Cabinet, profile: &Profile, day: u32, today: u32, cell: Rect, stage: &mut Stage) {
    let records = profile.game(game);
    // A score from the day itself is never hidden by a late one.
    let is_late = records.dailies.at(day).highest().is_none();
    let best = if is_late { records.late_dailies.at(day) } else { records.dailies.at(day) };
    let colour = match best.highest() {
        Some(_) if is_late => game.colour.mixed(palette::CREAM, 0.6),
        Some(_) => game.colour,
        None if day == today => palette::GOLD,
        None if day < today => palette::CREAM,
        None => palette::SAND.mixed(palette::CREAM, 0.35),
    };
    stage.canvas.nine_slice(&art::SLAB, cell, 0.45, colour);
    let date = text!("{}", datealgo::rd_to_date(day as i32).2);
    if let Some(score) = best.highest() {
        stage.canvas.text(&date, cell.point() + vec2(4.0, 7.0), inked(10.0).left());
        stage.canvas.text_in(&text!("{score}"), cell.inset(1.0, 6.0).offset(vec2(0.0, 5.0)), outlined(15.0));
    } else {
        stage.canvas.text(
            &date,
            cell.center(),
            inked(15.0).coloured(if day <= today { palette::PLUM } else { palette::TAN }),
        );
    }
    let marks = [
        (super::unfinished(profile, game, day).is_some(), &art::ICON_PAUSE),
        (is_late && best.highest().is_some(), &art::ICON_CLOCK),
        (best.is_assisted(), &art::ICON_SNAIL),
    ];
    for (place, (_, mark)) in marks.into_iter().filter(|(applies, _)| *applies).enumerate() {
        stage.canvas.draw(mark, still(vec2(cell.right() - 7.0 - 12.0 * place as f32, cell.y + 7.0)).scaled(0.5));
    }
}
