//! Shows the garden.

mod actors;
mod ceremony;
mod grounds;
mod hand;
mod horde;
mod hud;
mod layout;
mod lesson;
mod looks;
mod reactions;
mod scenery;
mod tray;
mod weather;

pub use grounds::{draw_features, sprites_of};
pub use hud::draw_boon;
pub use layout::Layout;
pub use scenery::{draw_cells, draw_vignette};

use super::art::{self, sounds};
use super::level::{Goal, Supply};
use super::portraits::rig;
use super::rules::{COLUMNS, Command, Event, GATE, Garden, LANES, LOSSES_A_STAR, Measure, Zombie};
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::effects::Burst;
use crate::engine::input::{Input, Lean};
use crate::engine::language::{Line, Phrase, translate};
use crate::engine::layout::Layout as _;
use crate::engine::sound::Music;
use crate::engine::sprite::{Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::widgets::Button;
use crate::engine::{self, Rect, Vec2, palette, tween, vec2};
use crate::games::{Ghost, MOST_STARS, Moment, Outcome, Rules, Scene, View};
use crate::text;
use actors::Actors;
use arrayvec::ArrayVec;
use ceremony::Ceremony;
use hand::Hand;
use horde::CORPSE_SECONDS;
use layout::{LAWN_WIDTH, Slot};
use lesson::Lesson;
use reactions::Reactions;
use tray::Tray;

const FLIGHT_SECONDS: f32 = 0.45;
const FAST_PACE: f64 = 2.0;
/// The music's danger is full with this many zombies at the house end, or twice as many half way.
const DANGEROUS_CROWD: f32 = 2.5;
const DANGER_SWELL_SECONDS: f32 = 2.0;

/// A sun or a sack on its way to the tray, from a place in the world.
struct Flight {
    sprite: &'static Sprite,
    from: Vec2,
    to: Slot,
    age: f32,
}

#[derive(Default)]
pub struct GardenView {
    layout: Layout,
    scenery: scenery::KeptScenery,
    cards: tray::KeptCards,
    hand: Hand,
    /// Each with its age in seconds.
    corpses: ArrayVec<(Zombie, f32), 48>,
    flights: ArrayVec<Flight, 16>,
    banner: hud::Banner,
    danger: f32,
    /// Seconds for which perks have been on offer, and the one that has been taken.
    offer_age: f32,
    taken_perk: Option<usize>,
    /// Worked out once the run is over.
    ceremony: Option<Option<Ceremony>>,
}

/// The title's little skirmish.
pub fn draw_mascot(stage: &mut Stage, centre: Vec2) {
    let time = stage.time * stage.motion();
    let (beat, foot) = (time % 1.4, |x: f32| at(centre + vec2(x, 52.0)).scaled(1.15));
    let (plant, struck) = (&art::rigs::SHOOTER, tween::ramp(beat, 0.72, 0.6) * f32::from(beat > 0.6));
    for (x, pose, paint) in [
        (-112.0, art::rigs::PRODUCER.pose("idle", time), Paint::PLAIN),
        (-42.0, if beat < 0.5 { plant.pose("attack", beat) } else { plant.pose("idle", beat - 0.5) }, Paint::PLAIN),
        (100.0, art::rigs::POTTED.pose("walk", time), Paint::PLAIN.flashed(0.5 * struck)),
    ] {
        stage.canvas.draw(&art::GROUND_SHADOW, foot(x));
        pose.blinking(stage.time + x).draw(&mut stage.canvas, foot(x), paint);
    }
    if (0.2..0.6).contains(&beat) {
        let pip = centre + vec2(tween::lerp(-12.0, 84.0, (beat - 0.2) / 0.4), 8.0);
        stage.canvas.draw(&art::SHOT_PIP, at(pip).scaled(1.15));
    }
}

impl GardenView {
    fn actors<'a>(layout: &'a Layout, garden: &'a Garden) -> Actors<'a> {
        Actors { garden, layout, blend: 1.0, overtime: 0.0 }
    }

    fn held_look<'a>(&self, garden: &'a Garden) -> Option<&'a str> {
        let Some(Slot::Card(slot)) = self.hand.holding else { return None };
        tray::look_in(garden, slot)
    }

    /// Lights up the aimed cell's lane, and the cells that the plant in hand would work on, with a ghost of it.
    fn draw_aim(&self, actors: &Actors, stage: &mut Stage) {
        let is_aiming = self.hand.holding.is_some() || stage.controls.device.moves_focus();
        let Some(cell) = self.hand.cell.filter(|_| is_aiming) else { return };
        let (area, garden, canvas) = (self.layout.cell(cell), actors.garden, &mut stage.canvas);
        let is_refused = self.hand.holding.is_some_and(|slot| !hand::suits(slot, cell, garden));
        let card = if let Some(Slot::Card(slot)) = self.hand.holding { garden.state.cards.get(slot) } else { None };
        let ability = card.and_then(|card| garden.plant_kind(card.kind).abilities.first());
        match ability.filter(|ability| ability.area.reach() > 0.0 && !is_refused) {
            Some(ability) => Garden::cells_under(ability, cell)
                .for_each(|under| canvas.fill(self.layout.cell(under), palette::WHITE.faded(0.25))),
            None => canvas.fill(Rect { x: 0.0, w: LAWN_WIDTH, ..area }, palette::WHITE.faded(0.13)),
        }
        canvas.fill(area, if is_refused { palette::RED.faded(0.45) } else { palette::BUTTER.faded(0.4) });
        area.without(area.inset(3.0, 3.0)).into_iter().for_each(|edge| canvas.fill(edge, palette::WHITE));
        if let Some(look) = self.held_look(garden).filter(|_| !is_refused) {
            rig(look).pose("idle", 0.0).draw(
                canvas,
                actors.stand(self.layout.foot_of(cell)),
                palette::WHITE.faded(0.65).into(),
            );
        }
    }

    /// What the hand carries, and what is flying to the tray; in menu units.
    fn draw_carried(&self, garden: &Garden, stage: &mut Stage) {
        for flight in &self.flights {
            let (from, to) =
                (self.layout.in_menus(flight.from, stage), tray::icon_area(self.layout.slot(flight.to)).center());
            stage
                .canvas
                .draw(flight.sprite, at(from.lerp(to, tween::ease_in_out(flight.age / FLIGHT_SECONDS))).scaled(0.7));
        }
        let pointer = self.hand.drag.map(|(_, pixel)| stage.menu_camera.to_units(pixel));
        let pointer = pointer.filter(|point| !self.layout.tray.contains(*point));
        let cursor = self.hand.cell.map(|cell| self.layout.in_menus(self.layout.cell(cell).center(), stage));
        if let Some((tool, position)) = self.hand.holding.and_then(tray::tool_sprite).zip(pointer.or(cursor)) {
            stage.canvas.draw(tool, at(position + vec2(8.0, -14.0)));
        } else if let Some((look, position)) = self.held_look(garden).zip(pointer).filter(|_| cursor.is_none()) {
            rig(look).pose("idle", 0.0).draw(&mut stage.canvas, at(position).scaled(0.7), Paint::PLAIN);
        }
    }

    fn age(&mut self, elapsed: f32) {
        self.corpses.iter_mut().for_each(|(_, age)| *age += elapsed);
        self.flights.iter_mut().for_each(|flight| flight.age += elapsed);
        self.corpses.retain(|(_, age)| *age < CORPSE_SECONDS);
        self.flights.retain(|flight| flight.age < FLIGHT_SECONDS);
    }

    fn choose_music(&mut self, garden: &Garden, stage: &mut Stage) {
        let nearness: f32 = garden.state.zombies.iter().map(|zombie| 1.0 - zombie.x / GATE).sum();
        tween::chase(&mut self.danger, (nearness / DANGEROUS_CROWD).min(1.0), DANGER_SWELL_SECONDS, stage.elapsed);
        let is_last_wave = garden.plan.waves.count == Some(garden.state.wave);
        stage.effects.music = match garden.plan.boss.filter(|_| is_last_wave) {
            Some(_) => Music::named(&art::PACK, "boss", 0.5 + self.danger / 2.0),
            None => Music::named(&art::PACK, garden.plan.place.id(), self.danger),
        };
    }

    fn draw_world(&self, actors: &Actors, stage: &mut Stage) {
        stage.canvas.foresee(&art::Z_SHAMBLER_HEAD);
        if actors
            .garden
            .plan
            .zombies
            .iter()
            .chain(&actors.garden.plan.boss)
            .any(|&kind| actors.garden.plan.units.zombies[kind].boss)
        {
            stage.canvas.foresee(&art::Z_BARON_HEAD);
        }
        scenery::draw_ornament(&self.layout, stage);
        actors.draw_grounds(&mut stage.canvas);
        self.draw_aim(actors, stage);
        let motion = stage.motion();
        let canvas = &mut stage.canvas;
        actors.draw_shadows(canvas);
        actors.draw_garden(canvas);
        actors.draw_drowned(canvas);
        actors.draw_queue(canvas);
        actors.draw_horde(&self.corpses, canvas);
        actors.draw_zombie_marks(canvas);
        actors.draw_air(motion, canvas);
        actors.draw_shots(canvas);
        weather::draw_specks(actors.garden.plan.place, stage);
        actors.draw_suns(&mut stage.canvas);
        stage.landmark_grid(Id("Cell", 0), self.layout.lawn(), [COLUMNS, LANES]);
    }

    fn draw_breach(&self, garden: &Garden, overtime: f32, stage: &mut Stage) {
        if let Some((lane, x)) = garden.state.breach {
            let middle = self.layout.above(self.layout.ground(lane as f32, x), 44.0);
            stage.canvas.paint(
                &engine::art::RING,
                at(middle).scaled(2.8 + 0.3 * tween::sway(overtime, 0.7)),
                palette::RED,
            );
        }
    }

    fn draw_controls(&mut self, garden: &Garden, scene: Scene, stage: &mut Stage) {
        self.offer_age = if garden.state.offer.is_empty() { 0.0 } else { self.offer_age + stage.elapsed };
        if !garden.state.offer.is_empty() && scene.moment == Moment::Playing {
            stage.controls.game_has_keys &= !scene.interactive;
            self.taken_perk = self.taken_perk.or(hud::draw_offer(garden, self.offer_age, scene.interactive, stage));
        } else if scene.interactive && !matches!(scene.moment, Moment::Over(_)) {
            let faster = Button::icon(Phrase("Faster"), &engine::art::ICON_FAST).selected(self.hand.fast);
            self.hand.fast ^= stage.corner_button(faster, -2);
        }
    }
}

