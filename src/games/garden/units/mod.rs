//! Every plant and zombie, as the table and a level describe them.

mod abilities;
mod checks;
mod figures;
mod jobs;
mod statuses;
mod tricks;

pub use abilities::*;
pub use figures::Figures;
pub use jobs::Job;
pub use statuses::{Status, Statuses};
pub use tricks::*;

use super::lawn::Tier;
use crate::engine::ron::{self, Fault, Lined};
use crate::games::garden::art::tables;
use crate::games::{ContentId, Row};
use nanoserde::DeRon;
use std::sync::LazyLock;

/// The plant that stands on a lawn's `M`.
pub const PRIZE: &str = "marrow";
/// Times the walking pace on a pogo stick or a bicycle, under ground or on ice.
pub const HASTE: f32 = 2.2;

const SUN_A_POINT: u32 = 25;

pub type PlantId = ContentId<PlantKind>;
pub type ZombieId = ContentId<ZombieKind>;

#[derive(DeRon, Clone)]
pub struct PlantKind {
    pub id: String,
    pub name: String,
    #[nserde(default)]
    pub about: String,
    /// Its rig, if that is not named after it.
    look: Option<String>,
    #[nserde(default)]
    pub cost: u32,
    #[nserde(default)]
    pub cooldown: f32,
    pub life: f32,
    /// All but the heavy walk over it.
    #[nserde(default)]
    pub underfoot: bool,
    /// Nothing leaps or flies over it.
    #[nserde(default)]
    pub tall: bool,
    #[nserde(default)]
    pub tier: Tier,
    #[nserde(default)]
    pub habitat: Habitat,
    /// After this many seconds it wilts, or `becomes` another plant.
    pub lasts: Option<f32>,
    pub becomes: Option<String>,
    /// It only ever comes of another plant.
    #[nserde(default)]
    pub grown: bool,
    /// At most one is timed.
    #[nserde(default)]
    pub abilities: Vec<Ability>,
}

/// Where a plant can be put without a base under it.
#[derive(DeRon, Clone, Copy, Debug, Default, PartialEq)]
pub enum Habitat {
    #[default]
    Soil,
    /// On ice too.
    Hardy,
    /// On water too.
    Afloat,
    /// Only in a pool, or where the tide comes.
    Water,
}

#[derive(DeRon, Clone)]
pub struct ZombieKind {
    pub id: String,
    pub name: String,
    #[nserde(default)]
    pub about: String,
    look: Option<String>,
    pub life: f32,
    #[nserde(default)]
    pub armour: f32,
    /// Seconds to cross a cell on foot.
    pub pace: f32,
    /// A bite, and the seconds between two.
    #[nserde(default = "1.0")]
    pub power: f32,
    #[nserde(default = "1.4")]
    pub every: f32,
    /// Its price in a wave's budget.
    pub points: u32,
    #[nserde(default)]
    pub gait: Gait,
    /// Its armour stops only pips, but all that they carry.
    #[nserde(default)]
    pub lid: bool,
    /// Its armour stops only lobs, and is none the worse.
    #[nserde(default)]
    pub racket: bool,
    /// No plant can give it a status.
    #[nserde(default)]
    pub immune: bool,
    /// How many come for its points.
    #[nserde(default = "1")]
    pub pack: u32,
    /// Cannot be swallowed or pushed, and stops for what is underfoot.
    #[nserde(default)]
    pub heavy: bool,
    #[nserde(default)]
    pub boss: bool,
    /// What it stops to do after each `rest` of so many seconds, and how many times at most.
    #[nserde(default)]
    pub tricks: Vec<Trick>,
    #[nserde(default = "11.0")]
    pub rest: f32,
    pub times: Option<u32>,
    /// In place of `tricks`: those for each equal share of its life. It then holds its ground, and tires after each.
    #[nserde(default)]
    pub phases: Vec<Vec<Trick>>,
    /// What it does as it falls.
    #[nserde(default)]
    pub dying: Vec<Trick>,
    /// The sprite of what it throws.
    pub missile: Option<String>,
}

