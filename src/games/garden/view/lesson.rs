//! Points at the next thing to do, while the player has yet to do its like.

use super::actors::Actors;
use super::hand::Hand;
use super::layout::{LAWN_WIDTH, Slot};
use crate::engine::language::Phrase;
use crate::engine::stage::Stage;
use crate::engine::{Vec2, vec2};
use crate::games::garden::lawn::{Ground, cells_of};
use crate::games::garden::rules::{CELLS, COLUMNS};
use std::ops::RangeInclusive;

/// Where to point, in menu units, and what to say to a finger and to a mouse.
type Hint = (Vec2, [Phrase; 2]);

/// The first lesson ends with this many plants.
const FIRST_PLANTS: usize = 3;
/// The campaign's levels that teach compost, while there is one sack, and the bell.
const COMPOST_LESSON: usize = 2;
const BELL_LESSONS: RangeInclusive<usize> = 1..=4;
/// The words stand between the last two lanes, where they hide no faces.
const HINT_LANE: f32 = 4.1;

pub struct Lesson<'a> {
    pub actors: &'a Actors<'a>,
    pub hand: &'a Hand,
}

impl Lesson<'_> {
    /// Off centre, so that the hand leaves the price in view.
    fn on_slot(&self, slot: Slot) -> Vec2 {
        let area = self.actors.layout.slot(slot);
        area.center() + area.size() * vec2(0.28, -0.2)
    }

    fn on_cell(&self, cell: usize, stage: &Stage) -> Vec2 {
        self.actors.layout.in_menus(self.actors.layout.cell(cell).center(), stage)
    }

    fn shooters(&self) -> impl Iterator<Item = usize> {
        let garden = self.actors.garden;
        (0..CELLS)
            .filter(|&cell| garden.state.plants[cell].is_some_and(|plant| garden.plant_kind(plant.kind).shoots_pips()))
    }

    fn planting(&self, stage: &Stage) -> Option<Hint> {
        let garden = self.actors.garden;
        let mut lanes = garden.state.zombies.iter().map(|zombie| zombie.lane).chain(garden.plan.lanes.iter().copied());
        let lane = lanes.find(|lane| cells_of(*lane).all(|cell| garden.is_bare(cell)));
        let shooter = garden.state.cards.iter().position(|card| garden.plant_kind(card.kind).shoots_pips());
        match (lane, shooter, garden.state.suns.first()) {
            _ if garden.state.plants.iter().flatten().count() >= FIRST_PLANTS => None,
            (Some(lane), ..) if matches!(self.hand.holding, Some(Slot::Card(_))) => Some((
                self.on_cell(lane * COLUMNS + 1, stage),
                [Phrase("Now tap the lawn"), Phrase("Now click the lawn")],
            )),
            (Some(_), Some(slot), _) if garden.check_card(slot).is_ok() => {
                Some((self.on_slot(Slot::Card(slot)), [Phrase("Tap a card"), Phrase("Click a card")]))
            }
            (.., Some(sun)) => Some((
                self.actors.layout.in_menus(self.actors.sun_position(sun), stage),
                [Phrase("Sun pays for plants"); 2],
            )),
            _ => None,
        }
    }

    /// Compost and the bell, in the first levels.
    fn tools(&self, stage: &Stage) -> Option<Hint> {
        let (garden, state) = (self.actors.garden, &self.actors.garden.state);
        let target = self.shooters().find(|cell| state.zombies.iter().any(|zombie| zombie.lane == cell / COLUMNS));
        let is_quiet = state.zombies.is_empty() && state.wave > 0 && garden.call_reward().is_some();
        let level = garden.campaign_level();
        match target.filter(|_| level == COMPOST_LESSON && state.compost == 1 && state.fed == 0) {
            Some(cell) if self.hand.holding == Some(Slot::Compost) => {
                Some((self.on_cell(cell, stage), [Phrase("Feed it to a plant"); 2]))
            }
            Some(_) => Some((self.on_slot(Slot::Compost), [Phrase("Compost gives a burst"); 2])),
            None => (BELL_LESSONS.contains(&level) && is_quiet && state.called == 0)
                .then(|| (self.on_slot(Slot::Call), [Phrase("Ring for the next wave"); 2])),
        }
    }

    /// Pots and trolleys, until one has been touched.
    fn touching(&self, stage: &Stage) -> Option<Hint> {
        let garden = self.actors.garden;
        let is_rail = |cell: &usize| garden.state.lawn[*cell] == Ground::Rail;
        let loaded = |cell: &usize| garden.trolley_for(*cell).is_some_and(|trolley| !garden.is_bare(trolley));
        let is_wanted = |cell: &usize| garden.state.zombies.iter().any(|zombie| zombie.lane == cell / COLUMNS);
        let pot = garden
            .state
            .lawn
            .iter()
            .rposition(|ground| *ground == Ground::Pot)
            .map(|cell| (cell, Phrase("Break a pot")));
        let rail = (0..CELLS)
            .filter(is_rail)
            .filter(loaded)
            .find(is_wanted)
            .map(|cell| (cell, Phrase("Bring the trolley here")));
        let (cell, words) = pot.or(rail).filter(|_| garden.state.lawn == garden.plan.lawn && garden.state.wave < 3)?;
        Some((self.on_cell(cell, stage), [words; 2]))
    }

    pub fn draw(&self, is_newcomer: bool, stage: &mut Stage) {
        let layout = self.actors.layout;
        let first = is_newcomer.then(|| self.planting(stage)).flatten();
        let Some((target, [finger, mouse])) = first.or_else(|| self.tools(stage)).or_else(|| self.touching(stage))
        else {
            return;
        };
        let keys = [Phrase("{2} picks, arrows aim, {} plants"), Phrase("{2} picks, stick aims, {} plants")];
        let [keys, pad] = if first.is_some() { keys } else { [finger; 2] };
        let words = stage.words_for_device([finger, mouse, keys, pad]);
        stage.hint(target, &words, layout.in_menus(vec2(LAWN_WIDTH / 2.0, layout.lane_height * HINT_LANE), stage));
    }
}
