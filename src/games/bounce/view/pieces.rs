//! The bricks and frames, which the game, the editor and the title all show.

use crate::engine::canvas::Canvas;
use crate::engine::colour::{Colour, Paint};
use crate::engine::layout::Layout;
use crate::engine::sprite::{Place, Sprite, at};
use crate::engine::{Rect, Vec2, palette, vec2};
use crate::games::Emblem;
use crate::games::bounce::art;
use crate::games::bounce::level::{COLUMNS, Design, Kind};
use crate::games::bounce::rules::BRICK;

pub const GEMS: [Colour; 8] = [
    palette::RED,
    palette::ORANGE,
    palette::GOLD,
    palette::LEAF,
    palette::TEAL,
    palette::BLUE,
    palette::PINK,
    palette::WHITE,
];

/// A kind's sprite, and the colour of its shards.
pub fn look_of(kind: Kind) -> Option<(&'static Sprite, Colour)> {
    Some(match kind {
        Kind::Empty | Kind::Face => return None,
        Kind::Gem(colour) => (art::GEM.get(usize::from(colour))?, *GEMS.get(usize::from(colour))?),
        Kind::Tough => (&art::TOUGH, palette::SILVER),
        Kind::Tougher => (&art::TOUGHER, palette::SLATE),
        Kind::Gift => (&art::GIFT, palette::LILAC),
        Kind::Steel => (&art::STEEL, palette::SLATE),
        Kind::Blast => (&art::BLAST, palette::ORANGE),
        Kind::Mover => (&art::MOVER, palette::MINT),
        Kind::Geode => (&art::GEODE, palette::TAN),
        Kind::Spitter => (&art::SPITTER[0], palette::RED),
        Kind::Rocket => (&art::ROCKET, palette::RED),
        Kind::Shield => (&art::SHIELD, palette::TEAL),
        Kind::Key => (&art::KEY, palette::GOLD),
        Kind::Lock => (&art::LOCK, palette::SILVER),
        Kind::Ghost => (&art::GHOST, palette::WHITE),
        Kind::Spore => (&art::SPORE[0], palette::TAN),
        Kind::Sprout => (&art::SPROUT, palette::MINT),
        Kind::Icicle => (&art::ICICLE, palette::ICE),
        Kind::Bumper => (&art::BUMPER[0], palette::ROSE),
        Kind::Bat => (&art::BAT[0], palette::LILAC),
        Kind::Portal(pair) => (art::PORTAL.get(usize::from(pair))?, palette::LILAC),
    })
}

pub fn draw_brick(kind: Kind, place: Place, time: f32, paint: Paint, canvas: &mut Canvas) {
    if let Some((sprite, _)) = look_of(kind) {
        canvas.paint(sprite, if let Kind::Portal(_) = kind { place.turned(time * 3.0) } else { place }, paint);
    }
}

/// A level in miniature.
pub fn emblem(number: usize) -> Emblem {
    let design = Design::sketch(art::levels::ALL[number - 1]).unwrap_or_else(|_| Design::blank(String::new()));
    let (cells, face) = (design.cells, &super::caverns::SIGHTS[design.cavern].boss[0]);
    let rows = cells.iter().rposition(|kind| *kind != Kind::Empty).unwrap_or(0) / COLUMNS + 1;
    Box::new(move |area, paint, stage| {
        let size = Vec2::from(BRICK) * vec2(COLUMNS as f32, rows as f32);
        let scale = (area.size() / size).min_element();
        let grid = area.limited(size.x * scale, size.y * scale);
        for (index, kind) in cells.iter().enumerate() {
            draw_brick(
                *kind,
                at(grid.cell([COLUMNS, rows], 0.0, index).center()).scaled(scale),
                0.0,
                paint,
                &mut stage.canvas,
            );
        }
        if let Some(index) = cells.iter().position(|kind| *kind == Kind::Face) {
            stage.canvas.paint(face, at(grid.cell([COLUMNS, rows], 0.0, index).center()).scaled(2.0 * scale), paint);
        }
    })
}

/// A board in a jewelled frame, with crystals on top.
pub fn draw_plaque(area: Rect, canvas: &mut Canvas) {
    for (crystal, (along, scale)) in art::CRYSTAL.iter().zip([(0.28, 0.7), (0.72, 0.7), (0.5, 1.0)]) {
        canvas.draw(crystal, at(vec2(area.x + area.w * along, area.y + 3.0)).scaled(scale));
    }
    canvas.nine_slice(&art::PLAQUE, area, 1.0, Paint::PLAIN);
}

/// The jewelled walls left of, above and right of `field`.
pub fn draw_frame(field: Rect, canvas: &mut Canvas) {
    let side = |length| Rect { y: 0.0, h: length, ..art::WALL.rect() };
    let top_right = vec2(field.right(), field.y);
    for (length, place) in [
        (field.h, at(field.point())),
        (field.h, at(top_right).stretched(-1.0, 1.0)),
        (field.w, at(top_right).turned(std::f32::consts::FRAC_PI_2)),
    ] {
        canvas.tile_turned(&art::WALL, side(length), side(length).point(), place, Paint::PLAIN);
    }
    for corner in [field.point() - 6.0, top_right + vec2(6.0, -6.0)] {
        canvas.draw(&art::CORNER, at(corner));
    }
}
