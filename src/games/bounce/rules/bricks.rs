//! Where the bricks are, and which of them something meets.

use super::{Bat, Board, Bounce, Brick, UP};
use crate::engine::clock::{TICK, ticks};
use crate::engine::random::Dice;
use crate::engine::shapes::{Block, Point, point, wave};
use crate::games::bounce::level::Kind;

pub const BRICK: Point = point(28.0, 18.0);
pub(super) const FIRST_ROW: f32 = 36.0;
/// A mover's fastest, in px a second.
const MOVER_SPEED: f32 = 70.0;
/// A ghost brick's round, and the share of it for which it is away.
const GHOST_SECONDS: f32 = 4.0;
const GHOST_AWAY: f32 = 0.4;

/// The empty cells on each side of the movers in this cell's stretch of a row.
fn room_of(row: &[Kind], column: usize) -> (u8, u8) {
    let free_end = |side: &mut dyn Iterator<Item = &Kind>| {
        side.take_while(|kind| matches!(kind, Kind::Empty | Kind::Mover))
            .fold(0, |free, kind| if *kind == Kind::Empty { free + 1 } else { 0 })
    };
    (free_end(&mut row[..column].iter().rev()), free_end(&mut row[column..].iter()))
}

impl Board {
    /// The hits that a whole brick takes here. Bombs and the like always take one.
    pub fn hits_of(&self, kind: Kind) -> u32 {
        if kind.is_frail() { 1 } else { (kind.hits() as f32 * self.toughness.max(1.0)).round() as u32 }
    }

    pub(super) fn brick(&self, kind: Kind, row: i32, column: u8) -> Brick {
        Brick { kind, row, column, hits: self.hits_of(kind), room: (0, 0), burns: false }
    }

    pub(super) fn row_of(&self, row: i32, kinds: &[Kind]) -> impl Iterator<Item = Brick> {
        kinds.iter().enumerate().filter(|(_, kind)| kind.is_brick()).map(move |(column, &kind)| Brick {
            room: if kind == Kind::Mover { room_of(kinds, column) } else { (0, 0) },
            ..self.brick(kind, row, column as u8)
        })
    }
}

impl Bounce {
    pub fn columns(&self) -> usize {
        (self.width / BRICK.x) as usize
    }

    /// Puts out a wall, given row after row, in place of the last.
    pub(super) fn lay_bricks(&mut self, cells: &[Kind], toughness: f32) {
        let columns = self.columns();
        self.state.top = FIRST_ROW;
        self.state.board.toughness = toughness;
        let board = &self.state.board;
        self.state.bricks.clear();
        self.state.bricks.extend(cells.chunks(columns).zip(0..).flat_map(|(kinds, row)| board.row_of(row, kinds)));
        self.state.board.bricks = self.bricks_left();
        for cell in (0..cells.len()).filter(|cell| cells[*cell] == Kind::Bat) {
            self.add_bat(Bat { at: self.cell_centre((cell / columns) as i32, cell % columns), heading: UP, loot: 0 });
        }
    }

    pub(super) fn cell_centre(&self, row: i32, column: usize) -> Point {
        point(self.state.board.left + (column as f32 + 0.5) * BRICK.x, self.state.top + (row as f32 + 0.5) * BRICK.y)
    }

    pub fn centre(&self, brick: &Brick) -> Point {
        let home = self.cell_centre(brick.row, brick.column.into());
        if brick.room == (0, 0) { home } else { point(home.x + self.slide_of(brick), home.y) }
    }

    /// How far a mover is from its cell. Most bricks stand still, and are quicker without this in their way.
    #[cold]
    fn slide_of(&self, mover: &Brick) -> f32 {
        let (left, right) = (f32::from(mover.room.0), f32::from(mover.room.1));
        let reach = (left + right) / 2.0;
        let turns = self.state.ticks as f32 * TICK * MOVER_SPEED / (reach.max(1.0) * BRICK.x * std::f32::consts::TAU);
        BRICK.x * ((right - left) / 2.0 + reach * wave(turns + mover.row as f32 / 2.0))
    }

    /// How far a ghost brick is through its time away, from 0 to 1. Neighbouring rows take turns.
    pub fn absence(&self, brick: &Brick) -> Option<f32> {
        let round = ticks(GHOST_SECONDS);
        let share = || ((self.state.ticks + (brick.row as u32 & 1) * round / 2) % round) as f32 / round as f32;
        (brick.kind == Kind::Ghost).then(|| share() / GHOST_AWAY).filter(|share| *share < 1.0)
    }

