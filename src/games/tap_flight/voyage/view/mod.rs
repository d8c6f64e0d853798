//! Shows a voyage, in whichever game's art.

mod course;
mod hud;
mod look;
mod party;

pub use look::{Look, Outlook, Scenery};

use super::JOURNEY;
use super::rules::{Beat, Command, Event, Flier, GATES_A_ZONE, LEVELS_A_ZONE, Plan, Voyage};
use crate::engine::clock::TICK;
use crate::engine::colour::Paint;
use crate::engine::effects::Burst;
use crate::engine::input::{Input, Lean, MOST_SEATS};
use crate::engine::language::{Line, Phrase};
use crate::engine::layout::Layout;
use crate::engine::sound::Music;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::{Vec2, art, palette, tween, vec2};
use crate::games::tap_flight::weather::{self, Tour};
use crate::games::tap_flight::{self, Feedback, Flying, Ghosts, Physics};
use crate::games::{Emblem, Ghost, Moment, Outcome, Rules, Scene, View};
use crate::text;

/// In the dark, things show from this far ahead. Whatever is faster than the course is announced this long before.
pub const SIGHT: f32 = 135.0;
pub const ALERT_SECONDS: f32 = 1.4;
const ARRIVAL_SECONDS: f32 = 7.0;
/// After the finish, the course slows to a halt over this distance.
const RUN_OUT: f32 = 150.0;
const BANNER_SECONDS: f32 = 1.8;
/// Every layer repeats within this distance, so scrolling can wrap here unseen.
const SCROLL_WRAP: f64 = 76_800.0;

/// Where things are in this frame.
#[derive(Clone, Copy)]
struct Frame {
    origin: Vec2,
    /// The course's clock, between two ticks.
    course: f64,
    gloom: f32,
    elapsed: f32,
}

impl Frame {
    fn place<L: Look>(self, across: f32, ahead: f32) -> Vec2 {
        self.origin + L::ACROSS * across + L::AHEAD * ahead
    }

    fn eta_of(self, tick: u32) -> f32 {
        (f64::from(tick) - self.course) as f32 * TICK
    }

    fn eta(self, beat: &Beat) -> f32 {
        self.eta_of(beat.gate.arrives)
    }
}

#[derive(Default)]
pub struct VoyageView<L> {
    figures: [L; MOST_SEATS],
    ghosts: Ghosts<L>,
    course: course::Course,
    party: party::Party,
    feedback: Feedback,
    tour: Tour,
    origin: Vec2,
    gloom: f32,
    banner: (Line, f32),
    /// The zone whose name was last shown.
    greeted: Option<usize>,
}

/// The map's picture of a level: the hazard that it is about, or its chaser.
pub fn emblem<L: Look>(level: usize) -> Emblem {
    let (zone, place) = ((level - 1) / LEVELS_A_ZONE, (level - 1) % LEVELS_A_ZONE);
    let world = super::rules::World::read::<L::Physics>(JOURNEY).ok();
    let own = world.as_ref().map(|(_, world)| &world.zones[zone]).map(|zone| [&zone.first, &zone.second][place % 2]);
    let look = own.and_then(|obstacle| obstacle.hazards.iter().find(|hazard| !hazard.look.is_empty()));
    let prop = own.and_then(|obstacle| L::sprite(&obstacle.id, "_prop"));
    let sprite = match place + 1 == LEVELS_A_ZONE {
        true => L::sprite(L::ZONES[zone].id, "_chaser_0"),
        false => {
            look.and_then(|hazard| L::sprite(&hazard.look, "_0")).or(prop).or(L::sprite(L::ZONES[zone].id, "_prop"))
        }
    };
    Box::new(move |area, paint, stage| {
        _ = sprite.inspect(|sprite| stage.canvas.paint(sprite, sprite.fitted(area.inset(2.0, 2.0)), paint))
    })
}

fn is_last_level<P: Physics>(voyage: &Voyage<P>) -> bool {
    matches!(voyage.plan, Plan::Journey { level, .. } if P::cabinet().campaign_in(JOURNEY).is_some_and(|all| all.levels == level))
}

