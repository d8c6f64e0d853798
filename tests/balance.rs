//! Bots play every mode and level. `./build.sh soak` runs the full sample and prints the tables.

mod support;

use quadcade::engine::clock::ticks;
use quadcade::games::bounce::{self, bot::Paddler, rules::Bounce};
use quadcade::games::garden::{self, bot::Gardener, rules::Garden};
use quadcade::games::tap_flight::{Flight, Physics, Pilot, SAFETY_MARGIN, TAP_SPACING, of_skill};
use quadcade::games::{Bot, Cabinet, Outcome, Rules, Setup, Skill, copter, flap};
use quadcade::replay;
use support::{arena, console::level, seeds};

fn median<T: Ord + Copy>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values[values.len() / 2]
}

fn every_course_is_passable<P: Physics>(game: &Cabinet) {
    for (mode, seed) in (0..game.modes.len()).flat_map(|mode| seeds(12, 1000).map(move |seed| (mode, seed))) {
        let (mut flight, mut pilot) = (Flight::<P>::new(&game.setup(mode, seed)).unwrap(), Pilot::default());
        while flight.score() < 200 {
            let (tap, now) = (pilot.command(&flight), flight.state.ticks);
            assert!(tap.is_none() || flight.state.body.last_tap.is_none_or(|last| now - last >= TAP_SPACING));
            flight.tick(tap, &mut Vec::new());
            let clearance = flight.contacts(&flight.state.body, flight.state.ticks)[1].clearance;
            assert!(clearance >= SAFETY_MARGIN, "{} seed {seed}, gate {}", game.modes[mode].name, flight.score());
        }
    }
    println!("{}: 200 gates cleared on seeds {:?} in every mode", game.name, seeds(12, 1000));
}

#[test]
fn every_flap_course_is_passable() {
    every_course_is_passable::<flap::rules::Bird>(&flap::CABINET);
}

#[test]
fn every_copter_course_is_passable() {
    every_course_is_passable::<copter::rules::Copter>(&copter::CABINET);
}

/// The score of the sloppy pilot, up to 200.
fn sloppy_score<P: Physics>(setup: &Setup) -> u32 {
    let (mut flight, mut pilot) = (Flight::<P>::new(setup).unwrap(), of_skill(Skill::Sloppy, setup.seed).unwrap());
    while flight.outcome() == Outcome::Running && flight.score() < 200 {
        flight.tick(pilot.command(&flight), &mut Vec::new());
    }
    flight.score()
}

fn modes_rank_by_difficulty<P: Physics>(game: &Cabinet) {
    let [classic, gentle, storm] =
        [0, 1, 2].map(|mode| median(seeds(21, 201).map(|seed| sloppy_score::<P>(&game.setup(mode, seed))).collect()));
    println!("| {} | {gentle} | {classic} | {storm} |", game.title);
    assert!(gentle > classic && classic > storm && (8..=40).contains(&classic), "{gentle} {classic} {storm}");
}

#[test]
fn a_sloppy_flap_pilot_scores_most_in_breeze_and_least_in_storm() {
    modes_rank_by_difficulty::<flap::rules::Bird>(&flap::CABINET);
}

#[test]
fn a_sloppy_copter_pilot_scores_most_in_cruise_and_least_in_storm() {
    modes_rank_by_difficulty::<copter::rules::Copter>(&copter::CABINET);
}

/// Plays until the run ends, or for half an hour.
fn play<R: Rules>(setup: &Setup, mut command: impl FnMut(&R) -> Option<R::Command>) -> (R, u32) {
    let (mut rules, mut events, mut length) = (R::new(setup).unwrap(), Vec::new(), 0);
    while rules.outcome() == Outcome::Running && length < ticks(1800.0) {
        events.clear();
        rules.tick(command(&rules), &mut events);
        length += 1;
    }
    (rules, length / ticks(1.0))
}

fn garden_levels() -> std::ops::RangeInclusive<usize> {
    1..=garden::art::levels::ALL.len()
}

fn tend(setup: &Setup) -> (Garden, u32) {
    let mut last = None;
    play(setup, |garden: &Garden| {
        let command = Gardener.command(garden)?;
        assert!(last.replace(garden.state.ticks).is_none_or(|last| garden.state.ticks - last >= ticks(0.5)));
        Some(command)
    })
}

