//! Units as data: abilities that meet, a level's figures and own units, and what the almanac says.

use crate::support::arena::{self, LANE, after, duel, duel_with, plant, run, tell};
use quadcade::engine::clock::TICK;
use quadcade::games::garden::almanac::entries::{self, Entry};
use quadcade::games::garden::art;
use quadcade::games::garden::level::Plan;
use quadcade::games::garden::rules::{Command, DROP_SECONDS, Doing, Event, GATE, Garden, Zombie};
use quadcade::games::garden::units::{Habitat, Status, Units};
use quadcade::games::{LONGEST_ID, Outcome, Rules};

#[test]
fn a_hoop_keeps_a_pips_chill_and_does_nothing_while_frozen() {
    let (plain, boosted) =
        (after(12.0, "giant", &[("frost", 0)]), after(12.0, "giant", &[("frost", 0), ("booster", 1)]));
    assert_eq!(110.0 - boosted.life, 2.0 * (110.0 - plain.life));
    assert!((boosted.x - plain.x).abs() < 0.01 && plain.x > after(12.0, "giant", &[]).x + 0.3);
    let mut garden = duel("giant", 1, &[("frost", 0), ("booster", 1)]);
    garden.state.plants[LANE + 1].as_mut().unwrap().statuses.add(Status::Frozen, u32::MAX);
    run(&mut garden, 12.0);
    assert_eq!(garden.state.zombies[0].life, plain.life);
}

#[test]
fn the_first_lob_hits_however_fast_its_zombie_goes() {
    let ice = r#"lawn: [".........", ".........", ".....====", ".........", "........."],"#;
    for pace in [2.4, 1.0] {
        let mut garden =
            duel_with(&format!("{ice} figures: [(id: \"runner\", pace: {pace})]"), "runner", 1, &[("lobber", 0)]);
        let hits = run(&mut garden, 3.5).into_iter().filter(|event| matches!(event, Event::Struck { .. }));
        assert_eq!(hits.count(), 1, "{pace}");
    }
}

#[test]
fn the_baron_leaves_any_lane_at_every_turn() {
    for (lanes, start) in [("[1, 2, 3, 4, 5]", 0), ("[1, 2, 3, 4, 5]", 4), ("[1, 5]", 0)] {
        let mut garden = arena::new(
            "baron",
            &format!("lanes: {lanes}, waves: (count: 1, first: 1, growth: 0, delay: 0, steady: true)"),
        );
        run(&mut garden, 1.0);
        garden.state.zombies[0].lane = start;
        let mut visited = vec![start];
        for _ in 0..7000 {
            run(&mut garden, TICK);
            garden.state.zombies.retain(|zombie| zombie.kind.name() == "baron");
            visited.push(garden.state.zombies[0].lane);
        }
        visited.dedup();
        assert!(visited.len() > 3 && visited.len() == 1 + garden.state.zombies[0].tricks as usize, "{visited:?}");
    }
}

const POND: &str = r#"lawn: [".........", ".........", ".~.~.~~.~", ".........", "........."],"#;

/// A pond if the plant wants one.
fn home_of(plant: &str) -> &'static str {
    let kind = Units::standard().plants.iter().find(|kind| kind.id == plant).unwrap();
    if matches!(kind.habitat, Habitat::Afloat | Habitat::Water) { POND } else { "" }
}

/// All that happens to a few of a zombie at a few of a plant, with a player who taps whatever can be tapped.
fn story(figures: &str, plant: &str, zombie: &str) -> String {
    let plants = [(plant, 8), ("shooter", 0), (plant, 5), (plant, 3), (plant, 1)];
    let mut garden = duel_with(&format!("{} {figures}", home_of(plant)), zombie, 2, &plants);
    let mut story = String::new();
    // This one goes by in the next lane.
    if zombie == "firework" && !figures.contains(zombie) {
        garden.plan.lanes = vec![1];
    }
    for step in 1..120 {
        if step % 16 == 0 {
            arena::plant(&mut garden, plant, LANE + 7);
        }
        tell(&mut garden, Command::Touch { cell: LANE + 1 });
        let acts = run(&mut garden, 0.5).iter().filter(|event| matches!(event, Event::Acted { .. })).count();
        let state = &garden.state;
        let zombies: Vec<_> =
            state.zombies.iter().map(|zombie| (zombie.x, zombie.hurt_at, zombie.armour > 0.0)).collect();
        story += &format!("{zombies:?} {acts} {} {}", state.sun, state.plants.iter().flatten().count());
    }
    story
}

