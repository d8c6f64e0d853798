//! A loaded atlas, which answers where its sprites are opaque.

use super::Vec2;
use super::sprite::{Place, Sheet, Sprite};
use crate::platform::{Fetch, Image};

pub struct Atlas {
    pub sheet: &'static Sheet,
    pub image: Image,
}

impl Atlas {
    pub fn fetch(sheet: &'static Sheet) -> Fetch<Self> {
        match Image::fetch(&sheet.file, sheet.size, sheet.page.slot()) {
            Fetch::Loading(share) => Fetch::Loading(share),
            Fetch::Ready(image) => Fetch::Ready(Self { sheet, image }),
            Fetch::Failed => Fetch::Failed,
        }
    }

    /// Whether `point` lies on an opaque pixel of a sprite drawn at `place`.
    pub fn hits(&self, sprite: &Sprite, place: Place, point: Vec2) -> bool {
        let share = (place.transform.inverse().transform_point2(point) - sprite.rect().point()) / sprite.size();
        let [left, top, width, height] = sprite.texels.map(f32::from);
        let (x, y) = ((left + share.x * width) as usize, (top + share.y * height) as usize);
        share.to_array().iter().all(|along| (0.0..1.0).contains(along)) && self.image.alpha(x, y) >= 128
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{art, sprite::at, vec2};

    #[test]
    fn a_ring_is_hit_on_its_ink_and_not_in_its_hole_or_corner() {
        let Fetch::Ready(atlas) = Atlas::fetch(&art::PACK.first) else { panic!("the atlas is embedded") };
        let hits = |x, y| atlas.hits(&art::FOCUS_RING, at(vec2(100.0, 100.0)).scaled(2.0), vec2(x, y));
        assert!(hits(144.0, 100.0));
        assert!(!hits(100.0, 100.0) && !hits(147.0, 147.0) && !hits(149.0, 100.0));
    }

    #[test]
    fn a_cut_file_is_refused() {
        let cut = crate::platform::BakedFile {
            bytes: &art::PACK.first.file.bytes[..art::PACK.first.file.bytes.len() - 9],
            ..art::PACK.first.file
        };
        assert!(matches!(Image::fetch(&cut, art::PACK.first.size, 0), Fetch::Failed));
    }
}