fn praise(garden: &Garden) -> Option<Line> {
    let is_perfect = garden.stars() == MOST_STARS;
    Some(match garden.star_measure() {
        _ if garden.plan.supply == Supply::Horde => {
            Phrase("Your horde cost {} sun.").with(garden.plan.sun - garden.state.sun)
        }
        _ if !garden.earns_stars() => return None,
        Measure::Mowers if is_perfect => text!("{}", Phrase("Not a mower used!")),
        Measure::Mowers => text!("{}", Phrase("Use no mowers for three stars.")),
        Measure::Losses if !is_perfect => Phrase("Lose under {} plants for three stars.").with(LOSSES_A_STAR),
        Measure::Losses | Measure::Solving => return None,
    })
}

impl View<Garden> for GardenView {
    fn input(&mut self, input: Input, garden: &Garden, stage: &mut Stage) -> Option<Command> {
        garden.state.offer.is_empty().then(|| self.hand.input(input, &Self::actors(&self.layout, garden), stage))?
    }

    fn steer(&mut self, _: &Garden, _: Lean) -> Option<Command> {
        self.taken_perk.take().map(|perk| Command::Choose { perk })
    }

    fn release(&mut self) {
        self.hand.drag = None;
    }

    fn pace(&self) -> f64 {
        if self.hand.fast { FAST_PACE } else { 1.0 }
    }

