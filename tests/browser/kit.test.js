// Calculators on a mod's data under its neutral name, and in a browser that cannot run them.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildProject, launch } from "./site.js";

const browser = await launch();
// Two units of one strength have an even fight, and the game's own Warrior is much weaker than its Spearman.
const site = buildProject("mod", {
  "_data/base.yaml": "extends: bts\nunits: {warrior: {strength: 4}, militia: {name: Militia, strength: 4}, secret: {name: Secret, strength: 9}}",
  "_data/mod.yaml": "extends: base.yaml",
  "_vars.yaml": "let: {foe: spearman}\nruleset: _data/mod.yaml",
  "odds.yaml": "use: _vars.yaml\ntables: [{kind: matrix, attackers: [warrior, militia], defenders: $foe}]",
  "_start.yaml": "tables: [{kind: duel, attacker: warrior, defender: spearman}]",
  "fight.md": '![](_start.yaml#duel "calculator")',
  "play.md": '![](_start.yaml "playground")',
});
const address = (name) => `${pathToFileURL(join(site, "/"))}${name}`;

test("a mod's table leads to the calculator and to the playground with its own figures", async () => {
  const page = await browser.newPage();
  await page.goto(address("odds.html#matrix?cell=warrior/spearman"));
  await page.locator("a[href*='fight.html#duel?']").click();
  await page.locator("[data-state=current] .chance", { hasText: "50.0" }).waitFor();
  const units = await page.locator("datalist[data-ruleset] option").allTextContents();
  assert.deepEqual(["Militia", "Secret"].map((name) => units.some((unit) => unit.includes(name))), [true, false]);

  await page.goto(address("odds.html"));
  await page.click(".table-menu summary");
  await page.getByRole("link", { name: "Change this table" }).click();
  await page.locator(".findings tr", { hasText: /Militia\s*50\.0/ }).waitFor();
  assert.match(await page.textContent(".findings"), /Rules: mod,/);
});

test("a link that names the ruleset by its path still opens", async () => {
  const page = await browser.newPage();
  await page.goto(address("fight.html#duel?attacker.unit=warrior&defender.unit=spearman&ruleset=content/_data/mod.yaml"));
  await page.locator("[data-state=current] .chance", { hasText: "50.0" }).waitFor();
  const text = "ruleset: _data/mod.yaml\ntables: [{kind: matrix, attackers: militia, defenders: spearman}]";
  await page.goto(address(`play.html#playground?text=${encodeURIComponent(text)}&folder=content`));
  await page.locator(".findings tr", { hasText: /Militia\s*50\.0/ }).waitFor();
});

test("a calculator says what it needs of the browser", async () => {
  const page = await browser.newPage();
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(address("fight.html#duel?attacker.unit=axeman&defender.unit=archer"));
  await page.locator(".failure", { hasText: "needs Safari 16.4" }).waitFor();
});

/** Runs in the page, and makes the engines of its first `count` workers trap on their first question. */
function breakWorkers(count) {
  function breakEngine() {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const { exports } = await instantiate(...args);
      let runs = 0;
      const run = () => {
        if (++runs === 2) throw new WebAssembly.RuntimeError("Out of bounds memory access");
        exports.run();
      };
      return { exports: { ...exports, run } };
    };
  }
  const { createObjectURL } = URL;
  window.workers = 0;
  URL.createObjectURL = (script) => createObjectURL(++window.workers > count ? script : new Blob([`(${breakEngine})();`, script], { type: script.type }));
}

const EVEN_FIGHT = "fight.html#duel?attacker.unit=axeman&defender.unit=axeman";

test("a calculator whose engine traps once answers with a new one", async () => {
  const page = await browser.newPage();
  await page.addInitScript(breakWorkers, 1);
  await page.goto(address(EVEN_FIGHT));
  await page.locator("[data-state=current] .chance", { hasText: "50.0" }).waitFor();
  assert.deepEqual([await page.evaluate(() => window.workers), await page.isVisible(".failure")], [2, false]);
});

test("a second trap is told, and the reader can try again", async () => {
  const page = await browser.newPage();
  await page.addInitScript(breakWorkers, 3);
  await page.goto(address(EVEN_FIGHT));
  await page.locator(".failure", { hasText: "The calculation broke off." }).waitFor();
  assert.equal(await page.evaluate(() => window.workers), 2);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator("[data-state=current] .chance", { hasText: "50.0" }).waitFor();
});
