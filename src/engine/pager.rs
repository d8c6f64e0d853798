//! A list that is leafed through a page at a time.

use super::language::Phrase;
use super::layout::Layout;
use super::stage::Stage;
use super::text::inked;
use super::widgets::{BUTTON, Button};
use super::{Rect, art, palette};
use crate::text;

const ROW_HEIGHT: f32 = 54.0;
const ROW_GAP: f32 = 4.0;
const FOOTER_WIDTH: f32 = 200.0;

#[derive(Default)]
pub struct Pager {
    page: usize,
}

impl Pager {
    /// The height that shows this many rows on one page.
    pub fn height_for(count: usize) -> f32 {
        count as f32 * (ROW_HEIGHT + ROW_GAP)
    }

    /// Draws the arrows, if there is more than a page, and returns the index and the room of each row on show.
    pub fn rows(&mut self, count: usize, mut area: Rect, stage: &mut Stage) -> Vec<(usize, Rect)> {
        let fitting = |area: Rect| (((area.h + ROW_GAP) / (ROW_HEIGHT + ROW_GAP)) as usize).max(1);
        let footer = (count > fitting(area)).then(|| area.cut_bottom(BUTTON));
        let per_page = fitting(area);
        let pages = count.div_ceil(per_page).max(1);
        self.page = self.page.min(pages - 1);
        if let Some(footer) = footer {
            self.draw_arrows(pages, footer.limited(FOOTER_WIDTH, BUTTON), stage);
        }
        let row = |index| (index, area.cut_top(ROW_HEIGHT + ROW_GAP).cut_top(ROW_HEIGHT));
        (self.page * per_page..count).take(per_page).map(row).collect()
    }

    fn draw_arrows(&mut self, pages: usize, mut area: Rect, stage: &mut Stage) {
        if stage.button(Button::icon(Phrase("Previous"), &art::ICON_BACK), area.cut_left(BUTTON)) {
            self.page = (self.page + pages - 1) % pages;
        }
        if stage.button(Button::icon(Phrase("Next"), &art::ICON_NEXT), area.cut_right(BUTTON)) {
            self.page = (self.page + 1) % pages;
        }
        stage.canvas.text_in(&text!("{}/{pages}", self.page + 1), area, inked(17.0).coloured(palette::BROWN));
    }
}
