//! How the level is going, what is about to happen, and the perks on offer.

use super::layout::{LAWN_WIDTH, Layout};
use crate::engine::canvas::Canvas;
use crate::engine::colour::Colour;
use crate::engine::controls::Id;
use crate::engine::language::{Line, Phrase, translate};
use crate::engine::layout::{Layout as _, centred};
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::GAP;
use crate::engine::{self, Rect, palette, tween, vec2};
use crate::games::Rules;
use crate::games::garden::art;
use crate::games::garden::boons::{Boon, Boons};
use crate::games::garden::level::{Goal, Score};
use crate::games::garden::portraits::sprite;
use crate::games::garden::rules::{Garden, PERKS_OFFERED, Zombie};
use crate::text;

const BANNER_SECONDS: f32 = 3.0;
/// A tap that was meant for the lawn must not take a perk.
const DEAF_SECONDS: f32 = 0.6;
const PERK_HEIGHT: f32 = 66.0;

#[derive(Default)]
pub struct Banner {
    words: Line,
    seconds_left: f32,
}

impl Banner {
    pub fn show(&mut self, words: &str) {
        *self = Self { words: text!("{words}"), seconds_left: BANNER_SECONDS };
    }

    pub fn draw(&mut self, elapsed: f32, layout: &Layout, stage: &mut Stage) {
        self.seconds_left -= elapsed;
        if self.seconds_left > 0.0 {
            let middle = layout.in_menus(vec2(LAWN_WIDTH / 2.0, layout.lane_height), stage);
            let size = 28.0 * tween::overshoot((BANNER_SECONDS - self.seconds_left) * 4.0).max(0.4);
            let style = outlined(size).coloured(palette::ORANGE).faded(self.seconds_left * 3.0);
            stage.canvas.text_in(&self.words, centred(middle, 340.0, 80.0), style);
        }
    }
}

pub fn boss_of(garden: &Garden) -> Option<&Zombie> {
    garden.state.zombies.iter().find(|zombie| garden.zombie_kind(zombie).boss)
}

/// The bar's share and colour, and what is written on it.
fn progress(garden: &Garden) -> (f32, Colour, Line) {
    let waves = garden.plan.waves.count.map(|count| garden.state.wave as f32 / count.max(1) as f32);
    let (done, wanted) = garden.goal_progress().unwrap_or_default();
    let counted = |words: Phrase| words.with(text!("{done}/{wanted}"));
    match (boss_of(garden), garden.plan.goal, waves) {
        (Some(boss), ..) => (garden.health(boss), palette::RED, text!("{}", translate(&garden.zombie_kind(boss).name))),
        (_, Goal::Breach(_), _) => (done as f32 / wanted as f32, palette::LILAC, counted(Phrase("Lanes broken: {}"))),
        (_, Goal::Spare(_), _) => (waves.unwrap_or(0.0), palette::LEAF, counted(Phrase("Plants lost: {}"))),
        (_, Goal::Gather(_), _) => (waves.unwrap_or(0.0), palette::LEAF, counted(Phrase("Sun saved: {}"))),
        (_, Goal::Fill, _) => (waves.unwrap_or(0.0), palette::LEAF, counted(Phrase("Plots filled: {}"))),
        (_, Goal::Hold, None) => {
            let counts_waves = matches!(garden.plan.score, Score::Waves);
            let words = if counts_waves { Phrase("Waves held: {}") } else { Phrase("Score: {}") };
            (0.0, palette::LIME, words.with(garden.score()))
        }
        (_, Goal::Hold, Some(share)) => (share, palette::LIME, Line::new()),
    }
}

fn has_bar(garden: &Garden) -> bool {
    garden.plan.goal != Goal::Hold || garden.plan.waves.count.is_none_or(|count| count > 1) || boss_of(garden).is_some()
}

/// They stand behind the bar, since they come from another atlas.
pub fn draw_flags(garden: &Garden, bar: Rect, canvas: &mut Canvas) {
    let Some(count) = garden.plan.waves.count.filter(|count| *count > 1 && boss_of(garden).is_none()) else { return };
    let along = |wave: u32| vec2(bar.x + 8.0 + (bar.w - 16.0) * wave as f32 / count as f32, bar.y);
    for wave in (1..=count).filter(|wave| garden.is_big(*wave)) {
        canvas.draw(&art::WAVE_FLAG, at(along(wave) - vec2(0.0, 7.0)).scaled(0.85));
    }
    canvas.draw(&art::ZOMBIE_MARK, at(along(garden.state.wave) - vec2(0.0, 8.0)).scaled(0.8));
}

pub fn draw_progress(garden: &Garden, bar: Rect, stage: &mut Stage) {
    if !has_bar(garden) {
        return;
    }
    let (share, colour, words) = progress(garden);
    stage.bar(bar, share, colour);
    let phases = boss_of(garden).map_or(0, |boss| garden.zombie_kind(boss).phases.len());
    for phase in 1..phases {
        stage.canvas.fill(Rect { x: bar.x + bar.w * phase as f32 / phases as f32 - 1.0, w: 2.0, ..bar }, palette::PLUM);
    }
    stage.canvas.text_in(&words, bar.inset(4.0, -2.0), outlined(14.0));
}

/// A boon's icon, name and line in a row. Gives the room that is left beside the name.
pub fn draw_boon(boon: &Boon, mut area: Rect, aside: f32, stage: &mut Stage) -> Rect {
    let icon = sprite(&boon.icon);
    stage.canvas.draw(icon, icon.fitted(area.cut_left(52.0).limited(42.0, 42.0)));
    let mut words = area.inset(4.0, 4.0);
    let beside = words.cut_right(aside);
    stage.canvas.text_in(translate(&boon.name), words.cut_top(20.0), inked(16.0).left().coloured(palette::ROSE));
    stage.canvas.text_in(translate(&boon.about), words, inked(13.0).left());
    beside
}

/// Gives the place of the perk that was taken. The offer has been up for `age` seconds.
pub fn draw_offer(garden: &Garden, age: f32, is_interactive: bool, stage: &mut Stage) -> Option<usize> {
    stage.veil(tween::ease_out(age / 0.2));
    let rise = 60.0 * (1.0 - tween::overshoot(age / DEAF_SECONDS)) * stage.motion();
    let panel = stage.sheet_area().limited(400.0, PERKS_OFFERED as f32 * (PERK_HEIGHT + GAP) + 44.0);
    let inside = stage.panel(panel.offset(vec2(0.0, rise)), Phrase("Choose a perk").text());
    let mut taken = None;
    for (place, perk) in garden.state.offer.iter().enumerate() {
        let row = inside.row(PERKS_OFFERED, GAP, place);
        let state = if is_interactive { stage.control(Id(Phrase("Perk").0, place), row) } else { Default::default() };
        stage.canvas.nine_slice(
            &engine::art::SLAB,
            row,
            0.7,
            if state.hovered { palette::BUTTER } else { palette::SAND },
        );
        draw_boon(&Boons::all().perks[perk.place()], row, 0.0, stage);
        taken = taken.or((state.chosen && age >= DEAF_SECONDS).then_some(place));
    }
    taken
}
