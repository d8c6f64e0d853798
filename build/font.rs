//! Bakes glyphs as a white letter on a black outline; the shader draws either one in any colour.

use crate::sheet::{Edge, Picture};
use resvg::tiny_skia::{Color, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};
use ttf_parser::{Face, OutlineBuilder};

/// Beyond ASCII: what Spanish, Portuguese, French, German and Russian need.
const EXTRA_LETTERS: &str = "¡«»¿ÀÁÂÃÄÇÈÉÊÍÑÓÔÕÖ×ÚÜßàáâãäçèéêëíîïñóôõöùúûüœЁё’…";
const TEXT_PIXELS: f32 = 54.0;
const COUNTER_PIXELS: f32 = 132.0;
/// Stroke widths in ems: the first rounds the letter's corners, the second is its outline.
const ROUNDING: f32 = 0.035;
const OUTLINE: f32 = 0.21;
/// Few levels of coverage look the same and compress far better.
const COVERAGE_STEP: u8 = 51;

pub struct Glyph {
    pub letter: char,
    pub advance: f32,
    pub picture: Picture,
}

/// The glyphs of running text, sorted, and the ten large digits.
pub fn bake() -> [(&'static str, Vec<Glyph>); 2] {
    let face = Face::parse(notosans::BOLD_TTF, 0).expect("the font crate holds a font");
    let mut letters: Vec<char> = (' '..='~').chain('А'..='я').chain(EXTRA_LETTERS.chars()).collect();
    letters.sort_unstable();
    [
        ("TEXT_GLYPHS", letters.into_iter().map(|letter| glyph(&face, letter, TEXT_PIXELS)).collect()),
        ("COUNTER_GLYPHS", ('0'..='9').map(|digit| glyph(&face, digit, COUNTER_PIXELS)).collect()),
    ]
}

fn glyph(face: &Face, letter: char, em_pixels: f32) -> Glyph {
    let id = face.glyph_index(letter).unwrap_or_else(|| panic!("the font has no {letter}"));
    let em = f32::from(face.units_per_em());
    let mut outline = Outline(PathBuilder::new());
    face.outline_glyph(id, &mut outline);
    let path =
        outline.0.finish().and_then(|path| path.transform(Transform::from_scale(em_pixels / em, -em_pixels / em)));
    let margin = OUTLINE * em_pixels / 2.0 + 1.0;
    let ink = path.as_ref().and_then(|path| path.bounds().outset(margin, margin)?.round_out());
    let [left, top, width, height] =
        ink.map_or([0, 0, 1, 1], |ink| [ink.x(), ink.y(), ink.width() as i32, ink.height() as i32]);
    let mut pixmap = Pixmap::new(width as u32, height as u32).expect("the size is not zero");
    if let Some(path) = path {
        let place = Transform::from_translate(-left as f32, -top as f32);
        let mut paint = Paint::default();
        for (colour, ems) in [(Color::BLACK, OUTLINE), (Color::WHITE, ROUNDING)] {
            paint.set_color(colour);
            let stroke = Stroke { width: ems * em_pixels, line_join: LineJoin::Round, ..Stroke::default() };
            pixmap.fill_path(&path, &paint, FillRule::Winding, place, None);
            pixmap.stroke_path(&path, &paint, &stroke, place, None);
        }
    }
    for level in pixmap.data_mut() {
        *level = level.saturating_add(COVERAGE_STEP / 2) / COVERAGE_STEP * COVERAGE_STEP;
    }
    let bounds = [left, top, width, height].map(|pixels| pixels as f32 / em_pixels);
    let advance = f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / em + ROUNDING / 2.0;
    Glyph { letter, advance, picture: Picture { id: String::new(), pixmap, bounds, edges: [Edge::Clear; 2] } }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }
    fn close(&mut self) {
        self.0.close();
    }
}
