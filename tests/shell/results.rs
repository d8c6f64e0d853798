//! Results and notices are true, and come when they should.

use crate::support::RELEASED_PROFILE;
use crate::support::console::{Console, DAY, TODAY, level};
use quadcade::engine::input::{Input, Key};
use quadcade::games::{bounce, flap, garden};
use quadcade::platform::Message;
use quadcade::profile::Save;
use quadcade::replay::{self, Recording};
use quadcade::shell::Phase;

const AWARDS: &str = "Bronze: Classic Unlocked: Gull Achievement: Fledgling";

/// A run of Flap that stands at 12, which earns a medal, a bird and an achievement.
fn at_twelve() -> Console {
    let mut console = Console::at("");
    console.take_over(&flap::CABINET, flap::CABINET.setup(0, 1), 19);
    console
}

fn until_counted(console: &mut Console) {
    while console.records(&flap::CABINET).is_new() {
        console.frame();
    }
}

#[test]
fn awards_are_shown_however_the_run_ends_and_only_until_they_have_been_seen() {
    let endings: [fn(Console) -> Console; 6] = [
        |mut console| {
            console.results();
            console
        },
        |mut console| {
            console.choose_each(&["Pause", "Restart"]);
            console
        },
        |mut console| {
            until_counted(&mut console);
            console.key(Key::Back);
            console
        },
        |mut console| {
            until_counted(&mut console);
            console.reload()
        },
        |mut console| {
            console.results();
            console.key(Key::Action);
            assert_eq!((console.shell.sign().phase, console.notice()), (Phase::Countdown, ""));
            console.results();
            console
        },
        |mut console| {
            console.results();
            console.choose("Leave");
            console
        },
    ];
    for ending in endings {
        let mut console = ending(at_twelve());
        console.wait(1.3);
        console.assert_shows(AWARDS);
        let mut console = console.restart("flap");
        console.choose("Start");
        console.results();
        let words = console.words();
        assert!(["Bronze", "Unlocked", "Achievement"].iter().all(|award| !words.contains(award)), "{words}");
    }
}

#[test]
fn a_restart_that_has_earned_nothing_starts_at_once() {
    let mut console = Console::at("flap");
    console.choose("Start");
    console.play_and_pause(0.5);
    console.choose("Restart");
    assert_eq!(console.shell.sign().phase, Phase::Countdown);
    assert!(console.unfinished(&flap::CABINET).is_empty());
}

#[test]
fn an_action_is_answered_at_once_and_news_waits_for_the_run_to_end() {
    let mut console = at_twelve();
    console.shell.context.report("News");
    console.frame();
    assert_eq!(console.notice(), "");
    console.results();
    assert_eq!(console.notice(), "News");
    console.open("not a code");
    console.tell(Message::Copied);
    assert_eq!(console.notice(), "Copied. Paste it to a friend.");
    console.wait(1.0);
    console.choose("Leave");
    assert_eq!(console.notice(), "News");
}

fn daily_scores(console: &Console, day: u32) -> [Option<u32>; 2] {
    let records = console.records(&flap::CABINET);
    [records.dailies.at(day).highest(), records.late_dailies.at(day).highest()]
}

fn shared_seed(console: &mut Console) -> u64 {
    console.results();
    console.choose("Share");
    Recording::find(&console.shared()).unwrap().setup.seed
}

#[test]
fn a_dailys_results_show_the_days_best() {
    let mut console = Console::at("daily");
    console.open(RELEASED_PROFILE);
    console.profile().edit_records(&flap::CABINET).dailies.raise(TODAY, 7, false);
    console.assert_shows("The next comes in 12 h 0 min.");
    console.choose("Play today’s");
    console.results();
    console.assert_shows("Daily Score Best: 7 ");
}

#[test]
fn after_midnight_the_player_is_told_and_the_next_go_is_the_new_days() {
    for restarts in [false, true] {
        let mut console = Console::at("daily");
        console.choose("Play today’s");
        console.until(Phase::Playing);
        console.date += DAY;
        if restarts {
            console.wait(0.1);
            console.choose_each(&["Pause", "Restart"]);
        }
        let yesterdays = shared_seed(&mut console);
        console.assert_shows("A new day has begun");
        console.assert_shows("Play today’s");
        assert_eq!([TODAY, TODAY + 1].map(|day| daily_scores(&console, day)), [[Some(0), None], [None, None]]);
        console.choose("Retry");
        assert_ne!(shared_seed(&mut console), yesterdays);
        assert_eq!([TODAY, TODAY + 1].map(|day| daily_scores(&console, day)), [[Some(0), None]; 2]);
    }
}

