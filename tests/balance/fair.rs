//! The Quadathlon, the crossovers, the missions and the pace of the fair.

use crate::median;
use crate::support::console::{Console, TODAY};
use crate::support::seeds;
use quadcade::engine::clock::{TICK, ticks};
use quadcade::engine::random::Dice;
use quadcade::games::{
    Cabinet, GAMES, Level, Mission, Outcome, Prize, Run, STALLS, Setup, Skill, Stall, Twist, bounce, garden,
};
use quadcade::replay::{self, Recording};

/// From the end of one run to the start of the next.
const SECONDS_BETWEEN_RUNS: f32 = 8.0;

fn played(skill: Skill, game: &'static Cabinet, setup: Setup, seconds: f32) -> (Recording, Box<dyn Run>) {
    let mut run = game.run(&setup).unwrap();
    run.choose_bot(skill, setup.seed);
    let mut recording = Recording::new(game, setup);
    while !run.is_over() && recording.ticks < ticks(seconds) {
        let command = run.bot_command();
        recording.tick(&mut *run, command, None);
    }
    (recording, run)
}

#[test]
fn the_best_lasts_every_leg_of_every_day() {
    assert!(Twist::all().len() >= 20 && Twist::all().len() == garden::art::legs::ALL.len());
    let days = TODAY..TODAY + seeds(Twist::all().len() as u64, 731).count() as u32;
    let mut scores = GAMES.map(|_| Vec::new());
    for day in days.clone() {
        let (twist, mut before) = (Twist::of_day(day.into()), 0);
        assert!(garden::art::legs::ALL[twist].contains(&Twist::all()[twist].name));
        for (game, scores) in GAMES.into_iter().zip(&mut scores) {
            let status = replay::autoplay(game, game.leg_setup(day, before), u32::MAX).unwrap().status;
            assert_eq!(status.outcome, Outcome::Won, "{game:?} on day {day}, {}", Twist::all()[twist].id);
            before = status.score;
            scores.push(before);
        }
    }
    println!("Quadathlon: {} days finished, with median scores of {:?}", days.len(), scores.map(median));
    assert!((0..Twist::all().len()).all(|twist| days.clone().any(|day| Twist::of_day(day.into()) == twist)));
}

#[test]
fn in_each_crossover_the_best_outscores_the_sloppy_and_doing_nothing_soon_loses() {
    for stall in &STALLS {
        let Prize::Crossover(game, mode) = stall.prize else { continue };
        let [best, sloppy] = [Skill::Best, Skill::Sloppy].map(|skill| {
            let runs = seeds(3, 21).map(|seed| played(skill, game, game.setup(mode, seed), 600.0).0);
            median(runs.map(|run| (run.claimed_score, run.ticks / ticks(1.0))).collect())
        });
        let mut idle = game.run(&game.setup(mode, 1)).unwrap();
        let mut length = 0;
        while !idle.is_over() && length < ticks(600.0) {
            idle.tick(None, None);
            length += 1;
        }
        let idle = (idle.status().score, length / ticks(1.0));
        println!("{}, score and seconds: best {best:?}, sloppy {sloppy:?}, idle {idle:?}", game.modes[mode].name);
        assert!(best.0 > sloppy.0 && sloppy.0 > idle.0 && idle.1 < sloppy.1);
    }
}

/// The runs that a player might try for a mission.
fn attempts(mission: &Mission) -> impl Iterator<Item = Setup> {
    let game = quadcade::games::named(&mission.game).unwrap();
    let modes =
        (0..game.modes.len()).filter(|mode| mission.mode.as_ref().is_none_or(|name| name == game.modes[*mode].name));
    let modes: Vec<_> = modes.collect();
    (0..40).flat_map(move |seed| modes.clone().into_iter().map(move |mode| (seed, mode))).map(move |(seed, mode)| {
        let level = game.campaign_in(mode).map_or(Level::None, |all| Level::Campaign(1 + seed * 7 % all.levels));
        let rank = (mission.measure == "rank").then(|| format!("rank_{}", mission.goal));
        let choice = mission.with.clone().or(rank.filter(|_| mode == bounce::EXPEDITION)).unwrap_or_default();
        Setup { mode, seed: seed as u64, level, choice }
    })
}

#[test]
fn a_bot_does_every_mission_that_asks_for_what_bots_do() {
    let mut undone = Vec::new();
    // No bot calls a wave early.
    for mission in Mission::all().iter().filter(|mission| mission.measure != "called") {
        let game = quadcade::games::named(&mission.game).unwrap();
        let does_it = |setup: Setup, skill: Skill| {
            let mut run = game.run(&setup).unwrap();
            run.choose_bot(skill, setup.seed);
            for _ in 0..150 {
                for _ in 0..ticks(10.0) {
                    let command = run.bot_command();
                    run.tick(command, None);
                }
                let is_done = mission.reached_in(game, &setup, &*run) >= Some(mission.goal);
                if is_done || run.is_over() {
                    return is_done;
                }
            }
            false
        };
        // Only the sloppy come near things.
        let skill =
            if ["near_misses", "dashes"].contains(&mission.measure.as_str()) { Skill::Sloppy } else { Skill::Best };
        undone.extend((!attempts(mission).any(|setup| does_it(setup, skill))).then_some(&mission.id));
    }
    assert!(Mission::all().len() >= 100 && undone.is_empty(), "{undone:?}");
}

#[test]
fn the_sloppy_open_the_first_stall_within_ten_minutes_and_the_last_after_about_fifteen_hours() {
    let (mut console, mut seconds, mut opened) = (Console::at(""), 0.0, Vec::new());
    let (dice, stalls) = (Dice::new(seeds(1, 1).start, "evening", 0), seeds(2, STALLS.len() as u64).count());
    // Each game in turn gets five minutes of one mode. A campaign goes on from the first level that is not won.
    for game in GAMES.into_iter().cycle() {
        let (mode, until) = (dice.below(game.own_modes().len() as u32) as usize, seconds + 300.0);
        while seconds < until {
            let won = console.records(game).mode(game.modes[mode].name).levels_won();
            let level = game.campaign_in(mode).map_or(Level::None, |all| Level::Campaign(all.levels.min(won + 1)));
            let (recording, run) =
                played(Skill::Sloppy, game, Setup { level, ..game.setup(mode, dice.seed()) }, 1200.0);
            console.count(&recording, &*run);
            seconds += recording.ticks as f32 * TICK + SECONDS_BETWEEN_RUNS;
            opened.resize(Stall::open_with(console.profile().tickets()), (seconds / 60.0) as u32);
        }
        if opened.len() >= stalls {
            break;
        }
    }
    println!("The stalls opened after these minutes: {opened:?}");
    assert!(opened[0] < 10 && opened.get(11).is_none_or(|last| (13 * 60..=17 * 60).contains(last)));
}
