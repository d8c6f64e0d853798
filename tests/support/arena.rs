//! Small gardens for trying one thing.

use quadcade::engine::clock::ticks;
use quadcade::games::garden::rules::{Card, Command, Event, Garden};
use quadcade::games::{Level, Outcome, Rules, Setup};

/// A lawn with no sky sun and no mowers; `rest` gives its lanes and waves.
pub fn new(zombie: &str, rest: &str) -> Garden {
    let text =
        format!(r#"(name: "Arena", sky: 0, sun: 50, mowers: false, plants: ["wall"], zombies: ["{zombie}"], {rest})"#);
    let mut garden = Garden::new(&Setup { level: Level::Custom(text), ..Setup::default() }).unwrap();
    garden.state.sun = 0;
    garden
}

/// Hands over a card and its price, and plants it by the usual command.
pub fn plant(garden: &mut Garden, id: &str, cell: usize) {
    let kind = garden.plan.units.plants.iter().position(|plant| plant.id == id).unwrap();
    garden.state.cards[0] = Card { kind, ready_at: 0 };
    garden.state.sun += garden.plant_kind(kind).cost;
    garden.tick(Some(Command::Plant { card: 0, cell }), &mut Vec::new());
}

pub fn run(garden: &mut Garden, seconds: f32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks(seconds) {
        if garden.outcome() == Outcome::Running {
            garden.tick(None, &mut events);
        }
    }
    events
}
