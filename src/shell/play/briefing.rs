//! Houses the screen that a game shows before a level.

use super::{Occasion, Play};
use crate::engine::input::Input;
use crate::games::{Cabinet, Exit, Screen, Setup};
use crate::shell::backdrop::Scenery;
use crate::shell::context::{Context, Room};
use crate::shell::picks;
use crate::shell::room::{Open, Sign};

pub struct Briefing {
    game: &'static Cabinet,
    /// What it leads to.
    setup: Setup,
    screen: Box<dyn Screen>,
    scenery: Scenery,
}

impl Briefing {
    pub fn new(game: &'static Cabinet, screen: Box<dyn Screen>, setup: Setup) -> Self {
        Self { game, scenery: Scenery::of(game, &setup), setup, screen }
    }
}

impl Room for Briefing {
    fn sign(&self) -> Sign {
        Sign::menu("briefing", Some(self.game))
    }

    fn address(&self) -> String {
        let (game, mode) = (self.game, self.setup.mode);
        match (game.campaign_in(mode), self.setup.level.number()) {
            (Some(campaign), level @ 1..) => game.map_address(mode, campaign.chapter_of(level)),
            _ => format!("{}/{}", game.name, game.modes[mode].name),
        }
    }

    fn input(&mut self, _at: f64, input: Input, context: &mut Context) {
        self.screen.input(input, &mut context.stage);
    }

    fn frame(&mut self, context: &mut Context) {
        self.scenery.draw(&mut context.stage);
        let can_continue = Play::unfinished(&context.profile, self.game, &self.setup).is_some();
        let course = format!("{}/{}", self.game.modes[self.setup.mode].name, self.setup.level.number());
        for exit in context.draw_screen(self.game, &mut *self.screen, Some((&course, can_continue))) {
            match exit {
                Exit::Play(setup) => {
                    picks::remember_choice(&mut context.profile, self.game, &course, &setup.choice);
                    Play::start(self.game, setup, Occasion::default(), Open::Instead, context);
                }
                Exit::Continue => {
                    let run = Play::unfinished(&context.profile, self.game, &self.setup).cloned();
                    run.inspect(|run| Play::resume(run, Open::Instead, context));
                }
                Exit::Notice(_) | Exit::Buy(_) => {}
            }
        }
        context.back_button();
    }
}
