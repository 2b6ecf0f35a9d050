//! An import accounts for every unit, promotion and value of the XML, and guesses nothing.

use crate::import::{MOD, UNITS, chance_to_kill, fighter, import, infos, modded, roster, unit};
use crate::pages::assert_holds;
use crate::project::Project;

fn with_units(units: &[String]) -> Project {
    modded(&[(UNITS, infos(&units.concat()))])
}

#[test]
fn every_unit_is_in_the_ruleset_or_named_with_its_reason() {
    let project = with_units(&[
        fighter("AXEMAN", 5),
        unit("AXEMAN", "<iCost>40</iCost>"),
        fighter("AXE_MAN", 6),
        unit("WORKER", "<iCombat>0</iCombat>"),
        unit("ICBM", "<iNukeRange>1</iNukeRange>"),
        unit("GUN", "<iAirCombat>9</iAirCombat>"),
        fighter("GOD", 99_999),
        "<UnitInfo><iCombat>4</iCombat></UnitInfo>".to_owned(),
    ]);
    project.write(
        &format!("{MOD}/Assets/XML/Units/Flat_CIV4UnitInfos.xml"),
        format!("<Root>{}</Root>", fighter("FLAT", 3)),
    );
    let report = import(&project).succeeds().out;
    assert_holds(
        &report,
        &[
            "Of the 9 units in the XML:\n  2 in the ruleset\n  1 merged with an earlier entry",
            "(the same id as another `Type`): UNIT_AXE_MAN\n",
            "(no strength, so they never fight): worker\n",
            "(nuclear weapons, which no table covers): icbm\n",
            "their domain does not fight with): gun\n",
            "(a strength past the limit): god\n",
            "(no `Type`): <UnitInfo> in CIV4UnitInfos.xml\n",
            "Of the 1 promotions in the XML:\n  1 in the ruleset\n",
        ],
    );
    assert_eq!(roster(&project), ["axeman Axeman 5", "flat Flat 3"]);
}

#[test]
fn a_known_value_that_a_unit_cannot_use_is_named() {
    let three_parts = "<UnitCombatMods><M><Type>UNITCOMBAT_MELEE</Type><iMod>50</iMod><iAttackOnly>1</iAttackOnly></M></UnitCombatMods>";
    let project = with_units(&[
        unit("HOWLER", "<iCombat>7</iCombat><iAirCombat>6</iAirCombat><iAirRange>1</iAirRange>"),
        unit("KITE", "<iCombat>2</iCombat><iAirCombat>6</iAirCombat>").replace("DOMAIN_LAND", "DOMAIN_AIR"),
        unit("TWIN", "<iCombat>2</iCombat><iCityAttack>10</iCityAttack><iCityAttack>20</iCityAttack>"),
        unit(
            "BOTH",
            "<iCombat>2</iCombat><iFirstStrikes>1</iFirstStrikes><iFirstStrikesChange>2</iFirstStrikesChange>",
        ),
        unit("THREE", &format!("<iCombat>2</iCombat>{three_parts}")),
    ]);
    let report = import(&project).succeeds().out;
    let (weighty, rest) = report.split_once("Of the 5 units").unwrap();
    assert_holds(
        weighty,
        &[
            "iAirCombat (howler): ",
            "iCombat (kite): ",
            "A second iCityAttack (twin): ",
            "iFirstStrikesChange (both): ",
            "iAttackOnly in UnitCombatMods (three): ",
        ],
    );
    assert!(rest.contains("iAirRange (howler)") && !report.contains("All tags were understood"), "{report}");
}

#[test]
fn an_immobile_unit_only_defends() {
    let project = with_units(&[fighter("AXEMAN", 9), fighter("TOWER", 9).replace("DOMAIN_LAND", "DOMAIN_IMMOBILE")]);
    assert!(import(&project).succeeds().out.contains("All tags were understood."));
    assert_eq!(chance_to_kill(&project, "axeman tower"), "50.00");
    assert!(project.run("civ4 tower axeman --ruleset mine.yaml").succeeds().out.contains("can only defend"));
}

