//! Shows the garden.

mod actors;
mod hand;
mod layout;
mod reactions;
mod scenery;
mod tray;
mod weather;

pub use actors::rig;
pub use scenery::draw_vignette;
pub use tray::{DIMMED, draw_card, draw_price};

use super::art::{self, sounds};
use super::level::MOST_CARDS;
use super::rules::{COLUMNS, Command, Event, Garden, LANES, Zombie};
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::input::Input;
use crate::engine::language::Phrase;
use crate::engine::layout::{Layout as _, centred};
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::widgets::Button;
use crate::engine::{self, Rect, Vec2, palette, tween, vec2};
use crate::games::{Moment, Rules, Scene, View};
use actors::{Actors, CORPSE_SECONDS};
use arrayvec::ArrayVec;
use hand::Hand;
use layout::{LAWN_WIDTH, Layout, SHOVEL};

const SUN_FLIGHT_SECONDS: f32 = 0.45;
const BANNER_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct GardenView {
    layout: Layout,
    scenery: scenery::KeptScenery,
    cards: tray::KeptCards,
    hand: Hand,
    /// Each with its age in seconds.
    corpses: ArrayVec<(Zombie, f32), 48>,
    /// Suns on their way to the purse, from a place in the world.
    collected: ArrayVec<(Vec2, f32), 16>,
    /// Seconds left of the big wave's banner.
    banner: f32,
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
        stage
            .canvas
            .draw(&art::SHOT_PIP, at(centre + vec2(tween::lerp(-12.0, 84.0, (beat - 0.2) / 0.4), 8.0)).scaled(1.15));
    }
}

impl GardenView {
    fn actors<'a>(layout: &'a Layout, garden: &'a Garden) -> Actors<'a> {
        Actors { garden, layout, blend: 1.0, overtime: 0.0 }
    }

    /// Lights up the aimed cell's lane, with a ghost of what would go there.
    fn draw_aim(&self, actors: &Actors, stage: &mut Stage) {
        let Some(cell) = self.hand.cell.filter(|_| self.hand.holding.is_some() || stage.controls.device.moves_focus())
        else {
            return;
        };
        let (area, garden) = (self.layout.cell(cell), actors.garden);
        let card = self.hand.holding.and_then(|slot| garden.state.cards.get(slot));
        let refused = card.is_some() && garden.check_cell(cell).is_err();
        stage.canvas.fill(Rect { x: 0.0, w: LAWN_WIDTH, ..area }, palette::WHITE.faded(0.13));
        stage.canvas.fill(area, if refused { palette::RED.faded(0.45) } else { palette::BUTTER.faded(0.4) });
        let [mut left, mut right, mut top, mut bottom] = [area; 4];
        for edge in [left.cut_left(3.0), right.cut_right(3.0), top.cut_top(3.0), bottom.cut_bottom(3.0)] {
            stage.canvas.fill(edge, palette::WHITE);
        }
        if let Some(card) = card.filter(|_| !refused) {
            rig(garden.plant_kind(card.kind).look()).pose("idle", 0.0).draw(
                &mut stage.canvas,
                actors.stand(self.layout.foot_of(cell)),
                palette::WHITE.faded(0.65).into(),
            );
        }
    }

    /// What the hand carries, and suns flying to the purse; in menu units.
    fn draw_carried(&self, garden: &Garden, stage: &mut Stage) {
        let to_menu = |point: Vec2| stage.menu_camera.to_units(self.layout.camera.to_pixels(point));
        let purse = self.layout.purse_sun();
        for &(from, age) in &self.collected {
            stage.canvas.draw(
                &art::SUN,
                at(to_menu(from).lerp(purse, tween::ease_in_out(age / SUN_FLIGHT_SECONDS))).scaled(0.7),
            );
        }
        let pointer = self.hand.drag.map(|(_, pixel)| stage.menu_camera.to_units(pixel));
        match (self.hand.holding, pointer.filter(|point| !self.layout.tray.contains(*point))) {
            (Some(SHOVEL), position) => {
                let position = position.or(self.hand.cell.map(|cell| to_menu(self.layout.cell(cell).center())));
                position.inspect(|position| stage.canvas.draw(&art::SHOVEL, at(*position + vec2(8.0, -14.0))));
            }
            (Some(slot), Some(position)) if self.hand.cell.is_none() => {
                garden.state.cards.get(slot).inspect(|card| {
                    rig(garden.plant_kind(card.kind).look()).pose("idle", 0.0).draw(
                        &mut stage.canvas,
                        at(position).scaled(0.7),
                        Paint::PLAIN,
                    )
                });
            }
            _ => {}
        }
    }

