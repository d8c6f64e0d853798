//! Visits every screen, and checks what must hold on each.

use crate::support::console::{Console, TODAY, WINDOWS, brick_level, level};
use crate::support::won;
use quadcade::engine::input::{Input, Key};
use quadcade::engine::language::LANGUAGES;
use quadcade::games::bounce::rules::Family;
use quadcade::games::tap_flight::voyage::PARTY;
use quadcade::games::{GAMES, Mission, STALLS, Setup, Twist, bounce, garden};
use quadcade::platform::{Install, Message};
use quadcade::replay::{self, Recording};
use quadcade::shell::Phase;

/// Every control of this name, however far down its grid, so that new content is visited too.
fn all_named(console: &mut Console, name: &'static str) -> Vec<(&'static str, usize)> {
    let mut named = Vec::new();
    for _ in 0..30 {
        for control in &console.shell.stage().controls.shown {
            let step = (name, control.id.1);
            named.extend((control.id.0 == name && !named.contains(&step)).then_some(step));
        }
        console.send(&[Input::Wheel(1.0)]);
    }
    assert!(named.len() > 3, "{name}");
    named
}

/// Each of an expedition's stops, with all that can be on offer there, as a snapshot has them.
fn every_offer() -> Vec<(String, String)> {
    let perks: Vec<_> = Family::Perk.members().map(|perk| format!("Perk({:?},250),", perk.name())).collect();
    let shops = perks.chunks(3).map(|perks| ("Shop", perks.concat() + "Life(300),Leave"));
    let others = [
        ("Ways", "Harder,Shop,Gamble,Rest"),
        ("Gamble", "StakeGems(90),StakeLife,Leave"),
        ("Lucky", "Leave"),
        ("Unlucky", "Leave"),
    ];
    let stops = shops.chain([("Perks", perks[..4].concat())]).chain(others.map(|(stop, offers)| (stop, offers.into())));
    stops.map(|(stop, offers)| (stop.into(), offers)).collect()
}

