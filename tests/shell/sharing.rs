use crate::support::console::{Console, TODAY, brick_level};
use quadcade::engine::input::Key;
use quadcade::games::{GAMES, bounce, copter, flap};
use quadcade::platform::{Message, Request};
use quadcade::profile::Profile;
use quadcade::replay::{self, LONGEST_LINK, MOST_TICKS, Recording};
use quadcade::shell::Phase;

fn bot_run() -> Recording {
    replay::autoplay(&flap::CABINET, flap::CABINET.setup(1, 99), 2400).unwrap().recording
}

#[test]
fn a_challenge_shows_the_recomputed_score_and_is_played_on_the_senders_course() {
    let mut console = Console::at(&format!("r={}", Recording { claimed_score: 500, ..bot_run() }.code()));
    console.until(Phase::Title);
    assert_eq!(console.shell.sign().score, bot_run().claimed_score);
    console.key(Key::Action);
    console.results();
    console.choose("Share");
    assert_eq!(Recording::find(&console.shared()).unwrap().setup, bot_run().setup);
}

#[test]
fn a_code_from_other_rules_shows_its_claim_and_offers_its_seed() {
    let mut console =
        Console::at(&format!("watch={}", Recording { rules_version: 0, claimed_score: 500, ..bot_run() }.code()));
    assert_eq!((console.shell.sign().screen, console.shell.sign().score), ("challenge", 500));
    console.choose("Play");
    console.until(Phase::Playing);
}

#[test]
fn a_replay_can_be_paused_and_sped_up_and_earns_nothing() {
    let mut console = Console::at(&format!("watch={}", bot_run().code()));
    let before = Profile::clone(&console.shell.context.profile);
    console.choose("Pause");
    console.wait(30.0);
    assert_eq!((console.shell.sign().phase, console.shell.sign().score), (Phase::Paused, 0));
    ["Resume", "Faster"].into_iter().for_each(|name| console.choose(name));
    console.wait(5.1);
    assert_eq!((console.shell.sign().phase, console.shell.sign().score), (Phase::Over, bot_run().claimed_score));
    assert_eq!(console.shell.context.profile.game(&flap::CABINET), before.game(&flap::CABINET));
}

#[test]
fn a_damaged_code_gets_a_message_and_does_not_interrupt_a_run() {
    let mut console = Console::at("flap");
    console.choose("Start");
    console.tell(Message::Text(bot_run().code()[..30].into()));
    assert!(console.notice().contains("damaged") && console.shell.sign().screen == "play");
}

#[test]
fn everyone_gets_the_same_daily_course_and_it_goes_on_the_calendar() {
    let play = || {
        let mut console = Console::at("");
        ["Daily", "Play today’s"].into_iter().for_each(|name| console.choose(name));
        console.results();
        console.choose("Share");
        let days: Vec<_> = console.shell.context.profile.game(GAMES[0]).dailies.keys().collect();
        (days, Recording::find(&console.shared()).unwrap().setup.seed)
    };
    let (first, second) = (play(), play());
    assert!(first.0 == [TODAY] && first.1 != 7 && first == second);
}

#[test]
fn a_run_too_long_for_a_link_goes_as_a_file_which_the_links_screen_opens() {
    let mut console = Console::at("");
    console.take_over(&bounce::CABINET, bounce::CABINET.setup(bounce::ENDLESS, 9), 200);
    console.choose_each(&["Pause", "Restart"]);
    let score = console.results();
    console.choose("Share");
    let Some(Request::ShareFile(file, Some(link))) = console.shell.context.requests.pop() else { panic!("no file") };
    assert!(link.len() < 200 && file.text.len() > LONGEST_LINK && file.text.contains("choose File"));

    let mut friend = Console::at(&format!("r={link}"));
    friend.assert_shows("Unverified. Open the file");
    friend.choose("Open a file");
    assert!(friend.shell.context.requests.contains(&Request::OpenFile));
    friend.open(&file.text);
    friend.until(Phase::Title);
    friend.assert_shows("Verified");
    assert_eq!(friend.shell.sign().score, score);
    friend.choose("Watch");
    let mut friend = friend.reload();
    assert_eq!((friend.screen(), friend.shell.sign().phase), ("watch", Phase::Playing));
    friend.key(Key::Back);
    friend.until(Phase::Title);
    assert!(friend.offers("Watch"));
}

#[test]
fn a_run_of_over_four_hours_is_saved_but_promises_neither_a_file_nor_a_replay() {
    let (mut console, game) = (Console::at(""), &bounce::CABINET);
    let mut saved = console.add_run(game, game.setup(bounce::ENDLESS, 1), 20);
    saved.ticks = MOST_TICKS - 10;
    saved.version.advance(1, u64::MAX / 2);
    console.profile().save_run(saved, quadcade::profile::Save::Alone);
    console.go("bounce");
    console.choose("Continue");
    console.play_and_pause(1.0);
    assert!(console.unfinished(game)[0].ticks > MOST_TICKS + 100);
    console.choose("Restart");
    console.results();
    console.assert_shows("only its score is shared");
    assert!(!console.offers("Watch"));
    console.choose("Share");
    let mut friend = Console::at(&format!("r={}", console.shared()));
    friend.assert_shows("over four hours");
    assert!(!friend.offers("Open a file"));
}

