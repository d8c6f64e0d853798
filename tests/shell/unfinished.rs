//! No run ends unless the player chose that, and each is counted once.

use crate::support::RELEASED_PROFILE;
use crate::support::console::{Console, brick_level};
use quadcade::engine::input::{Input, Key};
use quadcade::games::{Cabinet, bounce, flap, garden};
use quadcade::platform::Message;
use quadcade::profile::MOST_RUNS;
use quadcade::replay::{self, Recording};
use quadcade::shell::Phase;

fn scores(console: &Console, game: &Cabinet) -> Vec<u32> {
    console.unfinished(game).iter().map(|run| run.score).collect()
}

fn counted(console: &Console, game: &Cabinet, mode: &str) -> Vec<u32> {
    console.records(game).mode(mode).recent().iter().map(|(_, run)| run.score).collect()
}

/// Continues the run that the screen offers, and returns how long it is.
fn continued_ticks(console: &mut Console, game: &Cabinet) -> u32 {
    console.play_and_pause(0.1);
    console.unfinished(game).pop().unwrap().ticks
}

#[test]
fn a_level_a_daily_a_challenge_and_a_friends_level_each_keep_their_run_and_offer_continue() {
    let game = &garden::CABINET;
    let challenge = replay::autoplay(game, game.setup(garden::CLASSIC, 99), 600).unwrap().recording.code();
    let friends =
        Recording::new(game, game.setup_of_file(include_str!("../../assets/garden/levels/03.ron").into(), 0)).code();
    let mut console = Console::at("");
    console.open(RELEASED_PROFILE);
    type Taps = &'static [(&'static str, usize)];
    let ways: [(&str, Taps, &str); 5] = [
        ("garden/map/1", &[("Level", 2)], "Start"),
        ("garden/endless", &[("New run", 0)], "Start"),
        ("daily/garden", &[], "Play today’s"),
        (&format!("r={challenge}"), &[], "Play"),
        (&format!("r={friends}"), &[], "Play"),
    ];
    for continues in [false, true] {
        for (index, (address, steps, start)) in ways.iter().enumerate() {
            console.go(address);
            console.until(Phase::Title);
            steps.iter().for_each(|(name, index)| console.choose_numbered(name, *index));
            assert_eq!(console.offers("Continue"), continues, "{address}");
            console.choose(if continues { "Continue" } else { start });
            console.play_and_pause(if continues { 0.1 } else { 1.2 + index as f64 });
            assert_eq!(console.unfinished(game).pop().unwrap().ticks / 120, 1 + index as u32, "{address}");
        }
        assert_eq!(console.unfinished(game).len(), 1 + ways.len());
        console = console.restart("");
    }
}

#[test]
fn a_level_with_no_briefing_asks_and_a_new_run_keeps_the_old() {
    let (mut console, game) = (Console::at(""), &bounce::CABINET);
    console.add_run(game, brick_level(1, 1), 10);
    for (answer, seconds, runs) in [("Continue", 10, 1), ("New run", 0, 2)] {
        console.go("bounce/map");
        let spot = console.find("Level", 1);
        (0..2).for_each(|_| console.tap(spot));
        console.answer(answer);
        assert_eq!((continued_ticks(&mut console, game) / 120, console.unfinished(game).len()), (seconds, runs));
    }
}

#[test]
fn a_paused_run_outlives_the_import_of_a_profile_that_has_finished_another() {
    let (mut console, mut other, game) = (Console::at(""), Console::at("flap"), &flap::CABINET);
    let paused = console.add_run(game, game.setup(0, 1), 48).score;
    other.date += 1000.0;
    other.choose("Start");
    other.results();
    console.open(&other.profile().text());
    assert!(paused > 30 && scores(&console, game) == [paused]);
}

#[test]
fn two_tabs_keep_a_run_each_and_finishing_one_counts_it_once() {
    let (mut first, game) = (Console::at(""), &flap::CABINET);
    let mut second = Console::on(&first.disk, "");
    for (tab, seconds) in [(&mut first, 8), (&mut second, 19)] {
        tab.take_over(game, game.setup(0, 1), seconds);
        tab.key(Key::Pause);
    }
    first.choose("Resume");
    assert_eq!(first.results(), 4);
    second.send(&[Input::Focus(true)]);
    drop(first);
    let console = second.restart("");
    assert_eq!((scores(&console, game), counted(&console, game, "classic")), (vec![12], vec![4]));
}

