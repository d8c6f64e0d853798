//! A dialog whose answers are things to do. Back closes it with no answer.

use super::context::{Context, Task};
use crate::engine::art::sounds;
use crate::engine::dialog::Dialog;
use crate::engine::input::{Input, Key};
use crate::engine::widgets::Button;

pub type Question = Dialog<Task>;

impl Question {
    pub fn answer(self, button: Button<'static>, then: impl FnOnce(&mut Context) + 'static) -> Self {
        self.offering(button, Box::new(then))
    }
}

pub fn input(input: Input, context: &mut Context) {
    if input == Input::Key(Key::Back, true) {
        context.stage.effects.play(sounds::BACK);
        context.stage.controls.reset();
        context.question = None;
    } else if context.question.as_ref().is_some_and(Question::takes_input) {
        context.stage.controls.take(input);
    }
}

pub fn draw(context: &mut Context) {
    if let Some(then) = context.question.as_mut().and_then(|question| question.draw(&mut context.stage)) {
        context.question = None;
        context.stage.controls.reset();
        then(context);
    }
}
