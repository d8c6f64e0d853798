//! Lets a playback jump to any tick: a second one runs ahead, and leaves snapshots to start from.

use super::{Playback, Recording, Unplayable};
use crate::engine::clock::ticks;

const LEAST_SECONDS_APART: f32 = 3.0;
const MOST_SNAPSHOTS: u32 = 240;

struct Milestone {
    ticks: u32,
    next_command: usize,
    snapshot: String,
}

pub struct Timeline {
    scout: Playback,
    spacing: u32,
    milestones: Vec<Milestone>,
}

impl Timeline {
    pub fn new(recording: &Recording) -> Result<Self, Unplayable> {
        let spacing = ticks(LEAST_SECONDS_APART).max(recording.ticks / MOST_SNAPSHOTS);
        Ok(Self { scout: Playback::new(recording)?, spacing, milestones: Vec::new() })
    }

    pub fn is_complete(&self) -> bool {
        self.scout.is_finished()
    }

    /// Looks further ahead for about this many seconds of real time.
    pub fn explore(&mut self, seconds: f64) {
        let deadline = crate::platform::stopwatch() + seconds;
        while !self.is_complete() {
            let (target, left) =
                ((self.milestones.len() as u32 + 1) * self.spacing, deadline - crate::platform::stopwatch());
            if left <= 0.0 || !self.scout.hurry(target, left) || self.is_complete() {
                return;
            }
            let Playback { run, ticks, next, .. } = &self.scout;
            self.milestones.push(Milestone { ticks: *ticks, next_command: *next, snapshot: run.snapshot() });
        }
    }

    /// Starts `playback` again from the last snapshot before `target`, unless it is on the way there and nearer.
    pub fn approach(&self, target: u32, playback: &mut Playback, recording: &Recording) {
        let milestone = self.milestones.iter().rfind(|milestone| milestone.ticks <= target);
        if (milestone.map_or(0, |milestone| milestone.ticks)..=target).contains(&playback.ticks) {
            return;
        }
        let Ok(mut run) = recording.game.run(&recording.setup) else { return };
        let restored = milestone.filter(|milestone| run.restore(&milestone.snapshot));
        (playback.ticks, playback.next) =
            restored.map_or((0, 0), |milestone| (milestone.ticks, milestone.next_command));
        playback.run = run;
    }
}
