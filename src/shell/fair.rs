//! The fair's stalls: what each opens, and how far off the next one is.

use super::context::{Context, Room};
use super::jukebox::Jukebox;
use super::play::Play;
use super::room::{Open, Sign};
use super::{backdrop, marks};
use crate::engine::controls::Id;
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::scroll::{Grid, Scroll};
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, art, palette};
use crate::games::{Cabinet, FAIR, Prize, STALLS, Stall};
use crate::text;

const ROW_HEIGHT: f32 = 76.0;
const BUTTON_WIDTH: f32 = 88.0;

#[derive(Default)]
pub struct Fair {
    scroll: Scroll,
}

/// A figure of tickets, and a bar towards the next stall.
pub fn draw_tickets(figure: &str, tickets: u32, mut area: Rect, stage: &mut Stage) {
    let open = Stall::open_with(tickets);
    stage.canvas.draw(&art::TICKET, art::TICKET.fitted(area.cut_left(44.0).inset(5.0, 2.0)));
    stage.describe(Phrase("Tickets").text(), area);
    stage.canvas.text_in(figure, area.cut_left(58.0), outlined(20.0).coloured(palette::PINK).left());
    let Some(next) = STALLS.get(open) else {
        return stage.canvas.text_in(Phrase("The whole fair is open!").text(), area, inked(14.0));
    };
    let mut area = area.inset(4.0, 0.0).limited(area.w, 32.0);
    stage.bar(area.cut_bottom(12.0), tickets as f32 / next.tickets as f32, palette::PINK);
    stage.canvas.text_in(&text!("{} {tickets}/{}", next.name, next.tickets), area, inked(13.0));
}

fn about(stall: &Stall) -> Phrase {
    match stall.prize {
        Prize::Finery(prize, _) => prize,
        Prize::Crossover(game, mode) => game.modes[mode].blurb,
        Prize::Jukebox => Phrase("Jukebox"),
    }
}

fn play(game: &'static Cabinet, mode: usize, context: &mut Context) {
    context.with_game(game, FAIR, move |context| {
        let setup = game.setup(mode, context.seed());
        match Play::unfinished(&context.profile, game, &setup).cloned() {
            Some(run) => Play::resume(&run, Open::OnTop, context),
            None => Play::brief(game, setup, Open::OnTop, context),
        }
    });
}

fn draw_stall(index: usize, mut row: Rect, context: &mut Context) {
    let (stage, stall) = (&mut context.stage, &STALLS[index]);
    let is_open = index < stage.finery.stalls_open;
    // A shut stall can take the focus, so that keys reach the end of the list.
    if !is_open {
        stage.control(Id(stall.name.0, index), row);
    }
    stage.canvas.nine_slice(&art::SLAB, row, 0.7, if is_open { palette::BUTTER } else { palette::SAND });
    backdrop::draw_stall(index, row.cut_left(64.0).inset(2.0, 3.0), stage);
    let mut side = row.cut_right(BUTTON_WIDTH + 4.0).inset(2.0, 0.0).limited(BUTTON_WIDTH, BUTTON + GAP);
    let mut lines = row.inset(3.0, 4.0);
    let [heading, about] = [stall.name, about(stall)].map(Phrase::text);
    stage.canvas.text_in(heading, lines.cut_top(22.0), inked(16.0).left());
    stage.canvas.text_in(about, lines, inked(13.0).left().coloured(palette::BROWN));
    if !is_open {
        side.cut_right(4.0);
        marks::figure(stage, stall.tickets, &mut side, inked(15.0));
        return stage.canvas.draw(&art::ICON_LOCK, art::ICON_LOCK.fitted(side.cut_right(26.0).inset(2.0, 2.0)));
    }
    let is_worn = context.profile.is_wearing(stall);
    let button = match stall.prize {
        Prize::Finery(..) => {
            Button::new(Phrase("Use"), if is_worn { &art::ICON_CHECK } else { &art::ICON_PLUS }).selected(is_worn)
        }
        Prize::Crossover(game, mode) if Play::unfinished(&context.profile, game, &game.setup(mode, 0)).is_some() => {
            Button::new(Phrase("Continue"), &art::ICON_PAUSE).coloured(palette::LEAF)
        }
        Prize::Crossover(..) => Button::new(Phrase("Play"), &art::ICON_PLAY).coloured(palette::LEAF),
        Prize::Jukebox => Button::new(Phrase("Listen"), &art::ICON_MUSIC).coloured(palette::TEAL),
    };
    stage.describe(heading, side);
    if stage.button(button.numbered(index), side) {
        match stall.prize {
            Prize::Finery(..) => context.profile.wear(stall, !is_worn),
            Prize::Crossover(game, mode) => play(game, mode, context),
            Prize::Jukebox => Jukebox::open(0, Open::OnTop, context),
        }
    }
}

impl Room for Fair {
    fn sign(&self) -> Sign {
        Sign::menu(FAIR, None)
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        let mut inside = backdrop::sheet(context, Phrase("Fair").text(), 760.0, 640.0);
        let (stage, tickets) = (&mut context.stage, context.profile.tickets());
        draw_tickets(&text!("{tickets}"), tickets, inside.cut_top(40.0).limited(420.0, 40.0), stage);
        let how = Phrase("Every run earns tickets. Stars, medals and missions earn more.");
        stage.canvas.text_in(how.text(), inside.cut_bottom(32.0).inset(0.0, 2.0), inked(13.0).coloured(palette::BROWN));
        let columns = if inside.w > 600.0 { 2 } else { 1 };
        let grid = Grid { count: STALLS.len(), columns, row_height: ROW_HEIGHT, gap: GAP / 2.0 };
        for (index, row) in self.scroll.cells(grid, inside.inset(0.0, 2.0), stage) {
            draw_stall(index, row, context);
        }
        context.stage.end_scroll();
    }
}
