//! The real shell, driven by input with no window.

mod bounce;
mod editor;
mod garden;
mod input;
mod migration;
mod missions;
mod model;
mod monkey;
mod play;
mod results;
mod saving;
mod screens;
mod sharing;
#[path = "../support/mod.rs"]
mod support;
mod unfinished;
mod voyages;
