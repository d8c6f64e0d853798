//! Where bricks are, what breaks them, and the rows of the endless game.

use super::{Bounce, Brick, Descent, Drop, Event, FIELD};
use crate::engine::clock::{TICK, ticks};
use crate::engine::random::Dice;
use crate::engine::shapes::{Block, Point, point, wave};
use crate::games::bounce::level::{COLUMNS, Design, GEM_COLOURS, Kind};

pub const BRICK: Point = point(28.0, 18.0);
const FIRST_ROW: f32 = 36.0;
/// In the endless game, a brick that gets here costs a life and takes the lowest rows with it.
pub const DANGER_LINE: f32 = 500.0;
const MERCY_LINE: f32 = 300.0;
/// Rows hurry down until they reach this far.
const HURRY_LINE: f32 = 170.0;
/// With no brick hit for this long, help strikes one; then again at the shorter interval.
pub const HELP_SECONDS: [f32; 2] = [10.0, 3.0];
const CHAIN_SECONDS: f32 = 0.09;
/// A mover's fastest, in px a second.
const MOVER_SPEED: f32 = 70.0;
const MOST_COMBO_BONUS: u32 = 8;

/// The empty cells on each side of the movers in this cell's stretch of a row.
fn room_of(row: &[Kind], column: usize) -> (u8, u8) {
    let free_end = |side: &mut dyn Iterator<Item = &Kind>| {
        side.take_while(|kind| matches!(kind, Kind::Empty | Kind::Mover))
            .fold(0, |free, kind| if *kind == Kind::Empty { free + 1 } else { 0 })
    };
    (free_end(&mut row[..column].iter().rev()), free_end(&mut row[column..].iter()))
}

fn bricks_of(row: i32, kinds: &[Kind]) -> impl Iterator<Item = Brick> {
    kinds.iter().enumerate().filter(|(_, kind)| **kind != Kind::Empty).map(move |(column, &kind)| Brick {
        kind,
        row,
        column: column as u8,
        hits: kind.hits(),
        room: if kind == Kind::Mover { room_of(kinds, column) } else { (0, 0) },
    })
}

impl Bounce {
    pub(super) fn lay_bricks(&mut self, design: Option<&Design>) {
        match design {
            Some(design) => {
                self.state.top = FIRST_ROW;
                self.state
                    .bricks
                    .extend(design.cells.chunks(COLUMNS).zip(0..).flat_map(|(kinds, row)| bricks_of(row, kinds)));
            }
            None => {
                self.state.top = HURRY_LINE - BRICK.y;
                self.add_rows();
            }
        }
    }

    pub fn centre(&self, brick: &Brick) -> Point {
        let mut column = f32::from(brick.column) + 0.5;
        if brick.room != (0, 0) {
            let (left, right) = (f32::from(brick.room.0), f32::from(brick.room.1));
            let reach = (left + right) / 2.0;
            let turns =
                self.state.ticks as f32 * TICK * MOVER_SPEED / (reach.max(1.0) * BRICK.x * std::f32::consts::TAU);
            column += (right - left) / 2.0 + reach * wave(turns + brick.row as f32 / 2.0);
        }
        point(column * BRICK.x, self.state.top + (brick.row as f32 + 0.5) * BRICK.y)
    }

    /// The bricks that a circle may touch between two places, with their places in the list.
    fn bricks_near(&self, from: Point, to: Point, radius: f32) -> impl Iterator<Item = (usize, &Brick, Point)> {
        let (bricks, reach) = (&self.state.bricks, radius + 0.5);
        let [first, last] = [from.y.min(to.y) - reach, from.y.max(to.y) + reach]
            .map(|y| libm::floorf((y - self.state.top) / BRICK.y) as i32);
        let columns = from.x.min(to.x) - reach - BRICK.x / 2.0..from.x.max(to.x) + reach + BRICK.x / 2.0;
        let start = bricks.partition_point(|brick| brick.row < first);
        let in_rows = bricks.iter().enumerate().skip(start).take_while(move |(_, brick)| brick.row <= last);
        in_rows
            .map(|(index, brick)| (index, brick, self.centre(brick)))
            .filter(move |(.., centre)| columns.contains(&centre.x))
    }

    fn solids_near(&self, from: Point, to: Point, radius: f32) -> impl Iterator<Item = (usize, Block)> {
        let solids = self.bricks_near(from, to, radius).filter(|(_, brick, _)| !matches!(brick.kind, Kind::Portal(_)));
        solids.map(|(index, _, centre)| (index, Block::around(centre, BRICK * 0.5)))
    }

    pub(super) fn portals_near(&self, from: Point, to: Point, radius: f32) -> impl Iterator<Item = (usize, Point)> {
        self.bricks_near(from, to, radius)
            .filter(|(_, brick, _)| matches!(brick.kind, Kind::Portal(_)))
            .map(|(index, _, centre)| (index, centre))
    }

    pub(super) fn twin_of(&self, portal: usize) -> Point {
        let bricks = &self.state.bricks;
        let twin = (0..bricks.len()).find(|&other| other != portal && bricks[other].kind == bricks[portal].kind);
        self.centre(&bricks[twin.unwrap_or(portal)])
    }

    pub(super) fn has_room(&self, at: Point, radius: f32) -> bool {
        (radius..FIELD.x - radius).contains(&at.x)
            && at.y > radius
            && self.solids_near(at, at, radius).all(|(_, block)| block.distance(at) > radius)
    }

