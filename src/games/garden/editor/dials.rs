//! The editor's settings. Each is a button that steps through its choices.

use super::design::Design;
use crate::engine::language::{Line, Phrase, translate};
use crate::games::garden::LEVELS;
use crate::games::garden::level::CLIMATES;
use crate::games::garden::units::Units;
use crate::text;

const WAVE_COUNTS: [f32; 7] = [3.0, 6.0, 8.0, 10.0, 15.0, 20.0, 30.0];
const GROWTHS: [f32; 7] = [0.5, 1.0, 1.5, 2.0, 3.0, 5.0, 8.0];
const PURSES: [f32; 9] = [50.0, 150.0, 300.0, 450.0, 600.0, 900.0, 1200.0, 2000.0, 4000.0];

#[derive(Clone, Copy)]
pub enum Dial {
    Side,
    Place,
    Purse,
    Waves,
    Strength,
    Boss,
}

/// The next choice above a value, or else the first.
fn after(value: Option<f32>, choices: &[f32]) -> f32 {
    choices.iter().copied().find(|choice| value.is_some_and(|value| *choice > value)).unwrap_or(choices[0])
}

fn purse_field(design: &Design) -> &'static str {
    if design.is_siege() { "horde" } else { "sun" }
}

fn purse(design: &Design) -> u32 {
    design.get(purse_field(design)).unwrap_or(CLIMATES[design.place() as usize].sun)
}

impl Dial {
    pub fn all_for(design: &Design) -> &'static [Self] {
        let all = &[Self::Side, Self::Place, Self::Purse, Self::Waves, Self::Boss, Self::Strength];
        if design.wave_figure("growth").is_some() { all } else { &all[..3] }
    }

    pub fn label(self, design: &Design) -> Line {
        let boss =
            design.get::<String>("boss").and_then(|id| Units::standard().zombies.iter().find(|kind| kind.id == id));
        match self {
            Self::Side => text!("{}", if design.is_siege() { Phrase("Siege") } else { Phrase("Defence") }),
            Self::Place => text!("{}", LEVELS.chapters[design.place() as usize].name),
            Self::Purse => Phrase("Sun {}").with(purse(design)),
            Self::Waves => design
                .wave_figure("count")
                .map_or(text!("{}", Phrase("Endless")), |count| Phrase("Waves {}").with(count)),
            Self::Strength => Phrase("Strength {}").with(design.wave_figure("growth").unwrap_or(0.0)),
            Self::Boss => text!("{}", boss.map_or(Phrase("No boss").text(), |kind| translate(&kind.name))),
        }
    }

    pub fn turn(self, design: &mut Design) {
        match self {
            Self::Side => design.change_sides(),
            Self::Place => design.move_to(CLIMATES[(design.place() as usize + 1) % CLIMATES.len()].place),
            Self::Purse => design.set(purse_field(design), &(after(Some(purse(design) as f32), &PURSES) as u32)),
            Self::Waves => design.set_wave_figure("count", after(design.wave_figure("count"), &WAVE_COUNTS)),
            Self::Strength => design.set_wave_figure("growth", after(design.wave_figure("growth"), &GROWTHS)),
            Self::Boss => {
                let present = design.get::<String>("boss");
                let bosses = Units::standard().zombies.iter().filter(|kind| kind.boss).map(|kind| &kind.id);
                let mut later = bosses.skip_while(|id| present.as_ref().is_some_and(|present| present != *id));
                match later.nth(usize::from(present.is_some())) {
                    Some(next) => design.set("boss", next),
                    None => design.remove("boss"),
                }
            }
        }
    }
}
