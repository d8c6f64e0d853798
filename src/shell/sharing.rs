//! Sends a run or a level as a link, or as a file where only that holds all of it.

use super::context::Context;
use crate::engine::language::Phrase;
use crate::engine::widgets::Button;
use crate::engine::{art, palette};
use crate::platform::{self, Request, TextFile};
use crate::replay::{self, LONGEST_LINK, Recording};

/// What a link's code is for: to race, to watch, or to play on from its end.
pub const RACE: &str = "r";
pub const WATCH: &str = "watch";
pub const TAKE_OVER: &str = "take";
/// Firefox refuses an address of a megabyte.
const LONGEST_ADDRESS: usize = 1_000_000;

/// With a label that fits a small button.
pub fn open_file_button() -> Button<'static> {
    Button::icon(Phrase("Open a file"), &art::ICON_FOLDER).labelled(Phrase("File").text())
}

pub fn share_button() -> Button<'static> {
    Button::new(Phrase("Share"), &art::ICON_SHARE).coloured(palette::BLUE)
}

/// With no page to lead to, a race is a bare code.
pub fn link(purpose: &str, runs: &[Recording]) -> String {
    match platform::page_address() {
        None if purpose == RACE => replay::code_of(runs),
        page => format!("{}#{purpose}={}", page.unwrap_or_default(), replay::code_of(runs)),
    }
}

/// Their course and their claimed scores.
pub fn without_commands(runs: &[Recording]) -> Vec<Recording> {
    runs.iter().map(Recording::without_commands).collect()
}

pub fn share_own(recording: &Recording, context: &mut Context) {
    let signed = context.profile.signed(recording);
    share(RACE, &[signed], context);
}

pub fn share(purpose: &str, runs: &[Recording], context: &mut Context) {
    let whole = link(purpose, runs);
    let Some(first) = runs.first().filter(|_| whole.len() > LONGEST_LINK) else {
        return context.requests.push(Request::Share(whole));
    };
    let instructions = Phrase("This file is for Quadcade. In the game, choose File, and pick this one.");
    let file = TextFile {
        name: format!("quadcade-{}-{}.txt", first.game.name, first.claimed_score),
        text: format!("{instructions}\n\n{whole}\n"),
    };
    let course = link(RACE, &without_commands(runs));
    context.requests.push(Request::ShareFile(file, Some(course).filter(|link| link.len() <= LONGEST_LINK)));
}

/// What follows the page's `#` on a screen that shows runs, so that a reload finds all of them.
pub fn address(purpose: &str, runs: &[Recording]) -> String {
    let whole = Some(replay::code_of(runs)).filter(|code| code.len() < LONGEST_ADDRESS);
    format!("{purpose}={}", whole.unwrap_or_else(|| replay::code_of(&without_commands(runs))))
}