    /// The first brick in a circle's way: the share of the step, the normal, and its place in the list.
    pub(super) fn first_brick(&self, from: Point, step: Point, radius: f32) -> Option<(f32, Point, usize)> {
        let contact = |(index, block): (usize, Block)| {
            // A brick that has moved into the ball breaks, whichever way the ball is going.
            let pressed = self.state.bricks[index].hits > 0 && block.distance(from) < radius - 0.5;
            let contact = block.sweep(from, step, radius).or(pressed.then(|| (0.0, step * (-1.0 / step.length()))));
            contact.map(|(share, normal)| (share, normal, index))
        };
        self.solids_near(from, from + step, radius).filter_map(contact).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub(super) fn hit(&mut self, index: usize, damage: u8, events: &mut Vec<Event>) {
        let brick = self.state.bricks[index];
        let at = self.centre(&brick);
        if brick.hits == 0 {
            return events.push(Event::Clanged(at));
        }
        self.state.drought = 0;
        if brick.hits > damage {
            self.state.bricks[index].hits -= damage;
            return events.push(Event::Cracked(at));
        }
        self.state.bricks.remove(index);
        self.state.combo += 1;
        self.state.best_combo = self.state.best_combo.max(self.state.combo);
        let points =
            5 * (u32::from(brick.kind.hits()) + self.state.combo.min(MOST_COMBO_BONUS)) * self.stats.score_factor;
        self.state.score += points;
        events.push(Event::Broke { brick, at, points });
        if brick.kind == Kind::Blast {
            self.state.blasts.push((self.state.ticks + ticks(CHAIN_SECONDS), at));
        }
        // What a brick holds depends on its place, so everyone on a seed finds the same things.
        let dice = Dice::new(self.seed, "drop", (brick.row as u32) << 8 | u32::from(brick.column));
        if dice.chance(self.tuning.drop_chance / if self.is_endless() { 2.0 } else { 1.0 }) || brick.kind == Kind::Gift
        {
            self.state.drops.extend(self.draw_power(&dice).map(|power| Drop { power, at }));
        }
    }

    fn break_all(&mut self, doomed: impl Fn(Point) -> bool, events: &mut Vec<Event>) {
        for index in (0..self.state.bricks.len()).rev() {
            if self.state.bricks[index].hits > 0 && doomed(self.centre(&self.state.bricks[index])) {
                self.hit(index, u8::MAX, events);
            }
        }
    }

    pub(super) fn set_off_blasts(&mut self, events: &mut Vec<Event>) {
        while self.state.blasts.first().is_some_and(|(tick, _)| *tick <= self.state.ticks) {
            let (_, at) = self.state.blasts.remove(0);
            events.push(Event::Exploded(at));
            self.break_all(
                |centre| (centre.x - at.x).abs() < 1.5 * BRICK.x && (centre.y - at.y).abs() < 1.5 * BRICK.y,
                events,
            );
        }
    }

    pub(super) fn help(&mut self, events: &mut Vec<Event>) {
        self.state.drought += 1;
        let due = self.state.drought >= ticks(HELP_SECONDS[0]);
        if let Some(index) = due.then(|| self.state.bricks.iter().rposition(|brick| brick.hits > 0)).flatten() {
            events.push(Event::Helped(self.centre(&self.state.bricks[index])));
            self.hit(index, u8::MAX, events);
            self.state.drought = ticks(HELP_SECONDS[0] - HELP_SECONDS[1]);
        }
    }

    /// Mirrored patterns in bands of colour, tougher as they go on.
    fn add_rows(&mut self) {
        while self.state.top - (self.state.rows_made as f32 - 1.0) * BRICK.y > 0.0 {
            let number = self.state.rows_made;
            let (dice, toughness) = (Dice::new(self.seed, "row", number), (number as f32 / 150.0).min(0.45));
            let mut kinds = [Kind::Empty; COLUMNS];
            for column in 0..=COLUMNS / 2 {
                kinds[column] = match dice.unit() {
                    ..0.3 => Kind::Empty,
                    ..0.345 => Kind::Blast,
                    ..0.365 => Kind::Gift,
                    _ if dice.chance(toughness / 3.0) => Kind::Tougher,
                    _ if dice.chance(toughness) => Kind::Tough,
                    _ => Kind::Gem((number / 2 % u32::from(GEM_COLOURS)) as u8),
                };
                kinds[COLUMNS - 1 - column] = kinds[column];
            }
            for (index, brick) in bricks_of(-(number as i32), &kinds).enumerate() {
                self.state.bricks.insert(index, brick);
            }
            self.state.rows_made += 1;
        }
    }

    /// How far down the lowest brick reaches.
    pub fn depth(&self) -> f32 {
        self.state.bricks.last().map_or(0.0, |brick| self.centre(brick).y + BRICK.y / 2.0)
    }

    /// Whether the rows have reached the danger line.
    pub(super) fn descend(&mut self, descent: Descent, events: &mut Vec<Event>) -> bool {
        let pace = descent.speed + descent.speed_a_minute * self.state.ticks as f32 * TICK / 60.0;
        self.state.top += TICK * if self.depth() < HURRY_LINE { pace.max(24.0) } else { pace };
        self.add_rows();
        let overrun = self.depth() > DANGER_LINE;
        if overrun {
            while let Some(&brick) = self.state.bricks.last().filter(|brick| self.centre(brick).y > MERCY_LINE) {
                events.push(Event::Crumbled { brick, at: self.centre(&brick) });
                self.state.bricks.pop();
            }
        }
        overrun
    }
}
