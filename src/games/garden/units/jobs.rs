//! What each plant is for, going by its abilities. Perks, the bots and the almanac all sort plants by it.

use super::{Ability, Effect, PlantKind, Trigger};
use crate::games::garden::lawn::Tier;
use nanoserde::DeRon;

#[derive(DeRon, Clone, Copy, Debug, Default, PartialEq)]
pub enum Job {
    #[default]
    Block,
    Sun,
    Shoot,
    /// Deals with one zombie at a time, and then rests.
    Snap,
    Instant,
    Trap,
    Aura,
    Boost,
    Support,
    Base,
    Cover,
    Prize,
}

fn job_of(ability: &Ability) -> Job {
    match ability.when {
        Trigger::Fuse => Job::Instant,
        Trigger::Trap => Job::Trap,
        _ if ability.amount(Effect::Sun) > 0.0 => Job::Sun,
        _ if ability.shot.is_some() => Job::Shoot,
        _ if ability.has(Effect::Swallow) || ability.most == Some(1) => Job::Snap,
        _ if ability.amount(Effect::Damage) + ability.amount(Effect::Chill) > 0.0 => Job::Aura,
        _ => Job::Support,
    }
}

impl PlantKind {
    pub fn job(&self) -> Job {
        let answers = |trigger| self.abilities.iter().any(|ability| ability.when == trigger);
        match (self.tier, self.timed()) {
            (Tier::Base, _) => Job::Base,
            (Tier::Cover, _) => Job::Cover,
            (Tier::Plant, Some(ability)) => job_of(ability),
            _ if self.has(Effect::Lose) => Job::Prize,
            _ if answers(Trigger::Passed) => Job::Boost,
            _ if answers(Trigger::Felled) => Job::Support,
            _ => Job::Block,
        }
    }
}
