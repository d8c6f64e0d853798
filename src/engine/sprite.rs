//! Baked pictures and where to put them.

pub use super::pages::MOST_PAGES;
use super::{Rect, Vec2};
use crate::platform::BakedFile;
use macroquad::math::Affine2;

/// An atlas page: the shell's, the open game's first, or one of that game's others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Page(pub u8);

impl Page {
    pub const SHELL: Self = Self(0);
    pub const GAME: Self = Self(1);

    pub fn slot(self) -> usize {
        self.0.into()
    }

    pub fn bit(self) -> u32 {
        1 << self.0
    }
}

/// The file of one page.
pub struct Sheet {
    pub page: Page,
    pub size: [u32; 2],
    pub file: BakedFile,
}

/// A pack's single sprites in the order of their names, for tables of content to refer to.
pub struct ByName(pub &'static [(&'static str, &'static Sprite)]);

impl ByName {
    pub fn get(&self, name: &str) -> Option<&'static Sprite> {
        self.0.binary_search_by_key(&name, |(name, _)| name).ok().map(|place| self.0[place].1)
    }
}

#[derive(Debug)]
pub struct Sprite {
    pub page: Page,
    /// Left, top, width and height in the atlas.
    pub texels: [u16; 4],
    /// Left, top, width and height around the pivot, in world units.
    pub bounds: [f32; 4],
    /// For a wide layer, the top and bottom of each column's ink in 255ths, so that empty sky is not filled.
    pub ink: &'static [[u8; 2]],
}

impl Sprite {
    pub fn rect(&self) -> Rect {
        let [x, y, width, height] = self.bounds;
        Rect::new(x, y, width, height)
    }

    pub fn size(&self) -> Vec2 {
        self.rect().size()
    }

    /// Centres the sprite in `area`, as large as fits.
    pub fn fitted(&self, area: Rect) -> Place {
        let scale = (area.size() / self.size()).min_element();
        still(area.center() - self.rect().center() * scale).scaled(scale)
    }
}

#[derive(Clone, Copy)]
pub struct Place {
    pub transform: Affine2,
    /// Whether the corners move to the nearest device pixel.
    pub snapped: bool,
}

/// A place for something that moves: it may lie between pixels.
pub fn at(position: Vec2) -> Place {
    Place { transform: Affine2::from_translation(position), snapped: false }
}

/// A place for something that stands still: it is snapped, and so stays sharp.
pub fn still(position: Vec2) -> Place {
    Place { snapped: true, ..at(position) }
}

impl Place {
    pub fn then(self, inner: Affine2) -> Self {
        Self { transform: self.transform * inner, ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(scale, scale)
    }

    pub fn stretched(mut self, x: f32, y: f32) -> Self {
        self.transform.matrix2.x_axis *= x;
        self.transform.matrix2.y_axis *= y;
        self
    }

    /// Wider and flatter by `amount`, with the same area.
    pub fn squashed(self, amount: f32) -> Self {
        self.stretched(1.0 + amount, 1.0 / (1.0 + amount))
    }

    pub fn turned(self, radians: f32) -> Self {
        Self { snapped: false, ..self.then(Affine2::from_angle(radians)) }
    }
}
