//! Sun, and the conveyor's cards.

use super::{CELLS, Event, Garden, Sun, drawn_from_bag};
use crate::engine::clock::ticks;
use crate::engine::random::Dice;
use crate::games::garden::level::{MOST_CARDS, Supply};

/// Seconds until a sun from a plant, and from the sky, collects itself.
const SUN_SECONDS: [f32; 2] = [4.0, 6.5];
const SKY_SUN: u32 = 25;
const FIRST_SKY_SECONDS: f32 = 3.0;
/// A conveyor starts with this many of the level's first plant.
const FIRST_DEAL: u32 = 2;

impl Garden {
    pub(super) fn collect(&mut self, wanted: impl Fn(&Sun) -> bool, events: &mut Vec<Event>) {
        for sun in self.state.suns.extract_if(.., |sun| wanted(sun)) {
            self.state.sun = (self.state.sun + sun.value).min(99_999);
            events.push(Event::Collected(sun));
        }
    }

    pub(super) fn make_sun(&mut self, value: u32, cell: usize, from_sky: bool) {
        self.state.suns.push(Sun { id: self.state.suns_made, value, cell, from_sky, born_at: self.state.ticks });
        self.state.suns_made += 1;
    }

    pub(super) fn hand_out_cards(&mut self) {
        match self.plan.supply {
            Supply::Sun { .. } => {
                for slot in 0..self.deck.len() {
                    self.state.cards.push(self.card(self.deck[slot]));
                }
            }
            Supply::Conveyor { .. } => (0..FIRST_DEAL).for_each(|_| self.deal()),
        }
    }

    pub(super) fn supply(&mut self, events: &mut Vec<Event>) {
        let now = self.state.ticks;
        match self.plan.supply {
            Supply::Sun { sky: None } => {}
            Supply::Sun { sky: Some(every) } => self.drop_sun(ticks(every)),
            Supply::Conveyor { every } => {
                if now.is_multiple_of(ticks(every)) && self.state.cards.len() < MOST_CARDS {
                    self.deal();
                }
            }
        }
        self.collect(|sun| now >= sun.born_at + ticks(SUN_SECONDS[usize::from(sun.from_sky)]), events);
    }

    /// Takes the price of the card in a slot, which then has to recharge or is gone.
    pub(super) fn spend(&mut self, slot: usize) {
        let kind = self.plant_kind(self.state.cards[slot].kind);
        let (cost, cooldown) = (kind.cost, kind.cooldown);
        match self.plan.supply {
            Supply::Sun { .. } => {
                self.state.sun -= cost;
                self.state.cards[slot].ready_at = self.state.ticks + ticks(cooldown);
            }
            Supply::Conveyor { .. } => _ = self.state.cards.remove(slot),
        }
    }

    fn drop_sun(&mut self, period: u32) {
        let now = self.state.ticks;
        // The first comes early, so that there is something to tap at once; Classic keeps its strict beat.
        let first = if self.plan.waves.steady { 0 } else { ticks(FIRST_SKY_SECONDS) % period };
        if now % period == first {
            self.make_sun(SKY_SUN, Dice::new(self.seed, "sun", now / period).below(CELLS as u32) as usize, true);
        }
    }

    /// The conveyor deals the whole deck in a fresh order each time round, so no card is long in coming.
    fn deal(&mut self) {
        let dealt = self.state.cards_dealt;
        let drawn =
            if dealt < FIRST_DEAL { 0 } else { drawn_from_bag(self.seed, "belt", dealt, self.deck.len() as u32) };
        let first_listed = self.deck.iter().position(|kind| *kind == self.plan.plants[0]).unwrap_or(0);
        self.state.cards.push(self.card(self.deck[(first_listed + drawn) % self.deck.len()]));
        self.state.cards_dealt += 1;
    }
}
