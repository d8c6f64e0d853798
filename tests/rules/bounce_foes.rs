use crate::bounce::{of_rows, run, throw};
use crate::support::console::brick_level;
use quadcade::engine::clock::{TICK, ticks};
use quadcade::engine::shapes::point;
use quadcade::games::bounce::bot;
use quadcade::games::bounce::level::{Design, Kind};
use quadcade::games::bounce::rules::{Bounce, Command, Event, Gem, Mood, PADDLE_Y};
use quadcade::games::{Outcome, Rules, Skill};

const UP: quadcade::engine::shapes::Point = point(0.0, -1.0);
const ROOF: &str = "3333333333333";

/// Keeps a ball in play, out of everything's way.
fn idle(bounce: &mut Bounce, seconds: f32) -> Vec<Event> {
    let tick = |_| {
        throw(bounce, point(10.0, 450.0), UP);
        bounce.state.balls[0].idle_ticks = 0;
        bounce.state.drought = 0;
        run(bounce, TICK)
    };
    (0..ticks(seconds)).flat_map(tick).collect()
}

fn count(bounce: &Bounce, kind: Kind) -> usize {
    bounce.state.bricks.iter().filter(|brick| brick.kind == kind).count()
}

/// After a ball has come straight up at the middle of the fourth row.
fn struck(row: &str, is_smashed: bool) -> Bounce {
    let mut bounce = of_rows(&[ROOF, "k............", ".............", row]);
    throw(&mut bounce, point(182.0, 120.0), UP);
    bounce.state.balls[0].is_smashed = is_smashed;
    run(&mut bounce, 0.07);
    bounce
}

#[test]
fn each_special_brick_does_its_job_when_it_is_hit() {
    assert_eq!(struck("......0......", false).state.balls.len(), 2);
    assert_eq!(count(&struck("r.r...-..r..r", false), Kind::Gem(0)), 0);
    assert_eq!([false, true].map(|smash| count(&struck("......^......", smash), Kind::Shield)), [1, 0]);
    assert_eq!(count(&struck("......l......", true), Kind::Lock), 1);
    assert!(struck("......+......", false).state.balls[0].is_smashed);
    assert_eq!(struck("......i......", false).state.shots.len(), 1);
    let mut unlocked = struck("......l......", false);
    unlocked.state.bricks.retain(|brick| brick.kind != Kind::Key);
    throw(&mut unlocked, point(182.0, 120.0), UP);
    run(&mut unlocked, 0.07);
    assert_eq!(count(&unlocked, Kind::Lock), 0);
}

#[test]
fn ghosts_come_and_go_spores_grow_and_bats_steal() {
    let passes = [0.2, 2.2].map(|wait| {
        let mut bounce = of_rows(&[ROOF, ".............", "......%......"]);
        idle(&mut bounce, wait);
        throw(&mut bounce, point(182.0, 100.0), UP);
        run(&mut bounce, 0.1);
        count(&bounce, Kind::Ghost)
    });
    assert_eq!(passes, [1, 0]);
    let mut bounce = of_rows(&[ROOF, ".............", "......s......"]);
    idle(&mut bounce, 60.0);
    assert_eq!(count(&bounce, Kind::Sprout), 8);
    let mut bounce = of_rows(&[ROOF, ".............", "......v......"]);
    bounce.state.gems.push(Gem { at: bounce.state.bats[0].at, velocity: UP, worth: 2 });
    idle(&mut bounce, 0.1);
    assert_eq!((bounce.state.bats[0].loot, bounce.state.gems.len()), (2, 0));
}

#[test]
fn a_spitter_warns_and_its_shot_hurts_only_the_heart() {
    for (x, lives, blocks) in [(182, 2, 0), (207, 3, 1), (300, 3, 0)] {
        let (mut bounce, mut warned) = (of_rows(&["......!......"]), 0);
        while bounce.state.shots.is_empty() {
            warned += u32::from(bounce.is_about_to_act(&bounce.state.bricks[0]));
            idle(&mut bounce, TICK);
        }
        bounce.tick(Some(Command::Move(x)), &mut Vec::new());
        idle(&mut bounce, 3.5);
        assert!(warned >= ticks(0.7));
        assert_eq!((bounce.state.lives, bounce.state.tally.blocks), (lives, blocks), "at {x}");
    }
}

