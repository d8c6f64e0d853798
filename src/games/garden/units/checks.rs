//! Takes in the units that a level defines, unless they could not work.

use super::figures::{ARMOUR, COOLDOWN, COST, EVERY, LIFE, Limits, PACE, POINTS, POWER};
use super::{Ability, Area, Effect, Gait, OwnUnits, PlantKind, Trick, Trigger, Units, ZombieKind};
use crate::engine::ron::{Fault, Lined};
use crate::games::{LONGEST_ID, LONGEST_NAME};

const OWN_UNITS: Limits<usize> = Limits("the number of units", 0, 16);
const PARTS: Limits<usize> = Limits("the number of abilities, effects or tricks", 0, 6);
const VOLLEY: Limits<u32> = Limits("volley", 1, 5);
const REACH: Limits<f32> = Limits("the reach of an area", 0.1, 9.0);
const PUSH: Limits<f32> = Limits("a push", 0.1, 9.0);
const SECONDS: Limits<f32> = Limits("a time", 0.1, 600.0);
const LONGEST_ABOUT: usize = 100;

fn require(holds: bool, line: usize, cause: &str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::at(line, cause)) }
}

/// Gives the name among `names` that `name` stands for, whatever its case.
fn one_of<'a>(
    what: &str,
    name: &str,
    line: usize,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<String, Fault> {
    let place = Lined { line, value: name.to_owned() }.among(what, names.clone())?;
    Ok(names.skip(place).take(1).collect())
}

fn tidy_words(line: usize, name: &mut String, about: &mut String) -> Result<(), Fault> {
    *name = Lined { line, value: name.clone() }.short("name", 1, LONGEST_NAME)?;
    *about = Lined { line, value: about.clone() }.short("text about a unit", 0, LONGEST_ABOUT)?;
    Ok(())
}

impl Ability {
    /// Whether it can work, as written on this line.
    pub fn check(&self, line: usize) -> Result<(), Fault> {
        PARTS.check(line, self.effects.len())?;
        VOLLEY.check(line, self.volley)?;
        require(!self.effects.is_empty(), line, "an ability needs an effect")?;
        let can_repeat = self.when.is_timed() && !self.has(Effect::Vanish);
        require(self.volley == 1 || can_repeat, line, "a volley needs a timed trigger, and no Vanish")?;
        match self.when {
            Trigger::Clock | Trigger::Target | Trigger::Trap => _ = EVERY.check(line, self.every)?,
            _ => require(self.every == 0.0, line, "every goes only with Clock, Target and Trap")?,
        }
        require(!self.when.is_timed() || self.outlasts_its_volley(), line, "every is too short for this volley")?;
        if self.area != Area::Lane {
            REACH.check(line, self.area.reach())?;
        }
        for effect in &self.effects {
            match *effect {
                Effect::Damage(amount) | Effect::Sun(amount) | Effect::Boost(amount) => POWER.check(line, amount)?,
                Effect::Chill(seconds) => SECONDS.check(line, seconds)?,
                Effect::Push(cells) => PUSH.check(line, cells)?,
                _ => continue,
            };
        }
        let boosts = self.effects.iter().map(|effect| matches!(effect, Effect::Boost(_)));
        let is_passed = self.when == Trigger::Passed;
        require(
            boosts.into_iter().all(|boosts| boosts == is_passed),
            line,
            "Boost and Passed go only with each other",
        )?;
        let is_shot = self.shot.is_some();
        require(
            !is_shot || self.when.is_timed() && self.is_attack(),
            line,
            "a shot needs a timed trigger, and an effect on zombies",
        )?;
        require(
            !self.has(Effect::Swallow) || self.when == Trigger::Target && !is_shot,
            line,
            "Swallow goes only with Target and no shot",
        )?;
        let ends = matches!(self.when, Trigger::Fuse | Trigger::Trap);
        require(!ends || self.has(Effect::Vanish), line, "a Fuse or a Trap needs Vanish, since nothing can bite it")
    }
}

impl Units {
    fn check_id(&self, id: &mut String, line: usize) -> Result<(), Fault> {
        *id = id.trim().to_ascii_lowercase();
        let is_plain = id.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        let advice = format!("an id has 1 to {LONGEST_ID} letters a to z, digits and underscores");
        require(is_plain && (1..=LONGEST_ID).contains(&id.len()), line, &advice)?;
        require(self.ids().all(|known| known != id), line, "a unit has this id already; to change it, use figures")
    }

    fn add_plant(&mut self, Lined { line, value: mut plant }: Lined<PlantKind>) -> Result<(), Fault> {
        self.check_id(&mut plant.id, line)?;
        tidy_words(line, &mut plant.name, &mut plant.about)?;
        let looks = self.plants.iter().filter(|known| known.look.is_none()).map(PlantKind::look);
        plant.look = Some(one_of("look", plant.look(), line, looks)?);
        COST.check(line, plant.cost)?;
        COOLDOWN.check(line, plant.cooldown)?;
        LIFE.check(line, plant.life)?;
        PARTS.check(line, plant.abilities.len())?;
        let timed = plant.abilities.iter().filter(|ability| ability.when.is_timed());
        require(timed.count() <= 1, line, "a plant has at most one timed ability; that may have several effects")?;
        let mut looks: Vec<_> =
            self.plants.iter().flat_map(|known| &known.abilities).flat_map(|known| known.look.as_deref()).collect();
        looks.sort_unstable();
        looks.dedup();
        for ability in &mut plant.abilities {
            ability.check(line)?;
            ability.look =
                ability.look.as_ref().map(|look| one_of("look", look, line, looks.iter().copied())).transpose()?;
        }
        self.plants.push(plant);
        Ok(())
    }

    fn add_zombie(&mut self, Lined { line, value: mut zombie }: Lined<ZombieKind>) -> Result<(), Fault> {
        self.check_id(&mut zombie.id, line)?;
        tidy_words(line, &mut zombie.name, &mut zombie.about)?;
        let looks = self.zombies.iter().filter(|known| known.look.is_none()).map(ZombieKind::look);
        zombie.look = Some(one_of("look", zombie.look(), line, looks)?);
        LIFE.check(line, zombie.life)?;
        PACE.check(line, zombie.pace)?;
        POWER.check(line, zombie.power)?;
        EVERY.check(line, zombie.every)?;
        POINTS.check(line, zombie.points)?;
        PARTS.check(line, zombie.tricks.len())?;
        if zombie.armour != 0.0 || zombie.lid || zombie.gait == Gait::Fly {
            ARMOUR.check(line, zombie.armour)?;
        }
        require(zombie.times.is_none() || !zombie.tricks.is_empty(), line, "times goes only with tricks")?;
        for trick in &mut zombie.tricks {
            match trick {
                // Only one that is defined earlier, so that summoning comes to an end.
                Trick::Summon(id) => {
                    *id = one_of("zombie", id, line, self.zombies.iter().map(|known| known.id.as_str()))?
                }
                Trick::Freeze(seconds) => _ = SECONDS.check(line, *seconds)?,
                Trick::Wander => {}
            }
        }
        self.zombies.push(zombie);
        Ok(())
    }

    pub fn add(&mut self, own: &OwnUnits) -> Result<(), Fault> {
        for (count, id) in (1..).zip(own.ids()) {
            OWN_UNITS.check(id.line, count)?;
        }
        own.plants.iter().try_for_each(|plant| self.add_plant(plant.clone()))?;
        own.zombies.iter().try_for_each(|zombie| self.add_zombie(zombie.clone()))
    }
}
