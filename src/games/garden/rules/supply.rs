//! Sun, and the conveyor's cards.

use super::{CELLS, Card, Event, Garden, Sun, drawn_from_bag};
use crate::engine::clock::ticks;
use crate::engine::random::Dice;
use crate::games::garden::level::MOST_CARDS;

/// Seconds until a sun from a plant, and from the sky, collects itself.
const SUN_SECONDS: [f32; 2] = [4.0, 6.5];
const SKY_SUN: u32 = 25;
const FIRST_SKY_SECONDS: f32 = 3.0;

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

    /// Sun from the sky and cards from the conveyor.
    pub(super) fn supply(&mut self, events: &mut Vec<Event>) {
        let now = self.state.ticks;
        if let Some(period) = self.plan.sky.map(ticks) {
            // The first comes early, so that there is something to tap at once; Classic keeps its strict beat.
            let first = if self.plan.waves.steady { 0 } else { ticks(FIRST_SKY_SECONDS) % period };
            if now % period == first {
                self.make_sun(SKY_SUN, Dice::new(self.seed, "sun", now / period).below(CELLS as u32) as usize, true);
            }
        }
        self.collect(|sun| now >= sun.born_at + ticks(SUN_SECONDS[usize::from(sun.from_sky)]), events);
        if self.plan.conveyor.is_some_and(|seconds| now.is_multiple_of(ticks(seconds)))
            && self.state.cards.len() < MOST_CARDS
        {
            self.deal();
        }
    }

    /// The conveyor deals the whole deck in a fresh order each time round, so no card is long in coming.
    pub(super) fn deal(&mut self) {
        let (dealt, count) = (self.state.cards_dealt, self.deck.len() as u32);
        let place = if dealt < 2 { 0 } else { drawn_from_bag(self.seed, "belt", dealt, count) };
        let first_listed = self.deck.iter().position(|kind| *kind == self.plan.plants[0]).unwrap_or(0);
        self.state
            .cards
            .push(Card { kind: self.deck[(first_listed + place) % self.deck.len()], ready_at: self.state.ticks });
        self.state.cards_dealt += 1;
    }
}
