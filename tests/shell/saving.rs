use crate::support::console::Console;
use quadcade::games::{Cabinet, GAMES, bounce, copter, flap, garden};
use quadcade::platform::{Message, Store};
use quadcade::profile::{Keeper, Profile};
use quadcade::replay::{Playback, Recording};
use quadcade::shell::Phase;
use std::fs;
use std::rc::Rc;

const FORMAT_ONE: &str = include_str!("../fixtures/profile-1.ron");

/// Ends a run in `game` with a score.
fn score(console: &mut Console, game: &'static Cabinet) -> u32 {
    console.take_over(game, game.setup(0, 1), 12);
    console.results()
}

fn best(console: &Console, game: &Cabinet) -> u32 {
    console.shell.context.profile.game(game).mode("classic").best
}

/// How long the unfinished run is. Its code must replay to its snapshot.
fn saved_ticks(profile: &Profile, game: &Cabinet) -> u32 {
    let saved = &profile.game(game).unfinished;
    let mut playback = Playback::new(&Recording::find(&saved.code).unwrap()).unwrap();
    playback.hurry(u32::MAX, 60.0);
    assert_eq!(playback.run.snapshot(), *saved.snapshot);
    playback.ticks
}

fn reopened(console: Console, damage: impl FnOnce(&std::path::Path)) -> Console {
    let folder = Rc::clone(&console.folder);
    drop(console);
    damage(folder.path());
    Console::in_folder(folder, "")
}

#[test]
fn a_profile_of_format_one_opens_whole_and_its_runs_continue() {
    let mut console = reopened(Console::at(""), |folder| fs::write(folder.join("profile.ron"), FORMAT_ONE).unwrap());
    let mut profile = Profile::clone(&console.shell.context.profile);
    assert_eq!(profile.text(), FORMAT_ONE);
    assert!(
        best(&console, &flap::CABINET) > 0
            && profile.game(&garden::CABINET).levels_won() == 1
            && profile.game(&bounce::CABINET).own_levels().len() == 1
    );
    for game in GAMES {
        console.tell(Message::Address(game.name.into()));
        console.choose("Continue");
        assert_eq!(console.shell.sign().phase, Phase::Countdown);
    }
}

#[test]
fn a_damaged_profile_is_set_aside_the_last_good_copy_is_used_and_the_player_is_told() {
    let damages: [fn(Vec<u8>) -> Vec<u8>; 3] = [
        |_| Vec::new(),
        |bytes| bytes[..bytes.len() / 2].to_vec(),
        |bytes| bytes.iter().map(|byte| byte ^ 0x95).collect(),
    ];
    for damage in damages {
        let mut console = Console::at("");
        let (points, mut damaged) = (score(&mut console, &flap::CABINET), Vec::new());
        let console = reopened(console, |folder| {
            damaged = damage(fs::read(folder.join("profile.ron")).unwrap());
            fs::write(folder.join("profile.ron"), &damaged).unwrap();
        });
        assert!(best(&console, &flap::CABINET) == points && console.notice().contains("last good copy"));
        assert_eq!(fs::read(console.folder.path().join("profile.damaged-1.ron")).unwrap(), damaged);
        assert_eq!(console.restart("").notice(), "");
    }
}

#[test]
fn a_profile_from_a_newer_release_is_never_overwritten() {
    let newer = "(quadcade_profile: 2, hats: [1, 2])";
    for name in ["profile.ron", "profile.spare.ron"] {
        let mut console = reopened(Console::at(""), |folder| {
            fs::remove_file(folder.join("profile.ron")).unwrap();
            fs::write(folder.join(name), newer).unwrap();
        });
        assert!(console.notice().contains("newer"));
        assert!(score(&mut console, &flap::CABINET) > 0);
        // Long enough for an automatic save.
        console.take_over(&garden::CABINET, garden::CABINET.setup(0, 1), 1);
        console.wait(3.5);
        assert_eq!(fs::read_to_string(console.restart("").folder.path().join(name)).unwrap(), newer);
    }
}

