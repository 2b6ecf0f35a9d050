//! What a sheet makes of Markdown and of pictures, as its drawing shows.

use jpeg_encoder::{ColorType, Encoder};

use crate::project::{Project, Run};

/// Builds a sheet of one Markdown block, and returns the run and the drawing of its sides.
fn drawn(markdown: &str) -> (Run, String) {
    let scenario = format!("title: T\nsheet: {{rows: [{{markdown: {}}}]}}", serde_json::json!(markdown));
    let project = Project::with(&[("content/a.yaml", &scenario)]);
    let run = project.run("build").succeeds();
    let page = project.read("site/a.sheet.html");
    (run, page.split_once("class=\"sides\"").unwrap().1.to_owned())
}

/// Returns the labels of a drawing after its head, each with its attributes.
fn labels(drawing: &str) -> Vec<(&str, &str)> {
    let labels = drawing.split("<text").skip(1).map(|rest| rest.split_once("</text>").unwrap().0);
    let is_of_head = |(attributes, text): &(&str, &str)| *text == "T" || attributes.contains("\"end\"");
    labels.map(|label| label.split_once('>').unwrap()).filter(|label| !is_of_head(label)).collect()
}

fn words(drawing: &str) -> String {
    Vec::from_iter(labels(drawing).into_iter().map(|(_, text)| text.trim())).join("|")
}

#[test]
fn markdown_is_never_printed_raw() {
    for (markdown, printed) in [
        ("| A | B |\n|---|--:|\n| 1 | *2* |", "A|B|1|2"),
        ("## Rules\nText", "Rules|Text"),
        ("- [ ] dice\n- [x] map", "☐|dice|☑|map"),
        ("3. a\n4. b", "3.|a|4.|b"),
        ("One[^n]\n\n[^n]: Note\n\n[^unused]: Secret", "One[1]|[1]|Note"),
        ("> [!TIP]\n> Roll", "Tip|Roll"),
        ("<!-- Secret -->\n\nA<br><b>B</b> <!-- Secret --><style>p {}</style>", "A|B"),
        ("Sign <here>, pay $5-$10", "Sign &lt;here&gt;, pay $5-$10"),
        ("10<sup>2</sup> is not x<sub>1</sub>", "10^(2) is not x_(1)"),
        ("Where $p \\le 1$", "Where p ≤ 1"),
        ("```\na|b\nc\n```", "a|b|c"),
    ] {
        let (run, drawing) = drawn(markdown);
        assert_eq!(words(&drawing), printed);
        assert!(!run.err.contains("warning"), "{}", run.err);
    }
}

#[test]
fn what_paper_cannot_show_gets_a_word_and_a_warning() {
    for (markdown, printed) in [
        ("$\\frac{1}{2}$", "[formula]"),
        ("```math\nx^2\n```", "[formula]"),
        ("![Map](https://example.org/map.png)", "[picture: Map]"),
        ("<table><tr><td>a</td></tr></table>\n\nb", "[only on the website]|b"),
    ] {
        let (run, drawing) = drawn(markdown);
        assert_eq!(words(&drawing), printed);
        assert!(run.err.contains("warning: paper cannot show") && run.err.contains("a.yaml:2:"), "{}", run.err);
    }
}

#[test]
fn each_emphasis_has_its_own_look() {
    let (_, drawing) = drawn("a *b* **c** ***d*** ~~e~~");
    let look = |(attributes, _): (&str, &str)| (attributes.contains("italic"), attributes.contains("\"600\""));
    let looks = Vec::from_iter(labels(&drawing).into_iter().filter(|(_, text)| !text.trim().is_empty()).map(look));
    assert_eq!(looks, [(false, false), (true, false), (false, true), (true, true), (false, false)]);
    assert_eq!([drawing.matches("<polyline").count(), drawn("a b c d e").1.matches("<polyline").count()], [1, 0]);
}

#[test]
fn a_long_table_runs_on_with_its_header_and_leaves_room_to_write() {
    let rows: String = (1..=80).map(|row| format!("| r{row} | |\n")).collect();
    let (_, drawing) = drawn(&format!("| Name | Score |\n|---|---|\n{rows}"));
    let sides = Vec::from_iter(drawing.split("<svg").skip(1));
    assert!(sides.len() == 3 && sides.iter().all(|side| words(side).starts_with("Name|Score|r")));
    let expected = Vec::from_iter((1..=80).map(|row| format!("r{row}"))).join("|");
    assert_eq!(words(&drawing).replace("Name|Score|", ""), expected);
    let y = |(attributes, _): (&str, &str)| attributes.split('"').nth(3).unwrap().parse::<f32>().unwrap();
    // A hand needs a line of 7 mm.
    assert!(y(labels(sides[0])[3]) - y(labels(sides[0])[2]) >= 19.8);
}

#[test]
fn a_photograph_is_turned_upright_and_loses_what_the_camera_added() {
    // This says that the camera was turned a quarter, and then holds a secret.
    let exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0Home address";
    let pixels = Vec::from_iter((0..400 * 200).map(|at| (at * 7 % 251) as u8));
    let mut photograph = Vec::new();
    let mut encoder = Encoder::new(&mut photograph, 90);
    encoder.add_app_segment(1, exif.to_vec()).unwrap();
    encoder.encode(&pixels, 400, 200, ColorType::Luma).unwrap();
    let project = Project::with(&[("content/a.yaml", "sheet: {rows: [{image: _p.JPG, width: 25 mm, alt: Hall}]}")]);
    project.write("content/_p.JPG", &photograph);
    project.run("build --strict").succeeds();
    assert!(project.read("site/a.sheet.svg").contains("width=\"70.87\" height=\"141.73\""));
    assert!(!String::from_utf8_lossy(&project.files("site")["a.a4.pdf"]).contains("Home address"));
    project.write("content/_p.JPG", &photograph[..photograph.len() / 2]);
    project.run("build").fails(&["this picture cannot be read", "a.yaml:1:24"]);
}

#[test]
fn a_note_stands_on_the_side_that_it_is_about() {
    let tables = "[{kind: conquest, attackers: 1..30 step 9, defenders: 1}, {kind: needed, defenders: 1..3}]";
    for size in ["sides: 2", "size: a6"] {
        let scenario = format!("{{tables: {tables}, sheet: {{{size}, rows: [conquest, break, needed]}}}}");
        let project = Project::with(&[("content/a.yaml", &scenario)]);
        project.run("build --strict").succeeds();
        let page = project.read("site/a.sheet.html");
        let sides = page.split_once("class=\"sides\"").unwrap().1.split("<svg").skip(1).map(words);
        let has = |side: String| ["Classic rules", "impossible"].map(|note| side.contains(note));
        assert_eq!(Vec::from_iter(sides.map(has)), [[true, true], [true, false]], "{size}");
    }
}
