//! A day's four legs. Each opens once the one before has been played, and is handed what that one's best has earned.

use super::context::{Context, Room};
use super::play::{Occasion, Play};
use super::room::{Open, Sign};
use super::{backdrop, marks, sharing};
use crate::engine::colour::Paint;
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, art, clock, palette};
use crate::games::{Cabinet, GAMES, LEG, QUADATHLON, Twist};
use crate::platform::{self, Request};
use crate::profile::{Best, Profile};
use std::fmt::Write;

/// For no medal, and then for each.
const SIGNS: [&str; 5] = ["⬜⬜⬜⬜", "🟧⬜⬜⬜", "🟧🟧⬜⬜", "🟨🟨🟨⬜", "🟩🟩🟩🟩"];

pub struct Quadathlon {
    /// From a link, or once the screen has been shown; it stays when midnight passes.
    day: Option<u32>,
}

fn medals(game: &Cabinet, score: u32) -> usize {
    game.mode_named(LEG).map_or(0, |mode| game.modes[mode].medals_for(score))
}

fn twist_of(day: u32) -> &'static Twist {
    &Twist::all()[Twist::of_day(day.into())]
}

/// A line for each leg, and then the link.
fn result(day: u32, profile: &Profile) -> String {
    let mut text = String::new();
    for game in GAMES {
        let best = profile.game(game).legs.at(day);
        let (score, snail) = (best.highest().unwrap_or(0), if best.is_assisted() { " 🐌" } else { "" });
        let _ = writeln!(text, "{} {} {score}{snail}", SIGNS[medals(game, score)], game.title);
    }
    let (page, twist) = (platform::page_address().unwrap_or_default(), translate(&twist_of(day).name));
    text + &format!("{} {}, {twist}: {page}#{QUADATHLON}/{day}", Phrase("Quadathlon"), clock::date(day))
}

fn play(game: &'static Cabinet, day: u32, score_before: u32, context: &mut Context) {
    context.with_game(game, &format!("{QUADATHLON}/{day}"), move |context| {
        match context.profile.latest_run(game, |run| run.mode == LEG && run.seed == u64::from(day)).cloned() {
            Some(run) => Play::resume(&run, Open::OnTop, context),
            None => Play::start(game, game.leg_setup(day, score_before), Occasion::default(), Open::OnTop, context),
        }
    });
}

/// `before` is the score of the leg before, once this one is open.
fn draw_leg(index: usize, day: u32, best: Best, before: Option<u32>, mut row: Rect, context: &mut Context) {
    let (stage, game) = (&mut context.stage, GAMES[index]);
    stage.well(row);
    let paint = Paint::PLAIN.towards(palette::SAND, if before.is_some() { 0.0 } else { 0.6 });
    stage.picture(game.card, row.cut_left(60.0), paint);
    let side = row.cut_right(BUTTON + 6.0).limited(BUTTON, BUTTON);
    let mut words = row.inset(6.0, 3.0);
    let gift = match (&game.relay.gift, before) {
        (Some(gift), Some(before)) if game.gift_for(before) > 0 => gift.words.with(game.gift_for(before)),
        (Some(gift), _) => gift.words.with(Phrase("{} per {2} points in {3}").with_all(&[
            &gift.each,
            &gift.points,
            &GAMES[index - 1].title,
        ])),
        (None, _) => clock::length(clock::ticks(game.relay.seconds)),
    };
    let note = words.cut_bottom(words.h * 0.45);
    stage.canvas.text_in(game.title, words, inked(17.0).left());
    stage.canvas.text_in(&gift, note, inked(13.0).left().coloured(palette::BROWN));
    if let Some(score) = best.highest() {
        if let Some(medal) = medals(game, score).checked_sub(1).map(|rank| &art::MEDAL[rank]) {
            stage.canvas.draw(medal, medal.fitted(words.cut_right(24.0)));
        }
        marks::figure(stage, score, &mut words, outlined(20.0).coloured(palette::GOLD));
        if best.is_assisted() {
            marks::assisted(stage, &mut words);
        }
    }
    let Some(before) = before else {
        return stage.canvas.draw(&art::ICON_LOCK, art::ICON_LOCK.fitted(side.inset(12.0, 12.0)));
    };
    let button = match best.highest() {
        None => Button::icon(Phrase("Play"), &art::ICON_PLAY).main(),
        Some(_) => Button::icon(Phrase("Retry"), &art::ICON_RETRY).coloured(palette::ORANGE),
    };
    stage.describe(game.title, side);
    if stage.button(button.numbered(index), side) {
        play(game, day, before, context);
    }
}

impl Quadathlon {
    pub fn of(day: Option<u32>) -> Self {
        Self { day }
    }
}

impl Room for Quadathlon {
    fn sign(&self) -> Sign {
        Sign::menu(QUADATHLON, None)
    }

    fn address(&self) -> String {
        // So that a bookmark always leads to today's.
        QUADATHLON.to_owned()
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        let day = self.day.unwrap_or(u32::MAX).min(context.today());
        self.day = Some(day);
        let is_wide = context.stage.is_wide();
        let (width, height) = if is_wide { (600.0, 320.0) } else { (380.0, 520.0) };
        let mut legs = backdrop::sheet(context, Phrase("Quadathlon").text(), width, height);
        let (mut about, footer);
        if is_wide {
            about = legs.cut_left(legs.w * 0.4).inset(4.0, 0.0);
            footer = about.cut_bottom(56.0);
        } else {
            about = legs.cut_top(104.0);
            footer = legs.cut_bottom(56.0 + GAP).cut_bottom(56.0);
        }
        let (canvas, twist) = (&mut context.stage.canvas, twist_of(day));
        about = about.limited(about.w, 130.0);
        canvas.text_in(&clock::date(day), about.cut_top(20.0), inked(14.0).coloured(palette::BROWN));
        canvas.text_in(translate(&twist.name), about.cut_top(about.h * 0.5), outlined(30.0).coloured(palette::ORANGE));
        canvas.text_in(translate(&twist.about), about.inset(0.0, 3.0), inked(16.0));
        let mut before = Some(0);
        for (index, game) in GAMES.into_iter().enumerate() {
            let best = context.profile.game(game).legs.at(day);
            draw_leg(index, day, best, before, legs.row(GAMES.len(), GAP / 2.0, index), context);
            before = before.and(best.highest());
        }
        if before.is_none() {
            let how = Phrase("About a minute each. A better score hands more to the next game.");
            context.stage.canvas.text_in(how.text(), footer, inked(14.0).coloured(palette::BROWN));
        } else if context.stage.button(sharing::share_button().main(), footer) {
            context.requests.push(Request::Share(result(day, &context.profile)));
        }
    }
}
