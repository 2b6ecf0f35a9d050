//! The smaller commands.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

use crate::project::{Project, SMALL};

fn line_with(text: &str, start: &str) -> String {
    let line = text.lines().find(|line| line.starts_with(start)).unwrap_or_else(|| panic!("no `{start}` in:\n{text}"));
    line.split_whitespace().last().unwrap().to_owned()
}

#[test]
fn one_question_at_a_time() {
    let project = Project::with(&[]);
    let risk = project.run("risk 38 16 1 1 3 1 --rules old").succeeds().out;
    assert_eq!(
        ["Chance of success", "Attackers needed for 50", "Attackers needed for 95"]
            .map(|start| line_with(&risk, start)),
        ["59.3", "36", "57"]
    );
    let civ4 = project.run("civ4 swordsman+city_raider1 archer+cg1 --city --culture 40 --fortify 5").succeeds().out;
    assert_eq!(line_with(&civ4, "Attacker kills"), "30.2");
    assert_eq!(
        line_with(
            &project.run("civ4 warrior warrior --barbarian --free-win --decimals 3").succeeds().out,
            "Attacker kills"
        ),
        "99.985"
    );
    project.run("civ4 axman archer").fails(&["did you mean `axeman`"]);
    assert_eq!(["risk 3", "bild", "build --format xls"].map(|line| project.run(line).code), [Some(2); 3]);
}

#[test]
fn lists_and_completions() {
    let project = Project::with(&[]);
    let lines = |line: &str| project.run(line).succeeds().out.lines().count();
    assert_eq!(["list units", "list promotions --lang de", "list rules"].map(lines), [96, 55, 11]);
    assert!(
        project.run("list kinds").succeeds().out.contains("worksheet")
            && project.run("completions bash").succeeds().out.contains("--up-to-date")
    );
}

#[test]
fn init_overwrites_nothing() {
    let project = Project::with(&[("x/.gitignore", "mine")]);
    project.run("init x").succeeds();
    project.run("build x --strict").succeeds();
    assert!(project.read("x/.gitattributes").contains("eol=lf"));
    project.write("x/content/risk.yaml", "mine");
    project.run("init x").fails(&["overwrites nothing"]);
    assert_eq!([project.read("x/.gitignore"), project.read("x/content/risk.yaml")], ["mine"; 2]);
    project.run("init --full y").succeeds();
    assert!(
        project.files("y/content")
            == crate::project::files(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("content"))
    );
}

#[test]
fn check_writes_nothing_and_notices_a_stale_site() {
    let project = Project::with(&[("content/a.yaml", SMALL)]);
    project.run("check").succeeds();
    project.run("check --up-to-date").fails(&["out of date"]);
    assert!(!project.path("site").exists());
    project.run("build").succeeds();
    project.run("check --up-to-date").succeeds();
    project.write("site/a.json", "{}");
    project.run("check --up-to-date").fails(&["a.json"]);
    project.write("content/b.yaml", "tables: [{kind: duel, attacker: axeman+shock, defender: archer}]");
    project.run("check").succeeds();
    project.run("check --strict").fails(&["needs", "--strict"]);
}

