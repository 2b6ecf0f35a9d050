// What a reader takes away from a page is what the page shows, and finding one's way loses nothing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { expected } from "./reader.js";
import { buildBook, launch, lines, scratch, serveBook, watch } from "./site.js";

const base = (await serveBook(buildBook()))["a sub-path"];
const browser = await launch();
const phone = { viewport: { width: 390, height: 780 } };
const visit = async (name, options, use) => watch(await browser.newPage(options), base + name, base, use);
const rowKeys = (page) => page.$$eval("main tbody tr:not([hidden]) th", (headings) => headings.map((heading) => heading.dataset.key));
const answer = (page, figure) => page.locator("[data-state=current] .chance", { hasText: figure }).waitFor();

/** Opens a page whose engine arrives only when `use` lets it. */
async function onASlowLine(name, use) {
  const page = await browser.newPage(phone);
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await page.route("**/engine.js", (route) => arrival.then(() => route.continue()));
  await page.goto(base + name, { waitUntil: "domcontentloaded" });
  await use(page, arrive);
  await page.close();
}

test("a link's entries show before the engine has loaded, and every edit counts", async () => {
  await onASlowLine("calculators/risk.html#risk?attackers=20&path.1.defenders=4&path.2.defenders=9&rules.base=old", async (page, arrive) => {
    const entries = await Promise.all(["attackers", "path.1.defenders", "path.2.defenders", "rules.base"].map((name) => page.inputValue(`[name="${name}"]`)));
    assert.deepEqual([entries, await page.isVisible(".chance")], [["20", "4", "9", "old"], false]);
    await page.fill("[name='path.2.defenders']", "6");
    await page.click("[id$='attackers:field'] [data-step='1']");
    arrive();
    await answer(page, expected("risk 21 4 6 --rules old"));
  });
  await onASlowLine("calculators/map.html#map?from=china&attackers=12&targets.siam.defenders=3", async (page, arrive) => {
    assert.equal(await page.inputValue("[name=from]"), "China");
    for (const territory of ["indonesia", "new_guinea"]) await page.dispatchEvent(`.board [data-place=${territory}]`, "click");
    arrive();
    await answer(page, expected("risk 12 3 2 2"));
  });
});

test("a link opens with its targets, or its filters, in view", async () => {
  const isInView = (page, selector) => page.$eval(selector, (element) => {
    const { top, left, right } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && right <= innerWidth;
  });
  await visit("calculators/map.html#map?from=siam&attackers=13&targets.indonesia.defenders=3&targets.new_guinea.defenders=1", phone, async (page) => {
    await answer(page, expected("risk 13 3 1"));
    assert.ok(await isInView(page, ".board [data-place=new_guinea]"), "the targets");
  });
  await visit("civ4/all-units.html#matrix?rows=axeman", phone, async (page) => assert.ok(await isInView(page, "[name=rows]"), "the filter"));
});

test("a new address is not overwritten by entries that were still to be saved", () => visit("calculators/risk.html", phone, async (page) => {
  await page.evaluate(() => {
    // The timers are held back, and then run between the change of address and the browser's news of it.
    addEventListener("oddsbook:findings", () => {
      location.hash = "risk?attackers=3&path.1.defenders=2";
      window.timers.forEach((run) => run());
    }, { once: true });
    window.timers = [];
    const wait = setTimeout;
    window.setTimeout = (run, delay) => wait(run, delay + 500, window.timers.push(run));
    location.hash = "risk?attackers=20&path.1.defenders=19";
  });
  await answer(page, expected("risk 3 2"));
}));

async function fromMenu(figure, role, name) {
  await figure.locator(".table-menu").evaluate((menu) => (menu.open = true));
  await figure.getByRole(role, { name }).click();
}

test("a filter keeps its rows in another language and in the playground", () => visit("civ4/all-units.html", {}, async (page) => {
  await page.getByLabel("Attacker: Name").fill("axeman, tank");
  await page.selectOption("[name='sort.rows']", "archer");
  const shown = await rowKeys(page);
  assert.deepEqual(shown, ["at_infantry", "tank", "axeman"]);
  await page.getByRole("link", { name: "Deutsch" }).click();
  await page.waitForURL(/\/de\//);
  assert.deepEqual(await rowKeys(page), shown);
  await page.goBack();
  await fromMenu(page.locator("#matrix"), "link", "Change this table");
  await page.locator("[data-state=current] .findings [data-key=tank]").first().waitFor();
  assert.deepEqual(await rowKeys(page), shown);
}));

test("a table's CSV is filtered, sorted and written as the page is", async () => {
  const csvOf = async (folder, label) => {
    let text;
    await visit(`${folder}civ4/all-units.html#matrix?rows.keys=axeman,modern_armor&columns.keys=warrior,knight&sort.rows=knight`, {}, async (page) => {
      const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page.locator("#matrix"), "button", label)]);
      text = readFileSync(await download.path(), "utf8");
    });
    return text.trim().split("\r\n").slice(1);
  };
  const figure = (defender) => expected(`civ4 axeman ${defender}`).replace("%", "");
  const [english, german] = [await csvOf("", "CSV"), await csvOf("de/", "CSV")];
  assert.deepEqual(english.map((line) => line.split(",")[0]), ["Modern Armor", "Axeman"]);
  assert.match(english[0], /,>99\.9$/);
  assert.ok(english[1].endsWith(`,${figure("knight")}`), english[1]);
  assert.deepEqual(german.map((line) => line.split(";").slice(1)), english.map((line) => line.split(",").slice(1).map((cell) => cell.replace(".", ","))));
});

