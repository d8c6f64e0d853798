//! A level's changes to the figures of a unit.

use super::{Effect, OwnUnits, PlantKind, Units, ZombieKind, is_same_name};
use crate::engine::ron::{Fault, Lined};
use nanoserde::DeRon;
use std::fmt::Display;

/// A figure's name in a file, its least value and its greatest.
pub(super) struct Limits<T>(pub &'static str, pub T, pub T);

pub(super) const COST: Limits<u32> = Limits("cost", 0, 9999);
pub(super) const POINTS: Limits<u32> = Limits("points", 1, 100);
pub(super) const COOLDOWN: Limits<f32> = Limits("cooldown", 0.0, 600.0);
pub(super) const LIFE: Limits<f32> = Limits("life", 0.5, 10_000.0);
pub(super) const ARMOUR: Limits<f32> = Limits("armour", 0.5, 10_000.0);
pub(super) const EVERY: Limits<f32> = Limits("every", 0.35, 600.0);
pub(super) const POWER: Limits<f32> = Limits("power", 0.1, 10_000.0);
pub(super) const PACE: Limits<f32> = Limits("pace", 0.5, 60.0);

#[derive(DeRon)]
pub struct Figures {
    pub id: Lined<String>,
    pub cost: Option<Lined<u32>>,
    pub cooldown: Option<Lined<f32>>,
    pub life: Option<Lined<f32>>,
    every: Option<Lined<f32>>,
    power: Option<Lined<f32>>,
    armour: Option<Lined<f32>>,
    pace: Option<Lined<f32>>,
    points: Option<Lined<u32>>,
}

impl<T: Copy + PartialOrd + Display> Limits<T> {
    pub(super) fn check(&self, line: usize, value: T) -> Result<T, Fault> {
        Lined { line, value }.within(self.0, self.1, self.2)
    }

    /// Sets a figure if the level gives it; `field` is `None` where this unit has no such figure.
    fn set(&self, field: Option<&mut T>, given: &Option<Lined<T>>) -> Result<(), Fault> {
        let Some(given) = given else { return Ok(()) };
        let field = field.ok_or_else(|| given.fault(format!("this unit has no {}", self.0)))?;
        *field = self.check(given.line, given.value)?;
        Ok(())
    }
}

impl Figures {
    fn change_plant(&self, plant: &mut PlantKind) -> Result<(), Fault> {
        COST.set(Some(&mut plant.cost), &self.cost)?;
        COOLDOWN.set(Some(&mut plant.cooldown), &self.cooldown)?;
        LIFE.set(Some(&mut plant.life), &self.life)?;
        let mut periods = plant.abilities.iter_mut().map(|ability| &mut ability.every);
        EVERY.set(periods.find(|every| **every > 0.0), &self.every)?;
        let mut effects = plant.abilities.iter_mut().flat_map(|ability| &mut ability.effects);
        POWER.set(effects.find_map(Effect::power), &self.power)?;
        POINTS.set(None, &self.points)?;
        ARMOUR.set(None, &self.armour)?;
        PACE.set(None, &self.pace)
    }

    fn change_zombie(&self, zombie: &mut ZombieKind) -> Result<(), Fault> {
        COST.set(None, &self.cost)?;
        COOLDOWN.set(None, &self.cooldown)?;
        LIFE.set(Some(&mut zombie.life), &self.life)?;
        EVERY.set(Some(&mut zombie.every), &self.every)?;
        POWER.set(Some(&mut zombie.power), &self.power)?;
        POINTS.set(Some(&mut zombie.points), &self.points)?;
        ARMOUR.set(Some(&mut zombie.armour).filter(|armour| **armour > 0.0 && !zombie.racket), &self.armour)?;
        PACE.set(Some(&mut zombie.pace), &self.pace)
    }
}

impl Units {
    pub fn change(&mut self, figures: &Figures, own: &OwnUnits) -> Result<(), Fault> {
        let place = figures.id.among("unit", self.ids())?;
        // A level's zombie may have the id of a usual plant.
        let is_own_zombie = own.zombies.iter().any(|zombie| is_same_name(&zombie.value.id, &figures.id.value));
        if place < self.plants.len() && !is_own_zombie {
            return figures.change_plant(&mut self.plants[place]);
        }
        let zombie = self.zombie(&figures.id)?;
        figures.change_zombie(&mut self.zombies[zombie])
    }
}
