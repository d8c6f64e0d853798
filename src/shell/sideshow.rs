//! Houses a screen that a game brings itself: a sideshow, or the briefing before a level.

use super::backdrop::Scenery;
use super::context::Context;
use super::editor::{BIN, Bin, Editor};
use super::level_map::MAP;
use super::play::{Occasion, Play};
use super::room::{Open, Phase, Room, Sign};
use crate::engine::input::Input;
use crate::games::{Cabinet, Exit, Opens, Screen, Setup, Shelf, Sideshow};

pub struct SideshowRoom {
    game: &'static Cabinet,
    /// `None` for a briefing.
    name: Option<&'static str>,
    /// What a briefing leads to, and whose scenery stands behind the screen.
    setup: Setup,
    screen: Box<dyn Screen>,
    scenery: Scenery,
    in_background: bool,
}

/// `argument` is what follows its name in a page address.
pub fn open(game: &'static Cabinet, sideshow: &'static Sideshow, argument: &str, context: &mut Context) {
    match sideshow.opens {
        Opens::Screen(open) => {
            let room = SideshowRoom::briefing(game, open(argument), game.setup(0, 0));
            context.go(Open::OnTop, SideshowRoom { name: Some(sideshow.name), ..room });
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

impl SideshowRoom {
    pub fn briefing(game: &'static Cabinet, screen: Box<dyn Screen>, setup: Setup) -> Self {
        Self { game, name: None, scenery: Scenery::of(game, &setup), setup, screen, in_background: false }
    }
}

impl Room for SideshowRoom {
    fn sign(&self) -> Sign {
        let sign = Sign::menu(self.name.unwrap_or("briefing"), Some(self.game));
        self.screen.toy_count().map_or(sign, |score| Sign { phase: Phase::Playing, score, ..sign })
    }

    fn address(&self) -> String {
        let Cabinet { name: game, campaign, modes, .. } = self.game;
        match (self.name, campaign, self.setup.level.number()) {
            (Some(name), ..) => format!("{game}/{name}"),
            (None, Some(campaign), level @ 1..) => {
                format!("{game}/{MAP}/{}", level.div_ceil(campaign.chapter_length()))
            }
            _ => format!("{game}/{}", modes[self.setup.mode].name),
        }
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
        let shelf = Shelf {
            levels_won: context.profile.game(self.game).campaign(self.game).levels_won(),
            can_continue: Play::unfinished(&context.profile, self.game, &self.setup).is_some(),
            frame_seconds: (context.now - context.last_frame) as f32,
        };
        for exit in self.screen.draw(&mut context.stage, &shelf) {
            match exit {
                Exit::Play(setup) => Play::start(self.game, setup, Occasion::default(), Open::Instead, context),
                Exit::Continue => {
                    let run = Play::unfinished(&context.profile, self.game, &self.setup).cloned();
                    run.inspect(|run| Play::resume(run, Open::Instead, context));
                }
                Exit::Notice(text) => context.notify(text),
            }
        }
        context.stage.use_menu_camera();
        context.back_button();
    }
}
