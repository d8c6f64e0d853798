//! Before a level: see its zombies and choose your cards.

use super::almanac::draw_portrait;
use super::art::sounds;
use super::level::{MOST_CARDS, Met, Plan};
use super::view::{DIMMED, draw_card, draw_price, draw_vignette};
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::sprite::still;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{Button, GAP, WayIn};
use crate::engine::{Rect, art, palette, vec2};
use crate::games::{Exit, Level, Screen, Setup, Shelf};
use crate::text;

struct Briefing {
    setup: Setup,
    plan: Plan,
    /// The ticked cards.
    deck: Vec<usize>,
    /// What earlier levels have shown, if this is the campaign.
    met: Option<Met>,
    /// The name and description of the unit last touched.
    topic: Option<(String, String)>,
}

/// There is none for a level with a single plant, nor for a mode whose cards are always the same.
pub fn open(setup: &Setup) -> Option<Box<dyn Screen>> {
    let has_news = |plan: &Plan| if setup.level == Level::None { plan.offers_choice() } else { plan.plants.len() > 1 };
    let mut plan = Plan::of(setup).ok().filter(has_news)?;
    let deck = plan.plants[..plan.suggested].to_vec();
    let met = if let Level::Campaign(number) = setup.level { Some(Met::by(number - 1)) } else { None };
    plan.plants.sort_unstable();
    let newcomer = met
        .as_ref()
        .and_then(|met| plan.plants.iter().find(|plant| !met.plants.contains(plant)))
        .map(|&plant| &plan.units.plants[plant]);
    let topic = newcomer.map(|kind| (kind.name.clone(), kind.about.clone()));
    Some(Box::new(Briefing { setup: setup.clone(), plan, deck, met, topic }))
}

fn mark_new(area: Rect, stage: &mut Stage) {
    stage.canvas.text(
        Phrase("New!").text(),
        vec2(area.center().x, area.y + 3.0),
        outlined(13.0).coloured(palette::GOLD),
    );
}

impl Briefing {
    fn chosen_setup(&self) -> Setup {
        let cards = if self.plan.supply.deals() { &[] } else { self.deck.as_slice() };
        Setup { choice: self.plan.choice(cards), ..self.setup.clone() }
    }

    fn draw_zombies(&mut self, area: Rect, stage: &mut Stage) {
        draw_vignette(self.plan.place, area, stage);
        let count = self.plan.zombies.len() + usize::from(self.plan.boss.is_some());
        let rows = if area.w / count as f32 >= 44.0 || area.h < 88.0 { 1 } else { 2 };
        let grid = area.inset(3.0, 3.0).limited(count.div_ceil(rows) as f32 * 76.0, area.h);
        for (index, &zombie) in self.plan.zombies.iter().chain(&self.plan.boss).enumerate() {
            let (kind, cell) = (&self.plan.units.zombies[zombie], grid.cell([count.div_ceil(rows), rows], 0.0, index));
            if stage.control(Id("Zombies", zombie), cell).chosen {
                self.topic = Some((kind.name.clone(), kind.about.clone()));
            }
            draw_portrait(kind.look(), "idle", cell.inset(0.0, 3.0), Paint::PLAIN, stage);
            if self.met.as_ref().is_some_and(|met| !met.zombies.contains(&zombie)) {
                mark_new(cell, stage);
            }
        }
    }

