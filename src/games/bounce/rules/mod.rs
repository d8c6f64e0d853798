//! The rules of the brick breaker: the order of a tick, and how a run starts, ends and is taken up again.

mod balls;
mod boards;
mod boss;
mod breaking;
mod bricks;
mod creatures;
mod darts;
mod deeds;
mod endless;
mod events;
mod finale;
mod format_1;
mod gems;
mod occupancy;
mod paddle;
mod powers;
mod shots;
mod stampede;
mod state;
mod stats;
mod trip;
mod ways;

pub use balls::{LEAST_STEEPNESS, RECALL_SECONDS};
pub use boss::{Boss, Cavern, FACE_RADIUS, Mood};
pub use breaking::HELP_SECONDS;
pub use bricks::BRICK;
pub use creatures::BAT_RADIUS;
pub use darts::{CANNON_INSET, MOST_SPARKS};
pub use deeds::Deed;
pub use endless::{DANGER_LINE, Rows};
pub use events::{Command, Event};
pub use finale::SLOW_REACH;
pub use gems::TOP_SCORE;
pub use paddle::{Racket, STEEPEST_TURN, SWING_SECONDS};
pub use powers::{Family, Moment, Power, PowerId};
pub use shots::{HALF_BEAM, WARNING_SECONDS};
pub use stampede::HALF_GATE;
pub use state::*;
pub use stats::{Stat, Stats};
pub use trip::{LEVELS_A_CAVERN, Outfit, Route, Trip, WIDE};
pub use ways::{Offer, Stop};

use super::level::{COLUMNS, Design, Kind};
use super::{CABINET, EXPEDITION};
use crate::engine::clock::{TICK, TICKS_A_SECOND};
use crate::engine::ron::{self, Fault};
use crate::engine::shapes::{Point, point};
use crate::games::bounce::art::tables;
use crate::games::{Leg, Level, Outcome, Rules, Setup};
use endless::Descent;
use nanoserde::DeRon;
use paddle::Span;

pub const HEIGHT: f32 = 600.0;
/// Of the usual court, and of an expedition's wide one.
pub const WIDTH: f32 = COLUMNS as f32 * BRICK.x;
pub const WIDE_WIDTH: f32 = 25.0 * BRICK.x;
/// The paddle's top, and its thickness.
pub const PADDLE_Y: f32 = 548.0;
pub const PADDLE_DEPTH: f32 = 16.0;
pub const NET_Y: f32 = 584.0;
const UP: Point = point(0.0, -1.0);
const POINTS_A_LIFE: u32 = 20;
/// The perk that a leg is given.
const SPARE_BALL: &str = "spare";
const USUAL_EVENTS: usize = 1024;

#[derive(DeRon)]
pub struct Tuning {
    lives: u32,
    first_speed: f32,
    speed_a_level: f32,
    speed_a_second: f32,
    top_speed: f32,
    drop_chance: f32,
    pub drop_speed: f32,
}

pub struct Bounce {
    pub tuning: Tuning,
    pub state: State,
    pub stats: Stats,
    pub width: f32,
    /// In the campaign, or 0.
    pub level: usize,
    pub descent: Option<Descent>,
    route: Option<Route>,
    leg: Option<Leg>,
    paddle_scale: f32,
    drop_chance: f32,
    /// A bit for each moment that some power awaits.
    hooked: u32,
    /// Of this tick so far.
    events: Vec<Event>,
    seed: u64,
}

impl Bounce {
    pub fn is_endless(&self) -> bool {
        self.descent.is_some()
    }

    pub fn is_wide(&self) -> bool {
        self.width > WIDTH
    }

    /// A place in the list of caverns.
    pub fn cavern(&self) -> usize {
        match (&self.state.trip, &self.state.boss) {
            (_, Some(boss)) => boss.cavern.place(),
            (Some(trip), _) => self.cavern_of_board(trip.board.saturating_sub(trip.stop.is_some().into())),
            _ => (self.level.saturating_sub(1) / LEVELS_A_CAVERN).min(Cavern::all().len() - 1),
        }
    }

    fn first_speed(&self) -> f32 {
        let of_level = self.tuning.first_speed + self.level as f32 * self.tuning.speed_a_level;
        self.expedition().map_or(of_level, |(route, trip)| trip.grown(route.speed))
    }

    pub fn is_in_play(&self) -> bool {
        self.state.balls.iter().any(|ball| ball.held.is_none_or(|hold| !hold.is_serve))
    }

    fn set_out(&mut self, route: Route, outfit: Outfit) {
        if outfit.is_wide {
            self.width = WIDE_WIDTH;
            self.paddle_scale = route.wide.0;
        }
        self.state.paddle = self.width / 2.0;
        self.state.lives = route.lives;
        self.state.trip = Some(Trip::default());
        self.route = Some(route);
        outfit.ranks().chain([outfit.paddle]).for_each(|power| self.grant(power));
        self.begin_board();
    }

