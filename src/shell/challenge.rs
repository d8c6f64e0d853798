//! What a shared code opens to: its score, recomputed, and the ways to take it on.

use super::backdrop::{self, Scenery};
use super::context::{Context, Room};
use super::play::{Occasion, Play};
use super::room::{Open, Phase, Sign};
use super::watch::{self, Watch};
use super::{editor, sharing};
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{Button, GAP, WayIn};
use crate::engine::{Rect, art, palette};
use crate::platform::Request;
use crate::profile::{Profile, SavedRun};
use crate::replay::{Playback, Recording, Unplayable};
use crate::text;

/// How much of each frame goes to checking, so that no code can stall the game.
const CHECKING_SECONDS: f64 = 0.012;

enum Check {
    Running(Playback),
    Verified,
    Impossible(Unplayable),
}

pub struct Challenge {
    recording: Recording,
    check: Check,
    address: String,
    /// The mode's or the level's name.
    name: String,
    scenery: Scenery,
}

impl Challenge {
    pub fn new(recording: Recording) -> Self {
        let (game, setup) = (recording.game, &recording.setup);
        let name = game.name_of(setup);
        let check = Playback::new(&recording).map_or_else(Check::Impossible, Check::Running);
        Self { scenery: Scenery::of(game, setup), address: sharing::address("r", &recording), recording, check, name }
    }

    /// A level that was shared for itself, with no run.
    fn bare_level(&self) -> Option<&str> {
        self.recording.setup.level.file().filter(|_| self.recording.ticks == 0)
    }

    /// The player's own go at this course, if they left it unfinished.
    fn unfinished<'a>(&self, profile: &'a Profile) -> Option<&'a SavedRun> {
        let Recording { game, setup, .. } = &self.recording;
        let is_this_course = |run: &SavedRun| self.bare_level().is_some() || run.seed == setup.seed;
        profile.latest_run(game, |run| run.is_on(self.recording.mode().name, &setup.level) && is_this_course(run))
    }

    /// The one thing to do besides playing, which takes its room from `row`.
    fn draw_side_button(&self, row: &mut Rect, context: &mut Context) {
        let game = self.recording.game;
        let mut chosen = |button: Button| {
            let area = Layout::inset(row.cut_left(98.0), GAP / 2.0, 0.0);
            context.stage.button(button.coloured(palette::TEAL), area)
        };
        match (self.bare_level(), &self.check) {
            (Some(text), _) if game.editor().is_some() && chosen(Button::new(Phrase("Keep"), &art::ICON_SAVE)) => {
                editor::keep_shared(game, text, context);
            }
            (None, Check::Verified) if chosen(Button::new(Phrase("Watch"), &art::ICON_EYE)) => {
                Watch::open(&self.recording, context)
            }
            (None, Check::Impossible(Unplayable::NoCommands)) if chosen(sharing::open_file_button()) => {
                context.requests.push(Request::OpenFile);
            }
            _ => {}
        }
    }

    fn draw_ways_in(&self, row: Rect, context: &mut Context) {
        let unfinished = self.unfinished(&context.profile);
        let play = Button::new(Phrase("Play"), &art::ICON_PLAY);
        match (context.stage.start_or_continue(play, unfinished.is_some(), row), unfinished) {
            (Some(WayIn::Continue), Some(run)) => Play::resume(&run.clone(), Open::OnTop, context),
            (Some(_), _) => {
                let rival = self.bare_level().is_none().then(|| self.recording.clone());
                let occasion = Occasion { rival, ..Occasion::default() };
                Play::start(self.recording.game, self.recording.setup.clone(), occasion, Open::OnTop, context);
            }
            (None, _) => {}
        }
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
        self.address.clone()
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
            Check::Impossible(why) => &watch::explain(why),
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

        self.draw_side_button(&mut row, context);
        self.draw_ways_in(row.inset(GAP / 2.0, 0.0), context);
    }
}
