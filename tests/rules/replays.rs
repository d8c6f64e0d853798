use crate::support::seeds;
use quadcade::engine::random::Dice;
use quadcade::games::{Cabinet, GAMES, Setup, bounce, copter, flap};
use quadcade::replay::{self, CodeError, MOST_TICKS, Playback, Recording};

fn every_mode() -> impl Iterator<Item = (&'static Cabinet, Setup)> {
    GAMES.into_iter().flat_map(|game| (0..game.modes.len()).map(move |mode| (game, game.setup(mode, u64::MAX - 1))))
}

fn short_run() -> Recording {
    replay::autoplay(&flap::CABINET, flap::CABINET.setup(0, 1), 2400).unwrap().recording
}

#[test]
fn a_code_replays_to_the_same_state_in_every_mode() {
    for (game, setup) in every_mode() {
        let played = replay::autoplay(game, setup, 9000).unwrap();
        let read = Recording::find(&played.recording.code()).unwrap();
        assert_eq!(read, played.recording);
        assert_eq!(replay::verify(read).unwrap().to_string(), played.to_string());
    }
}

#[test]
fn commands_saved_in_stretches_read_back_as_one() {
    let dice = Dice::default();
    for (count, kinds) in [0, 1, 256, 257, 512, 513, 90_001].into_iter().flat_map(|count| [(count, 1), (count, 65_536)])
    {
        let commands: Vec<_> = (0..count).map(|index| (index * 9 + dice.below(9), dice.below(kinds) as u16)).collect();
        let mut saved = String::new();
        commands.chunks(256).for_each(|stretch| replay::append_commands(&mut saved, stretch));
        assert_eq!(replay::saved_commands(&saved, count * 9).as_ref(), Ok(&commands));
        assert_eq!(replay::saved_commands(&saved.repeat(2), count * 9).is_ok(), count == 0);
    }
}

#[test]
fn a_code_holds_several_named_runs_and_only_letters_and_digits() {
    let runs =
        ["Żółć", "", "<b>&"].map(|name| Recording { player: name.into(), character: name.len() % 5, ..short_run() });
    let code = runs[0].code_with(&runs[1..]);
    assert!(code.chars().all(|letter| letter.is_ascii_alphanumeric()));
    assert_eq!(Recording::find_all(&code).unwrap(), runs);
}

#[test]
fn a_run_restored_from_its_snapshot_goes_on_exactly_as_the_original() {
    for (game, setup) in every_mode() {
        let recording = replay::autoplay(game, setup.clone(), 9000).unwrap().recording;
        let (mut original, mut copy) = (game.run(&setup).unwrap(), game.run(&setup).unwrap());
        let mut commands = recording.commands.unwrap().into_iter().peekable();
        for tick in 0..9000 {
            let command = commands.next_if(|(at, _)| *at == tick).map(|(_, command)| command);
            original.tick(command, None);
            copy.tick(command, None);
            if tick % 997 == 0 {
                let snapshot = copy.snapshot();
                copy = game.run(&setup).unwrap();
                assert!(copy.restore(&snapshot), "{}", game.name);
            }
        }
        assert_eq!(copy.snapshot(), original.snapshot());
    }
}

#[test]
fn the_codes_of_every_format_still_give_their_hashes() {
    for line in [include_str!("../fixtures/codes-1.txt"), include_str!("../fixtures/codes-2.txt")].concat().lines() {
        let (hash, code) = line.split_once(' ').unwrap();
        let recording = Recording::find(code).unwrap();
        assert!(recording.claimed_score > 0);
        // A change to a mode's rules must raise its `rules_version`; its old codes then only have to open.
        if recording.has_current_rules() {
            assert_eq!(format!("{:016x}", replay::verify(recording).unwrap().hash), hash);
        }
    }
}

#[test]
fn every_mode_has_a_recorded_hash_under_its_current_rules() {
    let recorded: Vec<_> = include_str!("../fixtures/codes-2.txt").lines().flat_map(Recording::find).collect();
    for (game, setup) in every_mode() {
        let is_checked = |run: &Recording| run.game == game && run.setup.mode == setup.mode && run.has_current_rules();
        assert!(recorded.iter().any(is_checked), "add a run of {} {}", game.name, game.modes[setup.mode].name);
    }
}

fn released_runs() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../fixtures/0.2.2/runs.jsonl").lines().map(|line| {
        let (result, code) = line.split_once(r#","code":""#).unwrap();
        (result, code.trim_end_matches(['"', '}']))
    })
}

