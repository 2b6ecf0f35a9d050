// The calculators and the playground, in Chromium and in Firefox. Playwright cannot drive a stock Firefox, so this uses Puppeteer.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { chromiumPath, firefoxPath } from "./browsers.js";
import { assertAccessible, buildBook, oddsbook, run, serveBook, watch } from "./site.js";

const bases = await serveBook(buildBook());
const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const launches = {
  Chromium: { browser: "chrome", executablePath: chromiumPath, args: ["--disable-quic", "--disable-component-update", ...asRoot] },
  Firefox: { browser: "firefox", executablePath: firefoxPath },
};

/** The binary's figure, as the page prints it. */
function expected(row, line) {
  const [table] = JSON.parse(run(oddsbook, ...line.split(" "), "--format", "json")).tables;
  return `${table.cells[table.rows.findIndex(({ key }) => key === row)][0].text}%`;
}

async function shows(page, selector, text) {
  const has = (selector, text) => document.querySelector(selector)?.textContent.includes(text);
  await page.waitForFunction(has, { timeout: 20_000 }, selector, text).catch(async () => {
    assert.fail(`${selector} lacks "${text}": ${await page.evaluate((selector) => document.querySelector(selector)?.textContent, selector)}`);
  });
}

const answers = (page, text) => shows(page, "[data-state=current] .chance", text);
const settled = (page) => page.waitForSelector(".tool:not([data-state=stale]) .status[hidden]");

async function click(page, selector) {
  await page.waitForSelector(selector);
  await page.$eval(selector, (element) => element.scrollIntoView({ block: "center" }));
  await page.click(selector);
}

async function type(page, selector, text) {
  await page.waitForSelector(selector);
  await page.$eval(selector, (field) => (field.focus(), field.select()));
  await page.keyboard.type(text);
}

const follow = (page, selector) => Promise.all([page.waitForNavigation(), click(page, selector)]);

async function risk(page) {
  await click(page, "[name=count][value='']");
  await type(page, "[name=attackers]", "10");
  await type(page, "[name='path.1.defenders']", "10");
  await answers(page, "56.8%");
  await click(page, "[data-action='path.add']");
  await type(page, "[name='path.2.defenders']", "3");
  await page.select("[name='rules.base']", "old");
  const path = expected("win", "risk 10 10 3 --rules old");
  await answers(page, path);
  await assertAccessible(page);
  // A question from the search box keeps the rules and the counting.
  await page.evaluate(() => (location.hash = "risk?attackers=9&path.1.defenders=4&rest=kept"));
  await answers(page, expected("win", "risk 9 4 --rules old"));
  await page.evaluate(() => history.back());
  await answers(page, path);
  await page.reload();
  await answers(page, path);
  await follow(page, ".languages a");
  await answers(page, path.replace(".", ",").replace("%", ""));

  await type(page, "[name=attackers]", "10001");
  await shows(page, "[name=attackers][aria-invalid] + button", "+");
  await shows(page, ".fault", "von 0 bis 10000");
  await assertAccessible(page);
  // Long work is marked, and gives way to the next entry.
  await type(page, "[name='path.1.defenders']", "9000");
  await type(page, "[name=attackers]", "9000");
  await page.waitForSelector("[data-state=stale] .status", { visible: true });
  await type(page, "[name=attackers]", "0");
  await type(page, "[name='path.1.defenders']", "1");
  await shows(page, "[data-state=current] .verdict", "Unmöglich");
}

async function fight(page) {
  const offered = () => page.$$eval("[name='attacker.promotions']", (boxes) => boxes.map((box) => box.value));
  const city = "--fortify 5 --city --culture 20";
  await page.select("[name='attacker.unit']", "axeman");
  await answers(page, expected("win", `civ4 axeman+cr1 archer ${city}`));
  assert.ok(!(await offered()).includes("shock") && !(await offered()).includes("city_garrison1"));
  await click(page, "[name='attacker.promotions'][value=combat1]");
  await click(page, "[name='attacker.promotions'][value=cover]");
  await type(page, "[name='defender.hp']", "80");
  await answers(page, expected("win", `civ4 axeman+cr1+c1+cover archer@80 ${city}`));
  await click(page, "[name='attacker.promotions'][value=combat1]");
  const unpromoted = expected("win", `civ4 axeman+cr1 archer@80 ${city}`);
  await answers(page, unpromoted);
  await assertAccessible(page);
  await click(page, ".advice a");
  await answers(page, expected("win", `civ4 axeman+cr1+cr2 archer@80 ${city}`));
  await page.evaluate(() => history.back());
  await answers(page, unpromoted);

  await click(page, "[data-action=strengths]");
  await page.waitForSelector("[name='attacker.strength']");
  assert.equal(await page.$eval("[name='attacker.strength']", (field) => field.value), "5");
  await click(page, "[data-action=units]");
  await page.waitForSelector("[name='attacker.unit']");
  await answers(page, unpromoted);
  await page.select("[name='attacker.unit']", "knight");
  await shows(page, "form", "Left out, since this unit cannot have it: City Raider I");
  await page.evaluate(() => (location.hash = "fight?attacker.unit=swordsmen cr2&defender.unit=longbow city"));
  await answers(page, expected("win", "civ4 swordsman+cr1+cr2 longbowman --city"));

  await click(page, "[data-action=strengths]");
  await type(page, "[name='attacker.strength']", "10");
  await type(page, "[name='defender.strength']", "10");
  await shows(page, "[data-state=current] .advice", "At strength 10.01 in place of 10.00");
  await type(page, "[name='attacker.strength']", "10,4");
  await answers(page, "64.7%");
}

