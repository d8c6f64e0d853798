//! What acts by itself on a board: spitters, spores, fires and bats. Bricks act on a slow beat.

use super::balls::{towards, turned};
use super::{Bat, Bounce, Brick, Event, Stat};
use crate::engine::clock::TICK;
use crate::engine::shapes::{Point, point, wave};
use crate::games::bounce::level::{Kind, ROWS};

pub const BAT_RADIUS: f32 = 11.0;
pub(super) const MOST_BATS: usize = 8;
const BAT_SPEED: f32 = 85.0;
/// Bats keep between these heights, so that one never turns the ball just above the paddle.
const BAT_HEIGHTS: (f32, f32) = (30.0, 380.0);
const BAT_TURN: f32 = 0.04;
const BAT_BOUNTY: u32 = 3;
const BEAT_TICKS: u32 = 12;
/// In beats: between two acts of a spitter, a spore and a fire, and for how long an act is warned of.
const SPIT_BEATS: f32 = 55.0;
const SPORE_BEATS: f32 = 40.0;
const FIRE_BEATS: u32 = 6;
const WARNING_BEATS: u32 = 8;
/// The most that a board's spores grow between them.
const MOST_SPROUTS: u32 = 24;

impl Bounce {
    fn beats_until_it_acts(&self, brick: &Brick) -> Option<u32> {
        let usual = match brick.kind {
            Kind::Spitter => SPIT_BEATS,
            Kind::Spore if self.state.board.sprouts < MOST_SPROUTS => SPORE_BEATS,
            _ => return None,
        };
        let round = (usual / self.stats[Stat::Fury]) as u32;
        // Each has its own place in the round, and none acts before it has had time to warn.
        let first = WARNING_BEATS + 1 + (u32::from(brick.column) * 17 + brick.row.unsigned_abs() * 29) % round;
        let beats = self.state.board.beats;
        Some(first.checked_sub(beats).unwrap_or_else(|| (round - (beats - first) % round) % round))
    }

    pub fn is_about_to_act(&self, brick: &Brick) -> bool {
        self.state.board.finale.is_none() && self.beats_until_it_acts(brick).is_some_and(|beats| beats <= WARNING_BEATS)
    }

    pub(super) fn stir_creatures(&mut self) {
        let is_beat = self.state.board.clock.is_multiple_of(BEAT_TICKS);
        if self.state.board.clock.is_multiple_of(BEAT_TICKS * FIRE_BEATS) {
            self.feed_fires();
        }
        if self.state.frozen > 0 {
            return;
        }
        self.move_bats();
        if !is_beat {
            return;
        }
        self.state.board.beats += 1;
        let is_due = |brick: &&Brick| self.beats_until_it_acts(brick) == Some(0);
        let due: arrayvec::ArrayVec<Brick, 8> = self.state.bricks.iter().filter(is_due).take(8).copied().collect();
        for brick in due {
            if brick.kind == Kind::Spitter { self.spit(self.centre(&brick), 1) } else { self.sprout(&brick) }
        }
    }

    fn feed_fires(&mut self) {
        let damage = self.dart_damage() * self.stats.count(Stat::Heat);
        for index in (0..self.state.bricks.len()).rev() {
            if self.state.bricks[index].burns {
                self.hit(index, damage);
            }
        }
    }

    fn sprout(&mut self, spore: &Brick) {
        const NEIGHBOURS: [(i32, i32); 8] = [(1, 0), (0, -1), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1)];
        for (down, across) in NEIGHBOURS {
            let (row, column) = (spore.row + down, i32::from(spore.column) + across);
            let is_inside = (0..ROWS as i32).contains(&row) && (0..self.columns() as i32).contains(&column);
            if is_inside && self.grow(self.state.board.brick(Kind::Sprout, row, column as u8)) {
                self.state.board.sprouts += 1;
                return;
            }
        }
    }

    pub(super) fn add_bat(&mut self, bat: Bat) {
        self.state.bats.extend((self.state.bats.len() < MOST_BATS).then_some(bat));
    }

    fn move_bats(&mut self) {
        let middle = point(self.width / 2.0, (BAT_HEIGHTS.0 + BAT_HEIGHTS.1) / 2.0);
        let is_in_range = |at: Point| (BAT_HEIGHTS.0..BAT_HEIGHTS.1).contains(&at.y);
        for (index, bat) in self.state.bats.iter_mut().enumerate() {
            let prey = self.state.gems.iter().find(|gem| is_in_range(gem.at)).map(|gem| gem.at);
            let has_strayed = !is_in_range(bat.at) || (bat.at.x - middle.x).abs() > middle.x - 3.0 * BAT_RADIUS;
            bat.heading = match prey.filter(|_| !has_strayed).or(has_strayed.then_some(middle)) {
                Some(goal) => towards(bat.heading, goal - bat.at, BAT_TURN),
                None => turned(bat.heading, 0.003 * wave(self.state.ticks as f32 * TICK / 3.0 + index as f32 * 0.37)),
            };
            bat.at = bat.at + bat.heading * (BAT_SPEED * TICK);
            let stolen = self.state.gems.extract_if(.., |gem| (gem.at - bat.at).length() < 2.0 * BAT_RADIUS);
            bat.loot += stolen.map(|gem| gem.worth).sum::<u32>();
        }
    }

    pub(super) fn swat(&mut self, index: usize) {
        let bat = self.state.bats.remove(index);
        let dice = self.roll();
        self.events.push(Event::Popped(bat.at));
        self.spill(bat.at, bat.loot.min(200) + BAT_BOUNTY, &dice);
    }
}
