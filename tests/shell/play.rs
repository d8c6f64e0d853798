use crate::support::console::{Console, brick_level, level};
use quadcade::engine::input::{Input, Key, KeyCode, Pointer};
use quadcade::engine::vec2;
use quadcade::games::{bounce, flap, garden};
use quadcade::platform::Message;
use quadcade::replay::{self, Recording};
use quadcade::shell::Phase;

const TAP: Input = Input::Key(Key::Action, true);

fn started(address: &str) -> Console {
    let mut console = Console::at(address);
    console.choose("Start");
    console.until(Phase::Playing);
    console
}

fn recording(console: &mut Console) -> Recording {
    console.results();
    console.choose("Share");
    Recording::find(&console.shared()).unwrap()
}

fn snapshot(console: &Console, game: &quadcade::games::Cabinet) -> String {
    console.unfinished(game).pop().unwrap().snapshot
}

#[test]
fn the_same_inputs_give_the_same_run_at_any_frame_rate() {
    let script = replay::autoplay(&flap::CABINET, flap::CABINET.setup(0, 7), 2400).unwrap().recording.commands.unwrap();
    let runs = [30.0, 60.0, 144.0, 240.0].map(|rate| {
        let mut console = Console::at("flap");
        console.frame_rate = rate;
        console.choose("Start");
        console.until(Phase::Playing);
        let start = console.now;
        for (tick, _) in &script {
            let at = start + (f64::from(*tick) + 0.5) / 120.0;
            while console.now + 1.0 / rate < at {
                console.frame();
            }
            console.shell.queue.inputs.push_back((at, TAP));
        }
        // Each device signs with a mark of its own.
        Recording { mark: 0, ..recording(&mut console) }
    });
    assert!(runs[0].claimed_score >= 12 && runs[0].commands.as_ref() == Some(&script));
    assert!(runs.iter().all(|run| *run == runs[0]));
}

#[test]
fn a_tap_at_any_moment_of_a_frame_is_answered_in_that_frame() {
    for rate in [60.0, 240.0] {
        let mut console = started("flap");
        console.frame_rate = rate;
        // A browser may stamp a press a little later than the frame that reads it.
        for share in [0.0, 0.3, 0.6, 0.99, 1.2] {
            console.wait(0.103);
            console.shell.queue.inputs.push_back((console.now + share / rate, TAP));
            console.frame();
            assert!(!console.shell.stage().effects.cues.is_empty(), "{share} of a frame at {rate}");
        }
    }
}

#[test]
fn two_taps_within_a_frame_are_two_commands() {
    let mut console = started("copter");
    let (finger, spot) = (Pointer::Finger(3), vec2(100.0, 300.0));
    console.send(&[
        Input::Press(finger, spot),
        Input::Release(finger, spot),
        Input::Press(finger, spot),
        Input::Release(finger, spot),
    ]);
    assert!(matches!(recording(&mut console).commands.unwrap()[..], [(first, 0), (second, 0)] if second == first + 1));
}

#[test]
fn a_stall_or_lost_focus_pauses_and_resuming_counts_down() {
    let mut console = started("garden/classic");
    console.wait(1.0);
    console.now += 3600.0;
    console.frame();
    assert_eq!(console.shell.sign().phase, Phase::Paused);
    let paused = snapshot(&console, &garden::CABINET);
    assert!(paused.starts_with("(ticks:119,") || paused.starts_with("(ticks:120,"));
    console.wait(20.0);
    console.key(Key::Action);
    assert_eq!(console.shell.sign().phase, Phase::Countdown);
    console.send(&[Input::Focus(false)]);
    assert_eq!((console.shell.sign().phase, console.shell.volumes()), (Phase::Paused, (0.0, 0.0)));
    assert_eq!(snapshot(&console, &garden::CABINET), paused);
}

#[test]
fn results_ignore_frantic_tapping_and_a_retry_takes_under_a_second() {
    let mut console = started("flap");
    console.until(Phase::Over);
    let shown_at = console.now;
    while console.shell.sign().phase == Phase::Over {
        console.shell.queue.push(TAP);
        console.frame();
    }
    let retried_at = console.now;
    console.until(Phase::Playing);
    assert!((0.39..0.5).contains(&(retried_at - shown_at)) && console.now - retried_at < 1.0);
}

#[test]
fn quitting_mid_level_resumes_exactly_there() {
    let mut console = Console::at("");
    console.take_over(&garden::CABINET, level(8, 1), 100);
    console.wait(1.0);
    let mut console = console.restart("garden");
    let saved = snapshot(&console, &garden::CABINET);
    assert!(saved.starts_with("(ticks:121"));
    console.key(Key::Action);
    console.key(Key::Back);
    assert_eq!((console.shell.sign().phase, snapshot(&console, &garden::CABINET)), (Phase::Paused, saved));
}

