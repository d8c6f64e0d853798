//! The figures that all the powers in force add up to. The rest of the rules read only these.

use super::Power;
use crate::engine::ron;
use crate::games::bounce::art::tables;
use nanoserde::DeRon;
use std::ops::Index;
use std::sync::LazyLock;

/// assets/bounce/stats.ron says what each means.
#[derive(Clone, Copy, Debug, PartialEq, DeRon)]
pub enum Stat {
    Width,
    Catch,
    Lasers,
    Net,
    Mirror,
    Drones,
    Parry,
    SmashTime,
    SmashDamage,
    Balls,
    Size,
    Speed,
    Fall,
    Damage,
    Rally,
    Fortune,
    Desperation,
    Crit,
    BossDamage,
    Pierce,
    Burn,
    Wrap,
    Moons,
    Homing,
    Lure,
    Puppet,
    Might,
    Heat,
    Reach,
    SparkLife,
    Jumps,
    Gems,
    GemSpeed,
    Magnet,
    Luck,
    Duration,
    Score,
    Cards,
    Prices,
    Interest,
    Rest,
    Odds,
    Toughness,
    Spitters,
    Fury,
    ShotSpeed,
    Wound,
    Patience,
}

const COUNT: usize = Stat::Patience as usize + 1;

/// Each stat's plain, least and most.
static BOUNDS: LazyLock<Vec<(Stat, f32, f32, f32)>> =
    LazyLock::new(|| ron::read(tables::STATS).expect("the tests read this file"));

#[derive(Clone, Copy, PartialEq)]
pub struct Stats([f32; COUNT]);

impl Stats {
    /// All the additions come before all the factors, so the order of the powers does not matter.
    pub(super) fn of(powers: impl Iterator<Item = &'static Power> + Clone) -> Self {
        let mut values = [0.0; COUNT];
        BOUNDS.iter().for_each(|&(stat, plain, ..)| values[stat as usize] = plain);
        powers.clone().flat_map(|power| &power.adds).for_each(|&(stat, amount)| values[stat as usize] += amount);
        powers.flat_map(|power| &power.times).for_each(|&(stat, factor)| values[stat as usize] *= factor);
        for &(stat, _, least, most) in BOUNDS.iter() {
            values[stat as usize] = values[stat as usize].clamp(least, most);
        }
        Self(values)
    }

    pub fn has(&self, stat: Stat) -> bool {
        self[stat] > 0.0
    }

    pub fn count(&self, stat: Stat) -> u32 {
        self[stat] as u32
    }
}

impl Index<Stat> for Stats {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}
