//! Sound, display, play, keys, and moving the profile between devices.

use super::context::{Context, Room};
use super::room::Sign;
use super::setting_rows::Rows;
use super::{backdrop, naming, storage};
use crate::engine::art::{self, sounds};
use crate::engine::input::{self, ACTIONS, Key, KeyCode};
use crate::engine::language::{LANGUAGES, Language, Phrase};
use crate::engine::layout::Layout;
use crate::engine::palette;
use crate::engine::sprite::Sprite;
use crate::engine::text::outlined;
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::platform::{self, Request, TextFile};
use crate::profile::Settings;

type Page = fn(&mut SettingsRoom, &mut Context, Rows);

static PAGES: [(Phrase, &Sprite, Page); 5] = [
    (Phrase("Sound"), &art::ICON_MUSIC, sound),
    (Phrase("Display"), &art::ICON_EYE, display),
    (Phrase("Comfort"), &art::ICON_FAST, comfort),
    (Phrase("Keys"), &art::ICON_GRID, keys),
    (Phrase("Profile"), &art::ICON_SAVE, profile),
];

#[derive(Default)]
pub struct SettingsRoom {
    page: usize,
    /// The action that waits for its new key.
    binding: Option<Key>,
}

impl SettingsRoom {
    /// Counted from 1.
    pub fn on_page(number: usize) -> Self {
        Self { page: number.clamp(1, PAGES.len()) - 1, binding: None }
    }
}

fn sound(_: &mut SettingsRoom, context: &mut Context, mut rows: Rows) {
    let Settings { music, effects, muted, vibration, .. } = context.profile.settings;
    rows.percent(context, (Phrase("Music"), &art::ICON_MUSIC), music, |settings, value| settings.music = value);
    rows.percent(context, (Phrase("Effects"), &art::ICON_SOUND), effects, |settings, value| settings.effects = value);
    rows.switch(context, (Phrase("Mute"), &art::ICON_MUTED), muted, |settings, on| settings.muted = on);
    if platform::CAN_BUZZ {
        context.stage.effects.wants_buzz |=
            rows.switch(context, (Phrase("Vibration"), &art::ICON_BOLT), vibration, |settings, on| {
                settings.vibration = on
            });
    }
}

fn display(_: &mut SettingsRoom, context: &mut Context, mut rows: Rows) {
    // The system's language comes first, as choice 0.
    let chosen = context.profile.settings.language.as_deref().map(Language::of);
    let index = chosen
        .and_then(|chosen| LANGUAGES.iter().position(|language| language.code == chosen.code))
        .map_or(0, |index| index + 1);
    let step = rows.stepper(
        &mut context.stage,
        (Phrase("Language"), &art::ICON_BOOK),
        chosen.map_or(Phrase("System").text(), |language| language.name),
        None,
    );
    if step != 0 {
        let next = (index as i32 + step).rem_euclid(LANGUAGES.len() as i32 + 1) as usize;
        context.profile.edit_settings(|settings| {
            settings.language = next.checked_sub(1).map(|index| LANGUAGES[index].code.to_owned())
        });
    }
    let (comfort, full_screen) = (context.stage.comfort, context.is_full_screen);
    rows.switch(context, (Phrase("High contrast"), &art::ICON_EYE), comfort.high_contrast, |settings, on| {
        settings.high_contrast = on
    });
    rows.switch(context, (Phrase("Larger text"), &art::ICON_SHIFT), comfort.large_text, |settings, on| {
        settings.large_text = on
    });
    if platform::can_fill_screen()
        && rows.switch(context, (Phrase("Full screen"), &art::ICON_GRID), full_screen, |settings, on| {
            settings.full_screen = on
        })
    {
        context.is_full_screen = !full_screen;
        context.requests.push(Request::FullScreen(!full_screen));
    }
}

