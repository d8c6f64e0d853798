//! `quadcade progress`: imports, exports and reports on the profile.

use super::{Arguments, Outcome, files, print};
use nanoserde::SerJson;
use quadcade::games::{Cabinet, GAMES};
use quadcade::platform::{self, DataFolder, LARGEST_TEXT};
use quadcade::profile::{Best, Keeper, ModeRecords, ONLY_A_PART, Profile, SavedRun, Trouble};
use std::collections::BTreeMap;
use std::path::Path;

#[derive(SerJson)]
struct Report {
    games: BTreeMap<String, GameReport>,
}

#[derive(SerJson)]
struct GameReport {
    best: BTreeMap<String, u32>,
    assisted_best: BTreeMap<String, u32>,
    stars: BTreeMap<String, u32>,
    /// By date, for those played on their day.
    dailies: BTreeMap<String, u32>,
    own_levels: Vec<String>,
    binned_levels: Vec<String>,
    unfinished: Vec<RunReport>,
}

#[derive(SerJson)]
struct RunReport {
    mode: String,
    level: usize,
    score: u32,
    ticks: u32,
}

fn run_report(saved: &SavedRun) -> Option<RunReport> {
    let score = saved.restore()?.status().score;
    Some(RunReport { mode: saved.mode.clone(), level: saved.level, score, ticks: saved.ticks })
}

fn game_report(profile: &Profile, game: &Cabinet) -> GameReport {
    let records = profile.game(game);
    let by_mode = |figure: fn(&ModeRecords) -> Option<u32>| {
        game.modes.iter().filter_map(|mode| Some((mode.name.to_owned(), figure(records.mode(mode.name))?))).collect()
    };
    let daily = |day| Some((quadcade::engine::clock::date(day).to_string(), Best::highest(records.dailies.at(day))?));
    let names = |binned| profile.own_levels(game, binned).iter().map(|level| game.name_of_file(&level.text)).collect();
    let mut unfinished: Vec<_> = profile.unfinished(game).collect();
    unfinished.sort_by_key(|run| run.version.stamp);
    GameReport {
        best: by_mode(|mode| mode.best().full_speed),
        assisted_best: by_mode(|mode| mode.best().assisted),
        stars: by_mode(|mode| Some(mode.stars()).filter(|stars| *stars > 0)),
        dailies: records.dailies.keys().filter_map(daily).collect(),
        own_levels: names(false),
        binned_levels: names(true),
        unfinished: unfinished.into_iter().filter_map(run_report).collect(),
    }
}

/// Stops where the stored profile is not the one in hand, and warns of damage that has been dealt with.
fn check(keeper: &mut Keeper) -> Outcome {
    match keeper.take_trouble() {
        Some(Trouble::Newer) => Err("the saved profile is from a newer Quadcade; update to open it".into()),
        Some(Trouble::CannotSave) => Err("the data folder cannot be read or written: it is full or blocked".into()),
        Some(damage) => {
            eprintln!("quadcade: {}", damage.phrase().0);
            Ok(())
        }
        None => Ok(()),
    }
}

fn read_profile(path: &Path) -> Outcome<Profile> {
    Ok(Profile::read(&files::read(path)?).map_err(|error| format!("{}: {}", path.display(), error.phrase().0))?)
}

pub fn run(arguments: &Arguments) -> Outcome {
    let folder = DataFolder::at(arguments.data_folder.clone());
    if let Some(export) = &arguments.export {
        files::refuse_input("--export", export, folder.own_paths().iter().chain(&arguments.import))?;
    }
    let imported = arguments.import.as_deref().map(read_profile).transpose()?;
    let mut keeper = Keeper::open(folder.store(), platform::entropy());
    // Only an import is a reason to write, so looking at an old profile does not migrate it.
    let mut result = check(&mut keeper);
    if let (Ok(()), Some(imported)) = (&result, &imported) {
        result = keeper.import(imported).map_err(|error| error.phrase().0.into());
        if result.is_ok() {
            keeper.flush();
            result = check(&mut keeper);
        }
    }
    let profile = keeper.abandon();
    result?;
    if imported.is_some_and(|imported| imported.is_entry) {
        eprintln!("quadcade: warning: {}", ONLY_A_PART.0);
    }
    if let Some(export) = &arguments.export {
        let text = profile.text();
        if text.len() > LARGEST_TEXT {
            return Err(
                "the export would pass 8 MiB, and could not be opened again; copy the data folder instead".into()
            );
        }
        files::write(export, &text)?;
    }
    let games = GAMES.iter().map(|game| (game.name.to_owned(), game_report(&profile, game))).collect();
    print(Report { games }.serialize_json())
}
