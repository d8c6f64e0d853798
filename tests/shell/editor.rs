//! No level is lost or replaced unless the player chose that.

use crate::support::console::{Console, DAY, WINDOWS};
use quadcade::engine::input::{Input, Key, KeyCode, Pointer};
use quadcade::games::{Level, bounce};
use quadcade::platform::Message;
use quadcade::profile::{MOST_LEVELS, OwnLevel};
use quadcade::replay::Recording;

const EDITOR: &str = "bounce/editor";

pub fn paint(console: &mut Console, cell: usize) {
    // Long enough not to be the second half of a double tap.
    console.wait(0.4);
    let (first, last) = (console.find("Cell", 0), console.find("Cell", 233));
    let share = quadcade::engine::vec2((cell % 13) as f32 / 12.0, (cell / 13) as f32 / 17.0);
    console.tap(first + (last - first) * share);
}

/// The painted cells of each level.
pub fn painted(console: &Console, binned: bool) -> Vec<Vec<usize>> {
    let cells = |text: &String| {
        let design = bounce::level::Design::sketch(text).unwrap();
        (0..design.cells.len()).filter(|cell| design.cells[*cell] != bounce::level::Kind::Empty).collect()
    };
    console.own_levels(&bounce::CABINET, binned).iter().map(cells).collect()
}

/// Two levels, of which the second is open.
fn with_two_levels() -> Console {
    let mut console = Console::at(EDITOR);
    [0, 1].into_iter().for_each(|cell| paint(&mut console, cell));
    console.choose("New level");
    paint(&mut console, 2);
    console
}

#[test]
fn a_level_is_painted_undone_kept_deleted_and_shared_to_another_editor() {
    let mut console = Console::at(EDITOR);
    let kept = |console: &Console| console.own_levels(&bounce::CABINET, false);
    console.choose("Play");
    assert_eq!(console.notice(), "Paint a brick that can be broken.");
    let (first, last) = (console.find("Cell", 0), console.find("Cell", 233));
    console.send(&[
        Input::Press(Pointer::Mouse, first),
        Input::Move(Pointer::Mouse, first.with_x(last.x)),
        Input::Release(Pointer::Mouse, first),
    ]);
    let one_row = kept(&console);
    assert!(one_row[0].contains("\"rrrrrrrrrrrrr\",\n  ]"));
    console.tap(last);
    assert_ne!(kept(&console), one_row);
    console.choose_each(&["Undo", "Delete"]);
    assert!(kept(&console).is_empty());
    console.choose("Undo");
    let mut console = console.restart(EDITOR);
    console.choose("Share");
    assert_eq!(Recording::find(&console.shared()).unwrap().setup.level, Level::Custom(one_row[0].clone()));
    let mut friend = Console::at(&format!("r={}", console.shared()));
    friend.choose_each(&["Keep", "Keep"]);
    assert_eq!(kept(&friend), one_row);
}

#[test]
fn a_double_tap_on_delete_bins_one_level_which_can_be_restored_another_day() {
    let mut console = with_two_levels();
    console.choose_each(&["Delete", "Delete"]);
    assert_eq!((painted(&console, false), painted(&console, true)), (vec![vec![0, 1]], vec![vec![2]]));
    let mut console = console.restart(EDITOR);
    console.choose_each(&["Bin", "Restore"]);
    paint(&mut console, 3);
    assert_eq!((painted(&console, false), painted(&console, true)), (vec![vec![0, 1], vec![2, 3]], vec![]));
}

#[test]
fn a_level_leaves_the_bin_for_good_only_after_a_question_and_no_import_brings_it_back() {
    let mut console = with_two_levels();
    let export = console.profile().text();
    console.choose_each(&["Delete", "Bin", "Delete"]);
    console.answer("Keep");
    assert_eq!(painted(&console, true).len(), 1);
    console.choose("Delete");
    console.answer("Delete");
    console.open(&export);
    let console = console.restart("");
    assert_eq!((painted(&console, false), painted(&console, true)), (vec![vec![0, 1]], vec![]));
    assert_eq!(console.disk.copies.borrow().keys().filter(|(name, _)| name.starts_with("level")).count(), 2);
}

#[test]
fn undo_and_redo_never_touch_another_level() {
    let mut console = with_two_levels();
    console.choose_each(&["New level", "Undo", "Previous", "Undo", "Previous", "Redo"]);
    assert_eq!(painted(&console, false), [vec![0, 1], vec![2]]);
    [5, 6].into_iter().for_each(|cell| paint(&mut console, cell));
    [Key::Undo, Key::Undo, Key::Undo, Key::Redo].into_iter().for_each(|key| console.key(key));
    assert_eq!(painted(&console, false), [vec![0, 1, 5], vec![2]]);
    paint(&mut console, 7);
    console.choose("Redo");
    assert_eq!(painted(&console, false), [vec![0, 1, 5, 7], vec![2]]);
}

#[test]
fn it_reopens_at_the_level_last_edited_whatever_the_clock_has_done() {
    let mut console = with_two_levels();
    console.date -= 365.0 * DAY;
    console.choose("Previous");
    paint(&mut console, 4);
    let mut console = console.restart(EDITOR);
    paint(&mut console, 5);
    assert_eq!(painted(&console, false), [vec![0, 1, 4, 5], vec![2]]);
}

