//! Before a level: hear the neighbour, see the zombies and choose your cards. In Endless, choose the place too.

mod deck;

use super::art::sounds;
use super::boons::Boons;
use super::level::{CLIMATES, Choice, Met, Place, Plan, Supply};
use super::portraits::{draw_card, draw_portrait, draw_price};
use super::view::draw_vignette;
use super::{CAMPAIGN, ENDLESS, LEVELS};
use crate::engine::colour::Paint;
use crate::engine::controls::{Device, Id};
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::scroll::{Grid, Scroll};
use crate::engine::sprite::still;
use crate::engine::stage::Stage;
use crate::engine::text::{inked, outlined};
use crate::engine::widgets::{BUTTON, Button, GAP, WayIn};
use crate::engine::{Rect, art, palette, vec2};
use crate::games::{Exit, Level, Screen, Setup, Shelf};
use crate::text;
use deck::Deck;

const CARD_SHAPE: f32 = 1.25;
const CARD_GAP: f32 = 5.0;
/// The width of a card among many, and among few.
const SMALL_CARD: f32 = 46.0;
const LARGE_CARD: f32 = 84.0;
const LEAST_ZOMBIE: f32 = 44.0;
const START_HEIGHT: f32 = 56.0;
/// The neighbour talks for this long after she has something new to say.
const TALK_SECONDS: f32 = 2.5;
/// The plants that 0.2.2's Endless offered from the start.
const GIVEN_IN_ENDLESS: usize = 16;

struct Briefing {
    setup: Setup,
    /// Made with the first frame, which is the first to hear what the player owns.
    sheet: Option<Sheet>,
}

struct Sheet {
    plan: Plan,
    choice: Choice,
    deck: Deck,
    zombies: Vec<usize>,
    new: Met,
    /// The name and description of the unit last touched.
    topic: Option<(String, String)>,
    talked: f32,
    scroll: Scroll,
}

/// There is none for a mode whose cards are always the same, nor for a level with nothing to say.
pub fn open(setup: &Setup) -> Option<Box<dyn Screen>> {
    let has_news = |plan: &Plan| match setup.level {
        Level::None => plan.offers_choice(),
        _ => plan.plants.len() != 1 || !plan.says.is_empty() || !plan.tip.is_empty(),
    };
    Plan::of(setup).ok().filter(has_news)?;
    Some(Box::new(Briefing { setup: setup.clone(), sheet: None }))
}

fn mark_new(area: Rect, stage: &mut Stage) {
    stage.canvas.text(
        Phrase("New!").text(),
        vec2(area.center().x, area.y + 7.0),
        outlined(13.0).coloured(palette::GOLD),
    );
}

/// How many places the campaign has come to.
fn places_reached(shelf: &Shelf) -> usize {
    LEVELS.chapter_of(shelf.levels_won + 1) + 1
}

impl Sheet {
    fn new(setup: &Setup, place: Option<Place>, shelf: &Shelf) -> Option<Self> {
        let level = if setup.mode == CAMPAIGN { setup.level.number() } else { 0 };
        let last = Choice::read(shelf.last_choice).unwrap_or_default();
        let owned = Boons::all().shed.iter().filter(|boon| level > 0 && shelf.owned.contains(&boon.id));
        let place = place.or(last.place).filter(|_| setup.mode == ENDLESS);
        let choice = Choice { cards: Vec::new(), boons: owned.collect(), place };
        let plan = Plan::of(&Setup { choice: choice.words(), ..setup.clone() }).ok()?;
        let met = Met::by(shelf.levels_won + 1).plants;
        let is_known = |plant| setup.mode != ENDLESS || plant < GIVEN_IN_ENDLESS || met.contains(&plant);
        let deck = Deck::new(&plan, if last.place == place { shelf.last_choice } else { "" }, is_known);
        let new = if level > 0 { Met::new_in(level) } else { Met::default() };
        Some(Self {
            zombies: plan.all_zombies(),
            plan,
            choice,
            deck,
            new,
            topic: None,
            talked: 0.0,
            scroll: Scroll::default(),
        })
    }

    fn chosen(&mut self) -> String {
        let taken = self.deck.taken.iter().filter(|_| self.deck.slots.is_some());
        self.choice.cards = taken.map(|&plant| self.plan.units.plants[plant].id.clone()).collect();
        self.choice.words()
    }

