//! What the gardener does next: plant, feed, fire, roll a trolley, break a pot, call a wave or gather sun.

use super::survey::Survey;
use super::worth::TROUBLE;
use crate::engine::clock::ticks;
use crate::games::garden::boons::{Boons, Change};
use crate::games::garden::lawn::{Ground, cells_of};
use crate::games::garden::level::{Goal, Supply, USUAL_CARDS, Unit};
use crate::games::garden::rules::{CELLS, COLUMNS, Command, Garden, MOST_COMPOST};
use crate::games::garden::units::{Job, Status};

/// A price weighs as if it were this much more, and a full purse this share more again.
const PRICE_FLOOR: f32 = 60.0;
const PURSE_SHARE: f32 = 0.25;
/// A card that is this much sun out of reach is worth half.
const PATIENCE: f32 = 150.0;
/// Compost is kept for this much danger, and a tapped plant for this much harm.
const FEEDING_DANGER: f32 = 22.0;
const LEAST_VOLLEY: f32 = 5.0;
/// It is fired at anyone this near the house.
const CLOSE: f32 = 5.5;
/// While a boss is about, the price of an instant is kept unless a planting is worth this much.
const DIRE: f32 = 20.0;
/// While there is sun to gather, only this much worth is spent on.
const THRIFT: f32 = 3.4;

/// Takes the perk that does most for the shooters, or else the first.
pub fn choose_perk(garden: &Garden) -> Option<Command> {
    let liking = |place: &usize| {
        let perk = &Boons::all().perks[garden.state.offer[*place].place()];
        match (perk.of, perk.changes[0]) {
            (Some(Job::Shoot), _) | (_, Change::Drag(_) | Change::Mowers) => 2,
            (Some(Job::Instant), _) => 1,
            _ => 0,
        }
    };
    (0..garden.state.offer.len()).rev().max_by_key(liking).map(|perk| Command::Choose { perk })
}

/// A move's time counts from the call, if the level waits for one. Those at 0 come before it.
pub fn follow_solution(garden: &Garden, moves_made: &mut usize) -> Option<Command> {
    let played = if garden.awaits_call() { 0 } else { garden.state.ticks - garden.state.began_at };
    let Some(next) = garden.plan.solution.get(*moves_made).filter(|next| ticks(next.seconds) <= played) else {
        return garden.awaits_call().then_some(Command::Call);
    };
    let card = match next.unit {
        Unit::Plant(plant) => garden.state.cards.iter().position(|card| card.kind.place() == plant),
        Unit::Zombie(zombie) => garden.plan.zombies.iter().position(|kind| *kind == zombie),
    };
    *moves_made += 1;
    Some(Command::Plant { card: card?, cell: next.cell })
}

fn best<T>(choices: impl Iterator<Item = (f32, T)>) -> Option<(f32, T)> {
    choices.max_by(|a, b| a.0.total_cmp(&b.0))
}

