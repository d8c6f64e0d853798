//! Garden: plants hold five lanes against zombies.

mod almanac;
pub mod bot;
mod briefing;
pub mod level;
pub mod rules;
pub mod units;
mod view;

use super::{Achievement, Cabinet, Campaign, Chapter, Mode, Opens, Sideshow};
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
        review: level::review,
    }),
    briefing: briefing::open,
    characters: &[],
    mascot: Some(view::draw_mascot),
    achievements: &[
        Achievement {
            id: "green_fingers",
            title: Phrase("Green fingers"),
            task: Phrase("Win {} levels."),
            measure: "levels",
            goal: 8,
            icon: &shell::ICON_LEAF,
        },
        Achievement {
            id: "head_gardener",
            title: Phrase("Head gardener"),
            task: Phrase("Win {} levels."),
            measure: "levels",
            goal: 24,
            icon: &shell::ICON_MAP,
        },
        Achievement {
            id: "gold_rosette",
            title: Phrase("Gold rosette"),
            task: Phrase("Earn {} stars."),
            measure: "stars",
            goal: 60,
            icon: &shell::STAR,
        },
        Achievement {
            id: "old_ways",
            title: Phrase("Old ways"),
            task: Phrase("Score {} in Classic."),
            measure: "classic",
            goal: 50,
            icon: &shell::ICON_FLAG,
        },
        Achievement {
            id: "evergreen",
            title: Phrase("Evergreen"),
            task: Phrase("Score {} in Endless."),
            measure: "endless",
            goal: 20,
            icon: &shell::ICON_ENDLESS,
        },
        Achievement {
            id: "beet_soup",
            title: Phrase("Beet soup"),
            task: Phrase("Fell {} zombies with one blast."),
            measure: "blast",
            goal: 6,
            icon: &shell::ICON_BOLT,
        },
    ],
    sideshows: &[Sideshow {
        name: "almanac",
        title: Phrase("Almanac"),
        icon: &shell::ICON_BOOK,
        opens: Opens::Screen(almanac::open),
    }],
    start: super::run::start::<rules::Garden, view::GardenView, bot::Gardener>,
};
