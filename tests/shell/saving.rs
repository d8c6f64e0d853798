//! The store: damage, other windows, full disks, imports and settings.

use crate::support::RELEASED_PROFILE;
use crate::support::console::{Console, keeper};
use quadcade::engine::input::Input;
use quadcade::games::{Cabinet, bounce, copter, flap, garden};
use quadcade::platform::{Message, Request};
use quadcade::profile::{Profile, SavedRun};
use quadcade::replay::Playback;
use std::fs;
use std::path::Path;

/// Ends a run in `game` with a score.
fn score(console: &mut Console, game: &'static Cabinet) -> u32 {
    console.take_over(game, game.setup(0, 1), 12);
    console.results()
}

fn best(console: &Console, game: &Cabinet) -> u32 {
    console.records(game).mode("classic").highest()
}

/// How long an unfinished run is. Its commands must replay to its snapshot.
fn checked_ticks(saved: &SavedRun) -> u32 {
    let mut playback = Playback::new(&saved.recording().unwrap()).unwrap();
    playback.hurry(u32::MAX, 60.0);
    assert_eq!(playback.run.snapshot(), saved.snapshot);
    playback.ticks
}

fn entry(folder: &Path, start: &str) -> std::path::PathBuf {
    let paths = [folder.to_owned(), folder.join("entries")].into_iter().flat_map(|folder| folder.read_dir().unwrap());
    let is_current = |name: &str| name.starts_with(start) && name.ends_with(".ron") && name.matches('.').count() == 1;
    paths.flatten().find(|file| is_current(file.file_name().to_str().unwrap())).unwrap().path()
}

#[test]
fn a_damaged_entry_is_set_aside_its_last_good_copy_is_used_and_the_player_is_told() {
    let damages: [fn(Vec<u8>) -> Vec<u8>; 3] = [
        |_| Vec::new(),
        |bytes| bytes[..bytes.len() / 2].to_vec(),
        |bytes| bytes.iter().map(|byte| byte ^ 0x95).collect(),
    ];
    for (damage, name) in
        damages.into_iter().flat_map(|damage| ["profile", "settings", "level", "run"].map(|name| (damage, name)))
    {
        let folder = tempfile::tempdir().unwrap();
        let mut console = Console::in_folder(folder.path(), "");
        console.open(RELEASED_PROFILE);
        let before = Profile::clone(console.profile());
        drop(console);
        let path = entry(folder.path(), name);
        let damaged = damage(fs::read(&path).unwrap());
        fs::write(&path, &damaged).unwrap();

        let mut console = Console::in_folder(folder.path(), "");
        assert!(**console.profile() == before && console.notice().contains("last good copy"), "{name}");
        assert_eq!(fs::read(path.with_extension("damaged-1.ron")).unwrap(), damaged);
        drop(console);
        assert_eq!(Console::in_folder(folder.path(), "").notice(), "");
    }
}

#[test]
fn a_profile_from_a_newer_release_is_never_overwritten() {
    let newer = "(quadcade_profile: 3, hats: [1, 2])";
    for name in ["profile.ron", "profile.spare.ron"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), newer).unwrap();
        let mut console = Console::in_folder(folder.path(), "");
        assert!(console.notice().contains("newer"));
        assert!(score(&mut console, &flap::CABINET) > 0);
        // Long enough for an automatic save.
        console.take_over(&garden::CABINET, garden::CABINET.setup(0, 1), 1);
        console.wait(3.5);
        drop(console);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), newer);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn unknown_fields_are_kept_wherever_they_stand_and_missing_ones_are_filled_in() {
    let current = Profile::read(RELEASED_PROFILE).unwrap().text().replacen("games:", "settings:(music:1),games:", 1);
    let hat = r#"Hat(size:-1.5e3,tags:["a\"),",None],worn:{1:true,},)"#;
    let places = [
        (RELEASED_PROFILE, &["quadcade_profile:", "muted:", "modes:", "best_assisted:", "snapshot:"][..]),
        (&current, &["games:", "music:", "modes:", "bests:", "full_speed:", "day:", "snapshot:", "history:", "text:"]),
    ];
    for (text, field) in places.into_iter().flat_map(|(text, fields)| fields.iter().map(move |field| (text, field))) {
        let console = Console::at("");
        let with_hat = text.replacen(field, &format!("hat: {hat}, {field}"), 1);
        console.disk.copies.borrow_mut().clear();
        console.disk.copies.borrow_mut().insert(("profile".into(), quadcade::platform::Slot::Current), with_hat);
        let mut console = console.restart("");
        let greeting = if *text == current { "" } else { "Welcome back" };
        assert_eq!(console.notice().split('!').next(), Some(greeting), "before {field}");
        assert_eq!(best(&console, &flap::CABINET), 48, "before {field}");
        score(&mut console, &copter::CABINET);
        assert!(console.restart("").profile().text().contains(&format!("hat:{hat},")), "before {field}");
    }
    assert_eq!(Profile::read("(quadcade_profile: 2, settings: (muted: true))").unwrap().settings.music, 70);
}

