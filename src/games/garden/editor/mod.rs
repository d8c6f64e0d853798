//! The easel for lawns, waves and sieges.

mod design;
mod dials;

use super::art::{self, sounds};
use super::lawn::{CELLS, COLUMNS, Ground, LANES, Tier};
use super::level::Plan;
use super::portraits::{draw_figure, rig};
use super::units::{PRIZE, Units};
use super::view::{Layout as LawnLayout, draw_cells, draw_features, sprites_of};
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::input::Input;
use crate::engine::language::{Line, Phrase, translate};
use crate::engine::layout::Layout;
use crate::engine::pen::Pen;
use crate::engine::ron::Fault;
use crate::engine::scroll::{Grid, Scroll};
use crate::engine::sprite::{Sprite, at, still};
use crate::engine::stage::Stage;
use crate::engine::text::outlined;
use crate::engine::widgets::{BUTTON, Button};
use crate::engine::{Rect, art as shell, palette};
use crate::games::Easel;
use crate::text;
use design::Design;
use dials::Dial;

const RIM: f32 = 6.0;
const HELP_HEIGHT: f32 = 34.0;
const TILE: f32 = 44.0;
const TILE_GAP: f32 = 2.0;
const GROUNDS: [(Ground, Phrase); 8] = [
    (Ground::Grass, Phrase("Grass")),
    (Ground::Pool, Phrase("Pool")),
    (Ground::Ice, Phrase("Ice")),
    (Ground::Drift, Phrase("Snowdrift")),
    (Ground::Paving, Phrase("Paving")),
    (Ground::Rail, Phrase("Rail")),
    (Ground::Trolley, Phrase("Trolley")),
    (Ground::Marrow, Phrase("Prize Marrow")),
];

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Ground,
    Plants,
    Cards,
    Zombies,
    Settings,
}

const TABS: [(Tab, Phrase, &Sprite); 5] = [
    (Tab::Ground, Phrase("Ground"), &shell::ICON_GRID),
    (Tab::Plants, Phrase("Plants"), &shell::ICON_LEAF),
    (Tab::Cards, Phrase("Cards"), &shell::ICON_LIST),
    (Tab::Zombies, Phrase("Zombies"), &shell::ICON_GHOST),
    (Tab::Settings, Phrase("Settings"), &shell::ICON_GEAR),
];

/// One thing to choose under a tab. Units are by their places in the usual table.
#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Ground(usize),
    Eraser,
    Plant(usize),
    Card(usize),
    Zombie(usize),
}

struct LawnEasel {
    design: Design,
    /// These are worked out once for each change.
    plan: Result<Plan, Fault>,
    lawn: Vec<Ground>,
    tab: Tab,
    brush: Tile,
    scroll: Scroll,
    help: Line,
    pen: Pen,
    layout: LawnLayout,
}

pub fn open() -> Box<dyn Easel> {
    let design = Design::of(None);
    Box::new(LawnEasel {
        plan: design.plan(),
        lawn: design.lawn(),
        design,
        tab: Tab::Plants,
        brush: Tile::Plant(0),
        scroll: Scroll::default(),
        help: text!("{}", Tab::Plants.help()),
        pen: Pen::default(),
        layout: LawnLayout::default(),
    })
}

/// The dials with the longest words have the wide middle column.
fn dial_cell(area: Rect, index: usize) -> Rect {
    let mut row = area.row(2, TILE_GAP, index / 3);
    let (left, right) = (row.cut_left(area.w * 0.3), row.cut_right(area.w * 0.3));
    [left, row.inset(TILE_GAP, 0.0), right][index % 3]
}

impl Tab {
    fn help(self) -> Phrase {
        match self {
            Self::Ground => Phrase("Paint the ground."),
            Self::Plants => Phrase("Plant what is there at the start."),
            Self::Cards => Phrase("Tick the cards on offer."),
            Self::Zombies => Phrase("Tick the zombies that come."),
            Self::Settings => Phrase("In a siege, a friend leads the zombies."),
        }
    }

    fn tiles(self) -> Vec<Tile> {
        let units = Units::standard();
        let cards = (0..units.plants.len()).filter(|&plant| units.plants[plant].is_card());
        let lasting = cards.clone().filter(|&plant| !units.plants[plant].goes_off_at_once());
        match self {
            Self::Ground => (0..GROUNDS.len()).map(Tile::Ground).collect(),
            Self::Plants => std::iter::once(Tile::Eraser).chain(lasting.map(Tile::Plant)).collect(),
            Self::Cards => cards.map(Tile::Card).collect(),
            Self::Zombies => {
                (0..units.zombies.len()).filter(|&zombie| !units.zombies[zombie].boss).map(Tile::Zombie).collect()
            }
            Self::Settings => Vec::new(),
        }
    }
}

