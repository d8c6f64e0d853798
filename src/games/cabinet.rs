//! What the shell needs to know to house a game.

use super::{Level, Run, Setup};
use crate::engine::colour::{Colour, Paint};
use crate::engine::input::Input;
use crate::engine::language::Phrase;
use crate::engine::rig::Rig;
use crate::engine::ron::Fault;
use crate::engine::sprite::{Pack, Sprite};
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, art};

pub struct Cabinet {
    /// As on the command line.
    pub name: &'static str,
    pub title: &'static str,
    /// Raised whenever the same commands would give another run.
    pub rules_version: u32,
    pub pack: &'static Pack,
    pub logo: &'static Sprite,
    /// The picture on the hub, from the shell's atlas.
    pub card: &'static Sprite,
    pub colour: Colour,
    pub landscape: bool,
    /// Recordings hold a place in this list, so new modes go at its end. The first is the default.
    pub modes: &'static [Mode],
    pub daily_mode: usize,
    pub campaign: Option<Campaign>,
    /// The screen to pass before a run, if it has one.
    pub briefing: fn(&Setup) -> Option<Box<dyn Screen>>,
    /// In the order that medals unlock them.
    pub characters: &'static [(Phrase, &'static Rig)],
    /// Draws the title's centrepiece in a game with no characters.
    pub mascot: Option<fn(&mut Stage, Vec2)>,
    pub achievements: &'static [Achievement],
    pub sideshows: &'static [Sideshow],
    pub start: fn(&Setup) -> Result<Box<dyn Run>, Fault>,
}

pub struct Mode {
    pub name: &'static str,
    pub title: Phrase,
    pub blurb: Phrase,
    pub icon: &'static Sprite,
    /// The scores for each medal; a campaign has stars instead.
    pub medals: Option<[u32; 4]>,
}

pub struct Campaign {
    pub mode: usize,
    pub chapters: &'static [Chapter],
    /// The level files, which the chapters share evenly.
    pub levels: &'static [&'static str],
    pub level_name: fn(&Level) -> String,
    /// Makes the little picture of a level, by its number, for the map.
    pub emblem: fn(usize) -> Emblem,
    /// A field that only this game's level files have.
    pub telltale: &'static str,
}

/// One page of the map.
pub struct Chapter {
    pub name: Phrase,
    /// Of the map itself, and of its levels' buttons.
    pub ground: Colour,
    pub colour: Colour,
    /// What stands between the levels.
    pub props: &'static [Sprite],
}

pub type Emblem = Box<dyn Fn(Rect, Paint, &mut Stage)>;

pub struct Achievement {
    pub title: Phrase,
    /// Its `{}` is the goal.
    pub task: Phrase,
    /// A mode's name for its best score, `stars`, `levels`, or a figure that the rules report.
    pub measure: &'static str,
    pub goal: u32,
    pub icon: &'static Sprite,
}

/// A screen of a game that is not a run, such as a toy or an editor.
pub struct Sideshow {
    pub name: &'static str,
    pub title: Phrase,
    pub icon: &'static Sprite,
    /// Takes what follows the name in a page address.
    pub open: fn(&str) -> Box<dyn Screen>,
}

/// What a game's own screen is told by the shell.
pub struct Shelf<'a> {
    pub levels_won: usize,
    /// The player's own levels by number, oldest first.
    pub own_levels: &'a [(u64, String)],
    /// A number that no level has.
    pub fresh_number: u64,
    /// How long the last frame really took.
    pub frame_seconds: f32,
}

pub enum Exit {
    /// Starts a run; a sideshow is returned to afterwards.
    Play(Setup),
    /// Stores a level under its number, or with `None` deletes it.
    Keep(u64, Option<String>),
    Share(String),
    Notice(String),
}

pub trait Screen {
    fn input(&mut self, input: Input, stage: &mut Stage) {
        stage.controls.take(input);
    }
    /// Whether Back closed something within the screen, rather than the screen itself.
    fn back(&mut self) -> bool {
        false
    }
    /// A toy paints the whole window, moves by itself, and has a count in place of a score.
    fn toy_count(&self) -> Option<u32> {
        None
    }
    fn draw(&mut self, stage: &mut Stage, shelf: &Shelf) -> Vec<Exit>;
}

