//! Files as people save and type them read as the clean file does.

use crate::project::{Project, table_of};

const RISK: &str = "title: Größe\ngame: risk\nrules: old\ntables:\n  - kind: needed\n    defenders: 1..3\n    confidence: [90]\n    stop_at: 1\n    exact: true\n";
const CIV4: &str = "game: civ4\ntables:\n  - kind: matrix\n    tile: {city: true, city_defence: 32}\n    attackers: [axeman+city_raider1, {strength: 7, first_strikes: 1}]\n    defenders: [archer]\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn saved(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let texts = [
        marked.clone(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "  \n"),
        text.replace('ö', "o\u{308}"),
        format!("{text}\u{1a}"),
    ];
    let bytes =
        [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), text.chars().map(|c| c as u8).collect()];
    texts.into_iter().map(String::into_bytes).chain(bytes).collect()
}

#[track_caller]
fn assert_reads_alike(clean: &str, variants: impl IntoIterator<Item = Vec<u8>>) {
    let expected = table_of(clean, "--format json").succeeds().out;
    for variant in variants {
        assert_ne!(variant, clean.as_bytes());
        assert_eq!(
            table_of(&variant, "--format json").succeeds().out,
            expected,
            "{}",
            String::from_utf8_lossy(&variant)
        );
    }
}

#[test]
fn encodings_and_line_ends() {
    assert_reads_alike(RISK, saved(RISK));
}

#[test]
fn a_title_is_read_in_the_encoding_of_its_country() {
    let titles: [(&[u8], &str); 4] = [
        (b"\xd8\xe0\xed\xf1\xfb \xed\xe0 \xef\xee\xe1\xe5\xe4\xf3", "Шансы на победу"),
        (b"Szanse zwyci\xeastwa atakuj\xb9cego", "Szanse zwycięstwa atakującego"),
        (b"Chances de conqu\xeate \x96 d\xe9s", "Chances de conquête – dés"),
        (b"\x8f\x9f\x97\xa6\x82\xcc\x95\x5c", "勝率の表"),
    ];
    for (bytes, title) in titles {
        let out = table_of([b"title: ", bytes, b"\ntables: [{kind: roll}]"].concat(), "--format json").succeeds().out;
        assert!(out.contains(title), "{title}: {out}");
    }
    table_of(utf16(RISK, u16::to_le_bytes), "").fails(&["UTF-16 without its byte order mark", "s.yaml"]);
    table_of(&utf16("\u{feff}title: a", u16::to_le_bytes)[..7], "").fails(&["UTF-16LE", "cut off"]);
}

#[test]
fn rulesets_and_maps_too() {
    let ruleset = "extends: bts\nname: Schöne Größe\nunits: {axeman: {name: Hüne, strength: 7}}\n";
    let map = "name: Größe\nterritories:\n  a: {name: Köln, borders: [b]}\n  b: {name: Düren, borders: [a]}\n";
    for (file, text, keys, name) in [
        ("r.yaml", ruleset, "kind: duel, ruleset: r.yaml, attacker: axeman, defender: archer", "Hüne"),
        ("m.yaml", map, "kind: plan, map: m.yaml, from: a, targets: {b: 1}, attackers: 3", "Köln"),
    ] {
        let printed = |bytes: &[u8]| {
            let project = Project::with(&[("s.yaml", &format!("tables: [{{{keys}}}]"))]);
            project.write(file, bytes);
            project.run("table s.yaml").succeeds().out
        };
        let expected = printed(text.as_bytes());
        assert!(expected.contains(name));
        saved(text).iter().for_each(|bytes| assert_eq!(printed(bytes), expected));
    }
}

#[test]
fn spellings() {
    let risk = [
        (" ", "\u{a0}"),
        ("kind: needed", "Kind: NEEDED"),
        ("risk", "ｒｉｓｋ"),
        ("stop_at", "Stop-At"),
        ("stop_at: 1", "stop at: \"1\""),
        ("1..3", "1-3"),
        ("1..3", "1 – 3"),
        ("1..3", "[1, 2..3 step 1]"),
        ("[90]", "90 %"),
        ("true", "Yes"),
        ("rules: old", "rules: {<<: &base {base: Old}, ties: defender}"),
        ("title", "---\n# A comment\ntitle"),
        ("true\n", "true\n---\n"),
    ];
    assert_reads_alike(RISK, risk.map(|(from, to)| RISK.replace(from, to).into_bytes()));
    let civ4 = [
        ("city_defence: 32", "city-defense: 32%"),
        ("first_strikes", "firstStrikes"),
        ("[archer]", "Bogenschütze"),
        ("axeman+city_raider1", "Axeman + CR1"),
    ];
    assert_reads_alike(CIV4, civ4.map(|(from, to)| CIV4.replace(from, to).into_bytes()));
}

#[test]
fn pages_and_configuration_too() {
    let built = |config: &[u8], page: &[u8]| {
        let project = Project::with(&[("content/A.YML", RISK)]);
        project.write("oddsbook.yaml", config);
        project.write("content/index.MD", page);
        project.run("build --strict --format html").succeeds();
        project.read("site/index.html")
    };
    let (config, page) =
        ("title: Größe\nlanguages: [de]\n", "---\ntitle: Schön\n---\nEs sind ![](A.YML#needed/1/90).\n");
    let expected = built(config.as_bytes(), page.as_bytes());
    assert!(expected.contains("Schön · Größe"));
    saved(config).iter().zip(saved(page)).for_each(|(config, page)| assert_eq!(built(config, &page), expected));
}

#[test]
fn text_that_looks_like_a_number_stays_as_written() {
    assert!(table_of(RISK.replace("Größe", "1.10"), "--format json").succeeds().out.contains("\"title\":\"1.10\""));
}
