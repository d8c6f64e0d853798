//! What the bots make of a plant, from its abilities.

use crate::games::garden::units::{Ability, Effect, Layer, Path, PlantKind, Trigger};

/// What a gardener would plant it for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Job {
    #[default]
    Block,
    Sun,
    Shoot,
    Swallow,
    Blast,
    Aura,
    Boost,
    Prize,
}

#[derive(Default)]
pub struct Rating {
    pub job: Job,
    pub every: f32,
    /// The damage of one attack, and of a second of attacking.
    pub power: f32,
    pub damage_rate: f32,
    pub reach: f32,
    pub spread: bool,
    pub underfoot: bool,
    pub chills: bool,
    pub pierces: bool,
    pub reaches_air: bool,
    pub shoots_pips: bool,
    pub is_mine: bool,
}

/// The damage a second that a second of chill, and a cell of push, are worth.
const CHILL_WORTH: f32 = 0.12;
const PUSH_WORTH: f32 = 1.2;
/// The share of the time for which an aura has someone in it.
const AURA_USE: f32 = 0.5;

fn job_of(ability: &Ability) -> Job {
    match ability.when {
        Trigger::Fuse | Trigger::Trap => Job::Blast,
        _ if ability.amount(Effect::Sun) > 0.0 => Job::Sun,
        _ if ability.shot.is_some() => Job::Shoot,
        _ if ability.has(Effect::Swallow) => Job::Swallow,
        _ => Job::Aura,
    }
}

impl Rating {
    pub fn of(kind: &PlantKind) -> Self {
        let Some(ability) = kind.timed() else {
            let boosts = kind.abilities.iter().any(|ability| ability.when == Trigger::Passed);
            let job = if kind.has(Effect::Lose) {
                Job::Prize
            } else if boosts {
                Job::Boost
            } else {
                Job::Block
            };
            return Self { job, underfoot: kind.underfoot, ..Self::default() };
        };
        let job = job_of(ability);
        let [power, chill, push] = [Effect::Damage, Effect::Chill, Effect::Push].map(|effect| ability.amount(effect));
        Self {
            job,
            every: ability.every,
            power,
            damage_rate: match job {
                Job::Shoot => power * ability.volley as f32 / ability.every + CHILL_WORTH * chill + PUSH_WORTH * push,
                Job::Aura => AURA_USE * power / ability.every,
                _ => 0.0,
            },
            reach: ability.area.reach(),
            spread: ability.spread,
            underfoot: kind.underfoot,
            chills: chill > 0.0,
            pierces: ability.shot == Some(Path::Spear),
            reaches_air: ability.touches(Layer::Air),
            shoots_pips: kind.shoots_pips(),
            is_mine: ability.when == Trigger::Trap,
        }
    }
}