/// How many of the runs were won, and their median length in seconds.
fn tally<R: Rules>(runs: impl Iterator<Item = (R, u32)>) -> (usize, u32) {
    let (wins, lengths): (Vec<_>, Vec<_>) =
        runs.map(|(rules, seconds)| (rules.outcome() == Outcome::Won, seconds)).unzip();
    (wins.iter().filter(|won| **won).count() * 100 / wins.len(), median(lengths))
}

#[test]
fn the_gardener_wins_every_level_in_three_to_eight_minutes() {
    let rows: Vec<_> =
        garden_levels().map(|number| tally(seeds(10, 50).map(|seed| tend(&level(number, seed))))).collect();
    println!("Garden, percent won and median seconds by level: {rows:?}");
    assert!(rows.iter().all(|(won, seconds)| *won >= 80 && (180..=480).contains(seconds)));
}

#[test]
fn the_gardener_wins_classic_and_falls_at_last_in_endless() {
    let classic = tally(seeds(10, 50).map(|seed| tend(&garden::CABINET.setup(garden::CLASSIC, seed))));
    let endless: Vec<_> = seeds(3, 21).map(|seed| tend(&garden::CABINET.setup(garden::ENDLESS, seed)).0).collect();
    println!("Garden classic: {classic:?}; endless median: {}", median(endless.iter().map(Garden::score).collect()));
    assert!(classic.0 >= 80 && endless.iter().all(|garden| garden.outcome() == Outcome::Lost && garden.score() >= 10));
}

#[test]
fn a_garden_left_alone_is_always_lost() {
    for seed in seeds(3, 50) {
        let setups = garden_levels()
            .map(|number| level(number, seed))
            .chain([garden::CLASSIC, garden::ENDLESS].map(|mode| garden::CABINET.setup(mode, seed)));
        setups.for_each(|setup| assert_eq!(play::<Garden>(&setup, |_| None).0.outcome(), Outcome::Lost, "{setup:?}"));
    }
}

#[test]
fn producers_and_shooters_alone_lose_most_levels_after_the_sixth() {
    let basics = |number, seed| {
        let plan = Garden::new(&level(number, seed)).unwrap().plan;
        let is_basic = |plant: &usize| ["producer", "shooter"].contains(&&*plan.units.plants[*plant].id);
        let choice = plan.choice(&plan.plants.iter().copied().filter(is_basic).collect::<Vec<_>>());
        // A conveyor leaves no choice of cards, so it counts against the claim.
        if plan.supply.deals() { tend(&level(number, seed)) } else { tend(&Setup { choice, ..level(number, seed) }) }
    };
    let won: Vec<_> =
        garden_levels().skip(6).map(|number| tally(seeds(5, 20).map(|seed| basics(number, seed))).0).collect();
    println!("Garden with producers and shooters alone, percent won from level 7: {won:?}");
    assert!(won.iter().filter(|won| **won < 50).count() * 2 > won.len());
}

#[test]
fn the_paddler_clears_every_level_and_the_median_one_takes_one_to_three_minutes() {
    let paddle = |bounce: &Bounce| {
        let command = Paddler.command(bounce)?;
        if let bounce::rules::Command::Move(x) = command {
            assert!((f32::from(x) - bounce.state.paddle).abs() <= 600.0 / 60.0 && bounce.state.ticks.is_multiple_of(2));
        }
        Some(command)
    };
    let levels = 1..=bounce::art::levels::ALL.len();
    let rows: Vec<_> =
        levels.map(|number| tally(seeds(10, 50).map(|seed| play(&level(number, seed), paddle)))).collect();
    let middle = median(rows.iter().map(|row| row.1).collect());
    let endless = median(
        seeds(1, 21).map(|seed| play(&bounce::CABINET.setup(bounce::ENDLESS, seed), paddle).0.score()).collect(),
    );
    println!(
        "Bounce, percent won and median seconds by level: {rows:?}; median level {middle} s; endless median {endless}"
    );
    assert!(rows.iter().all(|row| row.0 >= 80) && (60..=180).contains(&middle));
}

