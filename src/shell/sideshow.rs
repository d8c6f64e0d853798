//! Houses a screen that a game brings itself, such as a toy or an almanac.

use super::backdrop::Scenery;
use super::context::{Context, Room};
use super::editor::{BIN, Bin, Editor};
use super::room::{Open, Phase, Sign};
use crate::engine::input::Input;
use crate::games::{Cabinet, Opens, Screen, Sideshow};

struct SideshowRoom {
    game: &'static Cabinet,
    name: &'static str,
    screen: Box<dyn Screen>,
    scenery: Scenery,
    in_background: bool,
}

/// `argument` is what follows its name in a page address.
pub fn open(game: &'static Cabinet, sideshow: &'static Sideshow, argument: &str, context: &mut Context) {
    match sideshow.opens {
        Opens::Screen(open) => {
            let (name, scenery) = (sideshow.name, Scenery::of(game, &game.setup(0, 0)));
            context.go(Open::OnTop, SideshowRoom { game, name, screen: open(argument), scenery, in_background: false });
        }
        Opens::Editor(open) => {
            let editor = Editor::new(game, sideshow.name, open(), &context.profile);
            context.go(Open::OnTop, editor);
            if argument == BIN {
                context.go(Open::OnTop, Bin::new(game, sideshow.name));
            }
        }
    }
}

impl Room for SideshowRoom {
    fn sign(&self) -> Sign {
        let sign = Sign { mode: self.name, ..Sign::menu(self.name, Some(self.game)) };
        self.screen.toy_count().map_or(sign, |score| Sign { phase: Phase::Playing, score, ..sign })
    }

    fn input(&mut self, _at: f64, input: Input, context: &mut Context) {
        if let Input::Focus(focused) = input {
            self.in_background = !focused;
        }
        self.screen.input(input, &mut context.stage);
    }

    fn is_lively(&self) -> bool {
        self.screen.toy_count().is_some() && !self.in_background
    }

    fn frame(&mut self, context: &mut Context) {
        if self.screen.toy_count().is_none() {
            self.scenery.draw(&mut context.stage);
        }
        context.draw_screen(self.game, &mut *self.screen, None);
        context.stage.use_menu_camera();
        context.back_button();
    }
}
