//! Sends a run or a level as a link, or as a file where only that holds all of it.

use super::context::Context;
use crate::engine::art;
use crate::engine::language::Phrase;
use crate::engine::widgets::Button;
use crate::platform::{self, Request, TextFile};
use crate::replay::{LONGEST_LINK, Recording};

/// Firefox refuses an address of a megabyte.
const LONGEST_ADDRESS: usize = 1_000_000;

/// With a label that fits a small button.
pub fn open_file_button() -> Button<'static> {
    Button::icon(Phrase("Open a file"), &art::ICON_FOLDER).labelled(Phrase("File").text())
}

pub fn share(recording: &Recording, context: &mut Context) {
    let page = platform::page_address();
    let link = recording.link(page.as_deref());
    if link.len() <= LONGEST_LINK {
        return context.requests.push(Request::Share(link));
    }
    let instructions = Phrase("This file is for Quadcade. In the game, choose File, and pick this one.");
    let file = TextFile {
        name: format!("quadcade-{}-{}.txt", recording.game.name, recording.claimed_score),
        text: format!("{instructions}\n\n{link}\n"),
    };
    let course = recording.without_commands().link(page.as_deref());
    context.requests.push(Request::ShareFile(file, Some(course).filter(|link| link.len() <= LONGEST_LINK)));
}

/// What follows the page's `#` on a screen that shows a run, so that a reload finds all of it.
pub fn address(key: &str, recording: &Recording) -> String {
    let whole = Some(recording.code()).filter(|code| code.len() < LONGEST_ADDRESS);
    format!("{key}={}", whole.unwrap_or_else(|| recording.without_commands().code()))
}
