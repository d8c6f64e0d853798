//! When plants use their abilities, and on whom.

use super::{CELLS, Doing, Event, Garden, LANES, LAWN_END, Plant, Source, Zombie, place_of};
use crate::engine::clock::ticks;
use crate::games::garden::lawn::{Ground, SPOTS, Tier, cells_of, lanes_around};
use crate::games::garden::units::{Ability, Area, Effect, FUSE, PlantId, Status, Trigger, VOLLEY_SECONDS};
use std::ops::Range;

/// With nothing to digest, a plant that swallows can snap again this soon.
const SNAP_SECONDS: f32 = 6.0;
/// A zombie that is biting a plant stands this far past its middle, and still counts as ahead of it.
const BEHIND: f32 = 0.3;
const HALF_CELL: f32 = 0.5;
/// No zombie is further past the lawn's end than this.
const DOORSTEP: f32 = -1.0;
/// How many times as often a hasty plant acts.
const HASTE: f32 = 1.5;
/// The seconds between the acts of a plant in a frenzy are this share of its usual ones, within these bounds.
const FRENZY_SHARE: f32 = 0.15;
const FRENZY_BEAT: (f32, f32) = (0.22, 1.0);

/// The lanes that an ability works on from a spot, and from where to where along them.
pub(super) fn area_of(ability: &Ability, spot: usize) -> (Range<usize>, f32, f32) {
    let (lane, x) = place_of(spot);
    let lanes = lanes_around(lane, usize::from(ability.spread));
    match ability.area {
        Area::Lane => (lanes, x - BEHIND, LAWN_END),
        Area::Ahead(reach) => (lanes, x - BEHIND, x + HALF_CELL + reach),
        Area::Around(reach) => (lanes, x - reach, x + reach),
        Area::Row => (lanes, DOORSTEP, LAWN_END),
        Area::Lawn => (0..LANES, DOORSTEP, LAWN_END),
    }
}

pub(super) fn can_touch(ability: &Ability, zombie: &Zombie) -> bool {
    zombie.life > 0.0 && ability.touches(zombie.layer())
}

impl Garden {
    /// The plant in a spot, unless it is frozen or under the tide. Every ability is used through this.
    pub fn awake(&self, spot: usize) -> Option<&Plant> {
        let plant = self.state.plants[spot].as_ref()?;
        (!self.has(&plant.statuses, Status::Frozen) && !self.is_drowned(spot)).then_some(plant)
    }

    /// The cells that an ability covers from a spot.
    pub fn cells_under(ability: &Ability, spot: usize) -> impl Iterator<Item = usize> + use<> {
        let (lanes, near, far) = area_of(ability, spot);
        lanes.flat_map(cells_of).filter(move |cell| (near..=far).contains(&place_of(*cell).1))
    }

    /// The cells in which some plant is keeping up a status. One may come more than once.
    pub fn cells_given(&self, status: Status) -> impl Iterator<Item = usize> {
        let givers = (0..CELLS).filter_map(|cell| Some((self.plant_kind(self.awake(cell)?.kind).timed()?, cell)));
        givers
            .filter(move |(ability, _)| ability.seconds_of(status) > 0.0)
            .flat_map(|(ability, cell)| Self::cells_under(ability, cell))
    }

    /// The places in the list of the zombies that an ability could do something to now, lane by lane.
    pub fn targets(&self, ability: &Ability, spot: usize) -> impl Iterator<Item = usize> {
        let (lanes, near, far) = area_of(ability, spot);
        let is_wanted = move |index: &usize| {
            let zombie = &self.state.zombies[*index];
            can_touch(ability, zombie)
                && (!ability.has(Effect::Strip) || zombie.armour > 0.0 && !self.zombie_kind(zombie).boss)
                && (!ability.has(Effect::Lure) || zombie.lane != place_of(spot).0 && zombie.doing != Doing::Biting)
                && (ability.most != Some(1) || ability.amount(Effect::Push) == 0.0 || !self.is_heavy(zombie))
        };
        lanes.flat_map(move |lane| self.zombies_between(lane, near, far)).filter(is_wanted)
    }

