//! The twelve characters of each game: how each is earned, and what it does differently on a voyage.

use crate::engine::language::Phrase;
use crate::engine::rig::Rig;
use crate::games::{Air, Character, Feat};

#[derive(Clone, Copy, Debug)]
pub struct Knack {
    /// Factors on gravity or the propeller's pull, on a flap or the top speed, and on the flier's size.
    pub pull: f32,
    pub push: f32,
    pub size: f32,
    /// How near a pickup has to be, and the points for one.
    pub reach: f32,
    pub worth: u32,
    /// The close shaves that charge a dash, and the gates that it smashes.
    pub shaves: u32,
    pub dash: u32,
    pub starts_with_helmet: bool,
    pub dash_gives_helmet: bool,
    pub sees_in_dark: bool,
    pub is_windproof: bool,
    /// The ground and the walls do not hurt it.
    pub is_bouncy: bool,
}

pub struct Talent {
    pub knack: Knack,
    about: Phrase,
    feat: Option<Feat>,
}

const PLAIN: Knack = Knack {
    pull: 1.0,
    push: 1.0,
    size: 1.0,
    reach: 22.0,
    worth: 1,
    shaves: 3,
    dash: 3,
    starts_with_helmet: false,
    dash_gives_helmet: false,
    sees_in_dark: false,
    is_windproof: false,
    is_bouncy: false,
};

impl Knack {
    pub fn twisted(self, air: &Air) -> Self {
        Self {
            size: self.size * air.size,
            reach: self.reach * air.reach,
            worth: air.worth.unwrap_or(self.worth),
            shaves: air.shaves.unwrap_or(self.shaves),
            ..self
        }
    }
}

const fn earned(task: Phrase, measure: &'static str, goal: u32, about: Phrase, knack: Knack) -> Talent {
    Talent { knack, about, feat: Some(Feat { task, measure, goal }) }
}

/// In the order of each game's characters.
pub static TALENTS: [Talent; 12] = [
    Talent { knack: PLAIN, about: Phrase("A good all-rounder."), feat: None },
    earned(Phrase("Score {} in Classic."), "classic", 10, Phrase("Gathers from afar."), Knack { reach: 38.0, ..PLAIN }),
    earned(
        Phrase("Have {} near misses in one run."),
        "near_misses",
        6,
        Phrase("Two shaves charge a dash."),
        Knack { shaves: 2, ..PLAIN },
    ),
    earned(
        Phrase("Win {} {level|levels}."),
        "levels",
        7,
        Phrase("Sees in the dark."),
        Knack { sees_in_dark: true, reach: 26.0, ..PLAIN },
    ),
    earned(
        Phrase("Score {} in Storm."),
        "storm",
        15,
        Phrase("Light and floaty."),
        Knack { pull: 0.82, push: 0.88, ..PLAIN },
    ),
    earned(
        Phrase("Lose {} {helmet|helmets} in all."),
        "all_dents",
        15,
        Phrase("Heavy, and brings a helmet."),
        Knack { pull: 1.15, push: 1.08, starts_with_helmet: true, ..PLAIN },
    ),
    earned(
        Phrase("Earn {} {star|stars}."),
        "stars",
        50,
        Phrase("Tiny, but with a short reach."),
        Knack { size: 0.78, reach: 19.0, ..PLAIN },
    ),
    earned(
        Phrase("Gather {} {pickup|pickups} in all."),
        "all_pickups",
        250,
        Phrase("Big, and pickups count double."),
        Knack { size: 1.1, worth: 2, ..PLAIN },
    ),
    earned(
        Phrase("Score {} in Adventure."),
        "adventure",
        80,
        Phrase("Wind cannot move it."),
        Knack { is_windproof: true, pull: 0.94, ..PLAIN },
    ),
    earned(
        Phrase("Play {} rounds of Party in all."),
        "all_rounds",
        10,
        Phrase("Bounces off the edges."),
        Knack { is_bouncy: true, ..PLAIN },
    ),
    earned(
        Phrase("Dash {} times in one run."),
        "dashes",
        3,
        Phrase("Nimble, with a long dash."),
        Knack { pull: 1.1, dash: 5, ..PLAIN },
    ),
    earned(
        Phrase("Win {} {level|levels}."),
        "levels",
        30,
        Phrase("Each dash leaves it a helmet."),
        Knack { dash_gives_helmet: true, ..PLAIN },
    ),
];

/// The character at this place in a game's list.
pub const fn character(
    place: usize,
    id: &'static str,
    name: Phrase,
    rig: &'static Rig,
    clip: &'static str,
) -> Character {
    Character { id, name, rig, clip, knack: TALENTS[place].about, needs: TALENTS[place].feat }
}
