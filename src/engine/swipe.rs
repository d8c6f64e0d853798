//! Tells a drag over a scrolling grid from a tap on one of its cells.

use super::Rect;
use super::input::{Input, Pointer};

/// In menu units: how far a pointer moves before it is dragging, and the least of a cell that can be chosen.
const SLACK: f32 = 8.0;
const LEAST_TARGET: f32 = 44.0;

/// What has been done to the grid since it was last drawn.
#[derive(Clone, Copy, Default)]
pub struct Swipe {
    pub pixels: f32,
    pub notches: f32,
    pub is_held: bool,
}

#[derive(Default)]
pub struct Swiper {
    /// The grid on show, in device pixels, and those to a menu unit.
    pub area: Option<Rect>,
    pub scale: f32,
    pub swipe: Swipe,
    /// The pointer that is down on it, its last height, and whether it has begun to drag.
    grip: Option<(Pointer, f32, bool)>,
}

impl Swiper {
    /// Whether this input drags the grid, and so is no longer a press on anything in it.
    pub fn take(&mut self, input: Input) -> bool {
        match (input, self.grip) {
            (Input::Wheel(notches), _) if self.area.is_some() => self.swipe.notches += notches,
            (Input::Press(pointer, pixel), _) if self.area.is_some_and(|area| area.contains(pixel)) => {
                self.grip = Some((pointer, pixel.y, false));
            }
            (Input::Move(pointer, pixel), Some((holder, last, is_dragging)))
                if pointer == holder && (is_dragging || (pixel.y - last).abs() > SLACK * self.scale) =>
            {
                self.swipe.pixels += pixel.y - last;
                self.grip = Some((holder, pixel.y, true));
                return true;
            }
            (Input::Release(pointer, _) | Input::Cancel(pointer), Some((holder, ..))) if pointer == holder => {
                self.grip = None
            }
            (Input::Focus(false), _) => self.grip = None,
            _ => {}
        }
        false
    }

    pub fn take_swipe(&mut self) -> Swipe {
        Swipe { is_held: self.grip.is_some(), ..std::mem::take(&mut self.swipe) }
    }

    /// The part of a cell that is on show, if that is enough to be chosen.
    pub fn visible_part(&self, cell: Rect) -> Option<Rect> {
        let part = cell.intersect(self.area?)?;
        (part.h + 0.5 >= cell.h.min(LEAST_TARGET * self.scale)).then_some(part)
    }
}
