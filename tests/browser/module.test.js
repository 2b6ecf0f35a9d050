// `oddsbook.mjs`, called from Node, from a page and from TypeScript; and the pages that aliases give.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildProject, launch, oddsbook, root, run, scratch, serveBook, watch } from "./site.js";

const site = buildProject("club", {
  "_attack.yaml": "tables: [{kind: attack, attackers: 3, path: 2}]",
  "tools/new.md": '---\naliases: [/old.html]\n---\n![](../_attack.yaml#attack "calculator")',
  "own.html": `<!doctype html><link rel="icon" href="data:,"><output></output><script type="module">
    import { tables } from "./theme/calculator/oddsbook.mjs";
    const { faults } = await tables("tables: [{kind: rol}]");
    const result = await tables({ tables: [{ kind: "conquest", attackers: 1, defenders: 1 }] }, { language: "de" });
    document.querySelector("output").textContent = faults[0].help + " " + result.tables[0].cells[0][0].text;
  </script>`,
});
// It must work wherever its two files are copied to.
const app = join(scratch, "app");
mkdirSync(app);
for (const name of ["oddsbook.mjs", "oddsbook.d.mts"]) copyFileSync(join(site, "theme/calculator", name), join(app, name));
const { tables } = await import(pathToFileURL(join(app, "oddsbook.mjs")));
const browser = await launch();
const hosts = await serveBook(site);
const served = hosts["a sub-path"].replace("/odds/", "/club/site/");
const ONE_DIE = { exact: true, tables: [{ kind: "conquest", attackers: 1, defenders: 1 }] };
const fractionOf = (result) => result.tables[0].cells[0][0].exact;

test("it gives what the command gives, in each language", async () => {
  const path = join(root, "starter/content/civ4.yaml");
  for (const language of ["en", "de"]) {
    const expected = JSON.parse(run(oddsbook, "table", path, "--format", "json", "--lang", language));
    assert.deepEqual(await tables(readFileSync(path, "utf8"), { language }), expected);
    assert.deepEqual(await tables(readFileSync(path), { language: `${language}-AT` }), expected);
  }
});

test("it reads the files that it is given, and forgets them", async () => {
  const scenario = "ruleset: ./mods/a.yaml\ntables: [{kind: matrix, attackers: archer, defenders: axeman}]";
  const asStrongAs = (strength) => ({ "mods/a.yaml": "extends: b.yaml", "mods/b.yaml": { extends: "bts", units: { archer: { strength, first_strikes: 0 } } } });
  const chance = async (files) => (await tables(scenario, { files })).tables[0].cells[0][0].text;
  assert.equal(await chance(asStrongAs(5)), "50.0");
  assert.equal(await chance(new Map(Object.entries(asStrongAs(50)))), ">99.9");
  assert.match((await tables(scenario)).faults[0].cause, /no ruleset at/);
  const [fault] = (await tables(scenario, { files: { "mods/a.yaml": "extends: bts\nunitz: {}" } })).faults;
  assert.deepEqual([fault.file, fault.position.line], ["mods/a.yaml", 2]);
});

test("faults are data, and it answers again after each", async () => {
  assert.deepEqual(await tables("tables:\n- kind: conqest"), {
    faults: [{ severity: "error", cause: "unknown kind `conqest`", help: "did you mean `conquest`?", file: "scenario", position: { line: 2, column: 9, length: 7 } }],
  });
  const circle = {};
  circle.tables = circle;
  const calls = [
    [undefined], [null], [5], [""], [circle], ["\ud83d"], ["[".repeat(100_000)], ["#".repeat(2 << 20)], [new Uint8Array([0xff])],
    [{ ...ONE_DIE, decimals: NaN }], [{ ...ONE_DIE, rules: Promise.resolve("old") }], [{ sheet: { rows: [{ text: "Only words" }] } }],
    [ONE_DIE, { language: "constructor" }], [ONE_DIE, { language: 5 }], [ONE_DIE, { lang: "de" }], [ONE_DIE, { files: { a: 5 } }],
  ];
  for (const [at, call] of calls.entries()) {
    const { faults } = await tables(...call);
    assert.equal(faults?.[0].severity, "error", `call ${at}`);
    assert.equal(fractionOf(await tables(ONE_DIE)), "5/12");
  }
  assert.equal(fractionOf(await tables({ ...ONE_DIE, rules: new Map([["ties", "attacker"]]) })), "7/12");
  const together = await Promise.all([tables(ONE_DIE), tables(""), tables(ONE_DIE)]);
  assert.deepEqual([fractionOf(together[0]), together[1].faults.length, fractionOf(together[2])], ["5/12", 1, "5/12"]);
});

test("warnings come with the tables", async () => {
  const { remarks } = await tables("tables: [{kind: duel, attacker: axeman+shock, defender: axeman}]");
  assert.deepEqual([remarks[0].severity, /shock/.test(remarks[0].cause)], ["warning", true]);
});

test("the example in the docs runs, and TypeScript holds a caller to the declarations", () => {
  const example = readFileSync(join(root, "docs/scripts.md"), "utf8").match(/```js\n(.*?)```/s)[1];
  writeFileSync(join(app, "example.mjs"), example);
  assert.equal(run("node", join(app, "example.mjs")), "76.9\n");

  const compilerOptions = { noEmit: true, strict: true, module: "nodenext", target: "es2022", types: [] };
  writeFileSync(join(app, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["caller.mts"] }));
  const check = (code) => {
    writeFileSync(join(app, "caller.mts"), code);
    run(join(root, "tests/browser/node_modules/.bin/tsc"), "--project", app);
  };
  check(`${example}
    const other = await tables("", { files: { "a.yaml": {} } });
    // @ts-expect-error A result may have faults in place of tables.
    other.tables.length;
    // @ts-expect-error There is no such option.
    await tables("", { lang: "de" });
    export const line: number | undefined = other.faults?.[0].position?.line;`);
  const wrong = `${example}\nexport const wrong: string = result.tables![0].cells[0][0]!.value;`;
  assert.throws(() => check(wrong), ({ stdout }) => stdout.includes("'number' is not assignable"));
});

test("a page can call it", async () => {
  await watch(await browser.newPage(), `${served}own.html`, served, async (page) => {
    await page.waitForSelector("output:not(:empty)");
    assert.equal(await page.textContent("output"), "did you mean `roll`? 41,7");
  });
});

test("an alias leads to its page with what follows the #, and also without scripts", async () => {
  for (const base of [served, hosts["file://"]]) {
    await watch(await browser.newPage(), `${base}old.html#attack?attackers=1&path.1.defenders=1`, base, async (page) => {
      await page.waitForSelector(".chance:has-text('41.7')");
      assert.ok(page.url().startsWith(`${base}tools/new.html#attack?attackers=1`), page.url());
    });
  }
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${served}old.html`);
  await page.waitForURL(`${served}tools/new.html`);
});
