//! Flap: tap through pipes.

pub mod rules;
mod scenery;
mod view;

use super::tap_flight::{Flight, Pilot};
use super::{Achievement, Cabinet, Mode};
use crate::engine::language::Phrase;
use crate::engine::{art as shell, palette};
use art::rigs;

crate::baked_art!("flap");

const MEDALS: [u32; 4] = [10, 20, 30, 40];

pub static CABINET: Cabinet = Cabinet {
    name: "flap",
    title: "Flap",
    rules_version: 1,
    pack: &art::PACK,
    logo: &art::LOGO,
    card: &shell::CARD_FLAP,
    colour: palette::SKY,
    landscape: false,
    modes: &[
        Mode::classic(Phrase("Quick flaps and narrow gaps."), MEDALS),
        Mode::gentle("breeze", Phrase("Breeze"), Phrase("Slow and floaty, with wide gaps."), MEDALS),
        Mode::storm(Phrase("Moving pipes, gusts and narrowing gaps."), MEDALS),
    ],
    daily_mode: 0,
    campaign: None,
    briefing: |_| None,
    characters: &[
        (Phrase("Puffin"), &rigs::PUFFIN),
        (Phrase("Gull"), &rigs::GULL),
        (Phrase("Parrot"), &rigs::PARROT),
        (Phrase("Owl"), &rigs::OWL),
        (Phrase("Flamingo"), &rigs::FLAMINGO),
    ],
    mascot: None,
    achievements: &[
        Achievement::new(Phrase("Fledgling"), Phrase("Score {} in any mode."), "gates", 5, &shell::ICON_PLAY),
        Achievement::new(Phrase("Sea legs"), Phrase("Score {} in Classic."), "classic", 25, &shell::ICON_FLAG),
        Achievement::new(Phrase("Day tripper"), Phrase("Score {} in Breeze."), "breeze", 50, &shell::ICON_LEAF),
        Achievement::new(Phrase("Storm petrel"), Phrase("Score {} in Storm."), "storm", 20, &shell::ICON_BOLT),
        Achievement::new(
            Phrase("By a feather"),
            Phrase("Have {} near misses in one run."),
            "near_misses",
            5,
            &shell::ICON_WARNING,
        ),
        Achievement::new(Phrase("Migration"), Phrase("Score {} in any mode."), "gates", 100, &shell::ICON_MAP),
    ],
    sideshows: &[],
    start: super::run::start::<Flight<rules::Bird>, view::FlapView, Pilot>,
};
