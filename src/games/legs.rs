//! The legs of the daily Quadathlon: a minute or so of each game in turn, all under one twist.

use super::{Cabinet, Outcome, Setup};
use crate::engine::art::tables;
use crate::engine::clock::ticks;
use crate::engine::language::Phrase;
use crate::engine::ron::{self, Fault};
use nanoserde::DeRon;
use std::sync::LazyLock;

/// The address of its screen, and the name of the mode in each game.
pub const QUADATHLON: &str = "quadathlon";
pub const LEG: &str = "leg";

/// How a game takes part.
pub struct Relay {
    pub seconds: f32,
    pub gift: Option<Gift>,
}

/// What the leg before hands on: `each` for every so many of its points, up to `most`.
pub struct Gift {
    pub words: Phrase,
    pub points: u32,
    pub each: u32,
    pub most: u32,
}

/// assets/shell/twists.ron says what each field means.
#[derive(DeRon)]
pub struct Twist {
    pub id: String,
    pub name: String,
    pub about: String,
    pub air: Air,
    pub perks: Vec<String>,
}

#[derive(DeRon)]
pub struct Air {
    pub zone: u32,
    #[nserde(default = "1.0")]
    pub pull: f32,
    #[nserde(default = "1.0")]
    pub push: f32,
    #[nserde(default = "1.0")]
    pub size: f32,
    #[nserde(default = "1.0")]
    pub speed: f32,
    #[nserde(default = "1.0")]
    pub gap: f32,
    #[nserde(default = "1.0")]
    pub reach: f32,
    #[nserde(default)]
    pub wind: f32,
    #[nserde(default)]
    pub slide: f32,
    #[nserde(default)]
    pub is_dark: bool,
    pub worth: Option<u32>,
    pub shaves: Option<u32>,
}

impl Twist {
    pub fn all() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Twist>> =
            LazyLock::new(|| ron::read(tables::TWISTS).expect("the tests read this file"));
        &TABLE
    }

    /// The place of a day's twist.
    pub fn of_day(day: u64) -> usize {
        (day % Self::all().len() as u64) as usize
    }
}

/// As a setup, the seed is the day, and the choice is the twist's id and the gift.
#[derive(Clone, Copy)]
pub struct Leg {
    /// A place among the twists.
    pub place: usize,
    pub gift: u32,
    length: u32,
}

impl Leg {
    /// `None` for a setup of any other mode.
    pub fn of(game: &Cabinet, setup: &Setup) -> Result<Option<Self>, Fault> {
        if game.mode_named(LEG) != Some(setup.mode) {
            return Ok(None);
        }
        let unknown = || Fault::new("that run uses something that this release does not have");
        let (place, gift) = match setup.choice.split_once(' ') {
            None => (Twist::of_day(setup.seed), 0),
            Some((id, gift)) => {
                let place = Twist::all().iter().position(|twist| twist.id == id);
                place.zip(gift.parse().ok()).ok_or_else(unknown)?
            }
        };
        let most = game.relay.gift.as_ref().map_or(0, |gift| gift.most);
        Ok(Some(Self { place, gift: gift.min(most), length: ticks(game.relay.seconds) }))
    }

    pub fn twist(self) -> &'static Twist {
        &Twist::all()[self.place]
    }

    /// A leg is won by lasting until its time is up.
    pub fn judge(leg: Option<Self>, outcome: Outcome, ticks: u32) -> Outcome {
        let has_lasted = outcome == Outcome::Running && leg.is_some_and(|leg| ticks >= leg.length);
        if has_lasted { Outcome::Won } else { outcome }
    }
}

impl Cabinet {
    /// What a score in the leg before is worth in this game's.
    pub fn gift_for(&self, score: u32) -> u32 {
        self.relay.gift.as_ref().map_or(0, |gift| (score / gift.points).saturating_mul(gift.each).min(gift.most))
    }

    pub fn leg_setup(&self, day: u32, score_before: u32) -> Setup {
        let choice = format!("{} {}", Twist::all()[Twist::of_day(day.into())].id, self.gift_for(score_before));
        Setup { choice, ..self.setup(self.mode_named(LEG).expect("every game has a leg"), day.into()) }
    }
}
