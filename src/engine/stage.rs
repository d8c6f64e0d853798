//! Everything a screen needs to draw one frame.

use super::atlas::Atlas;
use super::canvas::{Camera, Canvas};
use super::colour::Paint;
use super::controls::Controls;
use super::effects::Effects;
use super::finery::Finery;
use super::rig::Pose;
use super::sprite::{MOST_PAGES, Place, at};
use super::{Rect, Vec2};

/// Menus are laid out in units of about one CSS pixel on a phone, and always have this much room.
const LEAST_ROOM: [f32; 2] = [360.0, 640.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// In device pixels.
    pub size: Vec2,
    /// Device pixels to a CSS pixel.
    pub density: f32,
    /// What notches and bars cover at the left, top, right and bottom, in device pixels.
    pub insets: [f32; 4],
}

/// How the player wants things shown.
#[derive(Clone, Copy, Default)]
pub struct Comfort {
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub left_handed: bool,
    pub large_text: bool,
}

#[derive(Default)]
pub struct Stage {
    pub canvas: Canvas,
    pub controls: Controls,
    pub effects: Effects,
    pub comfort: Comfort,
    pub finery: Finery,
    /// By `Page`.
    pub atlases: [Option<Atlas>; MOST_PAGES],
    /// Seconds of idle animation so far, and in this frame. Both stand still while the game rests.
    pub time: f32,
    pub elapsed: f32,
    /// Device pixels to a CSS pixel.
    pub density: f32,
    pub menu_camera: Camera,
    /// The part of the window clear of notches, in menu units.
    pub safe: Rect,
}

impl Stage {
    pub fn begin(&mut self, window: Window, elapsed: f32) {
        let size = window.size.max(Vec2::ONE);
        let [left, top, right, bottom] = window.insets;
        let clear = Rect::new(left, top, (size.x - left - right).max(1.0), (size.y - top - bottom).max(1.0));
        let fit = (clear.size().min_element() / LEAST_ROOM[0]).min(clear.size().max_element() / LEAST_ROOM[1]);
        // On a large screen, phone proportions would look shouted.
        let scale = if self.comfort.large_text { fit } else { fit.min((fit * 0.74).max(1.15 * window.density)) };
        self.menu_camera = Camera { scale, origin: Vec2::ZERO };
        self.safe = self.menu_camera.rect_to_units(clear);
        self.density = window.density;
        // Wrapped, so that an f32 stays fine enough for smooth motion.
        (self.time, self.elapsed) = ((self.time + elapsed) % 7200.0, elapsed);
        self.canvas.begin(size);
        self.canvas.has_large_text = self.comfort.large_text;
        self.controls.marked.clear();
        self.effects.settle(elapsed);
        self.use_menu_camera();
    }

    pub fn use_menu_camera(&mut self) {
        self.canvas.camera = self.menu_camera;
    }

    /// Looks at a game's world, shaken if something has just been hit.
    pub fn use_world_camera(&mut self, camera: Camera) {
        let shake = self.effects.shake_offset(self.time) * self.motion() * camera.scale;
        self.canvas.camera = Camera { origin: camera.origin + shake, ..camera };
    }

    /// Moves the world's particles on and draws them.
    pub fn draw_world_effects(&mut self, elapsed: f32) {
        self.effects.world.advance(elapsed);
        self.effects.world.draw(&mut self.canvas);
    }

    pub fn safe_pixels(&self) -> Rect {
        self.menu_camera.rect_to_pixels(self.safe)
    }

    pub fn is_wide(&self) -> bool {
        self.safe.w > self.safe.h
    }

    /// What motion that is only for show is multiplied by.
    pub fn motion(&self) -> f32 {
        if self.comfort.reduced_motion { 0.0 } else { 1.0 }
    }

    /// Mirrors an area of the menus for a left-handed player.
    pub fn handed(&self, area: Rect) -> Rect {
        if self.comfort.left_handed { Rect { x: self.safe.x + self.safe.right() - area.right(), ..area } } else { area }
    }

    /// With high contrast on, the player's character gets a white rim.
    pub fn draw_hero(&mut self, pose: Pose, place: Place, paint: Paint) {
        for offset in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().filter(|_| self.comfort.high_contrast) {
            pose.draw(
                &mut self.canvas,
                place.then(at(offset * 2.0).transform),
                Paint::silhouette(super::palette::WHITE),
            );
        }
        pose.draw(&mut self.canvas, place, paint);
    }

    /// With high contrast on, pushes back everything drawn so far.
    pub fn dim_scenery(&mut self) {
        if self.comfort.high_contrast {
            self.canvas.fill(self.canvas.visible(), super::palette::MIDNIGHT.faded(0.66));
        }
    }
}
