use crate::support::seeds;
use crate::{median, play};
use quadcade::engine::clock::ticks;
use quadcade::games::tap_flight::voyage::rules::{Command, Voyage};
use quadcade::games::tap_flight::voyage::{ADVENTURE, JOURNEY, bots};
use quadcade::games::tap_flight::{Physics, SAFETY_MARGIN, TAP_SPACING};
use quadcade::games::{Level, Outcome, Rules, Setup, Skill, copter, flap};

const LEVELS: std::ops::RangeInclusive<usize> = 1..=30;

fn stage<P: Physics>(number: usize, seed: u64, character: &str) -> Setup {
    Setup { level: Level::Campaign(number), choice: character.into(), ..P::cabinet().setup(JOURNEY, seed) }
}

/// The best flies until it has passed this many gates, at six taps a second and never within its margin of anything.
fn fly_clean<P: Physics>(setup: &Setup, gates: u32) -> Voyage<P> {
    let (mut voyage, mut bot) = (Voyage::<P>::new(setup).unwrap(), bots::of_skill(Skill::Best, 0).unwrap());
    while voyage.outcome() == Outcome::Running && voyage.state.passed < gates {
        let (command, now) = (bot.command(&voyage), voyage.state.ticks);
        let last_tap = voyage.state.fliers[0].body.last_tap;
        assert!(command != Some(Command::Tap(0)) || last_tap.is_none_or(|last| now - last >= TAP_SPACING));
        voyage.tick(command, &mut Vec::new());
        let (flier, course) = (&voyage.state.fliers[0], voyage.state.course);
        let beat = voyage.beat_at(course).filter(|_| course >= flier.dash_until);
        let to_gate = beat.map_or(f32::MAX, |beat| voyage.near_beat(&flier.body, beat, course).clearance);
        let clearance = to_gate.min(voyage.near_edge(&flier.body).clearance);
        assert!(
            clearance >= SAFETY_MARGIN,
            "{setup:?}, gate {}: {:?}",
            voyage.state.passed,
            beat.map(|beat| (beat.zone, beat.role))
        );
    }
    voyage
}

fn the_best_finishes_with_everyone_and_earns_every_star<P: Physics>() {
    let mut lengths = Vec::new();
    for number in LEVELS {
        // The quick sample takes the first character, and a quarter of the others in turn.
        let is_sampled = |place: usize| place == 0 || (place + number) % 4 < seeds(1, 4).count();
        for (place, character) in P::cabinet().characters.iter().enumerate().filter(|(place, _)| is_sampled(*place)) {
            let voyage = fly_clean::<P>(&stage::<P>(number, 0, character.id), u32::MAX);
            assert!(
                voyage.outcome() == Outcome::Won && (place > 0 || voyage.stars() == 3),
                "{number} {}",
                character.id
            );
            lengths.extend((place == 0).then_some(voyage.state.course / ticks(1.0)));
        }
    }
    println!("{}: seconds of each stage {lengths:?}", P::cabinet().title);
    assert!(lengths.iter().all(|seconds| (30..=60).contains(seconds)));
}

fn the_best_clears_200_gates_of_adventure<P: Physics>() {
    for seed in seeds(8, 1000) {
        assert_eq!(fly_clean::<P>(&P::cabinet().setup(ADVENTURE, seed), 200).state.passed, 200);
    }
}

fn the_sloppy_finish_less_often_zone_by_zone<P: Physics>() {
    let fly = |setup: Setup| {
        let mut bot = bots::of_skill::<P>(Skill::Sloppy, setup.seed).unwrap();
        play(&setup, |voyage: &Voyage<P>| bot.command(voyage)).0
    };
    let runs = seeds(6, 100).count();
    let wins =
        |number| seeds(6, 100).filter(|seed| fly(stage::<P>(number, *seed, "")).outcome() == Outcome::Won).count();
    let stages: Vec<_> = LEVELS.map(|number| 100 * wins(number) / runs).collect();
    let zones: Vec<_> = stages.chunks(5).map(|zone| zone.iter().sum::<usize>() / 5).collect();
    let adventure = median(seeds(3, 101).map(|seed| fly(P::cabinet().setup(ADVENTURE, seed)).state.passed).collect());
    println!(
        "{}: sloppy finishes {zones:?} by zone, {stages:?} by stage; median Adventure {adventure} gates",
        P::cabinet().title
    );
    assert!(zones[0] >= 80 && zones[5] < zones[2] && zones[2] < zones[0]);
    assert!(runs < 100 || zones.is_sorted_by(|a, b| a > b) && (15..=40).contains(&zones[5]));
}

macro_rules! in_both_games {
    ($($check:ident),*) => {$(
        mod $check {
            #[test]
            fn in_flap() {
                super::$check::<super::flap::rules::Bird>();
            }

            #[test]
            fn in_copter() {
                super::$check::<super::copter::rules::Copter>();
            }
        }
    )*};
}

in_both_games!(
    the_best_finishes_with_everyone_and_earns_every_star,
    the_best_clears_200_gates_of_adventure,
    the_sloppy_finish_less_often_zone_by_zone
);