    fn draw_cards(&mut self, area: Rect, stage: &mut Stage) -> Option<Exit> {
        let (count, mut refusal) = (self.plan.plants.len(), None);
        let width_with = |columns: usize| {
            ((area.h + 4.0) / count.div_ceil(columns) as f32 / 1.25).min((area.w + 4.0) / columns as f32).min(124.0)
        };
        // Of the grids with the largest cards, the one with the fewest rows and gaps.
        let rows = (1..=count).rev().max_by_key(|rows| width_with(count.div_ceil(*rows)) as u32).unwrap_or(1);
        let columns = count.div_ceil(rows);
        let width = width_with(columns);
        let grid = area.limited(width * columns as f32 - 4.0, width * 1.25 * rows as f32 - 4.0);
        for (index, &plant) in self.plan.plants.iter().enumerate() {
            let (kind, cell) = (&self.plan.units.plants[plant], grid.cell([columns, rows], 4.0, index));
            if stage.control(Id("Plants", plant), cell).chosen {
                self.topic = Some((kind.name.clone(), kind.about.clone()));
                match self.deck.iter().position(|card| *card == plant) {
                    _ if self.plan.supply.deals() => {}
                    Some(slot) if self.deck.len() > 1 => _ = self.deck.remove(slot),
                    None if self.deck.len() < MOST_CARDS => self.deck.push(plant),
                    _ => {
                        stage.effects.play(sounds::REFUSE);
                        refusal = Some(Exit::Notice(format!(
                            "{}. {}",
                            Phrase("Take 1 to 7 cards"),
                            Phrase("Choose a ticked card to put it back.")
                        )));
                    }
                }
            }
            let taken = self.deck.contains(&plant);
            let face = if taken { cell } else { cell.inset(3.0, 4.0) };
            draw_card(kind, face, if taken { Paint::PLAIN } else { DIMMED.into() }, &mut stage.canvas);
            draw_price(self.plan.supply.price(kind), face, palette::PLUM, &mut stage.canvas);
            if self.met.as_ref().is_some_and(|met| !met.plants.contains(&plant)) {
                mark_new(cell, stage);
            }
            if taken && !self.plan.supply.deals() {
                let tick = still(vec2(cell.right() - 0.2 * cell.w, cell.y + 0.62 * cell.h)).scaled(cell.w / 80.0);
                stage.canvas.paint(&art::ICON_CHECK, tick, palette::LIME);
            }
        }
        refusal
    }

    fn draw_topic(&self, mut area: Rect, stage: &mut Stage) {
        let Some((name, about)) = &self.topic else {
            return stage.canvas.text_in(
                Phrase("Choose a zombie or a card to learn about it.").text(),
                area,
                inked(14.0).coloured(palette::BROWN),
            );
        };
        stage.canvas.text_in(translate(name), area.cut_top(19.0), inked(16.0).coloured(palette::ROSE));
        stage.canvas.text_in(translate(about), area, inked(13.5));
    }
}

impl Screen for Briefing {
    fn draw(&mut self, stage: &mut Stage, shelf: &Shelf) -> Vec<Exit> {
        let wide = stage.is_wide();
        let is_choice = self.plan.offers_choice();
        let area = stage.sheet_area().limited(if wide { 620.0 } else { 400.0 }, if wide { 420.0 } else { 620.0 });
        let mut inside = stage.panel(area, translate(&self.plan.name));
        stage.canvas.text_in(
            translate(&self.plan.tip),
            inside.cut_top(if wide { 22.0 } else { 40.0 }).inset(0.0, 2.0).offset(vec2(0.0, -2.0)),
            inked(14.0),
        );
        // With few cards there is more room for the zombies.
        let share = if wide { 0.27 } else { 0.22 } + if is_choice { 0.0 } else { 0.07 };
        self.draw_zombies(inside.cut_top(inside.h * share), stage);
        let mut footer = inside.cut_bottom(if wide { 54.0 } else { 116.0 });
        let refusal = self.draw_cards(inside.inset(0.0, GAP - 2.0), stage);
        let buttons = if wide {
            footer.cut_right(if shelf.can_continue { 250.0 } else { 170.0 })
        } else {
            footer.cut_bottom(56.0)
        };
        self.draw_topic(footer.inset(4.0, 1.0), stage);
        let label = if is_choice {
            text!("{} {}/{MOST_CARDS}", Phrase("Start"), self.deck.len())
        } else {
            text!("{}", Phrase("Start"))
        };
        let start = Button::new(Phrase("Start"), &art::ICON_PLAY).labelled(&label);
        let exit = stage.start_or_continue(start, shelf.can_continue, buttons).map(|way| match way {
            WayIn::Continue => Exit::Continue,
            WayIn::Start => Exit::Play(self.chosen_setup()),
        });
        exit.into_iter().chain(refusal).collect()
    }
}
