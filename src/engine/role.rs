//! What a game may do with a part of a rig; docs/art.md explains each. The build script reads this file too.

use nanoserde::DeRon;

#[derive(DeRon, Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Eyes,
    Wear,
    Armour,
    Limb,
    Head,
}
