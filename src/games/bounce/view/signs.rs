//! The pictures of powers. A perk's is what it does, with a badge for when.

use crate::engine::canvas::Canvas;
use crate::engine::colour::Paint;
use crate::engine::sprite::{Sprite, at};
use crate::engine::{Vec2, palette, vec2};
use crate::games::bounce::art;
use crate::games::bounce::rules::{Family, Moment, PowerId};
use crate::text;

/// The side of a sign's art.
const SIGN: f32 = 32.0;
/// Smaller than this, a badge would only be a blot.
const LEAST_BADGED: f32 = 24.0;

pub fn sprite_of(power: PowerId) -> Option<&'static Sprite> {
    let row = power.row();
    art::SPRITES.get(&match row.family {
        Family::Drop => text!("power_{}", row.id),
        Family::Paddle => text!("paddle_{}", row.id),
        _ => text!("sign_{}", row.sign),
    })
}

fn badge_of(moment: Moment) -> &'static Sprite {
    match moment {
        Moment::Start => &art::WHEN_START,
        Moment::Paddle => &art::WHEN_PADDLE,
        Moment::Edge => &art::WHEN_EDGE,
        Moment::Smash | Moment::Blast => &art::WHEN_SMASH,
        Moment::Wall => &art::WHEN_WALL,
        Moment::Ceiling => &art::WHEN_CEILING,
        Moment::Hit | Moment::SparkHit => &art::WHEN_HIT,
        Moment::Break => &art::WHEN_BREAK,
        Moment::Gem => &art::WHEN_GEM,
        Moment::Power => &art::WHEN_POWER,
        Moment::Miss => &art::WHEN_MISS,
        Moment::Hurt => &art::WHEN_HURT,
        Moment::Block => &art::WHEN_BLOCK,
        Moment::Second => &art::WHEN_CLOCK,
    }
}

/// `size` is its side. A fusion has a golden halo.
pub fn draw_sign(power: PowerId, centre: Vec2, size: f32, paint: Paint, canvas: &mut Canvas) {
    let (row, scale) = (power.row(), size / SIGN);
    if row.family == Family::Fusion {
        (0..3).for_each(|_| canvas.paint(&art::HALO, at(centre).scaled(1.15 * scale), palette::GOLD));
    }
    sprite_of(power).inspect(|sprite| canvas.paint(sprite, at(centre).scaled(scale), paint));
    if let Some((moment, ..)) = row.hooks.first().filter(|_| size >= LEAST_BADGED) {
        canvas.paint(badge_of(*moment), at(centre + vec2(12.0, 11.0) * scale).scaled(0.85 * scale), paint);
    }
}
