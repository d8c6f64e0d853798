//! A mode's best and recent runs, each to watch or to share.

use super::challenge::Challenge;
use super::context::{Context, Room};
use super::room::{Open, Sign};
use super::watch::Watch;
use super::{backdrop, run_list, sharing};
use crate::engine::language::Phrase;
use crate::engine::scroll::Scroll;
use crate::engine::widgets::Button;
use crate::engine::{Rect, art, clock, palette};
use crate::games::{Cabinet, Mode};
use crate::profile::{CountedRun, ModeRecords};
use crate::replay::Recording;
use crate::text;

pub struct Replays {
    game: &'static Cabinet,
    mode: &'static Mode,
    scroll: Scroll,
}

/// The very best, then the recent runs, then the best of each other level. Each says whether it is a best.
fn listed(records: &ModeRecords) -> Vec<(CountedRun, bool)> {
    let is_very_best =
        |run: &CountedRun| [records.best().highest(), records.best().full_speed].contains(&Some(run.score));
    let mut bests = records.best_runs();
    // A level that has only been lost has no best.
    bests.retain(|(_, run)| is_very_best(run) || run.stars > 0);
    let very_best = bests.iter().filter(|(_, run)| is_very_best(run));
    let mut runs = Vec::new();
    for run in very_best.chain(&records.recent()).chain(&bests) {
        if !runs.contains(run) {
            runs.push(*run);
        }
    }
    runs.into_iter().map(|run| (run.1.clone(), bests.contains(&run))).collect()
}

impl Replays {
    pub fn new(game: &'static Cabinet, mode: &'static Mode) -> Self {
        Self { game, mode, scroll: Scroll::default() }
    }

    fn draw_run(&self, (run, is_best): &(CountedRun, bool), index: usize, area: Rect, context: &mut Context) {
        let code = run.replay.and_then(|id| context.profile.replay(id));
        let course =
            if run.level > 0 { text!("{} {}", Phrase("Level"), run.level) } else { text!("{}", self.mode.title) };
        let day = run.daily.as_ref().map_or(run.day, |daily| daily.day);
        let row = run_list::Row {
            icon: if *is_best { &art::ICON_TROPHY } else { self.mode.icon },
            colour: if *is_best { palette::GOLD } else { self.game.colour },
            name: &run_list::name(run.daily.as_ref(), 0, &course),
            detail: &if day > 0 { clock::date(day) } else { Default::default() },
            score: Some((run.score, run.assisted)),
        };
        let watch = Button::icon(Phrase("Watch"), &art::ICON_EYE).coloured(palette::TEAL);
        let share = Button::icon(Phrase("Share"), &art::ICON_SHARE).coloured(palette::BLUE);
        let [watches, shares] = row.draw(code.map(|_| [watch, share]), index, area, &mut context.stage);
        match code.filter(|_| watches || shares).map(Recording::find) {
            None => {}
            Some(Err(error)) => context.notify(error.phrase()),
            Some(Ok(recording)) if shares => sharing::share_own(&recording, context),
            Some(Ok(recording)) => {
                context.with_game(recording.game, &self.address(), move |context| show(recording, context));
            }
        }
    }
}

/// A run from older rules cannot be replayed, but its course can be played again.
fn show(recording: Recording, context: &mut Context) {
    if recording.has_current_rules() {
        Watch::open(&recording, context);
    } else {
        context.go(Open::OnTop, Challenge::new(vec![recording]));
    }
}

impl Room for Replays {
    fn sign(&self) -> Sign {
        Sign::menu("replays", None)
    }

    fn address(&self) -> String {
        format!("records/{}/{}", self.game.name, self.mode.name)
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        let runs = listed(context.profile.game(self.game).mode(self.mode.name));
        let heading = text!("{}: {}", self.game.title, self.mode.title);
        for (index, area) in run_list::sheet(context, &heading, Phrase("No runs yet"), runs.len(), &mut self.scroll) {
            self.draw_run(&runs[index], index, area, context);
        }
        context.stage.end_scroll();
    }
}
