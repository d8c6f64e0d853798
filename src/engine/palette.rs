//! The 32 colours that the art and the code share.

use super::colour::Colour;

/// Every outline.
pub const PLUM: Colour = Colour::hex(0x3A2147);
pub const MIDNIGHT: Colour = Colour::hex(0x1B1440);
pub const INDIGO: Colour = Colour::hex(0x2D2466);
pub const DUSK: Colour = Colour::hex(0x4B3A8C);
pub const VIOLET: Colour = Colour::hex(0x7A52C7);
pub const PURPLE: Colour = Colour::hex(0xA35CF0);
pub const LILAC: Colour = Colour::hex(0xD3B3FF);
pub const PINK: Colour = Colour::hex(0xFF8FB8);
pub const ROSE: Colour = Colour::hex(0xE0527E);
pub const RED: Colour = Colour::hex(0xF0503F);
pub const BRICK: Colour = Colour::hex(0xB3372F);
pub const ORANGE: Colour = Colour::hex(0xFF9440);
pub const RUST: Colour = Colour::hex(0xD1662B);
pub const GOLD: Colour = Colour::hex(0xFFC93C);
pub const BUTTER: Colour = Colour::hex(0xFFE98F);
pub const CREAM: Colour = Colour::hex(0xFFF6E0);
pub const WHITE: Colour = Colour::hex(0xFFFFFF);
pub const SAND: Colour = Colour::hex(0xF0D29A);
pub const TAN: Colour = Colour::hex(0xC9955C);
pub const BROWN: Colour = Colour::hex(0x8A5638);
pub const LIME: Colour = Colour::hex(0xB6E35A);
pub const LEAF: Colour = Colour::hex(0x68BF45);
pub const GREEN: Colour = Colour::hex(0x35914F);
pub const PINE: Colour = Colour::hex(0x1F5E52);
pub const MINT: Colour = Colour::hex(0xA5F0D0);
pub const TEAL: Colour = Colour::hex(0x2FBFAE);
pub const ICE: Colour = Colour::hex(0xD6F3FF);
pub const SKY: Colour = Colour::hex(0x7FD0F7);
pub const BLUE: Colour = Colour::hex(0x3E8FE0);
pub const NAVY: Colour = Colour::hex(0x2A55A8);
pub const SILVER: Colour = Colour::hex(0xC5C8DE);
pub const SLATE: Colour = Colour::hex(0x7F7FA6);
