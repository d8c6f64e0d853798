//! A game's title: its modes, its characters and the way in.

use super::backdrop::Scenery;
use super::context::{Context, Room};
use super::level_map::LevelMap;
use super::play::{Occasion, Play};
use super::room::{Open, Sign};
use super::settings::SettingsRoom;
use super::unfinished::UnfinishedRuns;
use super::{awards, marks, picks, sideshow};
use crate::engine::art::{self, sounds};
use crate::engine::colour::Paint;
use crate::engine::effects::Burst;
use crate::engine::input::Input;
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout, centred};
use crate::engine::rig::{Pose, Role};
use crate::engine::sprite::{Page, Place, at};
use crate::engine::text::outlined;
use crate::engine::widgets::{BUTTON, Button, GAP};
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::Cabinet;
use crate::text;

const MODES_IN_A_ROW: usize = 3;
const MODE_HEIGHT: f32 = 64.0;
const ROW_GAP: f32 = 4.0;
/// Of all that is under the modes.
const LOWER_CONTROLS: f32 = 182.0;

/// Too many modes for one row take two, of which the first is the fuller.
fn mode_cell(area: Rect, count: usize, index: usize) -> Rect {
    let in_first = if count > MODES_IN_A_ROW { count.div_ceil(2) } else { count };
    let rows = count.div_ceil(in_first);
    match index.checked_sub(in_first) {
        None => area.row(rows, ROW_GAP, 0).column(in_first, ROW_GAP, index),
        Some(index) => area.row(rows, ROW_GAP, 1).column(count - in_first, ROW_GAP, index),
    }
}

pub struct Title {
    game: &'static Cabinet,
    /// `None` until the saved pick has been looked up.
    mode: Option<usize>,
    /// The character on show, which may be locked.
    character: usize,
    scenery: Scenery,
    /// The character as last drawn, and seconds since it was tickled.
    drawn: Option<(Pose, Place)>,
    tickled: f32,
}

impl Title {
    pub fn new(game: &'static Cabinet, mode: Option<usize>) -> Self {
        Self { game, mode, character: 0, scenery: Scenery::of(game, &game.setup(0, 0)), drawn: None, tickled: 1.0 }
    }

    fn mode(&self) -> usize {
        self.mode.unwrap_or(0)
    }

    fn publish_best(&self, context: &Context) {
        crate::platform::publish(
            "best",
            &text!("{}", context.profile.game(self.game).mode(self.game.modes[self.mode()].name).highest()),
        );
    }

    fn remember_picks(&self, context: &mut Context) {
        picks::remember(&mut context.profile, self.game, self.mode(), self.character);
    }

    fn draw_character(&mut self, context: &mut Context, centre: Vec2) {
        let (count, locked) =
            (self.game.characters.len(), !context.profile.game(self.game).has_unlocked(self.game, self.character));
        let Some(character) = self.game.characters.get(self.character) else { return };
        let stage = &mut context.stage;
        self.tickled += stage.elapsed;
        let hop = tween::pulse(self.tickled * 3.0);
        let place = at(centre + vec2(0.0, 5.0 * tween::sway(stage.time, 1.6) * stage.motion() - 16.0 * hop))
            .scaled(2.0)
            .squashed(-0.12 * hop);
        let pose = character.pose(stage.time * stage.motion()).blinking(stage.time);
        pose.draw(&mut stage.canvas, place, if locked { Paint::silhouette(palette::DUSK) } else { Paint::PLAIN });
        self.drawn = Some((pose, place));
        let mut lines = [text!("{}", character.name), text!("{}", character.knack)];
        if let Some(feat) = character.needs.filter(|_| locked) {
            stage.canvas.draw(&art::ICON_LOCK, at(centre));
            let reached = context.profile.game(self.game).measure(feat.measure);
            lines = [feat.task.with(feat.goal), text!("{reached}/{}", feat.goal)];
        } else if !self.game.modes[self.mode.unwrap_or(0)].has_knacks {
            lines[1].clear();
        }
        stage.canvas.text_in(&lines[0], centred(centre + vec2(0.0, 54.0), 300.0, 20.0), outlined(16.0));
        stage.canvas.text_in(
            &lines[1],
            centred(centre + vec2(0.0, 73.0), 300.0, 18.0),
            outlined(14.0).coloured(palette::BUTTER),
        );
        for (name, icon, side, step) in
            [(Phrase("Previous"), &art::ICON_BACK, -1.0, count - 1), (Phrase("Next"), &art::ICON_NEXT, 1.0, 1)]
        {
            if context.stage.button(
                Button::icon(name, icon).coloured(palette::SLATE),
                centred(centre + vec2(side * 98.0, 0.0), 44.0, BUTTON),
            ) {
                (self.character, self.tickled) = ((self.character + step) % count, 0.0);
                self.remember_picks(context);
            }
        }
    }

