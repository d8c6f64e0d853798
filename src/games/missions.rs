//! Things to do in one run of a game, of which a few are on offer at a time.

use super::{Cabinet, Run, Setup};
use crate::engine::art::tables;
use crate::engine::language::{Line, Phrase};
use crate::engine::ron;
use crate::text;
use nanoserde::DeRon;
use std::sync::LazyLock;

#[derive(DeRon)]
pub struct Mission {
    pub id: String,
    pub game: String,
    pub mode: Option<String>,
    /// The id of the character that it is for.
    pub with: Option<String>,
    /// Its `{}` is the goal.
    about: String,
    pub measure: String,
    pub goal: u32,
}

impl Mission {
    pub fn all() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Mission>> =
            LazyLock::new(|| ron::read(tables::MISSIONS).expect("the tests read this file"));
        &TABLE
    }

    /// It starts with the character or the mode that it is for.
    pub fn task(&'static self) -> Line {
        let (game, task) = (super::named(&self.game), Phrase(&self.about).with(self.goal));
        let character = game.zip(self.with.as_ref()).map(|(game, id)| game.characters[game.character_named(id)].name);
        let mode = game.zip(self.mode.as_ref()).and_then(|(game, mode)| Some(game.modes[game.mode_named(mode)?].title));
        match (mode, character) {
            (Some(mode), Some(character)) => text!("{mode}, {character}: {task}"),
            (Some(mode), None) => text!("{mode}: {task}"),
            (None, _) => task,
        }
    }

    /// How far a run has got with it, if it counts at all.
    pub fn reached_in(&self, game: &Cabinet, setup: &Setup, run: &dyn Run) -> Option<u32> {
        let mut reached = match self.measure.as_str() {
            "score" => Some(run.status().score),
            "stars" => Some(run.status().stars),
            _ => None,
        };
        run.measure(&mut |name, value| reached = reached.or((name == self.measure).then_some(value)));
        let is_in_mode = self.mode.as_ref().is_none_or(|own| own == game.modes[setup.mode].name);
        let has_character = self.with.as_ref().is_none_or(|own| *own == setup.choice);
        reached.filter(|_| game.name == self.game && is_in_mode && has_character && setup.level.file().is_none())
    }
}
