//! The importer, on a tiny made-up game.

use crate::project::Project;

pub fn infos(entries: &str) -> String {
    format!("<?xml version=\"1.0\"?>\n<Root xmlns=\"x-schema:Schema.xml\"><Infos>{entries}</Infos></Root>")
}

pub fn unit(id: &str, more: &str) -> String {
    format!(
        "\n<UnitInfo><Class>UNITCLASS_{id}</Class><Type>UNIT_{id}</Type><Combat>UNITCOMBAT_MELEE</Combat><Domain>DOMAIN_LAND</Domain><Description>TXT_KEY_{id}</Description>{more}</UnitInfo>"
    )
}

const DEFINES: &str = "<Defines><Define><DefineName>HILLS_EXTRA_DEFENSE</DefineName><iDefineIntVal>25</iDefineIntVal></Define><Define><DefineName>MAX_INTERCEPTION_DAMAGE</DefineName><iDefineIntVal>50</iDefineIntVal></Define></Defines>";
const GAME: &str = "game/Assets/XML";
pub const MOD: &str = "game/Beyond the Sword/Mods/Mine";

/// Writes the game's own files into `folder`.
pub fn write_game(project: &Project, folder: &str) {
    let drill = "<PromotionInfo><Type>PROMOTION_DRILL1</Type><PromotionPrereq>NONE</PromotionPrereq><iFirstStrikesChange>2</iFirstStrikesChange></PromotionInfo>";
    let files = [
        ("Units/CIV4UnitInfos.xml", infos(&unit("AXEMAN", "<iCombat>5</iCombat>"))),
        ("Units/CIV4PromotionInfos.xml", infos(drill)),
        ("Terrain/CIV4TerrainInfos.xml", infos("<TerrainInfo><Type>TERRAIN_GRASS</Type></TerrainInfo>")),
        ("Terrain/CIV4FeatureInfos.xml", infos("")),
        ("GameInfo/CIV4CultureLevelInfo.xml", infos("")),
        ("GameInfo/CIV4HandicapInfo.xml", infos("")),
        ("GlobalDefines.xml", DEFINES.to_owned()),
    ];
    files.iter().for_each(|(name, text)| project.write(&format!("{folder}/{name}"), text));
}

fn installation() -> Project {
    let project = Project::with(&[]);
    write_game(&project, GAME);
    let text = "<Text><TEXT><Tag>TXT_KEY_GUARD</Tag><English>Guard</English><German><Text>W\u{e4}chter:W\u{e4}chters</Text></German></TEXT></Text>";
    project.write("game/Beyond the Sword/assets/xml/text/a.XML", text.chars().map(|c| c as u8).collect::<Vec<_>>());
    let guard = "<iCombat>4</iCombat><iPuncture>3</iPuncture><iUnused>0</iUnused>\
        <UnitClassDefenseMods><M><UnitClassType>UNITCLASS_AXEMAN</UnitClassType><iUnitClassMod>35</iUnitClassMod></M><M><UnitClassType>UNITCLASS_WORKER</UnitClassType><iUnitClassMod>5</iUnitClassMod></M></UnitClassDefenseMods>\
        <FreePromotions><F><PromotionType>PROMOTION_DRILL1</PromotionType><bFreePromotion>1</bFreePromotion></F></FreePromotions>";
    project.write(
        &format!("{MOD}/Assets/XML/Units/CIV4UnitInfos.xml"),
        infos(&(unit("AXEMAN", "<iCombat>7</iCombat>") + &unit("GUARD", guard) + &unit("WORKER", ""))),
    );
    project.write(&format!("{MOD}/Assets/XML/GlobalDefinesAlt.xml"), DEFINES.replace("25", "40"));
    project
}

pub fn import(project: &Project) -> crate::project::Run {
    crate::project::finish(project.command("import -o mine.yaml").arg(MOD))
}

