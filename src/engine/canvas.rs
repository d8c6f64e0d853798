//! Collects a frame's quads. It never touches the GPU, so whole screens run in tests.

use super::captions::Captions;
use super::colour::{Colour, Paint};
use super::sprite::{Page, Place, Sprite, at, still};
use super::{Rect, Vec2, vec2};
use macroquad::math::Affine2;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec2,
    pub texel: Vec2,
    paint: Paint,
}

/// What one draw call covers.
pub enum Batch {
    /// With no page, these are backings, or the shapes that start a frame, such as its sky. They cover most of
    /// the window, and fill far quicker for reading no texture.
    Quads { page: Option<Page>, count: usize },
    /// A copy of `sprite`, `size` pixels across, at each of `Canvas::crowd` within `pixels`.
    Crowd { sprite: &'static Sprite, size: f32, pixels: Rect },
    /// What follows is cut to these pixels.
    Clip(Rect),
}

/// Maps units to device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub scale: f32,
    pub origin: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { scale: 1.0, origin: Vec2::ZERO }
    }
}

impl Camera {
    /// Shows all of `field` as large as fits in `pixels`; `anchor` shares out the room left over.
    pub fn fitting(field: Rect, pixels: Rect, anchor: Vec2) -> Self {
        let scale = (pixels.size() / field.size()).min_element().max(0.001);
        let origin = pixels.point() + (pixels.size() - field.size() * scale) * anchor - field.point() * scale;
        Self { scale, origin: origin.round() }
    }

    pub fn to_pixels(self, point: Vec2) -> Vec2 {
        point * self.scale + self.origin
    }

    pub fn to_units(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }

    pub fn rect_to_pixels(self, rect: Rect) -> Rect {
        spanning(self.to_pixels(rect.point()), rect.size() * self.scale)
    }

    pub fn rect_to_units(self, pixels: Rect) -> Rect {
        spanning(self.to_units(pixels.point()), pixels.size() / self.scale)
    }
}

fn spanning(corner: Vec2, size: Vec2) -> Rect {
    Rect::new(corner.x, corner.y, size.x, size.y)
}

pub(super) fn corners(rect: Rect) -> [Vec2; 4] {
    [rect.point(), vec2(rect.right(), rect.y), vec2(rect.right(), rect.bottom()), vec2(rect.x, rect.bottom())]
}

/// The far edge of a crowd's area.
pub const CROSSING: f32 = 32768.0;
/// Point sprites cost one vertex each, but some drivers cap their size here.
const LARGEST_POINT: f32 = 63.0;
/// More than any game draws, so that the lists do not grow in the middle of play.
const USUAL_QUADS: usize = 4096;
const USUAL_BATCHES: usize = 16;
const WHOLE: Rect = Rect { x: 0.0, y: 0.0, w: 1.0, h: 1.0 };
/// Every atlas is white here.
const WHITE_TEXEL: Vec2 = vec2(4.0, 4.0);
/// How much of a nine-slice sprite's middle stretches, in units.
const STRETCHY_MIDDLE: f32 = 6.0;

#[derive(Default)]
pub struct Canvas {
    /// In device pixels.
    pub size: Vec2,
    pub camera: Camera,
    pub quads: Vec<[Vertex; 4]>,
    pub batches: Vec<Batch>,
    /// Centres for `draw_crowd`. Their owner moves them here, so a million are never copied. Only a number's
    /// size counts, up to `CROSSING`, so one that grows and wraps crosses the area, comes back, and so on.
    pub crowd: Vec<[i16; 2]>,
    /// A bit for each atlas page that the screen will soon draw from, besides those that it has.
    foreseen: u32,
    is_clipped: bool,
    /// For a screen with no scenery; clearing is far cheaper than filling.
    pub clear_colour: Option<Colour>,
    /// Text that had to shrink past the readable size this frame.
    pub cramped: Vec<String>,
    pub captions: Captions,
    /// Whether text grows wherever its box has room.
    pub has_large_text: bool,
}