/// The zone of the gate that the flier is at.
fn zone_of<P: Physics>(voyage: &Voyage<P>) -> usize {
    voyage.beat_at(voyage.state.course).or(voyage.state.beats.last()).map_or(0, |beat| beat.zone.place())
}

impl<L: Look> VoyageView<L> {
    fn frame(&mut self, voyage: &Voyage<L::Physics>, scene: Scene, stage: &mut Stage) -> Frame {
        let (state, elapsed) = (&voyage.state, scene.elapsed(stage));
        self.origin = L::frame(voyage.world.layout.breadth, stage);
        let is_dark = voyage.beat_at(state.course).is_some_and(|beat| voyage.obstacle(beat).is_dark);
        let gloom = if voyage.knack.sees_in_dark { 0.35 } else { 1.0 };
        tween::chase(
            &mut self.gloom,
            if is_dark && scene.moment != Moment::Backdrop { gloom } else { 0.0 },
            0.35,
            elapsed,
        );
        let stride = if state.is_gathering || state.pause > 0 { 0 } else { voyage.course_after(1) - state.course };
        let extra = match scene.moment {
            Moment::Backdrop => stage.time * stage.motion() * 0.5,
            Moment::Over(seconds) if state.outcome == Outcome::Won && !voyage.is_party() => {
                RUN_OUT / voyage.world.layout.speed * tween::ease_out(seconds / 3.0)
            }
            _ => (scene.blend - 1.0) * stride as f32 * TICK,
        };
        Frame {
            origin: self.origin,
            course: f64::from(state.course) + f64::from(extra / TICK),
            gloom: self.gloom,
            elapsed,
        }
    }

    /// Where a journey's last sprite stands, once it is in sight.
    fn arrival(voyage: &Voyage<L::Physics>, frame: Frame) -> Option<Vec2> {
        let (layout, finish) = (&voyage.world.layout, voyage.finish().filter(|_| is_last_level(voyage))?);
        Some(frame.place::<L>(layout.breadth / 2.0, frame.eta_of(finish) * layout.speed) + L::ARRIVAL.1)
    }

    fn flying(voyage: &Voyage<L::Physics>, seat: usize, frame: Frame, scene: Scene) -> Flying {
        let (state, flier): (_, &Flier) = (&voyage.state, &voyage.state.fliers[seat]);
        let is_moving = flier.crashed_at.is_none() && state.pause == 0;
        let mut position = frame
            .place::<L>(tween::lerp(flier.was, flier.body.position, if is_moving { scene.blend } else { 1.0 }), 0.0);
        let mut body = flier.body;
        if let (Moment::Over(seconds), true) = (scene.moment, state.outcome == Outcome::Won && !voyage.is_party()) {
            let away = position + L::AHEAD * 160.0 * seconds * seconds;
            let perch = Self::arrival(voyage, frame).map(|arrival| arrival + L::ARRIVAL.2);
            position = perch.map_or(away, |perch| position.lerp(perch, tween::ease_in_out(seconds / 2.2)));
            body = tap_flight::Body { velocity: 0.0, last_tap: None, ..body };
        }
        let since_crash = flier.crashed_at.map(|tick| state.ticks.saturating_sub(tick) as f32 * TICK);
        let over = if let Moment::Over(seconds) = scene.moment { seconds } else { 0.0 };
        Flying {
            position,
            body,
            ticks: state.ticks,
            character: if voyage.is_party() { seat } else { voyage.character },
            size: voyage.knack.size,
            has_helmet: flier.has_helmet,
            is_ghost: false,
            paint: Paint::PLAIN.faded(if state.ticks < flier.safe_until && is_moving { 0.55 } else { 1.0 }),
            crash: since_crash.map(|seconds| (Feedback::fall_after(seconds + over), flier.hit.into())),
        }
    }

