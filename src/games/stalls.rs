//! The stalls of the fair, in the order in which tickets open them.

use super::{Cabinet, bounce, flap};
use crate::engine::finery::Wear;
use crate::engine::language::Phrase;

/// The address of its screen.
pub const FAIR: &str = "fair";

pub struct Stall {
    pub id: &'static str,
    pub name: Phrase,
    /// How many must have been earned in all. None are spent.
    pub tickets: u32,
    pub prize: Prize,
}

pub enum Prize {
    Finery(Phrase, &'static [(Wear, &'static str)]),
    /// A game, and a place among its modes.
    Crossover(&'static Cabinet, usize),
    Jukebox,
}

const fn stall(id: &'static str, name: Phrase, tickets: u32, prize: Prize) -> Stall {
    Stall { id, name, tickets, prize }
}

/// Each has the picture at the same place in the shell's `stall` sprites.
pub static STALLS: [Stall; 12] = {
    use Prize::*;
    use Wear::*;
    [
        stall("floss", Phrase("Candyfloss"), 120, Finery(Phrase("A pink trail"), &[(Trail, "floss")])),
        stall("hats", Phrase("Hat Stand"), 450, Finery(Phrase("A party hat"), &[(Hat, "hat_party")])),
        stall("shy", Phrase("Skittles"), 1000, Crossover(&bounce::CABINET, bounce::SKITTLES)),
        stall("band", Phrase("Bandstand"), 1800, Jukebox),
        stall("gnomes", Phrase("Gnome Corner"), 2900, Finery(Phrase("A lawn gnome"), &[(Ornament, "ornament_gnome")])),
        stall("ducks", Phrase("Hammer Alley"), 4300, Crossover(&flap::CABINET, flap::ALLEY)),
        stall("slide", Phrase("Helter-Skelter"), 6200, Finery(Phrase("A striped paddle"), &[(Paddle, "paddle_candy")])),
        stall("dodgems", Phrase("Stampede"), 8600, Crossover(&bounce::CABINET, bounce::STAMPEDE)),
        stall("balloons", Phrase("Balloon Seller"), 11_000, Finery(Phrase("A rainbow trail"), &[(Trail, "rainbow")])),
        stall(
            "carousel",
            Phrase("Carousel"),
            14_000,
            Finery(Phrase("A lawn flamingo"), &[(Ornament, "ornament_flamingo")]),
        ),
        stall("ghosts", Phrase("Ghost Train"), 17_000, Finery(Phrase("A top hat"), &[(Hat, "hat_top")])),
        stall(
            "wheel",
            Phrase("Big Wheel"),
            20_500,
            Finery(Phrase("A crown and a gold paddle"), &[(Hat, "hat_crown"), (Paddle, "paddle_gold")]),
        ),
    ]
};

impl Stall {
    pub fn open_with(tickets: u32) -> usize {
        STALLS.partition_point(|stall| stall.tickets <= tickets)
    }

    pub fn finery(&self) -> &'static [(Wear, &'static str)] {
        if let Prize::Finery(_, pieces) = self.prize { pieces } else { &[] }
    }
}