impl Canvas {
    pub fn begin(&mut self, size: Vec2) {
        self.size = size;
        self.clear_colour = None;
        self.foreseen = 0;
        self.quads.clear();
        self.quads.reserve(USUAL_QUADS);
        self.batches.clear();
        self.batches.reserve(USUAL_BATCHES);
        self.cramped.clear();
        self.captions.clear();
    }

    /// Keeps a sprite's page ready, though nothing of it is drawn yet.
    pub fn foresee(&mut self, sprite: &Sprite) {
        self.foreseen |= sprite.page.bit();
    }

    /// A bit for each atlas page that this frame needs.
    pub fn pages(&self) -> u32 {
        let bit = |batch: &Batch| if let Batch::Quads { page: Some(page), .. } = batch { page.bit() } else { 0 };
        self.batches.iter().fold(self.foreseen, |pages, batch| pages | bit(batch))
    }

    pub fn clip(&mut self, pixels: Option<Rect>) {
        if std::mem::replace(&mut self.is_clipped, pixels.is_some()) || pixels.is_some() {
            self.batches.push(Batch::Clip(pixels.unwrap_or(spanning(Vec2::ZERO, self.size))));
        }
    }

    /// The whole window, in the camera's units.
    pub fn visible(&self) -> Rect {
        self.camera.rect_to_units(spanning(Vec2::ZERO, self.size))
    }

    pub fn draw(&mut self, sprite: &Sprite, place: Place) {
        self.paint(sprite, place, Paint::PLAIN);
    }

    pub fn paint(&mut self, sprite: &Sprite, place: Place, paint: impl Into<Paint>) {
        self.textured(sprite, WHOLE, sprite.rect(), place, paint.into());
    }

    /// Fills `area` with the middle of a sprite, leaving off at least `margin` of it at each side.
    pub fn cover(&mut self, sprite: &Sprite, area: Rect, margin: f32, paint: Paint) {
        let share = area.size() / sprite.size();
        let share = share / share.max_element() * (1.0 - 2.0 * margin);
        self.textured(sprite, spanning((1.0 - share) / 2.0, share), area, still(Vec2::ZERO), paint);
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.gradient(area, colour, colour);
    }

    pub fn gradient(&mut self, area: Rect, top: Colour, bottom: Colour) {
        if area.w > 0.0 && area.h > 0.0 {
            self.shape(corners(area), [top, top, bottom, bottom]);
        }
    }

    /// A vertical gradient through evenly spaced colours.
    pub fn bands(&mut self, area: Rect, stops: &[Colour]) {
        let height = area.h / (stops.len() - 1) as f32;
        for (index, pair) in stops.windows(2).enumerate() {
            self.gradient(Rect { y: area.y + height * index as f32, h: height, ..area }, pair[0], pair[1]);
        }
    }

    /// Joins the last batch, since every atlas has a white corner.
    pub fn shape(&mut self, points: [Vec2; 4], colours: [Colour; 4]) {
        let page = match self.batches.last() {
            Some(&Batch::Quads { page, .. }) => page,
            _ => None,
        };
        self.push(page, points.map(|point| self.camera.to_pixels(point)), [WHITE_TEXEL; 4], colours.map(Paint::from));
    }

    /// Repeats a sprite over `area`, cut to it, with one copy's top left corner at `anchor`.
    pub fn tile(&mut self, sprite: &Sprite, area: Rect, anchor: Vec2, paint: impl Into<Paint>) {
        self.tile_turned(sprite, area, anchor, at(Vec2::ZERO), paint);
    }

