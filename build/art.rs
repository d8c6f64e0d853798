//! Gathers the sheets and rigs of one atlas.

use crate::rigs::{self, Rig};
use crate::sheet::{self, Picture};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Art {
    pub pictures: Vec<Picture>,
    /// What the pictures of each sheet refer to.
    pub definitions: Vec<String>,
    pub rigs: Vec<Rig>,
}

impl Art {
    /// Reads a folder of sheets and rig files.
    pub fn read(folder: &Path) -> Result<Self, String> {
        let mut art = Self::default();
        entries(folder).iter().try_for_each(|file| art.add(file))?;
        Ok(art)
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

    pub fn add_sheet(&mut self, svg: &str) -> Result<(), String> {
        let sheet = sheet::read(svg, self.definitions.len())?;
        self.definitions.push(sheet.definitions);
        self.pictures.extend(sheet.pictures);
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
