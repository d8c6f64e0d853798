//! Asks for the name that shared runs are signed with.

use super::backdrop;
use super::context::{Context, Room};
use super::room::{Open, Sign};
use crate::engine::input::{Input, KeyCode};
use crate::engine::language::Phrase;
use crate::engine::text_entry::TextEntry;
use crate::engine::widgets::Button;
use crate::engine::{Rect, art};
use crate::replay::LONGEST_PLAYER_NAME;

const HEADING: Phrase = Phrase("Your name");

struct Naming {
    entry: TextEntry,
    /// That of the room under it.
    address: String,
}

/// A button that shows the name, and leads here from the room at `address`.
pub fn button(area: Rect, address: impl FnOnce() -> String, context: &mut Context) {
    let name = &context.profile.settings.name;
    let label = if name.is_empty() { HEADING.text() } else { name };
    if context.stage.button(Button::icon(HEADING, &art::ICON_PENCIL).labelled(label), area) {
        context.go(Open::OnTop, Naming { entry: TextEntry::new(name, LONGEST_PLAYER_NAME), address: address() });
    }
}

impl Room for Naming {
    fn sign(&self) -> Sign {
        Sign::menu("name", None)
    }

    fn address(&self) -> String {
        self.address.clone()
    }

    fn takes_key(&mut self, code: KeyCode, _: &mut Context) -> bool {
        self.entry.takes_key(code)
    }

    fn input(&mut self, _at: f64, input: Input, context: &mut Context) {
        self.entry.input(input, &mut context.stage);
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        context.back_button();
        if let Some(name) = self.entry.draw(HEADING, &mut context.stage) {
            context.profile.edit_settings(|settings| settings.name = name);
            context.go_back();
        }
    }
}
