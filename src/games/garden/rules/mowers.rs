//! The mowers, and what happens to a zombie that gets past them.

use super::{Event, GATE, Garden, LANES, Mower};
use crate::engine::clock::TICK;
use crate::games::garden::level::{Plan, Supply};

/// Where the mowers wait, where a used one is, and the house.
pub const MOWER_PARK: f32 = -0.4;
const GONE: f32 = 2.0 * GATE;
const HOUSE: f32 = -0.75;
/// In cells a second.
pub const MOWER_SPEED: f32 = 4.5;
const BLADES: f32 = 0.35;
/// A boss outlives a mower, but loses this much life and this many cells.
const BOSS_WOUND: f32 = 80.0;
const BOSS_SETBACK: f32 = 4.0;

impl Mower {
    pub(super) fn of(plan: &Plan, lane: usize) -> Self {
        Self { x: if plan.mowers && plan.lanes.contains(&lane) { MOWER_PARK } else { GONE }, started_at: None }
    }

    pub fn is_in_sight(&self) -> bool {
        self.x < GATE + 1.0
    }
}

impl Garden {
    pub(super) fn mow(&mut self, events: &mut Vec<Event>) {
        for lane in 0..LANES {
            let mut mower = self.state.mowers[lane];
            let nearest = self.state.zombies[self.lane_range(lane)].first().map_or(GATE, |zombie| zombie.x);
            if mower.x == MOWER_PARK && nearest < MOWER_PARK + BLADES {
                mower.started_at = Some(self.state.ticks);
                events.push(Event::Mowing);
            }
            if mower.started_at.is_some() && mower.is_in_sight() {
                self.drive(&mut mower, lane);
            } else if nearest < HOUSE {
                self.reach_house(lane, nearest, events);
            }
            self.state.mowers[lane] = mower;
        }
    }

    fn drive(&mut self, mower: &mut Mower, lane: usize) {
        mower.x += MOWER_SPEED * TICK;
        for index in self.zombies_between(lane, f32::MIN, mower.x + BLADES) {
            let zombie = &mut self.state.zombies[index];
            if self.plan.units.zombies[zombie.kind.place()].boss {
                zombie.life -= BOSS_WOUND;
                zombie.pushed = BOSS_SETBACK;
                mower.x = GONE;
                return;
            }
            zombie.life = 0.0;
        }
    }

    fn reach_house(&mut self, lane: usize, x: f32, events: &mut Vec<Event>) {
        if self.plan.supply != Supply::Horde {
            return self.lose(lane, x);
        }
        self.state.zombies.remove(self.lane_range(lane).start);
        events.extend((!self.is_breached(lane)).then_some(Event::Breached { lane }));
        self.state.breached |= 1 << lane;
    }

    pub fn is_breached(&self, lane: usize) -> bool {
        self.state.breached >> lane & 1 == 1
    }

    pub fn mowers_used(&self) -> u32 {
        self.state.mowers.iter().filter(|mower| mower.started_at.is_some()).count() as u32
    }
}
