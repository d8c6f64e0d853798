//! Draws an atlas and strips of its animations without building the game; see docs/art.md.

#[path = "../build/art.rs"]
mod art;
#[path = "../build/atlas.rs"]
mod atlas;
#[path = "../src/engine/keys.rs"]
mod keys;
#[path = "../build/markup.rs"]
mod markup;
#[path = "../build/rigs.rs"]
mod rigs;
#[path = "../build/sheet.rs"]
mod sheet;

use art::Art;
use resvg::tiny_skia::{Color, FilterQuality, Pixmap, PixmapPaint, Transform};
use rigs::{Clip, Part, Rig, Role};
use std::error::Error;
use std::path::PathBuf;

const COLUMNS: usize = 8;
const CELL: f32 = 220.0;

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let out = paths.pop().filter(|_| !paths.is_empty()).ok_or("usage: contact_sheet FILE_OR_FOLDER... OUT_DIR")?;
    let mut art = Art::default();
    paths.iter().try_for_each(|path| art.add(path))?;
    std::fs::create_dir_all(&out)?;

    let atlas = atlas::pack(&art)?;
    let [width, height] = atlas.size;
    let mut page = backdrop(width as u32, height as u32);
    page.draw_pixmap(0, 0, atlas.paint().as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    page.save_png(out.join("atlas.png"))?;
    let area: u32 = art.pictures.iter().map(|picture| picture.pixmap.width() * picture.pixmap.height()).sum();
    println!("atlas.png: {width}x{height}, {} sprites, {area} pixels", atlas.corners.len());

    for rig in &art.rigs {
        strips(&art, rig)?.save_png(out.join(format!("{}.png", rig.name)))?;
        let rows: Vec<_> = rig.clips.iter().map(|clip| format!("{} ({} s)", clip.name, clip.seconds)).collect();
        println!("{}.png: {}, roles", rig.name, rows.join(", "));
    }
    Ok(())
}

fn backdrop(width: u32, height: u32) -> Pixmap {
    let mut page = Pixmap::new(width, height).expect("the size is not zero");
    page.fill(Color::from_rgba8(128, 168, 160, 255));
    page
}

/// One drawing of a rig: a moment of a clip, or with no clip, a stage of damage.
struct Cell<'a> {
    rig: &'a Rig,
    clip: Option<&'a Clip>,
    column: usize,
}

fn strips(art: &Art, rig: &Rig) -> Result<Pixmap, String> {
    let mut page = backdrop(CELL as u32 * COLUMNS as u32, CELL as u32 * (rig.clips.len() as u32 + 1));
    let mut reach = [0.0_f32; 2];
    for part in &rig.parts {
        if let Some((picture, place, _)) = (Cell { rig, clip: None, column: 0 }).pose(art, part)? {
            reach = [
                reach[0].min(place.ty + picture.bounds[1]),
                reach[1].max(place.ty + picture.bounds[1] + picture.bounds[3]),
            ];
        }
    }
    let zoom = CELL * 0.62 / (reach[1] - reach[0]).max(40.0);
    for (row, clip) in rig.clips.iter().map(Some).chain([None]).enumerate() {
        for (column, part) in (0..COLUMNS).flat_map(|column| rig.parts.iter().map(move |part| (column, part))) {
            let Some((picture, place, opacity)) = (Cell { rig, clip, column }).pose(art, part)? else { continue };
            let [left, top, width, height] = picture.bounds;
            let transform =
                Transform::from_translate((column as f32 + 0.5) * CELL, (row as f32 + 0.85) * CELL - reach[1] * zoom)
                    .pre_scale(zoom, zoom)
                    .pre_concat(place)
                    .pre_translate(left, top)
                    .pre_scale(width / picture.pixmap.width() as f32, height / picture.pixmap.height() as f32);
            let paint = PixmapPaint { opacity, quality: FilterQuality::Bilinear, ..Default::default() };
            page.draw_pixmap(0, 0, picture.pixmap.as_ref(), &paint, transform, None);
        }
    }
    Ok(page)
}

impl Cell<'_> {
    fn pose<'a>(&self, art: &'a Art, part: &Part) -> Result<Option<(&'a sheet::Picture, Transform, f32)>, String> {
        let Some(sprite) = &part.sprite else { return Ok(None) };
        let frames = art.frames(sprite)?;
        let frame = match self.clip {
            Some(_) => {
                self.track(part).and_then(|track| keys::stepped(&track.frame, self.phase())).map_or(0, |&n| n.into())
            }
            None if part.role.is_some() => self.column,
            None => 0,
        };
        let (place, opacity) = self.joint(part);
        Ok(Some((&art.pictures[frames[frame.min(frames.len() - 1)]], place, opacity)))
    }

    fn looped(&self) -> bool {
        self.clip.is_some_and(|clip| clip.looped)
    }

    fn phase(&self) -> f32 {
        self.column as f32 / (COLUMNS - usize::from(!self.looped())) as f32
    }

    fn track(&self, part: &Part) -> Option<&rigs::Track> {
        self.clip?.tracks.iter().find(|track| track.part == part.name)
    }

    fn joint(&self, part: &Part) -> (Transform, f32) {
        let parent = part.parent.as_ref().and_then(|name| self.rig.part_index(name));
        let (place, opacity) = parent.map_or((Transform::identity(), 1.0), |index| self.joint(&self.rig.parts[index]));
        let key = |list: fn(&rigs::Track) -> &[f32], rest| {
            self.track(part).and_then(|track| keys::smooth(list(track), self.phase(), self.looped())).unwrap_or(rest)
        };
        let lost = [Role::Armour, Role::Limb, Role::Head].iter().position(|&role| part.role == Some(role));
        let hidden = self.clip.is_none() && lost.is_some_and(|order| self.column >= 3 + order);
        let place = place
            .pre_translate(part.x + key(|t| &t.x, 0.0), part.y + key(|t| &t.y, 0.0))
            .pre_rotate(part.turn + key(|t| &t.turn, 0.0))
            .pre_scale(part.scale * key(|t| &t.scale_x, 1.0), part.scale * key(|t| &t.scale_y, 1.0));
        (place, if hidden { 0.0 } else { opacity * key(|t| &t.alpha, 1.0) })
    }
}
