import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, buildBook, launch, lines, scratch, serveBook, sides, watch } from "./site.js";

const site = buildBook();
const browser = await launch();
const bases = await serveBook(site);
const visit = async (base, name, options, use) => watch(await browser.newPage(options), base + name, base, use);

for (const [where, base] of Object.entries(bases)) {
  test(`search finds a unit and leads to its page, from ${where}`, () => visit(base, "de/risk/method.html", {}, async (page) => {
    await page.fill(".search input", "pratorianer");
    await page.click(".results a");
    assert.equal(page.url(), `${base}de/civ4/unit/rome_praetorian.html`);
    assert.match(await page.textContent("h1"), /Prätorianer/);
    await page.fill(".search input", "xyzzy");
    await page.getByText("Nichts gefunden.").waitFor();
  }));

  test(`filters and cell details, from ${where}`, () => visit(base, "civ4/all-units.html", {}, async (page) => {
    await page.getByLabel("Attacker: Name").fill("cannon");
    await page.getByLabel("Defender: Class").selectOption("Siege Weapons");
    await page.getByLabel("Defender: Era").selectOption("Industrial");
    assert.deepEqual(await page.locator("thead th[scope=col]:visible").allTextContents(), ["Attacker", "Cannon", "Machine Gun", "Artillery"]);
    assert.equal(await page.locator("tbody td:visible").count(), 3);
    await page.locator("tbody td:visible").first().click();
    await page.waitForSelector(".details dl");
    assert.match(await page.textContent(".details"), /Cannon → Cannon.*50\.0.*12\.00.*The game shows, in\s%63\.7/);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowRight");
    await page.getByText("Cannon → Machine Gun").waitFor();
    assert.equal(await page.textContent("thead .lit"), "Machine Gun");
  }));

  test(`the language and the theme switch, from ${where}`, () => visit(base, "risk/old-rules.html", {}, async (page) => {
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await paper();
    await page.click(".theme");
    assert.notEqual(await paper(), light);
    await page.getByRole("link", { name: "Deutsch" }).click();
    assert.equal(page.url(), `${base}de/risk/old-rules.html`);
    assert.match(await page.textContent("#worksheet"), /38,41/);
  }));

  test(`a sheet's page prints as its PDF does, from ${where}`, () => visit(base, "risk/classic.sheet.html", {}, async (page) => {
    const figures = (pdf) => sides(pdf).map((side) => side.words.map((word) => word.text).filter((text) => /^[<>]?[\d.]*\d$/.test(text)).sort());
    for (const format of ["A4", "Letter"]) {
      await page.pdf({ path: join(scratch, "printed.pdf"), format });
      assert.deepEqual(figures(join(scratch, "printed.pdf")), figures(join(site, "risk/classic.a4.pdf")));
    }
  }));
}

test("printed pages are whole, and a wide matrix is split", async () => {
  for (const name of ["risk/old-rules", "de/civ4/all-units", "de/civ4/ships"]) {
    await visit(bases["file://"], `${name}.html`, {}, async (page) => {
      const path = join(scratch, "printed.pdf");
      await page.pdf({ path, format: "A4" });
      const printed = sides(path);
      assert.ok(printed.every((side) => side.words.every((word) => word.right < side.width - 35)), name);
      const figures = printed.flatMap((side) => side.words).filter((word) => /^[<>]?[\d.,]+$/.test(word.text));
      const cells = JSON.parse(readFileSync(join(site, `${name}.json`))).tables.flatMap((table) => table.cells.flat()).filter(Boolean);
      assert.ok(figures.length >= cells.length, `${name}: ${figures.length} of ${cells.length}`);
      // The box of a word is 1.3 times its type, so a page shrunk to fit would show here.
      assert.ok(figures.every((word) => word.bottom - word.top > 7 * 1.3), name);
      if (name === "risk/old-rules") assert.ok(lines(path).includes(" 22 100 100 100 99 98 95 92 88 82 76 "));
    });
  }
});

test("without JavaScript the tables and the navigation are there", () =>
  visit(bases["file://"], "civ4/all-units.html", { javaScriptEnabled: false, viewport: { width: 360, height: 700 } }, async (page) => {
    assert.equal(await page.locator("tbody tr").count(), 89);
    await page.click(".menu");
    await page.locator(".navigation summary", { hasText: "Risk" }).click();
    await page.getByRole("link", { name: "Campaigns" }).click();
    assert.equal(await page.textContent("h1"), "Campaigns");
  }));

test("no page is wider than a phone, and every link leads somewhere", () =>
  visit(bases["a sub-path"], "index.html", { viewport: { width: 360, height: 700 } }, async (page) => {
    const files = readdirSync(site, { recursive: true });
    // The units' pages have one source, so those with the longest names stand for all.
    const standsForItself = (name) => !name.includes("unit/") || /index|musketeer|mechanized|lion/.test(name);
    for (const name of files.filter((name) => name.endsWith(".html") && standsForItself(name))) {
      await page.goto(bases["a sub-path"] + name);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, name);
      const links = await page.evaluate(() => [...document.links].map((link) => link.pathname.replace("/odds/", "")));
      assert.deepEqual(links.filter((link) => !files.includes(link)), [], name);
    }
  }));

test("axe-core finds nothing serious", async () => {
  const names = ["index", "404", "risk/index", "risk/old-rules", "risk/classic.sheet", "de/civ4/method", "civ4/ships", "civ4/ratio"];
  for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", viewport: { width: 360, height: 700 } }]) {
    for (const name of names) {
      await visit(bases["a sub-path"], `${name}.html`, options, assertAccessible);
    }
  }
});

test("a browser prints the classic table in even strips, and a filtered matrix on one page", async () => {
  const path = join(scratch, "printed.pdf");
  await visit(bases["file://"], "risk/classic.html", {}, (page) => page.pdf({ path, format: "A4" }));
  const headers = lines(path).filter((line) => /^ Attackers( \d+)+ $/.test(line));
  assert.ok(headers.length > 0 && headers.every((line) => line.trim().split(" ").length > 10), headers.join("\n"));
  await visit(bases["file://"], "civ4/all-units.html", {}, async (page) => {
    await page.getByLabel("Attacker: Name").fill("cataphract");
    await page.waitForFunction(() => document.querySelectorAll("tbody tr:not([hidden])").length === 1);
    await page.pdf({ path, format: "A4" });
  });
  assert.equal(sides(path).length, 1);
});

test("a table is copied for a forum and as a picture", async () => {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  await watch(await context.newPage(), `${bases["a sub-path"]}risk/old-rules.html`, bases["a sub-path"], async (page) => {
    const copy = async (name) => {
      await page.evaluate(() => document.querySelector(".toast")?.remove());
      await page.locator("#conquest").getByRole("button", { name }).click();
      await page.getByText("Copied.").waitFor();
    };
    await page.click("#conquest .table-menu summary");
    await copy("Copy for a forum");
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /\[tr]\[td]\[b]22\[\/b]\[\/td](\[td]100\[\/td]){3}\[td]99/);
    await copy("Copy as forum text");
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /\[code]\n[^[]*\n22( +100){3} +99[^[]*\[\/code]/);
    await copy("Copy as a picture");
    const height = await page.evaluate(async () => (await createImageBitmap(await (await navigator.clipboard.read())[0].getType("image/png"))).height);
    assert.ok(height > 23 * 24 * 2, String(height));
  });
});
