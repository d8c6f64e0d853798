//! Decides which on-screen control a touch, a click or a key is for.

use super::input::{self, Bindings, Held, Input, Key, Pointer, Seats};
use super::language::Line;
use super::layout::Layout;
use super::swipe::{Swipe, Swiper};
use super::{Rect, Vec2, vec2};

/// A control's English name, and its place among those that share the name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Id(pub &'static str, pub usize);

#[derive(Clone, Copy, PartialEq)]
pub struct Control {
    pub id: Id,
    pub pixels: Rect,
    /// For a switch, or one of several choices.
    pub is_on: Option<bool>,
}

#[derive(Clone, Copy, Default)]
pub struct State {
    pub chosen: bool,
    pub held: bool,
    pub hovered: bool,
    pub focused: bool,
}

/// What the player used last.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Device {
    #[default]
    Finger,
    Mouse,
    Keys,
    Pad,
}

impl Device {
    pub fn moves_focus(self) -> bool {
        matches!(self, Self::Keys | Self::Pad)
    }
}

/// A pointer that has been on a control for this many frames is resting there, and gives way to another.
const RESTING_FRAMES: u32 = 60;

/// Controls are declared anew as each frame is drawn, and inputs are matched against the last frame's.
#[derive(Default)]
pub struct Controls {
    pub shown: Vec<Control>,
    declared: Vec<Control>,
    /// Each with the columns and rows of landmarks that it stands for.
    pub(super) marked: Vec<(Control, [usize; 2])>,
    /// What Space or Enter does until the focus is moved.
    main: Option<Id>,
    focus: Option<Id>,
    held: Option<(Pointer, Id)>,
    held_frames: u32,
    hovered: Option<Id>,
    chosen: Option<Id>,
    /// Where the pointer was that made the last choice.
    pub chosen_at: Vec2,
    /// That choice, and whether the screen has changed since.
    last_choice: Option<Id>,
    has_changed: bool,
    pub device: Device,
    pub bindings: Bindings,
    pub held_keys: Held,
    pub seats: Seats,
    /// While a game has the keys, only pointers reach the controls.
    pub game_has_keys: bool,
    /// While a screen is drawn behind a dialog, its controls do nothing.
    pub behind_dialog: bool,
    swiper: Swiper,
    /// Whether a scrolling grid is being drawn now, and whether one has been in this frame.
    is_in_grid: bool,
    has_grid: bool,
}

impl Controls {
    pub fn declare(&mut self, id: Id, pixels: Rect) -> State {
        let visible = if self.is_in_grid { self.swiper.visible_part(pixels) } else { Some(pixels) };
        let Some(pixels) = visible.filter(|_| !self.behind_dialog) else { return State::default() };
        self.declared.push(Control { id, pixels, is_on: None });
        let hovered = self.hovered == Some(id);
        State {
            chosen: self.chosen.take_if(|chosen| *chosen == id).is_some(),
            held: hovered && self.held.is_some_and(|(_, held)| held == id),
            hovered,
            focused: self.shows_focus() && self.focused().is_some_and(|control| control.id == id),
        }
    }

    pub(super) fn begin_scroll(&mut self, pixels: Rect, scale: f32) {
        self.swiper.area = Some(pixels);
        self.swiper.scale = scale;
        self.is_in_grid = true;
        self.has_grid = !self.behind_dialog;
    }

    pub(super) fn end_scroll(&mut self) {
        self.is_in_grid = false;
    }

    pub(super) fn take_swipe(&mut self) -> Swipe {
        self.swiper.take_swipe()
    }

    /// Named places that a screen handles by itself, such as a lawn's cells. They are only published.
    pub fn landmarks(&self) -> impl Iterator<Item = Control> {
        self.marked.iter().flat_map(|&(Control { id: Id(name, first), pixels, is_on }, grid)| {
            (0..grid[0] * grid[1]).map(move |cell| Control {
                id: Id(name, first + cell),
                pixels: pixels.cell(grid, 0.0, cell),
                is_on,
            })
        })
    }

    /// Makes the control declared last the screen's main action.
    pub fn mark_main(&mut self) {
        self.main = self.declared.last().map(|control| control.id).or(self.main);
    }

    /// Says whether a control that has just been declared is switched on.
    pub fn mark_on(&mut self, id: Id, is_on: bool) {
        if let Some(control) = self.declared.last_mut().filter(|control| control.id == id) {
            control.is_on = Some(is_on);
        }
    }

    /// Moves the focus from outside, as a screen reader does.
    pub fn focus_on(&mut self, place: usize) {
        if let Some(control) = self.shown.get(place) {
            self.focus = Some(control.id);
            self.device = Device::Keys;
        }
    }

    pub fn focus_main(&mut self) {
        self.focus = None;
    }

    /// Puts everything declared so far out of reach, as under a panel.
    pub fn cover(&mut self) {
        self.marked.clear();
        self.declared.clear();
    }

    pub fn finish_frame(&mut self) {
        std::mem::swap(&mut self.shown, &mut self.declared);
        self.declared.clear();
        self.chosen = None;
        self.held_frames = self.held_frames.saturating_add(1);
        if !std::mem::take(&mut self.has_grid) {
            self.swiper = Swiper::default();
        }
    }