test("a copy keeps a figure and its fraction apart", () => visit("risk/method.html", { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
  await fromMenu(page.locator(".odds:has(.fraction)").first(), "button", "Copy for a forum");
  await page.getByText("Copied.").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /\[td][\d.]+ \(5\/12\)\[\/td]/);
}));

test("the playground prints the present table, or none", () => visit("calculators/playground.html", {}, async (page) => {
  const printed = async () => {
    await page.pdf({ path: join(scratch, "playground.pdf") });
    return lines(join(scratch, "playground.pdf")).join("");
  };
  const editAndPrint = (text) => page.evaluate((text) => {
    window.print = () => (window.printedTitle = document.querySelector(".findings caption b").textContent);
    const area = Object.assign(document.querySelector("textarea"), { value: text });
    area.dispatchEvent(new Event("input"));
    document.querySelector("[data-print]").click();
  }, text);
  await editAndPrint("tables: [{kind: roll, title: Fresh}]");
  assert.equal(await (await page.waitForFunction(() => window.printedTitle)).jsonValue(), "Fresh");
  assert.match(await printed(), /Fresh/);
  await editAndPrint("tables: [{kind: rol}]");
  await page.getByText("There is no table to print").waitFor();
  // The browser's own command to print knows nothing of the button.
  assert.doesNotMatch(await printed(), /Fresh/);
}));

test("a cell is named by its axes, and leads to its case in a calculator", async () => {
  const follow = (name, heading, figure) => visit(name, {}, async (page) => {
    await page.locator(".details b", { hasText: heading }).first().waitFor();
    const own = await page.textContent(".picked");
    await page.getByRole("link", { name: "Open in the calculator" }).click();
    await answer(page, figure ?? own);
  });
  await follow("risk/old-rules.html#conquest?cell=9/4", "Attackers 9, Defenders 4: 75%", expected("risk 9 4 --rules old"));
  await follow("risk/continents.html#fork?cell=13/win", "Attackers 13", "63.9%");
  await follow("civ4/unit/axeman.html#attack?cell=archer/city", "Archer");
  await visit("risk/needed.html#needed?cell=7/90", {}, async (page) => {
    const armies = await page.textContent(".picked");
    await page.getByRole("link", { name: "Open in the calculator" }).click();
    await answer(page, expected(`risk ${armies} 7`));
    assert.match(await page.textContent(".findings"), new RegExp(`90%\\s*${armies}`));
  });
});

test("the addresses of release 2 open the same views", async () => {
  await visit("civ4/all-units.html#matrix?rows=axeman,catapult&columns.era=medieval&sort.rows=knight", {}, async (page) => {
    const eras = await page.$$eval("thead th[data-era]:not([hidden])", (headings) => [...new Set(headings.map((heading) => heading.dataset.era))]);
    assert.deepEqual([await rowKeys(page), eras], [["catapult", "axeman"], ["Medieval"]]);
  });
  await visit(`calculators/playground.html#playground?text=${encodeURIComponent("tables: [{kind: conquest, attackers: 1, defenders: 1}]")}`, {}, async (page) => {
    await page.locator("[data-state=current] .findings td", { hasText: "41.7" }).waitFor();
  });
});

test("the keyboard has short ways, and Escape and Menu lose nothing", async () => {
  const focused = (page, selector) => page.evaluate((selector) => document.activeElement.matches(selector), selector);
  await visit("civ4/all-units.html#matrix?cell=axeman/archer", {}, async (page) => {
    await page.waitForSelector(".details dl");
    await page.keyboard.press("Tab");
    assert.ok(await focused(page, ".details"));
    await page.keyboard.press("Escape");
    assert.deepEqual([await page.locator(".details").count(), await focused(page, "td")], [0, true]);
    await page.fill(".search input", "archer");
    await page.locator(".results a").first().focus();
    await page.keyboard.press("Escape");
    assert.deepEqual([await page.isVisible(".results"), await focused(page, ".search input")], [false, true]);
  });
  await visit("civ4/ships.html", {}, async (page) => {
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    assert.ok(await focused(page, ".navigation [aria-current]"));
  });
  await visit("risk/classic.html#conquest?cell=9/4", phone, async (page) => {
    await page.click(".menu");
    assert.ok(await page.locator(".navigation [aria-current]").isVisible());
    assert.match(page.url(), /#conquest\?cell=9\/4$/);
  });
});

test("the language switch keeps a cell of a table whose id differs there", async () => {
  for (const [name, id] of [["risk/campaigns.html", "australia-2"], ["civ4/air.html", "strikes-1"]]) {
    await visit(name, {}, async (page) => {
      await page.locator(`#${id} tbody td:not(:empty)`).nth(3).click();
      const figure = await page.textContent(".picked");
      await page.getByRole("link", { name: "Deutsch" }).click();
      assert.equal(await page.textContent(".picked"), figure.replace(".", ","));
    });
  }
});

test("a phone held sideways shows rows of a matrix beside a cell's details", () => visit("civ4/all-units.html#matrix?cell=axeman/archer", { viewport: { width: 780, height: 360 } }, async (page) => {
  await page.waitForSelector(".details dl");
  const isOnTop = (cell) => {
    const { left, top, width, height } = cell.getBoundingClientRect();
    return document.elementFromPoint(left + width / 2, top + height / 2) === cell;
  };
  assert.ok(await page.$eval(".picked", isOnTop));
}));

test("the navigation names no page twice", () => visit("index.html", {}, async (page) => {
  const titles = await page.locator(".navigation a:not([aria-label])").allTextContents();
  assert.deepEqual(titles.filter((title, at) => titles.indexOf(title) !== at), []);
  assert.ok(titles.length > 20 && (await page.locator(".navigation a:visible").count()) < 12);
}));
