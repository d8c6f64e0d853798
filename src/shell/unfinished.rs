//! A game's unfinished runs, each to continue or to end.

use super::backdrop::Scenery;
use super::context::{Context, Room};
use super::play::Play;
use super::question::Question;
use super::room::{Open, Sign};
use super::{awards, run_list};
use crate::engine::language::{Phrase, translate};
use crate::engine::order::highest_first;
use crate::engine::scroll::Scroll;
use crate::engine::widgets::Button;
use crate::engine::{art, clock, palette};
use crate::games::Cabinet;
use crate::profile::SavedRun;

/// What stands for the list in a page address.
pub const UNFINISHED: &str = "unfinished";

pub struct UnfinishedRuns {
    game: &'static Cabinet,
    /// Newest first, each with the name of its mode or level, as of a revision of the profile.
    runs: Vec<(SavedRun, String)>,
    revision: Option<u64>,
    scroll: Scroll,
    scenery: Scenery,
}

impl UnfinishedRuns {
    pub fn new(game: &'static Cabinet) -> Self {
        let scenery = Scenery::of(game, &game.setup(0, 0));
        Self { game, runs: Vec::new(), revision: None, scroll: Scroll::default(), scenery }
    }

    fn ask_to_end(&self, run: SavedRun, context: &mut Context) {
        let game = self.game;
        let words = Phrase("End this run? Its score of {} still counts.").with(run.score);
        let end = move |context: &mut Context| {
            context.profile.count_unfinished(&run, context.date);
            awards::show_unseen(game, context);
        };
        let question = Question::new(Phrase("End run").text(), words)
            .answer(Button::new(Phrase("Keep"), &art::ICON_BACK).main(), |_| {})
            .answer(Button::new(Phrase("End run"), &art::ICON_FLAG).coloured(palette::ROSE), end);
        context.ask(question);
    }
}

fn detail(run: &SavedRun) -> String {
    let length = clock::length(run.ticks);
    match (&run.daily, &run.rival) {
        (Some(daily), _) => format!("{length}, {}", clock::date(daily.day)),
        (None, Some(_)) if !run.races_own_best => format!("{length}, {}", Phrase("Challenge")),
        _ => length.to_string(),
    }
}

impl Room for UnfinishedRuns {
    fn sign(&self) -> Sign {
        Sign { mode: UNFINISHED, ..Sign::menu(UNFINISHED, Some(self.game)) }
    }

    fn frame(&mut self, context: &mut Context) {
        if self.revision.replace(context.profile.revision()) != self.revision {
            let named = |run: &SavedRun| Some((run.clone(), self.game.name_of(&run.setup()?)));
            self.runs = context.profile.unfinished(self.game).filter_map(named).collect();
            highest_first(&mut self.runs, |(run, _)| run.version.stamp);
        }
        self.scenery.draw(&mut context.stage);
        let empty = Phrase("No unfinished runs");
        for (index, area) in
            run_list::sheet(context, Phrase("Unfinished runs").text(), empty, self.runs.len(), &mut self.scroll)
        {
            let (run, name) = &self.runs[index];
            let mode = &self.game.modes[self.game.mode_named(&run.mode).unwrap_or(0)];
            let row = run_list::Row {
                icon: if run.daily.is_some() { &art::ICON_CALENDAR } else { mode.icon },
                colour: self.game.colour,
                name: &run_list::name(run.daily.as_ref(), run.level, translate(name)),
                detail: &detail(run),
                score: Some((run.score, run.assisted)),
            };
            let end = Button::icon(Phrase("End run"), &art::ICON_FLAG).coloured(palette::ROSE);
            let resume = Button::icon(Phrase("Continue"), &art::ICON_PLAY).coloured(palette::LEAF);
            let [ends, resumes] = row.draw(Some([end, resume]), index, area, &mut context.stage);
            if resumes {
                Play::resume(run, Open::Instead, context);
            } else if ends {
                self.ask_to_end(run.clone(), context);
            }
        }
        context.stage.end_scroll();
    }
}
