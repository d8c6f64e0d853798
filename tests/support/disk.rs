//! A device's storage, in memory: it can be shared, filled up, and cut off in the middle of a save.

use quadcade::platform::{Change, Refused, Slot, Store, Written};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Disk {
    pub copies: RefCell<BTreeMap<(String, Slot), String>>,
    /// The bytes that it can hold, if there is a limit.
    pub room: Cell<Option<usize>>,
    /// How many more writes happen before the program is killed.
    pub writes_left: Cell<Option<u32>>,
    /// The name of each copy that was written.
    pub log: RefCell<Vec<String>>,
}

impl Disk {
    pub fn store(self: &Rc<Self>) -> Box<dyn Store> {
        Box::new(DiskStore { disk: Rc::clone(self), written: None })
    }

    pub fn used(&self) -> usize {
        self.copies.borrow().values().map(String::len).sum()
    }

    pub fn fill(&self) {
        self.room.set(Some(self.used()));
    }

    fn put(&self, name: &str, slot: Slot, text: Option<&str>) -> Result<(), Refused> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(Refused)?));
        }
        let key = (name.to_owned(), slot);
        let freed = self.copies.borrow().get(&key).map_or(0, String::len);
        match text {
            Some(text) if self.room.get().is_some_and(|room| self.used() - freed + text.len() > room) => {
                return Err(Refused);
            }
            Some(text) => self.copies.borrow_mut().insert(key, text.to_owned()),
            None => self.copies.borrow_mut().remove(&key),
        };
        self.log.borrow_mut().push(format!("{name}{}", slot.suffix()));
        Ok(())
    }
}

struct DiskStore {
    disk: Rc<Disk>,
    written: Option<Vec<Written>>,
}

impl Store for DiskStore {
    fn names(&self) -> Result<Vec<String>, Refused> {
        Ok(self.disk.copies.borrow().keys().map(|(name, slot)| format!("{name}{}", slot.suffix())).collect())
    }

    fn read(&self, name: &str, slot: Slot) -> Result<Option<String>, Refused> {
        Ok(self.disk.copies.borrow().get(&(name.to_owned(), slot)).cloned())
    }

    fn set_aside(&self, name: &str, _: Slot) -> bool {
        panic!("{name} was taken for damaged")
    }

    fn begin(&mut self, changes: Vec<Change>) {
        let make = |change: Change| {
            let stored = self.read(&change.name, Slot::Current);
            change.make(stored, |name, slot, text| self.disk.put(name, slot, text))
        };
        self.written = Some(changes.into_iter().map(make).collect());
    }

    fn outcome(&mut self, _wait: bool) -> Option<Vec<Written>> {
        self.written.take()
    }
}
