//! The leagues of a game that have been opened.

use super::challenge::Challenge;
use super::context::{Context, Room};
use super::room::{Open, Sign};
use super::{backdrop, run_list, sharing};
use crate::engine::language::Phrase;
use crate::engine::scroll::Scroll;
use crate::engine::widgets::Button;
use crate::engine::{Rect, art, clock, palette};
use crate::games::Cabinet;
use crate::profile::League;
use crate::text;

pub const LEAGUES: &str = "leagues";

pub struct Leagues {
    game: &'static Cabinet,
    scroll: Scroll,
}

impl Leagues {
    pub fn of(game: &'static Cabinet) -> Self {
        Self { game, scroll: Scroll::default() }
    }

    fn draw_league(&self, league: &League, index: usize, area: Rect, context: &mut Context) {
        let Some((mode, leader)) = self.game.mode_named(&league.mode).zip(league.leader()) else { return };
        let (mode, date) = (&self.game.modes[mode], clock::date(clock::day_of(league.stamp as f64 / 1000.0)));
        let row = run_list::Row {
            icon: mode.icon,
            colour: self.game.colour,
            name: &run_list::name(None, league.level, mode.title.text()),
            detail: &text!("{}, {date}", Phrase("{} {player|players}").with(league.count())),
            score: Some((leader.score, false)),
        };
        let open = Button::icon(Phrase("Play"), &art::ICON_PLAY).coloured(palette::LEAF);
        let share = Button::icon(Phrase("Share"), &art::ICON_SHARE).coloured(palette::BLUE);
        let [opens, shares] = row.draw(Some([open, share]), index, area, &mut context.stage);
        match (opens || shares).then(|| context.profile.lineup(league)) {
            None => {}
            Some(runs) if runs.is_empty() => context.notify(Phrase("No replay")),
            Some(runs) if shares => sharing::share(sharing::RACE, &runs, context),
            Some(runs) => {
                context.with_game(self.game, &self.address(), |context| context.go(Open::OnTop, Challenge::new(runs)))
            }
        }
    }
}

impl Room for Leagues {
    fn sign(&self) -> Sign {
        Sign::menu(LEAGUES, None)
    }

    fn address(&self) -> String {
        format!("records/{}/{LEAGUES}", self.game.name)
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        let leagues: Vec<_> = context.profile.leagues(self.game).into_iter().cloned().collect();
        let heading = text!("{}: {}", self.game.title, Phrase("Leagues"));
        for (index, area) in run_list::sheet(context, &heading, Phrase("No runs yet"), leagues.len(), &mut self.scroll)
        {
            self.draw_league(&leagues[index], index, area, context);
        }
        context.stage.end_scroll();
    }
}
