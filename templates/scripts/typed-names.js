// What a few typed words name in Civ4: a unit, or a detail of a unit or of the tile.
import { say } from "./language.js";
import { stemOf, wordsOf } from "./matching.js";
import { typedWords } from "./typed-words.js";

/** @import { Named, Names } from "./questions.js" */
/** @typedef {Names["units"][0]} UnitName */
/** @typedef {{label: string, ofUnit?: [string, string], ofTile?: [string, string]}} Detail An entry of a unit or of the tile. */

const FULL_HEALTH = 100;
const LONGEST_NAME = 4;
const FEWEST_LETTERS = 3;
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
 * @param {string} sort
 * @param {string} typed
 */
const isWordFor = (sort, typed) => [...typedWords(sort)].some((word) => nameKey(word) === nameKey(typed));

/**
 * Reads a figure with the one word that says what it measures, as in `60 hp`, `40% culture` or `fortified 25%`.
 * @param {Names} names
 * @param {string} typed
 * @returns {Detail | undefined}
 */
function measuredDetail({ fortify, cultures }, typed) {
  const [, hitPoints, unit = ""] = typed.match(/^([1-9]\d*) ?(\p{L}+)$/u) ?? [];
  if (isWordFor("hp", unit) && Number(hitPoints) <= FULL_HEALTH) return { label: typed, ofUnit: ["hp", hitPoints] };
  const [, before = "", percent, after = ""] = typed.match(/^(?:(\p{L}+) )?(\d+)%(?: (\p{L}+))?$/u) ?? [];
  if (!percent || (before && after)) return undefined;
  const measures = (/** @type {string} */ sort) => isWordFor(sort, before + after);
  const turns = Number(percent) / fortify.per_turn;
  if (measures("fortified") && Number.isInteger(turns) && turns <= fortify.turns) return { label: typed, ofUnit: ["fortify", String(turns)] };
  if (measures("culture") && cultures.includes(Number(percent))) return { label: typed, ofTile: ["culture", percent] };
  return measures("city") ? { label: typed, ofTile: ["city_defence", percent] } : undefined;
}

/**
 * @param {Names} names
 * @param {string} typed
 * @returns {Detail | undefined}
 */
function detailCalled({ promotions, features, buildings, fortify }, typed) {
  const flag = TILE_FLAGS.find((flag) => isWordFor(flag, typed));
  if (flag) return { label: say(`tile_${flag}`), ofTile: [flag, "true"] };
  if (isWordFor("fortified", typed)) return { label: say("fortified"), ofUnit: ["fortify", String(fortify.turns)] };
  if (isWordFor("barbarian", typed)) return { label: say("barbarian"), ofUnit: ["barbarian", "true"] };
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
export function firstName(names, tokens) {
  const comma = tokens.indexOf(",");
  const most = Math.min(comma < 0 ? tokens.length : comma, LONGEST_NAME);
  const starts = Array.from({ length: most }, (_, at) => ({ length: most - at, typed: tokens.slice(0, most - at).join(" ") }));
  for (const { length, typed } of starts) {
    // In `city 40% culture`, the figure belongs to the word behind it.
    const cutsAFigure = length > 1 && typed.endsWith("%") && measuredDetail(names, tokens.slice(length - 1, length + 1).join(" "));
    if (cutsAFigure) continue;
    const [candidates, detail] = [calledSo(names.units, typed), detailCalled(names, typed) ?? measuredDetail(names, typed)];
    if (candidates.length) return { length, candidates };
    if (detail) return { length, detail };
  }
  if (typedWords("filler").has(wordsOf(tokens[0]).join(""))) return undefined;
  return starts.map(({ length, typed }) => ({ length, candidates: startingSo(names.units, typed) })).find(({ candidates }) => candidates.length);
}