impl Tile {
    /// Its name, and the rig that stands for it.
    fn name_and_look(self) -> (&'static str, Option<&'static str>) {
        let units = Units::standard();
        match self {
            Self::Ground(index) => (GROUNDS[index].1.0, (GROUNDS[index].0 == Ground::Marrow).then_some(PRIZE)),
            Self::Eraser => (Phrase("Eraser").0, None),
            Self::Plant(plant) | Self::Card(plant) => (&units.plants[plant].name, Some(units.plants[plant].look())),
            Self::Zombie(zombie) => (&units.zombies[zombie].name, Some(units.zombies[zombie].look())),
        }
    }
}

impl LawnEasel {
    /// Makes a change, and notes it if it came to anything.
    fn edit(&mut self, stage: &mut Stage, change: impl FnOnce(&mut Design)) {
        let before = self.design.text();
        change(&mut self.design);
        if self.design.text() != before {
            self.refresh();
            self.pen.has_edited = true;
            stage.effects.play(sounds::PLANT);
        }
    }

    fn refresh(&mut self) {
        // A sheet gets its name only after it has been shown.
        let name = std::mem::replace(&mut self.design.name, "?".to_owned());
        self.plan = self.design.plan();
        self.design.name = name;
        self.lawn = self.design.lawn();
    }

    fn paint(&mut self, cell: usize, stage: &mut Stage) {
        match self.brush {
            Tile::Ground(index) if self.lawn[cell] != GROUNDS[index].0 => {
                self.edit(stage, |design| design.lay(GROUNDS[index].0, cell))
            }
            Tile::Eraser => self.edit(stage, |design| design.sow(None, cell)),
            Tile::Plant(plant) => self.edit(stage, |design| design.sow(Some(plant), cell)),
            _ => {}
        }
    }

    fn choose(&mut self, tile: Tile, stage: &mut Stage) {
        let units = Units::standard();
        let (field, id) = match tile {
            Tile::Card(plant) => ("plants", &units.plants[plant].id),
            Tile::Zombie(zombie) => ("zombies", &units.zombies[zombie].id),
            _ => return self.brush = tile,
        };
        let mut fits = true;
        self.edit(stage, |design| fits = design.toggle(field, id));
        if !fits {
            stage.effects.play(sounds::REFUSE);
            self.help = text!("{}", Phrase("Keep at least one, and in a siege at most eight."));
        }
    }

    fn is_lit(&self, tile: Tile) -> bool {
        match (tile, &self.plan) {
            (Tile::Card(plant), Ok(plan)) => plan.plants.contains(&plant),
            (Tile::Zombie(zombie), Ok(plan)) => plan.zombies.contains(&zombie),
            _ => tile == self.brush,
        }
    }

    fn draw_lawn(&mut self, area: Rect, stage: &mut Stage) {
        self.layout = LawnLayout::within(area.inset(RIM, RIM), stage);
        let (layout, lawn) =
            (&self.layout, stage.menu_camera.rect_to_units(self.layout.camera.rect_to_pixels(self.layout.lawn())));
        self.pen.offer_grid(lawn.inset(-RIM, -RIM), CELLS / 2, stage);
        stage.canvas.border(&art::SEED_BOX, lawn.inset(-RIM, -RIM), 0.6, Paint::PLAIN);
        stage.canvas.camera = layout.camera;
        draw_cells(self.design.place(), 0..CELLS, layout, &mut stage.canvas);
        draw_features(&self.lawn, layout, &mut stage.canvas);
        let planted = self
            .plan
            .iter()
            .flat_map(|plan| plan.planted.iter().map(|&(plant, cell)| (&plan.units.plants[plant], cell)));
        let marrows = (0..CELLS).filter(|&cell| self.lawn[cell] == Ground::Marrow).map(|cell| (PRIZE, cell));
        let in_order = [Tier::Base, Tier::Plant, Tier::Cover]
            .into_iter()
            .flat_map(|tier| planted.clone().filter(move |(kind, _)| kind.tier == tier));
        for (look, cell) in marrows.chain(in_order.map(|(kind, cell)| (kind.look(), cell))) {
            rig(look).pose("idle", stage.time + cell as f32).draw(
                &mut stage.canvas,
                at(layout.foot_of(cell)),
                Paint::PLAIN,
            );
        }
        self.pen
            .cursor
            .inspect(|&cell| stage.canvas.border(&shell::FOCUS_RING, layout.cell(cell), 1.4, palette::WHITE));
        stage.landmark_grid(Id("Cell", 0), layout.lawn(), [COLUMNS, LANES]);
        stage.use_menu_camera();
    }

