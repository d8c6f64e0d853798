use crate::support::arena::{self, LANE, after, duel, plant, run};
use crate::support::console::level;
use quadcade::games::garden::rules::{Command, Doing, Event, Garden, MOWER_PARK, Refusal, Zombie};
use quadcade::games::garden::{CABINET, CLASSIC};
use quadcade::games::{Outcome, Rules};

fn count(events: &[Event], is: fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| is(event)).count()
}

fn acts(events: &[Event]) -> usize {
    count(events, |event| matches!(event, Event::Acted { .. }))
}

#[test]
fn classic_has_the_specified_figures() {
    let mut garden = Garden::new(&CABINET.setup(CLASSIC, 1)).unwrap();
    let figures: Vec<_> = garden
        .state
        .cards
        .iter()
        .map(|card| garden.plant_kind(card.kind))
        .map(|kind| (kind.cost, kind.cooldown, kind.life, kind.timed().map_or(0.0, |ability| ability.every)))
        .collect();
    let expected = [
        (50, 5.0, 3.0, 10.0),
        (50, 12.0, 12.0, 0.0),
        (100, 7.0, 3.0, 1.4),
        (150, 10.0, 3.0, 1.9),
        (200, 15.0, 3.0, 0.8),
        (200, 15.0, 5.0, 30.0),
        (250, 25.0, 4.0, 0.0),
    ];
    assert_eq!((figures, garden.state.sun), (expected.to_vec(), 200));
    run(&mut garden, 12.0 + 7.6 * 7.0);
    let first = garden.state.zombies.iter().find(|zombie| zombie.id == 0).unwrap();
    assert!((first.x - 2.7).abs() < 0.01 && first.life == 10.0 && garden.zombie_kind(first).every == 2.8);
    assert_eq!((garden.state.zombies.len(), garden.state.suns_made, garden.plan.waves.count), (5, 3, Some(50)));
}

#[test]
fn a_refused_planting_says_why_and_costs_nothing() {
    let mut garden = Garden::new(&level(10, 1)).unwrap();
    garden.tick(Some(Command::Plant { card: 0, cell: 0 }), &mut Vec::new());
    garden.state.sun = 60;
    for (card, cell, expected) in
        [(0, 9, Refusal::NotReady), (2, 9, Refusal::TooDear), (1, 0, Refusal::Taken), (1, 1, Refusal::NeedsRaft)]
    {
        let mut events = Vec::new();
        garden.tick(Some(Command::Plant { card, cell }), &mut events);
        assert!(matches!(events[..], [Event::Refused { why, .. }] if why == expected) && garden.state.sun == 60);
    }
    garden.tick(Some(Command::Dig { cell: 0 }), &mut Vec::new());
    assert!(garden.state.plants.iter().all(Option::is_none));
}

#[test]
fn a_producers_sun_can_be_tapped_or_collects_itself() {
    let mut garden = duel("shambler", 1, &[("producer", 0)]);
    run(&mut garden, 10.1);
    garden.tick(Some(Command::Collect { sun: garden.state.suns[0].id }), &mut Vec::new());
    assert_eq!(garden.state.sun, 25);
    run(&mut garden, 16.0 + 4.0);
    assert_eq!(garden.state.sun, 50);
}

#[test]
fn shooters_fire_only_at_a_zombie_on_the_lawn_ahead_in_their_lane() {
    let mut garden = duel("ironclad", 1, &[("shooter", 0)]);
    garden.plan.lanes.push(1);
    plant(&mut garden, "shooter", 9);
    garden.plan.lanes.pop();
    assert_eq!(acts(&run(&mut garden, 2.5)), 0);
    assert!(run(&mut garden, 5.0).iter().any(|event| matches!(event, Event::Acted { cell: LANE, .. })));
    assert!(garden.state.plants[9].unwrap().acted_at.is_none());
    run(&mut garden, 12.0);
    plant(&mut garden, "shooter", LANE + 8);
    run(&mut garden, 3.0);
    assert!(garden.state.plants[LANE + 8].unwrap().acted_at.is_none());
}

#[test]
fn double_and_rapid_shooters_outshoot_the_plain_one() {
    let shots = |id| {
        let mut garden = duel("giant", 1, &[(id, 0)]);
        run(&mut garden, 5.0);
        acts(&run(&mut garden, 28.0))
    };
    for (id, a_second) in [("shooter", 1.0 / 1.4), ("double", 2.0 / 1.6), ("rapid", 1.0 / 0.55)] {
        assert!((shots(id) as f32 - 28.0 * a_second).abs() <= 1.01, "{id}");
    }
}

#[test]
fn a_zombie_stops_to_bite_a_wall_and_walks_on_when_it_is_gone() {
    let mut garden = duel("shambler", 1, &[("wall", 8)]);
    run(&mut garden, 4.0);
    let stopped_at = garden.state.zombies[0].x;
    assert_eq!(count(&run(&mut garden, 14.0), |event| matches!(event, Event::Bitten { .. })), 10);
    assert_eq!((garden.state.zombies[0].x, garden.state.zombies[0].doing), (stopped_at, Doing::Biting));
    run(&mut garden, 16.0);
    assert!(garden.state.plants[LANE + 8].is_none() && garden.state.zombies[0].x < stopped_at);
}

