//! Draws what is on the player's side: plants, mowers, shots and suns.

use super::layout::{CELL_WIDTH, Layout};
use crate::engine::canvas::Canvas;
use crate::engine::clock::TICK;
use crate::engine::colour::{Colour, Paint};
use crate::engine::rig::Role;
use crate::engine::sprite::{Place, Sprite, at};
use crate::engine::{Vec2, palette, tween, vec2};
use crate::games::garden::art;
use crate::games::garden::lawn::{Ground, Tier, cells_of};
use crate::games::garden::portraits::rig;
use crate::games::garden::rules::{self, CELLS, GATE, Garden, LANES, Plant, Shot, Sun};
use crate::games::garden::units::{Ability, Effect, Job, Path, Status, Statuses};

const BOOSTED_SCALE: f32 = 1.45;
const FLASH_SECONDS: f32 = 0.12;
const LANDING_SECONDS: f32 = 0.3;
/// What each status multiplies colours by; the first that is had counts.
const TINTS: [(Status, Colour); 4] = [
    (Status::Frozen, Colour::hex(0x8CC8FF)),
    (Status::Chilled, Colour::hex(0x8CC8FF)),
    (Status::Burning, Colour::hex(0xFFB48C)),
    (Status::Soaked, Colour::hex(0xC4DCF0)),
];
/// How high a base lifts the plant on it, shots fly, and a rolling one's middle is.
const BASE_HEIGHT: f32 = 6.0;
const SHOT_HEIGHT: f32 = 39.0;
const ROLLING_HEIGHT: f32 = 24.0;
/// A plant that is done for within this many seconds fades.
const WILTING_SECONDS: f32 = 5.0;
/// The wind drags a sun this far in its last seconds.
const SUN_TUG: f32 = 70.0;
const SUN_TUGGED_SECONDS: f32 = 1.5;

pub fn look_of(ability: &Ability) -> Option<&'static Sprite> {
    art::SPRITES.get(ability.look.as_ref()?)
}

/// The garden at one moment between two ticks.
pub struct Actors<'a> {
    pub garden: &'a Garden,
    pub layout: &'a Layout,
    pub blend: f32,
    /// Seconds since the run ended, while only idle animation goes on.
    pub overtime: f32,
}

