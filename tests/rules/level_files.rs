use quadcade::games::bounce::level::Design;
use quadcade::games::garden::level::Plan;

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
        ("\"Mine\",", "\"Mine\"", "line 3: found the word plants where , or ) should be"),
        ("name", "title", "line 2: there is no field title"),
        ("\"Mine\"", "“Mine”", "line 2: '“' cannot stand outside straight double quotes"),
        ("\n)", "\n  figures: [(id: \"wall\", pace: 2)],\n)", "line 6: this unit has no pace"),
        ("\n)", "\n  figures: [(id: \"wall\",\n life: -2)],\n)", "line 7: life is -2; it must be from 0.5"),
        ("\n)", "\n sun: 0, sky: 0)", "line 3: no plant can ever be afforded"),
        ("\n)\n", "\n) x", "line 6: there is more after the closing bracket"),
    ] {
        let fault = Plan::read(&GARDEN.replace(old, new)).err().unwrap().to_string();
        assert!(fault.starts_with(expected), "{fault}");
    }
}

#[test]
fn a_garden_level_can_change_a_units_figures() {
    let plan =
        Plan::read(&GARDEN.replace("\n)", "figures: [(id: \"Shooter\", cost: 5), (id: \"shambler\", life: 99)])"))
            .unwrap();
    assert_eq!((plan.units.plants[2].cost, plan.units.zombies[0].life), (5, 99.0));
}

#[test]
fn a_bounce_level_that_cannot_be_cleared_is_refused_with_the_reason() {
    for (rows, expected) in [
        (&[".....###.....", ".....#r#.....", ".....###....."][..], "line 5: the 'r' in column 7 is sealed in by steel"),
        (&["......r......", "#############"], "line 4: the 'r' in column 7 is sealed in by steel"),
        (&["....#........"], "line 3: this level cannot be cleared: it has no brick to break"),
        (&["r...........@"], "line 4: the '@' in column 13 needs exactly one twin"),
        (&["rrr"], "line 4: this row has 3 cells; it needs 13"),
        (&["rrrrrrxrrrrrr"], "line 4: 'x' means nothing in a row"),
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
    assert_eq!(Design::read(&messy).unwrap().text(), clean);
}

#[test]
fn a_name_with_quotes_in_it_survives_being_written() {
    let design = Design { name: "A \"b\" \\ <c>".into(), ..Design::read(&bounce(&["r............"])).unwrap() };
    assert_eq!(Design::read(&design.text()).unwrap().name, design.name);
}

#[test]
fn the_examples_in_the_manual_are_valid() {
    let examples: Vec<_> = include_str!("../../docs/levels.md")
        .split("```ron")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    assert!(examples.len() == 2 && Plan::read(examples[0]).is_ok() && Design::read(examples[1]).is_ok());
}
