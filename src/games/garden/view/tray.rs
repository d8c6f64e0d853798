//! The cards, the shovel, the purse and the progress bar.

use super::actors::rig;
use super::hand::Hand;
use super::layout::{Layout, SHOVEL};
use crate::engine::canvas::Canvas;
use crate::engine::clock::{TICK, ticks};
use crate::engine::colour::{Colour, Paint};
use crate::engine::controls::{Device, Id};
use crate::engine::kept::Kept;
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout as _;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::{Rect, palette, tween, vec2};
use crate::games::Rules;
use crate::games::garden::art;
use crate::games::garden::level::MOST_CARDS;
use crate::games::garden::rules::Garden;
use crate::games::garden::units::{PlantId, PlantKind};
use crate::text;

pub const DIMMED: Colour = Colour::hex(0xB4AEC6);

/// Each card's kind, whether it can be played, and where it is.
pub type KeptCards = Kept<[Option<(PlantId, bool, Rect)>; MOST_CARDS]>;

/// A seed packet's picture. Its price is drawn apart, as it comes from the other atlas.
pub fn draw_card(kind: &PlantKind, area: Rect, paint: Paint, canvas: &mut Canvas) {
    let place = art::CARD.fitted(area);
    canvas.paint(&art::CARD, place, paint);
    let scale = place.transform.matrix2.x_axis.x;
    let foot = area.center() + vec2(0.0, if kind.underfoot { 6.0 } else { 17.0 } * scale);
    rig(kind.look()).pose("idle", 0.0).draw(canvas, at(foot).scaled(0.68 * scale), paint);
}

pub fn draw_price(price: u32, area: Rect, colour: Colour, canvas: &mut Canvas) {
    let scale = (area.size() / art::CARD.size()).min_element();
    let (words, size) = if price == 0 { (text!("{}", Phrase("Free")), 12.0) } else { (text!("{price}"), 17.0) };
    canvas.text(&words, area.center() + vec2(0.0, 28.0 * scale), inked(size * scale).coloured(colour));
}

/// Where a slot is drawn: a held card is raised, and a new one slides in along the belt.
fn slot_area(garden: &Garden, layout: &Layout, hand: &Hand, slot: usize) -> Rect {
    let dealt_at = garden.state.cards.get(slot).filter(|_| garden.plan.supply.deals()).map_or(0, |card| card.ready_at);
    let arrived = if dealt_at == 0 {
        1.0
    } else {
        tween::ease_out(garden.state.ticks.saturating_sub(dealt_at) as f32 * TICK / 0.4)
    };
    let growth = if hand.holding == Some(slot) { -3.0 } else { 14.0 * (1.0 - arrived) };
    // On the belt a card stands clear of the rollers.
    let raised = if garden.plan.supply.deals() && slot != SHOVEL { 3.0 } else { 0.0 };
    layout
        .slot(slot)
        .inset(growth + raised, (growth + raised) * 1.25)
        .offset(vec2(20.0 * (1.0 - arrived), -1.5 * raised))
}

pub fn draw(garden: &Garden, layout: &Layout, hand: &Hand, purse_pop: f32, kept: &mut KeptCards, stage: &mut Stage) {
    let (state, has_belt) = (&garden.state, garden.plan.supply.deals());
    // The backing comes where the atlas changes anyway, between the bar and its flags.
    let waves = draw_progress(garden, layout.progress, stage);
    stage.canvas.backing(layout.tray_floor(), palette::BROWN);
    waves.inspect(|count| draw_flags(garden, *count, layout.progress, &mut stage.canvas));
    stage.canvas.border(&art::SEED_BOX, layout.tray, 1.0, Paint::PLAIN);
    for row in layout.rows().filter(|_| has_belt) {
        let (scale, top) = (row.h / art::BELT.size().y, art::BELT.rect().y);
        let area = Rect::new(0.0, top, row.w / scale, art::BELT.size().y);
        let run = vec2(-(state.ticks as f32 * TICK * 14.0 * stage.motion()).rem_euclid(art::BELT.size().x), top);
        stage.canvas.tile_turned(&art::BELT, area, run, at(vec2(row.x, row.center().y)).scaled(scale), Paint::PLAIN);
    }
    stage.canvas.fill(layout.slot(SHOVEL).inset(2.4, 2.4), palette::BROWN.mixed(palette::SAND, 0.45));
    stage.canvas.border(&art::SEED_BOX, layout.slot(SHOVEL), 0.4, Paint::PLAIN.towards(palette::SAND, 0.45));

    let canvas = &mut stage.canvas;
    let faces = std::array::from_fn(|slot| {
        let kind = state.cards.get(slot)?.kind;
        Some((kind, garden.check_card(slot).is_ok(), slot_area(garden, layout, hand, slot)))
    });
    kept.draw(faces, canvas, |canvas| {
        for (kind, playable, area) in faces.into_iter().flatten() {
            draw_card(garden.plant_kind(kind), area, if playable { Paint::PLAIN } else { DIMMED.into() }, canvas);
        }
    });
    for (slot, card) in state.cards.iter().enumerate().filter(|(_, card)| card.ready_at > state.ticks) {
        let waiting = (card.ready_at - state.ticks) as f32 / ticks(garden.plant_kind(card.kind).cooldown).max(1) as f32;
        let face = slot_area(garden, layout, hand, slot).inset(3.0, 3.0);
        canvas.fill(Rect { h: face.h * waiting.min(1.0), ..face }, palette::MIDNIGHT.faded(0.55));
    }
    let shovel = slot_area(garden, layout, hand, SHOVEL);
    canvas.draw(&art::SHOVEL, art::SHOVEL.fitted(shovel.inset(3.0, 3.0)));
    if !has_belt {
        canvas.draw(&art::SUN, at(layout.purse_sun()).scaled(0.78 + 0.22 * purse_pop));
    }
}

