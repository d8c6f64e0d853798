//! Missions count only while they are on offer.

use crate::support::console::Console;
use quadcade::games::flap::CABINET;

fn on_offer(console: &mut Console) -> Vec<&'static str> {
    console.profile().missions_on_offer().into_iter().map(|mission| mission.id.as_str()).collect()
}

fn fly_past_ten_gates(console: &mut Console) {
    console.take_over(&CABINET, CABINET.setup(1, 1), 40);
    assert!(console.results() >= 10);
}

#[test]
fn a_mission_is_done_once_shown_in_the_results_and_replaced() {
    let mut console = Console::at("");
    fly_past_ten_gates(&mut console);
    console.assert_shows("Score 10 in any mode.");
    let mut console = console.restart("missions");
    assert_eq!(on_offer(&mut console), ["garden_feed_1", "bounce_balls_3", "copter_10"]);
    console.assert_shows("Missions done: 1/");
    console.choose_numbered("Play", 2);
    assert_eq!(console.address(), "copter");
}

#[test]
fn one_that_is_swapped_does_not_count_and_comes_round_again() {
    let mut console = Console::at("missions");
    console.choose("Swap");
    fly_past_ten_gates(&mut console);
    console.go("missions");
    console.assert_shows("Missions done: 0/");
    let before = on_offer(&mut console);
    (3..quadcade::games::Mission::all().len()).for_each(|_| console.choose("Swap"));
    assert_eq!(on_offer(&mut console), [before[1], before[2], "flap_10"], "only the swapped row changes");
}
