//! Each game's best scores, recent runs, unlocks and achievements.

use super::context::{Context, Room};
use super::leagues::Leagues;
use super::replays::Replays;
use super::room::{Open, Sign};
use super::{achievements, backdrop, marks, tabs};
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::scroll::{Grid, Scroll};
use crate::engine::sprite::still;
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, art, palette, vec2};
use crate::games::{Cabinet, Campaign, GAMES, Mode};
use crate::profile::{CountedRun, GameRecords, ModeRecords};
use crate::text;

const ROW_GAP: f32 = 5.0;
const LEAST_WIDE_ROW: f32 = 54.0;
const LEAST_TALL_ROW: f32 = 88.0;

#[derive(Default)]
pub struct Records {
    /// A place in the list of games.
    pub game: usize,
    pub achievements: bool,
    pub scroll: Scroll,
}

/// What stands for that page in an address.
pub const ACHIEVEMENTS: &str = "achievements";

impl Room for Records {
    fn sign(&self) -> Sign {
        Sign::menu("records", None)
    }

    fn address(&self) -> String {
        let game = GAMES[self.game].name;
        if self.achievements { format!("records/{game}/{ACHIEVEMENTS}") } else { format!("records/{game}") }
    }

    fn frame(&mut self, context: &mut Context) {
        backdrop::arcade(&mut context.stage);
        let wide = context.stage.is_wide();
        let heading = if self.achievements { Phrase("Achievements") } else { Phrase("Records") };
        let mut inside = backdrop::sheet(
            context,
            heading.text(),
            if wide { 660.0 } else { 400.0 },
            if wide { 400.0 } else { 580.0 },
        );
        let stage = &mut context.stage;
        let mut tabs = inside.cut_top(if inside.h > 330.0 { 66.0 } else { 56.0 });
        let pages =
            if wide { tabs.cut_right(216.0).inset(5.0, 0.0).offset(vec2(5.0, 0.0)) } else { inside.cut_bottom(BUTTON) };
        tabs::game_tabs(stage, &mut self.game, tabs, GAMES.len());
        for (index, (name, icon)) in
            [(Phrase("Records"), &art::ICON_TROPHY), (Phrase("Achievements"), &art::ICON_CHECK)].into_iter().enumerate()
        {
            let button = Button::new(name, icon);
            if stage.button(button.selected(usize::from(self.achievements) == index), pages.column(2, 5.0, index)) {
                self.achievements = index == 1;
            }
        }
        inside.cut_top(GAP);
        inside.cut_bottom(if wide { 0.0 } else { GAP });
        let (game, records) = (GAMES[self.game], context.profile.game(GAMES[self.game]));
        if self.achievements {
            return achievements::draw(stage, game, records, inside);
        }
        if !game.characters.is_empty() {
            draw_unlocks(stage, game, records, inside.cut_bottom(26.0).inset(0.0, 2.0).offset(vec2(0.0, 3.0)));
        }
        let mut chosen = None;
        let least = if wide { LEAST_WIDE_ROW } else { LEAST_TALL_ROW };
        // A mode that is played from elsewhere is listed once it has been.
        let is_listed = |mode: &&Mode| mode.home.is_none() || !records.mode(mode.name).recent().is_empty();
        let modes: Vec<_> = game.modes.iter().filter(is_listed).collect();
        let leagues = context.profile.leagues(game).len();
        let mut shows_leagues = false;
        if leagues > 0 {
            let label = text!("{}: {leagues}", Phrase("Leagues"));
            let button = Button::new(Phrase("Leagues"), &art::ICON_GHOST).labelled(&label);
            shows_leagues = stage.button(button, inside.cut_top(BUTTON + ROW_GAP).cut_top(BUTTON));
        }
        let row_height = inside.row(modes.len(), ROW_GAP, 0).h.max(least);
        let grid = Grid { count: modes.len(), columns: 1, row_height, gap: ROW_GAP };
        for (index, row) in self.scroll.cells(grid, inside, stage) {
            if draw_mode(stage, game, modes[index], records, row) {
                chosen = Some(modes[index]);
            }
        }
        stage.end_scroll();
        if shows_leagues {
            context.go(Open::OnTop, Leagues::of(game));
        } else if let Some(mode) = chosen {
            context.go(Open::OnTop, Replays::new(game, mode));
        }
    }
}

