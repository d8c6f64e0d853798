//! The purse, the cards and the tools.

use super::hand::{Hand, check_slot};
use super::layout::{Layout, Slot};
use crate::engine::canvas::Canvas;
use crate::engine::clock::{TICK, ticks};
use crate::engine::colour::{Colour, Paint};
use crate::engine::controls::{Device, Id};
use crate::engine::kept::Kept;
use crate::engine::language::Phrase;
use crate::engine::layout::Layout as _;
use crate::engine::sprite::{Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::garden::art;
use crate::games::garden::level::{MOST_CARDS, Supply};
use crate::games::garden::portraits::{draw_card, draw_price};
use crate::games::garden::rules::Garden;
use crate::text;

const DIMMED: Colour = Colour::hex(0xB4AEC6);
/// The share of a tool's slot that its figure has, at the bottom.
const FIGURE_SHARE: f32 = 0.36;
const ARRIVAL_SECONDS: f32 = 0.4;
/// In the belt's units a second.
const BELT_SPEED: f32 = 14.0;

/// Each card's place in its table, whether it can be played, and where it is.
pub type KeptCards = Kept<[Option<(usize, bool, Rect)>; MOST_CARDS]>;

pub struct Tray<'a> {
    pub garden: &'a Garden,
    pub layout: &'a Layout,
    pub hand: &'a Hand,
}

/// The rig of the card in a slot.
pub fn look_in(garden: &Garden, slot: usize) -> Option<&str> {
    match garden.plan.supply {
        Supply::Horde => Some(garden.plan.units.zombies[*garden.plan.zombies.get(slot)?].look()),
        _ => Some(garden.plant_kind(garden.state.cards.get(slot)?.kind).look()),
    }
}

/// Where the picture of a slot with a figure under it is.
pub fn icon_area(mut slot: Rect) -> Rect {
    slot.cut_bottom(slot.h * FIGURE_SHARE * 0.7);
    slot.inset(3.0, 3.0)
}

pub fn tool_sprite(slot: Slot) -> Option<&'static Sprite> {
    match slot {
        Slot::Compost => Some(&art::COMPOST),
        Slot::Shovel => Some(&art::SHOVEL),
        Slot::Call => Some(&art::GONG),
        Slot::Purse | Slot::Card(_) => None,
    }
}

