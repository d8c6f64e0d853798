//! The real binary, with no display.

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
    let code = std::fs::read_to_string(path).unwrap();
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
    std::fs::write(&bad, include_str!("../assets/garden/levels/01.ron").replace("shambler", "vampire")).unwrap();
    let (status, out, error) = quadcade(&[
        "check",
        "assets/bounce/levels/01.ron",
        bad.to_str().unwrap(),
        "assets/garden/classic.ron",
        "Cargo.toml",
    ]);
    assert_eq!((status, out.matches(": ok").count()), (2, 2));
    assert!(
        error.contains("bad.ron:8: there is no zombie \"vampire\"")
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
        (&["autoplay", "flap", "--level", "1"], "flap has no levels"),
        (&["autoplay", "garden", "--level", "25"], "there is no level 25"),
        (&["autoplay", "garden", "--level", "1", "--mode", "endless"], "only with the campaign"),
        (&["autoplay", "flap", "--seed", "-1"], "--seed needs"),
        (&["autoplay", "flap", "--seconds", "NaN"], "--seconds must be"),
        (&["verify", "Q1eJwAAA"], "damaged"),
        (&["verify", "nowhere.txt"], "not a code"),
        (&["check", "nowhere.ron"], "nowhere.ron: "),
        (&["check"], "wrong number of arguments"),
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
