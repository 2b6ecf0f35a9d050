// Seeded random edits in each calculator. After each one the answer is the binary's for what the form shows, a reload
// gives the same, and Undo gives the one before.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { browsers } from "./drivers.js";
import { PHONE, Reader } from "./reader.js";
import { buildBook, oddsbook, run, scratch, serveBook } from "./site.js";

const base = (await serveBook(buildBook()))["a sub-path"];
const EDITS = Number(process.env.EDITS ?? 20);
const KINDS = { risk: "attack", map: "plan", fight: "duel", stacks: "stack", army: "army" };
const UNITS = ["Axeman", "Swordsman", "Archer", "Catapult", "Longbowman", "Rifleman", "Knight", "Tank", "Machine Gun", "Warrior"];
const TERRITORIES = ["north_africa", "egypt", "congo", "peru", "venezuela", "southern_europe", "middle_east", "brazil"];

/** Gives a function that picks from a list, the same way for the same seed. */
function picker(seed) {
  return (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
}

/** Runs in the page, and gives all that a reader can see of the form and beside the chance. */
function look() {
  const fields = [...document.querySelectorAll("form [name]")].map((field) => ({
    name: field.name,
    label: (field.closest("label") ?? field.closest(".field").querySelector("label")).textContent,
    sort: field.closest(".field").classList[1],
    value: field.dataset.value ?? field.value,
    isChecked: field.checked ?? false,
    counts: !field.disabled && !field.closest(".resting"),
    options: [...(field.options ?? [])].map((option) => option.value),
  }));
  const isShown = (button) => !button.closest("[inert]") && !button.matches(".prompt:has(input) button, .row:not(.picked) :is([data-action^='start.'], [data-action^='swap.'])");
  return {
    fields,
    actions: [...document.querySelectorAll(".tool [data-action]")].filter(isShown).map((button) => button.dataset.action),
    verdict: document.querySelector(".verdict").textContent.trim(),
    chance: document.querySelector(".chance")?.textContent ?? null,
    hints: [...document.querySelectorAll("form :is(.hint, .fault, summary)")].map((hint) => hint.textContent).join(" "),
    outOfReach: document.querySelector(".prompts").textContent.match(/Out of reach[^:]*: ([^.]*)/)?.[1].split(", ") ?? [],
    finishRests: document.querySelector(".prompts").textContent.includes("leaves out ending strong"),
    address: location.hash,
  };
}

/** The boxes of house rules show the rule in force, whatever the edition is. */
const SWITCHES = { "rules.ties": ["attacker", "defender"], "rules.cap": [true, false], "rules.match_dice": [true, false], "rules.defender.chooses": [true, false] };

/** A box is a house rule if the reader has set it, which the fold's heading and the address then say. */
function houseRulesOf(rules, address) {
  const changed = structuredClone(rules);
  for (const name of Object.keys(SWITCHES)) {
    const [group, key] = name === "rules.defender.chooses" ? [changed.defender, "chooses"] : [changed, name.split(".")[1]];
    if (!address.includes(`&${name}=`)) delete group[key];
  }
  return changed;
}

/** The row of a tapped territory has more buttons, and a reload forgets which was tapped. */
const comparable = (seen) => ({ ...seen, actions: seen.actions.filter((action) => !/^(start|swap)\./.test(action)) });

const BOARD = readFileSync(new URL("../../rulesets/classic-map.yaml", import.meta.url), "utf8");
const BORDERS = new Map([...BOARD.matchAll(/^ {2}(\w+):\n.*\n.*\n {4}borders: \[(.*)\]/gm)].map(([, id, others]) => [id, others.split(", ")]));

/** Leaves out the forces that border no target, since a table takes only four. */
function bordering(forces, targets, finish) {
  return Object.fromEntries(Object.entries(forces).filter(([id]) => id === finish?.in || BORDERS.get(id).some((other) => other in targets)));
}

/** Makes the fields of the map, which has one form for both, the keys of a `plan` or of a `hold`. */
function asTurn({ question, from, attackers, ...table }, { fields, outOfReach, finishRests }) {
  if (question) {
    const safe = fields.filter(({ name, label }) => name.endsWith(".defenders") && outOfReach.includes(label));
    for (const { name } of safe) delete table.territories[name.split(".")[1]];
    return { ...table, kind: "hold", enemies: bordering(table.enemies, table.territories) };
  }
  if (finishRests || Object.keys(table.finish ?? {}).length < 2) delete table.finish;
  if (!table.forces && !table.reinforce) return { ...table, from, attackers };
  return { ...table, forces: bordering({ ...(from && { [from]: attackers }), ...table.forces }, table.targets, table.finish) };
}

/** Writes the visible fields as a table of a scenario, without any help from the calculator. */
function tableOf(kind, seen) {
  const { fields, hints, address } = seen;
  const table = { kind };
  const set = (name, change) => {
    const keys = name.split(".").map((key) => (/^\d+$/.test(key) ? key - 1 : key));
    const parent = keys.slice(0, -1).reduce((inner, key, at) => (inner[key] ??= typeof keys[at + 1] === "number" ? [] : {}), table);
    parent[keys.at(-1)] = change(parent[keys.at(-1)]);
  };
  for (const { name, sort, value, isChecked, counts } of fields) {
    // Reinforcements only count for a later attack.
    if (name.startsWith("add") || name.endsWith(".place") || name.startsWith("reinforcements.")) continue;
    if (name in SWITCHES) set(name, () => SWITCHES[name][isChecked ? 0 : 1]);
    else if (sort === "chips") void (isChecked && counts && set(name, (items = []) => [...items, value]));
    else if (value && (isChecked || !["checkbox", "radios"].includes(sort))) set(name, () => (name === "confidence" ? value.split(",") : value));
  }
  for (const territory of Object.values(table.path ?? table.targets ?? table.territories ?? {})) {
    if (territory.with_house_rules) territory.rules = { ...houseRulesOf(table.rules, address), base: territory.rules.base };
    delete territory.with_house_rules;
  }
  if (table.tile?.made_of) {
    const [, intact, shown] = hints.match(/These give (\d+)%, so the rest down to (\d+)%/) ?? [];
    const damages = Array.from({ length: 101 }, (_, damage) => damage);
    table.tile.bombarded = intact ? damages.find((damage) => Math.floor((intact * (100 - damage)) / 100) <= shown) : 0;
    delete table.tile.made_of;
    delete table.tile.city_defence;
  }
  return kind === "plan" ? asTurn(table, seen) : table;
}

/** Gives the figure that the binary has for a table, as the headline would show it. */
function headlineOf(table) {
  const path = join(scratch, "visible.yaml");
  writeFileSync(path, JSON.stringify({ tables: [table] }));
  const [{ rows, columns, cells }] = JSON.parse(run(oddsbook, "table", path, "--format", "json")).tables;
  const position = (headings, ...keys) => keys.map((key) => headings.findIndex((heading) => heading.key === key)).find((at) => at >= 0);
  if (table.budget) return cells[0].at(-2)?.value > 0 ? `${cells[0].at(-2).text}%` : "–";
  if (table.kind === "army") return cells.at(-1)[position(columns, "cost")]?.text ?? "–";
  if (["plan", "hold"].includes(table.kind)) return `${cells[0].at(-1).text}%`;
  // Siege succeeds by reaching its limit, and no other unit can.
  const [limit, other] = [position(rows, "limit"), position(rows, "win", "cleared") ?? 0].map((row) => cells[row]?.[0]);
  return `${(limit?.value > 0 ? limit : other).text}%`;
}

/** Makes one edit, and says which. */
async function editAtRandom(reader, page, { fields, actions }, any) {
  const way = any(["field", "field", "field", "button", page === "map" ? "tap" : "field"]);
  if (way === "tap") {
    const territory = any(TERRITORIES);
    return reader.tap(territory).then(() => `tap ${territory}`);
  }
  const buttons = actions.filter((action) => action !== "clear");
  if (way === "button" && buttons.length > 0) {
    const action = any(buttons);
    return reader.press(action).then(() => `press ${action}`);
  }
  const { name, sort, value, options } = any(fields.filter((field) => field.counts));
  const typed = {
    select: () => any(options),
    picker: () => (name.endsWith(".unit") ? any(UNITS) : name.endsWith(".place") ? any(["1", "2"]) : any(["Peru", "Egypt", "Congo", "Brazil"])),
    strength: () => (name.endsWith(".hp") ? any(["80", "45", ""]) : any(["4.8/6", "7.25", "3"])),
    stepper: () => (name.includes("city_defence") || name === "budget" ? any(["50", "100", ""]) : any(["1", "2", "2", "3", name === "attackers" ? "14" : ""])),
    entry: () => any(["1", ""]).replace(/^1$/, name.endsWith("sides") ? "8" : "1"),
  }[sort]?.();
  if (sort === "select") await reader.select(name, typed);
  else if (sort === "picker") await reader.pick(name, typed);
  else if (typed !== undefined) await reader.type(name, typed);
  else await reader.tick(name, value);
  return `${name}: ${typed ?? value}`;
}

for (const [seed, name] of ["Chromium", "WebKit"].entries()) {
  const visit = await browsers[name]();
  for (const [page, kind] of Object.entries(KINDS)) {
    test(`random edits in the calculator ${page}.html, in ${name}`, () => visit(`${base}calculators/${page}.html`, base, PHONE, async (driver) => {
      const [reader, any] = [new Reader(driver), picker(Number(process.env.SEED ?? 20) + seed)];
      const [done, answers] = [[], new Set()];
      let before = await reader.evaluate(look);
      while (done.length < EDITS) {
        done.push(await editAtRandom(reader, page, before, any));
        const [now, story] = [await reader.evaluate(look), done.slice(-5).join("; ")];
        // An army may be out of reach, and the game may allow no such fight.
        const table = now.chance && (now.chance !== "–" || kind === "army") && tableOf(kind, now);
        // A scenario cannot give a finish to several forces.
        const isComparable = table && !(table.finish && Object.keys(table.forces ?? {}).length > 1);
        if (isComparable) assert.equal(now.chance.split(/\s/)[0], headlineOf(table), `${now.address} after ${story}`);
        assert.doesNotMatch(now.verdict + now.hints, /[`_]|⟦/, story);
        answers.add(now.chance);
        if (now.address === before.address) continue;
        await reader.reload();
        assert.deepEqual(comparable(await reader.evaluate(look)), comparable(now), `a reload after ${story}`);
        await reader.undo();
        assert.deepEqual(comparable(await reader.evaluate(look)), comparable(before), `Undo after ${story}`);
        // A hopeless or unfinished case stays so for long and would test little, so it is mostly left undone.
        if (/^[1-9]/.test(now.chance ?? "") || any([true, false, false, false, false])) await reader.forward();
        before = await reader.evaluate(look);
      }
      assert.ok(answers.size >= 3, `only ${[...answers]}`);
    }));
  }
}
