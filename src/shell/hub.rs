//! The first screen: a card for each game.

use super::context::{Context, Room};
use super::question::Question;
use super::room::Sign;
use super::routes::Route;
use super::{backdrop, marks, sharing};
use crate::engine::controls::Id;
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::{at, still};
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined, width};
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, art, palette, tween, vec2};
use crate::games::{Cabinet, FAIR, GAMES, QUADATHLON, STALLS};
use crate::platform::{Install, Request};
use crate::profile::{Best, Profile};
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

    fn address(&self) -> String {
        String::new()
    }

    fn frame(&mut self, context: &mut Context) {
        let stage = &mut context.stage;
        backdrop::moonlit_arcade(stage);
        let wide = stage.is_wide();
        let columns = if wide { GAMES.len() } else { 2 };
        let rows = GAMES.len().div_ceil(columns);
        let fairground = backdrop::fairground(stage);
        let mut page = stage.safe.inset(12.0, 0.0);
        page.cut_top(if wide { 4.0 } else { 54.0 });
        page.cut_bottom(fairground.h);
        let pitch = ((page.w + CARD_GAP) / columns as f32)
            .min(230.0)
            .min(((page.h - 136.0) / rows as f32 - CAPTION) / PICTURE_SHAPE + 5.0);
        let grid =
            vec2(pitch * columns as f32, ((pitch - CARD_GAP) * PICTURE_SHAPE + CAPTION + CARD_GAP) * rows as f32)
                - CARD_GAP;
        let mut page = page.limited(grid.x, grid.y + 220.0);
        let spare = page.h - grid.y;

        let bob = 2.5 * tween::sway(stage.time, 3.2) * stage.motion();
        let logo = page.cut_top(spare * 0.53).inset(0.0, 5.0).limited(380.0, 100.0);
        stage.canvas.draw(&art::LOGO, art::LOGO.fitted(logo.offset(vec2(0.0, bob))).turned(0.0));
        let cards = page.cut_top(grid.y);
        for (index, game) in GAMES.into_iter().enumerate() {
            if card(&mut context.stage, game, &context.profile, cards.cell([columns, rows], CARD_GAP, index)) {
                open(game.name, context);
            }
            if context.last_game == Some(game) {
                context.stage.controls.mark_main();
            }
        }

        draw_buttons(context, page.limited(500.0, if wide { 50.0 } else { 58.0 }).offset(vec2(0.0, 1.0)));
        draw_way_to_fair(fairground, context);
        if context.settings_buttons() {
            open("settings", context);
        }
        if context.stage.corner_button(Button::icon(Phrase("Missions"), &art::ICON_FLAG).coloured(palette::ROSE), 0) {
            open("missions", context);
        }
        let beside_missions =
            Rect::new(context.stage.safe.x + BUTTON + 2.0 * GAP, context.stage.safe.y + GAP, 124.0, BUTTON);
        let quadathlon = Button::blank(Phrase("Quadathlon")).labelled(Phrase("Quadathlon").text());
        if context.stage.button(quadathlon.coloured(palette::ORANGE), context.stage.handed(beside_missions)) {
            open(QUADATHLON, context);
        }
        draw_install_button(context);
        if context.profile.settings.has_fair_to_see {
            welcome_back(context);
        }
    }
}

fn welcome_back(context: &mut Context) {
    context.profile.edit_settings(|settings| settings.has_fair_to_see = false);
    if context.stage.finery.stalls_open > 0 {
        let words = Phrase("Welcome back! Your progress has earned tickets for the new fair, below: {}");
        context.report(words.with(context.profile.tickets()));
    }
}

fn open(address: &str, context: &mut Context) {
    Route::Address(address.to_owned()).take(context);
}

