//! Winding through a replay, and playing on from it.

use crate::support::console::{Console, level};
use quadcade::engine::input::Key;
use quadcade::games::{GAMES, flap, garden};
use quadcade::replay::{self, Playback, Recording, Timeline};
use quadcade::shell::Phase;

#[test]
fn a_jump_to_any_tick_gives_the_state_that_playing_there_does_and_replays_at_most_three_seconds() {
    for (game, mode) in GAMES.into_iter().flat_map(|game| (0..game.modes.len()).map(move |mode| (game, mode))) {
        let recording = replay::autoplay(game, game.setup(mode, 2), 6000).unwrap().recording;
        let (mut timeline, mut wound) = (Timeline::new(&recording).unwrap(), Playback::new(&recording).unwrap());
        timeline.explore(600.0);
        for target in [9, 2, 7, 0, 3].map(|tenths| recording.ticks * tenths / 10) {
            timeline.approach(target, &mut wound, &recording);
            assert!(target - wound.ticks < 360);
            let mut played = Playback::new(&recording).unwrap();
            assert!(wound.hurry(target, 600.0) && played.hurry(target, 600.0));
            assert_eq!(wound.run.hash(), played.run.hash(), "{game:?} {mode} at {target}");
        }
    }
}

#[test]
fn a_replay_is_taken_over_where_it_was_wound_to_and_sets_no_record() {
    let recording = replay::autoplay(&flap::CABINET, flap::CABINET.setup(0, 5), 7200).unwrap().recording;
    let mut console = Console::at(&format!("watch={}", recording.code()));
    console.key(Key::Pause);
    console.choose_numbered("Moment", 7);
    console.wait(0.3);
    console.assert_shows("0:45 / 1:00");
    let (score, before) = (console.shell.sign().score, console.profile().text());
    console.choose("Take over");
    for _ in 0..2 {
        assert_eq!((console.shell.sign().phase, console.shell.sign().score), (Phase::Countdown, score));
        assert!(console.results() >= score && score > 20);
        console.assert_shows("Practice sets no record.");
        console.choose("Share");
        assert!(console.shared().starts_with("#watch="));
        console.choose("Retry");
    }
    console.play_and_pause(0.1);
    assert_eq!(console.profile().text(), before);
}

#[test]
fn a_paused_lawn_is_a_link_that_a_friend_plays_on_from() {
    let mut console = Console::at("");
    console.take_over(&garden::CABINET, level(9, 1), 100);
    console.key(Key::Pause);
    console.choose("Ask a friend to take over");
    let (link, saved) = (console.shared(), console.unfinished(&garden::CABINET).remove(0));
    assert_eq!(Recording::find(&link).unwrap().ticks, saved.ticks);

    let mut friend = Console::at("");
    friend.open(&format!("Can you save my lawn? {link}"));
    friend.until(Phase::Over);
    friend.wait(0.6);
    friend.assert_shows("Can you save this run?");
    friend.key(Key::Action);
    assert_eq!((friend.screen(), friend.shell.sign().score), ("play", saved.score));
    friend.play_and_pause(4.0);
    assert!(friend.unfinished(&garden::CABINET).is_empty() && friend.profile().leagues(&garden::CABINET).is_empty());
}