    /// As `tile`, with the result moved, turned or mirrored by `place`.
    pub fn tile_turned(&mut self, sprite: &Sprite, area: Rect, anchor: Vec2, place: Place, paint: impl Into<Paint>) {
        let (size, paint) = (sprite.size(), paint.into());
        let ink = if sprite.ink.is_empty() { &[[0, 255]] } else { sprite.ink };
        // A window of freak proportions would otherwise ask for thousands of copies.
        let copies =
            |from: f32, to: f32, side: f32| ((from / side).floor() as i32..(to / side).ceil() as i32).take(128);
        for row in copies(area.y - anchor.y, area.bottom() - anchor.y, size.y) {
            for column in copies(area.x - anchor.x, area.right() - anchor.x, size.x) {
                let copy = spanning(anchor + vec2(column as f32, row as f32) * size, size);
                let span_at = |x: f32| (x - copy.x) / size.x * ink.len() as f32;
                for span in span_at(area.x) as usize..ink.len().min(span_at(area.right()).ceil() as usize) {
                    // Worked out the same way from both sides, so that neighbours meet with no crack.
                    let edge = |span: usize| anchor.x + (column as f32 + span as f32 / ink.len() as f32) * size.x;
                    let height = |share: u8| copy.y + f32::from(share) / 255.0 * size.y;
                    let near = vec2(edge(span), height(ink[span][0])).max(area.point());
                    let far = vec2(edge(span + 1), height(ink[span][1])).min(area.point() + area.size());
                    if near.cmplt(far).all() {
                        let part = spanning((near - copy.point()) / size, (far - near) / size);
                        self.textured(sprite, part, spanning(near, far - near), place, paint);
                    }
                }
            }
        }
    }

    /// One parallax layer across the window, its pivot at height `y`, moved left by `scroll`.
    pub fn layer(&mut self, sprite: &Sprite, y: f32, scroll: f32, paint: impl Into<Paint>) {
        let band = Rect { y: y + sprite.rect().y, h: sprite.size().y, ..self.visible() };
        self.tile(sprite, band, vec2(-scroll.rem_euclid(sprite.size().x), band.y), paint);
    }

    /// Stretches a sprite's middle over `area`, with its corners drawn at `scale` or less.
    pub fn nine_slice(&mut self, sprite: &Sprite, area: Rect, scale: f32, paint: impl Into<Paint>) {
        self.slices(sprite, area, scale, paint.into(), 0..9);
    }

    /// A nine-slice whose middle is empty.
    pub fn border(&mut self, sprite: &Sprite, area: Rect, scale: f32, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.slices(sprite, area, scale, paint, 0..4);
        self.slices(sprite, area, scale, paint, 5..9);
    }

    /// Only the bottom row of a nine-slice, for a shape whose rest is hidden.
    pub fn lip(&mut self, sprite: &Sprite, area: Rect, scale: f32, paint: impl Into<Paint>) {
        self.slices(sprite, area, scale, paint.into(), 6..9);
    }

    /// Some cells of a nine-slice, counted along its rows.
    pub fn slices(&mut self, sprite: &Sprite, area: Rect, scale: f32, paint: Paint, cells: std::ops::Range<usize>) {
        let margin = (sprite.size() - STRETCHY_MIDDLE) / 2.0;
        let corner = margin * scale.min((area.size() / (2.0 * margin)).min_element());
        let (inner, far) = (margin / sprite.size(), area.point() + area.size());
        let cuts = [Vec2::ZERO, inner, 1.0 - inner, Vec2::ONE];
        let lines = [area.point(), area.point() + corner, far - corner, far];
        let cell = |at: &[Vec2; 4], x: usize, y: usize| {
            Rect::new(at[x].x, at[y].y, at[x + 1].x - at[x].x, at[y + 1].y - at[y].y)
        };
        for (x, y) in cells.map(|index| (index % 3, index / 3)) {
            self.textured(sprite, cell(&cuts, x, y), cell(&lines, x, y), still(Vec2::ZERO), paint);
        }
    }

    /// Stretches a sprite's middle across `area`, between pixels if need be.
    pub fn three_slice(&mut self, sprite: &Sprite, area: Rect, paint: Paint) {
        let end = (sprite.size().x - STRETCHY_MIDDLE) / 2.0;
        let cuts = [0.0, end / sprite.size().x, 1.0 - end / sprite.size().x, 1.0];
        let lines = [area.x, area.x + end, area.right() - end, area.right()];
        for index in 0..3 {
            let piece = Rect { x: lines[index], w: lines[index + 1] - lines[index], ..area };
            self.textured(
                sprite,
                Rect { x: cuts[index], w: cuts[index + 1] - cuts[index], ..WHOLE },
                piece,
                at(Vec2::ZERO),
                paint,
            );
        }
    }

