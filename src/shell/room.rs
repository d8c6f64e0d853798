//! What a room is.

use super::context::{Context, Task};
use crate::engine::input::{Input, KeyCode};
use crate::games::Cabinet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Loading,
    Title,
    Countdown,
    Playing,
    Paused,
    Over,
    Error,
}

/// What a room tells the world about itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sign {
    pub screen: &'static str,
    pub game: Option<&'static Cabinet>,
    /// What follows the game's name in the page's address.
    pub mode: &'static str,
    pub phase: Phase,
    pub score: u32,
}

impl Sign {
    pub fn menu(screen: &'static str, game: Option<&'static Cabinet>) -> Self {
        Self { screen, game, mode: "", phase: Phase::Title, score: 0 }
    }
}

pub trait Room {
    fn sign(&self) -> Sign;
    /// What follows the `#` in the page's address, so that a reload comes back here.
    fn address(&self) -> String {
        match self.sign() {
            Sign { game: Some(game), mode: "", .. } => game.name.to_owned(),
            Sign { game: Some(game), mode, .. } => format!("{}/{mode}", game.name),
            Sign { screen, .. } => screen.to_owned(),
        }
    }
    fn frame(&mut self, context: &mut Context);
    fn input(&mut self, _at: f64, input: Input, context: &mut Context) {
        context.stage.controls.take(input);
    }
    /// Whether the room wants this key itself, whatever it means.
    fn takes_key(&mut self, _code: KeyCode, _context: &mut Context) -> bool {
        false
    }
    /// Whether Back did something within the room; if not, the room is left.
    fn back(&mut self, _context: &mut Context) -> bool {
        false
    }
    /// The room has come to the top, or back to it.
    fn enter(&mut self, _context: &mut Context) {}
    /// The room is about to be covered or left.
    fn suspend(&mut self, _context: &mut Context) {}
    /// Whether it moves by itself, so that the game must not doze.
    fn is_lively(&self) -> bool {
        false
    }
    /// What this room only stands in for, until its game has arrived.
    fn take_task(&mut self) -> Option<Task> {
        None
    }
}

/// Where in the stack a room opens.
#[derive(Clone, Copy)]
pub enum Open {
    OnTop,
    Instead,
    FromHub,
}

impl Open {
    /// How many rooms stay under it.
    pub fn depth(self, rooms: usize) -> usize {
        match self {
            Self::OnTop => rooms,
            Self::Instead => (rooms - 1).max(1),
            Self::FromHub => 1,
        }
    }
}
