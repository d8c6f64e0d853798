//! Copter: reverse between swinging hammers.

pub mod rules;
mod scenery;
mod view;

use super::tap_flight::{Flight, Pilot};
use super::{Achievement, Cabinet, Mode};
use crate::engine::language::Phrase;
use crate::engine::{art as shell, palette};
use art::rigs;

crate::baked_art!("copter");

const MEDALS: [u32; 4] = [5, 15, 25, 40];

pub static CABINET: Cabinet = Cabinet {
    name: "copter",
    title: "Copter",
    rules_version: 1,
    pack: &art::PACK,
    logo: &art::LOGO,
    card: &shell::CARD_COPTER,
    colour: palette::GOLD,
    landscape: false,
    modes: &[
        Mode::classic(Phrase("You drift, so turn early. Walls hurt."), MEDALS),
        Mode::gentle("cruise", Phrase("Cruise"), Phrase("Instant turns and harmless walls."), MEDALS),
        Mode::storm(Phrase("Sliding girders, wild hammers and wind."), MEDALS),
    ],
    daily_mode: 0,
    campaign: None,
    briefing: |_| None,
    characters: &[
        (Phrase("Fox"), &rigs::FOX),
        (Phrase("Frog"), &rigs::FROG),
        (Phrase("Panda"), &rigs::PANDA),
        (Phrase("Robot"), &rigs::ROBOT),
        (Phrase("Space cat"), &rigs::ASTRONAUT),
    ],
    mascot: None,
    achievements: &[
        Achievement::new(Phrase("Lift-off"), Phrase("Score {} in any mode."), "gates", 3, &shell::ICON_PLAY),
        Achievement::new(Phrase("Steeplejack"), Phrase("Score {} in Classic."), "classic", 20, &shell::ICON_FLAG),
        Achievement::new(Phrase("Sightseer"), Phrase("Score {} in Cruise."), "cruise", 40, &shell::ICON_EYE),
        Achievement::new(Phrase("Weathervane"), Phrase("Score {} in Storm."), "storm", 15, &shell::ICON_BOLT),
        Achievement::new(
            Phrase("By a whisker"),
            Phrase("Have {} near misses in one run."),
            "near_misses",
            3,
            &shell::ICON_WARNING,
        ),
        Achievement::new(Phrase("In orbit"), Phrase("Score {} in any mode."), "gates", 75, &shell::STAR),
    ],
    sideshows: &[],
    start: super::run::start::<Flight<rules::Copter>, view::CopterView, Pilot>,
};
