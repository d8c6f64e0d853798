//! The screens that a game brings itself: briefings, toys and the easel of its editor.

use super::Setup;
use crate::engine::Rect;
use crate::engine::input::Input;
use crate::engine::language::Line;
use crate::engine::pen::Pen;
use crate::engine::stage::Stage;
use std::collections::BTreeSet;

/// The most letters in a level's name.
pub const LONGEST_NAME: usize = 24;

/// What a game's own screen is told by the shell.
pub struct Shelf<'a> {
    /// In its first campaign.
    pub levels_won: usize,
    /// All that have been earned in the game, and what has been bought with them.
    pub stars: u32,
    pub owned: &'a BTreeSet<String>,
    /// The highest that a figure of the rules has been.
    pub measure: &'a dyn Fn(&str) -> u32,
    /// What was last chosen for the run that a briefing leads to, and whether anything ever has been for any.
    pub last_choice: &'a str,
    pub has_chosen_before: bool,
    /// Whether the run that a briefing leads to is unfinished.
    pub can_continue: bool,
    /// How long the last frame really took.
    pub frame_seconds: f32,
}

pub enum Exit {
    Play(Setup),
    Continue,
    Notice(String),
    Buy(String),
}

pub trait Screen {
    fn input(&mut self, input: Input, stage: &mut Stage) {
        stage.controls.take(input);
    }
    /// A toy paints the whole window, moves by itself, and has a count in place of a score.
    fn toy_count(&self) -> Option<u32> {
        None
    }
    fn draw(&mut self, stage: &mut Stage, shelf: &Shelf) -> Vec<Exit>;
}

/// Where one level is painted. The shell's editor frames it, and does the undoing, keeping and sharing.
pub trait Easel {
    /// Takes up a level file, or a blank level with no name.
    fn show(&mut self, text: Option<&str>);
    fn name(&mut self) -> &mut String;
    /// The level file, however unfinished.
    fn text(&self) -> String;
    /// Why the level cannot be played yet.
    fn complaint(&self) -> Option<Line>;
    fn pen(&mut self) -> &mut Pen;
    fn input(&mut self, input: Input, stage: &mut Stage);
    fn draw(&mut self, board: Rect, brushes: Rect, stage: &mut Stage);
}
