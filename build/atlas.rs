//! Packs pictures into one drawing. The page has the browser paint it; other targets ship it painted.

use crate::sheet::{Edge, Picture};
use nanoserde::SerJson;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use std::fmt::Write;

const LARGEST_SIDE: usize = 2048;
/// Sprites sit on a grid of this size with a margin as wide, so two mipmap levels stay clean.
const GUTTER: usize = 4;
/// The side of the white square in the top left corner, which flat shapes are drawn with.
const WHITE_SIDE: usize = 16;

pub struct Atlas {
    pub size: [usize; 2],
    /// Each picture's top left corner.
    pub corners: Vec<[usize; 2]>,
    pub drawing: Drawing,
}

/// What web/drawings.js paints.
#[derive(SerJson)]
pub struct Drawing {
    svg: String,
    /// Pixels to copy into the gutters afterwards, so that filtering never reads a neighbour:
    /// the left, top, width and height to read; how far right and down to move them, which packs better than a place;
    /// and the width and height to stretch them to.
    copies: Vec<[i32; 8]>,
}

fn sides(picture: &Picture) -> [usize; 2] {
    [picture.pixmap.width() as usize, picture.pixmap.height() as usize]
}

pub fn pack(pictures: &[Picture], definitions: &[String]) -> Result<Atlas, String> {
    let items = pictures.iter().enumerate().map(|(index, picture)| {
        let [width, height] = sides(picture).map(|side| (side + 2 * GUTTER).next_multiple_of(GUTTER));
        crunch::Item::new(index, width, height, crunch::Rotation::None)
    });
    // WebGL 1 makes mipmaps only for powers of two, but the fewer rows are used, the fewer are painted.
    let areas =
        (8..=LARGEST_SIDE.ilog2()).flat_map(|power| (4..=16).map(move |rows| [1 << power, rows << (power - 4)]));
    let ([width, rows], placed) = areas
        .into_iter()
        .find_map(|[width, rows]| {
            let below_white = crunch::Rect::new(0, WHITE_SIDE, width, rows - WHITE_SIDE);
            Some(([width, rows], crunch::pack(below_white, items.clone()).ok()?))
        })
        .ok_or(format!("the sprites do not fit in {LARGEST_SIDE} px a side: move some to another page"))?;
    let mut corners = vec![[0; 2]; pictures.len()];
    placed.iter().for_each(|item| corners[item.data] = [item.rect.x + GUTTER, item.rect.y + GUTTER]);

    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{rows}'><defs>{}</defs>\
         <rect width='{WHITE_SIDE}' height='{WHITE_SIDE}' fill='#FFFFFF'/>",
        definitions.concat()
    );
    let mut copies = Vec::new();
    for (picture, &[x, y]) in pictures.iter().zip(&corners) {
        let [width, height] = sides(picture);
        let _ = write!(svg, "<svg x='{x}' y='{y}' width='{width}' height='{height}'>{}</svg>", picture.markup);
        copies.extend(gutters(picture, [x, y]));
    }
    Ok(Atlas { size: [width, rows.next_power_of_two()], corners, drawing: Drawing { svg: svg + "</svg>", copies } })
}

fn gutters(picture: &Picture, [x, y]: [usize; 2]) -> Vec<[i32; 8]> {
    // Along one axis: where to read and how much, where to write from the gutter's start and how much.
    let [across, down] = [0, 1].map(|axis| {
        let side = sides(picture)[axis];
        let (middle, end) = ([0, side, GUTTER, side], GUTTER + side);
        match picture.edges[axis] {
            Edge::Clear => vec![middle],
            Edge::Extend => vec![middle, [0, 1, 0, GUTTER], [side - 1, 1, end, GUTTER]],
            Edge::Repeat => vec![middle, [side - GUTTER, GUTTER, 0, GUTTER], [0, GUTTER, end, GUTTER]],
        }
    });
    let has_ink = |([left, width, ..], [top, height, ..]): &([usize; 4], [usize; 4])| {
        let is_inked = |x: usize, y: usize| picture.pixmap.pixels()[y * sides(picture)[0] + x].alpha() > 0;
        (*top..top + height).any(|y| (*left..left + width).any(|x| is_inked(x, y)))
    };
    let pieces = down.iter().flat_map(|&row| across.iter().map(move |&column| (column, row)));
    pieces
        .skip(1)
        .filter(has_ink)
        .map(|(a, d)| {
            let [left, top, width, height] = [x + a[0], y + d[0], a[1], d[1]].map(|pixels| pixels as i32);
            let [right, lower] = [a, d].map(|piece| piece[2] as i32 - (GUTTER + piece[0]) as i32);
            [left, top, width, height, right, lower, a[3] as i32, d[3] as i32]
        })
        .collect()
}

impl Atlas {
    pub fn paint(&self) -> Pixmap {
        let tree = usvg::Tree::from_str(&self.drawing.svg, &Default::default(), &Default::default())
            .expect("its sheets were read");
        let mut pixmap = Pixmap::new(self.size[0] as u32, self.size[1] as u32).expect("the size is not zero");
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        let (pixels, stride) = (pixmap.pixels_mut(), self.size[0]);
        for &[left, top, width, height, right, lower, across, down] in &self.drawing.copies {
            let [x, y, left, top] = [left + right, top + lower, left, top].map(|pixels| pixels as usize);
            let [width, height, across, down] = [width, height, across, down].map(|pixels| pixels as usize);
            for (column, row) in (0..down).flat_map(|row| (0..across).map(move |column| (column, row))) {
                pixels[(y + row) * stride + x + column] =
                    pixels[(top + row * height / down) * stride + left + column * width / across];
            }
        }
        pixmap
    }
}