#[test]
fn the_released_flights_replay_to_the_same_score_and_tick_and_the_other_runs_open() {
    for (result, code) in released_runs() {
        let recording = Recording::find(code).unwrap();
        let is_flight = recording.game.level_files.is_none();
        assert!(result.contains(&format!(r#""score":{},"#, recording.claimed_score)));
        if is_flight || recording.has_current_rules() {
            assert!(replay::verify(recording).unwrap().to_string().starts_with(result), "{result}");
        }
    }
}

#[test]
fn a_hundred_point_flight_fits_in_600_characters() {
    for (game, mode, seed) in [&flap::CABINET, &copter::CABINET]
        .into_iter()
        .flat_map(|game| (0..3).flat_map(move |mode| seeds(2, 30).map(move |seed| (game, mode, seed))))
    {
        let setup = game.setup(mode, seed + (1 << 27));
        let (mut run, mut recording) = (game.run(&setup).unwrap(), Recording::new(game, setup));
        while run.status().score < 100 {
            let command = run.bot_command();
            recording.tick(&mut *run, command, None);
        }
        assert!(recording.code().len() <= 600, "{} {mode}: {}", game.name, recording.code().len());
    }
}

#[test]
fn a_run_without_its_commands_shares_its_seed_and_an_unverified_score() {
    let recording = replay::autoplay(&bounce::CABINET, bounce::CABINET.setup(1, 9), 30_000).unwrap().recording;
    let link = format!("https://example.org/quadcade/#r={}", recording.without_commands().code());
    let read = Recording::find(&link).unwrap();
    assert!(link.len() < 200 && read == Recording { commands: None, ..recording });
    assert!(Playback::new(&read).is_err());
}

fn broken_every(code: &str, length: usize, joint: &str) -> String {
    code.as_bytes().chunks(length).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(joint)
}

#[test]
fn a_code_of_any_format_is_found_however_a_chat_app_has_dressed_it() {
    let new_code = short_run().code();
    for code in released_runs().map(|(_, code)| code).chain([new_code.as_str()]) {
        let mut dressed = vec![
            format!("{code}."),
            format!(
                "Q1 results: beat https://example.org/Q1e/Q2A/#r={}\nif you can!",
                broken_every(code, 17, "\r\n> ")
            ),
            format!("\u{feff} <{code}> "),
            format!("{code} x"),
            format!("[my run](https://example.org/#r={code})"),
            format!("https://filter.example/?url=https%3A%2F%2Fexample.org%2F%23r%3D{code}&data=05%7C02"),
            code.replace('_', "\\_").replace('-', "\\-"),
            code.replace('_', "%5F").replace('-', "%2d"),
            code.replace("--", "—").replace('-', "\u{2011}"),
        ];
        dressed.extend(
            ["%0A", "%0D%0A", "%20", "%250A", "=\r\n", "\u{200b}", "\u{a0}"].map(|joint| broken_every(code, 30, joint)),
        );
        for text in dressed {
            assert_eq!(Recording::find(&text), Ok(Recording::find(code).unwrap()), "{text}");
        }
    }
    for text in [broken_every(&new_code, 9, "-\n"), format!("_*{new_code}*_"), broken_every(&new_code, 5, "_")] {
        assert_eq!(Recording::find(&text), Ok(short_run()), "{text}");
    }
}

#[test]
fn a_cut_or_altered_code_never_reads_as_another_run() {
    let (recording, code) = (short_run(), short_run().code());
    for index in 0..code.len() {
        let altered =
            format!("{}{}{}", &code[..index], if &code[index..=index] == "k" { "7" } else { "k" }, &code[index + 1..]);
        assert!(
            [&code[..index], &altered]
                .into_iter()
                .filter_map(|text| Recording::find(text).ok())
                .all(|read| read == recording)
        );
    }
    assert_eq!(Recording::find(&code[..code.len() - 8]), Err(CodeError::Damaged));
}

#[test]
fn oversized_and_newer_codes_are_refused() {
    let bomb =
        data_encoding::BASE64URL_NOPAD.encode(&miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 50 << 20], 4));
    assert_eq!(Recording::find(&format!("Q1{bomb}")), Err(CodeError::TooLarge));
    assert_eq!(Recording::find(&format!("Q2{}", replay::spell(&vec![0; 50 << 20]))), Err(CodeError::TooLarge));
    assert_eq!(Recording::find(&Recording { ticks: MOST_TICKS + 1, ..short_run() }.code()), Err(CodeError::TooLarge));
    assert_eq!(Recording::find(&short_run().code().replacen("Q2", "Q3", 1)), Err(CodeError::Newer));
}

#[test]
fn an_edited_score_is_recomputed() {
    assert_eq!(replay::verify(Recording { claimed_score: 9999, ..short_run() }).unwrap().recording, short_run());
}