/// The fairground itself is the button, with the tickets on a tag.
fn draw_way_to_fair(fairground: Rect, context: &mut Context) {
    let stage = &mut context.stage;
    let tickets = text!("{}", context.profile.tickets());
    let mut tag = centred(vec2(fairground.center().x, fairground.bottom() - 12.0), 56.0 + width(&tickets) * 14.0, 20.0);
    let area = fairground.inset(6.0, 1.0).limited(500.0, fairground.h);
    let state = stage.controls.declare(Id(Phrase("Fair").0, 0), stage.canvas.camera.rect_to_pixels(area));
    if state.focused {
        stage.focus_ring(tag);
    }
    stage.canvas.nine_slice(&art::BUTTON, tag, 0.5, if state.hovered { palette::PINK } else { palette::ROSE });
    stage.canvas.draw(&art::TICKET, art::TICKET.fitted(tag.cut_left(34.0).inset(4.0, 1.0)));
    stage.canvas.draw(&art::ICON_NEXT, still(tag.cut_right(18.0).center()).scaled(0.5));
    stage.canvas.text_in(&tickets, tag, outlined(14.0));
    if stage.finery.stalls_open == STALLS.len() {
        stage.fireworks();
    }
    if state.chosen {
        stage.effects.play(art::sounds::PRESS);
        open(FAIR, context);
    }
}

fn draw_install_button(context: &mut Context) {
    let button = Button::icon(Phrase("Install"), &art::ICON_INSTALL).coloured(palette::LEAF);
    match context.install.filter(|_| context.stage.corner_button(button, -3)) {
        None => {}
        Some(Install::ByPrompt) => context.requests.push(Request::Install),
        Some(Install::FromShareMenu) => {
            let steps = Phrase(
                "Tap Share, then Add to Home Screen. It starts afresh there, so first export your profile in Settings.",
            );
            let question = Question::new(Phrase("Install").text(), steps);
            context.ask(question.answer(Button::new(Phrase("Done"), &art::ICON_CHECK).main(), |_| {}));
        }
    }
}

fn draw_buttons(context: &mut Context, row: Rect) {
    let cell = |index| row.column(4, GAP - 2.0, index);
    let streak = context.profile.streak(context.today());
    let label = if streak > 1 { text!("{} ×{streak}", Phrase("Daily")) } else { text!("{}", Phrase("Daily")) };
    let daily = Button::new(Phrase("Daily"), &art::ICON_CALENDAR).labelled(&label).coloured(palette::ORANGE);
    if context.stage.button(daily, cell(0)) {
        open("daily", context);
    }
    if context.stage.button(Button::new(Phrase("Records"), &art::ICON_TROPHY).coloured(palette::TEAL), cell(1)) {
        open("records", context);
    }
    let paste = Button::icon(Phrase("Paste code"), &art::ICON_PASTE).labelled(Phrase("Paste").text());
    if context.stage.button(paste.coloured(palette::BLUE), cell(2)) {
        context.requests.push(Request::Paste);
    }
    if context.stage.button(sharing::open_file_button().coloured(palette::BLUE), cell(3)) {
        context.requests.push(Request::OpenFile);
    }
}

fn card(stage: &mut Stage, game: &'static Cabinet, profile: &Profile, area: Rect) -> bool {
    let records = profile.game(game);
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
    let scored_modes = game.own_modes().iter().filter(|mode| mode.medals().is_some());
    let best = scored_modes.map(|mode| records.mode(mode.name).best()).fold(Best::default(), Best::or_better);
    if let Some(score) = best.highest().filter(|score| *score > 0) {
        marks::figure(stage, score, &mut heading, inked(14.0));
        let mark = if best.is_assisted() { &art::ICON_SNAIL } else { &art::ICON_TROPHY };
        stage.canvas.draw(mark, still(heading.cut_right(20.0).center()).scaled(0.66));
    }
    stage.canvas.text_in(game.title, heading, inked(20.0).left());
    let mut progress = caption.cut_top(16.0);
    let (stars, all) = (records.measure("stars"), game.most_stars());
    stage.canvas.draw(&art::STAR, at(progress.cut_left(16.0).center()).scaled(0.42));
    stage.canvas.text_in(&text!("{stars}/{all}"), progress.cut_right(46.0), inked(12.0).right());
    stage.bar(progress.inset(4.0, 3.0), stars as f32 / all.max(1) as f32, game.colour);
    if profile.unfinished(game).next().is_some() {
        stage.paused_badge(vec2(picture.right() - 20.0, picture.y + 20.0));
    }
    state.chosen
}
