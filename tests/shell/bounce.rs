use crate::support::console::{Console, WINDOWS, brick_level};
use quadcade::engine::input::Key;
use quadcade::games::bounce::rules::WIDE;
use quadcade::games::bounce::{CABINET, EXPEDITION};
use quadcade::replay::{self, Recording};
use quadcade::shell::Phase;

fn snapshot(console: &mut Console) -> String {
    console.key(Key::Pause);
    console.unfinished(&CABINET).pop().unwrap().snapshot
}

#[test]
fn a_newcomer_goes_straight_into_a_court_that_suits_the_window_but_the_daily_is_always_narrow() {
    for (window, is_wide) in [(WINDOWS[0], false), (WINDOWS[1], true)] {
        for (address, start) in [("bounce", "Start"), ("daily/bounce", "Play today’s")] {
            let mut console = Console::at(address);
            console.resize(window);
            console.choose(start);
            console.play_and_pause(0.2);
            let setup = console.unfinished(&CABINET)[0].recording().unwrap().setup;
            assert_eq!((setup.mode, setup.choice.contains(WIDE)), (EXPEDITION, is_wide && address == "bounce"));
        }
    }
}

#[test]
fn a_card_is_picked_by_touch_or_by_keys_and_a_second_tap_picks_nothing_more() {
    let offers = r#"Perk("plank",0),Perk("drill",0),Perk("moon",0)"#;
    let mut console = Console::at("");
    console.take_over_at("Perks", offers);
    let spot = console.find("Offer", 2);
    (0..2).for_each(|_| console.tap(spot));
    let state = snapshot(&mut console);
    assert!(state.contains(r#"power:"moon""#) && state.contains("stop:Ways"), "{state}");

    let mut console = Console::at("");
    console.take_over_at("Perks", offers);
    [Key::Down, Key::Action].into_iter().for_each(|key| console.key(key));
    assert!(snapshot(&mut console).contains(r#"power:"drill""#));
}

#[test]
fn what_an_expedition_finds_and_earns_is_in_the_book_and_the_camp() {
    let mut console = Console::at("bounce/book");
    console.assert_shows("Book 0/100");
    let setup = CABINET.setup(EXPEDITION, 3);
    console.count(&Recording::new(&CABINET, setup.clone()), &*crate::support::won(&CABINET, &setup));
    assert!(!console.words().contains("Book 0/100"));
    console.go("bounce");
    console.choose("Start");
    (0..2).for_each(|_| console.choose_numbered("Next", 1));
    console.choose("Start");
    assert_eq!((console.screen(), console.notice()), ("briefing", "That has yet to be earned."));
    console.choose_numbered("Previous", 1);
    console.choose_each(&["Next", "Start"]);
    console.play_and_pause(0.2);
    assert_eq!(console.unfinished(&CABINET)[0].recording().unwrap().setup.choice, "mallet rank_2");
}

#[test]
fn a_continued_run_has_no_lesson_over_it_and_a_lost_level_shows_no_best_of_nothing() {
    let mut console = Console::at("");
    console.take_over(&CABINET, brick_level(1, 1), 4);
    assert!(!console.words().contains("to serve"));
    console.results();
    assert!(!console.words().contains("Best"));
}

#[test]
fn the_last_level_ends_with_the_hoard() {
    let length = replay::autoplay(&CABINET, brick_level(60, 1), u32::MAX).unwrap().recording.ticks;
    let mut console = Console::at("");
    console.take_over(&CABINET, brick_level(60, 1), (length - 1) / 120);
    console.wait(5.0);
    console.assert_shows("The hoard is yours!");
    console.until(Phase::Over);
}

#[test]
fn the_editor_fills_a_patch_and_mirrors_a_stroke() {
    let mut console = Console::at("bounce/editor");
    let rows = |console: &Console| console.own_levels(&CABINET, false)[0].clone();
    console.choose("Mirror");
    console.tap(console.find("Cell", 0));
    assert!(rows(&console).contains(r#""r...........r""#));
    console.choose("Fill");
    console.choose_numbered("Brush", 1);
    console.tap(console.find("Cell", 233));
    assert_eq!(
        (rows(&console).matches("ooooooooooooo").count(), rows(&console).matches("rooooooooooor").count()),
        (17, 1)
    );
}
