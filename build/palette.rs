//! Brings pictures down to 256 colours: atlases for the desktop and Android, and the page's icons.

use exoquant::{Color, Histogram, Remapper, SimpleColorSpace, ditherer, optimizer};
use resvg::tiny_skia::{ColorU8, Pixmap, PremultipliedColorU8};
use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

/// The colours, not premultiplied, and one index a pixel.
fn indexed(pixmap: &Pixmap) -> (Vec<Color>, Vec<u8>) {
    let pixels = pixmap.data().as_chunks::<4>().0;
    let mut counts = BTreeMap::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        *counts.entry(run[0]).or_insert(0_usize) += run.len();
    }
    // exoquant weighs colour by alpha itself, so it must not get them premultiplied.
    let colour = |[r, g, b, a]: [u8; 4]| {
        let plain = PremultipliedColorU8::from_rgba(r, g, b, a).expect("a pixmap is premultiplied").demultiply();
        Color::new(plain.red(), plain.green(), plain.blue(), a)
    };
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
    let runs = pixels.chunk_by(|a, b| a == b);
    (palette, runs.flat_map(|run| std::iter::repeat_n(index[&run[0]], run.len())).collect())
}

/// The atlas file: zlib around 256 premultiplied RGBA colours and then one index a pixel.
pub fn encode(pixmap: &Pixmap) -> Vec<u8> {
    let (palette, indices) = indexed(pixmap);
    let colours = palette.iter().map(|c| ColorU8::from_rgba(c.r, c.g, c.b, c.a).premultiply());
    let bytes: Vec<u8> = colours.flat_map(|c| [c.red(), c.green(), c.blue(), c.alpha()]).chain(indices).collect();
    miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 10)
}

pub fn save_png(pixmap: &Pixmap, path: &Path) -> Result<(), png::EncodingError> {
    let (palette, indices) = indexed(pixmap);
    let mut encoder = png::Encoder::new(File::create(path)?, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.iter().flat_map(|c| [c.r, c.g, c.b]).collect::<Vec<_>>());
    encoder.set_trns(palette.iter().map(|c| c.a).collect::<Vec<_>>());
    encoder.set_filter(png::FilterType::NoFilter);
    encoder.set_compression(png::Compression::Best);
    encoder.write_header()?.write_image_data(&indices)
}