/// What the tray takes from the shell's atlas. It comes after the game's own sprites, to save draw calls.
pub fn draw_figures(garden: &Garden, layout: &Layout, hand: &Hand, stage: &mut Stage) {
    let (state, mut purse) = (&garden.state, layout.purse);
    if !garden.plan.supply.deals() {
        purse.cut_left(36.0);
        stage.canvas.text_in(&text!("{}", state.sun), purse.inset(2.0, 3.0), outlined(24.0).coloured(palette::BUTTER));
    }
    for (slot, card) in state.cards.iter().enumerate() {
        let area = slot_area(garden, layout, hand, slot);
        let too_dear = garden.cost(card) > state.sun;
        draw_price(garden.cost(card), area, if too_dear { palette::BRICK } else { palette::PLUM }, &mut stage.canvas);
        if stage.controls.device == Device::Keys {
            stage.canvas.text(&text!("{}", slot + 1), area.point() + 8.0, outlined(13.0));
        }
        stage.landmark(Id("Card", slot), layout.slot(slot));
    }
    if let Some(slot) = hand.holding {
        let around = slot_area(garden, layout, hand, slot).inset(-2.0, -2.0);
        stage.canvas.border(&crate::engine::art::FOCUS_RING, around, 0.75, palette::WHITE);
    }
    stage.landmark(Id("Shovel", 0), layout.slot(SHOVEL));
}

/// Returns how many waves there are, if that is what the bar shows.
fn draw_progress(garden: &Garden, bar: Rect, stage: &mut Stage) -> Option<u32> {
    if let Some((boss, kind)) =
        garden.state.zombies.iter().map(|zombie| (zombie, garden.zombie_kind(zombie))).find(|(_, kind)| kind.boss)
    {
        stage.bar(bar, (boss.life + boss.armour) / ((kind.life + kind.armour) * boss.toughness), palette::RED);
        stage.canvas.text(translate(&kind.name), bar.center() - vec2(0.0, 15.0), outlined(14.0));
        return None;
    }
    if let Some(count) = garden.plan.waves.count {
        stage.bar(bar, garden.state.wave as f32 / count as f32, palette::LIME);
    } else {
        stage.plate(bar.limited(170.0, bar.h).inset(0.0, -8.0));
        let words = Phrase("Waves held: {}").with(garden.score());
        stage.canvas.text_in(&words, bar.limited(156.0, bar.h).inset(0.0, -3.0), outlined(17.0));
    }
    garden.plan.waves.count
}

fn draw_flags(garden: &Garden, count: u32, bar: Rect, canvas: &mut Canvas) {
    let along = |wave: u32| vec2(bar.x + 8.0 + (bar.w - 16.0) * wave as f32 / count as f32, bar.center().y);
    for wave in (1..=count).filter(|wave| garden.is_big(*wave)) {
        canvas.draw(&art::WAVE_FLAG, at(along(wave) - vec2(0.0, if wave <= garden.state.wave { 13.0 } else { 6.0 })));
    }
    canvas.draw(&art::ZOMBIE_MARK, at(along(garden.state.wave)));
}
