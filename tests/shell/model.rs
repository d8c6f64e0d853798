//! Three devices, one of them with two tabs, do at random all that could lose something, through the real screens.
//! The test keeps its own account of what each was told had been saved, and holds the merged profile to it.

use crate::editor::{paint, painted};
use crate::support::console::{Console, DAY};
use crate::support::seeds;
use quadcade::engine::input::{Input, Key};
use quadcade::engine::random::Dice;
use quadcade::games::{Cabinet, bounce, garden};
use quadcade::platform::Message;
use quadcade::profile::{Id, MOST_RUNS, Profile, SavedRun, Version};
use quadcade::shell::Phase;
use std::collections::BTreeSet;
use std::rc::Rc;

const STEPS: usize = 120;
/// Neither ends by itself while it is left alone for a minute.
const COURSES: [(&Cabinet, &str); 2] = [(&garden::CABINET, "classic"), (&bounce::CABINET, "endless")];

/// A run, and how many ticks it had.
type Reached = (Id, u32);

#[derive(Default)]
struct Account {
    paused: Vec<Reached>,
    ended: Vec<Reached>,
    strokes: Vec<usize>,
}

struct Tab {
    console: Console,
    /// What it has done since its last save that worked. A kill may lose this, and nothing else.
    unsaved: Account,
    /// The run on its pause menu.
    paused: Option<Reached>,
}

#[derive(Default)]
struct World {
    saved: Account,
    /// All that any tab has done, saved or not.
    started: usize,
    reported: Vec<Version>,
    ended: Vec<Reached>,
    strokes: usize,
    deleted: BTreeSet<usize>,
    exports: Vec<String>,
}

fn runs(console: &Console) -> Vec<Reached> {
    COURSES.iter().flat_map(|(game, _)| console.unfinished(game)).map(|run| (run.version.id, run.ticks)).collect()
}

impl Tab {
    fn of(mut console: Console) -> Self {
        console.frame_rate = 20.0;
        Self { console, unsaved: Account::default(), paused: None }
    }

    fn go(&mut self, address: &str) {
        self.paused = None;
        self.console.go(address);
    }

    fn play(&mut self, world: &mut World, dice: &Dice) {
        self.console.play_and_pause(f64::from(dice.between(0.2, 4.0)));
        let game = self.console.shell.sign().game.unwrap();
        // Saving can bring in another tab's branch with a later stamp, which that tab has reported already.
        let is_new = |run: &SavedRun| !world.reported.contains(&run.version);
        let run = self.console.unfinished(game).into_iter().max_by_key(is_new).unwrap();
        world.reported.push(run.version.clone());
        self.paused = Some((run.version.id, run.ticks));
        self.unsaved.paused.extend(self.paused);
    }

    fn act(&mut self, world: &mut World, dice: &Dice) {
        let (game, mode) = dice.pick(&COURSES).unwrap();
        if self.console.profile().is_stuck() {
            // Its next retry reads the store anyway, and could move a button between the look and the tap.
            self.console.tell(Message::StoreChanged);
        }
        match (dice.below(16), self.paused) {
            (0..5, Some(_)) => {
                self.console.wait(0.8);
                self.console.choose("Resume");
                self.play(world, dice);
            }
            (5..8, Some(run)) => {
                self.console.wait(0.8);
                self.console.choose("Restart");
                self.unsaved.ended.push(run);
                world.ended.push(run);
                self.go("");
            }
            // Making room has a test of its own, so this one stays under the limit, branches and all.
            (0..2, _) if world.started < MOST_RUNS && runs(&self.console).len() < MOST_RUNS => {
                world.started += 1;
                self.go(&format!("{}/{mode}", game.name));
                self.console.choose(if self.console.offers("Start") { "Start" } else { "New run" });
                self.play(world, dice);
            }
            (0..7, _) if !self.console.unfinished(game).is_empty() => {
                self.go(&format!("{}/{mode}", game.name));
                self.console.choose("Continue");
                self.play(world, dice);
            }
            (0..13, _) => self.edit(world, dice),
            (13, _) => world.exports.push(self.console.profile().text()),
            _ => dice.pick(&world.exports).into_iter().for_each(|export| self.console.open(export)),
        }
    }

    fn edit(&mut self, world: &mut World, dice: &Dice) {
        if self.console.screen() != "editor" {
            self.go("bounce/editor");
        }
        let binned = |console: &Console| painted(console, true);
        match dice.below(8) {
            0 => self.console.choose("New level"),
            1 => self.console.choose("Previous"),
            2 => {
                let before = binned(&self.console);
                self.console.choose("Delete");
                world
                    .deleted
                    .extend(binned(&self.console).into_iter().filter(|level| !before.contains(level)).flatten());
                return;
            }
            _ => {}
        }
        // Each stroke paints a cell that no other does.
        paint(&mut self.console, world.strokes);
        self.unsaved.strokes.push(world.strokes);
        world.strokes += 1;
    }

    fn settle(&mut self, world: &mut World) {
        let profile = self.console.profile();
        if !profile.is_stuck() && !profile.is_busy() {
            world.saved.paused.append(&mut self.unsaved.paused);
            world.saved.ended.append(&mut self.unsaved.ended);
            world.saved.strokes.append(&mut self.unsaved.strokes);
        }
    }

