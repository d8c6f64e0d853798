use crate::support::{console::brick_level, seeds};
use crate::{median, play};
use quadcade::engine::clock::{TICK, ticks};
use quadcade::games::bounce::bot::{self, MOVE_SPACING, PADDLE_SPEED};
use quadcade::games::bounce::rules::{Bounce, Command, Family, Power, WIDE};
use quadcade::games::bounce::{CABINET, ENDLESS, EXPEDITION, art};
use quadcade::games::{Outcome, Rules, Setup, Skill};
use std::collections::BTreeMap;

/// Plays a run to its end, and holds the bot to a person's paddle speed. `watch` sees every tick.
fn paddle(skill: Skill, setup: &Setup, mut watch: impl FnMut(&Bounce)) -> (Bounce, u32) {
    let mut bot = bot::of_skill(skill, setup.seed).unwrap();
    play(setup, |bounce: &Bounce| {
        watch(bounce);
        let command = bot.command(bounce)?;
        if let Command::Move(x) = command {
            let stride = PADDLE_SPEED * bounce.pace() * TICK * MOVE_SPACING as f32;
            assert!((f32::from(x) - bounce.state.paddle).abs() <= stride + 1.0);
            assert!(bounce.state.ticks.is_multiple_of(MOVE_SPACING));
        }
        Some(command)
    })
}

fn percent_won(runs: &[(Bounce, u32)]) -> usize {
    100 * runs.iter().filter(|(bounce, _)| bounce.outcome() == Outcome::Won).count() / runs.len()
}

#[test]
fn the_best_clears_every_level_and_its_last_tenth_is_short() {
    let (mut rows, mut tails) = (Vec::new(), Vec::new());
    for number in 1..=art::levels::ALL.len() {
        let run = |seed| {
            let mut tail = 0;
            let (bounce, seconds) = paddle(Skill::Best, &brick_level(number, seed), |bounce| {
                tail += u32::from(tail > 0 || bounce.share_left() <= 0.1)
            });
            assert!(tail <= ticks(6.0) && 5 * tail <= bounce.state.ticks, "level {number}, seed {seed}: {tail} ticks");
            tails.push(tail);
            (bounce, seconds)
        };
        let runs: Vec<_> = seeds(10, 100).map(run).collect();
        rows.push((percent_won(&runs), median(runs.iter().map(|run| run.1).collect())));
    }
    let middle = median(rows.iter().map(|row| row.1).collect());
    let (longest, usual) = (*tails.iter().max().unwrap() as f32 * TICK, median(tails) as f32 * TICK);
    println!("Bounce, percent won and median seconds by level: {rows:?}; median level {middle} s");
    println!("The last tenth: median {usual:.1} s, longest {longest:.1} s");
    assert!(rows.iter().all(|row| row.0 >= 90) && (60..=180).contains(&middle));
}

#[test]
fn a_sloppy_paddler_does_worse_than_the_best_but_wins_the_first_level() {
    let score = |skill| {
        median(seeds(3, 21).map(|seed| paddle(skill, &CABINET.setup(ENDLESS, seed), |_| {}).0.score()).collect())
    };
    let scores = [Skill::Best, Skill::Sloppy].map(score);
    let cavern = |first: usize| {
        let levels = (first..first + 10).flat_map(|number| seeds(2, 20).map(move |seed| brick_level(number, seed)));
        percent_won(&levels.map(|setup| paddle(Skill::Sloppy, &setup, |_| {})).collect::<Vec<_>>())
    };
    let caverns = [1, 11, 21, 31, 41, 51].map(cavern);
    println!("Bounce's Endless medians by skill: {scores:?}; sloppy wins by cavern: {caverns:?}");
    assert!(scores[0] > scores[1] && caverns[0] > 50);
}

