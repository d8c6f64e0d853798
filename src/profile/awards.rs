//! Medals, characters, achievements and missions. Each stays new until the player has seen it, however its run ended.

use super::GameRecords;
use crate::games::{Achievement, Cabinet, Character, Mission, Mode, STALLS};

#[derive(Clone, Copy)]
pub enum Award {
    /// The best medal of a mode, counted from 0.
    Medal(&'static Mode, usize),
    Character(&'static Character),
    Achievement(&'static Achievement),
    Unlock(&'static Achievement),
    Mission(&'static Mission),
    /// By its place. The hub shows it from then on, so it is news only on the results of the run that opened it.
    Stall(usize),
}

impl Award {
    pub(super) fn id(self) -> String {
        match self {
            Self::Medal(mode, rank) => format!("medal/{}/{rank}", mode.name),
            Self::Character(character) => format!("character/{}", character.id),
            Self::Achievement(achievement) => format!("achievement/{}", achievement.id),
            Self::Unlock(unlock) => format!("unlock/{}", unlock.id),
            Self::Mission(mission) => format!("mission/{}", mission.id),
            Self::Stall(place) => format!("stall/{}", STALLS[place].id),
        }
    }
}

impl GameRecords {
    /// All but the missions, whose table the migration would otherwise bring into the hub's download.
    pub(super) fn honours(&self, game: &'static Cabinet) -> impl Iterator<Item = Award> {
        let best_medal = move |mode: &'static Mode| {
            let medals = mode.medals_for(self.mode(mode.name).highest());
            Some(Award::Medal(mode, medals.checked_sub(1)?))
        };
        let medals = game.modes.iter().filter_map(best_medal);
        let is_earned = move |(place, character): &(usize, &Character)| {
            character.needs.is_some() && self.has_unlocked(game, *place)
        };
        let characters =
            game.characters.iter().enumerate().filter(is_earned).map(|(_, character)| Award::Character(character));
        let is_reached = move |goal: &&Achievement| goal.goal > 0 && self.measure(goal.measure) >= goal.goal;
        let achieved = game.achievements.iter().filter(is_reached).map(Award::Achievement);
        let unlocked = game.unlocks.iter().filter(is_reached).map(Award::Unlock);
        medals.chain(characters).chain(unlocked).chain(achieved)
    }

    pub fn unseen_awards(&self, game: &'static Cabinet) -> Vec<Award> {
        let missions = Mission::all().iter().filter(|mission| self.missions.contains(&mission.id)).map(Award::Mission);
        self.honours(game).chain(missions).filter(|award| !self.seen.contains(&award.id())).collect()
    }

    pub fn see(&mut self, awards: &[Award]) {
        self.seen.extend(awards.iter().map(|award| award.id()));
    }
}
