//! The plants and zombies that work on statuses, on each other, and on the back rows.

use crate::support::arena::{self, LANE, after, duel, duel_with, plant, run, tell};
use quadcade::games::garden::lawn::Tier;
use quadcade::games::garden::rules::{Command, Doing, Event, Garden, Zombie};
use quadcade::games::garden::units::{Job, Status, Units};
use quadcade::games::{Outcome, Rules};

/// Zombies that enter at once, each in its lane counted from 1, at plants given by cell.
fn scripted(fields: &str, zombies: &[(&str, usize)], plants: &[(&str, usize)]) -> Garden {
    let script: String = zombies.iter().map(|(id, lane)| format!("(0, {id:?}, {lane}),")).collect();
    let mut garden = arena::new("shambler", &format!("script: [{script}], {fields}"));
    tell(&mut garden, Command::Call);
    plants.iter().for_each(|(id, cell)| plant(&mut garden, id, *cell));
    garden
}

fn health(zombie: Zombie) -> f32 {
    zombie.life + zombie.armour
}

fn only<'a>(garden: &'a Garden, id: &str) -> &'a Zombie {
    garden.state.zombies.iter().find(|zombie| zombie.kind.name() == id).unwrap()
}

fn planted(garden: &Garden) -> Vec<(&str, usize)> {
    garden
        .state
        .plants
        .iter()
        .enumerate()
        .filter_map(|(spot, plant)| Some((plant.as_ref()?.kind.name(), spot)))
        .collect()
}

#[test]
fn the_cast_is_large_and_at_most_a_third_of_the_plants_shoot() {
    let units = Units::standard();
    let jobs: Vec<_> = units.plants.iter().filter(|plant| plant.is_card()).map(|plant| plant.job()).collect();
    let bosses = units.zombies.iter().filter(|zombie| zombie.boss && zombie.phases.len() == 3).count();
    let having = |job| jobs.iter().filter(|had| **had == job).count();
    assert!(jobs.len() >= 50 && units.zombies.len() - bosses >= 30 && bosses >= 6);
    assert!(3 * having(Job::Shoot) <= jobs.len());
    assert!([Job::Support, Job::Cover, Job::Base, Job::Trap, Job::Instant].into_iter().all(|job| having(job) >= 2));
}

#[test]
fn the_wet_freeze_when_chilled_and_take_three_times_the_spark() {
    let walked = |plants: &[_]| 9.7 - after(20.0, "ironclad", plants).x;
    assert!(walked(&[("frost", 0), ("squirter", 1)]) < 0.7 * walked(&[("frost", 0)]));
    let zapped = |is_wet: bool| {
        let mut garden = duel("ironclad", 1, &[("spark", 6)]);
        run(&mut garden, 1.0);
        garden.state.zombies[0].statuses.add(Status::Soaked, if is_wet { u32::MAX } else { 0 });
        run(&mut garden, 9.0);
        50.0 - health(garden.state.zombies[0])
    };
    assert!(zapped(false) > 0.0 && zapped(true) == 3.0 * zapped(false));
}

#[test]
fn a_beekeeper_shrugs_off_every_status_and_a_boss_those_that_would_stop_him() {
    let slowing = [("frost", 0), ("squirter", 1), ("glue", 8)];
    assert!((after(12.0, "beekeeper", &slowing).x - after(12.0, "beekeeper", &[]).x).abs() < 0.01);
    let mut garden = duel("baron", 1, &[]);
    run(&mut garden, 6.0);
    plant(&mut garden, "freeze", LANE);
    run(&mut garden, 1.0);
    let has = |status| garden.has(&garden.state.zombies[0].statuses, status);
    assert!(has(Status::Chilled) && !has(Status::Frozen));
}

#[test]
fn a_shrunk_giant_can_be_swallowed() {
    let mut garden = duel("giant", 1, &[("biter", 5)]);
    run(&mut garden, 8.0);
    plant(&mut garden, "shrink", LANE + 7);
    assert!(run(&mut garden, 15.0).iter().any(|event| matches!(event, Event::Felled { swallowed: true, .. })));
}

#[test]
fn a_cell_is_eaten_from_its_cover_to_its_base() {
    let mut garden = duel("shambler", 1, &[("bed", 8), ("producer", 8), ("cloche", 8)]);
    let mut left = vec![planted(&garden).len()];
    for (seconds, gone) in [(27.0, Tier::Cover), (6.0, Tier::Plant), (5.0, Tier::Base)] {
        run(&mut garden, seconds);
        assert!(garden.state.plants[gone.spot(LANE + 8)].is_none());
        left.push(planted(&garden).len());
    }
    assert_eq!((left, garden.state.lost), (vec![3, 2, 1, 0], 3));
}

