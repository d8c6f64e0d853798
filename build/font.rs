//! Letters a sheet of glyphs, each white on a black outline; the shader draws either one in any colour.
//!
//! Most letters beyond ASCII are another letter with an accent, so a glyph is one or two shapes that many share.

use std::fmt::Write;
use std::ops::RangeInclusive;
use ttf_parser::{Face, OutlineBuilder};

/// Latin with its European and Vietnamese accents, loose accents as a Mac may save them, Greek and Cyrillic.
const RANGES: [RangeInclusive<char>; 12] = [
    ' '..='~',
    '\u{a0}'..='¬',
    '®'..='ž',
    'Ș'..='ț',
    '\u{300}'..='\u{304}',
    '\u{306}'..='\u{30c}',
    'Έ'..='Ί',
    'Ύ'..='Ρ',
    'Σ'..='ώ',
    'Ѐ'..='џ',
    'Ґ'..='ғ',
    'Ạ'..='ỹ',
];
const SINGLE_LETTERS: &str = "ƏəƠơƯưẞʼ\u{327}\u{328}ΆΌҖҗҚқҢңҮүҰұҲҳҶҷҺһӘәӢӣӨөӮӯ–—‘’‚“”„•…€№";
/// The sheet's units to an em. Outlines are rounded to them, which is a fifth of a pixel at most.
pub const EM: f32 = 400.0;
const TEXT_PIXELS: f32 = 54.0;
const COUNTER_PIXELS: f32 = 132.0;
/// Stroke widths in ems: the first rounds the letter's corners, the second is its outline.
const ROUNDING: f32 = 0.035;
const OUTLINE: f32 = 0.21;

/// In the font's units.
type Point = [i32; 2];
/// Path commands with their points.
type Contour = Vec<(char, Vec<Point>)>;
type Shape = Vec<Contour>;

pub struct Glyph {
    pub letter: char,
    /// In ems.
    pub advance: f32,
    /// Each shape's number, and its offset in the sheet's units. Shape 0 is the space, which fills a spare place.
    pub parts: [(usize, i32, i32); 2],
}

pub struct Lettering {
    /// A sprite for each shape, and then the ten large digits.
    pub sheet: String,
    /// Sorted by letter.
    pub glyphs: Vec<Glyph>,
}

fn moved(contour: &Contour, [across, up]: Point) -> Contour {
    let step =
        |(command, points): &(char, Vec<Point>)| (*command, points.iter().map(|[x, y]| [x + across, y + up]).collect());
    contour.iter().map(step).collect()
}

/// Where `known` stands within `shape`, and the contours that are left.
fn find_within(known: &Shape, shape: &Shape) -> Option<(Point, Shape)> {
    let [known_x, known_y] = known.first()?[0].1[0];
    shape.iter().find_map(|start| {
        let [x, y] = start[0].1[0];
        let offset = [x - known_x, y - known_y];
        let placed: Shape = known.iter().map(|contour| moved(contour, offset)).collect();
        let rest = shape.iter().filter(|contour| !placed.contains(contour)).cloned().collect();
        placed.iter().all(|contour| shape.contains(contour)).then_some((offset, rest))
    })
}

/// The number and the offset of a shape, which is added to the list unless it is there.
fn place(shape: Shape, shapes: &mut Vec<Shape>) -> (usize, Point) {
    if shape.is_empty() {
        return (0, [0, 0]);
    }
    let is_whole =
        |(number, known)| find_within(known, &shape).filter(|(_, rest)| rest.is_empty()).map(|(at, _)| (number, at));
    shapes.iter().enumerate().find_map(is_whole).unwrap_or_else(|| {
        shapes.push(shape);
        (shapes.len() - 1, [0, 0])
    })
}

/// The largest known shape in a letter, and the rest of it.
fn split(shape: Shape, shapes: &mut Vec<Shape>) -> [(usize, Point); 2] {
    let found = shapes.iter().enumerate().filter_map(|(number, known)| Some((number, find_within(known, &shape)?)));
    match found.min_by_key(|(_, (_, rest))| rest.iter().map(Vec::len).sum::<usize>()) {
        Some((number, (offset, rest))) => [(number, offset), place(rest, shapes)],
        None => [place(shape, shapes), (0, [0, 0])],
    }
}

