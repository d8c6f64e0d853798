//! Flap: tap through pipes.

pub mod rules;
mod scenery;
mod view;
mod zones;

use super::tap_flight::voyage::{self, character};
use super::{Achievement, Cabinet, Campaign, Chapter, Mode, Relay};
use crate::engine::language::Phrase;
use crate::engine::{art as shell, palette};
use art::rigs;

crate::baked_art!("flap");

/// A place among its modes.
pub const ALLEY: usize = 7;
const MEDALS: [u32; 4] = [10, 20, 30, 40];

static STAGES: Campaign = Campaign {
    open_ahead: 1,
    chapters: &[
        Chapter {
            name: Phrase("The Pier"),
            first: 1,
            ground: palette::SAND,
            colour: palette::SKY,
            props: std::slice::from_ref(&art::PIER_PROP),
        },
        Chapter {
            name: Phrase("Sea Cave"),
            first: 6,
            ground: palette::PINE,
            colour: palette::INDIGO,
            props: std::slice::from_ref(&art::CAVE_PROP),
        },
        Chapter {
            name: Phrase("Harbour"),
            first: 11,
            ground: palette::TAN,
            colour: palette::PINK,
            props: std::slice::from_ref(&art::HARBOUR_PROP),
        },
        Chapter {
            name: Phrase("The Wreck"),
            first: 16,
            ground: palette::NAVY,
            colour: palette::MINT,
            props: std::slice::from_ref(&art::WRECK_PROP),
        },
        Chapter {
            name: Phrase("Ice Field"),
            first: 21,
            ground: palette::SKY,
            colour: palette::WHITE,
            props: std::slice::from_ref(&art::ICE_PROP),
        },
        Chapter {
            name: Phrase("Lighthouse"),
            first: 26,
            ground: palette::DUSK,
            colour: palette::BUTTER,
            props: std::slice::from_ref(&art::LIGHT_PROP),
        },
    ],
    levels: art::stages::ALL.len(),
    files: || &art::stages::ALL,
    name: voyage::rules::name_of,
    emblem: voyage::view::emblem::<zones::Coast>,
};

pub static CABINET: Cabinet = Cabinet {
    name: "flap",
    title: "Flap",
    pack: &art::PACK,
    logo: &art::LOGO,
    card: &shell::CARD_FLAP,
    colour: palette::SKY,
    landscape: false,
    modes: &[
        Mode::classic(Phrase("Quick flaps and narrow gaps."), MEDALS, || art::modes::CLASSIC),
        Mode::gentle("breeze", Phrase("Breeze"), Phrase("Slow and floaty, with wide gaps."), MEDALS, || {
            art::modes::BREEZE
        }),
        Mode::storm(Phrase("Moving pipes, gusts and narrowing gaps."), MEDALS, || art::modes::STORM),
        voyage::journey(Phrase("Cross the coast to the lighthouse."), &STAGES),
        voyage::adventure(|| art::modes::ADVENTURE),
        voyage::party(|| art::modes::ADVENTURE),
        voyage::leg(|| art::modes::ADVENTURE),
        Mode::crossover(
            "alley",
            Phrase("Hammer Alley"),
            Phrase("Flap past Copter’s hammers."),
            [15, 35, 70, 120],
            || art::modes::ALLEY,
        )
        .with_knacks(),
    ],
    daily_mode: 0,
    relay: Relay { seconds: 60.0, gift: None },
    level_files: None,
    content: voyage::content::<rules::Bird>,
    briefing: |_| None,
    characters: &[
        character(0, "puffin", Phrase("Puffin"), &rigs::PUFFIN, "idle"),
        character(1, "gull", Phrase("Gull"), &rigs::GULL, "idle"),
        character(2, "parrot", Phrase("Parrot"), &rigs::PARROT, "idle"),
        character(3, "owl", Phrase("Owl"), &rigs::OWL, "idle"),
        character(4, "flamingo", Phrase("Flamingo"), &rigs::FLAMINGO, "idle"),
        character(5, "penguin", Phrase("Penguin"), &rigs::PENGUIN, "idle"),
        character(6, "hummingbird", Phrase("Hummingbird"), &rigs::HUMMINGBIRD, "idle"),
        character(7, "pelican", Phrase("Pelican"), &rigs::PELICAN, "idle"),
        character(8, "toucan", Phrase("Toucan"), &rigs::TOUCAN, "idle"),
        character(9, "duck", Phrase("Duck"), &rigs::DUCK, "idle"),
        character(10, "falcon", Phrase("Falcon"), &rigs::FALCON, "idle"),
        character(11, "dodo", Phrase("Dodo"), &rigs::DODO, "idle"),
    ],
    mascot: None,
    achievements: &[
        Achievement {
            id: "fledgling",
            title: Phrase("Fledgling"),
            task: Phrase("Score {} in any mode."),
            measure: "gates",
            goal: 5,
            icon: &shell::ICON_PLAY,
        },
        Achievement {
            id: "sea_legs",
            title: Phrase("Sea legs"),
            task: Phrase("Score {} in Classic."),
            measure: "classic",
            goal: 25,
            icon: &shell::ICON_FLAG,
        },
        Achievement {
            id: "day_tripper",
            title: Phrase("Day tripper"),
            task: Phrase("Score {} in Breeze."),
            measure: "breeze",
            goal: 50,
            icon: &shell::ICON_LEAF,
        },
        Achievement {
            id: "storm_petrel",
            title: Phrase("Storm petrel"),
            task: Phrase("Score {} in Storm."),
            measure: "storm",
            goal: 20,
            icon: &shell::ICON_BOLT,
        },
        Achievement {
            id: "by_a_feather",
            title: Phrase("By a feather"),
            task: Phrase("Have {} near misses in one run."),
            measure: "near_misses",
            goal: 5,
            icon: &shell::ICON_WARNING,
        },
        Achievement {
            id: "migration",
            title: Phrase("Migration"),
            task: Phrase("Score {} in any mode."),
            measure: "gates",
            goal: 100,
            icon: &shell::ICON_MAP,
        },
    ],
    unlocks: &[],
    sideshows: &[],
    start: voyage::start::<zones::Coast, view::FlapView>,
};
