//! Prints a profile whose unfinished run is the bot's, so that pictures and benchmarks can start mid-play.

use quadcade::profile::{Profile, Unfinished};
use quadcade::replay::{Playback, Recording};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let code = std::env::args().nth(1).ok_or("usage: saved_run CODE")?;
    let recording = Recording::find(&code).map_err(|error| error.phrase().0)?;
    let mut playback = Playback::new(&recording).map_err(|why| format!("{why:?}"))?;
    playback.hurry(u32::MAX, f64::MAX);
    let mut profile = Profile::default();
    let (stamp, snapshot) = (profile.stamp(), playback.run.snapshot());
    let records = profile.game_mut(recording.game);
    // With a record to its name, the game gives no lesson.
    records.enter(&recording, &*playback.run, None, stamp);
    records.unfinished = Unfinished { stamp, code, snapshot, ..Unfinished::default() };
    print!("{}", profile.text());
    Ok(())
}
