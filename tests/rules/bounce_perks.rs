use crate::bounce::{of_rows, run, throw};
use crate::support::seeds;
use quadcade::engine::clock::ticks;
use quadcade::engine::random::Dice;
use quadcade::engine::shapes::point;
use quadcade::games::bounce::rules::{
    Bounce, Command, Deed, Event, Family, HEIGHT, MOST_SPARKS, Offer, Power, Stop, TOP_SCORE, WIDE,
};
use quadcade::games::bounce::{CABINET, EXPEDITION, art, bot};
use quadcade::games::{LONGEST_ID, Outcome, Rules, Setup, Skill};
use std::collections::BTreeSet;

fn expedition(choice: &str, seed: u64) -> Bounce {
    Bounce::new(&Setup { choice: choice.into(), ..CABINET.setup(EXPEDITION, seed) }).unwrap()
}

/// Just after its first board.
fn at_first_stop(seed: u64) -> Bounce {
    let mut bounce = expedition("", seed);
    bounce.state.board.clock = ticks(30.0);
    bounce.state.bricks.clear();
    run(&mut bounce, 0.1);
    bounce
}

fn choose(bounce: &mut Bounce, is_wanted: impl Fn(Offer) -> bool) -> bool {
    let place = bounce.expedition().unwrap().1.offers.iter().position(|offer| is_wanted(*offer));
    place.inspect(|place| bounce.tick(Some(Command::Choose(*place as u8)), &mut Vec::new())).is_some()
}

/// Having taken a perk and then this way, on the first seed from `first` that offers it.
fn on_way(way: Offer, first: u64) -> Bounce {
    let walk = |seed| {
        let mut bounce = at_first_stop(seed);
        bounce.state.trip.as_mut().unwrap().purse = 100;
        choose(&mut bounce, |_| true);
        bounce.state.lives = 4;
        choose(&mut bounce, |offer| offer == way).then_some(bounce)
    };
    (first..).find_map(walk).unwrap()
}

#[test]
fn the_tables_have_all_their_rows_each_with_a_picture_and_its_own_id() {
    let counts = [Family::Perk, Family::Fusion, Family::Paddle, Family::Rank].map(|family| family.members().count());
    assert_eq!(counts, [80, 20, 8, 10]);
    assert_eq!(Power::all().iter().map(|power| &power.id).collect::<BTreeSet<_>>().len(), Power::all().len());
    for power in Power::all() {
        let sprite = match power.family {
            Family::Drop => format!("power_{}", power.id),
            Family::Paddle => format!("paddle_{}", power.id),
            Family::Rank => "ball".into(),
            Family::Perk | Family::Fusion => format!("sign_{}", power.sign),
        };
        assert!(art::SPRITES.get(&sprite).is_some() && power.id.len() <= LONGEST_ID, "{}", power.id);
        assert_eq!(
            power.of.iter().filter_map(|id| Power::named(id)).count(),
            if power.family == Family::Fusion { 2 } else { 0 }
        );
        // A power has one tally, so it can count only one kind of moment.
        let counted: BTreeSet<_> = power.hooks.iter().filter(|hook| hook.1 > 1).map(|hook| hook.0 as u8).collect();
        assert!(counted.len() <= 1 && power.hooks.iter().all(|hook| hook.1 > 0), "{}", power.id);
        assert!(power.hooks.iter().all(|hook| !matches!(&hook.2, Deed::Grant(id) if Power::named(id).is_none())));
    }
    let paddles: Vec<_> = Family::Paddle.members().map(|paddle| paddle.row().id.as_str()).collect();
    assert_eq!(paddles, CABINET.unlocks.iter().map(|unlock| unlock.id).collect::<Vec<_>>());
}

#[test]
fn a_perk_acts_at_its_moment_and_two_copies_act_twice() {
    let (up, down, left) = (point(0.0, -1.0), point(0.0, 1.0), point(-0.8, -0.6));
    let throws = [
        ("grindstone", 2, point(10.0, 300.0), left),
        ("splinter", 1, point(42.0, 66.0), up),
        ("flint", 3, point(182.0, 530.0), down),
    ];
    for ((perk, sparks, ..), (moment, _, at, heading)) in
        throws.iter().flat_map(|perk| throws.map(|throw| (perk, throw)))
    {
        let mut bounce = of_rows(&["rr..rrrrrrrrr"]);
        (0..2).for_each(|_| bounce.grant(Power::named(perk).unwrap()));
        throw(&mut bounce, at, heading);
        bounce.state.bricks.remove(0);
        run(&mut bounce, 0.06);
        assert_eq!(bounce.state.darts.len(), if *perk == moment { 2 * sparks } else { 0 }, "{perk} at {moment}");
    }
}

#[test]
fn two_perks_grow_into_their_fusion_once_in_either_order() {
    for fusion in Family::Fusion.members() {
        for order in [[0, 1, 0], [1, 0, 0]] {
            let mut bounce = expedition("", 1);
            let held = order.map(|half| {
                bounce.take_perk(Power::named(&fusion.row().of[half]).unwrap());
                bounce.copies_of(fusion)
            });
            assert_eq!(held, [0, 1, 1], "{fusion:?}");
        }
    }
}

