// Civ4's units in the search box, with their counts, promotions and tile, as in `3 cats 6 swords cr2 vs archers in city`.
import { say } from "./language.js";
import { wordsOf } from "./matching.js";
import { firstName } from "./typed-names.js";
import { typedWords } from "./typed-words.js";

/** @import { Names, Question } from "./questions.js" */
/** @import { Detail, UnitName } from "./typed-names.js" */
/** @typedef {{candidates: UnitName[], count: number, details: Detail[]}} TypedUnit */

const MOST_READINGS = 6;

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
    const isCount = /^\d+$/.test(tokens[at]) && !typedWords("hp").has(tokens[at + 1]?.toLowerCase());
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
  const hasParts = inputs.has("tile.buildings") || inputs.has("tile.culture");
  const hasFigure = inputs.has("tile.city_defence");
  // The screen's figure includes the parts, so the calculator would let those rest.
  if (hasParts && hasFigure) return [];
  if (hasParts || hasFigure) inputs.set("tile.city", "true");
  if (hasFigure) inputs.set("tile.made_of", "unknown");
  const labelOfSide = (/** @type {TypedUnit[]} */ units, /** @type {number} */ side) =>
    units.map(({ count }, at) => `${count > 1 ? `${count} × ` : ""}${chosen[side][at].names[0]}`).join(", ");
  const details = sides.flat().flatMap((unit) => unit.details.map(({ label }) => label));
  return [{ kind: isStack ? "stack" : "duel", sides: sides.map(labelOfSide), details: details.join(", ") || say("plain_units"), inputs: [...inputs] }];
}

/**
 * Tells whether a detail is about where a unit stands, which only counts for a defender.
 * @param {Detail} detail
 */
const isPosition = ({ ofUnit, ofTile }) => (ofUnit ? ofUnit[0] === "fortify" : ofTile?.[0] !== "river");

/** @param {TypedUnit[]} units */
const hasPosition = (units) => units.some(({ details }) => details.some(isPosition));

/**
 * @param {TypedUnit[]} attackers
 * @param {TypedUnit[]} defenders
 */
function questionsOfAttack(attackers, defenders) {
  const withoutPosition = attackers.map((unit) => ({ ...unit, details: unit.details.filter((detail) => !isPosition(detail)) }));
  const sides = [withoutPosition, defenders];
  const questions = readingsOf(sides.flat()).flatMap((reading) => questionOf(sides, reading));
  if (!hasPosition(attackers)) return questions;
  return questions.map((question) => ({ ...question, details: `${question.details}; ${say("position_ignored")}` }));
}

/**
 * @param {Names} names
 * @param {import("./questions.js").Sides} sides
 * @returns {Question[]}
 */
export function unitQuestions(names, { tokens, areRolesNamed }) {
  const [first, second] = tokens.map((side) => readUnits(names, side));
  if (!first.length || !second.length) return [];
  // In `fortified archer vs axe`, the first unit is more likely the defender, so both attacks are offered.
  const mayDefend = !areRolesNamed && hasPosition(first) && !hasPosition(second);
  const attacks = mayDefend ? [questionsOfAttack(second, first), questionsOfAttack(first, second)] : [questionsOfAttack(first, second)];
  return attacks.flatMap((questions) => questions.slice(0, MOST_READINGS / attacks.length));
}
