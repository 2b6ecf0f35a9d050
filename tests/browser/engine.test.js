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
  // This site's engine has none of the files that some of the manual's examples name.
  const standsAlone = (name) => !/^(map|ruleset|use):/m.test(readFileSync(join(root, name), "utf8"));
  const scenarios = [...filesIn("content", ".yaml"), ...filesIn("docs/examples", ".yaml").filter(standsAlone)];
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

const nasty = ["", "0", "1", "-1", "3", "101", "99999999999999999999", "1,000", "8,7", "1..3", "true", "all", "galley", "fighter", "lion", "catapult", "dutch", "peru", "australia", "combat1,shock", "<img src=x>", '"><img src=x>', "{{ 7 }}"];
const calculators = {
  attack: {
    start: "attackers=5&path.1.defenders=3",
    names: "attackers count path.1.defenders path.2.defenders path.1.rules.base rules.base rules.attacker.dice rules.defender.sides rules.defender.each stop_at reserve goal leave",
    onlyInLinks: "path.1.name rules.name confidence decimals began step.luck",
    actions: "path.add path.1.remove battle.took.3.2 battle.took.9.99 battle.took.0.2 battle.roll.3.1.1 battle.roll.9.9.9 battle.lost.2 battle.lost.0",
  },
  plan: {
    start: "from=brazil&attackers=8&targets.north_africa.defenders=2&targets.egypt.defenders=1",
    names: "from attackers count add targets.north_africa.defenders targets.egypt.defenders targets.japan.defenders targets.egypt.rules.base rules.base rules.attacker.dice rules.defender.sides stop_at reserve leave question add_own forces.middle_east reinforce take finish.in",
    onlyInLinks: "map aside.attackers.peru step.moved finish.armies enemies.peru territories.brazil.defenders",
    actions: "clear tap.brazil tap.north_africa tap.congo tap.japan tap.<img drop.egypt start.egypt swap.egypt swap.brazil place.brazil.3 place.x battle.brazil.north_africa.took.1.3 battle.brazil.north_africa.roll.3.0.2 battle.brazil.north_africa.lost.1",
  },
  hold: {
    kind: "plan",
    start: "territories.brazil.defenders=3&territories.venezuela.defenders=2&enemies.north_africa=5&enemies.central_america=4&reinforce=3",
    names: "question count add add_own territories.brazil.defenders territories.peru.defenders territories.brazil.rules.base enemies.north_africa enemies.japan reinforce enemy_reinforce take leave rules.base",
    onlyInLinks: "map from forces.peru finish.in stop_at",
    actions: "clear tap.peru drop.brazil swap.brazil swap.north_africa start.peru place.brazil.1.venezuela.2 place.brazil.9 battle.north_africa.brazil.took.1.3",
  },
  duel: {
    start: "attacker.unit=axeman&defender.unit=archer&tile.city=true",
    names: "attacker.unit defender.unit attacker.strength defender.strength attacker.hp defender.hp attacker.promotions defender.fortify defender.barbarian attacker.free_wins tile.city tile.culture tile.terrain tile.city_defence model",
    onlyInLinks: "ruleset tile.made_of units.attacker.unit",
    actions: "strengths units",
  },
  stack: {
    start: "attackers.1.unit=axeman&attackers.1.count=2&defenders.1.unit=archer&tile.city=true&tile.culture=40",
    names: "attackers.1.unit attackers.1.count attackers.2.unit attackers.2.strength attackers.1.hp defenders.1.unit defenders.1.count defenders.1.hp order tile.city tile.bombarded",
    onlyInLinks: "ruleset hits_left defenders.1.if_hit tile.shots.1.unit",
    actions: "attackers.1.remove defenders.add tile.shots.add order.1.0 order.7 fought.0.100.0 fought.9.0.0 hit.1 hit",
  },
  army: {
    start: "attackers.1.unit=axeman&attackers.2.unit=catapult&defenders.1.unit=archer&most=4",
    names: "attackers.1.unit attackers.2.unit attackers.3.unit attackers.1.hp attackers.1.promotions attackers.1.attacks defenders.1.unit defenders.1.count defenders.1.hp confidence most tile.city tile.culture",
    onlyInLinks: "ruleset",
    actions: "attackers.add attackers.1.remove defenders.add",
  },
  garrison: {
    kind: "army",
    start: "buy=defenders&attackers.1.unit=axeman&attackers.1.count=2&defenders.1.unit=archer&defenders.2.unit=spearman&present.1.unit=archer&most=4",
    names: "buy budget present.1.unit present.1.count present.1.hp attackers.1.unit attackers.1.count attackers.1.hp defenders.1.unit defenders.2.unit defenders.1.fortify confidence tile.city tile.culture",
    onlyInLinks: "ruleset defenders.1.count",
    actions: "present.add present.1.remove attackers.add defenders.1.remove defenders.add",
  },
  delay: {
    kind: "stack",
    start: "attackers.1.unit=catapult&attackers.2.unit=axeman&defenders.1.unit=archer&tile.city=true&tile.culture=40&reinforcements.1.defender.unit=archer",
    names: "attackers.2.unit attackers.2.hp defenders.1.hp defenders.1.unit reinforcements.1.defender.unit reinforcements.1.defender.count reinforcements.1.defender.hp reinforcements.1.after tile.culture tile.city_defence",
    onlyInLinks: "reinforcements reinforcements.2.after reinforcements.1.defender.sortie",
    actions: "reinforcements.add reinforcements.1.remove no_walls has_walls fought.0.100.0",
  },
};

