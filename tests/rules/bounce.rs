use crate::support::{console::brick_level, seeds};
use quadcade::engine::clock::{TICK, ticks};
use quadcade::engine::random::Dice;
use quadcade::engine::shapes::{Block, Point, point};
use quadcade::games::bounce::bot::Paddler;
use quadcade::games::bounce::level::{Design, Kind};
use quadcade::games::bounce::rules::{
    BRICK, Ball, Bounce, Command, Drop, Event, LEAST_STEEPNESS, PADDLE_Y, Power, Stat, WIDTH,
};
use quadcade::games::bounce::{CABINET, ENDLESS};
use quadcade::games::{Bot, Outcome, Rules};

pub fn of_rows(rows: &[&str]) -> Bounce {
    Bounce::new(&CABINET.setup_of_file(format!("(name: \"Test\", bricks: {rows:?})"), 0)).unwrap()
}

/// A random field, mostly steel, that can be cleared.
fn maze(seed: u64) -> Bounce {
    let dice = Dice::new(seed, "maze", 0);
    loop {
        let mut design = Design::blank("Maze".into());
        design.cells.fill_with(|| if dice.chance(0.25) { Kind::Steel } else { Kind::Empty });
        for kind in [Kind::Tougher, Kind::Mover, Kind::Portal(0), Kind::Portal(0)] {
            design.cells[dice.below(design.cells.len() as u32) as usize] = kind;
        }
        if let Ok(bounce) = Bounce::new(&CABINET.setup_of_file(design.text(), seed)) {
            return bounce;
        }
    }
}

pub fn throw(bounce: &mut Bounce, at: Point, heading: Point) {
    bounce.state.balls[0] =
        Ball { at, heading: heading * (1.0 / heading.length()), held: None, ..bounce.state.balls[0] };
}

pub fn run(bounce: &mut Bounce, seconds: f32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks(seconds)).for_each(|_| bounce.tick(None, &mut events));
    events
}

/// A paddle that is always under the ball, a random way off centre.
fn perfect(bounce: &Bounce, dice: &Dice) -> Option<Command> {
    let ball = bounce.state.balls[0];
    Some(if ball.held.is_some() {
        Command::Launch
    } else {
        Command::Move((ball.at.x + dice.between(-30.0, 30.0)).clamp(0.0, WIDTH) as u16)
    })
}

fn collect(bounce: &mut Bounce, id: &str) {
    let power = Power::named(id).unwrap();
    bounce.state.drops.push(Drop { power, at: point(bounce.state.paddle, PADDLE_Y) });
    run(bounce, TICK);
}

#[test]
fn at_any_speed_the_ball_never_enters_a_brick_leaves_the_field_or_sticks() {
    for seed in seeds(60, 3000) {
        let (mut bounce, dice, mut still_for) = (maze(seed), Dice::new(seed, "play", 0), 0);
        let speed = [300.0, 900.0, 4000.0, 20_000.0][seed as usize % 4];
        for _ in 0..ticks(15.0) {
            bounce.state.speed = speed;
            if seed % 3 > 0 {
                bounce.grant(Power::named("big").unwrap());
            }
            let mut events = Vec::new();
            bounce.tick(perfect(&bounce, &dice), &mut events);
            // A ball that homes in on the last bricks goes through steel.
            if bounce.outcome() != Outcome::Running || bounce.state.board.finale.is_some() {
                break;
            }
            let ball = bounce.state.balls[0];
            let steel = bounce.state.bricks.iter().filter(|brick| brick.kind == Kind::Steel);
            assert!(
                steel
                    .map(|brick| Block::around(bounce.centre(brick), BRICK * 0.5))
                    .all(|block| block.distance(ball.at) > ball.radius - 0.1),
                "seed {seed}"
            );
            assert!(
                (ball.radius - 0.1..WIDTH - ball.radius + 0.1).contains(&ball.at.x) && ball.at.y > ball.radius - 0.1,
                "seed {seed}"
            );
            // A portal moves `was` too, so that no streak is drawn across the field.
            let has_moved =
                (ball.at - ball.was).length() >= 0.05 || events.iter().any(|event| matches!(event, Event::Warped(..)));
            still_for = if ball.held.is_none() && !has_moved { still_for + 1 } else { 0 };
            assert!(still_for < 3, "seed {seed}");
        }
    }
}

