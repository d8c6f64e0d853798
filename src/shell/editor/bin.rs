//! Deleted levels, each to restore or to delete for good.

use super::sheet::Sheet;
use crate::engine::language::Phrase;
use crate::engine::scroll::Scroll;
use crate::engine::widgets::Button;
use crate::engine::{art, palette};
use crate::games::Cabinet;
use crate::profile::OwnLevel;
use crate::shell::backdrop::Scenery;
use crate::shell::context::{Context, Room};
use crate::shell::question::Question;
use crate::shell::room::Sign;
use crate::shell::run_list;

/// What follows the editor's name in the bin's address.
pub const BIN: &str = "bin";

pub struct Bin {
    game: &'static Cabinet,
    /// The editor's name in a page address.
    editor: &'static str,
    scroll: Scroll,
    scenery: Scenery,
}

impl Bin {
    pub fn new(game: &'static Cabinet, editor: &'static str) -> Self {
        Self { game, editor, scroll: Scroll::default(), scenery: Scenery::of(game, &game.setup(0, 0)) }
    }
}

fn ask_to_delete(level: OwnLevel, name: &str, context: &mut Context) {
    let question = Question::new(name, Phrase("Delete this level for good?"))
        .answer(Button::new(Phrase("Keep"), &art::ICON_BACK).main(), |_| {})
        .answer(Button::new(Phrase("Delete"), &art::ICON_TRASH).coloured(palette::ROSE), move |context| {
            context.profile.end(&level.version);
        });
    context.ask(question);
}

impl Room for Bin {
    fn sign(&self) -> Sign {
        Sign::menu(BIN, Some(self.game))
    }

    fn address(&self) -> String {
        format!("{}/{}/{BIN}", self.game.name, self.editor)
    }

    fn frame(&mut self, context: &mut Context) {
        self.scenery.draw(&mut context.stage);
        let count = context.profile.own_levels(self.game, true).len();
        let empty = Phrase("Deleted levels wait here.");
        for (index, area) in run_list::sheet(context, Phrase("Bin").text(), empty, count, &mut self.scroll) {
            let Some(level) = context.profile.own_levels(self.game, true).into_iter().nth_back(index).cloned() else {
                break;
            };
            let name = self.game.name_of_file(&level.text);
            let row =
                run_list::Row { icon: &art::ICON_GRID, colour: self.game.colour, name: &name, detail: "", score: None };
            let delete = Button::icon(Phrase("Delete"), &art::ICON_TRASH).coloured(palette::ROSE);
            let restore = Button::icon(Phrase("Restore"), &art::ICON_UNDO).coloured(palette::LEAF);
            let [deletes, restores] = row.draw(Some([delete, restore]), index, area, &mut context.stage);
            if deletes {
                ask_to_delete(level, &name, context);
            } else if restores && super::has_room(self.game, context) {
                Sheet::of(level, &context.profile).set_binned(false, context);
                context.go_back();
            }
        }
        context.stage.end_scroll();
    }
}