#[test]
fn a_level_is_named_on_the_keyboard_or_on_the_drawn_keys() {
    let mut console = with_two_levels();
    let name = |console: &Console| bounce::CABINET.name_of_file(&console.own_levels(&bounce::CABINET, false)[1]);
    console.choose("Name");
    // M would mute, and Space would press Done.
    for (code, letter) in
        [(KeyCode::M, 'M'), (KeyCode::Space, ' '), (KeyCode::Key2, '"'), (KeyCode::E, 'é'), (KeyCode::X, 'x')]
    {
        console.send(&[Input::Keyboard(code, true), Input::Letter(letter)]);
    }
    console.send(&[Input::Keyboard(KeyCode::Backspace, true), Input::Keyboard(KeyCode::Enter, true)]);
    assert_eq!((name(&console).as_str(), console.profile().settings.muted), ("M \"é", false));
    console.choose("Name");
    (0..30).for_each(|index| console.choose_numbered("Letter", index % 26));
    console.choose("Done");
    assert_eq!(name(&console), "Abcdefghijklmnopqrstuvwx");
    console.choose_each(&["Name", "Erase", "Back", "Undo"]);
    assert_eq!(name(&console), "M \"é");
}

#[test]
fn edits_in_two_tabs_both_survive() {
    for (hear_each_other, expected) in [(true, vec![vec![0, 1, 2]]), (false, vec![vec![0, 1], vec![0, 2]])] {
        let mut first = Console::at(EDITOR);
        paint(&mut first, 0);
        let mut second = Console::on(&first.disk, EDITOR);
        paint(&mut first, 1);
        if hear_each_other {
            second.tell(Message::StoreChanged);
        }
        paint(&mut second, 2);
        drop(first);
        let mut levels = painted(&second.restart(""), false);
        levels.sort();
        assert_eq!(levels, expected);
    }
}

#[test]
fn an_edit_survives_a_deletion_that_did_not_know_of_it() {
    let mut first = Console::at(EDITOR);
    paint(&mut first, 0);
    let mut second = Console::on(&first.disk, EDITOR);
    paint(&mut first, 1);
    second.choose("Delete");
    assert_eq!((painted(&second, false), painted(&second, true)), (vec![vec![0, 1]], vec![vec![0]]));
}

#[test]
fn two_devices_whose_clock_was_once_ahead_each_keep_their_new_level() {
    let mut first = Console::at(EDITOR);
    first.date += 365.0 * DAY;
    paint(&mut first, 0);
    first.date -= 365.0 * DAY;
    let mut second = Console::at(EDITOR);
    second.open(&first.profile().text());
    first.choose("New level");
    paint(&mut first, 1);
    paint(&mut second, 2);
    first.open(&second.profile().text());
    assert_eq!(painted(&first, false).len(), 3);
}

#[test]
fn at_the_limit_no_level_is_made_kept_or_restored() {
    let mut console = with_two_levels();
    console.choose("Delete");
    for id in 1..MOST_LEVELS as u64 {
        let mut level = OwnLevel::new("bounce", id);
        level.text = format!("(name: \"{id}\", bricks: [])");
        console.profile().save_level(&mut level, id, 0.0);
    }
    let shared = bounce::CABINET.setup_of_file(include_str!("../../assets/bounce/levels/07.ron").into(), 0);
    let shared = format!("r={}", Recording::new(&bounce::CABINET, shared).code());
    for (address, steps) in [(EDITOR, &["New level"][..]), (EDITOR, &["Bin", "Restore"]), (&shared, &["Keep"])] {
        console.go(address);
        console.choose_each(steps);
        assert_eq!(
            (console.notice(), painted(&console, false).len()),
            ("You can keep 200 levels. Delete one first.", 200)
        );
    }
}

#[test]
fn the_second_half_of_a_double_tap_does_nothing_on_the_screen_that_the_first_brings_up() {
    let ways: [(&str, &[&str], &str); 4] = [
        ("bounce", &[], "Editor"),
        (EDITOR, &["Delete", "Bin"], "Restore"),
        (EDITOR, &["Play", "Pause"], "Leave"),
        (EDITOR, &["Name"], "Done"),
    ];
    for ((address, steps, last), window) in ways.into_iter().flat_map(|way| WINDOWS.map(|window| (way, window))) {
        for share in [0.1, 0.5, 0.9] {
            let mut console = with_two_levels();
            console.resize(window);
            console.go(address);
            console.choose_each(steps);
            let area = console.shell.stage().controls.shown.iter().find(|control| control.id.0 == last).unwrap().pixels;
            for _ in 0..2 {
                console.tap(area.point() + area.size() * quadcade::engine::vec2(share, 0.5));
                console.wait(0.12);
            }
            assert_eq!(
                (console.screen(), painted(&console, false)),
                ("editor", vec![vec![0, 1], vec![2]]),
                "{last} {window:?}"
            );
        }
    }
}

#[test]
fn a_level_that_is_deleted_elsewhere_while_it_is_being_named_keeps_its_bricks() {
    let mut first = with_two_levels();
    let mut second = Console::on(&first.disk, EDITOR);
    first.choose("Name");
    second.choose("Delete");
    first.tell(Message::StoreChanged);
    first.choose_each(&["Letter", "Done"]);
    assert_eq!(painted(&first, false), [vec![0, 1], vec![2]]);
}
