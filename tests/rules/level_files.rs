use quadcade::games::bounce::level::Design;
use quadcade::games::garden::level::Plan;
use quadcade::games::{self, GAMES, garden};

const GARDEN: &str = "(\n  name: \"Mine\",\n  plants: [\"shooter\"],\n  zombies: [\"shambler\"],\n  waves: (count: 3, first: 1, growth: 1),\n)\n";

fn bounce(rows: &[&str]) -> String {
    format!(
        "(\n  name: \"Mine\",\n  bricks: [\n{}  ],\n)\n",
        rows.iter().map(|row| format!("    {row:?},\n")).collect::<String>()
    )
}

#[test]
fn a_garden_fault_names_its_line_and_cause() {
    for (old, new, expected) in [
        ("\"shooter\"", "\"shoter\"", "line 3: there is no plant \"shoter\"; choose from producer, wall,"),
        ("[\"shambler\"]", "[]", "line 4: zombies is empty"),
        ("count: 3", "count: 0", "line 5: count is 0; it must be from 1 to 200"),
        ("growth: 1", "growth: 1e99", "line 5: "),
        ("\"Mine\",", "\"Mine\"", "line 2: a comma is missing at the end of this line"),
        ("\"shooter\"]", "\"shooter\"", "line 3: the [ on this line is never closed with ]"),
        ("\"shambler\"]", "\"shambler\")", "line 4: the [ on this line is never closed with ]"),
        ("growth: 1),", "growth: 1,\n  sun: 5,", "line 5: the ( on this line is never closed with )"),
        ("\n)", "", "line 1: the ( on this line is never closed with )"),
        ("growth: 1", "growth: 0,8", "line 5: 8 stands alone after a comma; a fraction is written with a point"),
        ("name:", "name =", "line 2: write a colon in place of ="),
        ("\"Mine\",", "\"Mine\", # mine", "line 2: a comment starts with //"),
        ("[\"shooter\"]", "(\"shooter\")", "line 3: found ( where [ should be"),
        ("name", "title", "line 2: there is no field title"),
        ("\"Mine\"", "“Mine”", "line 2: '“' cannot stand outside straight double quotes"),
        ("\n)", "\n  figures: [(id: \"wall\", pace: 2)],\n)", "line 6: this unit has no pace"),
        ("\n)", "\n  figures: [(id: \"wall\",\n life: -2)],\n)", "line 7: life is -2; it must be from 0.5"),
        ("\n)", "\n sun: 0, sky: 0)", "line 3: no plant can ever be afforded"),
        ("\n)", "\n  name: \"Other\",\n)", "line 6: the field name is given twice"),
        ("growth: 1", "growth: 1, first: 2", "line 5: the field first is given twice"),
        ("\"Mine\",", "\"Mine,", "line 2: a text on this line lacks one of its two quotes"),
        ("\"shooter\"", "'x' \"shooter\"", "line 3: a text needs straight double quotes"),
        ("Mine", "C:\\Games", "line 2: \\G means nothing in a text"),
        ("Mine", "Caf\u{fffd}", "line 2: a letter here is not UTF-8, but perhaps Windows-1252"),
        ("\n)\n", "\n) /* sun: 5", "line 6: this comment is never closed"),
        ("\n)", "\n  sky: 0.1,\n)", "line 6: sky, unless it is 0, is 0.1; it must be from 0.5"),
        ("count: 3", "count: 2.5", "line 5: found the number 2.5 where a whole number of 0 or more should be"),
        ("[\"shooter\"]", &"[".repeat(9000), "line 3: brackets nest more than 32 deep"),
        ("\n)\n", "\n) x", "line 6: there is more after the closing bracket"),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let fault = Plan::read(&GARDEN.replace(old, new).replace('\n', line_end)).err().unwrap().to_string();
            assert!(fault.starts_with(expected), "{fault}");
        }
    }
}