    fn draw_fliers(&mut self, voyage: &Voyage<L::Physics>, frame: Frame, scene: Scene, stage: &mut Stage) {
        let has_podium = voyage.is_party() && voyage.state.outcome != Outcome::Running;
        let fliers = voyage.state.fliers.iter().enumerate().filter(|_| !voyage.state.is_gathering && !has_podium);
        for (seat, flier) in fliers.rev() {
            let flying = Self::flying(voyage, seat, frame, scene);
            if voyage.state.course < flier.dash_until && scene.moment == Moment::Playing {
                let flame = Burst {
                    colour: palette::GOLD,
                    speed: 40.0,
                    drift: L::AHEAD * -420.0,
                    seconds: 0.3,
                    scale: [1.6, 0.4],
                    ..Burst::of(&art::SPARK)
                };
                stage.effects.world.burst(flying.position, flame);
            }
            self.figures[seat].draw_flier(flying, frame.elapsed, stage);
        }
    }

    fn draw_world(
        &mut self,
        voyage: &Voyage<L::Physics>,
        ghosts: &[Ghost<Voyage<L::Physics>>],
        frame: Frame,
        scene: Scene,
        stage: &mut Stage,
    ) {
        let layout = &voyage.world.layout;
        let scenery = &L::ZONES[self.tour.follow(Some(zone_of(voyage)), frame.elapsed).unwrap_or(0)];
        let scroll = (frame.course * f64::from(TICK * layout.speed) % SCROLL_WRAP) as f32;
        let outlook = Outlook { scenery, scroll, gloom: frame.gloom };
        L::draw_distance(outlook, layout.breadth, stage);
        self.tour.draw_mist(stage);
        if scene.moment == Moment::Backdrop {
            return L::draw_edges(outlook, layout.breadth, stage);
        }
        L::ZONES[voyage.zone_of(voyage.state.passed + GATES_A_ZONE)].foresee::<L>(stage);
        if scenery.is_stormy {
            weather::draw_storm(vec2(-170.0, 520.0), stage);
        }
        if let Some((sprite, place)) = L::sprite(L::ARRIVAL.0, "").zip(Self::arrival(voyage, frame)) {
            stage.canvas.draw(sprite, at(place));
        }
        self.course.draw_gates::<L>(voyage, frame, stage);
        L::draw_edges(outlook, layout.breadth, stage);
        if voyage.state.outcome != Outcome::Won {
            self.course.draw_chaser::<L>(voyage, frame, stage);
        }
        course::draw_prizes::<L>(voyage, frame, stage);
        let gates = voyage.state.beats.iter().map(|beat| (&beat.gate, frame.eta(beat)));
        Feedback::draw_wind(gates, L::ACROSS, L::wind(), frame.place::<L>(layout.breadth / 2.0, -56.0), stage);
        let flying = |ghost: &Voyage<L::Physics>| {
            // Either may have dashed ahead of the other.
            let lead = (f64::from(ghost.state.course) - f64::from(voyage.state.course)) as f32 * TICK * layout.speed;
            let flying = Self::flying(ghost, 0, frame, Scene { moment: Moment::Playing, ..scene });
            Flying { position: flying.position + L::AHEAD * lead, ..flying }
        };
        self.ghosts.draw(if voyage.is_party() { &[] } else { ghosts }, flying, frame.elapsed, stage);
        self.draw_fliers(voyage, frame, scene, stage);
        course::draw_alerts::<L>(voyage, frame, stage);
    }

    fn greet(&mut self, voyage: &Voyage<L::Physics>) {
        let zone = zone_of(voyage);
        if self.greeted.replace(zone).is_some_and(|before| before != zone) && !voyage.is_party() {
            let chapters = L::Physics::cabinet().campaign_in(JOURNEY).map_or(&[][..], |journey| journey.chapters);
            chapters.get(zone).inspect(|chapter| self.banner = (text!("{}", chapter.name), 0.0));
        }
    }

