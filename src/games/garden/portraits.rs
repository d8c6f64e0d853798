//! Small pictures of the cast: portraits, seed packets, and the emblems of levels.

use super::art;
use super::level::{Met, Plan, Supply};
use super::units::Units;
use crate::engine::canvas::Canvas;
use crate::engine::colour::Paint;
use crate::engine::language::Phrase;
use crate::engine::layout::centred;
use crate::engine::rig::Rig;
use crate::engine::sprite::{Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::text::{inked, width};
use crate::engine::{Rect, palette, vec2};
use crate::games::Emblem;
use crate::text;

/// The part of a seed packet that its picture has, and the height of its price, in the sprite's units.
const PICTURE: Rect = Rect { x: -25.0, y: -35.0, w: 50.0, h: 53.0 };
const PRICE_LINE: f32 = 28.0;
/// Anyone shorter than this is not blown up to fill the room.
const USUAL_HEIGHT: f32 = 72.0;

pub fn rig(id: &str) -> &'static Rig {
    art::rigs::ALL.iter().find(|rig| rig.name == id).unwrap_or(&art::rigs::ALL[0])
}

pub fn sprite(name: &str) -> &'static Sprite {
    art::SPRITES.get(name).unwrap_or(&art::LEAF_BIT)
}

/// As large as fits in `area`, at a moment of a clip.
pub fn draw_figure(look: &str, (clip, seconds): (&str, f32), area: Rect, paint: Paint, canvas: &mut Canvas) {
    let rig = rig(look);
    let bounds = rig.pose("idle", 0.0).bounds();
    let scale = (area.h / bounds.h.max(USUAL_HEIGHT)).min(area.w * 1.15 / bounds.w);
    let foot = area.center() + vec2(-bounds.center().x, bounds.h.max(60.0) / 2.0 - bounds.bottom()) * scale;
    rig.pose(clip, seconds).blinking(seconds + 1.0).draw(canvas, at(foot).scaled(scale), paint);
}

/// A figure that moves.
pub fn draw_portrait(look: &str, clip: &str, area: Rect, paint: Paint, stage: &mut Stage) {
    let seconds = if clip == "attack" { stage.time % 1.6 } else { stage.time + look.len() as f32 };
    draw_figure(look, (clip, seconds), area, paint, &mut stage.canvas);
}

fn packet_scale(area: Rect) -> f32 {
    (area.size() / art::CARD.size()).min_element()
}

/// A seed packet's picture. Its price is drawn apart, as it comes from another atlas.
pub fn draw_card(look: &str, area: Rect, paint: Paint, canvas: &mut Canvas) {
    let scale = packet_scale(area);
    let corner = area.center() + PICTURE.point() * scale;
    canvas.paint(&art::CARD, art::CARD.fitted(area), paint);
    draw_figure(
        look,
        ("idle", 0.0),
        Rect::new(corner.x, corner.y, PICTURE.w * scale, PICTURE.h * scale),
        paint,
        canvas,
    );
}

pub fn draw_price(price: u32, area: Rect, is_too_dear: bool, canvas: &mut Canvas) {
    let scale = packet_scale(area);
    let (words, size) = if price == 0 { (text!("{}", Phrase("Free")), 12.0) } else { (text!("{price}"), 17.0) };
    let (centre, style) = (area.center() + vec2(0.0, PRICE_LINE * scale), inked(size * scale));
    canvas.text(&words, centre, if is_too_dear { style.coloured(palette::BRICK) } else { style });
    // So that colour is not the only sign.
    if is_too_dear {
        canvas.fill(centred(centre, (width(&words) + 0.4) * style.size, 1.4 * scale), palette::PLUM);
    }
}

fn emblem_of(look: &str) -> Emblem {
    let look = look.to_owned();
    Box::new(move |area, paint, stage| draw_portrait(&look, "idle", area, paint, stage))
}

/// A level of the campaign is known by its boss, or else by the newest face in it.
pub fn newcomer(number: usize) -> Emblem {
    let (new, units) = (Met::new_in(number), Units::standard());
    let zombie = new.zombies.last().map(|&zombie| &units.zombies[zombie]).filter(|_| number > 1);
    let plant = new.plants.last().map(|&plant| units.plants[plant].look());
    let boss = zombie.filter(|kind| kind.boss).map(|kind| kind.look());
    match boss.or(plant).or(zombie.map(|kind| kind.look())) {
        Some(look) => emblem_of(look),
        None => lead(art::levels::ALL[number - 1]),
    }
}

/// Any other level is known by the last thing that it lets the player place.
pub fn lead(file: &str) -> Emblem {
    let Ok(plan) = Plan::read(file) else { return emblem_of("") };
    let zombie = plan.zombies.last().map(|&zombie| plan.units.zombies[zombie].look());
    let plant = plan.all_plants().last().map(|&plant| plan.units.plants[plant].look());
    emblem_of(plant.filter(|_| plan.supply != Supply::Horde).or(zombie).unwrap_or_default())
}
