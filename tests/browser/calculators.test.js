// A whole attack through each calculator, and the playground, in three browsers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browsers } from "./drivers.js";
import { DESKTOP, PHONE, Reader, expected, field } from "./reader.js";
import { assertAccessible, buildBook, serveBook } from "./site.js";

const bases = await serveBook(buildBook());

async function risk(reader) {
  await reader.type("path.1.defenders", "10");
  await reader.answers("56.8%");
  await reader.press("path.add");
  await reader.type("path.2.defenders", "3");
  await reader.pick("path.2.place", "1");
  await reader.answers(expected("risk 10 3 10"));
  await assertAccessible(reader);

  await reader.shows(".prompts", "Roll 3 dice against 2.");
  await reader.reply("1 each");
  await reader.answers(expected("risk 9 2 10"));
  await reader.reply("They lose 2");
  await reader.shows(".prompts", "The territory is taken. Move in 9.");
  await reader.answers(expected("risk 8 10"));
  await reader.undo();
  await reader.conquerWith(7);
  await reader.answers(expected("risk 6 10"));
  await reader.reload();
  for (const result of ["I lose 2", "I lose 2", "I lose 2"]) await reader.reply(result);
  await reader.shows(".prompts", "The attack cannot go on.");
  await reader.undo();

  await reader.click(".languages a");
  await reader.answers(expected("risk 2 10").replace(".", ",").replace("%", ""));
  await reader.type("attackers", "10001");
  await reader.shows(".fault", "von 0 bis 10000");
  await assertAccessible(reader);
  // Long work is marked, and gives way to the next entry.
  await reader.evaluate(() => void (location.hash = "risk?attackers=9000&path.1.defenders=9000"));
  await reader.until(() => Boolean(document.querySelector("[data-state=stale] .status:not([hidden])")), [], Boolean, "the work");
  await reader.open("risk?attackers=0&path.1.defenders=1");
  await reader.shows(".verdict", "Unmöglich");
}

async function fight(reader) {
  const offered = () => reader.evaluate((selector) => [...document.querySelectorAll(selector)].map((box) => box.value), field("attacker.promotions"));
  const city = "--fortify 5 --city --culture 20";
  await reader.type("attacker.unit", "axe");
  await assertAccessible(reader);
  await reader.click(".choices [role=option]");
  await reader.answers(expected(`civ4 axeman+cr1 archer ${city}`));
  assert.ok(!(await offered()).includes("shock") && !(await offered()).includes("city_garrison1"));
  await reader.tick("attacker.promotions", "combat1");
  await reader.tick("attacker.promotions", "cover");
  await reader.type("defender.hp", "2.4/3");
  const promoted = expected(`civ4 axeman+cr1+c1+cover archer@80 ${city}`);
  await reader.answers(promoted);
  await reader.tick("attacker.promotions", "combat1");
  await reader.answers(expected(`civ4 axeman+cr1 archer@80 ${city}`));
  await assertAccessible(reader);
  await reader.tick("attacker.promotions", "combat1");
  await reader.answers(promoted);

  await reader.open("fight?attacker.strength=10&defender.strength=10");
  await reader.shows(".advice", "With a strength of 10.01 in place of 10.00");
  await reader.type("attacker.strength", "10,4");
  await reader.answers("64.7%");
}

/** The rows of one side, each with what its fold holds. */
const rowsOf = (reader, side) => reader.evaluate((side) => [...document.querySelectorAll(`[data-row^="${side}."]`)].map((row) => {
  const [unit, count] = row.querySelectorAll("input");
  return `${count.value} ${unit.dataset.value} ${row.querySelector("summary b")?.textContent ?? ""}`.replace(/\s+/g, " ").trim();
}), side);

