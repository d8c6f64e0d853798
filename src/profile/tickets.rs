//! Tickets, and what they have opened at the fair. None are ever spent.

use super::{Keeper, Profile};
use crate::engine::clock::ticks;
use crate::engine::finery::Finery;
use crate::games::{GAMES, STALLS, Stall};
use crate::replay::Recording;

/// The figure that the tickets for playing are added up in.
pub(super) const FOR_PLAYING: &str = "all_tickets";
const SECONDS_A_TICKET: f32 = 3.0;
/// For twenty minutes, so that a game left running earns little.
const MOST_FOR_A_RUN: u32 = 400;
/// These are worked out from the records, so a player who comes from an earlier release has them too.
const A_STAR: u32 = 10;
const A_MEDAL: u32 = 25;
const A_DAILY: u32 = 20;
const A_MISSION: u32 = 30;

pub(super) fn for_playing(recording: &Recording) -> u32 {
    let for_time = if recording.claimed_score == 0 { 0 } else { recording.ticks / ticks(SECONDS_A_TICKET) };
    for_time.clamp(1, MOST_FOR_A_RUN)
}

impl Profile {
    pub fn tickets(&self) -> u32 {
        let in_each = GAMES.map(|game| {
            let records = self.game(game);
            let medals: usize = game.modes.iter().map(|mode| mode.medals_for(records.mode(mode.name).highest())).sum();
            let for_deeds = A_STAR * records.measure("stars")
                + A_MEDAL * medals as u32
                + A_DAILY * records.dailies.keys().count() as u32
                + A_MISSION * records.missions.len() as u32;
            records.measure(FOR_PLAYING).saturating_add(for_deeds)
        });
        in_each.into_iter().fold(0, u32::saturating_add)
    }

    pub fn is_wearing(&self, stall: &Stall) -> bool {
        self.settings.worn.iter().any(|id| id == stall.id)
    }

    pub fn finery(&self) -> Finery {
        let mut finery = Finery { stalls_open: Stall::open_with(self.tickets()), ..Finery::default() };
        let worn = STALLS[..finery.stalls_open].iter().filter(|stall| self.is_wearing(stall));
        for &(kind, name) in worn.flat_map(Stall::finery) {
            finery.worn[kind as usize] = Some(name);
        }
        finery
    }
}

impl Keeper {
    /// Puts on a stall's prize in place of any of its kind, or takes it off.
    pub fn wear(&mut self, stall: &Stall, is_on: bool) {
        let clashes = |other: &&Stall| {
            other.finery().iter().any(|(kind, _)| stall.finery().iter().any(|(own_kind, _)| own_kind == kind))
        };
        self.edit_settings(|settings| {
            settings.worn.retain(|id| !STALLS.iter().filter(clashes).any(|other| other.id == id));
            settings.worn.extend(is_on.then(|| stall.id.to_owned()));
        });
    }
}