    fn modes_height(&self) -> f32 {
        if self.game.own_modes().len() > MODES_IN_A_ROW { 2.0 * BUTTON + ROW_GAP } else { MODE_HEIGHT }
    }

    fn draw_modes(&mut self, context: &mut Context, area: &mut Rect) {
        let rows = area.cut_top(self.modes_height());
        for (index, mode) in self.game.own_modes().iter().enumerate() {
            if context.stage.button(
                Button::new(mode.title, mode.icon).selected(index == self.mode()),
                mode_cell(rows, self.game.own_modes().len(), index),
            ) {
                self.mode = Some(index);
                self.publish_best(context);
                self.remember_picks(context);
            }
        }
        let (mode, records, stage) =
            (&self.game.modes[self.mode()], context.profile.game(self.game), &mut context.stage);
        let plate = area.cut_top(62.0).inset(0.0, GAP);
        stage.plate(plate);
        let mut words = plate.inset(12.0, 4.0);
        let mode_records = records.mode(mode.name);
        let best = mode_records.highest();
        let (badge, figure) = match mode.medals_for(best) {
            _ if mode.medals().is_none() => (&art::STAR, mode_records.stars()),
            0 => (&art::ICON_TROPHY, best),
            medals => (&art::MEDAL[medals - 1], best),
        };
        if mode.medals().is_some() && mode_records.best().is_assisted() {
            marks::assisted(stage, &mut words);
        }
        marks::figure(stage, figure, &mut words, outlined(19.0));
        stage.canvas.draw(badge, badge.fitted(words.cut_right(38.0).inset(5.0, 4.0)));
        stage.canvas.text_in(mode.blurb.text(), words, outlined(14.0).left());
    }

    fn draw_ways_in(&mut self, context: &mut Context, mut row: Rect) {
        let (game, mode) = (self.game, self.mode());
        let mut start = Button::new(Phrase("Start"), &art::ICON_PLAY).main();
        if let Some(is_of_picked_mode) = self.draw_continue(context, &mut row) {
            start = Button::new(Phrase("New run"), &art::ICON_PLUS).coloured(palette::ORANGE);
            start = if is_of_picked_mode { start } else { start.main() };
        }
        if context.stage.button(start, row) {
            match game.campaign_in(mode) {
                Some(_) => context.go(Open::OnTop, LevelMap::new(game, mode, None)),
                None => Play::brief(game, game.setup(mode, context.seed()), Open::OnTop, context),
            }
        }
    }

    /// Takes room for the unfinished runs, if there are any, and says whether Continue is for the picked mode.
    fn draw_continue(&self, context: &mut Context, row: &mut Rect) -> Option<bool> {
        let (game, profile) = (self.game, &context.profile);
        let of_picked_mode = profile.latest_run(game, |run| run.mode == game.modes[self.mode()].name);
        let run = of_picked_mode.or_else(|| profile.latest_run(game, |_| true))?;
        let is_of_picked_mode = of_picked_mode.is_some();
        let count = profile.unfinished(game).count();
        let list = row.cut_right(BUTTON + 2.0 * GAP).cut_right(BUTTON + GAP);
        // The run of another mode steps aside, and shows that mode's icon.
        let (resume, share) = match game.mode_named(&run.mode).filter(|_| !is_of_picked_mode) {
            Some(other) => (Button::new(Phrase("Continue"), game.modes[other].icon), 0.4),
            None if run.daily.is_some() => (Button::new(Phrase("Continue"), &art::ICON_CALENDAR).main(), 0.6),
            None => (Button::new(Phrase("Continue"), &art::ICON_PLAY).main(), 0.6),
        };
        let chosen = context.stage.button(resume, row.cut_left(row.w * share)).then(|| run.clone());
        row.cut_left(GAP);
        if let Some(run) = chosen {
            Play::resume(&run, Open::OnTop, context);
        }
        let label = text!("{count}");
        let all = Button::icon(Phrase("Unfinished runs"), &art::ICON_LIST).labelled(&label);
        if context.stage.button(all, list) {
            context.go(Open::OnTop, UnfinishedRuns::new(game));
        }
        Some(is_of_picked_mode)
    }

