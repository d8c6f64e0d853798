//! What a room is, and what every room can reach.

use super::notices::Notices;
use crate::engine::art::{self, sounds};
use crate::engine::input::{Input, KeyCode};
use crate::engine::language::Phrase;
use crate::engine::random::Dice;
use crate::engine::stage::Stage;
use crate::engine::widgets::Button;
use crate::games::Cabinet;
use crate::platform::{self, Request};
use crate::profile::Keeper;
use crate::replay::Recording;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Loading,
    Title,
    Countdown,
    Playing,
    Paused,
    Over,
    Error,
}

/// What a room tells the world about itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sign {
    pub screen: &'static str,
    pub game: Option<&'static Cabinet>,
    /// What follows the game's name in the page's address.
    pub mode: &'static str,
    pub phase: Phase,
    pub score: u32,
}

impl Sign {
    pub fn menu(screen: &'static str, game: Option<&'static Cabinet>) -> Self {
        Self { screen, game, mode: "", phase: Phase::Title, score: 0 }
    }
}

pub trait Room {
    fn sign(&self) -> Sign;
    /// What follows the `#` in the page's address, so that a reload comes back here.
    fn address(&self) -> String {
        match self.sign() {
            Sign { game: Some(game), mode: "", .. } => game.name.to_owned(),
            Sign { game: Some(game), mode, .. } => format!("{}/{mode}", game.name),
            Sign { screen, .. } => if screen == "hub" { "" } else { "hub" }.to_owned(),
        }
    }
    fn frame(&mut self, context: &mut Context);
    fn input(&mut self, _at: f64, input: Input, context: &mut Context) {
        context.stage.controls.take(input);
    }
    /// Whether the room wants this key itself, whatever it means.
    fn takes_key(&mut self, _code: KeyCode, _context: &mut Context) -> bool {
        false
    }
    /// Whether Back did something within the room; if not, the room is left.
    fn back(&mut self, _context: &mut Context) -> bool {
        false
    }
    /// The room has come to the top, or back to it.
    fn enter(&mut self, _context: &mut Context) {}
    /// The room is about to be covered or left.
    fn suspend(&mut self, _context: &mut Context) {}
    /// Whether it moves by itself, so that the game must not doze.
    fn is_lively(&self) -> bool {
        false
    }
}

/// How much of the stack stays.
#[derive(Clone, Copy)]
pub enum Keep {
    All,
    AllButTop,
    Hub,
}

impl Keep {
    pub fn of(self, depth: usize) -> usize {
        match self {
            Self::All => depth,
            Self::AllButTop => (depth - 1).max(1),
            Self::Hub => 1,
        }
    }
}

pub struct Move {
    pub keep: Keep,
    pub rooms: Vec<Box<dyn Room>>,
}

pub fn back() -> Button<'static> {
    Button::icon(Phrase("Back"), &art::ICON_BACK)
}

pub struct Context {
    pub stage: Stage,
    pub profile: Keeper,
    pub requests: Vec<Request>,
    pub notices: Notices,
    pub(super) next_move: Option<Move>,
    /// This frame's time and the last one's, on the wall clock.
    pub now: f64,
    pub last_frame: f64,
    /// From the command line.
    fixed_seed: Option<u64>,
    dice: Dice,
}

impl Context {
    pub fn new(profile: Keeper, fixed_seed: Option<u64>) -> Self {
        let dice = Dice::new(platform::unix_time().to_bits(), "seeds", 0);
        let (stage, requests, notices) = Default::default();
        Self { stage, profile, requests, notices, next_move: None, now: 0.0, last_frame: 0.0, fixed_seed, dice }
    }

    /// Fresh seeds are short, which keeps links short.
    pub fn seed(&self) -> u64 {
        self.fixed_seed.unwrap_or_else(|| self.dice.seed() >> 36)
    }

    pub(super) fn go(&mut self, keep: Keep, room: impl Room + 'static) {
        self.next_move.get_or_insert(Move { keep, rooms: Vec::new() }).rooms.push(Box::new(room));
    }

    pub(super) fn go_back(&mut self) {
        self.stage.effects.play(sounds::BACK);
        self.next_move = Some(Move { keep: Keep::AllButTop, rooms: Vec::new() });
    }

    pub fn notify(&mut self, text: impl ToString) {
        self.notices.add(text.to_string());
    }

    pub(super) fn share(&mut self, recording: &Recording) {
        self.requests.push(Request::Share(recording.link(platform::page_address().as_deref()).0));
    }

    pub(super) fn back_button(&mut self) {
        if self.stage.corner_button(back(), 0) {
            self.go_back();
        }
    }

    pub(super) fn mute_button(&mut self, slot: i32) {
        let icon = if self.profile.settings.muted { &art::ICON_MUTED } else { &art::ICON_SOUND };
        if self.stage.corner_button(Button::icon(Phrase("Mute"), icon), slot) {
            self.profile.edit_settings(|settings| settings.muted ^= true);
        }
    }

    pub(super) fn sound_and_settings_buttons(&mut self) {
        self.mute_button(-2);
        if self.stage.corner_button(Button::icon(Phrase("Settings"), &art::ICON_GEAR), -1) {
            self.go(Keep::All, super::settings::SettingsRoom::default());
        }
    }

    pub(super) fn finish_frame(&mut self, elapsed: f32) {
        self.profile.upkeep(false);
        if let Some(trouble) = self.profile.take_trouble() {
            self.notify(trouble.phrase());
        }
        if std::mem::take(&mut self.stage.effects.wants_buzz) && self.profile.settings.vibration {
            self.requests.push(Request::Buzz);
        }
        self.stage.use_menu_camera();
        if self.stage.atlases[0].is_some() {
            self.stage.effects.overlay.draw(&mut self.stage.canvas);
            self.notices.draw(&mut self.stage, elapsed);
        }
        self.stage.controls.finish_frame();
    }
}
