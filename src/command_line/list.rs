//! `quadcade list`: what there is to play.

use super::{Outcome, print};
use nanoserde::SerJson;
use quadcade::games::{Cabinet, GAMES, Mission, STALLS, Twist};
use std::collections::BTreeMap;

/// These keys are always there, so that a script need not know which game has what.
const GAME_KINDS: [&str; 9] =
    ["plants", "zombies", "bosses", "perks", "fusions", "paddles", "characters", "hazards", "tunes"];

type Ids = BTreeMap<String, Vec<String>>;

#[derive(SerJson)]
struct Games {
    games: Vec<String>,
    content: Ids,
}

#[derive(SerJson)]
struct Game {
    /// The number of levels in each.
    modes: BTreeMap<String, usize>,
    content: Ids,
}

fn none_of(kinds: &[&str]) -> Ids {
    kinds.iter().map(|kind| (kind.to_string(), Vec::new())).collect()
}

pub fn games() -> Outcome {
    let games = GAMES.iter().map(|game| game.name.to_owned()).collect();
    let mut content = Ids::new();
    content.insert("missions".into(), Mission::all().iter().map(|mission| mission.id.clone()).collect());
    content.insert("stalls".into(), STALLS.iter().map(|stall| stall.id.to_owned()).collect());
    content.insert("twists".into(), Twist::all().iter().map(|twist| twist.id.clone()).collect());
    print(Games { games, content }.serialize_json())
}

pub fn game(game: &Cabinet) -> Outcome {
    let modes = game.modes.iter().map(|mode| (mode.name.to_owned(), mode.campaign().map_or(0, |all| all.levels)));
    let mut content = none_of(&GAME_KINDS);
    content.insert("characters".into(), game.characters.iter().map(|character| character.id.to_owned()).collect());
    // The title's tune goes by the game's name.
    let tunes = std::iter::once(game.name).chain((game.pack.tunes)().iter().map(|(name, _)| *name));
    content.insert("tunes".into(), tunes.map(String::from).collect());
    content.extend((game.content)().into_iter().map(|(kind, ids)| (kind.to_owned(), ids)));
    print(Game { modes: modes.collect(), content }.serialize_json())
}