#[test]
fn a_biter_swallows_one_zombie_then_digests_but_cannot_swallow_a_giant() {
    let mut garden = duel("ironclad", 2, &[("biter", 6)]);
    assert_eq!(count(&run(&mut garden, 25.0), |event| matches!(event, Event::Felled { swallowed: true, .. })), 1);
    assert!((1.0..110.0).contains(&after(16.0, "giant", &[("biter", 6)]).life));
}

#[test]
fn a_bomb_clears_its_own_and_the_eight_neighbouring_cells() {
    let mut garden = arena::new("shambler", "waves: (count: 1, first: 40, growth: 0, delay: 0, steady: true)");
    run(&mut garden, 15.0);
    plant(&mut garden, "bomb", LANE + 6);
    run(&mut garden, 0.9 - 1.0 / 120.0);
    let is_near = |zombie: &&Zombie| (1..=3).contains(&zombie.lane) && (5.0..8.0).contains(&zombie.x);
    let near = garden.state.zombies.iter().filter(is_near).count();
    run(&mut garden, 0.02);
    assert!(near > 5 && garden.state.felled as usize == near && garden.state.plants[LANE + 6].is_none());
}

#[test]
fn a_mine_is_eaten_asleep_and_fells_a_diver_awake() {
    let (mut early, mut late) = (duel("ironclad", 1, &[("mine", 8)]), duel("ironclad", 1, &[("mine", 5)]));
    run(&mut early, 25.0);
    run(&mut late, 25.0);
    assert_eq!((early.state.felled, late.outcome()), (0, Outcome::Won));
}

#[test]
fn frost_halves_the_pace_and_a_gust_pushes_back_all_but_giants() {
    let walked = |zombie, id| after(12.0, zombie, &[(id, 0)]).x - after(20.0, zombie, &[(id, 0)]).x;
    assert!((walked("ironclad", "frost") * 2.0 - walked("ironclad", "shooter")).abs() < 0.01);
    assert!(walked("ironclad", "gust") < walked("ironclad", "shooter") - 0.5);
    assert_eq!(walked("giant", "gust"), walked("giant", "shooter"));
}

#[test]
fn a_hoop_doubles_the_pips_that_pass_through_it() {
    let damage = |plants: &[_]| 110.0 - after(20.0, "giant", plants).life;
    assert_eq!(damage(&[("shooter", 0), ("booster", 1)]), 2.0 * damage(&[("shooter", 0)]));
    assert_eq!(damage(&[("booster", 0), ("shooter", 1)]), damage(&[("shooter", 1)]));
}

#[test]
fn a_spear_hits_each_zombie_in_the_lane_once() {
    let mut garden = duel("ironclad", 4, &[]);
    run(&mut garden, 12.0);
    plant(&mut garden, "piercer", LANE);
    run(&mut garden, 1.9);
    assert!(garden.state.zombies.len() == 4 && garden.state.zombies.iter().all(|zombie| zombie.armour == 39.0));
}

#[test]
fn a_fan_and_an_onion_reach_the_lanes_beside_them() {
    for id in ["fan", "onion"] {
        let mut garden = arena::new("ironclad", "waves: (count: 1, first: 100, growth: 0, delay: 0, steady: true)");
        plant(&mut garden, id, LANE + 7);
        run(&mut garden, 12.0);
        let hurt = [0, 1, 2, 3, 4]
            .map(|lane| garden.state.zombies.iter().any(|zombie| zombie.lane == lane && zombie.hurt_at.is_some()));
        assert_eq!(hurt, [false, true, true, true, false], "{id}");
    }
}

#[test]
fn brambles_are_walked_over_and_hurt() {
    let mut garden = duel("shambler", 1, &[("spikes", 8)]);
    run(&mut garden, 12.0);
    assert!(
        garden.state.zombies[0].x < 7.9
            && garden.state.zombies[0].life <= 5.0
            && garden.state.plants[LANE + 8].unwrap().life == 4.0
    );
}

#[test]
fn armour_goes_first_then_a_limb_then_the_zombie() {
    for (zombie, hits) in [("potted", 24), ("ironclad", 50)] {
        let events = run(&mut duel(zombie, 1, &[("rapid", 0)]), 60.0);
        let order = [
            |event: &Event| matches!(event, Event::LostArmour(_)),
            |event: &Event| matches!(event, Event::LostLimb(_)),
            |event: &Event| matches!(event, Event::Felled { .. }),
        ];
        assert!(order.map(|is| events.iter().position(is).unwrap()).is_sorted());
        assert_eq!(count(&events, |event| matches!(event, Event::Struck { .. })), hits);
    }
}