#[test]
fn clover_and_compost_quicken_a_shooter() {
    let damage = |plants: &[_], is_fed: bool| {
        let mut garden = duel("giant", 1, plants);
        run(&mut garden, 6.0);
        let before = garden.state.zombies[0].life;
        garden.state.compost = u32::from(is_fed);
        tell(&mut garden, Command::Feed { cell: LANE });
        run(&mut garden, 14.0);
        before - garden.state.zombies[0].life
    };
    let plain = damage(&[("shooter", 0)], false);
    assert!((damage(&[("bed", 0), ("shooter", 0)], false) / plain - 1.5).abs() < 0.15);
    assert!(damage(&[("shooter", 0)], true) >= plain + 9.0);
}

#[test]
fn an_acorn_becomes_an_oak_that_stops_leapers_and_flyers_and_cress_wilts() {
    let mut garden = scripted("", &[("giant", 1)], &[("acorn", LANE), ("cress", LANE + 1)]);
    run(&mut garden, 41.0);
    assert_eq!(planted(&garden), [("oak", LANE)]);
    for zombie in ["vaulter", "flyer"] {
        assert_eq!(after(15.0, zombie, &[("tall", 7)]).doing, Doing::Biting, "{zombie}");
    }
}

#[test]
fn horseradish_sends_a_biter_away_and_honeysuckle_draws_neighbours_in() {
    let lanes = |id, lane| {
        let mut garden = scripted("", &[("potted", lane)], &[(id, LANE + 7)]);
        run(&mut garden, 14.0);
        garden.state.zombies[0].lane
    };
    assert_eq!((lanes("radish", 3).abs_diff(2), lanes("lure", 2), lanes("lure", 1)), (1, 2, 0));
}

#[test]
fn a_burdock_strips_a_fiddlehead_flings_and_a_peel_turns_round() {
    assert_eq!(after(9.0, "ironclad", &[("magnet", 5)]).armour, 0.0);
    assert!(after(15.0, "ironclad", &[("spring", 6)]).x > after(15.0, "ironclad", &[]).x + 2.0);
    assert!(after(24.0, "ironclad", &[("peel", 6)]).x > after(16.0, "ironclad", &[("peel", 6)]).x + 1.0);
}

#[test]
fn a_scout_finds_a_zombie_behind_it_in_another_lane_and_a_tomato_splashes_three() {
    let mut garden = scripted("", &[("sweep", 1)], &[("seeker", 44)]);
    run(&mut garden, 8.0);
    assert!(garden.state.zombies[0].life < 12.0);
    let mut garden = scripted("", &[1, 2, 3, 4, 5].map(|lane| ("potted", lane)), &[("tomato", LANE)]);
    run(&mut garden, 6.0);
    assert_eq!(
        garden.state.zombies.iter().map(|zombie| zombie.hurt_at.is_some()).collect::<Vec<_>>(),
        [false, true, true, true, false]
    );
}

#[test]
fn a_gourd_fires_only_when_tapped_and_a_swede_glances_into_the_next_lane() {
    let mut garden = duel("ironclad", 3, &[("cannon", 0)]);
    run(&mut garden, 12.0);
    assert!(garden.state.zombies.iter().all(|zombie| health(*zombie) == 50.0));
    tell(&mut garden, Command::Touch { cell: LANE });
    assert!(matches!(tell(&mut garden, Command::Touch { cell: LANE })[..], [Event::Refused { .. }]));
    run(&mut garden, 2.0);
    assert!(garden.state.zombies.iter().all(|zombie| health(*zombie) == 38.0));

    let mut garden = scripted("", &[("runner", 3), ("shambler", 4)], &[]);
    run(&mut garden, 6.0);
    plant(&mut garden, "roller", LANE + 3);
    run(&mut garden, 4.0);
    assert_eq!(garden.outcome(), Outcome::Won);
}

#[test]
fn what_is_thrown_is_marked_first_and_rhubarb_or_lavender_stops_it() {
    for thrower in ["cricketer", "angler"] {
        let survives = |helper: Option<&str>| {
            let mut garden = scripted("", &[(thrower, 3)], &[("rapid", LANE + 3)]);
            garden.plan.units.zombies.iter_mut().for_each(|kind| kind.life = 999.0);
            garden.state.zombies.iter_mut().for_each(|zombie| zombie.life = 999.0);
            helper.inspect(|id| plant(&mut garden, id, LANE - 5));
            let events = run(&mut garden, 19.0);
            let order = |is: fn(&Event) -> bool| events.iter().position(is);
            assert!(
                order(|event| matches!(event, Event::Thrown)) <= order(|event| matches!(event, Event::Landed { .. }))
            );
            garden.state.plants[LANE + 3].is_some()
        };
        assert_eq!([None, Some("shelter"), Some("hush")].map(survives), [false, true, true], "{thrower}");
    }
}

