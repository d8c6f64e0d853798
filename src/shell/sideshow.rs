//! Houses a screen that a game brings itself: a sideshow, or the briefing before a level.

use super::backdrop::Scenery;
use super::play::{Occasion, Play};
use super::room::{Context, Keep, Phase, Room, Sign};
use crate::engine::input::Input;
use crate::games::{Cabinet, Exit, Level, Screen, Setup, Shelf, Sideshow};
use crate::replay::Recording;

pub struct SideshowRoom {
    game: &'static Cabinet,
    /// `None` for a briefing.
    name: Option<&'static str>,
    screen: Box<dyn Screen>,
    scenery: Scenery,
    own_levels: Vec<(u64, String)>,
    in_background: bool,
}

impl SideshowRoom {
    pub fn open(game: &'static Cabinet, sideshow: &Sideshow, argument: &str) -> Self {
        Self { name: Some(sideshow.name), ..Self::briefing(game, (sideshow.open)(argument), &game.setup(0, 0)) }
    }

    pub fn briefing(game: &'static Cabinet, screen: Box<dyn Screen>, setup: &Setup) -> Self {
        Self {
            game,
            name: None,
            screen,
            scenery: Scenery::of(game, setup),
            own_levels: Vec::new(),
            in_background: false,
        }
    }
}

impl Room for SideshowRoom {
    fn sign(&self) -> Sign {
        let sign = Sign {
            mode: self.name.unwrap_or_default(),
            ..Sign::menu(self.name.unwrap_or("briefing"), Some(self.game))
        };
        self.screen.toy_count().map_or(sign, |score| Sign { phase: Phase::Playing, score, ..sign })
    }

    fn enter(&mut self, context: &mut Context) {
        self.own_levels = context.profile.game(self.game).own_levels();
    }

    fn input(&mut self, _at: f64, input: Input, context: &mut Context) {
        if let Input::Focus(focused) = input {
            self.in_background = !focused;
        }
        self.screen.input(input, &mut context.stage);
    }

    fn back(&mut self, _: &mut Context) -> bool {
        self.screen.back()
    }

    fn is_lively(&self) -> bool {
        self.screen.toy_count().is_some() && !self.in_background
    }

    fn frame(&mut self, context: &mut Context) {
        if self.screen.toy_count().is_none() {
            self.scenery.draw(&mut context.stage);
        }
        let shelf = Shelf {
            levels_won: context.profile.game(self.game).levels_won(),
            own_levels: &self.own_levels,
            fresh_number: context.profile.next_stamp(),
            frame_seconds: (context.now - context.last_frame) as f32,
        };
        for exit in self.screen.draw(&mut context.stage, &shelf) {
            match exit {
                Exit::Play(setup) if self.name.is_none() => {
                    Play::start(self.game, setup, Occasion::default(), Keep::AllButTop, context)
                }
                Exit::Play(setup) => Play::start(
                    self.game,
                    Setup { seed: context.seed(), ..setup },
                    Occasion { trial: true, ..Occasion::default() },
                    Keep::All,
                    context,
                ),
                Exit::Keep(number, text) => {
                    let profile = context.profile.edit();
                    let stamp = profile.stamp();
                    profile.game_mut(self.game).keep_level(number, text, stamp);
                    self.enter(context);
                }
                Exit::Share(text) => {
                    let mode = self.game.campaign.as_ref().map_or(0, |campaign| campaign.mode);
                    context.share(&Recording::new(
                        self.game,
                        Setup { mode, level: Level::Custom(text), ..Setup::default() },
                    ));
                }
                Exit::Notice(text) => context.notify(text),
            }
        }
        context.stage.use_menu_camera();
        if context.stage.corner_button(super::room::back(), 0) && !self.screen.back() {
            context.go_back();
        }
    }
}
