// Finding an answer and keeping it: search, filters, picked cells and their addresses.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Linter } from "eslint";
import { assertAccessible, buildBook, launch, lines, scratch, serveBook, sides, watch } from "./site.js";

const site = buildBook();
const browser = await launch();
const bases = await serveBook(site);
const base = bases["a sub-path"];
const phone = { viewport: { width: 360, height: 700 } };
const visit = async (name, options, use, from = base) => watch(await browser.newPage(options), from + name, from, use);
const shownRows = (page) => page.locator("#matrix tbody th:visible").allTextContents();

async function search(page, query) {
  await page.fill(".search input", "");
  await page.locator(".results").waitFor({ state: "hidden" });
  await page.fill(".search input", query);
  await page.locator(".results").waitFor();
  return page.locator(".results a").evaluateAll((links) => links.map((link) => ({ title: link.firstChild.textContent, text: link.textContent, href: link.href })));
}

test("search forgives spellings, ranks whole words first, and finds sheets and calculators", async () => {
  await visit("index.html", {}, async (page) => {
    for (const [typed, usual] of [["defense", "defence"], ["axemen", "axeman"], ["catapults", "catapult"], ["first-strikes", "first strike"], ["cities", "city"]]) {
      const [found, expected] = [await search(page, typed), await search(page, usual)];
      assert.ok(found.length > 0 && found[0].href === expected[0].href, typed);
    }
    assert.ok((await search(page, "tie")).every((hit) => !/Cities/.test(hit.title)));
    assert.match((await search(page, "tie"))[0].text, /\bties?\b/i);
    assert.deepEqual((await search(page, "method")).slice(0, 2).map((hit) => hit.title).sort(), ["Civilization IV › The method for Civ4", "Risk › The method for Risk"]);
    assert.match((await search(page, "classic sheet"))[0].href, /classic\.sheet\.html$/);
    assert.match((await search(page, "stack calculator"))[0].href, /calculators\/stacks/);
    await search(page, "3 axemen vs 2 archers");
    await page.keyboard.press("Enter");
    await page.locator("caption", { hasText: "A stack of 3 against 2" }).waitFor();
    await search(page, "10.4 v 10");
    await page.keyboard.press("Enter");
    await page.locator(".chance", { hasText: "64.7%" }).waitFor();
  });
  await visit("de/index.html", {}, async (page) => {
    assert.deepEqual(await search(page, "wuerfel"), await search(page, "Würfel"));
    assert.ok((await search(page, "wuerfel")).length > 3);
  });
});

for (const [where, from] of Object.entries(bases)) {
  test(`a filter and a picked cell survive Back, a reload and the language switch, from ${where}`, () => visit("civ4/all-units.html", {}, async (page) => {
    await page.getByLabel("Attacker: Name").fill("axemen, horse-archers");
    await page.getByLabel("Defender: Era").selectOption("Medieval");
    await page.locator("tbody tr:visible").first().locator("td:visible").first().click();
    const state = async () => [await page.locator("td.picked").textContent(), await shownRows(page), await page.locator("thead th:visible").count()];
    const before = await state();
    assert.deepEqual(before[1], ["Axeman", "Horse Archer"]);
    await page.getByRole("link", { name: "Ships" }).first().click();
    await page.goBack();
    assert.deepEqual(await state(), before);
    await page.reload();
    assert.deepEqual(await state(), before);
    await page.getByRole("link", { name: "Deutsch" }).click();
    assert.deepEqual(await state(), [before[0].replace(".", ","), ["Axtkämpfer", "Berittener Bogenschütze"], before[2]]);

    await page.locator("[name=rows]").fill("xyzzy");
    await page.getByText("Zu diesem Filter passt nichts.").waitFor();
    assert.equal(await page.locator(".details").count(), 0);
    await page.getByRole("button", { name: "Alle zeigen" }).click();
    assert.equal((await shownRows(page)).length, 89);
  }, from));
}

