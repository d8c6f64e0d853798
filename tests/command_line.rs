//! The real binary, with no display.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The exit code, standard output and standard error.
fn quadcade(words: &[&str]) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadcade"));
    let output = command
        .args(words)
        .env_remove("DISPLAY")
        .env("HOME", home.path())
        .env("XDG_DATA_HOME", home.path())
        .output()
        .unwrap();
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "a profile was written");
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

#[test]
fn verify_repeats_autoplays_line_from_a_file_a_code_or_a_link() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let (status, line, _) = quadcade(&[
        "autoplay",
        "copter",
        "--mode",
        "cruise",
        "--seed",
        "18446744073709551615",
        "--seconds",
        "30",
        "--out",
        path,
    ]);
    assert!(status == 0 && line.starts_with(r#"{"game":"copter","mode":"cruise","seed":18446744073709551615,"ticks":3600,"score":12,"outcome":"running","hash":""#), "{line}");
    let code = fs::read_to_string(path).unwrap();
    for source in [path, code.trim(), &format!("https://example.org/q/#watch={code}")] {
        assert_eq!(quadcade(&["verify", source]), (0, line.clone(), String::new()));
    }
}

#[test]
fn a_level_by_number_or_file_implies_the_campaign() {
    for (game, level) in [("garden", "2"), ("bounce", "assets/bounce/levels/03.ron")] {
        let (_, line, _) = quadcade(&["autoplay", game, "--level", level, "--seed", "1"]);
        assert!(line.contains(r#""mode":"campaign""#) && line.contains(r#""outcome":"won""#), "{line}");
    }
}

#[test]
fn check_passes_good_files_and_names_the_file_line_and_cause_of_each_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    let bad = folder.path().join("bad.ron");
    fs::write(&bad, include_str!("../assets/garden/levels/01.ron").replace("shambler", "vampire")).unwrap();
    let (status, out, error) = quadcade(&[
        "check",
        "assets/bounce/levels/01.ron",
        bad.to_str().unwrap(),
        "assets/garden/modes/classic.ron",
        "Cargo.toml",
    ]);
    assert_eq!((status, out.matches(": ok").count()), (2, 2));
    assert!(
        error.contains("bad.ron:9: there is no zombie \"vampire\"")
            && error.contains("Cargo.toml:1: this is not a level file"),
        "{error}"
    );
}

#[test]
fn bad_input_exits_2_with_the_cause() {
    for (words, cause) in [
        (&["pong"][..], "there is no game \"pong\""),
        (&["flap", "--mode", "hard"], "choose from classic, breeze, storm"),
        (&["autoplay", "bounce", "--mode", "swarm"], "swarm has no runs"),
        (&["autoplay", "flap", "--level", "31"], "there is no level 31"),
        (&["autoplay", "garden", "--level", "999"], "there is no level 999"),
        (&["autoplay", "garden", "--level", "1", "--mode", "endless"], "only with a campaign"),
        (&["autoplay", "flap", "--seed", "-1"], "--seed needs"),
        (&["autoplay", "flap", "--seconds", "NaN"], "--seconds must be"),
        (&["verify", "Q1eJwAAA"], "damaged"),
        (&["verify", "nowhere.txt"], "not a code"),
        (&["check", "nowhere.ron"], "nowhere.ron: "),
        (&["check"], "wrong number of arguments"),
        (&["progress", "flap"], "wrong number of arguments"),
        (&["--fly"], "--fly"),
    ] {
        let (status, out, error) = quadcade(words);
        assert!(status == 2 && out.is_empty() && error.contains(cause), "{words:?}: {error}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_exits_with_one_clear_line() {
    let (status, _, error) = quadcade(&["flap"]);
    assert!(status == 1 && error.lines().count() == 1 && error.contains("display"), "{error}");
}

const RELEASED: &str = "tests/fixtures/0.2.2/profile.ron";

fn progress(folder: &Path, options: &[&str]) -> (i32, String, String) {
    quadcade(&[&["progress", "--data-dir", folder.to_str().unwrap()], options].concat())
}

/// Each file's name and bytes.
fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    let mut files: Vec<_> = paths
        .flat_map(|path| if path.is_dir() { contents(&path) } else { vec![(path.clone(), fs::read(path).unwrap())] })
        .collect();
    files.sort();
    files
}

#[test]
fn progress_reports_the_same_from_an_old_folder_an_import_and_an_export() {
    let [old, imported, exported] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    fs::copy(RELEASED, old.path().join("profile.ron")).unwrap();
    let before = contents(old.path());
    let (status, report, _) = progress(old.path(), &[]);
    assert_eq!((status, report.lines().count(), contents(old.path())), (0, 1, before));
    for part in [
        r#""best":{"breeze":29,"classic":48,"storm":51}"#,
        r#""stars":{"campaign":120}"#,
        r#""own_levels":["Café № 1","Two Rows"]"#,
        r#""unfinished":[{"mode":"storm","level":0,"score":17,"#,
        r#""unfinished":[{"mode":"campaign","level":7,"score":420,"#,
        r#""dailies":{"2027-01-01":48}"#,
    ] {
        assert!(report.contains(part), "no {part} in {report}");
    }
    let file = imported.path().join("all.ron");
    let file = file.to_str().unwrap();
    assert_eq!(progress(imported.path(), &["--import", RELEASED, "--export", file]).1, report);
    for source in [file, RELEASED] {
        assert_eq!(progress(exported.path(), &["--import", source]).1, report);
    }
    assert_eq!(progress(exported.path(), &[]).1, report);
}

#[test]
fn progress_lists_only_the_runs_that_restore() {
    let folder = tempfile::tempdir().unwrap();
    let spoilt = fs::read_to_string(RELEASED).unwrap().replace("sun:100,", "sun:(),");
    fs::write(folder.path().join("profile.ron"), spoilt).unwrap();
    assert_eq!(progress(folder.path(), &[]).1.matches(r#""unfinished":[]"#).count(), 1);
}

#[test]
fn an_import_that_is_bad_or_would_pass_8_mib_is_refused_with_nothing_changed() {
    let (folder, files) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let import = |text: String| {
        let file = files.path().join("profile.ron");
        fs::write(&file, text).unwrap();
        progress(folder.path(), &["--import", file.to_str().unwrap()])
    };
    let large = |field: &str| format!("(quadcade_profile: 2, {field}: \"{}\")", "x".repeat(5 << 20));
    assert_eq!(import(large("first")).0, 0);
    let before = contents(folder.path());
    for (text, cause) in [
        (large("second"), "8 MiB"),
        (large("first").repeat(2), "8 MiB"),
        ("(quadcade_profile: 2, games: {".into(), "damaged"),
        ("(quadcade_profile: 3)".into(), "newer"),
        ("hello".into(), "not a Quadcade profile"),
    ] {
        let (status, out, error) = import(text);
        assert!(status == 2 && out.is_empty() && error.contains(cause), "{error}");
        assert!(contents(folder.path()) == before);
    }
}

#[test]
#[cfg(unix)]
fn a_profile_that_is_a_symlink_is_followed() {
    for target_exists in [true, false] {
        let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let (link, target) = (folder.path().join("profile.ron"), elsewhere.path().join("mine.ron"));
        if target_exists {
            fs::copy("tests/fixtures/profile-1.ron", &target).unwrap();
        }
        std::os::unix::fs::symlink(&target, &link).unwrap();
        assert_eq!(progress(folder.path(), &["--import", RELEASED]).0, 0);
        assert!(link.is_symlink() && fs::read_to_string(&target).unwrap().contains("23185"));
        assert_eq!(contents(elsewhere.path()).len(), 1);
    }
}

#[test]
fn an_output_that_is_an_input_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::copy("assets/bounce/levels/01.ron", path("level.ron")).unwrap();
    fs::hard_link(path("level.ron"), path("twin.ron")).unwrap();
    fs::copy(RELEASED, path("old.ron")).unwrap();
    progress(folder.path(), &["--import", RELEASED]);
    let before = contents(folder.path());
    for (status, _, error) in [
        quadcade(&["autoplay", "bounce", "--level", &path("level.ron"), "--out", &path("./level.ron")]),
        quadcade(&["autoplay", "bounce", "--level", &path("level.ron"), "--out", &path("twin.ron")]),
        progress(folder.path(), &["--import", &path("old.ron"), "--export", &path("old.ron")]),
        progress(folder.path(), &["--export", &path("profile.ron")]),
        progress(folder.path(), &["--export", &path("entries/settings.ron")]),
    ] {
        assert!(status == 2 && error.contains("would write over"), "{error}");
    }
    assert!(contents(folder.path()) == before);
}

#[test]
fn check_names_a_wrong_encoding_and_warns_of_a_level_that_can_be_neither_won_nor_lost() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let check = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        quadcade(&["check", file.path().to_str().unwrap()])
    };
    let (status, _, error) = check(b"(\nname: \"Caf\xe9\", bricks: [\"r............\"])");
    assert!(status == 2 && error.contains(":2: a letter here is not UTF-8, but perhaps Windows-1252"), "{error}");
    let stalemate = br#"(name: "Siege", plants: ["wall", "shooter"], zombies: ["shambler"], lanes: [1],
        waves: (count: 1, first: 1, growth: 0),
        figures: [(id: "shooter", cost: 0, cooldown: 1, life: 9000, power: 0.1), (id: "shambler", life: 9000, power: 0.1)])"#;
    let (status, out, error) = check(stalemate);
    assert!(
        status == 0 && out.contains("ok") && error.contains("warning: ") && error.contains("neither win nor lose"),
        "{error}"
    );
    assert_eq!(check(include_bytes!("../assets/garden/levels/24.ron")).2, "");
}

#[test]
fn list_names_every_game_mode_and_unit() {
    assert!(
        quadcade(&["list"]).1.starts_with(r#"{"games":["flap","copter","garden","bounce"],"content":{"missions":["#)
    );
    let (status, garden, _) = quadcade(&["list", "Garden"]);
    let levels = format!(r#""campaign":{},"classic":0"#, fs::read_dir("assets/garden/levels").unwrap().count());
    for part in [&levels, r#""plants":["producer","#, r#""bosses":["scarecrow","#, r#""perks":["sharp","#] {
        assert!(status == 0 && garden.contains(part) && !garden.contains("marrow"), "{part} in {garden}");
    }
    assert_eq!(quadcade(&["list", "pong"]).0, 2);
}

#[test]
fn each_bot_plays_a_run_of_its_own_and_one_that_the_game_lacks_is_refused() {
    let play = |game, bot| quadcade(&["autoplay", game, "--seed", "1", "--seconds", "90", "--bot", bot]);
    let runs = ["best", "sloppy", "blind"].map(|bot| play("garden", bot).1);
    assert!(runs[0] != runs[1] && runs[1] != runs[2] && runs[2].contains("hash"));
    assert_eq!(runs[0], quadcade(&["autoplay", "garden", "--seed", "1", "--seconds", "90"]).1);
    assert!(play("flap", "blind").2.contains("flap has no such bot") && play("flap", "clever").0 == 2);
}

#[test]
fn verify_gives_a_line_for_each_run_of_a_league_with_its_players_name() {
    use quadcade::replay::{self, Recording};
    let game = &quadcade::games::flap::CABINET;
    let runs = [("Zoë \"Z\" \\", 1200), ("Bo", 2400)].map(|(name, ticks)| Recording {
        player: name.into(),
        claimed_score: 99,
        ..replay::autoplay(game, game.setup(0, 5), ticks).unwrap().recording
    });
    let (status, lines, _) = quadcade(&["verify", &replay::code_of(&runs)]);
    let [first, second] = lines.lines().collect::<Vec<_>>()[..] else { panic!("{lines}") };
    assert!(
        status == 0 && first.contains(r#""score":5,"#) && first.ends_with(r#""player":"Zoë \"Z\" \\"}"#),
        "{first}"
    );
    assert!(second.contains(r#""ticks":2400,"score":13,"#) && second.ends_with(r#""player":"Bo"}"#), "{second}");
}
