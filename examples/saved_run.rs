//! Prints a profile whose unfinished run is the bot's, so that pictures and benchmarks can start mid-play.
//! With `--seasoned TIMES`, there is that many times as much to save as a keen player has.

use quadcade::engine::clock::TICKS_A_SECOND;
use quadcade::engine::random::Dice;
use quadcade::games::{GAMES, Run, bounce};
use quadcade::platform::{self, DataFolder};
use quadcade::profile::{Ending, Keeper, OwnLevel, Save, SavedRun};
use quadcade::replay::{Playback, Recording};
use std::error::Error;

/// Ten minutes of a wandering finger in Bounce, with a command in every frame. It is only for its size.
fn long_run() -> Recording {
    let (dice, ticks, game) = (Dice::default(), 600 * TICKS_A_SECOND, &bounce::CABINET);
    let finger = |tick: u32| (180.0 + 120.0 * (tick as f32 / 90.0).sin() + dice.between(0.0, 4.0)) as u16;
    let commands = (0..ticks).step_by(2).map(|tick| (tick, finger(tick))).collect();
    Recording {
        ticks,
        claimed_score: 1,
        commands: Some(commands),
        ..Recording::new(game, game.setup(bounce::ENDLESS, 1))
    }
}

/// With a record to its name, and its awards seen, a game gives no lesson and has nothing to announce.
fn count(profile: &mut Keeper, recording: &Recording, run: &dyn Run) {
    let saved = SavedRun::new(profile.fresh_id(), recording);
    profile.count(Ending { saved: &saved, recording, run: Some(run), date: platform::unix_time() });
    let awards = profile.game(recording.game).unseen_awards(recording.game);
    profile.edit_records(recording.game).see(&awards);
}

/// A year of dailies in each game. In Bounce, twenty own levels and a long replay.
fn season(profile: &mut Keeper, run: &dyn Run, times: u32) {
    for game in GAMES {
        (20_000 - 365 * times..20_000).for_each(|day| profile.edit_records(game).dailies.raise(day, 100, false));
    }
    for _ in 0..20 * times {
        let mut level = OwnLevel::new(bounce::CABINET.name, profile.fresh_id());
        level.text = include_str!("../assets/bounce/levels/40.ron").into();
        let author = profile.fresh_id();
        profile.save_level(&mut level, author, platform::unix_time());
    }
    count(profile, &long_run(), run);
}

fn main() -> Result<(), Box<dyn Error>> {
    let code = std::env::args().nth(1).ok_or("usage: saved_run CODE [--seasoned TIMES]")?;
    let recording = Recording::find(&code).map_err(|error| error.phrase().0)?;
    let mut playback = Playback::new(&recording).map_err(|why| format!("{why:?}"))?;
    playback.hurry(u32::MAX, f64::MAX);
    let folder = tempfile::tempdir()?;
    let mut profile = Keeper::open(DataFolder::at(Some(folder.path().into())).store(), platform::entropy());
    profile.edit_settings(|settings| settings.knows_of_eviction = true);
    count(&mut profile, &recording, &*playback.run);
    if let Some(times) = std::env::args().skip_while(|word| word != "--seasoned").nth(1) {
        season(&mut profile, &*playback.run, times.parse()?);
    }
    let mut saved = SavedRun::new(profile.fresh_id(), &recording);
    saved.catch_up(&recording, playback.run.snapshot());
    saved.version.advance(profile.fresh_id(), profile.next_stamp(platform::unix_time()));
    profile.save_run(saved, Save::Alone);
    print!("{}", profile.abandon().text());
    Ok(())
}