    pub fn bricks_left(&self) -> u32 {
        self.state.bricks.iter().filter(|brick| brick.hits > 0).count() as u32
    }

    pub fn has_keys(&self) -> bool {
        self.state.bricks.iter().any(|brick| brick.kind == Kind::Key)
    }

    pub fn can_be_harmed(&self, brick: &Brick) -> bool {
        brick.hits > 0 && (brick.kind != Kind::Lock || !self.has_keys())
    }

    /// Among those that can be broken.
    pub(super) fn nearest_brick(&self, to: Point, is_wanted: impl Fn(&Brick) -> bool) -> Option<usize> {
        let wanted = self.state.bricks.iter().enumerate().filter(|(_, brick)| brick.hits > 0 && is_wanted(brick));
        let ranked =
            wanted.map(|(index, brick)| (index, self.centre(brick) - to)).map(|(index, way)| (index, way.dot(way)));
        ranked.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// The boss, or else the nearest brick that can be broken.
    pub fn nearest_target(&self, to: Point) -> Option<Point> {
        self.face().or_else(|| Some(self.centre(&self.state.bricks[self.nearest_brick(to, |_| true)?])))
    }

    pub fn any_target(&self, dice: &Dice) -> Option<Point> {
        let mut open = self.state.bricks.iter().filter(|brick| brick.hits > 0);
        open.nth(dice.below(self.bricks_left()) as usize).map(|brick| self.centre(brick)).or(self.face())
    }

    /// The bricks that a circle may touch between two places, with their places in the list.
    fn bricks_near(&self, from: Point, to: Point, radius: f32) -> impl Iterator<Item = (usize, &Brick, Point)> {
        let (bricks, reach) = (&self.state.bricks, radius + 0.5);
        let rows_down = |y: f32| (y - self.state.top) / BRICK.y;
        let (top, bottom) = (rows_down(from.y.min(to.y) - reach), rows_down(from.y.max(to.y) + reach));
        let columns = from.x.min(to.x) - reach - BRICK.x / 2.0..from.x.max(to.x) + reach + BRICK.x / 2.0;
        let is_above = |brick: &Brick| brick.row as f32 + 1.0 <= top;
        let start = if bricks.last().is_none_or(is_above) { bricks.len() } else { bricks.partition_point(is_above) };
        let in_rows = (start..).zip(&bricks[start..]).take_while(move |(_, brick)| brick.row as f32 <= bottom);
        in_rows
            .map(|(index, brick)| (index, brick, self.centre(brick)))
            .filter(move |(.., centre)| columns.contains(&centre.x))
    }

    fn solids_near(&self, from: Point, to: Point, radius: f32) -> impl Iterator<Item = (usize, Block)> {
        let is_solid = |brick: &Brick| !matches!(brick.kind, Kind::Portal(_)) && self.absence(brick).is_none();
        let solids = self.bricks_near(from, to, radius).filter(move |(_, brick, _)| is_solid(brick));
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
        (radius..self.width - radius).contains(&at.x)
            && at.y > radius
            && self.solids_near(at, at, radius).all(|(_, block)| block.distance(at) > radius)
    }

    /// The first brick in a circle's way: the share of the step, the normal, and its place in the list.
    pub(super) fn first_brick(&self, from: Point, step: Point, radius: f32) -> Option<(f32, Point, usize)> {
        let contact = |(index, block): (usize, Block)| {
            // A brick that has moved into the ball is hit, whichever way the ball is going.
            let pressed = block.distance(from) < radius - 0.5 && self.can_be_harmed(&self.state.bricks[index]);
            let contact = block.sweep(from, step, radius).or(pressed.then(|| (0.0, step * (-1.0 / step.length()))));
            contact.map(|(share, normal)| (share, normal, index))
        };
        self.solids_near(from, from + step, radius).filter_map(contact).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Adds a brick, unless its cell is taken or a ball is in the way.
    pub(super) fn grow(&mut self, brick: Brick) -> bool {
        let at = self.centre(&brick);
        let block = Block::around(at, BRICK * 0.5);
        let is_in_way =
            |other: &Brick| other.row == brick.row && (other.column == brick.column || other.room != (0, 0));
        let is_free = !self.state.bricks.iter().any(is_in_way)
            && self.state.balls.iter().all(|ball| block.distance(ball.at) > ball.radius);
        if is_free {
            let place = self.state.bricks.partition_point(|other| other.row <= brick.row);
            self.state.bricks.insert(place, brick);
            self.events.push(super::Event::Grew(at));
        }
        is_free
    }
}
