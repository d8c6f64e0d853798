use quadcade::engine::clock::{TICK, ticks};
use quadcade::games::copter::{self, rules::Copter};
use quadcade::games::flap::{self, rules::Bird};
use quadcade::games::tap_flight::{Body, Event, Flight, Gate, Physics, Pilot, Tap};
use quadcade::games::{Bot, Outcome, Rules};

const CLASSIC: usize = 0;
const GENTLE: usize = 1;
const STORM: usize = 2;

fn flap(mode: usize) -> Flight<Bird> {
    Flight::new(&flap::CABINET.setup(mode, 3)).unwrap()
}

fn copter(mode: usize) -> Flight<Copter> {
    Flight::new(&copter::CABINET.setup(mode, 3)).unwrap()
}

/// Flies on, tapping whenever `taps` says so for the tick.
fn fly<P: Physics>(flight: &mut Flight<P>, seconds: f32, taps: impl Fn(u32) -> bool) -> Vec<Event> {
    let mut events = Vec::new();
    for tick in 0..ticks(seconds) {
        if flight.outcome() == Outcome::Running {
            flight.tick(taps(tick).then_some(Tap), &mut events);
        }
    }
    events
}

fn course<P: Physics>(flight: &Flight<P>, seed: u64) -> Vec<Gate> {
    std::iter::successors(Some(flight.layout.gate(&flight.physics, seed, None)), |gate| {
        Some(flight.layout.gate(&flight.physics, seed, Some(gate)))
    })
    .take(100)
    .collect()
}

#[test]
fn a_tap_sets_the_birds_speed_and_gravity_pulls_it_to_a_capped_fall() {
    let mut bird = flap(GENTLE);
    assert_eq!(fly(&mut bird, TICK, |_| true), [Event::Tapped]);
    assert_eq!(bird.state.body.velocity, -200.0 + 625.0 * TICK);
    fly(&mut bird, 1.0, |_| false);
    assert_eq!(bird.state.body.velocity, 300.0);
    assert_eq!(fly(&mut bird, 1.5, |_| false), [Event::Crashed]);
}

#[test]
fn the_ceiling_stops_the_bird_and_a_pipe_cannot_be_flown_over() {
    let mut bird = flap(CLASSIC);
    fly(&mut bird, 2.0, |_| true);
    assert_eq!((bird.state.body.position, bird.outcome()), (12.0, Outcome::Running));
    fly(&mut bird, 2.0, |_| true);
    assert_eq!((bird.score(), bird.outcome()), (0, Outcome::Lost));
}

#[test]
fn classic_and_breeze_lay_out_pipes_as_specified() {
    assert!(course(&flap(CLASSIC), 1).windows(2).all(|pair| pair[1].arrives - pair[0].arrives == ticks(1.4)));
    for pair in course(&flap(GENTLE), 1).windows(2) {
        let open_sky = (pair[1].arrives - pair[0].arrives) as f32 * TICK * 100.0 - 62.0;
        assert!((129.5..=250.5).contains(&open_sky) && (150.0..=160.0).contains(&pair[1].gap));
    }
}

#[test]
fn storms_bring_in_their_hazards_one_at_a_time() {
    let first = |gates: &[Gate], has: fn(&Gate) -> bool| gates.iter().position(has).unwrap();
    let (pipes, girders) = (course(&flap(STORM), 1), course(&copter(STORM), 1));
    assert_eq!(
        [
            first(&pipes, |gate| gate.slide > 0.0),
            first(&pipes, |gate| gate.wind != 0.0),
            first(&pipes, |gate| gate.gap < 98.0)
        ],
        [3, 7, 10]
    );
    assert_eq!(
        [
            first(&girders, |gate| gate.slide > 0.0),
            first(&girders, |gate| gate.frenzy > 0.0),
            first(&girders, |gate| gate.wind != 0.0)
        ],
        [2, 5, 9]
    );
}

#[test]
fn wind_is_announced_a_second_before_it_blows() {
    let (mut bird, mut pilot, mut events, mut warned_at) = (flap(STORM), Pilot::default(), Vec::new(), None);
    while bird.state.gates.iter().all(|gate| gate.wind_at(gate.eta(bird.state.ticks)) == 0.0) {
        bird.tick(pilot.command(&bird), &mut events);
        warned_at = warned_at.or(events.contains(&Event::WindComing).then_some(bird.state.ticks));
    }
    assert!((bird.state.ticks - warned_at.unwrap()).abs_diff(ticks(1.0)) <= 1);
}