/// Path data in steps from the pen, which are short numbers and repeat from letter to letter.
fn path(shape: &Shape, to_sheet: impl Fn(Point) -> Point) -> String {
    let mut path = String::new();
    let mut pen = [0, 0];
    for contour in shape {
        for (command, points) in contour {
            let from = pen;
            path.push(*command);
            for point in points {
                pen = to_sheet(*point);
                let _ = write!(path, " {} {}", pen[0] - from[0], pen[1] - from[1]);
            }
        }
        // A TrueType contour has already come back to its start.
        path.push('z');
    }
    path
}

fn sprite(shape: usize, pixels: f32) -> String {
    let opening = format!("<g id='{shape}-{pixels}' data-scale='{}'", pixels / EM);
    if shape == 0 {
        return format!("{opening} data-box='0 0 8 8'><path d='M0 0h8v8' fill-opacity='0'/></g>");
    }
    let stroke = |colour, ems: f32| format!("<use href='#{shape}' stroke='{colour}' stroke-width='{:.0}'/>", ems * EM);
    format!("{opening}>{}{}</g>", stroke("#000", OUTLINE), stroke("#FFF", ROUNDING))
}

pub fn lettering() -> Lettering {
    let face = Face::parse(notosans::BOLD_TTF, 0).expect("the font crate holds a font");
    let em = f32::from(face.units_per_em());
    let to_sheet = |[x, y]: Point| [x, -y].map(|along| (along as f32 * EM / em).round() as i32);
    let mut letters: Vec<char> = RANGES.into_iter().flatten().chain(SINGLE_LETTERS.chars()).collect();
    // ASCII is whole, which is quickest to draw. Small letters with no dot go next, for the accents to sit on.
    letters.sort_by_key(|letter| (!letter.is_ascii(), *letter != 'ı', *letter));

    let mut shapes = vec![Shape::new()];
    let mut glyphs = Vec::new();
    for letter in letters {
        let id = face.glyph_index(letter).unwrap_or_else(|| panic!("the font has no {letter}"));
        let mut outline = Outline::default();
        face.outline_glyph(id, &mut outline);
        let parts = if letter.is_ascii() {
            [place(outline.0, &mut shapes), (0, [0, 0])]
        } else {
            split(outline.0, &mut shapes)
        };
        let advance = f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / em + ROUNDING / 2.0;
        let parts = parts.map(|(shape, offset)| (shape, to_sheet(offset)[0], to_sheet(offset)[1]));
        glyphs.push(Glyph { letter, advance, parts });
    }
    glyphs.sort_by_key(|glyph| glyph.letter);

    let paths = shapes.iter().enumerate().map(|(id, shape)| format!("<path id='{id}' d='{}'/>", path(shape, to_sheet)));
    let small = (0..shapes.len()).map(|shape| sprite(shape, TEXT_PIXELS));
    let digits = glyphs.iter().filter(|glyph| glyph.letter.is_ascii_digit());
    let large = digits.map(|digit| sprite(digit.parts[0].0, COUNTER_PIXELS));
    let sheet = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {EM} {EM}' fill='#FFF' stroke-linejoin='round'>\
         <defs>{}</defs>{}</svg>",
        paths.collect::<String>(),
        small.chain(large).collect::<String>()
    );
    Lettering { sheet, glyphs }
}

#[derive(Default)]
struct Outline(Shape);

impl Outline {
    fn step(&mut self, command: char, points: &[[f32; 2]]) {
        let points = points.iter().map(|point| point.map(|along| along.floor() as i32)).collect();
        self.0.last_mut().expect("a contour starts with a move").push((command, points));
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(Contour::new());
        self.step('m', &[[x, y]]);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.step('l', &[[x, y]]);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.step('q', &[[x1, y1], [x, y]]);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.step('c', &[[x1, y1], [x2, y2], [x, y]]);
    }
    fn close(&mut self) {}
}
