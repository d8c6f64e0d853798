//! Ways into the game from outside: the command line, page addresses, and pasted or opened text.

use super::challenge::Challenge;
use super::context::{Context, Errand};
use super::daily::DailyRoom;
use super::fair::Fair;
use super::jukebox::{JUKEBOX, Jukebox};
use super::leagues::{LEAGUES, Leagues};
use super::level_map::LevelMap;
use super::missions::{MISSIONS, Missions};
use super::play::Play;
use super::quadathlon::Quadathlon;
use super::question::Question;
use super::records::{ACHIEVEMENTS, Records};
use super::replays::Replays;
use super::room::Open;
use super::settings::SettingsRoom;
use super::sharing::{RACE, TAKE_OVER, WATCH};
use super::sideshow;
use super::title::Title;
use super::unfinished::{UNFINISHED, UnfinishedRuns};
use super::watch::Watch;
use crate::engine::language::Phrase;
use crate::engine::widgets::Button;
use crate::engine::{art, palette};
use crate::games::{self, Cabinet, FAIR, GAMES, Level, MAP, QUADATHLON, Setup};
use crate::platform::{self, Fetch};
use crate::profile::{ONLY_A_PART, Profile, ProfileError, Settings};
use crate::replay::{self, CodeError, Playback, Recording};
use std::hint::black_box;

const HUB: &str = "hub";

/// What the command line asks for.
#[derive(Default)]
pub struct Launch {
    /// As it would stand after the page's `#`.
    pub address: String,
    pub level: Option<(&'static Cabinet, Setup)>,
    pub seed: Option<u64>,
    /// A code, a link or a profile.
    pub text: Option<String>,
}

/// A way from the hub to any other screen.
pub(super) enum Route {
    Address(String),
    /// A code, a link, a level or a profile.
    Text(String),
    /// A level, and the address that a reload leads to meanwhile.
    Level(&'static Cabinet, Setup, String),
}

/// On the page, all that can be reached only through this arrives after the hub. `web/splitter` knows its name.
static SCREENS: fn(Route, &mut Context) = Route::follow;

impl From<Launch> for Route {
    fn from(launch: Launch) -> Self {
        match (launch.level, launch.text) {
            (Some((game, setup)), _) => Self::Level(game, setup, launch.address),
            (_, Some(text)) => Self::Text(text),
            _ => Self::Address(launch.address),
        }
    }
}

impl Route {
    /// Follows it, once the screens' code is here.
    pub fn take(self, context: &mut Context) {
        let address = match &self {
            Self::Address(address) if address.is_empty() || address == HUB => return context.go_to_hub(),
            Self::Address(address) | Self::Level(.., address) => address.clone(),
            Self::Text(_) => String::new(),
        };
        // The compiler must not see through the pointer, or the code behind it would be part of the hub's.
        let follow = move |context: &mut Context| black_box(&SCREENS)(self, context);
        if let Fetch::Ready(()) = platform::fetch_screens() {
            return follow(context);
        }
        // Knowing the game already lets its pack come at the same time.
        let game = address.split('/').next().and_then(games::named);
        context.go(Open::OnTop, Errand { game, address, task: Some(Box::new(follow)) });
    }