#[derive(DeRon, Clone)]
pub struct Units {
    pub plants: Vec<PlantKind>,
    pub zombies: Vec<ZombieKind>,
}

/// The units that a level file defines.
#[derive(DeRon, Default)]
#[nserde(default)]
pub struct OwnUnits {
    plants: Vec<Lined<PlantKind>>,
    zombies: Vec<Lined<ZombieKind>>,
}

impl Row for PlantKind {
    fn id(&self) -> &str {
        &self.id
    }
}

impl Row for ZombieKind {
    fn id(&self) -> &str {
        &self.id
    }
}

impl PlantKind {
    pub fn look(&self) -> &str {
        self.look.as_deref().unwrap_or(&self.id)
    }

    pub fn is_card(&self) -> bool {
        self.id != PRIZE && !self.grown
    }

    pub fn timed(&self) -> Option<&Ability> {
        self.abilities.iter().find(|ability| ability.when.is_timed())
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.abilities.iter().any(|ability| ability.has(effect))
    }

    pub fn makes_sun(&self) -> bool {
        self.timed().is_some_and(|ability| ability.amount(Effect::Sun) > 0.0)
    }

    pub fn shoots_pips(&self) -> bool {
        self.timed().is_some_and(|ability| ability.shot == Some(Path::Pip))
    }

    /// Whether it is gone before anything can bite it.
    pub fn goes_off_at_once(&self) -> bool {
        self.timed().is_some_and(|ability| ability.when == Trigger::Fuse)
    }
}

impl ZombieKind {
    pub fn look(&self) -> &str {
        self.look.as_deref().unwrap_or(&self.id)
    }

    /// Seconds to cross a cell as it comes on.
    pub fn arriving_pace(&self) -> f32 {
        if self.gait.is_hasty() { self.pace / HASTE } else { self.pace }
    }

    pub fn all_tricks(&self) -> impl Iterator<Item = &Trick> {
        self.tricks.iter().chain(self.phases.iter().flatten()).chain(&self.dying)
    }

    pub fn summons(&self) -> impl Iterator<Item = &String> {
        self.all_tricks().filter_map(|trick| if let Trick::Summon(id) = trick { Some(id) } else { None })
    }

    /// What it costs a player who leads the horde.
    pub fn price(&self) -> u32 {
        self.points * SUN_A_POINT
    }
}

impl Units {
    pub fn standard() -> &'static Self {
        static TABLE: LazyLock<Units> = LazyLock::new(|| ron::read(tables::UNITS).expect("the tests read this file"));
        &TABLE
    }

    /// The place of a plant that can be a card.
    pub fn plant(&self, name: &Lined<String>) -> Result<usize, Fault> {
        let cards = self.plants.iter().enumerate().filter(|(_, plant)| plant.is_card());
        let card = name.among("plant", cards.clone().map(|(_, plant)| plant.id.as_str()))?;
        Ok(cards.map(|(place, _)| place).nth(card).unwrap_or_default())
    }

    pub fn zombie(&self, name: &Lined<String>) -> Result<usize, Fault> {
        name.among("zombie", self.zombies.iter().map(|zombie| zombie.id.as_str()))
    }

    fn ids(&self) -> impl Iterator<Item = &str> + Clone {
        self.plants.iter().map(Row::id).chain(self.zombies.iter().map(Row::id))
    }
}

impl OwnUnits {
    pub fn ids(&self) -> impl Iterator<Item = Lined<&str>> {
        let plants = self.plants.iter().map(|plant| Lined { line: plant.line, value: plant.value.id() });
        plants.chain(self.zombies.iter().map(|zombie| Lined { line: zombie.line, value: zombie.value.id() }))
    }
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().eq_ignore_ascii_case(other.trim())
}