    fn wants_to_act(&self, ability: &Ability, spot: usize, plant: &Plant) -> bool {
        match ability.when {
            Trigger::Clock => !self.awaits_call(),
            Trigger::Target if ability.shot.is_some() => self.has_mark(ability, spot),
            Trigger::Target | Trigger::Trap => self.targets(ability, spot).next().is_some(),
            Trigger::Tapped => self.has(&plant.statuses, Status::Frenzied),
            _ => true,
        }
    }

    pub(super) fn work_plants(&mut self, events: &mut Vec<Event>) {
        let (now, spacing) = (self.state.ticks, ticks(VOLLEY_SECONDS));
        for spot in 0..SPOTS {
            let Some(plant) = &self.state.plants[spot] else { continue };
            // Every wind-up is a whole number of spacings, so in most ticks a plant need not be looked at further.
            let is_on_beat = |since: u32| now.checked_sub(since).is_some_and(|elapsed| elapsed % spacing == 0);
            let (is_ready, may_fire) = (is_on_beat(plant.ready_at), plant.acted_at.is_some_and(is_on_beat));
            if is_ready || may_fire {
                self.work_plant(spot, is_ready, events);
            }
        }
        if now.is_multiple_of(spacing) && !self.awaits_call() {
            (0..SPOTS).for_each(|spot| self.age_plant(spot, events));
        }
    }

    fn work_plant(&mut self, spot: usize, is_ready: bool, events: &mut Vec<Event>) {
        let Some(plant) = self.awake(spot) else { return };
        let Some(source) = self.timed(plant.kind) else { return };
        let (ability, spacing) = (self.ability(source), ticks(VOLLEY_SECONDS));
        let since_first =
            plant.acted_at.and_then(|began| self.state.ticks.checked_sub(began + ticks(ability.wind_up())));
        if since_first.is_some_and(|since| since % spacing == 0 && since / spacing < ability.volley) {
            self.act(source, spot, events);
        } else if is_ready && self.wants_to_act(ability, spot, plant) {
            self.begin_act(spot);
        }
    }

    /// Starts the wind-up of the plant in a spot.
    pub(super) fn begin_act(&mut self, spot: usize) {
        let Some(plant) = self.state.plants[spot] else { return };
        let Some(ability) = self.plant_kind(plant.kind).timed() else { return };
        let rest = match ability.when {
            // A fuse that a frost has put out is lit again.
            Trigger::Fuse => 2.0 * FUSE,
            _ if self.has(&plant.statuses, Status::Frenzied) && !ability.has(Effect::Compost) => {
                (ability.every * FRENZY_SHARE).clamp(FRENZY_BEAT.0, FRENZY_BEAT.1).max(ability.shortest_beat())
            }
            _ if self.has(&plant.statuses, Status::Hasty) => (ability.every / HASTE).max(ability.shortest_beat()),
            _ => ability.every,
        };
        self.state.plants[spot] = Some(Plant { ready_at: self.after(rest), acted_at: Some(self.state.ticks), ..plant });
    }

    /// A plant that has had its time wilts or grows. Time before a first wave that waited does not count.
    fn age_plant(&mut self, spot: usize, events: &mut Vec<Event>) {
        let Some(plant) = &self.state.plants[spot] else { return };
        let kind = self.plant_kind(plant.kind);
        if kind
            .lasts
            .is_none_or(|seconds| self.state.ticks < plant.planted_at.max(self.state.began_at) + ticks(seconds))
        {
            return;
        }
        let grown = kind.becomes.as_ref().and_then(|id| PlantId::named(&self.plan.units.plants, id));
        let cell = spot % CELLS;
        self.state.plants[spot] = None;
        events.push(grown.map_or(Event::Wilted { cell }, |_| Event::Grew { cell }));
        grown.inspect(|&kind| _ = self.sow(kind, cell));
    }

    /// Uses those of a plant's abilities that answer this trigger.
    pub(super) fn answer(&mut self, trigger: Trigger, plant: PlantId, spot: usize, events: &mut Vec<Event>) {
        for ability in 0..self.plant_kind(plant).abilities.len() {
            let source = Source { plant, ability };
            if self.ability(source).when == trigger {
                self.act(source, spot, events);
            }
        }
    }