async function stacks(reader) {
  await reader.pick("attackers.2.place", "1");
  await reader.shows(".prompts", "No order clears the tile more often");
  await assertAccessible(reader);
  await reader.open("stacks?attackers.1.unit=catapult&attackers.2.unit=axeman&attackers.2.count=2&defenders.1.unit=archer&defenders.2.unit=warrior");
  await reader.shows(".prompts", "Next, Catapult meets Archer.");
  await reader.reply("The attacker survives, and the defender has 0.75/3");
  // A Catapult stops at 25 hit points, and its collateral damage takes 15 from a Warrior.
  assert.deepEqual([await rowsOf(reader, "attackers"), await rowsOf(reader, "defenders")], [["2 axeman"], ["1 archer 0.75/3", "1 warrior 1.7/2"]]);
  await reader.shows(".prompts", "Next, Axeman meets Warrior (85 hp).");
  await reader.reply("The defender dies");
  await reader.answers(expected("civ4 axeman archer@25"));
  await reader.reply("The defender dies");
  await reader.asks("No defender is left");
  await reader.undo();
  await reader.reply("The attacker dies");
  await reader.asks("No attacker is left");

  // A Tank goes again with its wounds.
  await reader.open("stacks?attackers.1.unit=tank&defenders.1.unit=rifleman&defenders.1.count=2");
  await reader.reply("24.08/28");
  assert.deepEqual(await rowsOf(reader, "attackers"), ["1 tank 24.08/28 · Attacks, if not as Blitz allows: 1"]);
  await reader.answers(expected("civ4 tank@86 rifleman"));

  // A Catapult hits six bystanders, which the game draws from these seven.
  await reader.open("stacks?attackers.1.unit=catapult&attackers.2.unit=axeman&defenders.1.unit=archer&defenders.2.unit=warrior&defenders.2.count=7");
  await reader.reply("3/3");
  await reader.asks("Which of the other defenders were hurt too?");
  for (let hit = 0; hit < 6; hit++) await reader.reply("Warrior, now 1.7/2");
  assert.deepEqual(await rowsOf(reader, "defenders"), ["1 archer", "1 warrior", "6 warrior 1.7/2"]);
  await reader.shows(".verdict", "siege kills none");
  await reader.pick("defenders.3.unit", "galley");
  await reader.shows(".fault", "Ships and land units");
}

async function map(reader) {
  await reader.answers("84.4%");
  assert.equal(await reader.text(".route text"), "1 2 3 4 5 6");
  await reader.shows(".prompts", "From Brazil, attack North Africa with 3 dice.");
  await reader.press("clear");
  for (const territory of ["china", "siam", "ural"]) await reader.tap(territory);
  await assertAccessible(reader);
  await reader.pick("add", "mongo");
  await reader.type("targets.siam.defenders", "3");
  await reader.type("attackers", "13");
  await reader.answers("63.9%");
  await reader.shows(".steps", "roll only 2 dice against 1");
  for (const target of ["siam", "ural", "mongolia"]) await reader.type(`targets.${target}.defenders`, "1");
  await reader.type("attackers", "7");
  await reader.answers("55.6%");
  await reader.shows(".prompts", /From China, attack \w+ with only/);

  await reader.open("map?from=brazil&count=territory&attackers=9&targets.north_africa.defenders=2&targets.egypt.defenders=3");
  await reader.reply("1 each");
  await reader.answers(expected("risk 7 1 3"));
  await reader.reply("They lose 1");
  await reader.shows(".prompts", /North Africa is taken\. Move in 7\..*From North Africa, attack Egypt/);
  await reader.answers(expected("risk 6 3"));

  // A conquest with the one die that is advised moves one army in, as the same roll does.
  await reader.open("map?from=siam&count=territory&attackers=13&targets.india.defenders=1&targets.indonesia.defenders=3&targets.new_guinea.defenders=1&targets.western_australia.defenders=2");
  await reader.shows(".prompts", "Or taken with only one die");
  await reader.reply("They lose 1");
  const afterTheRoll = await reader.text(".chance");
  await reader.undo();
  await reader.conquerWith(13);
  await reader.shows(".prompts", "India is taken. Move in 1.");
  await reader.answers(afterTheRoll);

  // Egypt and Venezuela lie on different sides of Brazil, so the army has to divide.
  await reader.open("map?from=brazil&count=territory&attackers=14&targets.north_africa.defenders=0&targets.egypt.defenders=2&targets.venezuela.defenders=2");
  await reader.evaluate(() => Object.assign(document.querySelector(".prompt:has(input) button").dataset, { action: "battle.brazil.north_africa.took.3" }));
  await reader.conquerWith(14);
  await reader.shows(".prompts", "Move in 7.");
  // Six fighters beat two defenders 93.398% of the time, and both parts have to.
  await reader.answers("87.2%");
  await reader.reload();
  await reader.conquerWith(5);
  await reader.answers(expected("risk 6 2"));
}

