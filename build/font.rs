//! Letters a sheet of glyphs, each white on a black outline; the shader draws either one in any colour.

use std::fmt::Write;
use ttf_parser::{Face, OutlineBuilder};

/// Beyond ASCII: what Spanish, Portuguese, French, German and Russian need.
const EXTRA_LETTERS: &str = "¡«»¿ÀÁÂÃÄÇÈÉÊÍÑÓÔÕÖ×ÚÜßàáâãäçèéêëíîïñóôõöùúûüœЁё’…";
/// The sheet's units to an em. Outlines are rounded to them, which is a fifth of a pixel at most.
pub const EM: f32 = 400.0;
const TEXT_PIXELS: f32 = 54.0;
const COUNTER_PIXELS: f32 = 132.0;
/// Stroke widths in ems: the first rounds the letter's corners, the second is its outline.
const ROUNDING: f32 = 0.035;
const OUTLINE: f32 = 0.21;

pub struct Lettering {
    pub sheet: String,
    /// The letters of running text, sorted, and the ten large digits, with their advances in ems.
    /// The sheet's sprites are in the same order.
    pub tables: [(&'static str, Vec<(char, f32)>); 2],
}

pub fn lettering() -> Lettering {
    let face = Face::parse(notosans::BOLD_TTF, 0).expect("the font crate holds a font");
    let em = f32::from(face.units_per_em());
    let mut letters: Vec<char> = (' '..='~').chain('А'..='я').chain(EXTRA_LETTERS.chars()).collect();
    letters.sort_unstable();

    let (mut shapes, mut sprites) = (Vec::new(), String::new());
    let mut glyph = |letter: char, pixels: f32| {
        let id = face.glyph_index(letter).unwrap_or_else(|| panic!("the font has no {letter}"));
        let mut outline = Outline { path: String::new(), pen: [0; 2], scale: EM / em };
        face.outline_glyph(id, &mut outline);
        let shape = shapes.iter().position(|known| *known == outline.path).unwrap_or(shapes.len());
        let _ = write!(sprites, "<g id='{}-{pixels}' data-scale='{}'", u32::from(letter), pixels / EM);
        let _ = match outline.path.as_str() {
            "" => write!(sprites, " data-box='0 0 8 8'><path d='M0 0h8v8' fill-opacity='0'/></g>"),
            _ => write!(
                sprites,
                "><use href='#{shape}' stroke='#000' stroke-width='{:.0}'/>\
                 <use href='#{shape}' stroke='#FFF' stroke-width='{:.0}'/></g>",
                OUTLINE * EM,
                ROUNDING * EM
            ),
        };
        shapes.extend((shape == shapes.len()).then_some(outline.path));
        (letter, f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / em + ROUNDING / 2.0)
    };
    let tables = [
        ("TEXT_GLYPHS", letters.into_iter().map(|letter| glyph(letter, TEXT_PIXELS)).collect()),
        ("COUNTER_GLYPHS", ('0'..='9').map(|digit| glyph(digit, COUNTER_PIXELS)).collect()),
    ];
    let shapes: String = shapes.iter().enumerate().map(|(id, path)| format!("<path id='{id}' d='{path}'/>")).collect();
    let sheet = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {EM} {EM}' fill='#FFF' stroke-linejoin='round'>\
         <defs>{shapes}</defs>{sprites}</svg>"
    );
    Lettering { sheet, tables }
}

/// Path data in steps from the pen, which are short numbers and repeat from letter to letter.
struct Outline {
    path: String,
    pen: [i32; 2],
    scale: f32,
}

impl Outline {
    fn step(&mut self, command: char, points: &[[f32; 2]]) {
        let from = self.pen;
        self.path.push(command);
        for [x, y] in points {
            self.pen = [*x, -y].map(|along| (along * self.scale).round() as i32);
            let _ = write!(self.path, " {} {}", self.pen[0] - from[0], self.pen[1] - from[1]);
        }
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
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
    /// A TrueType contour has already come back to its start.
    fn close(&mut self) {
        self.path.push('z');
    }
}
