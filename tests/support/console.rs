//! The real shell with no window: a clock, a screen size and a folder for the profile.

use quadcade::engine::controls::Id;
use quadcade::engine::input::{Input, Key, Pointer};
use quadcade::engine::stage::Window;
use quadcade::engine::{Vec2, vec2};
use quadcade::games::{Cabinet, Level, Setup};
use quadcade::platform::{Message, Request, Store};
use quadcade::profile::Unfinished;
use quadcade::replay::{self, Playback};
use quadcade::shell::{Launch, Phase, Shell};
use std::rc::Rc;
use tempfile::TempDir;

/// The sizes that every screen is checked at, with their pixel ratios.
pub const WINDOWS: [(f32, f32, f32); 6] = [
    (360.0, 640.0, 1.0),
    (640.0, 360.0, 1.0),
    (390.0, 844.0, 3.0),
    (844.0, 390.0, 1.0),
    (1280.0, 720.0, 1.0),
    (2560.0, 1440.0, 1.0),
];

pub struct Console {
    pub shell: Shell,
    pub now: f64,
    pub frame_rate: f64,
    pub window: Window,
    pub folder: Rc<TempDir>,
}

impl Console {
    pub fn at(address: &str) -> Self {
        let mut console = Self::in_folder(Rc::new(TempDir::new().unwrap()), address);
        console.shell.context.profile.edit_settings(|settings| settings.language = Some("en".into()));
        console.wait(0.05);
        console
    }

    pub fn in_folder(folder: Rc<TempDir>, address: &str) -> Self {
        let shell = Shell::new(
            Store::open(Some(folder.path().into())),
            Launch { address: address.into(), seed: Some(7), ..Launch::default() },
        );
        let mut console = Self {
            shell,
            now: 100.0,
            frame_rate: 60.0,
            window: Window { size: vec2(360.0, 640.0), density: 1.0, insets: [0.0; 4] },
            folder,
        };
        console.wait(0.05);
        console
    }

    /// Quits, and starts again with the same profile.
    pub fn restart(self, address: &str) -> Self {
        let folder = Rc::clone(&self.folder);
        drop(self);
        Self::in_folder(folder, address)
    }

    pub fn resize(&mut self, (width, height, density): (f32, f32, f32)) {
        self.window = Window { size: vec2(width, height) * density, density, ..self.window };
        self.frame();
    }

    pub fn frame(&mut self) {
        self.now += 1.0 / self.frame_rate;
        self.shell.frame(self.now, self.window);
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * self.frame_rate).ceil() as u32).for_each(|_| self.frame());
    }

    pub fn until(&mut self, phase: Phase) {
        let deadline = self.now + 1000.0;
        while self.shell.sign().phase != phase {
            assert!(self.now < deadline, "still {:?}, not {phase:?}", self.shell.sign());
            self.frame();
        }
    }

    pub fn tell(&mut self, message: Message) {
        self.shell.receive(message);
        self.wait(0.05);
    }

    pub fn send(&mut self, inputs: &[Input]) {
        inputs.iter().for_each(|input| self.shell.queue.push(*input));
        self.wait(0.05);
    }

    pub fn key(&mut self, key: Key) {
        self.send(&[Input::Key(key, true), Input::Key(key, false)]);
    }

    pub fn tap(&mut self, pixel: Vec2) {
        self.send(&[Input::Press(Pointer::Finger(1), pixel), Input::Release(Pointer::Finger(1), pixel)]);
    }

    pub fn find(&self, name: &'static str, index: usize) -> Vec2 {
        let controls = &self.shell.stage().controls;
        let found =
            controls.shown.iter().copied().chain(controls.landmarks()).find(|control| control.id == Id(name, index));
        found.unwrap_or_else(|| panic!("no {name} {index} on {:?}", self.shell.sign())).pixels.center()
    }

    pub fn choose(&mut self, name: &'static str) {
        self.tap(self.find(name, 0));
    }

    /// Waits until the results take input.
    pub fn results(&mut self) -> u32 {
        self.until(Phase::Over);
        self.wait(0.5);
        self.shell.sign().score
    }

    pub fn notice(&self) -> &str {
        self.shell.context.notices.current().unwrap_or_default()
    }

    pub fn shared(&self) -> String {
        let text = |request: &Request| if let Request::Share(text) = request { Some(text.clone()) } else { None };
        self.shell.context.requests.iter().rev().find_map(text).unwrap()
    }

    /// Takes over a run that the bot has played for some seconds.
    pub fn take_over(&mut self, game: &'static Cabinet, setup: Setup, seconds: u32) {
        let recording = replay::autoplay(game, setup, seconds * 120).unwrap().recording;
        let mut playback = Playback::new(&recording).unwrap();
        playback.hurry(u32::MAX, 60.0);
        self.tell(Message::Address(game.name.into()));
        let profile = self.shell.context.profile.edit();
        profile.game_mut(game).unfinished = Unfinished {
            stamp: profile.stamp(),
            code: recording.code().into(),
            snapshot: playback.run.snapshot().into(),
            ..Unfinished::default()
        };
        self.frame();
        self.choose("Continue");
        self.until(Phase::Playing);
    }
}

pub fn level(number: usize, seed: u64) -> Setup {
    Setup { level: Level::Campaign(number), seed, ..Setup::default() }
}
