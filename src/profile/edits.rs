//! Every way in which the profile is changed.

use super::entry::Entry;
use super::join::Join;
use super::versions::{id_of, includes};
use super::{
    CountedRun, GameRecords, Keeper, MOST_LEVELS, OwnLevel, Profile, ProfileError, SavedRun, Settings, Version, tickets,
};
use crate::engine::clock;
use crate::games::{Cabinet, LEG, Run};
use crate::platform::LARGEST_TEXT;
use crate::replay::Recording;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Save {
    /// For what is written every few seconds, or is not worth the room.
    Alone,
    WithSpare,
}

/// A run that has ended, in any way.
pub struct Ending<'a> {
    /// It need not have caught up with the recording.
    pub saved: &'a SavedRun,
    pub recording: &'a Recording,
    /// With none, as when a run no longer restores, only its score counts.
    pub run: Option<&'a dyn Run>,
    /// Seconds since 1970.
    pub date: f64,
}

impl Keeper {
    pub fn edit_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let settings = &mut self.edit(Entry::Settings, Save::WithSpare).settings;
        change(settings);
        settings.tidy();
    }

    /// What this device's counters are kept under.
    pub(super) fn device(&mut self) -> super::Id {
        let device = self.settings.device.unwrap_or_else(|| self.fresh_id());
        if self.settings.device.is_none() {
            self.edit_settings(|settings| settings.device = Some(device));
        }
        device
    }

    pub fn edit_records(&mut self, game: &Cabinet) -> &mut GameRecords {
        self.edit(Entry::Progress, Save::WithSpare).games.entry(game.name.to_owned()).or_default()
    }

    pub fn save_run(&mut self, run: SavedRun, save: Save) {
        // Another window may have ended the run since this one last moved it on.
        if !includes(&self.ended, &run.version.history) {
            self.edit(Entry::Run(run.version.id), save).runs.add(run);
        }
    }

    /// Enters a run in the records, and ends it wherever it is saved. A player's own level earns only tickets.
    pub fn count(&mut self, Ending { saved, recording, run, date }: Ending) {
        let device = self.device();
        self.edit_records(recording.game).note(tickets::FOR_PLAYING, tickets::for_playing(recording), device);
        if recording.setup.level.file().is_none() {
            let counted = CountedRun {
                stamp: self.next_stamp(date),
                day: clock::day_of(date),
                score: recording.claimed_score,
                assisted: recording.assisted,
                level: saved.level as u32,
                stars: run.map_or(0, |run| run.status().stars),
                daily: saved.daily.clone(),
                replay: recording.commands.is_some().then(|| self.keep_replay(recording.code())),
                ..CountedRun::default()
            };
            let records = self.edit_records(recording.game);
            records.count(&saved.mode, saved.version.id, &counted);
            if let Ok(day) = recording.setup.seed.try_into()
                && saved.mode == LEG
            {
                records.legs.raise(day, counted.score, counted.assisted);
            }
            run.inspect(|run| run.measure(&mut |name, value| records.note(name, value, device)));
            run.inspect(|run| self.count_missions(recording, *run));
        }
        let is_an_answer = saved.rival.is_some() && !saved.races_own_best;
        if is_an_answer && recording.commands.is_some() && recording.has_current_rules() {
            let own = self.signed(recording);
            self.enter_league(&[own], date);
        }
        self.end(&saved.version);
    }

    /// Counts an unfinished run as it stands.
    pub fn count_unfinished(&mut self, saved: &SavedRun, date: f64) {
        if let Some(recording) = saved.recording() {
            self.count(Ending { saved, recording: &recording, run: saved.restore().as_deref(), date });
        }
    }

    pub(super) fn keep_replay(&mut self, code: String) -> super::Id {
        let id = id_of(&code);
        self.edit(Entry::Replay(id), Save::Alone).replays.insert(id, code);
        id
    }

    /// Ends this version of a run or a level for good. One that has gone further elsewhere stays.
    pub fn end(&mut self, version: &Version) {
        self.edit(Entry::Progress, Save::WithSpare).ended.join(&version.history);
        self.tidy();
    }

    pub fn has_room_for_a_level(&self, game: &Cabinet) -> bool {
        self.own_levels(game, false).len() < MOST_LEVELS
    }

    /// Stores a changed level as its next version.
    pub fn save_level(&mut self, level: &mut OwnLevel, author: super::Id, date: f64) {
        let stamp = self.next_stamp(date);
        if level.version.history.is_empty() {
            level.made = stamp;
        }
        level.version.advance(author, stamp);
        self.edit(Entry::Level(level.version.id), Save::WithSpare).levels.add(level.clone());
    }

    /// Merges in all but the other's settings, unless the whole could then not be exported and opened again.
    pub fn import(&mut self, other: &Profile) -> Result<(), ProfileError> {
        let mut merged = Profile::clone(self);
        merged.join(other);
        merged.tidy();
        if merged.text().len() > LARGEST_TEXT {
            return Err(ProfileError::TooLarge);
        }
        self.edit(Entry::Progress, Save::WithSpare).join(other);
        other.entries().into_iter().for_each(|entry| self.note_change(entry));
        self.tidy();
        Ok(())
    }
}
