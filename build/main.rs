//! Bakes each folder of `assets/` that has art into an atlas file and a Rust module.

mod art;
mod atlas;
mod font;
mod module;
#[allow(dead_code, reason = "the build reads only the names")]
#[path = "../src/engine/sound/recipe.rs"]
mod recipe;
mod rigs;
mod sheet;

use nanoserde::DeRon;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

fn main() -> Outcome {
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let folders: Vec<_> =
        art::entries(Path::new("assets")).into_iter().filter(|path| path.join("art").is_dir()).collect();
    // A new game's folder is noticed through the list of games.
    let sources = folders.iter().flat_map(|folder| [folder.join("art"), folder.join("sounds.ron")]);
    for source in sources.chain(["assets/text", "assets/icon.svg", "src/games/mod.rs"].map(PathBuf::from)) {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    std::thread::scope(|scope| {
        let jobs: Vec<_> = folders.iter().map(|folder| scope.spawn(|| bake(folder, &out))).collect();
        jobs.into_iter().try_for_each(|job| job.join().expect("baking does not panic"))
    })?;
    for table in art::entries(Path::new("assets/text")) {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&fs::read(&table)?, 10);
        fs::write(out.join(table.with_extension("text").file_name().ok_or("a table has a name")?), packed)?;
    }
    icons(&out)
}

fn bake(folder: &Path, out: &Path) -> Outcome {
    let name = folder.file_name().and_then(|name| name.to_str()).ok_or("a folder's name is not text")?;
    let mut art = art::Art::default();
    art.add(&folder.join("art"))?;
    let mut glyph_tables = Vec::new();
    for (table, glyphs) in (name == "shell").then(font::bake).into_iter().flatten() {
        let mut entries = Vec::new();
        for glyph in glyphs {
            entries.push((glyph.letter, glyph.advance, art.pictures.len()));
            art.pictures.push(glyph.picture);
        }
        glyph_tables.push((table, entries));
    }
    let atlas = atlas::pack(&art.pictures).map_err(|cause| format!("{name}: {cause}"))?;
    fs::write(out.join(format!("{name}.atlas")), atlas::encode(&atlas.pixmap))?;

    let sounds = fs::read_to_string(folder.join("sounds.ron"))?;
    let recipes = recipe::Recipes::deserialize_ron(&sounds).map_err(|cause| format!("{name}/sounds.ron: {cause}"))?;
    let page = if name == "shell" { "Shell" } else { "Game" };
    let module = module::Module { art: &art, atlas: &atlas, page };
    let size = [atlas.pixmap.width(), atlas.pixmap.height()];
    let mut code = format!(
        "use crate::engine::sprite::{{Pack, Page, Sprite}};\n\
         pub static PACK: Pack = Pack {{ page: Page::{page}, size: {size:?}, \
         atlas: crate::baked_file!(\"{name}.atlas\"), sounds: {sounds:?} }};\n"
    );
    code += &(module.sprites()? + &module.rigs()? + &module.sounds(&recipes));
    for (table, entries) in glyph_tables {
        let row = |&(letter, advance, index): &(char, f32, usize)| {
            format!("({letter:?}, {advance:.3}, {}),\n", module.sprite(index))
        };
        code += &format!(
            "pub static {table}: &[(char, f32, Sprite)] = &[{}];\n",
            entries.iter().map(row).collect::<String>()
        );
    }
    Ok(fs::write(out.join(format!("{name}.rs")), code)?)
}

/// PNG files for the page, and raw pixels for the window.
fn icons(out: &Path) -> Outcome {
    use resvg::{tiny_skia, usvg};
    let tree = usvg::Tree::from_str(&fs::read_to_string("assets/icon.svg")?, &Default::default(), &Default::default())?;
    for side in [16, 32, 64, 192, 512] {
        let mut pixmap = tiny_skia::Pixmap::new(side, side).ok_or("an icon has no area")?;
        let scale = side as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        match side {
            ..=64 => fs::write(out.join(format!("icon-{side}.rgba")), pixmap.data())?,
            _ => pixmap.save_png(out.join(format!("icon-{side}.png")))?,
        }
    }
    Ok(())
}
