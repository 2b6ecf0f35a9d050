// Questions in the search box, such as `10 vs 7 3` or `axe cr2 vs archer in city`, as links to the calculators.
// A question gets a link only if every word of it is understood, and several if it can mean several things.
import { KEEP_THE_REST, queryOf } from "./address.js";
import { language, say } from "./language.js";
import { stemOf, wordsOf } from "./matching.js";
import { firstName } from "./typed-names.js";
import { typedWords } from "./typed-words.js";
import { unitQuestions } from "./unit-questions.js";

/** @typedef {{id: string, names: string[]}} Named The first name is the one in the page's language. */
/**
 * What the site's calculators know, and their limits.
 * @typedef {object} Names
 * @property {Named[]} presets
 * @property {(Named & {domain: string})[]} units
 * @property {(Named & {ids: string[]})[]} promotions `ids` has those that it cannot be had without, too.
 * @property {Named[]} features
 * @property {Named[]} buildings
 * @property {{turns: number, per_turn: number}} fortify
 * @property {number[]} cultures The defence of each level of culture.
 * @property {{armies: number, stops: number, strength: number, units: number}} limits
 */
/** @typedef {{tokens: string[][], areRolesNamed: boolean}} Sides The words, numbers and commas of the attacker, then of the defender. */
/** @typedef {{kind: string, sides: string[], details: string, inputs: import("./address.js").State}} Question */

/** The calculators that a question can lead to. */
export const QUESTION_KINDS = ["attack", "duel", "stack"];

const NUMBER = String.raw`\d+(?:[.,]\d{1,2})?`;
const STRENGTH = new RegExp(`^(${NUMBER})(?:/(${NUMBER}))?$`);
const THOUSANDS = /\b(\d{1,2})[.,](\d{3})\b(?![.,]\d)/g;

/**
 * Returns a query's words, numbers and commas, with `10v7` and `3x axe` taken apart.
 * @param {string} query
 */
