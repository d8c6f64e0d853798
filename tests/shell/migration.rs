//! What released versions stored opens whole.

use crate::support::RELEASED_PROFILE;
use crate::support::console::{Console, keeper};
use crate::support::disk::Disk;
use quadcade::engine::input::{Bindings, Key, KeyCode};
use quadcade::games::{GAMES, bounce, copter, flap, garden};
use quadcade::platform::Slot;
use quadcade::profile::Profile;
use quadcade::replay::Recording;
use quadcade::shell::Phase;
use std::rc::Rc;

fn disk_with(text: &str) -> Rc<Disk> {
    let disk = Rc::<Disk>::default();
    disk.copies.borrow_mut().extend([Slot::Current, Slot::Spare].map(|slot| (("profile".into(), slot), text.into())));
    disk
}

#[track_caller]
fn assert_holds_the_released_profile(console: &mut Console) {
    let bests = GAMES.map(|game| {
        let bests = game.modes.iter().map(|mode| console.records(game).mode(mode.name).highest());
        bests.filter(|best| *best > 0).collect::<Vec<_>>()
    });
    assert_eq!(bests, [vec![48, 29, 51], vec![34, 36, 40], vec![3520, 50, 29], vec![4755, 23185]]);
    let stars = |game| {
        (1..=40).map(|level| console.records(game).mode("campaign").stars_on(level).to_string()).collect::<String>()
    };
    assert_eq!(stars(&garden::CABINET), format!("333333333311233333333332{}", "0".repeat(16)));
    assert_eq!(stars(&bounce::CABINET), "3".repeat(40));
    assert_eq!(console.records(&bounce::CABINET).mode("campaign").best_on(13).highest(), Some(3755));
    assert_eq!(GAMES.map(|game| console.records(game).dailies.at(20_819).highest()), [48, 34, 29, 23185].map(Some));
    assert_eq!(console.records(&bounce::CABINET).measure("combo"), 71);
    assert_eq!(console.records(&garden::CABINET).mode("campaign").recent().len(), 20);
    let levels = console.own_levels(&bounce::CABINET, false);
    assert_eq!(
        levels.iter().map(|text| bounce::CABINET.name_of_file(text)).collect::<Vec<_>>(),
        ["Café № 1", "Two Rows"]
    );
    for (game, score) in GAMES.into_iter().zip([17, 13, 420, 2345]) {
        // The bests above say which modes it has played.
        for mode in game.modes.iter().filter(|mode| console.records(game).mode(mode.name).highest() > 0) {
            let records = console.shell.context.profile.game(game).mode(mode.name);
            let ghost = console.shell.context.profile.replay(records.ghost().unwrap()).unwrap();
            assert_eq!(Recording::find(ghost).unwrap().claimed_score, records.highest());
        }
        console.go(game.name);
        console.choose("Continue");
        assert_eq!((console.shell.sign().phase, console.shell.sign().score), (Phase::Countdown, score));
    }
}

#[test]
fn the_released_profile_opens_whole_from_a_folder_and_by_import_and_again_once_migrated() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("profile.ron"), RELEASED_PROFILE).unwrap();
    for _ in 0..2 {
        assert_holds_the_released_profile(&mut Console::in_folder(folder.path(), ""));
        assert!(
            std::fs::read_to_string(folder.path().join("profile.ron")).unwrap().starts_with("(quadcade_profile:2,")
        );
    }
    let mut console = Console::at("");
    (0..2).for_each(|_| console.open(RELEASED_PROFILE));
    assert_holds_the_released_profile(&mut console.restart(""));
}

#[test]
fn so_does_its_export_in_format_two() {
    assert_holds_the_released_profile(&mut Console::on(&disk_with(include_str!("../fixtures/profile-2.ron")), ""));
}

#[test]
fn a_migration_that_is_killed_at_any_write_or_runs_out_of_room_loses_nothing() {
    let whole = keeper(disk_with(RELEASED_PROFILE).store()).text();
    for step in 0..40 {
        let disks = [(); 2].map(|()| disk_with(RELEASED_PROFILE));
        disks[0].writes_left.set(Some(step));
        disks[1].room.set(Some(disks[1].used() + 1000 * step as usize));
        for disk in disks {
            drop(keeper(disk.store()));
            disk.writes_left.set(None);
            disk.room.set(None);
            assert!(keeper(disk.store()).text() == whole, "step {step}");
        }
    }
}

#[test]
fn the_settings_and_picks_of_format_one_are_the_devices_own() {
    let text = RELEASED_PROFILE
        .replace("speed:100,", "speed:50, language: \"de\", reduced_motion: true,")
        .replace("keys:[", "keys:[(\"J\", Action),")
        .replace("picks:{", "picks:{\"copter\": (1, 4),");
    let mut console = Console::on(&disk_with(&text), "").restart("");
    let settings = &console.profile().settings;
    assert_eq!((settings.speed, settings.language.as_deref(), settings.reduced_motion), (50, Some("de"), Some(true)));
    assert_eq!(Bindings::new(&settings.keys, &settings.key_letters).meaning(KeyCode::J), Some(Key::Action));
    let pick = &settings.picks[copter::CABINET.name];
    assert_eq!((pick.mode.as_str(), pick.character.as_str()), ("cruise", "astronaut"));
}

#[test]
fn two_old_levels_that_were_given_one_number_both_survive() {
    let mut console = Console::at("");
    console.open(RELEASED_PROFILE);
    console.open(&RELEASED_PROFILE.replace("Two Rows", "Another"));
    assert_eq!(console.own_levels(&bounce::CABINET, false).len(), 3);
}

#[test]
fn an_old_run_that_has_been_finished_does_not_come_back_with_its_profile() {
    let mut console = Console::on(&disk_with(RELEASED_PROFILE), "flap");
    console.choose("Continue");
    console.results();
    console.open(RELEASED_PROFILE);
    assert!(console.unfinished(&flap::CABINET).is_empty());
    assert_eq!(console.records(&flap::CABINET).mode("storm").recent().len(), 2);
}

#[test]
fn the_earliest_fixture_of_format_one_opens_and_its_runs_continue() {
    let profile = Profile::read(include_str!("../fixtures/profile-1.ron")).unwrap();
    assert_eq!(profile.game(&garden::CABINET).mode("campaign").levels_won(), 1);
    assert_eq!(profile.own_levels(&bounce::CABINET, false).len(), 1);
    assert_eq!(GAMES.map(|game| profile.unfinished(game).filter_map(|run| run.restore()).count()), [1; 4]);
}

#[test]
fn a_returning_player_is_told_once_of_their_tickets_and_a_new_one_never() {
    let is_told = |console: &mut Console| {
        console.wait(0.5);
        console
            .shell
            .context
            .notices
            .current()
            .is_some_and(|words| words.contains("tickets") && words.ends_with("2715"))
    };
    let mut console = Console::on(&disk_with(RELEASED_PROFILE), "");
    assert!(is_told(&mut console));
    assert!(!is_told(&mut console.restart("")));
    let mut importer = Console::at("");
    importer.open(RELEASED_PROFILE);
    assert!(!importer.profile().settings.has_fair_to_see);
}
