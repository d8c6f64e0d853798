//! Garden's own screens, as a player uses them.

use crate::support::console::{Console, WINDOWS, level};
use crate::support::won;
use quadcade::engine::input::{Input, Key, Pointer};
use quadcade::engine::vec2;
use quadcade::games::garden::rules::Garden;
use quadcade::games::garden::units::Units;
use quadcade::games::garden::{CABINET, ENDLESS, MINIGAMES, art};
use quadcade::games::{Run, Setup};
use quadcade::replay::{self, Recording};
use quadcade::shell::Phase;

fn having_won(levels: usize) -> Console {
    let (mut console, run) = (Console::at(""), won(&CABINET, &level(1, 0)));
    (1..=levels).for_each(|number| console.count(&Recording::new(&CABINET, level(number, 0)), &*run));
    console
}

fn brief(console: &mut Console, number: usize) {
    let campaign = CABINET.campaign_in(0).unwrap();
    console.go(&CABINET.map_address(0, campaign.chapter_of(number)));
    console.choose_numbered("Level", number);
}

fn touch_card(console: &mut Console, id: &str) {
    console.choose_numbered("Plants", Units::standard().plants.iter().position(|plant| plant.id == id).unwrap());
}

/// Pauses, and gives the run as it was saved.
fn paused_run(console: &mut Console) -> Box<dyn Run> {
    console.key(Key::Pause);
    console.unfinished(&CABINET).last().unwrap().restore().unwrap()
}

fn lawn(run: &dyn Run) -> &Garden {
    run.rules().downcast_ref().unwrap()
}

fn cards(console: &mut Console) -> Vec<String> {
    console.until(Phase::Playing);
    console.wait(0.2);
    lawn(&*paused_run(console)).state.cards.iter().map(|card| card.kind.name().to_owned()).collect()
}

#[test]
fn reading_a_card_keeps_it_and_a_levels_deck_is_remembered() {
    let mut console = having_won(8);
    brief(&mut console, 2);
    (0..2).for_each(|_| touch_card(&mut console, "shooter"));
    console.assert_shows("Spits pips");
    console.choose("Start");
    assert_eq!(cards(&mut console), ["producer", "shooter"]);

    brief(&mut console, 8);
    ["wall", "frost", "frost", "biter"].into_iter().for_each(|id| touch_card(&mut console, id));
    console.choose("Start");
    let chosen = cards(&mut console);
    assert!(["wall", "biter"].iter().all(|id| chosen.contains(&id.to_string())) && !chosen.contains(&"frost".into()));
    let mut console = console.restart("");
    brief(&mut console, 8);
    console.choose("Start");
    assert_eq!(cards(&mut console), chosen);
}

#[test]
fn a_deck_with_no_weapon_does_not_start() {
    let mut console = having_won(8);
    brief(&mut console, 8);
    for id in ["shooter", "double", "rapid", "bomb", "frost"] {
        (0..2).for_each(|_| touch_card(&mut console, id));
    }
    console.choose("Start");
    assert!(console.screen() == "briefing" && console.notice().contains("can hurt"));
}

#[test]
fn a_plant_placed_in_the_countdown_is_planted_and_double_speed_survives_a_restart() {
    let mut console = having_won(1);
    brief(&mut console, 2);
    console.choose("Start");
    console.until(Phase::Playing);
    console.choose("Faster");
    console.play_and_pause(1.0);
    let mut console = console.restart("garden");
    console.choose("Continue");
    console.choose_numbered("Card", 0);
    assert_eq!(console.shell.sign().phase, Phase::Countdown);
    console.choose_numbered("Cell", 20);
    let before = console.unfinished(&CABINET)[0].ticks;
    console.wait(1.0);
    let run = paused_run(&mut console);
    assert!(lawn(&*run).state.plants[20].is_some() && lawn(&*run).state.ticks - before > 230);
}

#[test]
fn a_tap_on_a_sun_gathers_it_and_plants_nothing() {
    let mut console = having_won(1);
    brief(&mut console, 2);
    console.choose("Start");
    console.until(Phase::Playing);
    console.wait(7.0);
    let cell = lawn(&*paused_run(&mut console)).state.suns[0].cell;
    console.key(Key::Pause);
    console.until(Phase::Playing);
    console.choose_numbered("Card", 0);
    console.choose_numbered("Cell", cell);
    let run = paused_run(&mut console);
    assert!(lawn(&*run).state.sun == 225 && lawn(&*run).state.plants.iter().all(Option::is_none));
}

