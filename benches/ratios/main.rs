//! oddsbook against its peers, side by side in one run. `docs/performance.md` says how to read it.

// The tests use the rest of it.
#[allow(dead_code)]
#[path = "../../tests/suite/simulation.rs"]
mod simulation;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use simulation::{ARCHER, AXEMAN, CATAPULT, RAIDER, SPEARMAN, SWORDSMAN};

const ODDSBOOK: &str = env!("CARGO_BIN_EXE_oddsbook");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const RUNS: usize = 9;

struct Bench(tempfile::TempDir);

impl Bench {
    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().expect("a folder"))
            .and_then(|()| fs::write(path, text))
            .expect("a scratch file");
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect("an output")
    }

    /// The seconds that a whole process takes, with an empty `out/` and its standard output in the file `result`.
    /// `None` if it is missing or fails.
    fn time(&self, line: &[&str], result: &str) -> Option<f64> {
        let _ = fs::remove_dir_all(self.path("out"));
        let mut command = Command::new(line[0]);
        command
            .args(&line[1..])
            .current_dir(self.0.path())
            .stdout(File::create(self.path(result)).ok()?)
            .stderr(Stdio::null());
        let start = Instant::now();
        command.status().ok()?.success().then(|| start.elapsed().as_secs_f64())
    }

    /// Peak memory, by GNU time.
    fn megabytes(&self, line: &[&str]) -> String {
        let peak = self
            .time(&[&["time", "-f", "%M", "-o", "peak"], line].concat(), "ours")
            .and_then(|_| self.read("peak").trim().parse::<u64>().ok());
        peak.map_or("unknown".to_owned(), |kilobytes| format!("{} MB", kilobytes / 1000))
    }

    /// Runs the two in turn and prints their medians. Tells whether the peer was there.
    fn compare(&self, work: &str, ours: &[&str], peer: impl Fn() -> Option<f64>) -> bool {
        let pair = |_| Some([self.time(ours, "ours").expect("oddsbook to work"), peer()?]);
        let Some(pairs) = (0..RUNS).map(pair).collect::<Option<Vec<_>>>() else {
            println!("| {work} | | the peer is missing | |");
            return false;
        };
        let [ours, peer] = [0, 1].map(|side| {
            let mut times: Vec<f64> = pairs.iter().map(|pair| pair[side] * 1000.0).collect();
            times.sort_by(f64::total_cmp);
            times[RUNS / 2]
        });
        println!("| {work} | {ours:.1} ms | {peer:.0} ms | {:.1} × |", peer / ours);
        true
    }
}

fn conquest(attackers: &str, defenders: &str) -> String {
    format!("game: risk\nrules: old\ntables:\n  - {{kind: conquest, attackers: {attackers}, defenders: {defenders}}}\n")
}

fn tables(bench: &Bench) {
    let script = format!("{ROOT}/benches/peers/conquest.py");
    // A version manager's shim would add its own start-up to Python's time.
    let python =
        bench.time(&["python3", "-c", "import sys; print(sys.executable)"], "python").map(|_| bench.read("python"));
    let python = |format: &str| bench.time(&[python.as_deref()?.trim(), &script, "100", format], "theirs");
    // The peers round every figure, so they are asked for the same.
    let rounded = |size: &str| conquest(size, size) + "extremes: rounded\n";
    bench.write("100.yaml", &rounded("1..100"));
    if bench.compare("100 × 100 to CSV, against Python", &[ODDSBOOK, "table", "100.yaml", "--format", "csv"], || {
        python("csv")
    }) {
        assert!(bench.read("ours") == bench.read("theirs"), "the tables differ");
    }
    if bench.compare(
        "The same with fractions to JSON",
        &[ODDSBOOK, "table", "100.yaml", "--format", "json", "--exact"],
        || python("json"),
    ) {
        let [ours, theirs] =
            ["ours", "theirs"].map(|name| serde_json::from_str::<Value>(&bench.read(name)).expect("JSON"));
        assert!(
            (0..10_000).all(|at| ours["tables"][0]["cells"][at / 100][at % 100]["exact"] == theirs[at / 100][at % 100]),
            "the fractions differ"
        );
    }

    bench.write("1000.yaml", &rounded("1..1000"));
    bench.time(&["cc", "-O2", "-o", "plain", &format!("{ROOT}/benches/peers/conquest.c")], "theirs");
    let large = [ODDSBOOK, "table", "1000.yaml", "--format", "csv"];
    let work = format!("1000 × 1000 to CSV in {}, against C", bench.megabytes(&large));
    if bench.compare(&work, &large, || bench.time(&["./plain"], "theirs")) {
        assert!(bench.read("ours") == bench.read("theirs"), "the tables differ");
    }
}