#[test]
fn every_figure_that_a_level_may_set_changes_what_happens_or_gets_a_warning() {
    let units = Units::standard();
    let plants = units
        .plants
        .iter()
        .filter(|plant| !plant.grown)
        .map(|plant| (&*plant.id, ["potted", "giant", "firework"].map(|zombie| (&*plant.id, zombie)).to_vec()));
    let zombies = units
        .zombies
        .iter()
        .map(|zombie| (&*zombie.id, ["wall", "lobber", "rapid", "bomb"].map(|plant| (plant, &*zombie.id)).to_vec()));
    let mut idle = Vec::new();
    for (id, meetings) in plants.chain(zombies) {
        for name in ["life", "every", "power", "armour", "pace"] {
            let [low, high] = [0.6, 50.0].map(|value| format!("figures: [(id: {id:?}, {name}: {value})]"));
            let file = format!(
                "(name: \"A\", plants: [\"bomb\"], zombies: [\"shambler\"], waves: (first: 1, growth: 1), {low})"
            );
            let is_told =
                quadcade::games::garden::level::review(&file).iter().any(|warning| warning.cause.contains("goes off"));
            if Plan::read(&file).is_ok() && !is_told {
                // A giant's blow, unless it is weakened, ends any plant.
                let weak = |figures: &str, zombie: &str| {
                    if zombie == "giant" && id != "giant" {
                        figures.replace("[(", "[(id: \"giant\", power: 1), (")
                    } else {
                        figures.to_owned()
                    }
                };
                let differs = |(plant, zombie): &(&str, &str)| {
                    story(&weak(&low, zombie), plant, zombie) != story(&weak(&high, zombie), plant, zombie)
                };
                idle.extend((!meetings.iter().any(differs)).then_some((name, id)));
            }
        }
    }
    assert_eq!(idle, []);
}

fn says(entries: &[Entry], id: &str, fact: &str) -> bool {
    let entry = entries.iter().find(|entry| entry.id == id).unwrap();
    entry.facts.contains(fact) || entry.figures.contains(fact)
}

/// A zombie that stands still beside a woken plant, after some seconds.
fn exposed(plant_id: &str, zombie: &str, doing: Doing) -> (Garden, Vec<Event>) {
    let mut garden =
        duel_with(&format!("{} figures: [(id: {zombie:?}, pace: 60, life: 900)]", home_of(plant_id)), zombie, 1, &[]);
    run(&mut garden, 0.2);
    plant(&mut garden, plant_id, LANE + 6);
    garden.state.plants.iter_mut().flatten().for_each(|plant| plant.ready_at = 0);
    garden.state.zombies[0] = Zombie { x: 6.95, doing, ..garden.state.zombies[0] };
    tell(&mut garden, Command::Touch { cell: LANE + 6 });
    let events = run(&mut garden, 1.2);
    (garden, events)
}