#[test]
fn the_lawn_has_over_half_of_an_upright_window_and_is_clear_of_every_button() {
    for window in WINDOWS {
        let mut console = Console::at("");
        console.resize(window);
        console.take_over(&CABINET, Setup { choice: "+slot +sack".into(), ..level(25, 1) }, 5);
        let controls = &console.shell.stage().controls;
        let lawn = controls
            .landmarks()
            .filter(|mark| mark.id.0 == "Cell")
            .map(|mark| mark.pixels)
            .reduce(|a, b| a.combine_with(b))
            .unwrap();
        let others = controls.landmarks().filter(|mark| mark.id.0 != "Cell").chain(controls.shown.iter().copied());
        assert!(
            others.into_iter().all(|other| !other.pixels.overlaps(&lawn) && other.pixels.w >= 40.0 * window.2),
            "{window:?}"
        );
        assert!(lawn.h >= 0.55 * console.window.size.y, "{window:?}: {}", lawn.h / console.window.size.y);
    }
}

#[test]
fn a_win_drops_the_next_seed_packet_and_the_last_has_an_ending() {
    for (number, words) in [(1, "New seeds! Lampkin"), (art::levels::ALL.len(), "Best in Show!")] {
        let mut console = Console::at("");
        // A run whose last second needs no more commands.
        let won = (0..30).map(|seed| replay::autoplay(&CABINET, level(number, seed), 100_000).unwrap());
        let coasts = |run: &replay::Recording| run.commands.iter().flatten().all(|(tick, _)| tick + 120 < run.ticks);
        let recording = won.filter(|run| run.status.stars > 0).map(|run| run.recording).find(coasts).unwrap();
        console.take_over(&CABINET, recording.setup, (recording.ticks - 1) / 120);
        console.wait(2.0);
        console.assert_shows(words);
        console.tap(vec2(20.0, 300.0));
        assert_eq!(console.shell.sign().phase, Phase::Over);
    }
}

#[test]
fn stars_buy_an_eighth_slot_once_and_for_good() {
    let mut console = having_won(9);
    console.go("garden/shed");
    console.choose_numbered("Buy", 2);
    console.choose_numbered("Buy", 0);
    assert_eq!(console.notice(), "Earn 6 more stars.");
    let mut console = console.restart("");
    assert_eq!(console.records(&CABINET).owned.iter().collect::<Vec<_>>(), ["slot"]);
    brief(&mut console, 10);
    touch_card(&mut console, "frost");
    console.choose("Start");
    assert_eq!(cards(&mut console).len(), 8);
}

#[test]
fn endless_offers_the_places_reached_and_waits_for_a_perk() {
    let mut console = having_won(9);
    console.go("garden/endless");
    console.choose("Start");
    let mut seen = Vec::new();
    for _ in 0..3 {
        seen.push(console.words().contains("Moonlit Marsh"));
        console.choose("Next");
    }
    assert_eq!(seen, [false, true, false]);

    let mut console = Console::at("");
    console.take_over(&CABINET, CABINET.setup(ENDLESS, 1), 80);
    while !console.offers("Perk") {
        console.wait(1.0);
    }
    console.wait(30.0);
    console.key(Key::Down);
    console.key(Key::Action);
    let run = paused_run(&mut console);
    assert_eq!((lawn(&*run).state.perks.len(), lawn(&*run).state.wave), (1, 6));
}

#[test]
fn a_siege_goes_to_a_friend_by_link_and_comes_back_with_its_cost() {
    let mut maker = Console::at("garden/editor");
    maker.choose_numbered("Cell", 19);
    maker.choose_each(&["Settings", "Setting", "Share"]);
    let mut friend = Console::at("");
    friend.open(&maker.shared());
    friend.choose("Play");
    friend.wait(0.1);
    if friend.screen() == "briefing" {
        friend.choose("Start");
    }
    friend.until(Phase::Playing);
    for lane in 0..5 {
        friend.choose_numbered("Card", 0);
        friend.choose_numbered("Cell", lane * 9 + 2);
    }
    friend.results();
    friend.assert_shows("Your horde cost 125 sun.");
    friend.choose("Share");
    let report = replay::verify(Recording::find(&friend.shared()).unwrap()).unwrap();
    assert_eq!((report.status.score, report.status.stars), (500 + 600 - 125, 3));
}