    /// What the player presses for an action, on the device in use.
    pub fn label(&self, action: Key) -> Line {
        if self.device == Device::Pad {
            crate::text!("{}", input::pad_label(action))
        } else {
            self.bindings.label(action)
        }
    }

    /// For a new screen, whose controls have not been drawn yet.
    pub fn reset(&mut self) {
        self.game_has_keys = false;
        self.has_changed = true;
        self.shown.clear();
        self.declared.clear();
        (self.main, self.focus, self.held, self.hovered, self.chosen) = (None, None, None, None, None);
    }

    /// Whether a choice waits for the next drawing; further input should wait with it.
    pub fn is_busy(&self) -> bool {
        self.chosen.is_some()
    }

    pub fn shows_focus(&self) -> bool {
        self.device.moves_focus() && !self.game_has_keys
    }

    pub fn focused(&self) -> Option<&Control> {
        let find = |id| self.shown.iter().find(|control| Some(control.id) == id);
        find(self.focus).or(find(self.main)).or(self.shown.first())
    }

    /// Whether Shift+Tab, and whether Tab, would wrap round from the focus.
    pub fn focus_is_at_ends(&self) -> [bool; 2] {
        let focus = self.focused().filter(|_| !self.game_has_keys).map(|control| control.id);
        [self.shown.first(), self.shown.last()].map(|end| focus.is_none() || end.map(|control| control.id) == focus)
    }

    /// Whether a press here would land on something that the last tap has put where its own control was.
    pub fn is_under_last_tap(&self, pixel: Vec2, reach: f32) -> bool {
        let is_near = pixel.distance(self.chosen_at) < reach;
        is_near && self.has_changed && self.last_choice.is_some() && self.at(pixel) != self.last_choice
    }

    fn at(&self, pixel: Vec2) -> Option<Id> {
        self.shown.iter().rev().find(|control| control.pixels.contains(pixel)).map(|control| control.id)
    }

    /// Whether the input was for a control.
    pub fn take(&mut self, input: Input) -> bool {
        if self.swiper.take(input) {
            self.held = None;
            self.hovered = None;
            return true;
        }
        let holder = self.held.map(|(pointer, _)| pointer);
        match input {
            Input::Press(pointer, pixel) => {
                self.device = if pointer == Pointer::Mouse { Device::Mouse } else { Device::Finger };
                let Some(id) = self.at(pixel) else { return false };
                if holder.is_none_or(|holder| holder == pointer) || self.held_frames >= RESTING_FRAMES {
                    self.held = Some((pointer, id));
                    self.hovered = Some(id);
                    self.held_frames = 0;
                }
            }
            Input::Move(pointer, pixel) => {
                if holder.map_or(pointer == Pointer::Mouse, |holder| holder == pointer) {
                    self.hovered = self.at(pixel);
                }
                return holder == Some(pointer);
            }
            Input::Release(pointer, pixel) if holder == Some(pointer) => {
                self.chosen = self.held.take().map(|(_, id)| id).filter(|id| self.at(pixel) == Some(*id));
                self.chosen_at = pixel;
                self.last_choice = self.chosen;
                self.has_changed = false;
                self.hovered.take_if(|_| pointer != Pointer::Mouse);
            }
            Input::Cancel(pointer) if holder == Some(pointer) => (self.held, self.hovered) = (None, None),
            Input::Focus(false) => {
                (self.held, self.hovered) = (None, None);
                return false;
            }
            Input::Key(key, true) => {
                self.device = if self.device.moves_focus() { self.device } else { Device::Keys };
                return !self.game_has_keys && self.navigate(key);
            }
            _ => return false,
        }
        true
    }

    fn navigate(&mut self, key: Key) -> bool {
        let Some(&from) = self.focused() else { return false };
        let in_order = |step: usize| {
            let index = self.shown.iter().position(|control| control.id == from.id)?;
            Some(self.shown[(index + step) % self.shown.len()].id)
        };
        let next = match key {
            Key::Action => {
                self.chosen = Some(from.id);
                self.last_choice = None;
                None
            }
            Key::Tab | Key::Next => in_order(1),
            Key::Previous => in_order(self.shown.len() - 1),
            Key::Left => self.nearest(from, vec2(-1.0, 0.0)),
            Key::Right => self.nearest(from, vec2(1.0, 0.0)),
            Key::Up => self.nearest(from, vec2(0.0, -1.0)),
            Key::Down => self.nearest(from, vec2(0.0, 1.0)),
            _ => return false,
        };
        self.focus = next.or(Some(from.id));
        true
    }

    /// The closest control beyond this one's edge, favouring those in line with it.
    fn nearest(&self, from: Control, direction: Vec2) -> Option<Id> {
        let across = direction.perp().abs();
        let cost = |to: &Control| {
            let (offset, reach) =
                (to.pixels.center() - from.pixels.center(), (to.pixels.size() + from.pixels.size()) / 2.0);
            let (gap, aside) = (offset.dot(direction) - reach.dot(direction.abs()), offset.dot(across).abs());
            (gap > -0.3 * reach.dot(direction.abs()))
                .then(|| gap + 4.0 * (aside - reach.dot(across) + 1.0).max(0.0) + 0.1 * aside)
        };
        self.shown.iter().filter_map(|to| Some((cost(to)?, to.id))).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }
}
