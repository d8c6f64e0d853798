//! Gives keys and gamepads their meaning, keeps track of what is held, and learns the keyboard's layout.

use super::context::Context;
use crate::engine::controls::Device;
use crate::engine::input::{self, Bindings, Grip, Input, Key, KeyCode, Source};
use crate::engine::stage::Stage;
use crate::engine::text;

#[derive(Default)]
pub struct Keys {
    /// The revision of the profile that the stage's bindings are from.
    revision: Option<u64>,
}

impl Keys {
    pub fn follow_settings(&mut self, context: &mut Context) {
        if self.revision.replace(context.profile.revision()) != self.revision {
            let settings = &context.profile.settings;
            context.stage.controls.bindings = Bindings::new(&settings.keys, &settings.key_letters);
        }
    }

    /// The input that a room gets for this one, if any.
    pub fn translate(&mut self, input: Input, context: &mut Context) -> Option<Input> {
        self.follow_settings(context);
        let controls = &mut context.stage.controls;
        let (source, meaning, down, device) = match input {
            Input::Keyboard(code, down) => {
                (Source::Keyboard(code), controls.bindings.meaning(code), down, Device::Keys)
            }
            Input::Pad(pad, button, down) => {
                (Source::Pad(pad, button), Some(input::pad_meaning(button)), down, Device::Pad)
            }
            Input::Repeat(code) => {
                // It may have been pressed while the window was away.
                controls.held_keys.note(Source::Keyboard(code), controls.bindings.meaning(code), true);
                return Some(input);
            }
            Input::Stick(stick) => {
                let key = controls.held_keys.move_stick(stick)?;
                controls.device = Device::Pad;
                return Some(Input::Key(key, true));
            }
            Input::Legend(code, letter) => {
                learn(code, letter, context);
                return None;
            }
            Input::Focus(false) => {
                // Its releases will go to another window.
                controls.held_keys = Default::default();
                return Some(input);
            }
            _ => return Some(input),
        };
        controls.held_keys.note(source, meaning, down);
        let key: Key = meaning?;
        if down {
            controls.device = device;
        }
        Some(Input::Key(key, down))
    }
}

/// Lets whoever handles this input ask whose it is.
pub fn note_grip(input: Input, stage: &mut Stage) {
    stage.controls.seats.note(match input {
        Input::Keyboard(code, _) => Some(Grip::Key(code)),
        Input::Pad(pad, ..) => Some(Grip::Pad(pad)),
        Input::Press(_, spot) => Some(Grip::corner_of(spot, stage.canvas.size)),
        _ => None,
    });
}

/// Remembers what is written on a key, where that is not what a US keyboard has there.
fn learn(code: KeyCode, letter: char, context: &mut Context) {
    let name = input::name_of(code);
    let Some(usual) = input::usual_letter(&name) else { return };
    let capital = text::capital(letter);
    let own = Some(capital).filter(|capital| *capital != usual && text::has_glyph(*capital)).map(String::from);
    if context.profile.settings.key_letters.get(name.as_str()) != own.as_ref() {
        context.profile.edit_settings(|settings| match own {
            Some(letter) => _ = settings.key_letters.insert(name.to_string(), letter),
            None => _ = settings.key_letters.remove(name.as_str()),
        });
    }
}