    fn draw_tabs(&mut self, row: Rect, stage: &mut Stage) {
        let tabs: Vec<_> = TABS.into_iter().filter(|(tab, ..)| *tab != Tab::Cards || !self.design.is_siege()).collect();
        if tabs.iter().all(|(tab, ..)| *tab != self.tab) {
            self.tab = Tab::Settings;
        }
        for (index, &(tab, name, icon)) in tabs.iter().enumerate() {
            if stage.button(Button::icon(name, icon).selected(tab == self.tab), row.column(tabs.len(), 3.0, index)) {
                self.tab = tab;
                self.scroll = Scroll::default();
                self.help = text!("{}", tab.help());
            }
        }
    }

    fn draw_tile(&self, tile: Tile, cell: Rect, stage: &mut Stage) {
        stage.canvas.nine_slice(&shell::SLAB, cell, 0.6, if self.is_lit(tile) { palette::GOLD } else { palette::DUSK });
        let room = cell.inset(5.0, 4.0);
        match (tile, tile.name_and_look().1) {
            (_, Some(look)) => draw_figure(look, ("idle", 0.0), room, Paint::PLAIN, &mut stage.canvas),
            (Tile::Ground(index), _) => {
                stage.canvas.fill(room, palette::LEAF);
                sprites_of(GROUNDS[index].0)
                    .into_iter()
                    .flatten()
                    .for_each(|sprite| stage.canvas.draw(sprite, sprite.fitted(room)));
            }
            _ => stage.canvas.draw(&art::SHOVEL, art::SHOVEL.fitted(room)),
        }
        if matches!(tile, Tile::Card(_) | Tile::Zombie(_)) && self.is_lit(tile) {
            stage.canvas.paint(&shell::ICON_CHECK, still(cell.point() + cell.size() - 9.0).scaled(0.6), palette::LIME);
        }
    }

    fn draw_tiles(&mut self, area: Rect, stage: &mut Stage) {
        let tiles = self.tab.tiles();
        let grid = Grid { row_height: TILE, ..Grid::fitting(tiles.len(), area.w, TILE, 1.0, TILE_GAP) };
        for (index, cell) in self.scroll.cells(grid, area, stage) {
            if stage.control(Id(Phrase("Brush").0, index), cell).chosen {
                self.help = text!("{}", translate(tiles[index].name_and_look().0));
                self.choose(tiles[index], stage);
            }
            self.draw_tile(tiles[index], cell, stage);
        }
        stage.end_scroll();
    }

    fn draw_dials(&mut self, area: Rect, stage: &mut Stage) {
        for (index, dial) in Dial::all_for(&self.design).iter().enumerate() {
            let label = dial.label(&self.design);
            let button = Button::blank(Phrase("Setting")).numbered(index).labelled(&label).coloured(palette::TEAL);
            if stage.button(button, dial_cell(area, index)) {
                self.edit(stage, |design| dial.turn(design));
            }
        }
    }
}

impl Easel for LawnEasel {
    fn show(&mut self, text: Option<&str>) {
        self.design = Design::of(text);
        self.refresh();
        self.pen.lift();
    }

    fn name(&mut self) -> &mut String {
        &mut self.design.name
    }

    fn text(&self) -> String {
        self.design.text()
    }

    fn complaint(&self) -> Option<Line> {
        let complaint = match &self.plan {
            Ok(plan) if self.design.is_siege() && plan.planted.is_empty() => Phrase("Plant a garden to besiege."),
            Ok(_) => return None,
            Err(_) => Phrase("It needs some grass, and sun for a card."),
        };
        Some(text!("{complaint}"))
    }

    fn pen(&mut self) -> &mut Pen {
        &mut self.pen
    }

    fn input(&mut self, input: Input, stage: &mut Stage) {
        let cells = self.pen.input(input, [COLUMNS, LANES], |pixel| self.layout.cell_at(pixel), stage);
        cells.into_iter().for_each(|cell| self.paint(cell, stage));
    }

    fn draw(&mut self, mut board: Rect, mut brushes: Rect, stage: &mut Stage) {
        let help = board.cut_bottom(HELP_HEIGHT).inset(0.0, 2.0);
        self.draw_lawn(board, stage);
        stage.plate(help);
        stage.canvas.text_in(
            &self.complaint().unwrap_or(self.help),
            help.inset(6.0, 1.0),
            outlined(14.0).coloured(palette::MINT),
        );
        if !stage.is_wide() {
            stage.plate(brushes.inset(-4.0, -4.0));
        }
        self.draw_tabs(brushes.cut_top(BUTTON - 2.0), stage);
        brushes.cut_top(TILE_GAP);
        if self.tab == Tab::Settings { self.draw_dials(brushes, stage) } else { self.draw_tiles(brushes, stage) }
    }
}