#[test]
fn the_editor_keeps_what_it_cannot_edit_and_every_dial_leaves_a_level_that_plays() {
    let mut console = Console::at("");
    console.open(art::minigames::ALL[3]);
    console.choose("Keep");
    console.go("garden/editor");
    console.choose("Ground");
    console.choose_numbered("Brush", 2);
    console.choose_numbered("Cell", 8);
    let text = console.own_levels(&CABINET, false).remove(0);
    assert!(
        text.contains("........=") && text.contains("Comes down on one cell") && text.contains("Molehills"),
        "{text}"
    );
    console.choose_each(&["New level", "Settings"]);
    for dial in [1, 2, 3, 4, 5, 0].into_iter().flat_map(|dial| [dial; 10]) {
        console.choose_numbered("Setting", dial);
        let text = console.own_levels(&CABINET, false).remove(1);
        assert!(CABINET.run(&CABINET.setup_of_file(text.clone(), 0)).is_ok(), "{text}");
    }
}

#[test]
fn a_grid_scrolls_by_finger_wheel_and_keys_and_a_drag_chooses_nothing() {
    let last = Units::standard().plants.iter().filter(|plant| plant.is_card()).count() - 1;
    let shows_last =
        |console: &Console| console.shell.stage().controls.shown.iter().any(|control| control.id.1 == last);
    let ways: [fn(&mut Console); 3] = [
        |console| console.send(&[Input::Wheel(3.0)]),
        |console| console.key(Key::Down),
        |console| {
            let (finger, from) = (Pointer::Finger(1), vec2(100.0, 560.0));
            console.send(&[Input::Press(finger, from), Input::Move(finger, from - vec2(0.0, 30.0))]);
            console.send(&[Input::Move(finger, from - vec2(0.0, 70.0)), Input::Release(finger, from)]);
        },
    ];
    for scroll in ways {
        let mut console = having_won(60);
        console.go("garden/almanac");
        assert!(!shows_last(&console));
        (0..12).for_each(|_| scroll(&mut console));
        assert!(shows_last(&console));
        console.assert_shows("Pipper");
    }
}

#[test]
fn only_the_pages_on_show_are_held() {
    let mut console = having_won(60);
    let held = |console: &Console| -> Vec<_> {
        console
            .shell
            .stage()
            .atlases
            .iter()
            .flatten()
            .filter_map(|atlas| atlas.sheet.file.name.strip_prefix("garden."))
            .collect()
    };
    console.take_over(&CABINET, level(25, 1), 1);
    assert_eq!(held(&console), ["atlas", "horde.atlas", "shore.atlas"]);
    console.take_over(&CABINET, level(60, 1), 1);
    assert_eq!(held(&console), ["atlas", "hill.atlas", "horde.atlas", "lords.atlas"]);
}

#[test]
fn a_lone_free_card_is_played_by_one_tap_and_a_lawn_that_cannot_be_replanted_has_no_shovel() {
    let game = |number| {
        let mut console = Console::at("");
        console.take_over(&CABINET, Setup { mode: MINIGAMES, ..level(number, 1) }, 1);
        console.wait(0.1);
        console
    };
    let spot = |console: &Console, id: (&str, usize)| {
        let controls = &console.shell.stage().controls;
        controls.landmarks().find(|mark| (mark.id.0, mark.id.1) == id).map(|mark| mark.pixels.center())
    };
    let mut bopping = game(4);
    bopping.tap(spot(&bopping, ("Cell", 20)).unwrap());
    bopping.choose("Pause");
    assert!(bopping.unfinished(&CABINET)[0].snapshot.contains("planted_at"));
    assert_eq!([9, 5].map(|number| spot(&game(number), ("Shovel", 0)).is_some()), [false, true]);
}