fn comfort(_: &mut SettingsRoom, context: &mut Context, mut rows: Rows) {
    let Settings { speed, left_handed, .. } = context.profile.settings;
    rows.switch(context, (Phrase("Left-handed"), &art::HAND), left_handed, |settings, on| settings.left_handed = on);
    rows.switch(
        context,
        (Phrase("Reduced motion"), &art::ICON_LEAF),
        context.stage.comfort.reduced_motion,
        |settings, on| {
            settings.reduced_motion = (on != platform::prefers_reduced_motion()).then_some(on);
        },
    );
    rows.percent(context, (Phrase("Game speed"), &art::ICON_FAST), speed, |settings, value| settings.speed = value);
    rows.note(&mut context.stage, Phrase("Slower runs earn medals and unlocks too. They are marked as assisted."));
}

fn keys(room: &mut SettingsRoom, context: &mut Context, Rows(area): Rows) {
    let cell = |index| area.cell(if area.w > 400.0 { [4, 3] } else { [3, 4] }, 5.0, index);
    for (index, (key, name, _)) in ACTIONS.into_iter().enumerate() {
        let waiting = room.binding == Some(key);
        let (chosen, face) = context.stage.button_face(
            Button::blank(name).coloured(if waiting { palette::GOLD } else { palette::BLUE }),
            cell(index),
        );
        let bound = context.stage.controls.bindings.label(key);
        let mut face = face.inset(6.0, 6.0);
        context.stage.canvas.text_in(name.text(), face.cut_top(face.h * 0.45), outlined(12.0));
        context.stage.canvas.text_in(
            if waiting { Phrase("Press a key").text() } else { &bound },
            face,
            outlined(17.0).coloured(palette::BUTTER),
        );
        if chosen {
            room.binding = (!waiting).then_some(key);
        }
    }
    if context
        .stage
        .button(Button::new(Phrase("Reset"), &art::ICON_UNDO).coloured(palette::ORANGE), cell(ACTIONS.len()))
    {
        context.profile.edit_settings(|settings| settings.keys.clear());
    }
}

fn profile(room: &mut SettingsRoom, context: &mut Context, mut rows: Rows) {
    naming::button(rows.next(), || room.address(), context);
    if context
        .stage
        .button(Button::new(Phrase("Export to a file"), &art::ICON_SAVE).coloured(palette::BLUE), rows.next())
    {
        let file = TextFile { name: "quadcade-profile.ron".into(), text: context.profile.text() };
        context.requests.push(Request::SaveFile(file));
    }
    if context.stage.button(Button::new(Phrase("Open a file"), &art::ICON_FOLDER).coloured(palette::TEAL), rows.next())
    {
        context.requests.push(Request::OpenFile);
    }
    let merging = Phrase("Open a profile from any device to merge it with this one. Saved runs open here too.");
    rows.note(&mut context.stage, if context.storage.may_go { storage::EVICTION } else { merging });
}

impl Room for SettingsRoom {
    fn sign(&self) -> Sign {
        Sign::menu("settings", None)
    }

    fn address(&self) -> String {
        format!("settings/{}", self.page + 1)
    }

    fn back(&mut self, _: &mut Context) -> bool {
        self.binding.take().is_some()
    }

    fn takes_key(&mut self, code: KeyCode, context: &mut Context) -> bool {
        let Some(key) = self.binding.take() else { return false };
        let bound = input::can_be_bound(code);
        if bound {
            let mut bindings = context.stage.controls.bindings;
            bindings.bind(input::name_of(code), key);
            context.profile.edit_settings(|settings| settings.keys = bindings.changes());
        }
        context.stage.effects.play(if bound { sounds::PRESS } else { sounds::REFUSE });
        true
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        let (width, height) = if context.stage.is_wide() { (500.0, 338.0) } else { (380.0, 338.0) };
        let mut inside = backdrop::sheet(context, Phrase("Settings").text(), width, height);
        let tabs = inside.cut_top(BUTTON + 8.0);
        for (index, &(name, icon, _)) in PAGES.iter().enumerate() {
            if context
                .stage
                .button(Button::new(name, icon).selected(index == self.page), tabs.column(PAGES.len(), 2.0, index))
            {
                (self.page, self.binding) = (index, None);
            }
        }
        inside.cut_top(GAP / 2.0);
        PAGES[self.page].2(self, context, Rows(inside));
    }
}
