//! What the shell needs to know to house a game.

use super::{Easel, Level, MOST_STARS, Run, Screen, Setup};
use crate::engine::colour::{Colour, Paint};
use crate::engine::language::Phrase;
use crate::engine::rig::{Pose, Rig};
use crate::engine::ron::Fault;
use crate::engine::sprite::{Pack, Sprite};
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, art};

pub struct Cabinet {
    /// As on the command line.
    pub name: &'static str,
    pub title: &'static str,
    pub pack: &'static Pack,
    pub logo: &'static Sprite,
    /// The picture on the hub, from the shell's atlas.
    pub card: &'static Sprite,
    pub colour: Colour,
    pub landscape: bool,
    /// The first is the default.
    pub modes: &'static [Mode],
    pub daily_mode: usize,
    pub campaign: Option<Campaign>,
    /// The screen to pass before a run, if it has one.
    pub briefing: fn(&Setup) -> Option<Box<dyn Screen>>,
    /// In the order that medals unlock them.
    pub characters: &'static [Character],
    /// Draws the title's centrepiece in a game with no characters.
    pub mascot: Option<fn(&mut Stage, Vec2)>,
    pub achievements: &'static [Achievement],
    pub sideshows: &'static [Sideshow],
    pub start: fn(&Setup) -> Result<Box<dyn Run>, Fault>,
}

pub struct Character {
    pub id: &'static str,
    pub name: Phrase,
    pub rig: &'static Rig,
}

pub struct Mode {
    /// Its permanent id, as on the command line.
    pub name: &'static str,
    /// Raised whenever the same commands would give another run.
    pub rules_version: u32,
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
    /// Finds what a level file that plays says to no effect.
    pub review: fn(&str) -> Vec<Fault>,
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
    pub id: &'static str,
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
    pub opens: Opens,
}

#[derive(Clone, Copy)]
pub enum Opens {
    /// Takes what follows the name in a page address.
    Screen(fn(&str) -> Box<dyn Screen>),
    Editor(fn() -> Box<dyn Easel>),
}

impl Character {
    /// How it looks in a menu.
    pub fn pose(&self, seconds: f32) -> Pose {
        self.rig.pose(if self.rig.clip("fly").is_some() { "fly" } else { "idle" }, seconds)
    }
}

impl Mode {
    const fn new(name: &'static str, title: Phrase, blurb: Phrase, icon: &'static Sprite) -> Self {
        Self { name, rules_version: 1, title, blurb, icon, medals: None }
    }

    pub const fn campaign(blurb: Phrase) -> Self {
        Self::new("campaign", Phrase("Campaign"), blurb, &art::ICON_MAP)
    }

    pub const fn classic(blurb: Phrase, medals: [u32; 4]) -> Self {
        Self { medals: Some(medals), ..Self::new("classic", Phrase("Classic"), blurb, &art::ICON_FLAG) }
    }

    pub const fn gentle(name: &'static str, title: Phrase, blurb: Phrase, medals: [u32; 4]) -> Self {
        Self { medals: Some(medals), ..Self::new(name, title, blurb, &art::ICON_LEAF) }
    }

    pub const fn endless(blurb: Phrase, medals: [u32; 4]) -> Self {
        Self { medals: Some(medals), ..Self::new("endless", Phrase("Endless"), blurb, &art::ICON_ENDLESS) }
    }

    pub const fn storm(blurb: Phrase, medals: [u32; 4]) -> Self {
        Self { medals: Some(medals), ..Self::new("storm", Phrase("Storm"), blurb, &art::ICON_BOLT) }
    }

    /// How many medals this score earns.
    pub fn medals_for(&self, score: u32) -> usize {
        self.medals.iter().flatten().filter(|goal| score >= **goal).count()
    }
}

impl Campaign {
    pub fn chapter_length(&self) -> usize {
        self.levels.len() / self.chapters.len()
    }

    pub fn most_stars(&self) -> usize {
        MOST_STARS as usize * self.levels.len()
    }
}

impl Level {
    /// Its number in the campaign, or 0.
    pub fn number(&self) -> usize {
        if let Self::Campaign(number) = self { *number } else { 0 }
    }

    pub fn numbered(number: usize) -> Self {
        if number == 0 { Self::None } else { Self::Campaign(number) }
    }

    pub fn file(&self) -> Option<&str> {
        if let Self::Custom(text) = self { Some(text) } else { None }
    }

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

    pub fn editor(&self) -> Option<&'static Sideshow> {
        self.sideshows.iter().find(|sideshow| matches!(sideshow.opens, Opens::Editor(_)))
    }

    /// A character's place in the list; the first stands in for one that this release lacks.
    pub fn character_named(&self, id: &str) -> usize {
        self.characters.iter().position(|character| character.id == id).unwrap_or(0)
    }

    pub fn character_id(&self, character: usize) -> &'static str {
        self.characters.get(character).map_or("", |character| character.id)
    }

    pub fn campaign_in(&self, mode: usize) -> Option<&Campaign> {
        self.campaign.as_ref().filter(|campaign| campaign.mode == mode)
    }

    /// The level's name, or with no level the mode's, in English.
    pub fn name_of(&self, setup: &Setup) -> String {
        self.campaign_in(setup.mode)
            .map_or(self.modes[setup.mode].title.0.to_owned(), |campaign| (campaign.level_name)(&setup.level))
    }

    pub fn name_of_file(&self, text: &str) -> String {
        self.name_of(&self.setup_of_file(text.to_owned(), 0))
    }

    /// The plainest setup of a mode: for a campaign, its first level.
    pub fn setup(&self, mode: usize, seed: u64) -> Setup {
        let level = self.campaign_in(mode).map_or(Level::None, |_| Level::Campaign(1));
        Setup { mode, seed, level, choice: String::new() }
    }

    /// The setup that plays a level file.
    pub fn setup_of_file(&self, text: String, seed: u64) -> Setup {
        let mode = self.campaign.as_ref().map_or(0, |campaign| campaign.mode);
        Setup { mode, seed, level: Level::Custom(text), choice: String::new() }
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