#[test]
fn after_a_board_come_three_perks_and_then_the_way_on() {
    let mut bounce = at_first_stop(3);
    assert!(matches!(bounce.expedition().unwrap().1.offers[..], [Offer::Perk(..), Offer::Perk(..), Offer::Perk(..)]));
    bounce.tick(Some(Command::Choose(7)), &mut Vec::new());
    assert_eq!(bounce.expedition().unwrap().1.stop, Some(Stop::Perks));
    choose(&mut bounce, |_| true);
    assert_eq!(bounce.expedition().unwrap().1.stop, Some(Stop::Ways));
    let rested = on_way(Offer::Rest, 0);
    assert!(rested.state.lives == 5 && rested.expedition().unwrap().1.stop.is_none() && rested.bricks_left() > 20);

    let mut harder = on_way(Offer::Harder, 0);
    assert!(harder.state.board.toughness > 1.5);
    harder.state.board.clock = ticks(30.0);
    harder.state.bricks.clear();
    run(&mut harder, 0.1);
    assert!((0..2).all(|_| choose(&mut harder, |offer| matches!(offer, Offer::Perk(..)))));
}

#[test]
fn a_shop_sells_only_what_the_purse_pays_for() {
    let mut bounce = on_way(Offer::Shop, 0);
    let (price, held) = (bounce.expedition().unwrap().1.offers[0].price(), bounce.state.kit.len());
    (0..3).for_each(|_| _ = choose(&mut bounce, |offer| matches!(offer, Offer::Perk(..))));
    assert!(price > 50 && bounce.expedition().unwrap().1.purse == 100 - price && bounce.state.kit.len() > held);
    assert!(choose(&mut bounce, |offer| offer == Offer::Leave) && bounce.expedition().unwrap().1.stop.is_none());
}

#[test]
fn a_gamble_pays_what_it_says_and_never_takes_the_last_life() {
    let stake = |seed: u64| {
        let mut bounce = on_way(Offer::Gamble, seed * 10);
        choose(&mut bounce, |offer| offer == Offer::StakeGems(50));
        bounce.expedition().unwrap().1.purse
    };
    assert_eq!((0..12).map(stake).collect::<BTreeSet<_>>(), BTreeSet::from([50, 200]));
    let mut bounce = on_way(Offer::Gamble, 0);
    bounce.state.lives = 1;
    choose(&mut bounce, |offer| offer == Offer::StakeLife);
    assert_eq!((bounce.state.lives, bounce.expedition().unwrap().1.stop), (1, Some(Stop::Gamble)));
}

#[test]
fn no_two_expeditions_start_alike_and_a_wide_court_is_only_had_by_asking() {
    let wall = |seed| format!("{:?}", expedition("", seed).state.bricks);
    assert_eq!((0..200).map(wall).collect::<BTreeSet<_>>().len(), 200);
    assert_eq!([expedition("", 1).width, expedition(WIDE, 1).width], [364.0, 700.0]);
    assert!(Bounce::new(&Setup { choice: "splinter".into(), ..CABINET.setup(EXPEDITION, 1) }).is_err());
}

#[test]
fn perks_stacked_at_random_leave_no_stuck_ball_endless_board_or_overflow() {
    let (perks, mut most_balls): (Vec<_>, _) = (Family::Perk.members().collect(), 0);
    for seed in seeds(24, 600) {
        let dice = Dice::new(seed, "stack", 0);
        let mut bounce = expedition(["", WIDE, "rank_10 twin"][seed as usize % 3], seed);
        (0..dice.below(160)).for_each(|_| bounce.take_perk(*dice.pick(&perks).unwrap()));
        bounce.state.trip.as_mut().unwrap().board = dice.below(21);
        let (mut bot, mut events) = (bot::of_skill(Skill::Sloppy, seed).unwrap(), Vec::new());
        let (mut boards, mut since_board, mut still_for) = (0, 0, 0);
        while boards < 3 {
            bounce.state.lives = 9;
            events.clear();
            bounce.tick(bot.command(&bounce), &mut events);
            let state = &bounce.state;
            let is_cleared = events.iter().any(|event| matches!(event, Event::Cleared));
            boards += u32::from(is_cleared);
            since_board = if is_cleared { 0 } else { since_board + 1 };
            let is_playing = state.trip.as_ref().unwrap().stop.is_none() && state.board.finale.is_none();
            let is_still =
                state.balls.first().is_some_and(|ball| ball.held.is_none() && (ball.at - ball.was).length() < 0.05);
            still_for = if is_playing && is_still { still_for + 1 } else { 0 };
            assert!(since_board < ticks(240.0) && still_for < 6, "seed {seed}: {since_board} {:?}", state.balls);
            assert!(
                state
                    .balls
                    .iter()
                    .all(|ball| (0.0..=bounce.width).contains(&ball.at.x) && (0.0..HEIGHT + 30.0).contains(&ball.at.y)),
                "seed {seed}"
            );
            assert!(
                state.darts.len() <= 2 * MOST_SPARKS && state.score <= TOP_SCORE && state.outcome != Outcome::Lost,
                "seed {seed}"
            );
        }
        most_balls = most_balls.max(bounce.state.most_balls);
        let snapshot = nanoserde::SerRon::serialize_ron(&bounce.state);
        let setup = Setup {
            choice: if bounce.is_wide() { WIDE.into() } else { String::new() },
            ..CABINET.setup(EXPEDITION, seed)
        };
        assert!(CABINET.run(&setup).unwrap().restore(&snapshot), "seed {seed}");
    }
    assert!(most_balls >= 400);
}
