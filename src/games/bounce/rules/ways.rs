//! Between two boards of an expedition: a perk, and then a harder board, a shop, a gamble or a rest.

use super::{Bounce, Event, Family, PowerId, Stat, Trip};
use crate::engine::random::Dice;
use crate::games::Outcome;
use nanoserde::{DeRon, SerRon};

pub(super) const MOST_OFFERS: usize = 5;
const PERKS_IN_SHOP: u32 = 3;
/// An expedition draws from about this share of the perks, so that builds stack and no two are alike.
const DECK_SHARE: f32 = 0.36;
/// A perk that is held, or would complete a fusion, is offered this many times as often.
const KIN_WEIGHT: usize = 2;
const MOST_WAYS: usize = 3;
const REST_CHANCE: f32 = 0.4;
const WINNINGS: u32 = 3;
const PERKS_FOR_A_LIFE: u32 = 2;
/// Interest is paid on no more than this, and the purse holds no more.
const MOST_SAVINGS: u32 = 1000;
const MOST_PURSE: u32 = 999_999;

#[derive(Clone, Copy, Debug, PartialEq, SerRon, DeRon)]
pub enum Stop {
    Perks,
    Ways,
    Shop,
    Gamble,
    Lucky,
    Unlucky,
}

#[derive(Clone, Copy, Debug, PartialEq, SerRon, DeRon)]
pub enum Offer {
    /// With its price, as has a life.
    Perk(PowerId, u32),
    Life(u32),
    Harder,
    Shop,
    Gamble,
    Rest,
    StakeGems(u32),
    StakeLife,
    Leave,
}

impl Offer {
    pub fn price(self) -> u32 {
        match self {
            Self::Perk(_, price) | Self::Life(price) | Self::StakeGems(price) => price,
            _ => 0,
        }
    }
}

impl Bounce {
    fn trip(&mut self) -> &mut Trip {
        self.state.trip.get_or_insert_default()
    }

    pub fn stop(&self) -> Option<Stop> {
        self.state.trip.as_ref()?.stop
    }

    /// The fusion that taking this perk would complete.
    pub fn fusion_with(&self, perk: PowerId) -> Option<PowerId> {
        let holds = |id: &String| id == perk.name() || self.state.kit.iter().any(|held| held.power.name() == id);
        perk.fusion().filter(|fusion| self.copies_of(*fusion) == 0 && fusion.row().of.iter().all(holds))
    }

    pub fn take_perk(&mut self, perk: PowerId) {
        let fusion = self.fusion_with(perk);
        self.grant(perk);
        if let Some(fusion) = fusion {
            self.grant(fusion);
            self.events.push(Event::Fused(fusion));
        }
    }

    /// The board has been cleared.
    pub(super) fn leave_board(&mut self) {
        let Some((route, trip)) = self.expedition() else { return };
        if trip.board + 1 == route.boards() {
            self.state.outcome = Outcome::Won;
            return;
        }
        let had_boss = route.has_boss(trip.board);
        let interest = (trip.purse.min(MOST_SAVINGS) as f32 * self.stats[Stat::Interest]) as u32;
        self.state.lives += u32::from(had_boss);
        let trip = self.trip();
        trip.purse = (trip.purse + interest).min(MOST_PURSE);
        trip.perks_owed = 1 + u32::from(trip.is_harder);
        trip.board += 1;
        trip.encores = 0;
        trip.is_harder = false;
        trip.has_set_out = false;
        self.walk_on();
    }

    /// To the next thing to choose, or else the next board.
    fn walk_on(&mut self) {
        let trip = self.trip();
        if trip.perks_owed > 0 {
            trip.perks_owed -= 1;
            self.stop_at(Stop::Perks);
        } else if !std::mem::replace(&mut trip.has_set_out, true) {
            self.stop_at(Stop::Ways);
        } else {
            trip.stop = None;
            trip.offers.clear();
            self.begin_board();
        }
    }

