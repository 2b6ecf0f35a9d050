// The calculators' size and speed in Chromium. `cargo bench` runs it; `docs/performance.md` says how to read it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { chromiumPath } from "./browsers.js";

const site = process.argv[2];
const FRAME = 1000 / 60;
const browser = await chromium.launch({ executablePath: chromiumPath });
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

async function open(name, prepare = () => {}) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await prepare(page);
  await page.goto(pathToFileURL(join(site, name)).href);
  return page;
}

/** From an entry to its answer, laid out. */
function updates(name) {
  const [field, tool] = [document.querySelector(`[name="${name}"]`), document.querySelector(".tool")];
  const once = (value) => new Promise((done) => {
    const start = performance.now();
    addEventListener("oddsbook:findings", () => queueMicrotask(() => done(tool.offsetHeight && performance.now() - start)), { once: true });
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return (async () => {
    const times = [];
    for (let round = 0; round < 60; round++) {
      times.push(await once(20 + (round % 30)));
      await new Promise((done) => setTimeout(done, 50));
    }
    return times.slice(20);
  })();
}

const blocked = await open("calculators/fight.html", (page) => page.route("**/calculator/*.js", (route) => route.abort()));
console.log(`| The first answer, with the engine held back | ${await blocked.textContent(".chance")} is shown | | |`);

const fight = await open("calculators/fight.html");
const path = await open("calculators/risk.html");
await path.evaluate(() => (location.hash = "risk?attackers=30&path.1.defenders=7&path.2.defenders=1&path.3.defenders=3&path.4.defenders=5"));
await path.waitForSelector("[name='path.4.defenders']");
for (const [work, page, field] of [["A fight", fight, "defender.hp"], ["A path of four", path, "attackers"]]) {
  await page.bringToFront();
  const time = median(await page.evaluate(updates, field));
  console.log(`| ${work}, from entry to layout, against a frame | ${time.toFixed(1)} ms | ${FRAME.toFixed(1)} ms | ${(FRAME / time).toFixed(1)} × |`);
}

const folder = join(site, "theme/calculator");
const kilobytes = (files) => Math.round(files.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0) / 1000);
for (const [work, engine] of [["A calculator's", "engine.js"], ["The playground's", "scenario-engine.js"]]) {
  console.log(`| ${work} engine with its scripts, words and style, gzipped | ${kilobytes([engine, "script.js", "kit.en.js", "style.css"])} kB | | |`);
}
console.log(`| The module, gzipped | ${kilobytes(["oddsbook.mjs"])} kB | | |`);

const requests = [];
for (const name of ["index.html", "risk/classic.html", "civ4/all-units.html"]) await open(name, (page) => page.on("request", (request) => requests.push(request.url())));
console.log(`| Of those files, loaded by three other pages | ${requests.filter((url) => url.includes("theme/calculator")).length} | | |`);
await browser.close();
