//! The three gardeners on every level. A small sample can hold only totals to their limits; the full one holds each level.

use crate::support::console::level;
use crate::support::{arena, seeds};
use crate::{median, play, tally};
use quadcade::engine::clock::ticks;
use quadcade::games::garden::bot::{self, BUILDS, Build, STRONGEST_BUILD};
use quadcade::games::garden::rules::{Command, Garden};
use quadcade::games::garden::{self, CABINET, CAMPAIGN, CLASSIC, ENDLESS, MINIGAMES, PUZZLES};
use quadcade::games::{Bot, Outcome, Rules, Setup, Skill};
use std::collections::BTreeSet;

fn is_full() -> bool {
    seeds(0, 1).count() == 1
}

fn levels_of(mode: usize) -> std::ops::RangeInclusive<usize> {
    1..=CABINET.campaign_in(mode).unwrap().levels
}

fn tend_by(mut bot: Box<dyn Bot<Garden>>, setup: &Setup) -> (Garden, u32) {
    play(setup, |garden| bot.command(garden))
}

fn tend(skill: Skill, setup: &Setup) -> (Garden, u32) {
    tend_by(bot::of_skill(skill, setup.seed).unwrap(), setup)
}

fn mean(percentages: &[usize]) -> usize {
    percentages.iter().sum::<usize>() / percentages.len()
}

/// The percentage won of each level of the campaign.
fn campaign_wins(skill: Skill) -> Vec<usize> {
    levels_of(CAMPAIGN).map(|number| tally(seeds(4, 50).map(|seed| tend(skill, &level(number, seed)))).0).collect()
}

