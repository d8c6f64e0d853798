//! Fingers and palms, held keys, layouts and gamepads. Keys go in as miniquad gives them.

use crate::editor::painted;
use crate::support::console::Console;
use macroquad::miniquad::{EventHandler, KeyMods};
use quadcade::engine::input::{ACTIONS, Input, Key, KeyCode, Pointer};
use quadcade::engine::{Vec2, ron, vec2};
use quadcade::games::{bounce, garden};
use quadcade::platform::{Message, PadButton, PadId, Request};
use quadcade::shell::Phase;

const FINGER: Pointer = Pointer::Finger(1);
const PALM: Pointer = Pointer::Finger(2);

fn started(address: &str) -> Console {
    let mut console = Console::at(address);
    console.choose("Start");
    console.until(Phase::Playing);
    console
}

fn paddle(console: &Console) -> f32 {
    console.find("Paddle", 0).x
}

fn hold(console: &mut Console, code: KeyCode, down: bool) {
    match down {
        true => console.shell.queue.key_down_event(code, KeyMods::default(), false),
        false => console.shell.queue.key_up_event(code, KeyMods::default()),
    }
    console.frame();
}

fn press(console: &mut Console, code: KeyCode) {
    [true, false].into_iter().for_each(|down| hold(console, code, down));
    console.wait(0.05);
}

fn press_pad(console: &mut Console, button: PadButton) {
    [true, false].into_iter().for_each(|down| console.tell(Message::Pad(PadId(0), button, down)));
}

/// What a palm does while a finger is at work: it lands and trembles, and then stays, lifts or is rejected.
fn palms(spot: Vec2) -> [Vec<Input>; 3] {
    let lands = vec![Input::Press(PALM, spot), Input::Move(PALM, spot + 2.0)];
    [vec![], vec![Input::Release(PALM, spot)], vec![Input::Cancel(PALM)]].map(|then| [lands.clone(), then].concat())
}

#[test]
fn a_palm_never_takes_the_paddle_whether_it_lands_before_or_after_the_finger() {
    let at = |x| vec2(x, 600.0);
    let sliding = |x| vec![Input::Press(PALM, at(x)), Input::Move(PALM, at(x) - vec2(0.0, 60.0))];
    let mut cases: Vec<_> =
        palms(at(4.0)).into_iter().flat_map(|palm| [(palm.clone(), vec![]), (vec![], palm)]).collect();
    cases.extend([(sliding(4.0), vec![]), (vec![], [sliding(100.0), vec![Input::Move(PALM, at(30.0))]].concat())]);
    for (before, during) in cases {
        let mut console = started("bounce/endless");
        console.send(&before);
        let start = paddle(&console);
        console.send(&[
            Input::Press(FINGER, at(200.0)),
            Input::Move(FINGER, at(205.0)),
            Input::Move(FINGER, at(225.0)),
        ]);
        console.send(&during);
        console.send(&[Input::Move(FINGER, at(250.0))]);
        assert!((paddle(&console) - start - 60.0).abs() < 1.0, "{before:?} {during:?}: {}", paddle(&console) - start);
    }
}

#[test]
fn a_palm_that_lifts_does_not_serve_but_a_second_fingers_tap_does() {
    for (seconds, serves) in [(1.0, false), (0.1, true)] {
        let mut console = started("bounce/endless");
        console.send(&[Input::Press(FINGER, vec2(200.0, 600.0)), Input::Press(PALM, vec2(4.0, 500.0))]);
        console.wait(seconds);
        console.send(&[Input::Release(PALM, vec2(4.0, 500.0))]);
        console.key(Key::Pause);
        assert_eq!(!console.unfinished(&bounce::CABINET)[0].snapshot.contains("is_serve"), serves);
    }
}

fn planted(console: &mut Console) -> Vec<(usize, String)> {
    console.wait(0.1);
    console.key(Key::Pause);
    let state: garden::rules::State = ron::read(&console.unfinished(&garden::CABINET)[0].snapshot).unwrap();
    state
        .plants
        .iter()
        .enumerate()
        .filter_map(|(cell, plant)| Some((cell, plant.as_ref()?.kind.name().to_owned())))
        .collect()
}

#[test]
fn a_palm_never_drops_swaps_or_misplaces_a_dragged_card() {
    let spots = started("garden/classic");
    let spots = [spots.find("Cell", 44), spots.find("Card", 0), vec2(2.0, 638.0)];
    for palm in spots.into_iter().flat_map(palms) {
        let mut console = started("garden/classic");
        let (card, cell) = (console.find("Card", 1), console.find("Cell", 10));
        console.send(&[Input::Press(FINGER, card), Input::Move(FINGER, cell)]);
        console.send(&palm);
        console.send(&[Input::Release(FINGER, cell)]);
        assert_eq!(planted(&mut console), [(10, "wall".into())], "{palm:?}");
    }
}

#[test]
fn a_palm_beside_the_lawn_does_not_keep_a_chosen_card_from_being_planted() {
    let mut console = started("garden/classic");
    console.choose_numbered("Card", 1);
    console.send(&[Input::Press(PALM, vec2(2.0, 638.0))]);
    console.choose_numbered("Cell", 10);
    assert_eq!(planted(&mut console), [(10, "wall".into())]);
}

