//! One line of text, typed on a keyboard or on drawn keys, which also serve touch and gamepads.

use super::art::{self, sounds};
use super::input::{Input, KeyCode};
use super::language::Phrase;
use super::layout::{Layout, centred};
use super::stage::Stage;
use super::text::{self, inked};
use super::widgets::{BUTTON, Button};
use super::{Rect, palette, vec2};
use crate::text;

/// Each language's table has its own alphabet here, of at most 35 letters.
const LETTERS: Phrase = Phrase("abcdefghijklmnopqrstuvwxyz-’.,!?&");
const SYMBOLS: &str = "1234567890-’.,!?&+=*/:()#%";
const KEY_GAP: f32 = 0.5;
const TEXT_SIZE: f32 = 20.0;

pub struct TextEntry {
    text: String,
    most_letters: usize,
    /// The text that it opened with is selected, so the first letter replaces it.
    selected: bool,
    /// Whether the drawn keys are in the other case than the next letter would usually have.
    shifted: bool,
    shows_symbols: bool,
}

impl TextEntry {
    pub fn new(text: &str, most_letters: usize) -> Self {
        Self { text: text.to_owned(), most_letters, selected: true, shifted: false, shows_symbols: false }
    }

    fn write(&mut self, letter: char, stage: &mut Stage) {
        if std::mem::take(&mut self.selected) {
            self.text.clear();
        }
        if self.text.chars().count() < self.most_letters && text::has_glyph(letter) {
            self.text.push(letter);
            self.shifted = false;
        } else {
            stage.effects.play(sounds::REFUSE);
        }
    }

    fn erase(&mut self) {
        self.selected = false;
        self.text.pop();
    }

    /// Whether the key is for writing, and so loses its usual meaning.
    pub fn takes_key(&mut self, code: KeyCode) -> bool {
        use KeyCode as K;
        if code == K::Backspace {
            self.erase();
        }
        !matches!(code, K::Enter | K::KpEnter | K::Escape | K::Tab | K::Left | K::Right | K::Up | K::Down)
    }

    pub fn input(&mut self, input: Input, stage: &mut Stage) {
        match input {
            Input::Letter(letter) => self.write(letter, stage),
            Input::Repeat(KeyCode::Backspace) => self.erase(),
            _ => _ = stage.controls.take(input),
        }
    }

    /// Draws it over the screen, and returns the text once the player has accepted it.
    pub fn draw(&mut self, heading: Phrase, stage: &mut Stage) -> Option<String> {
        let (grid, width, height) = if stage.is_wide() { ([9, 4], 512.0, 334.0) } else { ([7, 5], 380.0, 400.0) };
        let panel = stage.sheet_area().limited(width, height);
        let mut inside = stage.panel(panel, heading.text());
        self.draw_field(inside.cut_top(BUTTON).inset(0.0, 3.0), stage);
        let controls = inside.cut_bottom(BUTTON);
        self.draw_letters(grid, inside.inset(0.0, 2.0), stage);
        self.draw_controls(controls, stage).then(|| self.text.trim().to_owned())
    }

    fn draw_field(&self, area: Rect, stage: &mut Stage) {
        stage.well(area);
        let room = area.inset(10.0, 4.0);
        let size = TEXT_SIZE.min(room.w / text::width(&self.text).max(1.0));
        let ink = centred(room.center(), text::width(&self.text) * size, TEXT_SIZE + 6.0);
        if self.selected {
            stage.canvas.nine_slice(&art::SLAB, ink.inset(-4.0, 0.0), 0.3, palette::SKY);
        } else if stage.time.fract() < 0.6 {
            stage.canvas.fill(centred(vec2(ink.right() + 2.0, ink.center().y), 2.0, ink.h), palette::ROSE);
        }
        stage.canvas.text(&self.text, room.center(), inked(size));
    }

    fn is_upper_case(&self) -> bool {
        (self.selected || self.text.is_empty()) != self.shifted
    }

    fn draw_letters(&mut self, grid: [usize; 2], area: Rect, stage: &mut Stage) {
        let letters = if self.shows_symbols { SYMBOLS } else { LETTERS.text() };
        let is_upper_case = self.is_upper_case();
        for (index, small) in letters.chars().enumerate() {
            let letter = if is_upper_case { text::capital(small) } else { small };
            let label = text!("{letter}");
            let key = Button::blank(Phrase("Letter")).numbered(index).labelled(&label).coloured(palette::SLATE);
            if stage.button(key, area.cell(grid, KEY_GAP, index)) {
                self.write(letter, stage);
            }
        }
    }

    /// Whether the text was accepted.
    fn draw_controls(&mut self, mut row: Rect, stage: &mut Stage) -> bool {
        let mut next = |width: f32| row.cut_left(width).inset(1.0, 0.0);
        let shift = Button::icon(Phrase("Capitals"), &art::ICON_SHIFT).selected(self.is_upper_case());
        self.shifted ^= stage.button(shift, next(BUTTON));
        let symbols = Button::blank(Phrase("Digits")).labelled("123").selected(self.shows_symbols);
        self.shows_symbols ^= stage.button(symbols, next(BUTTON + 8.0));
        let done = row.cut_right(BUTTON + 16.0);
        let erase = row.cut_right(BUTTON + 2.0).inset(1.0, 0.0);
        if stage.button(Button::blank(Phrase("Space")).labelled(Phrase("Space").text()), row.inset(1.0, 0.0)) {
            self.write(' ', stage);
        }
        if stage.button(Button::icon(Phrase("Erase"), &art::ICON_ERASE).coloured(palette::ROSE), erase) {
            self.erase();
        }
        stage.button(Button::icon(Phrase("Done"), &art::ICON_CHECK).main(), done)
    }
}