#[test]
fn two_windows_keep_each_others_records_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Console::in_folder(folder.path(), ""));
    let scores = [score(&mut first, &flap::CABINET), score(&mut second, &copter::CABINET)];
    first.profile().edit_settings(|settings| settings.music = 20);
    second.profile().edit_settings(|settings| settings.left_handed = true);
    drop((first, second));
    let mut console = Console::in_folder(folder.path(), "");
    assert_eq!([best(&console, &flap::CABINET), best(&console, &copter::CABINET)], scores);
    assert!(console.profile().settings.music == 20 && console.profile().settings.left_handed);
}

#[test]
fn two_windows_that_hear_of_each_others_saves_come_to_rest() {
    let mut first = Console::at("");
    let mut second = Console::on(&first.disk, "");
    first.open(RELEASED_PROFILE);
    score(&mut second, &flap::CABINET);
    for round in 0..3 {
        first.disk.log.take();
        [&mut first, &mut second].into_iter().for_each(|window| window.tell(Message::StoreChanged));
        assert!(round == 0 || first.disk.log.borrow().is_empty());
    }
    assert!(**first.profile() == **second.profile());
}

#[test]
fn an_automatic_save_writes_only_its_own_run_and_leaves_its_past_as_it_was_coded() {
    let (mut console, game) = (Console::at(""), &bounce::CABINET);
    console.open(RELEASED_PROFILE);
    console.take_over(game, game.setup(bounce::ENDLESS, 1), 200);
    let saved = |console: &Console| console.unfinished(game).pop().unwrap();
    let commands =
        |console: &Console| format!("{:?}", saved(console)).split("commands: Some(\"").nth(1).unwrap().to_owned();
    let past = commands(&console).split(' ').next().unwrap().to_owned();
    console.disk.log.take();
    console.send(&[Input::Key(quadcade::engine::input::Key::Left, true)]);
    console.wait(6.2);
    assert_eq!(*console.disk.log.borrow(), vec![format!("run-{}", saved(&console).version.id); 2]);
    assert!(checked_ticks(&saved(&console)) >= 206 * 120 && commands(&console).starts_with(&past) && past.len() > 2000);
    console.choose("Pause");
    let at_pause = checked_ticks(&saved(&console));
    assert_eq!(checked_ticks(&saved(&console.restart(""))), at_pause);
}

#[test]
fn a_save_that_failed_is_tried_again_once_there_is_room() {
    let wait_a_little = |console: &mut Console| console.wait(2.5);
    let hide = |console: &mut Console| console.send(&[Input::Focus(false)]);
    for then in [wait_a_little, hide] {
        let mut console = Console::at("bounce/editor");
        console.disk.fill();
        console.choose_numbered("Cell", 0);
        assert!(console.notice().contains("cannot be saved"));
        console.wait(20.0);
        console.assert_shows("Not saved");
        console.disk.room.set(None);
        then(&mut console);
        assert!(!console.words().contains("Not saved"));
        assert_eq!(Console::on(&console.disk, "").own_levels(&bounce::CABINET, false).len(), 1);
    }
}

