use crate::allocations;
use crate::support::console::{Console, WINDOWS, brick_level, level};
use quadcade::engine::input::{Input, Key};
use quadcade::games::tap_flight::voyage::{ADVENTURE, JOURNEY, PARTY};
use quadcade::games::{STALLS, Setup, bounce, copter, flap, garden};
use quadcade::platform::Message;
use quadcade::replay;
use quadcade::shell::Phase;

fn check_steady_frames(console: &mut Console, name: &str, frames: u32) {
    let (mut calls, mut fill) = (0, 0.0);
    console.shell.context.profile.flush();
    // Here nothing takes the requests away, as the main loop does.
    console.shell.context.requests.reserve(frames as usize);
    for frame in 0..frames {
        assert_eq!(allocations(|| console.frame()).0, 0, "{name}, frame {frame}");
        let canvas = &console.shell.stage().canvas;
        (calls, fill) = (calls.max(canvas.batches.len()), fill + canvas.overdraw() / frames as f32);
    }
    println!("{name} at {}: {calls} draw calls, each pixel filled {fill:.2} times", console.window.size);
    assert!(calls <= 8 && fill <= 2.5, "{name} at {}: {calls} calls, fill {fill}", console.window.size);
}

#[test]
fn a_steady_frame_of_each_games_busiest_scene_stays_within_budget() {
    let scenes = [
        (&flap::CABINET, flap::CABINET.setup(2, 1), 52),
        (&copter::CABINET, copter::CABINET.setup(2, 1), 24),
        (&flap::CABINET, Setup { mode: JOURNEY, ..level(30, 1) }, 12),
        (&copter::CABINET, Setup { mode: JOURNEY, choice: "martian".into(), ..level(20, 1) }, 12),
        // Loads on ropes.
        (&flap::CABINET, Setup { mode: JOURNEY, ..level(14, 1) }, 20),
        (&copter::CABINET, Setup { mode: JOURNEY, ..level(9, 1) }, 20),
        (&flap::CABINET, flap::CABINET.setup(ADVENTURE, 1), 28),
        (&copter::CABINET, copter::CABINET.setup(PARTY, 1), 10),
        (&garden::CABINET, level(23, 1), 170),
        // The tide, mist, and the last boss.
        (&garden::CABINET, level(26, 1), 155),
        (&garden::CABINET, level(37, 1), 30),
        (&garden::CABINET, level(60, 1), 200),
        // The lesson, the conveyor and the endless score each draw in an order of their own.
        (&garden::CABINET, level(1, 1), 1),
        (&garden::CABINET, level(21, 1), 120),
        (&garden::CABINET, garden::CABINET.setup(2, 1), 200),
        (&bounce::CABINET, bounce::CABINET.setup(bounce::ENDLESS, 1), 200),
        (&bounce::CABINET, brick_level(60, 1), 14),
        (&bounce::CABINET, bounce::CABINET.setup(bounce::EXPEDITION, 2), 990),
        (&bounce::CABINET, bounce::CABINET.setup(bounce::SKITTLES, 1), 60),
        (&bounce::CABINET, bounce::CABINET.setup(bounce::STAMPEDE, 1), 90),
        (&flap::CABINET, flap::CABINET.setup(flap::ALLEY, 1), 12),
    ];
    for ((game, setup, seconds), window) in scenes.iter().flat_map(|scene| WINDOWS.map(|window| (scene, window))) {
        let mut console = Console::at("");
        console.resize(window);
        console.take_over(game, setup.clone(), *seconds);
        // The fliers need the taps that the bot would have gone on to make.
        let future = replay::autoplay(game, setup.clone(), (seconds + 3) * 120).unwrap().recording.commands.unwrap();
        for (tick, _) in future.into_iter().filter(|(tick, command)| *tick >= seconds * 120 && *command == 0) {
            let at = console.now + (f64::from(tick - seconds * 120) + 0.5) / 120.0;
            console.shell.queue.inputs.push_back((at, Input::Key(Key::Action, true)));
        }
        console.wait(0.05);
        // Up to the next save.
        check_steady_frames(&mut console, &format!("{} {:?}", game.name, setup.level), 170);
        assert_eq!(console.shell.sign().phase, Phase::Playing);
    }
}

#[test]
fn so_does_one_of_the_hub_the_titles_and_the_swarm() {
    for (address, window) in ["", "flap", "copter", "garden", "bounce", "bounce/swarm/5001"]
        .into_iter()
        .flat_map(|address| WINDOWS.map(|window| (address, window)))
    {
        let mut console = Console::at("");
        console.resize(window);
        console.tell(Message::Address(address.into()));
        console.wait(0.5);
        check_steady_frames(&mut console, address, 10);
    }
}

#[test]
fn so_does_one_with_eight_ghosts_and_every_finery() {
    for (game, window) in
        [&flap::CABINET, &copter::CABINET].into_iter().flat_map(|game| WINDOWS.map(|window| (game, window)))
    {
        let rival = |mark: u32| {
            let run = replay::autoplay(game, game.setup(1, 1), 1200).unwrap().recording;
            replay::Recording { mark, character: mark as usize, ..run }
        };
        let mut console = Console::at("");
        console.resize(window);
        console.give_tickets(u32::MAX);
        STALLS.iter().for_each(|stall| console.profile().wear(stall, true));
        console.open(&replay::code_of(&(1..=8).map(rival).collect::<Vec<_>>()));
        console.until(Phase::Title);
        console.choose("Play");
        console.until(Phase::Playing);
        console.wait(0.05);
        check_steady_frames(&mut console, &format!("{} with ghosts", game.name), 60);
    }
}
