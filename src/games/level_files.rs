//! What is the same for every game's level files: whose a file is, and what is doubtful about it.

use super::{Cabinet, Campaign, GAMES};
use crate::engine::ron::{self, Fault};
use crate::engine::text;

/// The largest level file.
pub const LARGEST_LEVEL: usize = 64 << 10;

fn campaigns() -> impl Iterator<Item = (&'static Cabinet, &'static Campaign)> {
    GAMES.into_iter().filter_map(|game| Some((game, game.campaign.as_ref()?)))
}

/// The game that a level file is for, by its fields.
pub fn game_of_level(text: &str) -> Result<&'static Cabinet, Fault> {
    if let Some((game, _)) = campaigns().find(|(_, campaign)| ron::has_field(text, campaign.telltale)) {
        return Ok(game);
    }
    ron::check_encoding(text)?;
    let needs: Vec<_> =
        campaigns().map(|(game, campaign)| format!("`{}:` for {}", campaign.telltale, game.title)).collect();
    let unknown = Fault::at(1, format!("this is not a level file; one has {}", needs.join(" or ")));
    Err(ron::missing_quote(text).filter(|_| ron::has_field(text, "name")).unwrap_or(unknown))
}

fn undrawable((line, source): (usize, &str)) -> Option<Fault> {
    let letter = source.chars().find(|letter| !text::has_glyph(*letter) && !letter.is_control())?;
    Some(Fault::at(line, format!("{letter} (U+{:04X}) cannot be drawn, and will show as ?", u32::from(letter))))
}

/// What a level that can be played says to no effect, or will not show as it was written.
pub fn level_warnings(game: &Cabinet, text: &str) -> Vec<Fault> {
    let mut warnings: Vec<_> = ron::texts(text).filter_map(undrawable).collect();
    warnings.extend(game.campaign.iter().flat_map(|campaign| (campaign.review)(text)));
    warnings.sort_by_key(|warning| warning.line);
    warnings
}
