//! Cutting rectangles up.

use super::{Rect, Vec2, vec2};

pub fn centred(centre: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
}

pub trait Layout: Sized {
    fn inset(self, x: f32, y: f32) -> Rect;
    /// Centred in this one, and no larger than it.
    fn limited(self, width: f32, height: f32) -> Rect;
    /// Each `cut` takes a strip off one side and returns it.
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// The `index`th cell of a grid, counted along the rows.
    fn cell(self, grid: [usize; 2], gap: f32, index: usize) -> Rect;
    /// What is left above, below, left and right of `hole`. Some of the four may be empty.
    fn without(self, hole: Rect) -> [Rect; 4];

    fn column(self, count: usize, gap: f32, index: usize) -> Rect {
        self.cell([count, 1], gap, index)
    }

    fn row(self, count: usize, gap: f32, index: usize) -> Rect {
        self.cell([1, count], gap, index)
    }
}

impl Layout for Rect {
    fn inset(self, x: f32, y: f32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.w - 2.0 * x, self.h - 2.0 * y)
    }

    fn limited(self, width: f32, height: f32) -> Rect {
        centred(self.center(), self.w.min(width), self.h.min(height))
    }

    fn cut_top(&mut self, height: f32) -> Rect {
        (self.y, self.h) = (self.y + height, self.h - height);
        Rect { y: self.y - height, h: height, ..*self }
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        self.h -= height;
        Rect { y: self.bottom(), h: height, ..*self }
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        (self.x, self.w) = (self.x + width, self.w - width);
        Rect { x: self.x - width, w: width, ..*self }
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        self.w -= width;
        Rect { x: self.right(), w: width, ..*self }
    }

    fn cell(self, [columns, rows]: [usize; 2], gap: f32, index: usize) -> Rect {
        let pitch = (self.size() + gap) / vec2(columns as f32, rows as f32);
        let corner = self.point() + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::new(corner.x, corner.y, pitch.x - gap, pitch.y - gap)
    }

    fn without(mut self, hole: Rect) -> [Rect; 4] {
        let Some(hole) = self.intersect(hole) else { return [self, Rect::default(), Rect::default(), Rect::default()] };
        [
            self.cut_top(hole.y - self.y),
            self.cut_bottom(self.bottom() - hole.bottom()),
            self.cut_left(hole.x - self.x),
            self.cut_right(self.right() - hole.right()),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_around_a_hole_cover_the_rest_exactly_once() {
        let whole = Rect::new(2.0, 2.0, 6.0, 5.0);
        let grid = |side: u8| (0..side).flat_map(move |x| (0..side).map(move |y| vec2(x.into(), y.into())));
        for (corner, size) in grid(10).flat_map(|corner| grid(10).map(move |size| (corner, size))) {
            let hole = Rect::new(corner.x, corner.y, size.x, size.y);
            for point in grid(10).map(|point| point + 0.5) {
                let count = whole.without(hole).iter().filter(|part| part.contains(point)).count();
                assert_eq!(count, usize::from(whole.contains(point) && !hole.contains(point)), "{hole:?} at {point}");
            }
        }
    }
}
