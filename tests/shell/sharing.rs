use crate::support::console::Console;
use quadcade::engine::input::{Input, Key, Pointer};
use quadcade::games::{GAMES, Level, bounce, flap};
use quadcade::platform::Message;
use quadcade::profile::Profile;
use quadcade::replay::{self, Recording};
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
        let days: Vec<_> = console.shell.context.profile.game(GAMES[0]).dailies.keys().copied().collect();
        (days, Recording::find(&console.shared()).unwrap().setup.seed)
    };
    let (first, second) = (play(), play());
    assert!(first.0.len() == 1 && first.1 != 7 && (first == second || first.0 != second.0));
}

#[test]
fn a_level_is_painted_undone_kept_deleted_and_shared_to_another_editor() {
    let mut console = Console::at("bounce/editor");
    let kept = |console: &Console| {
        console
            .shell
            .context
            .profile
            .game(&bounce::CABINET)
            .own_levels()
            .into_iter()
            .map(|(_, text)| text)
            .collect::<Vec<_>>()
    };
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
    ["Undo", "Delete"].into_iter().for_each(|name| console.choose(name));
    assert!(kept(&console).is_empty());
    console.choose("Undo");
    let mut console = console.restart("bounce/editor");
    console.choose("Share");
    assert_eq!(Recording::find(&console.shared()).unwrap().setup.level, Level::Custom(one_row[0].clone()));
    let mut friend = Console::at(&format!("r={}", console.shared()));
    friend.choose("Keep");
    assert_eq!(kept(&friend), one_row);
}
