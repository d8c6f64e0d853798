//! Lays out a voyage's gates: from a script, or from the seed and without end.

use super::world::{Cue, Obstacle, Prize, Role, Zone};
use super::{Plan, Voyage};
use crate::engine::clock::{TICK, ticks};
use crate::engine::random::Dice;
use crate::games::ContentId;
use crate::games::tap_flight::{Gate, Hazard, Physics};
use nanoserde::{DeRon, SerRon};

pub const GATES_A_ZONE: u32 = 15;
pub const LEVELS_A_ZONE: usize = 5;
const GATES_BEHIND: u32 = 3;
const GATES_AHEAD: u32 = 6;
/// An adventure is halfway to its narrowest gaps and shortest spacing at this gate.
const HALFWAY_GATE: f32 = 90.0;
/// A round of a party closes in on good players too: this is its hardness at first, for each gate, and at most.
const PARTY_START: f32 = 0.22;
const PARTY_HASTE: f32 = 0.025;
const PARTY_HARDEST: f32 = 1.4;
const PARTY_RUN_UP: f32 = 1.2;
/// The share of that way which a journey's spacing goes with each zone, and what its gaps lose with each level of one.
const SPACING_A_ZONE: f32 = 0.1;
const NARROWING_A_LEVEL: f32 = 1.5;
const SLIDE_SECONDS: f32 = 2.8;
/// A pickup lies this far inside its gap's edge.
const PICKUP_INSET: f32 = 20.0;
const PICKUP_CHANCE: f32 = 0.4;
const HELMET_EVERY: u32 = 25;
/// The helmets that a leg has been given lie this many gates apart.
const GIFT_EVERY: u32 = 7;
/// A gate is behind the flier once all of it is this far past.
const CLEARED_BY: f32 = 24.0;

/// A gate of a voyage. Its times are on the course's own clock, which a dash speeds up.
#[derive(Clone, Copy, SerRon, DeRon)]
pub struct Beat {
    pub gate: Gate,
    /// The tick at which it is behind the flier.
    pub clears: u32,
    pub zone: ContentId<Zone>,
    pub role: Role,
    pub prize: Option<Prize>,
    pub is_smashed: bool,
}

impl<P: Physics> Voyage<P> {
    pub fn obstacle(&self, beat: &Beat) -> &Obstacle {
        self.world.obstacle(beat.zone.place(), beat.role)
    }

    /// The gate being passed at this tick of the course, or else the next.
    pub fn beat_at(&self, course: u32) -> Option<&Beat> {
        self.state.beats.iter().find(|beat| beat.clears > course)
    }

    /// The edge, on this side, of the part of the gap that nothing crosses.
    fn clear_edge(&self, beat: &Beat, eta: f32, side: f32) -> f32 {
        let hazards = self.obstacle(beat).hazards.iter();
        let on_side = hazards.filter(|hazard| hazard.sides(&beat.gate).any(|own| own == side));
        beat.gate.centre_at(eta) + side * (beat.gate.gap / 2.0 - on_side.map(Hazard::intrusion).fold(0.0, f32::max))
    }

    pub fn middle_of(&self, beat: &Beat, eta: f32) -> f32 {
        (self.clear_edge(beat, eta, -1.0) + self.clear_edge(beat, eta, 1.0)) / 2.0
    }

    /// Where its prize is across the course.
    pub fn prize_at(&self, beat: &Beat, eta: f32) -> Option<f32> {
        Some(match beat.prize? {
            Prize::Pickup(side) => self.clear_edge(beat, eta, side) - side * PICKUP_INSET,
            Prize::Helmet => self.middle_of(beat, eta),
        })
    }

    /// How far the gaps and spacing have gone from the layout's first figures (0) to its last (1).
    pub fn hardness(&self, index: u32) -> f32 {
        match self.plan {
            Plan::Journey { level, .. } => SPACING_A_ZONE * ((level - 1) / LEVELS_A_ZONE) as f32,
            Plan::Adventure => index as f32 / (index as f32 + HALFWAY_GATE),
            Plan::Party => (PARTY_START + PARTY_HASTE * index as f32).min(PARTY_HARDEST),
        }
    }

    /// An adventure visits the zones in a new order each time round, and never one twice running.
    pub fn zone_of(&self, index: u32) -> usize {
        let (count, visit) = (self.world.zones.len() as u32, index / GATES_A_ZONE);
        let first = match self.plan {
            Plan::Journey { level, .. } => return ((level - 1) / LEVELS_A_ZONE).min(count as usize - 1),
            Plan::Adventure => self.leg.map_or(0, |leg| leg.twist().air.zone),
            Plan::Party => Dice::new(self.seed, "zones", 0).below(count) + self.state.round,
        };
        let mut others: arrayvec::ArrayVec<u32, 16> = (1..count).collect();
        let dice = Dice::new(self.seed, "order", visit / count);
        let step = (0..visit % count).map(|_| others.remove(dice.below(others.len() as u32) as usize)).last();
        ((first + step.unwrap_or(0)) % count) as usize
    }

