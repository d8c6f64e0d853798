//! Writes the Rust items that name an atlas's sprites, rigs and sounds.

use crate::art::Art;
use crate::atlas::Atlas;
use crate::recipe::Recipes;
use crate::rigs::{Clip, Rig};
use crate::sheet::{Edge, Picture};
use std::path::Path;

pub struct Module<'a> {
    pub art: &'a Art,
    /// By page.
    pub atlases: &'a [Atlas],
    /// The game's number for the first.
    pub first_page: usize,
}

/// Rounded, since short numbers compress better and nobody sees 1/256 of a unit.
fn numbers(values: &[f32]) -> String {
    format!("{:?}", values.iter().map(|value| (value * 256.0).round() / 256.0).collect::<Vec<_>>())
}

/// For a layer: the top and bottom of the ink in each of its columns, in 255ths of its height.
fn ink_spans(picture: &Picture) -> Vec<[u8; 2]> {
    /// Filtering spreads ink this many pixels.
    const SPREAD: u32 = 3;
    /// Each column is a quad, which costs about as much as filling this many square units.
    const QUAD_COST: f32 = 60.0;
    let ([.., across, down], width, height) = (picture.bounds, picture.pixmap.width(), picture.pixmap.height());
    if picture.edges != [Edge::Repeat, Edge::Extend] || across < 200.0 {
        return Vec::new();
    }
    let span = |column: u32, columns: u32| {
        let across = width + column * width / columns - SPREAD..width + (column + 1) * width / columns + SPREAD;
        let inked = (0..height).filter(|&y| {
            across.clone().any(|x| picture.pixmap.pixel(x % width, y).is_some_and(|pixel| pixel.alpha() > 0))
        });
        let rows = inked.clone().min().zip(inked.max());
        rows.map_or([0; 2], |(top, bottom)| {
            [top.saturating_sub(SPREAD) * 255 / height, ((bottom + 1 + SPREAD) * 255 / height).min(255)]
                .map(|share| share as u8)
        })
    };
    let cost = |spans: &Vec<[u8; 2]>| {
        let inked: f32 = spans.iter().map(|[top, bottom]| f32::from(bottom - top) / 255.0).sum();
        (inked * down * across / spans.len() as f32 + QUAD_COST * spans.len() as f32) as u32
    };
    let choices = (1..=24).map(|columns| (0..columns).map(|column| span(column, columns)).collect());
    choices.min_by_key(cost).unwrap_or_default()
}

impl Module<'_> {
    pub fn sprite(&self, index: usize) -> String {
        let picture = &self.art.pictures[index];
        let page = self.art.pages.partition_point(|page| page.pictures.end <= index);
        let [x, y] = self.atlases[page].corners[index - self.art.pages[page].pictures.start];
        let texels = [x, y, picture.pixmap.width() as usize, picture.pixmap.height() as usize];
        format!(
            "Sprite {{ page: Page({}), texels: {texels:?}, bounds: {}, ink: &{:?} }}",
            self.first_page + page,
            numbers(&picture.bounds),
            ink_spans(picture)
        )
    }

    pub fn sprites(&self) -> Result<String, String> {
        let mut code = String::new();
        let mut by_name = std::collections::BTreeMap::new();
        for (index, picture) in self.art.pictures.iter().enumerate().filter(|(_, picture)| !picture.id.is_empty()) {
            if let Some(name) = picture.id.strip_suffix(".0") {
                let frames: Vec<_> = self.art.frames(name)?.into_iter().map(|frame| self.sprite(frame)).collect();
                code += &format!(
                    "pub static {}: [Sprite; {}] = [{}];\n",
                    name.to_uppercase(),
                    frames.len(),
                    frames.join(", ")
                );
            } else if !picture.id.contains('.') {
                code += &format!("pub static {}: Sprite = {};\n", picture.id.to_uppercase(), self.sprite(index));
                by_name.insert(&picture.id, format!("({:?}, &{}), ", picture.id, picture.id.to_uppercase()));
            }
        }
        let rows: String = by_name.into_values().collect();
        code +=
            &format!("pub static SPRITES: crate::engine::sprite::ByName = crate::engine::sprite::ByName(&[{rows}]);\n");
        Ok(code)
    }

    pub fn rigs(&self) -> Result<String, String> {
        let rigs: Result<String, String> = self.art.rigs.iter().map(|rig| self.rig(rig)).collect();
        let all: String = self.art.rigs.iter().map(|rig| format!("&{}, ", rig.name.to_uppercase())).collect();
        Ok(format!("pub mod rigs {{\nuse crate::engine::rig::*;\n{}pub static ALL: &[&Rig] = &[{all}];\n}}\n", rigs?))
    }

    fn rig(&self, rig: &Rig) -> Result<String, String> {
        let mut parts = String::new();
        for part in &rig.parts {
            let frames = match &part.sprite {
                None => "&[]".to_owned(),
                Some(name) if self.art.pictures[self.art.frames(name)?[0]].id == *name => {
                    format!("std::slice::from_ref(&super::{})", name.to_uppercase())
                }
                Some(name) => format!("&super::{}", name.to_uppercase()),
            };
            let parent = part.parent.as_ref().and_then(|name| rig.part_index(name));
            let role = part.role.map_or("None".to_owned(), |role| format!("Some(Role::{role:?})"));
            let rest = numbers(&[part.x, part.y, part.turn, part.scale]);
            parts += &format!("Part {{ frames: {frames}, parent: {parent:?}, role: {role}, rest: {rest} }},\n");
        }
        let clips: String = rig.clips.iter().map(|each| clip(rig, each)).collect();
        let (name, item) = (&rig.name, rig.name.to_uppercase());
        Ok(format!("pub static {item}: Rig = Rig::new({name:?}, &[{parts}], &[{clips}]);\n"))
    }

    pub fn sounds(&self, recipes: &Recipes) -> String {
        let item = |(index, name): (usize, String)| {
            format!("pub const {name}: Sound = Sound(Page({}), {index});\n", self.first_page)
        };
        let items: String =
            recipes.effects.iter().map(|effect| effect.name.to_uppercase()).enumerate().map(item).collect();
        format!("pub mod sounds {{\nuse crate::engine::{{sound::Sound, sprite::Page}};\n{items}}}\n")
    }
}