#[test]
fn the_report_ends_with_the_files_of_a_site_that_builds() {
    let project = installation();
    let units = unit("AXEMAN", "<iCombat>7</iCombat><iCost>35</iCost>") + &unit("GUARD", "<iCombat>4</iCombat>");
    project.write(&format!("{MOD}/Assets/XML/Units/CIV4UnitInfos.xml"), infos(&units));
    assert!(import(&project).succeeds().out.contains("move the ruleset to content/_mine.yaml, save"));
    project.write("content/.keep", "");
    let report =
        crate::project::finish(project.command("import -o").args(["content/_my mod.yaml", MOD])).succeeds().out;
    for file in report.split("\n--- ").skip(1) {
        let (name, text) = file.split_once('\n').unwrap();
        project.write(name, text);
    }
    project.run("build --strict").succeeds();
    assert!(
        project.read("site/index.html").contains("<th scope=\"row\">Axeman</th><td>Strength</td><td>5</td><td>7</td>")
    );
    assert!(project.read("site/calculators.html").contains("Mine</title>"));
    assert!(project.read("site/units/guard.html").contains("href=\"axeman.html\">Axeman</a></th>"));
    assert_eq!(project.read("site/calculators.html").matches("class=\"tool calculator").count(), 2);
}

#[test]
fn a_mod_is_imported_over_the_layers_below_it() {
    let project = installation();
    let report = import(&project).succeeds().out;
    for line in [
        "units.axeman.strength: 5 → 7",
        "units.guard: added",
        "units.archer: removed",
        "hills_extra_defence: 25 → 40",
        "iPuncture (guard)",
    ] {
        assert!(report.contains(line), "no `{line}` in:\n{report}");
    }
    assert!(!report.contains("iUnused") && report.contains("UNITCLASS_WORKER (guard): no fight"), "{report}");
    let fight = project.run("civ4 axeman Wächter --hills --ruleset mine.yaml").succeeds().out;
    // 4 × (1 + 0.40 + 0.35) is the Axeman's 7.
    assert!(fight.matches(" 7.00").count() == 6 && fight.contains("the defender 2."), "{fight}");
    import(&project).fails(&["exists", "--force"]);
}

#[test]
fn broken_xml_writes_nothing() {
    let whole = infos(&unit("AXEMAN", "<iCombat>7</iCombat>"));
    let cases = [
        (whole[..whole.len() - 30].to_owned(), "cut off"),
        (whole.replace("</iCombat>", "</iCombot>"), "not valid XML"),
        (whole.replace(">7<", ">seven<"), "found `seven`"),
        (whole.replace("<Root", "<!DOCTYPE r [<!ENTITY e SYSTEM \"../outside\">]><Root"), "DOCTYPE"),
        ("<a>".repeat(100_000), "limit of 64"),
    ];
    for (xml, cause) in cases {
        let project = installation();
        project.write(&format!("{MOD}/Assets/XML/Units/CIV4UnitInfos.xml"), xml);
        import(&project).fails(&[cause, "CIV4UnitInfos.xml:"]);
        assert!(!project.path("mine.yaml").exists());
    }
    let project = installation();
    project.run("import game nowhere -o mine.yaml").fails(&["nowhere", "layer is missing"]);
    std::fs::remove_dir_all(project.path(&format!("{GAME}/Terrain"))).unwrap();
    import(&project).fails(&["CIV4TerrainInfos.xml", "layer is missing"]);
}

/// The installation, with the mod's own files replaced or added to.
pub fn modded(files: &[(&str, String)]) -> Project {
    let project = installation();
    for (name, text) in files {
        project.write(&format!("{MOD}/{name}"), text);
    }
    project
}

pub const UNITS: &str = "Assets/XML/Units/CIV4UnitInfos.xml";

pub fn fighter(id: &str, strength: u32) -> String {
    unit(id, &format!("<iCombat>{strength}</iCombat>"))
}

/// The id, name and strength of each unit.
pub fn roster(project: &Project) -> Vec<String> {
    let list = project.run("list units --ruleset mine.yaml").succeeds().out;
    list.lines().skip(1).map(|line| line.split_whitespace().take(3).collect::<Vec<_>>().join(" ")).collect()
}

pub fn chance_to_kill(project: &Project, fight: &str) -> String {
    let out = project.run(&format!("civ4 {fight} --ruleset mine.yaml --decimals 2")).succeeds().out;
    out.lines().find(|line| line.starts_with("Attacker kills")).unwrap().rsplit(' ').next().unwrap().to_owned()
}

