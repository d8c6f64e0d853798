//! The rivals who fly beside the player, and their names.

use super::Flying;
use super::voyage::view::Look;
use crate::engine::colour::Paint;
use crate::engine::layout::centred;
use crate::engine::stage::Stage;
use crate::engine::text::{outlined, width};
use crate::engine::{Rect, Vec2, vec2};
use crate::games::{Ghost, MOST_GHOSTS};
use arrayvec::ArrayVec;

const NAME_SIZE: f32 = 11.0;
/// From a ghost to the near edge of its name.
const NAME_GAP: f32 = 22.0;
/// A crowd is fainter, so that the player stands out.
const CROWD_OPACITY: f32 = 0.6;

#[derive(Default)]
pub struct Ghosts<L> {
    figures: [L; MOST_GHOSTS],
    positions: ArrayVec<Vec2, MOST_GHOSTS>,
}

impl<L: Look> Ghosts<L> {
    pub fn draw<R>(&mut self, ghosts: &[Ghost<R>], flying: impl Fn(&R) -> Flying, elapsed: f32, stage: &mut Stage) {
        let paint = Paint::GHOST.faded(if ghosts.len() > 2 { CROWD_OPACITY } else { 1.0 });
        self.positions.clear();
        // Characters come from two atlas pages in the order of their list, so this keeps each page to one draw call.
        let mut figures: ArrayVec<_, MOST_GHOSTS> = self.figures.iter_mut().zip(ghosts).collect();
        self.positions.extend(figures.iter().map(|(_, ghost)| flying(ghost.run).position));
        for character in 0..super::voyage::TALENTS.len() {
            for (figure, ghost) in figures.iter_mut().filter(|(_, ghost)| ghost.character == character) {
                let flying = Flying { character, paint, is_ghost: true, crash: None, ..flying(ghost.run) };
                figure.draw_flier(flying, elapsed, stage);
            }
        }
    }

    /// Each behind its ghost, unless that of a better one is in the way, or it would seem to be the player's.
    pub fn draw_names<R>(&self, ghosts: &[Ghost<R>], player: Vec2, stage: &mut Stage) {
        let mut taken = ArrayVec::<Rect, MOST_GHOSTS>::new();
        for (ghost, position) in ghosts.iter().zip(&self.positions) {
            let size = vec2(width(ghost.name), 1.0) * NAME_SIZE;
            let area = centred(*position - L::AHEAD * (size / 2.0 + NAME_GAP), size.x, size.y);
            if position.distance(player) > NAME_GAP && !taken.iter().any(|other| other.overlaps(&area)) {
                stage.canvas.text(ghost.name, area.center(), outlined(NAME_SIZE).faded(0.9));
                taken.push(area);
            }
        }
    }
}
