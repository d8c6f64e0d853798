//! The mode and the character that the player last picked in each game.

use crate::games::Cabinet;
use crate::profile::{Keeper, Profile};

pub fn mode(profile: &Profile, game: &Cabinet) -> Option<usize> {
    game.mode_named(&profile.settings.picks.get(game.name)?.mode)
}

/// The character to play as.
pub fn character(profile: &Profile, game: &Cabinet) -> usize {
    let picked = profile.settings.picks.get(game.name).map(|pick| game.character_named(&pick.character));
    picked.filter(|character| profile.game(game).has_unlocked(game, *character)).unwrap_or(0)
}

/// A character that is still locked is not remembered.
pub fn remember(profile: &mut Keeper, game: &Cabinet, mode: usize, character: usize) {
    let is_unlocked = profile.game(game).has_unlocked(game, character);
    profile.edit_settings(|settings| {
        let pick = settings.picks.entry(game.name.to_owned()).or_default();
        pick.mode = game.modes[mode].name.to_owned();
        if is_unlocked {
            pick.character = game.character_id(character).to_owned();
        }
    });
}

pub fn remember_choice(profile: &mut Keeper, game: &Cabinet, course: &str, choice: &str) {
    profile.edit_settings(|settings| {
        settings.picks.entry(game.name.to_owned()).or_default().choices.insert(course.to_owned(), choice.to_owned());
    });
}
