//! Reads and checks a level file; the format is in docs/levels.md.

use super::parts::*;
use super::{MOST_CARDS, Plan, USUAL_CARDS};
use crate::engine::ron::{self, Fault, Lined};
use crate::games::LONGEST_NAME;
use crate::games::garden::lawn::{CELLS, COLUMNS, Ground, LANES, SPOTS, cells_of};
use crate::games::garden::units::{Figures, OwnUnits, Units};
use nanoserde::DeRon;
use std::mem::discriminant;

const LONGEST_TIP: usize = 100;
const LONGEST_WAIT: f32 = 600.0;
const MOST_SUN: u32 = 9999;
/// In a script or a solution.
const MOST_STEPS: usize = 200;

type Name = Lined<String>;
type Names = Lined<Vec<Name>>;
/// A plant, its lane and its column.
type Planting = (Name, Lined<usize>, Lined<usize>);
/// Seconds, a zombie and its lane.
type Cue = (Lined<f32>, Name, Lined<usize>);
/// Seconds, a unit, its lane and its column.
type Step = (Lined<f32>, Name, Lined<usize>, Lined<usize>);

#[derive(DeRon)]
pub struct File {
    name: Name,
    tip: Option<Name>,
    #[nserde(default)]
    says: Names,
    place: Option<Name>,
    #[nserde(default)]
    pub nature: Vec<Lined<Nature>>,
    pub goal: Option<Lined<Goal>>,
    score: Option<Name>,
    pub sun: Option<Lined<u32>>,
    pub sky: Option<Lined<f32>>,
    conveyor: Option<Lined<f32>>,
    pub hand: Option<Names>,
    pub horde: Option<Lined<u32>>,
    mowers: Option<bool>,
    pub lanes: Option<Lined<Vec<Lined<usize>>>>,
    pub lawn: Option<Names>,
    #[nserde(default)]
    pots: Names,
    #[nserde(default)]
    pub planted: Vec<Planting>,
    pub plants: Option<Names>,
    pub zombies: Names,
    pub boss: Option<Name>,
    pub waves: Option<Lined<WavesFile>>,
    pub script: Option<Lined<Vec<Cue>>>,
    #[nserde(default)]
    pub solution: Lined<Vec<Step>>,
    #[nserde(default)]
    pub figures: Vec<Figures>,
    #[nserde(default)]
    pub units: OwnUnits,
}

#[derive(DeRon)]
pub struct WavesFile {
    count: Option<Lined<u32>>,
    first: Lined<f32>,
    growth: Lined<f32>,
    pub delay: Option<Lined<f32>>,
    gap: Option<Lined<f32>>,
    #[nserde(default)]
    steady: bool,
    #[nserde(default)]
    wait: bool,
    massed: Option<Lined<f32>>,
    glowing: Option<Lined<f32>>,
    pub perks: Option<Lined<u32>>,
}

fn figure<T>(given: &Option<Lined<T>>, name: &str, low: T, high: T) -> Result<Option<T>, Fault>
where
    T: Copy + PartialOrd + std::fmt::Display,
{
    given.as_ref().map(|given| given.within(name, low, high)).transpose()
}

fn counted<'a, T>(list: &'a Lined<Vec<T>>, what: &str, most: usize) -> Result<&'a [T], Fault> {
    let length = Lined { line: list.line, value: list.value.len() };
    length.within(&format!("the length of {what}"), 0, most).map(|_| &list.value[..])
}

/// The listed items without repeats; there must be one at least.
fn listed<T>(list: &Lined<Vec<T>>, what: &str, find: impl Fn(&T) -> Result<usize, Fault>) -> Result<Vec<usize>, Fault> {
    let mut found = Vec::new();
    for item in &list.value {
        add_once(&mut found, find(item)?);
    }
    if found.is_empty() { Err(list.fault(format!("{what} is empty; list at least one"))) } else { Ok(found) }
}

pub(super) fn add_once(list: &mut Vec<usize>, item: usize) {
    list.extend((!list.contains(&item)).then_some(item));
}

fn read_lane(lane: &Lined<usize>) -> Result<usize, Fault> {
    Ok(lane.within("a lane", 1, LANES)? - 1)
}

fn read_cell(lane: &Lined<usize>, column: &Lined<usize>) -> Result<usize, Fault> {
    Ok(read_lane(lane)? * COLUMNS + column.within("a column", 1, COLUMNS)? - 1)
}