impl Actors<'_> {
    pub fn since(&self, tick: u32) -> f32 {
        (self.garden.state.ticks as f32 - tick as f32 - 1.0 + self.blend).max(0.0) * TICK + self.overtime
    }

    pub fn paint(&self, hurt_at: Option<u32>, statuses: &Statuses) -> Paint {
        let tint = TINTS.iter().find(|(status, _)| self.garden.has(statuses, *status));
        let flash = hurt_at.map_or(0.0, |tick| 0.6 * tween::ramp(self.since(tick), FLASH_SECONDS, 0.0));
        Paint::from(tint.map_or(palette::WHITE, |(_, tint)| *tint)).flashed(flash)
    }

    pub fn stand(&self, foot: Vec2) -> Place {
        at(foot).scaled(self.layout.figure_scale)
    }

    /// Back to front, so that nearer lanes overlap farther ones.
    pub fn draw_garden(&self, canvas: &mut Canvas) {
        for lane in 0..LANES {
            cells_of(lane).for_each(|cell| self.draw_cell(cell, canvas));
            self.draw_mower(lane, canvas);
        }
    }

    fn draw_mower(&self, lane: usize, canvas: &mut Canvas) {
        let mower = self.garden.state.mowers[lane];
        if mower.is_in_sight() {
            let running = f32::from(mower.started_at.is_some());
            let foot =
                self.layout.ground(lane as f32, mower.x - running * (1.0 - self.blend) * rules::MOWER_SPEED * TICK);
            let place = at(foot).turned(0.07 * running * tween::sway(self.since(0), 0.1));
            canvas.draw(&art::GROUND_SHADOW, at(foot));
            canvas.paint(&art::MOWER, place, palette::WHITE.faded(tween::ramp(mower.x, GATE + 1.0, GATE)));
        }
    }

    fn draw_cell(&self, cell: usize, canvas: &mut Canvas) {
        let (garden, mut foot) = (self.garden, self.layout.foot_of(cell));
        if garden.state.lawn[cell] == Ground::Pot {
            canvas.draw(&art::GROUND_SHADOW, self.stand(foot));
            canvas.draw(&art::MYSTERY_POT, self.stand(foot));
        }
        let Some(outermost) = garden.outermost(cell).and_then(|spot| garden.state.plants[spot]) else { return };
        if garden.floats(cell) {
            foot.y += 1.5 * tween::sway(self.since(0) + cell as f32, 2.4);
        } else if !garden.plant_kind(outermost.kind).underfoot {
            canvas.draw(&art::GROUND_SHADOW, self.stand(foot).scaled(0.9));
        }
        for (spot, plant) in garden.occupied(cell, [Tier::Base, Tier::Plant, Tier::Cover]) {
            self.draw_plant(plant, spot, foot, canvas);
            if spot == Tier::Base.spot(cell) {
                foot = self.layout.above(foot, BASE_HEIGHT);
            }
        }
        self.draw_plant_marks(&outermost, foot, canvas);
    }

    fn draw_plant(&self, plant: &Plant, spot: usize, foot: Vec2, canvas: &mut Canvas) {
        let (garden, kind) = (self.garden, self.garden.plant_kind(plant.kind));
        let (rig, age) = (rig(kind.look()), self.since(plant.planted_at));
        let idle = self.since(0) + (spot % CELLS) as f32 * 0.37;
        // One that works away steadily would never be seen at ease.
        let is_steady =
            matches!(kind.job(), Job::Support | Job::Base) && kind.timed().is_some_and(|ability| ability.every < 4.0);
        let acted = if kind.timed().is_some() && !is_steady { plant.acted_at } else { plant.hurt_at };
        let pose = match acted.map(|tick| self.since(tick)) {
            _ if garden.awake(spot).is_none() => rig.pose("idle", 0.0).blinking(0.0),
            Some(seconds) if rig.clip("attack").is_some_and(|clip| seconds < clip.seconds) => {
                rig.pose("attack", seconds)
            }
            _ if garden.state.ticks < plant.ready_at && rig.clip("rest").is_some() => rig.pose("rest", idle),
            _ => rig.pose("idle", idle).blinking(idle + 1.0),
        };
        let landing = if plant.planted_at == 0 { 1.0 } else { age / LANDING_SECONDS };
        let frenzy = f32::from(garden.has(&plant.statuses, Status::Frenzied));
        let size = 0.6 + 0.4 * tween::overshoot(landing) + 0.18 * frenzy;
        let lasts = kind.lasts.filter(|_| kind.becomes.is_none()).filter(|_| !garden.awaits_call());
        let time_left = lasts.map_or(WILTING_SECONDS, |lasts| lasts - age.min(self.since(garden.state.began_at)));
        let paint = self
            .paint(plant.hurt_at, &plant.statuses)
            .towards(palette::TAN, 0.6 * tween::ramp(time_left, WILTING_SECONDS, 0.0));
        let place = self.stand(foot).scaled(size).squashed(0.18 * tween::pulse(landing));
        pose.worn(Role::Wear, 1.0 - plant.life / kind.life).draw(canvas, place, paint);
    }

    fn draw_plant_marks(&self, plant: &Plant, foot: Vec2, canvas: &mut Canvas) {
        let has = |status| self.garden.has(&plant.statuses, status);
        let middle = self.stand(self.layout.above(foot, 36.0));
        if has(Status::Frozen) {
            canvas.draw(&art::ICE_BLOCK, self.stand(foot));
        }
        if has(Status::Frenzied) {
            canvas.draw(&art::COMPOST_GLOW, middle.turned(3.0 * self.since(0)));
        }
        if has(Status::Shielded) {
            canvas.draw(&art::BUBBLE, middle);
        }
        let badges = [
            (Status::Warm, &art::MARK_WARM),
            (Status::Sheltered, &art::MARK_SHELTERED),
            (Status::Hasty, &art::MARK_HASTY),
        ];
        for (index, (_, badge)) in badges.into_iter().filter(|(status, _)| has(*status)).enumerate() {
            canvas.draw(
                badge,
                self.stand(self.layout.above(foot - vec2(28.0, 0.0), 6.0 + 15.0 * index as f32)).scaled(0.75),
            );
        }
    }

    pub fn draw_shots(&self, canvas: &mut Canvas) {
        self.garden.state.shots.iter().filter(|_| self.overtime == 0.0).for_each(|shot| self.draw_shot(shot, canvas));
    }

    fn draw_shot(&self, shot: &Shot, canvas: &mut Canvas) {
        let Some((source, path)) = self.garden.origin(shot) else { return };
        let ability = self.garden.ability(source);
        let step = rules::shot_speed(path) * TICK * if shot.aim < shot.x && path == Path::Seek { -1.0 } else { 1.0 };
        let x = shot.x - (1.0 - self.blend) * step;
        let flown = ((x - shot.from).abs() / (shot.aim - shot.from).abs().max(0.3)).min(1.0);
        let (from_lane, crossed) = match shot.turned {
            _ if path == Path::Seek => (shot.from_lane, tween::ease_in_out(flown)),
            Some((lane, at)) => (lane, tween::ease_out((x - at) * 1.6)),
            None => (shot.from_lane, tween::ease_out(x - shot.from - 0.2)),
        };
        let foot = self.layout.ground(tween::lerp(from_lane as f32, shot.lane as f32, crossed), x);
        let height = match path {
            Path::Lob => SHOT_HEIGHT + 24.0 + 0.22 * CELL_WIDTH * (shot.aim - shot.from) * tween::pulse(flown),
            Path::Seek => SHOT_HEIGHT + 30.0,
            Path::Roll => ROLLING_HEIGHT,
            Path::Pip | Path::Puff | Path::Spear => SHOT_HEIGHT,
        };
        let spin = if matches!(path, Path::Pip | Path::Spear) || ability.seconds_of(Status::Soaked) > 0.0 {
            0.0
        } else {
            x * 3.0
        };
        canvas.draw(&art::GROUND_SHADOW, at(foot).scaled(if path == Path::Roll { 0.8 } else { 0.3 }));
        let usual = look_of(ability).unwrap_or(&art::SHOT_PIP);
        let (sprite, scale) = match shot.boost > 1.0 {
            // It still chills, so it grows rather than burns.
            true if ability.amount(Effect::Chill) > 0.0 => (usual, BOOSTED_SCALE),
            true => (&art::SHOT_FIRE, 1.0),
            false => (usual, 1.0),
        };
        canvas.draw(sprite, self.stand(self.layout.above(foot, height)).turned(spin).scaled(scale));
    }

    pub fn sun_position(&self, sun: &Sun) -> Vec2 {
        let age = self.since(sun.born_at);
        let seconds_left = (sun.due_at() - sun.born_at) as f32 * TICK - age;
        let blown = tween::ramp(seconds_left, SUN_TUGGED_SECONDS, 0.0).powi(2) * self.garden.wind().now as f32;
        let rest = self.layout.above(self.layout.foot_of(sun.cell), 26.0) + vec2(0.45 * blown.abs(), blown) * SUN_TUG;
        if sun.from_sky {
            vec2(rest.x + 10.0 * tween::sway(age, 2.5), tween::lerp(-70.0, rest.y, tween::ease_in_out(age / 3.2)))
        } else {
            rest + vec2(24.0 * tween::ease_out(age / 0.6), 10.0 - 52.0 * tween::pulse(age / 0.6))
        }
    }

    pub fn draw_suns(&self, canvas: &mut Canvas) {
        for sun in &self.garden.state.suns {
            let age = self.since(sun.born_at);
            let worth = 0.75 + 0.3 * (sun.value as f32 / 25.0).min(2.0);
            let place = self
                .stand(self.sun_position(sun))
                .scaled(tween::overshoot(age / 0.3) * (worth + 0.04 * tween::sway(age, 1.0)));
            canvas.draw(&art::SUN_RAYS, place.turned(age));
            canvas.draw(&art::SUN, place);
        }
    }
}
