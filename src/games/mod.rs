//! The one list of games, and what each must provide.

pub mod copter;
pub mod flap;

mod cabinet;
mod contract;
mod run;
pub mod tap_flight;

pub use cabinet::*;
pub use contract::*;
pub use run::{Run, Status};

pub static GAMES: [&Cabinet; 2] = [&flap::CABINET, &copter::CABINET];

pub fn named(name: &str) -> Option<&'static Cabinet> {
    GAMES.iter().copied().find(|game| game.name.eq_ignore_ascii_case(name.trim()))
}