fn read_lawn(rows: &Names) -> Result<[Ground; CELLS], Fault> {
    if rows.value.len() != LANES {
        return Err(rows.fault(format!("the lawn has {} rows; it needs {LANES}", rows.value.len())));
    }
    let mut lawn = [Ground::Grass; CELLS];
    for (row, cells) in rows.value.iter().zip(lawn.chunks_mut(COLUMNS)) {
        cells.copy_from_slice(&row.cells::<_, COLUMNS>(&Ground::LEGEND)?);
    }
    Ok(lawn)
}

fn read_nature(nature: &Lined<Nature>) -> Result<Nature, Fault> {
    let within = |value, what, low, high| Lined { line: nature.line, value }.within(what, low, high);
    match nature.value {
        Nature::Blizzard(seconds) => _ = within(seconds, "the time between blizzards", 10, LONGEST_WAIT as u32)?,
        Nature::Tide(columns) | Nature::Mist(columns) => _ = within(columns, "the number of columns", 1, 8)?,
        Nature::Mire | Nature::Wind | Nature::Molehills => {}
    }
    Ok(nature.value)
}

impl WavesFile {
    fn read(&self) -> Result<Waves, Fault> {
        let first = self.first.within("first", 1.0, 500.0)?;
        let growth = self.growth.within("growth", 0.0, 100.0)?;
        Ok(Waves {
            spawner: Spawner::Bought { first, growth },
            count: figure(&self.count, "count", 1, 200)?,
            delay: figure(&self.delay, "delay", 0.0, LONGEST_WAIT)?.unwrap_or(20.0),
            gap: figure(&self.gap, "gap", 1.0, LONGEST_WAIT)?.unwrap_or(26.0),
            steady: self.steady,
            wait: self.wait,
            massed: figure(&self.massed, "massed", 0.0, 1.0)?.unwrap_or(0.0),
            glowing: figure(&self.glowing, "glowing", 0.0, 1.0)?.unwrap_or(0.0),
            perks: figure(&self.perks, "perks", 1, 200)?,
        })
    }
}

impl Waves {
    fn unbought(spawner: Spawner, count: u32) -> Self {
        let count = Some(count);
        Self { spawner, count, delay: 0.0, gap: 1.0, steady: true, wait: true, massed: 0.0, glowing: 0.0, perks: None }
    }
}

impl File {
    /// For what is missing, and so has no line of its own.
    fn lack(&self, field: &str) -> Fault {
        self.zombies.fault(format!("the field {field} is missing"))
    }

    fn supply(&self, climate: &Climate) -> Result<Supply, Fault> {
        let sky = match &self.sky {
            Some(given) if given.value != 0.0 => given.within("sky, unless it is 0,", 0.5, LONGEST_WAIT)?,
            Some(_) => 0.0,
            None => climate.sky,
        };
        match (figure(&self.conveyor, "conveyor", 0.5, 60.0)?, &self.hand, &self.horde) {
            (None, None, None) => Ok(Supply::Sun { sky: (sky > 0.0).then_some(sky) }),
            (Some(every), None, None) => Ok(Supply::Conveyor { every }),
            (None, Some(_), None) => Ok(Supply::Hand),
            (None, None, Some(_)) => Ok(Supply::Horde),
            _ => Err(self.zombies.fault("a level has only one of conveyor, hand and horde")),
        }
    }

    fn waves(&self, units: &Units) -> Result<Waves, Fault> {
        let entrance = |(seconds, zombie, lane): &Cue| {
            let seconds = seconds.within("a time", 0.0, LONGEST_WAIT)?;
            Ok(Entrance { seconds, zombie: units.zombie(zombie)?, lane: read_lane(lane)? })
        };
        match (&self.waves, &self.script, &self.horde) {
            (Some(waves), None, None) => waves.value.read(),
            (None, Some(script), None) => {
                if script.value.is_empty() {
                    return Err(script.fault("the script is empty; list at least one zombie"));
                }
                let entrances = counted(script, "a script", MOST_STEPS)?.iter().map(entrance);
                Ok(Waves::unbought(Spawner::Script(entrances.collect::<Result<_, Fault>>()?), 1))
            }
            (None, None, None) if self.pots.value.is_empty() => Err(self.lack("waves")),
            (None, None, _) => Ok(Waves::unbought(Spawner::Player, 0)),
            _ => Err(self.zombies.fault("a level has only one of waves, script and horde")),
        }
    }

    /// The first of each kind.
    fn natures(&self) -> Result<Vec<Nature>, Fault> {
        let mut natures: Vec<Nature> = Vec::new();
        for nature in &self.nature {
            let nature = read_nature(nature)?;
            let is_new = natures.iter().all(|earlier| discriminant(earlier) != discriminant(&nature));
            natures.extend(is_new.then_some(nature));
        }
        Ok(natures)
    }

