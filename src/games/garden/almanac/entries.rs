//! What the almanac says of each unit. All but its name and its own line comes from its figures and abilities.

use crate::engine::language::{Line, Phrase};
use crate::games::Course;
use crate::games::garden::CABINET;
use crate::games::garden::level::Plan;
use crate::games::garden::units::{Ability, Effect, Layer, Path, PlantKind, Units, ZombieKind};

pub struct Entry {
    pub id: String,
    pub look: String,
    pub name: String,
    pub about: String,
    /// What its picture does.
    pub clip: &'static str,
    pub figures: String,
    pub facts: String,
    /// Whether a mode with no briefing hands it out from the start.
    pub is_given: bool,
}

/// The modes that have no levels, each with its own figures.
fn modes() -> Vec<(Phrase, Plan)> {
    let plan = |course: &Course| if let Course::Single { file, .. } = course { Plan::read(file()).ok() } else { None };
    CABINET.own_modes().iter().filter_map(|mode| Some((mode.title, plan(&mode.course)?))).collect()
}

fn tenths(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

fn joined(parts: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(joint)
}

fn plant_figures(kind: &PlantKind) -> Vec<Line> {
    let life = (!kind.goes_off_at_once()).then(|| Phrase("Life {}").with(tenths(kind.life)));
    let figures = [Some(Phrase("Sun {}").with(kind.cost)), life, Some(Phrase("Wait {} s").with(tenths(kind.cooldown)))];
    figures.into_iter().flatten().collect()
}

fn zombie_figures(kind: &ZombieKind) -> Vec<Line> {
    let pace = match [kind.arriving_pace(), kind.pace].map(tenths) {
        [arriving, walking] if arriving != walking => {
            Phrase("{} s a cell, then {2} s").with_all(&[&arriving, &walking])
        }
        [_, walking] => Phrase("{} s a cell").with(walking),
    };
    vec![Phrase("Life {}").with(tenths(kind.life + kind.armour)), pace]
}

/// What a mode has in place of the usual figures, if anything.
fn differences(mode: Phrase, usual: &[Line], own: Vec<Line>) -> Option<String> {
    let changed: Vec<_> = own.into_iter().filter(|figure| !usual.contains(figure)).collect();
    (!changed.is_empty()).then(|| format!("{mode}: {}.", joined(changed, ", ")))
}

fn plant_facts(kind: &PlantKind) -> impl Iterator<Item = Phrase> {
    let is_blow = |ability: &&Ability| ability.effects.iter().any(|effect| effect.is_blow()) && ability.when.is_timed();
    kind.abilities.iter().filter(is_blow).flat_map(|ability| {
        let is_pip = ability.shot == Some(Path::Pip);
        let chills = ability.amount(Effect::Chill) > 0.0;
        let facts = [
            (ability.touches(Layer::Air), Phrase("Hits flyers.")),
            (ability.touches(Layer::Under), Phrase("Hits tunnellers.")),
            (ability.shot.is_none() && !ability.touches(Layer::Under), Phrase("Misses tunnellers.")),
            (ability.touches(Layer::Water), Phrase("Hits swimmers.")),
            (ability.shot == Some(Path::Lob), Phrase("Rackets return it.")),
            (is_pip && !chills, Phrase("Lids stop it.")),
            (is_pip && chills, Phrase("Lids stop it, chill and all.")),
            (ability.amount(Effect::Push) > 0.0, Phrase("Cannot push giants.")),
            (ability.has(Effect::Swallow), Phrase("Only bites giants.")),
        ];
        facts.into_iter().filter_map(|(holds, fact)| holds.then_some(fact))
    })
}

fn zombie_facts(kind: &ZombieKind) -> impl Iterator<Item = Phrase> {
    let facts = [
        (kind.heavy, Phrase("A giant: cannot be pushed or swallowed.")),
        (kind.lid, Phrase("Pips cannot chill through the lid.")),
        (kind.boss, Phrase("Outlives a mower.")),
        (!kind.phases.is_empty(), Phrase("Weak just after an attack.")),
    ];
    facts.into_iter().filter_map(|(holds, fact)| holds.then_some(fact))
}

/// The plants, and the zombies.
pub fn all(units: &Units) -> [Vec<Entry>; 2] {
    let modes = modes();
    [plants(units, &modes), zombies(units, &modes)]
}

fn plants(units: &Units, modes: &[(Phrase, Plan)]) -> Vec<Entry> {
    let entry = |(place, kind): (usize, &PlantKind)| {
        let usual = plant_figures(kind);
        let having = modes.iter().filter(|(_, plan)| plan.plants.contains(&place));
        let elsewhere = having
            .clone()
            .filter_map(|(mode, plan)| differences(*mode, &usual, plant_figures(&plan.units.plants[place])));
        Entry {
            id: kind.id.clone(),
            look: kind.look().to_owned(),
            name: kind.name.clone(),
            about: kind.about.clone(),
            clip: if kind.goes_off_at_once() { "idle" } else { "attack" },
            facts: joined(plant_facts(kind).map(|fact| fact.to_string()).chain(elsewhere), " "),
            is_given: having.into_iter().any(|(_, plan)| plan.waves.count.is_some()),
            figures: joined(&usual, "   "),
        }
    };
    units.plants.iter().enumerate().filter(|(_, kind)| kind.is_card()).map(entry).collect()
}

fn zombies(units: &Units, modes: &[(Phrase, Plan)]) -> Vec<Entry> {
    let entry = |(place, kind): (usize, &ZombieKind)| {
        let usual = zombie_figures(kind);
        let having = modes.iter().filter(|(_, plan)| plan.zombies.contains(&place));
        let elsewhere =
            having.filter_map(|(mode, plan)| differences(*mode, &usual, zombie_figures(&plan.units.zombies[place])));
        Entry {
            id: kind.id.clone(),
            look: kind.look().to_owned(),
            name: kind.name.clone(),
            about: kind.about.clone(),
            clip: "walk",
            facts: joined(zombie_facts(kind).map(|fact| fact.to_string()).chain(elsewhere), " "),
            is_given: false,
            figures: joined(&usual, "   "),
        }
    };
    units.zombies.iter().enumerate().map(entry).collect()
}
