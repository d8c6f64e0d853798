//! `quadcade check`: the faults of level files, and warnings about those that play.

use super::{Outcome, files, in_file, print};
use quadcade::engine::clock::TICKS_A_SECOND;
use quadcade::engine::ron::Fault;
use quadcade::games::{self, Run};
use std::path::{Path, PathBuf};

/// Longer than a level file can make anyone wait for the next wave.
const STALEMATE_MINUTES: u32 = 15;
/// A level that is still moving by then is taken to be a long one.
const MOST_MINUTES: u32 = 60;

/// Whether the bot gets to where it neither scores nor loses.
fn is_stalemate(mut run: Box<dyn Run>) -> bool {
    let mut score = 0;
    let mut idle_minutes = 0;
    for _ in 0..MOST_MINUTES {
        for _ in 0..60 * TICKS_A_SECOND {
            if run.is_over() {
                return false;
            }
            let command = run.bot_command();
            run.tick(command, None);
        }
        let before = std::mem::replace(&mut score, run.status().score);
        idle_minutes = if score == before { idle_minutes + 1 } else { 0 };
        if idle_minutes == STALEMATE_MINUTES {
            return true;
        }
    }
    false
}

fn check_file(path: &Path) -> Outcome {
    let text = files::read(path)?;
    let game = games::game_of_level(&text).map_err(|fault| in_file(path, fault))?;
    let run = game.run(&game.setup_of_file(text.clone(), 0)).map_err(|fault| in_file(path, fault))?;
    let mut warnings = games::level_warnings(game, &text);
    if is_stalemate(run) {
        let cause =
            format!("the bot can neither win nor lose this level: it went {STALEMATE_MINUTES} minutes without a point");
        warnings.push(Fault::new(cause));
    }
    for warning in warnings {
        eprintln!("quadcade: warning: {}", in_file(path, warning));
    }
    print(format_args!("{}: ok, {} level {:?}", path.display(), game.title, game.name_of_file(&text)))
}

pub fn run(files: &[PathBuf]) -> Outcome {
    let faults: Vec<_> =
        files.iter().filter_map(|path| check_file(path).err()).map(|fault| fault.to_string()).collect();
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\nquadcade: ").into()) }
}