test("a heading's link is copied, and leads to the same heading in German", () => visit("risk/method.html", { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
  const id = await page.locator("main h2").nth(2).getAttribute("id");
  await page.locator("main h2 .copy").nth(2).click();
  await page.getByText("Link copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${base}risk/method.html#${id}`);
  await page.getByRole("link", { name: "Deutsch" }).click();
  await page.waitForFunction(() => Math.abs(document.querySelectorAll("main h2")[2].getBoundingClientRect().top) < 5);
}));

test("a cell's details give its working beside the table, and open it in the calculator", () => visit("civ4/all-units.html#matrix?cell=axeman/spearman", phone, async (page) => {
  await page.waitForSelector(".details dl");
  assert.match(await page.textContent(".details"), /Base strength5\.00.*Base strength4\.00.*against this class, in\s%-50Strength2\.66/);
  await page.evaluate(() => document.fonts.ready);
  const [table, panel, cell] = await Promise.all([".scroll", ".details", ".picked"].map((selector) => page.locator(selector).boundingBox()));
  assert.ok(table.y + table.height <= panel.y && panel.y + panel.height <= 701 && cell.y > 0 && cell.y < panel.y);
  await assertAccessible(page);
  const figure = await page.textContent(".picked");
  await page.getByRole("link", { name: "Open in the calculator" }).click();
  await page.locator(".chance", { hasText: `${figure}%` }).waitFor();
  await page.goto(`${base}civ4/all-units.html#matrix?cell=axeman/galley`);
  await page.getByText("The game allows no fight: ships and land units never meet.").waitFor();
  await page.goto(`${base}civ4/all-units.html#matrix?cell=axeman/archer`);
  await page.locator(".details", { hasText: "First strikes1" }).waitFor();
}));

test("the keyboard: Space picks, focus stays clear of the headers, and Alt+Left is the browser's", () => visit("risk/classic.html", phone, async (page) => {
  await page.focus("#conquest .scroll");
  for (const [key, times] of [["ArrowDown", 24], ["ArrowRight", 15], ["ArrowUp", 22], ["ArrowLeft", 13]]) {
    for (let press = 0; press < times; press++) await page.keyboard.press(key);
    assert.ok(await page.evaluate(() => {
      const { left, top } = document.activeElement.getBoundingClientRect();
      return document.elementFromPoint(left + 3, top + 3) === document.activeElement;
    }), key);
  }
  await page.keyboard.press("Space");
  assert.match(page.url(), /#conquest\?cell=2\/3$/);
  assert.ok(await page.evaluate(() => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", altKey: true, bubbles: true, cancelable: true }))));
  assert.ok(await page.locator("#conquest .cue").isVisible());
}));

test("a failed load says so, and can be retried", async () => {
  const cases = [
    ["index.html", "**/search-index.js", (page) => page.fill(".search input", "archer"), "The search index could not", ".results a"],
    ["civ4/ships.html", "**/*.details.js", (page) => page.locator("tbody td").first().click(), "The details could not", ".details dl"],
    ["calculators/risk.html", "**/engine.js", (page) => page.fill("[name=attackers]", "2"), "The calculator could not", "[data-state=current]"],
  ];
  for (const [name, file, act, message, result] of cases) {
    const page = await browser.newPage();
    await page.route(file, (route) => route.abort());
    await page.goto(base + name);
    await act(page);
    await page.getByText(message).waitFor();
    assert.equal(await page.locator(result).count(), 0);
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await page.locator(result).first().waitFor();
    await page.close();
  }
});

test("a matrix sorts by a column and a row, and its details follow", async () => {
  await visit("civ4/eras/ancient.html", {}, async (page) => {
    const column = () => page.$eval("#open table", (table) => {
      const at = [...table.querySelectorAll("thead tr:last-child th")].findIndex((heading) => heading.dataset.key === "archer");
      return [...table.tBodies[0].rows].map((row) => parseFloat(row.cells[at].textContent.replace(/[<>]/, "")));
    });
    const before = await column();
    await page.selectOption("#open [name='sort.rows']", "archer");
    await page.selectOption("#open [name='sort.columns']", "axeman");
    await page.reload();
    await page.waitForSelector("#open [aria-sort]");
    assert.notDeepEqual(await column(), before);
    assert.deepEqual(await column(), before.sort((a, b) => b - a));
    await page.click("#open tbody tr:has([data-key=chariot]) td:last-child");
    const last = await page.getAttribute("#open thead tr:last-child th:last-child", "data-key");
    assert.match(await page.getAttribute("#open .details a[href*=fight]", "href"), new RegExp(`attacker.unit=chariot&defender.unit=${last}&`));
  });
});

test("the 404 page follows the language", async () => {
  const page = await browser.newPage();
  await page.goto(`${base}de/risk/nowhere.html`);
  await page.getByRole("heading", { name: "Seite nicht gefunden" }).waitFor();
  assert.match((await search(page, "Methode"))[0].href, /\/odds\/de\//);
  await page.goto(`${base}deep/nowhere.html`);
  assert.equal(await page.textContent("h1"), "Page not found");
});

test("a browser without light-dark() gets the light colours", async () => {
  const colours = async (isOld) => {
    const page = await browser.newPage();
    const style = readFileSync(join(site, "theme/style.css"), "utf8");
    if (isOld) await page.route("**/style.css", (route) => route.fulfill({ contentType: "text/css", body: style.replaceAll("light-dark(", "unknown(") }));
    await page.goto(`${base}civ4/ratio.html`);
    return page.$$eval("body, a, td, .chart *", (all) => all.map((one) => getComputedStyle(one)).map((style) => style.color + style.backgroundColor));
  };
  assert.deepEqual(await colours(true), await colours(false));
});

test("no two modules of a joined script share a name", () => {
  for (const name of ["theme/script.js", "theme/calculator/script.js"]) {
    const found = new Linter().verify(readFileSync(join(site, name), "utf8").replace("/* global LANGUAGES */", ""), { rules: { "no-redeclare": "error" } });
    assert.deepEqual(found, [], name);
  }
});

test("the playground's tables download and print", () => visit("risk/old-rules.html", {}, async (page) => {
  await page.click("#conquest .table-menu summary");
  await page.locator("#conquest").getByRole("link", { name: "Change this table" }).click();
  await page.locator("[data-state=current] .premise", { hasText: "Old rules" }).first().waitFor();
  await page.click(".findings .table-menu summary");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "CSV" }).click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /\n22,100,100,100,99,98,95,92,88,82,76\r/);
  await page.evaluate(() => (window.print = () => {}));
  await page.getByRole("button", { name: "Print" }).click();
  await page.pdf({ path: join(scratch, "playground.pdf"), format: "A4" });
  assert.equal(sides(join(scratch, "playground.pdf")).length, 1);
  assert.ok(lines(join(scratch, "playground.pdf")).includes(" 22 100 100 100 99 98 95 92 88 82 76 "));
}));

test("without JavaScript a calculator shows its table, and no other page loads the engine", async () => {
  await visit("calculators/risk.html", { javaScriptEnabled: false }, async (page) => {
    assert.deepEqual([await page.isVisible("form"), await page.isVisible("#risk-table")], [false, true]);
  });
  await visit("civ4/ships.html", {}, async (page) => {
    await page.locator("tbody td").first().click();
    await page.waitForSelector(".details dl");
    assert.deepEqual(await page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.includes("calculator"))), []);
  });
});
