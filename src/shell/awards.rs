//! Shows medals, characters and achievements that the player has just earned.

use super::context::Context;
use super::question::Question;
use crate::engine::colour::Paint;
use crate::engine::language::{Line, Phrase};
use crate::engine::layout::Layout;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::widgets::Button;
use crate::engine::{Rect, art, palette};
use crate::games::{Cabinet, STALLS};
use crate::profile::Award;

pub const HEADING: Phrase = Phrase("You earned");
const MEDALS: [Phrase; 4] = [Phrase("Bronze: {}"), Phrase("Silver: {}"), Phrase("Gold: {}"), Phrase("Diamond: {}")];
pub const ROW_HEIGHT: f32 = 38.0;

fn words(award: Award) -> Line {
    match award {
        Award::Medal(mode, rank) => MEDALS[rank].with(mode.title),
        Award::Character(character) => Phrase("Unlocked: {}").with(character.name),
        Award::Achievement(achievement) => Phrase("Achievement: {}").with(achievement.title),
        Award::Unlock(unlock) => Phrase("Unlocked: {}").with(unlock.title),
        Award::Mission(mission) => mission.task(),
        Award::Stall(place) => Phrase("Open at the fair: {}").with(STALLS[place].name),
    }
}

fn draw_picture(award: Award, area: Rect, stage: &mut Stage) {
    match award {
        Award::Medal(_, rank) => stage.canvas.draw(&art::MEDAL[rank], art::MEDAL[rank].fitted(area)),
        Award::Character(character) => {
            let pose = character.pose(stage.time * stage.motion());
            let bounds = character.pose(0.0).bounds();
            let scale = (area.size() / bounds.size()).min_element();
            pose.draw(&mut stage.canvas, at(area.center() - bounds.center() * scale).scaled(scale), Paint::PLAIN);
        }
        Award::Unlock(unlock) => stage.canvas.draw(unlock.icon, unlock.icon.fitted(area)),
        Award::Stall(place) => super::backdrop::draw_stall(place, area, stage),
        Award::Mission(_) => {
            stage.canvas.paint(&art::ICON_FLAG, art::ICON_FLAG.fitted(area.inset(3.0, 3.0)), palette::LIME)
        }
        Award::Achievement(achievement) => {
            let rosette = art::ROSETTE.fitted(area);
            stage.canvas.paint(&art::ROSETTE, rosette, palette::PINK);
            stage.canvas.draw(achievement.icon, rosette.scaled(24.0 / achievement.icon.size().x));
        }
    }
}

pub fn draw(awards: &[Award], area: Rect, stage: &mut Stage) {
    for (index, award) in awards.iter().enumerate() {
        let mut row = area.row(awards.len(), 2.0, index);
        stage.well(row);
        draw_picture(*award, row.cut_left(ROW_HEIGHT + 6.0).inset(4.0, 0.0), stage);
        stage.canvas.text_in(&words(*award), row.inset(3.0, 1.0), inked(15.0).left());
    }
}

/// For awards that no results have shown, because the player left too soon or the run was counted without them.
pub fn show_unseen(game: &'static Cabinet, context: &mut Context) {
    let awards = context.profile.game(game).unseen_awards(game);
    if awards.is_empty() {
        return;
    }
    context.profile.edit_records(game).see(&awards);
    let spoken = awards.iter().map(|award| format!("{}. ", words(*award))).collect();
    let height = awards.len() as f32 * ROW_HEIGHT;
    let question = Question::showing(HEADING.text(), spoken, height, move |area, stage| draw(&awards, area, stage));
    context.ask(question.answer(Button::new(Phrase("Done"), &art::ICON_CHECK).main(), |_| {}));
}
