use crate::support::seeds;
use quadcade::engine::random::Dice;
use quadcade::games::{Cabinet, GAMES, Setup, bounce, copter, flap};
use quadcade::replay::{self, CodeError, Coder, MOST_TICKS, Playback, Recording};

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
fn a_code_made_in_steps_reads_as_its_recording() {
    let dice = Dice::default();
    for (count, kinds) in [0, 1, 256, 257, 512, 513, 90_001].into_iter().flat_map(|count| [(count, 1), (count, 65_536)])
    {
        let commands = (0..count).map(|index| (index * 9 + dice.below(9), dice.below(kinds) as u16)).collect();
        let recording = Recording { ticks: count * 9, commands: Some(commands), ..short_run() };
        let mut coder = Coder::new(&recording, 20);
        let (steps, code) = (1..=20).find_map(|step| Some((step, coder.step()?))).unwrap();
        assert_eq!(Recording::find(&code).unwrap(), recording);
        assert_eq!(steps == 20, count > 10_000, "{count} commands took {steps} steps");
    }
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
fn codes_of_format_one_still_give_their_hashes() {
    for line in include_str!("../fixtures/codes-1.txt").lines() {
        let (hash, code) = line.split_once(' ').unwrap();
        let recording = Recording::find(code).unwrap();
        assert!(recording.claimed_score > 0);
        // A change to a game's rules must raise its `rules_version`; its old codes then only have to open.
        if recording.has_current_rules() {
            assert_eq!(format!("{:016x}", replay::verify(recording).unwrap().hash), hash);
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
fn a_run_too_long_for_a_link_shares_its_seed_and_an_unverified_score() {
    let recording = replay::autoplay(&bounce::CABINET, bounce::CABINET.setup(1, 9), 30_000).unwrap().recording;
    let (link, is_cut) = recording.link(Some("https://example.org/quadcade/"));
    let read = Recording::find(&link).unwrap();
    assert!(is_cut && link.len() < 200 && read == Recording { commands: None, ..recording });
    assert!(Playback::new(&read).is_err());
}

#[test]
fn a_code_is_found_however_a_chat_app_has_dressed_it() {
    let (recording, code) = (short_run(), short_run().code());
    let wrapped =
        code.as_bytes().chunks(17).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join("\r\n> ");
    for text in [
        format!("{code}."),
        format!("Q1 results: beat https://example.org/Q1e/#r={wrapped}\nif you can!"),
        format!("\u{feff} <{code}> "),
        format!("{code} x"),
    ] {
        assert_eq!(Recording::find(&text).as_ref(), Ok(&recording), "{text}");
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
    assert_eq!(Recording::find(&Recording { ticks: MOST_TICKS + 1, ..short_run() }.code()), Err(CodeError::TooLarge));
    assert_eq!(Recording::find(&short_run().code().replacen("Q1", "Q2", 1)), Err(CodeError::Newer));
}

#[test]
fn an_edited_score_is_recomputed() {
    assert_eq!(replay::verify(Recording { claimed_score: 9999, ..short_run() }).unwrap().recording, short_run());
}
