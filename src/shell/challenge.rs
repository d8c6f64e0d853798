//! What a shared code opens to: its scores, recomputed, and the ways to take them on.

use super::backdrop::{self, Scenery};
use super::context::{Context, Room};
use super::play::{Occasion, Play};
use super::room::{Open, Phase, Sign};
use super::watch::{self, Watch};
use super::{editor, marks, naming, postcard, sharing};
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{BUTTON, Button, GAP, WayIn};
use crate::engine::{Rect, art, palette};
use crate::platform::Request;
use crate::profile::{Profile, SavedRun};
use crate::replay::{Playback, Recording, Unplayable};
use crate::text;

/// How much of each frame goes to checking, so that no code can stall the game.
const CHECKING_SECONDS: f64 = 0.012;
const ROW_HEIGHT: f32 = 30.0;
const TALLEST_ROW: f32 = 44.0;
/// The room that a row keeps for its score.
const NAME_MARGIN: f32 = 90.0;
/// In a tall window: of all but the table, and of the table at least.
const SURROUNDINGS: f32 = 288.0;
const LEAST_TABLE: f32 = 90.0;

enum Check {
    /// With the place of the run that is being played.
    Running(usize, Playback),
    Verified,
    Impossible(Unplayable),
}

pub struct Challenge {
    /// There is at least one. Once they are verified, they are the league's, best first.
    runs: Vec<Recording>,
    /// The place of the player's own.
    own: Option<usize>,
    check: Check,
    address: String,
    /// The mode's or the level's name.
    name: String,
    scenery: Scenery,
}

fn check(runs: &[Recording], place: usize) -> Check {
    match runs.get(place).map(Playback::new) {
        None => Check::Verified,
        Some(Ok(playback)) => Check::Running(place, playback),
        Some(Err(why)) => Check::Impossible(why),
    }
}

impl Challenge {
    pub fn new(runs: Vec<Recording>) -> Self {
        let Recording { game, setup, .. } = &runs[0];
        let (name, scenery) = (game.name_of(setup), Scenery::of(game, setup));
        Self { scenery, address: sharing::address(sharing::RACE, &runs), check: check(&runs, 0), runs, own: None, name }
    }

    /// A level that was shared for itself, with no run.
    fn bare_level(&self) -> Option<&str> {
        self.runs[0].setup.level.file().filter(|_| self.runs[0].ticks == 0)
    }

    fn is_league(&self) -> bool {
        matches!(self.check, Check::Verified) && self.bare_level().is_none()
    }

    fn go_on_checking(&mut self, context: &mut Context) {
        let Check::Running(place, playback) = &mut self.check else { return };
        if !playback.hurry(u32::MAX, CHECKING_SECONDS) {
            return;
        }
        crate::platform::publish("hash", &text!("{:016x}", playback.run.hash()));
        self.runs[*place] = self.runs[*place].up_to(playback);
        self.check = check(&self.runs, *place + 1);
        if self.is_league() {
            context.profile.enter_league(&self.runs, context.date);
            self.enter(context);
        }
    }

