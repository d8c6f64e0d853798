//! Aiming shots, and their flight.

use super::plants::{area_of, can_touch};
use super::{Event, GATE, Garden, LANES, LAWN_END, Shot, Source, WIND_REACH, Zombie, cell_at, place_of};
use crate::engine::clock::TICK;
use crate::games::garden::lawn::lanes_around;
use crate::games::garden::units::{Ability, Area, Effect, Path, Status};

/// How far ahead of a plant's middle its shots start.
const MUZZLE: f32 = 0.2;
/// Half a zombie's width.
const BODY: f32 = 0.2;
/// A shot leaves from its plant's mouth, yet must hit a zombie that has come this much closer than that.
const POINT_BLANK: f32 = 0.6;
/// A lob whose own zombie has gone comes down on another this far short of its mark.
const LOB_SHORTFALL: f32 = 1.2;
/// No zombie gets this far in one tick.
const LONGEST_STEP: f32 = 0.25;
/// A rolling shot hits nothing for this far after a knock.
const REBOUND: f32 = 0.45;
const ROLLING_REACH: f32 = 0.5;

/// In cells a second.
pub fn shot_speed(path: Path) -> f32 {
    match path {
        Path::Spear => 7.0,
        Path::Roll => 2.6,
        Path::Pip | Path::Puff | Path::Lob | Path::Seek => 4.4,
    }
}

impl Garden {
    /// The lane that the wind would carry this plant's shots to. It may be off the lawn.
    fn downwind(&self, ability: &Ability, spot: usize, lane: usize) -> Option<usize> {
        let is_light = matches!(ability.shot, Some(Path::Pip | Path::Puff));
        let is_exposed = || self.state.plants[spot].is_some_and(|plant| !self.has(&plant.statuses, Status::Sheltered));
        let blows = self.wind().now;
        (blows != 0 && is_light && is_exposed()).then(|| lane.wrapping_add_signed(blows))
    }

    /// The zombie that a plant can see to shoot at down one lane.
    fn mark(&self, ability: &Ability, spot: usize, lane: usize) -> Option<usize> {
        let (_, near, far) = area_of(ability, spot);
        let bend = place_of(spot).1 + WIND_REACH;
        let mut in_line = match self.downwind(ability, spot, lane) {
            Some(other) => {
                self.zombies_between(lane, near, bend.min(far)).chain(self.zombies_between(other, bend, far))
            }
            None => self.zombies_between(lane, near, far).chain(0..0),
        };
        in_line
            .find(|&index| can_touch(ability, &self.state.zombies[index]) && self.is_seen(&self.state.zombies[index]))
    }

    pub(super) fn has_mark(&self, ability: &Ability, spot: usize) -> bool {
        area_of(ability, spot).0.any(|lane| self.mark(ability, spot, lane).is_some())
    }

    pub(super) fn shoot(&mut self, source: Source, spot: usize) {
        let ability = self.ability(source);
        let (from_lane, from) = place_of(spot);
        let mut lanes = area_of(ability, spot).0;
        if ability.shot == Some(Path::Seek) {
            let marks = lanes.flat_map(|lane| self.mark(ability, spot, lane));
            let nearest = marks.min_by_key(|&index| self.distance_key(index));
            let lane = nearest.map_or(from_lane, |index| self.state.zombies[index].lane);
            lanes = lane..lane + 1;
        }
        for lane in lanes {
            let ability = self.ability(source);
            let target = self.mark(ability, spot, lane).map(|index| self.state.zombies[index]);
            let shot = Shot {
                kind: source.plant,
                from_lane,
                from,
                lane,
                x: from + MUZZLE,
                aim: target.map_or(LAWN_END, |zombie| zombie.x),
                target: target.map(|zombie| zombie.id),
                boost: 1.0,
                blown_to: self.downwind(ability, spot, lane).map(|lane| lane.min(LANES)),
                turned: None,
            };
            self.state.shots.push(shot);
        }
    }

    pub(super) fn fly_shots(&mut self, events: &mut Vec<Event>) {
        let mut shots = std::mem::take(&mut self.state.shots);
        shots.retain_mut(|shot| self.fly(shot, events) && shot.x < GATE + 0.5);
        self.state.shots = shots;
        if self.is_unsorted {
            self.sort_zombies();
        }
    }

    /// The ability that fired a shot, and how it flies.
    pub fn origin(&self, shot: &Shot) -> Option<(Source, Path)> {
        let source = self.timed(shot.kind)?;
        Some((source, self.ability(source).shot?))
    }

