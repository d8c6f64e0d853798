//! The texts of a frame and where they stand, for those who cannot see the canvas.

use super::Vec2;

const USUAL_LETTERS: usize = 8192;
const USUAL_TEXTS: usize = 512;

#[derive(Default)]
pub struct Captions {
    letters: String,
    /// The pixel that each text is at, and where its letters end.
    ends: Vec<(Vec2, usize)>,
}

impl Captions {
    pub fn clear(&mut self) {
        self.letters.clear();
        self.letters.reserve(USUAL_LETTERS);
        self.ends.clear();
        self.ends.reserve(USUAL_TEXTS);
    }

    pub fn add(&mut self, text: &str, pixel: Vec2) {
        if !text.is_empty() {
            self.letters.push_str(text);
            self.ends.push((pixel, self.letters.len()));
        }
    }

    /// All the texts, with nothing between them.
    pub fn letters(&self) -> &str {
        &self.letters
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Vec2)> {
        let mut start = 0;
        self.ends.iter().map(move |&(pixel, end)| (&self.letters[std::mem::replace(&mut start, end)..end], pixel))
    }
}