#[test]
fn a_tap_smashes_only_near_the_moment_when_the_ball_lands() {
    let smashes = [0.4, 0.12, 0.02, -0.04, -0.2].map(|lead: f32| {
        let mut bounce = of_rows(&[ROOF]);
        let height = PADDLE_Y - 6.0 - 0.5 * bounce.state.speed;
        throw(&mut bounce, point(182.0, height), UP * -1.0);
        run(&mut bounce, 0.5 - lead);
        bounce.tick(Some(Command::Launch), &mut Vec::new());
        run(&mut bounce, 0.5);
        bounce.state.tally.smashes
    });
    assert_eq!(smashes, [0, 1, 1, 1, 0]);
    let mut bounce = of_rows(&[ROOF]);
    throw(&mut bounce, point(182.0, 400.0), UP);
    let mut events = Vec::new();
    (0..ticks(0.55)).for_each(|_| bounce.tick(Some(Command::Launch), &mut events));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Swung)).count(), 1);
}

#[test]
fn gems_raise_the_multiplier_without_a_cap_and_a_lost_life_halves_it() {
    let mut bounce = of_rows(&[ROOF]);
    bounce.state.gems.push(Gem { at: point(182.0, PADDLE_Y), velocity: UP, worth: (3..=202).sum() });
    run(&mut bounce, TICK);
    assert_eq!(bounce.multiplier(), 201);
    throw(&mut bounce, point(20.0, 590.0), UP * -1.0);
    run(&mut bounce, 0.2);
    assert_eq!(bounce.multiplier(), 101);
}

#[test]
fn every_tenth_level_has_a_boss_with_three_phases_that_warns_and_is_dazed() {
    for number in 1..=60 {
        let mut bounce = Bounce::new(&brick_level(number, 1)).unwrap();
        assert_eq!(
            bounce.state.boss.as_ref().map(|boss| boss.cavern.place()),
            (number % 10 == 0).then(|| number / 10 - 1)
        );
        let (mut bot, mut events, mut seen) = (bot::of_skill(Skill::Best, 1).unwrap(), Vec::new(), Vec::new());
        while let Some(boss) = &bounce.state.boss {
            seen.push((boss.phase, boss.mood));
            bounce.state.lives = 3;
            bounce.tick(bot.command(&bounce), &mut events);
        }
        seen.dedup();
        if number % 10 == 0 {
            assert!((0..3).all(|phase| seen.contains(&(phase, Mood::Roaring))), "{number}: {seen:?}");
            assert!(
                [Mood::Winding, Mood::Dazed].iter().all(|mood| seen.iter().any(|(_, own)| own == mood)),
                "{number}: {seen:?}"
            );
            assert!(bounce.outcome() == Outcome::Won && bounce.state.bricks.is_empty());
        }
    }
}

#[test]
fn a_level_file_names_its_boss_and_is_refused_if_its_keys_are_locked_in() {
    let read = |fields: &str| Design::read(&format!("(name: \"Own\", {fields})"));
    let design = read(r#"boss: " Yeti", bricks: ["......X......"]"#).unwrap();
    assert!(design.cavern == 5 && Design::read(&design.text()).unwrap() == design);
    let faults = [
        (r#"boss: "cat", bricks: ["......x......"]"#, "choose from crab"),
        (r#"bricks: ["...x.....x..."]"#, "second boss"),
        (r#"bricks: ["lllllllllllll", "l.....k.....l", "lllllllllllll"]"#, "behind locks"),
        (r#"bricks: ["+++++++++++++", "+.....r.....+", "+++++++++++++"]"#, "sealed in"),
    ];
    for (fields, cause) in faults {
        assert!(read(fields).is_err_and(|fault| fault.cause.contains(cause)), "{fields}");
    }
}
