//! Tells the platform what is on screen: for the address bar, screen readers and tests.

use super::context::{Context, Room};
use super::outline::Outline;
use super::room::{Phase, Sign};
use crate::engine::art::sounds;
use crate::engine::controls::{Control, Id};
use crate::engine::language::Phrase;
use crate::platform::{Request, publish};
use crate::text;
use std::fmt::Write;

#[derive(Default)]
pub struct Mirror {
    sign: Option<Sign>,
    /// What the page's address is known to be, and whether the room may have another by now.
    address: Option<String>,
    address_may_differ: bool,
    /// The last frame's controls, and whether they have been published.
    controls: (Vec<Control>, bool),
    outline: Outline,
    focus: Option<Id>,
    focus_ends: Option<[bool; 2]>,
    keeps_screen_on: bool,
}

impl Mirror {
    /// For a new room, or when the browser's Back has moved the address.
    pub fn forget_address(&mut self) {
        self.address = None;
    }

    pub fn check_address(&mut self) {
        self.address_may_differ = true;
    }

    pub fn update(&mut self, sign: Sign, room: &dyn Room, is_awaiting_art: bool, context: &mut Context) {
        let scene = sign.game.map_or("hub", |game| game.name);
        if std::mem::take(&mut self.address_may_differ) || self.address.is_none() {
            self.update_address(sign, room.address(), context);
        }
        let old = self.sign.replace(sign);
        if old.is_none_or(|old| old.score != sign.score) {
            publish("score", &text!("{}", sign.score));
        }
        if old.is_none_or(|old| Sign { score: sign.score, ..old } != sign) {
            // Out of date until the new screen's controls have settled.
            publish("controls", "");
            self.controls.1 = false;
            publish("scene", scene);
            publish("screen", sign.screen);
            publish("phase", &format!("{:?}", sign.phase).to_lowercase());
            announce(sign);
        }
        // Nobody touches the screen during a replay, or while playing with a gamepad.
        if std::mem::replace(&mut self.keeps_screen_on, room.is_lively()) != room.is_lively() {
            context.requests.push(Request::KeepScreenOn(room.is_lively()));
        }
        // The loading screen may yet take their place.
        if !is_awaiting_art {
            self.outline.update(&context.stage, room.is_lively());
            self.update_controls(context);
        }
    }

    fn update_address(&mut self, sign: Sign, address: String, context: &mut Context) {
        if self.address.as_ref() != Some(&address) {
            context.requests.push(Request::Address(address.clone()));
            context.requests.push(Request::Landscape(sign.game.is_some_and(|game| game.landscape)));
            self.address = Some(address);
        }
    }

    fn update_controls(&mut self, context: &mut Context) {
        let controls = &context.stage.controls;
        if self.controls.0 != controls.shown {
            self.controls.0.clone_from(&controls.shown);
            self.controls.1 = false;
        } else if !std::mem::replace(&mut self.controls.1, true) {
            let mut list = String::new();
            for Control { id: Id(name, index), pixels, .. } in
                controls.shown.iter().copied().chain(controls.landmarks())
            {
                let _ = write!(list, "{name}:{index}@{},{};", pixels.center().x as i32, pixels.center().y as i32);
            }
            publish("controls", &list);
        }
        let ends @ [first, last] = controls.focus_is_at_ends();
        if self.focus_ends.replace(ends) != Some(ends) {
            publish("ends", &text!("{} {}", if first { "first" } else { "" }, if last { "last" } else { "" }));
        }
        let focus = controls.focused().map(|control| control.id).filter(|_| controls.shows_focus());
        if let (Some(old), Some(new)) = (std::mem::replace(&mut self.focus, focus), focus)
            && old != new
        {
            context.stage.effects.play(sounds::MOVE);
        }
    }
}

fn announce(sign: Sign) {
    let state = match sign.phase {
        Phase::Loading => Phrase("Loading"),
        Phase::Title => Phrase("Menu"),
        Phase::Countdown => Phrase("Get ready"),
        Phase::Playing => Phrase("Go!"),
        Phase::Paused => Phrase("Paused"),
        Phase::Over => return publish("say", &Phrase("Run over. Score: {}").with(sign.score)),
        Phase::Error => Phrase("That did not load. Check your connection."),
    };
    publish("say", &text!("{}: {state}", sign.game.map_or("Quadcade", |game| game.title)));
}
