//! The real shell with no window: a clock, a screen size and a place for the profile.

use super::disk::Disk;
use quadcade::engine::canvas::{Canvas, Vertex};
use quadcade::engine::controls::Id;
use quadcade::engine::input::{Input, Key, Pointer};
use quadcade::engine::sprite::{Sprite, at};
use quadcade::engine::stage::Window;
use quadcade::engine::{Vec2, vec2};
use quadcade::games::{Cabinet, Level, Run, Setup};
use quadcade::platform::{DataFolder, Message, Request, Store};
use quadcade::profile::{Ending, GameRecords, Keeper, Save, SavedRun};
use quadcade::replay::{self, Playback, Recording};
use quadcade::shell::{Launch, Phase, Shell};
use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;

/// The sizes that every screen is checked at, with their pixel ratios.
pub const WINDOWS: [(f32, f32, f32); 6] = [
    (360.0, 640.0, 1.0),
    (640.0, 360.0, 1.0),
    (390.0, 844.0, 3.0),
    (844.0, 390.0, 1.0),
    (1280.0, 720.0, 1.0),
    (2560.0, 1440.0, 1.0),
];

/// Noon on 2 January 2027.
pub const TODAY: u32 = 20_820;
pub const DAY: f64 = 86_400.0;

pub struct Console {
    pub shell: Shell,
    pub now: f64,
    pub date: f64,
    pub frame_rate: f64,
    pub window: Window,
    pub disk: Rc<Disk>,
}

/// Each opening in a test has its own entropy, and every run of that test has the same.
pub fn keeper(store: Box<dyn Store>) -> Keeper {
    thread_local!(static OPENINGS: Cell<u64> = const { Cell::new(0) });
    Keeper::open(store, OPENINGS.replace(OPENINGS.get() + 1))
}

impl Console {
    pub fn at(address: &str) -> Self {
        Self::on(&Rc::default(), address)
    }

    pub fn on(disk: &Rc<Disk>, address: &str) -> Self {
        let mut console = Self::with(disk.store(), address);
        console.disk = Rc::clone(disk);
        console
    }

    pub fn in_folder(folder: &Path, address: &str) -> Self {
        Self::with(DataFolder::at(Some(folder.into())).store(), address)
    }

    fn with(store: Box<dyn Store>, address: &str) -> Self {
        let mut profile = keeper(store);
        if profile.settings.language.is_none() {
            profile.edit_settings(|settings| settings.language = Some("en".into()));
        }
        let mut console = Self {
            shell: Shell::new(profile, Launch { address: address.into(), seed: Some(7), ..Launch::default() }),
            now: 100.0,
            date: (f64::from(TODAY) + 0.5) * DAY,
            frame_rate: 60.0,
            window: Window { size: vec2(360.0, 640.0), density: 1.0, insets: [0.0; 4] },
            disk: Rc::default(),
        };
        console.wait(0.1);
        console
    }

    /// Quits, and starts again with the same profile.
    pub fn restart(self, address: &str) -> Self {
        let disk = Rc::clone(&self.disk);
        drop(self);
        Self::on(&disk, address)
    }

    /// Starts again at the address that the page would have.
    pub fn reload(self) -> Self {
        let address = self.address();
        self.restart(&address)
    }

    pub fn address(&self) -> String {
        let address = |request: &Request| if let Request::Address(text) = request { Some(text.clone()) } else { None };
        self.shell.context.requests.iter().rev().find_map(address).unwrap()
    }

    pub fn profile(&mut self) -> &mut Keeper {
        &mut self.shell.context.profile
    }

    pub fn records(&self, game: &Cabinet) -> &GameRecords {
        self.shell.context.profile.game(game)
    }

    /// Oldest first.
    pub fn unfinished(&self, game: &Cabinet) -> Vec<SavedRun> {
        let mut runs: Vec<_> = self.shell.context.profile.unfinished(game).cloned().collect();
        runs.sort_by_key(|run| run.version.stamp);
        runs
    }

    pub fn own_levels(&self, game: &Cabinet, binned: bool) -> Vec<String> {
        self.shell.context.profile.own_levels(game, binned).iter().map(|level| level.text.clone()).collect()
    }