impl Tray<'_> {
    /// Where a slot is drawn: a held one is raised, and a new card slides in along the belt.
    fn area(&self, slot: Slot) -> Rect {
        let (garden, area) = (self.garden, self.layout.slot(slot));
        let dealt = if let Slot::Card(card) = slot { garden.state.cards.get(card) } else { None };
        let dealt_at = dealt.filter(|_| garden.plan.supply.deals()).map_or(0, |card| card.ready_at);
        let age = garden.state.ticks.saturating_sub(dealt_at) as f32 * TICK;
        let to_go = if dealt_at == 0 { 0.0 } else { 1.0 - tween::ease_out(age / ARRIVAL_SECONDS) };
        let shrinkage = if self.hand.holding == Some(slot) { -3.0 } else { 14.0 * to_go };
        area.inset(shrinkage, shrinkage * 1.25).offset(vec2(20.0 * to_go, 0.0))
    }

    fn slots(&self) -> impl Iterator<Item = Slot> {
        self.layout.slots.iter().map(|(slot, _)| *slot)
    }

    /// `purse_pop` swells the purse's sun.
    pub fn draw(&self, purse_pop: f32, kept: &mut KeptCards, stage: &mut Stage) {
        let beckoning = 0.2 * tween::sway(stage.time, 0.6) * stage.motion() * f32::from(self.garden.awaits_call());
        let run = self.garden.state.ticks as f32 * TICK * BELT_SPEED * stage.motion();
        let canvas = &mut stage.canvas;
        canvas.fill(self.layout.tray_floor(), palette::BROWN);
        canvas.border(&art::SEED_BOX, self.layout.tray, 0.7, Paint::PLAIN);
        for slot in self.slots() {
            let area = self.layout.slot(slot);
            match (slot, tool_sprite(slot)) {
                (_, Some(tool)) => self.draw_tool(slot, tool, if slot == Slot::Call { beckoning } else { 0.0 }, canvas),
                (Slot::Purse, _) => {
                    canvas.draw(&art::SUN, art::SUN.fitted(icon_area(area)).scaled(1.0 + 0.25 * purse_pop))
                }
                _ if matches!(self.garden.plan.supply, Supply::Conveyor { .. }) => draw_belt(area, run, canvas),
                (Slot::Card(card), _) if card >= self.garden.card_count() => {
                    canvas.fill(area, palette::PLUM.faded(0.2))
                }
                _ => {}
            }
        }
        self.draw_cards(kept, canvas);
    }

    fn draw_tool(&self, slot: Slot, tool: &Sprite, tilt: f32, canvas: &mut Canvas) {
        let (frame, area) = (self.layout.slot(slot), self.area(slot));
        let paint = if check_slot(slot, self.garden).is_ok() { Paint::PLAIN } else { Paint::from(DIMMED).faded(0.55) };
        canvas.fill(frame.inset(2.4, 2.4), palette::BROWN.mixed(palette::SAND, 0.45));
        canvas.border(&art::SEED_BOX, frame, 0.4, Paint::PLAIN.towards(palette::SAND, 0.45));
        let room = if slot == Slot::Shovel { area.inset(3.0, 3.0) } else { icon_area(area) };
        canvas.paint(tool, tool.fitted(room).turned(tilt), paint);
    }

    fn draw_cards(&self, kept: &mut KeptCards, canvas: &mut Canvas) {
        let (garden, state) = (self.garden, &self.garden.state);
        let faces = std::array::from_fn(|slot| {
            let kind = state.cards.get(slot).map_or(slot, |card| card.kind.place());
            (slot < garden.card_count()).then(|| (kind, garden.check_card(slot).is_ok(), self.area(Slot::Card(slot))))
        });
        kept.draw(faces, canvas, |canvas| {
            for (slot, (_, is_playable, area)) in faces.into_iter().flatten().enumerate() {
                let paint = if is_playable { Paint::PLAIN } else { DIMMED.into() };
                draw_card(look_in(garden, slot).unwrap_or_default(), area, paint, canvas);
            }
        });
        for (slot, card) in state.cards.iter().enumerate().filter(|(_, card)| card.ready_at > state.ticks) {
            let waiting =
                (card.ready_at - state.ticks) as f32 / ticks(garden.plant_kind(card.kind).cooldown).max(1) as f32;
            let face = self.area(Slot::Card(slot)).inset(3.0, 3.0);
            canvas.fill(Rect { h: face.h * waiting.min(1.0), ..face }, palette::MIDNIGHT.faded(0.55));
        }
    }

    /// What the tray takes from the shell's atlas. It comes after the game's own sprites, to save draw calls.
    pub fn draw_figures(&self, stage: &mut Stage) {
        let garden = self.garden;
        for slot in self.slots() {
            let area = self.area(slot);
            let line = { area }.cut_bottom(area.h * FIGURE_SHARE).inset(1.0, 0.0);
            let mut caption =
                |words: &str| stage.canvas.text_in(words, line, outlined(line.h * 0.85).coloured(palette::BUTTER));
            match (slot, garden.call_reward()) {
                (Slot::Purse, _) => caption(&text!("{}", garden.state.sun)),
                (Slot::Compost, _) => caption(&text!("{}", garden.state.compost)),
                (Slot::Call, _) if garden.awaits_call() => caption(Phrase("Go!").text()),
                (Slot::Call, Some(sun @ 1..)) => caption(&text!("+{sun}")),
                (Slot::Card(card), _) if card < garden.card_count() => self.draw_card_figures(card, area, stage),
                _ => {}
            }
            let id = match slot {
                Slot::Card(card) if card < garden.card_count() => Id("Card", card),
                Slot::Compost => Id("Compost", 0),
                Slot::Shovel => Id("Shovel", 0),
                Slot::Call => Id("Call", 0),
                Slot::Card(_) | Slot::Purse => continue,
            };
            stage.landmark(id, self.layout.slot(slot));
        }
        if let Some(slot) = self.hand.holding {
            stage.canvas.border(
                &crate::engine::art::FOCUS_RING,
                self.area(slot).inset(-2.0, -2.0),
                0.75,
                palette::WHITE,
            );
        }
    }

    fn draw_card_figures(&self, card: usize, area: Rect, stage: &mut Stage) {
        let cost = self.garden.cost(card);
        draw_price(cost, area, cost > self.garden.state.sun, &mut stage.canvas);
        if stage.controls.device == Device::Keys {
            stage.canvas.text(&text!("{}", card + 1), area.point() + 8.0, outlined(13.0));
        }
    }
}

/// The stretch of conveyor under one slot, once it has run this far.
fn draw_belt(slot: Rect, run: f32, canvas: &mut Canvas) {
    let slot = slot.inset(-1.5, -1.5);
    let (scale, top) = (slot.h / art::BELT.size().y, art::BELT.rect().y);
    let area = Rect::new(slot.x / scale, top, slot.w / scale, art::BELT.size().y);
    let anchor = vec2(-tween::wrap(run, art::BELT.size().x), top);
    canvas.tile_turned(&art::BELT, area, anchor, at(Vec2::Y * slot.center().y).scaled(scale), Paint::PLAIN);
}