#[test]
fn split_files_and_modules_are_read() {
    let controls = "<C><DefaultConfiguration>A</DefaultConfiguration><Infos><Info><Type>A</Type><Modules>\
        <Module><Directory>Off</Directory><bLoad>0</bLoad></Module></Modules></Info></Infos></C>";
    let project = modded(&[
        (UNITS, infos(&fighter("WARRIOR", 2))),
        ("Assets/XML/Units/More_CIV4UnitInfos.xml", infos(&fighter("AXEMAN", 5))),
        ("Assets/XML/Units/CIV4UnitInfos - Copy.xml", infos(&fighter("OLD", 1))),
        ("Assets/Modules/Rome/Rome_CIV4UnitInfos.XML", infos(&fighter("LEGION", 8))),
        (
            "Assets/Modules/Rome/Rome_CIV4GameText.xml",
            "<T><TEXT><Tag>TXT_KEY_LEGION</Tag><English>Cohort</English></TEXT></T>".into(),
        ),
        ("Assets/Modules/Off/Off_CIV4UnitInfos.xml", infos(&fighter("GHOST", 1))),
        ("Assets/Modules/MLF_CIV4ModularLoadingControls.xml", controls.into()),
    ]);
    assert!(import(&project).succeeds().out.contains("combat (1):\n  CIV4UnitInfos - Copy.xml\n"));
    assert_eq!(roster(&project), ["warrior Warrior 2", "axeman Axeman 5", "legion Cohort 8"]);

    std::fs::remove_file(project.path("mine.yaml")).unwrap();
    project.write(&format!("{MOD}/Mine.ini"), "[CONFIG]\r\nModularLoading = 0\r\n");
    std::fs::remove_file(project.path(&format!("{MOD}/Assets/Modules/MLF_CIV4ModularLoadingControls.xml"))).unwrap();
    assert!(import(&project).succeeds().err.contains("switched off"));
    assert_eq!(roster(&project).len(), 2);
}

#[test]
fn a_repeated_type_adds_to_the_earlier_unless_it_is_whole() {
    let tough = |tags: &str| format!("<PromotionInfo><Type>PROMOTION_TOUGH</Type>{tags}</PromotionInfo>");
    let promotions = tough("<iCombatPercent>10</iCombatPercent>") + &tough("<iCityAttack>15</iCityAttack>");
    let [quick, slow] =
        [2, 0].map(|strikes| unit("GUARD", &format!("<iCombat>5</iCombat><iFirstStrikes>{strikes}</iFirstStrikes>")));
    let project = modded(&[
        (UNITS, infos(&(fighter("AXEMAN", 5) + &quick + &slow))),
        ("Assets/XML/Units/CIV4PromotionInfos.xml", infos(&promotions)),
    ]);
    import(&project).succeeds();
    assert_eq!(
        ["axeman+tough axeman", "axeman guard"].map(|fight| chance_to_kill(&project, fight)),
        ["68.05", "50.00"]
    );
    assert!(project.read("mine.yaml").contains("city_attack: 15"));
}

#[test]
fn a_unit_may_defend_with_another_strength() {
    let archer =
        unit("ARCHER", "<iCombat>3</iCombat><iCombatDefense>5</iCombatDefense><iFirstStrikes>1</iFirstStrikes>");
    let wall = unit("WALL", "<iCombatDefense>4</iCombatDefense>");
    let project = modded(&[(UNITS, infos(&(fighter("AXEMAN", 4) + &archer + &wall)))]);
    assert!(import(&project).succeeds().out.contains("All tags were understood."));
    assert_eq!(["axeman archer", "axeman wall"].map(|fight| chance_to_kill(&project, fight)), ["19.95", "50.00"]);
    assert!(project.run("civ4 wall axeman --ruleset mine.yaml").succeeds().out.contains("can only defend"));
}

#[test]
fn what_is_left_out_opens_the_report_and_marks_the_tables() {
    let building = "<B><Type>BUILDING_WALLS</Type><iRaiseDefense>50</iRaiseDefense><iJoy>1</iJoy></B>";
    let project = modded(&[
        (
            UNITS,
            infos(&(fighter("AXEMAN", 5) + &fighter("SCOUT", 1).replace("LAND", "SCOUT") + &fighter("GOD", 99_999))),
        ),
        (
            "Assets/XML/Terrain/CIV4FeatureInfos.xml",
            infos("<F><Type>FEATURE_FOREST</Type><iRivalDefense>25</iRivalDefense></F>"),
        ),
        ("Assets/XML/Buildings/CIV4BuildingInfos.xml", infos(building)),
        ("Assets/CvGameCoreDLL.dll", String::new()),
    ]);
    let run = import(&project).succeeds();
    assert!(
        run.err.contains("`scout` has the unknown domain `DOMAIN_SCOUT`") && run.err.contains("CIV4UnitInfos.xml:4:"),
        "{}",
        run.err
    );
    let opening = "Units: 2. Promotions: 1. Terrains and features: 2. Buildings that bear on combat: 0.\n\n\
        Left out, and may bear on combat (5):\n  CvGameCoreDLL.dll (Mine)\n  DOMAIN_SCOUT\n  iCombat 99999\n  \
        iRaiseDefense (walls)\n  iRivalDefense (forest)\n\n";
    assert!(run.out.starts_with(opening) && run.out.contains("(1):\n  iJoy (walls)\n\nFor a site"), "{}", run.out);

    project.write("more.yaml", "extends: mine.yaml");
    let fight = project.run("civ4 axeman scout --ruleset more.yaml --format json").succeeds().out;
    assert!(fight.contains("can differ: CvGameCoreDLL.dll, DOMAIN_SCOUT, iCombat 99999, 2 more."), "{fight}");
}

