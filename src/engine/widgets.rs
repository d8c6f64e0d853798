//! Buttons, panels and bars. Each works by touch, mouse and keyboard.

use super::art::{self, sounds};
use super::colour::{Colour, Paint};
use super::controls::{Control, Device, Id, State};
use super::effects::Burst;
use super::input::Key;
use super::language::{Line, Phrase};
use super::layout::{Layout, centred};
use super::sprite::{Sprite, at, still};
use super::stage::Stage;
use super::text::{self, outlined};
use super::{Rect, Vec2, palette, tween, vec2};

/// The side of the smallest button, in menu units.
pub const BUTTON: f32 = 48.0;
pub const GAP: f32 = 8.0;
pub const FRAME: f32 = 3.0;
/// How far a button's face stands above its base.
const TRAVEL: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Button<'a> {
    id: Id,
    icon: Option<&'static Sprite>,
    label: &'a str,
    colour: Colour,
    main: bool,
    is_on: Option<bool>,
}

impl<'a> Button<'a> {
    pub fn new(label: Phrase, icon: &'static Sprite) -> Self {
        Self { label: label.text(), ..Self::icon(label, icon) }
    }

    /// The name is for screen readers.
    pub fn icon(name: Phrase, icon: &'static Sprite) -> Self {
        Self { icon: Some(icon), ..Self::blank(name) }
    }

    pub fn back() -> Self {
        Self::icon(Phrase("Back"), &art::ICON_BACK)
    }

    pub fn blank(name: Phrase) -> Self {
        Self { id: Id(name.0, 0), icon: None, label: "", colour: palette::VIOLET, main: false, is_on: None }
    }

    pub fn labelled(self, label: &'a str) -> Self {
        Self { label, ..self }
    }

