//! Each game's rules, and what all of them promise.

mod bounce;
mod bounce_foes;
mod bounce_perks;
mod flights;
mod garden;
mod garden_cast;
mod garden_levels;
mod garden_units;
mod level_files;
mod replays;
mod sources;
#[path = "../support/mod.rs"]
mod support;
mod voyages;