    fn draw_extras(&mut self, context: &mut Context, mut row: Rect) {
        let (game, mode) = (self.game, self.mode());
        let has_ghost =
            game.campaign_in(mode).is_none() && Occasion::own_best_code(&context.profile, game, mode).is_some();
        let count = game.sideshows.len() + usize::from(has_ghost);
        let race_area = row.cut_right(
            if count > MODES_IN_A_ROW { BUTTON } else { row.w / count.max(1) as f32 } * f32::from(u8::from(has_ghost)),
        );
        row.cut_right(if has_ghost { ROW_GAP } else { 0.0 });
        for (index, sideshow) in game.sideshows.iter().enumerate() {
            let button = Button::new(sideshow.title, sideshow.icon).coloured(palette::BLUE);
            if context.stage.button(button, row.column(game.sideshows.len(), ROW_GAP, index)) {
                sideshow::open(game, sideshow, "", context);
            }
        }
        let race = Button::new(Phrase("Race your best"), &art::ICON_GHOST);
        let race = if count > MODES_IN_A_ROW { race.labelled("") } else { race };
        if has_ghost && context.stage.button(race, race_area) {
            match Occasion::own_best(&context.profile, game, mode) {
                Some(best) if best.has_current_rules() => {
                    Play::start(game, best.setup.clone(), Occasion::racing_own(best), Open::OnTop, context);
                }
                Some(best) => context.go(Open::OnTop, super::challenge::Challenge::new(vec![best])),
                None => context.notify(crate::replay::CodeError::Damaged.phrase()),
            }
        }
    }
}

impl Room for Title {
    fn sign(&self) -> Sign {
        Sign {
            mode: if self.mode() == 0 { "" } else { self.game.modes[self.mode()].name },
            ..Sign::menu("title", Some(self.game))
        }
    }

    fn enter(&mut self, context: &mut Context) {
        let unfinished =
            context.profile.latest_run(self.game, |_| true).and_then(|run| self.game.mode_named(&run.mode));
        let wishes = [self.mode, unfinished, picks::mode(&context.profile, self.game)];
        self.mode = wishes.into_iter().flatten().find(|mode| *mode < self.game.own_modes().len());
        self.character = picks::character(&context.profile, self.game);
        self.publish_best(context);
        awards::show_unseen(self.game, context);
    }

    fn input(&mut self, _at: f64, input: Input, context: &mut Context) {
        let stage = &mut context.stage;
        let page = self.drawn.and_then(|(pose, _)| pose.part(Role::Eyes)).map_or(Page::GAME, |(eyes, _)| eyes.page);
        if let (false, Input::Press(_, pixel), Some((pose, place)), Some(atlas)) =
            (stage.controls.take(input), input, self.drawn, &stage.atlases[page.slot()])
        {
            let point = stage.menu_camera.to_units(pixel);
            if pose.hits(atlas, place, point) {
                self.tickled = 0.0;
                stage.effects.play(sounds::MOVE);
                stage.effects.overlay.burst(point, Burst::sparks(palette::BUTTER, 6));
            }
        }
    }

    fn frame(&mut self, context: &mut Context) {
        let stage = &mut context.stage;
        self.scenery.draw(stage);
        let height = self.modes_height() + LOWER_CONTROLS;
        let (mut show, mut controls);
        if stage.is_wide() {
            show = stage.safe.inset(14.0, 10.0).limited(740.0, 400.0);
            controls = show.cut_right((show.w * 0.52).min(340.0)).limited(340.0, height).offset(vec2(0.0, 26.0));
            show = show.inset(8.0, 0.0).limited(330.0, 270.0).offset(vec2(0.0, 10.0));
        } else {
            show = stage.safe.inset(14.0, 10.0).limited(360.0, 700.0);
            show.cut_top(52.0);
            controls = show.cut_bottom(height);
        }
        let logo = show.cut_top(show.h * 0.48).inset(0.0, 4.0).limited(320.0, 125.0);
        let bob = vec2(0.0, 4.0 * tween::sway(stage.time, 2.4) * stage.motion());
        stage.canvas.draw(
            self.game.logo,
            self.game.logo.fitted(logo.offset(bob)).turned(0.012 * tween::sway(stage.time, 3.7) * stage.motion()),
        );
        if let Some(mascot) = self.game.mascot {
            mascot(stage, show.center());
        }
        self.draw_character(context, show.center() - vec2(0.0, 20.0));
        self.draw_modes(context, &mut controls);
        self.draw_ways_in(context, controls.cut_top(64.0));
        controls.cut_top(GAP);
        self.draw_extras(context, controls.cut_top(BUTTON));
        context.back_button();
        if context.settings_buttons() {
            context.go(Open::OnTop, SettingsRoom::default());
        }
    }
}
