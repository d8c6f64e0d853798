//! Finds what a level file says to no effect. Such a file plays, so `check` warns of it.

use super::file::File;
use super::{Goal, Nature, Plan, Spawner, Supply};
use crate::engine::ron::{self, Fault, Lined};
use crate::games::garden::lawn::{Ground, cells_of};
use crate::games::garden::units::is_same_name;
use std::mem::discriminant;

fn repeats<T>(list: &[Lined<T>], is_same: impl Fn(&T, &T) -> bool) -> impl Iterator<Item = Fault> {
    let is_repeat = move |(index, item): &(usize, &Lined<T>)| {
        list[..*index].iter().any(|earlier| is_same(&earlier.value, &item.value))
    };
    list.iter()
        .enumerate()
        .filter(is_repeat)
        .map(|(_, item)| item.fault("an item is listed twice here, and counts once"))
}

fn idle_figures(file: &File, plan: &Plan) -> Vec<Fault> {
    let mut warnings = Vec::new();
    for (index, figures) in file.figures.iter().enumerate() {
        let id = &figures.id;
        if file.figures[..index].iter().any(|earlier| is_same_name(&earlier.id.value, &id.value)) {
            warnings.push(id.fault("this unit has figures already; where both give one, this one counts"));
        }
        if !plan.can_have(&id.value) {
            warnings.push(id.fault("this unit is not in the level, so its figures do nothing"));
        }
        let prices =
            figures.cost.iter().map(|cost| cost.line).chain(figures.cooldown.iter().map(|cooldown| cooldown.line));
        let free = |line| Fault::at(line, "dealt cards have no cost or cooldown, so this does nothing");
        warnings.extend(prices.clone().filter(|_| plan.supply.deals()).map(free));
        let Some(plant) = plan.units.plants.iter().find(|plant| is_same_name(&plant.id, &id.value)) else { continue };
        let no_card = |line| Fault::at(line, "this plant is no card, so this does nothing");
        warnings.extend(prices.filter(|_| !plant.is_card()).map(no_card));
        let never_bitten =
            |life: &Lined<f32>| life.fault("this plant goes off before it is bitten, so this does nothing");
        warnings.extend(figures.life.iter().filter(|_| plant.goes_off_at_once()).map(never_bitten));
    }
    warnings
}

/// Fields that the level's supply, spawner or goal leaves unread.
fn idle_fields(file: &File, plan: &Plan) -> Vec<Fault> {
    let waves = file.waves.as_ref().map(|waves| &waves.value);
    let is_bought = matches!(plan.waves.spawner, Spawner::Bought { .. });
    let has = |ground| plan.lawn.contains(&ground);
    let boss = file.boss.as_ref().map(|boss| boss.line);
    let lawn = file.lawn.as_ref().map(|lawn| lawn.line);
    let plants = file.plants.as_ref().map(|plants| plants.line);
    let delay = waves.and_then(|waves| waves.delay.as_ref()).map(|delay| delay.line);
    let perks = waves.and_then(|waves| waves.perks.as_ref()).map(|perks| perks.line);
    let ends_before_perks = plan.waves.perks.zip(plan.waves.count).is_some_and(|(every, count)| every >= count);
    let cases = [
        (boss, plan.waves.count.is_none(), "the boss comes with the last wave, so give the waves a count"),
        (boss, !is_bought, "a boss comes only with waves"),
        (plants, matches!(plan.supply, Supply::Hand | Supply::Horde), "a hand or a horde takes no cards from plants"),
        (delay, plan.waves.wait, "the first wave waits to be called, so delay does nothing"),
        (perks, ends_before_perks, "the waves end before a perk is offered"),
        (lawn, has(Ground::Plot) && plan.goal != Goal::Fill, "a plot means nothing without the goal Fill"),
        (lawn, has(Ground::Rail) != has(Ground::Trolley), "a trolley needs a rail, and a rail a trolley"),
    ];
    let idle = cases.into_iter().filter(|(_, is_idle, _)| *is_idle);
    idle.filter_map(|(line, _, cause)| Some(Fault::at(line?, cause))).collect()
}

pub fn review(text: &str) -> Vec<Fault> {
    let (Ok(file), Ok(plan)) = (ron::read_written::<File>(text), Plan::read(text)) else { return Vec::new() };
    let mut warnings = idle_figures(&file, &plan);
    let unused = file.units.ids().filter(|id| !plan.can_have(id.value));
    warnings.extend(unused.map(|id| id.fault("this unit is in neither plants nor zombies, so it never appears")));
    for names in file.plants.iter().chain([&file.zombies]) {
        warnings.extend(repeats(&names.value, |one, other| is_same_name(one, other)));
    }
    warnings.extend(file.lanes.iter().flat_map(|lanes| repeats(&lanes.value, usize::eq)));
    let sun_lines = file.sun.iter().map(|sun| sun.line).chain(file.sky.iter().map(|sky| sky.line));
    let no_sun = |line| Fault::at(line, "a level with a conveyor, a hand or a horde has no sun, so this does nothing");
    warnings.extend(sun_lines.filter(|_| !plan.supply.is_sun()).map(no_sun));
    let is_dry_mire = |nature: &&Lined<Nature>| nature.value == Nature::Mire && !plan.lawn.contains(&Ground::Pool);
    let no_pool = |nature: &Lined<Nature>| nature.fault("the lawn has no pool, so Mire does nothing");
    warnings.extend(file.nature.iter().filter(is_dry_mire).map(no_pool));
    warnings.extend(repeats(&file.nature, |one, other| discriminant(one) == discriminant(other)));
    warnings.extend(idle_fields(&file, &plan));
    for (lane, row) in file.lawn.iter().flat_map(|lawn| lawn.value.iter().enumerate()) {
        let is_plain = plan.lawn[cells_of(lane)].iter().all(|ground| *ground == Ground::Grass);
        if !is_plain && !plan.lanes.contains(&lane) {
            warnings.push(row.fault("this row is not among the lanes in play, so no zombie comes along it"));
        }
    }
    warnings
}