    /// Points at the next thing to do until the first two plants are in and a sun has been seen.
    fn draw_lesson(&self, actors: &Actors, stage: &mut Stage) {
        let (garden, layout) = (actors.garden, &self.layout);
        let to_menu = |point: Vec2| stage.menu_camera.to_units(layout.camera.to_pixels(point));
        let is_bare = |lane: &usize| garden.state.plants[lane * COLUMNS..][..COLUMNS].iter().all(Option::is_none);
        let lane = garden
            .state
            .zombies
            .iter()
            .map(|zombie| zombie.lane)
            .chain(garden.plan.lanes.iter().copied())
            .find(is_bare);
        let shooter = garden.state.cards.iter().position(|card| garden.plant_kind(card.kind).shoots_pips());
        let (target, [finger, mouse]) = match (lane, shooter, garden.state.suns.first()) {
            _ if garden.state.plants.iter().flatten().count() >= 3 || self.hand.holding == Some(SHOVEL) => return,
            (Some(lane), ..) if self.hand.holding.is_some() => (
                to_menu(layout.cell(lane * COLUMNS + 1).center()),
                [Phrase("Now tap the lawn"), Phrase("Now click the lawn")],
            ),
            (Some(_), Some(slot), _) if garden.check_card(slot).is_ok() => {
                // Off centre, so that the hand leaves the price in view.
                (
                    layout.slot(slot).center() + layout.slot(slot).size() * vec2(0.28, -0.2),
                    [Phrase("Tap a card"), Phrase("Click a card")],
                )
            }
            (.., Some(sun)) => (to_menu(actors.sun_position(sun)), [Phrase("Sun pays for plants"); 2]),
            _ => return,
        };
        let words = stage.words_for_device([
            finger,
            mouse,
            Phrase("{2} picks, arrows aim, {} plants"),
            Phrase("{2} picks, stick aims, {} plants"),
        ]);
        stage.hint(target, &words, to_menu(vec2(LAWN_WIDTH / 2.0, layout.lane_height * 4.5)));
    }

    fn age(&mut self, elapsed: f32) {
        self.banner -= elapsed;
        self.corpses
            .iter_mut()
            .map(|(_, age)| age)
            .chain(self.collected.iter_mut().map(|(_, age)| age))
            .for_each(|age| *age += elapsed);
        self.corpses.retain(|(_, age)| *age < CORPSE_SECONDS);
        self.collected.retain(|(_, age)| *age < SUN_FLIGHT_SECONDS);
    }
}

impl View<Garden> for GardenView {
    fn input(&mut self, input: Input, garden: &Garden, stage: &mut Stage) -> Option<Command> {
        self.hand.input(input, &Self::actors(&self.layout, garden), stage)
    }

    fn release(&mut self) {
        self.hand.drag = None;
    }

    fn pace(&self) -> f64 {
        if self.hand.fast { 2.0 } else { 1.0 }
    }

    fn verdict(&self, garden: &Garden) -> Option<Phrase> {
        Some(match garden.state.breach {
            Some((_, 0.0..)) => Phrase("A prize marrow was eaten."),
            Some(_) => Phrase("A zombie reached the house."),
            None if garden.stars() == 3 => Phrase("Not a mower used!"),
            None => Phrase("Use no mowers for three stars."),
        })
    }

