//! What a room is, and what every room can reach.

use super::notices::Notices;
use super::room::{Open, Sign};
use crate::engine::art::{self, sounds};
use crate::engine::clock;
use crate::engine::dialog::Dialog;
use crate::engine::input::{Input, KeyCode};
use crate::engine::language::Phrase;
use crate::engine::pack::Pack;
use crate::engine::random::Dice;
use crate::engine::sprite::Sheet;
use crate::engine::stage::Stage;
use crate::engine::widgets::Button;
use crate::games::{Cabinet, Exit, Screen, Shelf};
use crate::platform::{self, Install, Request};
use crate::profile::Keeper;

pub type Task = Box<dyn FnOnce(&mut Context)>;

pub trait Room {
    fn sign(&self) -> Sign;
    /// What follows the `#` in the page's address, so that a reload comes back here.
    fn address(&self) -> String {
        match self.sign() {
            Sign { game: Some(game), mode: "", .. } => game.name.to_owned(),
            Sign { game: Some(game), mode, .. } => format!("{}/{mode}", game.name),
            Sign { screen, .. } => screen.to_owned(),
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
    /// What this room only stands in for, until its game has arrived.
    fn take_task(&mut self) -> Option<Task> {
        None
    }
}

/// How safe the saved profile is.
#[derive(Default)]
pub struct Storage {
    /// The browser has been asked to keep the profile, and has not promised to.
    pub may_go: bool,
    pub has_asked: bool,
    pub is_warning: bool,
    pub is_unsaved: bool,
    pub retried_at: f64,
}

pub struct Move {
    pub open: Open,
    pub rooms: Vec<Box<dyn Room>>,
}

pub struct Context {
    pub stage: Stage,
    pub profile: Keeper,
    pub requests: Vec<Request>,
    pub notices: Notices,
    pub(super) question: Option<Dialog<Task>>,
    pub(super) next_move: Option<Move>,
    /// This frame's time and the last one's, on a clock that never jumps.
    pub now: f64,
    pub last_frame: f64,
    /// Seconds since 1970, by the device's clock.
    pub date: f64,
    pub(super) storage: Storage,
    /// As it really is, whatever the settings would have.
    pub(super) is_full_screen: bool,
    pub(super) install: Option<Install>,
    /// The hub keeps its focus on it.
    pub(super) last_game: Option<&'static Cabinet>,
    /// From the command line.
    fixed_seed: Option<u64>,
    dice: Dice,
}

/// Stands in the stack while code, or a game's pack, is on its way.
pub(super) struct Errand {
    pub game: Option<&'static Cabinet>,
    pub address: String,
    pub task: Option<Task>,
}

impl Room for Errand {
    fn sign(&self) -> Sign {
        Sign::menu("loading", self.game)
    }

    fn address(&self) -> String {
        self.address.clone()
    }

    fn frame(&mut self, _: &mut Context) {}

    fn take_task(&mut self) -> Option<Task> {
        self.task.take()
    }
}

impl Context {
    pub fn new(profile: Keeper, fixed_seed: Option<u64>) -> Self {
        Self {
            stage: Stage::default(),
            dice: Dice::new(profile.fresh_id(), "seeds", 0),
            profile,
            requests: Vec::new(),
            notices: Notices::default(),
            question: None,
            next_move: None,
            now: 0.0,
            last_frame: 0.0,
            date: platform::unix_time(),
            storage: Storage::default(),
            is_full_screen: false,
            install: None,
            last_game: None,
            fixed_seed,
        }
    }

    /// Fresh seeds are short, which keeps links short.
    pub fn seed(&self) -> u64 {
        self.fixed_seed.unwrap_or_else(|| self.dice.short_seed())
    }

    /// Days since 1970, UTC.
    pub fn today(&self) -> u32 {
        clock::day_of(self.date)
    }

    /// Draws one of a game's own screens, and does what any may ask. Gives its other requests.
    pub(super) fn draw_screen(
        &mut self,
        game: &Cabinet,
        screen: &mut dyn Screen,
        run: Option<(&str, bool)>,
    ) -> Vec<Exit> {
        let (records, choices) =
            (self.profile.game(game), self.profile.settings.picks.get(game.name).map(|pick| &pick.choices));
        let (course, can_continue) = run.unwrap_or_default();
        let shelf = Shelf {
            levels_won: game.first_campaign().map_or(0, |mode| records.mode(game.modes[mode].name).levels_won()),
            stars: records.measure("stars"),
            owned: &records.owned,
            measure: &|name| records.measure(name),
            last_choice: choices.and_then(|choices| choices.get(course)).map_or("", String::as_str),
            has_chosen_before: choices.is_some_and(|choices| !choices.is_empty()),
            can_continue,
            frame_seconds: (self.now - self.last_frame) as f32,
        };
        let exits = screen.draw(&mut self.stage, &shelf);
        for exit in &exits {
            match exit {
                Exit::Notice(text) => self.notify(text),
                Exit::Buy(id) => _ = self.profile.edit_records(game).owned.insert(id.clone()),
                Exit::Play(_) | Exit::Continue => {}
            }
        }
        exits
    }

    /// Opens a room. Further ones in the same frame go on top of it.
    pub(super) fn go(&mut self, open: Open, room: impl Room + 'static) {
        self.next_move.get_or_insert(Move { open, rooms: Vec::new() }).rooms.push(Box::new(room));
    }

    pub(super) fn go_to_hub(&mut self) {
        self.next_move = Some(Move { open: Open::FromHub, rooms: Vec::new() });
    }

    pub(super) fn go_back(&mut self) {
        self.stage.effects.play(sounds::BACK);
        self.next_move = Some(Move { open: Open::Instead, rooms: Vec::new() });
    }

    pub(super) fn has_arrived(&self, pack: &Pack) -> bool {
        self.holds(&pack.first)
    }

    pub(super) fn holds(&self, sheet: &Sheet) -> bool {
        self.stage.atlases[sheet.page.slot()].as_ref().is_some_and(|atlas| std::ptr::eq(atlas.sheet, sheet))
    }

    /// Does something that calls a game's code, which on the page arrives only with its pack.
    /// Until then, `address` is where a reload leads.
    pub(super) fn with_game(&mut self, game: &'static Cabinet, address: &str, task: impl FnOnce(&mut Self) + 'static) {
        if self.has_arrived(game.pack) {
            task(self);
        } else {
            self.go(Open::OnTop, Errand { game: Some(game), address: address.to_owned(), task: Some(Box::new(task)) });
        }
    }

    /// Answers what the player has just done, at once.
    pub fn notify(&mut self, text: impl ToString) {
        self.notices.answer(text.to_string());
    }

    /// Tells of something that the player did not ask about, when they are not playing.
    pub fn report(&mut self, text: impl ToString) {
        self.notices.add_news(text.to_string());
    }

    pub(super) fn ask(&mut self, question: Dialog<Task>) {
        self.stage.controls.reset();
        self.question = Some(question);
    }

    pub(super) fn back_button(&mut self) {
        if self.stage.corner_button(Button::back(), 0) {
            self.go_back();
        }
    }

    pub(super) fn mute_button(&mut self, slot: i32) {
        let icon = if self.profile.settings.muted { &art::ICON_MUTED } else { &art::ICON_SOUND };
        if self.stage.corner_button(Button::icon(Phrase("Mute"), icon), slot) {
            self.profile.edit_settings(|settings| settings.muted ^= true);
        }
    }

    /// Draws Mute and Settings in the top corner, and says whether Settings was chosen.
    pub(super) fn settings_buttons(&mut self) -> bool {
        self.mute_button(-2);
        self.stage.corner_button(Button::icon(Phrase("Settings"), &art::ICON_GEAR), -1)
    }
}
