//! A game's modes: each is one course for medals, or a campaign of levels for stars.

use super::{FAIR, LEG, MOST_STARS, QUADATHLON};
use crate::engine::colour::{Colour, Paint};
use crate::engine::language::Phrase;
use crate::engine::ron::Fault;
use crate::engine::sprite::Sprite;
use crate::engine::stage::Stage;
use crate::engine::{Rect, art};
use std::ops::RangeInclusive;

/// The score for each medal.
pub type Goals = [u32; 4];
/// It is a function, so that on the page the text arrives with the game.
pub type File = fn() -> &'static str;
pub type Emblem = Box<dyn Fn(Rect, Paint, &mut Stage)>;

pub struct Mode {
    /// Its permanent id, as on the command line.
    pub name: &'static str,
    /// Raised whenever the same commands would give another run.
    pub rules_version: u32,
    pub title: Phrase,
    pub blurb: Phrase,
    pub icon: &'static Sprite,
    pub course: Course,
    /// Whether the player's character changes the rules. Its id is then the setup's choice.
    pub has_knacks: bool,
    /// The address of the screen that it is played from, if that is not its game's title. Such modes come last.
    pub home: Option<&'static str>,
}

pub enum Course {
    Single { medals: Goals, file: File },
    Campaign(&'static Campaign),
}

pub struct Campaign {
    pub chapters: &'static [Chapter],
    pub levels: usize,
    /// How many levels beyond the next are open, so that one can be passed over.
    pub open_ahead: usize,
    pub files: fn() -> &'static [&'static str],
    /// The name in a level's file.
    pub name: fn(&str) -> Option<String>,
    /// Makes the little picture of a level, by its number, for the map.
    pub emblem: fn(usize) -> Emblem,
}

/// One page of the map.
pub struct Chapter {
    pub name: Phrase,
    /// The number of its first level. It runs up to the next chapter's.
    pub first: usize,
    /// Of the map itself, and of its levels' buttons.
    pub ground: Colour,
    pub colour: Colour,
    /// What stands between the levels.
    pub props: &'static [Sprite],
}

impl Mode {
    pub const fn new(name: &'static str, title: Phrase, blurb: Phrase, icon: &'static Sprite, course: Course) -> Self {
        Self { name, rules_version: 1, title, blurb, icon, course, has_knacks: false, home: None }
    }

    pub const fn rules_version(self, rules_version: u32) -> Self {
        Self { rules_version, ..self }
    }

    pub const fn with_knacks(self) -> Self {
        Self { has_knacks: true, ..self }
    }

    /// A game that a stall of the fair opens.
    pub const fn crossover(name: &'static str, title: Phrase, blurb: Phrase, medals: Goals, file: File) -> Self {
        Self { home: Some(FAIR), ..Self::new(name, title, blurb, &art::ICON_SWARM, Course::Single { medals, file }) }
    }

    /// The game's part in the Quadathlon.
    pub const fn leg(medals: Goals, file: File) -> Self {
        let (title, course) = (Phrase("Quadathlon"), Course::Single { medals, file });
        Self { home: Some(QUADATHLON), ..Self::new(LEG, title, title, &art::ICON_CLOCK, course) }
    }

    pub const fn main_campaign(blurb: Phrase, campaign: &'static Campaign) -> Self {
        Self::new("campaign", Phrase("Campaign"), blurb, &art::ICON_MAP, Course::Campaign(campaign))
    }

    pub const fn classic(blurb: Phrase, medals: Goals, file: File) -> Self {
        Self::new("classic", Phrase("Classic"), blurb, &art::ICON_FLAG, Course::Single { medals, file })
    }

    pub const fn gentle(name: &'static str, title: Phrase, blurb: Phrase, medals: Goals, file: File) -> Self {
        Self::new(name, title, blurb, &art::ICON_LEAF, Course::Single { medals, file })
    }

    pub const fn endless(blurb: Phrase, medals: Goals, file: File) -> Self {
        Self::new("endless", Phrase("Endless"), blurb, &art::ICON_ENDLESS, Course::Single { medals, file })
    }

    pub const fn storm(blurb: Phrase, medals: Goals, file: File) -> Self {
        Self::new("storm", Phrase("Storm"), blurb, &art::ICON_BOLT, Course::Single { medals, file })
    }

    pub fn medals(&self) -> Option<Goals> {
        if let Course::Single { medals, .. } = self.course { Some(medals) } else { None }
    }

    pub fn campaign(&self) -> Option<&'static Campaign> {
        if let Course::Campaign(campaign) = self.course { Some(campaign) } else { None }
    }

    /// How many medals this score earns.
    pub fn medals_for(&self, score: u32) -> usize {
        self.medals().iter().flatten().filter(|goal| score >= **goal).count()
    }
}

impl Campaign {
    pub fn most_stars(&self) -> usize {
        MOST_STARS as usize * self.levels
    }

    /// The numbers of a chapter's levels.
    pub fn levels_in(&self, chapter: usize) -> RangeInclusive<usize> {
        let last = self.chapters.get(chapter + 1).map_or(self.levels, |next| next.first - 1);
        self.chapters[chapter].first..=last
    }

    pub fn chapter_of(&self, level: usize) -> usize {
        self.chapters.iter().rposition(|chapter| chapter.first <= level).unwrap_or(0)
    }

    pub fn file(&self, level: usize) -> Result<&'static str, Fault> {
        let file = (self.files)().get(level.wrapping_sub(1)).copied();
        file.ok_or_else(|| Fault::new(format!("there is no level {level}; choose from 1 to {}", self.levels)))
    }
}
