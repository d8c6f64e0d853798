//! Offering and taking perks.

use super::{Event, Garden, LANES, MOST_COMPOST, Mower};
use crate::games::garden::boons::{Boon, BoonId, Boons, Change};
use crate::games::garden::level::Plan;

pub const PERKS_OFFERED: usize = 3;

impl Garden {
    /// Whether a perk has to be chosen before the next wave.
    pub(super) fn owes_perk(&self) -> bool {
        self.plan.waves.perks.is_some_and(|every| (self.state.perks.len() as u32) < self.state.wave / every)
    }

    /// Whether it would change anything about this garden.
    fn has_use_for(&self, perk: &Boon) -> bool {
        let mut jobs = self.deck.iter().map(|&plant| self.plan.units.plants[plant].job());
        let needs_mowers = perk.changes.contains(&Change::Mowers);
        perk.of.is_none_or(|job| jobs.any(|had| had == job)) && (!needs_mowers || self.mowers_used() > 0)
    }

    pub(super) fn offer_perks(&mut self) {
        let perks = &Boons::all().perks;
        let mut useful: Vec<_> = (0..perks.len()).filter(|&perk| self.has_use_for(&perks[perk])).collect();
        let dice = self.dice("perks", self.state.wave);
        for _ in 0..PERKS_OFFERED.min(useful.len()) {
            let perk = useful.swap_remove(dice.below(useful.len() as u32) as usize);
            self.state.offer.push(BoonId::at(perks, perk));
        }
    }

    pub(super) fn choose(&mut self, place: usize, events: &mut Vec<Event>) {
        let Some(&id) = self.state.offer.get(place) else { return };
        let perk = &Boons::all().perks[id.place()];
        self.state.offer.clear();
        self.state.perks.push(id);
        let lives: Vec<_> = self.plan.units.plants.iter().map(|kind| kind.life).collect();
        perk.change(&mut self.plan.units);
        for plant in self.state.plants.iter_mut().flatten() {
            plant.life *= self.plan.units.plants[plant.kind.place()].life / lives[plant.kind.place()];
        }
        self.receive(perk);
        events.push(Event::Chosen);
    }

    /// Takes what a boon gives once.
    pub(super) fn receive(&mut self, boon: &Boon) {
        for change in &boon.changes {
            match *change {
                Change::Sun(sun) => self.earn(sun),
                Change::Compost(sacks) => self.state.compost = MOST_COMPOST.min(self.state.compost + sacks),
                Change::Mowers => self.state.mowers = (0..LANES).map(|lane| Mower::of(&self.plan, lane)).collect(),
                _ => {}
            }
        }
    }

    /// Works the units' figures out again for a state that has been restored.
    pub(super) fn apply_perks(&mut self, had_perks: bool) {
        if let Some(Ok(plan)) = had_perks.then(|| Plan::of(&self.setup)) {
            self.plan = plan;
        }
        self.state.perks.iter().for_each(|perk| Boons::all().perks[perk.place()].change(&mut self.plan.units));
    }
}
