//! Prints a profile whose unfinished run is the bot's, so that pictures and benchmarks can start mid-play.
//! With `--seasoned`, there is as much to save as a keen player has.

use quadcade::engine::clock::TICKS_A_SECOND;
use quadcade::engine::random::Dice;
use quadcade::games::{GAMES, Run, bounce};
use quadcade::profile::{Profile, Unfinished};
use quadcade::replay::{Playback, Recording};
use std::error::Error;

/// Ten minutes of a wandering finger in Bounce, with a command in every frame. It is only for its size.
fn long_run() -> Recording {
    let (dice, ticks, game) = (Dice::default(), 600 * TICKS_A_SECOND, &bounce::CABINET);
    let finger = |tick: u32| (180.0 + 120.0 * (tick as f32 / 90.0).sin() + dice.between(0.0, 4.0)) as u16;
    let commands = (0..ticks).step_by(2).map(|tick| (tick, finger(tick))).collect();
    Recording { ticks, commands: Some(commands), ..Recording::new(game, game.setup(bounce::ENDLESS, 1)) }
}

/// A year of dailies in each game. In Bounce, twenty own levels, and a long ghost and unfinished run.
fn season(profile: &mut Profile, run: &dyn Run, stamp: u64) {
    for game in GAMES {
        profile.game_mut(game).dailies.extend((20_000..20_365).map(|day| (day, 100)));
    }
    let (records, long) = (profile.game_mut(&bounce::CABINET), long_run());
    for number in 0..20 {
        records.keep_level(number, Some(include_str!("../assets/bounce/levels/40.ron").into()), stamp);
    }
    records.enter(&long, run, None, stamp);
    records.unfinished.code = long.code().into();
}

fn main() -> Result<(), Box<dyn Error>> {
    let code = std::env::args().nth(1).ok_or("usage: saved_run CODE [--seasoned]")?;
    let recording = Recording::find(&code).map_err(|error| error.phrase().0)?;
    let mut playback = Playback::new(&recording).map_err(|why| format!("{why:?}"))?;
    playback.hurry(u32::MAX, f64::MAX);
    let mut profile = Profile::default();
    let (stamp, snapshot) = (profile.stamp(), playback.run.snapshot().into());
    profile.game_mut(recording.game).unfinished =
        Unfinished { stamp, code: code.into(), snapshot, ..Unfinished::default() };
    if std::env::args().any(|word| word == "--seasoned") {
        season(&mut profile, &*playback.run, stamp);
    }
    // With a record to its name, the game gives no lesson.
    profile.game_mut(recording.game).enter(&recording, &*playback.run, None, stamp);
    print!("{}", profile.text());
    Ok(())
}