#[test]
fn an_import_merges_and_a_bad_file_changes_nothing() {
    let mut console = Console::at("");
    let points = score(&mut console, &copter::CABINET);
    let before = Profile::clone(console.profile());
    for bad in [&RELEASED_PROFILE[..900], "hello", &RELEASED_PROFILE.replace("profile:1", "profile:9")] {
        console.open(bad);
        assert_eq!(**console.profile(), before);
    }
    console.open(&format!("\u{feff}{}", RELEASED_PROFILE.replace('\n', "\r\n")));
    let runs = console.records(&copter::CABINET).mode("classic").recent();
    assert_eq!(runs.iter().map(|(_, run)| run.score).collect::<Vec<_>>(), [points, 34]);
}

#[test]
fn an_import_only_offers_its_settings() {
    let german = RELEASED_PROFILE.replace("speed:100,", "speed:50, language: \"de\",");
    for (answer, expected) in [(Some("Keep mine"), ("en", 100)), (None, ("en", 100)), (Some("Use them"), ("de", 50))] {
        let mut console = Console::at("");
        console.open(&german);
        match answer {
            Some(answer) => console.answer(answer),
            None => console.tell(Message::Back),
        }
        let mut console = console.restart("");
        assert_eq!(best(&console, &flap::CABINET), 48);
        let settings = &console.profile().settings;
        assert_eq!((settings.language.as_deref().unwrap(), settings.speed), expected);
    }
}

#[test]
fn merging_gives_the_same_either_way_round_and_changes_nothing_the_second_time() {
    let mut console = Console::at("");
    score(&mut console, &flap::CABINET);
    let (ours, theirs) = (Profile::clone(console.profile()), Profile::read(RELEASED_PROFILE).unwrap());
    let merged = |profiles: &[&Profile]| {
        let mut sum = keeper(std::rc::Rc::<crate::support::disk::Disk>::default().store());
        profiles.iter().for_each(|profile| sum.import(profile).unwrap());
        sum.text()
    };
    assert_eq!(merged(&[&ours, &theirs]), merged(&[&theirs, &ours, &theirs, &ours]));
}

#[test]
fn a_streak_counts_days_in_a_row_and_a_clock_set_back_loses_nothing() {
    let mut console = Console::at("");
    let profile = console.profile();
    [100, 101, 103, 104].into_iter().for_each(|day| profile.edit_records(&flap::CABINET).dailies.raise(day, 1, false));
    profile.edit_records(&bounce::CABINET).dailies.raise(102, 0, true);
    profile.edit_records(&bounce::CABINET).late_dailies.raise(99, 5, false);
    assert_eq!([104, 105, 106, 101, 104].map(|today| profile.streak(today)), [5, 5, 0, 2, 5]);
}

#[test]
fn a_browser_is_asked_to_keep_real_progress_and_the_player_is_told_once_if_it_may_not() {
    let is_asked = |console: &Console| console.shell.context.requests.contains(&Request::KeepStorage);
    let mut console = Console::at("flap");
    console.choose("Start");
    console.results();
    assert!(!is_asked(&console));
    console.open(RELEASED_PROFILE);
    assert!(is_asked(&console));
    console.tell(Message::StorageMayGo);
    console.wait(4.0);
    assert_eq!(console.notice(), "", "it would hide the score");
    for seconds in [0.2, 5.0] {
        console = console.restart("flap");
        console.tell(Message::StorageMayGo);
        assert!(console.notice().contains("Export a copy"));
        console.wait(seconds);
    }
    let mut console = console.restart("");
    console.tell(Message::StorageMayGo);
    assert!(is_asked(&console) && console.notice().is_empty());
}

#[test]
fn the_import_of_one_entry_says_that_it_is_only_a_part() {
    let mut console = Console::at("");
    console.open(RELEASED_PROFILE);
    let entry = console.disk.copies.borrow()[&("profile".into(), quadcade::platform::Slot::Current)].clone();
    let mut other = Console::at("");
    other.open(&entry);
    assert!(other.notice().contains("only part of a profile") && best(&other, &flap::CABINET) == 48);
    console.open(&other.profile().text());
    assert_eq!(console.notice(), "Profile imported and merged.");
}