    /// Lets every plant that was watching answer a zombie's fall.
    pub(super) fn answer_fall(&mut self, zombie: &Zombie, events: &mut Vec<Event>) {
        for spot in 0..SPOTS {
            let Some(plant) = self.awake(spot).map(|plant| plant.kind) else { continue };
            let has_seen = |ability: &Ability| {
                let (lanes, near, far) = area_of(ability, spot);
                ability.when == Trigger::Felled && lanes.contains(&zombie.lane) && (near..=far).contains(&zombie.x)
            };
            if self.plant_kind(plant).abilities.iter().any(has_seen) {
                self.answer(Trigger::Felled, plant, spot, events);
            }
        }
    }

    fn act(&mut self, source: Source, spot: usize, events: &mut Vec<Event>) {
        let cell = spot % CELLS;
        events.push(Event::Acted { cell, source });
        match self.ability(source) {
            ability if ability.shot.is_some() => self.shoot(source, spot),
            ability if ability.has(Effect::Swallow) => self.swallow(source, spot, events),
            ability if ability.is_attack() => self.strike_all(source, spot, events),
            _ => {}
        }
        for index in 0..self.ability(source).effects.len() {
            match self.ability(source).effects[index] {
                Effect::Sun(value) => self.make_sun((value as u32).max(1), cell, false),
                Effect::Compost => self.make_compost(place_of(cell), events),
                Effect::Recharge(seconds) => self.recharge(seconds),
                Effect::Vanish => self.state.plants[spot] = None,
                Effect::Lose => self.lose(place_of(cell).0, place_of(cell).1 + HALF_CELL),
                effect if effect.is_on_zombies() => {}
                effect => {
                    let cells = Self::cells_under(self.ability(source), spot);
                    cells.for_each(|cell| self.tend(cell, effect, events));
                }
            }
        }
    }

    /// One effect on a cell and its plants.
    fn tend(&mut self, cell: usize, effect: Effect, events: &mut Vec<Event>) {
        if effect == Effect::Melt && matches!(self.state.lawn[cell], Ground::Ice | Ground::Drift) {
            self.state.lawn[cell] = Ground::Grass;
            events.push(Event::Wilted { cell });
        }
        for tier in Tier::FROM_OUTSIDE {
            let Some(plant) = &mut self.state.plants[tier.spot(cell)] else { continue };
            let whole = self.plan.units.plants[plant.kind.place()].life;
            match effect {
                Effect::Give(status, seconds) => plant.statuses.add(status, self.state.ticks + ticks(seconds)),
                Effect::Melt => plant.statuses.end(Status::Frozen),
                Effect::Heal(life) if plant.life < whole => {
                    plant.life = whole.min(plant.life + life);
                    events.push(Event::Healed { cell });
                }
                _ => {}
            }
        }
    }

    fn swallow(&mut self, source: Source, spot: usize, events: &mut Vec<Event>) {
        let prey = self.targets(self.ability(source), spot).next();
        match prey {
            Some(index) if !self.is_heavy(&self.state.zombies[index]) => return self.fell(index, true, events),
            Some(index) => self.strike(index, source, 1.0, Some(spot % CELLS), events),
            None => {}
        }
        let soon = self.after(SNAP_SECONDS);
        if let Some(plant) = &mut self.state.plants[spot] {
            plant.ready_at = plant.ready_at.min(soon);
        }
    }

    fn strike_all(&mut self, source: Source, spot: usize, events: &mut Vec<Event>) {
        let mut hit = std::mem::take(&mut self.scratch);
        hit.extend(self.targets(self.ability(source), spot));
        if let Some(most) = self.ability(source).most {
            hit.sort_unstable_by_key(|&index| (self.distance_key(index), index));
            hit.truncate(most);
        }
        hit.iter().for_each(|&index| self.strike(index, source, 1.0, Some(spot % CELLS), events));
        if self.ability(source).has(Effect::Vanish) {
            let felled = hit.iter().filter(|&&index| self.state.zombies[index].life <= 0.0).count();
            self.state.best_blast = self.state.best_blast.max(felled as u32);
        }
        hit.clear();
        self.scratch = hit;
        if self.is_unsorted {
            self.sort_zombies();
        }
    }

    /// Sorts zombies by how near the house they are.
    pub(super) fn distance_key(&self, index: usize) -> u32 {
        (self.state.zombies[index].x - 2.0 * DOORSTEP).to_bits()
    }
}
