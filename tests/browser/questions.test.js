// Questions in the search box, as players type them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browsers } from "./drivers.js";
import { PHONE, Reader, expected } from "./reader.js";
import { buildBook, serveBook } from "./site.js";

const base = (await serveBook(buildBook()))["a sub-path"];

async function search(reader, query) {
  await reader.evaluate((query) => {
    const box = document.querySelector(".search input");
    document.querySelector(".results").replaceChildren();
    box.value = query;
    box.dispatchEvent(new Event("input"));
  }, query);
  const hits = () => [...document.querySelectorAll(".results a")].map((link) => ({ title: link.firstChild.textContent, href: link.href }));
  return reader.until(hits, [], (found) => found.length > 0, `a hit for "${query}"`);
}

async function follow(reader, { href }) {
  await reader.evaluate((href) => {
    window.isLeft = true;
    location.assign(href.replace(".html#", `.html?${Date.now()}#`));
  }, href);
  await reader.until(() => !window.isLeft && document.readyState === "complete", [], Boolean, href);
  await reader.settled();
}

/** Each has the title of its first hit, and the command line that asks the same. */
const english = {
  "10 vs 10": ["Risk: 10 against 10", "risk 10 10"],
  "Risk 10 vs 7": ["Risk: 10 against 7", "risk 10 7"],
  "10 attackers vs 7 defenders": ["Risk: 10 against 7", "risk 10 7"],
  "7 defenders vs 10 attackers": ["Risk: 10 against 7", "risk 10 7"],
  "9 attacked 4": ["Risk: 9 against 4", "risk 9 4"],
  "4 attacked by 9": ["Risk: 9 against 4", "risk 9 4"],
  "6 attacking vs 5 defending": ["Risk: 6 against 5", "risk 6 5"],
  "10 vs 7 old rules": ["Risk: 10 against 7", "risk 10 7 --rules old"],
  "31 against 12, 3 and 5": ["Risk: 31 against 12, 3, 5", "risk 31 12 3 5"],
  "1,000 vs 900": ["Risk: 1000 against 900", "risk 1000 900"],
  "4.8/6 vs 4.5": ["Civ4 fight: 4.8/6 against 4.5", "civ4 6@80 4.5"],
  "axe vs archer in city": ["Civ4 fight: Axeman against Archer", "civ4 axeman archer --city"],
  "axe vs fortified archer": ["Civ4 fight: Axeman against Archer", "civ4 axeman archer --fortify 5"],
  "fortified archer vs axe": ["Civ4 fight: Axeman against Archer", "civ4 axeman archer --fortify 5"],
  "axe on hill attacks archer": ["Civ4 fight: Axeman against Archer", "civ4 axeman archer"],
  "axe in forest vs archer on hill": ["Civ4 fight: Axeman against Archer", "civ4 axeman archer --hills"],
  "sword vs archer in city 40% culture": ["Civ4 fight: Swordsman against Archer", "civ4 swordsman archer --city --culture 40"],
  "sword vs archer in city 35%": ["Civ4 fight: Swordsman against Archer", "civ4 swordsman archer --city --city-defence 35"],
  "knight 60hp vs pike 45 hp": ["Civ4 fight: Knight against Pikeman", "civ4 knight@60 pikeman@45"],
  "mace vs longbow in city 10% fortified": ["Civ4 fight: Maceman against Longbowman", "civ4 maceman longbowman --city --fortify 2"],
  "axe combat 2 vs archer forest": ["Civ4 fight: Axeman against Archer", "civ4 axeman+combat2 archer --feature forest"],
};
const german = {
  "Axtkämpfer gegen Bogenschützen": ["Axtkämpfer gegen Bogenschütze", "civ4 axeman archer"],
  "Panzer gegen Kampfpanzer": ["Panzer gegen Kampfpanzer", "civ4 tank modern_armor"],
  "7 Verteidiger gegen 10 Angreifer": ["Risiko: 10 gegen 7", "risk 10 7"],
  "4 angegriffen von 9": ["Risiko: 9 gegen 4", "risk 9 4"],
  "1.000 gegen 900": ["Risiko: 1000 gegen 900", "risk 1000 900"],
};

for (const name of ["Chromium", "WebKit"]) {
  const visit = await browsers[name]();
  const read = (page, use) => visit(base + page, base, PHONE, (driver) => use(new Reader(driver)));

  for (const [page, questions, point] of [["index.html", english, "."], ["de/index.html", german, ","]]) {
    test(`a question on ${page} leads to its answer, in ${name}`, () => read(page, async (reader) => {
      for (const [query, [title, line]] of Object.entries(questions)) {
        const [first] = await search(reader, query);
        assert.ok(first.title.endsWith(title), `${query}: ${first.title}`);
        await follow(reader, first);
        await reader.answers(expected(line).replace(".", point).replace("%", ""));
      }
    }));
  }

  test(`a stack is understood, and an unclear name gives a choice, in ${name}`, () => read("index.html", async (reader) => {
    const titles = (await search(reader, "sam vs gunship")).map(({ title }) => title);
    assert.deepEqual(titles.slice(0, 2), ["Civ4 fight: SAM Infantry against Gunship", "Civ4 fight: Mobile SAM against Gunship"]);
    const both = (await search(reader, "axeman on hill vs archer")).map(({ title }) => title);
    assert.deepEqual(both.slice(0, 2), ["Civ4 fight: Archer against Axeman", "Civ4 fight: Axeman against Archer"]);
    await follow(reader, (await search(reader, "3 catapults 6 swordsmen vs 4 archers"))[0]);
    await reader.shows("caption", "A stack of 9 against 4");
  }));

  test(`what is no case for a calculator finds pages or the calculators, in ${name}`, async () => {
    await read("index.html", async (reader) => {
      assert.match((await search(reader, "what beats a praetorian"))[0].href, /unit\/rome_praetorian\.html/);
      assert.match((await search(reader, "axe vs xyzzy"))[0].href, /fight\.html/);
      for (const [query, page] of [["how many armies do I need", "risk/needed.html"], ["take australia with 15", "risk/"]]) {
        assert.ok((await search(reader, query)).some(({ href }) => href.includes(page)), query);
      }
      for (const query of ["axe vs xyzzy", "galley vs archer", "20000 vs 3", "10 vs 7 40%", "knight 600hp vs pike"]) {
        assert.deepEqual((await search(reader, query)).filter(({ href }) => href.includes("?")), [], query);
      }
    });
    await read("de/index.html", async (reader) => {
      assert.deepEqual((await search(reader, "Chance zu gewinnen")).filter(({ href }) => href.includes("?")), []);
    });
  });
}