    fn goal(&self, supply: Supply, lanes: usize, lawn: &[Ground]) -> Result<Goal, Fault> {
        let is_horde = supply == Supply::Horde;
        let Some(goal) = &self.goal else { return Ok(if is_horde { Goal::Breach(lanes as u32) } else { Goal::Hold }) };
        let within = |value, what, most| Lined { line: goal.line, value }.within(what, 1, most).map(|_| goal.value);
        match goal.value {
            Goal::Breach(count) if is_horde => within(count, "the number of lanes", lanes as u32),
            _ if is_horde => Err(goal.fault("the goal of a horde is Breach")),
            Goal::Breach(_) => Err(goal.fault("Breach goes only with horde")),
            Goal::Gather(_) if !supply.is_sun() => Err(goal.fault("this level has no sun to gather")),
            Goal::Gather(sun) => within(sun, "the sun to gather", MOST_SUN),
            Goal::Fill if !lawn.contains(&Ground::Plot) => Err(goal.fault("the lawn has no plot to fill; mark one *")),
            Goal::Fill | Goal::Hold | Goal::Spare(_) => Ok(goal.value),
        }
    }

    fn score(&self, supply: Supply) -> Result<Score, Fault> {
        let Some(score) = &self.score else {
            return Ok(if supply == Supply::Horde { Score::Purse } else { Score::Points });
        };
        let place = score.among("score", ["points", "zombies", "waves"].into_iter())?;
        Ok([Score::Points, Score::Zombies, Score::Waves][place])
    }

    fn pots(&self, units: &Units, supply: Supply, lawn: &[Ground]) -> Result<Vec<Unit>, Fault> {
        let on_lawn = lawn.iter().filter(|ground| **ground == Ground::Pot).count();
        if on_lawn != self.pots.value.len() {
            let cause = format!("the lawn has {on_lawn} pots, and pots lists {}", self.pots.value.len());
            return Err(self.lawn.as_ref().unwrap_or(&self.pots).fault(cause));
        }
        if on_lawn > 0 && !supply.deals() {
            return Err(self.pots.fault("pots go only with a hand or a conveyor"));
        }
        let unit = |name: &Name| {
            let found = units.zombie(name).map(Unit::Zombie).or_else(|_| units.plant(name).map(Unit::Plant));
            found.map_err(|_| name.fault(format!("there is no plant or zombie \"{}\"", name.value)))
        };
        self.pots.value.iter().map(unit).collect()
    }

    fn planted(&self, units: &Units, lawn: &[Ground]) -> Result<Vec<(usize, usize)>, Fault> {
        let mut is_taken = [false; SPOTS];
        let plant = |(name, lane, column): &Planting| {
            let (plant, cell) = (units.plant(name)?, read_cell(lane, column)?);
            if matches!(lawn[cell], Ground::Marrow | Ground::Pot) {
                return Err(name.fault("this cell holds a marrow or a pot"));
            }
            match std::mem::replace(&mut is_taken[units.plants[plant].tier.spot(cell)], true) {
                true => Err(name.fault("this cell is planted already")),
                false => Ok((plant, cell)),
            }
        };
        self.planted.iter().map(plant).collect()
    }

    fn solution(&self, units: &Units, supply: Supply) -> Result<Vec<Move>, Fault> {
        let step = |(seconds, name, lane, column): &Step| {
            let unit = match supply {
                Supply::Horde => Unit::Zombie(units.zombie(name)?),
                _ => Unit::Plant(units.plant(name)?),
            };
            Ok(Move { seconds: seconds.within("a time", 0.0, LONGEST_WAIT)?, unit, cell: read_cell(lane, column)? })
        };
        counted(&self.solution, "a solution", MOST_STEPS)?.iter().map(step).collect()
    }

