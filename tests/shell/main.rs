//! The real shell, driven by input with no window.

mod bounce;
mod editor;
mod fair;
mod garden;
mod input;
mod leagues;
mod migration;
mod missions;
mod model;
mod monkey;
mod play;
mod practice;
mod results;
mod saving;
mod screens;
mod sharing;
#[path = "../support/mod.rs"]
mod support;
mod unfinished;
mod voyages;
