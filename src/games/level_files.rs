//! What is the same for every game's level files: whose a file is, and what is doubtful about it.

use super::{Cabinet, GAMES, LevelFiles};
use crate::engine::ron::{self, Fault};
use crate::engine::text;

/// The largest level file.
pub const LARGEST_LEVEL: usize = 64 << 10;

pub fn within_size(text: &str) -> Result<&str, Fault> {
    if text.len() > LARGEST_LEVEL { Err(Fault::new("a level file may be at most 64 KiB")) } else { Ok(text) }
}

fn kinds_of_file() -> impl Iterator<Item = (&'static Cabinet, &'static LevelFiles)> {
    GAMES.into_iter().filter_map(|game| Some((game, game.level_files.as_ref()?)))
}

fn has(text: &str, name: &str) -> bool {
    ron::fields(text).any(|field| field.eq_ignore_ascii_case(name))
}

/// Whether it is meant for a level file, whatever else is wrong with it.
pub fn is_named(text: &str) -> bool {
    has(text, "name") && text.contains('(') && text.contains('"')
}

/// The game that a level file is for, by its fields.
pub fn game_of_level(text: &str) -> Result<&'static Cabinet, Fault> {
    // Its first letters are enough, so that the game's own reader can point out a slip in the rest.
    let is_like =
        |field: &str, telltale: &str| field.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(&telltale[..3]));
    let is_its = |files: &LevelFiles| ron::fields(text).any(|field| is_like(field, files.telltale));
    let exact = kinds_of_file().find(|(_, files)| has(text, files.telltale));
    if let Some((game, _)) =
        exact.or_else(|| kinds_of_file().find(|(_, files)| is_its(files)).filter(|_| is_named(text)))
    {
        return Ok(game);
    }
    ron::check_encoding(text)?;
    let needs: Vec<_> =
        kinds_of_file().map(|(game, files)| format!("`{}:` for {}", files.telltale, game.title)).collect();
    let unknown = Fault::at(1, format!("this is not a level file; one has {}", needs.join(" or ")));
    Err(ron::missing_quote(text).filter(|_| is_named(text)).unwrap_or(unknown))
}

fn undrawable((line, source): (usize, &str)) -> Option<Fault> {
    let letter = source.chars().find(|letter| !text::has_glyph(*letter) && !letter.is_control())?;
    Some(Fault::at(line, format!("{letter} (U+{:04X}) cannot be drawn, and will show as ?", u32::from(letter))))
}

/// What a level that can be played says to no effect, or will not show as it was written.
pub fn level_warnings(game: &Cabinet, text: &str) -> Vec<Fault> {
    let mut warnings: Vec<_> = ron::texts(text).filter_map(undrawable).collect();
    warnings.extend(game.level_files.iter().flat_map(|files| (files.review)(text)));
    warnings.sort_by_key(|warning| warning.line);
    warnings
}