    /// Whether the shot flies on.
    fn fly(&mut self, shot: &mut Shot, events: &mut Vec<Event>) -> bool {
        let Some((source, path)) = self.origin(shot) else { return false };
        let step = shot_speed(path) * TICK;
        if matches!(path, Path::Lob | Path::Seek) {
            return self.home(shot, source, step, events);
        }
        let was = shot.x;
        let is_just_fired = was <= shot.from + MUZZLE;
        shot.x += step;
        if let Some(lane) = shot.blown_to.take_if(|_| shot.x >= shot.from + WIND_REACH) {
            if lane >= LANES {
                return false;
            }
            shot.turned = Some((shot.lane, shot.x));
            shot.lane = lane;
        }
        if path == Path::Pip && was.fract() < 0.5 && shot.x.fract() >= 0.5 {
            shot.boost = self.boost_at(shot).unwrap_or(shot.boost);
        }
        let is_spent = matches!(self.ability(source).area, Area::Ahead(reach) if shot.x > shot.from + reach + 1.0);
        let has_hit = match path {
            Path::Spear => self.pierce(shot, source, was, events),
            Path::Roll => self.roll(shot, source, events),
            _ => self.hit_first(shot, source, if is_just_fired { POINT_BLANK } else { BODY }, events),
        };
        !has_hit && !is_spent
    }

    /// Strikes the first zombie from `behind` the shot up to it, if there is one.
    fn hit_first(&mut self, shot: &Shot, source: Source, behind: f32, events: &mut Vec<Event>) -> bool {
        let mut near = self.zombies_between(shot.lane, shot.x - behind, shot.x + BODY);
        let Some(index) = near.find(|&index| can_touch(self.ability(source), &self.state.zombies[index])) else {
            return false;
        };
        let Zombie { lane, x, .. } = self.state.zombies[index];
        let Some(reach) = self.ability(source).splash else {
            self.strike(index, source, shot.boost, None, events);
            return true;
        };
        events.push(Event::Splashed { lane, x });
        for lane in lanes_around(lane, 1) {
            for index in self.zombies_between(lane, x - reach, x + reach) {
                if can_touch(self.ability(source), &self.state.zombies[index]) {
                    self.strike(index, source, shot.boost, None, events);
                }
            }
        }
        true
    }

    /// What the plant that a pip is passing multiplies it by.
    fn boost_at(&self, shot: &Shot) -> Option<f32> {
        let plant = self.awake(cell_at(shot.lane, shot.x)?)?;
        let mut boosts = self.plant_kind(plant.kind).abilities.iter().map(|ability| ability.amount(Effect::Boost));
        boosts.find(|boost| *boost > 0.0)
    }

    /// Moves a shot towards its zombie, however fast that goes, and says whether it is still on its way.
    fn home(&mut self, shot: &mut Shot, source: Source, step: f32, events: &mut Vec<Event>) -> bool {
        let near = self.zombies_between(shot.lane, shot.aim - LONGEST_STEP, shot.aim + LONGEST_STEP);
        if let Some(target) = self.state.zombies[near].iter().find(|zombie| Some(zombie.id) == shot.target) {
            shot.aim = target.x;
        }
        shot.x += (shot.aim - shot.x).clamp(-step, step);
        let has_landed = (shot.aim - shot.x).abs() < step;
        if has_landed {
            let is_followed = self.zombies_between(shot.lane, shot.x - BODY, shot.x + BODY).next().is_some();
            self.hit_first(shot, source, if is_followed { BODY } else { LOB_SHORTFALL }, events);
        }
        !has_landed
    }

    /// Strikes each zombie that a spear has passed since it was at `was`. Nothing stops it.
    fn pierce(&mut self, shot: &Shot, source: Source, was: f32, events: &mut Vec<Event>) -> bool {
        let is_just_fired = was <= shot.from + MUZZLE;
        for index in self.zombies_between(shot.lane, was - POINT_BLANK, shot.x) {
            let zombie = &self.state.zombies[index];
            if (is_just_fired || zombie.was > was) && can_touch(self.ability(source), zombie) {
                self.strike(index, source, 1.0, None, events);
            }
        }
        false
    }

    /// After a knock it rolls on in the lane beside, that of the two with the nearer zombie. Nothing stops it.
    fn roll(&mut self, shot: &mut Shot, source: Source, events: &mut Vec<Event>) -> bool {
        let is_rebounding = shot.turned.is_some_and(|(_, x)| shot.x < x + REBOUND);
        if !is_rebounding && self.hit_first(shot, source, ROLLING_REACH, events) {
            let beside = lanes_around(shot.lane, 1).filter(|lane| *lane != shot.lane);
            let next_in = |lane: &usize| self.zombies_between(*lane, shot.x, GATE).next();
            let lane = beside.min_by_key(|lane| next_in(lane).map_or(u32::MAX, |index| self.distance_key(index)));
            shot.turned = Some((shot.lane, shot.x));
            shot.lane = lane.unwrap_or(shot.lane);
        }
        false
    }
}
