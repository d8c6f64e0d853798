//! Packs pictures into one palette-compressed texture.

use crate::sheet::{Edge, Picture};
use exoquant::{Color, Histogram, Remapper, SimpleColorSpace, ditherer, optimizer};
use resvg::tiny_skia::Pixmap;
use std::collections::BTreeMap;

const LARGEST_SIDE: usize = 2048;
/// Sprites sit on a grid of this size with a margin as wide, so two mipmap levels stay clean.
const GUTTER: usize = 4;
/// The side of the white square in the top left corner, which flat shapes are drawn with.
const WHITE_SIDE: usize = 16;

pub struct Atlas {
    pub pixmap: Pixmap,
    /// Each picture's top left corner.
    pub corners: Vec<[usize; 2]>,
}

pub fn pack(pictures: &[Picture]) -> Result<Atlas, String> {
    let padded = |side: u32| (side as usize + 2 * GUTTER).next_multiple_of(GUTTER);
    let items = pictures.iter().enumerate().map(|(index, picture)| {
        let (width, height) = (padded(picture.pixmap.width()), padded(picture.pixmap.height()));
        crunch::Item::new(index, width, height, crunch::Rotation::None)
    });
    // WebGL 1 makes mipmaps only for powers of two.
    let sizes = (8..=LARGEST_SIDE.ilog2()).flat_map(|power| [[1 << power, 1 << (power - 1)], [1 << power; 2]]);
    let ([width, height], placed) = sizes
        .into_iter()
        .find_map(|[width, height]| {
            let below_white = crunch::Rect::new(0, WHITE_SIDE, width, height - WHITE_SIDE);
            Some(([width, height], crunch::pack(below_white, items.clone()).ok()?))
        })
        .ok_or(format!("the sprites do not fit in {LARGEST_SIDE} px a side: lower a data-scale"))?;

    let mut pixmap = Pixmap::new(width as u32, height as u32).expect("the size is not zero");
    for row in pixmap.data_mut().chunks_mut(width * 4).take(WHITE_SIDE) {
        row[..WHITE_SIDE * 4].fill(255);
    }
    let mut corners = vec![[0; 2]; pictures.len()];
    for item in placed {
        corners[item.data] = [item.rect.x + GUTTER, item.rect.y + GUTTER];
        extrude(&pictures[item.data], &mut pixmap, item.rect);
    }
    Ok(Atlas { pixmap, corners })
}

/// Copies a picture and fills its gutter, so that filtering never reads a neighbour.
fn extrude(picture: &Picture, atlas: &mut Pixmap, cell: crunch::Rect) {
    let source = |offset: usize, side: u32, edge: Edge| {
        let (at, side) = (offset as i32 - GUTTER as i32, side as i32);
        match edge {
            Edge::Clear => (0..side).contains(&at).then_some(at as u32),
            Edge::Extend => Some(at.clamp(0, side - 1) as u32),
            Edge::Repeat => Some(at.rem_euclid(side) as u32),
        }
    };
    let stride = atlas.width() as usize;
    for (x, y) in (0..cell.h).flat_map(|y| (0..cell.w).map(move |x| (x, y))) {
        let column = source(x, picture.pixmap.width(), picture.edges[0]);
        let row = source(y, picture.pixmap.height(), picture.edges[1]);
        if let Some(pixel) = column.zip(row).and_then(|(column, row)| picture.pixmap.pixel(column, row)) {
            atlas.pixels_mut()[(cell.y + y) * stride + cell.x + x] = pixel;
        }
    }
}

/// The atlas file: zlib around 256 premultiplied RGBA colours and then one index a pixel.
pub fn encode(pixmap: &Pixmap) -> Vec<u8> {
    let pixels = pixmap.data().as_chunks::<4>().0;
    let mut counts = BTreeMap::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        *counts.entry(run[0]).or_insert(0_usize) += run.len();
    }
    let colour = |[r, g, b, a]: [u8; 4]| Color::new(r, g, b, a);
    // Damped weights leave palette room for edges and small details beside the large flat areas.
    let weighted = counts.iter().flat_map(|(&pixel, count)| std::iter::repeat_n(colour(pixel), count.isqrt()));
    let histogram: Histogram = weighted.collect();
    let space = SimpleColorSpace::default();

    // The commonest colours stay exact, so that flat fills drawn by code meet them without a seam.
    let mut commonest: Vec<_> = counts.keys().copied().collect();
    commonest.sort_by_key(|pixel| std::cmp::Reverse(counts[pixel]));
    let mut palette: Vec<_> = [[0; 4], [255; 4]].into_iter().chain(commonest).take(48).map(colour).collect();
    palette.extend(exoquant::generate_palette(&histogram, &space, &optimizer::KMeans, 256 - palette.len()));

    let distinct: Vec<_> = counts.keys().copied().map(colour).collect();
    let nearest = Remapper::new(&palette, &space, &ditherer::None).remap(&distinct, distinct.len());
    let index: BTreeMap<_, _> = counts.keys().zip(nearest).collect();
    let mut bytes: Vec<u8> = palette.iter().flat_map(|c| [c.r, c.g, c.b, c.a]).collect();
    for run in pixels.chunk_by(|a, b| a == b) {
        bytes.resize(bytes.len() + run.len(), index[&run[0]]);
    }
    miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 10)
}
