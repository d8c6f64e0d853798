//! What the bots make of a plant, from its abilities.

use crate::games::garden::units::{Area, Effect, Job, Layer, Path, PlantKind, Status, Trigger};

#[derive(Default)]
pub struct Rating {
    pub job: Job,
    pub every: f32,
    /// The damage of a second of attacking, with what else it does counted in.
    pub damage_rate: f32,
    pub path: Option<Path>,
    pub spread: bool,
    pub underfoot: bool,
    pub chills: bool,
    pub soaks: bool,
    pub lights: bool,
    /// Whether it hits more than one of a crowd.
    pub sweeps: bool,
    pub reaches_air: bool,
    /// Whether it works only at the front.
    pub is_short: bool,
}

/// The damage a second that a second of chill or of soaking, a cell of push, and a second of stunning are worth.
const CHILL_WORTH: f32 = 0.1;
const SOAK_WORTH: f32 = 0.03;
const PUSH_WORTH: f32 = 0.4;
const STUN_WORTH: f32 = 0.35;
/// The share of the time for which a plant of short reach has someone in it, or one that is tapped is used.
const SHORT_USE: f32 = 0.5;

impl Rating {
    pub fn of(kind: &PlantKind) -> Self {
        let plain = Self { job: kind.job(), underfoot: kind.underfoot, ..Self::default() };
        let Some(ability) = kind.timed() else { return plain };
        let [chill, soak, stun, light] =
            [Status::Chilled, Status::Soaked, Status::Stunned, Status::Lit].map(|status| ability.seconds_of(status));
        let is_short = matches!(ability.area, Area::Ahead(_) | Area::Around(_));
        let damage = ability.amount(Effect::Damage) * ability.volley as f32 / ability.every;
        let rest =
            CHILL_WORTH * chill + SOAK_WORTH * soak + STUN_WORTH * stun + PUSH_WORTH * ability.amount(Effect::Push);
        let fights = matches!(plain.job, Job::Shoot | Job::Aura) || stun > 0.0 && ability.when == Trigger::Target;
        Self {
            every: ability.every,
            damage_rate: if fights {
                (damage + rest) * if is_short || ability.when == Trigger::Tapped { SHORT_USE } else { 1.0 }
            } else {
                0.0
            },
            path: ability.shot,
            spread: ability.spread,
            chills: chill > 0.0,
            soaks: soak > 0.0,
            lights: light > 0.0,
            sweeps: ability.shot.is_none_or(|path| path == Path::Spear) || ability.splash.is_some(),
            reaches_air: ability.touches(Layer::Air),
            is_short,
            ..plain
        }
    }
}