#[test]
fn a_ruleset_changes_only_what_it_names() {
    let ruleset = "extends: bts\nconstants: {hills_extra_defense: 50}\nunits:\n  Axeman: {strength: 6, vs_combat_class: {archer: 25}}";
    let out =
        Project::with(&[("mod.yaml", ruleset)]).run("civ4 axeman spearman --hills --ruleset mod.yaml").succeeds().out;
    assert_eq!(
        ["Hills", "Attacker's bonus against this class", "Attacker's strength"].map(|start| line_with(&out, start)),
        ["50", "-50", "6.00"]
    );
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

fn serve(project: &Project) -> (Server, String) {
    let mut server = Server(project.command("serve --port 0").stderr(Stdio::piped()).spawn().unwrap());
    let mut said = BufReader::new(server.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let address = said.find_map(|line| Some(line.split_once("http://")?.1.split('/').next()?.to_owned())).unwrap();
    (server, address)
}

#[test]
fn no_connection_holds_up_another() {
    let project = Project::with(&[("content/a.yaml", SMALL), ("content/large.bin", &"x".repeat(20 << 20))]);
    let (_server, address) = serve(&project);
    let ask = |path: &str| {
        let mut stream = TcpStream::connect(&address).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        stream
    };
    // Nobody reads the download, and every connection stays open.
    let _paused = ask("/large.bin");
    for mut stream in &(0..40).map(|_| ask("/a.json")).collect::<Vec<_>>() {
        let mut status = [0; 15];
        stream.read_exact(&mut status).unwrap();
        assert_eq!(&status, b"HTTP/1.1 200 OK");
    }
}

#[test]
fn serve_gives_out_the_site_and_nothing_else() {
    let project =
        Project::with(&[("content/a.yaml", SMALL), ("content/_private.txt", "secret"), ("oddsbook.yaml", "# secret")]);
    let (_server, address) = serve(&project);
    assert!(address.starts_with("127.0.0.1:"));
    let get = |path: &str, host: &str| {
        let (mut stream, mut reply) = (TcpStream::connect(&address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        stream.read_to_string(&mut reply).unwrap();
        reply
    };
    assert!(get("/a.html", &address).contains(">41.7<") && get("/a.html", "elsewhere.example").contains(" 403 "));
    for path in ["/../oddsbook.yaml", "/%2e%2e/oddsbook.yaml", "/_private.txt", "/content/a.yaml"] {
        assert!(get(path, "localhost").contains(" 404 "), "{path}");
    }
    assert!(!project.path("site").exists());

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    project.run(&format!("serve --port {port}")).fails(&[&format!("port {port} is already in use")]);
}

#[test]
fn a_ruleset_knows_names() {
    let project = Project::with(&[("mod.yaml", "extends: bts\nunits: {Praetorian: {strength: 9}}")]);
    let run = project.run("civ4 rome_praetorian archer --ruleset mod.yaml").succeeds();
    assert_eq!(line_with(&run.out, "Attacker's strength"), "9.00");
}

#[test]
fn house_rules_may_stand_on_the_command_line_or_in_a_file() {
    let project = Project::with(&[
        ("house.yaml", "ties: attacker"),
        ("book.yaml", "rules: {ties: attacker}\ntables: [{kind: roll}]"),
    ]);
    for rules in ["{ties: attacker}", "ties: attacker", "house.yaml", "book.yaml"] {
        let out = crate::project::finish(project.command("risk 1 1 --rules").arg(rules)).succeeds().out;
        // One die beats or ties another in 21 throws of 36.
        assert!(out.contains("58.3"), "{rules}: {out}");
    }
    crate::project::finish(project.command("risk 1 1 --rules").arg("{tis: attacker}"))
        .fails(&["--rules:1:2", "`ties`"]);
    project.run("risk 1 1 --rules gone.yaml").fails(&["gone.yaml"]);
}

#[test]
fn advice_works_when_it_is_followed() {
    let advice =
        |message: String, start: &str| message.split_once(start).unwrap().1.split('`').next().unwrap().to_owned();
    let titled = |title: &str| crate::project::table_of(format!("tables: [{{kind: roll, title: \"{title}\"}}]"), "");
    let escape = advice(titled("\\ud83d\\ude00").fails(&["s.yaml:1:"]), "write `");
    assert!(titled(&escape).succeeds().out.contains('😀'));
    titled("C:\\mods").fails(&["single quotes"]);
}

#[test]
fn the_schemas_are_small_and_their_references_resolve() {
    for name in ["scenario", "config"] {
        let text = Project::with(&[]).run(&format!("schema {name}")).succeeds().out;
        assert!(text.len() < 150_000, "the schema `{name}` has {} bytes", text.len());
        let schema: serde_json::Value = serde_json::from_str(&text).unwrap();
        let mut waiting = vec![&schema];
        let mut references = 0;
        while let Some(part) = waiting.pop() {
            if let Some(address) = part["$ref"].as_str() {
                let target = address.strip_prefix('#').and_then(|pointer| schema.pointer(pointer));
                assert!(target.is_some(), "`{address}` leads nowhere in the schema `{name}`");
                references += 1;
            }
            waiting.extend(part.as_object().into_iter().flat_map(|object| object.values()));
            waiting.extend(part.as_array().into_iter().flatten());
        }
        assert!(references > 0);
    }
}