    fn draw_party(&mut self, voyage: &Voyage<L::Physics>, scene: Scene, stage: &mut Stage) {
        let takes_input = scene.interactive && scene.moment == Moment::Playing;
        if voyage.state.is_gathering {
            self.party.draw_gathering(voyage, takes_input, stage);
        } else {
            party::draw_scoreboard(voyage, stage);
            party::draw_corners(voyage, stage);
        }
        self.party.is_open = takes_input;
        if let Moment::Over(seconds @ ..party::PODIUM_SECONDS) = scene.moment {
            party::draw_podium::<L>(voyage, seconds, stage);
        }
    }
}

impl<L: Look> View<Voyage<L::Physics>> for VoyageView<L> {
    fn input(&mut self, input: Input, voyage: &Voyage<L::Physics>, stage: &mut Stage) -> Option<Command> {
        if voyage.is_party() {
            self.party.input(input, voyage, stage)
        } else {
            input.is_tap().then_some(Command::Tap(0))
        }
    }

    fn takes_keys(&self, voyage: &Voyage<L::Physics>) -> bool {
        voyage.is_party()
    }

    fn steer(&mut self, voyage: &Voyage<L::Physics>, _: Lean) -> Option<Command> {
        voyage.is_party().then(|| self.party.steer(voyage))?
    }

    fn ceremony(&self, voyage: &Voyage<L::Physics>) -> f32 {
        match voyage.state.outcome {
            _ if voyage.is_party() => party::PODIUM_SECONDS,
            Outcome::Won if is_last_level(voyage) => ARRIVAL_SECONDS,
            _ => 0.0,
        }
    }

    fn verdict(&self, voyage: &Voyage<L::Physics>) -> Option<Line> {
        if voyage.is_party() { Some(party::tally(voyage)) } else { hud::verdict(voyage) }
    }

    fn headline(&self, voyage: &Voyage<L::Physics>) -> Option<Line> {
        match voyage.is_party() {
            true => Some(Phrase("{} wins!").with(party::name_of_seat(voyage, *voyage.standings().first()?))),
            false => (voyage.state.outcome == Outcome::Won && is_last_level(voyage))
                .then(|| text!("{}", Phrase("Journey complete!"))),
        }
    }

    fn needs_countdown(&self, voyage: &Voyage<L::Physics>) -> bool {
        !voyage.state.is_gathering
    }

    fn react(&mut self, event: &Event, voyage: &Voyage<L::Physics>, stage: &mut Stage) {
        let place = |seat: usize| {
            self.origin + L::ACROSS * voyage.state.fliers.get(seat).map_or(0.0, |flier| flier.body.position)
        };
        let (tap, sounds @ [point, whoosh, _, hit]) = L::SOUNDS;
        let effects = &mut stage.effects;
        let (shared, seat) = match *event {
            Event::Passed => (
                tap_flight::Event::Scored,
                voyage
                    .standings()
                    .into_iter()
                    .find(|seat| voyage.state.fliers[*seat].crashed_at.is_none())
                    .unwrap_or(0),
            ),
            Event::Shaved(seat) => (tap_flight::Event::NearMiss, seat),
            Event::Crashed(seat) => (tap_flight::Event::Crashed, seat),
            Event::WindComing => (tap_flight::Event::WindComing, 0),
            Event::Tapped(seat) | Event::Bounced(seat) => {
                effects.play(tap);
                let puffs = Burst {
                    speed: 25.0,
                    drift: L::AHEAD * -voyage.world.layout.speed,
                    seconds: 0.3,
                    scale: [0.25, 0.55],
                    ..Burst::puffs(2)
                };
                return effects.world.burst(place(seat), puffs);
            }
            Event::Gathered(seat) | Event::Helmeted(seat) => {
                effects.play(art::sounds::MEDAL);
                return effects.world.burst(place(seat), Burst::sparks(palette::GOLD, 8));
            }
            Event::Dashed(seat) => {
                effects.play_rising(whoosh, 7);
                effects.world.burst(place(seat), Burst::ring(palette::GOLD, 5.0));
                return effects.world.caption(place(seat) - vec2(0.0, 30.0), Phrase("Dash!").text(), palette::ORANGE);
            }
            Event::Dented(seat) => {
                effects.shake(5.0);
                return L::sprite("helmet", "")
                    .into_iter()
                    .for_each(|helmet| effects.world.burst(place(seat), Burst::debris(helmet, 1)));
            }
            Event::Smashed(index) => {
                self.course.note_smash(index);
                effects.play(hit);
                effects.shake(3.5);
                return effects.world.burst(place(0) + L::AHEAD * 20.0, Burst { speed: 240.0, ..Burst::puffs(10) });
            }
            Event::RoundWon(seat) => {
                self.banner = (Phrase("Round to {}").with(party::name_of_seat(voyage, seat)), 0.0);
                return effects.play(art::sounds::MEDAL);
            }
            Event::Finished | Event::Joined => return effects.play_rising(point, 7),
        };
        let offset = voyage.state.fliers.get(seat).map_or(Vec2::ZERO, |flier| flier.hit.into());
        self.feedback.react(shared, (voyage.state.ticks, voyage.state.passed), [place(seat), offset], sounds, stage);
    }

