use quadcade::engine::clock::{TICK, ticks};
use quadcade::games::copter::rules::Copter;
use quadcade::games::flap::rules::Bird;
use quadcade::games::tap_flight::voyage::rules::{Command, Event, GATES_A_ZONE, Prize, Role, Voyage, World};
use quadcade::games::tap_flight::voyage::view::{ALERT_SECONDS, SIGHT};
use quadcade::games::tap_flight::voyage::{ADVENTURE, JOURNEY, PARTY, TALENTS, bots};
use quadcade::games::tap_flight::{Motion, POUNCE_SECONDS, Physics, Shape};
use quadcade::games::{Level, Outcome, Rules, Setup, Skill, copter, flap};
use std::collections::BTreeSet;

fn stage<P: Physics>(number: usize, character: &str) -> Voyage<P> {
    Voyage::new(&Setup { level: Level::Campaign(number), choice: character.into(), ..P::cabinet().setup(JOURNEY, 1) })
        .unwrap()
}

/// Holds the flier where `line` says, until it has passed so many gates or the run is over.
fn carry<P: Physics>(voyage: &mut Voyage<P>, gates: u32, line: impl Fn(&Voyage<P>) -> f32) -> Vec<Event> {
    let mut events = Vec::new();
    while voyage.outcome() == Outcome::Running && voyage.state.passed < gates {
        voyage.state.fliers[0].body.position = line(voyage);
        voyage.state.fliers[0].body.velocity = 0.0;
        voyage.tick(None, &mut events);
    }
    events
}

/// The middle of the next gap, and half its width.
fn gap<P: Physics>(voyage: &Voyage<P>) -> (f32, f32) {
    let beat = voyage.beat_at(voyage.state.course);
    beat.map_or((200.0, 50.0), |beat| (voyage.middle_of(beat, beat.gate.eta(voyage.state.course)), beat.gate.gap / 2.0))
}

#[test]
fn a_helmet_takes_one_hit_and_pickups_are_kept_after_a_crash() {
    let mut voyage = stage::<Bird>(1, "");
    carry(&mut voyage, 4, |voyage| {
        voyage.prize_at(voyage.beat_at(voyage.state.course).unwrap(), 0.0).unwrap_or(gap(voyage).0)
    });
    assert!(voyage.state.fliers[0].has_helmet && voyage.state.tally.pickups == 1);
    let events = carry(&mut voyage, 30, |_| 20.0);
    let hits: Vec<_> =
        events.into_iter().filter(|event| matches!(event, Event::Dented(_) | Event::Crashed(_))).collect();
    assert_eq!((hits, voyage.stars()), (vec![Event::Dented(0), Event::Crashed(0)], 0));
    let mut kept = 0;
    voyage.measure(&mut |name, value| kept += if name == "all_pickups" { value } else { 0 });
    assert_eq!((kept, voyage.score()), (1, voyage.state.passed + 1));
}

#[test]
fn three_close_shaves_start_a_dash_that_smashes_three_gates_at_double_speed() {
    let mut voyage = stage::<Bird>(1, "");
    let events = carry(&mut voyage, 3, |voyage| gap(voyage).0 + gap(voyage).1 - 14.0);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Shaved(_) | Event::Dashed(_))).count(), 4);
    let (ticks, course) = (voyage.state.ticks, voyage.state.course);
    let events = carry(&mut voyage, 6, |_| 20.0);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Smashed(_))).count(), 3);
    assert!(
        voyage.state.tally.dents == 0 && (voyage.state.course - course).abs_diff(2 * (voyage.state.ticks - ticks)) <= 2
    );
}

#[test]
fn the_middle_way_finishes_unhurt_but_gathers_too_little_for_the_third_star() {
    let mut voyage = stage::<Copter>(2, "");
    carry(&mut voyage, u32::MAX, |voyage| gap(voyage).0);
    assert_eq!((voyage.deeds(), voyage.stars()), ([true, false, true], 2));
}

fn check_world<P: Physics>(sprites: &quadcade::engine::sprite::ByName, bar_parts: [&str; 2], field_ahead: f32) {
    let (_, world) = World::read::<P>(ADVENTURE).unwrap();
    let game = P::cabinet();
    assert_eq!((world.zones.len(), game.characters.len(), game.campaign_in(JOURNEY).unwrap().levels), (6, 12, 30));
    let speed = stage::<P>(5, "").world.layout.speed;
    for (place, zone) in world.zones.iter().enumerate() {
        assert!(quadcade::engine::sound::Music::named(game.pack, &zone.id, 0.0).is_some());
        assert!((1..=5).all(|level| stage::<P>(5 * place + level, "").is_chase() == (level == 5)));
        for role in [Role::Gate, Role::Sliding, Role::First, Role::Second, Role::Both, Role::Chase] {
            let obstacle = world.obstacle(place, role);
            for hazard in &obstacle.hazards {
                let look = match hazard.look.as_str() {
                    "" => zone.id.clone(),
                    "chaser" => format!("{}_chaser", zone.id),
                    look => look.into(),
                };
                let parts = if matches!(hazard.shape, Shape::Ball(_)) { ["_0", "_1"] } else { bar_parts };
                assert!(parts.iter().all(|part| sprites.get(&format!("{look}{part}")).is_some()), "{look}");
                // From when its front is in sight, or its sign is up, until it can touch the flier.
                let sight = if obstacle.is_dark { SIGHT } else { field_ahead };
                let warning = match hazard.motion {
                    Some(Motion::Rush(factor)) => ALERT_SECONDS - (hazard.extent()[0] + 17.0) / (speed * factor.abs()),
                    _ => (sight - 17.0) / speed,
                };
                let is_out_in_time = !matches!(hazard.motion, Some(Motion::Pounce(_)))
                    || POUNCE_SECONDS[1] * speed > hazard.extent()[0] + 17.0;
                assert!(warning >= 0.7 && is_out_in_time, "{} {role:?}: {warning}", zone.id);
            }
        }
    }
}

