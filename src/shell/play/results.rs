//! The panel that shows what a run earned, and where to go next.

use super::Play;
use super::outcome::Outcome;
use super::session::Session;
use crate::engine::art::{self, sounds};
use crate::engine::effects::Burst;
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{Button, GAP};
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::{Cabinet, LEG, Level, Setup};
use crate::replay::Recording;
use crate::shell::context::Context;
use crate::shell::quadathlon::Quadathlon;
use crate::shell::room::Open;
use crate::shell::watch::Watch;
use crate::shell::{marks, postcard, sharing};
use crate::text;

/// The game has this long to show how the run ended, unless it asks for more.
const ENDING_SECONDS: f32 = 0.9;
/// Frantic tapping must not press anything.
const DEAF_SECONDS: f32 = 0.4;
const TALLY_SECONDS: f32 = 0.6;
/// Awards that were on show for less than this are shown again.
const SEEN_SECONDS: f32 = 1.2;
const PANEL: Vec2 = vec2(330.0, 332.0);
const GAINS_WIDTH: f32 = 284.0;
/// Between the panel and the awards under it, whose ribbon needs room.
const RIBBON_ROOM: f32 = 22.0;

pub struct Results {
    /// Since the run ended.
    pub seconds: f32,
    /// When the panel comes.
    due: f32,
    pub outcome: Outcome,
}

fn draw_sunburst(strength: f32, stage: &mut Stage) {
    const RAYS: usize = 14;
    let (centre, reach) = (stage.safe.center(), stage.safe.size().length() * 0.6);
    let (bright, clear) = (palette::BUTTER.faded(0.75 * strength), palette::BUTTER.faded(0.0));
    for ray in 0..RAYS {
        let edge = |share: f32| {
            centre
                + Vec2::from_angle(
                    (ray as f32 + share) / RAYS as f32 * std::f32::consts::TAU + 0.12 * stage.time * stage.motion(),
                ) * reach
        };
        stage.canvas.shape([centre, edge(0.0), edge(0.5), centre], [bright, clear, clear, bright]);
    }
}

/// A level that is won leads to the next, and a leg back to its Quadathlon.
fn has_next(recording: &Recording, won: bool) -> bool {
    let levels = recording.mode().campaign().map_or(0, |campaign| campaign.levels);
    won && (1..levels).contains(&recording.setup.level.number()) || recording.mode().name == LEG
}

fn go_to_next(Recording { game, setup, .. }: &Recording, context: &mut Context) {
    match setup.level {
        Level::Campaign(number) => {
            let next = Setup { level: Level::Campaign(number + 1), ..game.setup(setup.mode, context.seed()) };
            Play::brief(game, next, Open::Instead, context);
        }
        _ => context.go(Open::FromHub, Quadathlon::of(setup.seed.try_into().ok())),
    }
}

impl Results {
    pub fn new(outcome: Outcome, ceremony: f32) -> Self {
        Self { seconds: 0.0, due: ceremony.max(ENDING_SECONDS), outcome }
    }

    pub fn skip_ending(&mut self) {
        self.seconds = self.due;
    }

    /// Whether a long ending has been on show for as long as a short one.
    pub fn can_be_hurried(&self) -> bool {
        (ENDING_SECONDS..self.due).contains(&self.seconds)
    }

    fn shown_for(&self) -> f32 {
        self.seconds - self.due
    }

    pub fn is_shown(&self) -> bool {
        self.shown_for() >= 0.0
    }

    pub fn takes_input(&self) -> bool {
        self.shown_for() >= DEAF_SECONDS
    }