#[test]
fn names_lose_their_markup() {
    let texts = "<T><TEXT><Tag>TXT_KEY_A</Tag><English><TEXT>Chopper</TEXT></English></TEXT>\
        <TEXT><Tag>TXT_KEY_B</Tag><English>[ICON_POWER] [COLOR_RED]Brawler[COLOR_REVERT]</English></TEXT></T>";
    let project =
        modded(&[(UNITS, infos(&(fighter("A", 4) + &fighter("B", 2)))), ("Assets/XML/Text/Mine.xml", texts.into())]);
    import(&project).succeeds();
    assert_eq!(roster(&project), ["a Chopper 4", "b Brawler 2"]);
}

#[test]
fn the_layers_of_an_installation_are_found() {
    let project = installation();
    let defines = |hills: u32| {
        format!(
            "<D><Define><DefineName>HILLS_EXTRA_DEFENSE</DefineName><iDefineIntVal>{hills}</iDefineIntVal></Define></D>"
        )
    };
    project.write("game/Warlords/Assets/XML/GlobalDefines.xml", defines(31));
    project.write("game/Beyond the Sword/assets/xml/GlobalDefines.xml", defines(32));
    let mods = ["apart", "My Games/Warlords/MODS/x", "game/Warlords/Mods/x", "game/Mods/x"];
    mods.iter().for_each(|folder| project.write(&format!("{folder}/{UNITS}"), infos(&fighter("A", 1))));
    let hills = |folders: &[&str]| {
        crate::project::finish(project.command("import --force -o mine.yaml").args(folders)).succeeds();
        project.read("mine.yaml").split("hills_extra_defence: ").nth(1).unwrap()[..2].to_owned()
    };
    assert_eq!(mods.map(|folder| hills(&["game", folder])), ["32", "31", "31", "25"]);
    assert_eq!(hills(&["game", "game/Warlords", "apart"]), "31");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(project.path("apart"), project.path("game/Beyond the Sword/Mods/Linked")).unwrap();
        assert_eq!(hills(&["game/Beyond the Sword/Mods/Linked"]), "32");
    }
}

#[test]
fn slips_in_a_mod_are_named() {
    let bonus =
        "<iCombat>5</iCombat><UnitCombatMods><M><Type>UNITCOMBAT_MELE</Type><iMod>50</iMod></M></UnitCombatMods>";
    let project = modded(&[
        (UNITS, infos(&unit("AXEMAN", bonus))),
        ("Assets/Modules/A_CIV4UnitInfo.xml", infos("")),
        ("Modules/A_CIV4UnitInfos.xml", infos("")),
    ]);
    let import = |folders: &[&str]| crate::project::finish(project.command("import -o a.yaml").args(folders));
    import(&[MOD, "game"]).fails(&["name the game first"]);
    let report = import(&[&format!("{MOD}/Assets")]).succeeds().out;
    assert!(report.contains("(3):\n  A_CIV4UnitInfo.xml\n  Modules\n  UNITCOMBAT_MELE\n"), "{report}");
}