#[test]
fn scraping_through_a_gap_is_a_near_miss_and_its_middle_is_not() {
    for (offset, expected) in [(40.0, vec![Event::Scored, Event::NearMiss]), (0.0, vec![Event::Scored])] {
        let (mut bird, mut events) = (flap(CLASSIC), Vec::new());
        while bird.state.ticks < ticks(3.8) {
            (bird.state.body.position, bird.state.body.velocity) = (210.0 + offset, 0.0);
            bird.tick(None, &mut events);
        }
        assert_eq!(events, expected);
    }
}

#[test]
fn in_classic_a_tap_reverses_the_pull_and_the_walls_kill() {
    let mut hero = copter(CLASSIC);
    fly(&mut hero, 2.9, |_| false);
    let before = hero.state.body.velocity;
    fly(&mut hero, 0.1, |tick| tick == 0);
    assert!(0.0 < hero.state.body.velocity && hero.state.body.velocity < before);
    assert_eq!(fly(&mut hero, 2.5, |_| false), [Event::Crashed]);
    assert!(hero.state.body.position < 13.0);
}

#[test]
fn in_cruise_a_tap_reverses_the_speed_and_the_walls_only_stop_you() {
    let mut hero = copter(GENTLE);
    fly(&mut hero, 3.0, |_| false);
    assert_eq!((hero.state.body.position, hero.outcome()), (347.0, Outcome::Running));
    fly(&mut hero, 0.5, |tick| tick == 0);
    assert_eq!((hero.state.body.velocity, hero.state.body.position.round()), (-360.0 / 1.5, 227.0));
    assert!(course(&hero, 1).windows(2).all(|pair| pair[1].arrives - pair[0].arrives == 250 && pair[1].gap == 160.0));
}

#[test]
fn cruise_hammers_swing_fifteen_degrees_and_collide_as_circles() {
    let hero = copter(GENTLE);
    let gate = Gate { phase: 0.25, ..hero.state.gates[0] };
    let degrees = |eta| {
        let hammer = hero.layout.hazards[1].hanging(&gate, eta, -1.0, &hero.layout);
        (hammer.head.x - hammer.pivot.x).atan2(hammer.head.y).to_degrees().round()
    };
    assert_eq!([degrees(0.0), degrees(1.5)], [15.0, -15.0]);
    // Level with the corner of the head's bounding box, the hero is clear; nearer, it is not.
    for (diagonal, is_clear) in [(21.0, true), (17.0, false)] {
        let eta = (70.0 + diagonal) / 120.0;
        let head = hero.layout.hazards[1].hanging(&gate, eta, -1.0, &hero.layout).head;
        let body = Body { position: head.x + diagonal, ..hero.state.body };
        let contact = hero.near_gate(&body, &gate, eta);
        assert!((contact.clearance - (diagonal.hypot(eta * 120.0 - head.y) - 27.0)).abs() < 0.01);
        assert_eq!(contact.clearance > 0.0, is_clear);
    }
}

#[test]
fn girders_are_solid() {
    let mut hero = copter(GENTLE);
    fly(&mut hero, 8.0, |_| false);
    assert_eq!((hero.score(), hero.outcome()), (0, Outcome::Lost));
    assert!(hero.state.crash.is_some_and(|offset| offset.x == 0.0 && offset.y < 0.0));
}

#[test]
fn a_hazard_from_one_game_binds_the_rules_the_course_and_the_bot_of_the_other() {
    let mut bird = flap(GENTLE);
    let plain = bird.layout.seconds_in_gate(bird.physics.hull());
    bird.layout.hazards.push(copter(GENTLE).layout.hazards[1].clone());
    assert!(bird.layout.seconds_in_gate(bird.physics.hull()) > plain + 0.5);
    let gate = bird.state.gates[0];
    let eta = 0.7;
    let on_hammer =
        Body { position: bird.layout.hazards[1].hanging(&gate, eta, -1.0, &bird.layout).head.x, ..bird.state.body };
    assert!(bird.near_gate(&on_hammer, &gate, eta).clearance < 0.0);
    assert!(flap(GENTLE).near_gate(&on_hammer, &gate, eta).clearance > 0.0);
    let mut pilot = quadcade::games::tap_flight::of_skill(quadcade::games::Skill::Best, 1).unwrap();
    while bird.state.score < 20 {
        assert!(bird.state.crash.is_none(), "at gate {}", bird.state.score);
        let command = pilot.command(&bird);
        bird.tick(command, &mut Vec::new());
    }
}