#[test]
fn at_any_speed_the_ball_never_passes_a_wall_of_bricks_or_between_two_corners() {
    for seed in seeds(300, 20_000) {
        let dice = Dice::new(seed, "shot", 0);
        let mut bounce = of_rows(&[
            ".............",
            ".............",
            "#.#.#.#.#.#.#",
            ".#.#.#.#.#.#.",
            ".............",
            "......r......",
        ]);
        bounce.state.bricks.last_mut().unwrap().hits = 200;
        throw(&mut bounce, point(dice.between(10.0, 350.0), 300.0), point(dice.between(-3.0, 3.0), -1.0));
        bounce.state.speed = dice.between(200.0, 30_000.0);
        for _ in 0..60 {
            bounce.tick(None, &mut Vec::new());
            assert!(bounce.state.balls.iter().all(|ball| ball.at.y > 36.0 + 3.0 * BRICK.y), "seed {seed}");
        }
    }
}

#[test]
fn at_any_speed_a_paddle_swept_across_the_ball_sends_it_up() {
    for seed in seeds(500, 20_000) {
        let (mut bounce, dice) = (of_rows(&["r............"]), Dice::new(seed, "swipe", 0));
        bounce.tick(Some(Command::Move(0)), &mut Vec::new());
        bounce.state.speed = dice.between(200.0, 20_000.0);
        let heading = point(dice.between(-0.2, 0.2), 1.0);
        let height = PADDLE_Y - 6.0 + dice.between(-0.9 * bounce.state.speed * TICK, 14.0);
        throw(&mut bounce, point(dice.between(120.0, 240.0), height), heading);
        bounce.tick(Some(Command::Move(364)), &mut Vec::new());
        assert!(bounce.state.balls[0].heading.y < 0.0, "seed {seed}");
    }
}

#[test]
fn no_rally_is_near_horizontal_no_loop_is_endless_and_no_brick_is_hunted_for_long() {
    for seed in seeds(60, 3000) {
        let (mut bounce, dice) = (maze(seed), Dice::new(seed, "play", 0));
        let (mut since_touch, mut since_progress) = (0, 0);
        while bounce.outcome() == Outcome::Running {
            let mut events = Vec::new();
            bounce.tick(perfect(&bounce, &dice), &mut events);
            let progress = events.iter().any(|event| matches!(event, Event::Cracked(_) | Event::Broke { .. }));
            let touched = progress || events.iter().any(|event| matches!(event, Event::Paddled(_) | Event::Served));
            (since_touch, since_progress) =
                (if touched { 0 } else { since_touch + 1 }, if progress { 0 } else { since_progress + 1 });
            assert!(
                bounce.state.board.finale.is_some()
                    || bounce.state.balls.iter().all(|ball| ball.heading.y.abs() >= LEAST_STEEPNESS - 0.001),
                "seed {seed}"
            );
            assert!(since_touch < ticks(12.1) && since_progress < ticks(10.1), "seed {seed}");
        }
        assert_eq!(bounce.outcome(), Outcome::Won, "seed {seed}");
    }
}

#[test]
fn a_ball_bouncing_straight_between_steel_and_the_ceiling_is_knocked_out_of_its_loop() {
    let mut bounce = of_rows(&["......#......", "r............"]);
    throw(&mut bounce, point(182.0, 20.0), point(0.0, 1.0));
    run(&mut bounce, 4.0);
    assert!((bounce.state.balls[0].at.x - 182.0).abs() > 20.0 || bounce.state.lives_lost > 0);
}

#[test]
fn a_ball_that_barely_grazes_a_wall_carries_on_along_it() {
    let mut bounce = of_rows(&["......r......"]);
    throw(&mut bounce, point(6.0, 300.0), point(-0.0001, -1.0));
    run(&mut bounce, 0.1);
    assert!(bounce.state.balls[0].heading.y < -0.99 && bounce.state.balls[0].at.x > 6.0);
}

#[test]
fn where_the_ball_meets_the_paddle_sets_its_angle_up_to_sixty_degrees() {
    let degrees = [0.0, 18.5, -37.0, 41.0].map(|offset| {
        let mut bounce = of_rows(&["r............"]);
        throw(&mut bounce, point(182.0 + offset, PADDLE_Y - 7.0), point(0.0, 1.0));
        run(&mut bounce, TICK);
        bounce.state.balls[0].heading.x.asin().to_degrees().round()
    });
    assert_eq!(degrees, [0.0, 30.0, -60.0, 60.0]);
}

