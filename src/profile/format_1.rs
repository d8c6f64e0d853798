//! Reads the profiles of release 0.2.2. Ids come from the contents, so reading one twice adds nothing.

use super::record::record;
use super::records::WHOLE_MODE;
use super::settings::Pick;
use super::versions::id_of;
use super::{CountedRun, Daily, GameRecords, ModeRecords, OwnLevel, Profile, SavedRun, Settings};
use crate::engine::{clock, ron};
use crate::games;
use crate::replay::{self, Recording, format_1::mode_name};
use nanoserde::SerRon;
use std::collections::BTreeMap;

/// No two runs have this many of their first commands on the same ticks.
const OPENING_COMMANDS: usize = 4;
/// A pick is a place in these lists.
const CHARACTERS: [(&str, &str); 2] =
    [("flap", "puffin gull parrot owl flamingo"), ("copter", "fox frog panda robot astronaut")];

record! {
    struct OldProfile {
        clock: u64,
        settings: OldSettings,
        games: BTreeMap<String, OldGame>,
    }
}

record! {
    /// Its other fields are those of today's settings.
    struct OldSettings {
        stamp: u64,
        picks: BTreeMap<String, (usize, usize)>,
    }
}

record! {
    struct OldGame {
        modes: BTreeMap<String, OldMode>,
        /// Stars and best score.
        levels: BTreeMap<u32, (u32, u32)>,
        measures: BTreeMap<String, u32>,
        dailies: BTreeMap<u32, u32>,
        /// A stamp and a level file, by the stamp of its making. A deleted level has no text.
        own_levels: BTreeMap<u64, (u64, String)>,
        unfinished: OldRun,
    }
}

record! {
    struct OldMode {
        best: u32,
        best_assisted: u32,
        /// A score and a code.
        ghost: (u32, String),
        /// Each run's stamp, score, and whether it was assisted.
        recent: Vec<(u64, u32, bool)>,
    }
}

record! {
    struct OldRun {
        stamp: u64,
        code: String,
        snapshot: String,
        daily: Option<u32>,
        rival: Option<String>,
    }
}

pub fn read(text: &str) -> Option<Profile> {
    let old: OldProfile = ron::read(text).ok()?;
    let mut profile = Profile { settings: settings(old.settings)?, unknown: old.unknown, ..Profile::default() };
    for (name, game) in old.games {
        add_game(&mut profile, name, game);
    }
    Some(profile)
}

fn characters_of(game: &str) -> impl Iterator<Item = &'static str> {
    CHARACTERS.iter().find(|(name, _)| *name == game).map_or("", |(_, ids)| ids).split_whitespace()
}

fn settings(old: OldSettings) -> Option<Settings> {
    let mut settings: Settings = ron::read(&old.unknown.serialize_ron()).ok()?;
    settings.has_fair_to_see = true;
    for (game, (mode, character)) in old.picks {
        let pick = Pick {
            mode: mode_name(&game, mode).unwrap_or_default().to_owned(),
            character: characters_of(&game).nth(character).unwrap_or_default().to_owned(),
            ..Pick::default()
        };
        settings.picks.insert(game, pick);
    }
    Some(settings)
}

fn add_game(profile: &mut Profile, name: String, old: OldGame) {
    let mut records = GameRecords { measures: old.measures, unknown: old.unknown, ..GameRecords::default() };
    records.dailies.full_speed = old.dailies;
    for (mode, old_mode) in old.modes {
        records.modes.insert(mode, mode_records(profile, old_mode));
    }
    for (level, (stars, best)) in old.levels.into_iter().filter(|(level, _)| *level != WHOLE_MODE) {
        let campaign = records.modes.entry("campaign".to_owned()).or_default();
        campaign.stars.insert(level, stars);
        campaign.bests.raise(level, best, false);
    }
    if let Some(game) = games::named(&name) {
        // Each medal, in any mode, brought the next character.
        let medals = game.modes.iter().map(|mode| mode.medals_for(records.mode(mode.name).highest())).max();
        records.owned.extend(characters_of(&name).skip(1).take(medals.unwrap_or(0)).map(String::from));
        records.see(&records.honours(game).collect::<Vec<_>>());
    }
    for (made, (stamp, text)) in old.own_levels.into_iter().filter(|(_, (_, text))| !text.is_empty()) {
        let mut level = OwnLevel::new(&name, id_of(&format!("{name} {made}")));
        // Two devices could give different levels one number, so each text is a version of its own.
        level.version.advance(id_of(&format!("{name} {made} {text}")), stamp);
        profile.levels.add(OwnLevel { made, text, ..level });
    }
    if let Some(run) = saved_run(old.unfinished) {
        profile.runs.add(run);
    }
    profile.games.insert(name, records);
}

fn mode_records(profile: &mut Profile, old: OldMode) -> ModeRecords {
    let mut records = ModeRecords { unknown: old.unknown, ..ModeRecords::default() };
    for (score, assisted) in [(old.best, false), (old.best_assisted, true)] {
        if score > 0 {
            records.bests.raise(WHOLE_MODE, score, assisted);
        }
    }
    for (stamp, score, assisted) in old.recent {
        let day = clock::day_of(stamp as f64 / 1000.0);
        let run = CountedRun { stamp, day, score, assisted, ..CountedRun::default() };
        records.runs.insert(id_of(&run.serialize_ron()), run);
    }
    let (score, code) = old.ghost;
    if let Ok(ghost) = Recording::find(&code) {
        let id = id_of(&code);
        let is_ghost = |run: &CountedRun| run.score == score && run.assisted == ghost.assisted;
        let among_recent = records.runs.iter().find(|(_, run)| is_ghost(run)).map(|(id, _)| *id);
        let run = records.runs.entry(among_recent.unwrap_or(id)).or_default();
        run.score = score;
        run.assisted = ghost.assisted;
        run.level = ghost.setup.level.number() as u32;
        run.replay = Some(id);
        profile.replays.insert(id, code);
    }
    records
}

fn saved_run(old: OldRun) -> Option<SavedRun> {
    let recording = Recording::find(&old.code).ok()?;
    // Two exports of one run open alike, and so are counted once. Either may have gone its own way since.
    let commands = recording.commands.as_deref().unwrap_or_default();
    let mut opening = SavedRun::new(id_of(""), &recording).serialize_ron();
    replay::append_commands(&mut opening, &commands[..commands.len().min(OPENING_COMMANDS)]);
    let id = id_of(&opening);
    let mut run = SavedRun::new(id, &recording);
    run.version.advance(id_of(&old.code), old.stamp);
    run.catch_up(&recording, old.snapshot);
    run.daily = old.daily.map(|day| Daily::new(day, day));
    run.rival = old.rival;
    run.unknown = old.unknown;
    Some(run)
}
