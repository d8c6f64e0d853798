//! Damage, and what comes of a broken brick.

use super::{BRICK, Bounce, Brick, Drop, Event, FACE_RADIUS, Moment, Stat};
use crate::engine::clock::ticks;
use crate::engine::random::Dice;
use crate::engine::shapes::Point;
use crate::games::bounce::level::Kind;

/// With no brick hit for this long, help strikes one; then again at the shorter interval.
pub const HELP_SECONDS: [f32; 2] = [8.0, 3.0];
const CHAIN_SECONDS: f32 = 0.09;
/// A bomb or a rocket breaks any brick of an ordinary board.
const BOMB_HITS: u32 = 3;
const POINTS_A_HIT: u32 = 1;
const MOST_DROPS: usize = 6;
const FIRE_SPREADS: f32 = 0.55;

impl Bounce {
    pub(super) fn ball_damage(&self) -> u32 {
        let stats = &self.stats;
        let rally = stats[Stat::Rally] * self.state.combo.min(40) as f32;
        let fortune = stats[Stat::Fortune] * self.multiplier() as f32;
        let desperation = if self.state.lives == 1 { stats[Stat::Desperation] } else { 0.0 };
        (stats[Stat::Damage] + rally + fortune + desperation).min(9999.0) as u32
    }

    /// Of blasts and beams, which are as strong as the ball.
    pub(super) fn effect_damage(&self) -> u32 {
        (self.stats[Stat::Damage] * self.stats[Stat::Might]) as u32
    }

    /// Of sparks, bolts and lightning.
    pub(super) fn dart_damage(&self) -> u32 {
        self.stats.count(Stat::Might)
    }

    /// Whether the brick broke.
    pub(super) fn hit(&mut self, index: usize, damage: u32) -> bool {
        let brick = self.state.bricks[index];
        if !self.can_be_harmed(&brick) {
            return false;
        }
        self.state.drought = if self.state.boss.is_some() { self.state.drought } else { 0 };
        if brick.hits > damage {
            self.state.bricks[index].hits -= damage;
            self.events.push(Event::Cracked(self.centre(&brick)));
            return false;
        }
        self.break_brick(index);
        true
    }

    pub(super) fn break_brick(&mut self, index: usize) {
        let brick = self.state.bricks.remove(index);
        let at = self.centre(&brick);
        self.state.combo += 1;
        self.state.best_combo = self.state.best_combo.max(self.state.combo);
        self.state.tally.bricks += 1;
        self.earn(POINTS_A_HIT * brick.kind.hits());
        self.events.push(Event::Broke { brick, at });
        self.announce(Moment::Break, at);
        // What a brick holds depends on its place, so everyone on a seed finds the same things.
        let place = (brick.row as u32) << 8 | u32::from(brick.column);
        let dice = Dice::new(self.seed.wrapping_add(self.wall_number().into()), "drop", place);
        self.yield_loot(&brick, at, &dice);
        match brick.kind {
            Kind::Blast => self.state.blasts.push((self.state.ticks + ticks(CHAIN_SECONDS), at)),
            Kind::Rocket => self.state.rockets.push(at),
            Kind::Geode => self.add_ball(at, &dice),
            Kind::Icicle => self.drop_icicle(at),
            Kind::Key if !self.has_keys() => self.events.push(Event::Unlocked),
            _ => {}
        }
        if brick.burns && dice.chance(FIRE_SPREADS) {
            self.ignite_near(at, 1.5 * BRICK.x);
        }
    }

    fn yield_loot(&mut self, brick: &Brick, at: Point, dice: &Dice) {
        let chance = self.drop_chance * self.stats[Stat::Luck];
        if (dice.chance(chance) || brick.kind == Kind::Gift) && self.state.drops.len() < MOST_DROPS {
            // An expedition's lives are won only on its way.
            let is_allowed =
                |drop: &Drop| self.state.trip.is_none() || !drop.power.row().gives.contains(&super::Deed::Life);
            let drop = self.draw_power(dice).map(|power| Drop { power, at }).filter(is_allowed);
            self.state.drops.extend(drop);
        }
        if brick.kind != Kind::Sprout {
            self.spill(at, (brick.kind.hits() as f32 * self.stats[Stat::Gems] + dice.unit()) as u32, dice);
        }
    }

    /// Harms each brick whose middle is within `reach` each way, and a boss that is as near.
    pub(super) fn harm_around(&mut self, at: Point, reach: Point, damage: u32) {
        let is_near = |centre: Point, size: f32| {
            (centre.x - at.x).abs() < reach.x + size && (centre.y - at.y).abs() < reach.y + size
        };
        for index in (0..self.state.bricks.len()).rev() {
            if is_near(self.centre(&self.state.bricks[index]), 0.0) {
                self.hit(index, damage);
            }
        }
        if self.face().is_some_and(|face| is_near(face, FACE_RADIUS / 2.0)) {
            self.harm_boss(damage, false);
        }
    }

    pub(super) fn set_off_fuses(&mut self) {
        while self.state.blasts.first().is_some_and(|(tick, _)| *tick <= self.state.ticks) {
            let (_, at) = self.state.blasts.remove(0);
            self.blast(at, BOMB_HITS * self.effect_damage());
        }
        if let Some(at) = self.state.rockets.pop() {
            self.slice_row(at, BOMB_HITS * self.effect_damage());
        }
    }

    pub(super) fn help(&mut self) {
        self.state.drought += 1;
        if self.state.drought < ticks(HELP_SECONDS[0]) {
            return;
        }
        if let Some(face) = self.face() {
            self.events.push(Event::Helped(face));
            self.harm_boss(self.ball_damage(), true);
        } else if let Some(index) = self.state.bricks.iter().rposition(|brick| self.can_be_harmed(brick)) {
            self.strike_down(index);
        }
        self.state.drought = ticks(HELP_SECONDS[0] - HELP_SECONDS[1]);
    }

    pub(super) fn strike_down(&mut self, index: usize) {
        self.events.push(Event::Helped(self.centre(&self.state.bricks[index])));
        self.break_brick(index);
    }

    /// Takes away the bricks from this place in the list on, for nothing.
    pub(super) fn crumble_from(&mut self, first: usize) {
        while let Some(brick) = self.state.bricks.get(first..).and_then(|rest| rest.last().copied()) {
            self.events.push(Event::Crumbled { brick, at: self.centre(&brick) });
            self.state.bricks.pop();
        }
    }
}