#[test]
fn every_zone_has_its_art_its_tune_and_its_chase_and_every_hazard_shows_0_7_seconds_ahead() {
    check_world::<Bird>(&flap::art::SPRITES, ["_shaft", "_cap"], 320.0 * 0.73);
    check_world::<Copter>(&copter::art::SPRITES, ["_beam", "_end"], 258.0);
}

#[test]
fn copters_first_gate_comes_in_two_seconds() {
    assert_eq!(stage::<Copter>(1, "").state.beats[0].gate.arrives, ticks(2.0));
}

#[test]
fn an_adventure_changes_zone_every_15_gates_and_keeps_getting_harder() {
    let mut voyage = Voyage::<Bird>::new(&flap::CABINET.setup(ADVENTURE, 9)).unwrap();
    let mut beats = Vec::new();
    for gate in 0..360 {
        voyage.state.fliers[0].safe_until = u32::MAX / 2;
        beats.push(*voyage.beat_at(voyage.state.course).unwrap());
        carry(&mut voyage, gate + 1, |voyage| gap(voyage).0);
    }
    let visits: Vec<_> = beats.chunk_by(|a, b| a.zone == b.zone).collect();
    assert!(visits.iter().all(|visit| visit.len() == GATES_A_ZONE as usize && visit[0].role == Role::Gate));
    assert_eq!(visits[..6].iter().map(|visit| visit[0].zone.place()).collect::<BTreeSet<_>>().len(), 6);
    assert!(visits.is_sorted_by(|a, b| a[0].gate.gap > b[0].gate.gap));
    assert!(beats.iter().any(|beat| beat.prize == Some(Prize::Helmet)) || voyage.state.fliers[0].has_helmet);
}

#[test]
fn each_character_has_its_own_knack_and_feat() {
    let knacks: BTreeSet<_> = TALENTS.iter().map(|talent| format!("{:?}", talent.knack)).collect();
    let feats: BTreeSet<_> = flap::CABINET
        .characters
        .iter()
        .map(|character| character.needs.map(|feat| (feat.measure, feat.goal)))
        .collect();
    assert_eq!((knacks.len(), feats.len()), (12, 12));
    let ground = |character| {
        let mut voyage = stage::<Bird>(1, character);
        voyage.state.fliers[0].body.position = 415.0;
        voyage.tick(None, &mut Vec::new());
        (voyage.outcome(), voyage.state.tally.dents)
    };
    assert_eq!(
        ["puffin", "penguin", "duck"].map(ground),
        [(Outcome::Lost, 0), (Outcome::Running, 1), (Outcome::Running, 0)]
    );
}

#[test]
fn a_party_waits_for_a_person_gives_a_lone_one_a_bot_and_ends_at_three_wins() {
    let mut party = Voyage::<Bird>::new(&flap::CABINET.setup(PARTY, 2)).unwrap();
    (0..ticks(20.0)).for_each(|_| party.tick(Some(Command::AddBot), &mut Vec::new()));
    assert!(party.state.is_gathering && party.state.fliers.is_empty());
    party.tick(Some(Command::Join), &mut Vec::new());
    let mut guests = bots::Guests::default();
    while party.outcome() == Outcome::Running {
        party.tick(guests.command(&party), &mut Vec::new());
    }
    let wins: Vec<_> = party.state.fliers.iter().map(|flier| (flier.is_bot, flier.wins)).collect();
    assert_eq!((wins, party.state.round, party.outcome()), (vec![(false, 0), (true, 3)], 3, Outcome::Lost));
}

#[test]
fn a_party_of_four_is_over_in_five_rounds_of_under_a_minute_or_so() {
    for seed in 0..4 {
        let mut party = Voyage::<Copter>::new(&copter::CABINET.setup(PARTY, seed)).unwrap();
        let mut bot = bots::of_skill(Skill::Sloppy, seed).unwrap();
        while party.outcome() == Outcome::Running {
            party.tick(bot.command(&party), &mut Vec::new());
        }
        assert!(
            party.state.fliers.len() == 4
                && (3..=5).contains(&party.state.round)
                && party.state.ticks as f32 * TICK < 400.0
        );
    }
}
