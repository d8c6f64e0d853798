//! One course a game for each UTC date, with a streak. A past day's can be played late.

mod calendar;

use super::backdrop;
use super::context::{Context, Room};
use super::play::{Occasion, Play};
use super::room::{Open, Sign};
use super::tabs::game_tabs;
use crate::engine::clock::{self, SECONDS_A_DAY};
use crate::engine::colour::Paint;
use crate::engine::input::Input;
use crate::engine::language::{Line, Phrase};
use crate::engine::layout::Layout;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{Button, GAP, WayIn};
use crate::engine::{Rect, art, palette, tween};
use crate::games::{Cabinet, GAMES};
use crate::profile::{Profile, SavedRun};
use crate::text;
use calendar::Calendar;

#[derive(Default)]
pub struct DailyRoom {
    /// A place in the list of games.
    game: usize,
    calendar: Calendar,
}

fn unfinished<'a>(profile: &'a Profile, game: &Cabinet, day: u32) -> Option<&'a SavedRun> {
    profile.latest_run(game, |run| run.daily.as_ref().is_some_and(|daily| daily.day == day))
}

fn until_tomorrow(date: f64) -> Line {
    let minutes = ((SECONDS_A_DAY - date.rem_euclid(SECONDS_A_DAY)) / 60.0).ceil() as u32;
    let wait = match minutes / 60 {
        0 => Phrase("{} min").with(minutes),
        hours => text!("{} {}", Phrase("{} h").with(hours), Phrase("{} min").with(minutes % 60)),
    };
    Phrase("One course for everyone. The next comes in {}.").with(wait)
}

impl DailyRoom {
    pub fn of(game: usize) -> Self {
        Self { game, ..Self::default() }
    }

    fn draw_streak(&self, mut area: Rect, context: &mut Context) {
        let today = context.today();
        let (stage, streak) = (&mut context.stage, context.profile.streak(today));
        let flicker = if streak > 0 { 0.05 * tween::sway(stage.time, 0.9) * stage.motion() } else { 0.0 };
        let paint = Paint::PLAIN.towards(palette::SAND, if streak > 0 { 0.0 } else { 0.35 });
        stage.canvas.paint(&art::FLAME, art::FLAME.fitted(area.cut_left(54.0).inset(3.0, 2.0)).turned(flicker), paint);
        let heading = outlined(23.0).coloured(palette::ORANGE).left();
        stage.canvas.text_in(&Phrase("Streak: {}").with(streak), area.cut_top(28.0), heading);
        let words = match self.calendar.day(today) {
            day if day == today => until_tomorrow(context.date),
            day => Phrase("The course of {}. Played late, it adds no streak.").with(clock::date(day)),
        };
        stage.canvas.text_in(&words, area, inked(13.0).left());
    }

    fn draw_ways_in(&self, area: Rect, context: &mut Context) {
        let (game, today) = (GAMES[self.game], context.today());
        let day = self.calendar.day(today);
        let unfinished = unfinished(&context.profile, game, day);
        let play = match unfinished {
            Some(_) => Button::new(Phrase("New run"), &art::ICON_PLUS),
            None if day == today => Button::new(Phrase("Play today’s"), &art::ICON_PLAY),
            None => Button::new(Phrase("Play late"), &art::ICON_CLOCK),
        };
        let Some(way) = context.stage.start_or_continue(play, unfinished.is_some(), area) else { return };
        let resumed = unfinished.filter(|_| way == WayIn::Continue).cloned();
        context.with_game(game, &self.address(), move |context| match resumed {
            Some(run) => Play::resume(&run, Open::OnTop, context),
            None => {
                let (setup, occasion) = Occasion::daily(game, day, today);
                Play::start(game, setup, occasion, Open::OnTop, context);
            }
        });
    }
}

impl Room for DailyRoom {
    fn sign(&self) -> Sign {
        Sign::menu("daily", None)
    }

    fn address(&self) -> String {
        format!("daily/{}", GAMES[self.game].name)
    }

    fn input(&mut self, _at: f64, input: Input, context: &mut Context) {
        self.calendar.input(input, context.today(), &mut context.stage);
    }

    fn back(&mut self, _: &mut Context) -> bool {
        self.calendar.back()
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        let wide = context.stage.is_wide();
        let (width, height) = if wide { (620.0, 380.0) } else { (400.0, 580.0) };
        let mut inside = backdrop::sheet(context, Phrase("Daily").text(), width, height);
        let (tabs, mut footer);
        if wide {
            footer = inside.cut_left(inside.w * 0.4);
            inside.cut_left(2.0 * GAP);
            tabs = footer.cut_top(footer.h - 148.0);
        } else {
            tabs = inside.cut_top(66.0);
            footer = inside.cut_bottom(136.0);
            inside.cut_top(GAP);
        }
        game_tabs(&mut context.stage, &mut self.game, tabs, if wide { 2 } else { GAMES.len() });
        self.calendar.draw(GAMES[self.game], &context.profile, context.today(), inside, &mut context.stage);
        let buttons = footer.cut_bottom(60.0);
        self.draw_streak(footer.limited(300.0, if wide { 76.0 } else { 64.0 }), context);
        self.draw_ways_in(buttons, context);
    }
}