#[test]
fn what_the_almanac_says_of_each_plant_is_what_the_rules_do() {
    let almanac = &entries::all(Units::standard())[0];
    for id in almanac.iter().map(|entry| entry.id.as_str()) {
        let meeting = |zombie, doing| exposed(id, zombie, doing).0.state.zombies.first().copied();
        let hurts = |zombie, doing| meeting(zombie, doing).is_none_or(|zombie| zombie.hurt_at.is_some());
        let says = |fact| says(almanac, id, fact);
        assert_eq!(says("Hits flyers"), hurts("flyer", Doing::Flying), "{id}");
        assert_eq!(says("Hits tunnellers"), hurts("digger", Doing::Tunnelling), "{id}");
        let is_returned = meeting("tennis", Doing::Walking)
            .is_some_and(|ace| ace.hurt_at.is_some() && ace.life == 900.0 && ace.armour > 0.0);
        assert_eq!(says("Rackets return it"), is_returned && says("Hits swimmers") && !says("Misses"), "{id}");
        assert!(!says("Misses tunnellers") || !hurts("digger", Doing::Tunnelling), "{id}");
        let binman = meeting("shield", Doing::Walking);
        assert_eq!(
            says("Lids stop it"),
            binman
                .is_some_and(|zombie| (1.0..45.0).contains(&zombie.armour) && !zombie.statuses.has(Status::Chilled, 0)),
            "{id}"
        );
        let [small, giant] = ["ironclad", "giant"].map(|zombie| meeting(zombie, Doing::Walking));
        assert_eq!(
            says("chill and all"),
            small.is_some_and(|zombie| zombie.statuses.has(Status::Chilled, 0)) && says("Lids"),
            "{id}"
        );
        assert_eq!(says("Cannot push giants"), small.is_some_and(|zombie| zombie.x > 7.0), "{id}");
        assert_eq!(says("Only bites giants"), small.is_none(), "{id}");
        assert!(giant.unwrap().x < 7.0, "{id}");
    }
    assert!(says(almanac, "bomb", "Classic: Sun 250, Wait 25 s.") && says(almanac, "bomb", "Misses tunnellers"));
    assert!(!says(almanac, "frost", "Classic") && !says(almanac, "bomb", "Life"));
}

#[test]
fn the_almanac_gives_each_zombie_the_pace_at_which_it_arrives() {
    for entry in &entries::all(Units::standard())[1] {
        let start = after(0.1, &entry.id, &[]);
        let (from, seconds) = if start.doing == Doing::Dropping { (start.x, DROP_SECONDS) } else { (GATE, 0.0) };
        let pace = 2.0 / (from - after(2.1 + seconds, &entry.id, &[]).x);
        let stated: f32 = entry.figures.split("   ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
        assert!((pace - stated).abs() < 0.12, "{}: {pace}, not {}", entry.id, entry.figures);
    }
}

const OWN: &str = r#"units: (
    plants: [(id: "Thistle", name: "Thistle", look: "wall", life: 3, abilities: [
        (when: Bitten, area: Ahead(0.3), effects: [Damage(2), Chill(1)]),
        (when: Eaten, area: Around(1), effects: [Damage(50), Sun(40)]),
        (when: Clock, every: 2, effects: [Sun(5)])])],
    zombies: [(id: "witch", name: "Witch", look: "summoner", life: 9, pace: 9, points: 1,
        tricks: [Summon("Runner"), Freeze(2)], times: 1)])"#;

#[test]
fn a_level_defines_units_of_its_own_from_abilities() {
    let mut garden = duel_with(OWN, "ironclad", 1, &[("thistle", 8)]);
    run(&mut garden, 7.5);
    assert_eq!(garden.state.zombies[0].armour, 36.0);
    let snapshot = nanoserde::SerRon::serialize_ron(&garden.state);
    assert!(snapshot.contains("\"thistle\"") && garden.restore(quadcade::engine::ron::read(&snapshot).unwrap()));
    run(&mut garden, 4.0);
    assert!(garden.outcome() == Outcome::Won && garden.state.suns.iter().any(|sun| sun.value == 40));

    let mut coven = duel_with(OWN, "witch", 1, &[("wall", 0)]);
    let called =
        run(&mut coven, 31.0).into_iter().filter(|event| matches!(event, Event::Appeared(zombie) if zombie.id > 0));
    assert!(called.count() == 2 && coven.state.plants[LANE].is_none_or(|wall| wall.statuses.has(Status::Frozen, 0)));
}