    fn stop_at(&mut self, stop: Stop) {
        let Some((route, trip)) = self.expedition() else { return };
        // Everyone on a seed has the same luck on the same way, however they have played.
        let dice = Dice::new(self.seed, "offers", (trip.board * 8 + stop as u32) * 4 + trip.perks_owed);
        let price = |usual| (trip.grown(usual) * self.stats[Stat::Prices]) as u32;
        let offers = match stop {
            Stop::Perks => self.draw_perks(self.stats.count(Stat::Cards), 0, &dice),
            Stop::Ways => {
                // There is a rest before each boss, and otherwise only sometimes.
                let may_rest = self.stats.has(Stat::Rest) && (route.has_boss(trip.board) || dice.chance(REST_CHANCE));
                let can_shop = trip.purse >= price(route.perk_price);
                let may_dare = trip.board % 2 == 1 || !can_shop;
                let ways = [
                    (Offer::Harder, may_dare),
                    (Offer::Shop, can_shop),
                    (Offer::Gamble, true),
                    (Offer::Rest, may_rest),
                ];
                let mut ways: Vec<_> = ways.into_iter().filter_map(|(way, is_open)| is_open.then_some(way)).collect();
                if ways.len() > MOST_WAYS {
                    ways.remove(1 + dice.below(2) as usize);
                }
                ways.extend((ways.len() < MOST_WAYS).then_some(Offer::Leave));
                ways
            }
            Stop::Shop => {
                let perks = self.draw_perks(PERKS_IN_SHOP, price(route.perk_price), &dice);
                [perks, vec![Offer::Life(price(route.life_price)), Offer::Leave]].concat()
            }
            Stop::Gamble => vec![Offer::StakeGems(trip.purse.div_ceil(2).max(1)), Offer::StakeLife, Offer::Leave],
            Stop::Lucky | Stop::Unlucky => vec![Offer::Leave],
        };
        let since = self.state.ticks;
        let trip = self.trip();
        trip.stop = Some(stop);
        trip.since = since;
        trip.offers = if offers.is_empty() { vec![Offer::Leave] } else { offers };
    }

    /// The halves of a fusion are in or out together.
    fn is_in_deck(&self, perk: PowerId) -> bool {
        let key = perk.fusion().unwrap_or(perk);
        Dice::new(self.seed, key.name(), 1).chance(DECK_SHARE)
    }

    /// With all the deck used up, it draws from the rest.
    fn draw_perks(&self, count: u32, price: u32, dice: &Dice) -> Vec<Offer> {
        let is_kin = |perk: PowerId| self.copies_of(perk) > 0 || self.fusion_with(perk).is_some();
        let open = Family::Perk.members().filter(|perk| self.copies_of(*perk) < perk.row().most);
        let tickets = open.flat_map(|perk| vec![perk; if is_kin(perk) { KIN_WEIGHT } else { 1 }]);
        let (mut deck, mut rest): (Vec<_>, Vec<_>) = tickets.partition(|perk| self.is_in_deck(*perk));
        let draw = |_| {
            let pile = if deck.is_empty() { &mut rest } else { &mut deck };
            let perk = *dice.pick(pile)?;
            pile.retain(|other| *other != perk);
            Some(Offer::Perk(perk, price))
        };
        (0..count).filter_map(draw).collect()
    }

    pub fn can_take(&self, offer: Offer) -> bool {
        let purse = self.state.trip.as_ref().map_or(0, |trip| trip.purse);
        offer.price() <= purse && (offer != Offer::StakeLife || self.state.lives > 1)
    }

    pub(super) fn choose(&mut self, place: usize) {
        let offer = self.trip().offers.get(place).copied();
        let Some(offer) = offer.filter(|offer| self.can_take(*offer)) else { return };
        let is_lucky = Dice::new(self.seed, "gamble", self.trip().board).chance(self.stats[Stat::Odds]);
        self.trip().purse -= offer.price();
        self.events.push(Event::Chose(offer));
        match offer {
            Offer::Perk(perk, _) => self.take_perk(perk),
            Offer::Life(_) => self.state.lives += 1,
            Offer::Harder => self.trip().is_harder = true,
            Offer::Rest => self.state.lives += self.stats.count(Stat::Rest),
            Offer::StakeGems(stake) if is_lucky => self.trip().purse += WINNINGS * stake,
            Offer::StakeLife if is_lucky => self.trip().perks_owed = PERKS_FOR_A_LIFE,
            Offer::StakeLife => self.state.lives -= 1,
            Offer::StakeGems(_) | Offer::Shop | Offer::Gamble | Offer::Leave => {}
        }
        match offer {
            Offer::Shop => self.stop_at(Stop::Shop),
            Offer::Gamble => self.stop_at(Stop::Gamble),
            Offer::StakeGems(_) | Offer::StakeLife => self.stop_at(if is_lucky { Stop::Lucky } else { Stop::Unlucky }),
            Offer::Perk(..) | Offer::Life(_) if self.trip().stop == Some(Stop::Shop) => {
                _ = self.trip().offers.remove(place)
            }
            _ => self.walk_on(),
        }
    }
}
