//! Where an expedition's paddle and rank are chosen.

use super::rules::{Family, Outfit, Power};
use super::{EXPEDITION, art};
use crate::engine::colour::Paint;
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::sprite::{Sprite, still};
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::widgets::{BUTTON, Button, GAP, WayIn};
use crate::engine::{Rect, art as shell, palette};
use crate::games::{Achievement, Exit, Screen, Setup, Shelf};
use crate::text;

/// A window of at least this shape gets the wide court.
const WIDE_SHAPE: f32 = 1.3;

const fn paddle(
    id: &'static str,
    title: Phrase,
    icon: &'static Sprite,
    feat: (Phrase, &'static str, u32),
) -> Achievement {
    Achievement { id, title, icon, task: feat.0, measure: feat.1, goal: feat.2 }
}

/// What each does is in assets/bounce/paddles.ron.
pub static PADDLES: [Achievement; 8] = [
    paddle(
        "plain",
        Phrase("Old faithful"),
        &art::PADDLE_PLAIN,
        (Phrase("Clear {} boards of an expedition."), "boards", 0),
    ),
    paddle("mallet", Phrase("Mallet"), &art::PADDLE_MALLET, (Phrase("Land {} smashes in one run."), "smashes", 40)),
    paddle("magpie", Phrase("Magpie"), &art::PADDLE_MAGPIE, (Phrase("Catch {} gems in one run."), "gems", 1500)),
    paddle("hornet", Phrase("Hornet"), &art::PADDLE_HORNET, (Phrase("Block {} shots in one run."), "blocks", 30)),
    paddle("ember", Phrase("Ember"), &art::PADDLE_EMBER, (Phrase("Clear {} boards of an expedition."), "boards", 16)),
    paddle(
        "crescent",
        Phrase("Crescent"),
        &art::PADDLE_CRESCENT,
        (Phrase("Make {} fusions in one run."), "fusions", 4),
    ),
    paddle("twin", Phrase("Twins"), &art::PADDLE_TWIN, (Phrase("Win an expedition at rank {}."), "rank", 2)),
    paddle("prism", Phrase("Prism"), &art::PADDLE_PRISM, (Phrase("Have {} balls in play."), "balls", 200)),
];

struct Camp {
    setup: Setup,
    /// The places of the paddle and the rank on show, once the last choice has been looked up.
    picks: Option<[usize; 2]>,
}

pub fn open(setup: &Setup) -> Option<Box<dyn Screen>> {
    (setup.mode == EXPEDITION).then(|| Box::new(Camp { setup: setup.clone(), picks: None }) as _)
}

const PICTURE_HEIGHT: f32 = 62.0;

fn last_picks(shelf: &Shelf) -> [usize; 2] {
    let Ok(outfit) = Outfit::read(shelf.last_choice) else { return [0, 0] };
    [PADDLES.iter().position(|paddle| paddle.id == outfit.paddle.name()).unwrap_or(0), outfit.ranks().count() - 1]
}

/// A well with arrows at its sides that turn `pick` through `count`. Returns the room between them.
fn draw_picker(number: usize, pick: &mut usize, count: usize, mut area: Rect, stage: &mut Stage) -> Rect {
    stage.well(area);
    area = area.inset(4.0, 4.0);
    let tag = Rect::new(area.x, area.y, BUTTON - 4.0, 20.0);
    stage.canvas.text_in(&text!("{}/{count}", *pick + 1), tag, inked(13.0).coloured(palette::BROWN));
    let arrows = [
        (Phrase("Previous"), &shell::ICON_BACK, area.cut_left(BUTTON - 4.0), count - 1),
        (Phrase("Next"), &shell::ICON_NEXT, area.cut_right(BUTTON - 4.0), 1),
    ];
    for (name, icon, place, step) in arrows {
        if stage.button(Button::icon(name, icon).numbered(number), place.limited(BUTTON, BUTTON)) {
            *pick = (*pick + step) % count;
        }
    }
    area.inset(4.0, 0.0)
}

/// A heading over what it does, or else over how it is earned.
fn draw_words(heading: &str, words: &str, is_open: bool, mut area: Rect, stage: &mut Stage) {
    stage.canvas.text_in(heading, area.cut_top(26.0), inked(19.0).coloured(palette::ROSE));
    stage.canvas.text_in(words, area, inked(14.0).coloured(if is_open { palette::PLUM } else { palette::BROWN }));
}

/// Whether it has been earned.
fn draw_paddle(paddle: &Achievement, mut area: Rect, shelf: &Shelf, stage: &mut Stage) -> bool {
    let reached = (shelf.measure)(paddle.measure);
    let is_open = reached >= paddle.goal;
    let picture = area.cut_top(PICTURE_HEIGHT).inset(4.0, 10.0);
    stage.canvas.paint(
        paddle.icon,
        paddle.icon.fitted(picture),
        if is_open { Paint::PLAIN } else { Paint::silhouette(palette::DUSK) },
    );
    let words = match Power::named(paddle.id).filter(|_| is_open) {
        Some(power) => text!("{}", translate(&power.row().about)),
        None => text!("{} ({reached}/{})", paddle.task.with(paddle.goal), paddle.goal),
    };
    if !is_open {
        stage.canvas.draw(&shell::ICON_LOCK, still(picture.center()));
    }
    draw_words(paddle.title.text(), &words, is_open, area, stage);
    is_open
}

/// Whether it is open. `rank` counts from 0.
fn draw_rank(rank: usize, mut area: Rect, shelf: &Shelf, stage: &mut Stage) -> bool {
    let won = (shelf.measure)("rank") as usize;
    let (pips, count) = (area.cut_top(PICTURE_HEIGHT).limited(area.w, 20.0), Family::Rank.members().count());
    for pip in 0..count {
        let colour = if pip < won {
            palette::GOLD
        } else if pip <= rank {
            palette::ROSE
        } else {
            palette::TAN
        };
        let cell = pips.column(count, 2.0, pip);
        stage.canvas.nine_slice(&shell::SLAB, cell.inset(0.0, if pip == rank { -5.0 } else { 2.0 }), 0.3, colour);
    }
    let words = match Family::Rank.members().nth(rank).filter(|_| rank <= won) {
        Some(power) if rank > 1 => Phrase("And also: {}").with(translate(&power.row().about)),
        Some(power) => text!("{}", translate(&power.row().about)),
        None => Phrase("Win an expedition at rank {}.").with(rank),
    };
    draw_words(&Phrase("Rank {}").with(rank + 1), &words, rank <= won, area, stage);
    rank <= won
}

impl Camp {
    fn set_out(&self, [paddle, rank]: [usize; 2], stage: &Stage) -> Option<Exit> {
        let outfit = Outfit {
            paddle: Power::named(PADDLES[paddle].id)?,
            rank: Family::Rank.members().nth(rank)?,
            is_wide: stage.safe.w >= WIDE_SHAPE * stage.safe.h,
        };
        Some(Exit::Play(Setup { choice: outfit.words(), ..self.setup.clone() }))
    }
}

impl Screen for Camp {
    fn draw(&mut self, stage: &mut Stage, shelf: &Shelf) -> Vec<Exit> {
        // A newcomer has nothing to choose yet.
        if !shelf.has_chosen_before && !shelf.can_continue && (shelf.measure)("smashes") < PADDLES[1].goal {
            return Vec::from_iter(self.set_out([0, 0], stage));
        }
        let [paddle, rank] = self.picks.get_or_insert_with(|| last_picks(shelf));
        let (size, grid) = if stage.is_wide() { ((620.0, 290.0), [2, 1]) } else { ((400.0, 450.0), [1, 2]) };
        let mut inside = stage.panel(stage.sheet_area().limited(size.0, size.1), Phrase("Expedition").text());
        let way_in = inside.cut_bottom(58.0).limited(340.0, 58.0);
        inside.cut_bottom(GAP);
        let room = draw_picker(0, paddle, PADDLES.len(), inside.cell(grid, GAP, 0), stage);
        let has_paddle = draw_paddle(&PADDLES[*paddle], room, shelf, stage);
        let room = draw_picker(1, rank, Family::Rank.members().count(), inside.cell(grid, GAP, 1), stage);
        let has_rank = draw_rank(*rank, room, shelf, stage);
        let picks = [*paddle, *rank];
        let exit = match stage.start_or_continue(
            Button::new(Phrase("Start"), &shell::ICON_PLAY),
            shelf.can_continue,
            way_in,
        ) {
            Some(WayIn::Continue) => Some(Exit::Continue),
            Some(WayIn::Start) if has_paddle && has_rank => self.set_out(picks, stage),
            Some(WayIn::Start) => Some(Exit::Notice(Phrase("That has yet to be earned.").text().to_owned())),
            None => None,
        };
        Vec::from_iter(exit)
    }
}
