//! Mutates good input at random. No reader may panic, hang or take memory out of proportion; what it accepts must play.

use crate::allocations;
use crate::support::console::{Console, TODAY, keeper};
use crate::support::{disk::Disk, seeds, sources};
use data_encoding::BASE64URL_NOPAD;
use quadcade::engine::random::Dice;
use quadcade::games::{GAMES, Moment, Run, Scene, bounce, garden};
use quadcade::profile::Profile;
use quadcade::replay::{self, Playback, Recording};
use std::io::Write;
use std::rc::Rc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const MOST_BYTES: isize = 8 << 20;
/// For one input. It is there to catch a hang, not to measure speed.
const MOST_TIME: Duration = Duration::from_secs(20);
const PROFILE: &str = include_str!("../fixtures/profile-1.ron");

fn mutated(original: &[u8], dice: &Dice) -> Vec<u8> {
    let numbers = [
        "0",
        "1",
        "3",
        "44",
        "255",
        "999999999",
        "4294967295",
        "18446744073709551615",
        "-1",
        "1e99",
        "0.0001",
        "-99999",
    ];
    let mut bytes = original.to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() as u32) as usize;
        let end = (at + 1 + dice.below(12) as usize).min(bytes.len());
        match dice.below(10) {
            _ if bytes.is_empty() => {}
            0 => bytes[at] = dice.below(256) as u8,
            1 => drop(bytes.drain(at..end)),
            2 => drop(bytes.splice(at..at, bytes[at..end].repeat(dice.below(300) as usize))),
            3 => bytes[at] = *dice.pick(b"()[]{}\",:.'/*\\#@=m\xff\x7f").unwrap(),
            4..=6 => bytes[at] = bytes[dice.below(bytes.len() as u32) as usize],
            // Swapping one number for another keeps the syntax whole, and so gets past the reader.
            _ => {
                let start = (at..bytes.len()).find(|&index| bytes[index].is_ascii_digit()).unwrap_or(at);
                let length = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit() || **byte == b'.').count();
                bytes.splice(start..start + length, dice.pick(&numbers).unwrap().bytes());
            }
        }
    }
    bytes
}

fn mutated_text(original: &str, dice: &Dice) -> String {
    String::from_utf8_lossy(&mutated(original.as_bytes(), dice)).into_owned()
}

/// Runs `attempt` on each seed, and checks that some of its inputs were accepted and some refused.
fn fuzz(quick: u64, mut attempt: impl FnMut(&Dice) -> bool) {
    let mut outcomes = [0; 2];
    let (starting, started) = mpsc::channel();
    std::thread::spawn(move || {
        let mut running = 0;
        loop {
            match started.recv_timeout(MOST_TIME) {
                Ok(seed) => running = seed,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    // Not `eprintln`, which the test runner would hold back.
                    let _ = writeln!(std::io::stderr(), "seed {running} hangs");
                    std::process::exit(1);
                }
            }
        }
    });
    for seed in seeds(quick, 40 * quick) {
        starting.send(seed).unwrap();
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            allocations(|| outcomes[usize::from(attempt(&Dice::new(seed, "fuzz", 0)))] += 1)
        }));
        let (_, held) = result.unwrap_or_else(|_| panic!("seed {seed}"));
        assert!(held <= MOST_BYTES, "seed {seed} held {held} bytes");
    }
    assert!(outcomes.iter().all(|count| *count > quick / 20), "{outcomes:?}");
}

fn play_and_draw(run: &mut dyn Run, ticks: u32, console: &mut Console) {
    let stage = &mut console.shell.context.stage;
    for _ in 0..ticks {
        run.tick(None, Some(stage));
    }
    stage.begin(console.window, 0.1);
    run.draw(
        &[],
        Scene { moment: Moment::Playing, blend: 0.5, character: 0, best: 3, teaching: true, interactive: true },
        stage,
    );
    stage.controls.finish_frame();
}

fn plays(code: &str) -> bool {
    let playback = Recording::find(code).ok().and_then(|recording| Playback::new(&recording).ok());
    playback.map(|mut playback| playback.hurry(1500, 10.0)).inspect(|in_time| assert!(in_time)).is_some()
}

/// Starts afresh with this profile. Only the main loop takes requests away, so here they would pile up.
fn adopt(profile: &Profile, console: &mut Console) {
    console.shell.context.requests.clear();
    *console.profile() = keeper(Rc::<Disk>::default().store());
    console.profile().import(profile).unwrap();
}

fn league() -> Vec<Recording> {
    let run = |mark| replay::autoplay(GAMES[0], GAMES[0].setup(0, 1), 300 * mark).unwrap().recording;
    (1..4).map(|mark| Recording { mark, player: "Zoë".into(), ..run(mark) }).collect()
}

