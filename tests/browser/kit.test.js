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
