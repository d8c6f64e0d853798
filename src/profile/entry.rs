//! The entries that a profile is stored in. Each is a profile itself, holding only its own part.

use super::{Id, Profile};
use crate::platform::MAIN_ENTRY;

/// In the order they are read. Progress comes last, since it is written before the entries that it explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Settings,
    Level(Id),
    Run(Id),
    Replay(Id),
    Progress,
}

impl Entry {
    pub fn name(self) -> String {
        match self {
            Self::Settings => "settings".to_owned(),
            Self::Level(id) => format!("level-{id}"),
            Self::Run(id) => format!("run-{id}"),
            Self::Replay(id) => format!("replay-{id}"),
            Self::Progress => MAIN_ENTRY.to_owned(),
        }
    }

    /// `None` for whatever else is in the store, which is left alone.
    pub fn named(name: &str) -> Option<Self> {
        let id = name.split_once('-').and_then(|(_, id)| id.parse().ok()).unwrap_or(0);
        let entries = [Self::Settings, Self::Level(id), Self::Run(id), Self::Replay(id), Self::Progress];
        entries.into_iter().find(|entry| entry.name() == name)
    }
}

impl Profile {
    /// The entries that hold something.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let single = [Entry::Settings, Entry::Progress].into_iter().filter(|entry| !self.part(*entry).is_empty());
        let levels = self.levels.ids().map(Entry::Level);
        let runs = self.runs.ids().map(Entry::Run);
        let replays = self.replays.keys().copied().map(Entry::Replay);
        single.chain(levels).chain(runs).chain(replays).collect()
    }

    pub(super) fn part(&self, entry: Entry) -> Self {
        let mut part = Self { is_entry: true, ..Self::default() };
        match entry {
            Entry::Settings => part.settings = self.settings.clone(),
            Entry::Level(id) => part.levels = self.levels.only(id),
            Entry::Run(id) => part.runs = self.runs.only(id),
            Entry::Replay(id) => part.replays.extend(self.replays.get(&id).map(|code| (id, code.clone()))),
            Entry::Progress => {
                part.games = self.games.clone();
                part.leagues = self.leagues.clone();
                part.ended = self.ended.clone();
                part.unknown = self.unknown.clone();
            }
        }
        part
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self { is_entry: self.is_entry, ..Self::default() }
    }
}