    pub fn release_crowd(&mut self) {
        self.batches.retain(|batch| !matches!(batch, Batch::Crowd { .. }));
        self.crowd = Vec::new();
    }

    /// Draws a square sprite at each point of `crowd`.
    pub fn draw_crowd(&mut self, sprite: &'static Sprite, area: Rect) {
        let size = sprite.size().x * self.camera.scale;
        if size <= LARGEST_POINT {
            return self.batches.push(Batch::Crowd { sprite, size, pixels: self.camera.rect_to_pixels(area) });
        }
        for index in 0..self.crowd.len() {
            let share = Vec2::from(self.crowd[index].map(f32::from)).abs() / CROSSING;
            self.draw(sprite, at(area.point() + share * area.size()));
        }
    }

    /// Draws `part` of a sprite over `area`, moved by `place`. Nearly every quad comes through here, so it is
    /// written out for a compiler that optimises for size.
    fn textured(&mut self, sprite: &Sprite, part: Rect, area: Rect, place: Place, paint: Paint) {
        if paint.is_clear() {
            return;
        }
        let (Affine2 { matrix2, translation }, Camera { scale, origin }) = (place.transform, self.camera);
        let (across, down, pivot) = (matrix2.x_axis * scale, matrix2.y_axis * scale, translation * scale + origin);
        let (left, right) = (pivot + across * area.x, pivot + across * (area.x + area.w));
        let (top, bottom) = (down * area.y, down * (area.y + area.h));
        let mut points = [left + top, right + top, right + bottom, left + bottom];
        if place.snapped {
            for point in &mut points {
                // `floor` is one instruction on every target, and `round` is not.
                *point = (*point + 0.5).floor();
            }
        }
        let [x, y, width, height] = sprite.texels;
        let (corner, size) = (vec2(x.into(), y.into()), vec2(width.into(), height.into()));
        let (near, far) = (corner + part.point() * size, corner + (part.point() + part.size()) * size);
        self.push(Some(sprite.page), points, [near, vec2(far.x, near.y), far, vec2(near.x, far.y)], [paint; 4]);
    }

    #[inline(always)]
    fn push(&mut self, page: Option<Page>, [a, b, c, d]: [Vec2; 4], texels: [Vec2; 4], paints: [Paint; 4]) {
        let all_below = |[a, b, c, d]: [f32; 4], limit: f32| a <= limit && b <= limit && c <= limit && d <= limit;
        if all_below([a.x, b.x, c.x, d.x], 0.0)
            || all_below([a.y, b.y, c.y, d.y], 0.0)
            || all_below([-a.x, -b.x, -c.x, -d.x], -self.size.x)
            || all_below([-a.y, -b.y, -c.y, -d.y], -self.size.y)
        {
            return;
        }
        let vertex = |position, index: usize| Vertex { position, texel: texels[index], paint: paints[index] };
        self.quads.push([vertex(a, 0), vertex(b, 1), vertex(c, 2), vertex(d, 3)]);
        self.count(page, 1);
    }

    #[inline(always)]
    fn count(&mut self, page: Option<Page>, quads: usize) {
        match self.batches.last_mut() {
            Some(Batch::Quads { page: last, count }) if *last == page => *count += quads,
            _ => self.batches.push(Batch::Quads { page, count: quads }),
        }
    }

    /// Copies in the quads of a canvas of the same size.
    pub fn append(&mut self, other: &Self) {
        self.quads.extend_from_slice(&other.quads);
        for batch in &other.batches {
            if let Batch::Quads { page, count } = *batch {
                self.count(page, count);
            }
        }
    }

    /// How many times the average pixel is filled this frame.
    pub fn overdraw(&self) -> f32 {
        let area = |quad: &[Vertex; 4]| {
            let [a, b, c, d] = quad.map(|vertex| vertex.position.clamp(Vec2::ZERO, self.size));
            (c - a).perp_dot(d - b).abs() / 2.0
        };
        self.quads.iter().map(area).sum::<f32>() / (self.size.x * self.size.y)
    }
}
