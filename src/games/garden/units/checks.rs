//! Takes in the units that a level defines, unless they could not work.

use super::figures::{ARMOUR, COOLDOWN, COST, EVERY, LIFE, Limits, PACE, POINTS, POWER};
use super::{
    Ability, Aim, Area, Blow, Effect, Gait, OwnUnits, PlantKind, Status, Tier, Trick, Trigger, Units, ZombieKind,
    is_same_name,
};
use crate::engine::ron::{Fault, Lined};
use crate::games::{LONGEST_ID, LONGEST_NAME, Row};

const OWN_UNITS: Limits<usize> = Limits("the number of units", 0, 16);
const PARTS: Limits<usize> = Limits("the number of abilities, effects or tricks", 0, 6);
const VOLLEY: Limits<u32> = Limits("volley", 1, 5);
const REACH: Limits<f32> = Limits("the reach of an area", 0.1, 9.0);
const PUSH: Limits<f32> = Limits("a push", 0.1, 9.0);
const SECONDS: Limits<f32> = Limits("a time", 0.1, 600.0);
const REST: Limits<f32> = Limits("rest", EVERY.1, EVERY.2);
const PACK: Limits<u32> = Limits("pack", 1, 9);
const TIMES: Limits<u32> = Limits("times", 1, 999);
const CROWD: Limits<usize> = Limits("a number of zombies or cells", 1, 9);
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

fn check_status(status: Status, suits: fn(Status) -> bool, seconds: f32, line: usize) -> Result<(), Fault> {
    require(suits(status), line, &format!("{status:?} would do nothing here"))?;
    SECONDS.check(line, seconds).map(drop)
}

impl Effect {
    fn check(self, line: usize) -> Result<(), Fault> {
        match self {
            Self::Damage(amount) | Self::Sun(amount) | Self::Boost(amount) => POWER.check(line, amount).map(drop),
            Self::Heal(amount) | Self::Bonus(_, amount) => POWER.check(line, amount).map(drop),
            Self::Chill(seconds) | Self::Recharge(seconds) => SECONDS.check(line, seconds).map(drop),
            Self::Push(cells) => PUSH.check(line, cells).map(drop),
            Self::Inflict(status, seconds) => check_status(status, Status::suits_zombies, seconds, line),
            Self::Give(status, seconds) => check_status(status, Status::suits_plants, seconds, line),
            _ => Ok(()),
        }
    }
}

impl Trick {
    /// It may summon any of `known`.
    fn check(&mut self, line: usize, known: &[ZombieKind]) -> Result<(), Fault> {
        if let Self::Throw(Aim::Scatter(cells), _) = *self {
            CROWD.check(line, cells as usize)?;
        }
        match *self {
            Self::Summon(ref mut id) => *id = one_of("zombie", id, line, known.iter().map(Row::id))?,
            Self::Freeze(seconds) | Self::Jam(seconds) | Self::Throw(_, Blow::Ice(seconds)) => {
                SECONDS.check(line, seconds)?;
            }
            Self::Steal(amount) | Self::Mend(amount) | Self::Burst(amount) | Self::Throw(_, Blow::Hit(amount)) => {
                POWER.check(line, amount)?;
            }
            Self::Rally(status, seconds) => check_status(status, Status::suits_zombies, seconds, line)?,
            Self::Wander | Self::Throw(_, Blow::Snatch) => {}
        }
        Ok(())
    }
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
            Trigger::Clock | Trigger::Target | Trigger::Trap | Trigger::Tapped => _ = EVERY.check(line, self.every)?,
            _ => require(self.every == 0.0, line, "every goes only with Clock, Target, Trap and Tapped")?,
        }
        require(!self.when.is_timed() || self.outlasts_its_volley(), line, "every is too short for this volley")?;
        if let Area::Ahead(reach) | Area::Around(reach) = self.area {
            REACH.check(line, reach)?;
        }
        self.splash.map(|reach| REACH.check(line, reach)).transpose()?;
        self.most.map(|most| CROWD.check(line, most)).transpose()?;
        require(self.splash.is_none() || self.shot.is_some(), line, "splash goes only with a shot")?;
        require(self.most.is_none() || self.shot.is_none(), line, "most does not go with a shot")?;
        self.effects.iter().try_for_each(|effect| effect.check(line))?;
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
            !self.has(Effect::Swallow) || matches!(self.when, Trigger::Target | Trigger::Trap) && !is_shot,
            line,
            "Swallow goes only with Target or Trap, and no shot",
        )?;
        let ends = matches!(self.when, Trigger::Fuse | Trigger::Trap);
        require(!ends || self.has(Effect::Vanish), line, "a Fuse or a Trap needs Vanish, since nothing can bite it")
    }
}

fn tidy_id(id: &mut String, line: usize) -> Result<(), Fault> {
    *id = id.trim().to_ascii_lowercase();
    let is_plain = id.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let advice = format!("an id has 1 to {LONGEST_ID} letters a to z, digits and underscores");
    require(is_plain && (1..=LONGEST_ID).contains(&id.len()), line, &advice)
}

