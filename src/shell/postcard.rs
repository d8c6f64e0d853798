//! A result as a picture to share, with its link as a QR code.

use super::context::{Context, Room};
use super::room::{Open, Sign};
use super::{backdrop, sharing};
use crate::engine::colour::Paint;
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{Button, GAP};
use crate::engine::{Rect, art, palette};
use crate::platform::{Picture, Request};
use crate::replay::{LONGEST_LINK, Recording};
use crate::text;
use qrcodegen::{QrCode, QrCodeEcc};

/// The light modules that a reader needs around the code.
const QUIET_MODULES: i32 = 4;
/// Of the button that leads here.
pub const BUTTON_WIDTH: f32 = 46.0;
const BUTTONS_HEIGHT: f32 = 52.0;

struct Postcard {
    /// The run that it is about, and all those in its link.
    run: Recording,
    runs: Vec<Recording>,
    course: String,
    /// `None` if even the course is too long for one.
    code: Option<QrCode>,
}

/// A button that leads to the postcard of the run and the runs that `runs` gives.
pub fn button(area: Rect, runs: impl FnOnce(&mut Context) -> (Recording, Vec<Recording>), context: &mut Context) {
    if context
        .stage
        .button(Button::icon(Phrase("QR code"), &art::ICON_GRID).labelled("QR").coloured(palette::ROSE), area)
    {
        let (run, runs) = runs(context);
        let links = [&runs, &sharing::without_commands(&runs)].map(|runs| sharing::link(sharing::RACE, runs));
        let link = links.iter().find(|link| link.len() <= LONGEST_LINK);
        let code = link.and_then(|link| QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok());
        context.go(Open::OnTop, Postcard { course: run.game.name_of(&run.setup), run, runs, code });
    }
}

/// Its modules are whole pixels, so that none is blurred or uneven.
fn draw_code(code: &QrCode, area: Rect, stage: &mut Stage) {
    let camera = stage.canvas.camera;
    let room = camera.rect_to_pixels(area);
    let module = (room.size().min_element() / (code.size() + 2 * QUIET_MODULES) as f32).floor().max(1.0);
    let corner = (room.center() - module * code.size() as f32 / 2.0).round();
    stage.canvas.fill(area, palette::WHITE);
    for y in 0..code.size() {
        let is_dark = |x: &i32| code.get_module(*x, y);
        for first in (0..code.size()).filter(|x| is_dark(x) && !is_dark(&(x - 1))) {
            let length = (first..).take_while(is_dark).count() as f32;
            let run =
                Rect::new(corner.x + module * first as f32, corner.y + module * y as f32, module * length, module);
            stage.canvas.fill(camera.rect_to_units(run), palette::MIDNIGHT);
        }
    }
}

impl Postcard {
    fn draw_card(&self, card: Rect, stage: &mut Stage) {
        stage.canvas.fill(card, palette::INDIGO);
        let mut inside = stage.panel(card.inset(2.0, 2.0), "");
        let (square, mut picture);
        if stage.is_wide() {
            square = inside.cut_right(inside.h);
            inside.cut_right(GAP);
            picture = inside.cut_top(inside.h * 0.42);
        } else {
            square = inside.cut_bottom(inside.w);
            inside.cut_bottom(GAP);
            picture = inside.cut_left(inside.w * 0.48);
            stage.canvas.draw(&art::LOGO, art::LOGO.fitted(picture.cut_top(40.0)));
        }
        stage.picture(self.run.game.card, picture, Paint::PLAIN);
        let mut words = inside.inset(4.0, 2.0);
        let heading = text!("{}: {}", self.run.game.title, translate(&self.course));
        stage.canvas.text_in(&heading, words.cut_top(words.h * 0.32), inked(17.0));
        let by =
            if self.run.assisted { text!("{}, {}", self.run.name(), Phrase("Assisted run")) } else { self.run.name() };
        stage.canvas.text_in(&by, words.cut_bottom(28.0), inked(16.0).coloured(palette::BROWN));
        stage.canvas.text_in(&text!("{}", self.run.claimed_score), words, outlined(52.0).coloured(palette::GOLD));
        match &self.code {
            Some(code) => draw_code(code, square, stage),
            None => stage.canvas.text_in(Phrase("Too long for a QR code.").text(), square, inked(17.0)),
        }
    }
}

impl Room for Postcard {
    fn sign(&self) -> Sign {
        Sign::menu("postcard", Some(self.run.game))
    }

    fn address(&self) -> String {
        sharing::address(sharing::RACE, &self.runs)
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        context.back_button();
        let stage = &mut context.stage;
        let (width, height) = if stage.is_wide() { (600.0, 440.0) } else { (344.0, 550.0) };
        let mut card = stage.sheet_area().limited(width, height);
        let row = card.cut_bottom(BUTTONS_HEIGHT + GAP).cut_bottom(BUTTONS_HEIGHT).limited(344.0, BUTTONS_HEIGHT);
        self.draw_card(card, stage);
        if stage.button(Button::new(Phrase("Picture"), &art::ICON_SAVE).main(), row.column(2, GAP, 0)) {
            let pixels = stage.canvas.camera.rect_to_pixels(card.inset(1.0, 1.0));
            let name = format!("quadcade-{}-{}.png", self.run.game.name, self.run.claimed_score);
            let area = [pixels.x, pixels.y, pixels.w, pixels.h].map(|length| length as u32);
            context.requests.push(Request::SharePicture(Picture { name, area }));
        }
        if context.stage.button(sharing::share_button(), row.column(2, GAP, 1)) {
            sharing::share(sharing::RACE, &self.runs, context);
        }
    }
}
