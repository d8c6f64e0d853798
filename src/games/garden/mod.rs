//! Garden: plants hold five lanes against zombies.

mod almanac;
pub mod bot;
mod briefing;
pub mod level;
pub mod rules;
pub mod units;
mod view;

use super::{Achievement, Cabinet, Campaign, Chapter, Mode, Sideshow};
use crate::engine::language::Phrase;
use crate::engine::{art as shell, palette};

crate::baked_art!("garden");

pub const CAMPAIGN: usize = 0;
pub const CLASSIC: usize = 1;
pub const ENDLESS: usize = 2;

static LEVELS: [&str; 24] = crate::level_files!("garden":
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18" "19" "20" "21" "22" "23" "24");

pub static CABINET: Cabinet = Cabinet {
    name: "garden",
    title: "Garden",
    rules_version: 1,
    pack: &art::PACK,
    logo: &art::LOGO,
    card: &shell::CARD_GARDEN,
    colour: palette::LIME,
    landscape: true,
    modes: &[
        Mode::campaign(Phrase("24 levels, three places, three bosses.")),
        Mode::classic(Phrase("Seven plants against fifty zombies."), [10, 25, 40, 50]),
        Mode::endless(Phrase("Hold as many waves as you can."), [10, 18, 26, 34]),
    ],
    daily_mode: ENDLESS,
    campaign: Some(Campaign {
        mode: CAMPAIGN,
        chapters: &[
            Chapter {
                name: Phrase("Sunny Allotment"),
                ground: palette::LEAF,
                colour: palette::BUTTER,
                props: &art::ALLOTMENT_PROP,
            },
            Chapter {
                name: Phrase("Moonlit Marsh"),
                ground: palette::PINE,
                colour: palette::MINT,
                props: &art::MARSH_PROP,
            },
            Chapter {
                name: Phrase("Snowy Yard"),
                ground: palette::SKY,
                colour: palette::WHITE,
                props: &art::YARD_PROP,
            },
        ],
        levels: &LEVELS,
        level_name: level::name,
        emblem: almanac::emblem,
        telltale: "zombies",
    }),
    briefing: briefing::open,
    characters: &[],
    mascot: Some(view::draw_mascot),
    achievements: &[
        Achievement::new(Phrase("Green fingers"), Phrase("Win {} levels."), "levels", 8, &shell::ICON_LEAF),
        Achievement::new(Phrase("Head gardener"), Phrase("Win {} levels."), "levels", 24, &shell::ICON_MAP),
        Achievement::new(Phrase("Gold rosette"), Phrase("Earn {} stars."), "stars", 60, &shell::STAR),
        Achievement::new(Phrase("Old ways"), Phrase("Score {} in Classic."), "classic", 50, &shell::ICON_FLAG),
        Achievement::new(Phrase("Evergreen"), Phrase("Score {} in Endless."), "endless", 20, &shell::ICON_ENDLESS),
        Achievement::new(Phrase("Beet soup"), Phrase("Fell {} zombies with one blast."), "blast", 6, &shell::ICON_BOLT),
    ],
    sideshows: &[Sideshow { name: "almanac", title: Phrase("Almanac"), icon: &shell::ICON_BOOK, open: almanac::open }],
    start: super::run::start::<rules::Garden, view::GardenView, bot::Gardener>,
};
