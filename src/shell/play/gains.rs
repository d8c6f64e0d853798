//! The panel beside the results: the tickets, the awards, and how far the run got with the missions on offer.

use crate::engine::layout::Layout;
use crate::engine::stage::Stage;
use crate::engine::text::inked;
use crate::engine::{Rect, palette};
use crate::games::Mission;
use crate::profile::Award;
use crate::shell::awards::{self, ROW_HEIGHT};
use crate::shell::fair;
use crate::text;

/// Missions give way to awards beyond this many rows.
const USUAL_ROWS: usize = 5;
/// A panel's rim and ribbon.
const MARGINS: f32 = 48.0;

#[derive(Default)]
pub struct Gains {
    /// Before the run, and after it.
    pub tickets: [u32; 2],
    /// With any that earlier results did not get to show.
    pub awards: Vec<Award>,
    /// Those that are still to do, each with the figure that the run reached.
    pub missions: Vec<(&'static Mission, u32)>,
}

impl Gains {
    fn rows(&self) -> usize {
        let others = 1 + self.awards.len();
        others + self.missions.len().min(USUAL_ROWS.saturating_sub(others))
    }

    /// `None` if there is nothing to show.
    pub fn height(&self) -> Option<f32> {
        (self.tickets[1] > self.tickets[0]).then(|| self.rows() as f32 * ROW_HEIGHT + MARGINS)
    }

    /// The figures have moved `share` of their way.
    pub fn draw(&self, share: f32, panel: Rect, stage: &mut Stage) {
        let mut list = stage.panel(panel, awards::HEADING.text());
        let (height, [before, after]) = (list.h / self.rows() as f32, self.tickets);
        let earned = ((after - before) as f32 * share).round() as u32;
        fair::draw_tickets(&text!("+{earned}"), before + earned, list.cut_top(height), stage);
        awards::draw(&self.awards, list.cut_top(height * self.awards.len() as f32), stage);
        for (mission, reached) in self.missions.iter().take(self.rows() - 1 - self.awards.len()) {
            let mut row = list.cut_top(height).inset(0.0, 1.0);
            stage.well(row);
            let mut gauge = row.cut_right(70.0).inset(4.0, 4.0);
            stage.canvas.text_in(&mission.task(), row.inset(5.0, 1.0), inked(13.0).left());
            stage.bar(gauge.cut_bottom(11.0), *reached as f32 * share / mission.goal as f32, palette::LIME);
            stage.canvas.text_in(&text!("{reached}/{}", mission.goal), gauge, inked(12.0));
        }
    }
}
