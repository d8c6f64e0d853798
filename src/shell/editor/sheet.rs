//! One level that is open in the editor, with the steps that can be undone and redone. No step is another level's.

use crate::engine::language::Phrase;
use crate::games::{Cabinet, Easel};
use crate::profile::{Id, Keeper, OwnLevel};
use crate::shell::context::Context;
use std::collections::BTreeSet;

const MOST_UNDOS: usize = 200;

pub struct Sheet {
    pub level: OwnLevel,
    /// Stands for this sitting in the level's history.
    author: Id,
    /// The level's earlier and later texts; the last of each is the nearest.
    undos: Vec<String>,
    redos: Vec<String>,
}

impl Sheet {
    pub fn of(level: OwnLevel, profile: &Keeper) -> Self {
        Self { level, author: profile.fresh_id(), undos: Vec::new(), redos: Vec::new() }
    }

    /// Puts a blank level on the easel, under a name that no other has. It is saved with its first change.
    pub fn blank(game: &Cabinet, easel: &mut dyn Easel, profile: &Keeper) -> Self {
        let levels = profile.levels.iter().filter(|level| level.game == game.name);
        let taken: BTreeSet<_> = levels.map(|level| game.name_of_file(&level.text)).collect();
        let mut names = (1..).map(|count| Phrase("My level {}").with(count).to_string());
        easel.show(None);
        *easel.name() = names.find(|name| !taken.contains(name)).unwrap_or_default();
        let mut level = OwnLevel::new(game.name, profile.fresh_id());
        level.text = easel.text();
        Self::of(level, profile)
    }

    /// Puts the level that was edited last on the easel.
    pub fn latest(game: &Cabinet, easel: &mut dyn Easel, profile: &Keeper) -> Self {
        let Some(level) = profile.latest_level(game) else { return Self::blank(game, easel, profile) };
        easel.show(Some(&level.text));
        Self::of(level.clone(), profile)
    }

    pub fn is_saved(&self) -> bool {
        !self.level.version.history.is_empty()
    }

    pub fn save(&mut self, context: &mut Context) {
        context.profile.save_level(&mut self.level, self.author, context.date);
    }

    pub fn change(&mut self, text: String, context: &mut Context) {
        self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
        self.undos.push(std::mem::replace(&mut self.level.text, text));
        self.redos.clear();
        self.save(context);
    }

    pub fn set_binned(&mut self, binned: bool, context: &mut Context) {
        self.level.binned = binned;
        self.save(context);
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn undo(&mut self, context: &mut Context) {
        if let Some(earlier) = self.undos.pop() {
            self.redos.push(std::mem::replace(&mut self.level.text, earlier));
            self.save(context);
        }
    }

    pub fn redo(&mut self, context: &mut Context) {
        if let Some(later) = self.redos.pop() {
            self.undos.push(std::mem::replace(&mut self.level.text, later));
            self.save(context);
        }
    }
}
