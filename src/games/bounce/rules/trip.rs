//! An expedition's boards: three acts of them, their encores, and the rocks that end a slow one.

use super::boards::Wall;
use super::finale::LAST_SHARE;
use super::{Board, Bounce, Cavern, Event, Family, Offer, Power, PowerId, Stat, Stop};
use crate::engine::clock::{TICK, ticks};
use crate::engine::random::Dice;
use crate::engine::ron::Fault;
use crate::games::bounce::art;
use crate::games::bounce::level::{Design, Kind};
use nanoserde::{DeRon, SerRon};

pub const LEVELS_A_CAVERN: usize = 10;
/// The word of a choice that asks for the wide court.
pub const WIDE: &str = "wide_court";
/// In overtime a rock falls this often, and the finale comes for the whole wall within this long.
const ROCK_SECONDS: f32 = 1.1;
const OVERTIME_SECONDS: f32 = 24.0;
/// A picture is used only if it has no more than this share of the board's bricks.
const LARGEST_PICTURE: f32 = 1.7;
/// Boards that have no spitter, whatever the rank, and how many more a harder board has.
const QUIET_BOARDS: u32 = 2;
const HARDER_SPITTERS: u32 = 2;
const MOST_TOUGH: f32 = 0.3;

/// assets/bounce/modes/expedition.ron says what each means.
#[derive(DeRon)]
pub struct Route {
    pub acts: u32,
    pub boards_an_act: u32,
    pub(super) lives: u32,
    bricks: (f32, f32),
    pub(super) speed: (f32, f32),
    toughness: Vec<f32>,
    spitters: Vec<u32>,
    boss_life: Vec<f32>,
    harder: f32,
    encore: f32,
    encore_before: f32,
    most_encores: u32,
    overtime: (f32, f32),
    pub(super) perk_price: (f32, f32),
    pub(super) life_price: (f32, f32),
    pub(super) wide: (f32, f32),
}

#[derive(Default, SerRon, DeRon)]
pub struct Trip {
    /// Counted from 0, through all the acts.
    pub board: u32,
    pub encores: u32,
    pub is_harder: bool,
    pub purse: u32,
    /// Between two boards: where the player stands, since which tick, and what can be chosen there.
    pub stop: Option<Stop>,
    pub since: u32,
    pub offers: Vec<Offer>,
    pub perks_owed: u32,
    /// Whether the way on has been chosen.
    pub has_set_out: bool,
}

/// What is chosen before an expedition. As words, it is the ids of a paddle and a rank, and perhaps `WIDE`.
#[derive(Clone, Copy)]
pub struct Outfit {
    pub paddle: PowerId,
    pub rank: PowerId,
    pub is_wide: bool,
}

impl Outfit {
    /// What is left out is the first of its kind.
    pub fn read(choice: &str) -> Result<Self, Fault> {
        let first = |family: Family| family.members().next().expect("the tests read these tables");
        let mut outfit = Self { paddle: first(Family::Paddle), rank: first(Family::Rank), is_wide: false };
        for word in choice.split_whitespace() {
            match Power::named(word).map(|power| (power, power.row().family)) {
                Some((power, Family::Paddle)) => outfit.paddle = power,
                Some((power, Family::Rank)) => outfit.rank = power,
                _ if word == WIDE => outfit.is_wide = true,
                _ => return Err(Fault::new(format!("{word:?} is not a paddle, a rank or {WIDE}"))),
            }
        }
        Ok(outfit)
    }

    pub fn words(self) -> String {
        format!("{} {} {}", self.paddle.name(), self.rank.name(), if self.is_wide { WIDE } else { "" })
            .trim()
            .to_owned()
    }

    /// Its rank and all those below.
    pub fn ranks(self) -> impl Iterator<Item = PowerId> {
        Family::Rank.members().take_while(move |rank| rank.place() <= self.rank.place())
    }
}

impl Route {
    pub fn boards(&self) -> u32 {
        self.acts * self.boards_an_act
    }

    pub fn has_boss(&self, board: u32) -> bool {
        (board + 1).is_multiple_of(self.boards_an_act)
    }
}

impl Trip {
    /// A figure that is given as the first board's and what each board adds.
    pub(super) fn grown(&self, (first, each): (f32, f32)) -> f32 {
        first + each * self.board as f32
    }
}

fn picture(level: usize) -> Design {
    Design::sketch(art::levels::ALL[level]).expect("the tests read these files")
}

impl Bounce {
    pub fn expedition(&self) -> Option<(&Route, &Trip)> {
        self.route.as_ref().zip(self.state.trip.as_ref())
    }

    /// Tells an expedition's walls apart, and is otherwise 0.
    pub(super) fn wall_number(&self) -> u32 {
        self.state.trip.as_ref().map_or(0, |trip| trip.board * 16 + trip.encores)
    }

    /// Each act is in one of two caverns.
    pub fn cavern_of_board(&self, board: u32) -> usize {
        let act = self.route.as_ref().map_or(0, |route| (board / route.boards_an_act).min(route.acts - 1));
        (2 * act + Dice::new(self.seed, "cavern", act).below(2)) as usize
    }

