import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import Ajv from "ajv";
import { load } from "js-yaml";
import { buildBook, launch, lines, oddsbook, root, run, scratch, sides } from "./site.js";

const site = buildBook();
const browser = await launch();
const read = (name) => readFileSync(join(site, name), "utf8");

test("HTML, Markdown, CSV, JSON and the PDF give the same figures", async () => {
  const page = await browser.newPage();
  for (const [folder, language] of [["", "en"], ["de/", "de"]]) {
    await page.goto(pathToFileURL(join(site, `${folder}risk/old-rules.html`)).href);
    const tables = JSON.parse(read(`${folder}risk/old-rules.json`)).tables;
    const printed = ["a4", "letter"].map((paper) => run("pdftotext", "-raw", join(site, `${folder}risk/old-rules.${paper}.pdf`), "-").replace(/\s+/g, " "));
    for (const id of ["conquest", "losses", "needed"]) {
      const table = tables.find((table) => table.id === id);
      const json = table.cells.map((row, at) => [table.rows[at].label, ...row.map((cell) => cell.text)].join(" "));
      const html = await page.$$eval(`#${id} tbody tr`, (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));
      const markdown = read(`markdown/${language}/risk/old-rules.md`).split(`id="${id}"`)[1].split("\n\n").find((block) => block.startsWith("|")).split("\n").slice(2);
      const csv = read(`${folder}risk/old-rules/${id}.csv`).trim().split("\n").slice(1);
      assert.deepEqual(html, json);
      assert.deepEqual(markdown.map((line) => line.slice(2, -2).replaceAll(" | ", " ")), json);
      assert.deepEqual(csv.map((line) => line.replaceAll(",", " ")), json.map((line) => line.replaceAll(",", ".")));
      printed.forEach((text) => assert.ok(text.includes(json.join(" ")), id));
    }
  }
});

test("every sheet keeps its sides, its margins and type of 7 pt or more", () => {
  const sheets = readdirSync(site, { recursive: true }).filter((name) => name.endsWith(".pdf"));
  assert.equal(sheets.length, 10 * 2 * 2);
  for (const name of sheets) {
    const all = sides(join(site, name));
    assert.equal(all.length, /classic\.|essentials|continents/.test(name) ? 2 : 1, name);
    assert.ok(all.every((side) => side.words.every((word) => word.left > 28 && word.right < side.width - 28)), name);
    const sizes = [...run("pdftohtml", "-xml", "-zoom", "3", "-i", "-stdout", join(site, name)).matchAll(/<fontspec id="\d+" size="(\d+)"/g)];
    assert.ok(sizes.length > 0 && sizes.every((size) => size[1] >= 21), name);
  }
});

test("a table too large for a side is split, with both headers on every part", () => {
  const [scenario, pdf] = [join(scratch, "large.yaml"), join(scratch, "large.pdf")];
  writeFileSync(scenario, "tables: [{kind: conquest, attackers: 101..220, defenders: 101..150, extremes: rounded}]");
  run(oddsbook, "table", scenario, "-o", pdf);
  const all = sides(pdf);
  assert.ok(all.length > 2);
  assert.equal(all.flatMap((side) => side.words).filter((word) => /^\d+\.\d$/.test(word.text)).length, 120 * 50);
  assert.equal(lines(pdf).filter((line) => /^ Attackers 1\d\d 1\d\d /.test(line)).length, all.length);
});

test("the schemas take the book and the starter, and refuse a misspelt key", () => {
  const [scenario, config] = ["scenario", "config"].map((name) => new Ajv({ allowUnionTypes: true, allowMatchingProperties: true }).compile(JSON.parse(run(oddsbook, "schema", name))));
  for (const project of [root, join(root, "starter")]) {
    assert.ok(config(load(readFileSync(join(project, "oddsbook.yaml"), "utf8"))));
    for (const name of readdirSync(join(project, "content"), { recursive: true }).filter((name) => name.endsWith(".yaml"))) {
      assert.ok(scenario(load(readFileSync(join(project, "content", name), "utf8"))), `${name}: ${JSON.stringify(scenario.errors)}`);
    }
  }
  assert.ok(!scenario({ tables: [{ kind: "conquest", attakers: 3 }] }));
  assert.ok(!scenario({ tables: [{ kind: "Conquest", attakers: 3 }] }) && !scenario({ tables: [{ attackers: 3 }] }));
  const spelt = `{Game: Civ4, exact: "Yes", title: , tables: [{kind: Matrix, show: Attacker HP, attackers: axeman,
    Defenders: archer, tile: {city: "on", city-defense: 32%, foreign land: false}}, {Kind: ratio, firstStrikes: 1}]}`;
  writeFileSync(join(scratch, "spelt.yaml"), spelt);
  run(oddsbook, "table", join(scratch, "spelt.yaml"));
  assert.ok(scenario(load(spelt)), JSON.stringify(scenario.errors));
});