#[test]
fn the_serve_goes_where_its_aim_points_and_the_speed_eases_up() {
    let mut bounce = Bounce::new(&brick_level(1, 1)).unwrap();
    run(&mut bounce, 0.5);
    let (aim, speed) = (bounce.aim(bounce.state.balls[0].held.unwrap()), bounce.state.speed);
    bounce.tick(Some(Command::Launch), &mut Vec::new());
    assert!(aim.x > 0.5 && (bounce.state.balls[0].heading - aim).length() < 0.02);
    run(&mut bounce, 1.0);
    assert!((speed + 1.0..speed + 2.0).contains(&bounce.state.speed));
}

#[test]
fn tough_bricks_crack_blasts_chain_and_each_hit_of_a_brick_pays() {
    let mut bounce = of_rows(&["rr....3*#....", ".......*.....", "......*r....."]);
    throw(&mut bounce, point(182.0, 120.0), point(0.0, -1.0));
    run(&mut bounce, 0.6);
    assert_eq!((bounce.state.best_combo, bounce.score()), (5, 7));
    assert_eq!(
        bounce.state.bricks.iter().map(|brick| brick.kind).collect::<Vec<_>>(),
        [Kind::Gem(0), Kind::Gem(0), Kind::Steel]
    );
    let mut bounce = of_rows(&["......3......"]);
    throw(&mut bounce, point(182.0, 70.0), point(0.0, -1.0));
    assert!(matches!(run(&mut bounce, 0.2)[..], [Event::Cracked(_)]) && bounce.state.bricks[0].hits == 2);
}

#[test]
fn movers_slide_within_their_stretch_and_a_portal_sends_the_ball_to_its_twin() {
    let mut bounce = of_rows(&["..#..==.#...@", ".............", "......@......"]);
    let places: Vec<_> =
        (0..600).map(|_| (run(&mut bounce, TICK), bounce.centre(&bounce.state.bricks[1]).x / BRICK.x).1).collect();
    assert_eq!(
        [places.iter().copied().fold(99.0, f32::min), places.iter().copied().fold(0.0, f32::max)]
            .map(|x| (x * 10.0).round()),
        [35.0, 65.0]
    );
    throw(&mut bounce, point(182.0, 100.0), point(0.0, -1.0));
    run(&mut bounce, 0.1);
    assert!(bounce.state.balls[0].at.x == 350.0 && bounce.state.balls[0].heading.y == -1.0);
}

#[test]
fn each_power_does_its_job() {
    let with = |power, at: Point, heading: Point, seconds| {
        let mut bounce = of_rows(&["3333333333333", "3333333333333"]);
        throw(&mut bounce, at, heading);
        collect(&mut bounce, power);
        let events = run(&mut bounce, seconds);
        (bounce, events)
    };
    let (up, down, high, low) = (point(0.0, -1.0), point(0.0, 1.0), point(14.0, 100.0), point(182.0, 500.0));
    assert_eq!(with("multi", low, up, 0.1).0.state.balls.len(), 3);
    assert!(with("wide", low + point(55.0, 0.0), down, 0.5).0.state.balls[0].heading.y < 0.0);
    assert!(with("catch", low, down, 1.0).0.state.balls[0].held.is_some());
    assert!(with("laser", low, up, 1.3).1.iter().any(|event| matches!(event, Event::Cracked(_))));
    assert_eq!(with("fire", high, up, 0.3).0.state.bricks.len(), 24);
    assert!(with("slow", low, up, 1.0).0.state.balls[0].at.y > with("life", low, up, 1.0).0.state.balls[0].at.y + 60.0);
    let (netted, _) = with("net", point(20.0, 500.0), down, 1.0);
    assert!(netted.state.lives == 3 && !netted.stats.has(Stat::Net));
    assert_eq!(with("life", low, up, 0.1).0.state.lives, 4);
    assert_eq!(with("big", high, up, 0.3).0.state.bricks[13].hits, 1);
    let (mut doubled, _) = with("double", high, up, 0.0);
    doubled.state.bricks[13].hits = 1;
    run(&mut doubled, 0.3);
    assert_eq!(doubled.score(), 2 * 3);
}

