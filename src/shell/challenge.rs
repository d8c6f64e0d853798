//! What a shared code opens to: its score, recomputed, and the ways to take it on.

use super::backdrop::{self, Scenery};
use super::play::{Occasion, Play};
use super::room::{Context, Keep, Phase, Room, Sign};
use super::watch::{self, Watch};
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{Button, GAP};
use crate::engine::{art, palette};
use crate::games::Level;
use crate::replay::{Playback, Recording};
use crate::text;

/// How much of each frame goes to checking, so that no code can stall the game.
const CHECKING_SECONDS: f64 = 0.012;

enum Check {
    Running(Playback),
    Verified,
    Impossible(String),
}

pub struct Challenge {
    recording: Recording,
    check: Check,
    /// The mode's or the level's name.
    name: String,
    scenery: Scenery,
}

impl Challenge {
    pub fn new(recording: Recording) -> Self {
        let (game, setup) = (recording.game, &recording.setup);
        let name = game.name_of(setup);
        let check =
            Playback::new(&recording).map_or_else(|why| Check::Impossible(watch::explain(&why)), Check::Running);
        Self { scenery: Scenery::of(game, setup), recording, check, name }
    }

    /// A level that was shared for itself, with no run.
    fn bare_level(&self) -> Option<&str> {
        match &self.recording.setup.level {
            Level::Custom(text) if self.recording.ticks == 0 => Some(text),
            _ => None,
        }
    }

    fn keep_level(&self, text: &str, context: &mut Context) {
        let profile = context.profile.edit();
        let stamp = profile.stamp();
        let records = profile.game_mut(self.recording.game);
        if records.own_levels().iter().all(|(_, kept)| kept != text) {
            records.keep_level(stamp, Some(text.to_owned()), stamp);
        }
        context.notify(Phrase("Kept. You will find it in the editor."));
    }
}

impl Room for Challenge {
    fn sign(&self) -> Sign {
        let sign = Sign::menu("challenge", Some(self.recording.game));
        if self.is_lively() {
            Sign { phase: Phase::Loading, ..sign }
        } else {
            Sign { score: self.recording.claimed_score, ..sign }
        }
    }

    fn address(&self) -> String {
        format!("r={}", self.recording.link(None).0)
    }

    fn is_lively(&self) -> bool {
        matches!(self.check, Check::Running(_))
    }

    fn frame(&mut self, context: &mut Context) {
        if let Check::Running(playback) = &mut self.check
            && playback.hurry(u32::MAX, CHECKING_SECONDS)
        {
            self.recording.claimed_score = playback.run.status().score;
            crate::platform::publish("hash", &text!("{:016x}", playback.run.hash()));
            self.check = Check::Verified;
        }
        self.scenery.draw(&mut context.stage);
        let (recording, game) = (&self.recording, self.recording.game);
        let mut inside = backdrop::sheet(
            context,
            self.bare_level().map_or(Phrase("Challenge"), |_| Phrase("Shared level")).text(),
            330.0,
            316.0,
        );
        let stage = &mut context.stage;
        let mut row = inside.cut_bottom(60.0);
        stage.canvas.draw(game.logo, game.logo.fitted(inside.cut_top(58.0)));
        stage.canvas.text_in(translate(&self.name), inside.cut_top(28.0).inset(0.0, 2.0), inked(18.0));
        let footnote = inside.cut_bottom(44.0).inset(0.0, 5.0);
        stage.well(inside);
        let remark = match &self.check {
            Check::Running(playback) => {
                return stage.bar(inside.limited(220.0, 18.0), playback.progress(), palette::GOLD);
            }
            _ if self.bare_level().is_some() => "",
            Check::Verified if recording.assisted => Phrase("Assisted run").text(),
            Check::Verified => Phrase("Verified. Can you beat it?").text(),
            Check::Impossible(why) => why,
        };
        stage.canvas.text_in(remark, footnote, inked(14.0));
        match self.bare_level() {
            Some(_) => stage.canvas.text_in(
                Phrase("Made by a player. Can you clear it?").text(),
                inside.inset(10.0, 8.0),
                inked(17.0),
            ),
            None => stage.canvas.text_in(
                &text!("{}", recording.claimed_score),
                inside.inset(8.0, 4.0),
                outlined(54.0).coloured(palette::GOLD),
            ),
        }

        let second = match self.bare_level() {
            Some(_) => game.sideshow_named("editor").map(|_| Button::new(Phrase("Keep"), &art::ICON_SAVE)),
            None => matches!(self.check, Check::Verified).then(|| Button::new(Phrase("Watch"), &art::ICON_EYE)),
        };
        if second.is_some_and(|button| {
            stage.button(button.coloured(palette::TEAL), Layout::inset(row.cut_left(112.0), GAP / 2.0, 0.0))
        }) {
            match self.bare_level() {
                Some(text) => self.keep_level(text, context),
                None => Watch::open(recording, context),
            }
        }
        if context.stage.button(Button::new(Phrase("Play"), &art::ICON_PLAY).main(), row.inset(GAP / 2.0, 0.0)) {
            let occasion =
                Occasion { rival: self.bare_level().is_none().then(|| recording.clone()), ..Occasion::default() };
            Play::start(game, recording.setup.clone(), occasion, Keep::All, context);
        }
    }
}
