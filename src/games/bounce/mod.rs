//! Bounce: a brick breaker, its editor, and a swarm of balls.

mod book;
pub mod bot;
mod camp;
mod editor;
pub mod level;
pub mod rules;
mod swarm;
mod view;

use super::{Achievement, Cabinet, Campaign, Chapter, Content, Course, Gift, LevelFiles, Mode, Opens, Relay, Sideshow};
use crate::engine::language::Phrase;
use crate::engine::{art as shell, palette};
use rules::{Cavern, Family};

crate::baked_art!("bounce");

pub const EXPEDITION: usize = 0;
pub const CAMPAIGN: usize = 1;
pub const ENDLESS: usize = 2;
pub const SKITTLES: usize = 4;
pub const STAMPEDE: usize = 5;

static LEVELS: Campaign = Campaign {
    open_ahead: 0,
    chapters: &[
        Chapter {
            name: Phrase("Gem Gallery"),
            first: 1,
            ground: palette::VIOLET,
            colour: palette::INDIGO,
            props: &art::CRYSTAL,
        },
        Chapter {
            name: Phrase("Fuse and Steel"),
            first: 11,
            ground: palette::RUST,
            colour: palette::INDIGO,
            props: &art::FORGE_PROP,
        },
        Chapter {
            name: Phrase("Clockwork"),
            first: 21,
            ground: palette::TEAL,
            colour: palette::INDIGO,
            props: &art::CLOCK_PROP,
        },
        Chapter {
            name: Phrase("Wormholes"),
            first: 31,
            ground: palette::NAVY,
            colour: palette::MIDNIGHT,
            props: &art::VOID_PROP,
        },
        Chapter {
            name: Phrase("Mushroom Grotto"),
            first: 41,
            ground: palette::GREEN,
            colour: palette::INDIGO,
            props: &art::GROTTO_PROP,
        },
        Chapter {
            name: Phrase("Frozen Deep"),
            first: 51,
            ground: palette::SKY,
            colour: palette::INDIGO,
            props: &art::FROST_PROP,
        },
    ],
    levels: art::levels::ALL.len(),
    files: || &art::levels::ALL,
    name: level::name,
    emblem: view::pieces::emblem,
};

pub static CABINET: Cabinet = Cabinet {
    name: "bounce",
    title: "Bounce",
    pack: &art::PACK,
    logo: &art::LOGO,
    card: &shell::CARD_BOUNCE,
    colour: palette::PURPLE,
    landscape: false,
    modes: &[
        Mode::new(
            "expedition",
            Phrase("Expedition"),
            Phrase("Build a ball, and beat three bosses."),
            &shell::ICON_FLAG,
            Course::Single { medals: [10_000, 50_000, 250_000, 900_000], file: || art::modes::EXPEDITION },
        ),
        Mode::main_campaign(Phrase("Pictures and puzzles to break."), &LEVELS).rules_version(3),
        Mode::endless(Phrase("The rows keep coming down."), [2000, 6000, 12_000, 20_000], || art::modes::ENDLESS)
            .rules_version(3),
        Mode::leg([1000, 4000, 10_000, 20_000], || art::modes::ENDLESS),
        Mode::crossover(
            "skittles",
            Phrase("Skittles"),
            Phrase("Bowl Garden’s zombies over."),
            [3000, 20_000, 70_000, 200_000],
            || art::modes::SKITTLES,
        ),
        Mode::crossover(
            "stampede",
            Phrase("Stampede"),
            Phrase("Aim the swarm through the gates."),
            [10_000, 30_000, 60_000, 80_000],
            || art::modes::STAMPEDE,
        ),
    ],
    daily_mode: EXPEDITION,
    relay: Relay { seconds: 60.0, gift: Some(Gift { words: Phrase("More balls: {}"), points: 7, each: 1, most: 4 }) },
    level_files: Some(LevelFiles { mode: CAMPAIGN, telltale: "bricks", review: |_| Vec::new() }),
    content,
    briefing: camp::open,
    characters: &[],
    mascot: Some(view::draw_mascot),
    achievements: &[
        Achievement {
            id: "gem_cutter",
            title: Phrase("Gem cutter"),
            task: Phrase("Win {} {level|levels}."),
            measure: "levels",
            goal: 10,
            icon: &shell::ICON_MAP,
        },
        Achievement {
            id: "crown_jewels",
            title: Phrase("Crown jewels"),
            task: Phrase("Win {} {level|levels}."),
            measure: "levels",
            goal: 40,
            icon: &shell::ICON_TROPHY,
        },
        Achievement {
            id: "flawless",
            title: Phrase("Flawless"),
            task: Phrase("Earn {} {star|stars}."),
            measure: "stars",
            goal: 100,
            icon: &shell::STAR,
        },
        Achievement {
            id: "chain_reaction",
            title: Phrase("Chain reaction"),
            task: Phrase("Reach a combo of {}."),
            measure: "combo",
            goal: 30,
            icon: &shell::ICON_BOLT,
        },
        Achievement {
            id: "juggler",
            title: Phrase("Juggler"),
            task: Phrase("Have {} balls in play."),
            measure: "balls",
            goal: 9,
            icon: &shell::ICON_SWARM,
        },
        Achievement {
            id: "deep_miner",
            title: Phrase("Deep miner"),
            task: Phrase("Score {} in Endless."),
            measure: "endless",
            goal: 10_000,
            icon: &shell::ICON_ENDLESS,
        },
    ],
    unlocks: &camp::PADDLES,
    sideshows: &[
        Sideshow { name: "book", title: Phrase("Book"), icon: &shell::ICON_BOOK, opens: Opens::Screen(book::open) },
        Sideshow { name: "swarm", title: Phrase("Swarm"), icon: &shell::ICON_SWARM, opens: Opens::Screen(swarm::open) },
        Sideshow {
            name: "editor",
            title: Phrase("Editor"),
            icon: &shell::ICON_PENCIL,
            opens: Opens::Editor(editor::open),
        },
    ],
    start: |setup| super::run::start::<rules::Bounce, view::BounceView>(setup, bot::of_skill),
};

fn content() -> Content {
    let ids = |family: Family| family.members().map(|power| power.name().to_owned()).collect();
    let bosses = Cavern::all().iter().map(|cavern| cavern.boss.id.clone());
    vec![
        ("powers", ids(Family::Drop)),
        ("perks", ids(Family::Perk)),
        ("fusions", ids(Family::Fusion)),
        ("paddles", ids(Family::Paddle)),
        ("bosses", bosses.collect()),
    ]
}
