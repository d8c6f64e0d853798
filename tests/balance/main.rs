//! Bots play every mode and level. `./build.sh soak` runs the full sample and prints the tables.

mod bounce;
mod fair;
mod garden;
#[path = "../support/mod.rs"]
mod support;
mod voyages;

use quadcade::engine::clock::ticks;
use quadcade::games::tap_flight::voyage::JOURNEY;
use quadcade::games::tap_flight::{Flight, Physics, Pilot, SAFETY_MARGIN, TAP_SPACING, of_skill};
use quadcade::games::{Bot, Cabinet, Outcome, Rules, Setup, Skill, copter, flap};
use support::seeds;

fn median<T: Ord + Copy>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values[values.len() / 2]
}

fn every_course_is_passable<P: Physics>(game: &Cabinet) {
    for (mode, seed) in (0..JOURNEY).flat_map(|mode| seeds(12, 1000).map(move |seed| (mode, seed))) {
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

/// How many of the runs were won, and their median length in seconds.
fn tally<R: Rules>(runs: impl Iterator<Item = (R, u32)>) -> (usize, u32) {
    let (wins, lengths): (Vec<_>, Vec<_>) =
        runs.map(|(rules, seconds)| (rules.outcome() == Outcome::Won, seconds)).unzip();
    (wins.iter().filter(|won| **won).count() * 100 / wins.len(), median(lengths))
}
