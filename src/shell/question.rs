//! The one dialog: a heading, something to read and a row of answers. Back closes it with no answer.

use super::context::{Context, Task};
use crate::engine::art::sounds;
use crate::engine::input::{Input, Key};
use crate::engine::layout::Layout;
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::widgets::{Button, GAP};
use crate::engine::{Rect, tween, vec2};

/// The second tap of a double tap must not answer it.
const DEAF_SECONDS: f32 = 0.4;
const WIDTH: f32 = 330.0;
const WORDS_HEIGHT: f32 = 84.0;
const ANSWERS_HEIGHT: f32 = 60.0;
/// The panel's rim and ribbon, and the gap over the answers.
const MARGINS: f32 = 56.0;

type Body = Box<dyn Fn(Rect, &mut Stage)>;

pub struct Question {
    heading: String,
    body: Body,
    body_height: f32,
    /// For screen readers.
    spoken: String,
    answers: Vec<(Button<'static>, Task)>,
    age: f32,
}

impl Question {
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

    pub fn answer(mut self, button: Button<'static>, then: impl FnOnce(&mut Context) + 'static) -> Self {
        self.answers.push((button, Box::new(then)));
        self
    }

    /// The place of the answer that was chosen.
    fn draw(&mut self, stage: &mut Stage) -> Option<usize> {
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
        (0..count).filter(|&index| stage.button(self.answers[index].0, row.column(count, GAP, index))).last()
    }
}

pub fn input(input: Input, context: &mut Context) {
    if input == Input::Key(Key::Back, true) {
        context.stage.effects.play(sounds::BACK);
        context.stage.controls.reset();
        context.question = None;
    } else if context.question.as_ref().is_some_and(|question| question.age >= DEAF_SECONDS) {
        context.stage.controls.take(input);
    }
}

pub fn draw(context: &mut Context) {
    let chosen = context.question.as_mut().and_then(|question| question.draw(&mut context.stage));
    if let Some(index) = chosen
        && let Some(mut question) = context.question.take()
    {
        context.stage.controls.reset();
        let (_, then) = question.answers.swap_remove(index);
        then(context);
    }
}
