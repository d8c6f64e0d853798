//! Reads the command line and does what it says.

mod check;
mod files;
mod list;
mod progress;

use files::file_or_text;
use lexopt::prelude::*;
use quadcade::engine::clock;
use quadcade::engine::ron::Fault;
use quadcade::games::{self, Cabinet, GAMES, Level, Setup, Skill};
use quadcade::platform;
use quadcade::replay::{self, MOST_TICKS, Recording, Unplayable};
use quadcade::shell::Launch;
use std::error::Error;
use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const USAGE: &str = "\
Usage:
  quadcade [GAME] [--mode MODE] [--level N|FILE] [--seed N] [--data-dir DIR]
      Opens the window. GAME is flap, copter, garden or bounce.
  quadcade open CODE|LINK|FILE [--data-dir DIR]
      Opens the window on a shared run or a level file, or merges in an exported profile.
  quadcade autoplay GAME [--mode MODE] [--level N|FILE] [--seed N] [--seconds S] [--bot BOT] [--out FILE]
      Lets a bot play until the run ends or S seconds (default 1800) of game time pass.
      BOT is best (the default), sloppy, or in Garden blind.
  quadcade verify CODE|LINK|FILE
      Replays a recording and prints its result.
  quadcade list [GAME]
      Prints the games, or one game's modes and content.
  quadcade check FILE...
      Checks level files, and warns of what they say to no effect.
  quadcade progress [--data-dir DIR] [--import FILE] [--export FILE]
      Merges in a profile, writes the whole one to a file, and prints what it holds.";

const DEFAULT_SECONDS: f32 = 1800.0;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Arguments {
    words: Vec<PathBuf>,
    /// The names of the options given.
    given: Vec<String>,
    mode: Option<String>,
    level: Option<PathBuf>,
    seed: Option<u64>,
    seconds: Option<f32>,
    bot: Option<Skill>,
    out: Option<PathBuf>,
    data_folder: Option<PathBuf>,
    import: Option<PathBuf>,
    export: Option<PathBuf>,
}

pub fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("quadcade: {cause}");
            ExitCode::from(2)
        }
    }
}

fn print(line: impl Display) -> Outcome {
    Ok(writeln!(std::io::stdout(), "{line}")?)
}

fn run() -> Outcome {
    let (mut parser, mut arguments) = (lexopt::Parser::from_env(), Arguments::default());
    while let Some(argument) = parser.next()? {
        if let Long(name) = argument {
            arguments.given.push(name.to_owned());
        }
        match argument {
            Value(word) => arguments.words.push(word.into()),
            Long("mode") => arguments.mode = Some(parser.value()?.string()?),
            Long("level") => arguments.level = Some(parser.value()?.into()),
            Long("seed") => {
                arguments.seed = Some(
                    parser
                        .value()?
                        .parse()
                        .map_err(|cause| format!("--seed needs a whole number below 2^64: {cause}"))?,
                )
            }
            Long("seconds") => {
                arguments.seconds =
                    Some(parser.value()?.parse().map_err(|cause| format!("--seconds needs a number: {cause}"))?)
            }
            Long("bot") => arguments.bot = Some(find_skill(&parser.value()?.string()?)?),
            Long("out") => arguments.out = Some(parser.value()?.into()),
            Long("data-dir") => arguments.data_folder = Some(parser.value()?.into()),
            Long("import") => arguments.import = Some(parser.value()?.into()),
            Long("export") => arguments.export = Some(parser.value()?.into()),
            Short('h') | Long("help") => return print(USAGE),
            Short('V') | Long("version") => return print(concat!("quadcade ", env!("CARGO_PKG_VERSION"))),
            _ => return Err(format!("{}; see quadcade --help", argument.unexpected()).into()),
        }
    }
    let allow = |names: &[&str]| match arguments.given.iter().find(|name| !names.contains(&name.as_str())) {
        Some(name) => Err(format!("--{name} does not go with this command; see quadcade --help")),
        None => Ok(()),
    };
    let window_options = ["mode", "level", "seed", "data-dir"];
    match (arguments.words.first().and_then(|word| word.to_str()), arguments.words.get(1..).unwrap_or_default()) {
        (Some("autoplay"), [game]) => allow(&["mode", "level", "seed", "seconds", "bot", "out"])
            .map(|()| autoplay(find_game(game)?, &arguments))?,
        (Some("verify"), [source]) => allow(&[]).map(|()| verify(source))?,
        (Some("list"), []) => allow(&[]).map(|()| list::games())?,
        (Some("list"), [game]) => allow(&[]).map(|()| list::game(find_game(game)?))?,
        (Some("check"), files @ [_, ..]) => allow(&[]).map(|()| check::run(files))?,
        (Some("open"), [source]) => allow(&["data-dir"]).map(|()| open(source, &arguments))?,
        (Some("progress"), []) => allow(&["data-dir", "import", "export"]).map(|()| progress::run(&arguments))?,
        (Some("autoplay" | "verify" | "check" | "open" | "progress"), _) | (_, [_, ..]) => {
            Err(format!("wrong number of arguments\n{USAGE}").into())
        }
        _ => allow(&window_options).map(|()| play(&arguments))?,
    }
}

fn find_game(name: &Path) -> Outcome<&'static Cabinet> {
    let names = GAMES.map(|game| game.name).join(", ");
    Ok(games::named(&name.to_string_lossy())
        .ok_or(format!("there is no game {:?}; choose from {names}", name.display().to_string()))?)
}

