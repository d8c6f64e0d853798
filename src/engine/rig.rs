//! Jointed characters with named clips, baked from the rigs of docs/art.md.

use super::atlas::Atlas;
use super::canvas::Canvas;
use super::colour::Paint;
use super::sprite::{Place, Sprite};
use super::{Rect, Vec2, keys, tween, vec2};
use macroquad::math::Affine2;

pub use super::role::Role;

const MOST_PARTS: usize = 32;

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
    /// In the order of their parts.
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

/// A part in one pose, relative to its parent or to the whole.
#[derive(Clone, Copy)]
struct Joint {
    transform: Affine2,
    alpha: f32,
    /// Negative unless the clip chooses it.
    frame: f32,
}

type Joints = arrayvec::ArrayVec<Joint, MOST_PARTS>;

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
        Self { eyes_shut: tween::wrap(time, 3.3) < 0.13, ..self }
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

    pub fn draw(&self, canvas: &mut Canvas, place: Place, paint: Paint) {
        self.for_each_part(place.transform, |_, sprite, transform, alpha| {
            canvas.paint(sprite, Place { transform, snapped: false }, paint.faded(alpha))
        });
    }

    /// The sprite with this role and where its pivot is, for throwing it off.
    pub fn part(&self, role: Role) -> Option<(&'static Sprite, Vec2)> {
        let mut found = None;
        self.for_each_part(Affine2::IDENTITY, |part, sprite, joint, _| {
            found = found.or((part.role == Some(role)).then_some((sprite, joint.translation)));
        });
        found
    }

    /// The box around every part.
    pub fn bounds(&self) -> Rect {
        let (mut min, mut max) = (Vec2::MAX, Vec2::MIN);
        self.for_each_part(Affine2::IDENTITY, |_, sprite, joint, _| {
            for corner in super::canvas::corners(sprite.rect()).map(|corner| joint.transform_point2(corner)) {
                (min, max) = (min.min(corner), max.max(corner));
            }
        });
        Rect::new(min.x, min.y, max.x - min.x, max.y - min.y)
    }

    /// Whether `point` lies on an opaque pixel of the character.
    pub fn hits(&self, atlas: &Atlas, place: Place, point: Vec2) -> bool {
        let mut hit = false;
        self.for_each_part(place.transform, |_, sprite, transform, _| {
            hit |= atlas.hits(sprite, Place { transform, ..place }, point)
        });
        hit
    }

    /// Each part as the clip has it, relative to its parent.
    fn animate(&self, joints: &mut Joints) {
        let (mut tracks, mut later_keys, phase, looped) = self.clip.map_or((&[][..], &[][..], 0.0, false), |clip| {
            let progress = self.seconds / clip.seconds;
            let phase = if clip.looped { tween::wrap(progress, 1.0) } else { progress.clamp(0.0, 1.0) };
            (clip.tracks, clip.keys, phase, clip.looped)
        });
        for (index, part) in self.rig.parts.iter().enumerate() {
            let mut channels = [0.0, 0.0, 0.0, 1.0, 1.0, 1.0, -1.0];
            while let [track, later @ ..] = tracks
                && usize::from(track.part) == index
            {
                let keys = later_keys.split_off(..track.key_count.into()).unwrap_or_default();
                let value = match track.channel {
                    Channel::Frame => keys::stepped(keys, phase).copied(),
                    _ => keys::smooth(keys, phase, looped),
                };
                (channels[track.channel as usize], tracks) = (value.unwrap_or_default(), later);
            }
            let ([x, y, turn, scale_x, scale_y, alpha, frame], [rest_x, rest_y, rest_turn, scale]) =
                (channels, part.rest);
            let shown = part.role.is_none_or(|role| self.roles[role as usize].is_some());
            let (size, degrees) = (vec2(scale_x, scale_y) * scale, rest_turn + turn);
            let right = if degrees == 0.0 { Vec2::X } else { Vec2::from_angle(degrees.to_radians()) };
            let transform = Affine2::from_cols(right * size.x, right.perp() * size.y, vec2(rest_x + x, rest_y + y));
            joints.push(Joint { transform, alpha: if shown { alpha } else { 0.0 }, frame });
        }
    }

    /// Back to front, each with its opacity and with where it is when the whole is moved by `whole`.
    pub fn for_each_part(&self, whole: Affine2, mut visit: impl FnMut(&Part, &'static Sprite, Affine2, f32)) {
        let (parts, mut joints) = (self.rig.parts, Joints::new());
        self.animate(&mut joints);
        for (index, part) in parts.iter().enumerate() {
            let (Joint { mut transform, mut alpha, frame }, mut parent) = (joints[index], part.parent);
            loop {
                let Some(outer) = parent.map(usize::from) else { break transform = whole * transform };
                (transform, alpha) = (joints[outer].transform * transform, joints[outer].alpha * alpha);
                // An earlier part already includes its own ancestors.
                if outer < index {
                    break;
                }
                parent = parts[outer].parent;
            }
            joints[index] = Joint { transform, alpha, frame };
            let sprite = match (frame, part.role) {
                (frame @ 0.0.., _) => part.frames.get(frame as usize).or(part.frames.last()),
                (_, Some(Role::Eyes)) => part.frames.get(usize::from(self.eyes_shut)),
                (_, Some(role)) => keys::stepped(part.frames, self.roles[role as usize].unwrap_or(0.0)),
                (_, None) => None,
            };
            if let Some(sprite) = sprite.or(part.frames.first()).filter(|_| alpha > 0.0) {
                visit(part, sprite, transform, alpha);
            }
        }
    }
}
