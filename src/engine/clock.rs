//! Turns the time of each frame into whole ticks, and the date into days.

use super::language::Line;

pub const TICKS_A_SECOND: u32 = 120;
/// One tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_A_SECOND as f32;
/// After a frame longer than this the player could not have reacted, so the game pauses.
pub const STALL_SECONDS: f64 = 0.5;

pub const SECONDS_A_DAY: f64 = 86_400.0;
/// In the year 7445. A clock that is set later still has a date.
const LAST_DAY: u32 = 2_000_000;

/// Days since 1970, UTC, from seconds.
pub fn day_of(date: f64) -> u32 {
    ((date / SECONDS_A_DAY) as u32).min(LAST_DAY)
}

/// A day as its year, month and number.
pub fn date(day: u32) -> Line {
    let (year, month, number) = datealgo::rd_to_date(day.min(LAST_DAY) as i32);
    crate::text!("{year}-{month:02}-{number:02}")
}

/// This many ticks as minutes and seconds.
pub fn length(ticks: u32) -> Line {
    let seconds = ticks / TICKS_A_SECOND;
    crate::text!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The nearest whole number of ticks.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_A_SECOND as f32 + 0.5) as u32
}

/// Game time, counted in ticks, against the wall clock.
#[derive(Default)]
pub struct Clock {
    /// Ticks run since the clock started.
    pub ticks_run: u64,
    /// A moment on the wall clock, the game time at it, and game seconds to one of the wall's.
    anchor: (f64, f64, f64),
}

impl Clock {
    pub fn started(now: f64) -> Self {
        Self { ticks_run: 0, anchor: (now, 0.0, 1.0) }
    }

    /// Game time at a moment on the wall clock. Measuring from one anchor, rather than adding up
    /// frames, is what makes every frame rate agree.
    pub fn game_time(&self, at: f64) -> f64 {
        let (wall, game, speed) = self.anchor;
        game + (at - wall) * speed * f64::from(TICKS_A_SECOND)
    }

    pub fn set_speed(&mut self, speed: f64, from: f64) {
        if speed != self.anchor.2 {
            self.anchor = (from, self.game_time(from), speed);
        }
    }

    /// Whether a whole tick has yet to be run, to get `lead` ticks ahead of `now`.
    pub fn is_behind(&self, now: f64, lead: f64) -> bool {
        self.game_time(now) + lead >= (self.ticks_run + 1) as f64
    }

    /// How far the picture is from the last tick but one to the last.
    pub fn blend(&self, now: f64) -> f32 {
        (self.game_time(now) - self.ticks_run as f64).clamp(0.0, 1.0) as f32
    }
}
