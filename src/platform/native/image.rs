//! An atlas that the build has painted.

use crate::platform::{BakedFile, Fetch, fetch};
use macroquad::miniquad::{RenderingBackend, TextureId};

const PALETTE_BYTES: usize = 256 * 4;

pub struct Image {
    width: usize,
    /// Premultiplied RGBA colours, then one index a pixel.
    bytes: Vec<u8>,
}

impl Image {
    /// Fails if the file is damaged or is not of this size.
    pub fn fetch(file: &BakedFile, [width, height]: [u32; 2], _slot: usize) -> Fetch<Self> {
        let Fetch::Ready(file) = fetch(file) else { return Fetch::Failed };
        let mut bytes = vec![0; PALETTE_BYTES + (width * height) as usize];
        match miniz_oxide::inflate::decompress_slice_iter_to_slice(&mut bytes, [&*file].into_iter(), true, false) {
            Ok(length) if length == bytes.len() => Fetch::Ready(Self { width: width as usize, bytes }),
            _ => Fetch::Failed,
        }
    }

    fn colour(&self, index: u8) -> [u8; 4] {
        self.bytes[..PALETTE_BYTES].as_chunks().0[usize::from(index)]
    }

    pub fn pixel(&self, x: usize, y: usize) -> [u8; 4] {
        self.colour(self.bytes[PALETTE_BYTES + y * self.width + x])
    }

    pub fn alpha(&self, x: usize, y: usize) -> u8 {
        self.pixel(x, y)[3]
    }

    /// Uploads a few rows at a time, so the whole image is never in memory in full colour.
    pub fn fill(&self, gl: &mut dyn RenderingBackend, texture: TextureId) {
        const ROWS: usize = 64;
        let mut strip = Vec::new();
        for (number, indices) in self.bytes[PALETTE_BYTES..].chunks(ROWS * self.width).enumerate() {
            strip.clear();
            strip.extend(indices.iter().map(|&index| self.colour(index)));
            let [top, width, height] = [number * ROWS, self.width, strip.len() / self.width].map(|px| px as i32);
            gl.texture_update_part(texture, 0, top, width, height, strip.as_flattened());
        }
    }
}