#[test]
fn a_garden_level_can_change_a_units_figures() {
    let plan =
        Plan::read(&GARDEN.replace("\n)", "figures: [(id: \"Shooter\", cost: 5), (id: \"shambler\", life: 99)])"))
            .unwrap();
    assert_eq!((plan.units.plants[plan.plants[0]].cost, plan.units.zombies[plan.zombies[0]].life), (5, 99.0));
}

#[test]
fn a_bounce_level_that_cannot_be_cleared_is_refused_with_the_reason() {
    for (rows, expected) in [
        (&[".....###.....", ".....#r#.....", ".....###....."][..], "line 5: the 'r' in column 7 is sealed in by steel"),
        (&["......r......", "#############"], "line 4: the 'r' in column 7 is sealed in by steel"),
        (&["....#........"], "line 3: this level cannot be cleared: it has no brick to break"),
        (&["r...........@"], "line 4: the '@' in column 13 needs exactly one twin"),
        (&["rrr"], "line 4: this row has 3 cells; it needs 13"),
        (&["rrrrrrzrrrrrr"], "line 4: 'z' in column 7 means nothing in a row"),
        (&["rrо.........."], "line 4: 'о' in column 3, which is not plain ASCII, means nothing"),
        (&["rrrrrrrrrrrrr"; 19], "line 22: there are 19 rows; at most 18 fit"),
    ] {
        let fault = Design::read(&bounce(rows)).err().unwrap().to_string();
        assert!(fault.starts_with(expected), "{fault}");
    }
}

#[test]
fn a_portal_or_a_blast_can_be_the_way_into_a_sealed_room() {
    assert!(Design::read(&bounce(&["...r.@.......", "#############", "......@......"])).is_ok());
    assert!(Design::read(&bounce(&[".....#.......", "....#r#......", ".....#*......"])).is_ok());
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = bounce(&["rr..22..##.*="]);
    let messy = format!(
        "\u{feff}// Mine\r\n\r\n{}",
        clean.replace('\n', "  \r\n").replace("rr..", " RR . . ").replace("\"Mine", "\" Mine ")
    );
    for messy in
        [messy.replace("\r\n", "\r"), messy.replace("  ", "\u{a0}"), messy.replace("// Mine", "// Caf\u{fffd}"), messy]
    {
        assert_eq!(Design::read(&messy).unwrap().text(), clean);
    }
}

#[test]
fn a_name_with_quotes_in_it_survives_being_written() {
    let design = Design { name: "A \"b\" \\ <c>".into(), ..Design::read(&bounce(&["r............"])).unwrap() };
    assert_eq!(Design::read(&design.text()).unwrap().name, design.name);
}

#[test]
fn the_examples_in_the_manual_are_valid() {
    const MANUAL: [&str; 2] = [include_str!("../../docs/levels.md"), include_str!("../../docs/units.md")];
    let examples: Vec<_> =
        MANUAL.concat().leak().split("```ron").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert_eq!(examples.len(), 4);
    for example in examples {
        let game = games::game_of_level(example).unwrap();
        assert!(game.run(&game.setup_of_file(example.into(), 0)).is_ok(), "{example}");
        assert_eq!(games::level_warnings(game, example), []);
    }
}

#[test]
fn a_files_game_goes_by_its_fields_and_not_by_its_words() {
    let named = |file: &str, name: &str| {
        games::game_of_level(&format!("/* {name} */{}", file.replace("Mine", name))).map(|game| game.name)
    };
    assert_eq!(named(&bounce(&["r............"]), "Zombies: The Return"), Ok("bounce"));
    assert_eq!(named(GARDEN, "bricks: a tale"), Ok("garden"));
    assert_eq!(named(&bounce(&["r............"]).replace("bricks", "Brick"), "A slip"), Ok("bounce"));
    assert!(named("(name: \"Mine\")", "bricks: zombies:").is_err());
}

