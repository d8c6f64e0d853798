//! The player's hand: which card or tool it holds, and what a tap, a drag or a key does with it.

use super::actors::Actors;
use super::layout::Slot;
use crate::engine::effects::Burst;
use crate::engine::input::{Input, Key, Pointer};
use crate::engine::language::Phrase;
use crate::engine::stage::Stage;
use crate::engine::{Vec2, palette, text, vec2};
use crate::games::garden::art::sounds;
use crate::games::garden::rules::{CELLS, COLUMNS, Command, Garden, LANES, Refusal, Sun};

/// How near a tap must be to a sun, in world units.
const SUN_REACH: f32 = 40.0;
const FIRST_CURSOR: usize = CELLS / 2 - 2;

#[derive(Default)]
pub struct Hand {
    pub holding: Option<Slot>,
    /// The cell under the pointer or the keyboard's cursor.
    pub cell: Option<usize>,
    /// The pointer that is down with something in hand, and where it is.
    pub drag: Option<(Pointer, Vec2)>,
    /// Whether the press began on the card already held, so that letting go there puts it back.
    was_holding: bool,
    /// A pointer that is down beside the lawn. If nothing else is pressed before it lifts, the card goes back.
    stray: Option<Pointer>,
    pub fast: bool,
}

fn reason(why: Refusal) -> Phrase {
    match why {
        Refusal::NoCard => Phrase("Pick a card first"),
        Refusal::TooDear => Phrase("Not enough sun"),
        Refusal::NotReady => Phrase("Not ready yet"),
        Refusal::NotBegun => Phrase("Ring the bell first"),
        Refusal::Taken => Phrase("Already planted"),
        Refusal::Barren => Phrase("Nothing grows here"),
        Refusal::NeedsRaft => Phrase("It needs a raft"),
        Refusal::NeedsWater => Phrase("It needs water"),
        Refusal::NothingToDig => Phrase("Nothing to dig up"),
        Refusal::NothingToFeed => Phrase("Feed it to a plant"),
        Refusal::NoCompost => Phrase("Glowing zombies drop it"),
        Refusal::HandFull => Phrase("Your hands are full"),
        Refusal::TooNear => Phrase("Start behind the line"),
        Refusal::NoWayIn => Phrase("Try another lane"),
    }
}

/// Says why, near `pixel` but inside the window.
pub fn refuse(why: Refusal, pixel: Vec2, stage: &mut Stage) {
    let words = reason(why).text();
    let (position, half) = (stage.menu_camera.to_units(pixel), text::width(words) * 9.0 + 6.0);
    let x = position.x.max(stage.safe.x + half).min(stage.safe.right() - half);
    stage.effects.play(sounds::REFUSE);
    stage.effects.overlay.clear_captions();
    stage.effects.overlay.caption(vec2(x, position.y.max(50.0)), words, palette::BUTTER);
}

/// Whether a slot has something to take now.
pub fn check_slot(slot: Slot, garden: &Garden) -> Result<(), Refusal> {
    match slot {
        Slot::Card(card) => garden.check_card(card),
        Slot::Compost if garden.state.compost == 0 => Err(Refusal::NoCompost),
        Slot::Call if garden.call_reward().is_none() => Err(Refusal::NotReady),
        Slot::Purse => Err(Refusal::NoCard),
        Slot::Compost | Slot::Shovel | Slot::Call => Ok(()),
    }
}

/// Whether what a slot holds could be used on a cell.
pub fn suits(slot: Slot, cell: usize, garden: &Garden) -> bool {
    match slot {
        Slot::Card(card) => garden.check_cell(card, cell).is_ok(),
        Slot::Compost => garden.check_feeding(cell).is_ok(),
        Slot::Purse | Slot::Shovel | Slot::Call => true,
    }
}

impl Hand {
    fn pick(&mut self, slot: Slot, actors: &Actors, stage: &mut Stage) {
        let centre = actors.layout.slot(slot).center();
        self.holding = None;
        match check_slot(slot, actors.garden) {
            Err(Refusal::NoCard) => {}
            Err(why) => refuse(why, stage.menu_camera.to_pixels(centre), stage),
            Ok(()) => {
                self.holding = Some(slot);
                stage.effects.play(sounds::PICK);
                stage.effects.overlay.burst(centre, Burst::sparks(palette::BUTTER, 4));
            }
        }
    }

    /// What the cell turns down stays in the hand.
    fn use_on(&mut self, cell: usize, garden: &Garden) -> Option<Command> {
        let slot = self.holding?;
        self.holding.take_if(|_| suits(slot, cell, garden));
        match slot {
            Slot::Card(card) => Some(Command::Plant { card, cell }),
            Slot::Compost => Some(Command::Feed { cell }),
            Slot::Shovel => Some(Command::Dig { cell }),
            Slot::Call => Some(Command::Call),
            Slot::Purse => None,
        }
    }

