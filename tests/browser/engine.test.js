// The committed WebAssembly against the binary.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { buildBook, oddsbook, root, run, scratch } from "./site.js";
import { startEngine } from "./wasm.js";

const site = buildBook();
const ask = await startEngine(site);

function tablesInBrowser(text, folder = "") {
  const replies = ask({ download: { draft: { text, folder }, id: null } });
  assert.equal(replies.at(-1).fault, null);
  return JSON.parse(replies.find((reply) => reply.is === "file").text).tables;
}

const tablesOfBinary = (path) => JSON.parse(run(oddsbook, "table", path, "--format", "json")).tables;
const filesIn = (folder, ending) => readdirSync(join(root, folder), { recursive: true }).filter((name) => name.endsWith(ending)).map((name) => `${folder}/${name}`);

test("every table of the book, and every example, gives the same JSON", () => {
  const scenarios = [...filesIn("content", ".yaml"), ...filesIn("templates/calculator/examples", ".yaml")];
  const withTables = scenarios.filter((name) => /^tables:/m.test(readFileSync(join(root, name), "utf8")));
  assert.ok(withTables.length > 25);
  for (const name of withTables) {
    assert.deepEqual(tablesInBrowser(readFileSync(join(root, name), "utf8"), dirname(name)), tablesOfBinary(join(root, name)), name);
  }
});

test("the 400 fights give the same JSON", () => {
  const fights = readFileSync(join(root, "tests/data/fights.jsonl"), "utf8").replaceAll('"name"', '"as_written": true, "unit"').trim().split("\n").map(JSON.parse);
  const text = JSON.stringify({ exact: true, tables: fights.map(({ attacker, defender, tile }, id) => ({ id, kind: "duel", attacker, defender, tile })) });
  writeFileSync(join(scratch, "fights.yaml"), text);
  const tables = tablesInBrowser(text);
  assert.equal(tables.length, 400);
  assert.deepEqual(tables, tablesOfBinary(join(scratch, "fights.yaml")));
});

test("every table of the book opens in the playground with the same figures", () => {
  const pages = readdirSync(site, { recursive: true }).filter((name) => /^(?!de\/|calculators\/).*(?<!sheet)\.html$/.test(name));
  let opened = 0;
  for (const name of pages) {
    for (const figure of readFileSync(join(site, name), "utf8").split('<section class="tool')[0].split('<figure class="odds').slice(1)) {
      const query = figure.match(/#playground\?([^"]*)"/)[1].replaceAll("&amp;", "&");
      const { outcome } = ask({ play: { anchor: "p", draft: Object.fromEntries(new URLSearchParams(query)) } }).find((reply) => reply.is === "tables");
      const cells = (html) => html.split("</table>")[0].match(/<td.*?<\/td>/g);
      assert.deepEqual([outcome.messages, cells(outcome.html)], [[], cells(figure)], name);
      opened++;
    }
  }
  assert.ok(opened > 60);
});

test("no input breaks a calculator, and text stays text", () => {
  const nasty = ["", "0", "1", "-1", "3", "101", "99999999999999999999", "1,000", "8,7", "1..3", "true", "all", "galley", "fighter", "lion", "catapult", "dutch", "combat1,shock", "<img src=x>", '"><img src=x>', "{{ 7 }}"];
  const names = {
    attack: "attackers count path.1.defenders path.2.defenders path.1.rules.base path.1.name rules.base rules.attacker.dice rules.defender.sides rules.defender.each stop_at reserve goal leave confidence decimals",
    duel: "attacker.unit defender.unit attacker.strength defender.strength attacker.hp defender.hp attacker.promotions defender.fortify defender.barbarian attacker.free_wins tile.city tile.culture tile.terrain tile.city_defence model ruleset",
    stack: "attackers.1.unit attackers.1.count attackers.2.unit attackers.2.strength attackers.1.hp defenders.1.unit defenders.1.count defenders.1.hp order tile.city tile.bombarded ruleset",
  };
  const starts = { attack: "attackers=5&path.1.defenders=3", duel: "attacker.unit=axeman&defender.unit=archer", stack: "attackers.1.unit=axeman&attackers.1.count=2&defenders.1.unit=archer" };
  let seed = 1;
  const any = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
  const verdicts = new Set();
  for (let round = 0; round < 900; round++) {
    const kind = any(Object.keys(names));
    const inputs = new URLSearchParams(starts[kind]);
    for (let changes = any([1, 1, 2, 3]); changes > 0; changes--) inputs.set(any(names[kind].split(" ")), any(nasty));
    const action = any(["", "", "", "strengths", "units", "path.add", "path.1.remove", "attackers.2.earlier", "defenders.add"]);
    const question = { kind, ruleset: kind === "attack" ? "" : "bts", inputs: [...inputs], action };
    let replies;
    assert.doesNotThrow(() => (replies = ask({ calculate: { anchor: "c", question } })), `${inputs} ${action}`);
    const answer = replies.findLast((reply) => reply.is === "answer");
    assert.ok(replies.at(-1).fault === null && answer.is_final && !/<img|⟦/.test(replies.flatMap(({ html, verdict, findings }) => [html, verdict, findings]).join()), `${inputs}`);
    verdicts.add(answer.findings === null);
  }
  assert.equal(verdicts.size, 2);
});

test("the stack calculator counts Blitz, and takes a unit's own attacks", () => {
  const verdict = (more) => {
    const inputs = [...new URLSearchParams(`attackers.1.unit=tank&defenders.1.unit=warrior&defenders.1.count=2&${more}`)];
    const replies = ask({ calculate: { anchor: "c", question: { kind: "stack", ruleset: "bts", inputs, action: "" } } });
    assert.match(replies.find((reply) => reply.is === "form").html, /name="attackers\.1\.attacks"/);
    return replies.findLast((reply) => reply.is === "answer").verdict;
  };
  assert.match(verdict(""), /Nearly certain/);
  assert.match(verdict("attackers.1.attacks=1"), /Impossible/);
  assert.match(verdict("tile.hills=true"), /Impossible/);
});

test("only the German playground asks which Panzer is meant", async () => {
  const draft = { text: "tables: [{kind: matrix, attackers: Panzer, defenders: modern_armor}]", folder: "" };
  const messages = (engine) => engine({ play: { anchor: "p", draft } }).find((reply) => reply.is === "tables").outcome.messages;
  assert.deepEqual(messages(ask), []);
  assert.equal(messages(await startEngine(site, "de"))[0].help, "write `tank` or `german_panzer`");
});
