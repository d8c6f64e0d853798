//! The one list of games, and what each must provide.

pub mod bounce;
pub mod copter;
pub mod flap;
pub mod garden;

mod cabinet;
mod content_id;
mod contract;
mod legs;
mod level_files;
mod missions;
mod modes;
mod run;
mod screens;
mod stalls;
pub mod tap_flight;

pub use cabinet::*;
pub use content_id::*;
pub use contract::*;
pub use legs::*;
pub use level_files::*;
pub use missions::*;
pub use modes::*;
pub use run::{Run, Status};
pub use screens::*;
pub use stalls::*;

pub static GAMES: [&Cabinet; 4] = [&flap::CABINET, &copter::CABINET, &garden::CABINET, &bounce::CABINET];

pub fn named(name: &str) -> Option<&'static Cabinet> {
    GAMES.iter().copied().find(|game| game.name.eq_ignore_ascii_case(name.trim()))
}