    fn begin_descent(&mut self, (descent, mut perks): (Descent, Vec<String>)) -> Result<(), Fault> {
        if let Some(leg) = self.leg {
            perks.extend(leg.twist().perks.iter().cloned());
            perks.extend((0..leg.gift).map(|_| SPARE_BALL.to_owned()));
        }
        for id in perks {
            self.grant(Power::named(&id).ok_or_else(|| Fault::new(format!("there is no perk {id:?}")))?);
        }
        self.descent = Some(descent);
        self.lay_first_rows();
        Ok(())
    }

    fn lay_level(&mut self, design: &Design) {
        self.lay_bricks(&design.cells, 1.0);
        if let Some(cell) = design.cells.iter().position(|kind| *kind == Kind::Face) {
            self.wake_boss(design.cavern, cell, 1.0);
        }
    }

    fn play(&mut self, command: Option<Command>) {
        let was = self.state.paddle;
        self.state.paddle = self.paddle_at(if let Some(Command::Move(x)) = command { x.into() } else { was });
        let (now, half) = (self.state.paddle, self.half_paddle());
        let span: Span = (was.min(now) - half, was.max(now) + half);
        let launch = command == Some(Command::Launch);
        if launch && self.state.balls.iter().all(|ball| ball.held.is_none()) {
            self.swing();
        }
        match self.state.board.finale {
            Some(finale) => self.play_finale(finale),
            None => self.move_balls(launch, span, now - was),
        }
        self.move_darts();
        self.move_shots();
        self.set_off_fuses();
        self.drop_gems(span);
        self.drop_powers(span);
        self.run_hooks();
        self.run_timers();
        let is_rallying = self.is_in_play() && self.state.board.finale.is_none();
        if is_rallying {
            self.run_board();
        }
        let is_overrun = is_rallying && self.descent.is_some_and(|descent| self.descend(descent));
        if self.state.outcome == Outcome::Running {
            self.judge(is_overrun);
        }
    }

    fn run_timers(&mut self) {
        self.run_powers_down();
        let state = &mut self.state;
        for timer in [&mut state.swing, &mut state.recovery, &mut state.mercy, &mut state.frozen] {
            *timer = timer.saturating_sub(1);
        }
        // Counted only now and then, since it has to look at every dart.
        let sparks = || state.darts.iter().filter(|dart| dart.kind == DartKind::Spark).count();
        let sparks = if state.ticks.is_multiple_of(16) { sparks() } else { 0 };
        state.most_balls = state.most_balls.max((state.balls.len() + sparks) as u32);
    }

    /// What goes on only while a ball is in play.
    fn run_board(&mut self) {
        self.state.board.clock += 1;
        if self.state.board.clock == 1 {
            self.announce(Moment::Start, self.paddle_top());
        } else if self.state.board.clock.is_multiple_of(TICKS_A_SECOND) {
            self.announce(Moment::Second, self.state.balls[0].at);
        }
        let faster = (self.state.speed + self.tuning.speed_a_second * TICK).min(self.tuning.top_speed);
        self.state.speed = self.state.speed.max(faster);
        self.stir_creatures();
        self.stir_boss();
        self.keep_overtime();
        self.help();
    }

    fn judge(&mut self, is_overrun: bool) {
        let has_finale = self.state.board.finale.is_some();
        if !self.is_endless() && !has_finale && self.is_nearly_cleared(self.finale_share()) && !self.call_encore() {
            self.begin_finale();
        }
        if !self.is_endless() && self.blows_left() == 0 {
            self.clear_board();
        } else if is_overrun || self.state.balls.is_empty() {
            self.lose_rally();
        }
    }

    fn clear_board(&mut self) {
        self.gather_gems();
        self.events.push(Event::Cleared);
        if self.route.is_some() {
            self.leave_board();
        } else {
            self.state.outcome = Outcome::Won;
        }
        if self.state.outcome == Outcome::Won {
            self.earn(POINTS_A_LIFE * self.state.lives);
        }
    }

