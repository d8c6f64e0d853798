use crate::support::RELEASED_PROFILE;
use crate::support::console::{Console, level};
use quadcade::engine::input::{Input, Key, KeyCode};
use quadcade::engine::vec2;
use quadcade::games::tap_flight::voyage::{ADVENTURE, JOURNEY, PARTY};
use quadcade::games::{Setup, copter, flap};
use quadcade::platform::{Message, PadButton, PadId};
use quadcade::profile::Profile;
use quadcade::replay::{self, Recording};
use quadcade::shell::Phase;

#[test]
fn a_key_a_gamepad_a_corner_and_a_bot_each_fly_their_own_seat() {
    let mut console = Console::at("flap/party");
    console.choose("Start");
    console.until(Phase::Playing);
    let key =
        |console: &mut Console| console.send(&[Input::Keyboard(KeyCode::M, true), Input::Keyboard(KeyCode::M, false)]);
    let pad = |console: &mut Console| {
        [true, false].into_iter().for_each(|down| console.tell(Message::Pad(PadId(0), PadButton::A, down)))
    };
    let corner = |console: &mut Console| console.tap(vec2(20.0, 600.0));
    for press in [key, key, pad, corner] {
        press(&mut console);
    }
    console.choose("Add a bot");
    console.wait(1.6);
    for press in [corner, key, pad] {
        press(&mut console);
    }
    console.key(Key::Pause);
    let commands = console.unfinished(&flap::CABINET)[0].recording().unwrap().commands.unwrap();
    let codes: Vec<_> = commands.into_iter().map(|(_, code)| code).filter(|code| *code != 3).collect();
    assert_eq!((codes, console.profile().settings.muted), (vec![4, 0, 4, 4, 5, 2, 0, 1], false));
    console.choose("Resume");
    console.results();
    console.assert_shows("Bot 4 wins!");
}

#[test]
fn a_party_ends_on_a_podium_and_a_journey_in_an_arrival() {
    let last = Setup { mode: JOURNEY, ..level(30, 1) };
    let endings = [
        (&copter::CABINET, copter::CABINET.setup(PARTY, 1), "Player 1 wins! 1 2 3 4"),
        (&flap::CABINET, last.clone(), "Home at last!"),
        (&copter::CABINET, last, "Welcome to Mars!"),
    ];
    for (game, setup, words) in endings {
        let length = replay::autoplay(game, setup.clone(), u32::MAX).unwrap().recording.ticks;
        let mut console = Console::at("");
        console.take_over_after(game, setup, length - 20);
        console.wait(3.0);
        console.assert_shows(words);
        console.until(Phase::Over);
    }
}

#[test]
fn a_released_players_characters_are_kept_and_a_new_player_has_to_earn_them() {
    let released = Profile::read(RELEASED_PROFILE).unwrap();
    let owned = |profile: &Profile| {
        (0..12).filter(|place| profile.game(&flap::CABINET).has_unlocked(&flap::CABINET, *place)).collect::<Vec<_>>()
    };
    assert_eq!(owned(&released)[..5], [0, 1, 2, 3, 4]);
    let mut console = Console::at("");
    console.take_over(&flap::CABINET, flap::CABINET.setup(1, 1), 120);
    console.results();
    assert_eq!(owned(console.profile()), [0]);
}

#[test]
fn the_picked_character_flies_the_new_modes_and_a_rival_brings_its_own() {
    let mut console = Console::at("");
    console.open(RELEASED_PROFILE);
    console.go("flap/adventure");
    while !console.words().contains("Light and floaty") {
        console.choose("Next");
    }
    let choice = |console: &mut Console| {
        console.play_and_pause(0.1);
        console.unfinished(&flap::CABINET).pop().unwrap().recording().unwrap().setup.choice
    };
    console.choose("New run");
    assert_eq!(choice(&mut console), "flamingo");
    let rival =
        replay::autoplay(&flap::CABINET, Setup { choice: "dodo".into(), ..flap::CABINET.setup(ADVENTURE, 5) }, 900)
            .unwrap();
    console.open(&rival.recording.code());
    console.until(Phase::Title);
    console.choose("Play");
    assert_eq!(choice(&mut console), "dodo");
}

#[test]
fn pickups_add_up_across_runs_and_devices_however_often_they_are_merged() {
    let setup = Setup { mode: JOURNEY, ..level(1, 1) };
    let run = crate::support::won(&flap::CABINET, &setup);
    let [mut phone, mut desk] = [0, 1].map(|_| Console::at(""));
    let count = |console: &mut Console| console.count(&Recording::new(&flap::CABINET, setup.clone()), &*run);
    count(&mut phone);
    let each = phone.records(&flap::CABINET).measure("all_pickups");
    count(&mut phone);
    count(&mut desk);
    (0..2).for_each(|_| phone.open(&desk.profile().text()));
    assert!(each > 0 && phone.records(&flap::CABINET).measure("all_pickups") == 3 * each);
}
