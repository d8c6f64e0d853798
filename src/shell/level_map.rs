//! A campaign's levels as a winding trail, a chapter at a time.

use super::backdrop::Scenery;
use super::context::{Context, Room};
use super::play::Play;
use super::room::{Open, Sign};
use crate::engine::art::{self, sounds};
use crate::engine::colour::{Colour, Paint};
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::{at, still};
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::widgets::{BUTTON, Button, FRAME, under_ribbon};
use crate::engine::{Rect, palette, tween, vec2};
use crate::games::{Cabinet, Campaign, Chapter, Emblem, Level, Setup};
use crate::profile::{ModeRecords, Profile, SavedRun};
use crate::text;
use arrayvec::ArrayVec;
use std::ops::RangeInclusive;

/// A longer chapter is shared evenly among several pages.
const MOST_ON_A_PAGE: usize = 12;
/// This many or fewer get wider cells.
const FEW: usize = 5;
/// Under a level with less room than this, its name may take two lines.
const NARROW_CELL: f32 = 90.0;
const FOOTER_WIDTH: f32 = 216.0;

pub struct LevelMap {
    game: &'static Cabinet,
    mode: usize,
    campaign: &'static Campaign,
    /// The number of each page's first level.
    pages: Vec<usize>,
    page: usize,
    /// The page's levels.
    levels: Vec<(String, Emblem)>,
    scenery: Scenery,
    /// How many levels had been won when the map was last on show.
    levels_won: Option<usize>,
}

/// The first level of each page that these levels take.
fn pages_of(levels: RangeInclusive<usize>) -> impl Iterator<Item = usize> {
    let count = levels.clone().count().max(1);
    levels.step_by(count.div_ceil(count.div_ceil(MOST_ON_A_PAGE)))
}

impl LevelMap {
    /// On this chapter, counted from 0, or else on that of the level left unfinished or next to win.
    pub fn new(game: &'static Cabinet, mode: usize, chapter: Option<usize>) -> Self {
        let campaign = game.campaign_in(mode).expect("only a campaign has a map");
        let scenery = Scenery::of(game, &game.setup(mode, 0));
        let pages = (0..campaign.chapters.len()).flat_map(|chapter| pages_of(campaign.levels_in(chapter))).collect();
        let mut map = Self { game, mode, campaign, pages, page: 0, levels: Vec::new(), scenery, levels_won: None };
        if let Some(chapter) = chapter {
            map.show_level(campaign.chapters.get(chapter).map_or(campaign.levels, |chapter| chapter.first));
        }
        map
    }

