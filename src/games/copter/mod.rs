//! Copter: reverse between swinging hammers.

pub mod rules;
mod scenery;
mod view;
mod zones;

use super::tap_flight::voyage::{self, character};
use super::{Achievement, Cabinet, Campaign, Chapter, Gift, Mode, Relay};
use crate::engine::language::Phrase;
use crate::engine::{art as shell, palette};
use art::rigs;

crate::baked_art!("copter");

const MEDALS: [u32; 4] = [5, 15, 25, 40];

static STAGES: Campaign = Campaign {
    open_ahead: 1,
    chapters: &[
        Chapter {
            name: Phrase("Rooftops"),
            first: 1,
            ground: palette::RUST,
            colour: palette::SKY,
            props: std::slice::from_ref(&art::ROOFS_PROP),
        },
        Chapter {
            name: Phrase("Cranes"),
            first: 6,
            ground: palette::ORANGE,
            colour: palette::BUTTER,
            props: std::slice::from_ref(&art::CRANES_PROP),
        },
        Chapter {
            name: Phrase("Balloon Race"),
            first: 11,
            ground: palette::SKY,
            colour: palette::WHITE,
            props: std::slice::from_ref(&art::BALLOONS_PROP),
        },
        Chapter {
            name: Phrase("Thunderclouds"),
            first: 16,
            ground: palette::SLATE,
            colour: palette::INDIGO,
            props: std::slice::from_ref(&art::THUNDER_PROP),
        },
        Chapter {
            name: Phrase("The Moon"),
            first: 21,
            ground: palette::DUSK,
            colour: palette::SILVER,
            props: std::slice::from_ref(&art::MOON_PROP),
        },
        Chapter {
            name: Phrase("Mars"),
            first: 26,
            ground: palette::BRICK,
            colour: palette::SAND,
            props: std::slice::from_ref(&art::MARS_PROP),
        },
    ],
    levels: art::stages::ALL.len(),
    files: || &art::stages::ALL,
    name: voyage::rules::name_of,
    emblem: voyage::view::emblem::<zones::Ascent>,
};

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
        voyage::journey(Phrase("Climb from the rooftops to Mars."), &STAGES),
        voyage::adventure(|| art::modes::ADVENTURE),
        voyage::party(|| art::modes::ADVENTURE),
        voyage::leg(|| art::modes::ADVENTURE),
    ],
    daily_mode: 0,
    relay: Relay {
        seconds: 60.0,
        gift: Some(Gift { words: Phrase("More helmets: {}"), points: 10, each: 1, most: 4 }),
    },
    level_files: None,
    content: voyage::content::<rules::Copter>,
    briefing: |_| None,
    characters: &[
        character(0, "fox", Phrase("Fox"), &rigs::FOX, "fly"),
        character(1, "frog", Phrase("Frog"), &rigs::FROG, "fly"),
        character(2, "panda", Phrase("Panda"), &rigs::PANDA, "fly"),
        character(3, "robot", Phrase("Robot"), &rigs::ROBOT, "fly"),
        character(4, "astronaut", Phrase("Space cat"), &rigs::ASTRONAUT, "fly"),
        character(5, "tortoise", Phrase("Tortoise"), &rigs::TORTOISE, "fly"),
        character(6, "mouse", Phrase("Mouse"), &rigs::MOUSE, "fly"),
        character(7, "raccoon", Phrase("Raccoon"), &rigs::RACCOON, "fly"),
        character(8, "sloth", Phrase("Sloth"), &rigs::SLOTH, "fly"),
        character(9, "octopus", Phrase("Octopus"), &rigs::OCTOPUS, "fly"),
        character(10, "rabbit", Phrase("Rabbit"), &rigs::RABBIT, "fly"),
        character(11, "martian", Phrase("Martian"), &rigs::MARTIAN, "fly"),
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
    start: voyage::start::<zones::Ascent, view::CopterView>,
};