#[test]
fn costs_of_movement_sea_features_and_building_classes_are_imported() {
    let terrains = "<TerrainInfo><Type>TERRAIN_GRASS</Type><iMovement>3</iMovement></TerrainInfo>\
        <TerrainInfo><Type>TERRAIN_OCEAN</Type><bWater>1</bWater><iMovement>1</iMovement></TerrainInfo>";
    let features = "<FeatureInfo><Type>FEATURE_FOREST</Type><iMovement>1</iMovement></FeatureInfo>\
        <FeatureInfo><Type>FEATURE_REEF</Type><iDefense>30</iDefense><iMovement>2</iMovement><TerrainBooleans>\
        <B><TerrainType>TERRAIN_OCEAN</TerrainType><bTerrain>1</bTerrain></B></TerrainBooleans></FeatureInfo>";
    let building = |id: &str| {
        format!(
            "<B><BuildingClass>BUILDINGCLASS_FENCE</BuildingClass><Type>BUILDING_{id}</Type><iDefense>20</iDefense></B>"
        )
    };
    let boat = fighter("BOAT", 2).replace("DOMAIN_LAND", "DOMAIN_SEA");
    let racer = unit("RACER", "<iCombat>90</iCombat><iMoves>6</iMoves><bBlitz>1</bBlitz>");
    let hills = "<Defines><Define><DefineName>HILLS_EXTRA_MOVEMENT</DefineName><iDefineIntVal>2</iDefineIntVal></Define></Defines>";
    let project = modded(&[
        (UNITS, infos(&(fighter("AXEMAN", 1) + &racer + &boat))),
        ("Assets/XML/Terrain/CIV4TerrainInfos.xml", infos(terrains)),
        ("Assets/XML/Terrain/CIV4FeatureInfos.xml", infos(features)),
        ("Assets/XML/Buildings/CIV4BuildingInfos.xml", infos(&(building("FENCE") + &building("HEDGE")))),
        ("Assets/XML/GlobalDefinesAlt.xml", hills.to_owned()),
    ]);
    import(&project).succeeds();
    for (tile, kills) in [("", "2.00"), ("feature: forest", "6.00"), ("feature: forest, hills: true", "2.00")] {
        let keys = format!("attackers: racer, defenders: {{unit: axeman, count: 9}}, tile: {{{tile}}}");
        project.write("s.yaml", format!("tables: [{{kind: stack, ruleset: mine.yaml, {keys}}}]"));
        assert_eq!(project.run("table s.yaml --id stack/defender_losses/value").succeeds().out.trim(), kills, "{tile}");
    }
    assert!(project.run("civ4 boat boat --feature reef --ruleset mine.yaml").succeeds().out.contains(" 2.60"));
    project.run("civ4 axeman axeman --buildings fence,hedge --ruleset mine.yaml").fails(&["one replaces the other"]);
}

#[test]
fn the_rates_of_healing_are_imported() {
    let promotions = "<PromotionInfo><Type>PROMOTION_NURSE</Type><iSameTileHealChange>7</iSameTileHealChange>\
        <iFriendlyHealChange>1</iFriendlyHealChange><iNeutralHealChange>2</iNeutralHealChange>\
        <iEnemyHealChange>3</iEnemyHealChange><bAlwaysHeal>1</bAlwaysHeal></PromotionInfo>";
    let spa = "<B><BuildingClass>BUILDINGCLASS_SPA</BuildingClass><Type>BUILDING_SPA</Type><iHealRateChange>9</iHealRateChange></B>";
    let rate =
        "<Defines><Define><DefineName>CITY_HEAL_RATE</DefineName><iDefineIntVal>30</iDefineIntVal></Define></Defines>";
    let project = modded(&[
        (UNITS, infos(&fighter("AXEMAN", 5))),
        ("Assets/XML/Units/CIV4PromotionInfos.xml", infos(promotions)),
        ("Assets/XML/Buildings/CIV4BuildingInfos.xml", infos(spa)),
        ("Assets/XML/GlobalDefinesAlt.xml", rate.to_owned()),
    ]);
    import(&project).succeeds();
    let ruleset = std::fs::read_to_string(project.path("mine.yaml")).unwrap();
    assert!(ruleset.contains("always_heal: true") && ruleset.contains("neutral_heal: 2"), "{ruleset}");
    // The besieger heals 5 + 7 + 3, and the defender 30 + 9 + 7 + 1.
    let tables = [
        "kind: siege, attackers: axeman+nurse@50, defenders: axeman+nurse@20, turns: [rest, attack]",
        "kind: stack, attackers: axeman@65, defenders: {unit: axeman@67, fortify: 1}",
    ];
    project.write(
        "s.yaml",
        format!("{{ruleset: mine.yaml, decimals: 6, tile: {{buildings: spa}}, tables: [{{{}}}]}}", tables.join("}, {")),
    );
    let [siege, stack] = ["siege/2/cleared", "stack/cleared/value"]
        .map(|id| project.run(&format!("table s.yaml --id {id}")).succeeds().out);
    assert_eq!(siege, stack);
}
