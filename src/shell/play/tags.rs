//! What the shell adds under the pause button: a leg's clock, the rivals' standing, and the mark of practice.

use super::session::Session;
use crate::engine::clock::{self, TICKS_A_SECOND, ticks};
use crate::engine::colour::Colour;
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::{Sprite, still};
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{art, palette, vec2};
use crate::games::LEG;
use crate::text;

const HEIGHT: f32 = 28.0;
const LAST_SECONDS: f32 = 10.0;

pub fn draw(session: &Session, stage: &mut Stage) {
    let mut centre = vec2(stage.safe.right() - 49.0, stage.safe.y + 78.0);
    let mut tag = |icon: Option<&Sprite>, words: &str, colour: Colour| {
        let mut plate = stage.handed(centred(centre, 82.0, HEIGHT));
        centre.y += HEIGHT + 3.0;
        stage.plate(plate);
        icon.inspect(|icon| stage.canvas.draw(icon, still(plate.cut_left(28.0).center()).scaled(0.72)));
        stage.canvas.text_in(words, plate.inset(3.0, 2.0), outlined(16.0).coloured(colour));
    };
    let (recording, ours) = (&session.recording, session.run.status().score);
    if recording.mode().name == LEG {
        let left = ticks(recording.game.relay.seconds).saturating_sub(recording.ticks);
        let colour = if left < ticks(LAST_SECONDS) { palette::GOLD } else { palette::WHITE };
        tag(Some(&art::ICON_CLOCK), &clock::length(left + TICKS_A_SECOND - 1), colour);
    }
    let scores = session.rivals.iter().map(|rival| rival.playback.run.status().score);
    if let Some(theirs) = scores.clone().max() {
        tag(Some(&art::ICON_GHOST), &text!("{theirs}"), if ours > theirs { palette::LIME } else { palette::WHITE });
    }
    if session.rivals.len() > 1 {
        let place = 1 + scores.filter(|theirs| *theirs > ours).count();
        tag(Some(&art::ICON_TROPHY), &text!("{place}/{}", session.rivals.len() + 1), palette::WHITE);
    }
    if session.occasion.practice.is_some() {
        tag(None, Phrase("Practice").text(), palette::BUTTER);
    }
}
