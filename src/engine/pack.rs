//! Everything baked from one folder of `assets/`.

use super::rig::Rig;
use super::sprite::Sheet;

pub struct Pack {
    /// It is held for as long as the pack is in use.
    pub first: Sheet,
    /// These are functions, so that on the page what they give arrives with the game.
    pub other_sheets: fn() -> &'static [Sheet],
    pub sounds: fn() -> &'static str,
    pub rigs: fn() -> &'static [&'static Rig],
    /// The name and the text of each tune besides that of its sounds.
    pub tunes: fn() -> &'static [(&'static str, &'static str)],
}
