//! The caverns, and their bosses: a face in a picture that sways, attacks, and is then dazed for a while.

use super::bricks::FIRST_ROW;
use super::{BRICK, Bat, Bounce, Brick, Event, Stat, UP};
use crate::engine::clock::{TICK, ticks};
use crate::engine::ron;
use crate::engine::shapes::{Point, point, wave};
use crate::games::bounce::art::tables;
use crate::games::{ContentId, Row};
use nanoserde::{DeRon, SerRon};
use std::sync::LazyLock;

pub const FACE_RADIUS: f32 = 27.0;
const PHASES: u32 = 3;
const DAZED_FACTOR: f32 = 3.0;
/// No one blow takes more than this share of its life: by a ball, and by anything else, which harms it only this often.
const HARDEST_BLOWS: (f32, f32) = (0.07, 0.007);
const FLINCH_SECONDS: f32 = 0.22;
const WIDEST_SWAY: f32 = 110.0;
const SWAY_SECONDS: f32 = 7.0;
const BOB: f32 = 9.0;
const POINTS_A_BLOW: u32 = 3;
/// A new phase grows back this many bricks of the body.
const REGROWN: u32 = 36;

#[derive(DeRon)]
pub struct Cavern {
    pub id: String,
    pub bricks: String,
    pub boss: BossKind,
}

#[derive(DeRon)]
pub struct BossKind {
    pub id: String,
    life: u32,
    phases: Vec<Vec<Attack>>,
}

#[derive(Clone, Copy, DeRon)]
enum Attack {
    Spit(u32),
    Rain(u32),
    Curtain,
    Beam,
    Bats(u32),
    Mend(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, SerRon, DeRon)]
pub enum Mood {
    /// It cannot be harmed, as it wakes or begins a phase.
    Roaring,
    Calm,
    Winding,
    Dazed,
}

#[derive(SerRon, DeRon)]
pub struct Boss {
    pub cavern: ContentId<Cavern>,
    pub life: u32,
    pub full_life: u32,
    pub mood: Mood,
    /// Ticks left of the mood, and of its flinch.
    pub ticks_left: u32,
    pub flinch: u32,
    pub phase: u32,
    /// How many of the round's attacks it has made.
    attacks_made: u32,
    row: i32,
    column: u8,
    sway: f32,
    turns: f32,
    /// The whole picture.
    body: Vec<Brick>,
}

impl Row for Cavern {
    fn id(&self) -> &str {
        &self.id
    }
}

impl Cavern {
    pub fn all() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Cavern>> =
            LazyLock::new(|| ron::read(tables::CAVERNS).expect("the tests read this file"));
        &TABLE
    }
}

impl Mood {
    fn seconds(self) -> f32 {
        match self {
            Self::Roaring => 1.6,
            Self::Calm => 1.9,
            Self::Winding => 0.9,
            Self::Dazed => 3.5,
        }
    }
}

impl Boss {
    fn enter(&mut self, mood: Mood, fury: f32) {
        self.mood = mood;
        self.ticks_left = ticks(mood.seconds() / if mood == Mood::Calm { fury } else { 1.0 });
    }

    /// Whether a state that has been read makes sense.
    pub(super) fn is_sound(&mut self) -> bool {
        self.cavern.find_in(Cavern::all()) && self.phase < PHASES && (1..=self.full_life).contains(&self.life)
    }
}

impl Bounce {
    /// Brings the bricks that have been laid to life, with the face in this cell.
    pub(super) fn wake_boss(&mut self, cavern: usize, cell: usize, life_factor: f32) {
        let life = (Cavern::all()[cavern].boss.life as f32 * life_factor) as u32;
        let (row, column) = (cell / self.columns(), cell % self.columns());
        let columns = self.state.bricks.iter().map(|brick| usize::from(brick.column)).chain([column]);
        let free_columns = columns.map(|column| column.min(self.columns() - 1 - column)).min().unwrap_or(0);
        self.state.boss = Some(Boss {
            cavern: ContentId::at(Cavern::all(), cavern),
            life,
            full_life: life,
            mood: Mood::Roaring,
            ticks_left: ticks(Mood::Roaring.seconds()),
            flinch: 0,
            phase: 0,
            attacks_made: 0,
            row: row as i32,
            column: column as u8,
            sway: (free_columns as f32 * BRICK.x).min(WIDEST_SWAY),
            turns: 0.0,
            body: self.state.bricks.clone(),
        });
    }

