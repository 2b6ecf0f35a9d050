// Civ4's units in the search box, with their counts, promotions and tile, as in `3 cats 6 swords cr2 vs archers in city`.
import { say } from "./language.js";
import { stemOf, wordsOf } from "./matching.js";
import { typedWords } from "./typed-words.js";

/** @import { Named, Names, Question } from "./questions.js" */
/** @typedef {Names["units"][0]} UnitName */
/** @typedef {{label: string, ofUnit?: [string, string], ofTile?: [string, string]}} Detail An entry of a unit or of the tile. */
/** @typedef {{candidates: UnitName[], count: number, details: Detail[]}} TypedUnit */

const LONGEST_NAME = 4;
const FEWEST_LETTERS = 3;
const MOST_READINGS = 6;
const TIERS = ["i", "ii", "iii", "iv", "v", "vi"];
const TILE_FLAGS = ["city", "hills", "river", "fort"];

/**
 * Returns a name without its spaces and its plural, and with a closing Roman numeral as a digit.
 * @param {string} name
 */
function nameKey(name) {
  const words = wordsOf(name);
  const tier = words.length > 1 ? TIERS.indexOf(words[words.length - 1]) + 1 : 0;
  return stemOf(tier ? [...words.slice(0, -1), tier].join("") : words.join(""));
}

/**
 * Returns the entries that are called so, with those first that are in the page's language.
 * @template {Named} Entry
 * @param {Entry[]} entries
 * @param {string} typed
 */
function calledSo(entries, typed) {
  const key = nameKey(typed);
  const rank = (/** @type {Entry} */ entry) => entry.names.findIndex((name) => nameKey(name) === key);
  return entries.filter((entry) => rank(entry) >= 0).sort((one, other) => rank(one) - rank(other));
}

/**
 * Returns the units that `typed` is the start of, with those first that have it as a whole word, and then short names.
 * @param {UnitName[]} units
 * @param {string} typed
 */
function startingSo(units, typed) {
  const whole = wordsOf(typed).join("");
  const start = whole.length > FEWEST_LETTERS ? whole.replace(/s$/, "") : whole;
  const fits = (/** @type {string} */ name) => wordsOf(name).join("").startsWith(start) || wordsOf(name).includes(start);
  const placeOfWord = (/** @type {UnitName} */ unit) => unit.names.map((name) => wordsOf(name).indexOf(start)).find((at) => at >= 0);
  const rank = (/** @type {UnitName} */ unit) => placeOfWord(unit) ?? LONGEST_NAME + unit.names[0].length;
  return start.length < FEWEST_LETTERS ? [] : units.filter((unit) => unit.names.some(fits)).sort((one, other) => rank(one) - rank(other));
}

/**
 * @param {Names} names
 * @param {string} typed
 * @returns {Detail | undefined}
 */
function detailCalled({ promotions, features, buildings, limits }, typed) {
  const isWordFor = (/** @type {string} */ sort) => [...typedWords(sort)].some((word) => nameKey(word) === nameKey(typed));
  const flag = TILE_FLAGS.find(isWordFor);
  if (flag) return { label: say(`tile_${flag}`), ofTile: [flag, "true"] };
  if (isWordFor("fortified")) return { label: say("fortified"), ofUnit: ["fortify", String(limits.fortify)] };
  if (isWordFor("barbarian")) return { label: say("barbarian"), ofUnit: ["barbarian", "true"] };
  if (/^[\d.,]+\/[\d.,]+$/.test(typed)) return { label: typed, ofUnit: ["hp", typed] };
  const [[promotion], [feature], [building]] = [calledSo(promotions, typed), calledSo(features, typed), calledSo(buildings, typed)];
  if (promotion) return { label: promotion.names[0], ofUnit: ["promotions", promotion.ids.join(",")] };
  if (feature) return { label: feature.names[0], ofTile: ["feature", feature.id] };
  return building && { label: building.names[0], ofTile: ["buildings", building.id] };
}

/**
 * Reads the unit or the detail that `tokens` start with. A whole name counts before the start of one, and a long one
 * before a short one.
 * @param {Names} names
 * @param {string[]} tokens
 * @returns {{length: number, candidates?: UnitName[], detail?: Detail} | undefined}
 */
function firstName(names, tokens) {
  const comma = tokens.indexOf(",");
  const most = Math.min(comma < 0 ? tokens.length : comma, LONGEST_NAME);
  const starts = Array.from({ length: most }, (_, at) => ({ length: most - at, typed: tokens.slice(0, most - at).join(" ") }));
  for (const { length, typed } of starts) {
    const [candidates, detail] = [calledSo(names.units, typed), detailCalled(names, typed)];
    if (candidates.length) return { length, candidates };
    if (detail) return { length, detail };
  }
  if (typedWords("filler").has(wordsOf(tokens[0]).join(""))) return undefined;
  return starts.map(({ length, typed }) => ({ length, candidates: startingSo(names.units, typed) })).find(({ candidates }) => candidates.length);
}

