//! Times what needs no window, and prints a Markdown table. `./build.sh bench native` runs it.

use quadcade::engine::art;
use quadcade::engine::atlas::Atlas;
use quadcade::engine::shapes::point;
use quadcade::engine::sound::{self, synth::Performance};
use quadcade::engine::stage::Window;
use quadcade::engine::vec2;
use quadcade::games::bounce::rules::{Ball, Bounce};
use quadcade::games::garden::rules::Garden;
use quadcade::games::{Cabinet, GAMES, Level, Rules, Setup, bounce, garden};
use quadcade::platform::{DataFolder, Message};
use quadcade::profile::{Keeper, OwnLevel, Profile};
use quadcade::replay;
use quadcade::shell::{Launch, Shell};
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

/// The median of seven timings, in milliseconds.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut times = [0.0; 7].map(|_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1000.0
    });
    times.sort_by(f64::total_cmp);
    times[3]
}

fn for_each_game(what: &str, figure: impl Fn(&'static Cabinet) -> f64) {
    println!("| {what} | {} |", GAMES.map(|game| format!("{} {:.0}", game.title, figure(game))).join(", "));
}

/// Microseconds a tick, over a second of play from this state.
fn tick_cost<R: Rules>(mut rules: R) -> f64 {
    let mut events = Vec::new();
    time(|| (0..120).for_each(|_| (events.clear(), rules.tick(None, &mut events)).1)) * 1000.0 / 120.0
}

fn crowded_garden(zombies: usize) -> Garden {
    let setup = Setup { level: Level::Campaign(23), seed: 11, ..Setup::default() };
    let mut playback =
        replay::Playback::new(&replay::autoplay(&garden::CABINET, setup.clone(), 190 * 120).unwrap().recording)
            .unwrap();
    playback.hurry(u32::MAX, f64::MAX);
    let mut garden = Garden::new(&setup).unwrap();
    assert!(garden.restore(quadcade::engine::ron::read(&playback.run.snapshot()).unwrap()));
    let model = garden.state.zombies[0];
    let copy = |index: usize| garden::rules::Zombie {
        id: 9000 + index as u32,
        lane: index % 5,
        x: 7.0 + (index % 97) as f32 / 50.0,
        life: 1e6,
        ..model
    };
    garden.state.zombies = (0..zombies).map(copy).collect();
    garden
}

fn crowded_bounce(balls: usize) -> Bounce {
    let mut bounce = Bounce::new(&bounce::CABINET.setup(bounce::ENDLESS, 11)).unwrap();
    bounce.state.bricks.iter_mut().for_each(|brick| (brick.kind, brick.hits) = (bounce::level::Kind::Steel, 0));
    bounce.state.speed = 40.0;
    let ball = |index: usize| Ball {
        at: point(10.0 + (index * 37 % 340) as f32, 190.0 + (index % 9) as f32 * 5.0),
        heading: point(0.6, -0.8),
        held: None,
        ..bounce.state.balls[0]
    };
    bounce.state.balls = (0..balls).map(ball).collect();
    bounce
}

fn open(folder: &Path) -> Keeper {
    Keeper::open(DataFolder::at(Some(folder.into())).store(), 0)
}

fn store_large_profile(folder: &Path) {
    let mut profile = open(folder);
    for game in GAMES {
        (0..3650).for_each(|day| profile.edit_records(game).dailies.raise(day, day, false));
    }
    for id in 0..200 {
        let mut level = OwnLevel::new(bounce::CABINET.name, id);
        level.text = include_str!("../assets/bounce/levels/40.ron").into();
        profile.save_level(&mut level, id, 0.0);
    }
}

/// The longest of the shell's frames, without the GPU and the speaker, as each thing is opened with the large profile.
fn longest_frames(folder: &Path, export: &str) {
    let mut shell = Shell::new(open(folder), Launch::default());
    let run = |game: &'static Cabinet, mode, seconds: u32| {
        replay::autoplay(game, game.setup(mode, 3), seconds * 120).unwrap().recording
    };
    let league: Vec<_> = (0..8).map(|rival| run(GAMES[0], 1, 600 + rival)).collect();
    let address = |address: &str| Message::Address(address.into());
    let mut now = 0.0;
    for (what, message) in [
        ("the fair", address("fair")),
        ("Garden", address("garden")),
        ("the almanac", address("garden/almanac")),
        ("Records", address("records")),
        ("a league of eight runs of ten minutes", Message::Text(replay::code_of(&league))),
        ("the end of an expedition", address(&format!("take={}", run(&bounce::CABINET, 0, 800).code()))),
        ("an import of itself", Message::Text(export.into())),
    ] {
        let (mut message, mut longest) = (Some(message), 0.0_f64);
        for _ in 0..120 {
            let start = Instant::now();
            message.take().into_iter().for_each(|message| shell.receive(message));
            now += 1.0 / 60.0;
            shell.frame(now, 0.0, Window { size: vec2(1280.0, 720.0), density: 1.0, insets: [0.0; 4] });
            longest = longest.max(start.elapsed().as_secs_f64() * 1000.0);
        }
        println!("| The longest frame of opening {what}, ms | {longest:.0} |");
    }
}

fn main() {
    for_each_game("`verify` in its slowest mode, times real time", |game| {
        let speed = |mode| {
            let level = game.campaign_in(mode).map_or(Level::None, |campaign| Level::Campaign(campaign.levels));
            let recording =
                replay::autoplay(game, Setup { level, ..game.setup(mode, 11) }, 1200 * 120).unwrap().recording;
            f64::from(recording.ticks) / 120.0 * 1000.0 / time(|| replay::verify(recording.clone()))
        };
        (0..game.modes.len()).map(speed).fold(f64::MAX, f64::min)
    });
    for_each_game("Every atlas page as textures, with the shell's, MB", |game| {
        let sheets = [&art::PACK.first, &game.pack.first].into_iter().chain((game.pack.other_sheets)());
        sheets.map(|sheet| f64::from(4 * sheet.size[0] * sheet.size[1])).sum::<f64>() / 1e6
    });
    for_each_game("Unpacking an atlas, ms", |game| time(|| Atlas::fetch(&game.pack.first)));
    for_each_game("Synthesising a tune, ms", |game| {
        let recipes = sound::recipes((game.pack.sounds)());
        time(|| {
            let mut tune = Performance::new(&recipes, |_| true);
            while tune.advance(&recipes) {}
        })
    });
    println!(
        "| A tick of Garden with 40 and 400 zombies, µs | {:.1}, {:.1} |",
        tick_cost(crowded_garden(40)),
        tick_cost(crowded_garden(400))
    );
    println!(
        "| A tick of Bounce with 50 and 500 balls, µs | {:.1}, {:.1} |",
        tick_cost(crowded_bounce(50)),
        tick_cost(crowded_bounce(500))
    );
    let folder = tempfile::tempdir().unwrap();
    store_large_profile(folder.path());
    let profile = open(folder.path());
    let text = profile.text();
    println!(
        "| Writing and reading a {} KB profile (ten years of dailies, 200 levels), ms | {:.1}, {:.1} |",
        text.len() / 1000,
        time(|| profile.text()),
        time(|| Profile::read(&text))
    );
    println!("| Opening that profile from its folder, ms | {:.1} |", time(|| open(folder.path())));
    longest_frames(folder.path(), &text);
}
