//! Tickets, the stalls that they open, and the Quadathlon.

use crate::support::console::{Console, DAY, TODAY};
use quadcade::engine::art;
use quadcade::engine::finery::Wear;
use quadcade::engine::input::Key;
use quadcade::games::{GAMES, LEG, STALLS, bounce, flap, garden};
use quadcade::replay::{self, Playback};

fn tickets(console: &mut Console) -> u32 {
    console.profile().tickets()
}

#[test]
fn a_lost_run_earns_a_ticket_and_the_results_show_a_mission_moving() {
    let mut console = Console::at("flap");
    console.choose("Start");
    assert_eq!(console.results(), 0);
    console.wait(1.0);
    console.assert_shows("+1 Candyfloss 1/120");
    console.take_over(&flap::CABINET, flap::CABINET.setup(1, 1), 12);
    let score = console.results();
    console.assert_shows(&format!("Score 10 in any mode. {score}/10"));
    assert!(tickets(&mut console) > 4);
}

#[test]
fn the_tickets_of_two_devices_add_up_once_and_a_returning_player_is_credited() {
    let [mut phone, mut laptop] = [(); 2].map(|()| Console::at("flap"));
    for console in [&mut phone, &mut laptop] {
        console.choose("Start");
        console.results();
    }
    let exported = laptop.profile().text();
    (0..2).for_each(|_| phone.open(&exported));
    assert_eq!(tickets(&mut phone), 2);
    phone.open(include_str!("../fixtures/0.2.2/profile.ron"));
    assert!(tickets(&mut phone) >= STALLS[2].tickets, "{}", tickets(&mut phone));
}

#[test]
fn a_stall_opens_at_its_tickets_with_a_word_on_the_results() {
    let mut console = Console::at("");
    console.give_tickets(STALLS[0].tickets - 1);
    console.choose("Fair");
    assert!(!console.offers("Use"));
    console.go("flap");
    console.choose("Start");
    console.results();
    console.assert_shows("Open at the fair: Candyfloss");
    console.go("fair");
    console.choose("Use");
    assert_eq!(console.restart("flap").shell.stage().worn(Wear::Trail), Some("floss"));
}

#[test]
fn one_hat_is_worn_at_a_time_and_shows_in_play() {
    let mut console = Console::at("");
    console.give_tickets(STALLS[11].tickets);
    console.wait(0.5);
    assert!(console.draws(&art::SPARK));
    console.go("fair");
    [1, 11, 4].into_iter().for_each(|stall| console.choose_numbered("Use", stall));
    assert!(!console.profile().is_wearing(&STALLS[1]));
    for (game, sprite) in [
        (&flap::CABINET, &flap::art::HAT_CROWN),
        (&bounce::CABINET, &bounce::art::PADDLE_GOLD),
        (&garden::CABINET, &garden::art::ORNAMENT_GNOME),
    ] {
        console.take_over(game, game.setup(1, 1), 1);
        let pages = console.shell.stage().canvas.pages();
        assert!(pages & sprite.page.bit() != 0 && (game == &bounce::CABINET || console.draws(sprite)), "{game:?}");
    }
}

#[test]
fn the_crossovers_and_the_jukebox_are_reached_only_through_their_stalls() {
    let mut console = Console::at("bounce/skittles");
    assert_eq!(console.screen(), "fair");
    console.go("jukebox");
    assert_eq!(console.screen(), "fair");
    console.give_tickets(STALLS[11].tickets);
    for (stall, mode) in [(2, "skittles"), (5, "alley"), (7, "stampede")] {
        console.go("fair");
        console.choose_numbered("Play", stall);
        console.play_and_pause(1.0);
        assert_eq!(console.shell.sign().mode, mode);
    }
    for game in GAMES {
        console.go(&format!("jukebox/{}", game.name));
        for tune in 0..(game.pack.tunes)().len() {
            console.choose_numbered("Listen", tune + 1);
            assert_eq!(console.shell.music().unwrap().tune, tune);
        }
        let outline = quadcade::shell::outline_of(console.shell.stage());
        assert_eq!(outline.matches("\tListen: ").count(), 1 + (game.pack.tunes)().len(), "a tune has no name");
    }
}

#[test]
fn each_leg_opens_the_next_and_hands_it_a_gift_and_four_make_a_result() {
    let mut console = Console::at("");
    console.choose("Quadathlon");
    let mut score = 0;
    for (index, game) in GAMES.into_iter().enumerate() {
        assert!(!console.offers("Share"));
        console.choose_numbered("Play", index);
        console.play_and_pause(0.2);
        let run = console.unfinished(game).remove(0);
        let setup = run.setup().unwrap();
        assert_eq!((run.mode.as_str(), &setup), (LEG, &game.leg_setup(TODAY, score)));
        assert!(index == 0 || game.gift_for(score) > 0);
        console.profile().end(&run.version);
        console.take_over(game, setup, game.relay.seconds as u32 - 1);
        score = console.results();
        console.choose("Next");
    }
    console.choose("Share");
    let result = console.shared();
    assert!(result.lines().zip(GAMES).all(|(line, game)| line.contains(game.title)), "{result}");
    assert!(result.contains(&format!("Bounce {score}\n")) && result.ends_with(&format!("#quadathlon/{TODAY}")));

    let mut friend = Console::at("");
    friend.date += DAY;
    friend.open(&result);
    friend.assert_shows("2027-01-02");
    friend.choose("Play");
    friend.play_and_pause(0.2);
    assert_eq!(friend.unfinished(GAMES[0])[0].seed, u64::from(TODAY));
}

#[test]
fn a_gift_changes_the_leg_and_is_never_more_than_its_most() {
    for game in &GAMES[1..] {
        let after = |score| {
            let mut playback =
                Playback::new(&replay::autoplay(game, game.leg_setup(TODAY, score), 3000).unwrap().recording);
            playback.as_mut().unwrap().hurry(u32::MAX, 60.0);
            playback.unwrap().run.hash()
        };
        assert_ne!(after(0), after(1000), "{game:?}");
        assert_eq!(game.gift_for(u32::MAX), game.relay.gift.as_ref().unwrap().most);
    }
}

#[test]
fn the_hub_keeps_its_focus_on_the_game_that_was_left() {
    let mut console = Console::at("");
    console.choose("Garden");
    [Key::Back, Key::Action].into_iter().for_each(|key| console.key(key));
    assert_eq!(console.address(), "garden");
}