#[test]
fn an_own_unit_that_could_not_work_is_refused_on_its_line() {
    let file =
        format!("(name: \"A\", plants: [\"thistle\"], zombies: [\"witch\"], waves: (first: 1, growth: 1), {OWN})");
    assert!(Plan::read(&file).is_ok());
    for (old, new, expected) in [
        ("id: \"Thistle\"", "id: \"witch\"", "line 6: an earlier unit has this id"),
        ("id: \"Thistle\"", "id: \"a b\"", "line 2: an id has 1 to 15"),
        ("look: \"wall\"", "look: \"giant\"", "line 2: there is no look \"giant\"; choose from producer"),
        ("every: 2", "every: 0", "line 2: every is 0; it must be from 0.35"),
        ("when: Bitten,", "when: Target, every: 1,", "line 2: a plant has at most one timed ability"),
        ("when: Clock, every: 2", "when: Fuse", "line 2: a Fuse or a Trap needs Vanish"),
        ("Chill(1)", "Boost(2)", "line 2: Boost and Passed"),
        ("Chill(1)", "Chill(-1)", "line 2: a time is -1"),
        ("Chill(1)", "Burn(1)", "line 3: Burn is not one of the choices"),
        ("\"Runner\"", "\"nobody\"", "line 6: there is no zombie \"nobody\""),
        ("pace: 9", "pace: 9, gait: Fly", "line 6: armour is 0"),
    ] {
        let fault = Plan::read(&file.replace(old, new)).err().unwrap().to_string();
        assert!(fault.starts_with(expected), "{fault}");
    }
}

#[test]
fn every_standard_unit_would_pass_as_a_levels_own_and_has_its_art() {
    let units = Units::standard();
    let ids = units.plants.iter().map(|plant| &plant.id).chain(units.zombies.iter().map(|zombie| &zombie.id));
    assert!(ids.clone().all(|id| id.len() <= LONGEST_ID && ids.clone().filter(|other| *other == id).count() == 1));
    for ability in units.plants.iter().flat_map(|plant| &plant.abilities) {
        assert_eq!(ability.check(0), Ok(()));
        assert!(ability.look.iter().all(|look| art::SPRITES.get(look).is_some()), "{:?}", ability.look);
    }
    let mut summoned = units.zombies.iter().flat_map(|zombie| zombie.summons());
    assert!(summoned.all(|id| units.zombies.iter().any(|zombie| zombie.id == *id)));
}

#[test]
fn a_saved_lawn_is_the_same_after_the_table_is_reordered() {
    let mut garden = duel("potted", 2, &[("frost", 0), ("wall", 6)]);
    run(&mut garden, 9.0);
    let snapshot = nanoserde::SerRon::serialize_ron(&garden.state);
    garden.plan.units.plants.reverse();
    garden.plan.units.zombies.reverse();
    assert!(garden.restore(quadcade::engine::ron::read(&snapshot).unwrap()));
    assert_eq!(garden.plant_kind(garden.state.plants[LANE].unwrap().kind).id, "frost");
    assert_eq!(garden.zombie_kind(&garden.state.zombies[0]).id, "potted");
    assert!(!garden.restore(quadcade::engine::ron::read(&snapshot.replace("potted", "gone")).unwrap()));
}

#[test]
fn a_level_still_reads_when_a_release_brings_a_unit_with_the_id_of_one_of_its_own() {
    let own = OWN.replace("id: \"Thistle\"", "id: \"frost\"").replace("id: \"witch\"", "id: \"bomb\"");
    let fields = format!("{own}, figures: [(id: \"bomb\", pace: 3)]");
    let mut garden = duel_with(&fields, "bomb", 1, &[("frost", 0)]);
    run(&mut garden, 1.0);
    let (plant, zombie) =
        (garden.plant_kind(garden.state.plants[LANE].unwrap().kind), garden.zombie_kind(&garden.state.zombies[0]));
    assert_eq!((&*plant.name, &*zombie.name, zombie.pace), ("Thistle", "Witch", 3.0));
}
