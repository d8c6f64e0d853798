//! Reads and checks jointed characters; the format is in docs/art.md.

use crate::role::Role;
use nanoserde::DeRon;

#[derive(DeRon, Clone)]
pub struct Rig {
    pub name: String,
    like: Option<String>,
    pub parts: Vec<Part>,
    #[nserde(default)]
    pub clips: Vec<Clip>,
}

#[derive(DeRon, Clone)]
#[nserde(default)]
pub struct Part {
    pub name: String,
    pub sprite: Option<String>,
    pub parent: Option<String>,
    pub x: f32,
    pub y: f32,
    pub turn: f32,
    #[nserde(default = "1.0")]
    pub scale: f32,
    pub role: Option<Role>,
}

#[derive(DeRon, Clone)]
pub struct Clip {
    pub name: String,
    pub seconds: f32,
    #[nserde(default)]
    pub looped: bool,
    pub tracks: Vec<Track>,
}

#[derive(DeRon, Clone)]
#[nserde(default)]
pub struct Track {
    pub part: String,
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub turn: Vec<f32>,
    pub scale_x: Vec<f32>,
    pub scale_y: Vec<f32>,
    pub alpha: Vec<f32>,
    pub frame: Vec<u8>,
}

impl Rig {
    pub fn part_index(&self, name: &str) -> Option<usize> {
        self.parts.iter().position(|part| part.name == name)
    }

    fn check(&self) -> Result<(), String> {
        let names = self.parts.iter().filter_map(|part| part.parent.as_ref());
        let mut names = names.chain(self.clips.iter().flat_map(|clip| &clip.tracks).map(|track| &track.part));
        if let Some(unknown) = names.find(|name| self.part_index(name).is_none()) {
            return Err(format!("rig {} has no part {unknown}", self.name));
        }
        let parent = |part: &&Part| Some(&self.parts[self.part_index(part.parent.as_ref()?)?]);
        match self.parts.iter().find(|part| std::iter::successors(Some(*part), parent).nth(self.parts.len()).is_some())
        {
            Some(part) => Err(format!("rig {}: part {} is its own ancestor", self.name, part.name)),
            None => Ok(()),
        }
    }
}

/// Adds a file's rigs to those read before it.
pub fn read(ron: &str, rigs: &mut Vec<Rig>) -> Result<(), String> {
    for mut rig in Vec::<Rig>::deserialize_ron(ron).map_err(|error| error.to_string())? {
        if let Some(like) = &rig.like {
            let model = rigs.iter().find(|other| other.name == *like).ok_or(format!("no earlier rig {like}"))?;
            for mut clip in model.clips.iter().cloned() {
                clip.tracks.retain(|track| rig.part_index(&track.part).is_some());
                if rig.clips.iter().all(|own| own.name != clip.name) {
                    rig.clips.push(clip);
                }
            }
        }
        rig.check()?;
        for clip in &mut rig.clips {
            clip.tracks.sort_by_key(|track| rig.parts.iter().position(|part| part.name == track.part));
        }
        rigs.push(rig);
    }
    Ok(())
}