    fn set_pace(&mut self, pace: f64) {
        self.hand.fast = pace >= FAST_PACE;
    }

    fn starts_on_command(&self) -> bool {
        true
    }

    fn ceremony(&self, garden: &Garden) -> f32 {
        Ceremony::of(garden).map_or(0.0, |ceremony| ceremony.seconds())
    }

    fn verdict(&self, garden: &Garden) -> Option<Line> {
        let cause = match (garden.state.breach, garden.plan.goal) {
            _ if garden.outcome() == Outcome::Won => return praise(garden),
            (Some((_, 0.0..)), _) => Phrase("A prize marrow was eaten."),
            (Some(_), _) => Phrase("A zombie reached the house."),
            (None, Goal::Spare(_)) => Phrase("Too many plants were lost."),
            (None, Goal::Breach(_)) => Phrase("The garden held."),
            (None, _) => Phrase("The last wave came too soon."),
        };
        Some(text!("{cause}"))
    }

    fn react(&mut self, event: &Event, garden: &Garden, stage: &mut Stage) {
        let (actors, layout) = (Self::actors(&self.layout, garden), &self.layout);
        Reactions { actors: &actors, effects: &mut stage.effects }.react(event);
        let is_last_wave = garden.plan.waves.count == Some(garden.state.wave);
        let mut fly = |sprite, from, to| _ = self.flights.try_push(Flight { sprite, from, to, age: 0.0 });
        match *event {
            Event::Felled { zombie, swallowed: false } => _ = self.corpses.try_push((zombie, 0.0)),
            Event::Collected(sun) => {
                fly(&art::SUN, actors.sun_position(&sun), Slot::Purse);
                stage.effects.play_rising(sounds::SUN, self.flights.len() as u32 - 1);
            }
            Event::BlownAway(sun) => {
                stage.effects.world.burst(actors.sun_position(&sun), Burst::sparks(palette::GOLD, 8))
            }
            Event::Composted { lane, x } => fly(&art::COMPOST, layout.ground(lane as f32, x), Slot::Compost),
            Event::Called { sun: sun @ 1.. } => {
                stage.effects.overlay.caption(layout.slot(Slot::Call).center(), &text!("+{sun}"), palette::BUTTER)
            }
            Event::Jammed { slot } => {
                let ticket = Burst { seconds: 1.6, scale: [1.8, 1.0], ..Burst::of(&art::TICKET) };
                stage.effects.overlay.burst(layout.slot(Slot::Card(slot)).center(), ticket);
            }
            Event::Refused { cell, why } => {
                hand::refuse(why, layout.camera.to_pixels(layout.cell(cell).center()), stage)
            }
            Event::Appeared(zombie) if garden.zombie_kind(&zombie).boss => {
                self.banner.show(translate(&garden.zombie_kind(&zombie).name))
            }
            Event::Enraged(_) => self.banner.show(Phrase("Now he is cross!").text()),
            Event::BigWave if is_last_wave => self.banner.show(Phrase("The last wave!").text()),
            Event::BigWave => self.banner.show(Phrase("A big wave is coming!").text()),
            Event::MassedWave => self.banner.show(Phrase("They are massing!").text()),
            Event::Blizzard => self.banner.show(Phrase("Blizzard!").text()),
            Event::TideRising => self.banner.show(Phrase("The tide is coming in!").text()),
            _ => {}
        }
    }

