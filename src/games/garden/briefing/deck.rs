//! The cards on offer before a level, and those that have been taken.

use crate::engine::language::Phrase;
use crate::games::garden::level::Plan;
use crate::games::garden::units::Effect;

pub struct Deck {
    /// Those taken at the start come first. The order then stays, so that nothing moves under a finger.
    pub offered: Vec<usize>,
    pub taken: Vec<usize>,
    /// The card that was last touched.
    pub read: Option<usize>,
    /// With none, the level decides.
    pub slots: Option<usize>,
}

impl Deck {
    /// `is_known` says which of the level's cards the player has met.
    pub fn new(plan: &Plan, last_choice: &str, is_known: impl Fn(usize) -> bool) -> Self {
        if !plan.offers_choice() {
            let mut offered = plan.all_plants();
            // As in the tray.
            offered.sort_unstable();
            return Self { taken: offered.clone(), offered, read: None, slots: None };
        }
        let taken = plan.cards(last_choice).or_else(|_| plan.cards("")).unwrap_or_default();
        let mut others: Vec<_> =
            plan.plants.iter().copied().filter(|plant| !taken.contains(plant) && is_known(*plant)).collect();
        others.sort_unstable();
        Self { offered: [taken.clone(), others].concat(), taken, read: None, slots: Some(plan.slots()) }
    }

    /// A first touch shows what a card does, and takes it if there is room. Only a second puts one back.
    pub fn touch(&mut self, plant: usize) -> Result<(), Phrase> {
        let was_read = self.read.replace(plant) == Some(plant);
        match (self.taken.iter().position(|card| *card == plant), self.slots) {
            (Some(place), Some(_)) if was_read => _ = self.taken.remove(place),
            (None, Some(slots)) if self.taken.len() < slots => self.taken.push(plant),
            (None, Some(_)) if was_read => {
                return Err(Phrase("Your box is full. Choose a ticked card twice to put it back."));
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether the level could be won with it at all.
    pub fn is_armed(&self, plan: &Plan) -> bool {
        let abilities = self.taken.iter().flat_map(|&plant| &plan.units.plants[plant].abilities);
        self.slots.is_none() || abilities.into_iter().any(|ability| ability.amount(Effect::Damage) > 0.0)
    }
}
