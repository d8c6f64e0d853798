//! Why a run is being played, and so what another go at it means.

use crate::engine::random::Dice;
use crate::games::{Cabinet, Setup};
use crate::profile::{Daily, Profile, SavedRun};
use crate::replay::Recording;
use crate::shell::context::Context;

#[derive(Clone, Default)]
pub struct Occasion {
    pub daily: Option<Daily>,
    /// A run to race, with the score it really earned.
    pub rival: Option<Recording>,
    pub races_own_best: bool,
    /// A try-out from an editor, which is not saved.
    pub trial: bool,
}

impl Occasion {
    /// A day's course, which is the same for everyone.
    pub fn daily(game: &Cabinet, day: u32, today: u32) -> (Setup, Self) {
        let setup = game.setup(game.daily_mode, Dice::new(day.into(), game.name, 0).short_seed());
        (setup, Self { daily: Some(Daily::new(day, today)), ..Self::default() })
    }

    pub fn own_best_code<'a>(profile: &'a Profile, game: &Cabinet, mode: usize) -> Option<&'a str> {
        profile.replay(profile.game(game).mode(game.modes[mode].name).ghost()?)
    }

    pub fn own_best(profile: &Profile, game: &Cabinet, mode: usize) -> Option<Recording> {
        let best = Recording::find(Self::own_best_code(profile, game, mode)?).ok();
        best.filter(|best| best.game == game)
    }

    pub fn racing_own(best: Recording) -> Self {
        Self { rival: Some(best), races_own_best: true, ..Self::default() }
    }

    pub fn of(saved: &SavedRun) -> Self {
        let rival = saved.rival.as_ref().and_then(|code| Recording::find(code).ok());
        Self { daily: saved.daily.clone(), rival, races_own_best: saved.races_own_best, trial: false }
    }

    pub fn note_in(&self, saved: &mut SavedRun) {
        saved.daily.clone_from(&self.daily);
        saved.rival = self.rival.as_ref().map(Recording::code);
        saved.races_own_best = self.races_own_best;
    }

    /// Whether this was today's daily when it began, and is no longer.
    pub fn has_passed(&self, today: u32) -> bool {
        self.daily.as_ref().is_some_and(|daily| !daily.late && daily.day != today)
    }

    /// The next go after the run in `recording`.
    pub fn again(&self, recording: &Recording, context: &Context) -> (Setup, Self) {
        let Recording { game, setup, .. } = recording;
        if let Some(daily) = &self.daily {
            let today = context.today();
            return Self::daily(game, if daily.late { daily.day.min(today) } else { today }, today);
        }
        let best = self.races_own_best.then(|| Self::own_best(&context.profile, game, setup.mode)).flatten();
        match best {
            Some(best) => (best.setup.clone(), Self::racing_own(best)),
            None if self.rival.is_some() => (setup.clone(), self.clone()),
            None => (Setup { seed: context.seed(), ..setup.clone() }, self.clone()),
        }
    }
}
