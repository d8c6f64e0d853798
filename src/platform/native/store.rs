//! Keeps the profile in a folder. Writing happens on another thread, since a sync can outlast a frame.

use crate::platform::{Slot, Unreadable, Written};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

pub struct Store {
    folder: PathBuf,
    writer: Option<JoinHandle<Written>>,
}

fn path(folder: &Path, slot: Slot) -> PathBuf {
    folder.join(["profile.ron", "profile.spare.ron"][slot as usize])
}

fn read(folder: &Path, slot: Slot) -> io::Result<Option<String>> {
    match File::open(path(folder, slot)).and_then(super::read_text) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

fn write(folder: &Path, expected: Option<String>, text: &str) -> io::Result<Written> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("profile.lock"))?;
    // Android has no such lock, and runs only one copy of the game.
    let _ = lock.lock();
    if read(folder, Slot::Current)? != expected {
        return Ok(Written::Conflict);
    }
    let draft = folder.join("profile.tmp");
    for slot in [Slot::Current, Slot::Spare] {
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(&draft, path(folder, slot))?;
    }
    Ok(Written::Done)
}

impl Store {
    /// With no folder given, the platform's usual one.
    pub fn open(folder: Option<PathBuf>) -> Self {
        Self { folder: folder.unwrap_or_else(crate::platform::data_folder), writer: None }
    }

    pub fn read(&self, slot: Slot) -> Result<Option<String>, Unreadable> {
        read(&self.folder, slot).map_err(|_| Unreadable)
    }

    /// Moves a damaged copy to a name that nothing else has.
    pub fn set_aside(&self, slot: Slot) -> bool {
        let free =
            (1..).map(|number| self.folder.join(format!("profile.damaged-{number}.ron"))).find(|name| !name.exists());
        free.is_some_and(|name| fs::rename(path(&self.folder, slot), name).is_ok())
    }

    /// Starts writing both copies, provided that the current one still reads `expected`.
    pub fn replace(&mut self, expected: Option<String>, text: String) {
        let folder = self.folder.clone();
        self.writer = Some(std::thread::spawn(move || write(&folder, expected, &text).unwrap_or(Written::Failed)));
    }

    /// How the last `replace` went, once it is over.
    pub fn outcome(&mut self, wait: bool) -> Option<Written> {
        self.writer
            .take_if(|writer| wait || writer.is_finished())
            .map(|writer| writer.join().unwrap_or(Written::Failed))
    }
}
