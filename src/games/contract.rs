//! The three parts of a game: rules, a bot and a view.

use crate::engine::input::{Input, Lean};
use crate::engine::language::Line;
use crate::engine::ron::Fault;
use crate::engine::stage::Stage;
use nanoserde::{DeRon, SerRon};

/// What a level can earn.
pub const MOST_STARS: u32 = 3;

/// Everything that decides a run, besides the player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    /// A place in the game's list of modes.
    pub mode: usize,
    pub seed: u64,
    pub level: Level,
    /// What the player chose beforehand, such as Garden's cards, in the game's own words.
    /// Empty takes the game's suggestion.
    pub choice: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Level {
    #[default]
    None,
    /// Counted from 1.
    Campaign(usize),
    /// The text of a level file.
    Custom(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, SerRon, DeRon)]
pub enum Outcome {
    #[default]
    Running,
    Won,
    Lost,
}

/// Commands are small numbers in a recording.
pub trait Packed: Copy {
    fn pack(self) -> u16;
    fn unpack(code: u16) -> Option<Self>;
}

/// Plain data and a fixed tick: no drawing, clock, files or globals.
pub trait Rules: Sized + 'static {
    type Command: Packed;
    type Event;
    /// All that changes during a run. It is what is saved and hashed.
    type State: SerRon + DeRon;

    fn new(setup: &Setup) -> Result<Self, Fault>;
    /// Runs one tick. A command that is not allowed changes nothing.
    fn tick(&mut self, command: Option<Self::Command>, events: &mut Vec<Self::Event>);
    fn state(&self) -> &Self::State;
    /// Takes up a saved state, unless it makes no sense.
    fn restore(&mut self, state: Self::State) -> bool;
    /// A snapshot of profile format 1, in today's words.
    fn upgraded(snapshot: &str) -> Option<String> {
        Some(snapshot.to_owned())
    }
    fn score(&self) -> u32;
    fn outcome(&self) -> Outcome;
    /// What a won level has earned, from 1 to 3.
    fn stars(&self) -> u32 {
        0
    }
    /// Reports the figures that achievements are measured by.
    fn measure(&self, report: &mut dyn FnMut(&'static str, u32));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    Best,
    /// With a person's delays and errors.
    Sloppy,
    /// Follows a fixed plan, whatever happens.
    Blind,
}

/// Gives a game's bot of some skill, if it has one. The seed decides the bot's errors.
pub type Bots<R> = fn(Skill, u64) -> Option<Box<dyn Bot<R>>>;

pub trait Bot<R: Rules>: 'static {
    fn command(&mut self, rules: &R) -> Option<R::Command>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    /// The run stands still behind a title or a menu.
    Backdrop,
    /// A countdown or a pause.
    Held,
    Playing,
    /// Seconds since the run ended.
    Over(f32),
}

/// How a run is shown this frame.
#[derive(Clone, Copy)]
pub struct Scene {
    pub moment: Moment,
    /// How far the picture is from the last tick but one to the last.
    pub blend: f32,
    /// A place in the game's list of characters.
    pub character: usize,
    /// The score to beat in this mode, or 0.
    pub best: u32,
    /// Whether the player has yet to learn the controls.
    pub teaching: bool,
    /// False while a replay is watched.
    pub interactive: bool,
}

impl Scene {
    /// One that nobody is playing, with the first character.
    pub fn of(moment: Moment) -> Self {
        Self { moment, blend: 1.0, character: 0, best: 0, teaching: false, interactive: false }
    }

    /// Seconds for animations that stop with the game.
    pub fn elapsed(&self, stage: &Stage) -> f32 {
        if self.moment == Moment::Held { 0.0 } else { stage.elapsed }
    }
}

/// How many runs of one course can be raced at once, and so how many a code may hold.
pub const MOST_GHOSTS: usize = 8;

/// Another's run of the same course, at the same tick.
pub struct Ghost<'a, R: ?Sized> {
    pub run: &'a R,
    pub name: &'a str,
    pub character: usize,
}

/// Shows the rules, which it only reads, and turns input into commands.
pub trait View<R: Rules>: Default + 'static {
    fn input(&mut self, input: Input, rules: &R, stage: &mut Stage) -> Option<R::Command>;
    /// Whether it wants every key as it is, to tell several players apart.
    fn takes_keys(&self, _rules: &R) -> bool {
        false
    }
    /// A command for a tick that has none waiting, for controls that are held or dragged.
    fn steer(&mut self, _rules: &R, _lean: Lean) -> Option<R::Command> {
        None
    }
    /// Lets go of whatever is held, as play stops.
    fn release(&mut self) {}
    /// How many times faster than usual the player wants it.
    fn pace(&self) -> f64 {
        1.0
    }
    /// Puts back the pace of a run that is continued.
    fn set_pace(&mut self, _pace: f64) {}
    /// Whether a command during the countdown starts play at once. Otherwise it is dropped.
    fn starts_on_command(&self) -> bool {
        false
    }
    /// The seconds that it needs to show how the run ended, if that is more than a moment.
    fn ceremony(&self, _rules: &R) -> f32 {
        0.0
    }
    /// What to head the results with, in place of the usual words.
    fn headline(&self, _rules: &R) -> Option<Line> {
        None
    }
    /// Not while nothing can happen to the player.
    fn needs_countdown(&self, _rules: &R) -> bool {
        true
    }
    /// A few words on why the run ended as it did.
    fn verdict(&self, _rules: &R) -> Option<Line> {
        None
    }
    fn react(&mut self, event: &R::Event, rules: &R, stage: &mut Stage);
    fn draw(&mut self, rules: &R, ghosts: &[Ghost<R>], scene: Scene, stage: &mut Stage);
}
