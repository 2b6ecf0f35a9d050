// Steps that could lose a reader's entry or give a plausible wrong chance, and what a calculator says in place of an error.
// The figures that are written out were worked out apart from this project.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browsers } from "./drivers.js";
import { PHONE, Reader, expected, field } from "./reader.js";
import { buildBook, serveBook } from "./site.js";

const base = (await serveBook(buildBook()))["a sub-path"];
const AFRICA = "from=brazil&count=territory&attackers=12&targets.north_africa.defenders=5&targets.egypt.defenders=2";
const IN_A_CITY = "tile.city=true&tile.culture=20";

/** Each has a page with its address, and what is done and seen there. */
const cases = {
  "looking through the map's lists changes nothing": ["map.html", async (reader) => {
    for (const name of ["from", "add"]) {
      await reader.click(field(name));
      for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "ArrowDown", "Tab"]) await reader.driver.press(key);
    }
    await reader.answers("84.4%");
    assert.deepEqual([await reader.value("from"), await reader.evaluate(() => location.hash)], ["Brazil", ""]);
  }],

  "a setting that does not apply rests, and comes back": [`fight.html#fight?attacker.unit=swordsman&defender.unit=archer&defender.fortify=5&defender.promotions=city_garrison1&${IN_A_CITY}&tile.buildings=walls`, async (reader) => {
    const inTheCity = expected("civ4 swordsman crossbowman+cg1 --fortify 5 --city --culture 20 --buildings walls");
    await reader.pick("defender.unit", "Cross");
    await reader.answers(inTheCity);
    await reader.pick("defender.unit", "catap");
    await reader.shows("form", "Not counted, since this unit cannot have it as it stands: City Garrison I");
    await reader.answers(expected("civ4 swordsman catapult --city --culture 20 --buildings walls"));
    await reader.pick("defender.unit", "Cross");
    await reader.tick("tile.city");
    await reader.answers(expected("civ4 swordsman crossbowman+cg1 --fortify 5"));
    await reader.reload();
    await reader.tick("tile.city");
    await reader.answers(inTheCity);
  }],

  "two strengths are the same fight, and the units come back": ["fight.html", async (reader) => {
    const fights = [
      "attacker.unit=maceman&defender.unit=longbowman&defender.promotions=drill1,drill2,drill3,drill4",
      `attacker.unit=catapult&attacker.hp=83&attacker.promotions=combat1&defender.unit=archer&defender.hp=61&defender.fortify=3&${IN_A_CITY}`,
      "attacker.unit=horse_archer&defender.unit=warrior&defender.hp=37&defender.barbarian=true&tile.river=true",
    ];
    for (const fight of fights) {
      await reader.open(`fight?${fight}`);
      const [before, address] = [await reader.text(".chance, .facts"), await reader.evaluate(() => location.hash)];
      await reader.press("strengths");
      assert.deepEqual([await reader.count(field("attacker.strength")), await reader.text(".chance, .facts")], [1, before], fight);
      await reader.press("units");
      assert.equal(await reader.evaluate(() => location.hash), address);
    }
    await reader.open(`fight?${fights[0]}`);
    await reader.press("strengths");
    await reader.answers(expected("civ4 maceman longbowman+drill4"));
  }],

  "wounds are entered as the game shows them": ["fight.html#fight?attacker.strength=8&defender.strength=4.5", async (reader) => {
    await reader.type("attacker.strength", "4.8/6");
    await reader.answers("54.2%");
    await reader.open("fight?attacker.unit=swordsman&defender.unit=axeman");
    for (const wounds of ["4.8/6", "4,8", "80"]) {
      await reader.type("attacker.hp", wounds);
      await reader.answers(expected("civ4 swordsman@80 axeman"));
      await reader.shows("form", wounds === "80" ? "That is 4.8/6" : "That is 80 hp");
    }
    await reader.type("attacker.hp", "4/5");
    await reader.shows(".fault", "The full strength of this unit is 6, not 5");
    // A Tank's strength is 28. In an address, a whole number is hit points.
    await reader.open("fight?attacker.unit=tank&attacker.hp=21&defender.unit=warrior");
    await reader.answers(expected("civ4 tank@21 warrior"));
    for (const [typed, hitPoints] of [["7", 25], ["14%", 14], ["29", 29]]) {
      await reader.type("attacker.hp", typed);
      await reader.answers(expected(`civ4 tank@${hitPoints} warrior`));
    }
  }],

  "the screen's defence starts from the present one, and the city comes back": ["fight.html#fight?attacker.unit=swordsman&defender.unit=archer&tile.city=true&tile.culture=40&tile.buildings=walls", async (reader) => {
    const fromParts = expected("civ4 swordsman archer --city --culture 40 --buildings walls");
    await reader.click("[id$='city_defence:field'] [data-step='1']");
    await reader.answers(expected("civ4 swordsman archer --city-defence 51"));
    assert.equal(await reader.value("tile.city_defence"), "51");
    await reader.type("tile.city_defence", "");
    await reader.answers(fromParts);
  }],

  "a Rifleman's reader is asked what the defence is made of": ["fight.html#fight?attacker.unit=rifleman&defender.unit=longbowman&defender.fortify=5&tile.city=true", async (reader) => {
    await reader.type("tile.city_defence", "100");
    await reader.asks("Rifleman ignores Walls and Castles. What is the 100% made of?");
    await reader.tick("tile.made_of", "walls");
    await reader.tick("tile.buildings", "walls");
    await reader.asks("Which walls and which culture make the 100%? These give 50%.");
    await reader.tick("tile.buildings", "castle");
    await reader.select("tile.culture", "40");
    await reader.answers(expected("civ4 rifleman longbowman --fortify 5 --culture 40 --buildings walls,castle"));
    await reader.type("tile.city_defence", "60");
    await reader.answers(expected("civ4 rifleman longbowman --fortify 5 --culture 40 --buildings walls,castle --bombarded 40"));
    await reader.tick("tile.made_of", "");
    await reader.answers(expected("civ4 rifleman longbowman --fortify 5 --city-defence 60"));
  }],

  "shots are entered by unit": ["stacks.html#stacks?attackers.1.unit=swordsman&defenders.1.unit=archer&tile.city=true&tile.culture=40", async (reader) => {
    await reader.press("tile.shots.add");
    await reader.type("tile.shots.1.count", "2");
    // A Catapult's shot takes 8 points off a defence of 40.
    await reader.answers(expected("civ4 swordsman archer --city-defence 24"));
    assert.equal(await reader.evaluate((selector) => document.querySelector(selector).placeholder, field("tile.city_defence")), "24");
  }],

  "a closed fold shows what it holds, and the rules in force are stated": ["risk.html", async (reader) => {
    await reader.type("rules.defender.dice", "2");
    await reader.click("[id='risk:house:fold'] summary");
    await reader.select("rules.base", "old");
    await reader.answers("80.0%");
    await reader.shows("details:not([open]) summary", "The defender's dice, At most: 2");
    await reader.shows("[id='risk:rules.base:remark']", "the defender up to 2 dice");
    await reader.type("rules.defender.dice", "");
    await reader.answers("44.2%");
    await reader.tick("rules.ties");
    await reader.shows("[id='risk:rules.base:remark']", /House rules.*ties go to the attacker/);
  }],

  "the tie rule, the goal and a territory come back": ["risk.html#risk?attackers=10&path.1.defenders=7&rules.base=classic&rules.ties=attacker&goal=2", async (reader) => {
    const before = await reader.text(".chance");
    for (const edition of ["zombies", "teg", "classic"]) await reader.select("rules.base", edition);
    await reader.press("path.add");
    await reader.press("path.2.remove");
    await reader.answers(before);
    await reader.open("risk?attackers=12&path.1.defenders=1&path.2.defenders=2&path.3.defenders=3");
    await reader.evaluate(() => [1, 2].forEach((detail) => document.querySelector("[data-action='path.1.remove']").dispatchEvent(new MouseEvent("click", { bubbles: true, detail }))));
    await reader.answers(expected("risk 12 2 3"));
    await reader.press("path.1.remove");
    await reader.undo();
    await reader.undo();
    await reader.answers(expected("risk 12 1 2 3"));
  }],

  "a better order and starting over can be undone": ["stacks.html", async (reader) => {
    const [given, better] = [await reader.text(".chance"), (await reader.text(".reading")).match(/[\d.]+%/)[0]];
    await reader.reply("Use this order");
    await reader.answers(better);
    await reader.click("[data-reset]");
    await reader.answers(given);
    await reader.undo();
    await reader.answers(better);
    await reader.back();
    await reader.answers(given);
    assert.equal(await reader.count("[data-undo]:disabled"), 1);
  }],

  "a promotion that was advised can be undone": ["fight.html", async (reader) => {
    await reader.click(".advice button");
    await reader.answers(expected("civ4 swordsman+cr2 archer --fortify 5 --culture 20"));
    await reader.undo();
    await reader.answers("68.1%");
  }],

  "the playground's examples change nothing until one is chosen, and that can be undone": ["playground.html", async (reader) => {
    await reader.click(".examples summary");
    await reader.driver.press("ArrowDown");
    await reader.shows(".findings h2", "Our club's rules");
    await reader.click(".examples button[value=matrix]");
    await reader.shows(".findings", "Swordsman");
    await reader.undo();
    await reader.shows(".findings h2", "Our club's rules");
  }],

  "the playground's help is about the kinds in the editor, and opens their examples": ["playground.html", async (reader) => {
    const offered = () => reader.evaluate(() => [...document.querySelectorAll(".help details:not([hidden]) summary")].map((title) => title.textContent).join("|"));
    assert.match(await offered(), /^conquest: How likely[^|]*\|Any table\|.*The rules of Risk/);
    assert.doesNotMatch(await offered(), /Civ4|siege/);
    await reader.click(".examples summary");
    await reader.click(".examples button[value=siege]");
    await reader.shows(".findings", "A siege, turn by turn");
    assert.equal(await reader.count(".examples[open]"), 0);
    assert.match(await offered(), /^siege: .*A Civ4 unit.*The turns of a siege$/);
    await reader.click(".help > summary");
    await reader.click(".help details:last-of-type summary");
    await reader.shows(".help details:last-of-type", "fires one shot");
    await reader.click(".help details:last-of-type button");
    await reader.shows(".findings", "fewer than 80 hp");
  }],

  "house rules hold in a territory with an edition of its own, or it says that they do not": ["risk.html#risk?attackers=10&path.1.defenders=7&path.2.defenders=0&rules.base=classic&rules.ties=attacker", async (reader) => {
    await reader.select("path.1.rules.base", "capital");
    await reader.shows(".row .hint", "ties go to the attacker");
    const withHouseRules = await reader.text(".chance");
    await reader.tick("path.1.with_house_rules");
    await reader.shows(".row .hint", /Only these rules hold there.*ties go to the defender/);
    assert.notEqual(await reader.text(".chance"), withHouseRules);
    await reader.tick("path.1.with_house_rules");
    await reader.press("path.2.remove");
    await reader.answers("92.6%");
  }],

  "moving the start asks how many are left": [`map.html#map?${AFRICA}`, async (reader) => {
    await reader.tap("north_africa");
    await reader.press("start.north_africa");
    await reader.asks("How many armies do you have in North Africa?");
    await reader.type("attackers", "6");
    await reader.answers(expected("risk 5 2"));
    await reader.pick("from", "braz");
    assert.equal(await reader.value("attackers"), "12");
  }],

  "a target keeps its defenders": [`map.html#map?${AFRICA}`, async (reader) => {
    const before = await reader.text(".chance");
    await reader.tap("north_africa");
    await reader.tap("north_africa");
    await reader.press("drop.north_africa");
    await reader.asks("Egypt cannot be reached");
    await reader.tap("north_africa");
    await reader.answers(before);
    await reader.click(".row.picked [data-step='1']");
    await reader.answers(expected("risk 11 6 2"));
    await reader.back();
    assert.equal(await reader.value("targets.north_africa.defenders"), "5");
  }],

  "attacking and holding share the board, and lose nothing of it": ["map.html#map?forces.china=9&forces.peru=4&targets.siam.defenders=4&targets.siam.rules.base=old", async (reader) => {
    const attack = expected("risk 9 4 --rules old");
    await reader.answers(attack);
    await reader.tick("question", "hold");
    // Nine fighters are ten defenders, and four defenders are three fighters.
    assert.deepEqual([await reader.value("territories.china.defenders"), await reader.value("enemies.siam")], ["10", "3"]);
    await reader.answers(`${(100 - parseFloat(expected("risk 3 10"))).toFixed(1)}%`);
    await reader.shows(".prompts", "Out of reach of these enemies: Peru.");
    await reader.tick("question", "");
    await reader.answers(attack);
    assert.equal(await reader.value("forces.peru"), "4");
  }],

  "a finish still counts once the army has divided": ["map.html#map?from=china&attackers=12&targets.siam.defenders=5", async (reader) => {
    await reader.select("finish.in", "siam");
    await reader.type("finish.armies", "3");
    await reader.type("finish.against", "8");
    await reader.answers("45.3%");
    await reader.select("take", "any");
    await reader.shows(".prompts", "This leaves out ending strong in Siam");

    // Brazil keeps its eight, so Argentina is left to those who have moved on.
    await reader.open("map?from=brazil&attackers=19&count=territory&targets.venezuela.defenders=2&targets.peru.defenders=2&targets.argentina.defenders=2&finish.in=brazil&finish.armies=8");
    await reader.reply("They lose 2");
    await reader.shows(".prompts", "Move in 11.");
    await reader.answers(expected("risk 10 2 2"));
    await reader.shows(".verdict", "end with at least 8 in Brazil");
    await reader.reply("They lose 2");
    await reader.reply("They lose 2");
    await reader.asks("All targets are taken.");
    assert.equal(await reader.value("forces.brazil"), "8");

    // Siam has nothing left to attack, and still has to outlast the enemy.
    await reader.open("map?forces.siam=9&forces.indonesia=3&targets.new_guinea.defenders=0&finish.in=siam&finish.against=10");
    await reader.answers("43.2%");
  }],

  "a battle that is over is told its luck": ["risk.html#risk?attackers=20&path.1.defenders=5", async (reader) => {
    await reader.reply("I lose 2");
    await reader.conquerWith(6);
    await reader.shows(".prompts", "Bad luck: of battles of 20 against 5, 1.0% end like this or worse.");
    await reader.open("risk?attackers=1&path.1.defenders=1");
    await reader.reply("They lose 1");
    await reader.shows(".prompts", "Nothing unusual: of battles of 1 against 1, 41.7% end like this or better.");
  }],

  "house rules keep their name until the reader changes them": ["risk.html#risk?attackers=9&path.1.defenders=5&rules.name=Club&rules.attacker.reroll=1", async (reader) => {
    await reader.shows("form", "Club. The attacker rolls up to 3 dice, throwing each 1 once more");
    await reader.type("rules.defender.lowest", "1");
    await reader.shows("form", "House rules. The attacker");
  }],

  "a picker's list is named like its field": ["fight.html", async (reader) => {
    await reader.click("[name='attacker.unit']");
    await reader.until(() => document.querySelector("[role=listbox]:not([hidden])")?.ariaLabel, [], (name) => name === "Unit", "the list's name");
  }],

  "what is typed into a number replaces it": ["risk.html#risk?attackers=11&path.1.defenders=7", async (reader) => {
    await reader.type("attackers", "31");
    assert.equal(await reader.value("attackers"), "31");
  }],

  "two taps during a search add two units": ["stacks.html", async (reader) => {
    const units = ["axeman", "swordsman", "catapult", "spearman", "chariot", "archer", "horse_archer"].map((unit, at) => `attackers.${at + 1}.unit=${unit}`);
    await reader.evaluate((hash) => void (location.hash = hash), `stacks?${units.join("&")}&defenders.1.unit=archer&defenders.1.count=4&${IN_A_CITY}`);
    await reader.until(() => document.querySelector(".prompts").textContent, [], (text) => text.includes("Searching"), "the search");
    await reader.evaluate(() => [1, 2].forEach(() => document.querySelector("[data-action='defenders.add']").click()));
    await reader.until(() => document.querySelectorAll("[data-row^='defenders.']").length, [], (rows) => rows === 3, "three rows");
  }],

  "the map asks for what is missing": ["map.html", async (reader) => {
    await reader.tap("brazil");
    await reader.answers("84.4%");
    await reader.press("clear");
    await reader.asks("Where is your army?");
    await reader.tap("china");
    await reader.asks("How many armies do you have in China?");
    await reader.type("attackers", "9");
    await reader.asks("What do you want to take?");
    await reader.tap("siam");
    await reader.conquerWith(8);
    await reader.asks("All targets are taken.");
    await reader.tap("siam");
    await reader.asks("What do you want to take?");
    await reader.tick("question", "hold");
    await reader.asks("Where is the enemy?");
    await reader.tap("india");
    await reader.asks("How many armies does the enemy have in India?");
  }],

  "a German page says in German what is wrong": ["../de/calculators/risk.html#risk?attackers=5&path.1.defenders=3&rules.attacker.dice=6&rules.attacker.extra=2", async (reader) => {
    await reader.shows(".verdict", "Würfel, die zusätzlichen mitgezählt");
    await reader.type("attackers", "");
    await reader.asks("Wie viele Armeen greifen an?");
  }],

  "a fort rests in a city, and a river is remarked on in German": ["../de/calculators/fight.html#fight?attacker.unit=axeman&defender.unit=archer&tile.fort=true&tile.city=true&tile.river=true&tile.amphibious=true", async (reader) => {
    await reader.shows("form", "Bei einem Angriff vom Schiff aus spielt ein Fluss keine Rolle.");
    assert.deepEqual([await reader.count(field("tile.fort")), await reader.count(".tool [lang=en]")], [0, 0]);
  }],

  "an army is of units that can be built, with their promotions and whole hammers": ["army.html", async (reader) => {
    await reader.shows(".prompts", "Build 1 × Catapult (City Raider I), 6 × Swordsman (City Raider I).");
    assert.match(await reader.text(".facts div:last-child dd"), /^\d+$/);
    await reader.type("attackers.1.unit", "bear");
    await reader.shows(".choices", "Nothing has that name.");
    await reader.open("army?attackers.1.unit=bear&defenders.1.unit=archer");
    await reader.asks("Bear cannot be built for an attack. What can you build?");
  }],

  "Risk's sentences are true of the case": ["risk.html#risk?attackers=11&path.1.defenders=7&count=territory", async (reader) => {
    const findings = await reader.text(".findings");
    assert.match(findings, /Fails, defender keeps 3/);
    assert.doesNotMatch(findings, /Gives up/);
    assert.match(findings, /Defence dice, for 7 defenders against 11 how many to take/);
    await reader.type("reserve", "15");
    await reader.shows(".reading", "Attacking: 0. Staying at home: 11.");
  }],

  "a Machine Gun is said never to attack": ["stacks.html#stacks?attackers.1.unit=machine_gun&attackers.2.unit=infantry&defenders.1.unit=rifleman", async (reader) => {
    await reader.shows("form", "Machine Gun only defends");
    await reader.shows(".prompts", "Next, Infantry meets Rifleman.");
    assert.doesNotMatch(await reader.text(".chart"), /Machine Gun/);
  }],

  "a jump point does not contradict the chance": ["fight.html", async (reader) => {
    await reader.shows(".advice", "The chance would then be 84.6%. Just short of that strength, it would be 75.5%.");
    await reader.open("fight?attacker.unit=warrior&defender.unit=tank");
    assert.doesNotMatch(await reader.text(".advice"), /<0\.1%.*<0\.1%\./);
  }],

  "a garrison is bought for a confidence or for a budget": [`army.html#army?attackers.1.unit=swordsman&attackers.1.promotions=city_raider1&attackers.2.unit=axeman&attackers.3.unit=chariot&defenders.1.unit=archer&defenders.1.fortify=5&defenders.2.unit=axeman&defenders.2.fortify=5&${IN_A_CITY}`, async (reader) => {
    await reader.tick("buy", "defenders");
    await reader.type("attackers.1.count", "3");
    await reader.answers("125");
    await reader.shows(".prompts", /5\s×\sArcher/);
    await reader.type("budget", "110");
    await reader.answers("84.6%");
    await reader.shows(".prompts", /3\s×\sArcher.*1\s×\sAxeman/);
    await reader.type("budget", "");
    await reader.answers("125");
    await reader.press("present.add");
    await reader.type("present.1.count", "4");
    await reader.shows(".prompts", /Build 1\s×\sArcher/);
    await reader.type("present.1.count", "5");
    await reader.shows(".prompts", "Build nothing more.");
  }],

  "waiting is weighed against the better order, and asks about Walls": ["stacks.html", async (reader) => {
    await reader.shows(".verdict", "In a better order: 89.4%");
    await reader.shows(".advice", /from 89.4% to .* for the better order/);
    await reader.type("tile.city_defence", "125");
    await reader.shows(".advice", "choose its culture and buildings");
    assert.equal(await reader.count("[data-action$=_walls]"), 0);
    await reader.type("tile.city_defence", "40");
    const before = await reader.text(".chance");
    await reader.press("has_walls");
    assert.deepEqual([await reader.text(".chance"), await reader.value("tile.bombarded"), await reader.count(`${field("tile.buildings")}[value=walls]:checked`)], [before, "19", 1]);
  }],

  "bombarding first is compared with attacking now": ["stacks.html#stacks?attackers.1.unit=catapult&attackers.1.promotions=city_raider1&attackers.1.count=2&attackers.2.unit=swordsman&attackers.2.promotions=city_raider1&attackers.2.count=2&defenders.1.unit=archer&defenders.1.promotions=city_garrison1&defenders.1.fortify=5&defenders.1.count=2&tile.city=true&tile.city_defence=40", async (reader) => {
    const afterTwoTurns = "#stacks-delay tbody tr:nth-child(3)";
    await reader.answers("89.7%");
    await reader.press("no_walls");
    await reader.shows(afterTwoTurns, "97.2");
    await reader.shows(".advice", "That raises the chance from 89.7%");
    await reader.press("reinforcements.add");
    await reader.shows(".advice", "Attack now.");
    await reader.answers("89.7%");
    await reader.type("attackers.2.count", "3");
    await reader.type("reinforcements.1.after", "2");
    await reader.shows(afterTwoTurns, "96.1");
  }],

  "the addresses of release 2 open the same cases": ["risk.html#risk?attackers=10&path.1.defenders=7&rules.base=old", async (reader) => {
    await reader.answers(expected("risk 10 7 --rules old"));
    await reader.open("risk?attackers=9&path.1.defenders=4&rest=kept");
    await reader.answers(expected("risk 9 4 --rules old"));
  }],
};

for (const name of ["Chromium", "WebKit"]) {
  const visit = await browsers[name]();
  for (const [title, [page, use]] of Object.entries(cases)) {
    test(`${title}, in ${name}`, () => visit(new URL(`calculators/${page}`, base).href, base, PHONE, async (driver) => {
      const reader = new Reader(driver);
      await reader.settled();
      await use(reader);
    }));
  }
}
