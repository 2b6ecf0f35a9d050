//! The map files of Domination and Conquest, and one-way borders.

use oddsbook::risk::Map;

use crate::project::Project;

/// One board in three formats. The Crag can attack the Ford, but not the other way round.
const OWN: &str = "name: Vale
continents: {high_land: {name: High Land}, low_land: {name: Low Land}}
territories:
  crag: {name: Crag, continent: high_land, at: [10, 10], borders: [old_mill], one_way: [ford]}
  old_mill: {name: Old Mill, continent: high_land, at: [60, 12], borders: [crag, königsbrück]}
  königsbrück: {name: Königsbrück, continent: low_land, at: [64, 50], borders: [old_mill, ford]}
  ford: {name: Ford, continent: low_land, at: [12, 55], borders: [königsbrück]}
";
const DOMINATION: &str = "; A valley
name Vale

[files]
pic vale.png

[continents]
High_Land 2 red
Low_Land 1 green

[countries]
1 Crag 1 10 10
2 Old_Mill 1 60 12
3 Königsbrück 2 64 50 ; by the river
4 Ford 2 12 55

[borders]
1 2 4
2 1 3
3 2 4
4 3
";
const CONQUEST: &str = "[Map]
image=vale.bmp
wrap=no

[Continents]
High Land=2
Low Land=1

[Territories]
Crag,10,10,High Land,Old Mill,Ford
Old Mill,60,12,High Land,Crag,Königsbrück

Königsbrück,64,50,Low Land,old mill,Ford,
Ford, 12, 55, low land, Königsbrück
";

const SCENARIO: &str = "map: Vale.map
tables:
  - {kind: plan, forces: {crag: 4, old mill: 5}, targets: {low land: 3}, reinforce: 0..2}
";

/// Returns the table and the chart of the scenario on a map with these bytes.
fn outputs(map: impl AsRef<[u8]>) -> [String; 2] {
    let project = Project::with(&[("content/s.yaml", SCENARIO), ("content/s.md", "![](s.yaml#plan \"chart\")")]);
    project.write("content/Vale.map", map);
    project.run("build --strict --format html").succeeds();
    let page = project.read("site/s.html");
    let chart = &page[page.find("<rect class=\"ground\"").unwrap()..];
    [project.run("table content/s.yaml").succeeds().out, chart[..chart.find("</svg>").unwrap()].to_owned()]
}

#[test]
fn three_formats_of_one_board_give_the_same_however_they_are_saved() {
    let expected = outputs(OWN);
    assert!(
        expected[0].contains("From Crag, Old Mill: Low Land") && expected[1].contains("Königsbrück"),
        "{expected:?}"
    );
    for map in [DOMINATION, CONQUEST] {
        let windows = map.replace('\n', "\r\n");
        let latin: Vec<u8> = windows.chars().map(|character| character as u8).collect();
        let utf_16: Vec<u8> = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let untidy =
            format!("\u{feff}{}\u{1a}", map.replace('\n', " \t\n  ").replace("[borders]", "[ BORDERS ]").trim_end());
        for bytes in [map.into(), windows.into_bytes(), latin, utf_16, untidy.into_bytes()] {
            assert_eq!(outputs(bytes), expected);
        }
    }
}

#[test]
fn a_one_way_border_can_only_be_crossed_one_way() {
    for text in [OWN, DOMINATION, CONQUEST] {
        let map = Map::parse(text).unwrap();
        assert_eq!(map.territories().collect::<Vec<_>>(), ["crag", "old_mill", "königsbrück", "ford"]);
        assert_eq!(map.neighbours("crag").collect::<Vec<_>>(), ["old_mill", "ford"]);
        assert_eq!(map.neighbours("ford").collect::<Vec<_>>(), ["königsbrück"]);
        let uphill = "tables: [{kind: plan, map: m.map, from: ford, targets: {crag: 1}}]";
        Project::with(&[("m.map", text), ("s.yaml", uphill)]).run("table s.yaml").fails(&["`crag` cannot be reached"]);
    }
}

#[test]
fn names_that_cannot_be_ids_still_give_each_territory_its_own() {
    let map =
        "[continents]\nIsle 1 red\n[countries]\n1 Isle 1 0 0\n2 St._Ann's 1 0 0\n3 Sea 1 9 0\n4 Sea 1 9 9\n5 42 1 0 9
[borders]\n1 1 2 2\n2 1 3\n3 2 4\n4 3 5\n5 4\n";
    let ids = ["isle", "st_ann_s", "sea_3", "sea_4", "territory_5"];
    assert_eq!(Map::parse(map).unwrap().territories().collect::<Vec<_>>(), ids);
    let run = |keys: &str| {
        let scenario = format!("tables: [{{kind: plan, map: m.map, from: isle, {keys}}}]");
        Project::with(&[("m.map", map), ("s.yaml", &scenario)]).run("table s.yaml")
    };
    assert!(run("targets: {isle_continent: 1, 42: 2}").succeeds().out.contains("St. Ann's"));
    run("targets: {sea: 1}").fails(&["`sea_3`, `sea_4`"]);
}

#[test]
fn a_calculator_gets_the_data_of_a_map_but_not_its_comments() {
    let files = [
        ("content/s.yaml", SCENARIO),
        ("content/s.md", "![](s.yaml#plan \"calculator\")"),
        ("content/Vale.map", DOMINATION),
    ];
    let project = Project::with(&files);
    project.run("build --strict --format html").succeeds();
    let site = project.files("site");
    let has = |text: &str| site.values().any(|bytes| String::from_utf8_lossy(bytes).contains(text));
    assert!(project.read("site/s.html").contains("data-territory=\"old_mill\"") && has("one_way"));
    assert!(!has("by the river") && !has("vale.png"));
}

#[test]
fn faults_of_other_games_maps() {
    let mut said = String::new();
    for (map, old, new, cause) in [
        (DOMINATION, "4 3\n", "4 3 9\n", "m.map:21:5"),
        (DOMINATION, "4 Ford 2", "4 Ford 3", "no continent 3"),
        (DOMINATION, "4 Ford", "3 Ford", "two countries have the number 3"),
        (DOMINATION, "Old_Mill", "Old Mill", "without a space"),
        (DOMINATION, "12 55", "12 south", "m.map:15:13"),
        (DOMINATION, "4 3\n", "", "no line for country 4"),
        (DOMINATION, "[borders]", "[roads]", "cut off"),
        (DOMINATION, "[countries]", "[lands]", "has no territories"),
        (CONQUEST, "Old Mill,Ford", "Old Mill,Fjord", "did you mean `Ford`"),
        (CONQUEST, "10,High Land", "10,Moon", "unknown continent `Moon`"),
        (CONQUEST, "Ford, 12, 55, low land, Königsbrück", "Ford, 12", "a territory has a name"),
        (CONQUEST, "Ford, 12", "CRAG, 12", "on the map twice"),
        (OWN, "borders: [königsbrück]", "borders: [königsbrück, crag]", "is not one-way"),
    ] {
        assert!(map.contains(old));
        let project =
            Project::with(&[("m.map", &map.replacen(old, new, 1)), ("s.yaml", &SCENARIO.replace("Vale", "m"))]);
        said += &project.run("table s.yaml").fails(&[cause, "m.map:"]);
    }
    insta::assert_snapshot!(said);
}