#[test]
fn a_runner_is_over_twice_as_fast() {
    assert!(9.7 - after(10.0, "runner", &[]).x > 2.0 * (9.7 - after(10.0, "shambler", &[]).x));
}

#[test]
fn a_vaulter_leaps_one_plant_unless_thorns_burst_her_stick() {
    let stopped_at = |plants: &[_]| after(20.0, "vaulter", plants).x as usize;
    assert_eq!(stopped_at(&[("wall", 7), ("wall", 5)]), 6);
    assert_eq!(stopped_at(&[("spikes", 8), ("wall", 6), ("wall", 4)]), 7);
}

#[test]
fn a_lid_stops_pips_but_not_lobs() {
    let [pipped, lobbed] = ["shooter", "lobber"].map(|id| after(12.0, "shield", &[(id, 0)]));
    assert!(pipped.life == 10.0 && pipped.armour < 45.0 && lobbed.life < 10.0 && lobbed.armour == 45.0);
}

#[test]
fn a_flyer_passes_over_walls_and_pips_until_she_is_brought_down() {
    let untouched = after(15.0, "flyer", &[("shooter", 0), ("wall", 8)]);
    assert!(untouched.hurt_at.is_none() && untouched.x < 7.0);
    assert_eq!(["gust", "lobber"].map(|id| after(10.0, "flyer", &[(id, 0)]).doing), [Doing::Walking; 2]);
}

#[test]
fn a_digger_comes_up_behind_the_wall_unless_thorns_stop_him() {
    assert!(after(17.0, "digger", &[("wall", 6)]).x < 4.5);
    assert_eq!(after(25.0, "digger", &[("spikes", 8), ("wall", 6)]).doing, Doing::Biting);
}

#[test]
fn a_summoner_calls_six_zombies_and_no_more() {
    let mut garden = duel("summoner", 1, &[]);
    assert_eq!(
        count(
            &run(&mut garden, 60.0),
            |event| matches!(event, Event::Appeared(zombie) if zombie.kind.name() == "shambler")
        ),
        6
    );
}

#[test]
fn a_giant_flattens_a_wall_with_one_blow() {
    assert_eq!(
        count(&run(&mut duel("giant", 1, &[("wall", 8)]), 8.0), |event| matches!(
            event,
            Event::Bitten { .. } | Event::Eaten { .. }
        )),
        2
    );
}

#[test]
fn a_mower_clears_its_lane_once_and_the_next_zombie_gets_in() {
    let mut garden =
        arena::new("runner", "lanes: [3], waves: (count: 2, first: 4, growth: 0, delay: 0, gap: 40, steady: true)");
    garden.state.mowers[2].x = MOWER_PARK;
    run(&mut garden, 39.0);
    assert_eq!((garden.state.felled, garden.outcome()), (2, Outcome::Running));
    run(&mut garden, 40.0);
    assert_eq!(garden.outcome(), Outcome::Lost);
}

#[test]
fn a_lane_that_has_lost_its_mower_gets_a_respite_and_otherwise_zombies_come_in_every_lane() {
    let lanes_used = |mown: bool| {
        let mut garden = arena::new("shambler", "waves: (count: 9, first: 10, growth: 0, delay: 0)");
        (garden.state.mowers[1].started_at, garden.state.mowers[1].x) = (mown.then_some(0), 20.0);
        run(&mut garden, 20.0);
        [0, 1, 2, 3, 4].map(|lane| garden.state.zombies.iter().any(|zombie| zombie.lane == lane))
    };
    assert_eq!((lanes_used(false), lanes_used(true)), ([true; 5], [true, false, true, true, true]));
}

#[test]
fn the_next_wave_comes_early_once_the_last_is_beaten() {
    let waves = [false, true].map(|beaten| {
        let mut garden = arena::new("shambler", "waves: (count: 9, first: 1, growth: 0, delay: 0)");
        run(&mut garden, 5.0);
        garden.state.zombies[0].life = if beaten { 2.0 } else { 10.0 };
        run(&mut garden, 10.0);
        garden.state.wave
    });
    assert_eq!(waves, [1, 2]);
}

#[test]
fn each_place_and_twist_has_its_rule() {
    let after_a_while = |number| {
        let mut garden = Garden::new(&level(number, 1)).unwrap();
        run(&mut garden, 15.0);
        garden
    };
    assert_eq!([2, 9].map(|number| after_a_while(number).state.suns_made), [3, 0]);
    assert_eq!(after_a_while(5).state.cards.len(), 5);
    let mut icy = arena::new(
        "shambler",
        r#"lanes: [1], lawn: [".========", ".........", ".........", ".........", "........."], waves: (count: 1, first: 1, growth: 0, delay: 0)"#,
    );
    run(&mut icy, 20.0);
    assert!(icy.state.zombies[0].x < after(20.0, "shambler", &[]).x - 2.0);
    let mut show = after_a_while(7);
    run(&mut show, 200.0);
    assert!(show.state.breach.is_some_and(|(_, x)| x > 3.0));
}
