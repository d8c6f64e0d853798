//! What Flap and Copter have in common: one button, and a flier carried through a line of gates.
//!
//! The course moves at a fixed speed, so a gate's place is the tick at which it reaches the flier,
//! and the flier has one coordinate, across the course.

mod bot;
mod course;
mod feedback;
mod ghosts;
mod hazards;
mod rules;
pub mod voyage;
pub mod weather;

pub use bot::{Airspace, Pilot, SAFETY_MARGIN, SloppyPilot, TAP_SPACING, of_skill};
pub use course::{Gate, Layout};
pub use feedback::{Feedback, Flying};
pub use ghosts::Ghosts;
pub use hazards::{Hazard, Hull, Motion, POUNCE_SECONDS, Shape};
pub use rules::{Body, Contact, Event, Flight, Physics, Tap};
