//! What the player does to a cell: planting, digging, feeding, breaking its pot or rolling its trolley.

use super::{CELLS, COLUMNS, Event, Garden, Plant, Refusal, place_of};
use crate::engine::clock::ticks;
use crate::games::garden::lawn::{Ground, Tier};
use crate::games::garden::level::{MOST_CARDS, Supply, Unit};
use crate::games::garden::units::{Habitat, PRIZE, PlantId, PlantKind, Status, Statuses, Trigger, WIND_UP, ZombieId};

/// What goes by the clock comes at most this many seconds after the planting.
const FIRST_BEAT_SECONDS: f32 = 10.0;
/// What compost gives.
const FRENZY_SECONDS: f32 = 4.0;
const SHIELD_SECONDS: f32 = 12.0;
/// The order in which the shovel and compost come to a cell's plants.
const FROM_THE_MIDDLE: [Tier; 3] = [Tier::Plant, Tier::Cover, Tier::Base];

type Done = Result<(), Refusal>;

fn require(holds: bool, otherwise: Refusal) -> Done {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Garden {
    pub(super) fn lay_out_plants(&mut self) {
        let prize = PlantId::named(&self.plan.units.plants, PRIZE).expect("the tests read the table");
        for cell in 0..CELLS {
            if self.plan.lawn[cell] == Ground::Marrow {
                self.sow(prize, cell);
            }
        }
        for (plant, cell) in self.plan.planted.clone() {
            let spot = self.sow(PlantId::at(&self.plan.units.plants, plant), cell);
            let kind = &self.plan.units.plants[plant];
            if let Some(plant) = self.state.plants[spot].as_mut().filter(|_| !kind.makes_sun()) {
                plant.ready_at = 0;
            }
        }
    }

    /// Returns its spot.
    pub(super) fn sow(&mut self, kind: PlantId, cell: usize) -> usize {
        let figures = self.plant_kind(kind);
        let wait = figures.timed().map_or(0.0, |ability| match ability.when {
            Trigger::Clock => ability.every.min(FIRST_BEAT_SECONDS) - WIND_UP,
            Trigger::Trap => ability.every,
            _ => 0.0,
        });
        let spot = figures.tier.spot(cell);
        self.state.plants[spot] = Some(Plant {
            kind,
            life: figures.life,
            planted_at: self.state.ticks,
            ready_at: self.after(wait),
            acted_at: None,
            hurt_at: None,
            statuses: Statuses::default(),
        });
        spot
    }

    /// The spots of a cell that have a plant, in the order given.
    pub fn occupied(&self, cell: usize, order: [Tier; 3]) -> impl Iterator<Item = (usize, &Plant)> {
        let spots = order.into_iter().map(move |tier| tier.spot(cell));
        spots.filter_map(|spot| Some((spot, self.state.plants[spot].as_ref()?)))
    }

    pub fn is_bare(&self, cell: usize) -> bool {
        self.occupied(cell, FROM_THE_MIDDLE).next().is_none()
    }

    /// Whether this plant could go in this cell now.
    pub fn check_site(&self, kind: &PlantKind, cell: usize) -> Done {
        let (lane, x) = place_of(cell);
        let ground = self.state.lawn[cell];
        let base = self.state.plants[Tier::Base.spot(cell)].map(|base| self.plant_kind(base.kind).habitat);
        let habitat = base.filter(|_| kind.habitat != Habitat::Water).unwrap_or(kind.habitat);
        let can_be_wet = ground == Ground::Pool || ground.is_soil() && self.is_tidal(x);
        match habitat {
            _ if self.state.plants[kind.tier.spot(cell)].is_some() => Err(Refusal::Taken),
            _ if !self.plan.lanes.contains(&lane) => Err(Refusal::Barren),
            Habitat::Water if base.is_some() => Err(Refusal::Taken),
            Habitat::Water | Habitat::Afloat if can_be_wet => Ok(()),
            Habitat::Water | Habitat::Afloat if base.is_none() => Err(Refusal::NeedsWater),
            _ if can_be_wet && self.is_water(lane, x) => Err(Refusal::NeedsRaft),
            Habitat::Hardy if ground == Ground::Ice => Ok(()),
            _ if ground.is_soil() => Ok(()),
            _ => Err(Refusal::Barren),
        }
    }

    /// Whether the card in a slot could be played on this cell, were it ready.
    pub fn check_cell(&self, slot: usize, cell: usize) -> Done {
        if self.plan.supply != Supply::Horde {
            return self.check_site(self.plant_kind(self.state.cards.get(slot).ok_or(Refusal::NoCard)?.kind), cell);
        }
        let lane = cell / COLUMNS;
        require(self.plan.lanes.contains(&lane) && !self.is_breached(lane), Refusal::NoWayIn)?;
        require(cell % COLUMNS >= self.plan.horde_line(), Refusal::TooNear)
    }

    pub(super) fn plant(&mut self, slot: usize, cell: usize, events: &mut Vec<Event>) -> Done {
        self.check_card(slot)?;
        self.check_cell(slot, cell)?;
        self.sow(self.state.cards[slot].kind, cell);
        self.spend(slot);
        events.push(Event::Planted { cell });
        Ok(())
    }

    pub(super) fn send_zombie(&mut self, slot: usize, cell: usize, events: &mut Vec<Event>) -> Done {
        self.check_card(slot)?;
        self.check_cell(slot, cell)?;
        self.state.sun -= self.cost(slot);
        self.raise_pack(ZombieId::at(&self.plan.units.zombies, self.plan.zombies[slot]), cell, events);
        Ok(())
    }

    pub(super) fn dig(&mut self, cell: usize, events: &mut Vec<Event>) -> Done {
        let (spot, plant) = self.occupied(cell, FROM_THE_MIDDLE).next().ok_or(Refusal::NothingToDig)?;
        let kind = plant.kind;
        require(kind.name() != PRIZE, Refusal::NothingToDig)?;
        // A puzzle's pieces can be moved about until it is begun.
        if self.plan.supply == Supply::Hand && self.awaits_call() {
            let is_given = self.plan.planted.contains(&(kind.place(), cell));
            require(!is_given && self.state.cards.len() < MOST_CARDS, Refusal::NothingToDig)?;
            self.state.cards.push(self.card(kind.place()));
        }
        self.state.plants[spot] = None;
        events.push(Event::Dug { cell });
        Ok(())
    }

    pub fn check_feeding(&self, cell: usize) -> Done {
        require(self.state.compost > 0, Refusal::NoCompost)?;
        require(!self.is_bare(cell), Refusal::NothingToFeed)
    }

    pub(super) fn feed(&mut self, cell: usize, events: &mut Vec<Event>) -> Done {
        self.check_feeding(cell)?;
        self.state.compost -= 1;
        self.state.fed += 1;
        let now = self.state.ticks;
        for tier in FROM_THE_MIDDLE {
            let Some(plant) = &mut self.state.plants[tier.spot(cell)] else { continue };
            let kind = &self.plan.units.plants[plant.kind.place()];
            plant.life = kind.life;
            plant.ready_at = plant.ready_at.min(now);
            plant.statuses.end(Status::Frozen);
            plant.statuses.add(Status::Frenzied, now + ticks(FRENZY_SECONDS));
            plant.statuses.add(Status::Shielded, now + ticks(SHIELD_SECONDS));
        }
        events.push(Event::Fed { cell });
        Ok(())
    }

    /// Whether a tap with an empty hand means anything here.
    pub fn can_be_touched(&self, cell: usize) -> bool {
        matches!(self.state.lawn[cell], Ground::Pot | Ground::Rail) || self.waits_for_tap(cell)
    }

    pub fn waits_for_tap(&self, cell: usize) -> bool {
        let ability = self.state.plants[cell].and_then(|plant| self.plant_kind(plant.kind).timed());
        ability.is_some_and(|ability| ability.when == Trigger::Tapped)
    }

    pub(super) fn touch(&mut self, cell: usize, events: &mut Vec<Event>) -> Done {
        match self.state.lawn[cell] {
            Ground::Pot => self.break_pot(cell, events),
            Ground::Rail => self.roll_trolley(cell, events),
            _ if self.waits_for_tap(cell) => {
                self.awake(cell).filter(|plant| plant.ready_at <= self.state.ticks).ok_or(Refusal::NotReady)?;
                self.begin_act(cell);
                Ok(())
            }
            _ => Err(Refusal::NoCard),
        }
    }

    fn break_pot(&mut self, cell: usize, events: &mut Vec<Event>) -> Done {
        require(self.state.cards.len() < MOST_CARDS, Refusal::HandFull)?;
        self.state.lawn[cell] = Ground::Grass;
        events.push(Event::Shattered { cell });
        let earlier = self.plan.lawn[..cell].iter().filter(|ground| **ground == Ground::Pot).count();
        let drawn =
            (!self.plan.pots.is_empty()).then(|| self.drawn_from_bag("pot", earlier as u32, self.plan.pots.len()));
        match drawn.map(|drawn| self.plan.pots[drawn]) {
            Some(Unit::Plant(plant)) => self.state.cards.push(self.card(plant)),
            Some(Unit::Zombie(zombie)) => self.raise_pack(ZombieId::at(&self.plan.units.zombies, zombie), cell, events),
            None => {}
        }
        Ok(())
    }

    /// The nearest trolley that the rails lead to from this cell.
    pub fn trolley_for(&self, cell: usize) -> Option<usize> {
        let is_past_rails = |cell: &usize| self.state.lawn[*cell] != Ground::Rail;
        let above = (0..=cell).rev().step_by(COLUMNS).find(is_past_rails);
        let below = (cell..CELLS).step_by(COLUMNS).find(is_past_rails);
        let trolleys = above.into_iter().chain(below).filter(|end| self.state.lawn[*end] == Ground::Trolley);
        trolleys.min_by_key(|trolley| trolley.abs_diff(cell))
    }

    fn roll_trolley(&mut self, cell: usize, events: &mut Vec<Event>) -> Done {
        let trolley = self.trolley_for(cell).ok_or(Refusal::Barren)?;
        self.state.lawn.swap(trolley, cell);
        self.move_plants(trolley, cell);
        events.push(Event::Rolled { cell });
        Ok(())
    }

    pub(super) fn move_plants(&mut self, from: usize, to: usize) {
        FROM_THE_MIDDLE.into_iter().for_each(|tier| self.state.plants.swap(tier.spot(from), tier.spot(to)));
    }
}
