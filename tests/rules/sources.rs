//! What holds for the sources themselves: layering, translations, sounds and rigs.

use crate::support::sources;
use quadcade::engine::atlas::Atlas;
use quadcade::engine::language::LANGUAGES;
use quadcade::engine::sound::{self, synth};
use quadcade::engine::{art, ron, text};
use quadcade::games::{GAMES, Mission, Setup, garden};
use quadcade::platform::Fetch;
use std::collections::BTreeSet;

#[test]
fn imports_point_one_way_and_rules_touch_nothing_outside() {
    let layers = ["platform", "engine", "games", "replay", "profile", "shell", "app"];
    for (path, code) in sources("src", "rs") {
        let layer = layers.iter().position(|layer| path.starts_with(&format!("src/{layer}"))).unwrap_or(layers.len());
        let own_game = GAMES.iter().find(|game| path.starts_with(&format!("src/games/{}/", game.name)));
        let mut banned: Vec<_> = layers.iter().skip(layer + 1).map(|above| format!("crate::{above}")).collect();
        banned.extend(
            GAMES
                .iter()
                .filter(|game| layer < layers.len() && own_game != Some(game))
                .map(|game| format!("games::{}", game.name)),
        );
        if path.contains("/rules") {
            banned.extend(
                [
                    "macroquad",
                    "platform",
                    "std::fs",
                    "std::time",
                    "cfg(",
                    "HashMap",
                    ".sin(",
                    ".cos(",
                    ".powf(",
                    "Stage",
                ]
                .map(String::from),
            );
        }
        if layer > 0 && layer < layers.len() {
            banned.extend(["target_os", "target_arch"].map(String::from));
        }
        assert_eq!(banned.iter().find(|word| code.contains(*word)), None, "{path}");
    }
}

/// Every English text: the phrases in the code and the page, and the names in the units and levels.
fn english() -> BTreeSet<String> {
    let quoted_after = |text: &str, opening: &str| -> Vec<String> {
        text.split(opening)
            .skip(1)
            .filter_map(|rest| Some(rest.trim_start().strip_prefix('"')?.split('"').next()?.to_owned()))
            .collect()
    };
    let phrases = sources("src", "rs")
        .into_iter()
        .flat_map(|(_, code)| quoted_after(code.split("#[cfg(test)]").next().unwrap(), "Phrase("));
    let content = sources("assets", "ron")
        .into_iter()
        .filter(|(path, _)| !["/art/", "/text/", "sounds", "/tunes/"].iter().any(|part| path.contains(part)));
    phrases
        .chain(content.flat_map(|(_, text)| {
            let speech =
                text.lines().filter(|line| line.contains("says:")).flat_map(|line| line.split('"').skip(1).step_by(2));
            let fields = ["name:", "about:", "tip:"].map(|field| quoted_after(&text, field)).concat();
            fields.into_iter().chain(speech.map(String::from)).collect::<Vec<_>>()
        }))
        .chain(include_str!("../../web/phrases.txt").lines().map(String::from))
        .collect()
}

#[test]
fn every_text_is_in_every_table_with_its_placeholders_and_glyphs() {
    let (english, tables) = (english(), sources("assets/text", "ron"));
    assert!(english.len() > 300 && tables.len() + 1 == LANGUAGES.len());
    for (path, table) in tables {
        let rows: Vec<(String, String)> = ron::read(&table).unwrap();
        let keys: BTreeSet<_> = rows.iter().map(|(key, _)| key.clone()).collect();
        assert_eq!(keys.symmetric_difference(&english).collect::<Vec<_>>(), [""; 0], "{path}");
        for (key, words) in rows {
            let places = |text: &str| ["{}", "{2}", "{3}"].map(|place| text.matches(place).count());
            assert!(!words.is_empty() && places(&key) == places(&words), "{path}: {words}");
            assert_eq!(words.matches('{').count(), words.matches('}').count(), "{path}: {words}");
            assert!(key.chars().chain(words.chars()).all(text::has_glyph), "{path}: {words}");
            assert!(
                !key.starts_with("January") && !key.starts_with("Mo Tu")
                    || key.split(' ').count() == words.split(' ').count()
            );
        }
    }
}