fn find_skill(name: &str) -> Outcome<Skill> {
    match name.trim().to_ascii_lowercase().as_str() {
        "best" => Ok(Skill::Best),
        "sloppy" => Ok(Skill::Sloppy),
        "blind" => Ok(Skill::Blind),
        _ => Err(format!("there is no bot {name:?}; choose from best, sloppy, blind").into()),
    }
}

fn in_file(path: &Path, fault: Fault) -> String {
    let line = fault.line.map(|line| format!(":{line}")).unwrap_or_default();
    format!("{}{line}: {}", path.display(), fault.cause)
}

fn setup(game: &Cabinet, arguments: &Arguments) -> Outcome<Setup> {
    let find_mode = |name: &String| {
        let names: Vec<_> = game.modes.iter().map(|mode| mode.name).collect();
        game.mode_named(name).ok_or_else(|| match game.sideshow_named(name) {
            Some(sideshow) => format!("{} has no runs or levels; choose from {}", sideshow.name, names.join(", ")),
            None => format!("{} has no mode {name:?}; choose from {}", game.name, names.join(", ")),
        })
    };
    let mode = arguments.mode.as_ref().map(find_mode).transpose()?;
    let seed = arguments.seed.unwrap_or((platform::unix_time() * 1000.0) as u64 % (1 << 28));
    let Some(path) = &arguments.level else { return Ok(game.setup(mode.unwrap_or(0), seed)) };
    let mode = mode.or(game.first_campaign());
    let mode = mode.ok_or(format!("{} has no levels", game.name))?;
    if game.campaign_in(mode).is_none() {
        return Err(format!("--level goes only with a campaign, and {} is none", game.modes[mode].name).into());
    }
    let level = match path.to_str().and_then(|text| text.parse().ok()) {
        Some(number) => Level::Campaign(number),
        None if game.level_files.is_none() => return Err(format!("{} has no level files", game.name).into()),
        None => Level::Custom(files::read(path)?),
    };
    let setup = Setup { level, ..game.setup(mode, seed) };
    match (game.run(&setup), &setup.level) {
        (Ok(_), _) => Ok(setup),
        (Err(fault), Level::Custom(_)) => Err(in_file(path, fault).into()),
        (Err(fault), _) => Err(fault.into()),
    }
}

fn play(arguments: &Arguments) -> Outcome {
    let mut launch = Launch { seed: arguments.seed, ..Launch::default() };
    if let Some(game) = arguments.words.first().map(|name| find_game(name)).transpose()? {
        let mode = arguments.mode.as_deref().unwrap_or_default();
        if game.sideshow_named(mode).is_none() || arguments.level.is_some() {
            let setup = setup(game, arguments)?;
            launch.level = arguments.level.as_ref().map(|_| (game, setup));
        }
        launch.address = format!("{}/{mode}", game.name);
    } else if arguments.mode.is_some() || arguments.level.is_some() {
        return Err("--mode and --level need a GAME; see quadcade --help".into());
    }
    quadcade::app::run(launch, arguments.data_folder.clone());
    Ok(())
}

fn open(source: &Path, arguments: &Arguments) -> Outcome {
    quadcade::app::run(
        Launch { text: Some(file_or_text(source)?), ..Launch::default() },
        arguments.data_folder.clone(),
    );
    Ok(())
}

fn autoplay(game: &'static Cabinet, arguments: &Arguments) -> Outcome {
    let (seconds, limit) = (arguments.seconds.unwrap_or(DEFAULT_SECONDS), MOST_TICKS / clock::TICKS_A_SECOND);
    if !(0.0..=limit as f32).contains(&seconds) {
        return Err(format!("--seconds must be from 0 to {limit}").into());
    }
    if let Some(out) = &arguments.out {
        files::refuse_input("--out", out, arguments.level.iter().filter(|level| level.exists()))?;
    }
    let skill = arguments.bot.unwrap_or(Skill::Best);
    let report = replay::autoplay_as(skill, game, setup(game, arguments)?, clock::ticks(seconds))?;
    if let Some(path) = &arguments.out {
        files::write(path, &(report.recording.code() + "\n"))?;
    }
    print(report)
}

fn verify(source: &Path) -> Outcome {
    let runs = Recording::find_all(&file_or_text(source)?).map_err(|error| match error {
        replay::CodeError::Missing if !source.exists() => "that is not a code, a link or the name of a file".to_owned(),
        _ => error.phrase().0.to_owned(),
    })?;
    // A line for each run, once all are known to be sound.
    let reports: Vec<_> = runs.into_iter().map(verify_run).collect::<Outcome<_>>()?;
    reports.into_iter().try_for_each(print)
}

fn verify_run(recording: Recording) -> Outcome<replay::Report> {
    let claim =
        format!("it claims {} in {} with seed {}", recording.claimed_score, recording.game.name, recording.setup.seed);
    Ok(replay::verify(recording).map_err(|why| match why {
        Unplayable::OtherRules => format!("this run was played under other rules and cannot be replayed; {claim}"),
        Unplayable::NoCommands => {
            format!("this code is unverified, as the run was too long for a link: ask for its file; {claim}")
        }
        Unplayable::TooLong => format!("this run was over four hours long and has no replay; {claim}"),
        Unplayable::Setup(fault) => fault.to_string(),
    })?)
}
