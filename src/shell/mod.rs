//! The hub, and the frame around every game. It is a stack of rooms, of which the top one is shown.

mod achievements;
mod backdrop;
mod challenge;
mod daily;
mod hub;
mod level_map;
mod loading;
mod mirror;
mod notices;
mod play;
mod records;
mod room;
mod routes;
mod setting_rows;
mod settings;
mod sideshow;
mod tabs;
mod title;
mod watch;

pub use room::Phase;
pub use routes::Launch;

use crate::engine::input::{self, Input, Key, Queue};
use crate::engine::language::Phrase;
use crate::engine::sprite::Pack;
use crate::engine::stage::{Comfort, Stage, Window};
use crate::engine::{art, tween};
use crate::games::Cabinet;
use crate::platform::{self, Message, Request, Store};
use crate::profile::Keeper;
use room::{Context, Move, Room, Sign};

/// Left alone, a still screen slows down and fades its music over these seconds, then draws nothing.
const DOZING: [f32; 2] = [12.5, 14.5];
const WIPE_SECONDS: f32 = 0.22;

pub struct Shell {
    pub context: Context,
    pub queue: Queue,
    rooms: Vec<Box<dyn Room>>,
    loader: loading::Loader,
    mirror: mirror::Mirror,
    /// Seconds since the top room changed; `None` until it has been drawn.
    age: Option<f32>,
    last_input: Option<f64>,
    focused: bool,
}

impl Shell {
    pub fn new(store: Store, launch: Launch) -> Self {
        let mut context = Context::new(Keeper::open(store), launch.seed);
        launch.follow(&mut context);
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
            age: None,
            last_input: None,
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

    /// The pack of the room on show.
    pub fn pack(&self) -> &'static Pack {
        self.game().map_or(&art::PACK, |game| game.pack)
    }

    /// Settings opened from a game still belong to it.
    fn game(&self) -> Option<&'static Cabinet> {
        self.rooms.iter().rev().find_map(|room| room.sign().game)
    }

    pub fn sign(&self) -> Sign {
        let sign = self.top().sign();
        Sign { game: sign.game.or_else(|| self.game()), phase: self.loader.phase().unwrap_or(sign.phase), ..sign }
    }

    pub fn receive(&mut self, message: Message) {
        // Another tab's saving is no reason to stay awake.
        if message != Message::StoreChanged {
            self.last_input = None;
        }
        let context = &mut self.context;
        match message {
            Message::Address(address) => routes::follow_address(&address, context),
            Message::Text(text) => routes::open_text(&text, context),
            Message::Back if self.rooms.len() == 1 => context.requests.push(Request::Leave),
            Message::Back => {
                self.queue.push(Input::Key(Key::Back, true));
                self.mirror.forget_address();
            }
            Message::Gamepad(button, down) => {
                input::gamepad_meaning(button).into_iter().for_each(|key| self.queue.push(Input::Key(key, down)))
            }
            Message::Copied => context.notify(Phrase("Copied. Paste it to a friend.")),
            Message::FileSaved(name) => context.notify(Phrase("Saved as {}").with(name)),
            Message::DropFileInstead => context.notify(Phrase("Drop the file onto this window.")),
            Message::Refused => context.notify(Phrase("The system did not allow that.")),
            Message::StoreChanged => context.profile.refresh(),
        }
        self.follow_move();
    }

    /// Reads input, runs the top room and draws it on the stage's canvas.
    pub fn frame(&mut self, now: f64, window: Window) {
        self.context.last_frame = std::mem::replace(&mut self.context.now, now);
        if !self.queue.inputs.is_empty() || self.last_input.is_none() || self.top().is_lively() || self.loader.is_busy()
        {
            self.last_input = Some(now);
        }
        self.context.stage.effects.cues.clear();
        let elapsed = (now - self.context.last_frame).clamp(0.0, 0.1) as f32;
        let settings = &self.context.profile.settings;
        self.context.stage.comfort = Comfort {
            reduced_motion: settings.reduced_motion.unwrap_or_else(platform::prefers_reduced_motion),
            high_contrast: settings.high_contrast,
            left_handed: settings.left_handed,
        };
        self.context.stage.begin(window, elapsed * self.wakefulness());
        let ready = self.loader.load(self.pack(), &mut self.context);
        self.read_input(ready);

        let room = self.rooms.last_mut().expect("the hub is never left");
        if ready {
            room.frame(&mut self.context);
            let age = self.age.map_or(0.0, |age| age + elapsed);
            self.age = Some(age);
            backdrop::wipe(&mut self.context.stage, age / WIPE_SECONDS);
        } else {
            self.loader.draw(&mut self.context);
        }
        self.context.finish_frame(elapsed);
        let sign = self.sign();
        self.mirror.update(sign, &*self.rooms[self.rooms.len() - 1], &mut self.context);
        self.follow_move();
        self.queue.last_frame = now;
    }

    fn read_input(&mut self, ready: bool) {
        // An input that is meant for what a choice brings up waits until that has been drawn.
        while (self.age.is_some() || !ready) && !self.context.stage.controls.is_busy() {
            let Some((at, input)) = self.queue.inputs.pop_front() else { break };
            let (context, room) = (&mut self.context, self.rooms.last_mut().expect("the hub is never left"));
            let input = match input {
                Input::Keyboard(code, down) if !(down && room.takes_key(code, context)) => {
                    match context.profile.settings.meaning(code) {
                        Some(key) => Input::Key(key, down),
                        None => continue,
                    }
                }
                Input::Focus(focused) => {
                    self.focused = focused;
                    context.profile.refresh();
                    input
                }
                _ => input,
            };
            match input {
                Input::Key(Key::Mute, true) => context.profile.edit_settings(|settings| settings.muted ^= true),
                Input::Key(Key::Paste, true) => context.requests.push(Request::Paste),
                Input::Key(Key::Back, true) if ready && room.back(context) => break,
                Input::Key(Key::Back, true) => context.go_back(),
                _ if ready => room.input(at, input, context),
                _ => _ = context.stage.controls.take(input),
            }
            self.follow_move();
        }
    }

    fn follow_move(&mut self) {
        let Some(Move { keep, rooms }) = self.context.next_move.take() else { return };
        let keep = keep.of(self.rooms.len());
        if keep == self.rooms.len() && rooms.is_empty() {
            return;
        }
        self.rooms.last_mut().expect("the hub is never left").suspend(&mut self.context);
        self.rooms.truncate(keep);
        self.rooms.extend(rooms);
        self.rooms.last_mut().expect("the hub is never left").enter(&mut self.context);
        self.context.stage.controls.reset();
        self.context.stage.effects.world.clear();
        self.context.stage.canvas.release_crowd();
        self.context.stage.effects.overlay.clear();
        self.mirror.forget_address();
        self.loader.forgive();
        (self.age, self.last_input) = (None, None);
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
        self.rooms.last_mut().expect("the hub is never left").suspend(&mut self.context);
    }
}