    fn bring_up(&mut self, name: &str, about: &str) {
        self.topic = Some((name.to_owned(), about.to_owned()));
        self.talked = 0.0;
    }

    fn draw_neighbour(&mut self, mut area: Rect, stage: &mut Stage) {
        self.talked += stage.elapsed;
        let portrait = area.cut_left(area.h.min(78.0)).inset(2.0, 0.0);
        draw_portrait(
            "neighbour",
            if self.talked < TALK_SECONDS { "talk" } else { "idle" },
            portrait,
            Paint::PLAIN,
            stage,
        );
        stage.well(area);
        let mut words = area.inset(7.0, 3.0);
        if let Some((name, about)) = &self.topic {
            stage.canvas.text_in(translate(name), words.cut_top(20.0), inked(16.0).coloured(palette::ROSE));
            return stage.canvas.text_in(translate(about), words, inked(14.0));
        }
        let lines: Vec<_> = self.plan.says.iter().chain([&self.plan.tip]).map(|line| translate(line)).collect();
        let speech = lines.join(" ");
        let invitation = Phrase("Choose a zombie or a card to learn about it.").text();
        stage.canvas.text_in(if speech.trim().is_empty() { invitation } else { &speech }, words, inked(15.0));
    }

    fn draw_zombies(&mut self, area: Rect, stage: &mut Stage) {
        draw_vignette(self.plan.place, area, stage);
        let columns = ((area.w / LEAST_ZOMBIE) as usize).max(1);
        let rows = self.zombies.len().div_ceil(columns).min((area.h / LEAST_ZOMBIE) as usize).max(1);
        // If they cannot all be shown, the newest are.
        let shown = self.zombies[self.zombies.len().saturating_sub(columns * rows)..].to_vec();
        let grid = [shown.len().div_ceil(rows), rows];
        let room = area.limited(grid[0] as f32 * 76.0, area.h);
        for (index, zombie) in shown.into_iter().enumerate() {
            let (kind, cell) = (&self.plan.units.zombies[zombie], room.cell(grid, 0.0, index));
            let is_chosen = stage.control(Id("Zombies", zombie), cell).chosen;
            draw_portrait(kind.look(), "idle", cell.inset(1.0, 4.0), Paint::PLAIN, stage);
            if self.new.zombies.contains(&zombie) {
                mark_new(cell, stage);
            }
            if is_chosen {
                self.bring_up(&kind.name.clone(), &kind.about.clone());
            }
        }
    }

    /// Gives the place that the player has turned to.
    fn draw_places(&self, mut area: Rect, shelf: &Shelf, stage: &mut Stage) -> Option<Place> {
        draw_vignette(self.plan.place, area, stage);
        area = area.inset(GAP, 0.0).limited(320.0, BUTTON);
        let (place, count) = (self.plan.place as usize, places_reached(shelf).min(CLIMATES.len()));
        let goes_back =
            count > 1 && stage.button(Button::icon(Phrase("Previous"), &art::ICON_BACK), area.cut_left(BUTTON));
        let goes_on = count > 1 && stage.button(Button::icon(Phrase("Next"), &art::ICON_NEXT), area.cut_right(BUTTON));
        stage.canvas.text_in(LEVELS.chapters[place].name.text(), area.inset(4.0, 0.0), outlined(20.0));
        (goes_back || goes_on).then(|| CLIMATES[(place + if goes_on { 1 } else { count - 1 }) % count].place)
    }

    fn card_grid(&self, area: Rect) -> Grid {
        let count = self.deck.offered.len();
        let grid = |least: f32| Grid::fitting(count, area.w, least, CARD_SHAPE, CARD_GAP);
        let widths = (SMALL_CARD as u32..=LARGE_CARD as u32).rev().map(|width| width as f32);
        widths.map(grid).find(|grid| grid.height() <= area.h).unwrap_or(grid(SMALL_CARD))
    }

    fn draw_cards(&mut self, mut area: Rect, stage: &mut Stage) -> Option<Exit> {
        let mut grid = self.card_grid(area);
        if grid.count < grid.columns {
            area = area.limited(area.w * grid.count as f32 / grid.columns as f32, area.h);
            grid.columns = grid.count.max(1);
        }
        let mut touched = None;
        for (index, cell) in self.scroll.cells(grid, area.limited(area.w, grid.height()), stage) {
            let plant = self.deck.offered[index];
            touched = touched.or(stage.control(Id("Plants", plant), cell).chosen.then_some(plant));
            self.draw_offer(plant, cell, stage);
        }
        stage.end_scroll();
        let kind = &self.plan.units.plants[touched?];
        self.bring_up(&kind.name.clone(), &kind.about.clone());
        let refusal = self.deck.touch(touched?).err()?;
        stage.effects.play(sounds::REFUSE);
        Some(Exit::Notice(refusal.to_string()))
    }