#[test]
fn whatever_a_level_says_to_no_effect_gets_a_warning_on_its_line() {
    for (addition, expected) in [
        ("tip: \"Hello 世界\"", "世 (U+4E16) cannot be drawn"),
        ("conveyor: 5, sun: 100", "has no sun"),
        ("conveyor: 5, sky: 3", "has no sun"),
        ("conveyor: 5, figures: [(id: \"shooter\", cost: 1)]", "no cost or cooldown"),
        ("figures: [(id: \"giant\", life: 9)]", "not in the level"),
        ("figures: [(id: \"shooter\", life: 9), (id: \"Shooter\", life: 8)]", "has figures already"),
        ("lanes: [1, 1]", "listed twice"),
        ("nature: [Blizzard(20), Blizzard(30)]", "listed twice"),
        (r#"lawn: ["*........", ".........", ".........", ".........", "........."]"#, "without the goal Fill"),
        (r#"lawn: ["T........", ".........", ".........", ".........", "........."]"#, "needs a rail"),
        (
            r#"lanes: [1], lawn: [".........", "M........", ".........", ".........", "........."]"#,
            "not among the lanes",
        ),
    ] {
        let warnings = games::level_warnings(&garden::CABINET, &GARDEN.replace("\n)", &format!("\n{addition})")));
        assert!(
            matches!(&warnings[..], [warning] if warning.line == Some(6) && warning.cause.contains(expected)),
            "{warnings:?}"
        );
    }
    let endless_boss = GARDEN.replace("count: 3, ", "").replace("\n)", "boss: \"baron\")");
    assert!(games::level_warnings(&garden::CABINET, &endless_boss)[0].cause.contains("give the waves a count"));
}

#[test]
fn no_level_of_the_campaigns_has_a_warning() {
    for game in GAMES {
        let levels = game.modes.iter().filter_map(|mode| mode.campaign()).flat_map(|campaign| (campaign.files)());
        levels.for_each(|level| assert_eq!(games::level_warnings(game, level), [], "{level}"));
    }
}

#[test]
fn latin_greek_and_cyrillic_names_can_be_drawn() {
    let names =
        "Żółć Příliš Știință Őrült İğne Þórður Ķēniņš Tiếng Việt Ελληνικά Ώρα ΐ Їжак Ђорђе Ўсё Қазақ № Zo\u{301}l";
    assert_eq!(names.chars().filter(|letter| !quadcade::engine::text::has_glyph(*letter)).collect::<String>(), "");
}

#[test]
fn accents_saved_apart_do_not_lengthen_a_name_and_any_space_is_a_space() {
    let name_of = |name: &str| Plan::read(&GARDEN.replace("Mine", name)).map(|plan| plan.name);
    assert!(name_of(&"e\u{301}".repeat(24)).is_ok() && name_of(&"\u{301}".repeat(99)).is_err());
    assert_eq!(name_of("Big\u{a0}Top").unwrap(), "Big Top");
}

#[test]
fn a_garden_that_could_not_be_played_out_is_refused() {
    let lawn = |row| format!(r#"lawn: ["{row}", ".........", ".........", ".........", "........."]"#);
    let waves = "waves: (count: 1, first: 1, growth: 0)";
    let breeder = r#"(id: "shambler", name: "A", about: "", life: 5, pace: 4, points: 1, dying: [Summon("shambler")])"#;
    for (fields, expected) in [
        ("script: []".to_owned(), "script is empty"),
        (r#"lanes: [1], script: [(1, "shambler", 2)]"#.to_owned(), "not among the lanes"),
        (format!("{waves}, goal: Gather(100)"), "won at once"),
        (format!("{waves}, goal: Fill, lanes: [2], {}", lawn("*........")), "outside the lanes"),
        (format!(r#"{waves}, planted: [("wall", 1, 1)], {}"#, lawn("M........")), "holds a marrow"),
        (format!("{waves}, units: (zombies: [{breeder}])"), "its own kind"),
    ] {
        let text = format!(r#"(name: "A", plants: ["shooter"], zombies: ["shambler"], {fields})"#);
        let cause = garden::level::Plan::read(&text).err().unwrap().cause;
        assert!(cause.contains(expected), "{cause}");
    }
}