    /// The kill lands on one of the writes of whatever it does next.
    fn killed(mut self, world: &mut World, dice: &Dice) -> Self {
        let disk = Rc::clone(&self.console.disk);
        disk.writes_left.set(Some(dice.below(4)));
        self.act(world, dice);
        disk.writes_left.set(Some(0));
        drop(self);
        disk.writes_left.set(None);
        Self::of(Console::on(&disk, ""))
    }
}

fn live(world: &mut World, dice: &Dice) -> Vec<Tab> {
    let mut consoles = vec![Console::at(""), Console::at(""), Console::at("")];
    consoles.push(Console::on(&consoles[0].disk, ""));
    let mut tabs: Vec<_> = consoles.into_iter().map(Tab::of).collect();
    for _ in 0..STEPS {
        let mut tab = tabs.swap_remove(dice.below(tabs.len() as u32) as usize);
        let disk = Rc::clone(&tab.console.disk);
        match dice.below(20) {
            0 => disk.room.set(Some(disk.used() + dice.below(600) as usize)),
            1 | 2 => disk.room.set(None),
            3 => tab.console.date += f64::from(dice.between(-400.0, 400.0)) * DAY,
            4 | 5 => tab = tab.killed(world, dice),
            6 => tab.console.tell(Message::StoreChanged),
            7 => tab.console.send(&[Input::Focus(false), Input::Focus(true)]),
            _ => tab.act(world, dice),
        }
        tab.settle(world);
        tabs.push(tab);
    }
    tabs
}

/// Frees the storage, reopens each device, and lets each import the others.
fn gather(tabs: Vec<Tab>, world: &mut World) -> Vec<Console> {
    let mut disks = Vec::new();
    for mut tab in tabs {
        tab.console.disk.room.set(None);
        tab.console.wait(2.5);
        assert!(!tab.console.profile().is_stuck());
        tab.settle(world);
        disks.push(Rc::clone(&tab.console.disk));
    }
    let mut consoles: Vec<_> = disks.iter().map(|disk| Console::on(disk, "")).collect();
    let exports: Vec<_> = consoles.iter_mut().map(|console| console.profile().text()).collect();
    for console in &mut consoles {
        exports.iter().chain(&world.exports).for_each(|export| console.open(export));
    }
    consoles.into_iter().map(|console| console.restart("")).collect()
}

fn check_runs(console: &mut Console, world: &World, seed: u64) {
    let live = runs(console);
    let recent = COURSES.iter().flat_map(|(game, mode)| console.records(game).mode(mode).recent());
    let counted: Vec<_> = recent.map(|(id, _)| id).collect();
    for &(id, ticks) in &world.saved.paused {
        let reaches = |runs: &[Reached]| runs.iter().any(|run| run.0 == id && run.1 >= ticks);
        assert!(reaches(&live) || reaches(&world.ended) && counted.contains(&id), "seed {seed} lost a run");
    }
    for run in &world.saved.ended {
        assert_eq!(counted.iter().filter(|id| **id == run.0).count(), 1, "seed {seed}");
        let branches_here = world.saved.paused.iter().filter(|paused| *paused == run).count();
        assert!(live.iter().filter(|live| *live == run).count() < branches_here.max(1), "seed {seed} revived a run");
    }
    assert!(counted.iter().all(|id| world.ended.iter().any(|run| run.0 == *id)), "seed {seed} ended a run unasked");
    for (game, _) in COURSES {
        for run in console.unfinished(game) {
            assert!(run.restore().is_some() && run.recording().unwrap().commands.is_some(), "seed {seed}");
        }
    }
    if !console.unfinished(COURSES[0].0).is_empty() {
        console.go(COURSES[0].0.name);
        console.key(Key::Action);
        assert_eq!(console.shell.sign().phase, Phase::Countdown, "seed {seed}");
    }
}

#[test]
fn every_run_is_counted_once_or_can_be_continued_and_no_edit_is_missing() {
    let mut totals = [0; 3];
    for seed in seeds(60, 1500) {
        let mut world = World::default();
        let tabs = live(&mut world, &Dice::new(seed, "model", 0));
        let mut consoles = gather(tabs, &mut world);
        // Settings stay with their device.
        let progress = |console: &mut Console| {
            let mut profile = Profile::clone(console.profile());
            profile.settings = Default::default();
            profile.text()
        };
        let texts: BTreeSet<_> = consoles.iter_mut().map(progress).collect();
        assert_eq!(texts.len(), 1, "seed {seed}: the devices disagree");

        let console = &mut consoles[0];
        let [kept, binned] = [false, true].map(|binned| painted(console, binned).concat());
        for cell in &world.saved.strokes {
            assert!(
                kept.contains(cell) || binned.contains(cell) && world.deleted.contains(cell),
                "seed {seed} lost a stroke"
            );
        }
        check_runs(console, &world, seed);
        let Account { paused, ended, strokes } = &world.saved;
        totals = [totals[0] + paused.len(), totals[1] + ended.len(), totals[2] + strokes.len()];
    }
    println!("Checked {totals:?} pauses, endings and strokes");
    assert!(totals.iter().all(|total| *total > 100), "{totals:?}");
}
