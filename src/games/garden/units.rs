//! The figures of every plant and zombie, and a level's changes to them.

use crate::engine::ron::{self, Fault, Lined};
use nanoserde::DeRon;

#[derive(DeRon, Clone, Copy, Debug, Default, PartialEq)]
pub enum Behaviour {
    #[default]
    Block,
    Sun,
    Shoot,
    Swallow,
    /// Goes off at once, or with `every`, on contact after that long.
    Blast,
    Aura,
    Boost,
    Prize,
}

#[derive(DeRon, Clone)]
#[nserde(default)]
pub struct PlantKind {
    pub id: String,
    pub name: String,
    pub about: String,
    pub cost: u32,
    pub cooldown: f32,
    pub life: f32,
    pub does: Behaviour,
    pub every: f32,
    pub power: f32,
    pub reach: f32,
    #[nserde(default = "1")]
    pub volley: u32,
    /// Works on the lanes either side too.
    pub spread: bool,
    pub lobbed: bool,
    pub piercing: bool,
    pub underfoot: bool,
    pub chill: f32,
    pub push: f32,
}

#[derive(DeRon, Clone, Copy, Debug, PartialEq)]
pub enum Trick {
    Vault,
    Shield,
    Fly,
    Dig,
    Summon,
    Wander,
    Freeze,
}

#[derive(DeRon, Clone)]
#[nserde(default)]
pub struct ZombieKind {
    pub id: String,
    pub name: String,
    pub about: String,
    pub life: f32,
    pub armour: f32,
    /// Seconds to cross a cell.
    pub pace: f32,
    /// A bite, and the seconds between two.
    #[nserde(default = "1.0")]
    pub power: f32,
    #[nserde(default = "1.4")]
    pub every: f32,
    /// Its price in a wave's budget.
    pub points: u32,
    /// Flattens plants, and cannot be swallowed or pushed.
    pub heavy: bool,
    pub boss: bool,
    pub trick: Option<Trick>,
    pub summons: Option<String>,
}

#[derive(DeRon, Clone)]
pub struct Units {
    pub plants: Vec<PlantKind>,
    pub zombies: Vec<ZombieKind>,
}

/// A level's own figures for one unit.
#[derive(DeRon)]
pub struct Figures {
    pub id: Lined<String>,
    pub cost: Option<Lined<u32>>,
    pub cooldown: Option<Lined<f32>>,
    life: Option<Lined<f32>>,
    every: Option<Lined<f32>>,
    power: Option<Lined<f32>>,
    armour: Option<Lined<f32>>,
    pace: Option<Lined<f32>>,
    points: Option<Lined<u32>>,
}

impl PlantKind {
    /// Whether it hurts what flies.
    pub fn reaches_air(&self) -> bool {
        self.lobbed || self.push > 0.0 || self.spread && self.does != Behaviour::Shoot
    }

    pub fn is_mine(&self) -> bool {
        self.does == Behaviour::Blast && self.every > 0.0
    }

    /// Whether its shots are the plain kind, which lids stop and hoops boost.
    pub fn shoots_pips(&self) -> bool {
        self.does == Behaviour::Shoot && !self.reaches_air() && !self.piercing
    }
}

/// Sets a figure if the level gives it; `field` is `None` where this unit has no such figure.
fn set<T: Copy + PartialOrd + std::fmt::Display>(
    field: Option<&mut T>,
    given: &Option<Lined<T>>,
    name: &str,
    low: T,
    high: T,
) -> Result<(), Fault> {
    if let Some(given) = given {
        *field.ok_or_else(|| given.fault(format!("this unit has no {name}")))? = given.within(name, low, high)?;
    }
    Ok(())
}

impl Units {
    pub fn standard() -> Self {
        ron::read(include_str!("../../../assets/garden/units.ron")).expect("the tests read this file")
    }

    pub fn plant(&self, name: &Lined<String>) -> Result<usize, Fault> {
        // The prize is last, and is no card.
        name.among(
            "plant",
            self.plants.iter().take_while(|plant| plant.does != Behaviour::Prize).map(|plant| plant.id.as_str()),
        )
    }

    pub fn zombie(&self, name: &Lined<String>) -> Result<usize, Fault> {
        name.among("zombie", self.zombies.iter().map(|zombie| zombie.id.as_str()))
    }

    pub fn change(&mut self, figures: &Figures) -> Result<(), Fault> {
        let ids = self
            .plants
            .iter()
            .map(|plant| plant.id.as_str())
            .chain(self.zombies.iter().map(|zombie| zombie.id.as_str()));
        let index = figures.id.among("unit", ids)?;
        let (cost, points, [cooldown, life, every, power, armour, pace]) = match index.checked_sub(self.plants.len()) {
            None => {
                let PlantKind { cost, cooldown, life, every, power, .. } = &mut self.plants[index];
                (
                    Some(cost),
                    None,
                    [
                        Some(cooldown),
                        Some(life),
                        (*every > 0.0).then_some(every),
                        (*power > 0.0).then_some(power),
                        None,
                        None,
                    ],
                )
            }
            Some(index) => {
                let ZombieKind { points, life, every, power, armour, pace, .. } = &mut self.zombies[index];
                (
                    None,
                    Some(points),
                    [None, Some(life), Some(every), Some(power), (*armour > 0.0).then_some(armour), Some(pace)],
                )
            }
        };
        set(cost, &figures.cost, "cost", 0, 9999)?;
        set(points, &figures.points, "points", 1, 100)?;
        set(cooldown, &figures.cooldown, "cooldown", 0.0, 600.0)?;
        set(life, &figures.life, "life", 0.5, 10_000.0)?;
        set(every, &figures.every, "every", 0.35, 600.0)?;
        set(power, &figures.power, "power", 0.1, 1000.0)?;
        set(armour, &figures.armour, "armour", 0.5, 10_000.0)?;
        set(pace, &figures.pace, "pace", 0.5, 60.0)
    }
}