    fn react(&mut self, event: &Event, garden: &Garden, stage: &mut Stage) {
        let actors = Self::actors(&self.layout, garden);
        reactions::react(event, &actors, &mut stage.effects);
        match *event {
            Event::Felled { zombie, swallowed: false } => _ = self.corpses.try_push((zombie, 0.0)),
            Event::Collected(sun) => {
                stage.effects.play_rising(sounds::SUN, self.collected.len() as u32);
                let _ = self.collected.try_push((actors.sun_position(&sun), 0.0));
            }
            Event::Refused { cell, why } => {
                hand::refuse(why, self.layout.camera.to_pixels(self.layout.cell(cell).center()), stage)
            }
            Event::BigWave => self.banner = BANNER_SECONDS,
            _ => {}
        }
    }

    fn draw(&mut self, garden: &Garden, _ghost: Option<&Garden>, scene: Scene, stage: &mut Stage) {
        self.layout = match (scene.moment, garden.plan.supply.deals()) {
            (Moment::Backdrop, _) => Layout::backdrop(stage),
            (_, true) => Layout::of(stage, MOST_CARDS, false),
            (_, false) => Layout::of(stage, garden.state.cards.len(), true),
        };
        let elapsed = scene.elapsed(stage) * self.pace() as f32;
        self.age(elapsed);
        stage.use_world_camera(self.layout.camera);
        scenery::draw(&garden.plan, scene.moment != Moment::Backdrop, &self.layout, &mut self.scenery, stage);
        if scene.moment == Moment::Backdrop {
            return weather::draw_specks(garden.plan.place, stage);
        }
        let overtime = if let Moment::Over(seconds) = scene.moment { seconds } else { 0.0 };
        let actors = Actors { garden, layout: &self.layout, blend: scene.blend, overtime };
        self.draw_aim(&actors, stage);
        actors.draw(&self.corpses, &mut stage.canvas);
        weather::draw_specks(garden.plan.place, stage);
        actors.draw_suns(&mut stage.canvas);
        stage.draw_world_effects(elapsed);
        if let Some((lane, x)) = garden.state.breach {
            let place = at(self.layout.above(self.layout.ground(lane as f32, x), 44.0))
                .scaled(2.8 + 0.3 * tween::sway(overtime, 0.7));
            stage.canvas.paint(&engine::art::RING, place, palette::RED);
        }
        stage.landmark_grid(Id("Cell", 0), self.layout.lawn(), [COLUMNS, LANES]);

        stage.use_menu_camera();
        let purse_pop =
            self.collected.iter().map(|(_, age)| tween::ramp(*age, 0.3, SUN_FLIGHT_SECONDS)).fold(0.0, f32::max);
        tray::draw(garden, &self.layout, &self.hand, purse_pop, &mut self.cards, stage);
        self.draw_carried(garden, stage);
        tray::draw_figures(garden, &self.layout, &self.hand, stage);
        if self.banner > 0.0 {
            let words = if garden.plan.waves.count == Some(garden.state.wave) {
                Phrase("The last wave!")
            } else {
                Phrase("A big wave is coming!")
            };
            let middle = stage
                .menu_camera
                .to_units(self.layout.camera.to_pixels(vec2(LAWN_WIDTH / 2.0, self.layout.lane_height * 1.5)));
            let style = outlined(30.0 * tween::overshoot((BANNER_SECONDS - self.banner) * 4.0).max(0.4))
                .coloured(palette::ORANGE)
                .faded(self.banner * 3.0);
            stage.canvas.text_in(words.text(), centred(middle, 340.0, 80.0), style);
        }
        if scene.interactive && overtime == 0.0 {
            self.hand.fast ^= stage
                .corner_button(Button::icon(Phrase("Faster"), &engine::art::ICON_FAST).selected(self.hand.fast), -2);
            if scene.teaching && scene.moment == Moment::Playing {
                self.draw_lesson(&actors, stage);
            }
        }
    }
}
