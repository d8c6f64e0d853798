//! The hub, and the frame around every game. It is a stack of rooms, of which the top one is shown.

mod achievements;
mod awards;
mod backdrop;
mod challenge;
mod context;
mod daily;
mod editor;
mod fair;
mod hub;
mod jukebox;
mod keys;
mod leagues;
mod level_map;
mod loading;
mod marks;
mod mirror;
mod missions;
mod naming;
mod notices;
mod outline;
mod picks;
mod play;
mod postcard;
mod quadathlon;
mod question;
mod records;
mod replays;
mod room;
mod routes;
mod run_list;
mod setting_rows;
mod settings;
mod sharing;
mod sideshow;
mod storage;
mod tabs;
mod title;
mod unfinished;
mod watch;

pub use outline::of as outline_of;
pub use room::Phase;
pub use routes::Launch;

use crate::engine::controls::Device;
use crate::engine::input::{Input, Key, Pointer, Queue};
use crate::engine::language::Phrase;
use crate::engine::pack::Pack;
use crate::engine::sound::Music;
use crate::engine::stage::{Comfort, Stage, Window};
use crate::engine::{art, tween, vec2};
use crate::games::Cabinet;
use crate::platform::{self, Message, Request};
use crate::profile::Keeper;
use context::{Context, Move, Room};
use room::Sign;
use routes::Route;

/// Left alone, a still screen slows down and fades its music over these seconds, then draws nothing.
const DOZING: [f32; 2] = [12.5, 14.5];
/// A press this soon after a tap, and this many CSS pixels near it, is the second half of a double tap.
const DOUBLE_TAP_SECONDS: f64 = 0.35;
const DOUBLE_TAP_REACH: f32 = 16.0;
const WIPE_SECONDS: f32 = 0.22;

pub struct Shell {
    pub context: Context,
    pub queue: Queue,
    rooms: Vec<Box<dyn Room>>,
    loader: loading::Loader,
    mirror: mirror::Mirror,
    keys: keys::Keys,
    /// Seconds since the top room changed; `None` until it has been drawn.
    age: Option<f32>,
    last_input: Option<f64>,
    last_choice: f64,
    focused: bool,
}

impl Shell {
    pub fn new(profile: Keeper, launch: Launch) -> Self {
        let mut context = Context::new(profile, launch.seed);
        Route::from(launch).take(&mut context);
        if context.profile.settings.full_screen {
            context.requests.push(Request::FullScreen(true));
        }
        let (loader, mirror, queue) = Default::default();
        let mut shell = Self {
            context,
            queue,
            rooms: vec![Box::new(hub::Hub)],
            loader,
            mirror,
            keys: keys::Keys::default(),
            age: None,
            last_input: None,
            last_choice: 0.0,
            focused: true,
        };
        shell.follow_move();
        shell
    }

    pub fn stage(&self) -> &Stage {
        &self.context.stage
    }

    fn top(&self) -> &dyn Room {
        &**self.rooms.last().expect("the hub is never left")
    }

    fn top_and_context(&mut self) -> (&mut dyn Room, &mut Context) {
        (&mut **self.rooms.last_mut().expect("the hub is never left"), &mut self.context)
    }