/**
 * Returns the units of one side, or nothing if any word is not understood. A detail belongs to the unit before it,
 * unless a comma, an "and" or a count stands between them.
 * @param {Names} names
 * @param {string[]} tokens
 */
function readUnits(names, tokens) {
  const idle = new Set([...typedWords("filler"), ...typedWords("civ4")]);
  /** @type {TypedUnit[]} */
  const units = [];
  /** @type {Omit<TypedUnit, "candidates"> | null} What is said of a unit before its name. */
  let next = { count: 1, details: [] };
  for (let at = 0; at < tokens.length; at++) {
    const word = wordsOf(tokens[at]).join("");
    const isCount = /^\d+$/.test(tokens[at]);
    if (isCount || tokens[at] === "," || typedWords("and").has(word)) {
      next ??= { count: 1, details: [] };
      if (isCount) next.count = Number(word);
      continue;
    }
    const found = word ? firstName(names, tokens.slice(at)) : undefined;
    if (!found && !idle.has(word)) return [];
    at += (found?.length ?? 1) - 1;
    if (found?.detail) (next ?? units[units.length - 1]).details.push(found.detail);
    if (!found?.candidates) continue;
    units.push({ count: 1, details: [], ...next, candidates: found.candidates });
    next = null;
  }
  units.at(-1)?.details.push(...(next?.details ?? []));
  const total = units.reduce((sum, { count }) => sum + count, 0);
  const hasStrayNumber = next !== null && next.count !== 1;
  return hasStrayNumber || total > names.limits.units || units.some(({ count }) => count === 0) ? [] : units;
}

/**
 * Returns the first ways to take one candidate for each unit.
 * @param {TypedUnit[]} units
 */
function readingsOf(units) {
  /** @type {UnitName[][]} */
  let readings = [[]];
  for (const { candidates } of units) readings = readings.flatMap((reading) => candidates.map((unit) => [...reading, unit])).slice(0, MOST_READINGS ** 2);
  return readings;
}

/**
 * Returns the question of one reading, unless the game allows no such attack.
 * @param {TypedUnit[][]} sides
 * @param {UnitName[]} reading
 * @returns {Question[]}
 */
function questionOf(sides, reading) {
  const chosen = [reading.slice(0, sides[0].length), reading.slice(sides[0].length)];
  const { domain } = chosen[1][0];
  const canMeet = domain !== "air" && chosen[1].every((unit) => unit.domain === domain) && chosen[0].every((unit) => [domain, "air"].includes(unit.domain));
  if (!canMeet) return [];
  const isStack = reading.length > 2 || sides.flat().some(({ count }) => count > 1) || chosen[0][0].domain === "air";
  /** @type {Map<string, string>} */
  const inputs = new Map();
  const add = (/** @type {string} */ prefix, /** @type {[string, string]} */ [key, value]) => {
    const earlier = ["promotions", "buildings"].includes(key) ? inputs.get(prefix + key) : "";
    inputs.set(prefix + key, earlier ? `${earlier},${value}` : value);
  };
  for (const [side, group] of ["attacker", "defender"].entries()) {
    for (const [at, { count, details }] of sides[side].entries()) {
      const prefix = isStack ? `${group}s.${at + 1}.` : `${group}.`;
      add(prefix, ["unit", chosen[side][at].id]);
      if (isStack) add(prefix, ["count", String(count)]);
      for (const { ofUnit, ofTile } of details) add(ofUnit ? prefix : "tile.", ofUnit ?? ofTile ?? ["", ""]);
    }
  }
  if (inputs.has("tile.buildings")) inputs.set("tile.city", "true");
  const labelOfSide = (/** @type {TypedUnit[]} */ units, /** @type {number} */ side) =>
    units.map(({ count }, at) => `${count > 1 ? `${count} × ` : ""}${chosen[side][at].names[0]}`).join(", ");
  const details = sides.flat().flatMap((unit) => unit.details.map(({ label }) => label));
  return [{ kind: isStack ? "stack" : "duel", sides: sides.map(labelOfSide), details: details.join(", ") || say("plain_units"), inputs: [...inputs] }];
}

/**
 * @param {Names} names
 * @param {string[][]} tokens Those of each side.
 * @returns {Question[]}
 */
export function unitQuestions(names, tokens) {
  const sides = tokens.map((side) => readUnits(names, side));
  if (sides.some((units) => !units.length)) return [];
  return readingsOf(sides.flat()).flatMap((reading) => questionOf(sides, reading)).slice(0, MOST_READINGS);
}
