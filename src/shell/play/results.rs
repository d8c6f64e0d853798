//! What a run earned, and where to go next.

use super::Play;
use super::session::Session;
use crate::engine::art::{self, sounds};
use crate::engine::effects::Burst;
use crate::engine::language::{Line, Phrase};
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{Button, GAP};
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::{Cabinet, Level, Outcome, Setup, Status};
use crate::platform::{self, Request};
use crate::profile::GameRecords;
use crate::shell::room::{Context, Keep};
use crate::shell::watch::Watch;
use crate::text;

/// The game has this long to show how the run ended.
const ENDING_SECONDS: f32 = 0.9;
/// Frantic tapping must not press anything.
const DEAF_SECONDS: f32 = 0.4;
const TALLY_SECONDS: f32 = 0.6;

pub struct Results {
    /// Since the run ended.
    pub seconds: f32,
    status: Status,
    best: Option<u32>,
    is_record: bool,
    medals: usize,
    remark: String,
    too_long_for_a_link: bool,
    unlocked: Vec<Line>,
}

fn awards(game: &Cabinet, records: &GameRecords) -> Vec<Line> {
    let characters = game
        .characters
        .iter()
        .enumerate()
        .filter(|(index, _)| records.has_unlocked(game, *index))
        .map(|(_, (name, _))| Phrase("Unlocked: {}").with(name));
    let achieved =
        game.achievements.iter().filter(|achievement| records.measure(achievement.measure) >= achievement.goal);
    characters.chain(achieved.map(|achievement| Phrase("Achievement: {}").with(achievement.title))).collect()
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

impl Results {
    /// Enters the run in the records, and works out what there is to say about it.
    pub fn enter(session: &Session, context: &mut Context) -> Self {
        let (recording, status) = (&session.recording, session.run.status());
        let (game, mode) = (recording.game, &recording.game.modes[recording.setup.mode]);
        let best_in = |records: &GameRecords| match recording.setup.level {
            Level::Custom(_) => None,
            Level::Campaign(number) => Some(records.level(number).1),
            Level::None if recording.assisted => Some(records.mode(mode.name).best_assisted),
            Level::None => Some(records.mode(mode.name).best),
        };
        let (best_before, awards_before) =
            (best_in(context.profile.game(game)), awards(game, context.profile.game(game)));
        session.enter_records(&mut context.profile);
        platform::publish("hash", &text!("{:016x}", session.run.hash()));

        let records = context.profile.game(game);
        let (best, medals) = (best_in(records), mode.medals_for(status.score));
        let remark = match (&session.occasion.rival, mode.medals.and_then(|goals| goals.get(medals).copied())) {
            (Some(rival), _) if status.score > rival.claimed_score => Phrase("You beat {}!").with(rival.claimed_score),
            (Some(rival), _) => Phrase("Score to beat: {}").with(rival.claimed_score),
            _ if recording.assisted => text!("{}", Phrase("Assisted run")),
            (None, Some(goal)) => Phrase("Next medal at {}").with(goal),
            (None, None) => session.run.verdict().map_or(Line::new(), |words| text!("{words}")),
        };
        let unlocked = awards(game, records).into_iter().filter(|award| !awards_before.contains(award)).collect();
        let too_long_for_a_link = recording.link(platform::page_address().as_deref()).1;
        Self {
            seconds: 0.0,
            status,
            best,
            is_record: best > best_before,
            medals,
            remark: remark.to_string(),
            too_long_for_a_link,
            unlocked,
        }
    }

    fn shown_for(&self) -> f32 {
        self.seconds - ENDING_SECONDS
    }

    pub fn is_shown(&self) -> bool {
        self.shown_for() >= 0.0
    }

    pub fn takes_input(&self) -> bool {
        self.shown_for() >= DEAF_SECONDS
    }

    /// After a loss in a wide window, the panel stands aside from what was hit.
    fn centre(&self, stage: &Stage) -> Vec2 {
        let stands_aside = self.status.outcome == Outcome::Lost && stage.is_wide();
        stage.safe.center() + vec2(if stands_aside { (stage.safe.w / 2.0 - 175.0).min(290.0) } else { 0.0 }, 10.0)
    }

    fn tally(&self) -> u32 {
        (f64::from(self.status.score) * f64::from(tween::ease_out(self.shown_for() / TALLY_SECONDS))) as u32
    }

    pub fn advance(&mut self, stage: &mut Stage) {
        let (before, tally) = (self.shown_for(), self.tally());
        self.seconds += stage.elapsed;
        let passed = |moment: f32| before < moment && self.shown_for() >= moment;
        let won = self.status.outcome == Outcome::Won;
        if passed(0.0) {
            stage.effects.play(if won {
                sounds::WIN
            } else if self.is_record {
                sounds::PANEL
            } else {
                sounds::LOSE
            });
        }
        if tally != self.tally() {
            stage.effects.play(sounds::TALLY);
        }
        if passed(TALLY_SECONDS) && (won || self.is_record || self.medals > 0) {
            stage.effects.play(if self.is_record && !won { sounds::RECORD } else { sounds::MEDAL });
            let count = if (won || self.is_record) && !stage.comfort.reduced_motion { 14 } else { 0 };
            for colour in [palette::GOLD, palette::PINK, palette::SKY, palette::LIME] {
                let confetti = Burst {
                    colour,
                    speed: 260.0,
                    drift: vec2(0.0, -150.0),
                    gravity: 380.0,
                    seconds: 1.6,
                    ..Burst::debris(&art::CONFETTI, count)
                };
                stage.effects.overlay.burst(self.centre(stage) - vec2(0.0, 120.0), confetti);
            }
        }
    }

    fn draw_score(&self, session: &Session, stage: &mut Stage, mut area: Rect) {
        stage.well(area);
        let (prize, reveal) = (area.cut_left(124.0).center(), (self.shown_for() - TALLY_SECONDS) / 0.3);
        if session.recording.setup.level == Level::None {
            stage.canvas.draw(&art::MEDAL_EMPTY, at(prize).scaled(1.1));
            if let Some(index) = self.medals.checked_sub(1) {
                let sway = 0.07 * tween::sway(stage.time, 2.0) * stage.motion();
                stage.canvas.draw(&art::MEDAL[index], at(prize).scaled(1.25 * tween::overshoot(reveal)).turned(sway));
            }
        } else {
            stage.stars(prize + vec2(4.0, 0.0), 38.0, (reveal + 1.0).min(self.status.stars as f32));
        }
        let mut figures = area.inset(8.0, 8.0);
        stage.canvas.text_in(Phrase("Score").text(), figures.cut_top(18.0), inked(14.0).coloured(palette::BROWN));
        if let Some(best) = self.best {
            let (words, colour) = if self.is_record && reveal > 0.0 {
                (text!("{}", Phrase("New best!")), palette::ROSE)
            } else {
                (Phrase("Best: {}").with(best), palette::PLUM)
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
        if self.shown_for() > TALLY_SECONDS && !self.unlocked.is_empty() {
            context.stage.effects.play(sounds::UNLOCK);
            self.unlocked.drain(..).for_each(|award| context.notify(award));
        }
        let (recording, stage, won) = (&session.recording, &mut context.stage, self.status.outcome == Outcome::Won);
        stage.veil(0.7 * tween::ease_out(self.shown_for() / 0.3));
        if won {
            draw_sunburst(tween::ease_out(self.shown_for() / 0.5), stage);
        }
        let drop = stage.safe.h * 0.8 * (1.0 - tween::overshoot(self.shown_for() / DEAF_SECONDS)) * stage.motion();
        let heading = if won {
            Phrase("You won!")
        } else if session.occasion.daily.is_some() {
            Phrase("Daily")
        } else {
            Phrase("Game over")
        };
        let mut inside = stage.panel(centred(self.centre(stage) + vec2(0.0, drop), 330.0, 318.0), heading.text());
        self.draw_score(session, stage, inside.cut_top(112.0));
        stage.canvas.text_in(&self.remark, inside.cut_top(34.0).inset(0.0, 5.0), inked(15.0));

        let next = match (&recording.setup.level, &recording.game.campaign) {
            (&Level::Campaign(number), Some(campaign))
                if won && session.occasion.rival.is_none() && number < campaign.levels.len() =>
            {
                Some(number + 1)
            }
            _ => None,
        };
        let (mut main_row, row) = (inside.cut_top(58.0), inside.cut_bottom(58.0));
        let mut retry = Button::new(Phrase("Retry"), &art::ICON_RETRY).coloured(palette::ORANGE);
        if let Some(number) = next {
            if stage.button(Button::new(Phrase("Next"), &art::ICON_PLAY).main(), main_row.cut_right(184.0)) {
                Play::brief(
                    recording.game,
                    Setup {
                        level: Level::Campaign(number),
                        ..recording.game.setup(recording.setup.mode, context.seed())
                    },
                    Keep::AllButTop,
                    context,
                );
            }
            main_row.cut_right(GAP);
        } else {
            retry = retry.main();
        }
        let again = context.stage.button(retry, main_row);
        self.draw_extras(session, context, row);
        again
    }

    fn draw_extras(&self, session: &Session, context: &mut Context, row: Rect) {
        let recording = &session.recording;
        let cell = |index| row.column(3 + usize::from(self.too_long_for_a_link), GAP, index);
        if context.stage.button(Button::new(Phrase("Leave"), &art::ICON_HOME), cell(0)) {
            context.go_back();
        }
        if context.stage.button(Button::new(Phrase("Watch"), &art::ICON_EYE).coloured(palette::TEAL), cell(1)) {
            Watch::open(recording, context);
        }
        if context.stage.button(Button::new(Phrase("Share"), &art::ICON_SHARE).coloured(palette::BLUE), cell(2)) {
            context.share(recording);
            if self.too_long_for_a_link {
                context.notify(Phrase("Too long for a link, so the score goes unverified. A file holds it all."));
            }
        }
        if self.too_long_for_a_link
            && context.stage.button(Button::new(Phrase("File"), &art::ICON_SAVE).coloured(palette::BLUE), cell(3))
        {
            context.requests.push(Request::SaveFile {
                name: format!("quadcade-{}-{}.txt", recording.game.name, self.status.score),
                text: recording.code() + "\n",
            });
        }
    }
}
