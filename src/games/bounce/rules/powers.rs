//! Power-ups, perks, fusions, paddles and ranks are all powers. Each changes the `Stats`, does something once,
//! or does it whenever a moment comes. They stack because nothing else knows them.

use super::{Bounce, Deed, Event, Held, Stat, Stats};
use crate::engine::clock::ticks;
use crate::engine::random::Dice;
use crate::engine::ron;
use crate::engine::shapes::Point;
use crate::games::bounce::art::tables;
use crate::games::{ContentId, Row};
use nanoserde::{DeRon, SerRon};
use std::sync::LazyLock;

/// So many moments may wait, and so many are answered in a tick. A chain of effects then ripples, at a bounded cost.
pub(super) const MOST_WAITING: usize = 128;
const ANSWERED_A_TICK: usize = 4;

pub type PowerId = ContentId<Power>;

#[derive(Clone, Copy, Debug, Default, PartialEq, DeRon)]
pub enum Family {
    #[default]
    Drop,
    Perk,
    Fusion,
    Paddle,
    Rank,
}

#[derive(DeRon)]
pub struct Power {
    pub id: String,
    #[nserde(default)]
    pub family: Family,
    #[nserde(default)]
    pub name: String,
    #[nserde(default)]
    pub about: String,
    #[nserde(default)]
    pub sign: String,
    #[nserde(default)]
    weight: u32,
    #[nserde(default)]
    pub seconds: f32,
    #[nserde(default = "3")]
    pub most: usize,
    /// The two perks that grow into a fusion.
    #[nserde(default)]
    pub of: Vec<String>,
    #[nserde(default)]
    pub adds: Vec<(Stat, f32)>,
    #[nserde(default)]
    pub times: Vec<(Stat, f32)>,
    #[nserde(default)]
    pub gives: Vec<Deed>,
    /// A moment, every how many of it, and what is then done.
    #[nserde(default)]
    pub hooks: Vec<(Moment, u32, Deed)>,
    /// The measure by which the profile remembers that it has been held.
    #[nserde(default)]
    pub found: String,
}

#[derive(Clone, Copy, Debug, PartialEq, SerRon, DeRon)]
pub enum Moment {
    /// A board's first serve.
    Start,
    Paddle,
    /// The paddle's tips.
    Edge,
    Smash,
    Wall,
    Ceiling,
    /// By a ball.
    Hit,
    SparkHit,
    Break,
    Blast,
    Gem,
    Power,
    /// A ball falls out.
    Miss,
    /// A life is lost.
    Hurt,
    /// The paddle stops a shot.
    Block,
    Second,
}

static TABLE: LazyLock<Vec<Power>> = LazyLock::new(|| {
    let files = [
        (Family::Drop, tables::POWERS),
        (Family::Perk, tables::PERKS),
        (Family::Fusion, tables::FUSIONS),
        (Family::Paddle, tables::PADDLES),
        (Family::Rank, tables::RANKS),
    ];
    let rows = |(family, text): (Family, &str)| {
        let rows: Vec<Power> = ron::read(text).expect("the tests read these files");
        rows.into_iter().map(move |row| Power { family, found: format!("found_{}", row.id), ..row })
    };
    files.into_iter().flat_map(rows).collect()
});

impl Row for Power {
    fn id(&self) -> &str {
        &self.id
    }
}

impl Power {
    pub fn all() -> &'static [Self] {
        &TABLE
    }

    pub fn named(id: &str) -> Option<PowerId> {
        PowerId::named(&TABLE, id)
    }
}

impl Family {
    pub fn members(self) -> impl Iterator<Item = PowerId> + Clone {
        (0..TABLE.len()).filter(move |place| TABLE[*place].family == self).map(|place| PowerId::at(&TABLE, place))
    }
}

impl PowerId {
    pub fn row(self) -> &'static Power {
        &TABLE[self.place()]
    }

    /// The one that this perk is half of.
    pub fn fusion(self) -> Option<Self> {
        let place = TABLE.iter().position(|row| row.of.iter().any(|id| id == self.name()))?;
        Some(Self::at(&TABLE, place))
    }
}

