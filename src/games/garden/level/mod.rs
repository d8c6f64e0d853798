//! Reads and checks a level file; the format is in docs/levels.md.

mod review;

pub use review::review;

use super::lawn::{CELLS, COLUMNS, LANES};
use super::units::{Figures, OwnUnits, PRIZE, PlantKind, Units, is_same_name};
use super::{CABINET, art};
use crate::engine::ron::{self, Fault, Lined};
use crate::games::{LONGEST_NAME, Level, Setup};
use nanoserde::DeRon;
use std::sync::LazyLock;

pub const MOST_CARDS: usize = 7;

#[derive(DeRon)]
struct File {
    name: Lined<String>,
    tip: Option<Lined<String>>,
    place: Option<Lined<String>>,
    score: Option<Lined<String>>,
    sun: Option<Lined<u32>>,
    sky: Option<Lined<f32>>,
    conveyor: Option<Lined<f32>>,
    mowers: Option<bool>,
    lanes: Option<Lined<Vec<Lined<usize>>>>,
    lawn: Option<Lined<Vec<Lined<String>>>>,
    plants: Lined<Vec<Lined<String>>>,
    zombies: Lined<Vec<Lined<String>>>,
    boss: Option<Lined<String>>,
    waves: Lined<WavesFile>,
    #[nserde(default)]
    figures: Vec<Figures>,
    #[nserde(default)]
    units: OwnUnits,
}

#[derive(DeRon)]
struct WavesFile {
    count: Option<Lined<u32>>,
    first: Lined<f32>,
    growth: Lined<f32>,
    delay: Option<Lined<f32>>,
    gap: Option<Lined<f32>>,
    #[nserde(default)]
    steady: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Allotment,
    Marsh,
    Yard,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Grass,
    Pool,
    Drift,
    Ice,
    Marrow,
}

/// How the player comes by plants.
#[derive(Clone, Copy, PartialEq)]
pub enum Supply {
    /// Chosen cards are paid for in sun, of which some falls from the sky every so many seconds.
    Sun { sky: Option<f32> },
    /// A free card is dealt every so many seconds, and is used once.
    Conveyor { every: f32 },
}

/// What the score counts.
#[derive(Clone, Copy)]
pub enum Score {
    Points,
    Zombies,
    Waves,
}

impl Supply {
    /// Whether cards are dealt, rather than chosen and paid for.
    pub fn deals(self) -> bool {
        matches!(self, Self::Conveyor { .. })
    }

    pub fn price(self, kind: &PlantKind) -> u32 {
        if self.deals() { 0 } else { kind.cost }
    }
}

pub struct Waves {
    /// `None` never ends.
    pub count: Option<u32>,
    pub first: f32,
    pub growth: f32,
    pub delay: f32,
    pub gap: f32,
    /// No big waves, and none comes early.
    pub steady: bool,
}

pub struct Plan {
    pub name: String,
    pub tip: String,
    pub place: Place,
    pub sun: u32,
    pub supply: Supply,
    pub score: Score,
    pub mowers: bool,
    pub lanes: Vec<usize>,
    pub lawn: [Ground; CELLS],
    /// What may be chosen; the suggested cards come first.
    pub plants: Vec<usize>,
    pub suggested: usize,
    pub zombies: Vec<usize>,
    pub boss: Option<usize>,
    pub waves: Waves,
    pub units: Units,
}

/// The listed items without repeats; there must be one at least.
fn listed<T>(list: &Lined<Vec<T>>, what: &str, find: impl Fn(&T) -> Result<usize, Fault>) -> Result<Vec<usize>, Fault> {
    let mut found = Vec::new();
    for item in &list.value {
        let index = find(item)?;
        found.extend((!found.contains(&index)).then_some(index));
    }
    if found.is_empty() { Err(list.fault(format!("{what} is empty; list at least one"))) } else { Ok(found) }
}