#[test]
fn tunes_have_32_bars_and_nothing_clips_or_clicks() {
    let peak = |samples: &[f32]| samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
    for pack in GAMES.map(|game| game.pack).into_iter().chain([&art::PACK]) {
        let recipes = sound::recipes((pack.sounds)());
        for effect in &recipes.effects {
            let samples = synth::effect(&recipes, effect);
            assert!(
                (0.05..=0.5).contains(&peak(&samples)) && peak(&[samples[0], samples[samples.len() - 1]]) < 0.005,
                "{}",
                effect.name
            );
        }
        for (name, text) in (pack.tunes)().iter().copied().chain([("title", (pack.sounds)())]) {
            let recipes = sound::recipes(text);
            let mut tune = synth::Performance::new(&recipes, |_| true);
            while tune.advance(&recipes) {}
            let (tracks, samples) = (&recipes.tune.tracks, tune.samples);
            assert!(tracks.len() >= 3 && tracks.iter().any(|track| track.bars().count() >= 32), "{name}");
            assert!(name == "title" || tracks.iter().any(|track| track.danger), "{name}");
            assert!(
                (0.1..=0.35).contains(&peak(&samples)) && (samples[0] - samples[samples.len() - 1]).abs() < 0.02,
                "{name}"
            );
        }
    }
    let places = garden::level::CLIMATES.iter().map(|climate| climate.id);
    assert!(places.chain(["boss"]).all(|name| sound::Music::named(&garden::art::PACK, name, 0.0).is_some()));
}

#[test]
fn every_garden_unit_has_its_rig_and_clips() {
    let units = garden::units::Units::standard();
    let plants = units.plants.iter().map(|plant| (plant.look(), &["idle", "attack"][..]));
    for (id, clips) in plants
        .chain(units.zombies.iter().map(|zombie| (zombie.look(), &["idle", "walk", "bite", "dying", "death"][..])))
    {
        let rig = garden::art::rigs::ALL.iter().find(|rig| rig.name == id).unwrap();
        assert!(clips.iter().all(|clip| rig.clip(clip).is_some()), "{id}");
    }
    let boons = garden::boons::Boons::all();
    let icons = boons.shed.iter().chain(&boons.perks).map(|boon| &boon.icon);
    for name in icons.chain(units.zombies.iter().flat_map(|zombie| &zombie.missile)) {
        assert!(garden::art::SPRITES.get(name).is_some(), "{name}");
    }
}

#[test]
fn every_mission_has_its_own_id_and_a_measure_that_its_game_reports() {
    for mission in Mission::all() {
        let game = quadcade::games::named(&mission.game).unwrap();
        let mode = mission.mode.as_ref().map_or(0, |mode| game.mode_named(mode).unwrap());
        let run = game.run(&game.setup(mode, 0)).unwrap();
        assert!(
            mission
                .reached_in(
                    game,
                    &Setup { choice: mission.with.clone().unwrap_or_default(), ..game.setup(mode, 0) },
                    &*run
                )
                .is_some_and(|reached| reached < mission.goal),
            "{}",
            mission.id
        );
        assert_eq!(Mission::all().iter().filter(|other| other.id == mission.id).count(), 1);
    }
}

#[test]
fn the_palette_keeps_a_faint_shadow_dark() {
    let Fetch::Ready(atlas) = Atlas::fetch(&garden::art::PACK.first) else { panic!("the atlas is embedded") };
    let [x, y, width, height] = garden::art::GROUND_SHADOW.texels.map(usize::from);
    let [red, green, blue, alpha] = atlas.image.pixel(x + width / 2, y + height / 2);
    assert!(alpha > 40 && [red, green, blue].iter().all(|level| *level < alpha / 2), "{red} {green} {blue} {alpha}");
}
