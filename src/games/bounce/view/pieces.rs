//! The cavern and the bricks, which the game, the editor and the title all show.

use crate::engine::canvas::Canvas;
use crate::engine::colour::{Colour, Paint};
use crate::engine::layout::Layout;
use crate::engine::random::Dice;
use crate::engine::sprite::{Place, Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::Emblem;
use crate::games::bounce::art;
use crate::games::bounce::level::{COLUMNS, Design, Kind, ROWS};
use crate::games::bounce::rules::BRICK;

const HIDDEN_SKY: f32 = 14.0;
const GEMS: [Colour; 8] = [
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
        Kind::Empty => return None,
        Kind::Gem(colour) => (art::GEM.get(usize::from(colour))?, *GEMS.get(usize::from(colour))?),
        Kind::Tough => (&art::TOUGH, palette::SILVER),
        Kind::Tougher => (&art::TOUGHER, palette::GOLD),
        Kind::Gift => (&art::GIFT, palette::LILAC),
        Kind::Steel => (&art::STEEL, palette::SLATE),
        Kind::Blast => (&art::BLAST, palette::ORANGE),
        Kind::Mover => (&art::MOVER, palette::MINT),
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
    let cells =
        Design::sketch(art::levels::ALL[number - 1]).map_or([Kind::Empty; ROWS * COLUMNS], |design| design.cells);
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
    })
}

/// Fills the window, in menu units. `lean` shifts the layers against each other.
pub fn draw_cavern(lean: f32, stage: &mut Stage) {
    let (view, time, lean) = (stage.canvas.visible(), stage.time * stage.motion(), lean * stage.motion());
    let (canvas, dice) = (&mut stage.canvas, Dice::default());
    // The roof hides the top of the gradient, and the floor, unless it has sunk, the bottom.
    let mut sky = view;
    sky.cut_top(HIDDEN_SKY);
    sky.cut_bottom(if view.h >= 640.0 { HIDDEN_SKY } else { 0.0 });
    canvas.bands(sky, &[palette::MIDNIGHT, palette::INDIGO, palette::INDIGO.mixed(palette::DUSK, 0.6)]);
    for _ in 0..34 {
        let position =
            vec2(dice.unit() * view.w, (dice.unit() * view.h - time * dice.between(2.0, 9.0)).rem_euclid(view.h));
        let glimmer = 0.35 + 0.25 * tween::sway(time + dice.unit() * 9.0, 3.0);
        canvas.paint(
            &art::TWINKLE,
            at(position).scaled(dice.between(0.5, 1.2)),
            GEMS[dice.below(8) as usize].faded(glimmer),
        );
    }
    canvas.layer(&art::CAVE_TOP, 0.0, lean * 0.03, Paint::PLAIN);
    // In a low window the tall layers sink, so that they do not fill it.
    for (sprite, depth) in [(&art::CAVE_FAR, 0.02), (&art::CAVE_MID, 0.05), (&art::CAVE_NEAR, 0.09)] {
        canvas.layer(
            sprite,
            view.bottom() + sprite.size().y * 0.38 * tween::ramp(view.h, 640.0, 360.0),
            lean * depth,
            Paint::PLAIN,
        );
    }
    stage.dim_scenery();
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
