//! Garden: plants hold five lanes against zombies.

pub mod almanac;
pub mod boons;
pub mod bot;
mod briefing;
mod editor;
pub mod lawn;
pub mod level;
mod portraits;
pub mod rules;
mod shed;
pub mod units;
mod view;

use super::{Achievement, Cabinet, Campaign, Chapter, Content, Course, Gift, LevelFiles, Mode, Opens, Relay, Sideshow};
use crate::engine::language::Phrase;
use crate::engine::{art as shell, palette};
use crate::platform::HAS_COMMAND_LINE;

crate::baked_art!("garden");

pub const CAMPAIGN: usize = 0;
pub const CLASSIC: usize = 1;
pub const ENDLESS: usize = 2;
pub const MINIGAMES: usize = 3;
pub const PUZZLES: usize = 4;

static LEVELS: Campaign = Campaign {
    open_ahead: 0,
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
        Chapter {
            name: Phrase("Tidal Shore"),
            first: 25,
            ground: palette::SAND,
            colour: palette::SKY,
            props: &art::SHORE_PROP,
        },
        Chapter {
            name: Phrase("Misty Glasshouse"),
            first: 37,
            ground: palette::GREEN,
            colour: palette::CREAM,
            props: &art::GLASSHOUSE_PROP,
        },
        Chapter {
            name: Phrase("Windy Hill"),
            first: 49,
            ground: palette::TAN,
            colour: palette::ORANGE,
            props: &art::HILL_PROP,
        },
    ],
    levels: art::levels::ALL.len(),
    files: || &art::levels::ALL,
    name: level::name,
    emblem: portraits::newcomer,
};

static FETE: Campaign = Campaign {
    open_ahead: 4,
    chapters: &[
        Chapter {
            name: Phrase("Village Fête"),
            first: 1,
            ground: palette::LEAF,
            colour: palette::PINK,
            props: &art::ALLOTMENT_PROP,
        },
        Chapter {
            name: Phrase("County Show"),
            first: 11,
            ground: palette::SAND,
            colour: palette::PINK,
            props: &art::SHORE_PROP,
        },
    ],
    levels: art::minigames::ALL.len(),
    files: || &art::minigames::ALL,
    name: level::name,
    emblem: |number| portraits::lead(art::minigames::ALL[number - 1]),
};

static RIDDLES: Campaign = Campaign {
    open_ahead: 4,
    chapters: &[
        Chapter {
            name: Phrase("Head Scratchers"),
            first: 1,
            ground: palette::LEAF,
            colour: palette::LILAC,
            props: &art::ALLOTMENT_PROP,
        },
        Chapter {
            name: Phrase("Brain Teasers"),
            first: 11,
            ground: palette::PINE,
            colour: palette::LILAC,
            props: &art::MARSH_PROP,
        },
    ],
    levels: art::puzzles::ALL.len(),
    files: || &art::puzzles::ALL,
    name: level::name,
    emblem: |number| portraits::lead(art::puzzles::ALL[number - 1]),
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
        Mode::main_campaign(Phrase("Six places, six bosses."), &LEVELS).rules_version(2),
        Mode::classic(Phrase("Seven plants against fifty zombies."), [10, 25, 40, 50], || art::modes::CLASSIC)
            .rules_version(2),
        Mode::endless(Phrase("Hold as many waves as you can."), [8, 14, 20, 30], || art::endless::ALLOTMENT)
            .rules_version(2),
        Mode::new(
            "minigames",
            Phrase("Games"),
            Phrase("Bowling, pots, last stands and more."),
            &shell::ICON_SWARM,
            Course::Campaign(&FETE),
        ),
        Mode::new(
            "puzzles",
            Phrase("Puzzles"),
            Phrase("A few cards, or a horde of your own."),
            &shell::ICON_GRID,
            Course::Campaign(&RIDDLES),
        ),
        Mode::leg([8, 16, 24, 32], || art::legs::ALL[0]),
    ],
    daily_mode: ENDLESS,
    relay: Relay { seconds: 75.0, gift: Some(Gift { words: Phrase("More sun: {}"), points: 4, each: 25, most: 300 }) },
    level_files: Some(LevelFiles {
        mode: CAMPAIGN,
        telltale: "zombies",
        review: if HAS_COMMAND_LINE { level::review } else { |_| Vec::new() },
    }),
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
    unlocks: &[],
    sideshows: &[
        Sideshow {
            name: "almanac",
            title: Phrase("Almanac"),
            icon: &shell::ICON_BOOK,
            opens: Opens::Screen(almanac::open),
        },
        Sideshow { name: "shed", title: Phrase("Shed"), icon: &shell::ICON_HOME, opens: Opens::Screen(shed::open) },
        Sideshow {
            name: "editor",
            title: Phrase("Editor"),
            icon: &shell::ICON_PENCIL,
            opens: Opens::Editor(editor::open),
        },
    ],
    start: |setup| super::run::start::<rules::Garden, view::GardenView>(setup, bot::of_skill),
};

fn content() -> Content {
    let units = units::Units::standard();
    let plants = units.plants.iter().filter(|plant| plant.is_card()).map(|plant| plant.id.clone());
    let zombies = |boss| units.zombies.iter().filter(move |kind| kind.boss == boss).map(|kind| kind.id.clone());
    let perks = boons::Boons::all().perks.iter().map(|perk| perk.id.clone());
    vec![
        ("plants", plants.collect()),
        ("zombies", zombies(false).collect()),
        ("bosses", zombies(true).collect()),
        ("perks", perks.collect()),
    ]
}
