//! Ways into the game from outside: the command line, page addresses, and pasted or opened text.

use super::challenge::Challenge;
use super::play::Play;
use super::room::{Context, Keep, Move};
use super::sideshow::SideshowRoom;
use super::title::Title;
use super::watch::Watch;
use crate::engine::language::Phrase;
use crate::games::{self, Cabinet, Level, Setup};
use crate::profile::{Profile, ProfileError};
use crate::replay::{CodeError, Playback, Recording};

/// What the command line asks for.
#[derive(Default)]
pub struct Launch {
    /// As it would stand after the page's `#`.
    pub address: String,
    pub level: Option<(&'static Cabinet, Setup)>,
    pub seed: Option<u64>,
    /// A code, a link or a profile.
    pub text: Option<String>,
}

impl Launch {
    pub(super) fn follow(self, context: &mut Context) {
        follow_address(&self.address, context);
        if let Some((game, setup)) = self.level {
            Play::brief(game, Setup { seed: context.seed(), ..setup }, Keep::All, context);
        }
        if let Some(text) = self.text {
            open_text(&text, context);
        }
    }
}

pub fn follow_address(address: &str, context: &mut Context) {
    if address.starts_with("r=") || address.starts_with("watch=") {
        return open_code(address, context);
    }
    let mut parts = address.split('/').map(str::trim);
    let [name, mode, argument] = std::array::from_fn(|_| parts.next().unwrap_or_default());
    context.next_move = Some(Move { keep: Keep::Hub, rooms: Vec::new() });
    let game = games::named(name);
    if let Some(game) = game {
        context.go(Keep::Hub, Title::new(game, game.mode_named(mode)));
        if let Some(sideshow) = game.sideshow_named(mode) {
            return context.go(Keep::Hub, SideshowRoom::open(game, sideshow, argument));
        }
    }
    if game.map_or(!["", "hub"].contains(&name), |game| !mode.is_empty() && game.mode_named(mode).is_none()) {
        context.notify(Phrase("There is no such game or mode."));
    }
}

pub fn open_text(text: &str, context: &mut Context) {
    match Profile::read(text) {
        Ok(profile) => {
            context.profile.edit().merge(&profile);
            context.notify(Phrase("Profile imported and merged."));
        }
        Err(ProfileError::Damaged) => context.notify(Phrase("That profile is damaged. Nothing was changed.")),
        Err(ProfileError::Newer) => context.notify(CodeError::Newer.phrase()),
        Err(ProfileError::NotAProfile) => open_code(text, context),
    }
}

fn open_code(text: &str, context: &mut Context) {
    let recording = match Recording::find(text) {
        Ok(recording) => recording,
        Err(CodeError::Missing) if text.starts_with("r=") => return context.notify(CodeError::Damaged.phrase()),
        Err(error) => return context.notify(error.phrase()),
    };
    if let Err(fault) = recording.game.run(&recording.setup) {
        return context.notify(fault);
    }
    let mode = (recording.setup.level == Level::None).then_some(recording.setup.mode);
    context.go(Keep::Hub, Title::new(recording.game, mode));
    context.go(Keep::Hub, Challenge::new(recording.clone()));
    if text.contains("watch=") && Playback::new(&recording).is_ok() {
        Watch::open(&recording, context);
    }
}