/// A level's unit takes the place of a usual one with its id, so that a later release's units cannot break a file.
fn put<T: Row>(table: &mut Vec<T>, unit: T) {
    match table.iter_mut().find(|known| known.id() == unit.id()) {
        Some(known) => *known = unit,
        None => table.push(unit),
    }
}

impl PlantKind {
    fn checked(mut self, line: usize, usual: &Units) -> Result<Self, Fault> {
        tidy_id(&mut self.id, line)?;
        tidy_words(line, &mut self.name, &mut self.about)?;
        let model = Lined { line, value: self.look().to_owned() }.among("look", usual.plants.iter().map(Row::id))?;
        self.look = Some(usual.plants[model].look().to_owned());
        COST.check(line, self.cost)?;
        COOLDOWN.check(line, self.cooldown)?;
        LIFE.check(line, self.life)?;
        PARTS.check(line, self.abilities.len())?;
        self.lasts.map(|seconds| SECONDS.check(line, seconds)).transpose()?;
        if let Some(id) = &mut self.becomes {
            let of_its_tier = usual.plants.iter().filter(|plant| plant.tier == self.tier);
            *id = one_of("plant", id, line, of_its_tier.map(Row::id))?;
            require(self.lasts.is_some(), line, "becomes goes only with lasts")?;
        }
        let timed = self.abilities.iter().filter(|ability| ability.when.is_timed());
        require(timed.count() <= 1, line, "a plant has at most one timed ability; that may have several effects")?;
        let is_touched = |ability: &Ability| matches!(ability.when, Trigger::Tapped | Trigger::Passed);
        let can_be_touched = self.tier == Tier::Plant || !self.abilities.iter().any(is_touched);
        require(can_be_touched, line, "Tapped and Passed do not go with a Base or a Cover")?;
        let mut looks = Vec::new();
        for look in usual.plants.iter().flat_map(|plant| &plant.abilities).flat_map(|ability| ability.look.as_deref()) {
            looks.extend((!looks.contains(&look)).then_some(look));
        }
        for ability in &mut self.abilities {
            ability.check(line)?;
            if let Some(look) = &mut ability.look {
                *look = one_of("look", look, line, looks.iter().copied())?;
            }
        }
        Ok(self)
    }
}

impl ZombieKind {
    /// It may summon any of `known`.
    fn checked(mut self, line: usize, usual: &Units, known: &[Self]) -> Result<Self, Fault> {
        tidy_id(&mut self.id, line)?;
        tidy_words(line, &mut self.name, &mut self.about)?;
        let model = Lined { line, value: self.look().to_owned() }.among("look", usual.zombies.iter().map(Row::id))?;
        self.look = Some(usual.zombies[model].look().to_owned());
        LIFE.check(line, self.life)?;
        PACE.check(line, self.pace)?;
        POWER.check(line, self.power)?;
        EVERY.check(line, self.every)?;
        POINTS.check(line, self.points)?;
        PARTS.check(line, self.phases.len())?;
        PACK.check(line, self.pack)?;
        self.times.map(|times| TIMES.check(line, times)).transpose()?;
        REST.check(line, self.rest)?;
        if self.armour != 0.0 || self.lid || self.racket || matches!(self.gait, Gait::Fly | Gait::Barge) {
            ARMOUR.check(line, self.armour)?;
        }
        require(self.times.is_none() || !self.tricks.is_empty(), line, "times goes only with tricks")?;
        require(self.phases.is_empty() || self.tricks.is_empty(), line, "a zombie has tricks or phases, not both")?;
        if let Some(missile) = &mut self.missile {
            *missile = one_of("missile", missile, line, usual.zombies.iter().flat_map(|kind| kind.missile.as_deref()))?;
        }
        for tricks in self.phases.iter_mut().chain([&mut self.tricks, &mut self.dying]) {
            PARTS.check(line, tricks.len())?;
            tricks.iter_mut().try_for_each(|trick| trick.check(line, known))?;
            let breeds = tricks.iter().any(|trick| matches!(trick, Trick::Summon(id) if *id == self.id));
            require(!breeds, line, "a zombie cannot summon its own kind")?;
        }
        Ok(self)
    }
}

impl Units {
    pub fn with(own: &OwnUnits) -> Result<Self, Fault> {
        for (index, id) in own.ids().enumerate() {
            OWN_UNITS.check(id.line, index + 1)?;
            let is_new = own.ids().take(index).all(|earlier| !is_same_name(earlier.value, id.value));
            require(is_new, id.line, "an earlier unit has this id")?;
        }
        let usual = Self::standard();
        let mut units = usual.clone();
        for Lined { line, value } in &own.plants {
            put(&mut units.plants, value.clone().checked(*line, usual)?);
        }
        for Lined { line, value } in &own.zombies {
            let zombie = value.clone().checked(*line, usual, &units.zombies)?;
            put(&mut units.zombies, zombie);
        }
        Ok(units)
    }
}
