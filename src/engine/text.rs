//! Lays out and draws baked glyphs.

use super::canvas::Canvas;
use super::colour::{Colour, Paint};
use super::sprite::at;
use super::{Rect, Vec2, art, palette, vec2};

/// Half the height of a capital, and the distance between lines, in ems.
const HALF_CAPITAL: f32 = 0.357;
const LINE_HEIGHT: f32 = 1.22;
/// Text shrinks to fit its box; below this size it is reported as cramped.
const READABLE_SIZE: f32 = 9.5;
/// Each step of that, and the factor for larger text, which is four steps the other way.
const SHRINKING: f32 = 0.94;
const LARGE_TEXT: f32 = 1.0 / (SHRINKING * SHRINKING * SHRINKING * SHRINKING);
/// From this many pixels to the em, digits come from the large set.
const COUNTER_PIXELS: f32 = 70.0;

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    colour: Colour,
    outline: Option<Colour>,
    /// 0 is left, and 1 right.
    align: f32,
}

/// Light letters with an outline, for scenery and buttons.
pub const fn outlined(size: f32) -> Style {
    Style { size, colour: palette::WHITE, outline: Some(palette::PLUM), align: 0.5 }
}

/// Dark letters, for panels.
pub const fn inked(size: f32) -> Style {
    Style { size, colour: palette::PLUM, outline: None, align: 0.5 }
}

impl Style {
    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn left(self) -> Self {
        Self { align: 0.0, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        // Outlines overlap one another, so they have to go sooner than the letters.
        Self {
            colour: self.colour.faded(opacity),
            outline: self.outline.map(|line| line.faded(opacity * opacity)),
            ..self
        }
    }
}

/// A letter, its advance in ems, and its two shapes, each with an offset. Shape 0 is nothing.
pub type Glyph = (char, f32, [(u16, i16, i16); 2]);

fn find(letter: char) -> Option<&'static Glyph> {
    // The table starts with the whole of ASCII, from the space on.
    let ascii = art::GLYPHS.get((letter as usize).wrapping_sub(' ' as usize)).filter(|glyph| glyph.0 == letter);
    ascii.or_else(|| art::GLYPHS.get(art::GLYPHS.binary_search_by_key(&letter, |glyph| glyph.0).ok()?))
}

pub fn has_glyph(letter: char) -> bool {
    find(letter).is_some()
}

/// ß has a capital, but not on a key.
pub fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    capitals.next().filter(|_| capitals.len() == 0).unwrap_or(letter)
}

fn glyphs(text: &str) -> impl Iterator<Item = &'static Glyph> {
    // These only say how an emoji looks, so they get no question mark of their own.
    let letters = text.chars().filter(|letter| !matches!(letter, '\u{200d}' | '\u{fe0f}'));
    letters.filter_map(|letter| find(letter).or_else(|| find('?')))
}

/// In ems.
pub fn width(text: &str) -> f32 {
    glyphs(text).map(|glyph| glyph.1).sum()
}

/// Breaks text at spaces into lines of at most `ems`; a longer word gets a line of its own.
fn lines(text: &str, ems: f32) -> impl Iterator<Item = &str> {
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        let mut words = rest.split_inclusive(' ');
        let first = words.next()?;
        let (mut length, mut used) = (first.len(), width(first));
        for word in words.take_while(|word| {
            let fits = used + width(word.trim_end()) <= ems;
            used += width(word);
            fits
        }) {
            length += word.len();
        }
        let line;
        (line, rest) = rest.split_at(length);
        Some(line.trim_end())
    })
}

impl Canvas {
    /// One line, with the middle of its capitals at the height of `position`.
    pub fn text(&mut self, text: &str, position: Vec2, style: Style) {
        self.captions.add(text, self.camera.to_pixels(position));
        self.letters(text, position, style);
    }

    fn letters(&mut self, text: &str, position: Vec2, style: Style) {
        let large = style.size * self.camera.scale >= COUNTER_PIXELS;
        let start = position + vec2(-width(text) * style.align, HALF_CAPITAL) * style.size;
        let start = self.camera.to_units(self.camera.to_pixels(start).round());
        let outline = style.outline.map(|colour| (Paint::silhouette(colour), 0.03));
        for (paint, drop) in outline.into_iter().chain([(Paint::letter(style.colour), 0.0)]) {
            let mut pen = start + vec2(0.0, drop * style.size);
            for &(letter, advance, shapes) in glyphs(text) {
                for (shape, x, y) in shapes.into_iter().filter(|(shape, ..)| *shape > 0) {
                    // The large digits are the last ten shapes.
                    let counter = letter
                        .to_digit(10)
                        .filter(|_| large)
                        .map(|digit| art::GLYPH_SHAPES.len() - 10 + digit as usize);
                    let offset = vec2(x.into(), y.into()) * (style.size / art::GLYPH_UNITS);
                    self.paint(
                        &art::GLYPH_SHAPES[counter.unwrap_or(shape.into())],
                        at(pen + offset).scaled(style.size),
                        paint,
                    );
                }
                pen.x += advance * style.size;
            }
        }
    }

    /// Text in a box: wrapped where there is room, and shrunk until it fits.
    pub fn text_in(&mut self, text: &str, area: Rect, style: Style) {
        self.captions.add(text, self.camera.to_pixels(area.center()));
        let least_size = READABLE_SIZE.min(style.size);
        let style = Style { size: style.size * if self.has_large_text { LARGE_TEXT } else { 1.0 }, ..style };
        if style.size <= area.h && width(text) * style.size <= area.w {
            return self.letters(text.trim(), vec2(area.x + area.w * style.align, area.center().y), style);
        }
        let height = |size: f32| (lines(text, area.w / size).count() as f32 - 1.0) * LINE_HEIGHT * size;
        let fits = |size: f32| {
            height(size) + size <= area.h && lines(text, area.w / size).all(|line| width(line) * size <= area.w)
        };
        let size =
            std::iter::successors(Some(style.size), |size| Some(size * SHRINKING)).take(28).find(|size| fits(*size));
        if size.is_none_or(|size| size < least_size) {
            self.cramped.push(text.to_owned());
        }
        let size = size.unwrap_or(style.size / 4.0);
        let top = vec2(area.x + area.w * style.align, area.center().y - height(size) / 2.0);
        for (number, line) in lines(text, area.w / size).enumerate() {
            self.letters(line, top + vec2(0.0, number as f32 * LINE_HEIGHT * size), Style { size, ..style });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_keep_every_word() {
        let wrapped: Vec<_> = lines(" tap to flap immediately ", width("tap to") + 0.01).collect();
        assert_eq!(wrapped, ["tap to", "flap", "immediately"]);
    }
}