fn read_lawn(rows: &Lined<Vec<Lined<String>>>) -> Result<[Ground; CELLS], Fault> {
    if rows.value.len() != LANES {
        return Err(rows.fault(format!("the lawn has {} rows; it needs {LANES}", rows.value.len())));
    }
    let mut lawn = [Ground::Grass; CELLS];
    for (row, cells) in rows.value.iter().zip(lawn.chunks_mut(COLUMNS)) {
        let legend = [
            ('.', Ground::Grass),
            ('~', Ground::Pool),
            ('#', Ground::Drift),
            ('=', Ground::Ice),
            ('m', Ground::Marrow),
        ];
        cells.copy_from_slice(&row.cells::<_, COLUMNS>(&legend)?);
    }
    Ok(lawn)
}

impl Plan {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let file: File = ron::read_written(text)?;
        let mut units = Units::with(&file.units)?;
        file.figures.iter().try_for_each(|figures| units.change(figures, &file.units))?;
        let figure = |given: &Option<Lined<f32>>, name, low, high| {
            given.as_ref().map(|given| given.within(name, low, high)).transpose()
        };
        let place = file
            .place
            .as_ref()
            .map_or(Ok(0), |place| place.among("place", ["allotment", "marsh", "yard"].into_iter()))?;
        let (place, sky, sun) =
            [(Place::Allotment, 9.0, 150), (Place::Marsh, 0.0, 300), (Place::Yard, 10.0, 300)][place];
        let score = file
            .score
            .as_ref()
            .map_or(Ok(0), |score| score.among("score", ["points", "zombies", "waves"].into_iter()))?;
        let sky = match &file.sky {
            Some(given) if given.value != 0.0 => given.within("sky, unless it is 0,", 0.5, 600.0)?,
            Some(_) => 0.0,
            None => sky,
        };
        let supply = match figure(&file.conveyor, "conveyor", 0.5, 60.0)? {
            Some(every) => Supply::Conveyor { every },
            None => Supply::Sun { sky: (sky > 0.0).then_some(sky) },
        };
        let plants = listed(&file.plants, "plants", |name| units.plant(name))?;
        let waves = &file.waves.value;
        let plan = Self {
            name: file.name.short("name", 1, LONGEST_NAME)?,
            tip: file.tip.as_ref().map_or(Ok(String::new()), |tip| tip.short("tip", 0, 100))?,
            place,
            sun: file.sun.as_ref().map_or(Ok(sun), |sun| sun.within("sun", 0, 9999))?,
            supply,
            score: [Score::Points, Score::Zombies, Score::Waves][score],
            mowers: file.mowers.unwrap_or(true),
            lanes: file.lanes.as_ref().map_or(Ok((0..LANES).collect()), |lanes| {
                listed(lanes, "lanes", |lane| Ok(lane.within("a lane", 1, LANES)? - 1))
            })?,
            lawn: file.lawn.as_ref().map_or(Ok([Ground::Grass; CELLS]), read_lawn)?,
            suggested: if supply.deals() { plants.len() } else { plants.len().min(MOST_CARDS) },
            plants,
            zombies: listed(&file.zombies, "zombies", |name| units.zombie(name))?,
            boss: file.boss.as_ref().map(|name| units.zombie(name)).transpose()?,
            waves: Waves {
                count: waves.count.as_ref().map(|count| count.within("count", 1, 200)).transpose()?,
                first: waves.first.within("first", 1.0, 500.0)?,
                growth: waves.growth.within("growth", 0.0, 100.0)?,
                delay: figure(&waves.delay, "delay", 0.0, 600.0)?.unwrap_or(20.0),
                gap: figure(&waves.gap, "gap", 1.0, 600.0)?.unwrap_or(26.0),
                steady: waves.steady,
            },
            units,
        };
        let has_grass = plan.lanes.iter().any(|lane| plan.lawn[lane * COLUMNS..][..COLUMNS].contains(&Ground::Grass));
        let has_means = supply != Supply::Sun { sky: None }
            || plan.plants.iter().any(|&plant| plan.units.plants[plant].cost <= plan.sun);
        match &file.lawn {
            Some(lawn) if !has_grass => Err(lawn.fault("the lanes in play have no grass to plant on")),
            _ if !has_means => Err(file.plants.fault("no plant can ever be afforded; give more sun, or a sky")),
            _ => Ok(plan),
        }
    }

    pub fn of(setup: &Setup) -> Result<Self, Fault> {
        let mut plan = Self::read(CABINET.file_of(setup)?)?;
        if let (Level::Campaign(number), false) = (&setup.level, plan.supply.deals()) {
            // A level that suggests no sun-maker is about doing without one.
            let makes_sun = |plant: &usize| plan.units.plants[*plant].makes_sun();
            let has_sun = plan.plants.iter().any(makes_sun);
            let more: Vec<_> = Met::by(*number)
                .plants
                .into_iter()
                .filter(|plant| !plan.plants.contains(plant) && (has_sun || !makes_sun(plant)))
                .collect();
            plan.plants.extend(more);
        }
        Ok(plan)
    }

    /// Whether the player has cards to leave out.
    pub fn offers_choice(&self) -> bool {
        !self.supply.deals() && self.plants.len() > MOST_CARDS
    }

    /// Whether the unit with this id can ever be on the lawn.
    fn can_have(&self, id: &str) -> bool {
        let mut ids: Vec<&str> = self.plants.iter().map(|&plant| self.units.plants[plant].id.as_str()).collect();
        ids.extend(self.lawn.contains(&Ground::Marrow).then_some(PRIZE));
        ids.extend(self.zombies.iter().chain(&self.boss).map(|&zombie| self.units.zombies[zombie].id.as_str()));
        let mut next = 0;
        while let Some(&known) = ids.get(next) {
            let summoned =
                self.units.zombies.iter().filter(|zombie| zombie.id == known).flat_map(|zombie| zombie.summons());
            for id in summoned {
                ids.extend((!ids.contains(&id.as_str())).then_some(id.as_str()));
            }
            next += 1;
        }
        ids.iter().any(|own| is_same_name(own, id))
    }

    /// The choice that stands for these cards: their ids, with spaces between.
    pub fn choice(&self, cards: &[usize]) -> String {
        let ids: Vec<_> = cards.iter().map(|&plant| self.units.plants[plant].id.as_str()).collect();
        ids.join(" ")
    }

    /// The cards for a choice; for an empty one, the suggested cards.
    pub fn cards(&self, choice: &str) -> Result<Vec<usize>, Fault> {
        let is_chosen = |plant: &usize| choice.split(' ').any(|id| id == self.units.plants[*plant].id);
        let mut cards: Vec<_> = self.plants.iter().copied().filter(is_chosen).collect();
        if cards.len() != choice.split_whitespace().count() || cards.len() > MOST_CARDS {
            return Err(Fault::new("those cards cannot be chosen for this level"));
        }
        if cards.is_empty() || self.supply.deals() {
            cards = self.plants[..self.suggested].to_vec();
        }
        cards.sort_unstable();
        Ok(cards)
    }
}

/// The units that the first levels of the campaign bring in.
#[derive(Default)]
pub struct Met {
    pub plants: Vec<usize>,
    pub zombies: Vec<usize>,
}

impl Met {
    pub fn by(levels: usize) -> Self {
        static EACH_LEVEL: LazyLock<Vec<Met>> = LazyLock::new(|| {
            let units = Units::standard();
            let met = |file: File| Met {
                plants: file.plants.value.iter().flat_map(|name| units.plant(name)).collect(),
                zombies: file.zombies.value.iter().chain(&file.boss).flat_map(|name| units.zombie(name)).collect(),
            };
            art::levels::ALL.iter().flat_map(|text| ron::read(text)).map(met).collect()
        });
        let mut met = Self::default();
        for level in EACH_LEVEL.iter().take(levels) {
            met.plants.extend(&level.plants);
            met.zombies.extend(&level.zombies);
        }
        for list in [&mut met.plants, &mut met.zombies] {
            list.sort_unstable();
            list.dedup();
        }
        met
    }
}

pub fn name(text: &str) -> Option<String> {
    Plan::read(text).ok().map(|plan| plan.name)
}