/// How a purse spent on one kind of plant does against one wave: a quick win is best, then least life left.
fn trial(
    zombie: &str,
    points: u32,
    lanes: &str,
    support: &[(&str, usize)],
    cells: &[usize],
    purse: u32,
    plant: &str,
) -> Option<(i64, i64)> {
    let mut garden = arena::new(
        zombie,
        &format!("lanes: {lanes}, waves: (count: 1, first: {points}, growth: 0, delay: 13, steady: true)"),
    );
    support.iter().for_each(|(id, cell)| arena::plant(&mut garden, id, *cell));
    let kind = garden.plan.units.plants.iter().find(|kind| kind.id == plant)?.clone();
    let cells = cells.get(..cells.len().min((purse / kind.cost) as usize)).filter(|cells| !cells.is_empty())?;
    // A bomb is held back until a zombie is on it.
    let mut waiting = cells.iter().peekable();
    while garden.outcome() == Outcome::Running && garden.state.ticks < ticks(200.0) {
        let is_due =
            |cell: &&usize| plant != "bomb" || garden.state.zombies.iter().any(|zombie| zombie.x < (*cell % 9) as f32);
        if let Some(cell) = waiting.next_if(is_due) {
            arena::plant(&mut garden, plant, *cell);
        }
        garden.tick(None, &mut Vec::new());
    }
    let left: f32 = garden.state.zombies.iter().map(|zombie| zombie.life + zombie.armour).sum();
    Some((-left as i64, if left > 0.0 { 0 } else { -i64::from(garden.state.ticks) }))
}

#[test]
fn every_plant_is_the_best_buy_against_some_wave() {
    let units = garden::units::Units::standard();
    // The sun-maker has no rival at its job, and the marrow is no card.
    let plants: Vec<_> = units
        .plants
        .iter()
        .filter(|plant| plant.is_card() && !plant.makes_sun())
        .map(|plant| plant.id.as_str())
        .collect();
    let battery = [("shooter", 18), ("shooter", 19), ("shooter", 20)];
    let lawns: [(&str, &[_], &[_]); 5] = [
        ("[3]", &[], &[18]),
        ("[3]", &[], &[18, 19, 20]),
        ("[3]", &battery, &[24]),
        ("[3]", &battery[..1], &[24]),
        ("[2, 3, 4]", &[], &[22]),
    ];
    let mut unproven = plants.clone();
    for (zombie, count) in units.zombies[..10].iter().flat_map(|zombie| [1, 2, 6].map(|count| (zombie, count))) {
        for ((lanes, support, cells), purse) in
            lawns.into_iter().flat_map(|lawn| [50, 100, 125, 150, 225, 300].map(|purse| (lawn, purse)))
        {
            let results = |names: &[&str]| {
                names
                    .iter()
                    .map(|plant| trial(&zombie.id, zombie.points * count, lanes, support, cells, purse, plant))
                    .collect::<Vec<_>>()
            };
            let results = if unproven.is_empty() { return } else { results(&plants) };
            let best = results.iter().max().unwrap();
            if results.iter().filter(|result| *result == best).count() == 1 {
                let winner = plants[results.iter().position(|result| result == best).unwrap()];
                if unproven.extract_if(.., |plant| *plant == winner).count() > 0 {
                    println!(
                        "{winner} is best for {purse} sun against {count} {} in lanes {lanes}, with {} shooters behind",
                        zombie.id,
                        support.len()
                    );
                }
            }
        }
    }
    assert!(unproven.is_empty(), "{unproven:?}");
}

#[test]
fn sloppy_bots_do_worse_than_the_best_but_win_the_first_level_and_the_blind_gardener_does_worst() {
    let run = |skill, game, setup| replay::autoplay_as(skill, game, setup, ticks(1800.0)).unwrap().status;
    let score = |skill, game: &'static Cabinet| {
        let endless = game.mode_named("endless").unwrap();
        median(seeds(3, 21).map(|seed| run(skill, game, game.setup(endless, seed)).score).collect())
    };
    let garden = [Skill::Best, Skill::Sloppy, Skill::Blind].map(|skill| score(skill, &garden::CABINET));
    let bounce = [Skill::Best, Skill::Sloppy].map(|skill| score(skill, &bounce::CABINET));
    println!("Endless medians by skill: Garden {garden:?}, Bounce {bounce:?}");
    assert!(garden[0] > garden[1] && garden[1] > garden[2] && bounce[0] > bounce[1], "{garden:?} {bounce:?}");
    for game in [&garden::CABINET, &bounce::CABINET] {
        let wins = (1..=9).filter(|seed| run(Skill::Sloppy, game, level(1, *seed)).outcome == Outcome::Won);
        assert!(wins.count() > 4, "{}", game.name);
    }
}
