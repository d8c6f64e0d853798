//! Loads the profile, saves it when it changes, and never writes over what it could not read.

use super::{Profile, ProfileError, Settings};
use crate::engine::language::Phrase;
use crate::platform::{Slot, Store, Written};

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

/// The steps of a save that is in no hurry, one for each frame.
enum Unhurried {
    Waiting,
    Drafting,
    Drafted(String),
}

pub struct Keeper {
    profile: Profile,
    store: Store,
    /// The stored text that the profile already includes.
    known: Option<String>,
    /// The text on its way to the store.
    writing: Option<String>,
    changed: bool,
    unhurried: Option<Unhurried>,
    /// The last trouble, and whether the player has been told.
    trouble: Option<(Trouble, bool)>,
}

impl std::ops::Deref for Keeper {
    type Target = Profile;
    fn deref(&self) -> &Profile {
        &self.profile
    }
}

impl Keeper {
    pub fn open(store: Store) -> Self {
        let mut keeper = Self {
            profile: Profile::default(),
            store,
            known: None,
            writing: None,
            changed: false,
            unhurried: None,
            trouble: None,
        };
        keeper.take_in_stored();
        keeper
    }

    /// The profile, to be saved at the next `upkeep`.
    pub fn edit(&mut self) -> &mut Profile {
        (self.changed, self.unhurried) = (true, None);
        &mut self.profile
    }

    /// Spreads the saving of the last edit over the frames after this one, so that none of them is long.
    pub fn take_time(&mut self) {
        // Without a known text, the store's own check would not protect a spare that must be left alone.
        self.unhurried = self.known.is_some().then_some(Unhurried::Waiting);
    }

    /// Takes in what another window has saved.
    pub fn refresh(&mut self) {
        if self.store.read(Slot::Current).is_ok_and(|text| text != self.known) {
            self.edit();
        }
    }

    pub fn edit_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let profile = self.edit();
        profile.settings.stamp = profile.stamp();
        change(&mut profile.settings);
        profile.settings.tidy();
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

    /// Merges in what is stored; false if it must not be written over.
    fn take_in_stored(&mut self) -> bool {
        let mut damaged = false;
        for slot in [Slot::Current, Slot::Spare] {
            let is_current = matches!(slot, Slot::Current);
            let Ok(text) = self.store.read(slot) else {
                self.report(Trouble::CannotSave);
                return false;
            };
            if is_current && text.is_some() && text == self.known {
                return true;
            }
            self.known = None;
            match text.as_deref().map(Profile::read) {
                None => {}
                Some(Ok(stored)) => {
                    self.profile.merge(&stored);
                    if is_current {
                        self.known = text;
                    } else {
                        self.changed = true;
                        self.report(Trouble::Recovered);
                    }
                    return true;
                }
                Some(Err(ProfileError::Newer)) => {
                    self.report(Trouble::Newer);
                    return false;
                }
                Some(Err(_)) if self.store.set_aside(slot) => damaged = true,
                Some(Err(_)) => {
                    // The spare can still be played from, though nothing may be written.
                    if let Ok(Some(Ok(spare))) =
                        self.store.read(Slot::Spare).map(|text| text.as_deref().map(Profile::read))
                    {
                        self.profile.merge(&spare);
                    }
                    self.report(Trouble::CannotSave);
                    return false;
                }
            }
        }
        if damaged {
            self.report(Trouble::Lost);
        }
        true
    }

    pub fn is_busy(&self) -> bool {
        self.changed || self.writing.is_some()
    }

    /// Collects the last write and starts the next. Called once a frame; `wait` blocks until the last is over.
    pub fn upkeep(&mut self, wait: bool) {
        if let Some(written) = self.store.outcome(wait) {
            let text = self.writing.take();
            match written {
                Written::Done => {
                    self.known = text;
                    self.trouble.take_if(|(_, told)| *told);
                }
                Written::Conflict => self.changed = true,
                Written::Failed => self.report(Trouble::CannotSave),
            }
        }
        if self.writing.is_some() || !self.changed {
            return;
        }
        let text = match self.unhurried.take() {
            Some(Unhurried::Waiting) => return self.unhurried = Some(Unhurried::Drafting),
            Some(Unhurried::Drafting) => return self.unhurried = Some(Unhurried::Drafted(self.profile.text())),
            Some(Unhurried::Drafted(text)) => Some(text),
            // A page that is being hidden has no later frame in which to mend a conflict, so it reads first.
            None => self.take_in_stored().then(|| self.profile.text()),
        };
        self.changed = false;
        if let Some(text) = text.filter(|text| self.known.as_ref() != Some(text)) {
            self.store.replace(self.known.clone(), text.clone());
            self.writing = Some(text);
        }
    }

    /// Returns once every change is stored, or cannot be.
    pub fn flush(&mut self) {
        while self.is_busy() {
            self.upkeep(true);
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.flush();
    }
}
