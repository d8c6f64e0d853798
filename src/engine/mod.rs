//! What every game draws, hears and times with. It knows no game.

pub mod atlas;
pub mod canvas;
pub mod captions;
pub mod clock;
pub mod colour;
pub mod controls;
pub mod dialog;
pub mod effects;
pub mod finery;
pub mod gpu;
pub mod input;
pub mod kept;
mod keys;
pub mod language;
pub mod layout;
pub mod order;
pub mod pack;
mod pages;
pub mod palette;
pub mod pen;
mod phrase_key;
pub mod random;
pub mod rig;
mod role;
pub mod ron;
pub mod scroll;
pub mod shapes;
pub mod sound;
pub mod sprite;
pub mod stage;
mod swipe;
pub mod text;
pub mod text_entry;
pub mod tween;
pub mod widgets;

pub use macroquad::math::{Rect, Vec2, vec2};

/// Declares the module `art` with the items baked from `assets/NAME/`.
#[macro_export]
macro_rules! baked_art {
    ($name:literal) => {
        #[allow(unused_imports, clippy::excessive_precision, clippy::approx_constant, reason = "generated")]
        pub mod art {
            include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"));
        }
    };
}

baked_art!("shell");
