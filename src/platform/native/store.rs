//! Keeps the profile in a folder. Writing happens on another thread, since a sync can outlast a frame.

use crate::platform::{Change, MAIN_ENTRY, Refused, Slot, Store, Written};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

/// Beside the main entry, and holds all the others.
const ENTRIES: &str = "entries";
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

#[derive(Clone)]
pub struct DataFolder(PathBuf);

/// The file that a path leads to, which need not exist yet.
fn link_target(path: &Path) -> PathBuf {
    let followed = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), followed).take(MOST_LINKS).last().unwrap_or_default()
}

fn unless_missing<T>(result: io::Result<T>) -> Result<Option<T>, Refused> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some).map_err(|_| Refused),
    }
}

impl DataFolder {
    /// With none given, the platform's usual one.
    pub fn at(folder: Option<PathBuf>) -> Self {
        Self(folder.unwrap_or_else(crate::platform::data_folder))
    }

    pub fn store(self) -> Box<dyn Store> {
        Box::new(FolderStore { folder: self, writer: None })
    }

    /// The files and the folder that are the store's own.
    pub fn own_paths(&self) -> [PathBuf; 3] {
        let [current, spare] = [Slot::Current, Slot::Spare].map(|slot| self.path(MAIN_ENTRY, slot.suffix()));
        [current, spare, self.0.join(ENTRIES)]
    }

    fn path(&self, name: &str, suffix: &str) -> PathBuf {
        let folder = if name == MAIN_ENTRY { self.0.clone() } else { self.0.join(ENTRIES) };
        folder.join(format!("{name}{suffix}.ron"))
    }

    fn read(&self, name: &str, slot: Slot) -> Result<Option<String>, Refused> {
        unless_missing(File::open(self.path(name, slot.suffix())).and_then(super::read_text))
    }

    fn put(&self, name: &str, slot: Slot, text: Option<&str>) -> Result<(), Refused> {
        let path = self.path(name, slot.suffix());
        match text {
            Some(text) => self.replace(&path, text, slot).map_err(|_| Refused),
            None => unless_missing(fs::remove_file(path)).map(drop),
        }
    }

    fn replace(&self, path: &Path, text: &str, slot: Slot) -> io::Result<()> {
        let target = link_target(path);
        // A rename cannot cross to another disk.
        let draft = if target == path { self.0.join("profile.tmp") } else { target.with_extension("quadcade-tmp") };
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        // A power cut may spoil a spare, but only just after its current copy was made safe.
        if slot == Slot::Current {
            file.sync_all()?;
        }
        fs::rename(&draft, target)
    }

    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.0.join(ENTRIES))?;
        let lock = File::create(self.0.join("profile.lock"))?;
        // Android has no such lock, and runs only one copy of the game.
        let _ = lock.lock();
        Ok(lock)
    }

    fn make(&self, changes: Vec<Change>) -> Vec<Written> {
        let Ok(_lock) = self.lock() else { return vec![Written::Failed; changes.len()] };
        let make = |change: Change| {
            let stored = self.read(&change.name, Slot::Current);
            change.make(stored, |name, slot, text| self.put(name, slot, text))
        };
        changes.into_iter().map(make).collect()
    }
}

struct FolderStore {
    folder: DataFolder,
    writer: Option<JoinHandle<Vec<Written>>>,
}

impl Store for FolderStore {
    fn names(&self) -> Result<Vec<String>, Refused> {
        let files = unless_missing(fs::read_dir(self.folder.0.join(ENTRIES)))?.into_iter().flatten().flatten();
        Ok(files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".ron")?.to_owned())).collect())
    }

    fn read(&self, name: &str, slot: Slot) -> Result<Option<String>, Refused> {
        self.folder.read(name, slot)
    }

    fn set_aside(&self, name: &str, slot: Slot) -> bool {
        let damaged = link_target(&self.folder.path(name, slot.suffix()));
        let mut places = (1..).map(|number| damaged.with_file_name(format!("{name}.damaged-{number}.ron")));
        places.find(|place| !place.exists()).is_some_and(|place| fs::rename(&damaged, place).is_ok())
    }

    fn begin(&mut self, changes: Vec<Change>) {
        let folder = self.folder.clone();
        self.writer = Some(std::thread::spawn(move || folder.make(changes)));
    }

    fn outcome(&mut self, wait: bool) -> Option<Vec<Written>> {
        let writer = self.writer.take_if(|writer| wait || writer.is_finished())?;
        Some(writer.join().expect("writing does not panic"))
    }
}
