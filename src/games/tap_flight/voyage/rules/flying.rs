//! One tick of a flier: moving, gathering, shaving, dashing and being hit.

use super::world::Prize;
use super::{Beat, Event, Flier, Plan, Voyage};
use crate::engine::clock::{TICK, ticks};
use crate::engine::shapes::point;
use crate::games::tap_flight::{Body, Contact, Physics};

/// Closer than this to a gate is a close shave.
pub(super) const SHAVE: f32 = 8.0;
const MERCY_SECONDS: f32 = 1.2;
/// Where the flier stands after it has bounced off an edge.
const BOUNCE_CLEARANCE: f32 = 0.5;

impl<P: Physics> Voyage<P> {
    /// The course's clock this many ticks from now. A dash doubles it, unless others share the course.
    pub fn course_after(&self, ticks: u32) -> u32 {
        let dash_until =
            self.state.fliers.first().filter(|_| !matches!(self.plan, Plan::Party)).map_or(0, |flier| flier.dash_until);
        self.state.course + ticks + ticks.min(dash_until.saturating_sub(self.state.course) / 2)
    }

    /// The flier after the tick that follows `tick`. The bots look ahead with this too.
    pub fn step(&self, mut body: Body, tap: bool, tick: u32, course: u32) -> Body {
        let (layout, beat) = (&self.world.layout, self.beat_at(course));
        let physics = self.handling.handled(beat.map_or(1.0, |beat| self.obstacle(beat).pull), 1.0, 1.0);
        if tap {
            physics.tap(&mut body);
            body.last_tap = Some(tick);
        }
        let grace = layout.grace + if matches!(self.plan, Plan::Party) { 1.0 } else { 0.0 };
        if body.last_tap.is_some() || course as f32 * TICK >= grace {
            let wind =
                beat.filter(|_| !self.knack.is_windproof).map_or(0.0, |beat| beat.gate.wind_at(beat.gate.eta(course)));
            // It is already in the air, so there is no spinning up.
            physics.fly(&mut body, wind, u32::MAX, layout);
        }
        body
    }

    pub fn near_beat(&self, body: &Body, beat: &Beat, course: u32) -> Contact {
        let (gate, hull, layout) = (&beat.gate, self.handling.hull(), &self.world.layout);
        let eta = gate.eta(course);
        let hazards =
            self.obstacle(beat).hazards.iter().filter(|hazard| !beat.is_smashed && hazard.is_near(eta, layout));
        let contacts = hazards.flat_map(|hazard| {
            hazard.sides(gate).map(move |side| hazard.contact_on(side, hull, body.position, gate, eta, layout))
        });
        let nearest = contacts.fold(Contact::NONE, Contact::nearer);
        Contact { offset: P::in_view(nearest.offset), ..nearest }
    }

    pub fn near_edge(&self, body: &Body) -> Contact {
        self.handling.near_edge(body, &self.world.layout).unwrap_or(Contact::NONE)
    }

    pub fn is_in_reach(&self, body: &Body, beat: &Beat, course: u32, slack: f32) -> bool {
        let eta = beat.gate.eta(course);
        let way_to = |across: f32| point(across - body.position, eta * self.world.layout.speed);
        self.prize_at(beat, eta).is_some_and(|across| way_to(across).length() < self.knack.reach - slack)
    }

    /// `before` is the course's clock a tick ago.
    pub(super) fn fly(&mut self, seat: usize, tap: bool, before: u32, events: &mut Vec<Event>) {
        let (mut flier, course) = (self.state.fliers[seat], self.state.course);
        flier.was = flier.body.position;
        flier.body = self.step(flier.body, tap, self.state.ticks - 1, before);
        events.extend(tap.then_some(Event::Tapped(seat)));
        let is_dashing = before < flier.dash_until;
        if let Some(place) = self.state.beats.iter().position(|beat| beat.clears > before) {
            let beat = self.state.beats[place];
            let is_level = beat.gate.arrives <= course;
            if self.is_in_reach(&flier.body, &beat, course, 0.0) || is_dashing && is_level {
                self.take_prize(place, seat, &mut flier, events);
            }
            let contact = self.near_beat(&flier.body, &beat, course);
            flier.closest = flier.closest.min(contact.clearance);
            if contact.clearance < 0.0 && (is_dashing || self.survives(seat, &mut flier, contact, events))
                || is_dashing && is_level
            {
                self.smash(place, events);
            }
            if beat.clears <= course && flier.crashed_at.is_none() {
                self.pass(place, seat, &mut flier, events);
            }
        }
        let edge = self.near_edge(&flier.body);
        let is_safe = is_dashing || self.knack.is_bouncy;
        if edge.clearance < 0.0
            && flier.crashed_at.is_none()
            && (is_safe || self.survives(seat, &mut flier, edge, events))
        {
            let inwards = (self.world.layout.breadth / 2.0 - flier.body.position).signum();
            flier.body.position += inwards * (BOUNCE_CLEARANCE - edge.clearance);
            self.handling.bounce(&mut flier.body, inwards);
            events.push(Event::Bounced(seat));
        }
        self.state.fliers[seat] = flier;
    }

    fn take_prize(&mut self, place: usize, seat: usize, flier: &mut Flier, events: &mut Vec<Event>) {
        match self.state.beats[place].prize.take() {
            Some(Prize::Pickup(_)) => {
                flier.pickups += 1;
                self.state.tally.pickups += u32::from(!flier.is_bot);
                events.push(Event::Gathered(seat));
            }
            Some(Prize::Helmet) => {
                flier.has_helmet = true;
                events.push(Event::Helmeted(seat));
            }
            None => {}
        }
    }

    fn smash(&mut self, place: usize, events: &mut Vec<Event>) {
        let beat = &mut self.state.beats[place];
        if !std::mem::replace(&mut beat.is_smashed, true) {
            events.push(Event::Smashed(beat.gate.index));
        }
    }

    /// Whether a helmet, or the moment of safety after one, saves the flier from a hit.
    fn survives(&mut self, seat: usize, flier: &mut Flier, contact: Contact, events: &mut Vec<Event>) -> bool {
        if self.state.ticks < flier.safe_until {
            return true;
        }
        if std::mem::take(&mut flier.has_helmet) {
            flier.safe_until = self.state.ticks + ticks(MERCY_SECONDS);
            self.state.tally.dents += u32::from(!flier.is_bot);
            events.push(Event::Dented(seat));
            return true;
        }
        flier.crashed_at = Some(self.state.ticks);
        flier.hit = contact.offset;
        events.push(Event::Crashed(seat));
        false
    }

    fn pass(&mut self, place: usize, seat: usize, flier: &mut Flier, events: &mut Vec<Event>) {
        flier.gates += 1;
        let was_close = std::mem::replace(&mut flier.closest, SHAVE) < SHAVE && !self.state.beats[place].is_smashed;
        if !was_close {
            return;
        }
        flier.shaves += 1;
        self.state.tally.shaves += u32::from(!flier.is_bot);
        events.push(Event::Shaved(seat));
        if flier.shaves >= self.knack.shaves {
            let last = (place + self.knack.dash as usize).min(self.state.beats.len() - 1);
            flier.shaves = 0;
            flier.dash_until = self.state.beats[last].clears;
            flier.has_helmet |= self.knack.dash_gives_helmet;
            self.state.tally.dashes += u32::from(!flier.is_bot);
            events.push(Event::Dashed(seat));
        }
    }
}