    pub(super) fn begin_board(&mut self) {
        self.state.board = Board::default();
        self.state.bats.clear();
        self.state.darts.clear();
        self.state.blasts.clear();
        self.state.rockets.clear();
        self.state.waiting.clear();
        self.state.drought = 0;
        self.state.frozen = 0;
        self.clear_court();
        self.state.speed = self.first_speed();
        self.state.balls.push(self.new_ball());
        self.lay_wall();
        self.events.push(Event::NewBoard);
    }

    fn lay_wall(&mut self) {
        let Some((route, trip)) = self.expedition() else { return };
        let (act, cavern) = ((trip.board / route.boards_an_act) as usize, self.cavern_of_board(trip.board));
        let hardness =
            (0..trip.encores).fold(if trip.is_harder { route.harder } else { 1.0 }, |factor, _| factor * route.encore);
        let toughness = route.toughness[act] * hardness * self.stats[Stat::Toughness];
        if route.has_boss(trip.board) {
            let life_factor = route.boss_life[act] * hardness * self.stats[Stat::Toughness];
            let wall = Wall::picture(self.columns(), &picture((cavern + 1) * LEVELS_A_CAVERN - 1), false);
            self.lay_bricks(&wall.cells, toughness);
            let face = wall.cells.iter().position(|kind| *kind == Kind::Face);
            return face.into_iter().for_each(|cell| self.wake_boss(cavern, cell, life_factor));
        }
        let dice = Dice::new(self.seed, "wall", self.wall_number());
        let mut wall = self.choose_wall(route, trip, cavern, &dice);
        let usual = if trip.board < QUIET_BOARDS { 0 } else { route.spitters[act] + self.stats.count(Stat::Spitters) };
        let spitters = usual + dice.below(2) * u32::from(trip.board >= QUIET_BOARDS);
        wall.strew(Kind::Spitter, spitters + HARDER_SPITTERS * u32::from(trip.is_harder), &dice);
        self.lay_bricks(&wall.cells, toughness);
    }

    /// Every other board is a picture, if its cavern has one that is small enough. An encore is always a pattern.
    fn choose_wall(&self, route: &Route, trip: &Trip, cavern: usize, dice: &Dice) -> Wall {
        let bricks = trip.grown(route.bricks) * if self.is_wide() { route.wide.1 } else { 1.0 };
        let pictures = LEVELS_A_CAVERN as u32 - 1;
        let first = Dice::new(self.seed, "pictures", cavern as u32).below(pictures);
        let level = cavern * LEVELS_A_CAVERN + ((first + trip.board) % pictures) as usize;
        let is_small = |design: &Design| {
            design.cells.iter().filter(|kind| kind.hits() > 0).count() as f32 <= bricks * LARGEST_PICTURE
        };
        match (trip.encores == 0 && trip.board.is_multiple_of(2)).then(|| picture(level)).filter(is_small) {
            Some(design) => Wall::picture(self.columns(), &design, dice.chance(0.5)),
            None => {
                let tough = MOST_TOUGH * (trip.board % route.boards_an_act) as f32 / route.boards_an_act as f32;
                Wall::pattern(self.columns(), bricks as usize, tough, &Cavern::all()[cavern].bricks, dice)
            }
        }
    }

    /// Seconds until rocks fall, and less than 0 once they do.
    pub fn seconds_to_overtime(&self) -> Option<f32> {
        let route = self.route.as_ref()?;
        let usual = if self.state.boss.is_some() { route.overtime.1 } else { route.overtime.0 };
        Some(usual * self.stats[Stat::Patience] - self.state.board.clock as f32 * TICK)
    }

    /// The share of the board that may be left when the finale begins.
    pub(super) fn finale_share(&self) -> f32 {
        LAST_SHARE + self.seconds_to_overtime().map_or(0.0, |seconds| (-seconds).max(0.0) / OVERTIME_SECONDS)
    }

    pub(super) fn keep_overtime(&mut self) {
        let Some(seconds) = self.seconds_to_overtime().filter(|seconds| *seconds <= 0.0) else { return };
        if seconds > -TICK {
            self.events.push(Event::Overtime);
        }
        if self.state.board.clock.is_multiple_of(ticks(ROCK_SECONDS / self.stats[Stat::Fury])) {
            let aside = self.roll().between(-1.0, 1.0) * 3.0 * self.half_paddle();
            self.drop_rock(self.state.paddle + aside);
        }
    }

    /// A wall that has gone quickly is followed by a tougher one, for more gems. Says whether it was.
    pub(super) fn call_encore(&mut self) -> bool {
        let (Some(route), Some(trip)) = (&self.route, &mut self.state.trip) else { return false };
        let is_early = self.state.board.clock < ticks(route.encore_before);
        if !is_early || trip.encores >= route.most_encores || route.has_boss(trip.board) {
            return false;
        }
        trip.encores += 1;
        self.crumble_from(0);
        self.lay_wall();
        self.events.push(Event::Encore);
        true
    }
}