/// Whether the player asked to see its runs.
fn draw_mode(stage: &mut Stage, game: &Cabinet, mode: &Mode, all: &GameRecords, area: Rect) -> bool {
    let state = stage.control(Id(mode.title.0, 0), area);
    let shade = if state.held || state.hovered { palette::BUTTER } else { palette::SAND.mixed(palette::CREAM, 0.4) };
    stage.canvas.nine_slice(&art::SLAB, area, 0.7, shade);
    let (records, mut chart) = (all.mode(mode.name), area.inset(6.0, 4.0));
    let mut summary = if stage.is_wide() {
        chart.cut_left(area.w * 0.62).limited(area.w, 58.0)
    } else {
        chart.cut_top((chart.h * 0.56).min(58.0))
    };
    let prizes = summary.cut_right(summary.w * 0.44).inset(4.0, 0.0);
    let badge = summary.cut_left(44.0).limited(40.0, 40.0);
    stage.canvas.nine_slice(&art::BUTTON, badge, 0.8, game.colour);
    stage.canvas.draw(mode.icon, still(badge.center()));
    let mut words = summary.inset(3.0, 0.0).limited(summary.w, 46.0);
    stage.canvas.text_in(mode.title.text(), words.cut_top(22.0), inked(17.0).left());
    let mut best = marks::best_in_words(records.best());
    match (mode.medals(), mode.campaign()) {
        (Some(goals), _) => draw_medals(stage, goals, mode.medals_for(records.highest()), prizes),
        (None, campaign) => {
            let (stars, most) = (records.stars(), campaign.map_or(0, Campaign::most_stars));
            best = Phrase("Stars: {}").with(text!("{stars}/{most}"));
            let bar = prizes.inset(8.0, 0.0).limited(prizes.w, 18.0);
            stage.bar(bar, stars as f32 / most as f32, palette::GOLD);
            stage.canvas.draw(&art::STAR, still(vec2(bar.x + 4.0, bar.center().y - 1.0)).scaled(0.8));
        }
    }
    stage.canvas.text_in(&best, words, inked(14.0).left().coloured(palette::BROWN));
    let opener = chart.cut_right(34.0).limited(30.0, 30.0);
    stage.canvas.nine_slice(&art::BUTTON, opener, 0.7, palette::TEAL);
    stage.canvas.draw(&art::ICON_EYE, still(opener.center()).scaled(0.7));
    draw_chart(stage, game, records, chart.inset(2.0, 2.0));
    state.chosen
}

/// Each medal over the score that earns it.
fn draw_medals(stage: &mut Stage, goals: [u32; 4], won: usize, area: Rect) {
    for (index, (medal, goal)) in art::MEDAL.iter().zip(goals).enumerate() {
        let mut cell = area.column(goals.len(), 0.0, index);
        let (paint, colour) = if index < won {
            (Paint::PLAIN, palette::PLUM)
        } else {
            (Paint::PLAIN.towards(palette::SAND.mixed(palette::CREAM, 0.3), 0.68), palette::BROWN)
        };
        let figure = if goal >= 1000 && goal % 1000 == 0 { text!("{}k", goal / 1000) } else { text!("{goal}") };
        stage.canvas.text_in(&figure, cell.cut_bottom(13.0).inset(1.5, 0.0), inked(11.0).coloured(colour));
        stage.canvas.paint(medal, medal.fitted(cell), paint);
    }
}

/// Recent runs, oldest first. An assisted run's bar is hollow.
fn draw_chart(stage: &mut Stage, game: &Cabinet, records: &ModeRecords, mut area: Rect) {
    stage.canvas.nine_slice(&art::SLAB, area, 0.45, palette::CREAM);
    area = area.inset(5.0, 4.0);
    let recent = records.recent();
    let Some(highest) = recent.iter().map(|(_, run)| run.score).max() else {
        return stage.canvas.text_in(Phrase("No runs yet").text(), area, inked(14.0).coloured(palette::BROWN));
    };
    let label = area.cut_right(38.0);
    stage.canvas.text_in(&text!("{highest}"), Rect { h: 12.0, ..label }, inked(11.0).right());
    stage.canvas.fill(Rect { h: 1.0, ..area }, palette::SAND);
    let slots = recent.len().max(12);
    for index in 0..slots {
        let mut slot = area.column(slots, 2.0, index);
        let Some(&(_, &CountedRun { score, assisted, .. })) = recent.iter().nth_back(index) else {
            stage.canvas.nine_slice(&art::SLAB, slot.cut_bottom(4.0), 0.2, palette::SAND);
            continue;
        };
        let bar = slot.cut_bottom(5.0 + (area.h - 5.0) * score as f32 / highest.max(1) as f32);
        stage.canvas.nine_slice(&art::SLAB, bar, 0.2, palette::PLUM);
        stage.canvas.nine_slice(
            &art::SLAB,
            bar.inset(1.3, 1.3),
            0.14,
            if assisted { palette::CREAM } else { game.colour },
        );
    }
}

fn draw_unlocks(stage: &mut Stage, game: &Cabinet, records: &GameRecords, mut area: Rect) {
    let (all, label) = (game.characters.len(), area.cut_left(area.w * 0.5));
    let earned = (0..all).filter(|character| records.has_unlocked(game, *character)).count();
    stage.canvas.text_in(&Phrase("Characters: {}").with(text!("{earned}/{all}")), label, inked(15.0));
    stage.bar(area.limited(area.w, 18.0), earned as f32 / all as f32, game.colour);
}
