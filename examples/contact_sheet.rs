//! Draws an atlas and strips of its animations, as the game has them; see docs/art.md.

use quadcade::engine::atlas::Atlas;
use quadcade::engine::rig::{Pose, Rig, Role};
use quadcade::engine::{art, sprite::Sheet};
use quadcade::games;
use quadcade::platform::Fetch;
use resvg::tiny_skia::{Color, FilterQuality, IntRect, IntSize, Pixmap, PixmapPaint, Transform};
use std::error::Error;
use std::path::PathBuf;

const COLUMNS: usize = 8;
const CELL: f32 = 220.0;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [folder, .., out] = &paths[..] else { return Err("usage: contact_sheet assets/NAME/art OUT_DIR".into()) };
    let find = |name: &str| games::named(name).map(|game| game.pack).or((name == "shell").then_some(&art::PACK));
    let pack = folder.iter().rev().find_map(|name| find(name.to_str()?)).ok_or("that folder is no game's art")?;
    std::fs::create_dir_all(out)?;
    let mut atlases = Vec::new();
    for sheet in std::iter::once(&pack.first).chain((pack.other_sheets)()) {
        let atlas = pixels(sheet).ok_or("the atlas is damaged")?;
        let mut page = backdrop(atlas.width(), atlas.height());
        page.draw_pixmap(0, 0, atlas.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        page.save_png(out.join(format!("{}.png", sheet.file.name)))?;
        println!("{}.png: {}x{}, {} bytes", sheet.file.name, atlas.width(), atlas.height(), sheet.file.bytes.len());
        atlases.resize(sheet.page.slot() + 1, atlas);
    }
    for rig in (pack.rigs)() {
        strips(&atlases, rig).save_png(out.join(format!("{}.png", rig.name)))?;
        let rows: Vec<_> = rig.clips.iter().map(|clip| format!("{} ({} s)", clip.name, clip.seconds)).collect();
        println!("{}.png: {}, roles", rig.name, rows.join(", "));
    }
    Ok(())
}

fn pixels(sheet: &'static Sheet) -> Option<Pixmap> {
    let (Fetch::Ready(Atlas { image, .. }), [width, height]) = (Atlas::fetch(sheet), sheet.size) else { return None };
    let rows = (0..height as usize).flat_map(|y| (0..width as usize).map(move |x| (x, y)));
    Pixmap::from_vec(rows.flat_map(|(x, y)| image.pixel(x, y)).collect(), IntSize::from_wh(width, height)?)
}

fn backdrop(width: u32, height: u32) -> Pixmap {
    let mut page = Pixmap::new(width, height).expect("the size is not zero");
    page.fill(Color::from_rgba8(128, 168, 160, 255));
    page
}

/// A moment of the clip in this row, or in the row after the clips, a stage of damage.
fn pose(rig: &'static Rig, row: usize, column: usize) -> Pose {
    if let Some(clip) = rig.clips.get(row) {
        return rig.pose(clip.name, clip.seconds * column as f32 / (COLUMNS - usize::from(!clip.looped)) as f32);
    }
    let damage = column as f32 / 2.5;
    let worn = rig.pose("", 0.0).worn(Role::Wear, damage).worn(Role::Armour, damage).blinking(f32::from(column != 1));
    worn.without(Role::Armour, column >= 3).without(Role::Limb, column >= 4).without(Role::Head, column >= 5)
}

/// `atlases` are by page.
fn strips(atlases: &[Pixmap], rig: &'static Rig) -> Pixmap {
    let mut page = backdrop(CELL as u32 * COLUMNS as u32, CELL as u32 * (rig.clips.len() as u32 + 1));
    let reach = rig.pose("", 0.0).bounds();
    let zoom = CELL * 0.62 / reach.h.max(40.0);
    for (row, column) in (0..=rig.clips.len()).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let foot = [(column as f32 + 0.5) * CELL, (row as f32 + 0.85) * CELL - reach.bottom() * zoom];
        pose(rig, row, column).for_each_part(Default::default(), |_, sprite, joint, opacity| {
            let ([x, y, across, down], [left, top, width, height]) = (sprite.texels, sprite.bounds);
            let area = IntRect::from_xywh(x.into(), y.into(), across.into(), down.into());
            let picture =
                area.and_then(|area| atlases[sprite.page.slot()].clone_rect(area)).expect("a sprite lies in its atlas");
            let [a, b, c, d, e, f] = joint.to_cols_array();
            let transform = Transform::from_row(zoom, 0.0, 0.0, zoom, foot[0], foot[1])
                .pre_concat(Transform::from_row(a, b, c, d, e, f))
                .pre_translate(left, top)
                .pre_scale(width / f32::from(across), height / f32::from(down));
            let paint = PixmapPaint { opacity, quality: FilterQuality::Bilinear, ..Default::default() };
            page.draw_pixmap(0, 0, picture.as_ref(), &paint, transform, None);
        });
    }
    page
}