    pub fn screen(&self) -> &'static str {
        self.shell.sign().screen
    }

    pub fn go(&mut self, address: &str) {
        self.tell(Message::Address(address.into()));
    }

    pub fn open(&mut self, text: &str) {
        self.tell(Message::Text(text.into()));
    }

    /// Every text of one frame.
    pub fn words(&mut self) -> String {
        self.frame();
        let captions = self.shell.stage().canvas.captions.iter();
        captions.flat_map(|(text, _)| text.split_whitespace()).flat_map(|word| [word, " "]).collect()
    }

    pub fn draws(&self, sprite: &Sprite) -> bool {
        let mut sample = Canvas::default();
        sample.begin(self.window.size);
        sample.camera = self.shell.stage().menu_camera;
        sample.draw(sprite, at(Vec2::ZERO));
        let texels = |quad: &[Vertex; 4]| quad.map(|vertex| vertex.texel);
        self.shell.stage().canvas.quads.iter().any(|quad| texels(quad) == texels(&sample.quads[0]))
    }

    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) {
        let words = self.words();
        assert!(words.contains(text), "no {text:?} in {words}");
    }

    pub fn resize(&mut self, (width, height, density): (f32, f32, f32)) {
        self.window = Window { size: vec2(width, height) * density, density, ..self.window };
        self.frame();
    }

    pub fn frame(&mut self) {
        self.now += 1.0 / self.frame_rate;
        self.date += 1.0 / self.frame_rate;
        self.shell.frame(self.now, self.date, self.window);
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * self.frame_rate).ceil() as u32).for_each(|_| self.frame());
    }

    pub fn until(&mut self, phase: Phase) {
        let (deadline, notice) = (self.now + 1000.0, self.notice().to_owned());
        while self.shell.sign().phase != phase {
            assert!(self.now < deadline, "still {:?}, not {phase:?}, after {notice:?}", self.shell.sign());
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

    #[track_caller]
    pub fn find(&self, name: &'static str, index: usize) -> Vec2 {
        let controls = &self.shell.stage().controls;
        let found =
            controls.shown.iter().copied().chain(controls.landmarks()).find(|control| control.id == Id(name, index));
        found.unwrap_or_else(|| panic!("no {name} {index} on {:?}", self.shell.sign())).pixels.center()
    }

    #[track_caller]
    pub fn choose(&mut self, name: &'static str) {
        self.choose_numbered(name, 0);
    }

    /// A player who means to tap the same spot of a new screen takes a moment over it.
    #[track_caller]
    pub fn choose_numbered(&mut self, name: &'static str, index: usize) {
        self.scroll_to(Id(name, index));
        let spot = self.find(name, index);
        if self.shell.stage().controls.is_under_last_tap(spot, 20.0 * self.window.density) {
            self.wait(0.4);
        }
        self.tap(spot);
    }

    /// From the top of the screen's grid, if the control is not on show.
    fn scroll_to(&mut self, id: Id) {
        for notches in std::iter::once(-99.0).chain([1.0; 40]) {
            let controls = &self.shell.stage().controls;
            if controls.shown.iter().copied().chain(controls.landmarks()).any(|control| control.id == id) {
                return;
            }
            self.send(&[Input::Wheel(notches)]);
        }
    }

    pub fn choose_each(&mut self, names: &[&'static str]) {
        names.iter().for_each(|name| self.choose(name));
    }

    pub fn offers(&self, name: &str) -> bool {
        self.shell.stage().controls.shown.iter().any(|control| control.id.0 == name)
    }

    /// Reads the question on show, and answers it.
    pub fn answer(&mut self, name: &'static str) {
        assert_eq!(self.screen(), "question");
        self.wait(0.5);
        self.choose(name);
    }

    /// Plays the run that is counting down for some seconds, and pauses.
    pub fn play_and_pause(&mut self, seconds: f64) {
        self.until(Phase::Playing);
        self.wait(seconds);
        self.key(Key::Pause);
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

    /// Gives the profile an unfinished run that the bot has played for some seconds.
    pub fn add_run(&mut self, game: &'static Cabinet, setup: Setup, seconds: u32) -> SavedRun {
        self.add_run_after(game, setup, seconds * 120)
    }

    fn add_run_after(&mut self, game: &'static Cabinet, setup: Setup, ticks: u32) -> SavedRun {
        let recording = replay::autoplay(game, setup, ticks).unwrap().recording;
        let mut playback = Playback::new(&recording).unwrap();
        playback.hurry(u32::MAX, 60.0);
        let profile = &mut self.shell.context.profile;
        let mut saved = SavedRun::new(profile.fresh_id(), &recording);
        saved.catch_up(&recording, playback.run.snapshot());
        saved.version.advance(profile.fresh_id(), profile.next_stamp(self.date));
        profile.save_run(saved.clone(), Save::WithSpare);
        saved
    }

    /// As if they had been earned on another device.
    pub fn give_tickets(&mut self, tickets: u32) {
        self.open(&format!("(quadcade_profile:2,games:{{\"flap\":(totals:{{\"all_tickets\":{{1:{tickets}}}}})}})"));
    }

    pub fn take_over(&mut self, game: &'static Cabinet, setup: Setup, seconds: u32) {
        self.take_over_after(game, setup, seconds * 120);
    }

    pub fn take_over_after(&mut self, game: &'static Cabinet, setup: Setup, ticks: u32) {
        self.add_run_after(game, setup, ticks);
        self.go(game.name);
        self.choose("Continue");
        self.until(Phase::Playing);
    }

    /// Continues an expedition at a stop with these offers, both as a snapshot has them.
    pub fn take_over_at(&mut self, stop: &str, offers: &str) {
        let game = &quadcade::games::bounce::CABINET;
        let mut saved = self.add_run(game, game.setup(quadcade::games::bounce::EXPEDITION, 1), 1);
        saved.snapshot = saved.snapshot.replace("offers:[]", &format!("stop:{stop},offers:[{offers}]"));
        saved.version.advance(1, self.shell.context.profile.next_stamp(self.date));
        self.profile().save_run(saved, Save::Alone);
        self.go(game.name);
        self.choose("Continue");
        self.until(Phase::Playing);
        self.frame();
    }

    /// Enters a recording in the records as if `run` had been played, with its awards already seen.
    pub fn count(&mut self, recording: &Recording, run: &dyn Run) {
        let profile = &mut self.shell.context.profile;
        let saved = SavedRun::new(profile.fresh_id(), recording);
        profile.count(Ending { saved: &saved, recording, run: Some(run), date: self.date });
        let awards = profile.game(recording.game).unseen_awards(recording.game);
        profile.edit_records(recording.game).see(&awards);
    }
}

pub fn level(number: usize, seed: u64) -> Setup {
    Setup { level: Level::Campaign(number), seed, ..Setup::default() }
}

pub fn brick_level(number: usize, seed: u64) -> Setup {
    Setup { mode: quadcade::games::bounce::CAMPAIGN, ..level(number, seed) }
}
