//! What the shell needs to know to house a game.

use super::{Campaign, Course, Easel, Level, Mode, Relay, Run, Screen, Setup};
use crate::engine::Vec2;
use crate::engine::colour::Colour;
use crate::engine::language::Phrase;
use crate::engine::pack::Pack;
use crate::engine::rig::{Pose, Rig};
use crate::engine::ron::Fault;
use crate::engine::sprite::Sprite;
use crate::engine::stage::Stage;

/// What stands for the map of a game's first campaign in a page address.
pub const MAP: &str = "map";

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
    pub relay: Relay,
    pub level_files: Option<LevelFiles>,
    pub content: fn() -> Content,
    /// The screen to pass before a run, if it has one.
    pub briefing: fn(&Setup) -> Option<Box<dyn Screen>>,
    /// The first is the default.
    pub characters: &'static [Character],
    /// Draws the title's centrepiece in a game with no characters.
    pub mascot: Option<fn(&mut Stage, Vec2)>,
    pub achievements: &'static [Achievement],
    /// Things to play with, which are earned in the same way. Their icons are from the game's own atlas.
    pub unlocks: &'static [Achievement],
    pub sideshows: &'static [Sideshow],
    pub start: fn(&Setup) -> Result<Box<dyn Run>, Fault>,
}

pub struct Character {
    pub id: &'static str,
    pub name: Phrase,
    pub rig: &'static Rig,
    /// What it does in a menu.
    pub clip: &'static str,
    /// What it does differently in the modes that have knacks.
    pub knack: Phrase,
    pub needs: Option<Feat>,
}

/// As in an `Achievement`.
#[derive(Clone, Copy)]
pub struct Feat {
    pub task: Phrase,
    pub measure: &'static str,
    pub goal: u32,
}

pub struct LevelFiles {
    /// The mode in which a player's own file is played.
    pub mode: usize,
    /// A field that only this game's files have.
    pub telltale: &'static str,
    /// Finds what a file that plays says to no effect.
    pub review: fn(&str) -> Vec<Fault>,
}

/// The ids of each kind of thing that a game has, for `quadcade list`.
pub type Content = Vec<(&'static str, Vec<String>)>;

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
        self.rig.pose(self.clip, seconds)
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
}

impl Cabinet {
    pub fn mode_named(&self, name: &str) -> Option<usize> {
        self.modes.iter().position(|mode| mode.name.eq_ignore_ascii_case(name.trim()))
    }

    /// The modes that its title offers.
    pub fn own_modes(&self) -> &'static [Mode] {
        &self.modes[..self.modes.partition_point(|mode| mode.home.is_none())]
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

    pub fn campaign_in(&self, mode: usize) -> Option<&'static Campaign> {
        self.modes[mode].campaign()
    }

    /// The first mode that has levels.
    pub fn first_campaign(&self) -> Option<usize> {
        self.modes.iter().position(|mode| mode.campaign().is_some())
    }

    /// In all its campaigns together.
    pub fn most_stars(&self) -> usize {
        self.modes.iter().filter_map(Mode::campaign).map(Campaign::most_stars).sum()
    }

    /// The page address of a chapter, counted from 0, on a mode's map.
    pub fn map_address(&self, mode: usize, chapter: usize) -> String {
        let screen = if self.first_campaign() == Some(mode) { MAP } else { self.modes[mode].name };
        format!("{}/{screen}/{}", self.name, chapter + 1)
    }

    /// The text that a run is made from: its level's, or else its mode's.
    pub fn file_of<'a>(&self, setup: &'a Setup) -> Result<&'a str, Fault> {
        match (self.modes.get(setup.mode).map(|mode| &mode.course), &setup.level) {
            (Some(Course::Single { file, .. }), Level::None) => Ok(file()),
            (Some(Course::Campaign(campaign)), Level::Campaign(number)) => campaign.file(*number),
            (Some(Course::Campaign(_)), Level::Custom(text)) if self.level_files.is_some() => super::within_size(text),
            _ => Err(Fault::new(format!("{} has no such mode or level", self.name))),
        }
    }

    /// The level's name, or with no level the mode's, in English.
    pub fn name_of(&self, setup: &Setup) -> String {
        match setup.level {
            Level::None => self.modes[setup.mode].title.0.to_owned(),
            _ => self.file_of(setup).map(|text| self.name_of_file(text)).unwrap_or_default(),
        }
    }

    pub fn name_of_file(&self, text: &str) -> String {
        self.modes.iter().find_map(Mode::campaign).and_then(|campaign| (campaign.name)(text)).unwrap_or_default()
    }

    /// The plainest setup of a mode: for a campaign, its first level.
    pub fn setup(&self, mode: usize, seed: u64) -> Setup {
        let level = self.campaign_in(mode).map_or(Level::None, |_| Level::Campaign(1));
        Setup { mode, seed, level, choice: String::new() }
    }

    /// The setup that plays a level file.
    pub fn setup_of_file(&self, text: String, seed: u64) -> Setup {
        let mode = self.level_files.as_ref().map_or(0, |files| files.mode);
        Setup { mode, seed, level: Level::Custom(text), choice: String::new() }
    }

    pub fn run(&self, setup: &Setup) -> Result<Box<dyn Run>, Fault> {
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