    fn plan(&self) -> Result<Plan, Fault> {
        let mut units = Units::with(&self.units)?;
        self.figures.iter().try_for_each(|figures| units.change(figures, &self.units))?;
        let places = CLIMATES.iter().map(|climate| climate.id);
        let climate = &CLIMATES[self.place.as_ref().map_or(Ok(0), |place| place.among("place", places))?];
        let supply = self.supply(climate)?;
        let plants = match &self.plants {
            Some(names) => listed(names, "plants", |name| units.plant(name))?,
            None if matches!(supply, Supply::Hand | Supply::Horde) => Vec::new(),
            None => return Err(self.lack("plants")),
        };
        let hand = self.hand.as_ref().map_or(Ok(&[][..]), |hand| counted(hand, "a hand", MOST_CARDS))?;
        let all_lanes = || Ok((0..LANES).collect());
        let lanes = self.lanes.as_ref().map_or_else(all_lanes, |lanes| listed(lanes, "lanes", read_lane))?;
        let lawn = self.lawn.as_ref().map_or(Ok([Ground::Grass; CELLS]), read_lawn)?;
        let purse = figure(&self.horde, "horde", 1, MOST_SUN)?.or(figure(&self.sun, "sun", 0, MOST_SUN)?);
        let speech = counted(&self.says, "says", 2)?.iter().map(|line| line.short("line", 1, LONGEST_TIP));
        Ok(Plan {
            name: self.name.short("name", 1, LONGEST_NAME)?,
            tip: self.tip.as_ref().map_or(Ok(String::new()), |tip| tip.short("tip", 0, LONGEST_TIP))?,
            says: speech.collect::<Result<_, _>>()?,
            place: climate.place,
            nature: self.natures()?,
            goal: self.goal(supply, lanes.len(), &lawn)?,
            score: self.score(supply)?,
            sun: purse.unwrap_or(climate.sun),
            mowers: self.mowers.unwrap_or(!matches!(supply, Supply::Hand | Supply::Horde)),
            hand: hand.iter().map(|name| units.plant(name)).collect::<Result<_, _>>()?,
            pots: self.pots(&units, supply, &lawn)?,
            planted: self.planted(&units, &lawn)?,
            suggested: if supply.is_sun() { plants.len().min(USUAL_CARDS) } else { plants.len() },
            zombies: listed(&self.zombies, "zombies", |name| units.zombie(name))?,
            boss: self.boss.as_ref().map(|name| units.zombie(name)).transpose()?,
            waves: self.waves(&units)?,
            solution: self.solution(&units, supply)?,
            boons: Vec::new(),
            supply,
            plants,
            lanes,
            lawn,
            units,
        })
    }

    /// Refuses a level in which the player could do nothing.
    fn check_playable(&self, plan: &Plan) -> Result<(), Fault> {
        let mut in_play = plan.lanes.iter().flat_map(|lane| &plan.lawn[cells_of(*lane)]);
        let has_room = in_play.any(|ground| ground.is_soil() || *ground == Ground::Pot);
        let has_means = match plan.supply {
            Supply::Sun { sky: None } => plan.plants.iter().any(|&plant| plan.units.plants[plant].cost <= plan.sun),
            Supply::Horde => plan.zombies.iter().any(|&zombie| plan.units.zombies[zombie].price() <= plan.sun),
            _ => true,
        };
        let is_horde = plan.supply == Supply::Horde;
        let is_needed = |ground: Ground| ground == Ground::Pot || ground == Ground::Plot && plan.goal == Goal::Fill;
        let mut out_of_play = (0..LANES).filter(|lane| !plan.lanes.contains(lane)).flat_map(cells_of);
        let is_stranded = out_of_play.any(|cell| is_needed(plan.lawn[cell]));
        if let Some(goal) = self.goal.as_ref().filter(|_| matches!(plan.goal, Goal::Gather(sun) if sun <= plan.sun)) {
            return Err(goal.fault("the level starts with that much sun, and would be won at once"));
        }
        let mut scripted = self.script.iter().flat_map(|script| &script.value).map(|(.., lane)| lane);
        if let Some(lane) = scripted.find(|lane| !plan.lanes.contains(&(lane.value - 1))) {
            return Err(lane.fault("this lane is not among the lanes in play"));
        }
        match (&self.lawn, &self.plants) {
            (Some(lawn), _) if is_stranded => Err(lawn.fault("a pot or a plot lies outside the lanes in play")),
            (Some(lawn), _) if !has_room => Err(lawn.fault("the lanes in play have no grass to plant on")),
            _ if is_horde && !has_means => Err(self.zombies.fault("the horde can afford none of these")),
            (_, Some(plants)) if !has_means => {
                Err(plants.fault("no plant can ever be afforded; give more sun, or a sky"))
            }
            _ if is_horde => counted(&self.zombies, "a horde's zombies", MOST_CARDS).map(drop),
            _ => Ok(()),
        }
    }
}

impl Plan {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let file: File = ron::read_written(text)?;
        let plan = file.plan()?;
        file.check_playable(&plan)?;
        Ok(plan)
    }
}
