//! The menu over a paused run.

use super::session::Session;
use crate::engine::colour::Paint;
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::{Layout, centred};
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{Button, GAP};
use crate::engine::{art, palette, tween, vec2};
use crate::shell::context::Context;
use crate::shell::room::Open;
use crate::shell::settings::SettingsRoom;
use crate::shell::sharing;
use crate::text;

/// How long the menu ignores input after the game has paused itself.
const DEAF_SECONDS: f64 = 0.7;

pub enum Choice {
    Resume,
    Restart,
}

pub struct Pause {
    /// Since the run was paused.
    pub seconds: f32,
    name: String,
    deaf_until: f64,
}

impl Pause {
    pub fn of(session: &Session) -> Self {
        let name = session.recording.game.name_of(&session.recording.setup);
        Self { seconds: 0.0, name, deaf_until: 0.0 }
    }

    pub fn ignore_input_from(&mut self, now: f64) {
        self.deaf_until = now + DEAF_SECONDS;
    }

    pub fn takes_input(&self, now: f64) -> bool {
        now >= self.deaf_until
    }

    pub fn draw(&self, session: &Session, context: &mut Context) -> Option<Choice> {
        let stage = &mut context.stage;
        stage.veil(tween::ease_out(self.seconds / 0.15));
        let rise = 24.0 * (1.0 - tween::overshoot(self.seconds / 0.25)) * stage.motion();
        let panel = centred(stage.safe.center() + vec2(0.0, 8.0 + rise), 320.0, 288.0);
        let mut inside = stage.panel(panel, Phrase("Paused").text());
        let mut summary = inside.cut_top(92.0);
        stage.well(summary);
        stage.picture(session.recording.game.card, summary.cut_left(124.0), Paint::PLAIN);
        let mut words = summary.inset(8.0, 8.0);
        stage.canvas.text_in(translate(&self.name), words.cut_top(28.0), inked(17.0));
        stage.canvas.text_in(&text!("{}", session.run.status().score), words, outlined(38.0).coloured(palette::GOLD));

        let row = inside.cut_bottom(66.0);
        let (mut main_row, recording) = (inside.inset(0.0, 9.0), &session.recording);
        let can_hand_over = recording.commands.is_some() && recording.has_current_rules();
        let beside = can_hand_over.then(|| main_row.cut_right(row.w * 0.4 + GAP).cut_right(row.w * 0.4));
        let mut resume = stage.button(Button::new(Phrase("Resume"), &art::ICON_PLAY).main(), main_row);
        let ask =
            Button::icon(Phrase("Ask a friend to take over"), &art::ICON_SHARE).labelled(Phrase("Ask a friend").text());
        let asks = beside.is_some_and(|area| stage.button(ask.coloured(palette::TEAL), area));
        let leave = stage.button(Button::new(Phrase("Leave"), &art::ICON_HOME), row.column(3, GAP, 0));
        let restart = Button::new(Phrase("Restart"), &art::ICON_RETRY).coloured(palette::ORANGE);
        let restart = stage.button(restart, row.column(3, GAP, 1));
        let settings = Button::new(Phrase("Settings"), &art::ICON_GEAR).coloured(palette::BLUE);
        let settings = stage.button(settings, row.column(3, GAP, 2));
        // A second tap where Pause was resumes.
        resume |= stage.corner_button(Button::icon(Phrase("Resume"), &art::ICON_PLAY).numbered(1), -1);
        context.mute_button(-2);
        if leave {
            context.go_back();
        } else if asks {
            sharing::share(sharing::TAKE_OVER, std::slice::from_ref(recording), context);
        } else if settings {
            context.go(Open::OnTop, SettingsRoom::default());
        }
        resume.then_some(Choice::Resume).or(restart.then_some(Choice::Restart))
    }
}