    /// Where the panel goes, and the awards beside or under it.
    fn places(&self, stage: &Stage) -> (Rect, Option<Rect>) {
        let centre = stage.safe.center() + vec2(0.0, 10.0);
        let Some(gains_height) = self.outcome.gains.height() else { return (centred(centre, PANEL.x, PANEL.y), None) };
        if stage.is_wide() {
            // Both stand aside from what was hit, as far as there is room.
            let width = GAINS_WIDTH + GAP + PANEL.x;
            let aside = if self.outcome.won { 0.0 } else { ((stage.safe.w - width) / 2.0 - GAP).min(200.0) };
            let mut both = centred(centre + vec2(aside, 0.0), width, PANEL.y);
            (both.cut_right(PANEL.x), Some(both.cut_left(GAINS_WIDTH).cut_bottom(gains_height.min(PANEL.y))))
        } else {
            let height = (PANEL.y + RIBBON_ROOM + gains_height).min(stage.safe.h - 30.0);
            let mut both = centred(centre, PANEL.x, height);
            (both.cut_top(PANEL.y), Some(both.cut_bottom(both.h - RIBBON_ROOM)))
        }
    }

    fn tally(&self) -> u32 {
        (f64::from(self.outcome.score) * f64::from(tween::ease_out(self.shown_for() / TALLY_SECONDS))) as u32
    }

    pub fn advance(&mut self, game: &Cabinet, context: &mut Context) {
        let stage = &mut context.stage;
        let (before, tally) = (self.shown_for(), self.tally());
        self.seconds += stage.elapsed;
        let passed = |moment: f32| before <= moment && self.shown_for() > moment;
        let won = self.outcome.won;
        if passed(0.0) {
            stage.effects.play(if won {
                sounds::WIN
            } else if self.outcome.is_record {
                sounds::PANEL
            } else {
                sounds::LOSE
            });
        }
        if tally != self.tally() {
            stage.effects.play(sounds::TALLY);
        }
        if passed(TALLY_SECONDS) && (won || self.outcome.is_record || self.outcome.medals > 0) {
            stage.effects.play(if self.outcome.is_record && !won { sounds::RECORD } else { sounds::MEDAL });
            let count = if (won || self.outcome.is_record) && !stage.comfort.reduced_motion { 14 } else { 0 };
            for colour in [palette::GOLD, palette::PINK, palette::SKY, palette::LIME] {
                let confetti = Burst {
                    colour,
                    speed: 260.0,
                    drift: vec2(0.0, -150.0),
                    gravity: 380.0,
                    seconds: 1.6,
                    ..Burst::debris(&art::CONFETTI, count)
                };
                stage.effects.overlay.burst(self.places(stage).0.center() - vec2(0.0, 120.0), confetti);
            }
        }
        if !self.outcome.gains.awards.is_empty() {
            if passed(DEAF_SECONDS) {
                stage.effects.play(sounds::UNLOCK);
            }
            if passed(SEEN_SECONDS) {
                context.profile.edit_records(game).see(&self.outcome.gains.awards);
            }
        }
    }

    fn draw_score(&self, session: &Session, stage: &mut Stage, mut area: Rect) {
        stage.well(area);
        let (prize, reveal) = (area.cut_left(124.0).center(), (self.shown_for() - TALLY_SECONDS) / 0.3);
        if session.recording.setup.level == Level::None {
            stage.canvas.draw(&art::MEDAL_EMPTY, at(prize).scaled(1.1));
            if let Some(index) = self.outcome.medals.checked_sub(1) {
                let sway = 0.07 * tween::sway(stage.time, 2.0) * stage.motion();
                stage.canvas.draw(&art::MEDAL[index], at(prize).scaled(1.25 * tween::overshoot(reveal)).turned(sway));
            }
        } else {
            stage.stars(prize + vec2(4.0, 0.0), 38.0, (reveal + 1.0).min(self.outcome.stars as f32));
        }
        let mut figures = area.inset(8.0, 8.0).limited(area.w, 104.0);
        let caption = if session.recording.assisted { Phrase("Assisted run") } else { Phrase("Score") };
        stage.canvas.text_in(caption.text(), figures.cut_top(18.0), inked(14.0).coloured(palette::BROWN));
        if self.outcome.best.highest().is_some_and(|best| best > 0) {
            let (words, colour) = if self.outcome.is_record && reveal > 0.0 {
                (text!("{}", Phrase("New best!")), palette::ROSE)
            } else {
                (marks::best_in_words(self.outcome.best), palette::PLUM)
            };
            stage.canvas.text_in(&words, figures.cut_bottom(22.0), inked(17.0).coloured(colour));
        }
        stage.canvas.text_in(&text!("{}", self.tally()), figures, outlined(44.0).coloured(palette::GOLD));
    }

