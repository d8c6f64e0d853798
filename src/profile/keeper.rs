//! Loads the profile's entries, saves those that change, and never writes over what it has not taken in.

use super::edits::Save;
use super::entry::Entry;
use super::join::keep_if;
use super::join::set_of;
use super::versions::shortened;
use super::{Id, Profile, ProfileError};
use crate::engine::language::Phrase;
use crate::engine::random::Dice;
use crate::platform::{Change, Slot, Store, Written};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Recovered,
    Lost,
    Newer,
    CannotSave,
}

impl Trouble {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Recovered => Phrase("Your save was damaged. The last good copy is in use."),
            Self::Lost => Phrase("Your save was damaged and has been set aside."),
            Self::Newer => Phrase("Your save is from a newer Quadcade. It is left alone, and this play is not saved."),
            Self::CannotSave => Phrase("Progress cannot be saved: storage is full or blocked."),
        }
    }
}

pub struct Keeper {
    profile: Profile,
    store: Box<dyn Store>,
    /// The stored text of each entry, which the profile already includes.
    known: BTreeMap<Entry, String>,
    unsaved: BTreeMap<Entry, Save>,
    /// The entries on their way to the store.
    writing: Vec<(Entry, Save)>,
    /// Entries that could not be read, and so must not be written.
    blocked: Vec<Entry>,
    /// A write has failed, so the next waits for an edit or a `refresh`.
    stuck: bool,
    /// The main entry still holds a whole profile, as format 1's does. It is replaced only once the rest is stored.
    migrating: bool,
    /// The last trouble, and whether the player has been told.
    trouble: Option<(Trouble, bool)>,
    revision: u64,
    ids: Dice,
}

impl std::ops::Deref for Keeper {
    type Target = Profile;
    fn deref(&self) -> &Profile {
        &self.profile
    }
}

impl Keeper {
    /// `entropy` must differ between any two openings, since ids come from it.
    pub fn open(store: Box<dyn Store>, entropy: u64) -> Self {
        let mut keeper = Self {
            profile: Profile::default(),
            store,
            known: BTreeMap::new(),
            unsaved: BTreeMap::new(),
            writing: Vec::new(),
            blocked: Vec::new(),
            stuck: false,
            migrating: false,
            trouble: None,
            revision: 0,
            ids: Dice::new(entropy, "ids", 0),
        };
        keeper.refresh();
        keeper
    }

    pub fn fresh_id(&self) -> Id {
        shortened(self.ids.seed())
    }

    /// Changes whenever the profile may have, so that a screen knows when to look again.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The profile, of which `entry` will be saved at the next `upkeep`.
    pub(super) fn edit(&mut self, entry: Entry, save: Save) -> &mut Profile {
        self.mark_unsaved(entry, save);
        self.stuck = false;
        self.revision += 1;
        &mut self.profile
    }

    fn mark_unsaved(&mut self, entry: Entry, save: Save) {
        let pending = self.unsaved.entry(entry).or_insert(save);
        *pending = save.max(*pending);
    }

    pub(super) fn note_change(&mut self, entry: Entry) {
        self.mark_unsaved(entry, if matches!(entry, Entry::Replay(_)) { Save::Alone } else { Save::WithSpare });
    }

    pub(super) fn tidy(&mut self) {
        self.profile.tidy().into_iter().for_each(|entry| self.note_change(entry));
    }

