//! The importer, on a tiny made-up game.

use crate::project::Project;

fn infos(entries: &str) -> String {
    format!("<?xml version=\"1.0\"?>\n<Root xmlns=\"x-schema:Schema.xml\"><Infos>{entries}</Infos></Root>")
}

fn unit(id: &str, more: &str) -> String {
    format!(
        "\n<UnitInfo><Class>UNITCLASS_{id}</Class><Type>UNIT_{id}</Type><Combat>UNITCOMBAT_MELEE</Combat><Domain>DOMAIN_LAND</Domain><Description>TXT_KEY_{id}</Description>{more}</UnitInfo>"
    )
}

const GAME: &str = "game/Assets/XML";
const MOD: &str = "game/Beyond the Sword/Mods/Mine";

fn installation() -> Project {
    let project = Project::with(&[]);
    let drill = "<PromotionInfo><Type>PROMOTION_DRILL1</Type><PromotionPrereq>NONE</PromotionPrereq><iFirstStrikesChange>2</iFirstStrikesChange></PromotionInfo>";
    let files = [
        ("Units/CIV4UnitInfos.xml", infos(&unit("AXEMAN", "<iCombat>5</iCombat>"))),
        ("Units/CIV4PromotionInfos.xml", infos(drill)),
        ("Terrain/CIV4TerrainInfos.xml", infos("<TerrainInfo><Type>TERRAIN_GRASS</Type></TerrainInfo>")),
        ("Terrain/CIV4FeatureInfos.xml", infos("")),
        ("GameInfo/CIV4CultureLevelInfo.xml", infos("")),
        ("GameInfo/CIV4HandicapInfo.xml", infos("")),
        ("GlobalDefines.xml", "<Defines><Define><DefineName>HILLS_EXTRA_DEFENSE</DefineName><iDefineIntVal>25</iDefineIntVal></Define></Defines>".to_owned()),
    ];
    files.iter().for_each(|(name, text)| project.write(&format!("{GAME}/{name}"), text));
    let text = "<Text><TEXT><Tag>TXT_KEY_GUARD</Tag><English>Guard</English><German><Text>W\u{e4}chter:W\u{e4}chters</Text></German></TEXT></Text>";
    project.write("game/Beyond the Sword/assets/xml/text/a.XML", text.chars().map(|c| c as u8).collect::<Vec<_>>());
    let guard = "<iCombat>4</iCombat><iPuncture>3</iPuncture><iUnused>0</iUnused>\
        <UnitClassDefenseMods><M><UnitClassType>UNITCLASS_AXEMAN</UnitClassType><iUnitClassMod>35</iUnitClassMod></M><M><UnitClassType>UNITCLASS_WORKER</UnitClassType><iUnitClassMod>5</iUnitClassMod></M></UnitClassDefenseMods>\
        <FreePromotions><F><PromotionType>PROMOTION_DRILL1</PromotionType><bFreePromotion>1</bFreePromotion></F></FreePromotions>";
    project.write(
        &format!("{MOD}/Assets/XML/Units/CIV4UnitInfos.xml"),
        infos(&(unit("AXEMAN", "<iCombat>7</iCombat>") + &unit("GUARD", guard) + &unit("WORKER", ""))),
    );
    project.write(&format!("{MOD}/Assets/XML/GlobalDefinesAlt.xml"), files[6].1.replace("25", "40"));
    project
}

fn import(project: &Project) -> crate::project::Run {
    crate::project::finish(project.command("import -o mine.yaml").arg(MOD))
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
    assert!(!report.contains("iUnused") && !report.contains("worker"));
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