#[test]
fn the_best_gardener_wins_every_level_at_a_persons_rate_and_uses_every_plant() {
    let mut used = BTreeSet::new();
    let mut watch = |setup: Setup| {
        let (mut bot, mut last) = (bot::Gardener::default(), None);
        play(&setup, |garden: &Garden| {
            let command = bot.command(garden)?;
            assert!(last.replace(garden.state.ticks).is_none_or(|last| garden.state.ticks - last >= ticks(0.5)));
            if let Command::Plant { card, .. } = command {
                used.extend(
                    garden.state.cards.get(card).filter(|_| setup.mode == CAMPAIGN).map(|card| card.kind.place()),
                );
            }
            Some(command)
        })
    };
    for mode in [CAMPAIGN, MINIGAMES, PUZZLES] {
        let row = |number| tally(seeds(4, 50).map(|seed| watch(Setup { mode, ..level(number, seed) })));
        let (wins, lengths): (Vec<_>, Vec<_>) = levels_of(mode).map(row).unzip();
        println!("Garden {}, best: won {wins:?}; seconds {lengths:?}", CABINET.modes[mode].name);
        assert!(mean(&wins) >= 90 && wins.iter().all(|won| *won >= if is_full() { 90 } else { 50 }));
        assert!(mode != CAMPAIGN || lengths[0] <= 90 && median(lengths) <= 240);
    }
    let plants = garden::units::Units::standard().plants.iter().enumerate();
    let unused: Vec<_> =
        plants.filter(|(place, kind)| kind.is_card() && !used.contains(place)).map(|(_, kind)| &kind.id).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn a_sloppy_gardener_wins_less_from_place_to_place() {
    let (wins, campaign) = (campaign_wins(Skill::Sloppy), CABINET.campaign_in(CAMPAIGN).unwrap());
    let in_place = |chapter| mean(&campaign.levels_in(chapter).map(|number| wins[number - 1]).collect::<Vec<_>>());
    let places: Vec<_> = (0..campaign.chapters.len()).map(in_place).collect();
    println!("Garden, sloppy: by place {places:?}; by level {wins:?}");
    assert!(places[0] >= 85 && places[5] < places[2]);
    assert!(!is_full() || places.is_sorted_by(|earlier, later| earlier >= later) && (35..=65).contains(&places[5]));
}

#[test]
fn the_strongest_fixed_build_seldom_wins_after_the_first_place() {
    let wins = campaign_wins(Skill::Blind);
    println!("Garden, blind: {}% after level 8; by level {wins:?}", mean(&wins[8..]));
    assert!(mean(&wins[8..]) < 25);
    let wins_of = |build| {
        let setups = levels_of(CAMPAIGN).skip(8).flat_map(|number| seeds(0, 6).map(move |seed| level(number, seed)));
        setups.filter(|setup| tend_by(Box::new(Build::numbered(build)), setup).0.outcome() == Outcome::Won).count()
    };
    let search: Vec<_> = (0..BUILDS).map(wins_of).collect();
    println!("Garden, wins of each fixed build: {search:?}");
    // Within what so few seeds can tell apart.
    assert!(BUILDS >= 20 && search.iter().all(|wins| *wins <= search[STRONGEST_BUILD] + 6));
}

#[test]
fn the_gardener_wins_classic_and_in_endless_outlasts_any_fixed_build_by_far() {
    let classic = tally(seeds(4, 50).map(|seed| tend(Skill::Best, &CABINET.setup(CLASSIC, seed))));
    let waves = |bot: &dyn Fn(u64) -> Box<dyn Bot<Garden>>, sample: std::ops::Range<u64>| {
        let runs = sample.map(|seed| tend_by(bot(seed), &CABINET.setup(ENDLESS, seed)).0);
        median(
            runs.inspect(|garden| assert_eq!(garden.outcome(), Outcome::Lost)).map(|garden| garden.score()).collect(),
        )
    };
    let [best, sloppy, blind] = [Skill::Best, Skill::Sloppy, Skill::Blind]
        .map(|skill| waves(&|seed| bot::of_skill(skill, seed).unwrap(), seeds(3, 50)));
    let builds =
        (0..BUILDS).filter(|_| is_full()).map(|build| waves(&|_| Box::new(Build::numbered(build)), seeds(0, 11)));
    let strongest = builds.fold(blind, u32::max);
    println!(
        "Garden classic: {classic:?}; Endless medians: best {best}, sloppy {sloppy}, blind {blind}, any build {strongest}"
    );
    assert!(classic.0 >= 90 && sloppy > strongest && 10 * strongest < 6 * best);
}

#[test]
fn a_garden_left_alone_is_never_won() {
    let waits = |garden: &Garden| {
        let perk = (!garden.state.offer.is_empty()).then_some(Command::Choose { perk: 0 });
        perk.or(garden.awaits_call().then_some(Command::Call))
    };
    for seed in seeds(2, 50) {
        let packs = [CAMPAIGN, MINIGAMES, PUZZLES].into_iter();
        let levels = packs.flat_map(|mode| levels_of(mode).map(move |number| Setup { mode, ..level(number, seed) }));
        for setup in levels.chain([CLASSIC, ENDLESS].map(|mode| CABINET.setup(mode, seed))) {
            // Pots and hordes wait for the player.
            if Garden::new(&setup).unwrap().plan.waves.count != Some(0) {
                assert_eq!(play(&setup, waits).0.outcome(), Outcome::Lost, "{setup:?}");
            }
        }
    }
}

/// How a purse spent on one kind of plant does against one wave: a quick win is best, then least life left.
fn trial(
    zombie: &str,
    points: u32,
    lanes: &str,
    support: &[(&str, usize)],
    cells: &[usize],
    purse: u32,
    plant: &str,
) -> Option<(i64, i64)> {
    let mut garden = arena::new(
        zombie,
        &format!("lanes: {lanes}, waves: (count: 1, first: {points}, growth: 0, delay: 13, steady: true)"),
    );
    support.iter().for_each(|(id, cell)| arena::plant(&mut garden, id, *cell));
    let kind = garden.plan.units.plants.iter().find(|kind| kind.id == plant)?.clone();
    let cells = cells.get(..cells.len().min((purse / kind.cost) as usize)).filter(|cells| !cells.is_empty())?;
    // A bomb is held back until a zombie is on it.
    let mut waiting = cells.iter().peekable();
    while garden.outcome() == Outcome::Running && garden.state.ticks < ticks(200.0) {
        let is_due =
            |cell: &&usize| plant != "bomb" || garden.state.zombies.iter().any(|zombie| zombie.x < (*cell % 9) as f32);
        if let Some(cell) = waiting.next_if(is_due) {
            arena::plant(&mut garden, plant, *cell);
        }
        garden.tick(None, &mut Vec::new());
    }
    let left: f32 = garden.state.zombies.iter().map(|zombie| zombie.life + zombie.armour).sum();
    Some((-left as i64, if left > 0.0 { 0 } else { -i64::from(garden.state.ticks) }))
}

#[test]
fn each_of_the_first_sixteen_plants_is_the_best_buy_against_some_wave() {
    let units = garden::units::Units::standard();
    // The sun-maker has no rival at its job.
    let plants: Vec<_> =
        units.plants[..16].iter().filter(|plant| !plant.makes_sun()).map(|plant| plant.id.as_str()).collect();
    let battery = [("shooter", 18), ("shooter", 19), ("shooter", 20)];
    let lawns: [(&str, &[_], &[_]); 5] = [
        ("[3]", &[], &[18]),
        ("[3]", &[], &[18, 19, 20]),
        ("[3]", &battery, &[24]),
        ("[3]", &battery[..1], &[24]),
        ("[2, 3, 4]", &[], &[22]),
    ];
    let mut unproven = plants.clone();
    for (zombie, count) in units.zombies[..10].iter().flat_map(|zombie| [1, 2, 6].map(|count| (zombie, count))) {
        for ((lanes, support, cells), purse) in
            lawns.into_iter().flat_map(|lawn| [50, 100, 125, 150, 225, 300].map(|purse| (lawn, purse)))
        {
            let results = |names: &[&str]| {
                names
                    .iter()
                    .map(|plant| trial(&zombie.id, zombie.points * count, lanes, support, cells, purse, plant))
                    .collect::<Vec<_>>()
            };
            let results = if unproven.is_empty() { return } else { results(&plants) };
            let best = results.iter().max().unwrap();
            if results.iter().filter(|result| *result == best).count() == 1 {
                let winner = plants[results.iter().position(|result| result == best).unwrap()];
                if unproven.extract_if(.., |plant| *plant == winner).count() > 0 {
                    println!(
                        "{winner} is best for {purse} sun against {count} {} in lanes {lanes}, with {} shooters behind",
                        zombie.id,
                        support.len()
                    );
                }
            }
        }
    }
    assert!(unproven.is_empty(), "{unproven:?}");
}
