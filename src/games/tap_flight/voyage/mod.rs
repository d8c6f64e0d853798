//! Journey, Adventure and Party: flights through a game's zones, with pickups, helmets, a dash and knacks.

pub mod bots;
pub mod rules;
mod talents;
pub mod view;

pub use talents::{Knack, TALENTS, Talent, character};

use super::Physics;
use crate::engine::art;
use crate::engine::language::Phrase;
use crate::engine::ron::Fault;
use crate::games::{Campaign, Content, Course, File, Mode, Run, Setup};
use rules::{Voyage, World};

/// Their places in each game's list, after its three plain modes.
pub const JOURNEY: usize = 3;
pub const ADVENTURE: usize = 4;
pub const PARTY: usize = 5;

pub const fn journey(blurb: Phrase, stages: &'static Campaign) -> Mode {
    Mode::new("journey", Phrase("Journey"), blurb, &art::ICON_MAP, Course::Campaign(stages)).with_knacks()
}

/// `world` is the game's file of zones, which the other two modes read too.
pub const fn adventure(world: File) -> Mode {
    let course = Course::Single { medals: [20, 50, 100, 200], file: world };
    Mode::new("adventure", Phrase("Adventure"), Phrase("Every zone, without end."), &art::ICON_ENDLESS, course)
        .with_knacks()
}

pub const fn party(world: File) -> Mode {
    let course = Course::Single { medals: [15, 30, 60, 100], file: world };
    Mode::new("party", Phrase("Party"), Phrase("Two to four players, best of five."), &art::ICON_SWARM, course)
}

pub const fn leg(world: File) -> Mode {
    Mode::leg([12, 24, 34, 42], world)
}

/// Starts a run of any of a game's modes. `V` shows the plain ones.
pub fn start<L: view::Look, V: crate::games::View<super::Flight<L::Physics>>>(
    setup: &Setup,
) -> Result<Box<dyn Run>, Fault> {
    match setup.mode {
        ..JOURNEY => crate::games::run::start::<super::Flight<L::Physics>, V>(setup, super::of_skill),
        _ => crate::games::run::start::<Voyage<L::Physics>, view::VoyageView<L>>(setup, bots::of_skill),
    }
}

pub fn content<P: Physics>() -> Content {
    let zones = World::read::<P>(ADVENTURE).map_or(Vec::new(), |(_, world)| world.zones);
    let hazards = zones.iter().flat_map(|zone| [zone.first.id.clone(), zone.second.id.clone()]);
    vec![("hazards", hazards.collect()), ("zones", zones.iter().map(|zone| zone.id.clone()).collect())]
}
