//! Keeps the profile in local storage. The other half is web/storage.js.

use super::{FAILED, ask_text, call};
use crate::platform::{Change, Refused, Slot, Store, Written};

/// A page has no folders, so there is only the one store.
pub struct DataFolder;

impl DataFolder {
    pub fn at(_: Option<std::path::PathBuf>) -> Self {
        Self
    }

    pub fn store(self) -> Box<dyn Store> {
        Box::new(LocalStorage { written: None })
    }
}

struct LocalStorage {
    written: Option<Vec<Written>>,
}

fn put(name: &str, slot: Slot, text: Option<&str>) -> Result<(), Refused> {
    let service = if text.is_some() { "write" } else { "remove" };
    let answer = call(service, &[name, slot.suffix()].concat(), text.unwrap_or_default());
    if answer == FAILED { Err(Refused) } else { Ok(()) }
}

impl Store for LocalStorage {
    fn names(&self) -> Result<Vec<String>, Refused> {
        let names = ask_text("names", "").map_err(|_| Refused)?;
        Ok(names.lines().map(String::from).collect())
    }

    fn read(&self, name: &str, slot: Slot) -> Result<Option<String>, Refused> {
        match ask_text("read", &[name, slot.suffix()].concat()) {
            Err(FAILED) => Err(Refused),
            result => Ok(result.ok()),
        }
    }

    fn set_aside(&self, name: &str, slot: Slot) -> bool {
        call("setAside", &[name, slot.suffix()].concat(), "") != FAILED
    }

    fn begin(&mut self, changes: Vec<Change>) {
        let make = |change: Change| {
            let stored = self.read(&change.name, Slot::Current);
            change.make(stored, put)
        };
        self.written = Some(changes.into_iter().map(make).collect());
    }

    fn outcome(&mut self, _wait: bool) -> Option<Vec<Written>> {
        self.written.take()
    }
}