#[test]
fn mutated_codes_are_safe() {
    let unpack = |line: &str| replay::unspell(line.split_once(" Q2").unwrap().1).unwrap();
    let mut originals: Vec<_> = include_str!("../fixtures/codes-2.txt").lines().map(unpack).collect();
    originals.push(unpack(&format!(" {}", replay::code_of(&league()))));
    fuzz(4000, |dice| plays(&format!("Q2{}", replay::spell(&mutated(dice.pick(&originals).unwrap(), dice)))));
}

#[test]
fn mutated_codes_of_format_one_are_safe() {
    let unpack = |line: &str| {
        miniz_oxide::inflate::decompress_to_vec_zlib(
            &BASE64URL_NOPAD.decode(line.split_once(" Q1").unwrap().1.as_bytes()).unwrap(),
        )
        .unwrap()
    };
    let originals: Vec<_> = include_str!("../fixtures/codes-1.txt").lines().map(unpack).collect();
    fuzz(4000, |dice| {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&mutated(dice.pick(&originals).unwrap(), dice), 1);
        plays(&format!("Q1{}", BASE64URL_NOPAD.encode(&packed)))
    });
}

#[test]
fn mutated_levels_are_safe() {
    let mut console = Console::at("");
    for game in [&garden::CABINET, &bounce::CABINET] {
        let mut originals = sources(format!("assets/{}/levels", game.name), "ron");
        originals.extend(
            (game.name == "garden")
                .then(|| (String::new(), include_str!("../../assets/garden/modes/classic.ron").into())),
        );
        originals.sort();
        fuzz(1500, |dice| {
            let text = mutated_text(&dice.pick(&originals).unwrap().1, dice);
            game.run(&game.setup_of_file(text, 0)).map(|mut run| play_and_draw(&mut *run, 4000, &mut console)).is_ok()
        });
    }
}

#[test]
fn mutated_snapshots_are_safe() {
    let (profile, mut console) = (Profile::read(PROFILE).unwrap(), Console::at(""));
    fuzz(6000, |dice| {
        let game = *dice.pick(&GAMES).unwrap();
        let saved = profile.unfinished(game).next().unwrap();
        let mut run = game.run(&saved.setup().unwrap()).unwrap();
        run.restore(&mutated_text(&saved.snapshot, dice)).then(|| play_and_draw(&mut *run, 240, &mut console)).is_some()
    });
}

#[test]
fn mutated_snapshots_of_every_mode_are_safe() {
    let (mut originals, mut console) = (Vec::new(), Console::at(""));
    for (game, mode) in GAMES.into_iter().flat_map(|game| (0..game.modes.len()).map(move |mode| (game, mode))) {
        let recording = replay::autoplay(game, game.setup(mode, 1), 1800).unwrap().recording;
        let mut playback = Playback::new(&recording).unwrap();
        playback.hurry(u32::MAX, f64::MAX);
        originals.push((recording, playback.run.snapshot()));
    }
    fuzz(6000, |dice| {
        let (Recording { game, setup, .. }, snapshot) = dice.pick(&originals).unwrap();
        let mut run = game.run(setup).unwrap();
        run.restore(&mutated_text(snapshot, dice)).then(|| play_and_draw(&mut *run, 240, &mut console)).is_some()
    });
}

#[test]
fn mutated_leagues_and_tickets_are_safe() {
    let mut console = Console::at("");
    console.give_tickets(5000);
    console.profile().enter_league(&league(), 1e9);
    console.profile().edit_records(GAMES[0]).legs.raise(TODAY, 30, false);
    let original = console.profile().text();
    fuzz(500, |dice| {
        let Ok(profile) = Profile::read(&mutated_text(&original, dice)) else { return false };
        adopt(&profile, &mut console);
        ["", "fair", "quadathlon", "records/flap/leagues"].into_iter().for_each(|address| console.go(address));
        if console.offers("Play") {
            console.choose("Play");
        }
        true
    });
}

#[test]
fn mutated_profiles_are_safe() {
    // Without the long texts, more mutations land on the records.
    let short: String = PROFILE
        .split_inclusive('\n')
        .map(|line| if line.len() > 200 && line.contains("snapshot") { "snapshot: \"\",\n" } else { line })
        .collect();
    let current = Profile::read(&short).unwrap().text();
    let mut console = Console::at("");
    for original in [short, current] {
        fuzz(1000, |dice| {
            let Ok(profile) = Profile::read(&mutated_text(&original, dice)) else { return false };
            assert_eq!(Profile::read(&profile.text()).as_ref(), Ok(&profile));
            adopt(&profile, &mut console);
            for steps in [["Records", "Flap", "Garden", "Achievements"], ["Daily", "Previous", "Next", "Copter"]] {
                console.go("");
                console.choose_each(&steps);
            }
            console.go("records/flap/classic");
            profile.runs.iter().for_each(|run| drop(run.recording()));
            true
        });
    }
}
