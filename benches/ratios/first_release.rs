//! oddsbook against its first release, on the work that this was slow at.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::{Bench, ODDSBOOK, RUNS};

const FIRST: &str = "oddsbook-1";
const SLOW_RUNS: usize = 3;

const SCENARIOS: [(&str, &str); 3] = [
    (
        "An assault of 60 × 25",
        "{kind: assault, attacker: swordsman+cr1, defender: {unit: longbowman, fortify: 5}, tile: {city: true}, \
         attackers: 1..60, defenders: 1..25}",
    ),
    (
        "A hopeless attack in fractions",
        "{kind: attack, attackers: 3, confidence: [1, 90], exact: true, \
         rules: {attacker: {dice: 1, sides: 5, each: -1}, defender: {sides: 5, highest: -1, extra: 1, chooses: true}, cap: true}, \
         path: [3, {defenders: 1, rules: dutch}, {defenders: 4, rules: {base: classic, \
         attacker: {dice: 1, sides: 3, highest: -1}, defender: {sides: 3, extra: 1}, match_dice: true}}]}",
    ),
    (
        "The best order of 100 against 50",
        "{kind: stack, tile: {city: true, culture: 40}, order: best, defenders: [{unit: archer+cg1, fortify: 5, count: 50}], \
         attackers: [{unit: catapult, count: 30}, {unit: swordsman+cr1, count: 70}]}",
    ),
];

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Seconds on the clock, seconds on all cores, and megabytes.
fn usage(bench: &Bench, program: &str, arguments: &[&str]) -> [f64; 3] {
    let line = [&["time", "-f", "%U %S %M", "-o", "usage", program], arguments].concat();
    let seconds = bench.time(&line, "ours").expect("GNU time and oddsbook to work");
    let numbers: Vec<f64> = bench.read("usage").split_whitespace().flat_map(str::parse).collect();
    [seconds, numbers[0] + numbers[1], numbers[2] / 1000.0]
}

fn slow_work(bench: &Bench, work: &str, arguments: &[&str]) {
    let runs: Vec<_> =
        (0..SLOW_RUNS).map(|_| [ODDSBOOK, FIRST].map(|program| usage(bench, program, arguments))).collect();
    let [[ours, our_cpu, our_memory], [first, first_cpu, first_memory]] =
        [0, 1].map(|side| [0, 1, 2].map(|measure| median(runs.iter().map(|run| run[side][measure]))));
    let (ratio, cpu_ratio) = (first / ours, first_cpu / our_cpu);
    println!(
        "| {work} | {ours:.2} s, {our_memory:.0} MB | {first:.1} s, {first_memory:.0} MB | {ratio:.1} ×, CPU {cpu_ratio:.1} × |"
    );
}

fn fetch(address: &str, path: &str) -> String {
    let (mut stream, mut page) = (TcpStream::connect(address).expect("the preview"), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").and_then(|()| stream.read_to_string(&mut page)).expect("a page");
    page
}

/// Milliseconds from saving a page of the program's own book to being served it.
fn preview(bench: &Bench, program: &str, folder: &str) -> f64 {
    bench.time(&[program, "init", "--full", folder], "ours").expect("a book");
    let mut command = Command::new(program);
    command.arg("serve").arg(bench.path(folder)).args(["--port", "0"]).stderr(Stdio::piped());
    let mut server = command.spawn().expect("a server");
    let mut lines = BufReader::new(server.stderr.take().expect("its messages")).lines().map_while(Result::ok);
    let address_in = |line: String| Some(line.split_once("http://")?.1.split('/').next()?.to_owned());
    let address = lines.find_map(address_in).expect("its address");

    let source = format!("{folder}/content/risk/old-rules.md");
    let text = bench.read(&source);
    let milliseconds = median((0..RUNS as u64).map(|run| {
        // Saves fall at different moments of the watching, and of the rendering that follows the last one.
        sleep(Duration::from_millis(700 + 170 * run));
        let mark = format!("Edit number {run}.");
        bench.write(&source, &format!("{text}\n{mark}\n"));
        let start = Instant::now();
        while !fetch(&address, "/risk/old-rules.html").contains(&mark) {
            sleep(Duration::from_millis(2));
        }
        start.elapsed().as_secs_f64() * 1000.0
    }));
    server.kill().and_then(|()| server.wait()).expect("the server to stop");
    milliseconds
}

pub fn compare(bench: &Bench) {
    if bench.time(&[FIRST, "--version"], "theirs").is_none() {
        return println!("| Against release 1 | | `{FIRST}` is missing | |");
    }
    let (ours, first) = (preview(bench, ODDSBOOK, "new"), preview(bench, FIRST, "old"));
    println!("| `serve`, from saving to serving | {ours:.0} ms | {first:.0} ms | {:.1} × |", first / ours);
    for line in ["risk 10000 10000", "risk 2000 2000 --rules dutch"] {
        slow_work(bench, line, &Vec::from_iter(line.split(' ')));
    }
    for (work, table) in SCENARIOS {
        bench.write("slow.yaml", &format!("tables: [{table}]"));
        slow_work(bench, work, &["table", "slow.yaml"]);
    }
}
