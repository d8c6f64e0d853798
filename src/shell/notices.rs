//! Short messages that slide in at the top, one at a time.

use crate::engine::layout::{Layout, centred};
use crate::engine::stage::Stage;
use crate::engine::widgets::{BUTTON, GAP};
use crate::engine::{art, palette, text, tween, vec2};
use std::collections::VecDeque;

const MOST_WAITING: usize = 8;
const HEIGHT: f32 = 56.0;

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    age: f32,
}

impl Notices {
    pub fn add(&mut self, text: String) {
        if !self.waiting.contains(&text) && self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(text);
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    pub fn is_showing(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn draw(&mut self, stage: &mut Stage, elapsed: f32) {
        let Some(text) = self.waiting.front() else { return };
        if self.age == 0.0 {
            crate::platform::publish("say", text);
        }
        self.age += elapsed.max(0.001);
        let seconds = 1.8 + 0.04 * text.chars().count() as f32;
        let hidden = (1.0 - tween::ease_out(self.age.min(seconds - self.age) / 0.25)) * stage.motion();
        // Clear of the two buttons in each corner: between them if there is room, or else under them.
        let corner = BUTTON + GAP;
        let (margin, top) = if stage.is_wide() { (2.0 * corner + GAP, 6.0) } else { (GAP, corner + 6.0) };
        let width = (text::width(text) * 15.0 + 40.0).min(stage.safe.w - 2.0 * margin).min(480.0);
        let bottom = (stage.safe.y + top + HEIGHT) * (1.0 - hidden);
        let area = centred(vec2(stage.safe.center().x, bottom - HEIGHT / 2.0), width, HEIGHT);
        stage.canvas.nine_slice(&art::BUTTON, area, 1.0, palette::CREAM);
        stage.canvas.text_in(text, area.inset(12.0, 7.0).offset(vec2(0.0, -1.0)), text::inked(15.0));
        if self.age >= seconds {
            self.waiting.pop_front();
            self.age = 0.0;
        }
    }
}