#[test]
fn a_burglar_gives_back_what_he_took() {
    let mut garden = scripted("", &[("thief", 3), ("giant", 1)], &[]);
    garden.state.sun = 80;
    run(&mut garden, 18.0);
    assert_eq!((garden.state.sun, only(&garden, "thief").loot), (0, 80));
    plant(&mut garden, "blaze", LANE);
    run(&mut garden, 6.0);
    assert_eq!(garden.state.sun, 80);
}

#[test]
fn tea_mends_a_sign_shields_and_pipes_hurry_the_neighbours() {
    let escorted = |escort| {
        let mut garden = scripted("", &[("ironclad", 3), (escort, 2)], &[("rapid", LANE)]);
        run(&mut garden, 18.0);
        *only(&garden, "ironclad")
    };
    let plain = escorted("shambler");
    assert!(["tea", "lollipop"].into_iter().all(|escort| health(escorted(escort)) > health(plain) + 4.0));
    assert!(escorted("piper").x < plain.x - 0.5);
}

#[test]
fn each_of_the_rest_does_what_its_look_says() {
    let story = |zombie, plants: &[_], seconds| {
        let mut garden = duel_with("", zombie, 1, plants);
        run(&mut garden, seconds);
        garden
    };
    assert_eq!(story("gnome", &[], 5.0).state.zombies.len(), 4);
    assert!(planted(&story("barrow", &[("wall", 7)], 14.0))[0].1 < LANE + 7);
    assert!(planted(&story("postie", &[("producer", 7)], 4.0)).is_empty());
    assert!(planted(&story("firework", &[("wall", 6), ("wall", 5)], 22.0)).is_empty());
    assert!(
        story("warden", &[], 11.0)
            .check_card(0)
            .is_err_and(|why| why == quadcade::games::garden::rules::Refusal::NotReady)
    );
    assert_eq!(story("skater", &[], 12.0).state.lawn[LANE + 8], quadcade::games::garden::lawn::Ground::Ice);
    assert_eq!(health(after(15.0, "tennis", &[("lobber", 0)])), 23.0);
    assert!(after(15.0, "ghost", &[("rapid", 0)]).hurt_at.is_none());
    assert!(after(8.0, "ghost", &[("shooter", 0), ("lamp", 4)]).hurt_at.is_some());
    let split = story("horse", &[("mine", 5)], 18.0);
    assert_eq!(split.state.zombies.iter().map(|zombie| zombie.kind.name()).collect::<Vec<_>>(), ["runner"; 2]);
}

#[test]
fn every_boss_holds_his_ground_warns_tires_and_changes_with_each_third_of_his_life() {
    for kind in Units::standard().zombies.iter().filter(|kind| kind.boss) {
        let fields = format!("boss: {:?}, waves: (count: 1, first: 1, growth: 0, delay: 0, steady: true)", kind.id);
        let mut garden = arena::new("shambler", &fields);
        (0..45).step_by(9).for_each(|cell| plant(&mut garden, "tall", cell + 2));
        let mut softness = Vec::new();
        for third in [3.0, 2.0, 1.0] {
            let mut warned = false;
            for _ in 0..30 {
                garden.state.zombies.retain(|zombie| zombie.kind.name() == kind.id);
                for boss in &mut garden.state.zombies {
                    boss.armour = 0.0;
                    boss.life = (kind.life + kind.armour) * (third - 0.5) / 3.0;
                }
                warned |= run(&mut garden, 0.5)
                    .iter()
                    .any(|event| matches!(event, Event::Trick(zombie) if zombie.doing == Doing::Casting));
                softness.push(garden.softness(only(&garden, &kind.id)));
            }
            assert!(warned && garden.phase(only(&garden, &kind.id)) == 3 - third as usize, "{}", kind.id);
        }
        assert!(only(&garden, &kind.id).x > 6.0 && softness.contains(&0.6) && softness.contains(&2.5), "{}", kind.id);
        assert!(kind.phases[0] != kind.phases[1] && kind.phases[1] != kind.phases[2]);
        garden.state.zombies.iter_mut().filter(|zombie| zombie.kind.name() == kind.id).for_each(|boss| boss.life = 0.0);
        run(&mut garden, 0.1);
        assert_eq!(garden.outcome(), Outcome::Won, "{}", kind.id);
    }
}
