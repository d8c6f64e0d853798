//! Copter: reverse between swinging hammers.

pub mod rules;
mod scenery;
mod view;

use super::tap_flight::Flight;
use super::{Achievement, Cabinet, Character, Medal, Mode};
use crate::engine::language::Phrase;
use crate::engine::{art as shell, palette};
use art::rigs;

crate::baked_art!("copter");

const MEDALS: [u32; 4] = [5, 15, 25, 40];

pub static CABINET: Cabinet = Cabinet {
    name: "copter",
    title: "Copter",
    pack: &art::PACK,
    logo: &art::LOGO,
    card: &shell::CARD_COPTER,
    colour: palette::GOLD,
    landscape: false,
    modes: &[
        Mode::classic(Phrase("You drift, so turn early. Walls hurt."), MEDALS, || art::modes::CLASSIC),
        Mode::gentle("cruise", Phrase("Cruise"), Phrase("Instant turns and harmless walls."), MEDALS, || {
            art::modes::CRUISE
        }),
        Mode::storm(Phrase("Sliding girders, wild hammers and wind."), MEDALS, || art::modes::STORM),
    ],
    daily_mode: 0,
    level_files: None,
    content: Vec::new,
    briefing: |_| None,
    characters: &[
        Character { id: "fox", name: Phrase("Fox"), rig: &rigs::FOX, clip: "fly", needs: None },
        Character { id: "frog", name: Phrase("Frog"), rig: &rigs::FROG, clip: "fly", needs: Some(Medal::Bronze) },
        Character { id: "panda", name: Phrase("Panda"), rig: &rigs::PANDA, clip: "fly", needs: Some(Medal::Silver) },
        Character { id: "robot", name: Phrase("Robot"), rig: &rigs::ROBOT, clip: "fly", needs: Some(Medal::Gold) },
        Character {
            id: "astronaut",
            name: Phrase("Space cat"),
            rig: &rigs::ASTRONAUT,
            clip: "fly",
            needs: Some(Medal::Platinum),
        },
    ],
    mascot: None,
    achievements: &[
        Achievement {
            id: "lift_off",
            title: Phrase("Lift-off"),
            task: Phrase("Score {} in any mode."),
            measure: "gates",
            goal: 3,
            icon: &shell::ICON_PLAY,
        },
        Achievement {
            id: "steeplejack",
            title: Phrase("Steeplejack"),
            task: Phrase("Score {} in Classic."),
            measure: "classic",
            goal: 20,
            icon: &shell::ICON_FLAG,
        },
        Achievement {
            id: "sightseer",
            title: Phrase("Sightseer"),
            task: Phrase("Score {} in Cruise."),
            measure: "cruise",
            goal: 40,
            icon: &shell::ICON_EYE,
        },
        Achievement {
            id: "weathervane",
            title: Phrase("Weathervane"),
            task: Phrase("Score {} in Storm."),
            measure: "storm",
            goal: 15,
            icon: &shell::ICON_BOLT,
        },
        Achievement {
            id: "by_a_whisker",
            title: Phrase("By a whisker"),
            task: Phrase("Have {} near misses in one run."),
            measure: "near_misses",
            goal: 3,
            icon: &shell::ICON_WARNING,
        },
        Achievement {
            id: "in_orbit",
            title: Phrase("In orbit"),
            task: Phrase("Score {} in any mode."),
            measure: "gates",
            goal: 75,
            icon: &shell::STAR,
        },
    ],
    unlocks: &[],
    sideshows: &[],
    start: |setup| super::run::start::<Flight<rules::Copter>, view::CopterView>(setup, super::tap_flight::of_skill),
};