    fn draw(
        &mut self,
        voyage: &Voyage<L::Physics>,
        ghosts: &[Ghost<Voyage<L::Physics>>],
        scene: Scene,
        stage: &mut Stage,
    ) {
        let (frame, state) = (self.frame(voyage, scene, stage), &voyage.state);
        self.draw_world(voyage, ghosts, frame, scene, stage);
        if scene.moment == Moment::Backdrop {
            return stage.effects.music = None;
        }
        let danger = if voyage.is_chase() { 1.0 } else { voyage.hardness(state.passed) };
        let music = Music::named(L::Physics::cabinet().pack, L::ZONES[zone_of(voyage)].id, danger);
        // A party's rounds can be over in seconds, so the game's own tune plays through them all.
        stage.effects.music = music.filter(|_| !voyage.is_party());
        if !voyage.is_party() {
            self.ghosts.draw_names(ghosts, Self::flying(voyage, 0, frame, scene).position, stage);
        }
        let is_live = !state.is_gathering && state.outcome == Outcome::Running;
        for seat in (0..state.fliers.len()).filter(|seat| is_live && state.fliers[*seat].crashed_at.is_none()) {
            let flying = Self::flying(voyage, seat, frame, scene);
            L::draw_heading(flying, stage);
            if voyage.is_party() {
                party::draw_tag(seat, flying.position - L::AHEAD * (30.0 + 14.0 * seat as f32), stage);
            }
        }
        if scene.teaching && state.passed == 0 && state.outcome == Outcome::Running && !voyage.is_party() {
            let (words, spot) = (stage.words_for_device(L::LESSON), stage.canvas.visible().center());
            let caption = vec2(spot.x, stage.canvas.visible().bottom().min(self.origin.y + 400.0) - 50.0);
            stage.hint(caption + vec2(70.0, -70.0), &words, caption);
        }
        let crashed = state.fliers.first().filter(|flier| flier.crashed_at.is_some() && !voyage.is_party());
        let hit = crashed.map(|flier| frame.place::<L>(flier.body.position, 0.0) + Vec2::from(flier.hit));
        let counter = (!voyage.is_party()).then(|| (state.ticks, voyage.score()));
        self.feedback.draw::<L>(counter, hit, scene, stage);
        self.greet(voyage);
        self.banner.1 += frame.elapsed;
        hud::draw_banner(&self.banner.0, self.banner.1, BANNER_SECONDS, stage);
        if voyage.is_party() {
            return self.draw_party(voyage, scene, stage);
        }
        hud::draw::<L>(voyage, stage);
        if let (Moment::Over(seconds), true) = (scene.moment, state.outcome == Outcome::Won && is_last_level(voyage)) {
            hud::draw_banner(L::ARRIVAL.3.text(), seconds - 2.0, ARRIVAL_SECONDS - 2.0, stage);
            if seconds < ARRIVAL_SECONDS {
                stage.fireworks();
            }
        }
    }
}