#[test]
fn three_lost_balls_end_the_game_and_each_costs_a_star() {
    for lost in 0..=3 {
        let mut bounce = of_rows(&["r............"]);
        for _ in 0..lost {
            throw(&mut bounce, point(20.0, 590.0), point(0.0, 1.0));
            run(&mut bounce, 0.12);
        }
        if lost < 3 {
            throw(&mut bounce, point(14.0, 61.0), point(0.0, -1.0));
            run(&mut bounce, TICK);
        }
        assert_eq!((bounce.stars(), bounce.outcome() == Outcome::Lost), (3 - lost, lost == 3));
    }
}

#[test]
fn endless_rows_keep_descending_and_depend_only_on_the_seed() {
    let [mut played, mut idle] = [0, 0].map(|_| Bounce::new(&CABINET.setup(ENDLESS, 5)).unwrap());
    let newest_row = |bounce: &Bounce| {
        bounce
            .state
            .bricks
            .iter()
            .take_while(|brick| brick.row == -14)
            .map(|brick| (brick.column, brick.kind))
            .collect::<Vec<_>>()
    };
    while played.state.rows_made < 15 {
        played.tick(Paddler::default().command(&played), &mut Vec::new());
    }
    while idle.state.rows_made < 15 {
        idle.state.lives = 3;
        idle.tick(None, &mut Vec::new());
    }
    assert!(!newest_row(&played).is_empty() && newest_row(&played) == newest_row(&idle));
}

#[test]
fn powers_stack_up_to_their_limits_and_each_runs_out_by_itself() {
    let mut bounce = of_rows(&["3333333333333"]);
    let widths = [0; 3].map(|_| {
        collect(&mut bounce, "wide");
        bounce.half_paddle()
    });
    assert_eq!(widths, [54.0, 71.0, 71.0]);
    bounce.state.running[0].ticks_left = 1;
    ["double", "double", "net", "net"].into_iter().for_each(|id| collect(&mut bounce, id));
    assert_eq!((bounce.half_paddle(), bounce.stats.count(Stat::Score)), (54.0, 2));
    let nets = [0; 2].map(|_| {
        throw(&mut bounce, point(20.0, 570.0), point(0.0, 1.0));
        run(&mut bounce, 0.1);
        bounce.stats.has(Stat::Net)
    });
    assert_eq!((nets, bounce.state.lives), ([true, false], 3));
}

#[test]
fn an_extra_life_always_counts_and_a_caught_ball_stays_on_a_paddle_that_shrinks() {
    let mut bounce = of_rows(&["3333333333333"]);
    (0..4).for_each(|_| collect(&mut bounce, "life"));
    assert_eq!(bounce.state.lives, 7);
    ["wide", "catch"].into_iter().for_each(|id| collect(&mut bounce, id));
    throw(&mut bounce, point(182.0 + 52.0, 535.0), point(0.0, 1.0));
    run(&mut bounce, 0.1);
    bounce.state.running[0].ticks_left = 1;
    run(&mut bounce, 0.1);
    assert!(bounce.state.balls[0].held.is_some() && bounce.state.balls[0].at.x == 182.0 + 37.0);
}

#[test]
fn rows_that_go_with_a_lost_life_give_no_points_combo_blasts_or_drops() {
    for seed in 0..8 {
        let mut bounce = Bounce::new(&CABINET.setup(ENDLESS, seed)).unwrap();
        throw(&mut bounce, point(182.0, 530.0), point(0.0, 1.0));
        bounce.state.top += 350.0;
        let events = run(&mut bounce, 0.5);
        let state = &bounce.state;
        assert!(events.iter().any(|event| matches!(event, Event::Crumbled { .. })) && bounce.depth() < 310.0);
        assert!(!events.iter().any(|event| matches!(event, Event::Broke { .. } | Event::Exploded(_))));
        assert_eq!((state.lives, state.score, state.best_combo, state.drops.len()), (2, 0, 0, 0));
    }
}

#[test]
fn the_powers_of_a_released_save_go_on_running() {
    let mut run = CABINET.run(&CABINET.setup(ENDLESS, 1)).unwrap();
    let timers = "bolts:[(x:1.0,y:9.0,),],powers:(0,500,0,0,0,0,70,0,0,0),";
    let old =
        run.snapshot().replace("running:[],", timers).replace("drops:[]", "drops:[(power:Big,at:(x:9.0,y:9.0,),),]");
    assert!(run.restore(&old));
    let new = run.snapshot();
    assert!(
        new.contains(r#"[(power:"wide",ticks_left:500,tally:0,),(power:"net",ticks_left:70,tally:0,),]"#)
            && new.contains(r#""big""#)
    );
}