fn tour(console: &mut Console, mut check: impl FnMut(&mut Console)) {
    let mut visit = |console: &mut Console, address: Option<&str>, steps: &[(&'static str, usize)]| {
        address.into_iter().for_each(|address| console.tell(Message::Address(address.into())));
        check(console);
        for (name, index) in steps {
            console.choose_numbered(name, *index);
            console.wait(0.45);
            check(console);
        }
    };
    let each = |names: &[&'static str]| names.iter().map(|name| (*name, 0)).collect::<Vec<_>>();
    visit(console, Some(""), &each(&["Settings", "Display", "Comfort", "Keys", "Action", "Profile", "Your name"]));
    visit(console, Some(""), &each(&["Fair"]));
    console.open(include_str!("../fixtures/profile-1.ron"));
    console.tell(Message::CanInstall(Some(Install::FromShareMenu)));
    visit(console, Some(""), &each(&["Install", "Done"]));
    console.open("(quadcade_profile: 2, settings: (music: 10))");
    console.wait(0.5);
    visit(console, None, &each(&["Keep mine"]));
    let games = each(&GAMES.map(|game| game.title));
    visit(console, Some(""), &[each(&["Records"]), games.clone(), each(&["Achievements"]), games].concat());
    visit(console, Some(""), &[each(&["Daily"]), each(&["Next"; 12])].concat());
    visit(console, Some(""), &each(&["Missions"]));
    visit(console, None, &vec![("Swap", 0); Mission::all().len()]);
    visit(console, Some("daily"), &[("Day", 1)]);
    for game in GAMES {
        visit(console, Some(game.name), &game.own_modes().iter().map(|mode| (mode.title.0, 0)).collect::<Vec<_>>());
        visit(console, None, &vec![("Next", 0); game.characters.len()]);
        visit(console, None, &each(&["Continue", "Pause"]));
        (0..11).for_each(|seed| _ = console.add_run(game, game.setup(1, seed), 4));
        visit(console, Some(game.name), &each(&["Unfinished runs", "End run", "End run"]));
        for mode in game.own_modes() {
            visit(console, Some(&format!("records/{}", game.name)), &[(mode.title.0, 0)]);
        }
        let run = replay::autoplay(game, game.setup(1, 3), 3000).unwrap().recording;
        let short = replay::autoplay(game, game.setup(1, 4), 300).unwrap().recording;
        for recording in [
            Recording { ticks: u32::MAX, ..run.without_commands() },
            run.without_commands(),
            Recording { rules_version: 0, ..run.clone() },
            run,
        ] {
            console.tell(Message::Text(recording.code()));
            console.until(Phase::Title);
            visit(console, None, &[]);
        }
        visit(console, None, &each(&["QR code", "Back", "Watch", "Later"]));
        let rival = |mark| Recording { mark, player: "Wolfgang Mam".into(), assisted: true, ..short.clone() };
        console.open(&replay::code_of(&(1..=8).map(rival).collect::<Vec<_>>()));
        console.until(Phase::Title);
        visit(console, None, &each(&["Play", "Pause"]));
        visit(console, Some(&format!("records/{}", game.name)), &each(&["Leagues"]));
        visit(console, Some(&format!("take={}", short.code())), &each(&["Faster", "Faster", "Take over"]));
        for (mode, campaign) in (0..game.modes.len()).filter_map(|mode| Some((mode, game.campaign_in(mode)?))) {
            visit(console, Some(&game.map_address(mode, 0)), &vec![("Next", 0); campaign.chapters.len()]);
        }
    }
    for (game, setup, seconds) in
        [(GAMES[0], GAMES[0].setup(0, 1), 20), (&bounce::CABINET, bounce::CABINET.setup(bounce::ENDLESS, 1), 150)]
    {
        console.take_over(game, setup, seconds);
        console.results();
        visit(console, None, &[]);
        console.wait(1.0);
    }
    // All that one run can earn at once, on the results and then on the title.
    console.take_over(GAMES[1], GAMES[1].setup(1, 1), 200);
    visit(console, None, &each(&["Pause", "Restart", "Leave", "Done"]));
    console.add_run(GAMES[0], GAMES[0].setup(PARTY, 1), 1);
    visit(console, Some("flap/party"), &each(&["Continue"]));
    console.until(Phase::Playing);
    visit(console, None, &[]);
    console.add_run(&bounce::CABINET, brick_level(1, 0), 3);
    visit(console, Some("bounce/map/1"), &[("Level", 1)]);
    console.add_run(&garden::CABINET, level(9, 0), 3);
    let won = won(&garden::CABINET, &level(1, 0));
    visit(console, Some("garden/shed"), &[("Buy", 6)]);
    for (mode, campaign) in
        (0..garden::CABINET.modes.len()).filter_map(|mode| Some((mode, garden::CABINET.campaign_in(mode)?)))
    {
        let setup = |number| Setup { mode, ..level(number, 0) };
        (1..=campaign.levels).for_each(|number| console.count(&Recording::new(&garden::CABINET, setup(number)), &*won));
        for number in 1..=campaign.levels {
            let is_on_map =
                console.screen() == "briefing" && campaign.chapters.iter().all(|chapter| chapter.first != number);
            let map = garden::CABINET.map_address(mode, campaign.chapter_of(number));
            let back = if is_on_map { vec![("Back", 0)] } else { Vec::new() };
            visit(console, (!is_on_map).then_some(&map), &back);
            // A long chapter has several pages.
            if !console
                .shell
                .stage()
                .controls
                .shown
                .iter()
                .any(|control| (control.id.0, control.id.1) == ("Level", number))
            {
                console.choose("Next");
            }
            visit(console, None, &[("Level", number)]);
        }
    }
    visit(
        console,
        Some("garden/shed"),
        &(0..garden::boons::Boons::all().shed.len()).map(|boon| ("Buy", boon)).collect::<Vec<_>>(),
    );
    visit(console, Some("garden/endless"), &[each(&["New run"]), each(&["Next"; 6])].concat());
    let steps = all_named(console, "Plants");
    visit(console, None, &steps);
    visit(console, Some("garden/editor"), &each(&["Ground", "Plants", "Cards", "Zombies", "Settings"]));
    visit(console, None, &[[("Setting", 1); 6], [("Setting", 4); 6], [("Setting", 0); 6]].concat());
    visit(console, Some("garden/almanac"), &[]);
    for tab in ["Plants", "Zombies"] {
        visit(console, None, &[(tab, 100)]);
        let steps = all_named(console, tab);
        visit(console, None, &steps);
    }
    visit(
        console,
        Some("bounce/editor"),
        &each(&["Name", "Digits", "Done", "Delete", "Bin", "Delete", "Keep", "Restore", "New level", "Play", "Bin"]),
    );
    visit(console, Some("bounce/swarm"), &[]);
    let mut rich = bounce::CABINET.run(&bounce::CABINET.setup(bounce::EXPEDITION, 1)).unwrap();
    let perks = [Family::Perk, Family::Fusion].into_iter().flat_map(Family::members);
    let kit: String = perks.map(|power| format!("(power:{:?},ticks_left:0,tally:0),", power.name())).collect();
    assert!(rich.restore(&rich.snapshot().replace("kit:[", &format!("kit:[{kit}"))));
    console.count(&Recording::new(&bounce::CABINET, bounce::CABINET.setup(bounce::EXPEDITION, 1)), &*rich);
    visit(console, Some("bounce/book"), &[]);
    let steps = all_named(console, "Perk");
    visit(console, None, &steps);
    console.add_run(&bounce::CABINET, bounce::CABINET.setup(bounce::EXPEDITION, 1), 1);
    visit(
        console,
        Some("bounce/expedition"),
        &[vec![("New run", 0)], vec![("Next", 0); 8], vec![("Next", 1); 10]].concat(),
    );
    for (stop, offers) in every_offer() {
        console.take_over_at(&stop, &offers);
        visit(console, None, &[]);
    }
    for day in (0..Twist::all().len() as u32).map(|ago| TODAY - ago) {
        visit(console, Some(&format!("quadathlon/{day}")), &[]);
    }
    for (leg, game) in GAMES.into_iter().enumerate() {
        console.add_run(game, game.leg_setup(TODAY, 1000), game.relay.seconds as u32 - 1);
        visit(console, Some("quadathlon"), &[("Play", leg)]);
        console.results();
        visit(console, None, &each(&["Next"]));
    }
    console.give_tickets(STALLS[11].tickets);
    let steps =
        STALLS.iter().enumerate().filter(|(_, stall)| !stall.finery().is_empty()).map(|(place, _)| ("Use", place));
    visit(console, Some("fair"), &steps.collect::<Vec<_>>());
    visit(console, Some("jukebox"), &each(&GAMES.map(|game| game.title)));
    let shared = bounce::CABINET.setup_of_file(include_str!("../../assets/bounce/levels/07.ron").into(), 0);
    visit(console, Some(&format!("r={}", Recording::new(&bounce::CABINET, shared).code())), &[]);
}

#[test]
fn every_text_fits_in_every_language_on_the_smallest_phone() {
    let mut cramped = std::collections::BTreeSet::new();
    for (language, window) in LANGUAGES.iter().flat_map(|language| [(language, WINDOWS[0]), (language, WINDOWS[1])]) {
        let mut console = Console::at("");
        console.shell.context.profile.edit_settings(|settings| settings.language = Some(language.code.into()));
        console.resize(window);
        tour(&mut console, |console| {
            cramped.extend(
                console
                    .shell
                    .stage()
                    .canvas
                    .cramped
                    .iter()
                    .map(|text| format!("{} {}: {text}", language.code, console.shell.sign().screen)),
            )
        });
    }
    assert!(cramped.is_empty(), "{cramped:#?}");
}

#[test]
fn controls_are_large_apart_and_clear_of_notches_at_every_size() {
    let mut faults = std::collections::BTreeSet::new();
    for (index, window) in WINDOWS.into_iter().enumerate() {
        let mut console = Console::at("");
        console.shell.context.profile.edit_settings(|settings| settings.left_handed = index % 3 == 1);
        console.window.insets =
            [[0.0; 4], [0.0; 4], [0.0, 141.0, 0.0, 102.0], [47.0, 0.0, 47.0, 21.0], [0.0; 4], [0.0; 4]][index];
        console.resize(window);
        tour(&mut console, |console| {
            let (stage, screen) = (console.shell.stage(), console.shell.sign().screen);
            for control in &stage.controls.shown {
                let inner = quadcade::engine::layout::Layout::inset(control.pixels, 0.6, 0.6);
                let fault = match () {
                    () if control.pixels.size().min_element() < 43.5 * window.2 => "small",
                    () if stage
                        .safe_pixels()
                        .intersect(inner)
                        .is_none_or(|shared| (shared.size() - inner.size()).length() > 0.1) =>
                    {
                        "outside"
                    }
                    () if stage
                        .controls
                        .shown
                        .iter()
                        .any(|other| other.id != control.id && other.pixels.overlaps(&inner)) =>
                    {
                        "overlapping"
                    }
                    () => continue,
                };
                faults.insert(format!("{window:?} {screen} {}: {fault}", control.id.0));
            }
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_arrow_keys_alone_reach_every_control() {
    use quadcade::engine::controls::Controls;
    for window in [WINDOWS[0], WINDOWS[3]] {
        let mut console = Console::at("");
        console.resize(window);
        tour(&mut console, |console| {
            let shown = &console.shell.stage().controls.shown;
            let step = |from, key| {
                let mut controls = Controls::default();
                for control in shown {
                    controls.declare(control.id, control.pixels);
                    if control.id == from {
                        controls.mark_main();
                    }
                }
                controls.finish_frame();
                controls.take(Input::Key(key, true));
                controls.focused().unwrap().id
            };
            let (mut reached, mut next) = (vec![console.shell.stage().controls.focused().unwrap().id], 0);
            while let Some(&from) = reached.get(next) {
                for id in [Key::Left, Key::Right, Key::Up, Key::Down].map(|key| step(from, key)) {
                    reached.extend((!reached.contains(&id)).then_some(id));
                }
                next += 1;
            }
            assert_eq!(
                shown.iter().find(|control| !reached.contains(&control.id)).map(|control| control.id),
                None,
                "{:?}",
                console.shell.sign()
            );
        });
    }
}

#[test]
fn larger_text_is_larger_and_still_fits_and_every_control_has_a_name() {
    let mut console = Console::at("settings/2");
    console.wait(1.0);
    let before = console.shell.stage().canvas.overdraw();
    console.choose("Larger text");
    console.wait(1.0);
    assert!(console.shell.stage().canvas.overdraw() > before, "the letters cover no more");
    let mut faults = std::collections::BTreeSet::new();
    tour(&mut console, |console| {
        let (stage, screen) = (console.shell.stage(), console.screen());
        faults.extend(stage.canvas.cramped.iter().map(|text| format!("{screen}: cramped {text}")));
        let outline = quadcade::shell::outline_of(stage);
        let names: Vec<_> = outline.lines().filter_map(|line| line.split('\t').nth(3)).collect();
        assert_eq!(names.len(), stage.controls.shown.len());
        faults.extend(names.iter().filter(|name| name.trim().is_empty()).map(|_| format!("{screen}: no name")));
    });
    assert!(faults.is_empty(), "{faults:#?}");
}