#[test]
fn a_run_given_up_still_counts_and_a_medal_unlocks_a_bird() {
    let mut console = Console::at("");
    console.take_over(&flap::CABINET, flap::CABINET.setup(0, 1), 19);
    console.key(Key::Back);
    console.choose("Restart");
    let records = console.shell.context.profile.game(&flap::CABINET);
    assert_eq!(
        (
            records.mode("classic").highest(),
            flap::CABINET.modes[0].medals_for(records.mode("classic").highest()),
            records.measure("gates")
        ),
        (12, 1, 12)
    );
}

#[test]
fn a_slowed_run_takes_longer_and_is_marked_as_assisted() {
    let mut console = Console::at("flap");
    console.shell.context.profile.edit_settings(|settings| settings.speed = 50);
    console.choose("Start");
    console.until(Phase::Playing);
    console.wait(4.0);
    assert_eq!(console.shell.sign().phase, Phase::Playing);
    assert!(recording(&mut console).assisted);
}

#[test]
fn a_rebound_key_plays() {
    let mut console = Console::at("");
    ["Settings", "Keys", "Action"].into_iter().for_each(|name| console.choose(name));
    console.send(&[Input::Keyboard(KeyCode::J, true)]);
    let mut console = console.restart("flap");
    console.send(&[Input::Keyboard(KeyCode::J, true)]);
    assert_eq!(console.shell.sign().phase, Phase::Countdown);
}

#[test]
fn garden_is_planted_by_tap_by_drag_and_by_keys_and_runs_at_double_speed() {
    let mut console = started("garden/classic");
    console.choose_numbered("Card", 0);
    console.choose_numbered("Cell", 0);
    let (from, to) = (console.find("Card", 1), console.find("Cell", 8));
    console.send(&[
        Input::Press(Pointer::Mouse, from),
        Input::Move(Pointer::Mouse, to),
        Input::Release(Pointer::Mouse, to),
    ]);
    [Key::Digit(3), Key::Down, Key::Action, Key::Fast].into_iter().for_each(|key| console.key(key));
    console.wait(5.0);
    console.key(Key::Back);
    let state: garden::rules::State = quadcade::engine::ron::read(&snapshot(&console, &garden::CABINET)).unwrap();
    assert_eq!(
        [0, 8, 17].map(|cell| state.plants[cell].unwrap().kind.name().to_owned()),
        ["producer", "wall", "shooter"]
    );
    assert!(state.ticks > 1200);
}

#[test]
fn the_paddle_is_drawn_under_the_mouse_in_the_next_frame_and_follows_a_drag_anywhere() {
    let mut console = started("bounce/endless");
    console.shell.queue.push(Input::Move(Pointer::Mouse, vec2(100.0, 50.0)));
    console.frame();
    assert!((console.find("Paddle", 0).x - 100.0).abs() < 0.5);
    console.send(&[
        Input::Press(Pointer::Finger(1), vec2(300.0, 620.0)),
        Input::Move(Pointer::Finger(1), vec2(350.0, 620.0)),
    ]);
    assert!((console.find("Paddle", 0).x - 160.0).abs() < 0.5);
}

#[test]
fn winning_a_level_earns_stars_and_opens_the_next() {
    let mut console = Console::at("");
    let length = replay::autoplay(&bounce::CABINET, brick_level(1, 1), u32::MAX).unwrap().recording.ticks;
    console.take_over(&bounce::CABINET, brick_level(1, 1), (length - 1) / 120);
    console.results();
    let records = console.shell.context.profile.game(&bounce::CABINET).mode("campaign");
    assert!(records.levels_won() == 1 && records.stars_on(1) > 0);
    console.choose("Next");
    assert_eq!(console.shell.sign().phase, Phase::Countdown);
}

#[test]
fn a_menu_left_alone_rests_within_fifteen_seconds_and_wakes_for_input() {
    let mut console = Console::at("flap");
    console.shell.context.profile.flush();
    console.wait(10.0);
    assert!(console.shell.is_awake());
    console.wait(4.9);
    assert!(!console.shell.is_awake() && console.shell.volumes() == (0.0, 0.0));
    console.key(Key::Left);
    assert!(console.shell.is_awake());
}

#[test]
fn too_large_a_swarm_is_clamped_with_a_notice() {
    let mut console = Console::at("bounce/swarm/99999999999999999999999");
    assert_eq!(
        (console.shell.stage().canvas.crowd.len(), console.notice()),
        (1_000_000, "The swarm holds 1 to 1,000,000 balls.")
    );
    ["Reset", "Ten times more", "Ten times more"].into_iter().for_each(|name| console.choose(name));
    assert_eq!(console.shell.stage().canvas.crowd.len(), 100);
    console.tell(Message::Address(String::new()));
    assert_eq!(console.shell.stage().canvas.crowd.capacity(), 0);
}
