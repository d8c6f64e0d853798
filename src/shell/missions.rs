//! The missions on offer, each of which can be swapped or gone to.

use super::backdrop;
use super::context::{Context, Room};
use super::room::{Open, Sign};
use super::routes::Route;
use super::title::Title;
use crate::engine::colour::Paint;
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::text::inked;
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, art, palette};
use crate::games::{self, Mission};
use crate::profile::MISSIONS_OFFERED;
use crate::text;

pub const MISSIONS: &str = "missions";
const PICTURE_WIDTH: f32 = 64.0;
const FOOTER_HEIGHT: f32 = 26.0;

#[derive(Default)]
pub struct Missions {
    rows: Vec<&'static Mission>,
}

impl Missions {
    /// A new mission takes the row of the one that has gone, so that no other moves under a finger.
    fn follow(&mut self, on_offer: &[&'static Mission]) {
        let is_among = |all: &[&Mission], mission: &Mission| all.iter().any(|other| other.id == mission.id);
        let mut fresh = on_offer.iter().copied().filter(|mission| !is_among(&self.rows, mission));
        let kept = self.rows.iter().filter_map(|row| if is_among(on_offer, row) { Some(*row) } else { fresh.next() });
        let mut rows: Vec<_> = kept.collect();
        rows.extend(fresh);
        self.rows = rows;
    }
}

fn draw_mission(mission: &'static Mission, index: usize, mut row: Rect, context: &mut Context) {
    let Some(game) = games::named(&mission.game) else { return };
    let stage = &mut context.stage;
    stage.well(row);
    stage.picture(game.card, row.cut_left(PICTURE_WIDTH), Paint::PLAIN);
    let mut buttons = row.cut_right(2.0 * BUTTON + GAP).limited(2.0 * BUTTON, BUTTON);
    let mut words = row.inset(GAP, 4.0);
    stage.canvas.text_in(game.title, words.cut_top(20.0), inked(16.0).left().coloured(palette::ROSE));
    stage.canvas.text_in(&mission.task(), words, inked(14.0).left());
    for half in 0..2 {
        stage.describe(&mission.task(), buttons.column(2, 0.0, half));
    }
    let swaps =
        stage.button(Button::icon(Phrase("Swap"), &art::ICON_RETRY).numbered(index), buttons.cut_left(BUTTON - 2.0));
    let play = Button::icon(Phrase("Play"), &art::ICON_PLAY).numbered(index).coloured(palette::LEAF);
    if stage.button(play, buttons.cut_right(BUTTON - 2.0)) {
        let mode = mission.mode.as_deref().and_then(|mode| game.mode_named(mode));
        match mode.and_then(|mode| game.modes[mode].home) {
            Some(home) => Route::Address(home.to_owned()).take(context),
            None => context.with_game(game, game.name, move |context| context.go(Open::OnTop, Title::new(game, mode))),
        }
    } else if swaps {
        context.profile.swap_mission(mission);
    }
}

impl Room for Missions {
    fn sign(&self) -> Sign {
        Sign::menu(MISSIONS, None)
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        let mut inside = backdrop::sheet(context, Phrase("Missions").text(), 480.0, 350.0);
        let (all, on_offer) = (Mission::all(), context.profile.missions_on_offer());
        let done = all.iter().filter(|mission| context.profile.has_done(mission)).count();
        let tally = Phrase("Missions done: {}").with(text!("{done}/{}", all.len()));
        let footer = if on_offer.is_empty() { inside } else { inside.cut_bottom(FOOTER_HEIGHT) };
        context.stage.canvas.text_in(&tally, footer, inked(16.0).coloured(palette::BROWN));
        self.follow(&on_offer);
        for (index, mission) in self.rows.iter().enumerate() {
            draw_mission(mission, index, inside.row(MISSIONS_OFFERED, GAP - 2.0, index), context);
        }
    }
}
