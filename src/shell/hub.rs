//! The first screen: a card for each game.

use super::room::{Context, Keep, Room, Sign};
use super::{backdrop, daily, records, title};
use crate::engine::controls::Id;
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::{at, still};
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::widgets::{Button, GAP};
use crate::engine::{Rect, art, palette, tween, vec2};
use crate::games::{Cabinet, GAMES};
use crate::platform::Request;
use crate::profile::GameRecords;
use crate::text;

/// Of a card's picture, and the height of the caption under it.
const PICTURE_SHAPE: f32 = 0.75;
const CAPTION: f32 = 58.0;
const CARD_GAP: f32 = 14.0;

pub struct Hub;

impl Room for Hub {
    fn sign(&self) -> Sign {
        Sign::menu("hub", None)
    }

    fn frame(&mut self, context: &mut Context) {
        let stage = &mut context.stage;
        backdrop::moonlit_arcade(stage);
        let wide = stage.is_wide();
        let columns = if wide { GAMES.len() } else { 2 };
        let rows = GAMES.len().div_ceil(columns);
        let mut page = stage.safe.inset(12.0, 10.0);
        page.cut_top(if wide { 0.0 } else { 48.0 });
        let pitch = ((page.w + CARD_GAP) / columns as f32)
            .min(230.0)
            .min(((page.h - 160.0) / rows as f32 - CAPTION) / PICTURE_SHAPE + 5.0);
        let grid =
            vec2(pitch * columns as f32, ((pitch - CARD_GAP) * PICTURE_SHAPE + CAPTION + CARD_GAP) * rows as f32)
                - CARD_GAP;
        let mut page = page.limited(grid.x, grid.y + 220.0);
        let spare = page.h - grid.y;

        let bob = 2.5 * tween::sway(stage.time, 3.2) * stage.motion();
        let logo = page.cut_top(spare * 0.57).inset(0.0, 8.0).limited(380.0, 100.0);
        stage.canvas.draw(&art::LOGO, art::LOGO.fitted(logo.offset(vec2(0.0, bob))).turned(0.0));
        let cards = page.cut_top(grid.y);
        for (index, game) in GAMES.into_iter().enumerate() {
            if card(&mut context.stage, game, context.profile.game(game), cards.cell([columns, rows], CARD_GAP, index))
            {
                context.go(Keep::All, title::Title::new(game, None));
            }
        }

        let row = page.limited(520.0, if wide { 52.0 } else { 62.0 }).offset(vec2(0.0, 5.0));
        let streak = context.profile.streak(daily::today());
        let label = if streak > 1 { text!("{} ×{streak}", Phrase("Daily")) } else { text!("{}", Phrase("Daily")) };
        if context.stage.button(
            Button::new(Phrase("Daily"), &art::ICON_CALENDAR).labelled(&label).coloured(palette::ORANGE),
            row.column(3, GAP, 0),
        ) {
            context.go(Keep::All, daily::Daily::default());
        }
        if context
            .stage
            .button(Button::new(Phrase("Records"), &art::ICON_TROPHY).coloured(palette::TEAL), row.column(3, GAP, 1))
        {
            context.go(Keep::All, records::Records::default());
        }
        if context
            .stage
            .button(Button::new(Phrase("Paste code"), &art::ICON_PASTE).coloured(palette::BLUE), row.column(3, GAP, 2))
        {
            context.requests.push(Request::Paste);
        }
        context.sound_and_settings_buttons();
    }
}

fn card(stage: &mut Stage, game: &'static Cabinet, records: &GameRecords, area: Rect) -> bool {
    let state = stage.control(Id(game.title, 0), area);
    stage.canvas.lip(&art::SLAB, area, 1.0, palette::PLUM);
    let lift = if state.held || state.chosen {
        4.0
    } else if state.hovered {
        -3.0
    } else {
        0.0
    };
    let mut face = Rect { y: area.y + lift, h: area.h - 4.0, ..area };
    let picture = face.cut_top(area.w * PICTURE_SHAPE);
    stage.canvas.slices(
        &art::BUTTON,
        Rect { y: face.y - 30.0, h: face.h + 30.0, ..face },
        0.85,
        palette::CREAM.into(),
        3..9,
    );
    stage.canvas.draw(game.card, game.card.fitted(picture));

    let mut caption = face.inset(10.0, 0.0);
    let mut heading = caption.cut_top(28.0);
    let best = game
        .modes
        .iter()
        .filter(|mode| mode.medals.is_some())
        .map(|mode| records.mode(mode.name).highest())
        .max()
        .unwrap_or(0);
    if best > 0 {
        let score = text!("{best}");
        stage.canvas.text_in(
            &score,
            heading.cut_right(crate::engine::text::width(&score).min(3.0) * 14.0 + 1.0),
            inked(14.0).right(),
        );
        stage.canvas.draw(&art::ICON_TROPHY, still(heading.cut_right(20.0).center()).scaled(0.62));
    }
    stage.canvas.text_in(game.title, heading, inked(20.0).left());
    let mut progress = caption.cut_top(16.0);
    match &game.campaign {
        Some(campaign) => {
            let (stars, all) = (records.measure("stars"), campaign.most_stars());
            stage.canvas.draw(&art::STAR, at(progress.cut_left(16.0).center()).scaled(0.42));
            stage.canvas.text_in(&text!("{stars}/{all}"), progress.cut_right(46.0), inked(12.0).right());
            stage.bar(progress.inset(4.0, 3.0), stars as f32 / all as f32, game.colour);
        }
        None => {
            for (index, medal) in art::MEDAL.iter().enumerate() {
                let sprite = if index < records.medals(game) { medal } else { &art::MEDAL_EMPTY };
                stage.canvas.draw(
                    sprite,
                    sprite.fitted(centred(progress.cut_left(22.0).center() - vec2(2.0, 0.0), 20.0, 20.0)),
                );
            }
        }
    }
    if !records.unfinished.code.is_empty() {
        let badge = centred(vec2(picture.right() - 20.0, picture.y + 20.0), 28.0, 28.0);
        stage.canvas.nine_slice(&art::BUTTON, badge, 0.7, palette::LEAF);
        stage.canvas.draw(&art::ICON_PAUSE, still(badge.center()).scaled(0.62));
    }
    state.chosen
}