    pub fn face(&self) -> Option<Point> {
        self.state.boss.as_ref().map(|boss| self.cell_centre(boss.row, boss.column.into()))
    }

    pub(super) fn harm_boss(&mut self, damage: u32, is_by_ball: bool) {
        let (Some(face), Some(boss)) = (self.face(), &mut self.state.boss) else { return };
        if boss.mood == Mood::Roaring || boss.flinch > 0 && !is_by_ball {
            return;
        }
        let factor = self.stats[Stat::BossDamage] * if boss.mood == Mood::Dazed { DAZED_FACTOR } else { 1.0 };
        let hardest = boss.full_life as f32 * if is_by_ball { HARDEST_BLOWS.0 } else { HARDEST_BLOWS.1 };
        let blow = (damage as f32 * factor).min(hardest).ceil() as u32;
        // The last blow is the finale's.
        boss.life = boss.life.saturating_sub(blow).max(1);
        boss.flinch = ticks(FLINCH_SECONDS);
        let phase = (boss.full_life - boss.life) * PHASES / boss.full_life;
        if phase > boss.phase {
            boss.phase = phase;
            boss.attacks_made = 0;
            boss.enter(Mood::Roaring, 1.0);
            self.events.push(Event::BossRoared);
            self.mend(REGROWN);
        }
        self.state.drought = 0;
        self.events.push(Event::BossHit);
        self.earn(POINTS_A_BLOW);
        let dice = self.roll();
        self.spill(face, 1 + u32::from(is_by_ball), &dice);
    }

    pub(super) fn beat_boss(&mut self) {
        self.events.extend(self.face().map(Event::BossBeaten));
        self.state.boss = None;
        self.crumble_from(0);
    }

    pub(super) fn stir_boss(&mut self) {
        let Some(boss) = &mut self.state.boss else { return };
        boss.flinch = boss.flinch.saturating_sub(1);
        if self.state.board.clock == 1 {
            self.events.push(Event::BossRoared);
        }
        if self.state.frozen > 0 && boss.mood != Mood::Roaring {
            return;
        }
        if boss.mood != Mood::Dazed {
            boss.turns += TICK / SWAY_SECONDS * (1.0 + 0.3 * boss.phase as f32);
            self.state.board.left = boss.sway * wave(boss.turns);
            self.state.top = FIRST_ROW + BOB * wave(2.0 * boss.turns);
        }
        boss.ticks_left = boss.ticks_left.saturating_sub(1);
        if boss.ticks_left > 0 {
            return;
        }
        let round = &Cavern::all()[boss.cavern.place()].boss.phases[boss.phase as usize];
        let fury = self.stats[Stat::Fury];
        match (boss.mood, round.get(boss.attacks_made as usize)) {
            (Mood::Calm, Some(_)) => boss.enter(Mood::Winding, fury),
            (Mood::Winding, Some(&attack)) => {
                boss.attacks_made += 1;
                boss.enter(Mood::Calm, fury);
                self.attack(attack);
            }
            (Mood::Calm, None) => {
                boss.attacks_made = 0;
                boss.enter(Mood::Dazed, fury);
                self.events.push(Event::BossDazed);
            }
            _ => boss.enter(Mood::Calm, fury),
        }
    }

    fn attack(&mut self, attack: Attack) {
        let (Some(face), dice) = (self.face(), self.roll()) else { return };
        match attack {
            Attack::Spit(count) => self.spit(face + point(0.0, FACE_RADIUS), count),
            Attack::Rain(count) => {
                self.drop_rock(self.state.paddle);
                (1..count).for_each(|_| self.drop_rock(dice.between(0.0, self.width)));
            }
            Attack::Curtain => self.drop_curtain(face.y, dice.between(0.2, 0.8) * self.width),
            Attack::Beam => self.aim_beam(),
            Attack::Bats(count) => (0..count).for_each(|_| {
                self.add_bat(Bat { at: face, heading: super::balls::turned(UP, dice.unit()), loot: 0 });
            }),
            Attack::Mend(count) => self.mend(count),
        }
    }

    /// Grows back bricks of the body, from anywhere in it.
    fn mend(&mut self, mut count: u32) {
        let size = self.state.boss.as_ref().map_or(0, |boss| boss.body.len());
        let first = self.roll().below(size as u32) as usize;
        for place in (first..size).chain(0..first) {
            let brick = self.state.boss.as_ref().map(|boss| boss.body[place]);
            if count > 0 && brick.is_some_and(|brick| brick.kind.is_plain() && self.grow(brick)) {
                count -= 1;
            }
        }
    }
}
