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

test("HTML, Markdown, CSV, JSON, SVG, BBCode and the PDF give the same figures", async () => {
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
      const [svg, bbcode] = ["svg", "bbcode"].map((format) => run(oddsbook, "table", join(root, "content/risk/old-rules.yaml"), "--id", id, "--lang", language, "--format", format));
      assert.ok([...svg.matchAll(/>([^<]+)<\/text>/g)].map((text) => text[1]).join(" ").includes(json.join(" ")), id);
      assert.deepEqual(bbcode.match(/\[tr].*/g).slice(1).map((row) => row.replace(/(\[[/a-z]+])+/g, " ").trim()), json);
      // The sheet leaves out the rule of thumb.
      const onPaper = json.map((row) => row.split(" ").filter((_, at) => table.columns[at - 1]?.key !== "estimate").join(" "));
      printed.forEach((text) => assert.ok(text.includes(onPaper.join(" ")), id));
    }
  }
});

test("every sheet keeps its sides, its margins and type of 7 pt or more", () => {
  const sheets = readdirSync(site, { recursive: true }).filter((name) => name.endsWith(".pdf"));
  assert.equal(sheets.length, 17 * 2 * 2 * 2);
  for (const name of sheets) {
    const all = sides(join(site, name));
    if (!name.includes("booklet")) assert.equal(all.length, /classic\.|essentials|continents|card/.test(name) ? 2 : 1, name);
    const margin = name.includes("card") ? 13 : 28;
    assert.ok(all.every((side) => side.words.every((word) => word.left > margin && word.right < side.width - margin)), name);
    const sizes = [...run("pdftohtml", "-xml", "-zoom", "3", "-i", "-stdout", join(site, name)).matchAll(/<fontspec id="\d+" size="(\d+)"/g)];
    assert.ok(sizes.length > 0 && sizes.every((size) => size[1] >= 21), name);
  }
});

test("LibreOffice in German reads the workbook's figures as numbers, and its text as text", () => {
  const scenario = join(scratch, "sly.yaml");
  writeFileSync(scenario, "tables: [{kind: conquest, title: '=1+1 Übermacht', attackers: [1, 30], defenders: 1}]");
  run(oddsbook, "table", scenario, "-o", join(scratch, "sly.xlsx"));
  // Each worksheet as it is shown, with `;` between the cells and quotes around text alone.
  const filter = "csv:Text - txt - csv (StarCalc):59,34,76,1,,0,true,true,true,false,false,-1";
  const files = [join(site, "de/risk/old-rules.xlsx"), join(scratch, "sly.xlsx")];
  const profile = `-env:UserInstallation=${pathToFileURL(join(scratch, "office"))}`;
  run("env", "LANG=de_DE.UTF-8", "LC_ALL=de_DE.UTF-8", "soffice", profile, "--headless", "--convert-to", filter, "--outdir", scratch, ...files);
  const shown = (name) => readFileSync(join(scratch, name), "utf8").split("\n").slice(4);
  for (const table of JSON.parse(read("de/risk/old-rules.json")).tables.filter(({ id }) => ["conquest", "losses", "needed"].includes(id))) {
    const json = table.cells.map((row, at) => [table.rows[at].label, ...row.map((cell) => cell.text)].join(";"));
    assert.deepEqual(shown(`old-rules-${table.id}.csv`).slice(0, json.length), json);
  }
  assert.match(readFileSync(join(scratch, "sly-conquest.csv"), "utf8"), /^"=1\+1 Übermacht";\n(.*\n){3}1;41,7\n30;"?>99.9/);
});

test("the back of each card lies behind its front, on A4 and on Letter", () => {
  const scenario = join(scratch, "card.yaml");
  for (const [size, width, height] of [["a5", 420.9, 595.3], ["a6", 297.6, 420.9], ["a7", 210.5, 297.6]]) {
    const rows = Math.floor(height / 18);
    writeFileSync(scenario, `{title: Corner, tables: [{kind: conquest, attackers: 1..${rows}, defenders: 1..3}], sheet: {size: ${size}, rows: [conquest, conquest]}}`);
    for (const paper of ["a4", "letter"]) {
      const pdf = join(scratch, "card.pdf");
      run(oddsbook, "table", scenario, "--paper", paper, "-o", pdf);
      const [front, back] = sides(pdf);
      // A title starts 14.2 pt inside its card.
      const corners = (side) => side.words.filter((word) => word.text === "Corner").map((word) => [word.left - 14.2, word.top]);
      const turnedOver = corners(back).map(([left, top]) => [back.width - left - width, top]);
      assert.ok(corners(front).length > 0 && corners(front).length === turnedOver.length, `${size} on ${paper}`);
      for (const [left, top] of corners(front)) {
        assert.ok(turnedOver.some(([x, y]) => Math.abs(x - left) < 0.2 && Math.abs(y - top) < 0.2), `${size} on ${paper}`);
      }
    }
  }
});

test("a PDF's tags give a screen reader each table once, cell by cell", () => {
  const tags = run("pdfinfo", "-struct-text", join(site, "risk/card/classic.a4.pdf")).replace(/\s+/g, " ");
  assert.equal(tags.match(/ Table /g).length, 2);
  assert.ok(tags.includes('TR TH: /Scope /Row "1" TD "42" TD "11" TD "3"') && tags.includes('H1 (block) "Risk card, classic rules"'));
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
