//! Gathers the sheets and rigs of one pack.

use crate::rigs::{self, Rig};
use crate::sheet::{self, Picture};
use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Art {
    pub pages: Vec<Page>,
    pub pictures: Vec<Picture>,
    pub rigs: Vec<Rig>,
}

/// What one atlas holds.
pub struct Page {
    /// Its folder's name; the first has none.
    pub name: String,
    pub pictures: Range<usize>,
    /// What the pictures of each sheet refer to.
    pub definitions: Vec<String>,
}

impl Art {
    /// Reads a folder of sheets and rig files as the first page, and each folder in it as another.
    pub fn read(folder: &Path) -> Result<Self, String> {
        let mut art = Self::default();
        let (folders, files): (Vec<_>, Vec<_>) = entries(folder).into_iter().partition(|path| path.is_dir());
        art.add_page(String::new(), &files)?;
        for folder in folders {
            art.add_page(folder.file_name().unwrap_or_default().to_string_lossy().into_owned(), &entries(&folder))?;
        }
        Ok(art)
    }

    fn add_page(&mut self, name: String, files: &[PathBuf]) -> Result<(), String> {
        self.pages.push(Page { name, pictures: self.pictures.len()..self.pictures.len(), definitions: Vec::new() });
        files.iter().try_for_each(|file| self.add(file))
    }

    fn add(&mut self, path: &Path) -> Result<(), String> {
        let added = std::fs::read_to_string(path).map_err(|error| error.to_string()).and_then(|text| {
            match path.extension().and_then(|extension| extension.to_str()) {
                Some("svg") => self.add_sheet(&text)?,
                Some("ron") => rigs::read(&text, &mut self.rigs)?,
                _ => {}
            }
            Ok(())
        });
        added.map_err(|cause| format!("{}: {cause}", path.display()))
    }

    /// To the last page.
    pub fn add_sheet(&mut self, svg: &str) -> Result<(), String> {
        let page = self.pages.last_mut().ok_or("there is no page")?;
        let sheet = sheet::read(svg, page.definitions.len())?;
        page.definitions.push(sheet.definitions);
        self.pictures.extend(sheet.pictures);
        page.pictures.end = self.pictures.len();
        Ok(())
    }

    /// The places in `pictures` of a sprite, or of its numbered frames.
    pub fn frames(&self, name: &str) -> Result<Vec<usize>, String> {
        let find = |id: &str| self.pictures.iter().position(|picture| picture.id == id);
        let frames: Vec<_> = find(name).into_iter().chain((0..).map_while(|n| find(&format!("{name}.{n}")))).collect();
        if frames.is_empty() { Err(format!("there is no sprite {name}")) } else { Ok(frames) }
    }
}

/// A folder's entries, in the same order on every machine.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
