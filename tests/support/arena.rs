//! Small gardens for trying one thing.

use quadcade::engine::clock::ticks;
use quadcade::games::garden::rules::{Card, Command, Event, Garden, Zombie};
use quadcade::games::garden::units::PlantId;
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
    let kind = PlantId::named(&garden.plan.units.plants, id).unwrap();
    garden.state.cards[0] = Card { kind, ready_at: 0 };
    garden.state.sun += garden.plant_kind(kind).cost;
    tell(garden, Command::Plant { card: 0, cell });
}

/// One tick, with a command.
pub fn tell(garden: &mut Garden, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    garden.tick(Some(command), &mut events);
    events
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

/// The first cell of the middle lane.
pub const LANE: usize = 18;

/// `count` zombies of a kind walking down the middle lane at these plants, given by column.
pub fn duel(zombie: &str, count: u32, plants: &[(&str, usize)]) -> Garden {
    duel_with("", zombie, count, plants)
}

/// `fields` are more of the level file's.
pub fn duel_with(fields: &str, zombie: &str, count: u32, plants: &[(&str, usize)]) -> Garden {
    let waves = format!("waves: (count: 1, first: {count}, growth: 0, delay: 0.1, steady: true)");
    let mut garden = new(zombie, &format!("lanes: [3], {waves}, {fields}"));
    garden.plan.units.zombies.iter_mut().for_each(|kind| kind.points = 1);
    plants.iter().for_each(|(id, column)| plant(&mut garden, id, LANE + column));
    garden
}

pub fn after(seconds: f32, zombie: &str, plants: &[(&str, usize)]) -> Zombie {
    let mut garden = duel(zombie, 1, plants);
    run(&mut garden, seconds);
    garden.state.zombies[0]
}