    /// The pack whose sounds are wanted. A game's come with it, so until then they are the shell's.
    pub fn sounding_pack(&self) -> &'static Pack {
        Some(self.pack()).filter(|pack| self.context.has_arrived(pack)).unwrap_or(&art::PACK)
    }

    /// What the open game has asked for in place of its pack's own tune.
    pub fn music(&self) -> Option<Music> {
        self.context.stage.effects.music.filter(|music| std::ptr::eq(music.pack, self.sounding_pack()))
    }

    /// The pack of the room on show.
    fn pack(&self) -> &'static Pack {
        self.game().map_or(&art::PACK, |game| game.pack)
    }

    /// Settings opened from a game still belong to it.
    fn game(&self) -> Option<&'static Cabinet> {
        self.rooms.iter().rev().find_map(|room| room.sign().game)
    }

    pub fn sign(&self) -> Sign {
        let mut sign = self.top().sign();
        if self.context.question.is_some() {
            sign.screen = "question";
        }
        Sign { game: sign.game.or_else(|| self.game()), phase: self.loader.phase().unwrap_or(sign.phase), ..sign }
    }

    pub fn receive(&mut self, message: Message) {
        // Another tab's saving, or a stick that trembles, is no reason to stay awake.
        if !matches!(message, Message::StoreChanged | Message::Stick(..)) {
            self.last_input = None;
        }
        let context = &mut self.context;
        match message {
            Message::Address(address) => Route::Address(address).take(context),
            Message::Text(text) => Route::Text(text).take(context),
            Message::Back if self.rooms.len() == 1 && context.question.is_none() => {
                context.requests.push(Request::Leave)
            }
            Message::Back => {
                self.queue.push(Input::Key(Key::Back, true));
                self.mirror.forget_address();
            }
            Message::Key(code, held, repeat) => self.queue.press_key(code, held, repeat),
            Message::KeyUp(code) => self.queue.push(Input::Keyboard(code, false)),
            Message::Legend(code, letter) => self.queue.push(Input::Legend(code, letter)),
            Message::MouseLeft(x, y) => self.queue.push(Input::Move(Pointer::Mouse, vec2(x, y))),
            // A gamepad is heard by every program, so it is ours only while we have the focus.
            Message::Pad(..) | Message::Stick(..) if !self.focused => {}
            Message::Pad(pad, button, down) => self.queue.push(Input::Pad(pad, button, down)),
            Message::Stick(x, y) => self.queue.push(Input::Stick(vec2(x, y))),
            Message::PadUnplugged if context.stage.controls.device == Device::Pad => {
                context.stage.controls.held_keys = Default::default();
                let (room, context) = self.top_and_context();
                room.suspend(context);
            }
            Message::PadUnplugged => {}
            Message::FullScreen(on) => {
                context.is_full_screen = on;
                context.profile.edit_settings(|settings| settings.full_screen = on);
            }
            Message::ReadyOffline => context.report(Phrase("Ready to play offline.")),
            Message::CanInstall(way) => context.install = way,
            Message::Focus(place) => context.stage.controls.focus_on(place),
            Message::Copied => context.notify(Phrase("Copied. Paste it to a friend.")),
            Message::FileSaved(name) => context.notify(Phrase("Saved as {}").with(name)),
            Message::FileSavedToSend(name) => {
                context.notify(Phrase("Too long for a link. Send your friend this file: {}").with(name))
            }
            Message::StorageMayGo => context.storage.may_go = true,
            Message::DropFileInstead => context.notify(Phrase("Drop the file onto this window.")),
            Message::Refused => context.notify(Phrase("The system did not allow that.")),
            Message::StoreChanged => context.profile.refresh(),
        }
        self.follow_move();
    }

    /// Reads input, runs the top room and draws it on the stage's canvas.
    /// `now` never jumps; `date` is the device's own idea of the seconds since 1970.
    pub fn frame(&mut self, now: f64, date: f64, window: Window) {
        self.context.date = date;
        self.context.last_frame = std::mem::replace(&mut self.context.now, now);
        if self.queue.has_activity() || self.last_input.is_none() || self.top().is_lively() || self.loader.is_busy() {
            self.last_input = Some(now);
        }
        self.context.stage.effects.cues.clear();
        let elapsed = (now - self.context.last_frame).clamp(0.0, 0.1) as f32;
        let settings = &self.context.profile.settings;
        self.context.stage.comfort = Comfort {
            reduced_motion: settings.reduced_motion.unwrap_or_else(platform::prefers_reduced_motion),
            high_contrast: settings.high_contrast,
            left_handed: settings.left_handed,
            large_text: settings.large_text,
        };
        if !self.top().is_lively() || self.age.is_none() {
            self.context.stage.finery = self.context.profile.finery();
        }
        self.context.stage.begin(window, elapsed * self.wakefulness());
        let ready = self.load_room();
        if ready && let Some(task) = self.top_and_context().0.take_task() {
            self.rooms.pop();
            task(&mut self.context);
            if self.context.next_move.is_none() {
                self.arrive();
            }
            self.follow_move();
        }
        let was_focused = self.focused;
        self.read_input(ready);
        if self.context.stage.controls.is_busy() {
            self.last_choice = now;
        }
        self.keys.follow_settings(&mut self.context);
        // An errand or an input may have led to a room whose game is not here yet.
        let ready = ready && (self.age.is_some() || self.load_room());
        if ready {
            self.draw_room(elapsed);
            self.loader.follow_room(self.sounding_pack(), &mut self.context);
        } else {
            self.loader.draw(&mut self.context);
        }
        let sign = self.sign();
        self.finish_frame(elapsed, sign);
        if was_focused && !self.focused {
            // A page that is being hidden, or an app that is being left, may get no other frame.
            self.context.profile.flush();
        }
        let is_awaiting_art = ready && self.loader.lacks_a_page();
        self.mirror.update(sign, &*self.rooms[self.rooms.len() - 1], is_awaiting_art, &mut self.context);
        self.follow_move();
        self.queue.last_frame = now;
    }

    /// Whether all that the top room needs is here.
    fn load_room(&mut self) -> bool {
        self.loader.load(self.pack(), self.rooms.len() > 1, &mut self.context)
    }

    /// What goes over every room, and the saving.
    fn finish_frame(&mut self, elapsed: f32, sign: Sign) {
        let context = &mut self.context;
        let is_playing = sign.screen == "play" && matches!(sign.phase, Phase::Countdown | Phase::Playing);
        if !is_playing {
            storage::guard(context, ["hub", "title"].contains(&sign.screen));
        }
        storage::look_after(context);
        if std::mem::take(&mut context.stage.effects.wants_buzz) && context.profile.settings.vibration {
            context.requests.push(Request::Buzz);
        }
        context.stage.use_menu_camera();
        if context.stage.atlases[0].is_some() {
            context.stage.effects.overlay.draw(&mut context.stage.canvas);
            storage::draw_unsaved_mark(context);
            context.notices.draw(&mut context.stage, elapsed, is_playing);
        }
        context.stage.controls.finish_frame();
    }

    fn draw_room(&mut self, elapsed: f32) {
        let (room, context) = self.top_and_context();
        let is_asking = context.question.is_some();
        if is_asking {
            room.suspend(context);
        }
        context.stage.controls.behind_dialog = is_asking;
        room.frame(context);
        context.stage.controls.behind_dialog = false;
        question::draw(context);
        let age = self.age.map_or(0.0, |age| age + elapsed);
        self.age = Some(age);
        backdrop::wipe(&mut self.context.stage, age / WIPE_SECONDS);
    }

    fn read_input(&mut self, ready: bool) {
        // An input that is meant for what a choice brings up waits until that has been drawn.
        while (self.age.is_some() || !ready) && !self.context.stage.controls.is_busy() {
            let Some((at, input)) = self.queue.inputs.pop_front() else { break };
            if !self.top().is_lively() && !matches!(input, Input::Move(..) | Input::Stick(_)) {
                self.mirror.check_address();
            }
            if let Input::Focus(focused) = input {
                self.focused = focused;
                self.context.profile.refresh();
            }
            keys::note_grip(input, &mut self.context.stage);
            if self.falls_through(input) {
                continue;
            }
            let (room, context) = self.top_and_context();
            if matches!(input, Input::Keyboard(code, true) if room.takes_key(code, context)) {
                continue;
            }
            let Some(input) = self.keys.translate(input, &mut self.context) else { continue };
            let is_loading = self.loader.is_busy();
            let (room, context) = self.top_and_context();
            match input {
                Input::Key(Key::Mute, true) => context.profile.edit_settings(|settings| settings.muted ^= true),
                Input::Key(Key::Paste, true) => context.requests.push(Request::Paste),
                _ if context.question.is_some() => question::input(input, context),
                Input::Key(Key::Back, true) if ready && room.back(context) => break,
                Input::Key(Key::Back, true) => context.go_back(),
                _ if ready => room.input(at, input, context),
                // A key that is meant for what is coming must not choose Back, the only control meanwhile.
                Input::Key(..) if is_loading => {}
                _ => _ = context.stage.controls.take(input),
            }
            self.follow_move();
        }
    }

    /// Whether this is the second press of a double tap whose first has changed the screen.
    fn falls_through(&self, input: Input) -> bool {
        let Context { stage, now, .. } = &self.context;
        let is_soon = now - self.last_choice < DOUBLE_TAP_SECONDS;
        let reach = DOUBLE_TAP_REACH * stage.density;
        matches!(input, Input::Press(_, pixel) if is_soon && stage.controls.is_under_last_tap(pixel, reach))
    }

    fn follow_move(&mut self) {
        let Some(Move { open, rooms }) = self.context.next_move.take() else { return };
        let depth = open.depth(self.rooms.len());
        if depth == self.rooms.len() && rooms.is_empty() {
            return;
        }
        let (room, context) = self.top_and_context();
        room.suspend(context);
        self.rooms.truncate(depth);
        self.rooms.extend(rooms);
        self.arrive();
    }

    /// Clears away what the last room left, for the one that is now on top.
    fn arrive(&mut self) {
        let (room, context) = self.top_and_context();
        context.question = None;
        context.notices.leave_screen();
        context.stage.controls.reset();
        context.stage.effects.world.clear();
        context.stage.effects.overlay.clear();
        context.stage.canvas.release_crowd();
        room.enter(context);
        self.context.last_game = self.game().or(self.context.last_game);
        self.mirror.forget_address();
        self.loader.forgive();
        self.age = None;
        self.last_input = None;
    }

    /// 1 while the player is about, falling to 0 as the game dozes off.
    fn wakefulness(&self) -> f32 {
        tween::ramp(self.last_input.map_or(0.0, |last| (self.context.now - last) as f32), DOZING[1], DOZING[0])
    }

    /// Whether another frame is wanted even if nothing happens.
    pub fn is_awake(&self) -> bool {
        self.wakefulness() > 0.0 || self.context.profile.is_busy() || self.context.notices.is_showing()
    }

    /// Of music and of effects.
    pub fn volumes(&self) -> (f32, f32) {
        let settings = &self.context.profile.settings;
        let audible = self.focused && !settings.muted && self.wakefulness() > 0.0;
        // Squared, since that is nearer to how loud it seems.
        let [music, effects] = [settings.music, settings.effects]
            .map(|percent| if audible { (percent as f32 / 100.0).powi(2) } else { 0.0 });
        let ducked = if matches!(self.sign().phase, Phase::Paused | Phase::Over) { 0.4 } else { 1.0 };
        (music * ducked * self.wakefulness(), effects)
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        let (room, context) = self.top_and_context();
        room.suspend(context);
    }
}
