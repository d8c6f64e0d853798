//! The screen in words, for the page to mirror as elements. web/outline.js reads it.

use crate::engine::Vec2;
use crate::engine::controls::{Control, Id};
use crate::engine::language::translate;
use crate::engine::stage::Stage;
use crate::platform::{HAS_OUTLINE, publish};
use crate::text;
use std::fmt::Write;

#[derive(Default)]
pub struct Outline {
    /// As in the last frame, and whether they have been published.
    controls: Vec<Control>,
    letters: String,
    is_published: bool,
    focus: Option<usize>,
}

/// A line for each row of text that is on no control. Then one for each control: its id, its box in pixels, whether it
/// is on, and its name, with tabs between.
pub fn of(stage: &Stage) -> String {
    let controls = &stage.controls.shown;
    let mut names = vec![String::new(); controls.len()];
    let (mut outline, mut last) = (String::new(), Vec2::NAN);
    for (words, pixel) in stage.canvas.captions.iter() {
        let words = words.replace(char::is_control, " ");
        let _ = match controls.iter().rposition(|control| control.pixels.contains(pixel)) {
            Some(place) => write!(names[place], " {words}"),
            None if std::mem::replace(&mut last, pixel).y == pixel.y => write!(outline, " {words}"),
            None => write!(outline, "\n{words}"),
        };
    }
    for (Control { id: Id(name, index), pixels, is_on }, words) in controls.iter().zip(names) {
        let [x, y, w, h] = [pixels.x, pixels.y, pixels.w, pixels.h].map(|length| length as i32);
        let state = is_on.map_or("", |is_on| if is_on { "true" } else { "false" });
        let _ = write!(outline, "\n{name}:{index}\t{x},{y},{w},{h}\t{state}\t");
        let _ = match (translate(name), words.trim()) {
            (own, words) if words.contains(own) => write!(outline, "{words}"),
            (own, "") if controls.iter().filter(|other| translate(other.id.0) == own).count() > 1 => {
                write!(outline, "{own} {}", index + 1)
            }
            (own, "") => write!(outline, "{own}"),
            (own, words) => write!(outline, "{own}: {words}"),
        };
    }
    outline
}

impl Outline {
    /// Publishes once the screen has stood still for a frame. In play, only a change of controls counts.
    pub fn update(&mut self, stage: &Stage, is_lively: bool) {
        if !HAS_OUTLINE {
            return;
        }
        let (controls, letters) = (&stage.controls, stage.canvas.captions.letters());
        if self.controls != controls.shown || !is_lively && self.letters != letters {
            self.controls.clone_from(&controls.shown);
            letters.clone_into(&mut self.letters);
            self.is_published = false;
            return;
        }
        let is_new = !std::mem::replace(&mut self.is_published, true);
        if is_new {
            publish("outline", &of(stage));
        }
        let focused = controls.focused().filter(|_| !controls.game_has_keys);
        let focus = controls.shown.iter().position(|control| Some(control) == focused);
        if std::mem::replace(&mut self.focus, focus) != focus || is_new {
            publish("focus", &focus.map(|place| text!("{place}")).unwrap_or_default());
        }
    }
}