/** Gives a function that picks from a list, the same way in every run. */
function picker() {
  let seed = 1;
  return (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
}

const rulesetOf = (kind) => (["attack", "plan"].includes(kind) ? "" : "bts");

test("no input breaks a calculator, and text stays text", () => {
  const any = picker();
  const anyAction = Object.values(calculators).flatMap(({ actions }) => actions.split(" "));
  for (const [sort, { kind = sort, start, names, onlyInLinks, actions }] of Object.entries(calculators)) {
    const ruleset = rulesetOf(kind);
    const [answered, refused, unseen] = [new Set(), new Set(), new Set(names.split(" "))];
    for (let round = 0; round < 300; round++) {
      const inputs = new URLSearchParams(start);
      for (let changes = any([1, 1, 2, 3]); changes > 0; changes--) inputs.set(any(`${names} ${onlyInLinks}`.split(" ")), any(nasty));
      const typed = { set: { name: any(names.split(" ")), value: any(nasty) } };
      const edits = any([[], [], [typed], [{ press: any(actions.split(" ")) }], [{ press: any(anyAction) }, { press: any(actions.split(" ")) }]]);
      const question = { kind, ruleset, inputs: [...inputs], edits };
      const asked = `${kind}: ${inputs} ${JSON.stringify(edits)}`;
      let replies;
      assert.doesNotThrow(() => (replies = ask({ calculate: { anchor: "c", question } })), asked);
      const answer = replies.findLast((reply) => reply.is === "answer");
      assert.ok(replies.at(-1).fault === null && answer.is_final && !/<img|⟦/.test(replies.flatMap(({ html, verdict, prompts, findings }) => [html, verdict, prompts, findings]).join()), asked);
      (answer.findings === null ? refused : answered).add(answer.verdict);
      for (const [, name] of replies.find((reply) => reply.is === "form").html.matchAll(/ name="([^"]*)"/g)) unseen.delete(name);
    }
    assert.deepEqual([...unseen], [], `${kind} has no such fields`);
    // Verdicts differ only if the inputs reach the engine.
    assert.ok(answered.size >= 5 && refused.size >= 5, `${kind}: ${answered.size} answers, ${refused.size} refusals`);
  }
});

/** Gives each field of a form with the values that it offers, or else with some that a reader might type. */
function fieldsOf(html) {
  const fields = new Map();
  for (const [, name, options] of html.matchAll(/<select[^>]* name="([^"]*)"[^>]*>(.*?)<\/select>/gs)) {
    fields.set(name, [...options.matchAll(/ value="([^"]*)"/g)].map((found) => found[1]));
  }
  for (const [tag, name] of html.matchAll(/<input[^>]* name="([^"]*)"[^>]*>/g)) {
    const isChoice = /type="(checkbox|radio)"/.test(tag);
    const typed = ["1", "2", "5", "0.5", "40", "4,6", ...nasty];
    if (isChoice) fields.set(name, [...(fields.get(name) ?? []), tag.match(/ value="([^"]*)"/)[1]]);
    else fields.set(name, typed);
  }
  return fields;
}

test("whatever a German form is given, it says what is wrong in German, and names no key", async () => {
  const askInGerman = await startEngine(site, "de");
  const any = picker();
  const [unfit, seen] = [new Map(), new Set()];
  for (const [sort, { kind = sort, start }] of Object.entries(calculators)) {
    const send = (inputs) => askInGerman({ calculate: { anchor: "c", question: { kind, ruleset: rulesetOf(kind), inputs: [...inputs], edits: [] } } });
    const formOf = (replies) => replies.find((reply) => reply.is === "form").html;
    for (let round = 0; round < 150; round++) {
      const inputs = new URLSearchParams(start);
      // An entry may bring further fields, as a city does, so each change starts from the form before it.
      for (let changes = 0; changes < 5; changes++) {
        const replies = send(inputs);
        const shown = formOf(replies) + replies.findLast((reply) => reply.is === "answer").verdict;
        for (const [, sentence] of shown.matchAll(/ class="[^"]*(?:fault|question)[^>]*>([^<]*)/g)) {
          seen.add(sentence);
          if (/[`_⟦]|\b(the|is|must|of|not)\b/.test(sentence)) unfit.set(sentence, `${kind}: ${inputs}`);
        }
        const fields = fieldsOf(formOf(replies));
        const name = any([...fields.keys()]);
        inputs.set(name, any(fields.get(name)));
      }
    }
  }
  assert.deepEqual(unfit, new Map());
  assert.ok(seen.size > 20, [...seen].join("\n"));
});

test("the German playground names common slips in German", async () => {
  const askInGerman = await startEngine(site, "de");
  const slips = [
    ["", /ist leer/],
    ["title: Nur ein Titel", /keine Tabellen/],
    ["tables:\n\t- kind: roll", /Tabulator/],
    ["```yaml\ntables: [{kind: roll}]\n```", /Markdown/],
    ["tables: [{kind: roll}", /kein gültiges YAML.*geschlossen/],
    ["title: Risiko: Würfel\ntables: [{kind: roll}]", /kein gültiges YAML.*Anführungszeichen/],
    ["tables: [{kind: roll, kind: roll}]", /doppelt/],
    ["tables: [{kind: roll}, {kind: roll}]", /Kennung `roll`/],
    ["tables: [{attackers: 3}]", /fehlt ihre Art/],
    ["tables: [{kind: conqest}]", /`conqest` gibt es nicht.*Ist `conquest` gemeint/],
    ["tables: [{kind: roll, decimal: 2}]", /`decimal` ist hier unbekannt.*Ist `decimals` gemeint/],
    ["tables: [{kind: attack, path: 3}]", /`attackers` fehlt/],
    ["tables: [{kind: attack, attackers: viele, path: 3}]", /ganze Zahl/],
    ["tables: [{kind: attack, attackers: 20000, path: 3}]", /von \d+ bis 10000/],
    ["tables: [{kind: conquest, attackers: 9..1, defenders: 3}]", /rückwärts.*`1..9`/],
    ["tables: [{kind: duel, attacker: axman, defender: archer}]", /`axman` ist unbekannt.*`axeman`/],
    ["tables: [{kind: duel, attacker: axeman, defender: archer, hills: true}]", /gehört unter `tile`/],
    ["let: {a: 1}\ntables: [{kind: attack, attackers: $b, path: 3}]", /Variable `\$b`/],
  ];
  for (const [text, expected] of slips) {
    const replies = askInGerman({ play: { anchor: "p", draft: { text, folder: "" } } });
    const [message] = replies.find((reply) => reply.is === "tables").outcome.messages;
    assert.match(`${message.cause} ${message.help}`, expected, text);
  }
});

test("a calculator names the limit that a case is past", () => {
  const answer = (inputs) => {
    const question = { kind: "attack", ruleset: "", inputs: [...new URLSearchParams(inputs)], edits: [] };
    return ask({ calculate: { anchor: "c", question } }).findLast((reply) => reply.is === "answer");
  };
  assert.match(answer("attackers=400&path.1.defenders=400&exact=true").verdict, /Exact fractions allow 300 armies/);
  assert.match(answer("attackers=9000&path.1.defenders=9000&rules.base=dutch").verdict, /too large to work out/);
});

test("the stack calculator counts Blitz, and takes a unit's own attacks", () => {
  const verdict = (more) => {
    const inputs = [...new URLSearchParams(`attackers.1.unit=tank&defenders.1.unit=warrior&defenders.1.count=2&${more}`)];
    const replies = ask({ calculate: { anchor: "c", question: { kind: "stack", ruleset: "bts", inputs, edits: [] } } });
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
  assert.equal(messages(await startEngine(site, "de"))[0].cause, "`Panzer` bedeutet auf Deutsch `tank`, auf Englisch aber `german_panzer`. Bitte eines von beiden schreiben.");
});