impl Bounce {
    /// The ticks left of each of this power-up that is running, oldest first.
    pub fn ticks_left(&self, power: PowerId) -> impl Iterator<Item = u32> {
        self.state.running.iter().filter(move |held| held.power == power).map(|held| held.ticks_left)
    }

    pub fn copies_of(&self, power: PowerId) -> usize {
        self.state.kit.iter().filter(|held| held.power == power).count()
    }

    pub(super) fn update_stats(&mut self) {
        let rows = self.state.kit.iter().chain(&self.state.running).map(|held| held.power.row());
        self.stats = Stats::of(rows.clone());
        self.hooked = rows.flat_map(|row| &row.hooks).fold(0, |bits, (moment, ..)| bits | 1 << *moment as u32);
    }

    pub(super) fn draw_power(&self, dice: &Dice) -> Option<PowerId> {
        let tickets = Family::Drop.members().flat_map(|power| std::iter::repeat_n(power, power.row().weight as usize));
        tickets.clone().nth(dice.below(tickets.count() as u32) as usize)
    }

    /// A power-up runs for its time, and any other power for the rest of the run.
    pub fn grant(&mut self, power: PowerId) {
        let row = power.row();
        if row.family != Family::Drop {
            self.state.kit.push(Held { power, ticks_left: 0, tally: 0 });
        } else if row.seconds > 0.0 {
            if self.ticks_left(power).count() >= row.most {
                self.end_oldest(|running| running == power);
            }
            let ticks_left = ticks(row.seconds * self.stats[Stat::Duration]);
            self.state.running.push(Held { power, ticks_left, tally: 0 });
        }
        self.update_stats();
        row.gives.iter().for_each(|deed| self.act(deed, self.paddle_top()));
    }

    /// Tells the hooks of a moment. They answer in their turn.
    pub(super) fn announce(&mut self, moment: Moment, at: Point) {
        if self.hooked & 1 << moment as u32 != 0 && self.state.waiting.len() < MOST_WAITING {
            self.state.waiting.push((moment, at));
        }
    }

    pub(super) fn run_hooks(&mut self) {
        for _ in 0..ANSWERED_A_TICK.min(self.state.waiting.len()) {
            let (moment, at) = self.state.waiting.remove(0);
            for place in 0..self.state.kit.len() + self.state.running.len() {
                self.answer(place, moment, at);
            }
        }
    }

    /// `place` counts through the kit and then the power-ups.
    fn answer(&mut self, place: usize, moment: Moment, at: Point) {
        let Some(held) = self.state.kit.iter_mut().chain(&mut self.state.running).nth(place) else { return };
        let power = held.power;
        let hooks = power.row().hooks.iter().filter(|(awaited, ..)| *awaited == moment);
        held.tally += u32::from(hooks.clone().any(|(_, every, _)| *every > 1));
        let tally = held.tally;
        for (_, _, deed) in hooks.filter(|(_, every, _)| tally.is_multiple_of(*every)) {
            self.events.push(Event::Acted(power));
            self.act(deed, at);
        }
    }

    fn end_oldest(&mut self, is_meant: impl Fn(PowerId) -> bool) {
        if let Some(oldest) = self.state.running.iter().position(|held| is_meant(held.power)) {
            self.state.running.remove(oldest);
        }
        self.update_stats();
    }

    pub(super) fn spend_net(&mut self) {
        self.end_oldest(|power| power.row().adds.iter().any(|(stat, _)| *stat == Stat::Net));
    }

    pub(super) fn run_powers_down(&mut self) {
        self.state.running.iter_mut().for_each(|held| held.ticks_left = held.ticks_left.saturating_sub(1));
        if self.state.running.extract_if(.., |held| held.ticks_left == 0).count() > 0 {
            self.update_stats();
        }
    }
}
