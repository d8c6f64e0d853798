//! Jointed characters with named clips, baked from the rigs of docs/art.md.

use super::atlas::Atlas;
use super::canvas::Canvas;
use super::colour::Paint;
use super::sprite::{Place, Sprite};
use super::{Rect, Vec2, keys, vec2};
use macroquad::math::Affine2;

pub use super::role::Role;

const MOST_PARTS: usize = 32;

/// Something for each part of a rig.
type Parts<T> = arrayvec::ArrayVec<T, MOST_PARTS>;

pub struct Rig {
    pub name: &'static str,
    parts: &'static [Part],
    pub clips: &'static [Clip],
}

pub struct Part {
    pub frames: &'static [Sprite],
    pub parent: Option<u8>,
    pub role: Option<Role>,
    /// x, y, degrees and scale.
    pub rest: [f32; 4],
}

pub struct Clip {
    pub name: &'static str,
    pub seconds: f32,
    pub looped: bool,
    pub tracks: &'static [Track],
    /// The keys of each track in turn. A slice for each would add a pointer that does not compress.
    pub keys: &'static [f32],
}

pub struct Track {
    pub part: u8,
    pub channel: Channel,
    pub key_count: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Channel {
    X,
    Y,
    Turn,
    ScaleX,
    ScaleY,
    Alpha,
    Frame,
}

/// A rig at one moment of a clip.
#[derive(Clone, Copy)]
pub struct Pose {
    rig: &'static Rig,
    clip: Option<&'static Clip>,
    seconds: f32,
    /// For each role, how far through its frames it is; `None` hides it.
    roles: [Option<f32>; 5],
    eyes_shut: bool,
}

impl Rig {
    pub const fn new(name: &'static str, parts: &'static [Part], clips: &'static [Clip]) -> Self {
        assert!(parts.len() <= MOST_PARTS, "a rig has too many parts");
        Self { name, parts, clips }
    }

    pub fn clip(&self, name: &str) -> Option<&'static Clip> {
        self.clips.iter().find(|clip| clip.name == name)
    }

    /// A clip that the rig lacks shows it at rest.
    pub fn pose(&'static self, clip: &str, seconds: f32) -> Pose {
        Pose { rig: self, clip: self.clip(clip), seconds, roles: [Some(0.0); 5], eyes_shut: false }
    }
}

impl Pose {
    /// Blinks now and then as `time` passes.
    pub fn blinking(self, time: f32) -> Self {
        Self { eyes_shut: time.rem_euclid(3.3) < 0.13, ..self }
    }

    /// Shows the part with this role `damage` (0 to 1) of the way through its frames.
    pub fn worn(mut self, role: Role, damage: f32) -> Self {
        self.roles[role as usize] = Some(damage);
        self
    }

    pub fn without(mut self, role: Role, lost: bool) -> Self {
        self.roles[role as usize].take_if(|_| lost);
        self
    }

    pub fn draw(&self, canvas: &mut Canvas, place: Place, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.for_each_part(|_, sprite, joint, alpha| {
            canvas.paint(sprite, Place { snapped: false, ..place.then(joint) }, paint.faded(alpha))
        });
    }

    /// The sprite with this role and where its pivot is, for throwing it off.
    pub fn part(&self, role: Role) -> Option<(&'static Sprite, Vec2)> {
        let mut found = None;
        self.for_each_part(|part, sprite, joint, _| {
            found = found.or((part.role == Some(role)).then_some((sprite, joint.translation)));
        });
        found
    }

    /// The box around every part.
    pub fn bounds(&self) -> Rect {
        let (mut min, mut max) = (Vec2::MAX, Vec2::MIN);
        self.for_each_part(|_, sprite, joint, _| {
            for corner in super::canvas::corners(sprite.rect()).map(|corner| joint.transform_point2(corner)) {
                (min, max) = (min.min(corner), max.max(corner));
            }
        });
        Rect::new(min.x, min.y, max.x - min.x, max.y - min.y)
    }

    /// Whether `point` lies on an opaque pixel of the character.
    pub fn hits(&self, atlas: &Atlas, place: Place, point: Vec2) -> bool {
        let mut hit = false;
        self.for_each_part(|_, sprite, joint, _| hit |= atlas.hits(sprite, place.then(joint), point));
        hit
    }

    /// Sets each part's channels that the clip moves.
    fn animate(&self, values: &mut [[f32; 7]]) {
        let Some(clip) = self.clip else { return };
        let progress = self.seconds / clip.seconds;
        let phase = if clip.looped { progress - progress.floor() } else { progress.clamp(0.0, 1.0) };
        let mut later_keys = clip.keys;
        for track in clip.tracks {
            let keys = later_keys.split_off(..track.key_count.into()).unwrap_or_default();
            let value = match track.channel {
                Channel::Frame => keys::stepped(keys, phase).copied(),
                _ => keys::smooth(keys, phase, clip.looped),
            };
            values[usize::from(track.part)][track.channel as usize] = value.unwrap_or_default();
        }
    }

    /// Back to front, each with its joint and its opacity.
    pub fn for_each_part(&self, mut visit: impl FnMut(&Part, &'static Sprite, Affine2, f32)) {
        let (parts, mut channels, mut joints) = (self.rig.parts, Parts::new(), Parts::new());
        parts.iter().for_each(|_| channels.push([0.0, 0.0, 0.0, 1.0, 1.0, 1.0, -1.0]));
        self.animate(&mut channels);
        for (part, &[x, y, turn, scale_x, scale_y, alpha, _]) in parts.iter().zip(&channels) {
            let [rest_x, rest_y, rest_turn, scale] = part.rest;
            let shown = part.role.is_none_or(|role| self.roles[role as usize].is_some());
            let (size, degrees) = (vec2(scale_x, scale_y) * scale, rest_turn + turn);
            let right = if degrees == 0.0 { Vec2::X } else { Vec2::from_angle(degrees.to_radians()) };
            let joint = Affine2::from_cols(right * size.x, right.perp() * size.y, vec2(rest_x + x, rest_y + y));
            joints.push((joint, if shown { alpha } else { 0.0 }));
        }
        for (index, part) in parts.iter().enumerate() {
            let (mut joint, mut alpha) = joints[index];
            for parent in std::iter::successors(part.parent, |&parent| parts[usize::from(parent)].parent) {
                let (outer, outer_alpha) = joints[usize::from(parent)];
                (joint, alpha) = (outer * joint, outer_alpha * alpha);
            }
            let sprite = match (channels[index][Channel::Frame as usize], part.role) {
                (frame @ 0.0.., _) => part.frames.get(frame as usize).or(part.frames.last()),
                (_, Some(Role::Eyes)) => part.frames.get(usize::from(self.eyes_shut)),
                (_, Some(role)) => keys::stepped(part.frames, self.roles[role as usize].unwrap_or(0.0)),
                (_, None) => None,
            };
            if let Some(sprite) = sprite.or(part.frames.first()).filter(|_| alpha > 0.0) {
                visit(part, sprite, joint, alpha);
            }
        }
    }
}
