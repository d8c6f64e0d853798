//! The player's hand: which card or tool it holds, and what a tap, a drag or a key does with it.

use super::actors::Actors;
use super::layout::SHOVEL;
use super::reactions::reason;
use crate::engine::effects::Burst;
use crate::engine::input::{Input, Key, Pointer};
use crate::engine::stage::Stage;
use crate::engine::{Vec2, palette, text, vec2};
use crate::games::garden::art::sounds;
use crate::games::garden::rules::{CELLS, COLUMNS, Command, Garden, LANES, Refusal, Sun};

/// How near a tap must be to a sun, in world units.
const SUN_REACH: f32 = 46.0;

#[derive(Default)]
pub struct Hand {
    /// A slot of the tray.
    pub holding: Option<usize>,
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

/// Says why, near `pixel` but inside the window.
pub fn refuse(why: Refusal, pixel: Vec2, stage: &mut Stage) {
    let words = reason(why).text();
    let (position, half) = (stage.menu_camera.to_units(pixel), text::width(words) * 9.0 + 6.0);
    let x = position.x.max(stage.safe.x + half).min(stage.safe.right() - half);
    stage.effects.play(sounds::REFUSE);
    stage.effects.overlay.caption(vec2(x, position.y.max(50.0)), words, palette::BUTTER);
}

impl Hand {
    fn pick(&mut self, slot: usize, actors: &Actors, stage: &mut Stage) {
        let centre = actors.layout.slot(slot).center();
        self.holding = None;
        match actors.garden.check_card(slot) {
            Err(Refusal::NoCard) if slot != SHOVEL => {}
            Err(why) if slot != SHOVEL => refuse(why, stage.menu_camera.to_pixels(centre), stage),
            _ => {
                self.holding = Some(slot);
                stage.effects.play(sounds::PICK);
                stage.effects.overlay.burst(centre, Burst::sparks(palette::BUTTER, 4));
            }
        }
    }

    /// A card that the cell turns down stays in the hand.
    fn use_on(&mut self, cell: usize, garden: &Garden) -> Option<Command> {
        let slot = self.holding?;
        self.holding.take_if(|_| slot == SHOVEL || garden.check_cell(cell).is_ok());
        Some(if slot == SHOVEL { Command::Dig { cell } } else { Command::Plant { card: slot, cell } })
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
        let aims_at_free_cell = self.holding.is_some() && self.cell.is_some_and(|cell| garden.check_cell(cell).is_ok());
        match (slot, collect) {
            (Some(slot), _) => self.pick(slot, actors, stage),
            (None, Some(_)) if !aims_at_free_cell => return collect,
            (None, _) if self.cell.is_none() => {
                self.stray = self.holding.map(|_| pointer);
                return None;
            }
            _ => {}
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

    fn key(&mut self, key: Key, actors: &Actors, stage: &mut Stage) -> Option<Command> {
        let (garden, cell) = (actors.garden, *self.cell.get_or_insert(CELLS / 2 - 2));
        let usable = |slot: &usize| *slot == SHOVEL || garden.check_card(*slot).is_ok();
        let slot = match key {
            Key::Digit(0 | 8) | Key::Tool => Some(SHOVEL),
            Key::Digit(digit @ 1..=7) => Some(usize::from(digit) - 1),
            Key::Next => (self.holding.map_or(0, |slot| slot + 1)..=SHOVEL).find(usable).or(self.holding),
            Key::Previous => (0..self.holding.unwrap_or(SHOVEL + 1)).rfind(usable).or(self.holding),
            _ => None,
        };
        match (key, slot) {
            (_, Some(slot)) if self.holding == Some(slot) => self.holding = None,
            (_, Some(slot)) => self.pick(slot, actors, stage),
            (Key::Fast, _) => self.fast ^= true,
            (Key::Action, _) if self.holding.is_some() => return self.use_on(cell, garden),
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