async function stacks(page) {
  const [best] = (await page.$eval(".advice p + p", (advice) => advice.textContent)).match(/[\d.]+%/);
  await click(page, "[data-action='attackers.2.earlier']");
  await answers(page, best);
  await shows(page, ".advice", "No order clears the tile more often");
  await click(page, "[data-reset]");
  await click(page, ".advice a");
  await answers(page, best);
  await assertAccessible(page);
  await click(page, "[data-action='defenders.add']");
  await page.waitForSelector("[name='defenders.3.unit']");
  await page.select("[name='defenders.3.unit']", "galley");
  await shows(page, ".fault", "Ships and land units");
  await page.select("[name='defenders.3.unit']", "warrior");
  await shows(page, "[data-state=current] .verdict", "Impossible");
  await shows(page, ".verdict", "siege kills none");
}

async function map(page) {
  await answers(page, "84.4%");
  await click(page, "[data-action=clear]");
  await shows(page, ".fault", "Tap the territory that you attack from");
  for (const [place, then] of [["china", "[name=from] [value=china][selected]"], ["siam"], ["ural"], ["japan"]]) {
    await click(page, `.board [data-place=${place}]`);
    await page.waitForSelector(then ?? `[name='targets.${place}.defenders']`);
  }
  await shows(page, ".fault", "Japan cannot be reached");
  await click(page, ".board [data-place=japan]");
  await page.waitForSelector("[name='targets.japan.defenders']", { hidden: true });
  await page.select("[name=add]", "mongolia");
  await page.waitForSelector("[name='targets.mongolia.defenders']");
  await type(page, "[name='targets.siam.defenders']", "3");
  await type(page, "[name=attackers]", "13");
  await answers(page, "63.9%");
  await shows(page, ".steps", "roll only 2 dice against 1");
  for (const target of ["siam", "ural", "mongolia"]) await type(page, `[name='targets.${target}.defenders']`, "1");
  await type(page, "[name=attackers]", "7");
  await answers(page, "55.6%");
  await settled(page);
  await assertAccessible(page);
}

async function army(page) {
  await answers(page, "290");
  await page.select("[name=confidence]", "50%");
  await answers(page, "210");
  await shows(page, ".verdict", "1 × Catapult, 4 × Swordsman");
  await type(page, "[name=most]", "2");
  await shows(page, "[data-state=current] .verdict", "No army of so few");
  await assertAccessible(page);
}

async function playground(page) {
  await type(page, "textarea", "tables:\n- kind: conquest\nattackers: 1\ndefenders: x");
  await shows(page, ".messages", "Line 4");
  await shows(page, ".lines .error", "4");
  await assertAccessible(page);
  await click(page, ".messages button");
  await page.keyboard.type("1\ntitle: <img src=x onerror=alert(1)>");
  await shows(page, "[data-state=current] .findings td.s4", "41.7");
  await page.reload();
  await shows(page, "[data-state=current] caption", "<img src=x onerror=alert(1)>");
  await page.select(".playground select", await page.$eval("option:nth-child(5)", (option) => option.value));
  await shows(page, "[data-state=current] .findings", "Swordsman");
  await settled(page);
  await assertAccessible(page);
  await page.evaluate(() => history.back());
  await shows(page, "[data-state=current] .findings td.s4", "41.7");
}

for (const [name, options] of Object.entries(launches)) {
  const browser = await puppeteer.launch(options);
  after(() => browser.close());
  for (const [where, base] of Object.entries(bases)) {
    for (const use of [risk, map, fight, stacks, army, playground]) {
      test(`${use.name} in ${name}, from ${where}`, async () => {
        const page = await browser.newPage();
        await page.setViewport(where === "file://" ? { width: 1440, height: 900 } : { width: 360, height: 700 });
        await watch(page, `${base}calculators/${use.name}.html`, base, use);
      });
    }
  }
}
