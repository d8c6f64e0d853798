//! Keeps the profile saved, and tells the player where it is at risk.

use super::context::Context;
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::still;
use crate::engine::text::{outlined, width};
use crate::engine::{art, palette, vec2};
use crate::platform::{Request, publish};

pub const EVICTION: Phrase =
    Phrase("This browser may delete your progress if you stay away. Export a copy in Settings, or install the game.");
/// Between attempts at a save that failed.
const RETRY_SECONDS: f64 = 2.0;
const MARK_TEXT: f32 = 12.0;

/// Some browsers ask the player whether to keep a site's storage, so that waits until it matters.
/// The warning waits for a screen where it hides nothing, and counts as given once it has been on show.
pub fn guard(context: &mut Context, has_room_to_warn: bool) {
    if !context.storage.has_asked && context.profile.has_real_progress() {
        context.storage.has_asked = true;
        context.requests.push(Request::KeepStorage);
    }
    if !context.storage.may_go || context.profile.settings.knows_of_eviction {
        return;
    }
    if context.storage.is_warning && !context.notices.has_unread_news() {
        context.profile.edit_settings(|settings| settings.knows_of_eviction = true);
    } else if !context.storage.is_warning && has_room_to_warn {
        context.storage.is_warning = true;
        context.report(EVICTION);
    }
}

pub fn look_after(context: &mut Context) {
    if context.profile.is_stuck() && context.now - context.storage.retried_at >= RETRY_SECONDS {
        context.storage.retried_at = context.now;
        context.profile.refresh();
    }
    context.profile.upkeep();
    if let Some(trouble) = context.profile.take_trouble() {
        context.report(trouble.phrase());
    }
    // A retry that is under way has saved nothing yet.
    let is_unsaved = context.profile.is_stuck() || context.storage.is_unsaved && context.profile.is_busy();
    if std::mem::replace(&mut context.storage.is_unsaved, is_unsaved) != is_unsaved {
        publish("unsaved", if is_unsaved { "true" } else { "" });
    }
}

/// It stays on every screen for as long as a change could not be stored.
pub fn draw_unsaved_mark(context: &mut Context) {
    if context.storage.is_unsaved {
        let (stage, words) = (&mut context.stage, Phrase("Not saved").text());
        let mut mark = centred(vec2(stage.safe.center().x, stage.safe.y + 10.0), width(words) * MARK_TEXT + 36.0, 20.0);
        stage.canvas.nine_slice(&art::SLAB, mark, 0.6, palette::BRICK);
        stage.canvas.paint(&art::ICON_WARNING, still(mark.cut_left(26.0).center()).scaled(0.6), palette::GOLD);
        stage.canvas.text(words, vec2(mark.x, mark.center().y), outlined(MARK_TEXT).left());
    }
}
