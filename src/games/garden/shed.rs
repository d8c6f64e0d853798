//! Where stars buy lasting help for the campaign.

use super::art::sounds;
use super::boons::{Boon, Boons};
use super::view::draw_boon;
use crate::engine::language::Phrase;
use crate::engine::layout::Layout;
use crate::engine::scroll::{Grid, Scroll};
use crate::engine::sprite::still;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{BUTTON, Button};
use crate::engine::{Rect, art, palette};
use crate::games::{Exit, Screen, Shelf};
use crate::text;

const ROW_HEIGHT: f32 = 68.0;
const PRICE_WIDTH: f32 = 76.0;
const HEADER_HEIGHT: f32 = 40.0;

#[derive(Default)]
struct Shed {
    scroll: Scroll,
}

pub fn open(_: &str) -> Box<dyn Screen> {
    Box::<Shed>::default()
}

/// What has been earned, less the price of what is owned. Two devices may between them have spent more.
pub fn stars_to_spend(shelf: &Shelf) -> u32 {
    let owned = Boons::all().shed.iter().filter(|boon| shelf.owned.contains(&boon.id));
    shelf.stars.saturating_sub(owned.map(|boon| boon.stars).sum())
}

fn draw_row(boon: &Boon, index: usize, row: Rect, shelf: &Shelf, stage: &mut Stage) -> Option<Exit> {
    stage.well(row);
    let price_area = draw_boon(boon, row, PRICE_WIDTH, stage).limited(PRICE_WIDTH - 4.0, BUTTON);
    if shelf.owned.contains(&boon.id) {
        stage.canvas.paint(&art::ICON_CHECK, still(price_area.center()).scaled(1.3), palette::LIME);
        return None;
    }
    let (price, lacking) = (text!("{}", boon.stars), boon.stars.saturating_sub(stars_to_spend(shelf)));
    let colour = if lacking == 0 { palette::LEAF } else { palette::SLATE };
    let (is_chosen, mut face) =
        stage.button_face(Button::blank(Phrase("Buy")).numbered(index).coloured(colour), price_area);
    stage.canvas.draw(&art::STAR, art::STAR.fitted(face.cut_left(36.0).limited(24.0, 24.0)));
    stage.canvas.text_in(&price, face, outlined(19.0).left());
    is_chosen.then(|| {
        stage.effects.play(if lacking == 0 { sounds::FANFARE } else { sounds::REFUSE });
        if lacking == 0 {
            Exit::Buy(boon.id.clone())
        } else {
            Exit::Notice(Phrase("Earn {} more {star|stars}.").with(lacking).to_string())
        }
    })
}

impl Screen for Shed {
    fn draw(&mut self, stage: &mut Stage, shelf: &Shelf) -> Vec<Exit> {
        let boons = &Boons::all().shed;
        let mut inside = stage.panel(stage.sheet_area().limited(480.0, 600.0), Phrase("Shed").text());
        let mut header = inside.cut_top(HEADER_HEIGHT);
        stage.canvas.text_in(&text!("{}", stars_to_spend(shelf)), header.cut_right(48.0), outlined(24.0).left());
        stage.canvas.draw(&art::STAR, art::STAR.fitted(header.cut_right(38.0).limited(30.0, 30.0)));
        stage.canvas.text_in(Phrase("Stars buy lasting help in the campaign.").text(), header, inked(14.0).left());
        let grid = Grid { count: boons.len(), columns: 1, row_height: ROW_HEIGHT, gap: 4.0 };
        let rows = self.scroll.cells(grid, inside, stage);
        let exits =
            rows.into_iter().filter_map(|(index, row)| draw_row(&boons[index], index, row, shelf, stage)).collect();
        stage.end_scroll();
        exits
    }
}