    fn draw_offer(&self, plant: usize, cell: Rect, stage: &mut Stage) {
        let kind = &self.plan.units.plants[plant];
        let is_ticked = self.deck.slots.is_some() && self.deck.taken.contains(&plant);
        if is_ticked {
            stage.canvas.nine_slice(&art::SLAB, cell.inset(-2.0, -2.0), 0.6, palette::ORANGE);
        }
        let face = cell.inset(2.0, 2.5);
        draw_card(kind.look(), face, Paint::PLAIN, &mut stage.canvas);
        draw_price(self.plan.supply.price(kind), face, false, &mut stage.canvas);
        if is_ticked {
            let (icon, colour) = match self.deck.read == Some(plant) {
                true => (&art::ICON_CROSS, palette::RED),
                false => (&art::ICON_CHECK, palette::LIME),
            };
            stage.canvas.paint(icon, still(cell.point() + cell.size() * vec2(0.8, 0.6)).scaled(cell.w / 72.0), colour);
        }
        if self.new.plants.contains(&plant) {
            mark_new(cell, stage);
        }
    }

    fn draw_start(&mut self, setup: &Setup, area: Rect, shelf: &Shelf, stage: &mut Stage) -> Option<Exit> {
        let start = Phrase("Start");
        let label =
            self.deck.slots.map_or(text!("{start}"), |slots| text!("{start} {}/{slots}", self.deck.taken.len()));
        let button = Button::new(start, &art::ICON_PLAY).labelled(&label);
        Some(match stage.start_or_continue(button, shelf.can_continue, area)? {
            WayIn::Continue => Exit::Continue,
            WayIn::Start if self.deck.is_armed(&self.plan) => {
                Exit::Play(Setup { choice: self.chosen(), ..setup.clone() })
            }
            WayIn::Start => Exit::Notice(Phrase("Take a plant that can hurt a zombie.").to_string()),
        })
    }
}

impl Screen for Briefing {
    fn draw(&mut self, stage: &mut Stage, shelf: &Shelf) -> Vec<Exit> {
        let (is_wide, mut exits) = (stage.is_wide(), Vec::new());
        if self.sheet.is_none() {
            self.sheet = Sheet::new(&self.setup, None, shelf);
            let could_turn = !shelf.has_chosen_before && !is_wide && stage.controls.device == Device::Finger;
            exits.extend(
                could_turn.then(|| Exit::Notice(Phrase("The lawn is larger if you turn your phone.").to_string())),
            );
        }
        let Some(sheet) = &mut self.sheet else { return exits };
        let area = stage.sheet_area().limited(if is_wide { 700.0 } else { 400.0 }, if is_wide { 430.0 } else { 680.0 });
        let mut inside = stage.panel(area, translate(&sheet.plan.name));
        sheet.draw_neighbour(inside.cut_top(if is_wide { 66.0 } else { 104.0 }), stage);
        inside.cut_top(GAP - 2.0);
        let has_cards = sheet.plan.supply != Supply::Horde;
        let footer = if is_wide { inside.cut_bottom(START_HEIGHT + GAP) } else { inside.cut_bottom(START_HEIGHT) };
        let (strip, start) = if is_wide {
            let mut strip = footer;
            let start = strip.cut_right(if shelf.can_continue { 230.0 } else { 150.0 }).limited(f32::MAX, START_HEIGHT);
            strip.cut_right(GAP);
            (if has_cards { strip } else { inside }, start)
        } else {
            (inside.cut_top(if has_cards { 96.0 } else { inside.h - GAP }), footer)
        };
        if has_cards {
            exits.extend(sheet.draw_cards(inside.inset(2.0, GAP - 2.0), stage));
        }
        let place = if self.setup.mode == ENDLESS {
            sheet.draw_places(strip, shelf, stage)
        } else {
            sheet.draw_zombies(strip, stage);
            None
        };
        exits.extend(sheet.draw_start(&self.setup, start, shelf, stage));
        if place.is_some() {
            self.sheet = Sheet::new(&self.setup, place, shelf);
        }
        exits
    }
}