    pub fn numbered(self, index: usize) -> Self {
        Self { id: Id(self.id.0, index), ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// One of several choices: gold when it is the current one.
    pub fn selected(self, selected: bool) -> Self {
        Self { is_on: Some(selected), ..self.coloured(if selected { palette::GOLD } else { palette::SLATE }) }
    }

    /// What Space and Enter do on this screen.
    pub fn main(self) -> Self {
        Self { main: true, colour: palette::LEAF, ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum WayIn {
    Start,
    Continue,
}

const PANEL_RIM: f32 = 16.0;

/// The room inside a panel that has a heading.
pub fn under_ribbon(panel: Rect) -> Rect {
    let mut inside = panel.inset(PANEL_RIM, PANEL_RIM);
    inside.cut_top(PANEL_RIM);
    inside
}

impl Stage {
    /// An area that can be chosen, with its focus ring, sound and sparks. The caller draws the rest.
    pub fn control(&mut self, id: Id, area: Rect) -> State {
        let pixels = self.canvas.camera.rect_to_pixels(area);
        let state = self.controls.declare(id, pixels);
        if state.focused {
            self.focus_ring(area);
        }
        if state.chosen {
            self.effects.play(sounds::PRESS);
            self.effects.overlay.burst(self.menu_camera.to_units(pixels.center()), Burst::sparks(palette::BUTTER, 5));
        }
        state
    }

    /// Words for a screen reader about what is drawn in `area`. They join the name of a control that is there.
    pub fn describe(&mut self, words: &str, area: Rect) {
        self.canvas.captions.add(words, self.canvas.camera.to_pixels(area.center()));
    }

    pub fn landmark(&mut self, id: Id, area: Rect) {
        self.landmark_grid(id, area, [1, 1]);
    }

    /// Numbered along the rows, from `id` on.
    pub fn landmark_grid(&mut self, id: Id, area: Rect, grid: [usize; 2]) {
        self.controls.marked.push((Control { id, pixels: self.canvas.camera.rect_to_pixels(area), is_on: None }, grid));
    }

    pub fn focus_ring(&mut self, area: Rect) {
        self.canvas.nine_slice(&art::SLAB, area.inset(-6.0, -6.0), 1.3, palette::PLUM);
        self.canvas.border(&art::FOCUS_RING, area.inset(-4.5, -4.5), 1.2, palette::WHITE);
    }

    /// A rounded slab behind one of a list's things. The chosen one has a rim, so that colour is not its only sign.
    pub fn cell(&mut self, area: Rect, colour: Colour, is_chosen: bool) {
        if is_chosen {
            self.canvas.nine_slice(&art::SLAB, area.inset(-2.0, -2.0), 0.7, palette::PLUM);
        }
        self.canvas.nine_slice(&art::SLAB, area, 0.6, if is_chosen { palette::GOLD } else { colour });
    }

    pub fn button(&mut self, button: Button, area: Rect) -> bool {
        self.button_face(button, area).0
    }

    /// Whether the button was chosen, and where its face is, for drawing more on it.
    pub fn button_face(&mut self, button: Button, area: Rect) -> (bool, Rect) {
        let state = self.control(button.id, area);
        if button.main {
            self.controls.mark_main();
        }
        button.is_on.inspect(|is_on| self.controls.mark_on(button.id, *is_on));
        let base = Rect { y: area.y + TRAVEL, h: area.h - TRAVEL, ..area };
        let face = if state.held || state.chosen { base } else { Rect { y: area.y, ..base } };
        self.canvas.lip(&art::SLAB, base, 1.0, palette::PLUM);
        let colour = button.colour.mixed(palette::WHITE, if state.hovered { 0.18 } else { 0.0 });
        self.canvas.nine_slice(&art::BUTTON, face, 1.0, colour);
        // Colour is not the only sign of the current choice.
        if button.is_on == Some(true) {
            self.canvas.border(&art::FOCUS_RING, face.inset(1.5, 1.5), 0.8, palette::WHITE);
        }
        self.icon_and_label(button.icon, button.label, face.inset(7.0, 4.0).offset(vec2(0.0, -1.0)));
        (state.chosen, face)
    }

    fn icon_and_label(&mut self, icon: Option<&Sprite>, label: &str, mut room: Rect) {
        let size = (room.h * 0.46).clamp(15.0, 24.0);
        let Some(icon) = icon else { return self.canvas.text_in(label, room, outlined(size)) };
        let icon_side = (size * 1.45).max(26.0);
        let wanted = icon_side + 6.0 + text::width(label) * size;
        if label.is_empty() {
            self.canvas.draw(icon, still(room.center()).scaled(icon_side / 26.0));
        } else if wanted > room.w && room.h >= 44.0 && room.w < 2.6 * room.h {
            self.canvas.text_in(label, room.cut_bottom(17.0), outlined(14.0));
            self.canvas.draw(icon, still(room.center()));
        } else {
            room = room.limited(wanted + 1.0, room.h);
            self.canvas.draw(icon, still(room.cut_left(icon_side).center()).scaled(icon_side / 26.0));
            room.cut_left(5.0);
            self.canvas.text_in(label, room, outlined(size));
        }
    }

    /// The main button of a screen that starts a run. Where one is unfinished, Continue takes the lead beside it.
    pub fn start_or_continue(&mut self, start: Button, can_continue: bool, mut area: Rect) -> Option<WayIn> {
        if !can_continue {
            return self.button(start.main(), area).then_some(WayIn::Start);
        }
        let resume = Button::new(Phrase("Continue"), &art::ICON_PLAY).main();
        let resumed = self.button(resume, area.cut_left(area.w * 0.54));
        area.cut_left(GAP);
        let started = self.button(Button { icon: Some(&art::ICON_PLUS), colour: palette::ORANGE, ..start }, area);
        resumed.then_some(WayIn::Continue).or(started.then_some(WayIn::Start))
    }

    /// Marks something that has an unfinished run.
    pub fn paused_badge(&mut self, centre: Vec2) {
        self.canvas.nine_slice(&art::BUTTON, centred(centre, 28.0, 28.0), 0.7, palette::LEAF);
        self.canvas.draw(&art::ICON_PAUSE, still(centre).scaled(0.62));
    }

    /// A small button in a top corner: the `slot`th from the left, or from the right when negative.
    pub fn corner_button(&mut self, button: Button, slot: i32) -> bool {
        let edge = if slot < 0 { self.safe.right() } else { self.safe.x + GAP };
        self.button(
            button,
            self.handed(Rect::new(edge + slot as f32 * (BUTTON + GAP), self.safe.y + GAP, BUTTON, BUTTON)),
        )
    }

    /// A cream panel under a ribbon; returns the room inside it.
    pub fn panel(&mut self, area: Rect, heading: &str) -> Rect {
        self.canvas.nine_slice(&art::PANEL, area, 0.85, Paint::PLAIN);
        if heading.is_empty() {
            return area.inset(PANEL_RIM, PANEL_RIM);
        }
        self.ribbon(area, heading);
        under_ribbon(area)
    }

    /// A heading across the top edge of `area`.
    pub fn ribbon(&mut self, area: Rect, heading: &str) {
        let width = (text::width(heading) * 21.0 + 80.0).max(190.0).min(area.w + 8.0);
        let ribbon = centred(vec2(area.center().x, area.y + 6.0), width, 52.0);
        self.canvas.nine_slice(&art::RIBBON, ribbon, 1.0, Paint::PLAIN);
        self.canvas.text_in(heading, ribbon.inset(26.0, 13.0).offset(vec2(0.0, -5.0)), outlined(21.0));
    }

    /// Where a panel may lie, clear of the corner buttons and with room for its ribbon.
    pub fn sheet_area(&self) -> Rect {
        let mut area = self.safe.inset(if self.is_wide() { BUTTON + 2.0 * GAP } else { GAP }, 6.0);
        area.cut_top(if self.is_wide() { 16.0 } else { BUTTON + 26.0 });
        area
    }

    /// A sunken area on a panel.
    pub fn well(&mut self, area: Rect) {
        self.canvas.nine_slice(&art::SLAB, area, 0.7, palette::SAND.faded(0.6));
    }

    /// A framed crop of an illustration that has a border of its own.
    pub fn picture(&mut self, sprite: &Sprite, area: Rect, paint: Paint) {
        self.canvas.cover(sprite, area.inset(FRAME, FRAME), 0.04, paint);
        self.frame(area);
    }

    /// Rounds off a rectangle that has been drawn `FRAME` inside `area`.
    pub fn frame(&mut self, area: Rect) {
        self.canvas.border(&art::FOCUS_RING, area, 0.55, palette::PLUM);
        self.canvas.border(&art::FOCUS_RING, area.inset(1.0, 1.0), 0.55, palette::PLUM);
    }

    /// A dark plate that keeps text readable over scenery.
    pub fn plate(&mut self, area: Rect) {
        self.canvas.nine_slice(&art::SLAB, area, 0.85, palette::MIDNIGHT.faded(0.72));
    }

    /// Darkens what is drawn so far and puts its controls out of reach.
    pub fn veil(&mut self, strength: f32) {
        self.canvas.fill(self.canvas.visible(), palette::MIDNIGHT.faded(0.55 * strength));
        self.controls.cover();
        self.canvas.captions.clear();
    }

    pub fn bar(&mut self, area: Rect, share: f32, colour: Colour) {
        self.canvas.nine_slice(&art::SLAB, area, 1.0, palette::PLUM);
        let inside = area.inset(2.0, 2.0);
        if share > 0.0 {
            self.canvas.nine_slice(
                &art::SLAB,
                Rect { w: tween::lerp(inside.h, inside.w, share.min(1.0)), ..inside },
                1.0,
                colour,
            );
        }
    }

    /// Three stars in a row, of which `earned` are lit; a fraction makes the last one pop in.
    pub fn stars(&mut self, centre: Vec2, size: f32, earned: f32) {
        for index in 0..3 {
            let place = at(centre + vec2((index - 1) as f32 * size, if index == 1 { -0.12 * size } else { 0.0 }))
                .scaled(size / 40.0);
            self.canvas.draw(&art::STAR_EMPTY, place);
            self.canvas.draw(&art::STAR, place.scaled(tween::overshoot(earned - index as f32)));
        }
    }

    /// The words for the device in use. Those for keys and gamepads have a `{}` for the main button.
    pub fn words_for_device(&self, [finger, mouse, keys, pad]: [Phrase; 4]) -> Line {
        let label = |key| self.controls.label(key);
        match self.controls.device {
            Device::Finger => crate::text!("{finger}"),
            Device::Mouse => crate::text!("{mouse}"),
            Device::Keys => keys.with_all(&[&label(Key::Action), &label(Key::Next)]),
            Device::Pad => pad.with_all(&[&label(Key::Action), &label(Key::Next)]),
        }
    }

    /// A few words at `caption`, and for a finger or a mouse a ghosted hand that taps `target`.
    pub fn hint(&mut self, target: Vec2, words: &str, caption: Vec2) {
        self.hint_in(target, words, centred(caption, 320.0, 50.0));
    }

    pub fn hint_in(&mut self, target: Vec2, words: &str, caption: Rect) {
        self.canvas.text_in(words, caption, outlined(21.0));
        if self.controls.device.moves_focus() {
            return;
        }
        let beat = (self.time * 1.25).fract();
        let lift = 1.0 - tween::pulse(beat * 2.5);
        self.canvas.paint(
            &art::RING,
            at(target).scaled(0.3 + beat),
            palette::WHITE.faded(tween::ramp(beat, 1.0, 0.2) * tween::ramp(beat, 0.15, 0.2)),
        );
        self.canvas.paint(&art::HAND, at(target + vec2(6.0, 10.0) * lift).turned(-0.35), palette::WHITE.faded(0.85));
    }
}