    /// The player's own go at this course, if they left it unfinished.
    fn unfinished<'a>(&self, profile: &'a Profile) -> Option<&'a SavedRun> {
        let Recording { game, setup, .. } = &self.runs[0];
        let is_this_course = |run: &SavedRun| self.bare_level().is_some() || run.seed == setup.seed;
        profile.latest_run(game, |run| run.is_on(self.runs[0].mode().name, &setup.level) && is_this_course(run))
    }

    /// The one thing to do besides playing, which takes its room from `row`.
    fn draw_side_button(&self, row: &mut Rect, context: &mut Context) {
        let game = self.runs[0].game;
        let mut chosen = |button: Button| {
            let area = row.cut_left(94.0 + GAP).cut_left(94.0);
            context.stage.button(button.coloured(palette::TEAL), area)
        };
        match (self.bare_level(), &self.check) {
            (Some(text), _) if game.editor().is_some() && chosen(Button::new(Phrase("Keep"), &art::ICON_SAVE)) => {
                editor::keep_shared(game, text, context);
            }
            (None, Check::Verified) if chosen(Button::new(Phrase("Watch"), &art::ICON_EYE)) => {
                Watch::open(&self.runs[0], context)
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
                let rivals = if self.bare_level().is_some() { Vec::new() } else { self.runs.clone() };
                let occasion = Occasion { rivals, ..Occasion::default() };
                Play::start(self.runs[0].game, self.runs[0].setup.clone(), occasion, Open::OnTop, context);
            }
            (None, _) => {}
        }
    }

    fn draw_ways_to_share(&self, mut row: Rect, context: &mut Context) {
        let width = row.w;
        naming::button(row.cut_left(width * 0.4 + GAP).cut_left(width * 0.4), || self.address(), context);
        let featured = &self.runs[self.own.unwrap_or(0)];
        postcard::button(
            row.cut_left(postcard::BUTTON_WIDTH + GAP).cut_left(postcard::BUTTON_WIDTH),
            |_| (featured.clone(), self.runs.clone()),
            context,
        );
        if context.stage.button(sharing::share_button(), row) {
            sharing::share(sharing::RACE, &self.runs, context);
        }
    }

    fn draw_table(&self, mut area: Rect, stage: &mut Stage) {
        if self.bare_level().is_some() {
            return stage.canvas.text_in(Phrase("Made by a player. Can you clear it?").text(), area, inked(17.0));
        }
        if let [run] = &self.runs[..] {
            let by = area.cut_top(24.0);
            stage.canvas.text_in(&run.name(), by, inked(16.0).coloured(palette::BROWN));
            return stage.canvas.text_in(&text!("{}", run.claimed_score), area, outlined(54.0).coloured(palette::GOLD));
        }
        let table = area.cut_top(area.h.min(TALLEST_ROW * self.runs.len() as f32));
        for (index, run) in self.runs.iter().enumerate() {
            let mut row = table.row(self.runs.len(), 1.0, index);
            if self.own == Some(index) {
                stage.canvas.nine_slice(&art::BUTTON, row.inset(-4.0, 0.0), 0.5, palette::BUTTER);
            }
            let place = 1 + self.runs.iter().filter(|other| other.claimed_score > run.claimed_score).count();
            stage.canvas.text_in(&text!("{place}."), row.cut_left(26.0), inked(16.0).coloured(palette::BROWN));
            let mut name = row;
            name.cut_right(NAME_MARGIN);
            stage.canvas.text_in(&run.name(), name, inked(17.0).left());
            marks::figure(stage, run.claimed_score, &mut row, inked(20.0));
            if run.assisted {
                marks::assisted(stage, &mut row);
            }
        }
    }

    fn remark(&self) -> String {
        match &self.check {
            _ if self.bare_level().is_some() => String::new(),
            Check::Verified if self.runs.len() > 1 => Phrase("Verified. Play, and pass the link on.").to_string(),
            Check::Verified if self.runs[0].assisted => Phrase("Assisted run").to_string(),
            Check::Verified => Phrase("Verified. Can you beat it?").to_string(),
            Check::Impossible(why) => watch::explain(why),
            Check::Running(..) => String::new(),
        }
    }
}

impl Room for Challenge {
    fn sign(&self) -> Sign {
        let sign = Sign::menu("challenge", Some(self.runs[0].game));
        if self.is_lively() {
            Sign { phase: Phase::Loading, ..sign }
        } else {
            Sign { score: self.runs[0].claimed_score, ..sign }
        }
    }

    fn address(&self) -> String {
        self.address.clone()
    }

    fn is_lively(&self) -> bool {
        matches!(self.check, Check::Running(..))
    }

    /// Takes in what other links, and the player's own answers, have added.
    fn enter(&mut self, context: &mut Context) {
        let lineup = if self.is_league() { context.profile.lineup_with(&self.runs[0]) } else { Vec::new() };
        if !lineup.is_empty() {
            self.own = lineup.iter().position(|run| context.profile.is_own(run));
            self.runs = lineup;
            self.address = sharing::address(sharing::RACE, &self.runs);
        }
    }

    fn frame(&mut self, context: &mut Context) {
        self.go_on_checking(context);
        self.scenery.draw(&mut context.stage);
        let heading = match self.runs.len() {
            _ if self.bare_level().is_some() => Phrase("Shared level"),
            1 => Phrase("Challenge"),
            _ => Phrase("League"),
        };
        let (mut rest, mut table);
        if context.stage.is_wide() {
            rest = backdrop::sheet(context, heading.text(), 560.0, 320.0);
            table = rest.cut_left(rest.w - 284.0);
            table.cut_right(GAP);
        } else {
            let height = LEAST_TABLE.max(ROW_HEIGHT * self.runs.len() as f32 + GAP);
            rest = backdrop::sheet(context, heading.text(), 330.0, SURROUNDINGS + height);
            table = rest;
            table.cut_top(80.0);
            table.cut_bottom(160.0);
        }
        let (stage, logo) = (&mut context.stage, self.runs[0].game.logo);
        stage.canvas.draw(logo, logo.fitted(rest.cut_top(54.0)));
        stage.canvas.text_in(translate(&self.name), rest.cut_top(26.0).inset(0.0, 2.0), inked(18.0));
        stage.well(table);
        if let Check::Running(place, playback) = &self.check {
            let share = (*place as f32 + playback.progress()) / self.runs.len() as f32;
            return stage.bar(table.limited(180.0, 18.0), share, palette::GOLD);
        }
        self.draw_table(table.inset(8.0, 4.0), stage);
        let extras = self.is_league().then(|| rest.cut_bottom(BUTTON + GAP + 4.0).cut_bottom(BUTTON + GAP));
        let mut row = rest.cut_bottom(58.0);
        stage.canvas.text_in(
            &self.remark(),
            rest.cut_bottom(if extras.is_some() { 42.0 } else { 90.0 }).inset(0.0, 4.0),
            inked(14.0),
        );
        self.draw_side_button(&mut row, context);
        self.draw_ways_in(row, context);
        extras.inspect(|row| self.draw_ways_to_share(*row, context));
    }
}