    /// Whether a state that has been read makes sense in this mode. It also looks up the ids.
    fn is_sound(&self, state: &mut State) -> bool {
        let held = state.running.iter_mut().chain(&mut state.kit).map(|held| &mut held.power);
        let offers = state.trip.iter_mut().flat_map(|trip| &mut trip.offers);
        let offered = offers.filter_map(|offer| if let Offer::Perk(perk, _) = offer { Some(perk) } else { None });
        let mut powers = held.chain(offered).chain(state.drops.iter_mut().map(|drop| &mut drop.power));
        let is_heading = |heading: Point| (heading.length() - 1.0).abs() < 0.01;
        let is_on_route = |(route, trip): (&Route, &Trip)| {
            trip.board < route.boards() && trip.encores < 16 && trip.offers.len() <= ways::MOST_OFFERS
        };
        powers.all(|power| power.find_in(Power::all()))
            && state.running.iter().all(|one| {
                state.running.iter().filter(|other| other.power == one.power).count() <= one.power.row().most
            })
            && state.boss.as_mut().is_none_or(Boss::is_sound)
            && state.trip.is_some() == self.route.is_some()
            && self.route.as_ref().zip(state.trip.as_ref()).is_none_or(is_on_route)
            && state.bricks.is_sorted_by_key(|brick| brick.row)
            && state.bricks.iter().all(|brick| brick.kind.is_brick() && brick.hits <= state.board.hits_of(brick.kind))
            && state.balls.iter().all(|ball| is_heading(ball.heading) && (1.0..13.0).contains(&ball.radius))
            && state.darts.iter().all(|dart| is_heading(dart.heading))
            && state.gems.iter().all(|gem| gem.worth < 100_000)
            && state.streak < 100_000
            && state.speed > 0.0
            && state.top.abs() < 1e7
    }
}

impl Rules for Bounce {
    type Command = Command;
    type Event = Event;
    type State = State;

    fn new(setup: &Setup) -> Result<Self, Fault> {
        let tuning: Tuning = ron::read(tables::TUNING)?;
        let file = CABINET.file_of(setup)?;
        let mut bounce = Self {
            state: State { lives: tuning.lives, paddle: WIDTH / 2.0, ..State::default() }.with_room(),
            stats: Stats::of(std::iter::empty()),
            width: WIDTH,
            level: setup.level.number(),
            descent: None,
            route: None,
            leg: Leg::of(&CABINET, setup)?,
            paddle_scale: 1.0,
            // Where there are more bricks, fewer of them hold a power-up.
            drop_chance: tuning.drop_chance / if setup.level == Level::None { 2.0 } else { 1.0 },
            hooked: 0,
            events: Vec::with_capacity(USUAL_EVENTS),
            seed: setup.seed,
            tuning,
        };
        if setup.mode == EXPEDITION {
            bounce.set_out(ron::read(file)?, Outfit::read(&setup.choice)?);
            return Ok(bounce);
        }
        if setup.level == Level::None {
            bounce.begin_descent(ron::read(file)?)?;
        } else {
            bounce.lay_level(&Design::read(file)?);
        }
        bounce.state.speed = bounce.first_speed();
        bounce.state.balls.push(bounce.new_ball());
        Ok(bounce)
    }

    fn tick(&mut self, command: Option<Command>, events: &mut Vec<Event>) {
        self.state.ticks += 1;
        match (self.stop(), command) {
            (None, _) => self.play(command),
            (Some(_), Some(Command::Choose(place))) => self.choose(place.into()),
            (Some(_), _) => {}
        }
        events.reserve(USUAL_EVENTS.saturating_sub(events.len()));
        events.append(&mut self.events);
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn restore(&mut self, mut state: State) -> bool {
        let is_sound = self.is_sound(&mut state);
        if is_sound {
            self.state = state.with_room();
            // A save of profile format 1 does not say how many there were.
            if self.state.board.bricks == 0 {
                self.state.board.bricks = self.bricks_left();
            }
            self.events.clear();
            self.update_stats();
        }
        is_sound
    }

    fn upgraded(snapshot: &str) -> Option<String> {
        format_1::upgraded(snapshot)
    }

    fn score(&self) -> u32 {
        self.state.score
    }

    fn outcome(&self) -> Outcome {
        Leg::judge(self.leg, self.state.outcome, self.state.ticks)
    }

    fn stars(&self) -> u32 {
        let has_stars = self.state.outcome == Outcome::Won && self.route.is_none();
        if has_stars { 3 - self.state.lives_lost.min(2) } else { 0 }
    }

    fn measure(&self, report: &mut dyn FnMut(&'static str, u32)) {
        let (state, tally) = (&self.state, &self.state.tally);
        let held = |family| state.kit.iter().filter(|held| held.power.row().family == family).count() as u32;
        let has_won = state.outcome == Outcome::Won;
        report("combo", state.best_combo);
        report("balls", state.most_balls);
        report("gems", tally.gems);
        report("smashes", tally.smashes);
        report("blocks", tally.blocks);
        report("bricks", tally.bricks);
        report("multiplier", tally.multiplier);
        report("boards", state.trip.as_ref().map_or(0, |trip| trip.board + u32::from(has_won)));
        report("fusions", held(Family::Fusion));
        report("rank", if has_won { held(Family::Rank) } else { 0 });
        // Only what an expedition finds goes in the book.
        let found = state.kit.iter().filter(|_| state.trip.is_some()).map(|held| held.power.row());
        found.filter(|row| matches!(row.family, Family::Perk | Family::Fusion)).for_each(|row| report(&row.found, 1));
    }
}