fn expeditions(skill: Skill, choice: &str, quick: u64) -> Vec<(Bounce, u32)> {
    let setup = |seed| Setup { choice: choice.into(), ..CABINET.setup(EXPEDITION, seed) };
    let runs: Vec<_> = seeds(quick, 100).map(|seed| paddle(skill, &setup(seed), |_| {})).collect();
    let mut lengths: Vec<_> = runs.iter().filter(|run| run.0.outcome() == Outcome::Won).map(|run| run.1).collect();
    lengths.sort_unstable();
    let figure = |of: fn(&Bounce) -> u32| median(runs.iter().map(|run| of(&run.0)).collect());
    println!(
        "{skill:?} {choice}: wins {}%, in {:?} s; medians: board {}, score {}, lives lost {}, gems {}, blocks {}, smashes {}, balls {} (most {})",
        percent_won(&runs),
        [0, 1, 5, 9, 10].map(|tenth| lengths.get(lengths.len().saturating_sub(1) * tenth / 10).copied().unwrap_or(0)),
        figure(|bounce| bounce.expedition().unwrap().1.board + 1),
        figure(Bounce::score),
        figure(|bounce| bounce.state.lives_lost),
        figure(|bounce| bounce.state.tally.gems),
        figure(|bounce| bounce.state.tally.blocks),
        figure(|bounce| bounce.state.tally.smashes),
        figure(|bounce| bounce.state.most_balls),
        runs.iter().map(|run| run.0.state.most_balls).max().unwrap(),
    );
    assert!(runs.iter().all(|run| run.0.outcome() != Outcome::Running));
    runs
}

#[test]
fn the_best_wins_the_first_rank_in_12_to_18_minutes_with_all_kinds_of_build() {
    let runs = expeditions(Skill::Best, "", 10);
    let wins: Vec<_> = runs.iter().filter(|run| run.0.outcome() == Outcome::Won).collect();
    assert!(percent_won(&runs) >= 80 && (720..=1080).contains(&median(wins.iter().map(|run| run.1).collect())));
    let holders = |power| wins.iter().filter(|run| run.0.copies_of(power) > 0).count();
    let builds = |family: Family| {
        family.members().map(|power| (power.row().id.as_str(), holders(power))).collect::<BTreeMap<_, _>>()
    };
    let perks = builds(Family::Perk);
    println!("Of {} wins, those with each perk: {perks:?}, and each fusion: {:?}", wins.len(), builds(Family::Fusion));
    // Ten runs say nothing of eighty perks.
    assert!(runs.len() < 100 || perks.values().all(|count| (1..=wins.len() / 2).contains(count)));
}

#[test]
fn a_sloppy_player_and_the_tenth_rank_are_often_beaten_in_both_courts() {
    for court in ["", WIDE] {
        let sloppy = expeditions(Skill::Sloppy, court, 6);
        let tenth = expeditions(Skill::Best, &format!("rank_10 {court}"), 4);
        assert!(
            sloppy.len() < 100 || (15..=45).contains(&percent_won(&sloppy)) && (10..=50).contains(&percent_won(&tenth))
        );
        assert!(percent_won(&sloppy) < 100 && percent_won(&tenth) < 100);
    }
}

#[test]
fn the_best_wins_with_every_paddle_and_in_the_wide_court() {
    let choices = Family::Paddle.members().skip(1).map(|paddle| paddle.row().id.as_str());
    for choice in choices.chain([WIDE]) {
        assert!(percent_won(&expeditions(Skill::Best, choice, 2)) >= 50, "{choice}");
    }
}

/// What the best has done after five minutes with these perks and the ones that it picks.
fn figures(perks: &[&str], seed: u64) -> [u32; 6] {
    let (mut bounce, mut bot) =
        (Bounce::new(&CABINET.setup(EXPEDITION, seed)).unwrap(), bot::of_skill(Skill::Best, seed).unwrap());
    perks.iter().for_each(|id| bounce.grant(Power::named(id).unwrap()));
    let mut events = Vec::new();
    while bounce.state.ticks < ticks(300.0) && bounce.outcome() == Outcome::Running {
        events.clear();
        bounce.tick(bot.command(&bounce), &mut events);
    }
    let (state, trip) = (&bounce.state, bounce.expedition().unwrap().1);
    [state.score, state.lives, state.tally.bricks, state.tally.gems, trip.board, trip.purse]
}

#[test]
fn every_perk_and_fusion_changes_the_score_the_lives_or_the_purse() {
    let plain: Vec<_> = (0..8).map(|seed| figures(&[], seed)).collect();
    for power in Family::Perk.members() {
        assert!((0..8).any(|seed| figures(&[power.name()], seed) != plain[seed as usize]), "{power:?}");
    }
    for fusion in Family::Fusion.members() {
        let halves: Vec<_> = fusion.row().of.iter().map(String::as_str).collect();
        let whole = [&halves[..], &[fusion.name()]].concat();
        assert!((0..8).any(|seed| figures(&whole, seed) != figures(&halves, seed)), "{fusion:?}");
    }
}