    fn draw(&mut self, garden: &Garden, _: &[Ghost<Garden>], scene: Scene, stage: &mut Stage) {
        let in_play = scene.moment != Moment::Backdrop;
        self.layout = if in_play { Layout::of(garden, stage) } else { Layout::backdrop(stage) };
        let elapsed = scene.elapsed(stage) * self.pace() as f32;
        self.age(elapsed);
        stage.use_world_camera(self.layout.camera);
        scenery::draw(&garden.plan, in_play, &self.layout, &mut self.scenery, stage);
        if !in_play {
            stage.effects.music = None;
            return weather::draw_specks(garden.plan.place, stage);
        }
        self.choose_music(garden, stage);
        let overtime = if let Moment::Over(seconds) = scene.moment { seconds } else { 0.0 };
        let blend = if garden.state.offer.is_empty() { scene.blend } else { 1.0 };
        let actors = Actors { garden, layout: &self.layout, blend, overtime };
        self.draw_world(&actors, stage);

        // The tray goes under the particles, so that each atlas is drawn from only once more.
        stage.use_menu_camera();
        let tray = Tray { garden, layout: &self.layout, hand: &self.hand };
        let purse_pop =
            self.flights.iter().map(|flight| tween::ramp(flight.age, 0.3, FLIGHT_SECONDS)).fold(0.0, f32::max);
        hud::draw_flags(garden, self.layout.progress, &mut stage.canvas);
        tray.draw(purse_pop, &mut self.cards, stage);
        self.draw_carried(garden, stage);
        stage.use_world_camera(self.layout.camera);
        stage.draw_world_effects(elapsed);
        self.draw_breach(garden, overtime, stage);
        stage.use_menu_camera();
        tray.draw_figures(stage);
        hud::draw_progress(garden, self.layout.progress, stage);
        self.banner.draw(elapsed, &self.layout, stage);
        if scene.interactive && scene.moment == Moment::Playing {
            Lesson { actors: &actors, hand: &self.hand }.draw(scene.teaching, stage);
        }
        self.draw_controls(garden, scene, stage);
        if scene.interactive && overtime > 0.0 {
            let ceremony = self.ceremony.get_or_insert_with(|| Ceremony::of(garden));
            ceremony.as_ref().inspect(|ceremony| ceremony.draw(overtime, stage));
        }
    }
}