#[test]
fn a_palm_neither_ends_a_stroke_nor_presses_a_button_during_it() {
    let spots = Console::at("bounce/editor");
    for palm in [spots.find("Cell", 233), spots.find("Brush", 16), spots.find("Back", 0)].into_iter().flat_map(palms) {
        let mut console = Console::at("bounce/editor");
        let (first, last) = (console.find("Cell", 0), console.find("Cell", 233));
        console.send(&[Input::Press(FINGER, first)]);
        console.send(&palm);
        console.send(&[Input::Move(FINGER, first.with_x(last.x)), Input::Release(FINGER, first)]);
        assert_eq!(painted(&console, false), [Vec::from_iter(0..13)], "{palm:?}");
    }
}

#[test]
fn a_palm_neither_takes_a_button_from_a_finger_nor_blocks_the_menu_by_resting_on_one() {
    let spots = Console::at("");
    let (records, settings) = (spots.find("Records", 0), spots.find("Settings", 0));
    for palm in palms(settings) {
        let mut console = Console::at("");
        console.send(&[vec![Input::Press(FINGER, records)], palm, vec![Input::Release(FINGER, records)]].concat());
        assert_eq!(console.screen(), "records");
    }
    let mut console = Console::at("");
    console.send(&[Input::Press(PALM, settings)]);
    console.wait(1.1);
    console.choose("Records");
    assert_eq!(console.screen(), "records");
}

#[test]
fn a_held_key_goes_on_steering_through_a_pause_a_second_key_and_a_trip_to_another_window() {
    let interruptions: [fn(&mut Console); 3] = [
        |console| (0..2).for_each(|_| press(console, KeyCode::P)),
        |console| press(console, KeyCode::A),
        |console| {
            console.send(&[Input::Focus(false), Input::Focus(true)]);
            console.shell.queue.key_down_event(KeyCode::Left, KeyMods::default(), true);
            press(console, KeyCode::P);
        },
    ];
    for interruption in interruptions {
        let mut console = started("bounce/endless");
        hold(&mut console, KeyCode::Left, true);
        interruption(&mut console);
        console.until(Phase::Playing);
        let before = paddle(&console);
        console.wait(0.1);
        assert!(paddle(&console) < before - 20.0);
        hold(&mut console, KeyCode::Left, false);
        let before = paddle(&console);
        console.wait(0.1);
        assert_eq!(paddle(&console), before);
    }
}

#[test]
fn a_stick_moves_the_paddle_by_how_far_it_is_pushed_and_unplugging_it_pauses() {
    let travel = |push: f32| {
        let mut console = started("bounce/endless");
        let start = paddle(&console);
        console.tell(Message::Stick(push, 0.0));
        console.wait(0.1);
        (paddle(&console) - start, console)
    };
    let [resting, gentle, full, left] = [0.1, 0.5, 1.0, -1.0].map(|push| travel(push).0);
    assert!(
        resting == 0.0 && gentle > 5.0 && full > 4.0 * gentle && (left + full).abs() < 0.01,
        "{gentle} {full} {left}"
    );
    let (_, mut console) = travel(1.0);
    console.tell(Message::PadUnplugged);
    assert_eq!(console.shell.sign().phase, Phase::Paused);
}

#[test]
fn a_stick_moves_the_focus_once_for_each_push_and_a_trembling_one_lets_the_menu_rest() {
    let mut console = Console::at("");
    [0.7, 0.55, 0.9, 0.0].into_iter().for_each(|push| console.tell(Message::Stick(push, 0.1)));
    press_pad(&mut console, PadButton::A);
    assert_eq!(console.shell.sign().game.unwrap().name, "copter");
    for frame in 0..1000 {
        console.shell.receive(Message::Stick(0.01 * (frame % 5) as f32, 0.0));
        console.frame();
    }
    assert!(!console.shell.is_awake());
    console.send(&[Input::Focus(false)]);
    press_pad(&mut console, PadButton::B);
    assert_eq!(console.screen(), "title", "the pad is another window's");
}

fn bind(console: &mut Console, action: &'static str, code: KeyCode) {
    console.go("settings");
    console.choose_each(&["Keys", action]);
    press(console, code);
}

#[test]
fn a_rebound_action_leaves_its_old_key_and_no_action_is_ever_left_without_one() {
    let mut console = Console::at("");
    bind(&mut console, "Mute", KeyCode::K);
    let mut console = console.restart("");
    for (code, muted) in [(KeyCode::M, false), (KeyCode::K, true)] {
        press(&mut console, code);
        assert_eq!(console.profile().settings.muted, muted);
    }
    let codes =
        [KeyCode::K, KeyCode::X, KeyCode::Space, KeyCode::F, KeyCode::Enter, KeyCode::LeftControl, KeyCode::Key1];
    for (step, (_, name, _)) in ACTIONS.iter().cycle().step_by(3).take(30).enumerate() {
        bind(&mut console, name.0, codes[step % codes.len()]);
        let bindings = console.shell.stage().controls.bindings;
        let labels: std::collections::BTreeSet<_> =
            ACTIONS.iter().map(|(action, ..)| bindings.label(*action)).collect();
        assert!(labels.len() == ACTIONS.len() && labels.iter().all(|label| !label.is_empty()), "{labels:?}");
        assert_eq!(bindings.meaning(KeyCode::Enter), Some(Key::Action));
    }
}

