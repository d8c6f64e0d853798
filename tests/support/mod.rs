//! What several test programs share.
#![allow(dead_code, reason = "each program uses its own part")]

pub mod arena;
pub mod console;
pub mod disk;

use quadcade::games::{Cabinet, Outcome, Run, Setup};
use std::path::PathBuf;

/// A keen player's profile, as release 0.2.2 wrote it.
pub const RELEASED_PROFILE: &str = include_str!("../fixtures/0.2.2/profile.ron");

/// The quick sample for CI, or the full one. The full one starts at `QUADCADE_FULL`, so it can be fresh.
pub fn seeds(quick: u64, full: u64) -> std::ops::Range<u64> {
    match std::env::var("QUADCADE_FULL").ok().and_then(|first| first.parse::<u64>().ok()) {
        Some(first) => first..first + full,
        None => 0..quick,
    }
}

/// Every file under a folder of the project that has this extension, with its text.
pub fn sources(folder: impl Into<PathBuf>, extension: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in folder.into().read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(sources(path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push((path.to_string_lossy().replace('\\', "/"), std::fs::read_to_string(path).unwrap()));
        }
    }
    found
}

/// A run that the bot has played to its end.
pub fn won(game: &Cabinet, setup: &Setup) -> Box<dyn Run> {
    let mut run = game.run(setup).unwrap();
    while !run.is_over() {
        let command = run.bot_command();
        run.tick(command, None);
    }
    assert_eq!(run.status().outcome, Outcome::Won);
    run
}