impl Mode {
    pub const fn campaign(blurb: Phrase) -> Self {
        Self { name: "campaign", title: Phrase("Campaign"), blurb, icon: &art::ICON_MAP, medals: None }
    }

    pub const fn classic(blurb: Phrase, medals: [u32; 4]) -> Self {
        Self { name: "classic", title: Phrase("Classic"), blurb, icon: &art::ICON_FLAG, medals: Some(medals) }
    }

    pub const fn gentle(name: &'static str, title: Phrase, blurb: Phrase, medals: [u32; 4]) -> Self {
        Self { name, title, blurb, icon: &art::ICON_LEAF, medals: Some(medals) }
    }

    pub const fn endless(blurb: Phrase, medals: [u32; 4]) -> Self {
        Self { name: "endless", title: Phrase("Endless"), blurb, icon: &art::ICON_ENDLESS, medals: Some(medals) }
    }

    pub const fn storm(blurb: Phrase, medals: [u32; 4]) -> Self {
        Self { name: "storm", title: Phrase("Storm"), blurb, icon: &art::ICON_BOLT, medals: Some(medals) }
    }

    /// How many medals this score earns.
    pub fn medals_for(&self, score: u32) -> usize {
        self.medals.iter().flatten().filter(|goal| score >= **goal).count()
    }
}

impl Achievement {
    pub const fn new(title: Phrase, task: Phrase, measure: &'static str, goal: u32, icon: &'static Sprite) -> Self {
        Self { title, task, measure, goal, icon }
    }
}

impl Campaign {
    pub fn chapter_length(&self) -> usize {
        self.levels.len() / self.chapters.len()
    }

    pub fn most_stars(&self) -> usize {
        3 * self.levels.len()
    }
}

impl Level {
    /// The level file's text, if there is a level.
    pub fn text<'a>(&'a self, campaign: &[&'a str]) -> Result<Option<&'a str>, Fault> {
        match self {
            Self::None => Ok(None),
            Self::Campaign(number) => match campaign.get(number.wrapping_sub(1)) {
                None => Err(Fault::new(format!("there is no level {number}; choose from 1 to {}", campaign.len()))),
                text => Ok(text.copied()),
            },
            Self::Custom(text) if text.len() > super::LARGEST_LEVEL => {
                Err(Fault::new("a level file may be at most 64 KiB"))
            }
            Self::Custom(text) => Ok(Some(text)),
        }
    }
}

impl Cabinet {
    pub fn mode_named(&self, name: &str) -> Option<usize> {
        self.modes.iter().position(|mode| mode.name.eq_ignore_ascii_case(name.trim()))
    }

    pub fn sideshow_named(&self, name: &str) -> Option<&'static Sideshow> {
        self.sideshows.iter().find(|sideshow| sideshow.name.eq_ignore_ascii_case(name.trim()))
    }

    pub fn campaign_in(&self, mode: usize) -> Option<&Campaign> {
        self.campaign.as_ref().filter(|campaign| campaign.mode == mode)
    }

    /// The level's name, or with no level the mode's, in English.
    pub fn name_of(&self, setup: &Setup) -> String {
        self.campaign_in(setup.mode)
            .map_or(self.modes[setup.mode].title.0.to_owned(), |campaign| (campaign.level_name)(&setup.level))
    }

    /// The plainest setup of a mode: for a campaign, its first level.
    pub fn setup(&self, mode: usize, seed: u64) -> Setup {
        Setup { mode, seed, level: self.campaign_in(mode).map_or(Level::None, |_| Level::Campaign(1)), choice: 0 }
    }

    /// Starts a run, once the setup has been checked against the list of modes.
    pub fn run(&self, setup: &Setup) -> Result<Box<dyn Run>, Fault> {
        if setup.mode >= self.modes.len() || self.campaign_in(setup.mode).is_some() == (setup.level == Level::None) {
            return Err(Fault::new(format!("{} has no such mode or level", self.name)));
        }
        (self.start)(setup)
    }
}

impl PartialEq for Cabinet {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Cabinet {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

/// The texts of a game's numbered level files.
#[macro_export]
macro_rules! level_files {
    ($game:literal: $($number:literal)*) => {
        [$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $game, "/levels/", $number, ".ron"))),*]
    };
}