    /// Each trouble is handed out once, however often it recurs.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        let (trouble, told) = self.trouble.as_mut()?;
        (!std::mem::replace(told, true)).then_some(*trouble)
    }

    fn report(&mut self, trouble: Trouble) {
        if self.trouble.is_none_or(|(last, _)| last != trouble) {
            self.trouble = Some((trouble, false));
        }
    }

    fn block(&mut self, entry: Entry, trouble: Trouble) {
        if !self.blocked.contains(&entry) {
            self.blocked.push(entry);
        }
        self.report(trouble);
    }

    /// Takes in what another window has saved.
    pub fn refresh(&mut self) {
        self.collect(true);
        self.blocked.clear();
        self.stuck = false;
        let Ok(names) = self.store.names() else { return self.block(Entry::Progress, Trouble::CannotSave) };
        let stored = set_of(names.iter().filter_map(|name| Entry::named(name)));
        let always = [Entry::Settings, Entry::Progress];
        let entries = set_of(stored.iter().chain(self.known.keys()).chain(&always).copied());
        let revision = self.revision;
        for entry in entries {
            let cannot_have_changed =
                matches!(entry, Entry::Replay(_)) && stored.contains(&entry) && self.known.contains_key(&entry);
            if !cannot_have_changed {
                self.take_in(entry);
            }
        }
        if self.revision != revision {
            self.tidy();
        }
    }

    /// Merges in an entry's current copy, or failing that its spare.
    fn take_in(&mut self, entry: Entry) {
        let Ok(text) = self.store.read(&entry.name(), Slot::Current) else {
            return self.block(entry, Trouble::CannotSave);
        };
        if text.is_some() && text.as_ref() == self.known.get(&entry) {
            return;
        }
        let Some(text) = text else {
            if self.forget(entry) {
                self.note_change(entry);
            }
            // Runs and levels are removed on purpose, and the other two never are.
            if matches!(entry, Entry::Settings | Entry::Progress) {
                self.take_in_spare(entry);
            }
            return;
        };
        match Profile::read(&text) {
            Ok(stored) => {
                self.absorb(entry, &stored);
                self.known.insert(entry, text);
            }
            Err(error) => {
                self.forget(entry);
                self.note_change(entry);
                if self.set_aside(entry, Slot::Current, error) {
                    self.take_in_spare(entry);
                }
            }
        }
    }

    fn take_in_spare(&mut self, entry: Entry) {
        match self.store.read(&entry.name(), Slot::Spare).map(|text| text.as_deref().map(Profile::read)) {
            Err(_) => self.block(entry, Trouble::CannotSave),
            Ok(None) => {}
            Ok(Some(Err(error))) => _ = self.set_aside(entry, Slot::Spare, error),
            Ok(Some(Ok(spare))) => {
                self.absorb(entry, &spare);
                self.note_change(entry);
                if !self.blocked.contains(&entry) {
                    self.report(Trouble::Recovered);
                }
            }
        }
    }

    /// Notes that the store no longer has an entry, and returns whether it was known to.
    fn forget(&mut self, entry: Entry) -> bool {
        let was_known = self.known.contains_key(&entry);
        if was_known {
            keep_if(&mut self.known, |other, _| *other != entry);
        }
        was_known
    }

    /// Deals with a copy that cannot be read, and returns whether it is damaged rather than newer.
    fn set_aside(&mut self, entry: Entry, slot: Slot, error: ProfileError) -> bool {
        match error {
            ProfileError::Newer => self.block(entry, Trouble::Newer),
            _ if self.store.set_aside(&entry.name(), slot) => self.report(Trouble::Lost),
            _ => self.block(entry, Trouble::CannotSave),
        }
        error != ProfileError::Newer
    }

    fn absorb(&mut self, entry: Entry, stored: &Profile) {
        let others: Vec<_> = stored.entries().into_iter().filter(|other| *other != entry).collect();
        let base = self.known.get(&Entry::Settings).and_then(|text| Profile::read(text).ok());
        if entry == Entry::Settings || base.is_none() && others.contains(&Entry::Settings) {
            self.profile.settings.rebase(&base.unwrap_or_default().settings, &stored.settings);
        }
        self.profile.join(stored);
        self.revision += 1;
        if entry == Entry::Progress {
            self.migrating = !others.is_empty();
        }
        if self.profile.part(entry) != *stored {
            self.note_change(entry);
        }
        others.into_iter().for_each(|other| self.note_change(other));
    }

    /// Whether a save is under way or about to be.
    pub fn is_busy(&self) -> bool {
        !self.writing.is_empty() || !self.unsaved.is_empty() && !self.stuck
    }

    /// Whether a change could not be stored.
    pub fn is_stuck(&self) -> bool {
        self.stuck
    }

    /// Collects finished writes and starts the next. Called once a frame.
    pub fn upkeep(&mut self) {
        while self.is_busy() && self.collect(false) && self.begin_writing() {}
    }

    /// Returns once every change is stored, or cannot be.
    pub fn flush(&mut self) {
        if self.stuck {
            self.refresh();
        }
        while self.collect(true) && self.begin_writing() {}
    }

    /// Closes it with nothing more written, and returns the profile.
    pub fn abandon(mut self) -> Profile {
        self.unsaved.clear();
        self.stuck = false;
        std::mem::take(&mut self.profile)
    }

    /// Whatever a write gives up must be stored elsewhere first. A run leaves its entry only when progress has
    /// counted it, so progress goes first and alone; in a migration it is progress that gives up the rest.
    fn next_batch(&mut self) -> BTreeMap<Entry, Save> {
        let progress_is_next = !self.migrating || self.unsaved.len() == 1;
        let progress = self.unsaved.split_off(&Entry::Progress);
        if progress_is_next && !progress.is_empty() { progress } else { std::mem::replace(&mut self.unsaved, progress) }
    }

    /// Whether there was anything to try.
    fn begin_writing(&mut self) -> bool {
        self.stuck |= self.blocked.contains(&Entry::Progress) && !self.unsaved.is_empty();
        if self.stuck || self.unsaved.is_empty() {
            return false;
        }
        let mut changes = Vec::new();
        for (entry, save) in self.next_batch() {
            let part = self.profile.part(entry);
            let is_removed = part.is_empty() && !matches!(entry, Entry::Settings | Entry::Progress);
            let text = (!is_removed).then(|| part.text());
            let expected = self.known.get(&entry).cloned();
            if text != expected && !self.blocked.contains(&entry) {
                changes.push(Change { name: entry.name(), expected, text, with_spare: save == Save::WithSpare });
                self.writing.push((entry, save));
            }
        }
        if !changes.is_empty() {
            self.store.begin(changes);
        }
        true
    }

    /// Takes the outcome of the writes under way; false if they are not over.
    fn collect(&mut self, wait: bool) -> bool {
        if self.writing.is_empty() {
            return true;
        }
        let Some(outcomes) = self.store.outcome(wait) else { return false };
        for ((entry, save), written) in std::mem::take(&mut self.writing).into_iter().zip(outcomes) {
            match written {
                Written::Done(Some(text)) => _ = self.known.insert(entry, text),
                Written::Done(None) => _ = self.forget(entry),
                Written::Conflict => {
                    self.mark_unsaved(entry, save);
                    self.take_in(entry);
                    self.tidy();
                }
                Written::Failed => {
                    self.mark_unsaved(entry, save);
                    self.stuck = true;
                    self.report(Trouble::CannotSave);
                }
            }
            self.migrating &= entry != Entry::Progress || self.unsaved.contains_key(&entry);
        }
        if self.unsaved.is_empty() && self.blocked.is_empty() {
            self.trouble.take_if(|(_, told)| *told);
        }
        true
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.flush();
    }
}