    fn follow(self, context: &mut Context) {
        match self {
            Self::Address(address) => follow_address(&address, context),
            Self::Text(text) => open_text(&text, context),
            Self::Level(game, setup, address) => context.with_game(game, &address, move |context| {
                context.go(Open::FromHub, Title::new(game, Some(setup.mode)));
                Play::brief(game, Setup { seed: context.seed(), ..setup }, Open::OnTop, context);
            }),
        }
    }
}

/// The parts of an address, without the escapes, line breaks, punctuation and words that a message adds.
fn parts_of(address: &str) -> [String; 3] {
    let joined = replay::unescaped(address).replace(['\r', '\n', '\\', '\u{200b}', '\u{ad}'], "").to_ascii_lowercase();
    let alone = joined.trim().split([' ', '\u{a0}', '?', '&']).next().unwrap_or_default();
    let mut parts = alone.split('/').map(|part| part.trim_end_matches(|letter: char| !letter.is_alphanumeric()));
    std::array::from_fn(|_| parts.next().unwrap_or_default().to_owned())
}

fn follow_address(address: &str, context: &mut Context) {
    let [first, ..] = parts_of(address);
    if [RACE, WATCH, TAKE_OVER].contains(&first.split('=').next().unwrap_or_default()) {
        return match Recording::find_all(address) {
            Ok(runs) => open_runs(runs, purpose_in(&first), context),
            Err(CodeError::Missing) => context.notify(CodeError::Damaged.phrase()),
            Err(error) => context.notify(error.phrase()),
        };
    }
    context.go_to_hub();
    if !["", HUB].contains(&first.as_str()) && !open_screen(address, context) {
        context.notify(Phrase("There is no such game or mode."));
    }
}

/// Whether the address starts with the name of a screen.
fn open_screen(address: &str, context: &mut Context) -> bool {
    let [first, second, third] = parts_of(address);
    let tab = GAMES.iter().position(|game| game.name == second).unwrap_or(0);
    match first.as_str() {
        "daily" => context.go(Open::FromHub, DailyRoom::of(tab)),
        FAIR => context.go(Open::FromHub, Fair::default()),
        JUKEBOX => {
            context.go(Open::FromHub, Fair::default());
            Jukebox::open(tab, Open::OnTop, context);
        }
        QUADATHLON => context.go(Open::FromHub, Quadathlon::of(second.parse().ok())),
        MISSIONS => context.go(Open::FromHub, Missions::default()),
        "settings" => context.go(Open::FromHub, SettingsRoom::on_page(second.parse().unwrap_or(1))),
        "records" => {
            let game = GAMES[tab];
            context.go(Open::FromHub, Records { game: tab, achievements: third == ACHIEVEMENTS, ..Records::default() });
            if third == LEAGUES {
                context.go(Open::OnTop, Leagues::of(game));
            }
            game.mode_named(&third).inspect(|mode| context.go(Open::OnTop, Replays::new(game, &game.modes[*mode])));
        }
        name => {
            let Some(game) = games::named(name) else { return false };
            context.with_game(game, address, move |context| open_game(game, &second, &third, context));
        }
    }
    true
}

fn open_game(game: &'static Cabinet, screen: &str, argument: &str, context: &mut Context) {
    let mode = if screen == MAP { game.first_campaign() } else { game.mode_named(screen) };
    if let Some(home) = mode.and_then(|mode| game.modes[mode].home) {
        open_screen(home, context);
        return;
    }
    let chapter = argument.parse().ok().and_then(|number: usize| number.checked_sub(1));
    let is_map = |mode: &usize| game.campaign_in(*mode).is_some() && (screen == MAP || chapter.is_some());
    context.go(Open::FromHub, Title::new(game, mode));
    if let Some(mode) = mode.filter(is_map) {
        context.go(Open::OnTop, LevelMap::new(game, mode, chapter));
    } else if screen == UNFINISHED {
        context.go(Open::OnTop, UnfinishedRuns::new(game));
    } else if let Some(sideshow) = game.sideshow_named(screen) {
        sideshow::open(game, sideshow, argument, context);
    } else if mode.is_none() && !screen.is_empty() {
        context.notify(Phrase("There is no such game or mode."));
    }
}

fn open_text(text: &str, context: &mut Context) {
    match Profile::read(text) {
        Ok(profile) => import(profile, context),
        Err(ProfileError::NotAProfile) => match games::game_of_level(text) {
            Ok(game) => open_level(game, text, context),
            Err(fault) if text.contains('\0') || games::is_named(text) && Recording::find(text).is_err() => {
                context.notify(fault.cause)
            }
            Err(_) => open_link(text, context),
        },
        Err(error) => context.notify(error.phrase()),
    }
}

fn import(imported: Profile, context: &mut Context) {
    if let Err(error) = context.profile.import(&imported) {
        return context.notify(error.phrase());
    }
    if imported.is_entry {
        return context.notify(ONLY_A_PART);
    }
    let has_preferences = Settings::default().adopting(&imported.settings) != Settings::default();
    let would_change = context.profile.settings.adopting(&imported.settings) != context.profile.settings;
    if !(has_preferences && would_change) {
        return context.notify(Phrase("Profile imported and merged."));
    }
    let adopt = move |context: &mut Context| {
        context.profile.edit_settings(|settings| *settings = settings.adopting(&imported.settings));
    };
    let question = Question::new(Phrase("Profile").text(), Phrase("Imported and merged. Use its settings too?"))
        .answer(Button::new(Phrase("Keep mine"), &art::ICON_CHECK).main(), |_| {})
        .answer(Button::new(Phrase("Use them"), &art::ICON_GEAR).coloured(palette::BLUE), adopt);
    context.ask(question);
}

fn open_level(game: &'static Cabinet, text: &str, context: &mut Context) {
    match games::within_size(text) {
        Ok(_) => {
            open_runs(vec![Recording::new(game, game.setup_of_file(text.to_owned(), context.seed()))], RACE, context)
        }
        Err(too_large) => context.notify(too_large),
    }
}

fn open_link(text: &str, context: &mut Context) {
    match Recording::find_all(text) {
        Ok(runs) => open_runs(runs, purpose_in(&replay::unescaped(text)), context),
        Err(CodeError::Missing) if text.rsplit_once('#').is_some_and(|(_, address)| open_screen(address, context)) => {}
        Err(error) => context.notify(error.phrase()),
    }
}

fn purpose_in(link: &str) -> &'static str {
    [WATCH, TAKE_OVER].into_iter().find(|purpose| link.contains(&format!("{purpose}="))).unwrap_or(RACE)
}

fn open_runs(runs: Vec<Recording>, purpose: &'static str, context: &mut Context) {
    let first = runs[0].clone();
    let (game, address) = (first.game, super::sharing::address(purpose, &runs));
    context.with_game(game, &address, move |context| {
        if let Err(fault) = game.run(&first.setup) {
            return context.notify(fault);
        }
        let mode = (first.setup.level == Level::None).then_some(first.setup.mode);
        let is_watched = purpose != RACE && Playback::new(&first).is_ok();
        context.go(Open::FromHub, Title::new(game, mode));
        // A run that is handed over halfway is no challenge.
        if purpose != TAKE_OVER || !is_watched {
            context.go(Open::OnTop, Challenge::new(runs));
        }
        if is_watched {
            Watch::open_for(purpose, &first, context);
        }
    });
}