#[test]
fn an_era_is_read_and_never_guessed() {
    let needs = |id: &str, tags: &str| unit(id, &format!("<iCombat>1</iCombat>{tags}"));
    let units = [
        needs("CLUB", "<iCost>10</iCost><ObsoleteTech>TECH_ROBOTICS</ObsoleteTech>"),
        needs("WALKER", "<PrereqTechs><TechType>TECH_FIRE</TechType><TechType>TECH_ROBOTICS</TechType></PrereqTechs>"),
        needs(
            "MECH",
            "<PrereqTech>TECH_FIRE</PrereqTech><TechTypes><PrereqTech>TECH_ROBOTICS</PrereqTech></TechTypes>",
        ),
        needs("LOST", "<PrereqTech>TECH_MAGIC</PrereqTech>"),
        needs("ODD", "<EitherTech><T>TECH_ROBOTICS</T></EitherTech>"),
        needs("SUMMONED", "<iCost>-1</iCost>"),
    ];
    let technology = |id: &str, era: &str| format!("<T><Type>TECH_{id}</Type><Era>ERA_{era}</Era></T>");
    let project = modded(&[
        (UNITS, infos(&units.concat())),
        (
            "Assets/XML/GameInfo/CIV4EraInfos.xml",
            infos("<E><Type>ERA_ANCIENT</Type></E><E><Type>ERA_MODERN</Type></E>"),
        ),
        (
            "Assets/XML/Technologies/CIV4TechInfos.xml",
            infos(&(technology("FIRE", "ANCIENT") + &technology("ROBOTICS", "MODERN"))),
        ),
    ]);
    assert_holds(
        &import(&project).succeeds().out,
        &["no layer gives (lost)", "later technology (odd)", "start (summoned)"],
    );
    let ruleset: serde_yaml::Value = serde_yaml::from_str(&project.read("mine.yaml")).unwrap();
    let eras = ["club", "walker", "mech", "lost", "odd", "summoned"].map(|id| ruleset["units"][id]["era"].as_str());
    assert_eq!(eras, [Some("ancient"), Some("modern"), Some("modern"), None, None, None]);
}

#[test]
fn two_units_never_share_a_heading_and_their_name_is_refused() {
    let ruleset = "extends: bts\nunits:\n  g1: {name: Guard, strength: 4}\n  g2: {name: {en: Guard, de: Wache}, strength: 7}\n  \
                   g3: {name: {en: Watch, de: Wache}, strength: 9}\n";
    let scenario = "tables: [{kind: matrix, ruleset: r.yaml, attackers: [g1, g2, g3], defenders: archer}]";
    let project = Project::with(&[
        ("r.yaml", ruleset),
        ("s.yaml", scenario),
        ("more.yaml", "extends: r.yaml\nunits: {Guard: {cost: 1}}"),
    ]);
    let headings = |language: &str| -> Vec<String> {
        let csv = project.run(&format!("table s.yaml --format csv --lang {language}")).succeeds().out;
        csv.lines().skip(1).map(|line| line.split(',').next().unwrap().to_owned()).collect()
    };
    assert_eq!(headings("en"), ["Guard (g1)", "Guard (g2)", "Watch"]);
    assert_eq!(headings("de")[1..], ["Wache (g2)", "Wache (g3)"]);
    project.run("civ4 Guard archer --ruleset r.yaml").fails(&["`Guard` is the name of 2", "`g1`, `g2`"]);
    project.run("list units --ruleset more.yaml").fails(&["`Guard` is the name of 2", "more.yaml:2:9"]);
    project.run("civ4 Watch g1 --ruleset r.yaml").succeeds();
}

#[test]
fn loading_controls_choose_and_order_the_modules_although_modular_loading_is_off() {
    let module =
        |name: &str, loads: u8| format!("<Module><Directory>{name}</Directory><bLoad>{loads}</bLoad></Module>");
    let modules = [module("Zulu", 1), module("Alpha", 1), module("Off", 0)].concat();
    let controls = format!(
        "<C><DefaultConfiguration>A</DefaultConfiguration><Infos><Info><Type>A</Type><Modules>{modules}</Modules></Info></Infos></C>"
    );
    let project = modded(&[
        ("Mine.ini", "[CONFIG]\nModularLoading = 0\n".to_owned()),
        (UNITS, infos(&fighter("WARRIOR", 2))),
        ("Assets/Modules/MLF_CIV4ModularLoadingControls.xml", controls),
        ("Assets/Modules/Zulu/Z_CIV4UnitInfos.xml", infos(&fighter("HILLMAN", 3))),
        ("Assets/Modules/Alpha/A_CIV4UnitInfos.xml", infos(&fighter("HILLMAN", 7))),
        ("Assets/Modules/Off/O_CIV4UnitInfos.xml", infos(&fighter("GHOST", 1))),
        ("Assets/Modules/Unlisted/U_CIV4UnitInfos.xml", infos(&fighter("STRAY", 1))),
    ]);
    assert!(import(&project).succeeds().out.contains("not read (modules/off/, modules/unlisted/)"));
    assert_eq!(roster(&project), ["warrior Warrior 2", "hillman Hillman 7"]);
}