#[test]
fn a_past_day_is_picked_by_touch_or_keys_and_is_marked_as_late() {
    let mut on_time = Console::at("daily");
    on_time.date -= DAY;
    on_time.frame();
    on_time.choose("Play today’s");
    let seed = shared_seed(&mut on_time);
    let by_touch = |console: &mut Console| {
        [9, 1].into_iter().for_each(|day| console.choose_numbered("Day", day));
        console.choose("Play late");
    };
    let by_keys = |console: &mut Console| {
        [Key::Up, Key::Action, Key::Left, Key::Action, Key::Action].into_iter().for_each(|key| console.key(key));
    };
    for pick in [by_touch, by_keys] {
        let mut console = Console::at("daily");
        pick(&mut console);
        for _ in 0..2 {
            assert_eq!(shared_seed(&mut console), seed);
            console.assert_shows("Late daily");
            console.choose("Retry");
        }
        assert_eq!((daily_scores(&console, TODAY - 1), console.profile().streak(TODAY)), ([None, Some(0)], 0));
    }
}

fn assisted_results(console: &mut Console, seconds: u32) -> String {
    console.profile().edit_settings(|settings| settings.speed = 90);
    console.take_over(&flap::CABINET, flap::CABINET.setup(0, 1), seconds);
    console.results();
    console.wait(1.0);
    console.words()
}

#[test]
fn an_assisted_run_is_a_new_best_only_if_it_beats_every_run_and_is_marked_everywhere() {
    let mut console = Console::at("");
    console.open(RELEASED_PROFILE);
    let words = assisted_results(&mut console, 5);
    assert!(
        words.contains("Assisted run Best: 48 ") && !words.contains("New best") && !words.contains("Next medal"),
        "{words}"
    );
    let has_snail = |console: &mut Console, address| {
        console.go(address);
        console.draws(&quadcade::engine::art::ICON_SNAIL)
    };
    let screens = ["", "flap/classic", "daily/flap"];
    assert_eq!(screens.map(|address| has_snail(&mut console, address)), [false; 3]);
    assert!(assisted_results(&mut console, 90).contains("Assisted run New best!"));
    console.profile().edit_records(&flap::CABINET).dailies.raise(TODAY, 3, true);
    assert_eq!(screens.map(|address| has_snail(&mut console, address)), [true; 3]);
}

#[test]
fn the_next_medal_is_the_first_that_the_player_lacks() {
    let mut console = at_twelve();
    console.results();
    console.choose("Retry");
    console.results();
    console.assert_shows("Next medal at 20");
}

#[test]
fn a_lost_garden_run_always_says_why_and_a_lost_level_has_no_best() {
    for (setup, remark) in [(garden::CABINET.setup(garden::CLASSIC, 1), "Next medal at"), (level(3, 1), "Assisted run")]
    {
        let mut console = Console::at("");
        console.frame_rate = 10.0;
        console.profile().edit_settings(|settings| settings.speed = 90);
        console.take_over(&garden::CABINET, setup, 1);
        console.results();
        console.assert_shows("A zombie reached the house.");
        console.assert_shows(remark);
        assert_eq!(console.words().contains("best"), remark.starts_with("Next"));
    }
}

#[test]
fn racing_your_best_takes_on_the_new_best_after_beating_the_old() {
    let (mut console, game) = (Console::at(""), &flap::CABINET);
    let best = console.add_run(game, game.setup(0, 1), 8);
    console.profile().count_unfinished(&best, 0.0);
    console.go("flap");
    console.choose("Race your best");
    console.until(Phase::Playing);
    let start = console.now;
    for (tick, _) in replay::autoplay(game, game.setup(0, 1), 19 * 120).unwrap().recording.commands.unwrap() {
        console.shell.queue.inputs.push_back((start + (f64::from(tick) + 0.5) / 120.0, Input::Key(Key::Action, true)));
    }
    let score = console.results();
    console.assert_shows("You beat 4!");
    console.choose("Retry");
    console.results();
    console.assert_shows(&format!("Score to beat: {score}"));
}

#[test]
fn a_continued_daily_is_still_that_days() {
    let (mut console, game) = (Console::at("daily/bounce"), &bounce::CABINET);
    console.choose("Play today’s");
    console.play_and_pause(1.0);
    let saved = console.unfinished(game).remove(0);
    let mut console = Console::at("daily/bounce");
    console.profile().save_run(saved, Save::Alone);
    console.date += 3.0 * DAY;
    console.frame();
    assert!(!console.offers("Continue"));
    console.choose_numbered("Day", 2);
    console.choose_each(&["Continue", "Pause", "Restart"]);
    assert_eq!(console.records(game).dailies.keys().collect::<Vec<_>>(), [TODAY]);
}
