//! Plays any game's tunes.

use super::context::{Context, Room};
use super::room::{Open, Sign};
use super::{backdrop, tabs};
use crate::engine::art::tables;
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::ron;
use crate::engine::sound::Music;
use crate::engine::widgets::{Button, GAP};
use crate::games::{GAMES, Prize, STALLS, Stall};
use nanoserde::DeRon;

pub const JUKEBOX: &str = "jukebox";
const GRID: [usize; 2] = [2, 4];

#[derive(DeRon)]
struct Label {
    id: String,
    name: String,
}

pub struct Jukebox {
    /// Places in the list of games, and among its tunes. With no tune, it plays that of its title.
    game: usize,
    tune: Option<usize>,
    labels: Vec<Label>,
}

impl Jukebox {
    /// Nothing happens until its stall is open.
    pub fn open(game: usize, open: Open, context: &mut Context) {
        let stalls = &STALLS[..Stall::open_with(context.profile.tickets())];
        if stalls.iter().any(|stall| matches!(stall.prize, Prize::Jukebox)) {
            let labels = ron::read(tables::JUKEBOX).expect("the tests read this file");
            context.go(open, Self { game, tune: None, labels });
        }
    }
}

impl Room for Jukebox {
    fn sign(&self) -> Sign {
        Sign::menu(JUKEBOX, Some(GAMES[self.game]))
    }

    fn address(&self) -> String {
        format!("{JUKEBOX}/{}", GAMES[self.game].name)
    }

    fn is_lively(&self) -> bool {
        true
    }

    fn suspend(&mut self, context: &mut Context) {
        context.stage.effects.music = None;
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        let mut inside = backdrop::sheet(context, Phrase("Jukebox").text(), 480.0, 360.0);
        let (stage, game, mut tab) = (&mut context.stage, GAMES[self.game], self.game);
        tabs::game_tabs(stage, &mut tab, inside.cut_top(64.0), GAMES.len());
        inside.cut_top(GAP);
        let label =
            |id: &str| self.labels.iter().find(|label| label.id == id).map_or("", |label| translate(&label.name));
        let tunes = (game.pack.tunes)().iter().enumerate().map(|(tune, (id, _))| (Some(tune), label(id)));
        for (index, (tune, name)) in std::iter::once((None, game.title)).chain(tunes).enumerate() {
            let button = Button::blank(Phrase("Listen")).numbered(index).labelled(name).selected(tune == self.tune);
            if stage.button(button, inside.cell(GRID, GAP / 2.0, index)) {
                self.tune = tune;
            }
        }
        stage.effects.music = self.tune.map(|tune| Music { pack: game.pack, tune, danger: 1.0 });
        if tab != self.game {
            Self::open(tab, Open::Instead, context);
        }
    }
}