    fn press(&mut self, pointer: Pointer, pixel: Vec2, actors: &Actors, stage: &mut Stage) -> Option<Command> {
        let (layout, garden) = (actors.layout, actors.garden);
        let point = layout.camera.to_units(pixel);
        let is_near = |sun: &&Sun| actors.sun_position(sun).distance(point) < SUN_REACH * layout.figure_scale;
        let collect = garden.state.suns.iter().find(is_near).map(|sun| Command::Collect { sun: sun.id });
        if self.drag.is_some_and(|(dragger, _)| dragger != pointer) {
            // A second finger may gather sun, but leaves the first one's card alone.
            return collect;
        }
        let slot = layout.slot_at(stage.menu_camera.to_units(pixel));
        self.was_holding = slot.is_some() && slot == self.holding;
        self.cell = layout.cell_at(pixel);
        self.stray = None;
        let is_for_cell =
            |cell: usize| garden.can_be_touched(cell) && self.holding.is_none_or(|held| !suits(held, cell, garden));
        match (slot, self.cell) {
            (Some(Slot::Call), _) => {
                let held = self.holding;
                self.pick(Slot::Call, actors, stage);
                return std::mem::replace(&mut self.holding, held).map(|_| Command::Call);
            }
            (Some(slot), _) => self.pick(slot, actors, stage),
            (None, _) if collect.is_some() => return collect,
            (None, Some(cell)) if is_for_cell(cell) => return Some(Command::Touch { cell }),
            (None, Some(cell)) if self.holding.is_none() && garden.is_one_tap() => {
                return Some(Command::Plant { card: 0, cell });
            }
            (None, Some(_)) => {}
            (None, None) => {
                self.stray = self.holding.map(|_| pointer);
                return None;
            }
        }
        self.drag = self.holding.map(|_| (pointer, pixel));
        None
    }

    pub fn input(&mut self, input: Input, actors: &Actors, stage: &mut Stage) -> Option<Command> {
        let (layout, garden, dragger) = (actors.layout, actors.garden, self.drag.map(|(pointer, _)| pointer));
        match input {
            Input::Press(pointer, pixel) => return self.press(pointer, pixel, actors, stage),
            Input::Move(pointer, pixel) if dragger.map_or(pointer == Pointer::Mouse, |dragger| dragger == pointer) => {
                self.cell = layout.cell_at(pixel);
                self.drag = self.drag.map(|_| (pointer, pixel));
            }
            Input::Release(pointer, pixel) if dragger == Some(pointer) => {
                self.drag = None;
                self.cell.take_if(|_| pointer != Pointer::Mouse);
                if let Some(cell) = layout.cell_at(pixel) {
                    return self.use_on(cell, garden);
                }
                self.holding.take_if(|slot| {
                    self.was_holding || layout.slot_at(stage.menu_camera.to_units(pixel)) != Some(*slot)
                });
            }
            Input::Release(pointer, _) if self.stray.take_if(|stray| *stray == pointer).is_some() => {
                self.holding = None
            }
            Input::Cancel(pointer) if pointer == Pointer::Mouse || dragger == Some(pointer) => {
                self.drag = None;
                self.holding = None;
            }
            Input::Key(key, true) => return self.key(key, actors, stage),
            _ => {}
        }
        None
    }

    /// The slot that a key picks, if it is one for picking.
    fn slot_for(&self, key: Key, actors: &Actors) -> Option<Slot> {
        let slots = actors.layout.slots.iter().map(|(slot, _)| *slot);
        let is_usable = |slot: &Slot| check_slot(*slot, actors.garden).is_ok();
        let is_not_held = |slot: &Slot| self.holding.is_some_and(|held| held != *slot);
        let wanted = match key {
            Key::Digit(8) if actors.garden.card_count() < 8 => Slot::Shovel,
            Key::Digit(0) | Key::Tool => Slot::Shovel,
            Key::Digit(9) => Slot::Compost,
            Key::Digit(digit) => Slot::Card(usize::from(digit) - 1),
            Key::Next | Key::Previous => {
                let is_next = |slot: &Slot| is_usable(slot) && Some(*slot) != self.holding;
                let forwards = slots.clone().skip_while(is_not_held).find(is_next);
                let backwards = slots.rev().skip_while(is_not_held).find(is_next);
                return if key == Key::Next { forwards } else { backwards }.or(self.holding);
            }
            _ => return None,
        };
        slots.into_iter().find(|slot| *slot == wanted)
    }

    fn key(&mut self, key: Key, actors: &Actors, stage: &mut Stage) -> Option<Command> {
        let (garden, cell) = (actors.garden, *self.cell.get_or_insert(FIRST_CURSOR));
        match (key, self.slot_for(key, actors)) {
            (_, Some(slot)) if self.holding == Some(slot) => self.holding = None,
            (_, Some(slot)) => self.pick(slot, actors, stage),
            (Key::Fast, _) => self.fast ^= true,
            (Key::Action, _) if self.holding.is_some() => return self.use_on(cell, garden),
            (Key::Action, _) if garden.can_be_touched(cell) => return Some(Command::Touch { cell }),
            (Key::Action, _) if garden.is_one_tap() => return Some(Command::Plant { card: 0, cell }),
            (Key::Action, _) => match garden.state.suns.first() {
                Some(sun) => return Some(Command::Collect { sun: sun.id }),
                None => {
                    refuse(Refusal::NoCard, actors.layout.camera.to_pixels(actors.layout.cell(cell).center()), stage)
                }
            },
            _ => self.cell = Some(key.moved(cell, COLUMNS, LANES)),
        }
        None
    }
}
