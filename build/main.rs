//! Bakes each folder of `assets/` that has art into an atlas and a Rust module.

mod art;
mod atlas;
mod font;
mod languages;
mod markup;
mod module;
#[path = "../src/engine/pages.rs"]
mod pages;
mod palette;
#[path = "../src/engine/phrase_key.rs"]
mod phrase_key;
#[allow(dead_code, reason = "the build reads only the names")]
#[path = "../src/engine/sound/recipe.rs"]
mod recipe;
mod rigs;
#[path = "../src/engine/role.rs"]
mod role;
mod sheet;

use nanoserde::{DeRon, SerJson};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

fn main() -> Outcome {
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let folders: Vec<_> =
        art::entries(Path::new("assets")).into_iter().filter(|path| path.join("art").is_dir()).collect();
    // A new game's folder is noticed through the list of games.
    for source in folders
        .iter()
        .cloned()
        .chain(["assets/text", "assets/icon.svg", "web/phrases.txt", "src/games/mod.rs"].map(PathBuf::from))
    {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    std::thread::scope(|scope| {
        let jobs: Vec<_> = folders.iter().map(|folder| scope.spawn(|| bake(folder, &out))).collect();
        jobs.into_iter().try_for_each(|job| job.join().expect("baking does not panic"))
    })?;
    languages::bake(&out)?;
    icons(&out)
}

fn bake(folder: &Path, out: &Path) -> Outcome {
    let name = folder.file_name().and_then(|name| name.to_str()).ok_or("a folder's name is not text")?;
    let for_page = std::env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let mut art = art::Art::read(&folder.join("art"))?;
    let lettering = (name == "shell").then(font::lettering);
    let first_glyph = art.pictures.len();
    lettering.iter().try_for_each(|lettering| art.add_sheet(&lettering.sheet))?;
    for glyph in &mut art.pictures[first_glyph..] {
        (glyph.id, glyph.bounds) = (String::new(), glyph.bounds.map(|units| units / font::EM));
    }
    let first_page = usize::from(name != "shell");
    if first_page + art.pages.len() > pages::MOST_PAGES {
        return Err(format!("{name} has too many pages of art").into());
    }
    let (mut atlases, mut sheets) = (Vec::new(), Vec::new());
    for (number, page) in (first_page..).zip(&art.pages) {
        let stem = if page.name.is_empty() { name.to_owned() } else { format!("{name}.{}", page.name) };
        let atlas = atlas::pack(&art.pictures[page.pictures.clone()], &page.definitions)
            .map_err(|cause| format!("{stem}: {cause}"))?;
        let (file, bytes) = match for_page {
            true => (format!("{stem}.json"), atlas.drawing.serialize_json().into_bytes()),
            false => (format!("{stem}.atlas"), palette::encode(&atlas.paint())),
        };
        fs::write(out.join(&file), bytes)?;
        let size = atlas.size;
        sheets.push(format!("Sheet {{ page: Page({number}), size: {size:?}, file: crate::baked_file!({file:?}) }}"));
        atlases.push(atlas);
    }

    let sounds = fs::read_to_string(folder.join("sounds.ron"))?;
    let recipes = recipe::Recipes::deserialize_ron(&sounds).map_err(|cause| format!("{name}/sounds.ron: {cause}"))?;
    let module = module::Module { art: &art, atlases: &atlases, first_page };
    let (first, others) = (&sheets[0], sheets[1..].join(", "));
    let tunes = module::named_texts(&folder.join("tunes"))?;
    let mut code = format!(
        "use crate::engine::{{pack::Pack, sprite::{{Page, Sheet, Sprite}}}};\n\
         static OTHER_SHEETS: &[Sheet] = &[{others}];\n\
         pub static PACK: Pack = Pack {{ first: {first}, other_sheets: || OTHER_SHEETS, \
         sounds: || tables::SOUNDS, rigs: || rigs::ALL, tunes: || &{tunes} }};\n"
    );
    code += &(module.sprites()? + &module.rigs()? + &module.sounds(&recipes) + &module::tables(folder)?);
    for data in art::entries(folder)
        .into_iter()
        .filter(|path| path.is_dir() && !path.ends_with("art") && !path.ends_with("tunes"))
    {
        code += &module::files(&data)?;
    }
    if let Some(lettering) = lettering {
        let sprites: Vec<_> = (first_glyph..art.pictures.len()).map(|index| module.sprite(index)).collect();
        let row = |glyph: &font::Glyph| format!("({:?}, {:.3}, {:?}),\n", glyph.letter, glyph.advance, glyph.parts);
        let rows: String = lettering.glyphs.iter().map(row).collect();
        code += &format!("pub const GLYPH_UNITS: f32 = {:?};\n", font::EM);
        code += &format!("pub static GLYPH_SHAPES: &[Sprite] = &[{}];\n", sprites.join(",\n"));
        code += &format!("pub static GLYPHS: &[crate::engine::text::Glyph] = &[{rows}];\n");
    }
    Ok(fs::write(out.join(format!("{name}.rs")), code)?)
}

/// PNG files for the page, raw pixels for the window, and an icon file for Windows.
fn icons(out: &Path) -> Outcome {
    use resvg::{tiny_skia, usvg};
    let tree = usvg::Tree::from_str(&fs::read_to_string("assets/icon.svg")?, &Default::default(), &Default::default())?;
    let mut for_windows = ico::IconDir::new(ico::ResourceType::Icon);
    for side in [16, 32, 48, 64, 192, 256, 512] {
        let mut pixmap = tiny_skia::Pixmap::new(side, side).ok_or("an icon has no area")?;
        let scale = side as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        match side {
            16 | 32 | 64 => fs::write(out.join(format!("icon-{side}.rgba")), pixmap.data())?,
            192 | 512 => palette::save_png(&pixmap, &out.join(format!("icon-{side}.png")))?,
            _ => {}
        }
        if side <= 64 || side == 256 {
            let image = ico::IconImage::read_png(std::io::Cursor::new(pixmap.encode_png()?))?;
            for_windows.add_entry(ico::IconDirEntry::encode(&image)?);
        }
    }
    Ok(for_windows.write(fs::File::create(out.join("icon.ico"))?)?)
}
