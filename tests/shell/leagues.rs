//! Several people answer one link.

use crate::support::console::Console;
use quadcade::engine::input::{Input, Key};
use quadcade::games::{Skill, flap};
use quadcade::platform::Request;
use quadcade::replay::{self, LONGEST_LINK, Recording};
use quadcade::shell::Phase;

/// The best bot's run of one course, cut short at a score.
fn run_of(name: &str, mark: u32, score: u32) -> Recording {
    let fly = |ticks| replay::autoplay(&flap::CABINET, flap::CABINET.setup(0, 5), ticks).unwrap().recording;
    let run = (1..).map(|seconds| fly(seconds * 120 + mark)).find(|run| run.claimed_score >= score).unwrap();
    Recording { player: name.into(), mark, ..run }
}

fn opened(code: &str) -> Console {
    let mut console = Console::at("");
    console.open(code);
    console.until(Phase::Title);
    console
}

fn names_in(link: &str) -> Vec<String> {
    Recording::find_all(link).unwrap().into_iter().map(|run| run.player).collect()
}

/// Gives a name, plays without tapping, and shares.
fn answer(console: &mut Console, name: &str) -> String {
    console.choose("Your name");
    console.send(&name.chars().map(Input::Letter).collect::<Vec<_>>());
    console.key(Key::Action);
    console.choose("Play");
    console.results();
    console.choose("Share");
    console.shared()
}

#[test]
fn answers_join_the_link_and_two_branches_merge() {
    let first = run_of("Ann", 1, 3).code();
    let [mut bo, mut cy] = [(); 2].map(|()| opened(&first));
    let (from_bo, from_cy) = (answer(&mut bo, "Bo"), answer(&mut cy, "Cy"));
    assert_eq!(names_in(&from_bo), ["Ann", "Bo"]);
    bo.choose("Retry");
    bo.results();
    bo.open(&from_cy);
    bo.until(Phase::Title);
    bo.choose("Share");
    let mut names = names_in(&bo.shared());
    names.sort();
    assert_eq!(names, ["Ann", "Bo", "Cy"], "a second go replaces the first");

    let mut bo = bo.restart("records/flap");
    bo.choose("Leagues");
    bo.assert_shows("3 players");
    bo.choose("Play");
    bo.until(Phase::Title);
    bo.assert_shows("1. Ann 3");
    let mut laptop = Console::at("");
    laptop.open(&bo.profile().text());
    assert_eq!(laptop.profile().leagues(&flap::CABINET)[0].count(), 3);
}

#[test]
fn every_score_is_recomputed_and_namesakes_stay_apart() {
    let boast = Recording { claimed_score: 999, ..run_of("Sam", 1, 2) };
    let mut console = opened(&replay::code_of(&[boast, run_of("Sam", 2, 4)]));
    console.assert_shows("1. Sam 4 2. Sam 2");
    console.open(&run_of("Sam", 2, 1).code());
    console.until(Phase::Title);
    console.assert_shows("1. Sam 4 2. Sam 2");
}

#[test]
fn eight_runs_of_thirty_gates_fit_a_link_and_fly_by_name_and_a_ninth_player_is_still_in_their_own() {
    // Sloppy runs, since their uneven taps compress least and differ from each other.
    let sloppy = (0..).filter_map(|seed| {
        let (setup, game) = (flap::CABINET.setup(0, 5), &flap::CABINET);
        let (mut run, mut recording) = (game.run(&setup).unwrap(), Recording::new(game, setup));
        run.choose_bot(Skill::Sloppy, seed);
        while !run.is_over() && recording.claimed_score < 30 {
            let command = run.bot_command();
            recording.tick(&mut *run, command, None);
        }
        let player = format!("Владимир {seed}");
        (!run.is_over()).then_some(Recording { player, mark: 2_000_000 + seed as u32, ..recording })
    });
    let runs: Vec<_> = sloppy.take(8).collect();
    let code = replay::code_of(&runs);
    assert!(code.len() + "https://example.org/games/quadcade/#r=".len() <= LONGEST_LINK, "{}", code.len());
    println!("Eight runs of 30 gates: {} letters", code.len());
    let mut console = opened(&code);
    console.choose("Play");
    console.until(Phase::Playing);
    console.assert_shows("1/9");
    while !console.words().contains("Владимир") {
        assert_eq!(console.shell.sign().phase, Phase::Playing, "no ghost was named");
    }
    console.results();
    console.choose("Share");
    let names = names_in(&console.shared());
    assert_eq!((names.len(), names[7].as_str()), (8, ""));
}

#[test]
fn a_name_is_cut_short_and_loses_its_control_letters() {
    let code = run_of(" a\tb\n<img src=x onerror=alert(1)>", 1, 1).code();
    assert_eq!(names_in(&code), ["ab<img src=x"]);
}

#[test]
fn a_postcard_is_shared_as_a_picture_that_lies_within_the_window() {
    let mut console = opened(&run_of("Ann", 1, 3).code());
    console.choose_each(&["QR code", "Picture"]);
    let requests = console.shell.context.requests.iter();
    let picture = requests.filter_map(|request| if let Request::SharePicture(it) = request { Some(it) } else { None });
    let [picture] = picture.collect::<Vec<_>>()[..] else { panic!("not one picture") };
    let [x, y, width, height] = picture.area;
    assert!(picture.name == "quadcade-flap-3.png" && width > 300 && x + width <= 360 && y + height <= 640);
}