fn sites(bench: &Bench) {
    // All tables differ, so that none could be reused.
    for (folder, pages) in [("200", 200), ("2000", 2000)] {
        for page in 0..pages {
            let range = |first: usize| format!("{}..{}", first + 1, first + 30);
            bench.write(&format!("{folder}/content/p{page}.yaml"), &conquest(&range(page % 50), &range(page / 50)));
        }
    }
    bench.time(&[ODDSBOOK, "build", "200", "--format", "markdown"], "ours").expect("oddsbook to work");
    for page in 0..200 {
        let markdown = bench.read(&format!("200/site/markdown/en/p{page}.md"));
        let table: Vec<&str> = markdown.lines().filter(|line| line.starts_with('|')).collect();
        bench
            .write(&format!("hugo/content/p{page}.md"), &format!("---\ntitle: P{page}\n---\n\n{}\n", table.join("\n")));
    }
    bench.write("hugo/hugo.toml", "title = 'Peer'\ndisableKinds = ['taxonomy', 'term', 'rss']\n");
    bench.write("hugo/layouts/_default/single.html", "<!doctype html><title>{{ .Title }}</title>{{ .Content }}");
    bench.write(
        "hugo/layouts/_default/list.html",
        "{{ range .Pages }}<a href=\"{{ .RelPermalink }}\">{{ .Title }}</a>{{ end }}",
    );
    let hugo = || {
        let seconds = bench.time(&["hugo", "--source", "hugo", "--destination", "../out"], "theirs")?;
        assert_eq!(bench.read("out/p0/index.html").matches("<td").count(), 30 * 31);
        Some(seconds)
    };
    let html = |folder: &'static str| [ODDSBOOK, "build", folder, "--format", "html", "-o", "out"];
    bench.compare("200 scenarios to HTML, against Hugo", &html("200"), hugo);
    bench.compare("The whole book, against Hugo's 200 pages", &[ODDSBOOK, "build", ROOT, "-o", "out"], hugo);
    bench.compare("200 scenarios, against 2000 of our own", &html("200"), || bench.time(&html("2000"), "theirs"));
}

/// Both projects have the same 38 sheets. One binds them behind a cover and contents, and the other prints each alone.
fn booklet(bench: &Bench) {
    const SHEETS: usize = 38;
    for number in 0..SHEETS {
        let sheet =
            conquest(&format!("{}..{}", number + 1, number + 30), "1..15") + "sheet: {sides: 1, rows: [conquest]}";
        bench.write(&format!("bound/content/_{number}.yaml"), &sheet);
        bench.write(&format!("loose/content/{number}.yaml"), &sheet);
    }
    let parts: Vec<String> = (0..SHEETS).map(|number| format!("_{number}.yaml")).collect();
    bench.write("bound/content/all.yaml", &format!("booklet: {{parts: [{}]}}", parts.join(", ")));
    let build = |folder| [ODDSBOOK, "build", folder, "--format", "pdf", "-o", "out"];
    let single =
        |number| bench.time(&[ODDSBOOK, "table", &format!("loose/content/{number}.yaml"), "--format", "pdf"], "theirs");
    let whole = [ODDSBOOK, "table", "bound/content/all.yaml", "--format", "pdf"];
    bench.compare("A booklet of 40 pages, against its sheets one by one", &whole, || (0..SHEETS).map(single).sum());
    let loose = || bench.time(&build("loose"), "theirs");
    bench.compare("The same, against one build of its sheets", &build("bound"), loose);
}

fn stack(bench: &Bench) {
    let (attackers, defenders) =
        ([[CATAPULT; 4], [SWORDSMAN; 4], [RAIDER; 4]].concat(), [ARCHER, ARCHER, ARCHER, SPEARMAN, AXEMAN, AXEMAN]);
    bench.write("stack.yaml", &format!("tables: [{{{}}}]", simulation::scenario(&attackers, &defenders, true)));
    bench.compare("12 against 6 exactly, against 1,000,000 simulated", &[ODDSBOOK, "table", "stack.yaml"], || {
        let start = Instant::now();
        assert!(simulation::assaults(&attackers, &defenders, true, 1_000_000)[0] > 0.999);
        Some(start.elapsed().as_secs_f64())
    });

    let stack = || bench.time(&[ODDSBOOK, "table", "stack.yaml"], "theirs");
    bench.write("asia.yaml", "tables: [{kind: plan, from: alaska, targets: {asia: 2}, attackers: 1..60}]");
    bench.compare("All of Asia, against that stack", &[ODDSBOOK, "table", "asia.yaml"], stack);
    let turns = [
        (
            "Two forces against Africa",
            "plan, forces: {brazil: 15, middle_east: 15}, targets: {africa: 4}, reinforce: 10",
        ),
        (
            "Holding North America",
            "hold, territories: {north_america: 3}, enemies: {kamchatka: 10, iceland: 10, venezuela: 10}, reinforce: 20",
        ),
    ];
    for (name, keys) in turns {
        bench.write("turn.yaml", &format!("tables: [{{kind: {keys}}}]"));
        let line = [ODDSBOOK, "table", "turn.yaml"];
        bench.compare(&format!("{name} in {}, against that stack", bench.megabytes(&line)), &line, stack);
        assert!(!bench.read("ours").contains("too many"), "the search was narrowed");
    }
    let garrison =
        "[{unit: archer+cg1, fortify: 5, count: 2}, {unit: axeman, fortify: 5}], tile: {city: true, culture: 40}";
    bench.write(
        "army.yaml",
        &format!("tables: [{{kind: army, attackers: [catapult+cr1, swordsman+cr1], defenders: {garrison}}}]"),
    );
    bench.compare("The cheapest army, against that stack", &[ODDSBOOK, "table", "army.yaml"], stack);
    let keys = simulation::scenario(&attackers, &defenders, true).replace("kind: stack", "kind: siege");
    bench.write("siege.yaml", &format!("tables: [{{{keys}, turns: [{{bombard: 2}}, attack, rest, attack]}}]"));
    let line = [ODDSBOOK, "table", "siege.yaml"];
    bench.compare(&format!("Its siege of five turns in {}, against that stack", bench.megabytes(&line)), &line, stack);
    garrison_against_army(bench);
    best_orders(bench);
    bench.write(
        "20.yaml",
        "tables: [{kind: plan, from: alaska, targets: {asia: 2, europe: 3, egypt: 4}, attackers: 1..100}]",
    );
    println!("| A plan for 20 territories | {} | | |", bench.megabytes(&[ODDSBOOK, "table", "20.yaml"]));
}