#[test]
fn two_windows_keep_each_others_records() {
    let mut first = Console::at("");
    let mut second = Console::in_folder(Rc::clone(&first.folder), "");
    let scores = [score(&mut first, &flap::CABINET), score(&mut second, &copter::CABINET)];
    drop(first);
    let console = second.restart("");
    assert_eq!([best(&console, &flap::CABINET), best(&console, &copter::CABINET)], scores);
}

#[test]
fn an_automatic_save_is_whole_whichever_of_its_frames_another_window_saves_in() {
    for frames in 177..188 {
        let mut console = Console::at("");
        let file = console.folder.path().join("profile.ron");
        console.take_over(&garden::CABINET, garden::CABINET.setup(0, 1), 60);
        console.shell.context.profile.flush();
        (0..frames).for_each(|_| console.frame());
        let mut other = Keeper::open(Store::open(Some(console.folder.path().into())));
        other.edit().game_mut(&flap::CABINET).dailies.insert(100, 7);
        drop(other);
        console.wait(0.2);
        console.shell.context.profile.flush();

        let stored = Profile::read(&fs::read_to_string(file).unwrap()).unwrap();
        assert!(saved_ticks(&stored, &garden::CABINET) > 62 * 120, "after {frames} frames");
        assert_eq!(stored.game(&flap::CABINET).dailies.get(&100), Some(&7), "after {frames} frames");
    }
}

#[test]
fn a_long_runs_automatic_save_is_whole_and_never_undoes_a_pauses() {
    let (mut console, game) = (Console::at(""), &bounce::CABINET);
    let saved = |console: &Console| saved_ticks(&console.shell.context.profile, game);
    console.take_over(game, game.setup(bounce::ENDLESS, 1), 200);
    console.wait(3.5);
    assert!(saved(&console) >= 203 * 120);
    // Into the frames of the next one.
    console.wait(2.6);
    assert!(saved(&console) < 204 * 120);
    console.choose("Pause");
    let at_pause = saved(&console);
    console.choose("Resume");
    console.until(Phase::Playing);
    console.wait(1.0);
    assert!(at_pause > 206 * 120 && saved(&console) == at_pause);
}

#[test]
fn an_import_merges_and_a_bad_file_changes_nothing() {
    let mut console = Console::at("");
    let points = score(&mut console, &copter::CABINET);
    let before = Profile::clone(&console.shell.context.profile);
    for bad in [&FORMAT_ONE[..900], "hello", &FORMAT_ONE.replace("profile:1", "profile:9")] {
        console.tell(Message::Text(bad.into()));
        assert_eq!(*console.shell.context.profile, before);
    }
    console.tell(Message::Text(format!("\u{feff}{}", FORMAT_ONE.replace('\n', "\r\n"))));
    assert!(
        best(&console, &copter::CABINET) >= points
            && console.shell.context.profile.game(&garden::CABINET).levels_won() == 1
    );
}

#[test]
fn merging_gives_the_same_either_way_round_and_changes_nothing_the_second_time() {
    let mut console = Console::at("");
    score(&mut console, &flap::CABINET);
    let (ours, theirs) = (Profile::clone(&console.shell.context.profile), Profile::read(FORMAT_ONE).unwrap());
    let merged = |first: &Profile, others: &[&Profile]| {
        let mut sum = first.clone();
        others.iter().for_each(|other| sum.merge(other));
        sum.text()
    };
    assert_eq!(merged(&ours, &[&theirs]), merged(&theirs, &[&ours, &theirs, &ours]));
}

#[test]
fn a_streak_counts_days_in_a_row_and_a_clock_set_back_loses_nothing() {
    let mut profile = Profile::default();
    profile.game_mut(&flap::CABINET).dailies.extend([(100, 1), (101, 1), (103, 1), (104, 1)]);
    profile.game_mut(&bounce::CABINET).dailies.insert(102, 0);
    assert_eq!([104, 105, 106, 101, 104].map(|today| profile.streak(today)), [5, 5, 0, 2, 5]);
}
