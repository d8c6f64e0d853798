//! Unpacks a baked atlas, and answers where its sprites are opaque.

use super::Vec2;
use super::sprite::{Pack, Place, Sprite};

const PALETTE_BYTES: usize = 256 * 4;

pub struct Atlas {
    pub pack: &'static Pack,
    /// The palette, then one index a pixel.
    bytes: Vec<u8>,
}

impl Atlas {
    /// `None` if the file is damaged or belongs to another release.
    pub fn unpack(pack: &'static Pack, file: &[u8]) -> Option<Self> {
        let mut bytes = vec![0; PALETTE_BYTES + (pack.size[0] * pack.size[1]) as usize];
        let length = miniz_oxide::inflate::decompress_slice_iter_to_slice(&mut bytes, [file].into_iter(), true, false);
        (length == Ok(bytes.len())).then_some(Self { pack, bytes })
    }

    fn colour(&self, index: u8) -> [u8; 4] {
        self.bytes[..PALETTE_BYTES].as_chunks().0[usize::from(index)]
    }

    /// Hands over premultiplied RGBA a few rows at a time, so the whole image is never in memory.
    pub fn for_each_strip(&self, mut take: impl FnMut(usize, &[u8])) {
        const ROWS: usize = 64;
        let mut strip = Vec::new();
        for (number, indices) in self.bytes[PALETTE_BYTES..].chunks(ROWS * self.pack.size[0] as usize).enumerate() {
            strip.clear();
            strip.extend(indices.iter().map(|&index| self.colour(index)));
            take(number * ROWS, strip.as_flattened());
        }
    }

    /// Whether `point` lies on an opaque pixel of a sprite drawn at `place`.
    pub fn hits(&self, sprite: &Sprite, place: Place, point: Vec2) -> bool {
        let share = (place.transform.inverse().transform_point2(point) - sprite.rect().point()) / sprite.size();
        let [left, top, width, height] = sprite.texels.map(f32::from);
        let (x, y) = ((left + share.x * width) as usize, (top + share.y * height) as usize);
        share.to_array().iter().all(|along| (0.0..1.0).contains(along))
            && self.colour(self.bytes[PALETTE_BYTES + y * self.pack.size[0] as usize + x])[3] >= 128
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{art, sprite::at, vec2};

    fn file() -> &'static [u8] {
        art::PACK.atlas.bytes
    }

    #[test]
    fn a_ring_is_hit_on_its_ink_and_not_in_its_hole_or_corner() {
        let atlas = Atlas::unpack(&art::PACK, file()).unwrap();
        let hits = |x, y| atlas.hits(&art::FOCUS_RING, at(vec2(100.0, 100.0)).scaled(2.0), vec2(x, y));
        assert!(hits(144.0, 100.0));
        assert!(!hits(100.0, 100.0) && !hits(147.0, 147.0) && !hits(149.0, 100.0));
    }

    #[test]
    fn a_cut_file_is_refused() {
        assert!(Atlas::unpack(&art::PACK, &file()[..file().len() - 9]).is_none());
    }
}