/// The first is searched with exact scores, and the others by samples.
fn best_orders(bench: &Bench) {
    let stacks = [
        ("9 against 4", [3, 3, 3], [2, 2]),
        ("14 against 8", [5, 5, 4], [5, 3]),
        ("100 against 50", [70, 0, 30], [50, 0]),
    ];
    for (name, [swordsmen, axemen, catapults], [archers, guards]) in stacks {
        let attackers = format!(
            "[{{unit: swordsman+cr1, count: {swordsmen}}}, {{unit: axeman+combat1, count: {axemen}}}, \
              {{unit: catapult, count: {catapults}}}]"
        );
        let defenders = format!(
            "[{{unit: archer+cg1, fortify: 5, count: {archers}}}, {{unit: axeman, fortify: 5, count: {guards}}}]"
        );
        let keys = format!("kind: stack, attackers: {attackers}, defenders: {defenders}, tile: {{culture: 40}}");
        bench.write("order.yaml", &format!("tables: [{{{keys}, order: best}}]"));
        let line = [ODDSBOOK, "table", "order.yaml"];
        let stack = || bench.time(&[ODDSBOOK, "table", "stack.yaml"], "theirs");
        bench.compare(
            &format!("The best order of {name} in {}, against that stack", bench.megabytes(&line)),
            &line,
            stack,
        );
    }
}

/// Both searches choose between two kinds of unit, and come to about seven of them against about five.
fn garrison_against_army(bench: &Bench) {
    let tile = "tile: {city: true, culture: 40}";
    let enemy = "[{unit: catapult+cr1, count: 2}, {unit: swordsman+cr1, count: 5}]";
    let guards = "[{unit: archer+cg1, fortify: 5}, {unit: axeman, fortify: 5}]";
    let keys = format!("kind: army, buy: defenders, attackers: {enemy}, defenders: {guards}, {tile}");
    bench.write("garrison.yaml", &format!("tables: [{{{keys}}}]"));
    let garrison = "[{unit: archer+cg1, fortify: 5, count: 3}, {unit: axeman, fortify: 5}]";
    let keys = format!("kind: army, attackers: [catapult+cr1, swordsman+cr1], defenders: {garrison}, {tile}");
    bench.write("its-army.yaml", &format!("tables: [{{{keys}}}]"));
    let army = || bench.time(&[ODDSBOOK, "table", "its-army.yaml"], "theirs");
    bench.compare("The cheapest garrison, against the cheapest army", &[ODDSBOOK, "table", "garrison.yaml"], army);
}

/// The script prints its own rows.
fn calculators(bench: &Bench) {
    bench.time(&[ODDSBOOK, "build", ROOT, "-o", "book"], "ours").expect("oddsbook to work");
    match bench.time(&["node", &format!("{ROOT}/tests/browser/bench.js"), "book"], "rows") {
        Some(_) => print!("{}", bench.read("rows")),
        None => println!("| The calculators | | Node, Chromium or `npm ci` is missing | |"),
    }
}

fn main() {
    let bench = Bench(tempfile::tempdir_in(Path::new(env!("CARGO_TARGET_TMPDIR"))).expect("a scratch folder"));
    println!("| Work | oddsbook | Peer | Ratio |\n|---|--:|--:|--:|");
    tables(&bench);
    sites(&bench);
    booklet(&bench);
    stack(&bench);
    calculators(&bench);
}