    /// Each visit shows its zone's two hazards alone, and then mixes them.
    fn improvise(&self, index: u32, dice: &Dice) -> Cue {
        let is_plain = dice.chance(0.45 * (1.0 - self.hardness(index)));
        let role = match index % GATES_A_ZONE {
            0 => Role::Gate,
            _ if is_plain => {
                if dice.chance(self.hardness(index)) {
                    Role::Sliding
                } else {
                    Role::Gate
                }
            }
            1..5 => Role::First,
            5..9 => Role::Second,
            _ => [Role::First, Role::Second, Role::Both, Role::Both][dice.below(4) as usize],
        };
        let is_gift = self.leg.is_some_and(|leg| index % GIFT_EVERY == GIFT_EVERY - 1 && index / GIFT_EVERY < leg.gift);
        let prize = match index % HELMET_EVERY == 2 || is_gift {
            true => Some(Prize::Helmet),
            false => dice.chance(PICKUP_CHANCE).then(|| Prize::Pickup(dice.sign())),
        };
        Cue { role, lane: dice.unit(), prize }
    }

    fn next_beat(&self, previous: Option<&Beat>) -> Option<Beat> {
        let (layout, index) = (&self.world.layout, previous.map_or(0, |beat| beat.gate.index + 1));
        let (zone, hardness) = (self.zone_of(index), self.hardness(index));
        let hardened = |(first, last): (f32, f32)| first + (last - first) * hardness;
        let (dice, cue, gap) = match &self.plan {
            Plan::Journey { level, cues } => {
                let gap = self.world.zones[zone].gap - NARROWING_A_LEVEL * ((level - 1) % LEVELS_A_ZONE) as f32;
                // A level is the same whatever the seed.
                (Dice::new(*level as u64, "beat", index), *cues.get(index as usize)?, gap)
            }
            _ => {
                let dice = Dice::new(self.seed.wrapping_add(self.state.round.into()), "beat", index);
                let cue = self.improvise(index, &dice);
                (dice, cue, hardened(layout.gap))
            }
        };
        let obstacle = self.world.obstacle(zone, cue.role);
        let mut gate = Gate {
            index,
            arrives: ticks(layout.run_up + if matches!(self.plan, Plan::Party) { PARTY_RUN_UP } else { 0.0 }),
            centre: layout.breadth / 2.0,
            gap: gap * obstacle.gap,
            slide: obstacle.slide,
            slide_seconds: SLIDE_SECONDS,
            phase: dice.unit(),
            wind: obstacle.wind * dice.sign(),
            frenzy: 0.0,
        };
        if let Some(previous) = previous {
            let seconds =
                hardened(layout.spacing) / layout.speed * (obstacle.room + self.obstacle(previous).room) / 2.0;
            gate.arrives = previous.gate.arrives + ticks(seconds);
            let free_seconds =
                gate.arrives.saturating_sub(previous.clears) as f32 * TICK - self.seconds_beside(obstacle, 0);
            let physics = self.physics.handled(obstacle.pull, 1.0, 1.0);
            let margin = layout.edge + gate.gap / 2.0 + gate.slide;
            let [least, most] = previous.gate.reach_to(&gate, &physics, free_seconds.max(0.0));
            let lane = margin + cue.lane * (layout.breadth - 2.0 * margin);
            gate.centre = lane.clamp(least, most);
        }
        let clears = gate.arrives + ticks(self.seconds_beside(obstacle, 1));
        let zone = ContentId::at(&self.world.zones, zone);
        Some(Beat { gate, clears, zone, role: cue.role, prize: cue.prize, is_smashed: false })
    }

    /// How long an obstacle is beside the flier: before its middle arrives (0), or after (1).
    fn seconds_beside(&self, obstacle: &Obstacle, way: usize) -> f32 {
        let extent = obstacle.hazards.iter().map(|hazard| hazard.extent()[way]).fold(0.0, f32::max);
        (extent + CLEARED_BY) / self.world.layout.speed
    }

    pub(super) fn extend_course(&mut self) {
        let passed = self.state.passed;
        self.state.beats.retain(|beat| beat.gate.index + GATES_BEHIND >= passed);
        while self.state.beats.last().is_none_or(|last| last.gate.index < passed + GATES_AHEAD) {
            let Some(beat) = self.next_beat(self.state.beats.last()) else { break };
            self.state.beats.push(beat);
        }
    }
}
