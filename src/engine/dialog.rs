//! The one dialog: a heading, something to read and a row of buttons, each with what it stands for.

use super::layout::Layout;
use super::stage::Stage;
use super::text::inked;
use super::widgets::{Button, GAP};
use super::{Rect, tween, vec2};

/// The second tap of a double tap must not answer it.
const DEAF_SECONDS: f32 = 0.4;
const WIDTH: f32 = 330.0;
const WORDS_HEIGHT: f32 = 84.0;
const ANSWERS_HEIGHT: f32 = 60.0;
/// The panel's rim and ribbon, and the gap over the answers.
const MARGINS: f32 = 56.0;

type Body = Box<dyn Fn(Rect, &mut Stage)>;

pub struct Dialog<Answer> {
    heading: String,
    body: Body,
    body_height: f32,
    /// For screen readers.
    spoken: String,
    answers: Vec<(Button<'static>, Answer)>,
    age: f32,
}

impl<Answer> Dialog<Answer> {
    pub fn new(heading: &str, words: impl ToString) -> Self {
        let words = words.to_string();
        Self::showing(heading, words.clone(), WORDS_HEIGHT, move |area, stage| {
            stage.canvas.text_in(&words, area, inked(17.0))
        })
    }

    pub fn showing(heading: &str, spoken: String, height: f32, body: impl Fn(Rect, &mut Stage) + 'static) -> Self {
        Self {
            heading: heading.to_owned(),
            body: Box::new(body),
            body_height: height,
            spoken,
            answers: Vec::new(),
            age: 0.0,
        }
    }

    pub fn offering(mut self, button: Button<'static>, answer: Answer) -> Self {
        self.answers.push((button, answer));
        self
    }

    pub fn takes_input(&self) -> bool {
        self.age >= DEAF_SECONDS
    }

    /// Gives the answer that was chosen.
    pub fn draw(&mut self, stage: &mut Stage) -> Option<Answer> {
        if self.age == 0.0 {
            crate::platform::publish("say", &self.spoken);
        }
        self.age += stage.elapsed.max(0.001);
        stage.use_menu_camera();
        stage.veil(tween::ease_out(self.age / 0.15));
        // It is still rising for as long as it is deaf, so that it looks ready only when it is.
        let rise = 40.0 * (1.0 - tween::overshoot(self.age / DEAF_SECONDS)) * stage.motion();
        let panel = stage.sheet_area().limited(WIDTH, self.body_height + ANSWERS_HEIGHT + MARGINS);
        let mut inside = stage.panel(panel.offset(vec2(0.0, rise)), &self.heading);
        let row = inside.cut_bottom(ANSWERS_HEIGHT);
        inside.cut_bottom(GAP);
        (self.body)(inside, stage);
        let count = self.answers.len();
        let chosen =
            (0..count).filter(|&index| stage.button(self.answers[index].0, row.column(count, GAP, index))).last()?;
        Some(self.answers.swap_remove(chosen).1)
    }
}
