//! Garden: plants hold five lanes against zombies.

pub mod almanac;
pub mod bot;
mod briefing;
pub mod lawn;
pub mod level;
pub mod rules;
pub mod units;
mod view;

use super::{Achievement, Cabinet, Campaign, Chapter, Content, LevelFiles, Mode, Opens, Sideshow};
use crate::engine::language::Phrase;
use crate::engine::{art as shell, palette};

crate::baked_art!("garden");

pub const CAMPAIGN: usize = 0;
pub const CLASSIC: usize = 1;
pub const ENDLESS: usize = 2;

static LEVELS: Campaign = Campaign {
    chapters: &[
        Chapter {
            name: Phrase("Sunny Allotment"),
            first: 1,
            ground: palette::LEAF,
            colour: palette::BUTTER,
            props: &art::ALLOTMENT_PROP,
        },
        Chapter {
            name: Phrase("Moonlit Marsh"),
            first: 9,
            ground: palette::PINE,
            colour: palette::MINT,
            props: &art::MARSH_PROP,
        },
        Chapter {
            name: Phrase("Snowy Yard"),
            first: 17,
            ground: palette::SKY,
            colour: palette::WHITE,
            props: &art::YARD_PROP,
        },
    ],
    levels: art::levels::ALL.len(),
    files: || &art::levels::ALL,
    emblem: almanac::emblem,
};

pub static CABINET: Cabinet = Cabinet {
    name: "garden",
    title: "Garden",
    pack: &art::PACK,
    logo: &art::LOGO,
    card: &shell::CARD_GARDEN,
    colour: palette::LIME,
    landscape: true,
    modes: &[
        Mode::main_campaign(Phrase("24 levels, three places, three bosses."), &LEVELS).rules_version(2),
        Mode::classic(Phrase("Seven plants against fifty zombies."), [10, 25, 40, 50], || art::modes::CLASSIC)
            .rules_version(2),
        Mode::endless(Phrase("Hold as many waves as you can."), [10, 18, 26, 34], || art::modes::ENDLESS)
            .rules_version(2),
    ],
    daily_mode: ENDLESS,
    level_files: Some(LevelFiles { mode: CAMPAIGN, name: level::name, telltale: "zombies", review: level::review }),
    content,
    briefing: briefing::open,
    characters: &[],
    mascot: Some(view::draw_mascot),
    achievements: &[
        Achievement {
            id: "green_fingers",
            title: Phrase("Green fingers"),
            task: Phrase("Win {} {level|levels}."),
            measure: "levels",
            goal: 8,
            icon: &shell::ICON_LEAF,
        },
        Achievement {
            id: "head_gardener",
            title: Phrase("Head gardener"),
            task: Phrase("Win {} {level|levels}."),
            measure: "levels",
            goal: 24,
            icon: &shell::ICON_MAP,
        },
        Achievement {
            id: "gold_rosette",
            title: Phrase("Gold rosette"),
            task: Phrase("Earn {} {star|stars}."),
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
    start: |setup| super::run::start::<rules::Garden, view::GardenView>(setup, bot::of_skill),
};

fn content() -> Content {
    let units = units::Units::standard();
    let plants = units.plants.iter().filter(|plant| plant.is_card()).map(|plant| plant.id.clone());
    let zombies = |boss| units.zombies.iter().filter(move |kind| kind.boss == boss).map(|kind| kind.id.clone());
    vec![("plants", plants.collect()), ("zombies", zombies(false).collect()), ("bosses", zombies(true).collect())]
}
