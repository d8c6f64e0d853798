//! A party: the players gather, and the last one flying wins each round.

use super::{Command, Event, Flier, Voyage};
use crate::engine::clock::ticks;
use crate::engine::input::MOST_SEATS;
use crate::games::Outcome;
use crate::games::tap_flight::Physics;

pub const ROUNDS: u32 = 5;
/// The party starts this long after the last player has joined, and a bot joins one who is still alone.
pub const GATHERING_SECONDS: f32 = 5.0;
const BREAK_SECONDS: f32 = 2.2;
const LANE: f32 = 40.0;

impl<P: Physics> Voyage<P> {
    pub(super) fn gather(&mut self, command: Option<Command>, events: &mut Vec<Event>) {
        let is_alone_at_start = self.state.pause == 1 && self.state.fliers.len() == 1;
        let is_bot = command == Some(Command::AddBot) || is_alone_at_start;
        let has_room = self.state.fliers.len() < MOST_SEATS;
        // A party needs one person.
        if has_room && (command == Some(Command::Join) || is_bot && !self.state.fliers.is_empty()) {
            self.state.fliers.push(Flier { is_bot: command != Some(Command::Join), ..self.new_flier() });
            self.state.pause =
                ticks(if self.state.fliers.len() == MOST_SEATS || is_alone_at_start { 1.5 } else { GATHERING_SECONDS });
            events.push(Event::Joined);
        }
        if !self.state.fliers.is_empty() {
            self.state.pause = self.state.pause.saturating_sub(1);
            self.state.is_gathering = self.state.pause > 0;
            self.line_up();
        }
    }

    /// Side by side, and each round in other places.
    fn line_up(&mut self) {
        let (count, round) = (self.state.fliers.len(), self.state.round as usize);
        for (seat, flier) in self.state.fliers.iter_mut().enumerate() {
            let place = ((seat + round) % count) as f32 - (count - 1) as f32 / 2.0;
            flier.body.position = self.world.layout.breadth / 2.0 + place * LANE;
            flier.was = flier.body.position;
        }
    }

    /// The seats from first to last: by rounds won, and then by gates flown.
    pub fn standings(&self) -> arrayvec::ArrayVec<usize, MOST_SEATS> {
        let fliers = &self.state.fliers;
        let mut seats: arrayvec::ArrayVec<_, MOST_SEATS> = (0..fliers.len()).collect();
        seats.sort_unstable_by_key(|seat| (std::cmp::Reverse((fliers[*seat].wins, fliers[*seat].gates)), *seat));
        seats
    }

    /// A round ends with one flier left, or with only bots. Those who fall last together share it.
    pub(super) fn judge_round(&mut self, events: &mut Vec<Event>) {
        let now = self.state.ticks;
        let flying = || self.state.fliers.iter().filter(|flier| flier.crashed_at.is_none());
        if flying().count() > 1 && flying().any(|flier| !flier.is_bot) {
            return;
        }
        let best = flying().map(|flier| flier.pickups).max();
        for (seat, flier) in self.state.fliers.iter_mut().enumerate() {
            let has_won = match best {
                Some(pickups) => flier.crashed_at.is_none() && flier.pickups == pickups,
                None => flier.crashed_at == Some(now),
            };
            flier.wins += u32::from(has_won);
            events.extend(has_won.then_some(Event::RoundWon(seat)));
        }
        self.state.pause = ticks(BREAK_SECONDS);
    }

    pub(super) fn take_break(&mut self) {
        self.state.pause -= 1;
        if self.state.pause > 0 {
            return;
        }
        self.state.round += 1;
        let leader = &self.state.fliers[self.standings()[0]];
        if leader.wins > ROUNDS / 2 || self.state.round >= ROUNDS {
            self.state.outcome = if leader.is_bot { Outcome::Lost } else { Outcome::Won };
            return;
        }
        let fresh = self.new_flier();
        for flier in &mut self.state.fliers {
            *flier = Flier { is_bot: flier.is_bot, wins: flier.wins, gates: flier.gates, ..fresh };
        }
        self.line_up();
        self.state.course = 0;
        self.state.passed = 0;
        self.state.beats.clear();
        self.extend_course();
    }
}
