//! Things to do in one run of a game, of which a few are on offer at a time.

use super::{Cabinet, Run};
use crate::engine::language::{Line, Phrase};
use crate::engine::ron;
use nanoserde::DeRon;
use std::sync::LazyLock;

#[derive(DeRon)]
pub struct Mission {
    pub id: String,
    pub game: String,
    pub mode: Option<String>,
    /// Its `{}` is the goal.
    about: String,
    pub measure: String,
    pub goal: u32,
}

impl Mission {
    pub fn all() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Mission>> = LazyLock::new(|| {
            ron::read(include_str!("../../assets/shell/missions.ron")).expect("the tests read this file")
        });
        &TABLE
    }

    pub fn task(&'static self) -> Line {
        Phrase(&self.about).with(self.goal)
    }

    /// How far a run in this game and mode has got with it, if it counts at all.
    pub fn reached_in(&self, game: &Cabinet, mode: &str, run: &dyn Run) -> Option<u32> {
        let mut reached = match self.measure.as_str() {
            "score" => Some(run.status().score),
            "stars" => Some(run.status().stars),
            _ => None,
        };
        run.measure(&mut |name, value| reached = reached.or((name == self.measure).then_some(value)));
        reached.filter(|_| game.name == self.game && self.mode.as_ref().is_none_or(|own| own == mode))
    }
}