fn clip(rig: &Rig, clip: &Clip) -> String {
    let (mut tracks, mut all_keys) = (String::new(), Vec::new());
    for track in &clip.tracks {
        let part = rig.part_index(&track.part).expect("checked when read");
        let frames = track.frame.iter().copied().map(f32::from).collect();
        let channels = ["X", "Y", "Turn", "ScaleX", "ScaleY", "Alpha", "Frame"];
        let keys = [&track.x, &track.y, &track.turn, &track.scale_x, &track.scale_y, &track.alpha, &frames];
        for (channel, keys) in channels.iter().zip(keys).filter(|(_, keys)| !keys.is_empty()) {
            tracks += &format!("Track {{ part: {part}, channel: Channel::{channel}, key_count: {} }},\n", keys.len());
            all_keys.extend_from_slice(keys);
        }
    }
    let Clip { name, seconds, looped, .. } = clip;
    format!(
        "Clip {{ name: {name:?}, seconds: {seconds:?}, looped: {looped}, tracks: &[{tracks}], keys: &{} }},\n",
        numbers(&all_keys)
    )
}

/// The name and the text of each file in a folder, as a list.
pub fn named_texts(folder: &Path) -> std::io::Result<String> {
    let row = |file: &std::path::PathBuf| Ok((name(file), bare_text(file)?));
    Ok(format!("{:?}", crate::art::entries(folder).iter().map(row).collect::<std::io::Result<Vec<_>>>()?))
}

/// A data file without its indents and its lines of comment, which players need not download.
pub fn bare_text(file: &Path) -> std::io::Result<String> {
    let text = std::fs::read_to_string(file)?;
    Ok(text.lines().map(str::trim).filter(|line| !line.starts_with("//")).flat_map(|line| [line, "\n"]).collect())
}

/// A module with a constant for each file that lies directly in a pack's folder.
pub fn tables(folder: &Path) -> std::io::Result<String> {
    let files = crate::art::entries(folder).into_iter().filter(|path| path.is_file());
    let constant = |file: std::path::PathBuf| {
        Ok(format!("pub const {}: &str = {:?};\n", name(&file).to_uppercase(), bare_text(&file)?))
    };
    Ok(format!("pub mod tables {{\n{}}}\n", files.map(constant).collect::<std::io::Result<String>>()?))
}

fn name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A module for a folder of data: `ALL` has its files in order, and one whose name is a word also has a constant.
pub fn files(folder: &Path) -> std::io::Result<String> {
    let (mut constants, mut all) = (String::new(), Vec::new());
    for file in crate::art::entries(folder) {
        let text = format!("{:?}", bare_text(&file)?);
        if name(&file).starts_with(char::is_alphabetic) {
            constants += &format!("pub const {}: &str = {text};\n", name(&file).to_uppercase());
        }
        all.push(text);
    }
    let list = format!("pub static ALL: [&str; {}] = [{}];\n", all.len(), all.join(",\n"));
    Ok(format!("pub mod {} {{\n{constants}{list}}}\n", name(folder)))
}