function tokensOf(query) {
  const spaced = query.replace(/(\d)\s*(?:vs?\.?|:|x)\s*(?=\d)/gi, "$1 vs ").replace(/\b(\d+)\s*[x×]\s*(?=\p{L})/giu, "$1 ");
  return [...spaced.replace(/\s+%/g, "%").matchAll(/\d+(?:[.,/]\d+)+|\d+%|[\p{L}\p{N}'-]+|[,%]/gu)].map(([token]) => token);
}

/**
 * Returns a test of whether a token is a word of this sort.
 * @param {string} sort
 */
function testFor(sort) {
  const words = typedWords(sort);
  return (/** @type {string} */ token) => words.has(wordsOf(token).join(""));
}

/**
 * Returns the two sides of a query, unless it has more or fewer, or both are said to attack or to defend.
 * @param {string} query
 * @returns {Sides | undefined}
 */
function sidesOf(query) {
  const tokens = tokensOf(query);
  const [isVersus, attacks, defends, isBy] = ["versus", "attacker", "defender", "by"].map(testFor);
  const isRole = (/** @type {string} */ token) => attacks(token) || defends(token);

  const candidates = tokens.flatMap((token, at) => (isVersus(token) ? [at] : []));
  const splits = candidates.length > 1 ? candidates.filter((at) => !isRole(tokens[at])) : candidates;
  if (splits.length !== 1) return undefined;
  // A word between the sides, such as "attacks", speaks of the first.
  const [first, second] = [tokens.slice(0, splits[0] + 1), tokens.slice(splits[0] + 1)];
  const firstAttacks = first.some(attacks) || second.some(defends);
  const isAttackedBy = second.length > 0 && isBy(second[0]);
  const secondAttacks = isAttackedBy || second.some(attacks) || first.some(defends);
  if (firstAttacks && secondAttacks) return undefined;
  const sides = [first.slice(0, -1), second].map((side) => side.filter((token) => !isRole(token)));
  return { tokens: secondAttacks ? sides.reverse() : sides, areRolesNamed: firstAttacks || secondAttacks };
}

/**
 * Returns the numbers of one side and its other words, without those that say nothing.
 * @param {string[]} tokens
 */
function numbersAndWords(tokens) {
  const idle = new Set([...typedWords("filler"), ...typedWords("and"), ...typedWords("civ4")]);
  const numbers = tokens.filter((token) => /^\d[\d.,/]*$/.test(token));
  const words = tokens.filter((token) => !numbers.includes(token)).flatMap(wordsOf);
  return { numbers, words: words.filter((word) => !idle.has(word)) };
}

/**
 * @param {Names} names
 * @param {string[][]} sides
 * @returns {Question[]}
 */
function riskQuestions({ presets, limits }, sides) {
  const [attacker, defender] = sides.map(numbersAndWords);
  const armies = [...attacker.numbers, ...defender.numbers].flatMap((number) => number.replace(THOUSANDS, "$1$2").split(","));
  const isOneAttacker = attacker.numbers.length === 1 && /^\d+$/.test(attacker.numbers[0].replace(THOUSANDS, "$1$2"));
  const areArmies = armies.every((number) => /^\d+$/.test(number) && Number(number) <= limits.armies);
  if (!isOneAttacker || !areArmies || armies.length < 2 || armies.length > limits.stops + 1) return [];

  const ofRisk = typedWords("risk");
  const stemsOf = (/** @type {string[]} */ words) => words.filter((word) => !ofRisk.has(word)).map(stemOf).join(" ");
  const edition = stemsOf([...attacker.words, ...defender.words]);
  const preset = presets.find(({ names }) => names.some((name) => stemsOf(wordsOf(name)) === edition));
  if (edition && !preset) return [];

  const [attackers, ...path] = armies;
  /** @type {Question["inputs"]} */
  const inputs = [["attackers", attackers], ...path.map((defenders, at) => /** @type {[string, string]} */ ([`path.${at + 1}.defenders`, defenders]))];
  if (preset) inputs.push(["rules.base", preset.id]);
  return [{ kind: "attack", sides: [attackers, path.join(", ")], details: preset?.names[0] ?? say("as_set"), inputs: [...inputs, KEEP_THE_REST] }];
}

/**
 * @param {Names} names
 * @param {string[][]} sides
 * @returns {Question[]}
 */
function strengthQuestions({ limits }, sides) {
  const strengthOf = (/** @type {string[]} */ tokens) => {
    const { numbers, words } = numbersAndWords(tokens);
    const [, left, full = left] = (numbers.length === 1 && !words.length && numbers[0].replaceAll(",", ".").match(STRENGTH)) || [];
    return Number(left) > 0 && Number(left) <= Number(full) && Number(full) <= limits.strength ? numbers[0] : "";
  };
  const [attacker, defender] = sides.map(strengthOf);
  if (!attacker || !defender) return [];
  return [{ kind: "duel", sides: [attacker, defender], details: say("as_strengths"), inputs: [["attacker.strength", attacker], ["defender.strength", defender]] }];
}

/**
 * @param {Names} names
 * @param {string} query
 * @returns {import("./search.js").Hit[]}
 */
export function findQuestions(names, query) {
  const sides = sidesOf(query);
  if (!sides) return [];
  const namesCiv4 = wordsOf(query).some((word) => typedWords("civ4").has(word));
  const questions = [...(namesCiv4 ? [] : riskQuestions(names, sides.tokens)), ...strengthQuestions(names, sides.tokens), ...unitQuestions(names, sides)];
  const { tools } = language();
  return questions.filter(({ kind }) => tools[kind]).map(({ kind, sides, details, inputs }) => ({
    href: `${tools[kind]}?${queryOf(inputs)}`,
    title: say(`ask_${kind}`, sides.join(` ${say("against")} `)),
    excerpt: details,
  }));
}

/**
 * Returns links to the calculators as they start, if the query has two sides. One that names a unit is not about Risk.
 * @param {Names} names
 * @param {string} query
 * @returns {import("./search.js").Hit[]}
 */
export function calculatorsFor(names, query) {
  const sides = sidesOf(query);
  if (!sides) return [];
  const { tools } = language();
  const namesAUnit = sides.tokens.flat().some((token) => firstName(names, [token])?.candidates);
  const kinds = QUESTION_KINDS.filter((kind) => tools[kind] && !(namesAUnit && kind === "attack"));
  return kinds.map((kind) => ({ href: tools[kind], title: say(`ask_${kind}`, say("own_case")), excerpt: say("not_understood") }));
}
