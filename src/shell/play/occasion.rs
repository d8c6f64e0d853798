//! Why a run is being played, and so what another go at it means.

use crate::engine::random::Dice;
use crate::games::{Cabinet, LEG, Setup};
use crate::profile::{Daily, Profile, SavedRun};
use crate::replay::{self, Recording};
use crate::shell::context::Context;

#[derive(Clone, Default)]
pub struct Occasion {
    pub daily: Option<Daily>,
    /// The runs to race, best first, with the scores that they really earned.
    pub rivals: Vec<Recording>,
    pub races_own_best: bool,
    /// A try-out from an editor, which is not saved.
    pub trial: bool,
    /// A replay up to where it was taken over, and its snapshot there. It is neither saved nor counted.
    pub practice: Option<(Recording, String)>,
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
        Self { rivals: vec![best], races_own_best: true, ..Self::default() }
    }

    pub fn of(saved: &SavedRun) -> Self {
        let rivals = saved.rival.iter().flat_map(|code| Recording::find_all(code).unwrap_or_default()).collect();
        Self { daily: saved.daily.clone(), rivals, races_own_best: saved.races_own_best, ..Self::default() }
    }

    pub fn note_in(&self, saved: &mut SavedRun) {
        saved.daily.clone_from(&self.daily);
        saved.rival = (!self.rivals.is_empty()).then(|| replay::code_of(&self.rivals));
        saved.races_own_best = self.races_own_best;
    }

    pub fn is_league(&self) -> bool {
        !self.rivals.is_empty() && !self.races_own_best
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
            None if self.is_league() => {
                let rivals = Some(context.profile.lineup_with(recording)).filter(|lineup| !lineup.is_empty());
                (setup.clone(), Self { rivals: rivals.unwrap_or_else(|| self.rivals.clone()), ..self.clone() })
            }
            None if self.races_own_best || self.practice.is_some() || recording.mode().name == LEG => {
                (setup.clone(), self.clone())
            }
            None => (Setup { seed: context.seed(), ..setup.clone() }, self.clone()),
        }
    }
}
