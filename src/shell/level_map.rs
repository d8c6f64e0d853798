//! A campaign's levels as a winding trail, a chapter at a time.

use super::backdrop::Scenery;
use super::play::Play;
use super::room::{Context, Keep, Room, Sign};
use crate::engine::art::{self, sounds};
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::at;
use crate::engine::text::outlined;
use crate::engine::widgets::{BUTTON, Button};
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::{Cabinet, Campaign, Level, Setup};
use crate::text;

pub struct LevelMap {
    game: &'static Cabinet,
    campaign: &'static Campaign,
    chapter: usize,
    names: Vec<String>,
    scenery: Scenery,
}

impl LevelMap {
    pub fn new(game: &'static Cabinet) -> Self {
        let campaign = game.campaign.as_ref().expect("only a campaign has a map");
        Self {
            game,
            campaign,
            chapter: 0,
            names: Vec::new(),
            scenery: Scenery::of(game, &game.setup(campaign.mode, 0)),
        }
    }

    /// The number of the chapter's level at `index`.
    fn number(&self, index: usize) -> usize {
        self.chapter * self.campaign.chapter_length() + index + 1
    }

    fn setup(&self, index: usize, seed: u64) -> Setup {
        Setup { level: Level::Campaign(self.number(index)), ..self.game.setup(self.campaign.mode, seed) }
    }

    fn show(&mut self, chapter: usize) {
        self.chapter = chapter.min(self.campaign.chapters.len() - 1);
        self.scenery = Scenery::of(self.game, &self.setup(0, 0));
        self.names = (0..self.campaign.chapter_length())
            .map(|index| (self.campaign.level_name)(&self.setup(index, 0).level))
            .collect();
    }

    /// The cell of a level; every other row runs backwards, so that the trail winds.
    fn cell(&self, area: Rect, index: usize) -> Rect {
        let count = self.names.len();
        let columns = if area.w > area.h { count.div_ceil(2) } else { 3 };
        let (row, column) = (index / columns, index % columns);
        area.cell(
            [columns, count.div_ceil(columns)],
            0.0,
            row * columns + if row % 2 == 0 { column } else { columns - 1 - column },
        )
    }

    fn stop(&self, area: Rect, index: usize) -> Vec2 {
        self.cell(area, index).center() + vec2(0.0, if index % 2 == 0 { -12.0 } else { -6.0 })
    }

    fn draw_level(&self, context: &mut Context, area: Rect, index: usize) {
        let (number, centre, records) = (self.number(index), self.stop(area, index), context.profile.game(self.game));
        let (stars, next) = (records.level(number).0, records.levels_won() + 1);
        let (open, stage, label) = (number <= next || stars > 0, &mut context.stage, text!("{number}"));
        let button = match open {
            true if number == next => Button::blank(Phrase("Level")).labelled(&label).main(),
            true => Button::blank(Phrase("Level")).labelled(&label).coloured(self.campaign.chapters[self.chapter].1),
            false => Button::icon(Phrase("Level"), &art::ICON_LOCK).coloured(palette::SLATE),
        };
        if number == next {
            stage.canvas.paint(
                &art::GLOW,
                at(centre).scaled(1.9 + 0.25 * tween::sway(stage.time, 1.4) * stage.motion()),
                palette::BUTTER,
            );
        }
        let chosen = stage.button(button.numbered(number), centred(centre, 58.0, 56.0));
        if open {
            stage.stars(centre - vec2(0.0, 30.0), 19.0, stars as f32);
            stage.canvas.text_in(
                translate(&self.names[index]),
                centred(centre + vec2(0.0, 44.0), self.cell(area, index).w - 8.0, 28.0),
                outlined(12.5),
            );
        }
        match chosen {
            true if open => Play::brief(self.game, self.setup(index, context.seed()), Keep::All, context),
            true => {
                stage.effects.play(sounds::REFUSE);
                context.notify(Phrase("Win level {} first.").with(next));
            }
            false => {}
        }
    }
}

impl Room for LevelMap {
    fn sign(&self) -> Sign {
        Sign::menu("map", Some(self.game))
    }

    fn enter(&mut self, context: &mut Context) {
        let next = context.profile.game(self.game).levels_won() / self.campaign.chapter_length();
        self.show(if self.names.is_empty() || next == self.chapter + 1 { next } else { self.chapter });
    }

    fn frame(&mut self, context: &mut Context) {
        self.scenery.draw(&mut context.stage);
        let stage = &mut context.stage;
        let board = stage.sheet_area().limited(680.0, if stage.is_wide() { 380.0 } else { 600.0 });
        stage.canvas.nine_slice(&art::SLAB, board, 1.4, palette::MIDNIGHT.faded(0.6));
        stage.ribbon(board, self.campaign.chapters[self.chapter].0.text());
        let mut area = board.inset(8.0, 8.0);
        area.cut_top(26.0);
        let mut footer = area.cut_bottom(BUTTON).limited(280.0, BUTTON);
        for index in 1..self.names.len() {
            let (from, to) = (self.stop(area, index - 1), self.stop(area, index));
            // Between rows the trail bows outwards, round the level's name.
            let bow = if (from.y - to.y).abs() > 20.0 {
                vec2((from.x - area.center().x).signum() * 48.0, 0.0)
            } else {
                Vec2::ZERO
            };
            for share in (1..9).map(|dot| dot as f32 / 9.0) {
                stage.canvas.paint(
                    &art::DOT,
                    at(from.lerp(to, share) + bow * tween::pulse(share).sqrt()).scaled(0.34),
                    palette::CREAM.faded(0.5),
                );
            }
        }
        (0..self.names.len()).for_each(|index| self.draw_level(context, area, index));

        let (stage, count) = (&mut context.stage, self.campaign.chapters.len());
        if stage.button(Button::icon(Phrase("Previous"), &art::ICON_BACK), footer.cut_left(56.0)) {
            self.show((self.chapter + count - 1) % count);
        }
        if stage.button(Button::icon(Phrase("Next"), &art::ICON_NEXT), footer.cut_right(56.0)) {
            self.show((self.chapter + 1) % count);
        }
        let stars: u32 =
            (0..self.names.len()).map(|index| context.profile.game(self.game).level(self.number(index)).0.min(3)).sum();
        stage.canvas.draw(&art::STAR, at(footer.center() - vec2(38.0, 0.0)).scaled(0.65));
        stage.canvas.text(
            &text!("{stars}/{}", 3 * self.names.len()),
            footer.center() - vec2(18.0, 0.0),
            outlined(19.0).left(),
        );
        context.back_button();
    }
}
