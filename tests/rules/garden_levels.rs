//! What a level can choose: its place's nature, its supply, its goal, and perks.

use crate::support::arena::{self, LANE, duel_with, plant, run, tell};
use crate::support::console::level;
use quadcade::engine::clock::ticks;
use quadcade::games::garden::lawn::Ground;
use quadcade::games::garden::level::{Met, Plan, Supply};
use quadcade::games::garden::rules::{Command, Doing, Event, Garden, Refusal};
use quadcade::games::garden::units::{Status, Units};
use quadcade::games::garden::{CABINET, CLASSIC, ENDLESS, PUZZLES, art};
use quadcade::games::{Level, Outcome, Rules, Setup};
use quadcade::replay;

fn custom(fields: &str) -> Garden {
    Garden::new(&Setup { level: Level::Custom(format!("(name: \"A\", {fields})")), ..Setup::default() }).unwrap()
}

fn lawn(middle: &str) -> String {
    format!(r#"lawn: [".........", ".........", {middle:?}, ".........", "........."],"#)
}

fn hits(garden: &mut Garden, seconds: f32) -> usize {
    run(garden, seconds).iter().filter(|event| matches!(event, Event::Struck { .. })).count()
}

fn refusal(garden: &mut Garden, command: Command) -> Option<Refusal> {
    tell(garden, command)
        .into_iter()
        .find_map(|event| if let Event::Refused { why, .. } = event { Some(why) } else { None })
}

const SLOW_GIANT: &str = r#"figures: [(id: "giant", life: 900, pace: 30)],"#;

#[test]
fn a_pool_takes_a_raft_slows_waders_only_in_a_mire_and_hides_a_swimmer_from_pips() {
    let pool = lawn(".~~~~~~~~");
    let mut garden = duel_with(&pool, "swimmer", 1, &[("shooter", 1), ("raft", 2), ("shooter", 2), ("kelp", 0)]);
    assert_eq!(garden.state.plants.iter().flatten().count(), 2);
    run(&mut garden, 5.0);
    assert_eq!((garden.state.zombies[0].doing, hits(&mut garden, 10.0)), (Doing::Swimming, 0));
    let walked = |fields: &str| {
        let mut garden = duel_with(fields, "shambler", 1, &[]);
        run(&mut garden, 20.0);
        9.7 - garden.state.zombies[0].x
    };
    assert!(walked(&pool) == walked("") && walked(&format!("{pool} nature: [Mire]")) < 0.7 * walked(""));
}

#[test]
fn the_tide_silences_what_has_no_raft_until_it_ebbs() {
    let shots = |plants: &[_]| {
        let mut garden = duel_with(&format!("{SLOW_GIANT} nature: [Tide(6)]"), "giant", 1, plants);
        [30.0, 8.0, 12.0, 8.0, 12.0].map(|seconds| hits(&mut garden, seconds) > 0)
    };
    assert_eq!(shots(&[("shooter", 4)]), [true, true, false, true, true]);
    assert_eq!((shots(&[("shooter", 4), ("raft", 4)]), shots(&[("shooter", 2)])), ([true; 5], [true; 5]));
}

#[test]
fn mist_hides_zombies_from_shooters_until_they_are_lit() {
    let is_hit = |plants: &[_]| hits(&mut duel_with("nature: [Mist(4)]", "ironclad", 1, plants), 15.0) > 0;
    assert_eq!([is_hit(&[("shooter", 0)]), is_hit(&[("shooter", 0), ("lamp", 4)])], [false, true]);
}

#[test]
fn wind_carries_pips_into_the_next_lane_but_not_lobs_or_the_sheltered() {
    let hits_in_wind = |plants: &[(&str, usize)]| {
        let mut garden = duel_with(&format!("{SLOW_GIANT} nature: [Wind]"), "giant", 1, &[]);
        garden.plan.lanes.push(1);
        plants.iter().for_each(|(id, cell)| plant(&mut garden, id, *cell));
        garden.plan.lanes.pop();
        run(&mut garden, 45.0);
        assert_eq!(garden.wind().now, -1);
        run(&mut garden, 28.0);
        hits(&mut garden, 8.0) > 0
    };
    let cases: [&[_]; 4] =
        [&[("shooter", LANE)], &[("shooter", 9)], &[("lobber", LANE)], &[("shooter", LANE), ("shelter", 9)]];
    assert_eq!(cases.map(hits_in_wind), [false, true, true, true]);
}

#[test]
fn a_blizzard_is_marked_for_five_seconds_and_spares_the_warm() {
    let mut garden = duel_with(
        &format!("{SLOW_GIANT} nature: [Blizzard(10)]"),
        "giant",
        1,
        &[("wall", 0), ("heater", 1), ("wall", 4)],
    );
    let frozen = |garden: &Garden| {
        [0, 4].map(|column| garden.has(&garden.state.plants[LANE + column].unwrap().statuses, Status::Frozen))
    };
    run(&mut garden, 14.5);
    assert!(garden.state.missiles.len() == 9 && frozen(&garden) == [false; 2]);
    run(&mut garden, 1.0);
    assert_eq!(frozen(&garden), [false, true]);
}

#[test]
fn a_trolley_carries_its_plant_along_unbroken_rails() {
    let mut garden = custom(
        r#"hand: [], zombies: ["shambler"], script: [(9, "shambler", 5)], planted: [("shooter", 1, 1)],
        lawn: ["T........", "|........", "|........", ".........", "|........"]"#,
    );
    assert_eq!(refusal(&mut garden, Command::Touch { cell: 36 }), Some(Refusal::Barren));
    assert_eq!(refusal(&mut garden, Command::Touch { cell: LANE }), None);
    assert!(
        garden.state.plants[LANE].is_some() && garden.state.plants[0].is_none() && garden.state.lawn[0] == Ground::Rail
    );
}

#[test]
fn pots_give_each_thing_once_and_all_must_be_broken() {
    let mut garden =
        custom(&format!(r#"hand: [], zombies: ["potted"], pots: ["bomb", "potted", "wall"], {}"#, lawn("......???")));
    run(&mut garden, 5.0);
    assert_eq!(garden.outcome(), Outcome::Running);
    (6..9).for_each(|column| _ = tell(&mut garden, Command::Touch { cell: LANE + column }));
    let card = garden.state.cards.iter().position(|card| card.kind.name() == "bomb").unwrap();
    assert_eq!((garden.state.cards.len(), garden.state.zombies.len()), (2, 1));
    tell(&mut garden, Command::Plant { card, cell: LANE + 7 });
    run(&mut garden, 2.0);
    assert_eq!((garden.outcome(), garden.stars()), (Outcome::Won, 3));
}

#[test]
fn a_puzzle_waits_for_the_bell_and_lets_its_pieces_be_moved_until_then() {
    let mut garden = custom(
        r#"hand: ["shooter", "bomb"], zombies: ["potted"], script: [(0, "potted", 3)], planted: [("wall", 3, 7)]"#,
    );
    assert_eq!(refusal(&mut garden, Command::Plant { card: 1, cell: 0 }), Some(Refusal::NotBegun));
    tell(&mut garden, Command::Plant { card: 0, cell: 0 });
    tell(&mut garden, Command::Dig { cell: 0 });
    assert_eq!(refusal(&mut garden, Command::Dig { cell: LANE + 6 }), Some(Refusal::NothingToDig));
    run(&mut garden, 60.0);
    assert_eq!((garden.state.cards.len(), garden.state.zombies.len()), (2, 0));
    tell(&mut garden, Command::Call);
    assert_eq!(garden.state.zombies[0].lane, 2);
}

#[test]
fn a_horde_pays_for_each_zombie_and_must_reach_every_lane() {
    let siege = |cells: &[usize]| {
        let mut garden = custom(r#"horde: 110, lanes: [2, 3], zombies: ["runner"], planted: [("producer", 3, 2)]"#);
        assert_eq!(refusal(&mut garden, Command::Plant { card: 0, cell: LANE + 1 }), Some(Refusal::TooNear));
        tell(&mut garden, Command::Dig { cell: LANE + 1 });
        assert!(garden.state.plants[LANE + 1].is_some());
        cells.iter().for_each(|&cell| _ = tell(&mut garden, Command::Plant { card: 0, cell }));
        run(&mut garden, 60.0);
        (garden.outcome(), garden.state.sun)
    };
    assert_eq!(
        [siege(&[LANE + 2, 11]), siege(&[LANE + 2, LANE + 3]), siege(&[11])],
        [(Outcome::Won, 10), (Outcome::Lost, 10), (Outcome::Running, 60)]
    );
}

#[test]
fn each_goal_is_won_and_lost_on_its_own_terms() {
    let outcome = |fields: &str, plants: &[_]| {
        let mut garden = duel_with(fields, "shambler", 1, plants);
        run(&mut garden, 50.0);
        garden.outcome()
    };
    let (gunner, plot) = ([("rapid", 0), ("producer", 1)], format!("{} goal: Fill", lawn(".*.......")));
    assert_eq!([outcome(&plot, &gunner), outcome(&plot, &gunner[..1])], [Outcome::Won, Outcome::Lost]);
    let slow = [("shooter", 0), ("producer", 1), ("producer", 9), ("producer", 18)];
    assert_eq!(
        ["goal: Gather(75)", "goal: Gather(900)"].map(|goal| outcome(goal, &slow)),
        [Outcome::Won, Outcome::Lost]
    );
    let exposed = [("shooter", 0), ("producer", 8)];
    assert_eq!(["goal: Spare(1)", "goal: Spare(0)"].map(|goal| outcome(goal, &exposed)), [Outcome::Won, Outcome::Lost]);
}

#[test]
fn calling_a_wave_pays_for_the_time_saved_but_never_in_classic() {
    let mut garden = arena::new("shambler", "waves: (count: 2, first: 1, growth: 0, delay: 21)");
    tell(&mut garden, Command::Call);
    assert_eq!((garden.state.wave, garden.state.sun), (1, 50));
    (0..2).for_each(|_| _ = tell(&mut garden, Command::Call));
    assert_eq!((garden.state.wave, garden.call_reward()), (2, None));
    assert_eq!(Garden::new(&CABINET.setup(CLASSIC, 1)).unwrap().call_reward(), None);
}

#[test]
fn a_massed_wave_is_announced_and_keeps_to_its_lane_and_a_glowing_zombie_drops_compost() {
    let mut garden =
        arena::new("shambler", "waves: (count: 9, first: 6, growth: 0, delay: 0, gap: 9, massed: 1, glowing: 1)");
    while garden.massed_lane().is_none() {
        run(&mut garden, 0.1);
    }
    let (lane, wave) = (garden.massed_lane().unwrap(), garden.state.wave);
    let lanes = |garden: &Garden| {
        garden.state.zombies.iter().filter(|zombie| zombie.wave == wave).map(|zombie| zombie.lane).collect::<Vec<_>>()
    };
    run(&mut garden, 5.5);
    assert!(lanes(&garden).is_empty());
    run(&mut garden, 5.0);
    assert_eq!(lanes(&garden), [lane; 6]);
    garden.state.zombies.iter_mut().for_each(|zombie| zombie.life = 0.0);
    run(&mut garden, 0.1);
    assert_eq!(garden.state.compost, 3);
}

#[test]
fn endless_stops_for_a_perk_every_five_waves_and_a_saved_run_keeps_them() {
    let setup = Setup { choice: "@marsh".into(), ..CABINET.setup(ENDLESS, 4) };
    let recording = replay::autoplay(&CABINET, setup.clone(), ticks(330.0)).unwrap().recording;
    let mut playback = replay::Playback::new(&recording).unwrap();
    playback.hurry(u32::MAX, f64::MAX);
    let played: &Garden = playback.run.rules().downcast_ref().unwrap();
    assert!(played.state.wave > 10 && played.state.perks.len() == (played.state.wave as usize - 1) / 5);
    let mut restored = CABINET.run(&setup).unwrap();
    assert!((0..2).all(|_| restored.restore(&playback.run.snapshot())));
    for run in [&mut restored, &mut playback.run] {
        (0..ticks(20.0)).for_each(|_| run.tick(None, None));
    }
    assert_eq!(restored.hash(), playback.run.hash());
}

#[test]
fn the_shed_helps_only_in_the_campaign() {
    let eight = "producer shooter wall mine double bomb biter frost";
    let with = |choice: String, setup: Setup| Garden::new(&Setup { choice, ..setup });
    let helped = with(format!("{eight} +slot +purse +purse +sack"), level(8, 1)).unwrap();
    assert_eq!((helped.state.cards.len(), helped.state.sun - helped.plan.sun, helped.state.compost), (8, 50, 1));
    assert!(with(eight.into(), level(8, 1)).is_err() && with("+nothing".into(), level(8, 1)).is_err());
    assert_eq!(with("+purse".into(), CABINET.setup(CLASSIC, 1)).unwrap().state.sun, 200);
}

#[test]
fn the_campaign_brings_in_the_whole_cast_and_no_old_plant_later_than_before() {
    let (all, units) = (Met::by(usize::MAX), Units::standard());
    assert_eq!(
        (all.plants.len(), all.zombies.len()),
        (units.plants.iter().filter(|kind| kind.is_card()).count(), units.zombies.len())
    );
    // Or a run that was saved with one among its cards could not be continued.
    let first_in_0_2_2 = "shooter 1 producer 2 wall 3 mine 4 double 4 bomb 5 biter 6 frost 7 rapid 8 lobber 9 fan 10 \
                          gust 11 spikes 12 piercer 14 booster 17 onion 18";
    for pair in first_in_0_2_2.split(' ').collect::<Vec<_>>().chunks(2) {
        assert!(
            Met::by(pair[1].parse().unwrap()).plants.iter().any(|&plant| units.plants[plant].id == pair[0]),
            "{pair:?}"
        );
    }
}

#[test]
fn every_level_begins_at_once_and_has_two_lines_from_the_neighbour() {
    for number in 1..=art::levels::ALL.len() {
        let garden = Garden::new(&level(number, 1)).unwrap();
        let can_act =
            (0..8).any(|card| garden.check_card(card).is_ok()) || garden.state.lawn.contains(&Ground::Trolley);
        let is_prompt = garden.awaits_call() || garden.state.wave_due <= ticks(15.0);
        assert!(can_act && is_prompt && garden.plan.says.len() == 2, "level {number}");
    }
}

#[test]
fn every_puzzle_has_a_solution_and_half_are_played_as_the_zombies() {
    let plans = art::puzzles::ALL.map(|text| Plan::read(text).unwrap());
    assert!(plans.iter().all(|plan| !plan.solution.is_empty()));
    let sieges = plans.iter().filter(|plan| plan.supply == Supply::Horde).count();
    assert!(sieges >= 10 && plans.len() - sieges >= 10);
    assert_eq!(CABINET.modes[PUZZLES].name, "puzzles");
}

#[test]
fn choices_that_do_not_go_together_are_refused_with_their_cause() {
    let waves = "waves: (first: 1, growth: 1)";
    for (fields, cause) in [
        ("horde: 50, conveyor: 2".to_owned(), "only one of conveyor, hand and horde"),
        (format!("hand: [], script: [], {waves}"), "only one of waves, script and horde"),
        (format!("hand: [], goal: Breach(1), {waves}"), "Breach goes only with horde"),
        (format!("hand: [], goal: Fill, {waves}"), "no plot to fill"),
        (format!("hand: [], goal: Gather(5), {waves}"), "no sun to gather"),
        (format!("hand: [], pots: [\"wall\"], {waves}"), "the lawn has 0 pots, and pots lists 1"),
        (format!("hand: [], nature: [Tide(9)], {waves}"), "the number of columns is 9"),
        (format!("hand: [], planted: [(\"wall\", 1, 1), (\"tall\", 1, 1)], {waves}"), "planted already"),
        ("horde: 5".to_owned(), "can afford none"),
        ("hand: []".to_owned(), "the field waves is missing"),
    ] {
        let fault = Plan::read(&format!("(name: \"A\", zombies: [\"potted\"], {fields})")).err().unwrap();
        assert!(fault.cause.contains(cause), "{fault}");
    }
}

#[test]
fn sun_that_is_left_lying_comes_in_during_a_calm_and_is_lost_to_the_wind() {
    let mut garden = Garden::new(&level(49, 1)).unwrap();
    let mut counts = [[0; 2]; 2];
    while garden.state.ticks < ticks(28.0) {
        let mut events = Vec::new();
        garden.tick(None, &mut events);
        let [kept, lost] = &mut counts[usize::from(garden.wind().now != 0)];
        *kept += events.iter().filter(|event| matches!(event, Event::Collected(_))).count();
        *lost += events.iter().filter(|event| matches!(event, Event::BlownAway(_))).count();
    }
    assert!(matches!(counts, [[1..=9, 0], [0, 1..=9]]), "{counts:?}");
    assert_eq!(garden.state.sun, garden.plan.sun + 25 * counts[0][0] as u32);
}
