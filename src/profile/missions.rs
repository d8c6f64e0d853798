//! Which missions are on offer. None expires, and one that is swapped comes round again.

use super::{Keeper, Profile};
use crate::games::{self, Mission, Run};
use crate::replay::Recording;

pub const MISSIONS_OFFERED: usize = 3;

impl Profile {
    pub fn has_done(&self, mission: &Mission) -> bool {
        games::named(&mission.game).is_some_and(|game| self.game(game).missions.contains(&mission.id))
    }

    /// The first that are not done. Those that were swapped wait behind the rest, in turn.
    pub fn missions_on_offer(&self) -> Vec<&'static Mission> {
        let swapped = &self.settings.swapped_missions;
        let fresh = Mission::all().iter().filter(|mission| !swapped.contains(&mission.id));
        let waiting = swapped.iter().flat_map(|id| Mission::all().iter().find(|mission| mission.id == *id));
        fresh.chain(waiting).filter(|mission| !self.has_done(mission)).take(MISSIONS_OFFERED).collect()
    }
}

impl Keeper {
    pub fn swap_mission(&mut self, mission: &Mission) {
        self.edit_settings(|settings| {
            settings.swapped_missions.retain(|id| *id != mission.id);
            settings.swapped_missions.push(mission.id.clone());
        });
    }

    pub(super) fn count_missions(&mut self, recording: &Recording, run: &dyn Run) {
        for mission in self.missions_on_offer() {
            if mission.reached_in(recording.game, &recording.setup, run).is_some_and(|reached| reached >= mission.goal)
            {
                self.edit_records(recording.game).missions.insert(mission.id.clone());
            }
        }
    }
}
