//! Flap: tap through pipes.

pub mod rules;
mod scenery;
mod view;

use super::tap_flight::Flight;
use super::{Achievement, Cabinet, Character, Medal, Mode};
use crate::engine::language::Phrase;
use crate::engine::{art as shell, palette};
use art::rigs;

crate::baked_art!("flap");

const MEDALS: [u32; 4] = [10, 20, 30, 40];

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
    ],
    daily_mode: 0,
    level_files: None,
    content: Vec::new,
    briefing: |_| None,
    characters: &[
        Character { id: "puffin", name: Phrase("Puffin"), rig: &rigs::PUFFIN, clip: "idle", needs: None },
        Character { id: "gull", name: Phrase("Gull"), rig: &rigs::GULL, clip: "idle", needs: Some(Medal::Bronze) },
        Character {
            id: "parrot",
            name: Phrase("Parrot"),
            rig: &rigs::PARROT,
            clip: "idle",
            needs: Some(Medal::Silver),
        },
        Character { id: "owl", name: Phrase("Owl"), rig: &rigs::OWL, clip: "idle", needs: Some(Medal::Gold) },
        Character {
            id: "flamingo",
            name: Phrase("Flamingo"),
            rig: &rigs::FLAMINGO,
            clip: "idle",
            needs: Some(Medal::Platinum),
        },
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
    start: |setup| super::run::start::<Flight<rules::Bird>, view::FlapView>(setup, super::tap_flight::of_skill),
};
