//! Short messages that slide in at the top. The answer to an action shows at once; news waits its turn.

use crate::engine::layout::{Layout, centred};
use crate::engine::stage::Stage;
use crate::engine::widgets::{BUTTON, GAP};
use crate::engine::{art, palette, text, tween, vec2};
use std::collections::VecDeque;

const TEXT_SIZE: f32 = 15.0;
const SLIDE_SECONDS: f32 = 0.25;
const LEAST_SECONDS: f32 = 1.8;
const SECONDS_A_LETTER: f32 = 0.05;
/// A fault from a stranger's link can be of any length.
const MOST_LETTERS: usize = 160;

struct Notice {
    text: String,
    age: f32,
}

#[derive(Default)]
pub struct Notices {
    answer: Option<Notice>,
    news: VecDeque<Notice>,
    /// News is held back during play.
    holds_news: bool,
}

impl Notice {
    fn new(mut text: String) -> Self {
        if let Some((end, _)) = text.char_indices().nth(MOST_LETTERS) {
            text.replace_range(end.., "…");
        }
        Self { text, age: 0.0 }
    }

    fn seconds(&self) -> f32 {
        LEAST_SECONDS + SECONDS_A_LETTER * self.text.chars().count() as f32
    }

    fn has_been_read(&self) -> bool {
        self.age >= self.seconds() / 2.0
    }

    fn draw(&mut self, stage: &mut Stage, elapsed: f32) {
        if self.age == 0.0 {
            crate::platform::publish("say", &self.text);
        }
        self.age += elapsed.max(0.001);
        let shown = tween::ease_out(self.age.min(self.seconds() - self.age) / SLIDE_SECONDS);
        let hidden = (1.0 - shown) * stage.motion();
        // Clear of the two buttons in each corner: between them if there is room, or else under them.
        let corner = BUTTON + GAP;
        let (margin, top) = if stage.is_wide() { (2.0 * corner + GAP, 6.0) } else { (GAP, corner + 6.0) };
        let one_line = text::width(&self.text) * TEXT_SIZE + 40.0;
        let width = one_line.min(stage.safe.w - 2.0 * margin).min(480.0);
        let height = if one_line > 1.9 * width { 80.0 } else { 56.0 };
        let bottom = (stage.safe.y + top + height) * (1.0 - hidden);
        let area = centred(vec2(stage.safe.center().x, bottom - height / 2.0), width, height);
        stage.canvas.nine_slice(&art::BUTTON, area, 1.0, palette::CREAM);
        stage.canvas.text_in(&self.text, area.inset(12.0, 7.0).offset(vec2(0.0, -1.0)), text::inked(TEXT_SIZE));
    }
}

impl Notices {
    pub fn answer(&mut self, text: String) {
        self.answer = Some(Notice::new(text));
    }

    pub fn add_news(&mut self, text: String) {
        let notice = Notice::new(text);
        if self.news.iter().all(|waiting| waiting.text != notice.text) {
            self.news.push_back(notice);
        }
    }

    /// An answer belongs to the screen that it was first shown on.
    pub fn leave_screen(&mut self) {
        self.answer.take_if(|answer| answer.age > 0.0);
    }

    pub fn current(&self) -> Option<&str> {
        let news = self.news.front().filter(|_| !self.holds_news);
        self.answer.as_ref().or(news).map(|notice| notice.text.as_str())
    }

    pub fn has_unread_news(&self) -> bool {
        self.news.iter().any(|news| !news.has_been_read())
    }

    pub fn is_showing(&self) -> bool {
        self.current().is_some()
    }

    pub fn draw(&mut self, stage: &mut Stage, elapsed: f32, is_playing: bool) {
        self.holds_news = is_playing;
        match (&mut self.answer, self.news.front_mut()) {
            (None, Some(news)) if !is_playing => news.draw(stage, elapsed),
            (answer, news) => {
                answer.iter_mut().for_each(|answer| answer.draw(stage, elapsed));
                // News that is cut short is shown again, unless there was time to read it.
                news.into_iter().for_each(|news| news.age = if news.has_been_read() { news.seconds() } else { 0.0 });
            }
        }
        let is_over = |notice: &Notice| notice.age >= notice.seconds();
        self.answer.take_if(|answer| is_over(answer));
        self.news.retain(|news| !is_over(news));
    }
}