#[test]
fn keys_are_named_as_the_players_keyboard_has_them() {
    let mut console = Console::at("");
    let named = [(KeyCode::Key1, "1"), (KeyCode::Kp4, "Num 4"), (KeyCode::KpAdd, "Num +"), (KeyCode::Comma, ",")];
    for (code, name) in named.into_iter().chain([(KeyCode::PageUp, "Page Up"), (KeyCode::Left, "Left arrow")]) {
        bind(&mut console, "Mute", code);
        console.assert_shows(&format!("Mute {name} "));
    }
    console.shell.queue.key_down_event(KeyCode::W, KeyMods::default(), false);
    console.shell.queue.char_event('z', KeyMods::default(), false);
    console.tell(Message::Legend(KeyCode::A, 'ф'));
    let mut console = console.restart("settings");
    console.choose("Keys");
    console.assert_shows("Left Ф Right D Up Z ");
}

#[test]
fn the_number_pad_picks_a_card() {
    let mut console = started("garden/classic");
    [KeyCode::Kp2, KeyCode::KpEnter].into_iter().for_each(|code| press(&mut console, code));
    assert_eq!(planted(&mut console), [(20, "wall".into())]);
}

#[test]
fn shortcuts_go_by_their_letter_as_each_system_gives_it() {
    let [ctrl, logo] = [KeyMods { ctrl: true, ..KeyMods::default() }, KeyMods { logo: true, ..KeyMods::default() }];
    for (letter, held) in [('v', ctrl), ('V', logo), ('\u{16}', ctrl), ('м', ctrl)] {
        let mut console = Console::at("");
        console.shell.queue.char_event(letter, held, false);
        console.frame();
        assert!(console.shell.context.requests.contains(&Request::Paste), "{letter:?}");
    }
}

#[test]
fn hints_name_the_device_in_use_and_the_players_own_key() {
    type Begin = fn(&mut Console);
    let ways: [(Begin, [&str; 2]); 4] = [
        (|console| console.choose("Start"), ["Tap to flap", "Drag to move"]),
        (
            |console| {
                let start = console.find("Start", 0);
                console.send(&[Input::Press(Pointer::Mouse, start), Input::Release(Pointer::Mouse, start)]);
            },
            ["Click to flap", "Click to serve"],
        ),
        (|console| press(console, KeyCode::J), ["J flaps", "Arrows move, J serves"]),
        (|console| press_pad(console, PadButton::A), ["A flaps", "Stick moves, A serves"]),
    ];
    for (begin, hints) in ways {
        for (address, hint) in ["flap", "bounce/endless"].into_iter().zip(hints) {
            let mut console = Console::at("");
            bind(&mut console, "Action", KeyCode::J);
            console.go(address);
            begin(&mut console);
            console.assert_shows(hint);
        }
    }
}

#[test]
fn the_screen_is_kept_on_only_while_something_plays() {
    let last = |console: &Console| {
        let mut requests = console.shell.context.requests.iter().rev();
        requests.find_map(|request| if let Request::KeepScreenOn(on) = request { Some(*on) } else { None })
    };
    let run =
        quadcade::replay::autoplay(&bounce::CABINET, bounce::CABINET.setup(bounce::ENDLESS, 1), 600).unwrap().recording;
    let mut console = Console::at(&format!("watch={}", run.code()));
    assert_eq!(last(&console), Some(true));
    console.until(Phase::Over);
    assert_eq!(last(&console), Some(false));
}

#[test]
fn four_people_take_seats_by_key_pad_and_corner_and_a_fifth_has_none() {
    let mut console = started("bounce/endless");
    let corner = |x, y| Input::Press(Pointer::Finger(7), vec2(x, y));
    let pad = |number, button| Input::Pad(PadId(number), button, true);
    let mut join = |input| {
        console.send(&[input]);
        console.shell.context.stage.controls.seats.join().map(|seat| seat.0)
    };
    let first = [Input::Keyboard(KeyCode::Q, true), pad(0, PadButton::A), pad(1, PadButton::A), corner(20.0, 600.0)];
    assert_eq!(first.map(&mut join), [0, 1, 2, 3].map(Some));
    let later =
        [corner(150.0, 400.0), pad(1, PadButton::Left), corner(300.0, 600.0), Input::Keyboard(KeyCode::E, true)];
    assert_eq!(later.map(&mut join), [Some(3), Some(2), None, None]);
}

#[test]
fn one_pad_letting_go_does_not_let_go_of_another() {
    let mut console = started("bounce/endless");
    for (pad, down) in [(0, true), (1, true), (1, false)] {
        console.tell(Message::Pad(PadId(pad), PadButton::Left, down));
    }
    assert_eq!(console.shell.stage().controls.held_keys.lean().keys, -1.0);
}