    fn chapter(&self) -> &'static Chapter {
        &self.campaign.chapters[self.campaign.chapter_of(self.number(0))]
    }

    fn records<'a>(&self, profile: &'a Profile) -> &'a ModeRecords {
        profile.game(self.game).mode(self.game.modes[self.mode].name)
    }

    /// The number of the level that a run is on, if that is one of this map's.
    fn level_of(&self, run: &SavedRun) -> Option<usize> {
        (run.level > 0 && run.mode == self.game.modes[self.mode].name).then_some(run.level)
    }

    fn shade(&self, depth: f32) -> Colour {
        self.chapter().ground.mixed(palette::PLUM, depth)
    }

    /// Rolling ground in a frame, with props in the footer's corners and wherever the trail leaves a gap.
    fn draw_land(&self, stage: &mut Stage, board: Rect, trail: Rect) {
        const SLICES: usize = 40;
        let (land, ground) = (board.inset(FRAME + 6.0, FRAME + 6.0), self.chapter().ground);
        stage.canvas.nine_slice(&art::PANEL, board, 0.5, Paint::PLAIN);
        stage.canvas.fill(land, ground.mixed(palette::WHITE, 0.16));
        for (hill, slice) in (1..4).flat_map(|hill| (0..SLICES).map(move |slice| (hill as f32, slice as f32))) {
            let [left, right] = [slice, slice + 1.0].map(|edge| {
                let along = land.w * edge / SLICES as f32;
                vec2(
                    land.x + along,
                    land.y + land.h * (hill * 0.27 - 0.04) + 13.0 * tween::sway(along + hill * 130.0, 330.0),
                )
            });
            let colour = if hill == 1.0 { ground.mixed(palette::WHITE, 0.07) } else { self.shade(0.12 * (hill - 2.0)) };
            stage.canvas.shape([left, right, vec2(right.x, land.bottom()), vec2(left.x, land.bottom())], [colour; 4]);
        }
        stage.frame(land.inset(-FRAME, -FRAME));
        let spare_cells = (self.levels.len()..self.levels.len().next_multiple_of(self.columns(trail)))
            .map(|index| (self.cell(trail, index).center() + vec2(0.0, 18.0), 52.0));
        let corners = [(land.x, 1.0), (land.right(), -1.0)].into_iter().flat_map(|(edge, inward)| {
            [(26.0, 12.0, 38.0), (80.0, 18.0, 30.0), (130.0, 10.0, 34.0)]
                .into_iter()
                .filter(|(along, ..)| along + 20.0 < (land.w - FOOTER_WIDTH) / 2.0)
                .map(move |(along, up, size)| (vec2(edge + inward * along, land.bottom() - up), size))
        });
        for ((foot, size), prop) in spare_cells.chain(corners).zip(self.chapter().props.iter().cycle()) {
            stage.canvas.draw(prop, still(foot).scaled(size / prop.size().max_element()));
        }
    }

    fn columns(&self, area: Rect) -> usize {
        match (self.levels.len(), area.w > area.h) {
            (count @ ..=FEW, true) => count,
            (count, true) => count.div_ceil(2),
            (..=FEW, false) => 2,
            (_, false) => 3,
        }
    }

    /// The number of the page's level at `index`.
    fn number(&self, index: usize) -> usize {
        self.pages[self.page] + index
    }

    fn setup(&self, index: usize, seed: u64) -> Setup {
        Setup { level: Level::Campaign(self.number(index)), ..self.game.setup(self.mode, seed) }
    }

    fn show_level(&mut self, number: usize) {
        self.show(self.pages.iter().rposition(|first| *first <= number).unwrap_or(0));
    }

    fn show(&mut self, page: usize) {
        self.page = page;
        let end = self.pages.get(page + 1).copied().unwrap_or(self.campaign.levels + 1);
        self.scenery = Scenery::of(self.game, &self.setup(0, 0));
        let level = |index| (self.game.name_of(&self.setup(index, 0)), (self.campaign.emblem)(self.number(index)));
        self.levels = (0..end - self.number(0)).map(level).collect();
    }

    /// The cell of a level; every other row runs backwards, so that the trail winds.
    fn cell(&self, area: Rect, index: usize) -> Rect {
        let (count, columns) = (self.levels.len(), self.columns(area));
        let (row, column) = (index / columns, index % columns);
        area.cell(
            [columns, count.div_ceil(columns)],
            0.0,
            row * columns + if row % 2 == 0 { column } else { columns - 1 - column },
        )
    }

    /// A level's button, with room under it for its name.
    fn stop(&self, area: Rect, index: usize) -> Rect {
        let cell = self.cell(area, index);
        let height = (cell.h - if cell.w < NARROW_CELL { 49.0 } else { 36.0 }).min(84.0);
        centred(cell.center() - vec2(0.0, 5.0), (cell.w - 20.0).min(height * 1.2), height)
    }

    /// Returns where its emblem goes, and whether the level is open.
    fn draw_level(&self, context: &mut Context, area: Rect, index: usize, next: usize) -> (Rect, bool) {
        let (number, stop, records) = (self.number(index), self.stop(area, index), self.records(&context.profile));
        let open = number <= next + self.campaign.open_ahead || records.stars_on(number) > 0;
        let stage = &mut context.stage;
        let button = Button::blank(Phrase("Level")).numbered(number);
        let button = if number == next { button.main() } else { button }.coloured(if open {
            self.chapter().colour
        } else {
            self.chapter().ground.mixed(palette::WHITE, 0.42)
        });
        if number == next {
            let growth = -6.0 - 2.0 * tween::sway(stage.time, 1.4) * stage.motion();
            stage.canvas.nine_slice(&art::SLAB, stop.inset(growth - 2.0, growth - 2.0), 1.45, palette::PLUM);
            stage.canvas.nine_slice(&art::SLAB, stop.inset(growth, growth), 1.35, palette::GOLD);
        }
        let (chosen, face) = stage.button_face(button, stop);
        let cell = self.cell(area, index);
        let height = if cell.h - stop.h > 48.0 { 30.0 } else { 15.0 };
        let name = centred(
            vec2(stop.center().x, stop.bottom() + 15.0 + (height - 15.0) / 3.0),
            cell.w - if cell.w < NARROW_CELL || height == 15.0 { 2.0 } else { 18.0 },
            height,
        );
        stage.canvas.text_in(
            translate(&self.levels[index].0),
            name,
            outlined(if self.levels.len() > FEW { 12.5 } else { 15.0 }),
        );
        match chosen {
            true if open => Play::brief(self.game, self.setup(index, context.seed()), Open::OnTop, context),
            true => {
                stage.effects.play(sounds::REFUSE);
                context.notify(Phrase("Win level {} first.").with(next));
            }
            false => {}
        }
        (face, open)
    }

    fn draw_levels(&self, context: &mut Context, area: Rect) {
        let next = self.records(&context.profile).levels_won() + 1;
        for index in 1..self.levels.len() {
            let (from, to) = (self.stop(area, index - 1), self.stop(area, index));
            // Between rows the trail bows outwards, round the level's name.
            let bow = if from.y == to.y {
                vec2(0.0, 9.0)
            } else {
                vec2((from.center().x - area.center().x).signum() * (from.w / 2.0 + 12.0), 0.0)
            };
            for share in (1..12).map(|dot| dot as f32 / 12.0) {
                let position = from.center().lerp(to.center(), share) + bow * tween::pulse(share).sqrt().sqrt();
                context.stage.canvas.paint(
                    &art::DOT,
                    at(position).scaled(0.42),
                    if self.number(index) <= next { palette::CREAM } else { self.shade(0.35) },
                );
            }
        }
        let faces: ArrayVec<_, MOST_ON_A_PAGE> =
            (0..self.levels.len()).map(|index| self.draw_level(context, area, index, next)).collect();
        let (stage, profile) = (&mut context.stage, &context.profile);
        for ((face, open), (_, emblem)) in faces.iter().zip(&self.levels) {
            emblem(face.inset(8.0, 8.0), if *open { Paint::PLAIN } else { Paint::silhouette(self.shade(0.15)) }, stage);
        }
        for (index, (face, open)) in faces.into_iter().enumerate() {
            stage.canvas.text(
                &text!("{}", self.number(index)),
                vec2(face.x + 4.0, face.bottom() - 8.0),
                outlined(17.0).left(),
            );
            if open {
                stage.stars(
                    vec2(face.center().x, face.y),
                    18.0,
                    self.records(profile).stars_on(self.number(index)) as f32,
                );
            } else {
                stage.canvas.draw(&art::ICON_LOCK, at(face.point() + face.size() - 8.0).scaled(0.75));
            }
            if open && profile.unfinished(self.game).any(|run| self.level_of(run) == Some(self.number(index))) {
                stage.paused_badge(face.point() + face.size() - 8.0);
            }
        }
    }
}