#[test]
fn classes_are_found_in_another_folder() {
    let bonus =
        "<iCombat>5</iCombat><UnitCombatMods><M><Type>UNITCOMBAT_CART</Type><iMod>50</iMod></M></UnitCombatMods>";
    let project = modded(&[
        (UNITS, infos(&unit("AXEMAN", bonus))),
        ("Assets/XML/Units/CIV4UnitCombatInfos.xml", infos("<C><Type>UNITCOMBAT_CART</Type></C>")),
    ]);
    assert!(import(&project).succeeds().out.contains("All tags were understood."));
    assert!(project.read("mine.yaml").contains("cart: 50"));
}

#[test]
fn xml_is_read_in_its_declared_encoding_whatever_the_space_after_its_first_word() {
    let cases: [(&str, &[u8], &str); 4] = [
        ("\tversion='1.0' encoding='ISO-8859-5'", b"\xc9\xd8\xe2", "Щит"),
        ("\r\nversion=\"1.0\" encoding=\"ISO-8859-1\"", b"\xde\xf0", "Þð"),
        (" version='1.0' encoding='ISO-8859-1'", "Hüne".as_bytes(), "Hüne"),
        (" version='1.0' encoding='UTF-8'", b"W\xe4chter", "Wächter"),
    ];
    for (declaration, bytes, name) in cases {
        let project = with_units(&[fighter("A", 4)]);
        let start = format!("<?xml{declaration}?><T><TEXT><Tag>TXT_KEY_A</Tag><English>");
        project.write(
            &format!("{MOD}/Assets/XML/Text/a2.xml"),
            [start.as_bytes(), bytes, b"</English></TEXT></T>"].concat(),
        );
        import(&project).succeeds();
        assert_eq!(roster(&project), [format!("a {name} 4")]);
    }
}

#[test]
fn tables_name_what_matters_most_and_nothing_peaceful() {
    let own_tags = "<iCombat>5</iCombat><iAgility>1</iAgility><iZoneDamage>2</iZoneDamage><iAirCombat>3</iAirCombat>\
                    <AttackSound>X</AttackSound><iUpkeep>2</iUpkeep>";
    let project = modded(&[
        (UNITS, infos(&(unit("AXEMAN", own_tags) + &unit("WORKER", "<iDigging>1</iDigging>")))),
        (
            "Assets/XML/Terrain/CIV4FeatureInfos.xml",
            infos("<F><Type>FEATURE_FOREST</Type><iWarmingDefense>2</iWarmingDefense></F>"),
        ),
        ("Assets/CvGameCoreDLL.dll", String::new()),
    ]);
    assert_holds(
        &import(&project).succeeds().out,
        &["iWarmingDefense (forest)", "iDigging (worker)", "AttackSound (axeman)"],
    );
    let fight = project.run("civ4 axeman axeman --ruleset mine.yaml --format json").succeeds().out;
    assert!(fight.contains("can differ: CvGameCoreDLL.dll, iAirCombat, iZoneDamage, 1 more."), "{fight}");
}

#[test]
fn the_tables_of_an_earlier_game_say_whose_rules_they_follow() {
    let told = |project: &Project, flags: &str| {
        project.run(&format!("civ4 axeman axeman --ruleset mine.yaml --format json {flags}")).succeeds().out
    };
    let project = with_units(&[fighter("AXEMAN", 5)]);
    import(&project).succeeds();
    assert!(told(&project, "").contains("the game's own arithmetic"));

    project.write("game/Assets/XML/GlobalDefines.xml", "<Defines/>");
    assert!(
        project
            .run("import game/Assets/XML --force -o mine.yaml")
            .succeeds()
            .out
            .contains("from before Beyond the Sword")
    );
    for flags in ["", "--model formula"] {
        let fight = told(&project, flags);
        assert!(
            fight.contains("Beyond the Sword, which differ for siege") && !fight.contains("own arithmetic"),
            "{fight}"
        );
    }
}

#[test]
fn a_mod_below_its_game_is_refused_and_no_ruleset_is_left_to_be_published() {
    let project = with_units(&[fighter("AXEMAN", 5)]);
    project.write("apart/Assets/XML/Units/CIV4UnitInfos.xml", infos(&fighter("A", 1)));
    project.run("import apart game -o a.yaml").fails(&["replace those of apart", "name the game first"]);
    assert!(!project.path("a.yaml").exists());
    assert!(!project.run("import game apart -o b.yaml").succeeds().err.contains("replace those"));
    project.run("import game -o content/mine").fails(&["would publish", "`_mine.yaml`"]);
}