    /// Whether the player wants another go.
    pub fn draw(&mut self, session: &Session, context: &mut Context) -> bool {
        if !self.is_shown() {
            return false;
        }
        let day_has_changed = session.occasion.has_passed(context.today());
        let (recording, stage, won) = (&session.recording, &mut context.stage, self.outcome.won);
        stage.veil(0.7 * tween::ease_out(self.shown_for() / 0.3));
        if won {
            draw_sunburst(tween::ease_out(self.shown_for() / 0.5), stage);
        }
        let drop = stage.safe.h * 0.8 * (1.0 - tween::overshoot(self.shown_for() / DEAF_SECONDS)) * stage.motion();
        let (panel, awards_panel) = self.places(stage);
        let mut inside = stage.panel(panel.offset(vec2(0.0, drop)), &self.outcome.heading);
        let mut upper = inside.cut_top(160.0);
        let new_day = day_has_changed.then(|| text!("{}", Phrase("A new day has begun, with a new course.")));
        let remarks = [self.outcome.verdict, new_day.or(self.outcome.outlook)];
        let count = remarks.iter().flatten().count();
        let lines = upper.cut_bottom(if count == 0 { GAP } else { 48.0 }).inset(0.0, 4.0);
        self.draw_score(session, stage, upper);
        for (index, remark) in remarks.iter().flatten().enumerate() {
            stage.canvas.text_in(remark, lines.row(count, 0.0, index), inked(15.0));
        }
        if let Some(area) = awards_panel {
            self.outcome.gains.draw(
                tween::ease_out(self.shown_for() / TALLY_SECONDS - 0.5),
                area.offset(vec2(0.0, drop)),
                stage,
            );
        }

        let has_next =
            session.occasion.rivals.is_empty() && session.occasion.practice.is_none() && has_next(recording, won);
        let (mut main_row, row) = (inside.cut_top(58.0), inside.cut_bottom(58.0));
        let mut retry = Button::new(Phrase("Retry"), &art::ICON_RETRY).coloured(palette::ORANGE);
        if day_has_changed {
            retry = retry.labelled(Phrase("Play today’s").text());
        }
        if has_next {
            if stage.button(Button::new(Phrase("Next"), &art::ICON_PLAY).main(), main_row.cut_right(184.0)) {
                go_to_next(recording, context);
            }
            main_row.cut_right(GAP);
        } else {
            retry = retry.main();
        }
        let again = context.stage.button(retry, main_row);
        self.draw_extras(session, context, row);
        again
    }

    fn draw_extras(&self, session: &Session, context: &mut Context, mut row: Rect) {
        let recording = &session.recording;
        let can_watch = recording.commands.is_some() && recording.has_current_rules();
        // Practice is partly someone else's run, so it is sent to be watched and not to be raced.
        let is_own = session.occasion.practice.is_none();
        let count = 2 + usize::from(can_watch);
        let last = is_own.then(|| row.cut_right(postcard::BUTTON_WIDTH + GAP / 2.0).cut_right(postcard::BUTTON_WIDTH));
        let cell = |index| row.column(count, GAP / 2.0, index);
        if context.stage.button(Button::new(Phrase("Leave"), &art::ICON_HOME), cell(0)) {
            context.go_back();
        }
        let watch = Button::new(Phrase("Watch"), &art::ICON_EYE).coloured(palette::TEAL);
        if can_watch && context.stage.button(watch, cell(1)) {
            Watch::open(recording, context);
        }
        match context.stage.button(sharing::share_button(), cell(count - 1)) {
            true if is_own => sharing::share(sharing::RACE, &session.to_share(&mut context.profile).1, context),
            true => sharing::share(sharing::WATCH, std::slice::from_ref(recording), context),
            false => {}
        }
        last.inspect(|area| postcard::button(*area, |context| session.to_share(&mut context.profile), context));
    }
}
