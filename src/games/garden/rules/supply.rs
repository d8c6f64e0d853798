//! Sun, compost and cards.

use super::{CELLS, Card, Event, Garden, Refusal, Sun};
use crate::engine::clock::ticks;
use crate::games::garden::level::{Supply, USUAL_CARDS};
use crate::games::garden::units::PlantId;

/// Seconds until a sun from a plant, and from the sky, collects itself.
const SUN_SECONDS: [f32; 2] = [4.0, 6.5];
const SKY_SUN: u32 = 25;
const FIRST_SKY_SECONDS: f32 = 3.0;
const FULL_PURSE: u32 = 99_999;
pub const MOST_COMPOST: u32 = 3;
/// A conveyor starts with this many of the level's first plant.
const FIRST_DEAL: u32 = 2;

impl Sun {
    /// The tick at which it comes in by itself, or is lost to the wind.
    pub fn due_at(&self) -> u32 {
        self.born_at + ticks(SUN_SECONDS[usize::from(self.from_sky)])
    }
}

impl Garden {
    /// How many of the tray's slots have a card.
    pub fn card_count(&self) -> usize {
        if self.plan.supply == Supply::Horde { self.plan.zombies.len() } else { self.state.cards.len() }
    }

    /// The price of a slot that has a card.
    pub fn cost(&self, slot: usize) -> u32 {
        match self.plan.supply {
            Supply::Horde => self.plan.units.zombies[self.plan.zombies[slot]].price(),
            supply => supply.price(self.plant_kind(self.state.cards[slot].kind)),
        }
    }

    pub fn check_card(&self, slot: usize) -> Result<(), Refusal> {
        match self.state.cards.get(slot) {
            _ if slot >= self.card_count() => Err(Refusal::NoCard),
            Some(card) if card.ready_at > self.state.ticks => Err(Refusal::NotReady),
            Some(card) if self.awaits_call() && self.plant_kind(card.kind).goes_off_at_once() => Err(Refusal::NotBegun),
            _ if self.cost(slot) > self.state.sun => Err(Refusal::TooDear),
            _ => Ok(()),
        }
    }

    pub(super) fn card(&self, plant: usize) -> Card {
        Card { kind: PlantId::at(&self.plan.units.plants, plant), ready_at: self.state.ticks }
    }

    pub(super) fn earn(&mut self, sun: u32) {
        self.state.sun = self.state.sun.saturating_add(sun).min(FULL_PURSE);
    }

    pub(super) fn collect(&mut self, wanted: impl Fn(&Sun) -> bool, events: &mut Vec<Event>) {
        let mut total = 0_u32;
        for sun in self.state.suns.extract_if(.., |sun| wanted(sun)) {
            total = total.saturating_add(sun.value);
            events.push(Event::Collected(sun));
        }
        self.earn(total);
    }

    pub(super) fn make_sun(&mut self, value: u32, cell: usize, from_sky: bool) {
        if self.plan.supply.is_sun() {
            self.state.suns.push(Sun { id: self.state.suns_made, value, cell, from_sky, born_at: self.state.ticks });
            self.state.suns_made += 1;
        }
    }

    pub(super) fn make_compost(&mut self, (lane, x): (usize, f32), events: &mut Vec<Event>) {
        if self.state.compost < MOST_COMPOST && self.plan.supply != Supply::Horde {
            self.state.compost += 1;
            events.push(Event::Composted { lane, x });
        }
    }

    pub(super) fn hand_out_cards(&mut self) {
        let cards = match self.plan.supply {
            Supply::Sun { .. } => &self.deck,
            Supply::Hand => &self.plan.hand,
            Supply::Conveyor { .. } => return (0..FIRST_DEAL).for_each(|_| self.deal()),
            Supply::Horde => return,
        };
        let cards: Vec<_> = cards.iter().map(|&plant| self.card(plant)).collect();
        self.state.cards.extend(cards);
    }

    pub(super) fn supply(&mut self, events: &mut Vec<Event>) {
        let now = self.state.ticks;
        match self.plan.supply {
            // Or waiting would pay.
            _ if self.awaits_call() => {}
            Supply::Sun { sky: Some(every) } => self.drop_sun(ticks(every)),
            Supply::Conveyor { every } if now.is_multiple_of(ticks(every)) => self.deal(),
            _ => {}
        }
        let is_due = |sun: &Sun| now >= sun.due_at();
        if self.wind().now == 0 {
            self.collect(is_due, events);
        } else {
            events.extend(self.state.suns.extract_if(.., |sun| is_due(sun)).map(Event::BlownAway));
        }
    }

    /// With only one card, which is free, and no sky, there is nothing to pick or to pay.
    pub fn is_one_tap(&self) -> bool {
        self.plan.supply == (Supply::Sun { sky: None })
            && matches!(self.state.cards[..], [card] if self.plant_kind(card.kind).cost == 0)
    }

    /// Takes the price of the card in a slot, which then has to recharge or is gone.
    pub(super) fn spend(&mut self, slot: usize) {
        if self.plan.supply.deals() {
            self.state.cards.remove(slot);
            return;
        }
        self.state.sun -= self.cost(slot);
        if !self.awaits_call() {
            self.state.cards[slot].ready_at = self.after(self.plant_kind(self.state.cards[slot].kind).cooldown);
        }
    }

    pub(super) fn recharge(&mut self, seconds: f32) {
        let now = self.state.ticks;
        for card in self.state.cards.iter_mut().filter(|card| card.ready_at > now) {
            card.ready_at = card.ready_at.saturating_sub(ticks(seconds)).max(now);
        }
    }

    fn drop_sun(&mut self, period: u32) {
        let now = self.state.ticks;
        // The first comes early, so that there is something to tap at once; Classic keeps its strict beat.
        let first = if self.plan.waves.steady { 0 } else { ticks(FIRST_SKY_SECONDS) % period };
        if now % period == first {
            self.make_sun(SKY_SUN, self.dice("sun", now / period).below(CELLS as u32) as usize, true);
        }
    }

    /// The conveyor deals the whole deck in a fresh order each time round, so no card is long in coming.
    fn deal(&mut self) {
        if self.state.cards.len() >= USUAL_CARDS {
            return;
        }
        let dealt = self.state.cards_dealt;
        let drawn = if dealt < FIRST_DEAL { 0 } else { self.drawn_from_bag("belt", dealt, self.deck.len()) };
        let first_listed = self.deck.iter().position(|kind| *kind == self.plan.plants[0]).unwrap_or(0);
        self.state.cards.push(self.card(self.deck[(first_listed + drawn) % self.deck.len()]));
        self.state.cards_dealt += 1;
    }
}