#[test]
fn a_replay_has_its_players_character_and_ends_on_its_score() {
    let mut console = Console::at("");
    console.open(crate::support::RELEASED_PROFILE);
    console.go("copter/classic");
    console.choose_each(&["Next", "Next", "New run"]);
    console.results();
    console.choose("Share");
    let recording = Recording::find(&console.shared()).unwrap();
    assert_eq!(copter::CABINET.character_id(recording.character), "panda");

    let picture = |recording: &Recording| {
        let console = Console::at(&format!("watch={}", recording.code()));
        console.shell.stage().canvas.quads.iter().map(|quad| quad[0].position).collect::<Vec<_>>()
    };
    assert!(picture(&recording) == picture(&recording));
    assert!(picture(&recording) != picture(&Recording { character: 0, ..recording.clone() }));
    let mut friend = Console::at(&format!("watch={}", bot_run().code()));
    friend.until(Phase::Over);
    friend.wait(1.0);
    friend.assert_shows(&format!("Score {} ", bot_run().claimed_score));
}

#[test]
fn records_lets_every_best_and_recent_run_be_watched_and_shared() {
    let (mut console, game) = (Console::at(""), &flap::CABINET);
    let mut scores = Vec::new();
    for seconds in [30].into_iter().chain(5..27) {
        let saved = console.add_run(game, game.setup(0, seconds.into()), seconds);
        console.profile().count_unfinished(&saved, 0.0);
        scores.push(saved.score);
    }
    let mut console = console.restart("records/flap");
    console.choose("Classic");
    let mut shared = Vec::new();
    for index in 0..21 {
        console.choose_numbered("Share", index);
        shared.push(replay::verify(Recording::find(&console.shared()).unwrap()).unwrap().status.score);
    }
    let best_then_recent: Vec<_> = scores[..1].iter().chain(scores.iter().rev().take(20)).copied().collect();
    assert_eq!(shared, best_then_recent);
    console.choose_numbered("Watch", 20);
    assert_eq!(console.screen(), "watch");
    console.key(Key::Back);
    assert_eq!(console.screen(), "replays");
    let replays = console.disk.copies.borrow().keys().filter(|(name, _)| name.starts_with("replay")).count();
    assert_eq!(replays, 21, "the two runs that are no longer listed take no room");
}

#[test]
fn a_plain_address_survives_what_a_message_does_to_it() {
    for dressed in [
        "bounce/editor.",
        "Bounce/Editor)",
        "bounce%2Feditor",
        "bounce/editor%0A",
        "bounce/edi%0D%0Ator",
        "bounce\\/editor”,",
        "bounce/editor%20Try%20it",
        "bounce/editor?utm_source=chat",
        "bounce%252Feditor/",
        "bounce/editor…",
    ] {
        let mut console = Console::at(dressed);
        assert_eq!((console.screen(), console.notice()), ("editor", ""), "{dressed}");
        console.go("");
        console.open(&format!("Look: <https://example.org/quadcade/#{dressed}"));
        assert_eq!(console.screen(), "editor", "pasted {dressed}");
    }
    assert_eq!(Console::at("pong").notice(), "There is no such game or mode.");
}

#[test]
fn a_reload_comes_back_to_every_menu() {
    let steps: [&[&str]; 8] = [
        &["Records", "Garden"],
        &["Records", "Copter", "Achievements"],
        &["Records", "Bounce", "Endless"],
        &["Daily", "Garden"],
        &["Settings", "Keys"],
        &["Bounce", "Editor", "Bin"],
        &["Bounce", "Campaign", "Start", "Next", "Next"],
        &["Copter", "Storm"],
    ];
    for steps in steps {
        let mut console = Console::at("");
        console.choose_each(steps);
        let before = (console.screen(), console.words());
        let mut console = console.reload();
        assert_eq!((console.screen(), console.words()), before);
    }
}

#[test]
fn the_map_stays_on_its_chapter_until_a_win_opens_the_next() {
    let (mut console, game) = (Console::at(""), &bounce::CABINET);
    let won = crate::support::won(game, &brick_level(1, 1));
    (1..=19).for_each(|number| console.count(&Recording::new(game, brick_level(number, 0)), &*won));
    console.go("bounce/campaign");
    console.choose_each(&["Start", "Previous"]);
    console.choose_numbered("Level", 3);
    console.choose_each(&["Pause", "Leave"]);
    console.assert_shows("Gem Gallery");
    console.choose_numbered("Level", 3);
    console.count(&Recording::new(game, brick_level(20, 0)), &*won);
    console.choose_each(&["Pause", "Leave"]);
    console.assert_shows("Clockwork");
}

#[test]
fn an_opened_level_file_is_offered_to_play_and_its_comments_stay_out_of_its_code() {
    let file = "// my address\r\n(name: \"Zombies: The Return // 2\", /* a\r\n secret */ bricks: [\"r............\"])";
    let mut console = Console::at("");
    console.open(file);
    console.assert_shows("Shared level Zombies: The Return // 2");
    console.choose_each(&["Keep", "Play"]);
    console.tap(quadcade::engine::vec2(100.0, 400.0));
    console.play_and_pause(0.1);
    console.go("bounce/editor");
    console.choose("Share");
    let shared = Recording::new(&bounce::CABINET, bounce::CABINET.setup_of_file(file.into(), 0)).code();
    for code in [shared, console.shared()] {
        let level = Recording::find(&code).unwrap().setup.level;
        let text = level.file().unwrap();
        assert!(text.contains("Return // 2") && !text.contains("address") && !text.contains("secret"), "{text}");
    }
    console.open(&file.replace("r.", "z."));
    assert!(console.notice().starts_with("line 3: 'z' in column"));
}

#[test]
fn a_long_fault_from_a_link_is_a_short_notice() {
    let file = format!("(name: \"A\", {}: 1, bricks: [])", "x".repeat(60_000));
    let mut console =
        Console::at(&format!("r={}", Recording::new(&bounce::CABINET, bounce::CABINET.setup_of_file(file, 0)).code()));
    assert!(console.notice().starts_with("line 1: there is no field xxx") && console.notice().len() < 120);
    console.wait(8.0);
    assert_eq!(console.notice(), "");
}