impl Survey<'_> {
    pub fn best_command(&self) -> Option<Command> {
        let garden = self.garden;
        if garden.plan.supply == Supply::Horde {
            return self.lead_horde();
        }
        let urgent = self.fire().or_else(|| self.feed()).or_else(|| self.roll_trolley());
        let planting = || self.plant().or_else(|| self.clear_hand());
        let gathering = || garden.state.suns.first().map(|sun| Command::Collect { sun: sun.id });
        let call = garden.awaits_call().then_some(Command::Call);
        urgent.or_else(planting).or_else(gathering).or_else(|| self.break_pot()).or(call)
    }

    fn plant(&self) -> Option<Command> {
        let garden = self.garden;
        let is_thrifty = matches!(garden.plan.goal, Goal::Gather(_));
        let is_instant = |slot: &usize| self.ratings[garden.state.cards[*slot].kind.place()].job == Job::Instant;
        let charged =
            (0..garden.state.cards.len()).filter(|&slot| garden.state.cards[slot].ready_at <= garden.state.ticks);
        let has_boss = garden.state.zombies.iter().any(|zombie| garden.zombie_kind(zombie).boss);
        let dearest_instant = charged.clone().filter(is_instant).map(|slot| garden.cost(slot)).max();
        let kept_for_boss = dearest_instant.filter(|_| has_boss).unwrap_or(0);
        let valued = |slot: usize| {
            let (card, cost) = (garden.state.cards[slot], garden.cost(slot));
            let site = self.best_site(garden.plant_kind(card.kind), &self.ratings[card.kind.place()]);
            let (worth, cell) = site.filter(|(worth, _)| *worth > if is_thrifty { THRIFT } else { 0.0 })?;
            if !is_instant(&slot) && worth < DIRE && kept_for_boss > 0 && garden.state.sun < cost + kept_for_boss {
                return None;
            }
            let weight = cost as f32 + PRICE_FLOOR + PURSE_SHARE * garden.state.sun as f32;
            let wait = 1.0 + cost.saturating_sub(garden.state.sun) as f32 / PATIENCE;
            Some((worth / weight / wait, (slot, cell)))
        };
        // With no more sun to come, nothing is worth saving up for.
        let can_wait = |slot: &usize| !garden.awaits_call() || garden.cost(*slot) <= garden.state.sun;
        let (_, (card, cell)) = best(charged.filter(can_wait).filter_map(valued))?;
        garden.check_card(card).ok().map(|()| Command::Plant { card, cell })
    }

    /// A full hand is dealt nothing, so an unwanted card is planted out of the way.
    fn clear_hand(&self) -> Option<Command> {
        let garden = self.garden;
        let is_full = garden.plan.supply.deals() && garden.state.cards.len() >= USUAL_CARDS;
        let room_for = |card: usize| {
            let free = (0..CELLS).filter(|&cell| garden.check_cell(card, cell).is_ok());
            let cell = free.max_by_key(|cell| (cell % COLUMNS, self.zombies(cell / COLUMNS).len()))?;
            Some(Command::Plant { card, cell })
        };
        (0..garden.state.cards.len()).filter(|_| is_full).find_map(room_for)
    }

    fn fire(&self) -> Option<Command> {
        let garden = self.garden;
        let is_worth_firing = |&cell: &usize| {
            let loaded = garden.awake(cell).filter(|plant| plant.ready_at <= garden.state.ticks);
            let ability = loaded.and_then(|plant| garden.plant_kind(plant.kind).timed());
            ability.is_some_and(|ability| {
                let is_close = garden.targets(ability, cell).any(|index| garden.state.zombies[index].x < CLOSE);
                is_close || self.blast_worth(ability, cell) >= LEAST_VOLLEY
            })
        };
        (0..CELLS).filter(|&cell| garden.waits_for_tap(cell)).find(is_worth_firing).map(|cell| Command::Touch { cell })
    }

    fn feed(&self) -> Option<Command> {
        let garden = self.garden;
        let is_spare = garden.state.compost == MOST_COMPOST;
        let worth = |cell: usize| {
            let plant = garden.state.plants[cell].filter(|plant| !garden.has(&plant.statuses, Status::Frenzied))?;
            let (rating, lane) = (&self.ratings[plant.kind.place()], cell / COLUMNS);
            let is_prey = |index: usize| {
                let zombie = &garden.state.zombies[index];
                !garden.zombie_kind(zombie).boss || garden.has(&zombie.statuses, Status::Spent)
            };
            let has_prey =
                || garden.targets(garden.plant_kind(plant.kind).timed()?, cell).find(|index| is_prey(*index));
            match rating.job {
                Job::Sun if is_spare || garden.state.wave < 3 => Some((0.1, cell)),
                Job::Shoot | Job::Aura if is_spare || self.danger[lane] > FEEDING_DANGER => {
                    has_prey().map(|_| (self.danger[lane] * rating.damage_rate * rating.every.max(1.5), cell))
                }
                _ => None,
            }
        };
        let (_, cell) = best((0..CELLS).filter(|&cell| garden.check_feeding(cell).is_ok()).filter_map(worth))?;
        Some(Command::Feed { cell })
    }

    /// Brings a fighter on a trolley to a lane that needs it more than its own does.
    fn roll_trolley(&self) -> Option<Command> {
        let garden = self.garden;
        let gain = |cell: usize| {
            let trolley = garden.trolley_for(cell)?;
            let rating = &self.ratings[garden.state.plants[trolley]?.kind.place()];
            let (from, to) = (trolley / COLUMNS, cell / COLUMNS);
            let (mut left, mut joined) = (self.covers[from].clone(), self.covers[to].clone());
            let was = self.standing(rating, trolley);
            left.retain(|plant| (plant.lane, plant.x) != (was.lane, was.x));
            joined.push(self.standing(rating, cell));
            // A lane with nobody in it has no use for it at all.
            let idleness = f32::from(self.zombies(from).is_empty() && !self.zombies(to).is_empty());
            let pressure = |lane: usize| self.zombies(lane).first().map_or(0.0, |zombie| COLUMNS as f32 - zombie.x);
            let relief =
                self.danger[to] - self.danger_in(to, &joined) + self.danger[from] - self.danger_in(from, &left);
            Some((relief + idleness * (TROUBLE + pressure(to)), cell))
        };
        let rails = (0..CELLS).filter(|&cell| garden.state.lawn[cell] == Ground::Rail);
        best(rails.filter_map(gain)).filter(|(gain, _)| *gain > TROUBLE / 2.0).map(|(_, cell)| Command::Touch { cell })
    }

    /// One at a time, in the best defended lane. If the lawn cannot cope, help may be in the next.
    fn break_pot(&self) -> Option<Command> {
        let garden = self.garden;
        let is_stuck = self.danger.iter().any(|danger| *danger > 0.0) && garden.state.cards.is_empty();
        let pots = (0..CELLS).filter(|&cell| garden.state.lawn[cell] == Ground::Pot);
        let safety = |cell: usize| {
            let lane = cell / COLUMNS;
            (self.firepower(lane, &self.covers[lane], None) + 0.3 * (cell % COLUMNS) as f32 - self.danger[lane], cell)
        };
        best(pots.filter(|_| garden.state.zombies.is_empty() || is_stuck).map(safety))
            .map(|(_, cell)| Command::Touch { cell })
    }

    /// Sends the sturdiest zombie that it can afford down the weakest lane that has none.
    fn lead_horde(&self) -> Option<Command> {
        let (garden, plan) = (self.garden, &self.garden.plan);
        let open = plan.lanes.iter().filter(|&&lane| !garden.is_breached(lane) && self.zombies(lane).is_empty());
        let (_, lane) = best(open.map(|&lane| (-self.firepower(lane, &self.covers[lane], None), lane)))?;
        let sturdiness = |slot: usize| {
            let kind = &plan.units.zombies[plan.zombies[slot]];
            (kind.life + kind.armour, slot)
        };
        let (_, card) = best((0..garden.card_count()).filter(|&slot| garden.check_card(slot).is_ok()).map(sturdiness))?;
        Some(Command::Plant { card, cell: cells_of(lane).start + plan.horde_line() })
    }
}