impl Room for LevelMap {
    fn sign(&self) -> Sign {
        Sign::menu("map", Some(self.game))
    }

    fn address(&self) -> String {
        self.game.map_address(self.mode, self.campaign.chapter_of(self.number(0)))
    }

    fn enter(&mut self, context: &mut Context) {
        let won = self.records(&context.profile).levels_won();
        let has_advanced = self.levels_won.replace(won).is_some_and(|before| won > before);
        let unfinished =
            context.profile.latest_run(self.game, |run| self.level_of(run).is_some()).filter(|_| !has_advanced);
        if self.levels.is_empty() || has_advanced {
            self.show_level(unfinished.map_or(won + 1, |run| run.level));
        }
    }

    fn frame(&mut self, context: &mut Context) {
        self.scenery.draw(&mut context.stage);
        let stage = &mut context.stage;
        let board = stage.sheet_area().limited(680.0, if stage.is_wide() { 380.0 } else { 600.0 });
        let mut area = under_ribbon(board);
        let mut footer = area.cut_bottom(BUTTON).limited(FOOTER_WIDTH, BUTTON).offset(vec2(0.0, 3.0));
        self.draw_land(stage, board, area);
        stage.ribbon(board, self.chapter().name.text());
        self.draw_levels(context, area);

        let (stage, count) = (&mut context.stage, self.pages.len());
        if stage.button(Button::icon(Phrase("Previous"), &art::ICON_BACK), footer.cut_left(BUTTON)) {
            self.show((self.page + count - 1) % count);
        }
        if stage.button(Button::icon(Phrase("Next"), &art::ICON_NEXT), footer.cut_right(BUTTON)) {
            self.show((self.page + 1) % count);
        }
        let stars: u32 =
            (0..self.levels.len()).map(|index| self.records(&context.profile).stars_on(self.number(index))).sum();
        stage.canvas.draw(&art::STAR, at(footer.center() - vec2(36.0, 0.0)).scaled(0.65));
        stage.canvas.text(
            &text!("{stars}/{}", 3 * self.levels.len()),
            footer.center() - vec2(18.0, 0.0),
            outlined(19.0).left(),
        );
        context.back_button();
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_chapter_is_shared_evenly_among_pages() {
        let firsts = |levels| super::pages_of(levels).collect::<Vec<_>>();
        assert_eq!([firsts(9..=20), firsts(1..=17), firsts(5..=29)], [vec![9], vec![1, 10], vec![5, 14, 23]]);
    }
}