#[test]
fn a_run_that_is_continued_in_two_tabs_keeps_the_half_that_goes_on_and_is_counted_once() {
    let (mut first, game) = (Console::at(""), &garden::CABINET);
    first.take_over(game, game.setup(garden::CLASSIC, 1), 100);
    first.key(Key::Pause);
    let mut second = Console::on(&first.disk, "garden");
    second.choose("Continue");
    second.play_and_pause(1.0);
    second.choose("Restart");
    first.tell(Message::StoreChanged);
    first.choose("Resume");
    first.play_and_pause(60.0);
    let ahead = first.shell.sign().score;
    assert!(scores(&first, game) == [ahead] && counted(&first, game, "classic")[0] < ahead);
    first.choose("Restart");
    assert_eq!((scores(&first, game), counted(&first, game, "classic")), (vec![], vec![ahead]));
}

#[test]
fn past_a_dozen_runs_the_oldest_is_counted_and_the_player_is_told_and_shown_its_awards() {
    let (mut console, game) = (Console::at(""), &flap::CABINET);
    let oldest = console.add_run(game, game.setup(0, 1), 19).score;
    for started in 1..=MOST_RUNS {
        assert_eq!((console.unfinished(game).len(), counted(&console, game, "classic")), (started, vec![]));
        if started < MOST_RUNS {
            console.add_run(game, game.setup(1, started as u64), 9);
        }
    }
    console.go("flap/classic");
    console.choose("New run");
    console.play_and_pause(0.2);
    assert_eq!((console.unfinished(game).len(), counted(&console, game, "classic")), (12, vec![oldest]));
    assert_eq!(console.notice(), "To make room, your oldest unfinished run was counted. Its score: 12");
    console.choose("Leave");
    console.assert_shows("Unlocked: Gull");
}

#[test]
fn the_list_continues_any_run_and_ends_one_only_after_asking() {
    let (mut console, game) = (Console::at(""), &flap::CABINET);
    [8, 19, 5].into_iter().for_each(|seconds| _ = console.add_run(game, game.setup(0, 1), seconds));
    console.go("flap");
    console.choose("Unfinished runs");
    let end = console.find("End run", 0);
    (0..2).for_each(|_| console.tap(end));
    console.answer("End run");
    assert_eq!((scores(&console, game), counted(&console, game, "classic")), (vec![4, 12], vec![2]));
    console.choose_numbered("Continue", 1);
    assert_eq!((console.shell.sign().phase, console.shell.sign().score), (Phase::Countdown, 4));
}

#[test]
fn a_run_that_no_longer_restores_stays_until_it_is_ended_and_then_its_score_counts() {
    let (mut console, game) = (Console::at(""), &flap::CABINET);
    console.open(&RELEASED_PROFILE.replace("body:(position:135", "body:(place:135"));
    console.add_run(game, game.setup(0, 1), 5);
    console.go("flap/storm");
    console.choose("Continue");
    assert_eq!((console.notice(), console.unfinished(game).len()), ("That run cannot be continued.", 2));
    console.choose("Unfinished runs");
    console.choose_numbered("End run", 1);
    console.answer("End run");
    assert_eq!(counted(&console, game, "storm"), [17, 51]);
}

#[test]
fn a_tap_just_after_the_game_pauses_itself_or_that_brings_its_window_back_presses_nothing() {
    let stall = |console: &mut Console| {
        console.now += 1.0;
        console.wait(0.3);
    };
    let leave_and_return = |console: &mut Console| {
        console.send(&[Input::Focus(false)]);
        console.wait(5.0);
        console.send(&[Input::Focus(true)]);
    };
    for interruption in [stall, leave_and_return] {
        let (mut console, game) = (Console::at(""), &flap::CABINET);
        console.take_over(game, game.setup(0, 1), 19);
        interruption(&mut console);
        console.choose("Restart");
        console.key(Key::Action);
        assert_eq!((console.shell.sign().phase, scores(&console, game)), (Phase::Paused, vec![12]));
        console.wait(0.7);
        console.choose("Resume");
        assert_eq!(console.shell.sign().phase, Phase::Countdown);
    }
}

#[test]
fn a_run_that_was_only_looked_at_makes_room_before_an_older_one_with_a_score() {
    let (mut console, game) = (Console::at(""), &flap::CABINET);
    let earned = console.add_run(game, game.setup(0, 1), 19).score;
    (2..=12).for_each(|seed| _ = console.add_run(game, game.setup(1, seed), 1));
    console.go("flap/classic");
    console.choose("New run");
    console.play_and_pause(0.2);
    let scores: Vec<_> = console.unfinished(game).iter().map(|run| run.score).collect();
    assert!(earned > 0 && scores.len() == 12 && scores.contains(&earned), "{scores:?}");
}
