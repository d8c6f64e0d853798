//! Lays out gates so that each can be reached from the one before.

use super::{Hazard, Hull, Physics};
use crate::engine::clock::{TICK, ticks};
use crate::engine::random::Dice;
use crate::engine::shapes::wave;
use nanoserde::{DeRon, SerRon};

/// A gate lies within this share of the distance that the flier could cover to get to it.
const REACH_SHARE: f32 = 0.62;
/// Wind blows over these seconds before its gate, and gets this much more room.
const WIND_SECONDS: [f32; 2] = [1.35, 0.5];
const WIND_ROOM: f32 = 1.4;
/// It is announced this long before it blows.
const WARNING_SECONDS: f32 = 1.0;

/// One mode's course. Distances are in px and times in seconds.
#[derive(DeRon, Clone)]
pub struct Layout {
    /// The field across the course, and how much of each side no gap enters.
    pub breadth: f32,
    pub edge: f32,
    pub speed: f32,
    /// Until the first gate, and until the flier stops waiting for the first tap.
    pub run_up: f32,
    pub grace: f32,
    pub spacing: (f32, f32),
    pub gap: (f32, f32),
    /// What every gate is made of.
    pub hazards: Vec<Hazard>,
    /// Each gate's gap is narrower by `amount`, down to `limit`.
    pub narrowing: Option<Twist>,
    /// Gates slide `amount` each way, once in `limit` seconds.
    pub sliding: Option<Twist>,
    /// A wind of strength `amount` blows before the gate.
    pub wind: Option<Twist>,
    /// Hammers swing wider and faster by a share of `amount` each gate, up to `limit`.
    pub frenzy: Option<Twist>,
}

#[derive(DeRon, Clone, Copy)]
pub struct Twist {
    /// The gate, counted from 0, that brings it in.
    from: u32,
    amount: f32,
    #[nserde(default)]
    limit: f32,
}

#[derive(Clone, Copy, Debug, Default, SerRon, DeRon)]
pub struct Gate {
    pub index: u32,
    pub arrives: u32,
    pub centre: f32,
    pub gap: f32,
    pub slide: f32,
    pub slide_seconds: f32,
    /// Where its sliding and swinging stand as it arrives, in turns.
    pub phase: f32,
    pub wind: f32,
    pub frenzy: f32,
}

impl Gate {
    /// Seconds until it reaches the flier; negative once it has passed.
    pub fn eta(&self, tick: u32) -> f32 {
        (i64::from(self.arrives) - i64::from(tick)) as f32 * TICK
    }

    pub fn centre_at(&self, eta: f32) -> f32 {
        if self.slide == 0.0 {
            self.centre
        } else {
            self.centre + self.slide * wave(self.phase - eta / self.slide_seconds)
        }
    }

    /// -1 or 1, for whatever may go either way here.
    pub fn chance_side(&self) -> f32 {
        if self.phase < 0.5 { -1.0 } else { 1.0 }
    }

    /// The least and the most that the next gate's centre may be, with this long to get there.
    pub fn reach_to(&self, next: &Self, physics: &impl Physics, free_seconds: f32) -> [f32; 2] {
        // Both gaps may have slid away from each other, and the wind may blow against the flier.
        let share = if next.wind == 0.0 { REACH_SHARE } else { REACH_SHARE / 3.0 };
        let [back, forth] = physics.reach(free_seconds).map(|reach| (reach * share - next.slide - self.slide).max(0.0));
        [self.centre - back, self.centre + forth]
    }

    pub fn wind_at(&self, eta: f32) -> f32 {
        if (WIND_SECONDS[1]..WIND_SECONDS[0]).contains(&eta) { self.wind } else { 0.0 }
    }

    /// Seconds that its wind has been announced for, until it stops blowing.
    pub fn warned_for(&self, eta: f32) -> Option<f32> {
        Some(WIND_SECONDS[0] + WARNING_SECONDS - eta)
            .filter(|seconds| self.wind != 0.0 && *seconds >= 0.0 && eta >= WIND_SECONDS[1])
    }
}

impl Layout {
    /// How long a gate keeps the flier in its gap.
    pub fn seconds_in_gate(&self, hull: Hull) -> f32 {
        let furthest = |way: usize| self.hazards.iter().map(|hazard| hazard.extent()[way]).fold(0.0, f32::max);
        (furthest(0) + furthest(1) + 2.0 * (hull.half_line + hull.radius)) / self.speed
    }

    /// The gate after `previous`, or the first. It depends on the seed alone.
    pub fn gate(&self, physics: &impl Physics, seed: u64, previous: Option<&Gate>) -> Gate {
        let index = previous.map_or(0, |gate| gate.index + 1);
        let dice = Dice::new(seed, "gate", index);
        let begun = |twist: Option<Twist>| twist.filter(|twist| index >= twist.from);
        let grown = |twist: Twist| twist.amount * (index - twist.from + 1) as f32;
        let mut gate = Gate { index, gap: dice.between(self.gap.0, self.gap.1), phase: dice.unit(), ..Gate::default() };
        let Some(previous) = previous else {
            return Gate { arrives: ticks(self.run_up), centre: self.breadth / 2.0, ..gate };
        };

        gate.gap =
            begun(self.narrowing).map_or(gate.gap, |narrowing| (gate.gap - grown(narrowing)).max(narrowing.limit));
        gate.frenzy = begun(self.frenzy).map_or(0.0, |frenzy| grown(frenzy).min(frenzy.limit));
        // A twist always comes at its first gate, and no gate has two.
        let mut seconds = dice.between(self.spacing.0, self.spacing.1) / self.speed;
        if let Some(wind) =
            begun(self.wind).filter(|wind| index == wind.from || previous.wind == 0.0 && dice.chance(0.3))
        {
            (gate.wind, seconds) = (wind.amount * dice.sign(), seconds * WIND_ROOM);
        } else if let Some(sliding) = begun(self.sliding).filter(|sliding| index == sliding.from || dice.chance(0.5)) {
            (gate.slide, gate.slide_seconds) = (sliding.amount, sliding.limit);
        }
        gate.arrives = previous.arrives + ticks(seconds);

        let free_seconds = (seconds - self.seconds_in_gate(physics.hull())).max(0.0);
        let [least, most] = previous.reach_to(&gate, physics, free_seconds);
        let margin = self.edge + self.gap.1 / 2.0 + self.sliding.map_or(0.0, |sliding| sliding.amount);
        gate.centre = dice.between(least.max(margin), most.min(self.breadth - margin));
        gate
    }
}