/** A whole turn from two sides, and then the enemy's answer. */
async function turn(reader) {
  await reader.open("map?from=central_america&attackers=8&targets.venezuela.defenders=3&targets.peru.defenders=1&targets.brazil.defenders=4&targets.argentina.defenders=2");
  await reader.tap("north_africa");
  await reader.press("swap.north_africa");
  await reader.type("forces.north_africa", "7");
  await reader.answers("76.1%");
  await reader.type("reinforce", "5");
  await reader.answers("95.1%");
  await reader.shows(".prompts", "Place 5 on Central America.");
  await assertAccessible(reader);
  await reader.reply("Placed");
  await reader.answers("95.1%");
  assert.deepEqual([await reader.value("forces.central_america"), await reader.value("reinforce")], ["13", ""]);
  for (let targets = 4; targets > 0; targets--) {
    assert.equal(await reader.count("[name^='targets.'][name$='.defenders']"), targets);
    await reader.conquerWith(await reader.evaluate(() => document.querySelector(".prompt input").max));
  }
  await reader.asks("All targets are taken.");

  await reader.open("map?territories.venezuela.defenders=3&territories.brazil.defenders=3&enemies.central_america=5&reinforce=7");
  await reader.tap("north_africa");
  await reader.type("enemies.north_africa", "8");
  await reader.answers("22.4%");
  await reader.shows(".prompts", "Place 2 on Venezuela, 5 on Brazil.");
  await assertAccessible(reader);
  await reader.reply("Placed");
  await reader.shows(".prompts", "Expect the first attack");
  await reader.answers("22.4%");
}

async function army(reader) {
  await reader.answers("290");
  await reader.select("confidence", "50%");
  await reader.answers("210");
  await reader.shows(".prompts", "1 × Catapult (City Raider I), 4 × Swordsman (City Raider I)");
  await reader.type("most", "2");
  await reader.shows(".verdict", "No army of so few");
  await assertAccessible(reader);
}

async function playground(reader) {
  await reader.click("textarea");
  await reader.evaluate(() => document.querySelector("textarea").select());
  for (const [at, line] of ["tables:", "- kind: conquest", "attackers: 1", "defenders: x"].entries()) {
    if (at > 0) await reader.driver.press("Enter");
    await reader.driver.type(line);
  }
  await reader.shows(".messages", "Line 4");
  await reader.shows(".lines .error", "4");
  await assertAccessible(reader);
  await reader.click(".messages button");
  await reader.driver.type("1");
  await reader.driver.press("Enter");
  await reader.driver.type("title: <img src=x onerror=alert(1)>");
  await reader.shows("caption", "<img src=x onerror=alert(1)>");
  await reader.shows(".findings td.s4", "41.7");
  await reader.shows(".house-rules", "rules: {base: classic,");
  await reader.reload();
  await reader.shows("caption", "<img src=x onerror=alert(1)>");
  await reader.click(".examples button[value=matrix]");
  await reader.shows(".findings", "Swordsman");
  await assertAccessible(reader);
  await reader.back();
  await reader.shows(".findings td.s4", "41.7");
}

for (const [name, start] of Object.entries(browsers)) {
  const visit = await start();
  for (const [where, base] of Object.entries(bases)) {
    for (const use of [risk, map, turn, fight, stacks, army, playground]) {
      const viewport = where === "file://" ? DESKTOP : PHONE;
      const page = use === turn ? "map" : use.name;
      test(`${use.name} in ${name}, from ${where}`, () => visit(`${base}calculators/${page}.html`, base, viewport, (driver) => use(new Reader(driver))));
    }
  }
}
