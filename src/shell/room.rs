//! What a room says of itself, and where it opens.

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
