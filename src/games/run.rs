//! Joins a game's rules, bot and view behind one type, so that the shell need not know which game it is.

use super::{Bot, Bots, Ghost, MOST_GHOSTS, Outcome, Packed, Rules, Scene, Setup, Skill, View};
use crate::engine::input::{Input, Lean};
use crate::engine::language::Line;
use crate::engine::ron::{self, Fault};
use crate::engine::stage::Stage;
use crate::platform::HAS_COMMAND_LINE;
use arrayvec::ArrayVec;
use nanoserde::SerRon;
use std::any::Any;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    pub score: u32,
    pub outcome: Outcome,
    pub stars: u32,
}

/// See `Rules`, `Bot` and `View`; commands are packed.
pub trait Run {
    /// With a stage, the view answers the tick's events.
    fn tick(&mut self, command: Option<u16>, stage: Option<&mut Stage>);
    fn status(&self) -> Status;
    fn snapshot(&self) -> String;
    fn restore(&mut self, snapshot: &str) -> bool;
    fn measure(&self, report: &mut dyn FnMut(&'static str, u32));
    /// Changes the bot, which is at first the best. False if the game has none of this skill.
    fn choose_bot(&mut self, skill: Skill, seed: u64) -> bool;
    fn bot_command(&mut self) -> Option<u16>;
    fn input(&mut self, input: Input, stage: &mut Stage) -> Option<u16>;
    fn steer(&mut self, lean: Lean) -> Option<u16>;
    fn takes_keys(&self) -> bool;
    fn release(&mut self);
    fn pace(&self) -> f64;
    fn set_pace(&mut self, pace: f64);
    fn starts_on_command(&self) -> bool;
    fn ceremony(&self) -> f32;
    fn headline(&self) -> Option<Line>;
    fn needs_countdown(&self) -> bool;
    fn verdict(&self) -> Option<Line>;
    fn draw(&mut self, ghosts: &[Ghost<dyn Run>], scene: Scene, stage: &mut Stage);
    fn rules(&self) -> &dyn Any;

    fn is_over(&self) -> bool {
        self.status().outcome != Outcome::Running
    }

    /// FNV-1a of the snapshot.
    fn hash(&self) -> u64 {
        use std::hash::Hasher;
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(self.snapshot().as_bytes());
        hasher.finish()
    }
}

struct Machine<R: Rules, V> {
    rules: R,
    events: Vec<R::Event>,
    view: V,
    bots: Bots<R>,
    bot: Option<Box<dyn Bot<R>>>,
}

pub(super) fn start<R: Rules, V: View<R>>(setup: &Setup, bots: Bots<R>) -> Result<Box<dyn Run>, Fault> {
    let bots: Bots<R> = if HAS_COMMAND_LINE { bots } else { |_, _| None };
    Ok(Box::new(Machine {
        rules: R::new(setup)?,
        events: Vec::with_capacity(64),
        view: V::default(),
        bots,
        bot: bots(Skill::Best, setup.seed),
    }))
}

impl<R: Rules, V: View<R>> Run for Machine<R, V> {
    fn tick(&mut self, command: Option<u16>, stage: Option<&mut Stage>) {
        self.events.clear();
        if !self.is_over() {
            self.rules.tick(command.and_then(Packed::unpack), &mut self.events);
        }
        if let Some(stage) = stage {
            self.events.iter().for_each(|event| self.view.react(event, &self.rules, stage));
        }
    }

    fn status(&self) -> Status {
        Status { score: self.rules.score(), outcome: self.rules.outcome(), stars: self.rules.stars() }
    }

    fn snapshot(&self) -> String {
        // A state holds no text but ids, so none of its white space means anything.
        self.rules.state().serialize_ron().split_ascii_whitespace().collect()
    }

    fn restore(&mut self, snapshot: &str) -> bool {
        // Counters this large cannot come from play, and would overflow.
        let is_tame = |number: &str| number.parse::<f64>().ok().is_none_or(|number| number.abs() < 1e9);
        let mut words = snapshot.split(|letter| ":,()[]".contains(letter)).map(str::trim);
        if !words.all(is_tame) {
            return false;
        }
        let state = ron::read(snapshot).ok().or_else(|| ron::read(&R::upgraded(snapshot)?).ok());
        state.is_some_and(|state| self.rules.restore(state))
    }

    fn measure(&self, report: &mut dyn FnMut(&'static str, u32)) {
        self.rules.measure(report);
    }

    fn choose_bot(&mut self, skill: Skill, seed: u64) -> bool {
        self.bot = (self.bots)(skill, seed);
        self.bot.is_some()
    }

    fn bot_command(&mut self) -> Option<u16> {
        self.bot.as_mut()?.command(&self.rules).map(Packed::pack)
    }

    fn input(&mut self, input: Input, stage: &mut Stage) -> Option<u16> {
        self.view.input(input, &self.rules, stage).map(Packed::pack)
    }

    fn steer(&mut self, lean: Lean) -> Option<u16> {
        self.view.steer(&self.rules, lean).map(Packed::pack)
    }

    fn takes_keys(&self) -> bool {
        self.view.takes_keys(&self.rules)
    }

    fn release(&mut self) {
        self.view.release();
    }

    fn headline(&self) -> Option<Line> {
        self.view.headline(&self.rules)
    }

    fn needs_countdown(&self) -> bool {
        self.view.needs_countdown(&self.rules)
    }

    fn verdict(&self) -> Option<Line> {
        self.view.verdict(&self.rules)
    }

    fn pace(&self) -> f64 {
        self.view.pace()
    }

    fn set_pace(&mut self, pace: f64) {
        self.view.set_pace(pace);
    }

    fn starts_on_command(&self) -> bool {
        self.view.starts_on_command()
    }

    fn ceremony(&self) -> f32 {
        self.view.ceremony(&self.rules)
    }

    fn draw(&mut self, ghosts: &[Ghost<dyn Run>], scene: Scene, stage: &mut Stage) {
        let of_our_kind = ghosts.iter().filter_map(|&Ghost { run, name, character }| {
            Some(Ghost { run: run.rules().downcast_ref()?, name, character })
        });
        let ghosts: ArrayVec<_, MOST_GHOSTS> = of_our_kind.take(MOST_GHOSTS).collect();
        self.view.draw(&self.rules, &ghosts, scene, stage);
        stage.use_menu_camera();
    }

    fn rules(&self) -> &dyn Any {
        &self.rules
    }
}
