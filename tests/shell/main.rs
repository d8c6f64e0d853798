//! The real shell, driven by input with no window.

mod monkey;
mod play;
mod saving;
mod screens;
mod sharing;
#[path = "../support/mod.rs"]
mod support;
